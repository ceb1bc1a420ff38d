"""Defines what a card file is read into: raw cells by header, and then typed rows and faults."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from cards.files.extras import Extra
from cards.plugins.game import Values
from cards.tabular.encodings import EncodingChoice
from cards.tabular.user_files import FileKind


def shown(value: object, longest: int = 60) -> str:
    """Return a file's value on one short line that any page, log or database can take."""
    if isinstance(value, dict | list):
        value = json.dumps(value, ensure_ascii=False, default=str)
    text = " ".join(str(value)[: longest * 4].split())
    text = "".join(char if char.isprintable() else "?" for char in text)
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


class Upload(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Place:
    """A place in a file. `row` is the sheet's own number, or in JSON the card's, from 1."""

    file: str
    sheet: str = ""
    row: int | None = None
    column: str = ""

    def in_column(self, header: str) -> "Place":
        return Place(self.file, self.sheet, self.row, shown(header, 200))

    def __str__(self) -> str:
        sheet = self.sheet and f"sheet “{self.sheet}”"
        row = self.row and f"row {self.row}"
        column = self.column and f"column “{self.column}”"
        return ", ".join(part for part in (self.file, sheet, row, column) if part)


@dataclass(frozen=True, slots=True)
class Fault:
    place: Place
    code: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


@dataclass(frozen=True, slots=True)
class FileColumn:
    """A column and its field, which is one of the game's choices, or None if it is ignored."""

    header: str
    field: str | None
    example: str = ""
    # The caller's mapping decided, not the header's meaning.
    mapped: bool = False
    # It is ignored because it is a read-only column of our own export.
    read_only: bool = False


@dataclass(slots=True)
class CardRow:
    place: Place
    # The pool's card that the row means, or else the slug that the file gives a new card, or None.
    slug: str | None
    name: str
    is_new: bool
    # Spelt as a pool stores them. None is unknown, and a field that is absent is left alone.
    values: Values
    # By field, what the file's `sources` says.
    sources: dict[str, str] = field(default_factory=dict)
    # By field, the header that its value came from.
    headers: dict[str, str] = field(default_factory=dict)
    # The designer's own id for the card, by which later files may name it.
    id: str = ""
    # In our own export, the digest of the card as it was exported.
    exported_from: str = ""
    # The name in the row, which may be another name of the card, or in another letter case.
    typed_name: str = ""
    # Of the cells as they were typed, but for the name, slug and id.
    digest: str = ""
    # The fields that the row's table has columns for.
    columns: frozenset[str] = frozenset()

    def place_of(self, field: str) -> Place:
        return self.place.in_column(self.headers.get(field, ""))


class ExportOrigin(msgspec.Struct):
    """The hash of a JSON export's format, and by slug the digest of each of its cards."""

    format: str = ""
    cards: dict[str, str] = {}


@dataclass
class CardFile:
    """A file as it was read. One with faults must not be applied, as it lacks what is at fault."""

    name: str
    columns: list[FileColumn] = field(default_factory=list)
    rows: list[CardRow] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    # What was assumed or left out, for the preview to show.
    notices: list[str] = field(default_factory=list)
    # The names, slugs and ids on hidden or filtered rows, as they are typed.
    # Those rows were not read, but their cards have not been deleted.
    hidden_names: set[str] = field(default_factory=set)
    # The same for each hidden sheet, by its name.
    hidden_tabs: dict[str, set[str]] = field(default_factory=dict)
    # For text that is not Unicode, the encodings that it could be in.
    encodings: list[EncodingChoice] = field(default_factory=list)
    # The keys of the notices that are given only once.
    noted: set[str] = field(default_factory=set)
    # Words that the rows' values use and the format lacks, each with where it first occurs.
    unknown_yields: dict[str, Place] = field(default_factory=dict)
    unknown_keywords: dict[str, Place] = field(default_factory=dict)
    is_json: bool = False
    # What our own JSON export carries: its format, and what it was exported from.
    format: Values | None = None
    origin: ExportOrigin = field(default_factory=ExportOrigin)
    # An export's other names, printings and rulings.
    extras: list[tuple[Place, Extra]] = field(default_factory=list)

    def add_fault(self, place: Place, code: str, cause: str) -> None:
        self.faults.append(Fault(place, code, cause))


CARD_FILE = FileKind("a card file", "Use CSV, TSV, XLSX, ODS, JSON or YAML.")


class ExactText(str):
    """Text to take as it stands: not tidied, and never a mark for none or unknown."""


@dataclass(slots=True)
class RawCard:
    """One card's raw cells by header, from a file of any format."""

    place: Place
    # Without a spreadsheet's empty cells.
    cells: dict[str, Any]
    # The key that the card is listed under, in a JSON object.
    key: str = ""
    # The type heading that it is listed under.
    heading: str = ""
    # By header, the cells that stood on another row.
    places: dict[str, Place] = field(default_factory=dict)

    def place_of(self, header: str) -> Place:
        return self.places.get(header, self.place).in_column(header)


@dataclass
class RawTable:
    """One sheet, or all the cards of a JSON file."""

    place: Place
    headers: list[str]
    records: list[RawCard]


def quoted(value: object) -> str:
    return f"“{shown(value)}”"


def some_of(words: list[str]) -> str:
    more = f" and {len(words) - 8:,} more" if len(words) > 8 else ""
    return ", ".join(map(quoted, words[:8])) + more
