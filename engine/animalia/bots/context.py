"""What the default bot knows: the worth of cards, how the race stands, and its goal.

Worth is measured in points of unblocked Damage.
"""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.bots.weights import FITTED, Weights
from engine.animalia.cards import costs, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Effect, Establish, Triggered
from engine.animalia.cards.effects.bodies import direction
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import BABY, BIOMASS, EVASION_ANSWERS, HUNT, SWARM
from engine.animalia.cards.statics import Affecting
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import needs as roles
from engine.animalia.rules.effects.base import WINNING
from engine.animalia.rules.library import ActivatedAbility, Card, Library
from engine.animalia.rules.needs import Need
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.view import SeatView
from engine.core import lists

EVASIONS: Final = frozenset(EVASION_ANSWERS)
_EVASION_PAIRS: Final = list(EVASION_ANSWERS.items())

REMOVALS: Final = (fx.Kill, fx.Destroy, fx.Sacrifice, fx.Discard, fx.ReturnToHand)
_ANSWERS: Final = (*REMOVALS, fx.Damage, fx.Fight, fx.Move)
# Repeating these in one turn gains nothing.
_ONCE_IS_ENOUGH: Final = (fx.Reorder, fx.Peek, fx.Attach, fx.Swap, fx.Ready, fx.Look, Establish)
_MOST_USES: Final = 12
_MOST_WINNING_USES: Final = 100

_FOOD_TO_SPARE: Final = 1.9  # times what the goal eats
_LEAST_RATE: Final = 0.05
_LEAST_WORTH: Final = 0.1
_GREAT_DAMAGE: Final = 8  # past which worth grows in a straight line


@mypyc_attr(serializable=True)
class Power:
    """The facts about an activated ability that the bot keeps using. `number` is its option's."""

    def __init__(self, number: int, activated: ActivatedAbility, library: Library) -> None:
        ability, first = activated.ability, activated.ability.effects[0]
        self.number = number
        self.activated = activated
        self.food = _edible_token(activated, library)
        self.makes_tokens = isinstance(first, fx.Create)
        self.searches = isinstance(first, fx.Search)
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
    turns needed to gather its whole cost. `total` is its first Diet that adds up Yield. Nothing
    but Resources and food decides whether to play one that `is_plain`.
    """

    def __init__(self, card: Card, library: Library, weights: Weights) -> None:
        self.card = card
        self.weights = weights
        self.is_animal = card.is_animal
        self.worth = _body_worth(card, weights) if self.is_animal else 2.0
        self.resource_needs = [need for need in card.needs if need.is_resource]
        self.resources = sum(need.count for need in self.resource_needs)
        self.slots = self.resources + sum(n.count for n in card.needs if n.role == costs.ANY)
        self.diet = [need for need in card.needs if need.is_diet]
        self.diet_units = sum(need.count for need in self.diet)
        self.total = next((need for need in self.diet if need.role == roles.DIET_TOTAL), None)
        turns = {
            roles.DIET_TOTAL: weights.turns_for_a_unit,
            roles.DIET_BODY: weights.turns_for_a_body,
        }
        self.price = lists.total([need.count * turns.get(need.role, 1.0) for need in card.needs])
        self.evasion = evasion_bits(card.keywords)
        self.answers = answer_bits(card.keywords, card.yields)
        self.is_paragon = costs.PARAGON in card.yields
        self.arrivals: list[Triggered] = [
            *card.own_triggers.get(triggers.Invoked, ()),
            *card.own_triggers.get(triggers.Enters, ()),
        ]
        is_paid_simply = all(it.is_resource or it.is_diet for it in card.needs) and not card.price
        self.is_plain = self.is_animal and is_paid_simply and not (self.arrivals or card.rules)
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
        self.early_powers = [it for it in self.powers if it.is_free_food or it.searches]
        self.is_removal = any(map(removes_animals, card.effects))
        self.resource_types = sorted(card.resource_types)
        lasting = (*card.statics, *card.rules)
        self.on_host = [it for it in lasting if isinstance(it, Affecting) and it.affects == "host"]
        self.changes: list[ChangeWorth] = []

    def fed_by(self, animals: list[Body]) -> float:
        """Return the share of this card's Diet that these bodies hold."""
        return min(1.0, self.meals_in(animals))

    def resources_short(self, resources: list[Body]) -> int:
        """Return how many more Resources it needs, of its types or in all."""
        of_types = 0
        for need in self.resource_needs:
            missing = need.count
            for body in resources:
                missing -= need.symbol in body.card.resource_types
            of_types += max(0, missing)
        return max(of_types, self.slots - len(resources))

    def meals_in(self, animals: list[Body]) -> float:
        meals = 0.0
        for body in animals:
            meals += self.diet_share(body.yields)
        return meals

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
    """Gives each card's profile by one set of weights. The last one given is kept on the card."""

    def __init__(self, library: Library, weights: Weights = FITTED) -> None:
        self.library = library
        self.weights = weights
        self._made: dict[Card, CardProfile] = {}

    def __getitem__(self, card: Card) -> CardProfile:
        profile = card.profile
        if isinstance(profile, CardProfile) and profile.weights is self.weights:
            return profile
        if card not in self._made:
            self._made[card] = CardProfile(card, self.library, self.weights)
        made = card.profile = self._made[card]
        return made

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
        bonus = self.stats_worth(unit.damage - card.damage, unit.defense - card.defense)
        return worth + 0.5 * bonus

    def stats_worth(self, damage: float, defense: float) -> float:
        return self.weights.damage * damage + self.weights.defense * defense


