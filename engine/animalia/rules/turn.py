"""Runs the turn (Start, Refresh, Draw, Main, Combat and End) and checks for victory."""

from dataclasses import dataclass

from engine.animalia.cards.triggers import TurnEnds, TurnStarts
from engine.animalia.rules import combat, plays, swarm, zones
from engine.animalia.rules.affordability import Payer
from engine.animalia.rules.resolution import Settlement
from engine.animalia.rules.state import END_TURN, Decision, Option, State, Task, chosen_piece
from engine.animalia.rules.triggering import queue_turn_triggers
from engine.core.protocol import CAPPED, Outcome

TO_COMBAT = Option("combat")


def check_victory(state: State) -> Outcome | None:
    """Return the outcome if a player has won. It is checked only when an action has settled."""
    routes = _winning_route(state, 0), _winning_route(state, 1)
    if routes[0] and routes[1]:
        return Outcome(None, "double_win")
    for seat, route in enumerate(routes):
        if route:
            return Outcome(seat, route)
    return None


def _winning_route(state: State, seat: int) -> str | None:
    player = state.players[seat]
    if player.claimed_victory:
        return "alien"
    if player.score >= state.library.format.victory_target:
        return "corpse"
    return None if state.players[1 - seat].zoo else "zoo"


@dataclass(slots=True, eq=False, kw_only=True)
class OpenDecision(Decision):
    """The decision in Main or Combat, where nearly anything may be done.

    Its options are listed only when somebody asks. A bot names its move, and that alone is checked.
    """

    _state: State

    @property
    def options(self) -> list[Option]:
        state = self._state
        if not self.listed and self.kind == "main":
            payer = Payer.of(state, self.seat)
            self.listed = plays.play_options(state, payer) + plays.activation_options(state, payer)
            self.listed += [*swarm.swarm_options(state, self.seat), TO_COMBAT, END_TURN]
        elif not self.listed:
            self.listed = [*combat.attack_options(state), END_TURN]
        return self.listed

    def is_forced(self) -> bool:
        return False

    def allows(self, option: Option) -> bool:
        state, in_main = self._state, self.kind == "main"
        verb, piece, number, _, picks = option
        if piece is None:
            return option == END_TURN or (in_main and option == TO_COMBAT)
        if verb == "play" or verb == "grow":
            return in_main and plays.allows_play(state, piece, picks, from_baby=verb == "grow")
        body = state.bodies.get(piece)
        if body is None or body.controller != self.seat:
            return False
        if verb == "use":
            powers = body.card.activated
            if not in_main or number is None or not 1 <= number <= len(powers):
                return False
            return plays.allows_use(state, body, powers[number - 1], picks)
        if body.card.type != "animalia":
            return False
        if in_main:
            return verb in ("separate", "lead", "stack") and swarm.allows_arranging(
                state, verb, body
            )
        return verb in ("attack", "hunt") and combat.allows_attack(state, verb, body)


@dataclass(slots=True, eq=False)
class Turns(Task):
    """Runs the turns. It is the bottom of the stack, so it resumes whenever an action settles."""

    def advance(self, state: State) -> Decision | None:
        if state.raiders:
            combat.begin_raid(state, state.raiders.pop(0))
            return None
        state.outcome = check_victory(state)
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
        plays.begin_play(state, chosen_piece(option), option.picks, from_baby=option.verb == "grow")
        return
    body = state.chosen_body(option)
    if option.verb == "use":
        assert option.number is not None
        plays.begin_activation(state, body, body.card.activated[option.number - 1], option.picks)
    elif option.verb == "stack":
        state.stack.append(swarm.ChooseRecruit(body))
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
    queue_turn_triggers(state, TurnStarts)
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
    queue_turn_triggers(state, TurnEnds)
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
    if state.waiting_triggers or state.stale:
        state.stack.append(Settlement())


_NEXT_STEP = {
    "setup": _start,
    "start": _refresh_and_draw,
    "end": _clean_up,
    "between_turns": _start,
}
