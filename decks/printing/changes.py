"""What to take out of a printed kit, and what to put in, to make it another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cards.faces.face import translated_name
from decks.printing.interface import printing_of
from decks.printing.kit import Kit, KitItem


class Swap(NamedTuple):
    """An item to move, where `item.copies` is how many."""

    item: KitItem
    reason: str


@dataclass(frozen=True)
class KitChanges:
    """What to take out of a printed kit, and what to put in, to make it another."""

    # Such as "release 0.56", to follow "since".
    since: str
    take_out: list[Swap]
    put_in: list[Swap]

    def __bool__(self) -> bool:
        return bool(self.take_out or self.put_in)

    def steps(self) -> Iterator[str]:
        """Yield a line for each card. One that is on both sides is replaced."""
        new = {swap.item.key: swap for swap in self.put_in}
        for item, reason in self.take_out:
            if fresh := new.pop(item.key, None):
                number = f" with {fresh.item.copies}" * (fresh.item.copies != item.copies)
                yield f"Replace {item.copies} {item.label}{number} ({reason})"
            else:
                yield f"Take out {item.copies} {item.label} ({reason})"
        yield from (f"Put in {item.copies} {item.label} ({why})" for item, why in new.values())


def changes_between(before: Kit, after: Kit, since: str, language: str = "") -> KitChanges:
    old, new = ({item.key: item for item in kit.items} for kit in (before, after))
    outdated = {
        key: reason
        for key, item in new.items()
        if key in old and (reason := _why_outdated(old[key], item, before, after, language))
    }
    take_out = _moves(old, new, outdated, "no longer needed", "fewer copies")
    put_in = _moves(new, old, outdated, "new", "more copies")
    return KitChanges(since, list(take_out), list(put_in))


def _moves(
    these: dict[str, KitItem],
    others: dict[str, KitItem],
    outdated: dict[str, str],
    only: str,
    more: str,
) -> Iterator[Swap]:
    for key, item in these.items():
        if key in outdated or key not in others:
            yield Swap(item, outdated.get(key, only))
        elif (extra := item.copies - others[key].copies) > 0:
            yield Swap(item._replace(copies=extra), more)


def _why_outdated(old: KitItem, new: KitItem, before: Kit, after: Kit, language: str) -> str:
    """Say why a card must be reprinted, or return "".

    Only what a player would read differently counts: never a footer, a source or our own phrasing.
    """
    then, now = old.card, new.card
    if then is None or now is None:
        return ""
    changed = printing_of(now.game).changed(then, now, before.pool, after.pool)
    fields = [now.game.field_labels.get(field, field) for field in changed]
    fields += ["artwork"] * (then.record.artwork != now.record.artwork)
    if language and translated_name(then, language) != translated_name(now, language):
        fields.append("translated name")
    reasons = [f"{then.name} is now {now.name}"] * (then.name != now.name)
    reasons += [f"changed {', '.join(fields).lower()}"] * bool(fields)
    return "; ".join(reasons)
