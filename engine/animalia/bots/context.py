"""What the default bot knows: the worth of cards, how the race stands, and its goal.

Worth is measured in points of unblocked Damage.
"""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards import costs, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Effect, Establish, Triggered
from engine.animalia.cards.effects.bodies import direction
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import BABY, BIOMASS, EVASION_ANSWERS, HUNT
from engine.animalia.cards.statics import Affecting
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import needs as roles
from engine.animalia.rules.effects.base import WINNING
from engine.animalia.rules.library import ActivatedAbility, Card, Library
from engine.animalia.rules.needs import Need
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.view import SeatView
from engine.core import lists

DAMAGE_WORTH: Final = 1.6
DEFENSE_WORTH: Final = 0.5
PARAGON_WORTH: Final = 1.5
EVASIONS: Final = frozenset(EVASION_ANSWERS)
_EVASION_PAIRS: Final = list(EVASION_ANSWERS.items())

REMOVALS: Final = (fx.Kill, fx.Destroy, fx.Sacrifice, fx.Discard, fx.ReturnToHand)
_ANSWERS: Final = (*REMOVALS, fx.Damage, fx.Fight, fx.Move)
# Repeating these in one turn gains nothing.
_ONCE_IS_ENOUGH: Final = (fx.Reorder, fx.Peek, fx.Attach, fx.Swap, fx.Ready, fx.Look, Establish)
_MOST_USES: Final = 12
_MOST_WINNING_USES: Final = 100

_BABY_SHARE: Final = 0.3  # of Damage that can only ever block
_ABILITY_WORTH: Final = 0.4
_TURNS_A_UNIT: Final = {roles.DIET_TOTAL: 0.7, roles.DIET_BODY: 1.3}

_BASE_HIT_WORTH: Final = 0.35
_URGENCY: Final = 11.0
_LEAST_RATE: Final = 0.05


@mypyc_attr(serializable=True)
class Power:
    """The facts about an activated ability that the bot keeps using. `number` is its option's."""

    def __init__(self, number: int, activated: ActivatedAbility, library: Library) -> None:
        ability, first = activated.ability, activated.ability.effects[0]
        self.number = number
        self.activated = activated
        self.food = _edible_token(activated, library)
        self.makes_tokens = isinstance(first, fx.Create)
        self.moves_itself = isinstance(first, fx.Attach)
        self.is_free_food = isinstance(first, fx.Copy) and first.food_only and not activated.needs
        self.is_one_removal = ability.once_per_game and any(map(removes_animals, ability.effects))
        self.most_uses = _most_uses(ability.effects)
        self.exhausted = activated.exhausts_source + sum(need.count for need in activated.needs)


def _most_uses(effects: tuple[Effect, ...]) -> int:
    for effect in effects:
        adds_damage = isinstance(effect, fx.Boost) and direction(effect.damage) > 0
        if adds_damage or isinstance(effect, (fx.Trophy, fx.Ravage)):
            return _MOST_WINNING_USES
    return 1 if isinstance(effects[0], _ONCE_IS_ENOUGH) else _MOST_USES


def removes_animals(effect: Effect) -> bool:
    if not isinstance(effect, _ANSWERS) or not isinstance(effect.target, Selection):
        return False
    return effect.target.filter.card_type == "animalia" and effect.target.filter.among == "play"


@mypyc_attr(serializable=True)
class ChangeWorth:
    """What a static ability gives a card that has this Damage and Defense."""

    def __init__(self, ability: object, damage: int, defense: int, worth: float) -> None:
        self.ability = ability
        self.damage = damage
        self.defense = defense
        self.worth = worth


@mypyc_attr(serializable=True)
class CardProfile:
    """The facts about one card that the bot keeps using, worked out once.

    `resources` counts its Resource symbols, `slots` those and its Any, and `price` estimates the
    turns needed to gather its whole cost. `total` is its first Diet that adds up Yield.
    """

    def __init__(self, card: Card, library: Library) -> None:
        self.card = card
        self.is_animal = card.is_animal
        self.worth = _body_worth(card) if self.is_animal else 2.0
        self.resource_needs = [need for need in card.needs if need.is_resource]
        self.resources = sum(need.count for need in self.resource_needs)
        self.slots = self.resources + sum(n.count for n in card.needs if n.role == costs.ANY)
        self.diet = [need for need in card.needs if need.is_diet]
        self.diet_units = sum(need.count for need in self.diet)
        self.total = next((need for need in self.diet if need.role == roles.DIET_TOTAL), None)
        self.price = lists.total(
            [need.count * _TURNS_A_UNIT.get(need.role, 1.0) for need in card.needs]
        )
        self.evasion = evasion_bits(card.keywords)
        self.answers = answer_bits(card.keywords, card.yields)
        self.is_paragon = costs.PARAGON in card.yields
        self.arrivals: list[Triggered] = [
            *card.own_triggers.get(triggers.Invoked, ()),
            *card.own_triggers.get(triggers.Enters, ()),
        ]
        self.readies_on_arrival = any(
            isinstance(effect, fx.Ready) for ability in self.arrivals for effect in ability.effects
        )
        after = card.own_triggers.get(triggers.AttackEnds, ())
        self.is_deadly = any(isinstance(ability.effects[0], fx.Kill) for ability in after)
        self.combat_boosts = list(_combat_boosts(card))
        self.powers = [Power(n, it, library) for n, it in enumerate(card.activated, 1)]
        self.discard_powers = [
            Power(n, it, library) for n, it in enumerate(card.discard_activated, 1)
        ]
        self.food_powers = [power for power in self.powers if power.food is not None]
        self.is_removal = any(map(removes_animals, card.effects))
        self.resource_types = sorted(card.resource_types)
        lasting = (*card.statics, *card.rules)
        self.on_host = [it for it in lasting if isinstance(it, Affecting) and it.affects == "host"]
        self.changes: list[ChangeWorth] = []

    def fed_by(self, animals: list[Body]) -> float:
        """Return the share of this card's Diet that these bodies hold."""
        fed = 0.0
        for body in animals:
            fed += self.diet_share(body.yields)
        return min(1.0, fed)

    def diet_share(self, yields: dict[str, int]) -> float:
        """Return the share of this card's Diet that one body with these Yields would pay."""
        best = 0
        for need in self.diet:
            units = diet_units(need, yields)
            if units > need.count:
                units = need.count
            if units > best:
                best = units
        return best / self.diet_units if best else 0.0


