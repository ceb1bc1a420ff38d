"""Finds the abilities that an event triggers, and queues them for the next settlement.

An Instinct in hand that could react to the event is queued with them, as an offer to play it.
"""

from collections.abc import Collection
from typing import Final, cast

from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import Reaction, Triggered
from engine.animalia.cards.effects import AddCounters
from engine.animalia.cards.triggers import Trigger
from engine.animalia.rules import lasting
from engine.animalia.rules.characteristics import refresh
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.matching import fits, holds, number, parts_in, referred
from engine.animalia.rules.pieces import Body, Player, Receipt
from engine.animalia.rules.state import Combat, Death, State

_NOBODY: Final[tuple[Player, ...]] = ()
_ON_ENTERING: Final[list[type[triggers.Watching]]] = [triggers.Enters]
_ON_INVOKING: Final[list[type[triggers.Watching]]] = [triggers.Enters, triggers.Invoked]
_AT_A_PLAYER: Final = (triggers.Hits, triggers.Unblocked)


def announce(
    state: State,
    event: type[triggers.Watching],
    subject: Body,
    other: Body | None = None,
    *,
    amount: int = 0,
    facts: Collection[str] = (),
) -> None:
    """Queue the triggers for something that happened to a card. `facts` are the flags it meets."""
    if state.kinds.has(event) or event in subject.card.own_triggers:
        for ctx in _triggers_about(state, event, subject, [other] if other else [], facts):
            ctx.amount = amount
            if event in _AT_A_PLAYER and subject.controller == ctx.seat:
                ctx.player = 1 - ctx.seat  # "that player" is the one who is attacked
            _queue(state, ctx)


def announce_for(
    state: State,
    event: type[triggers.PlayerEvent],
    seat: int,
    *,
    amount: int = 0,
    facts: Collection[str] = (),
) -> None:
    """Queue the triggers for something that a player did."""
    if not state.kinds.has(event):
        return
    for ctx in _listeners(state, event):
        when = _trigger_of(ctx)
        assert isinstance(when, triggers.PlayerEvent)
        if lasting.is_about(when.player, ctx.seat, seat) and _meets(when, facts):
            ctx.player, ctx.amount = seat, amount
            _queue(state, ctx)


def queue_entry_triggers(
    state: State, bodies: list[Body], *, invoked: bool, receipt: Receipt | None = None
) -> None:
    """Queue the triggers for bodies that entered play together, so that each sees the others."""
    if state.kinds.arrival and (state.ongoing or state.volatile):
        refresh(state)
        for body in bodies:
            lasting.apply_arrival(state, body, receipt, invoked)
    _give_entry_counters(state, bodies)
    for body in bodies:
        for event in _ON_INVOKING if invoked else _ON_ENTERING:
            is_watched = state.kinds.has(event) and (
                len(state.ongoing) > 0 or state.kinds.reaction or state.kinds.from_discard
            )
            if not (is_watched or event in body.card.own_triggers):
                continue
            refresh(state)
            for ctx in _triggers_about(state, event, body):
                if ctx.that is None:
                    ctx.receipt, ctx.on_arrival = receipt, True
                _queue(state, ctx)
    _give_entry_counters(state, bodies)


def _give_entry_counters(state: State, bodies: list[Body]) -> None:
    """Carry out at once the first steps of waiting triggers that say what a body enters with."""
    for ctx in state.waiting_triggers:
        ability, first = ctx.ability, ctx.effects[0] if ctx.effects else None
        if not (
            isinstance(first, AddCounters) and first.on_entry and isinstance(ability, Triggered)
        ):
            continue
        is_sure = ability.first_only or not (ability.once_per_turn or ability.once_per_game)
        named = referred(state, str(first.target), ctx)
        if is_sure and not ability.optional and named and named[0] in bodies:
            lasting.enter_with(state, named[0], first.counter, number(state, first.count, ctx))
            ctx.effects = ctx.effects[1:]


def queue_consumption_triggers(state: State, body: Body, *, diet: bool, paid_for: Body) -> None:
    if not (state.kinds.has(triggers.Consumed) or triggers.Consumed in body.card.own_triggers):
        return
    is_used = paid_for.pile == "discard" and bool(paid_for.usable())
    is_invoked = not (paid_for.in_play or paid_for.has_left or is_used)
    facts = ["diet_only"] * diet + ["invocation_only"] * is_invoked
    # The rulebook says that an Alien is activated when it is played.
    facts += ["activation_only"] * (not is_invoked or paid_for.card.type == "alien")
    announce(state, triggers.Consumed, body, paid_for, facts=facts)


def _manner(death: Death) -> list[str]:
    return (
        ["in_fight"] * death.in_fight
        + ["in_hunt"] * death.in_hunt
        + ["by_removal"] * death.by_removal
    )


