"""Finds the abilities that an event triggers, and queues them for the next settlement."""

from collections.abc import Iterator

from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import Triggered
from engine.animalia.cards.filters import Filter
from engine.animalia.rules.characteristics import refresh
from engine.animalia.rules.matching import fits, holds
from engine.animalia.rules.pieces import Body, Receipt
from engine.animalia.rules.state import Death, EffectContext, State


def queue_entry_triggers(
    state: State, bodies: list[Body], *, invoked: bool, receipt: Receipt | None = None
) -> None:
    """Queue the triggers for bodies that entered play together, so that each sees the others."""
    for body in bodies:
        if not (state.ongoing or body.card.own_triggers):
            continue
        refresh(state)
        for event in (triggers.Enters, triggers.Invoked) if invoked else (triggers.Enters,):
            for ctx in _triggers_about(state, event, body):
                if ctx.that is None:
                    ctx.receipt, ctx.on_arrival = receipt, True
                _queue(state, ctx)


def queue_consumption_triggers(state: State, body: Body, *, diet: bool, paid_for: Body) -> None:
    for ctx in _triggers_about(state, triggers.Consumed, body):
        when = _ability_of(ctx).when
        assert isinstance(when, triggers.Consumed)
        if (diet or not when.diet_only) and _allows(when.paying_for, paid_for, ctx):
            _queue(state, ctx)


def queue_death_triggers(state: State) -> None:
    """Queue the triggers for recent deaths and new Corpse entries.

    It is called once the board is stable, so that only the survivors see them.
    """
    deaths, state.deaths = state.deaths, []
    for death in deaths:
        _queue_death(state, death)
    entries, state.new_corpses = state.new_corpses, 0
    if entries and state.ongoing:
        listeners = _watching_triggers(state, triggers.CorpseAdded)
        for _ in range(entries):
            for ctx in listeners:
                _queue(state, EffectContext(ctx.seat, ctx.source, ctx.effects, ctx.ability))


def _queue_death(state: State, death: Death) -> None:
    for ctx in _triggers_about(state, triggers.Dies, death.body):
        when = _ability_of(ctx).when
        assert isinstance(when, triggers.Dies)
        if (death.in_fight or not when.in_fight) and (
            ctx.source in death.killers or not when.by_this
        ):
            _queue(state, ctx)


def queue_turn_triggers(state: State, event: type[triggers.TurnStep]) -> None:
    for ctx in _watching_triggers(state, event):
        when = _ability_of(ctx).when
        assert isinstance(when, triggers.TurnStep)
        if when.whose == "each" or (ctx.seat == state.active) == (when.whose == "your"):
            _queue(state, ctx)
    if event is triggers.TurnStarts:
        for body in state.players[0].animals + state.players[1].animals:
            if body.sponsor is not None:
                state.waiting_triggers.append(
                    EffectContext(body.controller, body, body.sponsor.upkeep, body.sponsor)
                )


def queue_attack_triggers(state: State, attacker: Body, target: Body | None) -> None:
    triggered = _own_triggers(attacker, triggers.Attacks)
    if target is not None:
        for ctx in _own_triggers(attacker, triggers.Hunts):
            when = _ability_of(ctx).when
            assert isinstance(when, triggers.Hunts)
            if _allows(when.target, target, ctx):
                ctx.that = target
                triggered.append(ctx)
    _queue_in_attack(state, triggered, attacker)


def queue_defense_triggers(state: State, attacker: Body, group: list[Body]) -> None:
    for defender in group:
        for ctx in _own_triggers(defender, triggers.Defends):
            when = _ability_of(ctx).when
            assert isinstance(when, triggers.Defends)
            partners = (body for body in group if body is not defender)
            if when.beside is None or any(_allows(when.beside, body, ctx) for body in partners):
                _queue_in_attack(state, [ctx], attacker)


def queue_interception_triggers(state: State, attacker: Body, group: list[Body]) -> None:
    for interceptor in group:
        _queue_in_attack(state, _own_triggers(interceptor, triggers.Intercepted), attacker)


def queue_attack_end_triggers(
    state: State, attacker: Body, fought: list[tuple[Body, Body]], won_hunt: bool
) -> None:
    """Queue the triggers for the end of an attack. `fought` pairs each fighter with each foe."""
    fighters = dict.fromkeys(body for body, _ in fought)
    # The attacking side's triggers are queued first, whichever fight they come from.
    for body in sorted(fighters, key=lambda body: body.controller != attacker.controller):
        for ctx in _own_triggers(body, triggers.AttackEnds):
            when = _ability_of(ctx).when
            assert isinstance(when, triggers.AttackEnds)
            if not when.won_hunt or (won_hunt and body is attacker):
                ctx.foes = tuple(foe for fighter, foe in fought if fighter is body)
                _queue_in_attack(state, [ctx], attacker)


def _queue_in_attack(state: State, triggered: list[EffectContext], attacker: Body) -> None:
    for ctx in triggered:
        ctx.attacker = attacker
        _queue(state, ctx)


def _triggers_about(state: State, event: type, subject: Body) -> list[EffectContext]:
    """Return the subject's own triggers for an event, and those of the cards that watch for it."""
    triggered = _own_triggers(subject, event)
    for ctx in _watching_triggers(state, event):
        when = _ability_of(ctx).when
        assert isinstance(when, triggers.Watching)
        if _allows(when.card, subject, ctx):
            ctx.that = subject
            triggered.append(ctx)
    return triggered


def _own_triggers(body: Body, event: type) -> list[EffectContext]:
    abilities = body.card.own_triggers.get(event)
    if abilities is None or body.front is not None:
        return []
    return list(_contexts(body, abilities))


def _watching_triggers(state: State, event: type) -> list[EffectContext]:
    triggered: list[EffectContext] = []
    for source in state.ongoing:
        abilities = source.card.watchers.get(event)
        if abilities is not None and source.front is None:
            for ctx in _contexts(source, abilities):
                if not _repeats_shared(ctx, triggered):
                    triggered.append(ctx)
    return triggered


def _repeats_shared(ctx: EffectContext, earlier: list[EffectContext]) -> bool:
    return _ability_of(ctx).shared and any(
        other.seat == ctx.seat and other.ability == ctx.ability for other in earlier
    )


def _contexts(source: Body, abilities: list[Triggered]) -> Iterator[EffectContext]:
    for ability in abilities:
        for seat in (0, 1) if ability.each_player else (source.controller,):
            yield EffectContext(seat, source, ability.effects, ability)


def _allows(filter: Filter | None, body: Body, ctx: EffectContext) -> bool:
    return filter is None or fits(filter, body, ctx.seat, ctx.source, ctx.ability)


def _queue(state: State, ctx: EffectContext) -> None:
    ability = _ability_of(ctx)
    if ability.condition is not None:
        refresh(state)
        if not holds(state, ability.condition, ctx.seat, ctx.source, ability, ctx.receipt):
            return
    state.waiting_triggers.append(ctx)


def _ability_of(ctx: EffectContext) -> Triggered:
    assert isinstance(ctx.ability, Triggered)
    return ctx.ability
