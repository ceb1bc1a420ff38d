"""One cell as its field's value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Any

from cards.files.reading import cells
from cards.files.reading.dialect import EXPORTED_FROM
from cards.files.reading.headers import IDENTITY_FIELDS, header_key
from cards.files.reading.records import Spoilt, quoted
from cards.names import name_key
from cards.plugins import fields
from cards.plugins.game import Game
from cards.sources import RESERVED_SOURCES
from cards.tabular.spreadsheets import NONE_MARKS, UNKNOWN_MARK, CellError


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
        if isinstance(raw, Spoilt):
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
