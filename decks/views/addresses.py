"""Moving between pages without leaving the chosen game and release."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django_htmx.http import HttpResponseClientRedirect

from cards.releases.lookup import ReleaseSummary, list_releases
from decks.sources import LoadedDeck


def go_to(request: HttpRequest, path: str, keep: tuple[str, ...] = ()) -> HttpResponse:
    chosen = {key: value for key in ("game", "release", *keep) if (value := request.GET.get(key))}
    address = f"{path}?{urlencode(chosen)}" if chosen else path
    if is_htmx(request):
        return HttpResponseClientRedirect(address)
    return HttpResponseRedirect(address)


def switchable_releases(deck: LoadedDeck) -> list[ReleaseSummary]:
    """A starter exists only in the releases that hold it."""
    releases = list_releases(deck.release.game)
    return [release for release in releases if not deck.starter or deck.slug in release.starters]


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers
