"""Oceans' card files: a column for each part of the stat line."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cards.files.reading import cells
from cards.files.reading.dialect import CardFiles
from cards.files.reading.identity import ImportedCard, RowIdentity
from cards.files.reading.rows import quoted
from cards.files.reading.spellings import Spellings
from cards.files.reading.values import (
    HAS_NONE,
    OPTIONAL_NUMBER,
    CellReader,
    CellRule,
    ReadRow,
    ValueReader,
    list_cell,
)
from cards.games.oceans import schema
from cards.games.oceans.catalog import OCEANS
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.tabular.cells import CellError, whole_number
from engine.core.schema import DefinitionError


def read_stat(raw: Any) -> int | str | None:
    """Read a stat. A spreadsheet holds the modifier -1 as a number, and may write it as -1.0."""
    if str(raw).startswith("-") and (number := whole_number(str(raw)[1:])) is not None:
        raw = f"-{number}"
    if not isinstance(raw, str) or raw[:1].isdigit():
        return cells.read_number(raw)
    try:
        return schema.parse_stat(str(raw), "")
    except DefinitionError as error:
        raise CellError(f"{quoted(raw)} cannot be read. {error.reason}") from None


def read_icons(raw: Any) -> list[str]:
    icons = set(map(_icon, cells.read_words(raw)))
    return [icon for icon in schema.ICONS if icon in icons]


def _icon(word: str) -> str:
    try:
        return schema.icon_named(word, "")
    except DefinitionError as error:
        raise CellError(error.reason) from None


def read_icon_notes(raw: Any) -> dict[str, str]:
    """Read JSON, or a line for each icon, as in `Defensive: while fed`."""
    notes = cells.as_json(raw)
    if not isinstance(notes, dict):
        lines = (line.partition(":") for line in cells.read_text(notes).splitlines() if line)
        notes = {icon: note for icon, _, note in lines}
    read = {_icon(icon): cells.read_label(note) for icon, note in notes.items()}
    if not all(read.values()):
        raise CellError(f"{quoted(raw)} is not like “Defensive: when it counts”.")
    return read


_CELLS = {
    **dict.fromkeys(schema.DEEP_NUMBERS, OPTIONAL_NUMBER),
    # These are never unknown, so a question mark is the one that the card prints.
    **dict.fromkeys(
        schema.STATS, CellRule(read_stat, lambda: None, words={**HAS_NONE, "?": schema.VARIES})
    ),
    "icons": list_cell(read_icons),
    "icon_notes": CellRule(read_icon_notes, dict, empty_is_none=True),
    "set": CellRule(cells.read_label),
}


class OceansRows(ValueReader):
    def __init__(self, pool: ResolvedPool) -> None:
        super().__init__(CellReader(OCEANS, _CELLS))
        self._by_name: dict[str, list[PoolCard]] = defaultdict(list)
        for card in pool.cards.values():
            self._by_name[card.name_key].append(card)
        self._sets = Spellings(pool, "set")

    def naming(self, row: ReadRow, said: RowIdentity) -> RowIdentity:
        """Tell cards that share a name apart by the row's version."""
        namesakes = self._by_name.get(name_key(said.name), [])
        if len(namesakes) < 2 or said.slug:
            return said
        for card in namesakes:
            if card.record.values["version"] == row.cells.get("version"):
                return said._replace(slug=card.slug)
        slugs = " or ".join(card.slug for card in namesakes)
        cause = (
            f"Several cards are named {quoted(said.name)}. Give its version, or the slug {slugs}."
        )
        raise CellError(cause, "ambiguous_card")

    def values(self, row: ReadRow, subject: ImportedCard) -> Values:
        values = super().values(row, subject)
        if (name := values.get("set")) and not row.is_ours:
            values["set"] = self._sets.of(name)
        return values

    def surprises(
        self, row: ReadRow, values: Values, subject: ImportedCard
    ) -> Iterator[tuple[str, str]]:
        for field in schema.STATS:
            if subject.values.get(field) == (modifier := f"+{values.get(field)}"):
                advice = "Spreadsheets drop a plus sign: to keep it, type an apostrophe first."
                label = OCEANS.field_labels[field]
                yield "plus", f"The {label} of {subject.name} was {modifier}. {advice}"


FILES = CardFiles(
    game=OCEANS,
    reader=OceansRows,
    numbers=frozenset({*schema.DEEP_NUMBERS, *schema.STATS, *schema.SCENARIO_RATINGS}),
    telling=frozenset({"icons", "set"}),
    objects=frozenset({"icon_notes"}),
)
