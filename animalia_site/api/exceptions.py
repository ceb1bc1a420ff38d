"""Gives every refusal of an API view the shape of a problem."""

from collections.abc import Iterator
from typing import Any

from django.http import Http404, HttpResponse
from rest_framework.exceptions import APIException, NotFound, ValidationError
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from animalia_site.problems import Problem
from engine.core.errors import InputError

_REMEDIES = {
    "not_authenticated": " Send `Authorization: Token ...`. Your account page makes a token.",
    "unsupported_media_type": " Most routes take `Content-Type: application/json`.",
}


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    """Answer an error with a problem, or return None to leave it to Django's handlers.

    The answer bypasses the view's renderer, which may be one for PDF or YAML.
    """
    if isinstance(error, InputError):
        return Problem.from_error(error).to_response()
    if isinstance(error, Http404):
        error = NotFound()
    if not isinstance(error, APIException):
        return None
    response = _describe(error).to_response()
    stock = exception_handler(error, context)
    for header in ("WWW-Authenticate", "Retry-After"):
        if stock and header in stock:
            response[header] = stock[header]
    return response


def _describe(error: APIException) -> Problem:
    if not isinstance(error, ValidationError):
        code = getattr(error.detail, "code", error.default_code)
        return Problem(error.status_code, code, f"{error.detail}{_REMEDIES.get(code, '')}")
    faults = list(_faults(error.detail, ()))
    detail = " ".join(f"{field}: {message}" if field else message for field, message in faults)
    errors = [{"field": field, "message": message} for field, message in faults]
    return Problem(error.status_code, "invalid_request", detail, {"errors": errors})


def _faults(detail: object, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Flattens a serializer's nested messages into (dotted field, message) pairs."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            is_field = key != api_settings.NON_FIELD_ERRORS_KEY
            yield from _faults(inner, (*path, str(key)) if is_field else path)
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _faults(inner, path if isinstance(inner, str) else (*path, str(index)))
    else:
        yield ".".join(path), str(detail)