def queue_last_chances(state: State, death: Death) -> None:
    """Queue what happens before a death. A body without Defense gets one such chance a turn."""
    body, key = death.body, (death.body.piece, "would_die")
    is_heeded = state.kinds.has(triggers.WouldDie) or triggers.WouldDie in body.card.own_triggers
    if not is_heeded or body.front is not None:
        return
    if body.defense <= 0:
        if key in state.repeats:
            return
        state.repeats.add(key)
    for ctx in _triggers_about(state, triggers.WouldDie, body, facts=_manner(death)):
        _queue(state, ctx, state.urgent_triggers)


def queue_death_triggers(state: State) -> None:
    """Queue the triggers for recent deaths and new Corpse entries.

    It is called once the board is stable, so that only the survivors see them.
    """
    deaths, state.deaths = state.deaths, []
    for death in deaths:
        facts = _manner(death)
        fate = "collected" if death.is_collected() else "uncollected"
        for ctx in _triggers_about(
            state, triggers.Dies, death.body, death.killers, [*facts, "by_this", fate]
        ):
            when, ctx.foes = _trigger_of(ctx), death.foes
            if ctx.source in death.killers or not (
                isinstance(when, triggers.Dies) and when.by_this
            ):
                _queue(state, ctx)
        for killer in death.killers or filter(None, [death.slayer]):
            state.history.append(("killed", killer))
            announce(state, triggers.Kills, killer, death.body, facts=[*facts, fate])
    seats, state.new_corpses = state.new_corpses, []
    for seat in seats if state.kinds.has(triggers.CorpseAdded) else []:
        announce_for(state, triggers.CorpseAdded, seat)


def queue_turn_triggers(
    state: State, event: type[triggers.TurnStep], facts: Collection[str] = ()
) -> None:
    for ctx in _listeners(state, event) if state.kinds.has(event) else []:
        when = _trigger_of(ctx)
        assert isinstance(when, triggers.TurnStep)
        is_meant = when.whose == "each" or (ctx.seat == state.active) == (when.whose == "your")
        if is_meant and _meets(when, facts):
            ctx.player = state.active
            _queue(state, ctx)
    if event is triggers.TurnStarts:
        for body in state.players[0].animals + state.players[1].animals:
            if body.sponsor is not None:
                state.waiting_triggers.append(
                    EffectContext(body.controller, body, body.sponsor.upkeep, body.sponsor)
                )


def queue_pause(state: State, *facts: str) -> None:
    if state.kinds.pause:
        queue_turn_triggers(state, triggers.Pause, facts)


def queue_delayed(state: State, moment: str) -> None:
    """Queue the effects that were put off until this moment."""
    if not state.delayed:
        return
    for entry in state.delayed.copy():
        at, since, ctx = entry
        is_due = "next" not in at or (ctx.seat == state.active and state.turn > since)
        if at == moment and is_due:
            state.delayed.remove(entry)
            state.waiting_triggers.append(ctx)


def queue_attack_triggers(state: State, attacker: Body, prey: Body | None) -> None:
    announce(state, triggers.Attacks, attacker, facts=["directly"] * (prey is None))
    if prey is not None:
        announce(state, triggers.Hunts, attacker, prey)
        announce(state, triggers.Hunted, prey, attacker)
    queue_pause(state, "in_combat")


def queue_defense_triggers(state: State, attack: Combat) -> None:
    is_hunt, group = attack.prey is not None, attack.group
    facts = ["intercepting", "intercepted"] if is_hunt else ["blocking", "blocked"]
    for defender in group:
        for ctx in _triggers_about(state, triggers.Defends, defender, [attack.attacker], facts):
            when = _trigger_of(ctx)
            assert isinstance(when, triggers.Defends)
            partners = (body for body in group if body is not defender)
            if when.beside is None or any(fits(state, when.beside, b, ctx) for b in partners):
                _queue(state, ctx)
    _queue_with_foes(state, triggers.Blocked, attack.attacker, group, facts)


def queue_fight_triggers(state: State, attack: Combat) -> None:
    for body in [attack.attacker, *attack.facing]:
        _queue_with_foes(state, triggers.Fights, body, attack.foes_of(body))
    if state.kinds.pause:
        queue_pause(state, "in_combat", "before_fight", *["after_blocks"] * (attack.prey is None))


def queue_fight_end_triggers(state: State, attacker: Body, defenders: list[Body]) -> None:
    for body in (attacker, *defenders):
        foes = defenders if body is attacker else [attacker]
        _queue_with_foes(state, triggers.FightEnds, body, foes, ["survived"] * body.in_play)
    queue_delayed(state, "fight_end")


def queue_attack_end_triggers(
    state: State, attack: Combat, fought: list[tuple[Body, Body]], won_hunt: bool
) -> None:
    """Queue the triggers for the end of an attack. `fought` pairs each fighter with each foe."""
    is_heeded = state.kinds.has(triggers.AttackEnds)
    if not any(is_heeded or triggers.AttackEnds in body.card.own_triggers for body, _ in fought):
        return
    attacker, fighters = attack.attacker, dict.fromkeys(body for body, _ in fought)
    # The attacking side's triggers are queued first, whichever fight they come from.
    first = [body for body in fighters if body.controller == attacker.controller]
    for body in first + [body for body in fighters if body.controller != attacker.controller]:
        if is_heeded or triggers.AttackEnds in body.card.own_triggers:
            facts = [*parts_in(attack, body), *["survived"] * body.in_play]
            facts += ["won_hunt"] * (won_hunt and body is attacker)
            foes = [foe for fighter, foe in fought if fighter is body]
            _queue_with_foes(state, triggers.AttackEnds, body, foes, facts)


