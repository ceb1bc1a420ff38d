"""Validates the JSON body of an API request."""

from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from django.http import HttpResponse
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.views import APIView

from cards.web.paging import page_response as page_response


class FileView(APIView):
    # The answer is a file or a problem, also for a client that always asks for JSON.

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


def json_response(value: object, status: int = 200) -> HttpResponse:
    """Far faster than DRF on a long answer, and it takes JSON that is already made."""
    return HttpResponse(msgspec.json.encode(value), "application/json", status)


class Body(s.Serializer[Any]):
    # A misspelt field is refused, or the caller would take an ignored wish for a granted one.

    ignored: Collection[str] = ()

    def to_internal_value(self, data: Any) -> Any:
        known = {*self.fields, *self.ignored}
        if isinstance(data, Mapping) and (unknown := sorted(data.keys() - known)):
            message = f"There is no such field. Use {', '.join(self.fields)}."
            raise s.ValidationError({unknown[0]: [message]})
        return super().to_internal_value(data)


class ReleaseNameField(s.CharField):
    def to_internal_value(self, data: Any) -> str:
        # As a JSON number, 0.60 would arrive as 0.6.
        if not isinstance(data, str):
            raise s.ValidationError("Write the name in quotes.")
        return super().to_internal_value(data)


def read_body(request: Request, shape: type[Body]) -> dict[str, Any]:
    return checked(shape(data=request.data))


def checked(serializer: s.Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
