"""One description of what went wrong (RFC 9457), for the API, the pages and the commands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Self

from django.http import JsonResponse

from cards.web.rates import ThrottledError
from engine.core.errors import ConflictError, InputError, NotFoundError

CONTENT_TYPE = "application/problem+json"


_STATUSES = {NotFoundError: 404, ConflictError: 409, ThrottledError: 429, InputError: 400}


@dataclass(frozen=True)
class Problem:
    status: int
    code: str
    detail: str
    extensions: Mapping[str, object] = field(default_factory=dict)
    retry_seconds: int | None = None

    @classmethod
    def from_error(cls, error: InputError) -> Self:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        seconds = error.seconds if isinstance(error, ThrottledError) else None
        return cls(status, error.code, error.message, error.details, seconds)

    @property
    def title(self) -> str:
        return HTTPStatus(self.status).phrase

    def to_json(self) -> dict[str, object]:
        members = {
            "type": "about:blank",
            "title": self.title,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
        }
        return members | {k: v for k, v in self.extensions.items() if k not in members}

    def to_response(self) -> JsonResponse:
        response = JsonResponse(self.to_json(), status=self.status, content_type=CONTENT_TYPE)
        if self.retry_seconds is not None:
            response["Retry-After"] = self.retry_seconds
        return response
