"""Estimates what an effect or a card would gain on this board, and the draws it would force."""

from collections.abc import Iterable
from itertools import islice

from engine.animalia.bots.context import EVASIONS, WINNING, BotContext, stats_worth, unit_points
from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import Static, Triggered
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import HUNT
from engine.animalia.cards.triggers import InPlay
from engine.animalia.rules import needs as roles
from engine.animalia.rules.library import Card
from engine.animalia.rules.matching import fits, fitting
from engine.animalia.rules.pieces import Body

REMOVALS = (fx.Kill, fx.Destroy, fx.Sacrifice, fx.Discard, fx.ReturnToHand)
CARD_IN_HAND = 1.6

_REPEATING_ABILITY_WORTH = 2.5
_SMALL_GAIN = 0.2

# A larger Zoo survives any likely chain of triggers, so none is looked for.
THIN_ZOO = 16

_ARRIVAL = (triggers.Invoked, triggers.Enters)
_EACH_TURN = (triggers.TurnStarts, triggers.TurnEnds)


def effects_gain(
    ctx: BotContext, effects: tuple[fx.Effect, ...], source: Body, paid: float = 0.0
) -> float:
    """Return the gain from these effects. `paid` is the worth of the Animalia given up for them."""
    gain = 0.0
    for effect in effects:
        if isinstance(effect, fx.Targeted):
            gain += _targeted_gain(ctx, effect, source, paid)
        else:
            gain += _plain_gain(ctx, effect, source, paid)
    return gain


def _plain_gain(ctx: BotContext, effect: fx.Effect, source: Body, paid: float) -> float:
    view, race, seat = ctx.view, ctx.race, ctx.seat
    if isinstance(effect, fx.Create):
        tokens = [view.library.card(slug) for slug in effect.tokens]
        return effect.count * sum([token_gain(ctx, token) for token in tokens])
    if isinstance(effect, fx.Draw):
        if race.dies_of_drawing(effect.count):
            return -WINNING
        return effect.count * (CARD_IN_HAND if race.can_spare_cards(effect.count) else -9.0)
    if isinstance(effect, fx.Search):
        return 2 * CARD_IN_HAND if race.can_spare_cards(1) else -9.0
    if isinstance(effect, fx.Trophy):
        return race.score_worth(seat, effect.value)
    if isinstance(effect, fx.Ravage):
        wins = effect.count >= view.zoo_size(ctx.foe)
        return WINNING if wins else 0.4 * effect.count * race.hit_worth(ctx.foe)
    if isinstance(effect, fx.Recover):
        cards = 1 if effect.meals else _recoverable(ctx, effect, source)
        return cards * CARD_IN_HAND + 0.3 * paid
    if isinstance(effect, fx.ChooseOne):
        return max(effects_gain(ctx, (option,), source, paid) for option in effect.options)
    if isinstance(effect, fx.PutBack):
        return -effect.count * CARD_IN_HAND
    if isinstance(effect, fx.Win):
        return WINNING
    return 0.0 if isinstance(effect, (fx.ReverseAliens, fx.CountDown)) else _SMALL_GAIN


def _recoverable(ctx: BotContext, effect: fx.Recover, source: Body) -> int:
    seat = ctx.seat
    pile = (Body(piece, seat) for piece in ctx.view.discards[seat])
    found = (body for body in pile if fits(effect.card, body, seat, source))
    return len(list(islice(found, effect.count)))


def token_gain(ctx: BotContext, token: Card) -> float:
    return ctx.profiles[token].worth + ctx.food_worth(token.yields)


def _targeted_gain(ctx: BotContext, effect: fx.Targeted, source: Body, paid: float) -> float:
    target = effect.target
    if not isinstance(target, Selection):
        if isinstance(effect, fx.Copy) and target == "paid":
            return effect.count * 0.9 * paid
        return gain_on(ctx, effect, source) if target == "self" else _SMALL_GAIN
    bodies = _fitting(ctx, target.filter, ctx.seat, source)
    gains = sorted(gain_on(ctx, effect, body) for body in bodies)
    return sum(gains if target.all else gains[-target.count :])


