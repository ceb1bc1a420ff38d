"""Defines what a card requires of its deck to be played, and an ability to do anything.

A requirement that is not met here cannot be met in any game. Whatever the opponent's side of the
table could provide is taken as given.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from dataclasses import replace as evolve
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
from decks.games.animalia.analysis.supply import (
    Supply,
    eaten_for,
    invocation_needs,
    is_on_your_side,
)
from engine.animalia.cards import abilities, conditions, statics, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.effects.bodies import direction
from engine.animalia.cards.filters import CardCount, Filter, Selection, with_amounts
from engine.animalia.cards.keywords import AMBUSH, BABY, HUNT
from engine.animalia.cards.placement import SINGLE_USE_TYPES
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
            cost = f"{_words(filter, self.model, lambda it: it.several(self.needed))} to exhaust"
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
    """Requires cards in play. A raider is gone before a play, and food cannot Swarm.

    A trigger also sees the cards that are played and do not stay.
    """

    filter: Filter
    count: int = 1
    purpose: Literal["any", "play", "swarm", "trigger"] = "any"

    @property
    def needed(self) -> int:
        return self.count

    def available(self, supply: Supply) -> int:
        played = supply.played if self.purpose == "trigger" else ()
        passing = [model for model in played if not model.card.lasting]
        return len(supply.among(passing, self.filter, self.requester)) + sum(
            count
            for model, count in supply.matching(self.filter, self.requester).items()
            if not (model.raider and self.purpose in ("play", "swarm"))
            and not (model.card.food_only and self.purpose == "swarm")
        )

    def searches(self) -> list[Search]:
        return searches_for_filter(self.filter, self.model.card)

    def describe(self, supply: Supply) -> str:
        return _words(self.filter, self.model, self._lack)

    def _lack(self, cards: Filter) -> str:
        if self.count > 1:
            return f"the deck cannot put {cards.several(self.count)} into play"
        none = f"no {'other ' * cards.other}{cards.noun()}"
        is_single_use = self.purpose == "trigger" and cards.card_type in SINGLE_USE_TYPES
        return (
            f"the deck can play {none}" if is_single_use else f"the deck can put {none} into play"
        )


@dataclass(frozen=True)
class InDeck(Requirement):
    """Requires a matching card in the list, whether or not it can be played.

    With `or_taken`, the Deckend or a card taken from the opponent will do.
    """

    filter: Filter
    or_taken: bool = False

    def available(self, supply: Supply) -> int:
        printed = (FilterSubject(k) for k in supply.deck if self.or_taken or not k.card.token)
        is_held = any(may_match(self.filter, subject, self.requester) for subject in printed)
        return is_held or (self.or_taken and supply.has_stranger)

    def searches(self) -> list[Search]:
        return searches_for_filter(self.filter, self.model.card)

    def describe(self, supply: Supply) -> str:
        return f"the deck holds no {_words(self.filter, self.model, Filter.noun)}"


@dataclass(frozen=True)
class Keyword(Requirement):
    """Requires that the card can have a keyword."""

    keyword: str

    def available(self, supply: Supply) -> int:
        having = Filter(keywords=(self.keyword,))
        return supply.has_stranger or supply.may_match(having, self.model, self.requester)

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
        # The card that it is consumed for may then be the opponent's.
        is_open = supply.has_stranger or "any_meal" in supply.allowed
        buried = {model: n for model, n in supply.deck.items() if model.card.discard_activated}
        return is_open or any(
            not meals.isdisjoint(eaten_for(supply, model, when.diet_only))
            for model in supply.played | supply.counts | buried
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
        meal = "it" if when.card is None else _words(when.card, model, Filter.one)
        diet = " as Diet" if when.diet_only else ""
        purpose = f" for {_words(when.paying_for, model, Filter.one)}" if when.paying_for else ""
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
            supply.has_stranger
            or "any_meal" in supply.allowed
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
        has_diet = any("cost" in model.unknown or waivers(model.card.needs) for model in animals)
        return has_diet or supply.has_stranger or "any_meal" in supply.allowed

    def searches(self) -> list[Search]:
        return [ANIMALS]

    def describe(self, supply: Supply) -> str:
        return "no Animalia in the deck has a Diet symbol to leave out"


def _words(filter: Filter, source: CardModel, wording: Callable[[Filter], str]) -> str:
    """Word a filter for a sentence about the deck."""
    if filter.same_family and source.card.family:
        filter = replace(filter, same_family=False, family=source.card.family)
    if filter.controller == "you":
        filter = replace(filter, controller="any")
    return with_amounts(replace(filter, among="play"), wording)


def unmet(requirements: Iterable[Requirement], supply: Supply) -> list[Requirement]:
    return [requirement for requirement in requirements if not requirement.is_met(supply)]


def cost_columns(requirements: Iterable[Requirement]) -> list[CostColumn]:
    return [requirement for requirement in requirements if isinstance(requirement, CostColumn)]


def play_requirements(model: CardModel) -> list[Requirement]:
    """Return what a card requires, besides its cost, before it can be played."""
    requester, card = Requester(model), model.card
    found = [one for it in card.requirements for one in for_condition(requester, it.condition)]
    found += _yours(requester, card.attachment.to) if card.attachment else []
    found += _for_price(requester, card.price)
    if card.type == "instinct":
        return found
    return [evolve(one, purpose="play") if isinstance(one, OnYourSide) else one for one in found]


def swarm_requirement(model: CardModel) -> Requirement:
    return OnYourSide(Requester(model), _SWARM_MATES, purpose="swarm")


@lru_cache(maxsize=4096)
def ability_requirements(model: CardModel, ability: Ability) -> list[Requirement]:
    """Return what an ability requires before it happens. All of it must be met."""
    requester = Requester(model, ability)
    match ability:
        case abilities.Triggered(each_player=False):
            found = _for_trigger(requester, ability.when)
            return found + for_condition(requester, ability.condition)
        case abilities.Reaction():
            return _for_trigger(requester, ability.when)
        case abilities.Activated():
            power = next(power for power in model.card.powers if power.ability == ability)
            found = [WholeCost(requester, power.needs), *_for_price(requester, ability.price)]
            return found + for_condition(requester, ability.condition)
        case statics.Lasting():
            return _for_lasting(requester, ability) + for_condition(requester, ability.condition)
        case statics.CheatDeath():
            return _yours(requester, ability.consume)
    return [DietToWaive(requester)] if isinstance(ability, abilities.Sponsor) else []


def target_requirements(model: CardModel, ability: Ability) -> list[Requirement]:
    """Return what an ability's effects could act on. If there is any, one must be met."""
    if isinstance(ability, abilities.Triggered) and ability.each_player:
        return []
    return _for_effects(Requester(model, ability), getattr(ability, "effects", ()))


