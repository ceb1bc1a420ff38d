"""Answers a failed request: with a problem under /api/, and with a page elsewhere."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import is_valid_path

from animalia_site.bodies import too_large
from animalia_site.navigation import game_navigation
from animalia_site.problems import Problem
from cards.games.visiting import game_visited


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return answer(request, too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE))
    if isinstance(exception, DisallowedHost):
        detail = "The site does not answer to this name. Its host can set ANIMALIA_ALLOWED_HOSTS."
        return answer(request, Problem(400, "unknown_host", detail))
    return answer(request, Problem(400, "bad_request", "The request could not be read."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(request, Problem(403, "permission_denied", "You may not do this."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = "The form has expired, or cookies are blocked. Reload the page and try again."
    return answer(request, Problem(403, "csrf_failed", detail))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "There is nothing at this address."
    if is_valid_path(f"{request.path_info}/"):
        detail += f" Did you mean {request.path}/ with its final slash?"
    return answer(request, Problem(404, "not_found", detail))


def server_error(request: HttpRequest) -> HttpResponse:
    detail = "Something went wrong on our side. The server's log has the cause."
    return answer(request, Problem(500, "server_error", detail))


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def answer(request: HttpRequest, problem: Problem) -> HttpResponse:
    if is_api(request):
        return problem.to_response()
    # Rendered without the request: its session may be what failed, and its release unknown.
    template = "error_notice.html" if "HX-Request" in request.headers else "error.html"
    context = game_navigation(game_visited(request)) | {"problem": problem}
    return HttpResponse(render_to_string(template, context), status=problem.status)
