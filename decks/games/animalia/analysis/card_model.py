"""Models a card for the advice: what the engine compiles, what is unknown, and what it matches."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.animalia.cards.abilities import (
    Ability,
    Activated,
    DiscardActivated,
    FromDiscard,
    OnResolve,
    Sponsor,
    Triggered,
)
from engine.animalia.cards.costs import PARAGON
from engine.animalia.cards.effects import (
    Attach,
    BaseEffect,
    Create,
    Damage,
    Kill,
    Ravage,
    Recover,
    ReturnToHand,
    Search,
)
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.statics import (
    Attachment,
    BaseAbility,
    CheatDeath,
    CostChange,
    Lasting,
    Revival,
    Static,
)
from engine.animalia.cards.terms import terms_in
from engine.animalia.cards.triggers import Watching
from engine.animalia.rules import affordability
from engine.animalia.rules.library import Card
from engine.animalia.rules.needs import Need

Words = frozenset[str]
NO_WORDS: Words = frozenset()
_EVERY_KEYWORD = "*"


class Grants(NamedTuple):
    """What other abilities may do to a card. `losses` are keywords and Yields.

    Each of `units` is a Yield, how many more of it the card supplies, and the origin of those.
    """

    yields: Words = NO_WORDS
    traits: Words = NO_WORDS
    keywords: Words = NO_WORDS
    losses: Words = NO_WORDS
    abilities: frozenset[Ability] = frozenset()
    units: frozenset[tuple[str, int, Hashable]] = frozenset()

    @staticmethod
    def of(static: Static, times: int = 1, origin: Hashable = None) -> "Grants":
        """Return what a static ability does, when `times` cards have it."""
        extra = static.extra_yields
        losses = (*static.loses, *static.loses_yields, *[_EVERY_KEYWORD] * bool(static.blank))
        return Grants(
            frozenset(static.yields + extra),
            frozenset(static.traits),
            frozenset(static.keywords),
            frozenset(losses),
            units=frozenset((name, extra.count(name) * times, origin) for name in extra),
        )

    def include(self, other: "Grants") -> bool:
        return all(map(frozenset.issuperset, self, other))

    def joined(self, other: "Grants") -> "Grants":
        return Grants._make(map(frozenset.union, self, other))

    def extra_units(self, name: str) -> int:
        """Return the most units of a Yield that can be added. One origin counts once."""
        ordered = sorted((unit for unit in self.units if unit[0] == name), key=lambda unit: unit[1])
        return sum({origin: count for _, count, origin in ordered}.values())


NO_GRANTS = Grants()


def can_add_to_supply(ability: Ability) -> bool:
    """Return whether any term of an ability has a role that the food chain must allow for."""
    if any(isinstance(term, Damage) and term.collects for term in terms_in(ability)):
        return True
    return any(
        term.grants_families or term.keywords_of or any(Grants.of(term))
        if isinstance(term, Static)
        else term.role != "neutral"
        for term in terms_in(ability)
        if isinstance(term, BaseAbility | BaseEffect)
    )


def is_self_contained(ability: Ability) -> bool:
    """Return whether an ability plainly adds to nobody's supply but its holder's."""
    if not isinstance(ability, Triggered | Activated | OnResolve) or ability.role != "neutral":
        return False
    if getattr(ability, "each_player", False) or getattr(ability, "price", ()):
        return False
    return all(map(_supplies_only_its_user, ability.effects))


def _supplies_only_its_user(effect: BaseEffect) -> bool:
    if isinstance(effect, ReturnToHand) and isinstance(effect.target, Selection):
        cards = effect.target.filter
        return cards.controller == "you" and cards.among in ("play", "discard")
    return isinstance(effect, Create | Kill | Ravage | Recover | Search)


def acts_unplayed(ability: Ability | None) -> bool:
    """Return whether an ability might do something although its card was never played."""
    match ability:
        case FromDiscard() | DiscardActivated():
            return True
        case Triggered(when=Watching() as when):
            return when.any_zone and when.is_own
        case CostChange():
            return ability.affects == "self"
        case None | Lasting() | Revival() | CheatDeath() | Sponsor():
            return False
    return ability.role != "neutral"


def hosts_of(abilities: tuple[Ability, ...]) -> Filter:
    """Return what a card with these abilities could be attached to, if it attaches."""
    if any(isinstance(term, Attach) for term in terms_in(abilities)):
        return Filter()
    stated = (ability.to for ability in abilities if isinstance(ability, Attachment))
    return next(stated, Filter(controller="you"))


class CardModel:
    """All the copies of one card, or all the tokens made in one way.

    `unknown` and `proposed` name fields. A `raider` is in play for one attack alone.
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
        # It says something that the engine does not play, which might work even from the hand.
        self.unread = unread
        self.raider = raider
        self.is_animal = card.type == "animalia"
        self._units: dict[tuple[str, tuple[str, ...], Grants], int] = {}
        self._variants: dict[object, CardModel] = {}

    def __repr__(self) -> str:
        return f"<CardModel {self.card.slug}>"

    @cached_property
    def supplying(self) -> list[Ability]:
        return list(filter(can_add_to_supply, self.card.abilities))

    @cached_property
    def hosts(self) -> Filter:
        return hosts_of(self.card.abilities)

    def units(self, need: Need, grants: Grants = NO_GRANTS) -> int:
        """Return the most that one copy pays of a need. Its gains and its losses may each lapse."""
        key = need.role, need.symbols, grants
        units = self._units.get(key)
        if units is None:
            ways = {grants._replace(losses=NO_WORDS), Grants(losses=grants.losses)}
            units = self._units[key] = max(self._ask_engine(need, way) for way in ways)
        return units

    def _ask_engine(self, need: Need, grants: Grants) -> int:
        purse = affordability.payer_with(self.card)
        for body in purse.player.animals:
            yields = dict.fromkeys(grants.yields, 1) | body.yields
            kept = (name for name in yields if name not in grants.losses)
            body.yields = {name: yields[name] + grants.extra_units(name) for name in kept}
            body.traits |= grants.traits
            body.keywords |= grants.keywords
        return affordability.units(purse, need)

    def receivable(self, grants: Grants) -> Grants:
        if not self.card.token:
            return grants
        keywords = NO_WORDS if self.card.food_only else grants.keywords
        return grants._replace(yields=grants.yields - {PARAGON}, keywords=keywords)

    def as_copy(self, food_only: bool) -> "CardModel":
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
    """The card that has a cost or filter, and the ability that holds it.

    `is_you` says whether the filter's "you" is the deck's player.
    """

    model: CardModel
    ability: Ability | None = None
    is_you: Match = True

    def names_you(self, controller: str) -> Match:
        """Return whether a filter's `controller` takes in the deck's player."""
        if controller == "any":
            return True
        return None if self.is_you is None else self.is_you == (controller == "you")


