"""What effects and lasting cards would gain on this board."""

from itertools import islice

from engine.animalia.bots.appraisal import EVASIONS, stats_worth, unit_points
from engine.animalia.bots.mind import Mind
from engine.animalia.bots.race import WINNING
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Static
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import HUNT
from engine.animalia.cards.triggers import InPlay
from engine.animalia.rules import matching
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.pieces import Body

REMOVALS = (fx.Kill, fx.Destroy, fx.Sacrifice, fx.Discard, fx.ReturnToHand)
CARD_IN_HAND = 1.6

_ENGINE_WORTH = 2.5  # of an ability that will act again and again
_SMALL = 0.2


def effects_gain(
    mind: Mind, effects: tuple[fx.Effect, ...], source: Body, paid: float = 0.0
) -> float:
    """`paid` is the worth of the Animalia given up for them."""
    gain = 0.0
    for effect in effects:
        if isinstance(effect, fx.Targeted):
            gain += _targeted_gain(mind, effect, source, paid)
        else:
            gain += _plain_gain(mind, effect, source, paid)
    return gain


def _plain_gain(mind: Mind, effect: fx.Effect, source: Body, paid: float) -> float:
    view, race, seat = mind.view, mind.race, mind.seat
    if isinstance(effect, fx.Create):
        tokens = [view.library.card(slug) for slug in effect.tokens]
        return effect.count * sum([token_gain(mind, token) for token in tokens])
    if isinstance(effect, fx.Draw):
        if race.dies_of_drawing(effect.count):
            return -WINNING
        return effect.count * (CARD_IN_HAND if race.can_spare_cards(effect.count) else -9.0)
    if isinstance(effect, fx.Search):
        return 2 * CARD_IN_HAND if race.can_spare_cards(1) else -9.0
    if isinstance(effect, fx.Trophy):
        return race.score_worth(seat, effect.value)
    if isinstance(effect, fx.Ravage):
        wins = effect.count >= view.zoo_size(mind.foe)
        return WINNING if wins else 0.4 * effect.count * race.hit_worth(mind.foe)
    if isinstance(effect, fx.Recover):
        cards = 1 if effect.meals else _recoverable(mind, effect, source)
        return cards * CARD_IN_HAND + 0.3 * paid
    if isinstance(effect, fx.ChooseOne):
        return max(effects_gain(mind, (option,), source, paid) for option in effect.options)
    if isinstance(effect, fx.PutBack):
        return -effect.count * CARD_IN_HAND
    if isinstance(effect, fx.Win):
        return WINNING
    return 0.0 if isinstance(effect, (fx.ReverseAliens, fx.CountDown)) else _SMALL


def _recoverable(mind: Mind, effect: fx.Recover, source: Body) -> int:
    seat = mind.seat
    pile = (Body(piece, seat) for piece in mind.view.discards[seat])
    found = (body for body in pile if matching.fits(effect.card, body, seat, source))
    return len(list(islice(found, effect.count)))


def token_gain(mind: Mind, token: Card) -> float:
    return mind.profiles[token].worth + mind.food_worth(token.yields)


def _targeted_gain(mind: Mind, effect: fx.Targeted, source: Body, paid: float) -> float:
    target = effect.target
    if not isinstance(target, Selection):
        if isinstance(effect, fx.Copy) and target == "paid":
            return effect.count * 0.9 * paid
        return gain_on(mind, effect, source) if target == "self" else _SMALL
    bodies = _fitting(mind, target.filter, mind.seat, source)
    gains = sorted(gain_on(mind, effect, body) for body in bodies)
    return sum(gains if target.all else gains[-target.count :])


def removes_animals(effect: fx.Effect) -> bool:
    if not isinstance(effect, REMOVALS) or not isinstance(effect.target, Selection):
        return False
    return effect.target.filter.card_type == "animalia"


def threat_of(mind: Mind, subject: Body) -> float:
    """What an opposing card would cost this seat, if it resolved."""
    profile, race = mind.profiles[subject.card], mind.race
    threat, points = profile.worth, 0
    for effect in (*subject.card.effects, *(e for a in profile.arrivals for e in a.effects)):
        if isinstance(effect, fx.Win):
            return WINNING
        if isinstance(effect, fx.Ravage):
            threat += WINNING * race.dies_of_drawing(effect.count)
        elif isinstance(effect, fx.Trophy):
            points += effect.value
        elif isinstance(effect, REMOVALS) and isinstance(target := effect.target, Selection):
            bodies = _fitting(mind, target.filter, mind.foe, subject)
            bodies.sort(key=lambda body: gain_on(mind, effect, body))
            for body in bodies if target.all else bodies[: target.count]:
                threat -= gain_on(mind, effect, body)
                points += _points_for(effect, body) if isinstance(effect, fx.Kill) else 0
    return threat + race.score_worth(mind.foe, points)


def _fitting(mind: Mind, filter: Filter, seat: int, source: Body) -> list[Body]:
    view = mind.view
    rows = {"animalia": view.animals, "resource": view.resources}.get(filter.card_type, view.fields)
    return [
        b for b in rows[0] + rows[1] if b.front is None and matching.fits(filter, b, seat, source)
    ]