def evasion_bits(keywords: frozenset[str]) -> int:
    """Return a number with one bit for each kind of evasion among these keywords."""
    return sum(1 << bit for bit, (keyword, _) in enumerate(_EVASION_PAIRS) if keyword in keywords)


def answer_bits(keywords: frozenset[str], yields: dict[str, int]) -> int:
    """Return the bits of the evasions that a defender with these words can answer."""
    by_yield = sum(1 << bit for bit, (_, answer) in enumerate(_EVASION_PAIRS) if answer in yields)
    return evasion_bits(keywords) | by_yield


def _combat_boosts(card: Card) -> Iterator[tuple[type, int, int]]:
    """Yield the Damage and Defense that a card is sure to give itself, with their triggers."""
    # To add Defends would change the games that this engine version's seeds give.
    for event in (triggers.Attacks, triggers.Blocked, triggers.Fights):
        for ability in card.own_triggers.get(event, ()):
            if ability.condition or any(isinstance(t, Filter) for t in terms_in(ability.when)):
                continue
            for effect in ability.effects:
                if isinstance(effect, fx.Boost) and effect.target == "self":
                    defense = lasting_defense(direction(effect.defense), effect.until)
                    yield event, direction(effect.damage), defense


def lasting_defense(defense: int, until: str) -> int:
    """Return a change of Defense, less a bonus that the damage of its fight would outlast."""
    return min(defense, 0) if until in ("attack", "fight") else defense


def diet_units(need: Need, yields: dict[str, int]) -> int:
    if need.role == roles.DIET_TOTAL:
        return yields.get(need.symbol, 0)
    for symbol in need.symbols:
        if symbol not in yields:
            return 0
    return 1


@mypyc_attr(serializable=True)
class CardProfiles:
    """Gives each card's profile, which is kept on the card."""

    def __init__(self, library: Library) -> None:
        self.library = library

    def __getitem__(self, card: Card) -> CardProfile:
        profile = card.profile
        if not isinstance(profile, CardProfile):
            profile = card.profile = CardProfile(card, self.library)
        return profile

    def unit_worth(self, unit: Body) -> float:
        """Return a unit's printed worth, plus half of any bonuses, which may not last."""
        card = unit.card
        worth = self[card].worth
        if unit.rear:
            behind = 0.0
            for member in unit.rear:
                behind += self[member.card].worth
            return worth + behind
        if unit.damage == card.damage and unit.defense == card.defense:
            return worth
        return worth + 0.5 * stats_worth(unit.damage - card.damage, unit.defense - card.defense)


def stats_worth(damage: float, defense: float) -> float:
    return DAMAGE_WORTH * damage + DEFENSE_WORTH * defense


def _body_worth(card: Card) -> float:
    if card.food_only:
        return 0.0
    damage = card.damage * (_BABY_SHARE if BABY in card.keywords else 1.0)
    reach = 1 + 0.15 * len(card.keywords & EVASIONS) + 0.15 * (HUNT in card.keywords)
    abilities = len(card.keywords - EVASIONS - {BABY, BIOMASS, HUNT}) + len(card.abilities)
    paragon = PARAGON_WORTH if costs.PARAGON in card.yields else 0.0
    return stats_worth(damage * reach, card.defense) + _ABILITY_WORTH * abilities + paragon


def _edible_token(activated: ActivatedAbility, library: Library) -> Card | None:
    """Return the token, if the ability turns Resources into food for this very turn."""
    if activated.exhausts_source or activated.sacrifices_source or activated.is_limited:
        return None
    if len(activated.needs) != 1 or not activated.needs[0].is_resource:
        return None
    effects = activated.ability.effects
    made = [library.card(slug) for e in effects if isinstance(e, fx.Create) for slug in e.tokens]
    return next((token for token in made if BIOMASS in token.keywords), None)


