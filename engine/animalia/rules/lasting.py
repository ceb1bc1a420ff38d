"""Applies the lasting abilities that change the rules and not a card's values."""

from collections.abc import Iterator
from typing import TypeVar

from engine.animalia.cards import costs
from engine.animalia.cards.statics import (
    Affecting,
    Allowance,
    Arrival,
    AttackCap,
    CostChange,
    DiscardPlay,
    Exposure,
    Lasting,
    Limit,
    Prohibition,
)
from engine.animalia.rules.characteristics import affected, is_sheltered
from engine.animalia.rules.context import EffectContext, viewpoint
from engine.animalia.rules.matching import fits, holds, number
from engine.animalia.rules.needs import RESOURCE, Need, Needs, merged, needs_of
from engine.animalia.rules.pieces import Body, Piece, Receipt
from engine.animalia.rules.state import State

A = TypeVar("A", bound=Lasting)
B = TypeVar("B", bound=Affecting)


def in_force(
    state: State, kind: type[A], *others: Body, receipt: Receipt | None = None
) -> Iterator[tuple[EffectContext, A]]:
    """Yield the abilities of a kind whose conditions hold, on cards in play and on `others`."""
    if not state.kinds.has(kind):
        return
    for source in (*state.ongoing, *others):
        for ability in source.card.rules:
            if isinstance(ability, kind) and source.front is None:
                ctx = viewpoint(source, ability)  # type: ignore[arg-type]
                ctx.receipt = receipt
                if ability.condition is None or holds(state, ability.condition, ctx):
                    yield ctx, ability


def affecting(
    state: State, kind: type[B], body: Body, receipt: Receipt | None = None
) -> Iterator[tuple[EffectContext, B]]:
    """Yield the abilities of a kind that apply to a card, which need not be in play."""
    for ctx, ability in in_force(state, kind, *[body] * (not body.in_play), receipt=receipt):
        if isinstance(ability.affects, str):
            applies = body is (ctx.source if ability.affects == "self" else ctx.source.host)
        else:
            is_active = ctx.source is not body or body.in_play
            applies = is_active and fits(state, ability.affects, body, ctx)
        if applies and not is_sheltered(body, ctx.source):
            yield ctx, ability


def forbids(state: State, body: Body, ban: str, other: Body) -> bool:
    """Return whether a body cannot do or suffer a thing, with `other` as the other card in it."""
    if body.is_banned(ban):
        return True
    if not (body.card.is_animal and state.kinds.limit):
        return False
    for source in state.ongoing:
        for limit in source.card.rules:
            if isinstance(limit, Limit) and limit.cannot == ban and source.front is None:
                ctx = viewpoint(source, limit)
                if affected(state, [body], ctx, limit) and fits(state, limit.other, other, ctx):
                    return True
    return False


def allowance(state: State, seat: int, of: str) -> int:
    """Return how many more draws or Resource plays a player has in a turn."""
    if not state.kinds.allowance:
        return 0
    return sum(
        ability.change
        for ctx, ability in in_force(state, Allowance)
        if ability.of == of and is_about(ability.player, ctx.seat, seat)
    )


def attackers_left(state: State) -> int | None:
    """Return how many more Animalia may attack in this turn, or None if nothing caps them."""
    if not state.kinds.attack_cap:
        return None
    caps = [
        cap.most
        for ctx, cap in in_force(state, AttackCap)
        if is_about(cap.player, ctx.seat, state.active)
    ]
    if not caps:
        return None
    sent = {body.piece for deed, body in state.history if deed == "attackers"}
    return max(0, min(caps) - len(sent))


def exposed(state: State, seat: int, of: str) -> list[Piece]:
    """Return a player's hand, or the top card of their Zoo, if they must play with it revealed."""
    player = state.players[seat]
    for ctx, ability in in_force(state, Exposure):
        if ability.of == of and is_about(ability.player, ctx.seat, seat):
            return player.hand if of == "hand" else player.zoo[-1:]
    return []


def is_about(player: str, own_seat: int, seat: int) -> bool:
    return player == "any" or (seat == own_seat) == (player == "you")


def is_prohibited(state: State, subject: Body) -> bool:
    return state.kinds.prohibition and any(
        fits(state, ability.card, subject, ctx) for ctx, ability in in_force(state, Prohibition)
    )


