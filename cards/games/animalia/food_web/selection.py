"""Which cards a food web holds: a release's, a deck's or a search's, up to what can be read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from django.http import HttpRequest

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.food_web.relation import FoodRelation, food_relation
from cards.games.animalia.food_web.web import Web, build_web
from cards.games.animalia.tokens import token_index
from cards.plugins.game import Game
from cards.pools.deck_access import DeckCards, decks_for
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.search import search

MOST_CARDS = 200
MOST_DIETS = 24


@dataclass(frozen=True)
class Selection:
    web: Web
    deck: DeckCards | None
    query: str
    # The cards that belong in the web, and how many of them the cut-off left out.
    total: int
    omitted: int


def require_food_web(game: Game) -> None:
    if game is not ANIMALIA:
        raise game.refusal("has no food web: its cards are not paid for with one another.")


def select_web(request: HttpRequest, release: OpenRelease) -> Selection:
    """Return the web that a request's `deck` and `q` ask for."""
    require_food_web(release.pool.game)
    slug, query = request.GET.get("deck"), request.GET.get("q", "").strip()
    deck = decks_for(request, release).deck(slug) if slug else None
    return web_of(release, deck, query, request)


def web_of(
    release: OpenRelease,
    deck: DeckCards | None,
    query: str = "",
    request: HttpRequest | None = None,
) -> Selection:
    cards = _deck_cards(release.pool, deck) if deck else _present_cards(release.pool)
    if query:
        found = {card.slug for card in search(release, query, request)}
        cards = [card for card in cards if card.slug in found]
    relation = food_relation(release.pool)
    cards = [card for card in cards if _belongs(relation, card)]
    drawn = cards if len(cards) <= MOST_CARDS else _commonest(relation, cards)
    web = build_web(release.pool, drawn, deck.copies if deck else {})
    return Selection(web, deck, query, len(cards), len(cards) - len(drawn))


def _present_cards(pool: ResolvedPool) -> list[PoolCard]:
    return [card for card in pool.cards.values() if not card.record.values.get("retired")]


def _deck_cards(pool: ResolvedPool, deck: DeckCards) -> list[PoolCard]:
    """Return a deck's cards and the tokens that they make, which are food too."""
    slugs = {*deck.copies, *token_index(pool).reachable_from(deck.copies)}
    return [card for slug, card in pool.cards.items() if slug in slugs]


def _belongs(relation: FoodRelation, card: PoolCard) -> bool:
    """Return whether a card eats or is eaten, unlike an Event that costs only Resources."""
    if card.record.values.get("type") in ("animalia", "resource"):
        return True
    return any(not need.is_resource for need in relation.requirements_of(card))


def _commonest(relation: FoodRelation, cards: Sequence[PoolCard]) -> list[PoolCard]:
    """Choose as many cards as can be drawn: Basics, then in turn from the commonest diets."""
    by_diet = defaultdict(list)
    for card in cards:
        by_diet[frozenset(relation.requirements_of(card))].append(card)
    diets = sorted(by_diet.values(), key=len, reverse=True)[:MOST_DIETS]
    basics = (card for card in cards if card.record.values.get("basic"))
    in_turn = filter(None, chain.from_iterable(zip_longest(*diets)))
    chosen = _first_distinct(chain(islice(basics, MOST_DIETS), in_turn))
    return [card for card in cards if card.slug in chosen]


def _first_distinct(cards: Iterable[PoolCard]) -> set[str]:
    slugs: set[str] = set()
    for card in cards:
        slugs.add(card.slug)
        if len(slugs) == MOST_CARDS:
            break
    return slugs