class Race:
    """Estimates how near each player is to losing, and so what Damage and score are worth."""

    def __init__(self, view: SeatView) -> None:
        self.view: Final = view
        # The points in each card of a Zoo. The opposing list is hidden, so it is taken to be alike.
        self.rate = max(_LEAST_RATE, view.points_in_own_zoo() / max(1, view.zoo_size(view.seat)))
        self._least_point_worth = _BASE_HIT_WORTH / max(self.rate, 0.5)

    def life(self, seat: int) -> float:
        """Return the unblocked Damage that would probably beat this seat, by score or by Zoo."""
        view = self.view
        by_zoo = view.zoo_size(seat) - view.library.draws
        by_score = view.points_to_win(1 - seat) / self.rate
        life = by_score if by_score <= by_zoo else by_zoo
        return life if life > 1 else 1.0

    def hit_worth(self, victim: int) -> float:
        return _BASE_HIT_WORTH + _URGENCY / self.life(victim)

    def point_worth(self, scorer: int) -> float:
        missing = self.view.points_to_win(scorer)
        return self._least_point_worth + _URGENCY / (missing if missing > 1 else 1)

    def score_worth(self, scorer: int, points: int) -> float:
        wins = points >= self.view.points_to_win(scorer)
        return WINNING if wins else points * self.point_worth(scorer)

    def dies_of_drawing(self, count: int) -> bool:
        """Return whether drawing loses the game, now or at an otherwise safe next Draw step."""
        zoo = self.view.zoo_size(self.view.seat)
        return count >= zoo or zoo - count <= self.view.library.draws < zoo

    def can_spare_cards(self, count: int) -> bool:
        """Return whether the Zoo can lose this many cards without becoming the way to lose."""
        view = self.view
        left = view.zoo_size(view.seat) - count
        if view.opponent_is_passive:
            return left > 4 * view.library.draws
        return left > 12 + view.points_to_win(1 - view.seat) / max(self.rate, 1.0) * 0.5


class BotContext:
    """What all parts of the default bot share: its view, card profiles, the race and a goal.

    `goal` is the card in hand that food is being gathered and kept for.
    """

    def __init__(self, view: SeatView, profiles: CardProfiles) -> None:
        self.view: Final = view
        self.seat: Final = view.seat
        self.foe: Final = 1 - view.seat
        self.profiles: Final = profiles
        self.race: Final = Race(view)
        self.goal: CardProfile | None = None
        self.goal_weight = 0.0
        self.is_judging_upkeep = False

    def choose_goal(self) -> None:
        """Make the best eater in hand the goal, discounted by how far it is from being fed."""
        animals = self.view.animals[self.seat]
        self.goal, self.goal_weight = None, 0.0
        for piece in self.view.hand:
            profile = self.profiles[piece.card]
            if not profile.diet or profile is self.goal or profile.worth <= self.goal_weight:
                continue
            fed = profile.fed_by(animals)
            weight = profile.worth / (1 + 0.25 * (1 - fed) * profile.price)
            if weight > self.goal_weight:
                self.goal, self.goal_weight = profile, weight

    def food_worth(self, yields: dict[str, int]) -> float:
        """Return what a body with these Yields is worth as food for the goal."""
        goal = self.goal
        return 0.0 if goal is None else 0.6 * self.goal_weight * goal.diet_share(yields)

    def worth_in_hand(self, card: Card) -> float:
        """Return how much this seat would gain from having the card in hand."""
        view, profile = self.view, self.profiles[card]
        owned = len(view.resources[self.seat])
        coming = sum(1 for piece in view.hand if piece.card.is_resource)
        if card.is_resource:
            return (9.0 if owned + coming < 7 else 2.0) / (1 + 2 * coming) - 2 * len(card.needs)
        fed = profile.fed_by(view.animals[self.seat]) if profile.diet else 0.0
        distance = float(max(0, profile.slots - owned - min(coming, 1)))
        distance += 2 * (1 - fed) * (profile.price - profile.slots)
        as_food = 0.0
        for piece in view.hand:
            eater = self.profiles[piece.card]
            as_food = max(as_food, 0.6 * eater.worth * eater.diet_share(card.yields))
        stuck_copies = sum(1 for piece in view.hand if piece.card is card) if distance else 0
        return (profile.worth + as_food) / (1 + 0.7 * distance) / (1 + stuck_copies)

    def resource_demand(self, card: Card) -> float:
        """Return how much the cards in hand are waiting for this Resource's types."""
        owned, kinds = self.view.resources[self.seat], self.profiles[card].resource_types
        have = [sum(1 for body in owned if kind in body.card.resource_types) for kind in kinds]
        demand = 0.0
        for count in have if len(have) < 3 else sorted(have, reverse=True):
            demand += 0.3 / (1 + count)
        for piece in self.view.hand:
            profile = self.profiles[piece.card]
            for need in profile.resource_needs:
                for index, kind in enumerate(kinds):
                    if need.symbol == kind and need.count > have[index]:
                        turns_away = max(need.count - have[index], profile.slots - len(owned))
                        demand += profile.worth / (1 + profile.slots) / (turns_away * turns_away)
        return demand
