"""What every format is first read into: each card's raw cells, by header."""

from dataclasses import dataclass, field
from typing import Any

from cards.files.reading.rows import Place, shown
from cards.tabular.spreadsheets import Spoilt as Spoilt
from cards.tabular.user_files import FileKind

CARD_FILE = FileKind("a card file", "Use CSV, TSV, XLSX, JSON or YAML.")


class Exact(str):
    """Text to take as it stands: not tidied, and never a mark for none or unknown."""


@dataclass(slots=True)
class Record:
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
class Table:
    """One sheet, or all the cards of a JSON file."""

    place: Place
    headers: list[str]
    records: list[Record]
    is_json: bool = False


def quoted(value: object) -> str:
    return f"“{shown(value)}”"


def some_of(words: list[str]) -> str:
    more = f" and {len(words) - 8:,} more" if len(words) > 8 else ""
    return ", ".join(map(quoted, words[:8])) + more
