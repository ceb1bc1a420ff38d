"""A card's state as separate things, each of which a change sets and a revert takes back."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from cards.models import ChangedCard
from cards.pools.draft_state import CardState, Entry
from cards.pools.resolved import ARTWORK, OtherName, Printing, ResolvedPool

_decode = msgspec.json.Decoder(CardState).decode
# None is a value: it makes a field unknown.
ABSENT: Any = msgspec.UNSET
_LONGEST_VALUE = 160
_QUOTED = ("name", "free_text", "abilities")


class Thing(NamedTuple):
    kind: str
    # A layer and a field; a name and its language; a set and a number.
    group: str = ""
    item: str = ""


@dataclass(frozen=True)
class Step:
    thing: Thing
    before: Any
    after: Any

    def in_words(self, pool: ResolvedPool) -> str:
        """Tell the step as a phrase that follows its author's name."""
        kind, group, item = self.thing
        is_removal = self.after is ABSENT
        if kind == "dropped":
            return "brought the proposals back" if is_removal else "dropped the proposals"
        if kind != "field":
            what = f"the name “{group}”" if kind == "name" else f"the printing {group} {item}"
            return f"{'removed' if is_removal else 'added'} {what}"
        label = pool.game.field_labels.get(item, item.replace("_", " "))
        label = label if label.isupper() else label.lower()
        if is_removal:
            return f"removed {label} from {group}"
        return f"set {label} in {group} to {_value_in_words(item, self.after, pool)}"


def _value_in_words(field: str, value: Any, pool: ResolvedPool) -> str:
    if field == ARTWORK:
        return "a new picture" if value else "none"
    if value is None:
        return "unknown"
    text = " ".join(pool.game.describe_in_full(field, value, pool).split())
    text = text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
    return f"“{text}”" if text and field in _QUOTED else text or "none"


def encode_state(state: CardState) -> str:
    return msgspec.json.encode(state).decode()


def states_of(row: ChangedCard) -> tuple[CardState, CardState]:
    return _decode(row.state_before), _decode(row.state_after)


def steps_between(before: CardState, after: CardState) -> list[Step]:
    old, new = things_of(before), things_of(after)
    steps = (Step(key, old.get(key, ABSENT), new.get(key, ABSENT)) for key in sorted(old | new))
    return [step for step in steps if step.before != step.after]


def things_of(state: CardState) -> dict[Thing, Any]:
    things: dict[Thing, Any] = {
        Thing("field", layer, field): value
        for layer, entry in state.overrides.items()
        for field, value in entry.values.items()
    }
    things |= {Thing("name", other.name, other.language): True for other in state.names}
    things |= {Thing("printing", one.set_code, one.number): one.name for one in state.printings}
    return things | ({Thing("dropped"): True} if state.proposals_dropped else {})


def state_from(things: dict[Thing, Any], reasons: dict[str, str]) -> CardState:
    values: dict[str, dict[str, Any]] = defaultdict(dict)
    present = {thing: things[thing] for thing in sorted(things) if things[thing] is not ABSENT}
    for thing, value in present.items():
        if thing.kind == "field":
            values[thing.group][thing.item] = value
    return CardState(
        {layer: Entry(fields, reasons[layer]) for layer, fields in values.items()},
        tuple(OtherName(t.group, t.item) for t in present if t.kind == "name"),
        tuple(
            Printing(t.group, t.item, name) for t, name in present.items() if t.kind == "printing"
        ),
        Thing("dropped") in present,
    )
