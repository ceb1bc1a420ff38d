"""A bar, for a row of a table or list that also gives its number as text."""

from typing import NamedTuple


class Bar(NamedTuple):
    """A bar's widths in percent.

    What is beyond `stated` rests on proposals, and `open` may go on.
    """

    whole: float
    stated: float
    open: bool
    tone: int


def bar_of(
    value: float, most: float, proposed: float = 0, open: bool = False, tone: int = 1
) -> Bar:
    scale = 100 / most if most else 0
    return Bar(round(value * scale, 2), round((value - proposed) * scale, 2), open, tone)
