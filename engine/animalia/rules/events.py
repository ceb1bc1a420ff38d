"""Turns what happened into cues: the triggered abilities that the next settlement resolves."""

from collections.abc import Iterator

from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import Triggered
from engine.animalia.cards.filters import Filter
from engine.animalia.rules.characteristics import refresh
from engine.animalia.rules.matching import fits, holds
from engine.animalia.rules.pieces import Body, Receipt
from engine.animalia.rules.state import Cue, Death, State


def announce_entry(
    state: State, bodies: list[Body], *, invoked: bool, receipt: Receipt | None = None
) -> None:
    """The bodies arrived together, so each sees the others."""
    for body in bodies:
        if not (state.influences or body.card.own_triggers):
            continue
        refresh(state)
        for event in (triggers.Enters, triggers.Invoked) if invoked else (triggers.Enters,):
            for cue in _concerned(state, event, body):
                if cue.that is None:
                    cue.receipt, cue.on_arrival = receipt, True
                _queue(state, cue)


def announce_consumption(state: State, body: Body, *, diet: bool, paid_for: Body) -> None:
    for cue in _concerned(state, triggers.Consumed, body):
        when = _trigger_of(cue)
        assert isinstance(when, triggers.Consumed)
        if (diet or not when.diet_only) and _allows(when.paying_for, paid_for, cue):
            _queue(state, cue)


def announce_aftermath(state: State) -> None:
    """Deaths and new Corpse entries wait until the board is stable: only survivors see them."""
    deaths, state.deaths = state.deaths, []
    for death in deaths:
        _announce_death(state, death)
    entries, state.new_corpses = state.new_corpses, 0
    if entries and state.influences:
        listeners = _watching(state, triggers.CorpseAdded)
        for _ in range(entries):
            for cue in listeners:
                _queue(state, Cue(cue.seat, cue.source, cue.effects, cue.ability))


def _announce_death(state: State, death: Death) -> None:
    for cue in _concerned(state, triggers.Dies, death.body):
        when = _trigger_of(cue)
        assert isinstance(when, triggers.Dies)
        if (death.in_fight or not when.in_fight) and (
            cue.source in death.killers or not when.by_this
        ):
            _queue(state, cue)


def announce_turn_step(state: State, event: type[triggers.TurnStep]) -> None:
    for cue in _watching(state, event):
        when = _trigger_of(cue)
        assert isinstance(when, triggers.TurnStep)
        if when.whose == "each" or (cue.seat == state.active) == (when.whose == "your"):
            _queue(state, cue)
    if event is triggers.TurnStarts:
        for body in state.players[0].animals + state.players[1].animals:
            if body.sponsor is not None:
                state.cues.append(Cue(body.controller, body, body.sponsor.upkeep, body.sponsor))


def announce_attack(state: State, attacker: Body, target: Body | None) -> None:
    cues = _own(attacker, triggers.Attacks)
    if target is not None:
        for cue in _own(attacker, triggers.Hunts):
            when = _trigger_of(cue)
            assert isinstance(when, triggers.Hunts)
            if _allows(when.target, target, cue):
                cue.that = target
                cues.append(cue)
    _queue_in_attack(state, cues, attacker)


def announce_defense(state: State, attacker: Body, group: list[Body]) -> None:
    for defender in group:
        for cue in _own(defender, triggers.Defends):
            when = _trigger_of(cue)
            assert isinstance(when, triggers.Defends)
            partners = (body for body in group if body is not defender)
            if when.beside is None or any(_allows(when.beside, body, cue) for body in partners):
                _queue_in_attack(state, [cue], attacker)


def announce_interception(state: State, attacker: Body, group: list[Body]) -> None:
    for interceptor in group:
        _queue_in_attack(state, _own(interceptor, triggers.Intercepted), attacker)


def announce_attack_end(
    state: State, attacker: Body, fought: list[tuple[Body, Body]], won_hunt: bool
) -> None:
    """`fought` pairs each fighter with each of its foes."""
    fighters = dict.fromkeys(body for body, _ in fought)
    # The attacking side's triggers are queued first, whichever fight they come from.
    for body in sorted(fighters, key=lambda body: body.controller != attacker.controller):
        for cue in _own(body, triggers.AttackEnds):
            when = _trigger_of(cue)
            assert isinstance(when, triggers.AttackEnds)
            if not when.won_hunt or (won_hunt and body is attacker):
                cue.foes = tuple(foe for fighter, foe in fought if fighter is body)
                _queue_in_attack(state, [cue], attacker)


def _queue_in_attack(state: State, cues: list[Cue], attacker: Body) -> None:
    for cue in cues:
        cue.attacker = attacker
        _queue(state, cue)


def _concerned(state: State, event: type, subject: Body) -> list[Cue]:
    """The subject's own triggers for an event, and those of the cards that watch for it."""
    cues = _own(subject, event)
    for cue in _watching(state, event):
        when = _trigger_of(cue)
        assert isinstance(when, triggers.Watching)
        if _allows(when.card, subject, cue):
            cue.that = subject
            cues.append(cue)
    return cues


def _own(body: Body, event: type) -> list[Cue]:
    abilities = body.card.own_triggers.get(event)
    if abilities is None or body.front is not None:
        return []
    return list(_cues(body, abilities))


def _watching(state: State, event: type) -> list[Cue]:
    cues: list[Cue] = []
    for source in state.influences:
        abilities = source.card.watchers.get(event)
        if abilities is not None and source.front is None:
            for cue in _cues(source, abilities):
                if not _repeats_shared(cue, cues):
                    cues.append(cue)
    return cues


def _repeats_shared(cue: Cue, earlier: list[Cue]) -> bool:
    return _ability_of(cue).shared and any(
        other.seat == cue.seat and other.ability == cue.ability for other in earlier
    )


def _cues(source: Body, abilities: list[Triggered]) -> Iterator[Cue]:
    for ability in abilities:
        for seat in (0, 1) if ability.each_player else (source.controller,):
            yield Cue(seat, source, ability.effects, ability)


def _allows(filter: Filter | None, body: Body, cue: Cue) -> bool:
    return filter is None or fits(filter, body, cue.seat, cue.source, cue.ability)


def _queue(state: State, cue: Cue) -> None:
    ability = _ability_of(cue)
    if ability.condition is not None:
        refresh(state)
        if not holds(state, ability.condition, cue.seat, cue.source, ability, cue.receipt):
            return
    state.cues.append(cue)


def _ability_of(cue: Cue) -> Triggered:
    assert isinstance(cue.ability, Triggered)
    return cue.ability


def _trigger_of(cue: Cue) -> triggers.Trigger:
    return _ability_of(cue).when
