"""The downloads that the pages and the API share. `?format=` chooses the format."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from cards.releases.lookup import release_for
from decks.listing import own_decks
from decks.lists.exports.archive import USUAL_FORMATS, file_stem, write_archive
from decks.lists.exports.formats import find_format
from decks.sources import LoadedDeck, visible_deck
from decks.viewers import viewer_of


@require_safe
def export_deck(request: HttpRequest, slug: str) -> HttpResponse:
    return deck_download(request, visible_deck(request, slug))


@require_safe
def export_own_decks(request: HttpRequest) -> HttpResponse:
    name = request.GET.get("format")
    formats = [find_format(name)] if name else USUAL_FORMATS
    release = release_for(request)
    own = own_decks(release, viewer_of(request)).as_asked(request)
    # Oldest first, so that a new deck never takes the file name of an older namesake.
    decks = sorted(own[0 : len(own)], key=lambda deck: deck.saved.pk if deck.saved else 0)
    return _download(write_archive(decks, formats), f"{release.game}-decks.zip", "application/zip")


def deck_download(request: HttpRequest, deck: LoadedDeck) -> HttpResponse:
    chosen = find_format(request.GET.get("format"))
    media_type = f"{chosen.media_type}; charset=utf-8"
    return _download(chosen.write(deck).encode(), file_stem(deck) + chosen.suffix, media_type)


def _download(content: bytes, filename: str, media_type: str) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, filename),
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(content, content_type=media_type, headers=headers)
