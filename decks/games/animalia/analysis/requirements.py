"""Defines what a card requires of its deck to be played, and an ability to do anything.

A requirement that is not met here cannot be met in any game. Whatever the opponent's side of the
table could provide is taken as given.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from decks.games.animalia.analysis.card_model import CardModel, FilterSubject, Requester, may_match
from decks.games.animalia.analysis.pool_index import (
    ANIMALS,
    Search,
    searches_for_filter,
    searches_for_need,
)
from decks.games.animalia.analysis.supply import Supply, eaten_for, invocation_needs
from engine.animalia.cards import abilities, conditions, statics, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import AMBUSH, BABY, HUNT
from engine.animalia.cards.triggers import Consumed
from engine.animalia.rules import needs as roles
from engine.animalia.rules.needs import Need, Needs, waivers

_SWARM_MATES = Filter(other=True, same_family=True, none_of=(Filter(keywords=(BABY,)),))


@dataclass(frozen=True)
class Requirement:
    """Something that a card or an ability requires of its deck."""

    requester: Requester

    @property
    def model(self) -> CardModel:
        return self.requester.model

    @property
    def needed(self) -> int:
        return 1

    def available(self, supply: Supply) -> int:
        """Return how much of it the supply has. This may be too high, but never too low."""
        raise NotImplementedError

    def searches(self) -> list[Search]:
        """Return the searches for cards that might help to meet it."""
        raise NotImplementedError

    def describe(self, supply: Supply) -> str:
        """Say what is lacking, as a clause."""
        raise NotImplementedError

    def is_met(self, supply: Supply) -> bool:
        return self.available(supply) >= self.needed


@dataclass(frozen=True)
class CostColumn(Requirement):
    """Requires enough to pay one column of a cost."""

    need: Need

    @property
    def needed(self) -> int:
        return self.need.count

    def available(self, supply: Supply) -> int:
        return supply.total(self.need, self.model)

    def searches(self) -> list[Search]:
        return searches_for_need(self.need, self.model.card)

    def describe(self, supply: Supply) -> str:
        available = self.available(supply)
        amount = f"only {available}" if available else "none"
        filter, cost = self.need.filter, self.need.words()
        if filter is not None:
            cost = f"{_for_sentence(filter, self.model).several(self.needed)} to exhaust"
        return f"it needs {cost}, and the deck can supply {amount}"


@dataclass(frozen=True)
class WholeCost(Requirement):
    """Requires enough to pay all the columns of a cost at once."""

    needs: Needs

    def available(self, supply: Supply) -> int:
        return supply.affords(self.needs, self.model)

    def searches(self) -> list[Search]:
        return [s for need in self.needs for s in searches_for_need(need, self.model.card)]

    def describe(self, supply: Supply) -> str:
        cost = " ".join(need.words() for need in self.needs)
        return f"the deck cannot supply {cost} at once, since no card pays twice"

    def lacking(self, supply: Supply) -> list[Requirement]:
        """Return the columns that fall short by themselves, or else the whole cost."""
        return unmet((CostColumn(self.requester, need) for need in self.needs), supply) or [self]


@dataclass(frozen=True)
class OnYourSide(Requirement):
    """Requires cards in play. A raider is gone before a play, and food cannot Swarm."""

    filter: Filter
    count: int = 1
    purpose: Literal["any", "play", "swarm"] = "any"

    @property
    def needed(self) -> int:
        return self.count

    def available(self, supply: Supply) -> int:
        return sum(
            count
            for model, count in supply.matching(self.filter, self.requester).items()
            if not (model.raider and self.purpose != "any")
            and not (model.card.food_only and self.purpose == "swarm")
        )

    def searches(self) -> list[Search]:
        return searches_for_filter(self.filter, self.model.card)

    def describe(self, supply: Supply) -> str:
        cards = _for_sentence(self.filter, self.model)
        if self.count == 1:
            return f"the deck can put no {'other ' * cards.other}{cards.noun()} into play"
        return f"the deck cannot put {cards.several(self.count)} into play"


@dataclass(frozen=True)
class InDeck(Requirement):
    """Requires a matching card in the list, whether or not it can be played."""

    filter: Filter

    def available(self, supply: Supply) -> int:
        printed = (FilterSubject(model) for model in supply.deck if not model.card.token)
        return any(may_match(self.filter, subject, self.requester) for subject in printed)

    def searches(self) -> list[Search]:
        return searches_for_filter(self.filter, self.model.card)

    def describe(self, supply: Supply) -> str:
        return f"the deck holds no {_for_sentence(self.filter, self.model).noun()}"


@dataclass(frozen=True)
class Keyword(Requirement):
    """Requires that the card can have a keyword."""

    keyword: str

    def available(self, supply: Supply) -> int:
        having = Filter(keywords=(self.keyword,))
        return supply.has_opposing_animal or supply.may_match(having, self.model, self.requester)

    def searches(self) -> list[Search]:
        return [(("grants", self.keyword),)]

    def describe(self, supply: Supply) -> str:
        return f"nothing in the deck gives it {self.keyword}"


@dataclass(frozen=True)
class Eater(Requirement):
    """Requires a cost that consumes what a trigger waits for."""

    when: Consumed

    def available(self, supply: Supply) -> int:
        when, requester = self.when, self.requester
        meals = {self.model} if when.card is None else set(supply.matching(when.card, requester))
        return supply.has_opposing_animal or any(
            not meals.isdisjoint(eaten_for(supply, model, when.diet_only))
            for model in supply.played | supply.counts
            if when.paying_for is None or supply.may_match(when.paying_for, model, requester)
        )

    def searches(self) -> list[Search]:
        card, when = self.model.card, self.when
        if when.paying_for is not None:
            return searches_for_filter(when.paying_for, card)
        yields = card.yields if when.card is None else when.card.yields
        return [(("cost", symbol),) for symbol in (*yields, "Any", "Animalia")]

    def describe(self, supply: Supply) -> str:
        when, model = self.when, self.model
        meal = "it" if when.card is None else _for_sentence(when.card, model).one()
        diet = " as Diet" if when.diet_only else ""
        purpose = f" for {_for_sentence(when.paying_for, model).one()}" if when.paying_for else ""
        return f"nothing that the deck can play consumes {meal}{diet}{purpose}"


@dataclass(frozen=True)
class MealsOfOneFamily(Requirement):
    """Requires two meals of one family for the card's Diet."""

    def available(self, supply: Supply) -> int:
        diet = (n for n in invocation_needs(supply, self.model) if n.role in roles.DIET_ROLES)
        meals = {meal for need in diet for meal in supply.offers(need, self.model)}
        families: Counter[str] = Counter()
        for meal in meals:
            families[meal.card.family] += supply.counts[meal]
        return (
            supply.has_opposing_animal
            or any("family" in meal.unknown for meal in meals)
            or any(family and count > 1 for family, count in families.items())
        )

    def searches(self) -> list[Search]:
        card = self.model.card
        diet = (need for need in card.needs if need.role in roles.DIET_ROLES)
        return [search for need in diet for search in searches_for_need(need, card)]

    def describe(self, supply: Supply) -> str:
        return "the deck has no two meals for it of one family"


