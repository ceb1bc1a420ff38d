"""Builds a food web: chooses its cards, groups them by staple food, and gives each a level."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest
from statistics import fmean
from typing import NamedTuple

from django.http import HttpRequest

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.food_web.relation import FoodRelation, Requirement, food_relation
from cards.games.animalia.tokens import token_index
from cards.plugins.game import Game
from cards.pools.deck_access import DeckCards, decks_for
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.search.matching import search

MOST_CARDS = 200
MOST_DIETS = 24
RESOURCE_LEVEL = 1
GRAZER_LEVEL = 2
# Cards that eat their own kind make the levels circular, so they are found by repetition.
_ROUNDS = 20


@dataclass(frozen=True, eq=False)
class Member:
    card: PoolCard
    copies: int | None
    needs: Mapping[Requirement, int]
    supplies: Sequence[Requirement]
    # Those that hold only by a proposal.
    proposed_needs: frozenset[Requirement]
    proposed_supplies: frozenset[Requirement]

    @property
    def is_proposed(self) -> bool:
        return bool(self.proposed_needs or self.proposed_supplies or self.card.is_invented)

    @property
    def diet(self) -> list[Requirement]:
        """The card's requirements, without a Baby, which replaces the cost and has no level."""
        return [need for need in self.needs if not need.is_baby]

    @property
    def is_resource(self) -> bool:
        return self.card.record.values.get("type") == "resource"


@dataclass(eq=False)
class Group:
    """Cards that share a `staple`, the highest food in their cost, or else a reason for none."""

    title: str
    level: int
    staple: Requirement | None = None
    symbols: tuple[str, ...] = ()
    members: list[Member] = field(default_factory=list)


class Flow(NamedTuple):
    """A link between groups: so many `cards` of the source supply the target's staple."""

    source: Group
    target: Group
    cards: int
    proposed: bool


@dataclass(frozen=True)
class Web:
    # Lowest level first.
    groups: Sequence[Group]
    flows: Sequence[Flow]
    # What is asked for and that no card of the web supplies, with who asks.
    unmet: Mapping[Requirement, Sequence[Member]]

    @property
    def members(self) -> list[Member]:
        return [member for group in self.groups for member in group.members]


def build_web(pool: ResolvedPool, cards: Sequence[PoolCard], copies: Mapping[str, int]) -> Web:
    relation = FoodRelation(pool, cards)
    members = [_member(relation, card, copies.get(card.slug)) for card in cards]
    groups = _groups(members)
    return Web(groups, list(_flows(groups)), _unmet(members))


def _member(relation: FoodRelation, card: PoolCard, copies: int | None) -> Member:
    needs, supplies = relation.requirements_of(card), relation.met_by(card)
    return Member(
        card,
        copies,
        needs,
        supplies,
        frozenset(need for need in needs if relation.asks_by_proposal(card, need)),
        frozenset(need for need in supplies if relation.supplies_by_proposal(card, need)),
    )


def _heights(members: Sequence[Member]) -> dict[Requirement, float]:
    """Return each food's height: its suppliers' average. A card is one above its highest food."""
    heights: dict[Requirement, float] = {
        need: RESOURCE_LEVEL if need.is_resource else GRAZER_LEVEL
        for member in members
        for need in member.needs
    }
    for _ in range(_ROUNDS):
        levels = defaultdict(list)
        for member in members:
            level = 1 + max((heights[need] for need in member.diet), default=RESOURCE_LEVEL)
            for need in member.supplies:
                levels[need].append(level)
        heights |= {need: _height(need, found) for need, found in levels.items()}
    return heights


def _height(need: Requirement, levels: Sequence[float]) -> float:
    if need.is_resource:
        return RESOURCE_LEVEL
    # Offerings end the chain, so they go above every Paragon.
    return max(levels) if need.is_offering else fmean(levels)


def _groups(members: Sequence[Member]) -> list[Group]:
    heights = _heights(members)
    groups: dict[tuple[str, Requirement | None], Group] = {}
    for member in members:
        group = _group_for(member, heights)
        groups.setdefault((group.title, group.staple), group).members.append(member)
    _close_gaps(list(groups.values()))
    return sorted(groups.values(), key=lambda group: (group.level, -len(group.members)))


def _group_for(member: Member, heights: Mapping[Requirement, float]) -> Group:
    if member.is_resource:
        types = tuple(member.card.record.values.get("resource_types") or ())[:1]
        return Group(" ".join([*types, "Resources"]), RESOURCE_LEVEL, symbols=types)
    if member.diet:
        staple = max(member.diet, key=lambda need: (heights[need], member.needs[need]))
        title = f"{'Takes a' if staple.is_offering else 'Eats'} {staple.label}"
        return Group(title, int(heights[staple] + 1.5), staple, staple.symbols)
    if member.card.is_token:
        return Group("Tokens", GRAZER_LEVEL)
    is_known = "cost" not in member.card.unknown_fields
    return Group("No named food" if is_known else "Cost unknown", GRAZER_LEVEL)


def _close_gaps(groups: Sequence[Group]) -> None:
    levels = sorted({RESOURCE_LEVEL, GRAZER_LEVEL, *(group.level for group in groups)})
    for group in groups:
        group.level = RESOURCE_LEVEL + levels.index(group.level)


def _flows(groups: Sequence[Group]) -> Iterable[Flow]:
    by_staple = {group.staple: group for group in groups}
    for source in groups:
        supplied = Counter(need for member in source.members for need in member.supplies)
        proposed = Counter(need for member in source.members for need in member.proposed_supplies)
        for need, cards in supplied.items():
            if target := by_staple.get(need):
                only_proposed = all(need in member.proposed_needs for member in target.members)
                yield Flow(source, target, cards, only_proposed or proposed[need] == cards)


def _unmet(members: Sequence[Member]) -> dict[Requirement, list[Member]]:
    supplied = {need for member in members for need in member.supplies}
    unmet: dict[Requirement, list[Member]] = {}
    for member in members:
        for need in member.diet:
            if need not in supplied:
                unmet.setdefault(need, []).append(member)
    return unmet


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
    present = (c for c in release.pool.cards.values() if not c.record.values.get("retired"))
    cards = _deck_cards(release.pool, deck) if deck else list(present)
    if query:
        found = {card.slug for card in search(release, query, request)}
        cards = [card for card in cards if card.slug in found]
    relation = food_relation(release.pool)
    cards = [card for card in cards if _belongs(relation, card)]
    drawn = cards if len(cards) <= MOST_CARDS else _commonest(relation, cards)
    web = build_web(release.pool, drawn, deck.copies if deck else {})
    return Selection(web, deck, query, len(cards), len(cards) - len(drawn))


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
    ranked = dict.fromkeys(chain(islice(basics, MOST_DIETS), in_turn))
    chosen = set(islice(ranked, MOST_CARDS))
    return [card for card in cards if card in chosen]
