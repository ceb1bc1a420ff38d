"""The behaviour of each effect: what it can act on, what its player chooses, and what it does.

A new effect needs an entry in `ACTIONS`, and a case in `choice_for` if it asks for a choice.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.rules import zones
from engine.animalia.rules.deaths import begin_deaths, unit_deaths
from engine.animalia.rules.library import Card
from engine.animalia.rules.matching import fits, units_fitting
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import EffectContext, State
from engine.animalia.rules.swarm import is_equipped
from engine.animalia.rules.triggering import queue_entry_triggers

_CAN_BE_IDLE = {*fx.Targeted.__subclasses__(), fx.ChooseOne, fx.Recover, fx.PutBack, fx.Swap}


class Choice(NamedTuple):
    """A choice of `wanted` candidates, or as many as there are. With `up_to`, fewer will do."""

    candidates: list[Piece]
    wanted: int
    up_to: bool = False


def choice_for(
    state: State, ctx: EffectContext, effect: fx.Effect, chosen: list[Piece]
) -> Choice | None:
    """Return what the player must choose before an effect acts, or None if nothing."""
    player = state.players[ctx.seat]
    if isinstance(effect, fx.Targeted):
        if isinstance(effect.target, Selection) and effect.target.choose is not None:
            return Choice([b.piece for b in targets(state, ctx, effect)], effect.target.count)
    elif isinstance(effect, (fx.Reorder, fx.Peek)):
        top = player.zoo[: -effect.count - 1 : -1]
        return Choice(top, effect.count, up_to=isinstance(effect, fx.Peek))
    elif isinstance(effect, fx.Search):
        # By id, so that the options do not give away the Zoo's order.
        return Choice(sorted(_cards_fitting(player.zoo, effect.card, ctx), key=lambda p: p.id), 1)
    elif isinstance(effect, fx.Recover):
        return Choice(_recoverable(state, ctx, effect), effect.count, up_to=True)
    elif isinstance(effect, fx.PutBack):
        return Choice(player.hand[:], effect.count)
    elif isinstance(effect, fx.Swap):
        return _swap_choice(state, ctx, effect, chosen)
    elif isinstance(effect, fx.Create) and effect.inherits_species:
        parents = {body.card.species: body.piece for body in _referred(ctx, "paid")}
        return Choice(list(parents.values()), 1)
    return None


def any_can_act(state: State, ctx: EffectContext) -> bool:
    for effect in ctx.effects:
        if type(effect) not in _CAN_BE_IDLE or can_act(state, ctx, effect):
            return True
    return False


def can_act(state: State, ctx: EffectContext, effect: fx.Effect) -> bool:
    """Return False only where both players can see that the effect would do nothing."""
    if isinstance(effect, fx.ChooseOne):
        return any(can_act(state, ctx, option) for option in effect.options)
    if isinstance(effect, fx.Targeted):
        unpaid = effect.target == "paid" and ctx.receipt is None
        return unpaid or bool(targets(state, ctx, effect))
    if isinstance(effect, (fx.Recover, fx.PutBack, fx.Swap)):
        choice = choice_for(state, ctx, effect, [])
        return choice is not None and bool(choice.candidates)
    return True


def targets(state: State, ctx: EffectContext, effect: fx.Targeted) -> list[Body]:
    """Return the bodies that the effect's target describes and that it could work on."""
    target = effect.target
    if isinstance(target, Selection):
        bodies = units_fitting(state, target.filter, ctx.seat, ctx.source, ctx.ability)
    elif isinstance(effect, fx.Copy):
        bodies = _referred(ctx, target)  # what has left play is copied as it was printed
    else:
        bodies = [body for body in _referred(ctx, target) if body.in_play]
    if effect.side is not None:
        bodies = [b for b in bodies if (b.controller == ctx.seat) == (effect.side == "you")]
    if effect.animals_only:
        bodies = [body for body in bodies if body.card.type == "animalia"]
    if isinstance(effect, fx.Ready):
        return [body for body in bodies if body.exhausted]
    if isinstance(effect, fx.Attach):
        hosts = [body for body in bodies if can_host(state, body, ctx.source.card)]
        return [body for body in hosts if ctx.source.in_play and body is not ctx.source.host]
    return bodies


