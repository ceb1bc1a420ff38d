"""Tracks what one side could ever have in play, and which costs that can pay."""

from collections.abc import Hashable, Iterator, Mapping
from copy import copy
from itertools import chain

from decks.games.animalia.analysis.card_model import (
    NO_GRANTS,
    CardModel,
    FilterSubject,
    Grants,
    Requester,
    may_match,
)
from decks.games.animalia.analysis.pool_index import PoolIndex
from engine.animalia.cards import costs
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import assign
from engine.animalia.rules.needs import Need, Needs, merged, waivers
from engine.animalia.rules.pieces import Body, Piece, Source

UNLIMITED = 10**9
# Past this many symbols the columns are only checked one by one, which errs towards payable.
_MOST_TO_SOLVE = 40


class Supply:
    """Everything that one side could ever have in play, as if it were all there at once.

    It only grows, and `changes` counts the times that it has.
    """

    def __init__(self, index: PoolIndex, deck: Mapping[CardModel, int]) -> None:
        self.index = index
        self.deck = dict(deck)
        # The cards that can be played, and of each how many different copies.
        self.played: dict[CardModel, int] = {}
        self.counts: dict[CardModel, int] = {}
        self.grants: dict[CardModel, Grants] = {}
        self.has_corpses = False
        # Spent cards may come back: to the hand, or Resources straight into play.
        self.recovers = False
        self.swaps = False
        self.changes = 0
        self._babies: tuple[CardModel, ...] = ()
        self._shares: dict[tuple[CardModel, Hashable], int] = {}
        self._offers: dict[tuple[str, tuple[str, ...]], tuple[Need, dict[CardModel, int]]] = {}
        # Copies share this one, since its keys hold all that a match depends on.
        self._matches: dict[
            tuple[Filter, Requester], dict[tuple[CardModel, Grants | None], bool]
        ] = {}

    def copy(self) -> "Supply":
        twin = copy(self)
        twin.deck, twin.played, twin.counts = dict(self.deck), dict(self.played), dict(self.counts)
        twin.grants, twin._shares = dict(self.grants), dict(self._shares)
        twin._offers = {key: (need, dict(units)) for key, (need, units) in self._offers.items()}
        return twin

    @property
    def has_opposing_animal(self) -> bool:
        return self.index.opposing_animal in self.counts

    @property
    def animals(self) -> list[CardModel]:
        return [model for model in self.counts if model.is_animal]

    def grants_to(self, model: CardModel) -> Grants:
        return self.grants.get(model, NO_GRANTS)

    def add(self, model: CardModel, count: int = UNLIMITED, origin: Hashable = None) -> None:
        """Add copies in play. One origin brings up to `count` in all, and origins add up."""
        more = count - self._shares.get((model, origin), 0)
        before = self.counts.get(model, 0)
        if more <= 0 or before >= UNLIMITED:
            return
        self._shares[model, origin] = count
        self.counts[model] = before + more
        # Any attacker can fill the Corpse Pile.
        self.has_corpses |= model.is_animal
        self.changes += 1
        if not before:
            self._update_offers(model)

    def grant(self, model: CardModel, grants: Grants) -> None:
        before = self.grants_to(model)
        if before.include(grants):
            return
        after = before.joined(model.receivable(grants))
        if after != before:
            self.grants[model] = after
            self.changes += 1
            self._update_offers(model)

    def allow(self, *, corpses: bool = False, recovery: bool = False, swaps: bool = False) -> None:
        before = self.has_corpses, self.recovers, self.swaps
        self.has_corpses |= corpses
        self.recovers |= recovery
        self.swaps |= swaps
        self.changes += before != (self.has_corpses, self.recovers, self.swaps)

    def may_match(self, filter: Filter, model: CardModel, requester: Requester) -> bool:
        if model is self.index.opposing_animal:
            return filter.card_type in ("animalia", "card")
        subject = FilterSubject(model, self.grants_to(model), self.index.opponents.losable)
        return may_match(filter, subject, requester)

    def matching(self, filter: Filter, requester: Requester) -> dict[CardModel, int]:
        """Return the cards in play that could match a filter, with their copies."""
        matches, found = self._matches.setdefault((filter, requester), {}), {}
        for model, count in self.counts.items():
            key = model, self.grants.get(model)
            if key not in matches:
                matches[key] = self.may_match(filter, model, requester)
            if matches[key]:
                found[model] = count
        source = requester.model
        # A card that leaves and returns while its ability waits is another card to that ability.
        returns = source.card.cheat_death or (self.swaps and source.card.type == "resource")
        if filter.other and source in found and not returns:
            found[source] -= 1
        return {model: count for model, count in found.items() if count}

    def offers(self, need: Need, source: CardModel) -> dict[CardModel, int]:
        """Return the cards that can pay a need, with the units that one copy pays."""
        key = need.role, need.symbols
        if key not in self._offers:
            units = {model: n for model in self.counts if (n := self._units(model, need))}
            self._offers[key] = need, units
        offers = self._offers[key][1]
        if need.filter is None:
            return offers
        return {
            k: n for k, n in offers.items() if self.may_match(need.filter, k, Requester(source))
        }

    def total(self, need: Need, source: CardModel) -> int:
        if need.role in (costs.CORPSE, costs.ANY) and self.has_corpses:
            return UNLIMITED
        counts = self.counts
        return min(sum([n * counts[k] for k, n in self.offers(need, source).items()]), UNLIMITED)

    def affords(self, needs: Needs, source: CardModel) -> bool:
        scarce = []
        for need in needs:
            total = self.total(need, source)
            if total < need.count:
                return False
            if total < UNLIMITED:
                scarce.append(need)
        return len(scarce) < 2 or self._affords_together(scarce, source)

    def _affords_together(self, needs: list[Need], source: CardModel) -> bool:
        symbols = sum(need.count for need in needs)
        # A need with a source for every symbol of the cost can take what the others leave.
        offered = {need: self.offers(need, source) for need in needs}
        tight = {n: o for n, o in offered.items() if sum(self.counts[k] for k in o) < symbols}
        if len(tight) < 2 or symbols > _MOST_TO_SOLVE:
            return True
        bodies: dict[CardModel, list[Source]] = {
            model: [Body(Piece(0, model.card, 0), 0) for _ in range(self.counts[model])]
            for offers in tight.values()
            for model in offers
        }
        demands = [
            (need.count, {body: units for model, units in offers.items() for body in bodies[model]})
            for need, offers in tight.items()
        ]
        return assign(tuple(tight), demands) is not None

    def babies_for(self, adult: CardModel) -> list[CardModel]:
        """Return the Babies that could pay the whole cost of a card."""
        if not (adult.is_animal and adult.card.species):
            return []
        return [model for model in self._babies if self._is_baby_of(model, adult)]

    def _is_baby_of(self, model: CardModel, adult: CardModel) -> bool:
        grants, opponents = self.grants_to(model), self.index.opponents
        if model is self.index.opposing_animal and BABY not in grants.keywords:
            known = adult.card.species in opponents.baby_species
            return known or opponents.any_baby or "species" in adult.unknown
        is_unknown = "species" in model.unknown or "species" in adult.unknown
        species = (model if is_unknown else adult).card.species
        return bool(model.units(roles.baby_of(species), grants))

    def _units(self, model: CardModel, need: Need) -> int:
        if model is self.index.opposing_animal:
            return int(need.role not in (roles.RESOURCE, costs.SACRIFICE_RESOURCE))
        return model.units(need, self.grants_to(model))

    def _update_offers(self, model: CardModel) -> None:
        is_baby = BABY in model.card.keywords or BABY in self.grants_to(model).keywords
        if (is_baby or model is self.index.opposing_animal) and model not in self._babies:
            self._babies += (model,)
        for need, offers in self._offers.values():
            if units := self._units(model, need):
                offers[model] = units


