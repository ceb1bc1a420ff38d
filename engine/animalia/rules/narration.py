"""Words a game's journal, its questions and their answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final

from engine.animalia.cards.abilities import May
from engine.animalia.cards.effects import Name
from engine.animalia.cards.filters import NAME_KINDS
from engine.animalia.rules.effects import BEHAVIOURS
from engine.animalia.rules.instincts import Offer
from engine.animalia.rules.options import Option
from engine.animalia.rules.payment import PAY, Payment
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.state import Decision, JournalEntry
from engine.animalia.rules.turn import OpenDecision
from engine.core.protocol import SEATS, Outcome
from engine.core.wording import listing

Namer = Callable[[Piece], str]

# An effect's own lines are with its behaviour.
_EVENTS: Final = {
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
    "returns": "{seat}'s {card} returns to play.",
    "leaves": "{seat}'s {card} leaves play.",
    "loses_corpse": "{seat}'s Corpse Pile loses {card}, worth {number}.",
    "prevents": "{number} damage to {card} is prevented.",
    "prevents_hit": "{seat} avoids {number} damage.",
    "passes_damage": "{other} takes the damage in place of {card}.",
    "stacks": "{seat} stacks {card} behind {other}.",
    "leads": "{card} becomes the front of its Swarm.",
    "separates": "{card} leaves its Swarm.",
    "attacks": "{seat} attacks with {card}.",
    "hunts": "{seat}'s {card} Hunts {other}.",
    "blocks": "{seat} blocks with {card}.",
    "intercepts": "{seat} intercepts with {card}.",
    "wounds": "{card} deals {number} to {other}.",
    "hits": "{card} is unblocked and hits for {number}.",
    "overflows": "{card} hits with its excess damage, for {number}.",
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
} | {kind: line for behaviour in BEHAVIOURS.values() for kind, line in behaviour.log.items()}
_PRIVATE_EVENTS = {"draws", "rejects"}.union(*(b.private for b in BEHAVIOURS.values()))

QUESTIONS: Final = {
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

_ANSWERS: Final = {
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

_ENDINGS: Final = {
    "corpse": "{seat} wins by Corpse Value.",
    "zoo": "{seat} wins: the opposing Zoo is empty.",
    "alien": "{seat} wins by the Alien sequence.",
    "concession": "{seat} wins by concession.",
    "double_win": "Both players win at once, which is a draw.",
    "endless_triggers": "The triggers never end, which is a draw.",
    "capped": "The game was stopped at one of the engine's limits.",
}

_PAYMENTS: Final = {"exhausts": "exhausting", "consumes": "consuming"}
_PAID_FOR: Final = ("plays", "uses")
_GROUPED_EVENTS: Final = {
    "draws": "{seat} draws {cards}.",
    "rejects": "{seat} sends back {cards}.",
    "recovers": "{seat} takes {cards} back into hand.",
    "creates": "{seat} creates {cards}.",
    "sees": "{seat} looks at {cards}.",
    "reveals": "{seat} reveals {cards}.",
    "blocks": "{seat} blocks with {cards}.",
    "intercepts": "{seat} intercepts with {cards}.",
}
_RAVAGING: Final = ("ravaged", "scores_capture")
# A card resolves unless the log says that it was cancelled.
_OMITTED_EVENTS: Final = ("invokes", "mulligans")


def card_name(piece: Piece) -> str:
    return piece.card.name


def is_hidden(entry: JournalEntry, viewer: int | None) -> bool:
    return entry.kind in _PRIVATE_EVENTS and viewer not in (None, entry.seat)


def narrate(entry: JournalEntry, viewer: int | None = None, name: Namer = card_name) -> str:
    """Return a journal entry as a sentence. Cards that `viewer` may not see go unnamed."""
    return _EVENTS[entry.kind].format(
        seat=SEATS[entry.seat],
        card="a card" if is_hidden(entry, viewer) or entry.piece is None else name(entry.piece),
        other=entry.other and name(entry.other),
        number=entry.number,
        text=entry.text,
    )


def question(decision: Decision, name: Namer = card_name) -> str:
    """Return the prompt of a decision."""
    if isinstance(decision.detail, Offer):
        return f"Play an Instinct {decision.detail.moment}, or pass."
    if isinstance(decision.detail, Name):
        what = NAME_KINDS[decision.detail.what][0]
        return f"Name {what} for {decision.about and name(decision.about)}."
    if isinstance(decision.detail, May):
        return f"{decision.about and name(decision.about)} gives you a choice. Do this?"
    return QUESTIONS[decision.kind].format(card=decision.about and name(decision.about))


def label(decision: Decision, option: Option, name: Namer = card_name) -> str:
    """Return the text of one of a decision's options."""
    if option == PAY and isinstance(decision.detail, Payment):
        sources = [name(source.piece) for picks in decision.detail.proposal for source in picks]
        return f"Pay with {', '.join(sources)}"
    piece = option.piece
    words = _ANSWERS[option.verb].format(card=piece and name(piece), number=option.number)
    if isinstance(decision, OpenDecision) and piece is not None and option.number is not None:
        return f"{words}: {decision.ability_text(piece, option.number)}"
    if option.text:
        return f"{words}{': ' if option.verb == 'choose' else ' '}{option.text}".strip()
    return words


