"""A card's state as separate things, each of which a change sets and a revert takes back."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from cards.models import ChangedCard
from cards.releases.draft import CardState, Entry
from cards.releases.resolved import OtherName, Printing

_decode = msgspec.json.Decoder(CardState).decode
# None is a value: it makes a field unknown.
ABSENT: Any = msgspec.UNSET


class Thing(NamedTuple):
    kind: str
    # A layer and a field; a name and its language; a set and a number.
    group: str = ""
    item: str = ""

    def __str__(self) -> str:
        return {
            "field": f"{self.item} in {self.group}",
            "name": f"the name “{self.group}”",
            "printing": f"the printing {self.group} {self.item}",
            "dropped": "the dropping of proposals",
        }[self.kind]


@dataclass(frozen=True)
class Step:
    thing: Thing
    before: Any
    after: Any

    def __str__(self) -> str:
        if self.after is ABSENT or self.thing.kind != "field":
            return f"{'removed' if self.after is ABSENT else 'added'} {self.thing}"
        value = "unknown" if self.after is None else msgspec.json.encode(self.after).decode()
        return f"set {self.thing} to {value if len(value) <= 80 else value[:79] + '…'}"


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