def _queue_with_foes(
    state: State,
    event: type[triggers.Watching],
    subject: Body,
    foes: list[Body],
    facts: Collection[str] = (),
) -> None:
    """Queue a trigger once, or once for each foe that fits if it describes the other party."""
    if not state.kinds.has(event) and event not in subject.card.own_triggers:
        return
    for others in (foes, *([foe] for foe in foes)):
        for ctx in _triggers_about(state, event, subject, others, facts):
            if (getattr(_trigger_of(ctx), "other", None) is None) == (others is foes):
                ctx.foes = tuple(foes)
                _queue(state, ctx)


def _triggers_about(
    state: State,
    event: type[triggers.Watching],
    subject: Body,
    others: Collection[Body] = (),
    facts: Collection[str] = (),
) -> list[EffectContext]:
    """Return the subject's own triggers for an event, its attachments', and those that watch it.

    The first of `others` that fits a trigger is its other party.
    """
    own = subject.card.own_triggers.get(event)
    if not own and not state.kinds.has(event):
        return []
    found = _contexts(subject, own) if own else []
    if state.kinds.has(event):
        for player in state.players:
            for field in player.fields:
                if field.host is subject:
                    found += _contexts(field, field.card.host_triggers.get(event, []))
        for field in subject.carried:
            found += _contexts(field, field.card.host_triggers.get(event, []))
        found += _listeners(state, event)
    fired = []
    for ctx in found:
        when = cast(triggers.Watching, _trigger_of(ctx))
        if when.card is not None and not fits(state, when.card, subject, ctx):
            continue
        if not _meets(when, facts):
            continue
        other, wanted = next(iter(others), None), when.other_party
        if wanted is not None:
            other = next((body for body in others if fits(state, wanted, body, ctx)), None)
            if other is None:
                continue
        other = other if len(when.parties) > 1 else None
        ctx.that, ctx.other = (other, None) if when.is_own else (subject, other)
        ctx.player = subject.controller
        fired.append(ctx)
    return fired


def _listeners(state: State, event: type) -> list[EffectContext]:
    """Return the abilities in play that watch for an event, and the Instincts that react to it."""
    triggered: list[EffectContext] = []
    for source in state.ongoing:
        abilities = source.card.watchers.get(event)
        if abilities is not None:
            for ctx in _contexts(source, abilities):
                if not _repeats_shared(ctx, triggered):
                    triggered.append(ctx)
    for player in state.players if state.kinds.from_discard else _NOBODY:
        for piece in player.discard:
            if abilities := piece.card.discard_watchers.get(event):
                triggered += _contexts(Body(piece, player.seat, pile="discard"), abilities)
    if state.kinds.reaction:
        triggered += [
            EffectContext(player.seat, Body(piece, player.seat), reaction.effects, reaction)
            for player in state.players
            for piece in player.hand
            for reaction in piece.card.reactions
            if isinstance(reaction.when, event) and not player.passive
        ]
    return triggered


def _meets(when: triggers.BaseTrigger, facts: Collection[str]) -> bool:
    required = when.required_facts
    return not required or required.issubset(facts)


def _repeats_shared(ctx: EffectContext, earlier: list[EffectContext]) -> bool:
    is_shared = len(earlier) > 0 and isinstance(ctx.ability, Triggered) and ctx.ability.shared
    return is_shared and any(
        other.seat == ctx.seat and other.ability == ctx.ability for other in earlier
    )


def _contexts(source: Body, abilities: list[Triggered]) -> list[EffectContext]:
    contexts = []
    if source.front is None:
        for ability in abilities:
            if ability.each_player:
                contexts += [EffectContext(n, source, ability.effects, ability) for n in range(2)]
            else:
                contexts.append(EffectContext(source.controller, source, ability.effects, ability))
    return contexts


def _queue(state: State, ctx: EffectContext, queue: list[EffectContext] | None = None) -> None:
    ability = ctx.ability
    if state.attack is not None and "attacker" in _trigger_of(ctx).references:
        ctx.attacker = state.attack.attacker
    if isinstance(ability, Triggered) and ability.first_only:
        if state.is_spent(ctx.source.piece, ctx.seat, ability):
            return
        state.spend(ctx.source.piece, ctx.seat, ability)
    if isinstance(ability, Triggered) and ability.condition is not None:
        refresh(state)
        if not holds(state, ability.condition, ctx):
            return
    if state.lingering and not lasting.use_up(state, ctx.source):
        return
    (state.waiting_triggers if queue is None else queue).append(ctx)


def _trigger_of(ctx: EffectContext) -> Trigger:
    return cast("Triggered | Reaction", ctx.ability).when