@dataclass(frozen=True)
class DietToWaive(Requirement):
    """Requires an Animalia with a Diet symbol that a sponsor could waive."""

    def available(self, supply: Supply) -> int:
        animals = (model for model in supply.deck if model.is_animal)
        return any("cost" in model.unknown or waivers(model.card.needs) for model in animals)

    def searches(self) -> list[Search]:
        return [ANIMALS]

    def describe(self, supply: Supply) -> str:
        return "no Animalia in the deck has a Diet symbol to leave out"


def _for_sentence(filter: Filter, source: CardModel) -> Filter:
    """Return the filter as it should read in a sentence about the deck."""
    if filter.same_family and source.card.family:
        filter = replace(filter, same_family=False, family=source.card.family)
    return replace(filter, controller="any")


def unmet(requirements: Iterable[Requirement], supply: Supply) -> list[Requirement]:
    return [requirement for requirement in requirements if not requirement.is_met(supply)]


def cost_columns(requirements: Iterable[Requirement]) -> list[CostColumn]:
    return [requirement for requirement in requirements if isinstance(requirement, CostColumn)]


def play_requirements(model: CardModel) -> list[Requirement]:
    """Return what a card requires, besides its cost, before it can be played."""
    requester, card = Requester(model), model.card
    filters = [(r.condition.card, r.condition.count) for r in card.requirements]
    filters += [(card.attachment.to, 1)] if card.attachment else []
    return [OnYourSide(requester, f, n, "play") for f, n in filters if f.controller == "you"]