def removes_animals(effect: fx.Effect) -> bool:
    if not isinstance(effect, REMOVALS) or not isinstance(effect.target, Selection):
        return False
    return effect.target.filter.card_type == "animalia"


def threat_of(ctx: BotContext, subject: Body) -> float:
    """Return what an opposing card would cost this seat if it resolved."""
    profile, race = ctx.profiles[subject.card], ctx.race
    threat, points = profile.worth, 0
    for effect in (*subject.card.effects, *(e for a in profile.arrivals for e in a.effects)):
        if isinstance(effect, fx.Win):
            return WINNING
        if isinstance(effect, fx.Ravage):
            threat += WINNING * race.dies_of_drawing(effect.count)
        elif isinstance(effect, fx.Trophy):
            points += effect.value
        elif isinstance(effect, REMOVALS) and isinstance(target := effect.target, Selection):
            bodies = _fitting(ctx, target.filter, ctx.foe, subject)
            bodies.sort(key=lambda body: gain_on(ctx, effect, body))
            for body in bodies if target.all else bodies[: target.count]:
                threat -= gain_on(ctx, effect, body)
                points += _points_for(effect, body) if isinstance(effect, fx.Kill) else 0
    return threat + race.score_worth(ctx.foe, points)


def _fitting(ctx: BotContext, filter: Filter, seat: int, source: Body) -> list[Body]:
    view = ctx.view
    rows = {"animalia": view.animals, "resource": view.resources}.get(filter.card_type, view.fields)
    return [b for b in rows[0] + rows[1] if b.front is None and fits(filter, b, seat, source)]


def gain_on(ctx: BotContext, effect: fx.Targeted, body: Body) -> float:
    """Return the gain from applying an effect to one body."""
    side = 1.0 if body.controller == ctx.seat else -1.0
    if isinstance(effect, REMOVALS):
        return _removal_gain(ctx, effect, body)
    if isinstance(effect, fx.Ready):
        return side * body.exhausted * (0.5 + 0.1 * body.damage + 0.01 * len(body.card.activated))
    if isinstance(effect, fx.Exhaust):
        return -side * (not body.exhausted) * (0.3 + 0.1 * (body.damage + body.defense))
    if isinstance(effect, fx.Copy):
        if effect.food_only:
            return ctx.food_worth(body.card.yields)
        return effect.count * 0.9 * ctx.profiles[body.card].worth
    if isinstance(effect, fx.AddCounters):
        bonus = stats_worth(*fx.COUNTER_BONUSES.get(effect.counter, (0, 0)))
        return side * effect.count * bonus * (1 + 0.01 * body.defense)
    if isinstance(effect, fx.Boost):
        if effect.defense < 0 and body.defense + effect.defense <= body.wounds:
            return -side * ctx.profiles.unit_worth(body)
        if side > 0 and effect.until == "turn" and not ctx.view.can_attack(body):
            return 0.0
        return side * 0.3 * stats_worth(effect.damage, effect.defense) * (1 + 0.01 * body.defense)
    return side * 0.01 * body.damage


def _removal_gain(ctx: BotContext, effect: fx.Targeted, body: Body) -> float:
    if body.card.type == "resource":
        worth = 8.0 / len(ctx.view.resources[body.controller] or [body])
    elif body.card.type == "animalia":
        worth = ctx.profiles.unit_worth(body)
    else:
        return -lasting_gain(ctx, body)
    if body.controller == ctx.seat:
        return -worth
    if not isinstance(effect, fx.Kill):
        return worth
    return worth + ctx.race.score_worth(ctx.seat, _points_for(effect, body))


def _points_for(kill: fx.Kill, body: Body) -> int:
    points = unit_points(body)
    return points if kill.max_value is None else min(points, kill.max_value * len(body.unit()))


