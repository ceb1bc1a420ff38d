"""The differences between two pools, card by card and field by field."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import GAPS, PARTIAL, PROPOSAL, UNKNOWN
from engine.core.schema import PROPOSAL_MARK

_EMPTY: tuple[Any, ...] = (None, "", [], {})
# What a card has besides the fields that its game labels. None of these has a source.
_OTHER_LABELS = {
    "token": "Token",
    "text": "Text",
    "plays": "Text played",
    "other_names": "Other names",
    "translations": "Translations",
    "printings": "Printings",
    "artwork": "Artwork",
}


class ChangeKind(StrEnum):
    """Whose value changed. Only the first is a change to the game."""

    GAME = "game"
    # A real value where there was a proposal, or nothing known.
    FILLED = "filled"
    PROPOSAL = "proposal"


@dataclass(frozen=True)
class FieldState:
    """A field before or after. The source is "" where none applies."""

    value: Any
    text: str
    source: str = ""

    @property
    def is_proposal(self) -> bool:
        return self.source == PROPOSAL

    @property
    def marked(self) -> str:
        """The text, with a mark if it is a proposal or only part of the value."""
        if self.is_proposal and PROPOSAL_MARK not in self.text:
            return self.text + PROPOSAL_MARK
        return f"{self.text} (in part)" if self.source == PARTIAL else self.text


@dataclass(frozen=True)
class FieldChange:
    field: str
    label: str
    before: FieldState
    after: FieldState

    @property
    def nature(self) -> ChangeKind:
        if self.before.source in GAPS:
            return ChangeKind.PROPOSAL if self.after.source in GAPS else ChangeKind.FILLED
        is_first_proposal = self.after.is_proposal and self.before.value is None
        return ChangeKind.PROPOSAL if is_first_proposal else ChangeKind.GAME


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
    """How two pools differ, in order of name. `changed` holds the renamed and retired too."""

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
        format=tuple(
            FieldChange(name, after.game.format_label(name), *_setting_states(old_value, value))
            for name, value in after.format_values.items()
            if (old_value := before.format_values.get(name)) != value
        ),
    )


def compare_cards(before: PoolCard, after: PoolCard) -> tuple[FieldChange, ...]:
    """Return the fields in which two cards differ.

    A proposal that became real is a change. A real value that only changed layer is not.
    """
    if before is after or before.record == after.record:
        return ()
    found = {}
    for field, label in (after.game.field_labels | _OTHER_LABELS).items():
        if field in _OTHER_LABELS or not _is_stated_alike(field, before, after):
            old, new = _field_state(before, field), _field_state(after, field)
            if _differ(old, new):
                found[field] = FieldChange(field, label, old, new)
    return tuple(_without_consequences(found, before))


def _setting_states(old: Any, new: Any) -> tuple[FieldState, FieldState]:
    """Return a setting before and after. A list names only the words that came or went."""
    if not (isinstance(old, list) and isinstance(new, list)) or set(old).isdisjoint(new):
        return _plain_state(old), _plain_state(new)
    news = {"added": [w for w in new if w not in old], "removed": [w for w in old if w not in new]}
    told = "; ".join(f"{verb} {', '.join(words)}" for verb, words in news.items() if words)
    after = FieldState(new, f"{len(new)} in all: {told or 'reordered'}")
    return FieldState(old, f"{len(old)} in all"), after


def _is_stated_alike(field: str, one: PoolCard, other: PoolCard) -> bool:
    same_value = one.record.values.get(field) == other.record.values.get(field)
    return same_value and one.sources.get(field) == other.sources.get(field)


def _differ(before: FieldState, after: FieldState) -> bool:
    if before.value in _EMPTY and after.value in _EMPTY:
        # "None" is news only where the field applies on both sides, and one side knows it.
        applies = before.source and after.source
        if not applies or (before.value is None and after.value is None):
            return False
    has_gap = before.source in GAPS or after.source in GAPS
    return before.value != after.value or (has_gap and before.source != after.source)


def _without_consequences(found: dict[str, FieldChange], before: PoolCard) -> Iterator[FieldChange]:
    """Leave out what merely follows from another change: what is said and played, a former name."""
    for field, change in found.items():
        if field in ("text", "plays") and found.keys() & {"free_text", *before.game.text_fields}:
            continue
        if field == "other_names" and "name" in found:
            names = {before.name, found["name"].after.value}
            if set(change.before.value) - names == set(change.after.value) - names:
                continue
        yield change


def _field_state(card: PoolCard, field: str) -> FieldState:
    if field == "artwork" and (artwork := card.record.artwork):
        return FieldState(artwork, f"picture {artwork[:8]}")
    if field in _OTHER_LABELS:
        return _plain_state(_other_value(card, field))
    value, source = card.record.values.get(field), card.sources.get(field, "")
    if field == "free_text" and card.game.is_wording_unknown(card):
        return FieldState(None, "unknown", UNKNOWN)
    if value is None:
        unknown = "none" if field in card.omitted_fields else "unknown"
        return FieldState(None, unknown if source == UNKNOWN else "not set", source)
    return FieldState(value, card.game.describe_change(field, card) or "none", source)


def _other_value(card: PoolCard, field: str) -> Any:
    record = card.record
    match field:
        case "token":
            return card.is_token
        case "text":
            return card.text
        case "plays":
            return card.coverage and card.coverage.plays
        case "other_names":
            translated = {translation.name for translation in record.translations}
            return [name for name in card.other_names if name not in translated]
        case "translations":
            return [f"{other.name} ({other.language})" for other in record.translations]
        case "printings":
            return [f"{p.set_code} {p.number} {p.name}".strip() for p in record.printings]
    return None


def _plain_state(value: Any) -> FieldState:
    if isinstance(value, bool):
        return FieldState(value, "Yes" if value else "No")
    text = ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return FieldState(value, text or "none")
