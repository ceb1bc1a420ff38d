from django.http import Http404, HttpRequest, HttpResponse


def proxies(request: HttpRequest, slug: str = "") -> HttpResponse:
    raise Http404
