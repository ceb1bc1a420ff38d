"""Rewrites what designers type for other tools, or for later: markup and placeholders."""

import re
from typing import Any

from cards.files.reading.cells import is_json
from cards.files.reading.dialect import EXPORTED_FROM, Headers
from cards.files.reading.rows import CardFile, RawTable, some_of
from cards.tabular.cells import NONE_MARKS, UNKNOWN_MARK, UnreadableCell, is_placeholder
from cards.tabular.markup import without_markup

_PLACEHOLDERS = "Read as unknown, like “?”: {}."
_NONES = "Read as none, like “-”: {}."
_MARKUP = "Line breaks were made of \\n and <br>, and other markup was left out, in: {}."
_NONE = re.compile(r"[-–—]{2,5}|[(\[<](?:none|blank|empty|no text)[)\]>]", re.IGNORECASE)
# A card may be named Unknown, or have a working name such as WIP Otter.
_STILL_A_NAME = re.compile(r"Unknown|Undecided|Pending|Placeholder|(?!(?i:to) )\w+ .*", re.DOTALL)
_BOX = UnreadableCell(
    "The cell holds TRUE or FALSE, not words. Correct it, or map the column to ignore.", "bad_value"
)


def settle_typed_text(table: RawTable, headers: Headers, file: CardFile) -> None:
    """In the columns that are read, remove markup and turn each placeholder into `?` or `-`."""
    typed = _TypedText(table, headers, file.is_json)
    ours = [header for header, field in typed.fields.items() if field in ("sources", EXPORTED_FROM)]
    for record in table.records:
        is_ours = any(header in record.cells for header in ours)
        if is_ours and file.is_json:
            continue
        for header in [header for header in record.cells if header in typed.fields]:
            record.cells[header] = cell = typed.settled(record.cells[header], header, is_ours)
            if cell == "" and not file.is_json:
                del record.cells[header]
    for notice, items in typed.notes.items():
        if items and (told := notice.format(some_of([*items]))) not in file.notices:
            file.notices.append(told)


def is_missing_name(cell: str) -> bool:
    """Return whether a name is only a placeholder."""
    return is_placeholder(cell) and not _STILL_A_NAME.fullmatch(cell)


class _TypedText:
    def __init__(self, table: RawTable, headers: Headers, is_json: bool) -> None:
        self._dialect, self._is_json = headers.dialect, is_json
        self._worded = (self._dialect.texts | self._dialect.lists) - {"name"}
        self.fields = {
            header: field for header in table.headers if (field := headers.field(header))
        }
        # By notice, what it lists.
        self.notes: dict[str, dict[str, None]] = {_PLACEHOLDERS: {}, _NONES: {}, _MARKUP: {}}

    def settled(self, cell: Any, header: str, is_ours: bool) -> Any:
        field = self.fields[header]
        if type(cell) is list:
            parts = [self.settled(part, header, is_ours) for part in cell]
            if UNKNOWN_MARK not in parts or field in self._dialect.pairs:
                return parts
            return (
                cell if self._is_json and parts.count(UNKNOWN_MARK) < len(parts) else UNKNOWN_MARK
            )
        if type(cell) is not str or cell.isdigit() or is_json(cell):
            return cell
        # Our own export gives text exactly as it is stored, and escapes its placeholders.
        if not is_ours:
            if (plain := without_markup(cell)) != cell:
                cell, self.notes[_MARKUP][header] = plain, None
            if cell in ("TRUE", "FALSE") and field in self._worded:
                return _BOX
            if _NONE.fullmatch(cell):
                self.notes[_NONES][cell] = None
                return NONE_MARKS[0]
        if is_missing_name(cell) if field == "name" else is_placeholder(cell):
            self.notes[_PLACEHOLDERS][cell] = None
            return UNKNOWN_MARK
        return cell
