"""The things that a card or an ability can want of its deck. Each measures and words itself.

A level may be too high but never too low, so a want that is not met cannot be met in any game.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from decks.games.animalia.advice.bills import eaten_for, invocation_needs
from decks.games.animalia.advice.fitting import Asker, Subject, may_fit
from decks.games.animalia.advice.kinds import NO_GRANTS, Kind
from decks.games.animalia.advice.supply import Supply
from decks.games.animalia.advice.tags import ANIMALS, Search, searches_for_filter, searches_for_need
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.triggers import Consumed
from engine.animalia.rules import needs as roles
from engine.animalia.rules.needs import Need, Needs, waivers


@dataclass(frozen=True)
class Want:
    """Something that a card or an ability requires of its deck."""

    asker: Asker

    @property
    def wanted(self) -> int:
        return 1

    def level(self, supply: Supply) -> int:
        """Return how much of it the supply has. This may be too high, but never too low."""
        raise NotImplementedError

    def searches(self) -> list[Search]:
        """Return the searches for cards that might help to meet it."""
        raise NotImplementedError

    def words(self, supply: Supply) -> str:
        """Say what is lacking, as a clause."""
        raise NotImplementedError

    def is_met(self, supply: Supply) -> bool:
        return self.level(supply) >= self.wanted


@dataclass(frozen=True)
class Column(Want):
    """Requires enough to pay one column of a cost."""

    need: Need

    @property
    def wanted(self) -> int:
        return self.need.count

    def level(self, supply: Supply) -> int:
        return supply.total(self.need, self.asker.kind)

    def searches(self) -> list[Search]:
        return searches_for_need(self.need, self.asker.kind.card)

    def words(self, supply: Supply) -> str:
        level = self.level(supply)
        amount = f"only {level}" if level else "none"
        filter, cost = self.need.filter, self.need.words()
        if filter is not None:
            cost = f"{plain(filter, self.asker.kind).several(self.wanted)} to exhaust"
        return f"it needs {cost}, and the deck can supply {amount}"


@dataclass(frozen=True)
class WholeCost(Want):
    """Requires enough to pay all the columns of a cost at once."""

    needs: Needs

    def level(self, supply: Supply) -> int:
        return supply.affords(self.needs, self.asker.kind)

    def searches(self) -> list[Search]:
        return [s for need in self.needs for s in searches_for_need(need, self.asker.kind.card)]

    def words(self, supply: Supply) -> str:
        cost = " ".join(need.words() for need in self.needs)
        return f"the deck cannot supply {cost} at once, since no card pays twice"

    def lacking(self, supply: Supply) -> list[Want]:
        """Return the columns that fall short by themselves, or else the whole cost."""
        columns = [Column(self.asker, need) for need in self.needs]
        return [column for column in columns if not column.is_met(supply)] or [self]


@dataclass(frozen=True)
class OnYourSide(Want):
    """Requires cards in play. A raider is gone before a play, and food cannot Swarm."""

    filter: Filter
    count: int = 1
    purpose: Literal["any", "play", "swarm"] = "any"

    @property
    def wanted(self) -> int:
        return self.count

    def level(self, supply: Supply) -> int:
        return sum(
            count
            for kind, count in supply.fitting(self.filter, self.asker).items()
            if not (kind.raider and self.purpose != "any")
            and not (kind.card.food_only and self.purpose == "swarm")
        )

    def searches(self) -> list[Search]:
        return searches_for_filter(self.filter, self.asker.kind.card)

    def words(self, supply: Supply) -> str:
        cards = plain(self.filter, self.asker.kind)
        if self.count == 1:
            return f"the deck can put no {'other ' * cards.other}{cards.noun()} into play"
        return f"the deck cannot put {cards.several(self.count)} into play"


@dataclass(frozen=True)
class InDeck(Want):
    """Requires a matching card in the list, whether or not it can be played."""

    filter: Filter

    def level(self, supply: Supply) -> int:
        printed = (Subject(kind, NO_GRANTS, ()) for kind in supply.deck if not kind.card.token)
        return any(may_fit(self.filter, subject, self.asker) for subject in printed)

    def searches(self) -> list[Search]:
        return searches_for_filter(self.filter, self.asker.kind.card)

    def words(self, supply: Supply) -> str:
        return f"the deck holds no {plain(self.filter, self.asker.kind).noun()}"


@dataclass(frozen=True)
class Keyword(Want):
    """Requires that the card can have a keyword."""

    keyword: str

    def level(self, supply: Supply) -> int:
        having = Filter(keywords=(self.keyword,))
        return supply.has_stranger or supply.may_fit(having, self.asker.kind, self.asker)

    def searches(self) -> list[Search]:
        return [(("grants", self.keyword),)]

    def words(self, supply: Supply) -> str:
        return f"nothing in the deck gives it {self.keyword}"


@dataclass(frozen=True)
class Eater(Want):
    """Requires a cost that consumes what a trigger waits for."""

    when: Consumed

    def level(self, supply: Supply) -> int:
        when, asker = self.when, self.asker
        meals = {asker.kind} if when.card is None else set(supply.fitting(when.card, asker))
        return supply.has_stranger or any(
            not meals.isdisjoint(eaten_for(supply, kind, when.diet_only))
            for kind in supply.played | supply.counts
            if when.paying_for is None or supply.may_fit(when.paying_for, kind, asker)
        )

    def searches(self) -> list[Search]:
        card, when = self.asker.kind.card, self.when
        if when.paying_for is not None:
            return searches_for_filter(when.paying_for, card)
        yields = card.yields if when.card is None else when.card.yields
        return [(("cost", symbol),) for symbol in (*yields, "Any", "Animalia")]

    def words(self, supply: Supply) -> str:
        when, kind = self.when, self.asker.kind
        meal = "it" if when.card is None else plain(when.card, kind).one()
        diet = " as Diet" if when.diet_only else ""
        purpose = f" for {plain(when.paying_for, kind).one()}" if when.paying_for else ""
        return f"nothing that the deck can play consumes {meal}{diet}{purpose}"


@dataclass(frozen=True)
class MealsOfOneFamily(Want):
    """Requires two meals of one family for the card's Diet."""

    def level(self, supply: Supply) -> int:
        kind = self.asker.kind
        diet = (n for n in invocation_needs(supply, kind) if n.role in roles.DIET_ROLES)
        meals = {meal for need in diet for meal in supply.offers(need, kind)}
        families: Counter[str] = Counter()
        for meal in meals:
            families[meal.card.family] += supply.counts[meal]
        return (
            supply.has_stranger
            or any("family" in meal.unknown for meal in meals)
            or any(family and count > 1 for family, count in families.items())
        )

    def searches(self) -> list[Search]:
        card = self.asker.kind.card
        diet = (need for need in card.needs if need.role in roles.DIET_ROLES)
        return [search for need in diet for search in searches_for_need(need, card)]

    def words(self, supply: Supply) -> str:
        return "the deck has no two meals for it of one family"


@dataclass(frozen=True)
class DietToWaive(Want):
    """Requires an Animalia with a Diet symbol that a sponsor could waive."""

    def level(self, supply: Supply) -> int:
        animals = (kind for kind in supply.deck if kind.is_animal)
        return any("cost" in kind.unknown or waivers(kind.card.needs) for kind in animals)

    def searches(self) -> list[Search]:
        return [ANIMALS]

    def words(self, supply: Supply) -> str:
        return "no Animalia in the deck has a Diet symbol to leave out"


def plain(filter: Filter, source: Kind) -> Filter:
    """Return the filter as it should read in a sentence about the deck."""
    if filter.same_family and source.card.family:
        filter = replace(filter, same_family=False, family=source.card.family)
    return replace(filter, controller="any")
