"""Main and Combat, where nearly anything may be done.

Their options are listed only when somebody asks. A bot names its move, and that alone is checked.
"""

from dataclasses import dataclass

from engine.animalia.rules import swarm
from engine.animalia.rules.activation import activation_options, allows_use
from engine.animalia.rules.decisions import END_TURN, Decision, Option
from engine.animalia.rules.eligibility import allows_attack, attack_options
from engine.animalia.rules.plays import allows_play, play_options
from engine.animalia.rules.purse import Purse
from engine.animalia.rules.state import State

TO_COMBAT = Option("combat")


@dataclass(slots=True, eq=False, kw_only=True)
class OpenDecision(Decision):
    _state: State

    @property
    def options(self) -> list[Option]:
        state = self._state
        if not self.listed and self.kind == "main":
            purse = Purse.of(state, self.seat)
            self.listed = play_options(state, purse) + activation_options(state, purse)
            self.listed += [*swarm.swarm_options(state, self.seat), TO_COMBAT, END_TURN]
        elif not self.listed:
            self.listed = [*attack_options(state), END_TURN]
        return self.listed

    def is_forced(self) -> bool:
        return False

    def allows(self, option: Option) -> bool:
        state, in_main = self._state, self.kind == "main"
        verb, piece, number, _, picks = option
        if piece is None:
            return option == END_TURN or (in_main and option == TO_COMBAT)
        if verb == "play" or verb == "grow":
            return in_main and allows_play(state, piece, picks, from_baby=verb == "grow")
        body = state.bodies.get(piece)
        if body is None or body.controller != self.seat:
            return False
        if verb == "use":
            powers = body.card.powers
            if not in_main or number is None or not 1 <= number <= len(powers):
                return False
            return allows_use(state, body, powers[number - 1], picks)
        if body.card.type != "animalia":
            return False
        if in_main:
            return verb in ("separate", "lead", "stack") and swarm.allows_arranging(
                state, verb, body
            )
        return verb in ("attack", "hunt") and allows_attack(state, verb, body)