def _body_worth(card: Card, weights: Weights) -> float:
    if card.food_only:
        return 0.0
    words = card.keywords
    damage = card.damage * (weights.baby if BABY in words else 1.0)
    reach = 1 + weights.evasion * len(words & EVASIONS) + weights.hunt * (HUNT in words)
    worth = weights.damage * damage * reach + weights.defense * card.defense
    worth += weights.great_damage * damage * min(damage, _GREAT_DAMAGE)
    worth += weights.keyword * len(words - EVASIONS - {BABY, BIOMASS, HUNT})
    worth += weights.swarm * (SWARM in words) + weights.ability * len(card.abilities)
    worth += weights.paragon * (costs.PARAGON in card.yields) + weights.yields * len(card.yields)
    worth += weights.body + weights.corpse_value * min(card.corpse_value, card.damage + 1)
    return max(worth, _LEAST_WORTH)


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

    def __init__(self, view: SeatView, weights: Weights) -> None:
        self.view: Final = view
        self.weights: Final = weights
        # The points in each card of a Zoo. The opposing list is hidden, so it is taken to be alike.
        self.rate = max(_LEAST_RATE, view.points_in_own_zoo() / max(1, view.zoo_size(view.seat)))
        self._least_point_worth = weights.point / max(self.rate, 0.5)

    def life(self, seat: int) -> float:
        """Return the unblocked Damage that would probably beat this seat, by score or by Zoo."""
        view = self.view
        by_zoo = self.weights.zoo_as_life * (view.zoo_size(seat) - view.library.draws)
        by_score = view.points_to_win(1 - seat) / self.rate
        life = by_score if by_score <= by_zoo else by_zoo
        return life if life > 1 else 1.0

    def hit_worth(self, victim: int) -> float:
        it, life, other = self.weights, self.life(victim), self.life(1 - victim)
        if victim == self.view.seat:
            worth = it.hit_taken + it.hit_taken_urgency / life + it.hit_taken_near_victory / other
        else:
            worth = it.hit_dealt + it.hit_dealt_urgency / life + it.hit_dealt_in_peril / other
        return worth if worth > _LEAST_WORTH else _LEAST_WORTH

    def point_worth(self, scorer: int) -> float:
        missing = self.view.points_to_win(scorer)
        return self._least_point_worth + self.weights.point_urgency / (
            missing if missing > 1 else 1
        )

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
        reserve = self.weights.zoo_reserve + self.weights.zoo_race * view.zoo_size(1 - view.seat)
        return left > reserve + view.points_to_win(1 - view.seat) / max(self.rate, 1.0) * 0.5


