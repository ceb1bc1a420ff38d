from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from decks.sources import visible_deck


def numbers(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "decks/numbers.html", {"deck": visible_deck(request, slug)})