class FilterSubject(NamedTuple):
    """One of your cards, with all that might be done to it."""

    model: CardModel
    grants: Grants = NO_GRANTS


def may_match(filter: Filter, subject: FilterSubject, requester: Requester) -> bool:
    """Return whether a card could match a filter at any moment of any game.

    The engine's own test needs a game in progress. `other` and `among` are left to the caller, who
    knows how many copies there are, and where.
    """
    if filter.card_type not in ("card", subject.model.card.type):
        return False
    return False not in _field_matches(filter, subject, requester)


def _field_matches(filter: Filter, subject: FilterSubject, requester: Requester) -> Iterator[Match]:
    model, grants = subject
    card, unknown = model.card, model.unknown
    yield requester.names_you(filter.controller)
    for word in filter.yields:
        if word in card.yields:
            yield None if word in grants.losses else True
        else:
            yield _perhaps(word in grants.yields or "yield" in unknown)
    for word in filter.traits:
        yield _has_trait(subject, word)
    for word in filter.keywords:
        if word in card.keywords:
            yield None if grants.losses & {word, _EVERY_KEYWORD} else True
        else:
            yield _perhaps(word in grants.keywords or "keywords" in unknown)
    if filter.resource_type:
        yield filter.resource_type in card.resource_types or _perhaps("resource_types" in unknown)
    if filter.name:
        yield filter.name == card.name
    if filter.family:
        yield None if "family" in unknown else filter.family == card.family
    if filter.kind:
        yield _is_of_kind(subject, filter.kind)
    if filter.same_family:
        yield share_family(model, requester.model)
    if filter.same_name:
        yield None if "name" in requester.model.unknown else card.name == requester.model.card.name
    if filter.basic is not None:
        yield None if "basic" in unknown else filter.basic == card.basic
    if filter.token is not None:
        yield filter.token == card.token
    if filter.costing:
        is_in_cost = any(filter.costing in need.symbols for need in card.needs)
        yield is_in_cost or _perhaps("cost" in unknown)
    if filter.with_this_ability:
        has_it = requester.ability in (None, *card.abilities, *grants.abilities)
        yield _perhaps(has_it or "abilities" in unknown)
    if filter.any_of:
        yield _matches_one(filter.any_of, subject, requester)
    if filter.none_of:
        barred = _matches_one(filter.none_of, subject, requester)
        yield None if barred is None else not barred
    if _asks_more(filter):
        yield None


@lru_cache(maxsize=4096)
def _asks_more(filter: Filter) -> bool:
    """Return whether a filter tests anything else, such as a number or a state."""
    tested: tuple[str, ...] = (
        "type",
        "controller",
        "yields",
        "traits",
        "keywords",
        "resource_type",
        "name",
    )
    tested += ("family", "kind", "same_family", "same_name", "basic", "token", "costing")
    tested += ("with_this_ability", "any_of", "none_of")
    return filter != replace(Filter(), **{field: getattr(filter, field) for field in tested})


def _has_trait(subject: FilterSubject, word: str) -> Match:
    model, grants = subject
    return word in model.card.traits or _perhaps(word in grants.traits or "traits" in model.unknown)


def _is_of_kind(subject: FilterSubject, kind: str) -> Match:
    card, has_trait = subject.model.card, _has_trait(subject, kind)
    if has_trait or kind in (card.family, card.species, card.name):
        return True
    return None if subject.model.unknown & {"family", "species"} else has_trait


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
