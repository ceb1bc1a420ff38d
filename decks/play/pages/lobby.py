"""/play/: choosing a game, and the list of one's own."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.faces.images import portrait_path
from cards.pools.lookup import list_releases, release_for
from cards.web.addresses import release_query
from cards.web.visited_game import note_game
from decks.library import listing
from decks.library.listing import own_decks, public_decks_of_others
from decks.library.loading import LoadedDeck, requested_deck, saved_deck
from decks.library.pins import switchable_releases
from decks.play.finding import own_tables
from decks.play.interface import SCENARIOS, TABLES
from decks.seeds import MAX_SEED
from decks.viewers import viewer_of

GAMES_A_PAGE = 10
# The most recently changed. Any other deck has its own Play button.
MOST_DECKS = 30


class Choice(NamedTuple):
    reference: str | None
    name: str
    portrait: str | None


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    viewer, named = viewer_of(request), request.GET.get("deck")
    chosen = requested_deck(request, named) if named else None
    release = chosen.release if chosen else release_for(request)
    TABLES.of(release.pool.game)
    note_game(request, release.game)
    own = [saved_deck(row, release) for row in own_decks(release, viewer).revisions[:MOST_DECKS]]
    starters = listing.starters(release)
    decks = [*own, *starters]
    if chosen and chosen.reference not in [deck.reference for deck in decks]:
        decks.insert(0, chosen)
    playable = (deck for deck in decks if deck.verdict.copies and not deck.verdict.unreadable)
    first = chosen or next(playable, None) or next(iter(decks), None)
    public = public_decks_of_others(release, viewer).revisions.values_list("deck__slug", "name")
    context = {
        "release": release,
        "releases": switchable_releases(chosen) if chosen else list_releases(release.game),
        "choices": [_choice(deck) for deck in decks],
        "public": public[:MOST_DECKS],
        "chosen": first and first.reference,
        "opposing": next((d.slug for d in starters if first and d.slug != first.slug), ""),
        "has_scenarios": bool(SCENARIOS.find(release.pool.game)),
        "release_query": release_query(release.game, release.name),
        "max_seed": MAX_SEED,
        "page": Paginator(own_tables(viewer, release.game), GAMES_A_PAGE).get_page(
            request.GET.get("page")
        ),
    }
    return render(request, "play/lobby.html", context)


def _choice(deck: LoadedDeck) -> Choice:
    known = deck.release.pool.cards
    cards = [card for entry in deck.decklist.entries if (card := known.get(entry.card or ""))]
    cover = max(cards, key=TABLES.of(deck.release.pool.game).prominence, default=None)
    name = f"{deck.name}, revision {deck.old_revision}" if deck.old_revision else deck.name
    return Choice(deck.reference, name, portrait_path(deck.release, cover) if cover else None)