def arrival_gain(ctx: BotContext, subject: Body) -> float:
    gain = 0.0
    for ability in ctx.profiles[subject.card].arrivals:
        if not isinstance(ability.condition, InPlay) or ctx.view.holds(ability.condition, subject):
            effects = effects_gain(ctx, ability.effects, subject)
            gain += max(effects, 0.0) if ability.optional else effects
    return gain


def lasting_gain(ctx: BotContext, source: Body) -> float:
    """Return what a Field card in play is worth to this seat, whoever controls it."""
    card = source.card
    side = 1.0 if source.controller == ctx.seat else -1.0
    gain = side * _REPEATING_ABILITY_WORTH * (len(card.activated) + 2 * (card.revival is not None))
    for abilities in card.watchers.values():
        for ability in abilities:
            if any(isinstance(effect, fx.Raid) for effect in ability.effects):
                gain += _raid_gain(ctx)
            else:
                gain += side * (_SMALL_GAIN if ability.each_player else _REPEATING_ABILITY_WORTH)
    for place, static in enumerate(card.statics):
        if isinstance(static.affects, Filter):
            gain += _aura_gain(ctx, place, static.affects, source)
    if source.host is not None:
        gain += host_gain(ctx, source.card, source.host)
    return gain


def _raid_gain(ctx: BotContext) -> float:
    """Return the worth of raids. They hit both players, so suit the one further from losing."""
    if ctx.view.opponent_is_passive:
        return 0.2 * (ctx.race.life(ctx.seat) - ctx.race.life(ctx.foe)) + _REPEATING_ABILITY_WORTH
    return 0.3 * (ctx.race.life(ctx.seat) - ctx.race.life(ctx.foe))


def _aura_gain(ctx: BotContext, place: int, affects: Filter, source: Body) -> float:
    animals, known = ctx.view.animals, ctx.profiles.changes
    gain = 0.0
    for body in fitting(animals[0] + animals[1], affects, source.controller, source):
        if body.front is None:
            key = source.card, place, body.card, body.damage, body.defense
            if (change := known.get(key)) is None:
                change = known[key] = _change_worth(source.card.statics[place], body)
            gain += change if body.controller == ctx.seat else -change
    return 0.7 * gain


def host_gain(ctx: BotContext, attachment: Card, host: Body) -> float:
    change = sum(_change_worth(s, host) for s in attachment.statics if s.affects == "host")
    return change if host.controller == ctx.seat else -change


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


def draws_on_playing(ctx: BotContext, subject: Body) -> int:
    """Count the cards that playing this one must draw, by its own abilities and by others'."""
    card, view = subject.card, ctx.view
    count = _drawn_by(card.effects) + _forced(ctx.profiles[card].arrivals)
    seat = ctx.seat
    for watcher in (*view.animals[seat], *view.fields[seat], *view.resources[seat]):
        for event in _ARRIVAL if card.lasting else _ARRIVAL[:1]:
            for ability in watcher.card.watchers.get(event, ()):
                when = ability.when
                assert isinstance(when, triggers.Watching) and when.card is not None
                if fits(when.card, subject, seat, watcher):
                    count += _forced([ability])
    return count


def draws_each_turn(card: Card) -> int:
    return sum(_forced(card.watchers.get(step, ())) for step in _EACH_TURN)


def draws_on_paying(source: Body, need: roles.Need) -> int:
    if need.role in roles.DONOR_ROLES or need.role == roles.RESOURCE:
        return 0
    return _forced(source.card.own_triggers.get(triggers.Consumed, ()))


def draws_on_attacking(body: Body, hunting: bool = False) -> int:
    events = (triggers.Attacks, triggers.Hunts) if hunting else (triggers.Attacks,)
    return sum(_forced(body.card.own_triggers.get(event, ())) for event in events)


def _forced(abilities: Iterable[Triggered]) -> int:
    return sum(_drawn_by(ability.effects) for ability in abilities if not ability.optional)


def _drawn_by(effects: tuple[fx.Effect, ...]) -> int:
    return sum(e.count if isinstance(e, fx.Draw) else isinstance(e, fx.Search) for e in effects)