def ending(outcome: Outcome) -> str:
    """Return how a game ended, as a sentence."""
    return _ENDINGS[outcome.reason].format(seat=SEATS[outcome.winner or 0])


def readable_log(entries: Iterable[JournalEntry], viewer: int | None = None) -> list[str]:
    """Return a journal in short form: a play with its payment, and like events together.

    Cards that `viewer` may not see go unnamed.
    """
    lines: list[str] = []
    paid: list[JournalEntry] = []
    told = (entry for entry in entries if entry.kind not in _OMITTED_EVENTS)
    for _, group in groupby(told, _group_key):
        run = list(group)
        if run[0].kind in _PAYMENTS:
            paid += run
            continue
        sentences = list(_sentences(run, viewer))
        if paid and run[0].kind in _PAID_FOR:
            sentences[0] = f"{sentences[0].removesuffix('.')}, {_payment(paid)}."
        elif paid:
            lines.append(f"{SEATS[paid[0].seat]} pays, {_payment(paid)}.")
        lines += sentences
        paid = []
    return lines + ([f"{SEATS[paid[0].seat]} pays, {_payment(paid)}."] if paid else [])


def _group_key(entry: JournalEntry) -> tuple[str, int]:
    if entry.kind == "scores_capture":
        return "ravaged", 1 - entry.seat
    return entry.kind, entry.seat


def _sentences(run: Sequence[JournalEntry], viewer: int | None) -> Iterator[str]:
    kind, seat = run[0].kind, run[0].seat
    if kind in _RAVAGING:
        yield from _ravaging(run)
    elif kind in _GROUPED_EVENTS:
        hidden = f"{len(run)} cards" if len(run) > 1 else "a card"
        cards = hidden if is_hidden(run[0], viewer) else _card_names(run)
        yield _GROUPED_EVENTS[kind].format(seat=SEATS[seat], cards=cards)
    else:
        yield from (narrate(entry, viewer) for entry in run)


def _ravaging(run: Sequence[JournalEntry]) -> Iterator[str]:
    lost = [entry for entry in run if entry.kind == "ravaged"]
    captured = [entry for entry in run if entry.kind != "ravaged"]
    if lost:
        yield f"{SEATS[lost[0].seat]}'s Zoo loses {_card_names(lost)}."
    if captured:
        points = sum(entry.number for entry in captured)
        yield f"{SEATS[captured[0].seat]} captures {_card_names(captured)}, worth {points}."


def _payment(paid: Sequence[JournalEntry]) -> str:
    parts = {verb: [e for e in paid if e.kind == kind] for kind, verb in _PAYMENTS.items()}
    return " and ".join(f"{verb} {_card_names(spent)}" for verb, spent in parts.items() if spent)


def _card_names(entries: Iterable[JournalEntry]) -> str:
    names = Counter(entry.piece.card.name for entry in entries if entry.piece is not None)
    return listing([name if count == 1 else f"{count} {name}" for name, count in names.items()])
