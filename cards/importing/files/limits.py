"""The limits on a card file. Each refusal names its limit."""

from django.conf import settings

from engine.errors import InputError

_MEGABYTE = 1024 * 1024
# A sheet is padded out to its farthest cell, so its area needs a limit as well as its rows.
_CELLS_A_ROW = 200
MAX_COLUMNS = 1_000
HEADER_WITHIN = 30


def max_bytes() -> int:
    return int(settings.LIMITS.card_file_bytes)


def max_rows() -> int:
    return int(settings.LIMITS.card_file_rows)


def check_size(size: int) -> None:
    _check(size, max_bytes(), f"be at most {max_bytes() / _MEGABYTE:g} MB")


def check_unpacked_size(size: int) -> None:
    limit = settings.LIMITS.card_file_unpacked_bytes
    _check(size, limit, f"unpack to at most {limit / _MEGABYTE:g} MB")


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
    if depth > settings.LIMITS.card_file_nesting:
        raise too_deep()


def too_deep() -> InputError:
    limit = settings.LIMITS.card_file_nesting
    return _refusal(limit, f"nest at most {limit} levels deep")


def _check(amount: int, limit: int, rule: str) -> None:
    if amount > limit:
        raise _refusal(limit, rule)


def _refusal(limit: int, rule: str) -> InputError:
    return InputError("limit_exceeded", f"A card file can {rule}.", limit=limit)