def apply_arrival(state: State, body: Body, receipt: Receipt | None, invoked: bool) -> None:
    """Exhaust a card that has just entered, or give it counters, as lasting abilities say."""
    for ctx, ability in list(affecting(state, Arrival, body, receipt)):
        if ctx.source is body and ability.affects != "self":
            continue
        if (ability.invoked and not invoked) or not use_up(state, ctx.source):
            continue
        body.exhausted |= ability.exhausted
        if ability.counter is not None:
            enter_with(state, body, ability.counter, number(state, ability.count, ctx))
        state.stale = True


def enter_with(state: State, body: Body, counter: str, count: int) -> None:
    if count:
        body.add_counters(counter, count)
        state.note_counters(body, counter, count)
        state.stale = True


def use_up(state: State, source: Body) -> bool:
    """End a player's ability if it was for one use. Return False if it had ended already."""
    if source not in state.lingering:
        return True
    changes = source.boosts
    source.boosts = tuple(change for change in changes if not change.once)
    return bool(changes)


def _cost_changes(state: State, piece: Piece, seat: int) -> list[tuple[EffectContext, CostChange]]:
    return [
        (ctx, change)
        for ctx, change in affecting(state, CostChange, Body(piece, seat))
        if not (change.once_per_turn and (ctx.source.piece, seat, change) in state.used)
    ]


def use_cost_changes(state: State, piece: Piece, seat: int) -> None:
    """Record that a card was played, for the cost changes that apply only once."""
    if state.kinds.cost_change:
        for ctx, change in _cost_changes(state, piece, seat):
            state.used.add((ctx.source.piece, seat, change))
            use_up(state, ctx.source)


def discard_permit(state: State, piece: Piece, seat: int) -> tuple[Piece, int, DiscardPlay] | None:
    """Return the cheapest ability that lets a player play a card from their discard, if any.

    It comes with its card and that player, as `state.used` has it.
    """
    if not state.kinds.discard_play or piece not in state.players[seat].discard:
        return None
    if piece.card.sponsor is not None:
        return None
    return _cheapest_permit(state, piece, seat)


def _cheapest_permit(
    state: State, piece: Piece, seat: int
) -> tuple[Piece, int, DiscardPlay] | None:
    found = affecting(state, DiscardPlay, Body(piece, seat, pile="discard"))
    permits = [(ctx.source.piece, seat, ability) for ctx, ability in found]
    unused = [it for it in permits if not (it[2].once_per_turn and it in state.used)]

    def price(permit: tuple[Piece, int, DiscardPlay]) -> tuple[int, bool]:
        extra = with_extra(state, (), permit[2].plus)
        return sum(need.count for need in extra), permit[2].once_per_turn

    return min(unused, key=price) if unused else None


def with_extra(state: State, needs: Needs, cost: str) -> Needs:
    format = state.library.format
    return merged([*needs, *needs_of(costs.parse_cost(cost, format), format)])


def cost_of(state: State, piece: Piece, seat: int) -> Needs:
    """Return what a card costs a player now. Increases apply before reductions."""
    return _changed_cost(state, piece, seat) if state.kinds.cost_change else piece.card.needs


def _changed_cost(state: State, piece: Piece, seat: int) -> Needs:
    needs, format = piece.card.needs, state.library.format
    changes = _cost_changes(state, piece, seat)
    for ctx, change in sorted(changes, key=lambda it: (not it[1].more, not it[1].cost)):
        times = number(state, change.count, ctx)
        for symbol in needs_of(costs.parse_cost(change.cost, format), format):
            count = symbol.count * times
            if change.more:
                needs = merged([*needs, Need(symbol.role, count, symbol.symbols)])
            else:
                needs = _less(needs, symbol.symbols, count, change.keeps_one)
        for _ in range(0 if change.cost else times):
            needs = less_a_resource(state, needs, seat, change.keeps_one)
    return needs


def _less(needs: Needs, symbols: tuple[str, ...], count: int, keeps_one: bool) -> Needs:
    return merged(
        Need(need.role, max(need.count - count, keeps_one), need.symbols)
        if sorted(need.symbols) == sorted(symbols)
        else need
        for need in needs
    )


def less_a_resource(state: State, needs: Needs, seat: int, keeps_one: bool) -> Needs:
    ready = [body for body in state.players[seat].resources if not body.exhausted]

    def shortfall(need: Need) -> tuple[bool, int]:
        have = sum(need.symbol in body.card.resource_types for body in ready)
        return need.is_resource, need.count - have

    reducible = [need for need in needs if need.role in (RESOURCE, costs.ANY)]
    if sum(need.count for need in reducible) <= keeps_one:
        return needs
    return _less(needs, max(reducible, key=shortfall).symbols, 1, keeps_one=False)
