from django.http import Http404, HttpRequest, HttpResponse


def card_image(
    request: HttpRequest, game: str, release: str, slug: str, digest: str
) -> HttpResponse:
    raise Http404
