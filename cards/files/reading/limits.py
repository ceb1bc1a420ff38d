"""The limits on a card file. Each refusal names its limit."""

from django.conf import settings

from cards.files.reading.records import CARD_FILE
from cards.tabular.user_files import size_in_words
from cards.tabular.workbooks import WorkbookLimits
from engine.core.errors import InputError

# A sheet is padded out to its farthest cell, so its area needs a limit as well as its rows.
_CELLS_A_ROW = 200
_LEAST_ELEMENTS = 1_000_000
MAX_COLUMNS = 1_000
HEADER_WITHIN = 30


def max_bytes() -> int:
    return int(settings.LIMITS.card_file_bytes)


def max_rows() -> int:
    return int(settings.LIMITS.card_file_rows)


def max_nesting() -> int:
    return int(settings.LIMITS.card_file_nesting)


def for_workbooks() -> WorkbookLimits:
    elements = max(_LEAST_ELEMENTS, max_rows() * _CELLS_A_ROW)
    return WorkbookLimits(settings.LIMITS.card_file_unpacked_bytes, elements)


def check_size(size: int) -> None:
    CARD_FILE.check_size(size, max_bytes())


def check_text(characters: int) -> None:
    """Cells can share one long text, which the unpacked size counts once."""
    if characters > (limit := settings.LIMITS.card_file_unpacked_bytes):
        raise CARD_FILE.over_limit(f"unpack to at most {size_in_words(limit)}", limit)


def check_rows(rows: int) -> None:
    _check(rows, max_rows(), f"have at most {max_rows():,} rows")


def check_lines(lines: int) -> None:
    """Stops the reading of a sheet early, while its title and header still count as rows."""
    check_rows(lines - HEADER_WITHIN)


def check_columns(columns: int) -> None:
    _check(columns, MAX_COLUMNS, f"have at most {MAX_COLUMNS:,} columns")


def check_cells(cells: int) -> None:
    limit = max_rows() * _CELLS_A_ROW
    _check(cells, limit, f"span at most {limit:,} cells")


def check_nesting(depth: int) -> None:
    if depth > max_nesting():
        raise too_deep()


def too_deep() -> InputError:
    limit = max_nesting()
    return CARD_FILE.over_limit(f"nest at most {limit} levels deep", limit)


def _check(amount: int, limit: int, rule: str) -> None:
    if amount > limit:
        raise CARD_FILE.over_limit(rule, limit)
