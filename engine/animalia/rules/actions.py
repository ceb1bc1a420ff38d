"""What each effect of the vocabulary does, once its choices are made."""

from collections.abc import Callable
from typing import Any

from engine.animalia.cards import effects as fx
from engine.animalia.rules import zones
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.deaths import begin_deaths, unit_deaths
from engine.animalia.rules.events import announce_entry
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import Cue, State


def _draw(state: State, cue: Cue, effect: fx.Draw, chosen: list[Piece]) -> None:
    zones.draw(state, cue.seat, effect.count)


def _ravage(state: State, cue: Cue, effect: fx.Ravage, chosen: list[Piece]) -> None:
    zones.ravage(state, 1 - cue.seat, effect.count, capturing=False)


def _reorder(state: State, cue: Cue, effect: fx.Reorder, chosen: list[Piece]) -> None:
    zoo = state.players[cue.seat].zoo
    zoo[len(zoo) - len(chosen) :] = reversed(chosen)
    state.note("reorders", cue.seat, number=len(chosen))


def _peek(state: State, cue: Cue, effect: fx.Peek, chosen: list[Piece]) -> None:
    zoo = state.players[cue.seat].zoo
    for piece in chosen:
        zoo.remove(piece)
        zoo.insert(0, piece)
    state.note("bottoms", cue.seat, number=len(chosen))


def _search(state: State, cue: Cue, effect: fx.Search, chosen: list[Piece]) -> None:
    zoo = state.players[cue.seat].zoo
    _take_into_hand(state, cue.seat, zoo, chosen, "finds")
    state.shuffle(zoo)


def _recover(state: State, cue: Cue, effect: fx.Recover, chosen: list[Piece]) -> None:
    _take_into_hand(state, cue.seat, state.players[cue.seat].discard, chosen, "recovers")


def _take_into_hand(
    state: State, seat: int, zone: list[Piece], pieces: list[Piece], kind: str
) -> None:
    for piece in pieces:
        zone.remove(piece)
        state.players[seat].hand.append(piece)
        state.note(kind, seat, piece)


def _put_back(state: State, cue: Cue, effect: fx.PutBack, chosen: list[Piece]) -> None:
    player = state.players[cue.seat]
    for piece in reversed(chosen):
        player.hand.remove(piece)
        player.zoo.append(piece)
        state.note("puts_back", cue.seat, piece)


def _count_down(state: State, cue: Cue, effect: fx.CountDown, chosen: list[Piece]) -> None:
    body = cue.source
    if not body.in_play:
        return
    left = body.counters.pop(effect.counter, 1) - 1
    state.stale = True
    state.note("counts_down", body.controller, body.piece, left)
    if left:
        body.counters[effect.counter] = left
    else:
        zones.discard_from_play(state, list(body.unit()))


def _create(state: State, cue: Cue, effect: fx.Create, chosen: list[Piece]) -> None:
    cards = [state.library.card(slug) for slug in effect.tokens]
    if chosen:
        cards = [card.of_species(chosen[0].card.species) for card in cards]
    _make_tokens(state, cue.seat, cards, effect.count, invoked=effect.invoked)


def _make_tokens(
    state: State, seat: int, cards: list[Card], count: int, *, invoked: bool = False
) -> list[Body]:
    bodies = []
    for card in cards * count:
        if state.outcome is not None:
            return []
        bodies.append(zones.enter_play(state, state.new_piece(card, seat), seat))
        state.note("creates", seat, bodies[-1].piece)
    announce_entry(state, bodies, invoked=invoked)
    return bodies


def _raid(state: State, cue: Cue, effect: fx.Raid, chosen: list[Piece]) -> None:
    state.raiders += _make_tokens(state, 1 - state.active, [state.library.card(effect.token)], 1)


def _trophy(state: State, cue: Cue, effect: fx.Trophy, chosen: list[Piece]) -> None:
    zones.collect(state, cue.seat, None, effect.value, "trophy")


