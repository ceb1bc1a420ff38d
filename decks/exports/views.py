"""The deck downloads that the pages and the API share. `?format=` chooses the format."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cards.pools.lookup import release_for
from cards.web.rates import rate_limit
from decks.exports.archive import USUAL_FORMATS, file_stem, write_archive
from decks.exports.formats import find_format
from decks.library.listing import own_decks
from decks.library.loading import LoadedDeck, visible_deck
from decks.online.reach import PictureHost, download
from decks.validation.interface import require_decks
from decks.viewers import viewer_of


@rate_limit("previews")
@require_safe
def export_deck(request: HttpRequest, slug: str) -> HttpResponse:
    return deck_download(request, visible_deck(request, slug))


@rate_limit("downloads")
@require_safe
def export_own_decks(request: HttpRequest) -> HttpResponse:
    name = request.GET.get("format")
    formats = [find_format(name)] if name else USUAL_FORMATS
    release = require_decks(release_for(request))
    own = own_decks(release, viewer_of(request)).as_asked(request)
    # Oldest first, so that a new deck never takes the file name of an older namesake.
    decks = sorted(own[0 : len(own)], key=lambda deck: deck.saved.pk if deck.saved else 0)
    host = PictureHost.of(request) if any(one.has_pictures for one in formats) else None
    content = write_archive(decks, formats, host)
    return download(content, f"{release.game}-decks.zip", "application/zip", host)


def deck_download(request: HttpRequest, deck: LoadedDeck) -> HttpResponse:
    chosen = find_format(request.GET.get("format"))
    media_type = f"{chosen.media_type}; charset=utf-8"
    host = PictureHost.of(request) if chosen.has_pictures else None
    content = chosen.write(deck, host).encode()
    return download(content, file_stem(deck) + chosen.suffix, media_type, host)
