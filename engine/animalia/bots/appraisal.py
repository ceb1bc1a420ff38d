"""What cards are worth by their definitions. The unit is one point of unblocked Damage."""

from engine.animalia.cards import costs, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Triggered
from engine.animalia.cards.keywords import BABY, BIOMASS, EVASION_ANSWERS, HUNT
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card, Power
from engine.animalia.rules.library import Library
from engine.animalia.rules.needs import Need
from engine.animalia.rules.pieces import Body

DAMAGE_WORTH = 1.6
DEFENSE_WORTH = 0.5
PARAGON_WORTH = 1.5
EVASIONS = frozenset(EVASION_ANSWERS)

_BABY_SHARE = 0.3  # of Damage that can only ever block
_TALENT_WORTH = 0.4
_TURNS_A_UNIT = {roles.DIET_TOTAL: 0.7, roles.DIET_BODY: 1.3}


class Profile:
    """What a bot wants to know of a card again and again."""

    def __init__(self, card: Card, library: Library) -> None:
        self.card = card
        self.is_animal = card.type == "animalia"
        self.worth = _body_worth(card) if self.is_animal else 2.0
        self.resources = sum(need.count for need in card.needs if need.role == roles.RESOURCE)
        self.slots = self.resources + sum(n.count for n in card.needs if n.role == costs.ANY)
        self.diet = [need for need in card.needs if need.role in roles.DIET_ROLES]
        self.diet_units = sum(need.count for need in self.diet)
        self.total = next((need for need in self.diet if need.role == roles.DIET_TOTAL), None)
        self.eats = frozenset(symbol for need in self.diet for symbol in need.symbols)
        self.price = sum(need.count * _TURNS_A_UNIT.get(need.role, 1.0) for need in card.needs)
        self.is_paragon = costs.PARAGON in card.yields
        self.is_conditional = not self.is_animal or bool(card.requirements)
        self.arrivals: list[Triggered] = [
            *card.own_triggers.get(triggers.Invoked, ()),
            *card.own_triggers.get(triggers.Enters, ()),
        ]
        self.readies_on_arrival = any(
            isinstance(effect, fx.Ready) for ability in self.arrivals for effect in ability.effects
        )
        self.fast_food = [
            (number, power, token)
            for number, power in enumerate(card.powers, 1)
            if (token := _edible_token(power, library)) is not None
        ]

    def helping(self, yields: dict[str, int]) -> float:
        """The share of this card's Diet that one body with these Yields would be."""
        if self.eats.isdisjoint(yields):
            return 0.0
        best = 0
        for need in self.diet:
            units = diet_units(need, yields)
            if units > best:
                best = max(best, min(units, need.count))
        return best / self.diet_units


def diet_units(need: Need, yields: dict[str, int]) -> int:
    if need.role == roles.DIET_TOTAL:
        return yields.get(need.symbols[0], 0)
    for symbol in need.symbols:
        if symbol not in yields:
            return 0
    return 1


class Appraisals(dict[Card, Profile]):
    """Profiles by card, each worked out once. The bots of many games can share them."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        # What a static ability does for a body, by its source, its place there and the body.
        self.changes: dict[tuple[Card, int, Card, int, int], float] = {}

    def __missing__(self, card: Card) -> Profile:
        profile = self[card] = Profile(card, self.library)
        return profile

    def unit_worth(self, unit: Body) -> float:
        """As printed, with what counters and other cards add at half price: it may not last."""
        card = unit.card
        worth = self[card].worth
        if unit.rear:
            return worth + sum([self[member.card].worth for member in unit.rear])
        if unit.damage == card.damage and unit.defense == card.defense:
            return worth
        return worth + 0.5 * stats_worth(unit.damage - card.damage, unit.defense - card.defense)


def stats_worth(damage: float, defense: float) -> float:
    return DAMAGE_WORTH * damage + DEFENSE_WORTH * defense


def unit_points(unit: Body) -> int:
    if unit.front is None and not unit.rear:
        return unit.corpse_value
    return sum([member.corpse_value for member in unit.unit()])


def _body_worth(card: Card) -> float:
    if card.food_only:
        return 0.0
    damage = card.damage * (_BABY_SHARE if BABY in card.keywords else 1.0)
    reach = 1 + 0.15 * len(card.keywords & EVASIONS) + 0.15 * (HUNT in card.keywords)
    talents = len(card.keywords - EVASIONS - {BABY, BIOMASS, HUNT}) + len(card.abilities)
    paragon = PARAGON_WORTH if costs.PARAGON in card.yields else 0.0
    return stats_worth(damage * reach, card.defense) + _TALENT_WORTH * talents + paragon


def _edible_token(power: Power, library: Library) -> Card | None:
    """The token of an ability that turns Resources into food for this very turn."""
    if power.exhausts_source or power.sacrifices_source or power.ability.once_per_turn:
        return None
    if len(power.needs) != 1 or power.needs[0].role != roles.RESOURCE:
        return None
    effects = power.ability.effects
    made = [library.card(slug) for e in effects if isinstance(e, fx.Create) for slug in e.tokens]
    return next((token for token in made if BIOMASS in token.keywords), None)