def can_host(state: State, body: Body, attachment: Card) -> bool:
    if attachment.type != "equipment":
        return True
    return len(body.unit()) == 1 and not is_equipped(state, body)


def hosts_for(state: State, subject: Body) -> list[Body]:
    attachment = subject.card.attachment
    assert attachment is not None
    fitting = units_fitting(state, attachment.to, subject.controller, subject)
    return [body for body in fitting if can_host(state, body, subject.card)]


def first_targets(state: State, ctx: EffectContext) -> list[Body]:
    """Return the possible targets of the first effect that selects cards in play."""
    for effect in ctx.effects:
        if isinstance(effect, fx.Targeted) and isinstance(effect.target, Selection):
            return targets(state, ctx, effect)
    return []


def _referred(ctx: EffectContext, reference: str) -> list[Body]:
    if reference == "foes":
        return list(dict.fromkeys(body.front or body for body in ctx.foes))
    if reference == "paid":
        return [*ctx.receipt.consumed, *ctx.receipt.donors] if ctx.receipt else []
    single = {
        "self": ctx.source,
        "that": ctx.that,
        "host": ctx.source.host,
        "attacker": ctx.attacker,
    }[reference]
    return [] if single is None else [single]


def _cards_fitting(pieces: list[Piece], filter: Filter, ctx: EffectContext) -> list[Piece]:
    """Return the cards outside play that fit a filter. They have their printed values only."""
    verdicts: dict[Card, bool] = {}
    for piece in pieces:
        if piece.card not in verdicts:
            stand_in = Body(piece, ctx.seat)
            verdicts[piece.card] = fits(filter, stand_in, ctx.seat, ctx.source, ctx.ability)
    return [piece for piece in pieces if verdicts[piece.card]]


def _recoverable(state: State, ctx: EffectContext, effect: fx.Recover) -> list[Piece]:
    discard = state.players[ctx.seat].discard
    if not effect.meals:
        return _cards_fitting(discard, effect.card, ctx)
    return [
        meal.piece
        for meal in (ctx.receipt.consumed if ctx.receipt else ())
        if meal.piece in discard and fits(effect.card, meal, ctx.seat, ctx.source, ctx.ability)
    ]


def _swap_choice(state: State, ctx: EffectContext, effect: fx.Swap, chosen: list[Piece]) -> Choice:
    player = state.players[ctx.seat]
    returning = _cards_fitting(player.discard, effect.back, ctx)
    if chosen or not returning:
        return Choice(returning, 2)
    leaving = [b for b in player.resources if fits(effect.out, b, ctx.seat, ctx.source)]
    return Choice([body.piece for body in leaving], 2)


def _draw(state: State, ctx: EffectContext, effect: fx.Draw, chosen: list[Piece]) -> None:
    zones.draw(state, ctx.seat, effect.count)


def _ravage(state: State, ctx: EffectContext, effect: fx.Ravage, chosen: list[Piece]) -> None:
    zones.ravage(state, 1 - ctx.seat, effect.count, capturing=False)


def _reorder(state: State, ctx: EffectContext, effect: fx.Reorder, chosen: list[Piece]) -> None:
    zoo = state.players[ctx.seat].zoo
    zoo[len(zoo) - len(chosen) :] = reversed(chosen)
    state.note("reorders", ctx.seat, number=len(chosen))


def _peek(state: State, ctx: EffectContext, effect: fx.Peek, chosen: list[Piece]) -> None:
    zoo = state.players[ctx.seat].zoo
    for piece in chosen:
        zoo.remove(piece)
        zoo.insert(0, piece)
    state.note("bottoms", ctx.seat, number=len(chosen))