USED_UP_ROLES = (*roles.DIET_ROLES, costs.ANIMALIA, costs.PARAGON)


def sponsored_costs(supply: Supply, model: CardModel) -> Iterator[Needs]:
    """Yield each joint cost of an Animalia and a card that waives one of its symbols."""
    for sponsor in supply.played if model.is_animal else ():
        if sponsor.card.sponsor is not None:
            yield from (merged([*sponsor.card.needs, *n]) for _, n in waivers(model.card.needs))


def invocation_needs(supply: Supply, model: CardModel) -> list[Need]:
    """Return the needs of every way to invoke a card, except paying with a Baby."""
    return list(chain(model.card.needs, *sponsored_costs(supply, model)))


def eaten_for(supply: Supply, model: CardModel, diet_only: bool) -> set[CardModel]:
    """Return the Animalia that could be consumed to invoke a card or use its abilities."""
    needs = [need for power in model.card.activated for need in power.needs]
    needs += invocation_needs(supply, model) if model in supply.played else []
    consuming = roles.DIET_ROLES if diet_only else (*USED_UP_ROLES, costs.ANY)
    eaten = {meal for n in needs if n.role in consuming for meal in supply.offers(n, model)}
    if not diet_only:
        eaten.update(supply.babies_for(model) if model in supply.played else ())
        eaten.update(supply.animals if model.card.cheat_death else ())
        eaten.update(model for power in model.card.activated if power.sacrifices_source)
    return {meal for meal in eaten if meal.is_animal}