def swarm_requirement(model: CardModel) -> Requirement:
    return OnYourSide(Requester(model), _SWARM_MATES, purpose="swarm")


@lru_cache(maxsize=4096)
def ability_requirements(model: CardModel, ability: Ability) -> list[Requirement]:
    """Return what an ability requires before it happens. All of it must be met."""
    requester = Requester(model, ability)
    if isinstance(ability, abilities.Triggered) and not ability.each_player:
        return _for_trigger(requester, ability.when) + _for_condition(requester, ability.condition)
    if isinstance(ability, abilities.Activated):
        power = next(power for power in model.card.activated if power.ability == ability)
        return [WholeCost(requester, power.needs)]
    if isinstance(ability, statics.Static):
        return _for_static(requester, ability)
    if isinstance(ability, statics.CheatDeath):
        return _yours(requester, ability.consume)
    return [DietToWaive(requester)] if isinstance(ability, abilities.Sponsor) else []


def target_requirements(model: CardModel, ability: Ability) -> list[Requirement]:
    """Return what an ability's effects could act on. If there is any, one must be met."""
    if isinstance(ability, abilities.Triggered) and ability.each_player:
        return []
    if isinstance(ability, abilities.OnResolve | abilities.Triggered | abilities.Activated):
        return _for_effects(Requester(model, ability), ability.effects)
    return []


def _yours(requester: Requester, filter: Filter | None, count: int = 1) -> list[Requirement]:
    if filter is None or filter.controller != "you":
        return []
    return [OnYourSide(requester, filter, count)]


def _for_trigger(requester: Requester, when: triggers.Trigger) -> list[Requirement]:
    if isinstance(when, triggers.Consumed) and (not when.card or when.card.controller == "you"):
        return [*_yours(requester, when.card), Eater(requester, when)]
    if isinstance(when, triggers.Watching):
        return _yours(requester, when.card)
    if isinstance(when, triggers.Defends) and when.beside is not None:
        return [OnYourSide(requester, replace(when.beside, other=True))]
    if isinstance(when, triggers.Intercepted):
        return [Keyword(requester, AMBUSH)]
    won_hunt = isinstance(when, triggers.AttackEnds) and when.won_hunt
    return [Keyword(requester, HUNT)] if won_hunt or isinstance(when, triggers.Hunts) else []


def _for_condition(
    requester: Requester, condition: conditions.Condition | None
) -> list[Requirement]:
    if isinstance(condition, conditions.InPlay):
        return _yours(requester, condition.card, condition.count)
    return [MealsOfOneFamily(requester)] if condition else []


def _for_static(requester: Requester, static: statics.Static) -> list[Requirement]:
    gives = static.keywords or static.yields or static.traits
    takes = static.loses or static.no_evasion or static.cannot or static.corpse_value is not None
    found = [] if gives or takes else _yours(requester, static.per)
    if isinstance(static.affects, Filter):
        # A bonus for both sides is a payoff too, and one that is lost on this deck.
        is_bonus = not takes and static.damage >= 0 and static.defense >= 0
        if static.affects.controller == "you" or (static.affects.controller == "any" and is_bonus):
            found.append(OnYourSide(requester, static.affects))
    return found


def _for_effects(requester: Requester, effects: tuple[abilities.Effect, ...]) -> list[Requirement]:
    each = [_for_effect(requester, effect) for effect in effects]
    return [requirement for found in each for requirement in found] if all(each) else []


def _for_effect(requester: Requester, effect: abilities.Effect) -> list[Requirement]:
    if isinstance(effect, abilities.ChooseOne):
        return _for_effects(requester, effect.options)
    if isinstance(effect, fx.Targeted) and isinstance(effect.target, Selection):
        return _yours(requester, effect.target.filter)
    if isinstance(effect, fx.Search) or (isinstance(effect, fx.Recover) and not effect.meals):
        return [InDeck(requester, effect.card)]
    return [OnYourSide(requester, effect.out)] if isinstance(effect, fx.Swap) else []