def _search(state: State, ctx: EffectContext, effect: fx.Search, chosen: list[Piece]) -> None:
    zoo = state.players[ctx.seat].zoo
    _take_into_hand(state, ctx.seat, zoo, chosen, "finds")
    state.shuffle(zoo)


def _recover(state: State, ctx: EffectContext, effect: fx.Recover, chosen: list[Piece]) -> None:
    _take_into_hand(state, ctx.seat, state.players[ctx.seat].discard, chosen, "recovers")


def _take_into_hand(
    state: State, seat: int, zone: list[Piece], pieces: list[Piece], kind: str
) -> None:
    for piece in pieces:
        zone.remove(piece)
        state.players[seat].hand.append(piece)
        state.note(kind, seat, piece)


def _put_back(state: State, ctx: EffectContext, effect: fx.PutBack, chosen: list[Piece]) -> None:
    player = state.players[ctx.seat]
    for piece in reversed(chosen):
        player.hand.remove(piece)
        player.zoo.append(piece)
        state.note("puts_back", ctx.seat, piece)


def _count_down(
    state: State, ctx: EffectContext, effect: fx.CountDown, chosen: list[Piece]
) -> None:
    body = ctx.source
    if not body.in_play:
        return
    left = body.counters.pop(effect.counter, 1) - 1
    state.stale = True
    state.note("counts_down", body.controller, body.piece, left)
    if left:
        body.counters[effect.counter] = left
    else:
        zones.discard_from_play(state, list(body.unit()))


def _create(state: State, ctx: EffectContext, effect: fx.Create, chosen: list[Piece]) -> None:
    cards = [state.library.card(slug) for slug in effect.tokens]
    if chosen:
        cards = [card.of_species(chosen[0].card.species) for card in cards]
    _make_tokens(state, ctx.seat, cards, effect.count, invoked=effect.invoked)


def _make_tokens(
    state: State, seat: int, cards: list[Card], count: int, *, invoked: bool = False
) -> list[Body]:
    bodies = []
    for card in cards * count:
        if state.outcome is not None:
            return []
        bodies.append(zones.enter_play(state, state.new_piece(card, seat), seat))
        state.note("creates", seat, bodies[-1].piece)
    queue_entry_triggers(state, bodies, invoked=invoked)
    return bodies


def _raid(state: State, ctx: EffectContext, effect: fx.Raid, chosen: list[Piece]) -> None:
    state.raiders += _make_tokens(state, 1 - state.active, [state.library.card(effect.token)], 1)


def _trophy(state: State, ctx: EffectContext, effect: fx.Trophy, chosen: list[Piece]) -> None:
    zones.collect(state, ctx.seat, None, effect.value, "trophy")


def _swap(state: State, ctx: EffectContext, effect: fx.Swap, chosen: list[Piece]) -> None:
    if len(chosen) < 2:
        return
    leaving, returning = state.bodies[chosen[0]], chosen[1]
    state.players[ctx.seat].discard.remove(returning)
    zones.discard_from_play(state, [leaving])
    body = zones.enter_play(state, returning, ctx.seat)
    body.exhausted = leaving.exhausted
    state.note("returns", ctx.seat, returning)
    queue_entry_triggers(state, [body], invoked=False)


def _cancel(state: State, ctx: EffectContext, effect: fx.Cancel, chosen: list[Piece]) -> None:
    state.cancelled = True


def _reverse_aliens(
    state: State, ctx: EffectContext, effect: fx.ReverseAliens, chosen: list[Piece]
) -> None:
    aliens = state.players[ctx.seat].aliens
    counted = sum(piece.card.type == "alien" for piece in aliens)
    aliens[:counted] = reversed(aliens[:counted])
    state.note("reverses", ctx.seat)


def _win(state: State, ctx: EffectContext, effect: fx.Win, chosen: list[Piece]) -> None:
    state.players[ctx.seat].claimed_victory = True


