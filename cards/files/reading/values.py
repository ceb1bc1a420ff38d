"""Reads each cell of a card file as its field's value, and a row as its card's values."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Any

from cards.files.reading import cells
from cards.files.reading.dialect import EXPORTED_FROM, IDENTITY_FIELDS
from cards.files.reading.identity import ImportedCard, RowIdentity
from cards.files.reading.rows import CardFile, CardRow, RawCard, RawTable, quoted
from cards.names import name_key
from cards.plugins import fields
from cards.plugins.game import Game, Values
from cards.sources import RESERVED_SOURCES
from cards.tabular.cells import NONE_MARKS, UNKNOWN_MARK, CellError, UnreadableCell
from cards.tabular.sheets import header_key


class Blank(Enum):
    """The ways in which a cell can give no value."""

    EMPTY = "leave the field alone"
    NOT_APPLICABLE = "right only where the card's type lacks the field"


EMPTY = Blank.EMPTY
MAY_NOT_APPLY = {"n/a": Blank.NOT_APPLICABLE}
HAS_NONE = {"n/a": None, "none": None}
NOT_APPLICABLE_ADVICE = "“N/A” could mean none or unknown. Put - for none, or ? for unknown."


@dataclass(frozen=True)
class CellRule:
    """How the cells of one field are read."""

    read: Callable[[Any], Any]
    # What `-` gives. Without it, every card has a value.
    none: Callable[[], Any] | None = None
    # An empty text in JSON means none too.
    empty_is_none: bool = False
    # Whole cells, in lower case, that have a meaning of their own.
    words: Mapping[str, Any] = field(default_factory=dict)
    # What `?` and null give.
    unknown: Blank | None = None
    # The cells repeat from row to row, are slow to read, and give a list or a dict.
    remembered: bool = False


OPTIONAL_NUMBER = CellRule(cells.read_number, lambda: None, words=HAS_NONE)
TICK = CellRule(cells.read_flag, bool, unknown=EMPTY)


def _text_cell(read: Callable[[Any], str]) -> CellRule:
    return CellRule(read, str, empty_is_none=True, words={"none": "", "n/a": ""})


def list_cell(read: Callable[[Any], list[Any]], *, remembered: bool = True) -> CellRule:
    return CellRule(read, list, empty_is_none=True, remembered=remembered)


def _default_cell(spec: fields.FieldSpec) -> CellRule:
    match spec:
        case fields.Text():
            return _text_cell(cells.read_label)
        case fields.Wording():
            return _text_cell(cells.read_wording)
        case fields.Number(optional=True):
            return OPTIONAL_NUMBER
        case fields.Number():
            return CellRule(cells.read_number, int, words=MAY_NOT_APPLY)
        case fields.Words():
            return list_cell(cells.read_words)
        case fields.Flag():
            return TICK if spec.optional else CellRule(cells.read_flag, bool)
        case fields.Choice():
            return CellRule(partial(_read_choice, spec))
    raise TypeError(f"The game must say how the cells of {spec.name} are read.")


def _read_choice(spec: fields.Choice, raw: Any) -> str:
    key = name_key(cells.read_label(raw))
    for value, label in spec.choices.items():
        if key in (name_key(value), name_key(label)):
            return value
    raise CellError(
        f"{quoted(raw)} is not a card {spec.label.lower()}. Use {', '.join(spec.choices)}."
    )


class CellReader:
    """Reads the cells of a game's fields: as `own` says, or else by the default for their kind."""

    def __init__(self, game: Game, own: Mapping[str, CellRule]) -> None:
        naming = CellRule(cells.read_label, lambda: EMPTY, unknown=EMPTY)
        self.game = game
        self._cells = {
            **{name: _default_cell(spec) for name, spec in game.fields.items() if name not in own},
            **dict.fromkeys((*IDENTITY_FIELDS, EXPORTED_FROM), naming),
            "sources": CellRule(self._sources, dict, True, unknown=EMPTY, remembered=True),
            **own,
        }
        self._fields_by_key = {header_key(name): name for name in self._cells}
        self._remembered: dict[tuple[str, type, str], Any] = {}

    def read(self, name: str, raw: Any) -> Any:
        """Return a cell's value, None for unknown, or a Blank."""
        cell = self._cells[name]
        if isinstance(raw, UnreadableCell):
            raise CellError(raw.cause, raw.code)
        if type(raw) is str:
            raw = raw.strip()
            if not raw and not cell.empty_is_none:
                return EMPTY
            if not raw or raw in NONE_MARKS:
                return _none(name, cell)
            if cell.words and raw.lower() in cell.words:
                return cell.words[raw.lower()]
            if raw == UNKNOWN_MARK:
                raw = None
        if raw is None:
            return cell.unknown
        if not cell.remembered:
            return cell.read(raw)
        key = (name, type(raw), repr(raw))
        if key not in self._remembered:
            self._remembered[key] = cell.read(raw)
        return self._remembered[key].copy()

    def _sources(self, raw: Any) -> dict[str, str]:
        value = cells.as_json(raw)
        if not isinstance(value, dict) or not all(isinstance(v, str) for v in value.values()):
            raise CellError(
                f'{quoted(raw)} is not like {{"name": "proposal"}}. If the column means something '
                "else, map it to ignore."
            )
        return {
            self._fields_by_key.get(header_key(name), str(name)): _source(source)
            for name, source in value.items()
        }