def gain_on(mind: Mind, effect: fx.Targeted, body: Body) -> float:
    """The gain from doing this to one body."""
    side = 1.0 if body.controller == mind.seat else -1.0
    if isinstance(effect, REMOVALS):
        return _removal_gain(mind, effect, body)
    if isinstance(effect, fx.Ready):
        return side * body.exhausted * (0.5 + 0.1 * body.damage + 0.01 * len(body.card.powers))
    if isinstance(effect, fx.Exhaust):
        return -side * (not body.exhausted) * (0.3 + 0.1 * (body.damage + body.defense))
    if isinstance(effect, fx.Copy):
        if effect.food_only:
            return mind.food_worth(body.card.yields)
        return effect.count * 0.9 * mind.profiles[body.card].worth
    if isinstance(effect, fx.AddCounters):
        bonus = stats_worth(*fx.COUNTER_BONUSES.get(effect.counter, (0, 0)))
        return side * effect.count * bonus * (1 + 0.01 * body.defense)
    if isinstance(effect, fx.Boost):
        if effect.defense < 0 and body.defense + effect.defense <= body.wounds:
            return -side * mind.profiles.unit_worth(body)
        if side > 0 and effect.until == "turn" and not mind.view.can_attack(body):
            return 0.0
        return side * 0.3 * stats_worth(effect.damage, effect.defense) * (1 + 0.01 * body.defense)
    return side * 0.01 * body.damage


def _removal_gain(mind: Mind, effect: fx.Targeted, body: Body) -> float:
    if body.card.type == "resource":
        worth = 8.0 / len(mind.view.resources[body.controller] or [body])
    elif body.card.type == "animalia":
        worth = mind.profiles.unit_worth(body)
    else:
        return -lasting_gain(mind, body)
    if body.controller == mind.seat:
        return -worth
    if not isinstance(effect, fx.Kill):
        return worth
    return worth + mind.race.score_worth(mind.seat, _points_for(effect, body))


def _points_for(kill: fx.Kill, body: Body) -> int:
    points = unit_points(body)
    return points if kill.max_value is None else min(points, kill.max_value * len(body.unit()))


def arrival_gain(mind: Mind, subject: Body) -> float:
    gain = 0.0
    for ability in mind.profiles[subject.card].arrivals:
        if not isinstance(ability.condition, InPlay) or mind.view.holds(ability.condition, subject):
            effects = effects_gain(mind, ability.effects, subject)
            gain += max(effects, 0.0) if ability.optional else effects
    return gain


def lasting_gain(mind: Mind, source: Body) -> float:
    """What a Field card does for this seat, whoever controls it. A host is valued apart."""
    card = source.card
    side = 1.0 if source.controller == mind.seat else -1.0
    gain = side * _ENGINE_WORTH * (len(card.powers) + 2 * (card.revival is not None))
    for abilities in card.watchers.values():
        for ability in abilities:
            if any(isinstance(effect, fx.Raid) for effect in ability.effects):
                gain += _raid_gain(mind)
            else:
                gain += side * (_SMALL if ability.each_player else _ENGINE_WORTH)
    for place, static in enumerate(card.statics):
        if isinstance(static.affects, Filter):
            gain += _aura_gain(mind, place, static.affects, source)
    if source.host is not None:
        gain += host_gain(mind, source.card, source.host)
    return gain


def _raid_gain(mind: Mind) -> float:
    """Raids fall on both players, so they suit the one who is further from losing."""
    if mind.view.opponent_is_passive:
        return 0.2 * (mind.race.life(mind.seat) - mind.race.life(mind.foe)) + _ENGINE_WORTH
    return 0.3 * (mind.race.life(mind.seat) - mind.race.life(mind.foe))


def _aura_gain(mind: Mind, place: int, affects: Filter, source: Body) -> float:
    animals, known = mind.view.animals, mind.profiles.changes
    gain = 0.0
    for body in matching.fitting(animals[0] + animals[1], affects, source.controller, source):
        if body.front is None:
            key = source.card, place, body.card, body.damage, body.defense
            if (change := known.get(key)) is None:
                change = known[key] = _change_worth(source.card.statics[place], body)
            gain += change if body.controller == mind.seat else -change
    return 0.7 * gain


def host_gain(mind: Mind, attachment: Card, host: Body) -> float:
    change = sum(_change_worth(s, host) for s in attachment.statics if s.affects == "host")
    return change if host.controller == mind.seat else -change


def _change_worth(static: Static, body: Body) -> float:
    card = body.card
    if not static.floor and card.defense + static.defense <= 0 < card.defense:
        return -stats_worth(card.damage, card.defense)
    damage = max(static.damage, -card.damage)
    defense = max(static.defense, 1 - card.defense) if static.floor else static.defense
    gained = set(static.keywords) - card.keywords
    lost = card.keywords.intersection(static.loses + static.no_evasion)
    # Evasion that every defender gains too evades nobody.
    for_all = isinstance(static.affects, Filter) and static.affects.controller == "any"
    evasion = (
        -len(card.keywords & EVASIONS & set(static.keywords)) if for_all else len(gained & EVASIONS)
    )
    reach = evasion + 1.5 * (HUNT in gained) - len(lost & EVASIONS)
    worth = stats_worth(damage, defense) + 0.3 * reach * body.damage
    worth += 0.2 * (len(gained) + len(static.yields) - len(lost)) + 0.01 * body.defense * reach
    worth -= body.damage * ("attack" in static.cannot) + 0.3 * ("defend" in static.cannot)
    return worth + 0.3 * ("be_hunted" in static.cannot)
