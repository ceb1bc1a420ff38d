"""Checks the limits on a card file. Each refusal names its limit."""

from django.conf import settings

from cards.files.reading.rows import CARD_FILE
from cards.tabular.sheets import HEADER_WITHIN, ReadSoFar, SheetReader
from cards.tabular.user_files import size_in_words
from cards.tabular.workbooks import WorkbookLimits
from engine.core.errors import InputError

# A sheet is padded out to its farthest cell, so its area needs a limit as well as its rows.
_CELLS_A_ROW = 200
_LEAST_ELEMENTS = 1_000_000
MAX_COLUMNS = 1_000


def check_size(size: int) -> None:
    CARD_FILE.check_size(size, settings.LIMITS.card_file_bytes)


def check_rows(rows: int) -> None:
    CARD_FILE.check(rows, settings.LIMITS.card_file_rows, "have at most {:,} rows")


def check_columns(columns: int) -> None:
    CARD_FILE.check(columns, MAX_COLUMNS, "have at most {:,} columns")


def check_nesting(depth: int) -> None:
    if depth > settings.LIMITS.card_file_nesting:
        raise too_deep()


def too_deep() -> InputError:
    limit = settings.LIMITS.card_file_nesting
    return CARD_FILE.over_limit(f"nest at most {limit} levels deep", limit)


def _workbook_limits() -> WorkbookLimits:
    elements = max(_LEAST_ELEMENTS, settings.LIMITS.card_file_rows * _CELLS_A_ROW)
    return WorkbookLimits(settings.LIMITS.card_file_unpacked_bytes, elements)


def _check_sheets(so_far: ReadSoFar) -> None:
    limits = settings.LIMITS
    # Titles and the header still count as rows here, so the exact check comes later.
    check_rows(so_far.filled_rows - HEADER_WITHIN)
    CARD_FILE.check(so_far.cells, limits.card_file_rows * _CELLS_A_ROW, "span at most {:,} cells")
    # Cells can share one long text, which the unpacked size counts once.
    if so_far.characters > (limit := limits.card_file_unpacked_bytes):
        raise CARD_FILE.over_limit(f"unpack to at most {size_in_words(limit)}", limit)


# Hidden sheets are read for the names of their cards.
SHEET_READER = SheetReader(CARD_FILE, _workbook_limits, _check_sheets, reads_hidden_sheets=True)
