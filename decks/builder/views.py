"""The deck builder. Each request holds the whole draft, so sending one again is harmless."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.web.addresses import go_to, is_htmx, release_query
from cards.web.rates import rate_limit
from decks.builder.card_views import ENCODINGS, search_context
from decks.builder.draft import DeckDraft, submit
from decks.lab.kinds.goldfish import GoldfishForm
from decks.lab.views import recent_reports
from decks.library.display import DISPLAYS, GroupedDeck
from decks.library.loading import LoadedDeck, deck_from_text, saved_deck, visible_deck
from decks.library.views import deck_page, not_yours, past_revision
from decks.models import Deck, Visibility
from decks.validation.random_decks import RANDOM_DECKS
from decks.viewers import viewer_of

# Each is a template, and an element of the page with the id `builder-PART`.
CHANGING_PARTS = ("verdict", "cards", "checks", "conflict", "changed")
# These need only the deck's address, which a new deck gets at its first save, and its release.
SAVED_PARTS = ("actions", "tabs", "footer")
LAYOUTS = {"list": "List", "pictures": "Pictures"}


@rate_limit("saves", "POST")
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_deck(request: HttpRequest) -> HttpResponse:
    return _build(request, deck_from_text("", release_for(request)))


@rate_limit("saves", "POST")
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def deck_detail(request: HttpRequest, slug: str) -> HttpResponse:
    """Open a deck in the builder for its owner, and read-only for anyone else.

    It is never cached, since going back would show a revision that has been replaced.
    """
    deck = visible_deck(request, slug)
    is_own = deck.is_owned_by(viewer_of(request))
    if is_own and not request.GET.get("revision"):
        return _build(request, deck)
    if request.method == "POST":
        raise past_revision() if is_own else not_yours(deck)
    return deck_page(request, deck, _lab_context(request, deck.saved))


def _build(request: HttpRequest, opened: LoadedDeck) -> HttpResponse:
    if request.method != "POST":
        return _page(request, DeckDraft.of(opened))
    draft = submit(request, opened)
    if is_htmx(request):
        return _update(request, draft, opened)
    if draft.saved and draft.state == "saved" and not draft.error:
        for news in draft.news:
            messages.info(request, news)
        return go_to(request, draft.saved.get_absolute_url())
    return _page(request, draft)


def _page(request: HttpRequest, draft: DeckDraft) -> HttpResponse:
    context = _context(request, draft) | search_context(request, draft.release)
    context |= _saved_context(request, draft) | {
        "visibilities": Visibility.choices,
        "layouts": LAYOUTS,
        "random_offers": _random_offers(draft.release),
        "encodings": ENCODINGS,
    }
    status = 409 if draft.rival else 400 if draft.error else 200
    return render(request, "builder/page.html", context, status=status)


def _update(request: HttpRequest, draft: DeckDraft, opened: LoadedDeck) -> HttpResponse:
    """Answer the page's script with its changed parts, also after a conflict or refusal."""
    context, names = _context(request, draft), list(CHANGING_PARTS)
    cards = {key: context[key] for key in ("shown", "exact_scope")}
    # A publish, an edit of the draft or a new pin has given the deck other cards than the page has.
    has_moved = request.POST.get("shown", cards["shown"]) != cards["shown"]
    if has_moved:
        draft.news.append(_release_news(request.POST["shown"].partition(" ")[0], draft.release))
    if opened.saved is None or has_moved:
        context |= _saved_context(request, draft)
        names += SAVED_PARTS
    parts = {
        f"builder-{name}": render_to_string(f"builder/{name}.html", context, request)
        for name in names
    }
    return JsonResponse(draft.to_json() | cards | {"parts": parts})


def _release_news(shown_before: str, release: OpenRelease) -> str:
    if shown_before == release.name:
        return f"Release {release.name} has changed, and this page now shows its latest cards."
    return f"This deck is now in release {release.name}, and so is the card search."


def _context(request: HttpRequest, draft: DeckDraft) -> dict[str, Any]:
    release, display = draft.release, DISPLAYS.of(draft.release.pool.game)
    grouping = _preference(request, "group", list(display.groupings), release.game)
    revision = draft.deck and draft.deck.revision
    return {
        "display": display,
        "draft": draft,
        "deck": draft.deck,
        # A card that is not saved yet has not changed since it was put in.
        "as_saved": revision and saved_deck(revision, release),
        "release": release,
        # A pinned deck is in a release that its address does not name.
        "exact_scope": release_query(release.game, release.name),
        "shown": f"{release.name} {release.pool.hash}",
        "grouped": draft.deck and GroupedDeck(draft.deck, grouping),
        "grouping": grouping,
        "layout": _preference(request, "layout", list(LAYOUTS), release.game),
    }


def _saved_context(request: HttpRequest, draft: DeckDraft) -> dict[str, Any]:
    return {"releases": list_releases(draft.release.game)} | _lab_context(request, draft.saved)


def _lab_context(request: HttpRequest, deck: Deck | None) -> dict[str, Any]:
    return {"goldfish": GoldfishForm(), "reports": recent_reports(request, deck)}


def _random_offers(release: OpenRelease) -> list[tuple[str, str]]:
    dealer = RANDOM_DECKS.find(release.pool.game)
    offers = dealer.offers(release.pool) if dealer else []
    return [(label, urlencode(options)) for label, options in offers]


def _preference(request: HttpRequest, name: str, choices: list[str], game: str) -> str:
    chosen = request.POST.get(name) or request.COOKIES.get(f"builder_{game}_{name}", "")
    return chosen if chosen in choices else choices[0]
