from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from decks.printing.download import sheets_response
from decks.sources import visible_deck


@require_safe
def deck_proxies(request: HttpRequest, slug: str) -> HttpResponse:
    return sheets_response(request, visible_deck(request, slug))
