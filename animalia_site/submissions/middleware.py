"""Gives a repeated form the answer that it got the first time, without acting again.

Django masks the CSRF token anew for each page that it renders. So the same token with the same
address and fields is a double click or a reload, and forms need nothing added. `site.js` makes a
form differ after Back, where pressing its button again asks for another result.
A request that carries its token only in a header, such as a preview, is never a repeat.
"""

import base64
import hashlib
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Self

import msgspec
from cryptography.fernet import Fernet
from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.crypto import salted_hmac

from animalia_site.accounts.sessions import session_cookies
from animalia_site.errors import error_response, is_api
from animalia_site.problems import Problem
from animalia_site.submissions.models import Submission

PATIENCE = timedelta(seconds=60)
# No form takes this long, so its process has died.
ABANDONED_AFTER = timedelta(minutes=10)
DOUBLE_CLICK = timedelta(seconds=3)
_POLL_SECONDS = 0.05


class _Answer(msgspec.Struct):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    content: bytes
    # The session cookies that the form came with.
    sessions: dict[str, str]

    @classmethod
    def of(cls, request: HttpRequest, response: HttpResponse) -> Self:
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        headers = dict(response.items())
        return cls(
            response.status_code, headers, cookies, response.content, session_cookies(request)
        )

    def response_for(self, request: HttpRequest) -> HttpResponse | None:
        """Rebuild the answer, unless the browser has since left the session that got it."""
        response = HttpResponse(self.content, status=self.status, headers=self.headers)
        for cookie in self.cookies:
            response.cookies.load(cookie)
        given = {name: cookie.value for name, cookie in response.cookies.items()}
        is_same_session = all(
            request.COOKIES.get(name, "") in (key, given.get(name))
            for name, key in self.sessions.items()
        )
        return response if is_same_session else None


class SubmitOnceMiddleware:
    """Remembers each form's answer.

    It lies outside the session, CSRF and message middleware, so as to repeat their cookies.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method != "POST" or is_api(request):
            return self.get_response(request)
        if not request.POST.get("csrfmiddlewaretoken"):
            return self._act(request)
        key = _key_of(request)
        digest = hashlib.sha256(key).hexdigest()
        cipher = Fernet(base64.urlsafe_b64encode(key))
        give_up = timezone.now() + PATIENCE
        while timezone.now() < give_up:
            first = Submission.objects.filter(pk=digest).first()
            if first is None:
                if _claim(digest, request):
                    return self._act_and_remember(request, digest, cipher)
            elif first.answer is not None:
                return _repeat(request, first, cipher) or self._act(request)
            elif first.received < timezone.now() - ABANDONED_AFTER:
                Submission.objects.filter(pk=digest, received=first.received).delete()
            else:
                time.sleep(_POLL_SECONDS)
        detail = "This form was sent before and has no result yet. See whether it took effect."
        return error_response(request, Problem(409, "still_working", detail))

    def _act(self, request: HttpRequest) -> HttpResponseBase:
        """Run the view. Once a browser has done something else, an old form means "again".

        Otherwise a switch could not be set back from one page. An answer that was a page stays,
        since reloading that page is what sends its form again.
        """
        response = self.get_response(request)
        earlier = Submission.objects.filter(browser=_browser_of(request), is_redirect=True)
        if response.status_code < 400 and earlier.exists():
            earlier.delete()
        return response

    def _act_and_remember(
        self, request: HttpRequest, digest: str, cipher: Fernet
    ) -> HttpResponseBase:
        response = self._act(request)
        submission = Submission.objects.filter(pk=digest)
        # A refusal changed nothing and its cause may pass. Each wrong password must be counted.
        is_wrong_password = getattr(request, "axes_failures_since_start", None)
        if (
            response.status_code >= 400
            or is_wrong_password
            or not isinstance(response, HttpResponse)
        ):
            submission.delete()
        else:
            submission.update(
                answer=cipher.encrypt(msgspec.msgpack.encode(_Answer.of(request, response))),
                is_redirect="Location" in response or "HX-Redirect" in response,
            )
        return response


def _key_of(request: HttpRequest) -> bytes:
    """Derive a secret from all that was sent: the address, the fields and the files."""
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            digests = [hashlib.sha256(chunk).digest() for chunk in upload.chunks()]
            files.append((name, upload.name, digests))
            upload.seek(0)
    sent = (request.get_full_path(), "HX-Request" in request.headers, dict(request.POST), files)
    return salted_hmac("animalia.submission", ascii(sent), algorithm="sha256").digest()


def _browser_of(request: HttpRequest) -> str:
    return hashlib.sha256(request.COOKIES.get(settings.CSRF_COOKIE_NAME, "").encode()).hexdigest()


def _claim(digest: str, request: HttpRequest) -> bool:
    """Record the submission as being handled. The database decides between two at once."""
    try:
        with transaction.atomic():
            Submission.objects.create(digest=digest, browser=_browser_of(request))
    except IntegrityError:
        return False
    return True


def _repeat(request: HttpRequest, first: Submission, cipher: Fernet) -> HttpResponse | None:
    assert first.answer is not None
    sealed = bytes(first.answer)
    response = msgspec.msgpack.decode(cipher.decrypt(sealed), type=_Answer).response_for(request)
    age = timedelta(seconds=time.time() - cipher.extract_timestamp(sealed))
    if response and first.is_redirect and age > DOUBLE_CLICK:
        # The first "Saved." would now read as a second save.
        notices = CookieStorage(request)
        notices.add(messages.INFO, "This form had been sent already, so nothing was done twice.")
        notices.update(response)
    return response
