from django.http import HttpRequest, HttpResponse
from django.middleware import common
from django.utils.deprecation import MiddlewareMixin

from animalia_site import bodies
from animalia_site.errors import answer
from animalia_site.problems import Problem
from engine.core.errors import InputError


class BodyLimitMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        refusal = bodies.refusal_of(request.META)
        return answer(request, refusal) if refusal else None


class CommonMiddleware(common.CommonMiddleware):
    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        # Clients follow a redirect with GET, so a save would seem to succeed and do nothing.
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)


class InputErrorMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InputError):
            return answer(request, Problem.from_error(error))
        return None
