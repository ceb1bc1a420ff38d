"""Reads each cell of a card file as its field's value, and a row as its card's values."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cards.files.reading.fields import NOT_APPLICABLE_ADVICE, Blank, CellReader
from cards.files.reading.identity import Naming, Subject
from cards.files.reading.records import Record, Table
from cards.files.reading.rows import CardFile, CardRow
from cards.plugins.game import Game, Values
from cards.tabular.spreadsheets import CellError


class FieldError(CellError):
    """A fault that shows only when a row's cells are taken together."""

    def __init__(self, field: str, cause: str, code: str = "bad_value") -> None:
        super().__init__(cause, code)
        self.field = field


@dataclass(slots=True)
class Row:
    """One row of a card file, with each of its cells read alone."""

    record: Record
    # By field: what its cell was read as, and its header. The naming cells are taken out.
    cells: Values
    headers: dict[str, str]
    # The fields that the row's table has columns for.
    columns: set[str]
    # The row is from our own export, so its words are spelt as a pool stores them.
    is_ours: bool


class ValueReader:
    """Turns rows into cards' values.

    A game overrides what it needs to. Each import has one reader, since later files may build on
    earlier ones.
    """

    def __init__(self, cells: CellReader) -> None:
        self.cells = cells

    def begin_file(self, tables: Sequence[Table], file: CardFile) -> None:
        """Look over a whole file before its first row is read."""

    def column_field(self, field: str, filled: Iterator[Any], meant: Collection[str]) -> str:
        """Return a column's field, where only its cells can tell. `meant` is every header's."""
        return field

    def split(self, field: str, raw: Any) -> Sequence[Any]:
        """Split a cell that gives several fields."""
        raise NotImplementedError

    def naming(self, row: Row, said: Naming) -> Naming:
        """Return which card a row means, where more than its name, slug and id tell."""
        return said

    def values(self, row: Row, subject: Subject) -> Values:
        """Return the values that a row gives its card."""
        values = without_blanks(row.cells, ["free_text"], subject)
        settle_not_applicable(self.cells.game, values, subject)
        return values

    def surprises(self, row: Row, values: Values, subject: Subject) -> Iterator[tuple[str, str]]:
        """Yield notices about a row, each after a key. Those of one key are given once a file."""
        return iter(())

    def note_unknown_words(self, row: CardRow, file: CardFile) -> None:
        """Record in `file` the words of a row that the game's format does not list."""


def without_blanks(values: Values, optional: Collection[str], subject: Subject) -> Values:
    """Leave out each blank value for an optional field that the card does not have anyway."""
    return {
        field: value
        for field, value in values.items()
        if value or field not in optional or subject.values.get(field) is not None
    }


def settle_not_applicable(game: Game, values: Values, subject: Subject) -> None:
    """Turn each "N/A" into None, or refuse it if the card's type has that field."""
    card_type = values.get("type", subject.values.get("type"))
    for name in [name for name, value in values.items() if value is Blank.NOT_APPLICABLE]:
        if card_type is None or game.fields[name].applies_to(card_type):
            raise FieldError(name, NOT_APPLICABLE_ADVICE, "ambiguous_value")
        values[name] = None
