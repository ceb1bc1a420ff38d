"""The pages about playing online, and the pictures and card database that they offer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.faces.images import CACHE_FOREVER
from cards.pools.lookup import OpenRelease, open_release
from cards.web.rates import rate_limit
from cards.web.visit import note_game
from decks.library.loading import visible_deck
from decks.online.cockatrice import write_database
from decks.online.interface import ONLINE_TABLES
from decks.online.pictures import picture_at
from decks.online.reach import PictureHost, download
from decks.online.tabletop import piles_of
from engine.core.errors import InputError


@rate_limit("downloads")
@require_safe
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    jpeg = picture_at(digest)
    headers = {"Cache-Control": CACHE_FOREVER if jpeg.is_final else "no-store"}
    return HttpResponse(jpeg.content, content_type="image/jpeg", headers=headers)


@require_safe
def deck_online(request: HttpRequest, slug: str) -> HttpResponse:
    deck = visible_deck(request, slug)
    note_game(request, deck.release.game)
    context = {"deck": deck} | _context(request, deck.release)
    try:
        context["piles"] = piles_of(deck)
    except InputError as error:
        context["refusal"] = error.message
    return render(request, "online/deck.html", context)


@require_safe
def release_online(request: HttpRequest, name: str) -> HttpResponse:
    release = open_release(request.GET.get("game"), name)
    return render(request, "online/release.html", _context(request, release))


@rate_limit("downloads")
@require_safe
def card_database(request: HttpRequest, name: str) -> HttpResponse:
    release, host = open_release(request.GET.get("game"), name), PictureHost.of(request)
    content = write_database(release, host).encode()
    filename = f"{release.game}-{release.name}.xml"
    return download(content, filename, "application/xml; charset=utf-8", host)


def _context(request: HttpRequest, release: OpenRelease) -> dict[str, object]:
    online = ONLINE_TABLES.of(release.pool.game)
    return {"release": release, "online": online, "host": PictureHost.of(request)}