def _swap(state: State, cue: Cue, effect: fx.Swap, chosen: list[Piece]) -> None:
    if len(chosen) < 2:
        return
    leaving, returning = state.bodies[chosen[0]], chosen[1]
    state.players[cue.seat].discard.remove(returning)
    zones.discard_from_play(state, [leaving])
    body = zones.enter_play(state, returning, cue.seat)
    body.exhausted = leaving.exhausted
    state.note("returns", cue.seat, returning)
    announce_entry(state, [body], invoked=False)


def _cancel(state: State, cue: Cue, effect: fx.Cancel, chosen: list[Piece]) -> None:
    state.cancelled = True


def _reverse_aliens(state: State, cue: Cue, effect: fx.ReverseAliens, chosen: list[Piece]) -> None:
    aliens = state.players[cue.seat].aliens
    counted = sum(piece.card.type == "alien" for piece in aliens)
    aliens[:counted] = reversed(aliens[:counted])
    state.note("reverses", cue.seat)


def _win(state: State, cue: Cue, effect: fx.Win, chosen: list[Piece]) -> None:
    state.players[cue.seat].claimed_victory = True


def _turn(state: State, cue: Cue, effect: fx.Ready | fx.Exhaust, bodies: list[Body]) -> None:
    for body in bodies:
        body.set_exhausted(isinstance(effect, fx.Exhaust))
        state.note("exhausted" if body.exhausted else "readied", body.controller, body.piece)


def _members(units: list[Body]) -> list[Body]:
    return list(dict.fromkeys(member for body in units for member in body.unit()))


def _discard(state: State, cue: Cue, effect: fx.Targeted, bodies: list[Body]) -> None:
    zones.discard_from_play(state, _members(bodies))


def _return_to_hand(state: State, cue: Cue, effect: fx.ReturnToHand, bodies: list[Body]) -> None:
    members = _members(bodies)
    zones.leave_play(state, members)
    for body in members:
        state.note("leaves", body.controller, body.piece)
        if body.card.token or body.card.type == "alien":
            zones.discard(state, body.piece)
        else:
            state.players[body.piece.owner].hand.append(body.piece)


def _slay(state: State, cue: Cue, effect: fx.Kill | fx.Destroy, bodies: list[Body]) -> None:
    deaths = []
    for unit in dict.fromkeys(body.front or body for body in bodies):
        if isinstance(effect, fx.Kill):
            killers = (cue.source,) if effect.as_fight else ()
            deaths += unit_deaths(unit, "kill", effect.max_value, effect.as_fight, killers)
        else:
            deaths += unit_deaths(unit)
    begin_deaths(state, deaths)


def _add_counters(state: State, cue: Cue, effect: fx.AddCounters, bodies: list[Body]) -> None:
    for body in bodies:
        body.counters[effect.counter] = body.counters.get(effect.counter, 0) + effect.count
        state.note("counters", body.controller, body.piece, effect.count)
    state.stale = True


def _boost(state: State, cue: Cue, effect: fx.Boost, bodies: list[Body]) -> None:
    for body in bodies:
        body.boosts += (effect,)
        state.note("boosted", body.controller, body.piece)
    state.stale = True


def _attach(state: State, cue: Cue, effect: fx.Attach, bodies: list[Body]) -> None:
    for host in bodies[:1]:
        cue.source.host = host
        state.note("attaches", cue.seat, cue.source.piece, other=host.piece)
    state.stale = True


def _copy(state: State, cue: Cue, effect: fx.Copy, bodies: list[Body]) -> None:
    pool = state.library.pool
    cards = [b.card.as_food(pool) if effect.food_only else b.card.as_copy() for b in bodies]
    _make_tokens(state, cue.seat, cards, effect.count)


# Effects with a target get the bodies that it names. The others get the cards chosen for them.
ACTIONS: dict[type, Callable[[State, Cue, Any, Any], None]] = {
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
    fx.Ready: _turn,
    fx.Exhaust: _turn,
    fx.Discard: _discard,
    fx.Sacrifice: _discard,
    fx.ReturnToHand: _return_to_hand,
    fx.Kill: _slay,
    fx.Destroy: _slay,
    fx.AddCounters: _add_counters,
    fx.Boost: _boost,
    fx.Attach: _attach,
    fx.Copy: _copy,
}
