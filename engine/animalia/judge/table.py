"""A game in the judge's hands: it finds options by card name and keeps the transcript."""

from engine.animalia.judge.objections import objection
from engine.animalia.judge.references import Naming, Place, Reference
from engine.animalia.judge.scenario import invalid
from engine.animalia.rules import machine, narration
from engine.animalia.rules.cloning import clone
from engine.animalia.rules.decisions import DONE, Decision, Option
from engine.animalia.rules.invocation import PASS
from engine.animalia.rules.state import State
from engine.core.protocol import SEATS

_DOING_NOTHING = {"block": DONE, "intercept": DONE, "respond": PASS, "mulligan": DONE}
OPEN_PHASES = ("main", "combat")


class RefusedError(Exception):
    """The rules do not allow a step."""


class UnansweredError(Exception):
    """The game waits for a choice that the scenario does not make."""


class Table:
    def __init__(self, state: State, naming: Naming) -> None:
        self.state = state
        self.naming = naming
        self.log: list[str] = []
        self._told = 0

    def copy(self) -> "Table":
        twin = Table(clone(self.state), self.naming)
        twin.log, twin._told = self.log[:], self._told
        return twin

    @property
    def decision(self) -> Decision:
        if self.state.pending is None:
            raise RefusedError("the game is over")
        return self.state.pending

    def apply(self, option: Option) -> None:
        machine.apply(self.state, option)
        self.narrate()

    def narrate(self) -> None:
        journal = self.state.journal or []
        for entry in journal[self._told :]:
            self.say(narration.narrate(entry, name=self.naming.name))
        self._told = len(journal)

    def say(self, line: str) -> None:
        self.log.append(f"    {line}")

    def existing(self, reference: Reference) -> list[Place]:
        """A name that fits nothing is a slip in the scenario, and must never count as refused."""
        found = self.naming.find(self.state, reference)
        if not found and reference.label is None:
            raise invalid("", f"there is no {reference.text} in the game at this point.")
        return found

    def offered(self, verb: str, reference: Reference, number: int | None = None) -> Option | None:
        pieces = [place.piece for place in self.naming.find(self.state, reference)]
        for option in self.decision.options:
            if option.verb == verb and option.piece in pieces and number in (None, option.number):
                return option
        return None

    def pick(self, verb: str, reference: Reference, number: int | None = None) -> None:
        found = self.existing(reference)
        option = self.offered(verb, reference, number)
        if option is not None:
            self.apply(option)
            return
        if not found:
            raise RefusedError(f"{reference.text} has ceased to exist")
        decision = self.decision
        wanted_zone = "hand" if verb in ("play", "grow") else "play"
        wanted_seat = decision.seat ^ (decision.kind == "prey")
        place = max(found, key=lambda p: (p.seat == wanted_seat, p.zone == wanted_zone))
        reason = objection(self.state, decision, verb, place, number)
        raise RefusedError(f"{self.naming.name(place.piece)}: {reason}")

    def has_default(self) -> bool:
        decision = self.state.pending
        if decision is None or decision.kind in OPEN_PHASES:
            return False
        return len(decision.options) == 1 or decision.kind in (*_DOING_NOTHING, "order")

    def take_default(self) -> None:
        """Makes a forced choice, or the one that does nothing, and says so if there was another."""
        decision = self.decision
        option = _DOING_NOTHING.get(decision.kind, decision.options[0])
        if len(decision.options) > 1:
            taken = narration.label(decision, option, self.naming.name)
            self.say(f"({self.waiting_for()} No step says, so: {taken}.)")
        self.apply(option)

    def waiting_for(self) -> str:
        decision = self.decision
        return f"{SEATS[decision.seat]} is asked: {narration.question(decision, self.naming.name)}"

    def unanswered(self) -> UnansweredError:
        decision = self.decision
        labels = [narration.label(decision, o, self.naming.name) for o in decision.options]
        return UnansweredError(f"{self.waiting_for()} Options: {'; '.join(dict.fromkeys(labels))}.")
