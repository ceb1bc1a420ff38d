"""CORS and ETags for the API's reads."""

import hashlib

from corsheaders.middleware import CorsMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response, patch_cache_control, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

_API = "/api/v1/"
_READS = ("GET", "HEAD")


class PublicReadCorsMiddleware(CorsMiddleware):
    """Lets other sites' scripts read what is public, but send no token and no change."""

    def is_enabled(self, request: HttpRequest) -> bool:
        method = request.method
        if method == "OPTIONS":
            method = request.headers.get("Access-Control-Request-Method")
        is_public = "Authorization" not in request.headers
        return request.path_info.startswith(_API) and method in _READS and is_public


class EtagMiddleware(MiddlewareMixin):
    """Gives each read an ETag that hashes its body, and answers 304 when it matches."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_read = request.method in _READS and request.path_info.startswith(_API)
        if not (is_read and response.status_code == 200 and isinstance(response, HttpResponse)):
            return response
        response["ETag"] = f'"{hashlib.sha256(response.content).hexdigest()[:32]}"'
        patch_vary_headers(response, ["Authorization"])
        if "Cache-Control" not in response:
            # A cache may keep it, but must ask again: the default release and the draft move.
            patch_cache_control(response, no_cache=True)
        if "Authorization" in request.headers:
            patch_cache_control(response, private=True)
        return get_conditional_response(request, response["ETag"], response=response) or response