def _none(name: str, cell: CellRule) -> Any:
    if cell.none is None:
        raise CellError(f"Every card has a {name}. Leave the cell empty, or put ? for unknown.")
    return cell.none()


def _source(word: str) -> str:
    return word.lower() if word.lower() in RESERVED_SOURCES else word


class FieldError(CellError):
    """A fault that shows only when a row's cells are taken together."""

    def __init__(self, field: str, cause: str, code: str = "bad_value") -> None:
        super().__init__(cause, code)
        self.field = field


@dataclass(slots=True)
class ReadRow:
    """One row of a card file, with each of its cells read alone."""

    record: RawCard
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

    def begin_file(self, tables: Sequence[RawTable], file: CardFile) -> None:
        """Look over a whole file before its first row is read."""

    def column_field(self, field: str, filled: Iterator[Any], meant: Collection[str]) -> str:
        """Return a column's field, where only its cells can tell. `meant` is every header's."""
        return field

    def split(self, field: str, raw: Any) -> Sequence[Any]:
        """Split a cell that gives several fields."""
        raise NotImplementedError

    def naming(self, row: ReadRow, said: RowIdentity) -> RowIdentity:
        """Return which card a row means, where more than its name, slug and id tell."""
        return said

    def values(self, row: ReadRow, subject: ImportedCard) -> Values:
        """Return the values that a row gives its card."""
        values = without_blanks(row.cells, ["free_text"], subject)
        settle_not_applicable(self.cells.game, values, subject)
        return values

    def surprises(
        self, row: ReadRow, values: Values, subject: ImportedCard
    ) -> Iterator[tuple[str, str]]:
        """Yield notices about a row, each after a key. Those of one key are given once a file."""
        return iter(())

    def note_unknown_words(self, row: CardRow, file: CardFile) -> None:
        """Record in `file` the words of a row that the game's format does not list."""


def without_blanks(values: Values, optional: Collection[str], subject: ImportedCard) -> Values:
    """Leave out each blank value for an optional field that the card does not have anyway."""
    return {
        field: value
        for field, value in values.items()
        if value or field not in optional or subject.values.get(field) is not None
    }


def settle_not_applicable(game: Game, values: Values, subject: ImportedCard) -> None:
    """Turn each "N/A" into None, or refuse it if the card's type has that field."""
    card_type = values.get("type", subject.values.get("type"))
    for name in [name for name, value in values.items() if value is Blank.NOT_APPLICABLE]:
        if card_type is None or game.fields[name].applies_to(card_type):
            raise FieldError(name, NOT_APPLICABLE_ADVICE, "ambiguous_value")
        values[name] = None
