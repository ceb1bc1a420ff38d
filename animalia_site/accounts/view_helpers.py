"""What the account pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from animalia_site.accounts.models import User
from cards.web.access import ask_to_sign_in
from decks.library.guests import adopt_guest

View = Callable[..., HttpResponse]


def form_page(view: View) -> View:
    """Mark a view as taking or showing a secret, which no cache or error report may keep."""
    allowed = require_http_methods(["GET", "HEAD", "POST"])
    return sensitive_post_parameters()(never_cache(allowed(view)))


def signed_in(view: View) -> View:
    """Require a signed-in user, and pass them to the view after the request."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if isinstance(request.user, User):
            return view(request, request.user, **kwargs)
        return ask_to_sign_in(request)

    return guarded


def owner_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, user: User, **kwargs: Any) -> HttpResponse:
        if not user.is_owner:
            raise PermissionDenied("Only the site's owner may do this.")
        return view(request, user, **kwargs)

    return signed_in(guarded)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def next_path(request: HttpRequest) -> str:
    """Return where the visitor was going, if that is on this site."""
    path = request.POST.get("next") or request.GET.get("next", "")
    is_local = url_has_allowed_host_and_scheme(path, None) and path.startswith("/")
    return path if is_local and path.isprintable() else ""


def sign_in_as(request: HttpRequest, user: User) -> None:
    if adopt_guest(request, user.pk):
        messages.success(request, "The decks and reports from this browser are in your account.")
    auth.login(request, user, backend=settings.AUTHENTICATION_BACKENDS[-1])
