"""The turn: Start, Refresh, Draw, Main, Combat and End."""

from dataclasses import dataclass

from engine.animalia.cards.triggers import TurnEnds, TurnStarts
from engine.animalia.rules import combat, swarm, zones
from engine.animalia.rules.activation import begin_activation
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.events import announce_turn_step
from engine.animalia.rules.open_decisions import OpenDecision
from engine.animalia.rules.plays import begin_play
from engine.animalia.rules.settlement import Settlement
from engine.animalia.rules.state import State, Task, chosen_piece
from engine.animalia.rules.victory import judge_victory
from engine.core.protocol import CAPPED


@dataclass(slots=True, eq=False)
class Turns(Task):
    """The bottom of the stack. It runs again whenever an action has settled."""

    def advance(self, state: State) -> Decision | None:
        if state.raiders:
            combat.begin_raid(state, state.raiders.pop(0))
            return None
        state.outcome = judge_victory(state)
        if state.outcome is not None:
            return None
        if state.phase == "main" or state.phase == "combat":
            return OpenDecision(state.active, state.phase, [], _state=state)
        _NEXT_STEP[state.phase](state)
        return None

    def answer(self, state: State, option: Option) -> None:
        if option.verb == "end_turn":
            _end(state)
        elif option.verb == "combat":
            state.phase = "combat"
        elif option.verb == "attack":
            combat.declare_attack(state, state.chosen_body(option), None)
        elif option.verb == "hunt":
            state.stack.append(combat.ChoosePrey(state.chosen_body(option)))
        else:
            state.stack.append(Settlement())
            _act(state, option)


def _act(state: State, option: Option) -> None:
    if option.verb in ("play", "grow"):
        begin_play(state, chosen_piece(option), option.picks, from_baby=option.verb == "grow")
        return
    body = state.chosen_body(option)
    if option.verb == "use":
        assert option.number is not None
        begin_activation(state, body, body.card.powers[option.number - 1], option.picks)
    elif option.verb == "stack":
        state.stack.append(swarm.Stack(body))
    elif option.verb == "lead":
        swarm.lead(state, body)
    else:
        swarm.separate(state, body)


def _start(state: State) -> None:
    if state.turn >= state.last_turn:
        state.outcome = CAPPED
        return
    if state.turn:
        state.active = 1 - state.active
    state.turn += 1
    state.phase = "start"
    state.attacked.clear()
    state.defended.clear()
    state.used.clear()
    state.resource_plays = state.steps_this_turn = 0
    state.note("turn", state.active, number=state.turn)
    announce_turn_step(state, TurnStarts)
    _settle_if_needed(state)


def _refresh_and_draw(state: State) -> None:
    player, format = state.players[state.active], state.library.format
    for body in (*player.resources, *player.animals, *player.fields):
        body.exhausted = False
    if player.passive:
        _end(state)
        return
    zones.draw(state, player.seat, format.first_turn_draws if state.turn == 1 else format.draws)
    state.phase = "main"


def _end(state: State) -> None:
    state.phase = "end"
    announce_turn_step(state, TurnEnds)
    _settle_if_needed(state)


def _clean_up(state: State) -> None:
    state.phase = "between_turns"
    animals = state.players[0].animals + state.players[1].animals
    for body in animals:
        if body.wounds:
            body.wounds = 0
            state.touch(body)
    combat.end_boosts(state, "turn")
    if leftovers := [body for body in animals if body.card.food_only]:
        zones.discard_from_play(state, leftovers)
    _settle_if_needed(state)


def _settle_if_needed(state: State) -> None:
    if state.cues or state.stale:
        state.stack.append(Settlement())


_NEXT_STEP = {
    "setup": _start,
    "start": _refresh_and_draw,
    "end": _clean_up,
    "between_turns": _start,
}