class BotContext:
    """What all parts of the default bot share: its view, card profiles, the race and a goal.

    `goal` is the card in hand that food is being gathered and kept for.
    """

    def __init__(self, view: SeatView, profiles: CardProfiles) -> None:
        self.view: Final = view
        self.seat: Final = view.seat
        self.foe: Final = 1 - view.seat
        self.profiles: Final = profiles
        self.weights: Final = profiles.weights
        self.race: Final = Race(view, profiles.weights)
        self.goal: CardProfile | None = None
        self.goal_weight = 0.0
        self.next_goal: CardProfile | None = None
        self.own_guard = self.opposing_guard = 0.0  # what any body adds as a blocker
        self.is_judging_upkeep = False

    def judge_guards(self) -> None:
        self.own_guard, self.opposing_guard = self._guard(self.seat), self._guard(self.foe)

    def _guard(self, seat: int) -> float:
        largest = 0
        for body in self.view.animals[1 - seat]:
            largest = max(largest, body.damage)
        if largest < 2 or self.view.opponent_is_passive:
            return 0.0
        saved = self.weights.guard * (largest - 1) * self.race.hit_worth(seat)
        return saved / (1 + self.weights.crowd * len(self.view.animals[seat]))

    def choose_goal(self) -> None:
        """Make the best eater in hand the goal, discounted by how far it is from being fed."""
        animals = self.view.animals[self.seat]
        goal: CardProfile | None = None
        second: CardProfile | None = None
        most = meals = 0.0
        for piece in self.view.hand:
            profile = self.profiles[piece.card]
            if not profile.diet or profile is goal:
                continue
            if profile.worth > most:
                held = profile.meals_in(animals)
                distance = self.weights.goal_distance * max(0.0, 1 - held) * profile.price
                if profile.slots:
                    short = profile.resources_short(self.view.resources[self.seat])
                    distance += self.weights.goal_resources * short
                if (weight := profile.worth / (1 + distance)) > most:
                    second = goal
                    goal = profile
                    most, meals = weight, held
                    continue
            if second is None or profile.worth > second.worth:
                second = profile
        self.goal, self.next_goal = goal, second
        self.goal_weight = most * (self.weights.spare_food if meals >= _FOOD_TO_SPARE else 1.0)

    def food_worth(self, yields: dict[str, int]) -> float:
        """Return what a body with these Yields is worth as food for the eaters in hand."""
        goal, later = self.goal, self.next_goal
        if goal is None:
            return 0.0
        if (share := goal.diet_share(yields)) or later is None:
            return self.weights.food * self.goal_weight * share
        return self.weights.food_for_later * 0.5 * later.worth * later.diet_share(yields)

    def token_worth(self, token: Card) -> float:
        worth = self.weights.token * self.profiles[token].worth
        if self.view.opponent_is_passive and (BABY in token.keywords or not token.damage):
            worth = _LEAST_WORTH  # there is nothing to block
        return worth + self.food_worth(token.yields) + self.own_guard

    def promise(self, card: Card) -> float:
        """Return an Animalia's worth, less for each turn until it could be played."""
        profile = self.profiles[card]
        if not profile.is_animal:
            return 0.0
        fed = profile.fed_by(self.view.animals[self.seat]) if profile.diet else 1.0
        distance = 2 * (1 - fed) * (profile.price - profile.slots)
        distance += profile.resources_short(self.view.resources[self.seat])
        return profile.worth / (1 + self.weights.distance_in_hand * distance)

    def best_promise(self, pieces: list[Piece]) -> float:
        best = 0.0
        for piece in pieces:
            best = max(best, self.promise(piece.card))
        return best

    def worth_in_hand(self, card: Card) -> float:
        """Return how much this seat would gain from having the card in hand."""
        view, profile = self.view, self.profiles[card]
        owned = len(view.resources[self.seat])
        coming = sum(1 for piece in view.hand if piece.card.is_resource)
        if card.is_resource:
            wanted = self.weights.resource_wanted if owned + coming < 7 else 2.0
            wanted += self.weights.type_wanted * self.resource_demand(card)
            return wanted / (1 + 2 * coming) - 2 * len(card.needs)
        fed = profile.fed_by(view.animals[self.seat]) if profile.diet else 0.0
        distance = float(
            max(0, profile.resources_short(view.resources[self.seat]) - min(coming, 1))
        )
        distance += 2 * (1 - fed) * (profile.price - profile.slots)
        as_food = 0.0
        for piece in view.hand:
            eater = self.profiles[piece.card]
            as_food = max(
                as_food, self.weights.food_in_hand * eater.worth * eater.diet_share(card.yields)
            )
        stuck_copies = sum(1 for piece in view.hand if piece.card is card) if distance else 0
        return (
            (profile.worth + as_food)
            / (1 + self.weights.distance_in_hand * distance)
            / (1 + stuck_copies)
        )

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
                        demand += self._call_for_resource(profile, turns_away)
        return demand

    def _call_for_resource(self, profile: CardProfile, turns_away: int) -> float:
        call = profile.worth / (1 + profile.slots) / (turns_away * turns_away)
        if profile.diet and profile.fed_by(self.view.animals[self.seat]) < 1:
            return call * self.weights.unfed_demand
        return call * (1 + self.weights.payable_now * (turns_away == 1))
