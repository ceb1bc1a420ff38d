"""Checks the limits on a decklist. Each refusal names its limit."""

from collections import Counter

from django.conf import settings

from cards.tabular.sheets import ReadSoFar, SheetReader
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import WorkbookLimits
from decks.decklist import Decklist, quoted

DECKLIST = FileKind("a decklist", "Use plain text, CSV, XLSX, ODS, JSON, .cod, .dck, .dek or .o8d.")

_MOST_COLUMNS = 64
_MOST_SHEETS = 20
_UNPACKED_RATIO = 40
_ELEMENTS_A_LINE = 100
_LEAST_ELEMENTS = 200_000


def max_bytes() -> int:
    return int(settings.LIMITS.decklist_bytes)


def check_size(size: int) -> None:
    DECKLIST.check_size(size, max_bytes())


def check_lines(lines: int) -> None:
    DECKLIST.check(lines, settings.LIMITS.decklist_lines, "have at most {:,} lines")


def check_copies(decklist: Decklist) -> None:
    limit = settings.LIMITS.card_copies
    copies: Counter[str] = Counter()
    for entry in decklist.entries:
        copies[entry.key] += entry.count
        if copies[entry.key] > limit:
            where = f" on line {entry.line}" if entry.line else ""
            rule = f"hold at most {limit:,} of one card; {quoted(entry.name)} goes past that{where}"
            raise DECKLIST.over_limit(rule, limit)


def _workbook_limits() -> WorkbookLimits:
    elements = max(_LEAST_ELEMENTS, settings.LIMITS.decklist_lines * _ELEMENTS_A_LINE)
    return WorkbookLimits(max_bytes() * _UNPACKED_RATIO, elements)


def _check_sheets(so_far: ReadSoFar) -> None:
    DECKLIST.check(so_far.sheets, _MOST_SHEETS, "have at most {} sheets")
    check_lines(so_far.row_number)
    # Cells can share one long text, which the unpacked size counts once.
    check_size(so_far.characters)


# Blank rows are kept because a list accounts for every line.
SHEET_READER = SheetReader(
    DECKLIST,
    _workbook_limits,
    _check_sheets,
    keeps_blank_rows=True,
    columns=_MOST_COLUMNS,
)
