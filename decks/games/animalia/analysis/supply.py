"""Tracks what one side could ever have in play, and which costs that can pay."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from copy import copy
from itertools import chain
from typing import Literal, NamedTuple

from decks.games.animalia.analysis.card_model import (
    NO_GRANTS,
    CardModel,
    FilterSubject,
    Grants,
    Requester,
    acts_unplayed,
    may_match,
)
from decks.games.animalia.analysis.pool_index import PoolIndex
from engine.animalia.cards import costs
from engine.animalia.cards.filters import CardCount, Filter, HowMuch
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.statics import CostChange, Lasting
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import assign
from engine.animalia.rules.needs import Need, Needs, merged, needs_of, waivers
from engine.animalia.rules.pieces import Body, Piece, Source

UNLIMITED = 10**9
# Past this many symbols the columns are only checked one by one, which errs towards payable.
_MOST_TO_SOLVE = 40
FROM_DECK = "deck"

# What cannot be ruled out: entries in the Corpse Pile, and any cost being paid, any Animalia being
# consumed for any card, a Baby of any species, or an opposing card of any type coming over.
Possibility = Literal["corpses", "any_cost", "any_meal", "any_baby", "any_card"]


class Discount(NamedTuple):
    change: CostChange
    requester: Requester
    times: int


def is_on_your_side(filter: Filter) -> bool:
    return filter.controller == "you" and filter.among == "play"


def _less(needs: Needs, columns: list[Need], count: int, keeps_one: bool) -> Needs:
    return merged(
        Need(need.role, max(need.count - count, keeps_one), need.symbols)
        if need in columns
        else need
        for need in needs
    )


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
        # The cards that may come back once they are spent, and those that an effect puts into play.
        self.recovered: frozenset[CardModel] = frozenset()
        self.fetched: frozenset[CardModel] = frozenset()
        # The cost reductions by origin, each with how many times it can apply.
        self.discounts: dict[Hashable, Discount] = {}
        self.allowed: frozenset[Possibility] = frozenset()
        self.changes = 0
        self._babies: tuple[CardModel, ...] = ()
        self._shares: dict[tuple[CardModel, Hashable], int] = {}
        self._offers: dict[
            tuple[str, tuple[str, ...], bool], tuple[Need, dict[CardModel, int]]
        ] = {}
        # Copies share this one, since its keys hold all that a match depends on.
        self._matches: dict[
            tuple[Filter, Requester], dict[tuple[CardModel, Grants | None], bool]
        ] = {}

    def copy(self) -> "Supply":
        twin = copy(self)
        twin.deck, twin.played, twin.counts = dict(self.deck), dict(self.played), dict(self.counts)
        twin.grants, twin._shares = dict(self.grants), dict(self._shares)
        twin.discounts = dict(self.discounts)
        twin._offers = {key: (need, dict(units)) for key, (need, units) in self._offers.items()}
        return twin

    @property
    def has_stranger(self) -> bool:
        return self.index.stranger in self.counts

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
        self.allowed |= {"corpses"} if model.is_animal else set()
        self.changes += 1
        if not before:
            self._update_offers(model)

    def grant(self, model: CardModel, grants: Grants) -> None:
        before = self.grants_to(model)
        if model not in self.counts or before.include(grants):
            return
        after = before.joined(model.receivable(grants))
        if after != before:
            self.grants[model] = after
            self.changes += 1
            self._update_offers(model)

    def allow(self, *possibilities: Possibility) -> None:
        self.changes += not self.allowed.issuperset(possibilities)
        self.allowed = self.allowed.union(possibilities)

    def recover(self, models: Iterable[CardModel]) -> None:
        cards = {model for model in models if model in self.deck and not model.card.token}
        self.changes += not cards <= self.recovered
        self.recovered |= cards

    def fetch(self, models: Iterable[CardModel]) -> None:
        """Put those of these cards into play, unpaid, that can come from a pile and stay."""
        for model in models:
            card = model.card
            if (
                model in self.deck
                and card.lasting
                and not (card.attachment or card.type == "alien")
            ):
                self.changes += model not in self.fetched
                self.fetched |= {model}
                self.add(model, self.deck[model], FROM_DECK)

    def discount(self, discount: Discount, origin: Hashable) -> None:
        self.changes += self.discounts.get(origin) != discount
        self.discounts[origin] = discount

    def may_match(self, filter: Filter, model: CardModel, requester: Requester) -> bool:
        if model is self.index.stranger:
            is_yours = requester.names_you(filter.controller) is not False
            return is_yours and filter.card_type in ("animalia", "card")
        return may_match(filter, FilterSubject(model, self.grants_to(model)), requester)

    def among(
        self, models: Iterable[CardModel], filter: Filter, requester: Requester
    ) -> list[CardModel]:
        """Return those of these cards that could match a filter."""
        if requester.names_you(filter.controller) is False:
            return []
        matches, found = self._matches.setdefault((filter, requester), {}), []
        for model in models:
            key = model, self.grants.get(model)
            if key not in matches:
                matches[key] = self.may_match(filter, model, requester)
            if matches[key]:
                found.append(model)
        return found

    def matching(self, filter: Filter, requester: Requester) -> dict[CardModel, int]:
        """Return the cards in play that could match a filter, with their copies."""
        found = {model: self.counts[model] for model in self.among(self.counts, filter, requester)}
        if filter.other and requester.model in found and self._is_one_of_them(requester):
            found[requester.model] -= 1
        return {model: count for model, count in found.items() if count}

    def _is_one_of_them(self, requester: Requester) -> bool:
        """Return whether the card with an ability must be among its own copies in play."""
        model, ability, _ = requester
        if acts_unplayed(ability):
            return False
        # A card that leaves and returns while its ability waits is another card to that ability.
        returns = model.card.cheat_death or (model in self.fetched and model in self.recovered)
        return not returns or isinstance(ability, Lasting | None)

    def most(self, amount: HowMuch, requester: Requester) -> int:
        """Return a number that an amount cannot exceed."""
        if isinstance(amount, int):
            return amount
        counted = amount.card if isinstance(amount, CardCount) and requester.is_you else None
        if counted and is_on_your_side(counted) and not self.matching(counted, requester):
            return max(amount.plus, 0)
        return amount.at_most or UNLIMITED

    def cost_of(self, model: CardModel) -> Needs:
        """Return the least that a card could cost, column by column."""
        needs = model.card.needs
        discounts = [one for one in self.discounts.values() if self._applies(one, model)]
        for change, _, times in discounts:
            for symbol in needs_of(
                costs.parse_cost(change.cost, self.index.format), self.index.format
            ):
                same = [need for need in needs if sorted(need.symbols) == sorted(symbol.symbols)]
                needs = _less(needs, same, symbol.count * times, change.keeps_one)
        of_any_type = [one for one in discounts if not one.change.cost]
        if times := sum(one.times for one in of_any_type):
            reducible = [need for need in needs if need.role in (roles.RESOURCE, costs.ANY)]
            if all(one.change.keeps_one for one in of_any_type):
                times = min(times, sum(need.count for need in reducible) - 1)
            lacking = sum(max(need.count - self.total(need, model), 0) for need in reducible)
            # The player decides which column is cut, so each is taken to be.
            if len(reducible) == 1 or lacking <= times:
                needs = _less(needs, reducible, times, keeps_one=False)
        return needs

    def _applies(self, discount: Discount, model: CardModel) -> bool:
        affects = discount.change.affects
        if isinstance(affects, Filter):
            return bool(self.among([model], affects, discount.requester))
        return model is discount.requester.model

    def offers(self, need: Need, source: CardModel) -> dict[CardModel, int]:
        """Return the cards that can pay a need, with the units that one copy pays."""
        # Only an Instinct can be paid for while a raider attacks.
        key = need.role, need.symbols, source.card.type == "instinct"
        if key not in self._offers:
            units = {model: n for model in self.counts if (n := self._units(model, need, key[2]))}
            self._offers[key] = need, units
        offers = self._offers[key][1]
        if need.filter is None:
            return offers
        return {k: offers[k] for k in self.among(offers, need.filter, Requester(source))}

    def total(self, need: Need, source: CardModel) -> int:
        from_corpses = need.role in (costs.CORPSE, costs.ANY) and "corpses" in self.allowed
        if from_corpses or "any_cost" in self.allowed:
            return UNLIMITED
        counts = self.counts
        return min(sum([n * counts[k] for k, n in self.offers(need, source).items()]), UNLIMITED)

    def pays_again(self, need: Need, source: CardModel) -> bool:
        """Return whether a card that is used up for a need could come back."""
        return not self.recovered.isdisjoint(self.offers(need, source))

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
        if model is self.index.stranger and BABY not in grants.keywords:
            known = adult.card.species in opponents.baby_species
            return known or "any_baby" in self.allowed or "species" in adult.unknown
        is_unknown = "species" in model.unknown or "species" in adult.unknown
        species = (model if is_unknown else adult).card.species
        return bool(model.units(roles.baby_of(species), grants))

    def _units(self, model: CardModel, need: Need, in_raid: bool) -> int:
        if model.raider and not in_raid:
            return 0
        if model is self.index.stranger:
            return int(need.role not in (roles.RESOURCE, costs.SACRIFICE_RESOURCE))
        return model.units(need, self.grants_to(model))

    def _update_offers(self, model: CardModel) -> None:
        is_baby = BABY in model.card.keywords or BABY in self.grants_to(model).keywords
        if (is_baby or model is self.index.stranger) and not (
            model.raider or model in self._babies
        ):
            self._babies += (model,)
        for (_, _, in_raid), (need, offers) in self._offers.items():
            if units := self._units(model, need, in_raid):
                offers[model] = units


USED_UP_ROLES = (*roles.DIET_ROLES, costs.ANIMALIA, costs.PARAGON)


def sponsored_costs(supply: Supply, model: CardModel) -> Iterator[Needs]:
    """Yield each joint cost of an Animalia and a card that waives one of its symbols."""
    for sponsor in supply.played if model.is_animal else ():
        if sponsor.card.sponsor is not None:
            own = supply.cost_of(sponsor)
            ways = waivers(supply.cost_of(model))
            yield from (merged([*own, *needs]) for _, needs in ways)


def invocation_needs(supply: Supply, model: CardModel) -> list[Need]:
    """Return the needs of every way to invoke a card, except paying with a Baby."""
    sponsors = (k.card.needs for k in supply.played if k.card.sponsor and model.is_animal)
    return list(chain(model.card.needs, *sponsors, *sponsored_costs(supply, model)))


def eaten_for(supply: Supply, model: CardModel, diet_only: bool) -> set[CardModel]:
    """Return the Animalia that could be consumed to invoke a card or use its abilities."""
    needs = [need for power in model.card.powers for need in power.needs]
    needs += invocation_needs(supply, model) if model in supply.played else []
    consuming = roles.DIET_ROLES if diet_only else (*USED_UP_ROLES, costs.ANY)
    eaten = {meal for n in needs if n.role in consuming for meal in supply.offers(n, model)}
    if not diet_only:
        eaten.update(supply.babies_for(model) if model in supply.played else ())
        eaten.update(supply.animals if model.card.cheat_death else ())
        eaten.update(model for power in model.card.activated if power.sacrifices_source)
    return {meal for meal in eaten if meal.is_animal}
