"""The differences between two pools, card by card and field by field."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from cards.games.base import Values
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN

_GAPS = (PROPOSAL, PARTIAL, UNKNOWN)
_WORDED_FIELDS = ("free_text", "abilities", "keywords")
# What a card has besides the fields that its game labels. None of these has a source.
_OTHER_LABELS = {
    "token": "Token",
    "text": "Text",
    "other_names": "Other names",
    "printings": "Printings",
    "artwork": "Artwork",
}


class Nature(StrEnum):
    """Whose value moved. Only the first is a change to the game."""

    GAME = "game"
    # A real value where there was a proposal, or nothing known.
    FILLED = "filled"
    PROPOSAL = "proposal"


@dataclass(frozen=True)
class Side:
    """A field before or after. The source is "" where none applies."""

    value: Any
    text: str
    source: str = ""

    @property
    def is_proposal(self) -> bool:
        return self.source == PROPOSAL


@dataclass(frozen=True)
class FieldChange:
    field: str
    label: str
    before: Side
    after: Side

    @property
    def nature(self) -> Nature:
        if self.before.source in _GAPS:
            return Nature.PROPOSAL if self.after.source in _GAPS else Nature.FILLED
        is_first_proposal = self.after.is_proposal and self.before.value is None
        return Nature.PROPOSAL if is_first_proposal else Nature.GAME


@dataclass(frozen=True)
class CardChange:
    before: PoolCard
    after: PoolCard
    fields: tuple[FieldChange, ...]

    @property
    def is_renamed(self) -> bool:
        return self.before.name != self.after.name

    @property
    def is_newly_retired(self) -> bool:
        return any(change.field == "retired" and change.after.value for change in self.fields)


@dataclass(frozen=True)
class PoolChanges:
    """Cards are in order of name. `changed` holds the renamed and the retired too."""

    added: tuple[PoolCard, ...] = ()
    removed: tuple[PoolCard, ...] = ()
    changed: tuple[CardChange, ...] = ()
    format: tuple[FieldChange, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.changed or self.format)

    @property
    def renamed(self) -> list[CardChange]:
        return [change for change in self.changed if change.is_renamed]

    @property
    def retired(self) -> list[CardChange]:
        return [change for change in self.changed if change.is_newly_retired]

    @property
    def slugs(self) -> frozenset[str]:
        """Every card that was added, removed or changed."""
        changed = (change.after for change in self.changed)
        return frozenset(card.slug for card in (*self.added, *self.removed, *changed))


def compare_pools(before: ResolvedPool, after: ResolvedPool) -> PoolChanges:
    if before.hash == after.hash:
        return PoolChanges()
    kept = ((before.cards[s], card) for s, card in after.cards.items() if s in before.cards)
    return PoolChanges(
        added=tuple(card for slug, card in after.cards.items() if slug not in before.cards),
        removed=tuple(card for slug, card in before.cards.items() if slug not in after.cards),
        changed=tuple(
            CardChange(old, new, fields) for old, new in kept if (fields := compare_cards(old, new))
        ),
        format=compare_formats(before.format_values, after.format_values),
    )


def compare_cards(before: PoolCard, after: PoolCard) -> tuple[FieldChange, ...]:
    """A proposal that became real is a change. A real value that only changed layer is not."""
    if before.record == after.record:
        return ()
    labels = {**after.game.field_labels, **_OTHER_LABELS}
    sides = ((field, _side(before, field), _side(after, field)) for field in labels)
    found = {f: FieldChange(f, labels[f], old, new) for f, old, new in sides if _differ(old, new)}
    return tuple(_without_echoes(found, before))


def compare_formats(before: Values, after: Values) -> tuple[FieldChange, ...]:
    return tuple(
        FieldChange(
            name, name.replace("_", " ").capitalize(), _plain(before.get(name)), _plain(new)
        )
        for name, new in after.items()
        if before.get(name) != new
    )


def _differ(before: Side, after: Side) -> bool:
    if before.value is None and after.value is None:
        return False
    return before.value != after.value or _standing(before) != _standing(after)


def _standing(side: Side) -> str:
    return side.source if side.source in _GAPS else "real"


def _without_echoes(found: dict[str, FieldChange], before: PoolCard) -> Iterator[FieldChange]:
    """Leaves out what merely follows from another change: the text, and a former name."""
    for field, change in found.items():
        if field == "text" and any(cause in found for cause in _WORDED_FIELDS):
            continue
        if field == "other_names" and "name" in found:
            names = {before.name, found["name"].after.value}
            if set(change.before.value) - names == set(change.after.value) - names:
                continue
        yield change


def _side(card: PoolCard, field: str) -> Side:
    if field in _OTHER_LABELS:
        return _plain(_other_value(card, field))
    value, source = card.record.values.get(field), card.sources.get(field, "")
    if value is None:
        return Side(None, "unknown" if source == UNKNOWN else "none", source)
    is_worded = field == "abilities" and value and not card.record.values.get("free_text")
    text = card.text if is_worded else card.game.describe(field, value)
    return Side(value, text or "none", source)


def _other_value(card: PoolCard, field: str) -> Any:
    if field == "token":
        return card.is_token
    if field == "printings":
        return [f"{p.set_code} {p.number} {p.name}".strip() for p in card.record.printings]
    return list(card.other_names) if field == "other_names" else getattr(card.record, field, None)


def _plain(value: Any) -> Side:
    if isinstance(value, bool):
        return Side(value, "Yes" if value else "No")
    text = ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return Side(value, text or "none")
