"""Models a card for the advice: what the engine compiles, what is unknown, and what it matches."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.costs import PARAGON
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.statics import Revival, Static
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import affordability
from engine.animalia.rules.library import Card
from engine.animalia.rules.needs import Need

Words = frozenset[str]
NO_WORDS: Words = frozenset()

# The effects that can add to what a player has to pay with.
SUPPLYING = (fx.Create, fx.Copy, fx.Raid, fx.Swap, fx.Recover, fx.Trophy, fx.Kill)


class Grants(NamedTuple):
    """The Yields, traits and keywords that static abilities may give a card."""

    yields: Words = NO_WORDS
    traits: Words = NO_WORDS
    keywords: Words = NO_WORDS

    @staticmethod
    def of(static: Static) -> "Grants":
        return Grants(*map(frozenset, (static.yields, static.traits, static.keywords)))

    def include(self, other: "Grants") -> bool:
        return all(map(frozenset.issuperset, self, other))

    def joined(self, other: "Grants") -> "Grants":
        return Grants(*(mine | theirs for mine, theirs in zip(self, other, strict=True)))


NO_GRANTS = Grants()


class CardModel:
    """All the copies of one card, or all the tokens made in one way.

    `unknown` and `proposed` name fields. A `raider` leaves play before anything can be paid.
    """

    def __init__(
        self,
        card: Card,
        unknown: Words = NO_WORDS,
        proposed: Words = NO_WORDS,
        *,
        unread: bool = False,
        raider: bool = False,
    ) -> None:
        self.card = card
        self.unknown = unknown
        self.proposed = proposed
        # It says something that the advice cannot follow, which might work even from the hand.
        self.unread = unread
        self.raider = raider
        self.is_animal = card.type == "animalia"
        self._units: dict[tuple[str, tuple[str, ...], Grants], int] = {}
        self._variants: dict[object, CardModel] = {}

    def __repr__(self) -> str:
        return f"<CardModel {self.card.slug}>"

    @cached_property
    def supplying(self) -> list[tuple[Ability, list[fx.BaseEffect]]]:
        """The abilities that can add to the supply, each with its effects that do."""
        found = []
        for ability in self.card.abilities:
            effects: list[fx.BaseEffect] = [
                term for term in terms_in(ability) if isinstance(term, SUPPLYING)
            ]
            grants = isinstance(ability, Static) and any(Grants.of(ability))
            if effects or grants or isinstance(ability, Revival):
                found.append((ability, effects))
        return found

    def units(self, need: Need, grants: Grants = NO_GRANTS) -> int:
        """Return the most that one copy pays of a need, with or without grants, which may lapse."""
        key = need.role, need.symbols, grants
        units = self._units.get(key)
        if units is None:
            ways = () if self.raider else {NO_GRANTS, grants}
            units = self._units[key] = max((self._ask_engine(need, g) for g in ways), default=0)
        return units

    def _ask_engine(self, need: Need, grants: Grants) -> int:
        purse = affordability.payer_with(self.card)
        for body in purse.player.animals:
            body.yields = dict.fromkeys(grants.yields, 1) | body.yields
            body.traits |= grants.traits
            body.keywords |= grants.keywords
        return affordability.units(purse, need)

    def receivable(self, grants: Grants) -> Grants:
        if not self.card.token:
            return grants
        keywords = NO_WORDS if self.card.food_only else grants.keywords
        return Grants(grants.yields - {PARAGON}, grants.traits, keywords)

    def as_copy(self, pool: CardPool, food_only: bool) -> "CardModel":
        if food_only and not self.card.food_only:
            return self._variant("food", lambda: self.card.as_food())
        if self.card.token and not self.raider:
            return self
        return self._variant("copy", self.card.as_copy)

    def as_raider(self) -> "CardModel":
        return self._variant("raider", lambda: self.card, raider=True)

    def as_child_of(self, parent: "CardModel") -> "CardModel":
        species, unknown = parent.card.species, parent.unknown & {"species"}
        return self._variant((species, unknown), lambda: self.card.of_species(species), unknown)

    def _variant(
        self, key: object, card: Callable[[], Card], unknown: Words = NO_WORDS, raider: bool = False
    ) -> "CardModel":
        if key not in self._variants:
            unknown |= self.unknown
            model = CardModel(card(), unknown, self.proposed, unread=self.unread, raider=raider)
            self._variants.setdefault(key, model)
        return self._variants[key]


# True: always. False: never. None: it may, or it is not known.
Match = bool | None


class Requester(NamedTuple):
    """The card that has a cost or filter, and the ability that holds it."""

    model: CardModel
    ability: Ability | None = None


class FilterSubject(NamedTuple):
    """One of your cards, with all that it might be granted and the keywords that it might lose."""

    model: CardModel
    grants: Grants = NO_GRANTS
    losable: Collection[str] = ()


def may_match(filter: Filter, subject: FilterSubject, requester: Requester) -> bool:
    """Return whether a card could match a filter at any moment of any game.

    The engine's own test needs a game in progress. `other` is left to the caller, who knows how
    many copies there are.
    """
    if filter.card_type not in ("card", subject.model.card.type):
        return False
    return False not in _field_matches(filter, subject, requester)


def _field_matches(filter: Filter, subject: FilterSubject, requester: Requester) -> Iterator[Match]:
    model, grants, losable = subject
    card, unknown = model.card, model.unknown
    yield filter.controller != "opponent"
    for word in filter.yields:
        yield word in card.yields or _perhaps(word in grants.yields or "yield" in unknown)
    for word in filter.traits:
        yield word in card.traits or _perhaps(word in grants.traits or "traits" in unknown)
    for word in filter.keywords:
        if word in card.keywords:
            yield None if word in losable else True
        else:
            yield _perhaps(word in grants.keywords or "keywords" in unknown)
    if filter.resource_type:
        yield filter.resource_type in card.resource_types or _perhaps("resource_types" in unknown)
    if filter.name:
        yield filter.name == card.name
    if filter.family:
        yield None if "family" in unknown else filter.family == card.family
    if filter.same_family:
        yield share_family(model, requester.model)
    if filter.basic is not None:
        yield None if "basic" in unknown else filter.basic == card.basic
    if filter.token is not None:
        yield filter.token == card.token
    if filter.with_this_ability:
        yield _perhaps(requester.ability in card.abilities or "abilities" in unknown)
    if filter.other or filter.damaged or (filter.max_damage, filter.max_defense) != (None, None):
        yield None
    if filter.any_of:
        yield _matches_one(filter.any_of, subject, requester)
    if filter.none_of:
        barred = _matches_one(filter.none_of, subject, requester)
        yield None if barred is None else not barred


def share_family(one: CardModel, other: CardModel) -> Match:
    known = [model.card.family for model in (one, other) if "family" not in model.unknown]
    if not all(known):
        return False
    return known[0] == known[1] if len(known) == 2 else None


def _matches_one(
    filters: tuple[Filter, ...], subject: FilterSubject, requester: Requester
) -> Match:
    best: Match = False
    for inner in filters:
        if inner.type in (None, "card", subject.model.card.type):
            answers = set(_field_matches(inner, subject, requester))
            if answers == {True}:
                return True
            best = best if False in answers else None
    return best


def _perhaps(possible: bool) -> Match:
    return None if possible else False
