"""Drives a game by card names, and explains why a move is refused."""

from engine.animalia.cards.keywords import HUNT
from engine.animalia.judge.cards import CardNames, CardReference, Place
from engine.animalia.judge.scenario import invalid
from engine.animalia.rules import combat, machine, narration, plays, swarm
from engine.animalia.rules.affordability import Payer
from engine.animalia.rules.combat import Attack
from engine.animalia.rules.instincts import PASS
from engine.animalia.rules.options import DONE, NO, Option
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import Decision, State
from engine.core.protocol import SEATS

_NOT_A_CHOICE = "it is not one of the choices"

_DOING_NOTHING = {"block": DONE, "intercept": DONE, "respond": PASS, "mulligan": DONE}
_HAS_DEFAULT = (*_DOING_NOTHING, "order", "pay")
OPEN_PHASES = ("main", "combat")


def why_not_offered(
    state: State, decision: Decision, verb: str, place: Place, number: int | None
) -> str:
    """Return why a card is not among the options, in the words of the rule that stops it."""
    if decision.kind in ("target", "host", "cheat_death", "order", "new_front"):
        return _NOT_A_CHOICE
    if (place.seat == decision.seat) == (decision.kind == "prey"):
        return f"it is {SEATS[place.seat]}'s, and {SEATS[decision.seat]} is choosing"
    if verb in ("play", "grow"):
        return _why_not_play(state, decision, verb, place)
    if decision.kind in ("mulligan", "waiver"):
        return _NOT_A_CHOICE
    if verb == "use" and (user := plays.user_of(state, place.piece)) is not None:
        return _why_not_use(state, user, number)
    if place.zone != "play":
        return "it is not in play"
    body = state.bodies[place.piece]
    if body.card.type != "animalia":
        return "it is not an Animalia"
    return _why_not_animal(state, decision, verb, body) or _NOT_A_CHOICE


def _why_not_play(state: State, decision: Decision, verb: str, place: Place) -> str:
    piece = place.piece
    if not plays.is_at_hand(state, place.seat, piece):
        return "it is not the next Alien" if place.zone == "aliens" else "it is not in hand"
    if verb == "grow":
        return "no Baby of its species can be consumed"
    payer = Payer.of(state, place.seat)
    bill = plays.bill_for(state, payer.player.seat, piece)
    if decision.kind == "respond":
        can_pay = not (piece.card.response or piece.card.reactions) or payer.affords(bill)
        return "it cannot answer this card" if can_pay else payer.shortfall(bill)
    reason = plays.why_not_play(state, payer, piece)
    return payer.shortfall(bill) if reason == plays.UNAFFORDABLE else reason or _NOT_A_CHOICE


def _why_not_use(state: State, body: Body, number: int | None) -> str:
    if (number or 1) > len(body.usable()):
        return "it has no such activated ability"
    activated, payer = body.usable()[(number or 1) - 1], Payer.of(state, body.controller)
    reason = plays.why_not_use(state, payer, body, activated)
    if reason == plays.UNAFFORDABLE:
        return payer.shortfall(plays.bill_to_use(body, activated))
    return reason or _NOT_A_CHOICE


def _why_not_animal(state: State, decision: Decision, verb: str, body: Body) -> str | None:
    if verb in ("attack", "hunt"):
        no_hunt = "there is nothing to Hunt" if HUNT in body.keywords else "it does not have Hunt"
        no_attack = "an effect forbids it to attack a Zoowalker"
        return combat.why_not_attack(state, body) or (no_hunt if verb == "hunt" else no_attack)
    if decision.kind == "prey":
        assert decision.about is not None
        hunter = state.bodies[decision.about]
        return combat.why_not_prey(state, body, hunter) or "another must be Hunted first"
    if isinstance(attack := decision.detail, Attack):
        reason = combat.why_not_defend(state, body, attack.attacker, attack.prey)
        is_bound = any(
            "must_block" in state.bodies[o.piece].permits for o in decision.options if o.piece
        )
        return reason or ("another must block first" if is_bound else None)
    if decision.kind == "recruit" and decision.about is not None:
        return swarm.why_not_join(state, state.bodies[decision.about], body)
    if verb == "stack":
        return swarm.why_not_front(state, body) or "nothing can go behind it"
    if len(body.unit()) == 1:
        return "it is in no Swarm"
    return swarm.why_not_front(state, body)


class RefusedError(Exception):
    """The rules do not allow a step."""


class UnansweredError(Exception):
    """The game waits for a choice that the scenario does not make."""


class ScenarioGame:
    """A game that a scenario drives. It finds options by card name and keeps the transcript."""

    def __init__(self, state: State, names: CardNames) -> None:
        self.state = state
        self.names = names
        self.log: list[str] = []
        self._told = 0

    def copy(self) -> "ScenarioGame":
        twin = ScenarioGame(self.state.copy(), self.names)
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
            self.say(narration.narrate(entry, name=self.names.name))
        self._told = len(journal)

    def say(self, line: str) -> None:
        self.log.append(f"    {line}")

    def existing(self, reference: CardReference) -> list[Place]:
        """Return the places of the cards that a reference names.

        A name that fits nothing is a slip in the scenario, and must never count as refused.
        """
        found = self.names.find(self.state, reference)
        if not found and reference.label is None:
            raise invalid("", f"there is no {reference.text} in the game at this point.")
        return found

    def offered(
        self, verb: str, reference: CardReference, number: int | None = None
    ) -> Option | None:
        pieces = [place.piece for place in self.names.find(self.state, reference)]
        for option in self.decision.options:
            if option.verb == verb and option.piece in pieces and number in (None, option.number):
                return option
        return None

    def pick(self, verb: str, reference: CardReference, number: int | None = None) -> None:
        """Take the option with this verb and card, or raise RefusedError with the reason."""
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
        reason = why_not_offered(self.state, decision, verb, place, number)
        raise RefusedError(f"{self.names.name(place.piece)}: {reason}")

    def has_default(self) -> bool:
        decision = self.state.pending
        if decision is None or decision.kind in OPEN_PHASES:
            return False
        is_bound = decision.kind == "block" and not {DONE, NO} & {*decision.options}
        return len(decision.options) == 1 or (decision.kind in _HAS_DEFAULT and not is_bound)

    def take_default(self) -> None:
        """Make a forced choice, or the one that does nothing, and log it if there was another."""
        decision = self.decision
        option = decision.options[0]
        if len(decision.options) > 1:
            option = _DOING_NOTHING.get(decision.kind, option)
            taken = narration.label(decision, option, self.names.name)
            self.say(f"({self.waiting_for()} No step says, so: {taken}.)")
        self.apply(option)

    def waiting_for(self) -> str:
        decision = self.decision
        return f"{SEATS[decision.seat]} is asked: {narration.question(decision, self.names.name)}"

    def unanswered(self) -> UnansweredError:
        decision = self.decision
        labels = [narration.label(decision, o, self.names.name) for o in decision.options]
        return UnansweredError(f"{self.waiting_for()} Options: {'; '.join(dict.fromkeys(labels))}.")
