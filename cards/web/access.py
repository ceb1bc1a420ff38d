"""Lets only designers change the draft. `cards.pools.draft_access` says who may read it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

_DESIGNERS_ONLY = "Only a designer may do this. The site's owner can make you one."


def is_designer(user: object) -> bool:
    return bool(getattr(user, "is_designer", False))


def ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    """Send a visitor to sign in, or refuse if leaving the page would lose what they typed."""
    if request.method in SAFE_METHODS and "HX-Request" not in request.headers:
        return redirect_to_login(request.get_full_path())
    raise PermissionDenied(
        "You are no longer signed in. Sign in again in another tab, then try again here. "
        "What you entered is kept."
    )


def designer_required(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Guard a view: send a guest to sign in, and refuse a player."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return ask_to_sign_in(request)
        if not is_designer(request.user):
            raise PermissionDenied(_DESIGNERS_ONLY)
        return view(request, *args, **kwargs)

    return guarded


class IsDesigner(BasePermission):
    message = _DESIGNERS_ONLY

    def has_permission(self, request: Request, view: APIView) -> bool:
        return is_designer(request.user)


class IsDesignerOrReadOnly(IsDesigner):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.method in SAFE_METHODS or super().has_permission(request, view)
