"""The deck builder. Each request holds the whole draft, so sending one again is harmless."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from cards.addresses import release_query
from cards.releases.lookup import OpenRelease, list_releases
from decks.construction.random_decks import RANDOM_DECKS
from decks.models import Visibility
from decks.sources import LoadedDeck
from decks.views.addresses import go_to, is_htmx
from decks.views.draft import Draft, submit
from decks.views.forms import GoldfishForm
from decks.views.lab import recent_reports
from decks.views.layout import BUILDERS
from decks.views.reading import ENCODINGS
from decks.views.search import search_context
from decks.views.sheet import Sheet

# Each is a template, and an element of the page with the id `builder-PART`.
CHANGING_PARTS = ("verdict", "cards", "checks", "conflict")
# These need only the deck's address, which a new deck gets at its first save.
SAVED_PARTS = ("actions", "tabs", "footer")
LAYOUTS = {"list": "List", "pictures": "Pictures"}


def build(request: HttpRequest, opened: LoadedDeck) -> HttpResponse:
    if request.method != "POST":
        return _page(request, Draft.of(opened), opened.release)
    draft = submit(request, opened)
    if is_htmx(request):
        return _update(request, draft, opened)
    if draft.saved and draft.state == "saved" and not draft.error:
        return go_to(request, draft.saved.get_absolute_url())
    return _page(request, draft, opened.release)


def _page(request: HttpRequest, draft: Draft, release: OpenRelease) -> HttpResponse:
    context = _context(request, draft, release) | search_context(request, release)
    context |= _saved_context(request, draft, release) | {
        "visibilities": Visibility.choices,
        "layouts": LAYOUTS,
        "random_offers": _random_offers(release),
        "encodings": ENCODINGS,
    }
    status = 409 if draft.rival else 400 if draft.error else 200
    return render(request, "decks/builder/page.html", context, status=status)


def _update(request: HttpRequest, draft: Draft, opened: LoadedDeck) -> HttpResponse:
    """The answer to the page's script. A conflict or a refusal has a verdict to show too."""
    context, names = _context(request, draft, opened.release), list(CHANGING_PARTS)
    if opened.saved is None:
        context |= _saved_context(request, draft, opened.release)
        names += SAVED_PARTS
    parts = {
        f"builder-{name}": render_to_string(f"decks/builder/{name}.html", context, request)
        for name in names
    }
    return JsonResponse(draft.to_json() | {"parts": parts})


def _context(request: HttpRequest, draft: Draft, release: OpenRelease) -> dict[str, Any]:
    builder = BUILDERS.of(release.pool.game)
    grouping = _preference(request, "group", list(builder.groupings), release.game)
    return {
        "builder": builder,
        "draft": draft,
        "deck": draft.deck,
        "release": release,
        # A pinned deck is in a release that its address does not name.
        "exact_scope": release_query(release.game, release.name),
        "sheet": draft.deck and Sheet(draft.deck, grouping),
        "grouping": grouping,
        "layout": _preference(request, "layout", list(LAYOUTS), release.game),
    }


def _saved_context(request: HttpRequest, draft: Draft, release: OpenRelease) -> dict[str, Any]:
    return {
        "releases": list_releases(release.game),
        "goldfish": GoldfishForm(),
        "reports": recent_reports(request, draft.saved),
    }


def _random_offers(release: OpenRelease) -> list[tuple[str, str]]:
    dealer = RANDOM_DECKS.find(release.pool.game)
    offers = dealer.offers(release.pool) if dealer else []
    return [(label, urlencode(wishes)) for label, wishes in offers]


def _preference(request: HttpRequest, name: str, choices: list[str], game: str) -> str:
    chosen = request.POST.get(name) or request.COOKIES.get(f"builder_{game}_{name}", "")
    return chosen if chosen in choices else choices[0]
