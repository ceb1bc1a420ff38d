"""Words for what happened, for what is being asked, and for each possible answer."""

from collections.abc import Callable

from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.payment import PAY, Payment
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.state import Entry
from engine.core.protocol import SEATS, Outcome

Namer = Callable[[Piece], str]

_EVENTS = {
    "turn": "Turn {number} begins, {seat}'s.",
    "mulligans": "{seat} redraws {number} of the opening hand.",
    "rejects": "{seat} sends back {card}.",
    "draws": "{seat} draws {card}.",
    "plays": "{seat} plays {card}.",
    "invokes": "{card} resolves.",
    "cancelled": "{card} is cancelled.",
    "uses": "{seat} uses {card}.",
    "triggers": "{card} triggers for {seat}.",
    "exhausts": "{seat} exhausts {card}.",
    "consumes": "{seat} consumes {card} for {other}.",
    "spends": "{seat} spends {card} from the Corpse Pile and loses {number}.",
    "revives": "{seat} takes {card} from the Corpse Pile, and its {number} with it.",
    "creates": "{seat} gets a token: {card}.",
    "returns": "{seat}'s {card} returns to play.",
    "leaves": "{seat}'s {card} leaves play.",
    "readied": "{seat}'s {card} is readied.",
    "exhausted": "{seat}'s {card} is exhausted.",
    "counters": "{seat}'s {card} gains counters: {number}.",
    "counts_down": "{card} counts down to {number}.",
    "boosted": "{seat}'s {card} has its numbers changed for now.",
    "attaches": "{card} is attached to {other}.",
    "reorders": "{seat} reorders the top {number} of the Zoo.",
    "bottoms": "{seat} looks at the top of the Zoo and moves {number} to the bottom.",
    "finds": "{seat} finds {card} and shuffles.",
    "recovers": "{seat} takes {card} back into hand.",
    "puts_back": "{seat} puts {card} on top of the Zoo.",
    "reverses": "{seat} reverses the unused Aliens.",
    "stacks": "{seat} stacks {card} behind {other}.",
    "leads": "{card} becomes the front of its Swarm.",
    "separates": "{card} leaves its Swarm.",
    "attacks": "{seat} attacks with {card}.",
    "hunts": "{seat}'s {card} Hunts {other}.",
    "blocks": "{seat} blocks with {card}.",
    "intercepts": "{seat} intercepts with {card}.",
    "wounds": "{card} deals {number} to {other}.",
    "hits": "{card} is unblocked and hits for {number}.",
    "ravaged": "{card} is Ravaged from {seat}'s Zoo.",
    "dies": "{seat}'s {card} dies.",
    "dies_fighting": "{seat}'s {card} dies in the fight.",
    "dies_in_block": "{seat}'s {card} dies in the fight, and nobody collects it.",
    "scores_hunt": "{seat} collects {card} from the Hunt, worth {number}.",
    "scores_kill": "{seat} collects {card} by Kill, worth {number}.",
    "scores_capture": "{seat} captures {card}, worth {number}.",
    "scores_trophy": "{seat} gains a trophy worth {number}.",
    "scores_revival": "{seat} keeps a trophy worth {number} in its place.",
    "concedes": "{seat} concedes.",
}
_PRIVATE_EVENTS = ("draws", "rejects", "puts_back")

QUESTIONS = {
    "mulligan": "Choose the cards to redraw.",
    "main": "Main: play cards and use abilities.",
    "combat": "Combat: attack, or end the turn.",
    "pay": "Pay for {card}.",
    "source": "Choose what pays for {card}.",
    "waiver": "Choose an Animalia to play with {card}, and the symbol to leave out.",
    "respond": "Respond to {card}, or pass.",
    "host": "Choose a host for {card}.",
    "optional": "Use the ability of {card}?",
    "order": "Choose the trigger that resolves next.",
    "target": "Choose for {card}.",
    "mode": "Choose what {card} does.",
    "recruit": "Choose what goes behind {card}.",
    "new_front": "Choose the Swarm's new front.",
    "prey": "Choose what {card} Hunts.",
    "block": "Choose the blockers of {card}.",
    "intercept": "Choose the interceptors of {card}.",
    "split": "Share out the Damage of {card}.",
    "cheat_death": "{card} would die. Consume another Animalia instead?",
}

_ANSWERS = {
    "choose": "{card}",
    "done": "Done",
    "cancel": "Cancel",
    "yes": "Yes",
    "no": "No",
    "pass": "Pass",
    "play": "Play {card}",
    "grow": "Play {card} for a Baby",
    "use": "Use {card}",
    "stack": "Stack behind {card}",
    "lead": "Make {card} the front",
    "separate": "Separate {card}",
    "scatter": "Separate them all",
    "combat": "Go to Combat",
    "end_turn": "End the turn",
    "attack": "Attack with {card}",
    "hunt": "Hunt with {card}",
    "assign": "{number} to {card}",
    "pick_by_hand": "Choose another payment",
    "waive": "{card}, without",
    "mode": "",
}

_ENDINGS = {
    "corpse": "{seat} wins by Corpse Value.",
    "zoo": "{seat} wins: the opposing Zoo is empty.",
    "alien": "{seat} wins by the Alien sequence.",
    "concession": "{seat} wins by concession.",
    "double_win": "Both players win at once, which is a draw.",
    "endless_triggers": "The triggers never end, which is a draw.",
    "capped": "The game was stopped at one of the engine's limits.",
}


def card_name(piece: Piece) -> str:
    return piece.card.name


def is_hidden(entry: Entry, viewer: int | None) -> bool:
    return entry.kind in _PRIVATE_EVENTS and viewer not in (None, entry.seat)


def narrate(entry: Entry, viewer: int | None = None, name: Namer = card_name) -> str:
    """With a `viewer`, cards that this seat may not see go unnamed."""
    return _EVENTS[entry.kind].format(
        seat=SEATS[entry.seat],
        card="a card" if is_hidden(entry, viewer) or entry.piece is None else name(entry.piece),
        other=entry.other and name(entry.other),
        number=entry.number,
    )


def question(decision: Decision, name: Namer = card_name) -> str:
    return QUESTIONS[decision.kind].format(card=decision.about and name(decision.about))


def label(decision: Decision, option: Option, name: Namer = card_name) -> str:
    if option == PAY and isinstance(decision.detail, Payment):
        sources = [name(source.piece) for picks in decision.detail.proposal for source in picks]
        return f"Pay with {', '.join(sources)}"
    piece = option.piece
    words = _ANSWERS[option.verb].format(card=piece and name(piece), number=option.number)
    if option.verb == "use" and piece is not None and option.number is not None:
        return f"{words}: {piece.card.powers[option.number - 1].text}"
    if option.text:
        return f"{words}{': ' if option.verb == 'choose' else ' '}{option.text}".strip()
    return words


def ending(outcome: Outcome) -> str:
    return _ENDINGS[outcome.reason].format(seat=SEATS[outcome.winner or 0])
