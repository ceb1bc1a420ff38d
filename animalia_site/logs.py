"""Logs requests by route, since an address can be the key to an account or an unlisted deck."""

import logging
import re
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

from animalia_site.clients import address_of

logger = logging.getLogger("animalia_site.requests")

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_GROUP = re.compile(r"\(\?P(<\w+>)[^)]*\)")
_FIRST_FOLDER = re.compile(r"/(?:[a-z-]{1,20}/)?")


class Formatter(logging.Formatter):
    """Indents all but an entry's first line, so that a visitor's text cannot forge an entry."""

    def format(self, record: logging.LogRecord) -> str:
        return "\n    ".join(map(_printable, super().format(record).split("\n")))


class WithoutAddresses(logging.Filter):
    """Replaces the whole path in Django's report of a failed request with its route."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if not isinstance(request, HttpRequest):
            return True
        record.msg, record.args = "%s %s failed", (request.method, route_of(request))
        # Without a traceback it would only repeat the request's own line.
        return bool(record.exc_info)


class RequestLogMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        started = time.perf_counter()
        response = self.get_response(request)
        level = logging.ERROR if response.status_code >= 500 else logging.INFO
        if logger.isEnabledFor(level):
            asked = f"{address_of(request) or '-'} {request.method} {route_of(request)}"
            milliseconds = (time.perf_counter() - started) * 1000
            logger.log(level, "%s %d %.0f ms", asked, response.status_code, milliseconds)
        return response


def route_of(request: HttpRequest) -> str:
    """Return a request's route, as `/decks/<slug>/`, or `/static/...` if none matched."""
    if match := request.resolver_match:
        plain = _GROUP.sub(r"\1", match.route).removesuffix("\\Z").strip("^$").replace("\\", "")
        return "/" + _PARAMETER.sub(r"<\1>", plain)
    folder = _FIRST_FOLDER.match(request.path_info)
    return f"{folder[0] if folder else ''}..."


def _printable(line: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
