"""What a report is made of, for the terminal and for the CSV."""

from collections.abc import Sequence
from typing import NamedTuple


class Table(NamedTuple):
    """A table for the terminal.

    The first header is its title, and columns in `words` are not numbers.
    """

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    words: Sequence[int] = (0,)
    # Opens a new part of the report.
    heading: str = ""


class Figure(NamedTuple):
    """A row of the CSV. `at` is a turn, or the count that a histogram's bar stands for."""

    deck: str
    measure: str
    value: float | str | None
    low: float | None = None
    high: float | None = None
    card: str = ""
    detail: str = ""
    at: int | None = None