def _ready_or_exhaust(
    state: State, ctx: EffectContext, effect: fx.Ready | fx.Exhaust, bodies: list[Body]
) -> None:
    for body in bodies:
        body.set_exhausted(isinstance(effect, fx.Exhaust))
        state.note("exhausted" if body.exhausted else "readied", body.controller, body.piece)


def _members(units: list[Body]) -> list[Body]:
    return list(dict.fromkeys(member for body in units for member in body.unit()))


def _discard(state: State, ctx: EffectContext, effect: fx.Targeted, bodies: list[Body]) -> None:
    zones.discard_from_play(state, _members(bodies))


def _return_to_hand(
    state: State, ctx: EffectContext, effect: fx.ReturnToHand, bodies: list[Body]
) -> None:
    members = _members(bodies)
    zones.leave_play(state, members)
    for body in members:
        state.note("leaves", body.controller, body.piece)
        if body.card.token or body.card.type == "alien":
            zones.discard(state, body.piece)
        else:
            state.players[body.piece.owner].hand.append(body.piece)


def _kill_or_destroy(
    state: State, ctx: EffectContext, effect: fx.Kill | fx.Destroy, bodies: list[Body]
) -> None:
    deaths = []
    for unit in dict.fromkeys(body.front or body for body in bodies):
        if isinstance(effect, fx.Kill):
            killers = (ctx.source,) if effect.as_fight else ()
            deaths += unit_deaths(unit, "kill", effect.max_value, effect.as_fight, killers)
        else:
            deaths += unit_deaths(unit)
    begin_deaths(state, deaths)


def _add_counters(
    state: State, ctx: EffectContext, effect: fx.AddCounters, bodies: list[Body]
) -> None:
    for body in bodies:
        body.counters[effect.counter] = body.counters.get(effect.counter, 0) + effect.count
        state.note("counters", body.controller, body.piece, effect.count)
    state.stale = True


def _boost(state: State, ctx: EffectContext, effect: fx.Boost, bodies: list[Body]) -> None:
    for body in bodies:
        body.boosts += (effect,)
        state.note("boosted", body.controller, body.piece)
    state.stale = True


def _attach(state: State, ctx: EffectContext, effect: fx.Attach, bodies: list[Body]) -> None:
    for host in bodies[:1]:
        ctx.source.host = host
        state.note("attaches", ctx.seat, ctx.source.piece, other=host.piece)
    state.stale = True


def _copy(state: State, ctx: EffectContext, effect: fx.Copy, bodies: list[Body]) -> None:
    pool = state.library.pool
    cards = [b.card.as_food(pool) if effect.food_only else b.card.as_copy() for b in bodies]
    _make_tokens(state, ctx.seat, cards, effect.count)


# Effects with a target get the bodies that it names. The others get the cards chosen for them.
ACTIONS: dict[type, Callable[[State, EffectContext, Any, Any], None]] = {
    fx.Draw: _draw,
    fx.Ravage: _ravage,
    fx.Reorder: _reorder,
    fx.Peek: _peek,
    fx.Search: _search,
    fx.Recover: _recover,
    fx.PutBack: _put_back,
    fx.CountDown: _count_down,
    fx.Create: _create,
    fx.Raid: _raid,
    fx.Trophy: _trophy,
    fx.Swap: _swap,
    fx.Cancel: _cancel,
    fx.ReverseAliens: _reverse_aliens,
    fx.Win: _win,
    fx.Ready: _ready_or_exhaust,
    fx.Exhaust: _ready_or_exhaust,
    fx.Discard: _discard,
    fx.Sacrifice: _discard,
    fx.ReturnToHand: _return_to_hand,
    fx.Kill: _kill_or_destroy,
    fx.Destroy: _kill_or_destroy,
    fx.AddCounters: _add_counters,
    fx.Boost: _boost,
    fx.Attach: _attach,
    fx.Copy: _copy,
}
