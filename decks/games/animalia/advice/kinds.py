"""Cards as the advice sees them: what the engine compiles, and what is not known of it."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability, Revival, Static
from engine.animalia.cards.costs import PARAGON
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import feeding
from engine.animalia.rules.compiled import Card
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


class Kind:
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
        self._variants: dict[object, Kind] = {}

    def __repr__(self) -> str:
        return f"<Kind {self.card.slug}>"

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
        purse = feeding.purse_of(self.card)
        for body in purse.player.animals:
            body.yields = dict.fromkeys(grants.yields, 1) | body.yields
            body.traits |= grants.traits
            body.keywords |= grants.keywords
        return feeding.units(purse, need)

    def receivable(self, grants: Grants) -> Grants:
        if not self.card.token:
            return grants
        keywords = NO_WORDS if self.card.food_only else grants.keywords
        return Grants(grants.yields - {PARAGON}, grants.traits, keywords)

    def as_copy(self, pool: CardPool, food_only: bool) -> "Kind":
        if food_only and not self.card.food_only:
            return self._variant("food", lambda: self.card.as_food(pool))
        if self.card.token and not self.raider:
            return self
        return self._variant("copy", self.card.as_copy)

    def as_raider(self) -> "Kind":
        return self._variant("raider", lambda: self.card, raider=True)

    def as_child_of(self, parent: "Kind") -> "Kind":
        species, unknown = parent.card.species, parent.unknown & {"species"}
        return self._variant((species, unknown), lambda: self.card.of_species(species), unknown)

    def _variant(
        self, key: object, card: Callable[[], Card], unknown: Words = NO_WORDS, raider: bool = False
    ) -> "Kind":
        if key not in self._variants:
            unknown |= self.unknown
            kind = Kind(card(), unknown, self.proposed, unread=self.unread, raider=raider)
            self._variants.setdefault(key, kind)
        return self._variants[key]
