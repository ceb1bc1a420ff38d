"""Answers a failed request: with a problem under /api/, and with a page elsewhere."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.middleware import common
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from animalia_site.navigation import game_navigation
from animalia_site.problems import Problem
from animalia_site.request_bodies import refusal_of, too_large
from cards.web.visit import game_visited
from engine.core.errors import InputError


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return error_response(request, too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE))
    if isinstance(exception, DisallowedHost):
        detail = "The site does not answer to this name. Its host can set ANIMALIA_ALLOWED_HOSTS."
        return error_response(request, Problem(400, "unknown_host", detail))
    return error_response(request, Problem(400, "bad_request", "The request could not be read."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(
        request, Problem(403, "permission_denied", str(exception) or "You may not do this.")
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = "The form has expired, as it does when you sign in again, or cookies are blocked."
    detail += " Reload the page, unless you can send the form again from here."
    return error_response(request, Problem(403, "csrf_failed", detail))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "There is nothing at this address."
    if is_valid_path(f"{request.path_info}/"):
        detail += f" Did you mean {request.path}/ with its final slash?"
    return error_response(request, Problem(404, "not_found", detail))


def server_error(request: HttpRequest) -> HttpResponse:
    detail = "Something went wrong on our side. The server's log has the cause."
    return error_response(request, Problem(500, "server_error", detail))


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def error_response(request: HttpRequest, problem: Problem) -> HttpResponse:
    if is_api(request):
        return problem.to_response()
    # Rendered without the request: its session may be what failed, and its release unknown.
    template = "error_notice.html" if "HX-Request" in request.headers else "error.html"
    context = game_navigation(game_visited(request)) | _next_steps(request, problem)
    content = render_to_string(template, context | {"problem": problem})
    return HttpResponse(content, status=problem.status)


def _next_steps(request: HttpRequest, problem: Problem) -> dict[str, object]:
    """Return what the error page offers: going back, signing in, and sending a form again."""
    came_from = request.headers.get("Referer", "")
    may_lack_sign_in = problem.status in (403, 404) and problem.code != "csrf_failed"
    is_guest = may_lack_sign_in and hasattr(request, "user") and not request.user.is_authenticated
    ways: dict[str, object] = {
        "back": came_from if _is_of_this_site(request, came_from) else "",
        "is_guest": is_guest and request.resolver_match is not None,
        # A private deck is not found once its owner's sign-in has ended.
        "may_have_lapsed": is_guest and problem.status == 404 and request.method == "POST",
        "address": request.get_full_path(),
    }
    may_pass = is_guest or problem.code == "csrf_failed" or problem.status in (429, 500, 503)
    if may_pass and (fields := _fields_to_keep(request)) is not None:
        ways |= {"can_resend": True, "kept": fields, "csrf_token": get_token(request)}
    return ways


def _fields_to_keep(request: HttpRequest) -> list[tuple[str, str]] | None:
    """Return a form's fields, unless another site sent them or they hold a password or file."""
    is_checked = getattr(request, "csrf_processing_done", False)
    is_ours = is_checked or _is_of_this_site(request, request.headers.get("Origin", ""))
    if request.method != "POST" or request.resolver_match is None or not is_ours:
        return None
    if request.FILES or any("password" in name for name in request.POST):
        return None
    fields = ((name, value) for name, values in request.POST.lists() for value in values)
    return [(name, value) for name, value in fields if name != "csrfmiddlewaretoken"]


def _is_of_this_site(request: HttpRequest, address: str) -> bool:
    hosts = {request.headers.get("Host", ""), urlsplit(settings.PUBLIC_URL).netloc}
    return url_has_allowed_host_and_scheme(address, hosts)


class BodyLimitMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        refusal = refusal_of(request.META)
        return error_response(request, refusal) if refusal else None


class CommonMiddleware(common.CommonMiddleware):
    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        # Clients follow a redirect with GET, so a save would seem to succeed and do nothing.
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)


class InputErrorMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InputError):
            return error_response(request, Problem.from_error(error))
        return None
