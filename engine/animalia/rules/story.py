"""A journal retold for reading: a play with its payment, and like events together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine.animalia.rules.narration import is_hidden, narrate
from engine.animalia.rules.state import Entry
from engine.core.protocol import SEATS
from engine.core.wording import listing

_PAYMENTS = {"exhausts": "exhausting", "consumes": "consuming"}
_PAID_FOR = ("plays", "uses")
_IN_ONE_BREATH = {
    "draws": "{seat} draws {cards}.",
    "rejects": "{seat} sends back {cards}.",
    "recovers": "{seat} takes {cards} back into hand.",
    "creates": "{seat} creates {cards}.",
    "blocks": "{seat} blocks with {cards}.",
    "intercepts": "{seat} intercepts with {cards}.",
}
_RAVAGING = ("ravaged", "scores_capture")
# A card resolves unless the log says that it was cancelled.
_UNSAID = ("invokes", "mulligans")


def tell(entries: Iterable[Entry], viewer: int | None = None) -> list[str]:
    """With a `viewer`, cards that this seat may not see go unnamed."""
    lines: list[str] = []
    paid: list[Entry] = []
    told = (entry for entry in entries if entry.kind not in _UNSAID)
    for _, group in groupby(told, _subject):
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


def _subject(entry: Entry) -> tuple[str, int]:
    if entry.kind == "scores_capture":
        return "ravaged", 1 - entry.seat
    return entry.kind, entry.seat


def _sentences(run: Sequence[Entry], viewer: int | None) -> Iterator[str]:
    kind, seat = run[0].kind, run[0].seat
    if kind in _RAVAGING:
        yield from _ravaging(run)
    elif kind in _IN_ONE_BREATH:
        hidden = f"{len(run)} cards" if len(run) > 1 else "a card"
        cards = hidden if is_hidden(run[0], viewer) else _cards(run)
        yield _IN_ONE_BREATH[kind].format(seat=SEATS[seat], cards=cards)
    else:
        yield from (narrate(entry, viewer) for entry in run)


def _ravaging(run: Sequence[Entry]) -> Iterator[str]:
    lost = [entry for entry in run if entry.kind == "ravaged"]
    captured = [entry for entry in run if entry.kind != "ravaged"]
    yield f"{SEATS[lost[0].seat]}'s Zoo loses {_cards(lost)}."
    if captured:
        points = sum(entry.number for entry in captured)
        yield f"{SEATS[captured[0].seat]} captures {_cards(captured)}, worth {points}."


def _payment(paid: Sequence[Entry]) -> str:
    parts = {verb: [e for e in paid if e.kind == kind] for kind, verb in _PAYMENTS.items()}
    return " and ".join(f"{verb} {_cards(spent)}" for verb, spent in parts.items() if spent)


def _cards(entries: Iterable[Entry]) -> str:
    names = Counter(entry.piece.card.name for entry in entries if entry.piece is not None)
    return listing([name if count == 1 else f"{count} {name}" for name, count in names.items()])
