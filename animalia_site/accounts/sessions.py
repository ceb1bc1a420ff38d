"""Sessions that last as long as they are used, because a guest's decks belong to theirs.

Cookies ignore ports, so every Workshop on one host is sent the cookies of the others. A site
therefore never deletes or overwrites a cookie whose session it does not know. It takes the next
free name instead: `animalia_session`, `animalia_session_2`, and so on.
"""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

_SAVED_ON = "saved_on"
# More Workshops than this on one host share the last name.
_MOST_COOKIES = 20


class _AnyKeySigner(signing.TimestampSigner):
    def unsign(self, value: str, max_age: object = None) -> str:
        return value.rsplit(self.sep, 2)[0]


class SessionStore(db.SessionStore):
    """Django's database sessions, readable under any secret key.

    Only the site writes these rows, so their signature protects nothing. A sign-in has a hash of
    its own, and still ends when the key is replaced.
    """

    is_unknown = False

    def load(self) -> dict[str, Any]:
        offered, data = self.session_key, super().load()
        self.is_unknown = offered != self.session_key
        return data

    def encode(self, session_dict: dict[str, Any]) -> str:
        return super().encode(session_dict | {_SAVED_ON: _today()})

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        with suppress(ValueError):
            return dict(_AnyKeySigner().unsign_object(str(session_data)))
        return {}


class SessionMiddleware(middleware.SessionMiddleware):
    """Finds this site's cookie among those sent, and renews its session once a day."""

    def process_request(self, request: HttpRequest) -> None:
        request.META["animalia.session_cookie"] = name = _own_cookie(session_cookies(request))
        request.session = SessionStore(request.COOKIES.get(name))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session: Any = request.session
        if session.accessed and session.get(_SAVED_ON) != _today() and not session.is_empty():
            session.modified = True
        response = super().process_response(request, response)
        if (cookie := response.cookies.pop(settings.SESSION_COOKIE_NAME, None)) is not None:
            name = request.META["animalia.session_cookie"]
            if session.is_unknown:
                if not cookie.value:
                    return response
                name = _free_cookie(request)
            cookie.set(name, cookie.value, cookie.coded_value)
            response.cookies[name] = cookie
        return response


def session_cookies(request: HttpRequest) -> dict[str, str]:
    """Return the session cookies that the browser sent, for this site or another."""
    return {name: request.COOKIES[name] for name in _cookie_names() if name in request.COOKIES}


def _own_cookie(sent: dict[str, str]) -> str:
    """Choose the name to read. A single cookie is tried without a query of its own."""
    if len(sent) > 1:
        names = {key: name for name, key in sent.items() if key.isalnum()}
        known = Session.objects.filter(pk__in=names).order_by("-expire_date")
        if key := known.values_list("pk", flat=True).first():
            return names[key]
    return next(iter(sent), settings.SESSION_COOKIE_NAME)


def _free_cookie(request: HttpRequest) -> str:
    names = _cookie_names()
    return next((name for name in names if name not in request.COOKIES), names[-1])


def _cookie_names() -> list[str]:
    first = settings.SESSION_COOKIE_NAME
    return [first, *(f"{first}_{number}" for number in range(2, _MOST_COOKIES + 1))]


def _today() -> str:
    return timezone.localdate().isoformat()
