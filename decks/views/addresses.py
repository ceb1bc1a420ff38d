"""Moving between pages without leaving the chosen game and release."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django_htmx.http import HttpResponseClientRedirect


def go_to(request: HttpRequest, path: str) -> HttpResponse:
    chosen = {key: value for key in ("game", "release") if (value := request.GET.get(key))}
    address = f"{path}?{urlencode(chosen)}" if chosen else path
    if is_htmx(request):
        return HttpResponseClientRedirect(address)
    return HttpResponseRedirect(address)


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers
