"""Runs the turn (Start, Refresh, Draw, Main, Combat and End) and checks for victory."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards import triggers
from engine.animalia.rules import combat, lasting, plays, swarm, zones
from engine.animalia.rules.affordability import Payer
from engine.animalia.rules.characteristics import is_still_volatile
from engine.animalia.rules.deaths import needs_correcting
from engine.animalia.rules.options import END_TURN, Option, chosen_piece
from engine.animalia.rules.pieces import NOTHING, Piece
from engine.animalia.rules.settlement import Settlement
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.triggering import (
    announce,
    queue_delayed,
    queue_pause,
    queue_turn_triggers,
)
from engine.animalia.rules.twins import Mutable, Twins
from engine.core.protocol import CAPPED, Outcome

TO_COMBAT: Final = Option("combat")
_UNLISTED: Final[list[Option]] = []


def check_victory(state: State) -> Outcome | None:
    """Return the outcome if a player has won. It is checked only when an action has settled."""
    first, second = state.players[0], state.players[1]
    target = state.library.victory_target
    is_open = len(first.zoo) > 0 and len(second.zoo) > 0 and max(first.score, second.score) < target
    if is_open and not (first.claimed_victory or second.claimed_victory):
        return None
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
    if player.score >= state.library.victory_target:
        return "corpse"
    return None if state.players[1 - seat].zoo else "zoo"


class OpenDecision(Decision):
    """The decision in Main or Combat, where nearly anything may be done.

    Its options are listed only when somebody asks. A bot names its move, and that alone is checked.
    """

    def __init__(self, state: State, phase: str) -> None:
        super().__init__(state.active, phase, _UNLISTED)
        self._state = state

    def copied(self, twins: Twins) -> Mutable:
        return OpenDecision(twins.of(self._state), self.kind)

    def ability_text(self, piece: Piece, number: int) -> str:
        """Return the words of an activated ability, which the card may have been granted."""
        return plays.power_of(self._state, piece, number)[1].text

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
        verb, piece, number, picks = option.verb, option.piece, option.number, option.picks
        if piece is None:
            return option == END_TURN or (in_main and option == TO_COMBAT)
        if verb == "play" or verb == "grow":
            return in_main and plays.allows_play(state, piece, picks, from_baby=verb == "grow")
        body = plays.user_of(state, piece) if verb == "use" else state.bodies.get(piece)
        if body is None or body.controller != self.seat:
            return False
        if verb == "use":
            powers = body.usable()
            if not in_main or number is None or not 1 <= number <= len(powers):
                return False
            return plays.allows_use(state, body, powers[number - 1], picks)
        if not body.card.is_animal:
            return False
        if in_main:
            return verb in ("separate", "lead", "stack") and swarm.allows_arranging(
                state, verb, body
            )
        return verb in ("attack", "hunt") and combat.allows_attack(state, verb, body)


@mypyc_attr(acyclic=True)
class Turns(Task):
    """Runs the turns. It is the bottom of the stack, so it resumes whenever an action settles.

    While `is_ending`, the player has ended the turn, but something must still happen in Combat.
    """

    def __init__(self, is_ending: bool = False) -> None:
        self.is_ending = is_ending

    def copied(self, twins: Twins) -> Mutable:
        return Turns(self.is_ending)

    def advance(self, state: State) -> Decision | None:
        if state.waiting_triggers or (state.volatile and needs_correcting(state)):
            state.stack.append(Settlement())
            return None
        if state.raiders:
            combat.begin_raid(state, state.raiders.pop(0))
            return None
        state.outcome = check_victory(state)
        if state.outcome is not None:
            return None
        if self.is_ending:
            self._end_turn(state)
            return None
        if state.phase == "main" or state.phase == "combat":
            return OpenDecision(state, state.phase)
        _next_step(state)
        return None

    def answer(self, state: State, option: Option) -> None:
        if seen := state.seen[state.active]:
            seen.clear()
        if option.verb == "end_turn":
            self._end_turn(state)
        elif option.verb == "combat":
            _start_combat(state)
        elif option.verb == "attack":
            combat.declare_attack(state, state.chosen_body(option), None)
        elif option.verb == "hunt":
            state.stack.append(combat.ChoosePrey(state.chosen_body(option)))
        else:
            state.stack.append(Settlement())
            _act(state, option)

    def _end_turn(self, state: State) -> None:
        if state.phase == "main":
            _start_combat(state)
        animals = [] if state.waiting_triggers else state.players[state.active].animals
        bound = [body for body in animals if body.permits is not NOTHING]
        attacker = next((body for body in bound if combat.must_attack(state, body)), None)
        hunter = next((body for body in bound if combat.must_hunt(state, body)), None)
        self.is_ending = bool(attacker or hunter or state.waiting_triggers)
        if hunter is not None:
            state.stack.append(combat.ChoosePrey(hunter))
        elif attacker is not None:
            combat.declare_attack(state, attacker, None)
        elif not self.is_ending:
            _end(state)


def _start_combat(state: State) -> None:
    state.phase = "combat"
    queue_turn_triggers(state, triggers.CombatStarts)


def _act(state: State, option: Option) -> None:
    if option.verb in ("play", "grow"):
        plays.begin_play(state, chosen_piece(option), option.picks, from_baby=option.verb == "grow")
        return
    if option.verb == "use":
        assert option.number is not None
        body, activated = plays.power_of(state, chosen_piece(option), option.number)
        plays.begin_activation(state, body, activated, option.picks)
        return
    body = state.chosen_body(option)
    if option.verb == "stack":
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
    state.absorbed.clear()
    state.repeats.clear()
    state.history.clear()
    state.resource_plays = state.steps_this_turn = 0
    state.note("turn", state.active, number=state.turn)
    queue_turn_triggers(state, triggers.TurnStarts)
    queue_delayed(state, "your_next_turn")
    _settle_if_needed(state)


def _refresh_and_draw(state: State) -> None:
    player, library = state.players[state.active], state.library
    is_watched = state.kinds.has(triggers.BecomesReady)
    for body in player.resources + player.animals + player.fields:
        if body.skips_ready:
            body.skips_ready = False
        elif body.exhausted and body.front is None and not body.is_banned("ready"):
            body.set_exhausted(False)
            if is_watched or body.card.own_triggers:
                announce(state, triggers.BecomesReady, body)
    if player.passive:
        _end(state)
        return
    draws = library.format.first_turn_draws if state.turn == 1 else library.draws
    zones.draw(state, player.seat, max(0, draws + lasting.allowance(state, player.seat, "draws")))
    state.phase = "main"
    queue_turn_triggers(state, triggers.MainStarts)
    queue_pause(state)


def _end(state: State) -> None:
    state.phase = "end"
    queue_turn_triggers(state, triggers.TurnEnds)
    queue_delayed(state, "turn_end")
    queue_delayed(state, "end_of_your_next_turn")
    queue_pause(state)
    _settle_if_needed(state)


def _clean_up(state: State) -> None:
    state.phase = "between_turns"
    state.volatile = state.volatile and is_still_volatile(state)
    animals = state.players[0].animals + state.players[1].animals
    for body in animals:
        body.shield = 0
        if body.wounds:
            body.wounds = 0
            state.follow_wounds(body)
    state.players[0].shield = state.players[1].shield = 0
    if state.has_timed_changes:
        zones.end_changes(state, lambda change: change.last_turn <= state.turn)
    if leftovers := [body for body in animals if body.card.food_only]:
        zones.discard_from_play(state, leftovers)
    _settle_if_needed(state)


def _settle_if_needed(state: State) -> None:
    if state.waiting_triggers or state.stale:
        state.stack.append(Settlement())


def _next_step(state: State) -> None:
    if state.phase == "start":
        _refresh_and_draw(state)
    elif state.phase == "end":
        _clean_up(state)
    else:
        _start(state)