def _yours(requester: Requester, filter: Filter | None, count: int = 1) -> list[Requirement]:
    return [OnYourSide(requester, filter, count)] if filter and is_on_your_side(filter) else []


def _for_trigger(requester: Requester, when: triggers.Trigger) -> list[Requirement]:
    if not isinstance(when, triggers.Watching) or when.host:
        return []
    found: list[Requirement] = []
    if when.card is not None:
        if when.card.controller != "you":
            return []
        if when.any_zone:
            return [InDeck(requester, when.card, or_taken=True)]
        found = [OnYourSide(requester, when.card, purpose="trigger")]
    if isinstance(when, Consumed):
        return [*found, Eater(requester, when)]
    if found:
        return found
    if isinstance(when, triggers.Defends) and when.beside is not None:
        return [OnYourSide(requester, replace(when.beside, other=True))]
    if isinstance(when, triggers.Intercepted):
        return [Keyword(requester, AMBUSH)]
    won_hunt = isinstance(when, triggers.AttackEnds) and when.won_hunt
    return [Keyword(requester, HUNT)] if won_hunt or isinstance(when, triggers.Hunts) else []


def for_condition(
    requester: Requester, condition: conditions.Condition | None
) -> list[Requirement]:
    """Return what must all be met for a condition to hold."""
    match condition:
        case conditions.InPlay(negated=False):
            return _yours(requester, condition.card, condition.count)
        case conditions.Compare(
            negated=False,
            amount=CardCount(card=card) as amount,
            relation="at_least" | "exactly" | "more_than",
            value=int(value),
        ) if amount == CardCount(card=card):
            least = value + (condition.relation == "more_than")
            return _yours(requester, card, least) if least else []
        case conditions.Combined(negated=False, need="all"):
            return [one for part in condition.conditions for one in for_condition(requester, part)]
        case conditions.MealsShareFamily(negated=False):
            return [MealsOfOneFamily(requester)]
    return []


def _for_price(requester: Requester, price: tuple[abilities.Effect, ...]) -> list[Requirement]:
    return [requirement for part in price for requirement in _for_effect(requester, part)]


def _for_lasting(requester: Requester, ability: statics.Lasting) -> list[Requirement]:
    match ability:
        case statics.Static():
            return _for_static(requester, ability)
        case abilities.Bestow(affects=Filter() as affects):
            return _yours(requester, affects)
        case statics.CostChange(affects=Filter(controller="you") as affects, more=False):
            return [InDeck(requester, affects, or_taken=True)]
    return []


def _for_static(requester: Requester, static: statics.Static) -> list[Requirement]:
    affects = static.affects
    bare = statics.Static(affects=affects, condition=static.condition, proposed=static.proposed)
    rest = replace(static, damage=0, defense=0, per=None, floor=False)
    found = _yours(requester, static.per) if rest == bare else []
    if isinstance(affects, Filter):
        # A bonus for both sides is a payoff too, and one that is lost on this deck.
        only_gives = replace(rest, keywords=(), yields=(), traits=(), extra_yields=()) == bare
        is_bonus = only_gives and min(direction(static.damage), direction(static.defense)) >= 0
        if affects.controller == "you" or (affects.controller == "any" and is_bonus):
            found.append(OnYourSide(requester, affects))
    return found


def _for_effects(requester: Requester, effects: tuple[abilities.Effect, ...]) -> list[Requirement]:
    each = [_for_effect(requester, effect) for effect in effects]
    return [requirement for found in each for requirement in found] if all(each) else []


def _for_effect(requester: Requester, effect: abilities.Effect) -> list[Requirement]:
    match effect:
        case abilities.If(otherwise=()) if (
            len(found := for_condition(requester, effect.condition)) == 1
        ):
            return found
        case abilities.ChooseOne() | abilities.Together() | abilities.May() | abilities.If():
            return _for_effects(requester, effect.inner)
        case fx.Targeted(target=Selection(filter=filter)) if filter.controller == "you":
            if filter.among in ("zoo", "discard", "hand"):
                return [InDeck(requester, filter, or_taken=filter.among == "hand")]
            return _yours(requester, filter)
        case fx.Search() | fx.Recover(meals=False):
            return [InDeck(requester, effect.card)]
        case fx.Swap():
            return [OnYourSide(requester, effect.out)]
    return []
