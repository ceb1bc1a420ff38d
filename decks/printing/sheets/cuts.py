"""Where to cut."""

from collections.abc import Iterable, Sequence

from cards.faces.colours import INK, WHITE, Colour
from cards.faces.measures import Box
from cards.faces.pen import Pen
from decks.printing.sheets.grid import Grid
from decks.printing.sheets.writing import HAIRLINE, RULE, across, down, rule

_SEAM = 0.12
_HALO = 0.45
_MARK_LENGTH = 4
_MARK_GAP = 0.3
_CROSS_ARM = 0.9
_LONGEST_ARM = 2.5


def draw_cuts(pen: Pen, grid: Grid, cards: int) -> None:
    layout, slots = grid.layout, grid.fronts[:cards]

    def draw(lines: Iterable[Box], colour: Colour) -> None:
        reachable = (_within(line, layout.printable) for line in lines)
        rule(pen, [line for line in reachable if line.width > 0 and line.height > 0], colour)

    if layout.marks == "lines":
        draw(_lines(grid, slots), RULE)
    elif layout.marks == "marks":
        if layout.low_ink:
            # These cards have no frame to show where they end.
            draw(_edges(slots), RULE.tint(0.4))
        elif not grid.spacing:
            # Frames of one colour would run together and leave scissors nothing to follow.
            draw(_seams(slots), WHITE)
        if layout.bleed:
            draw(_crosses(grid, slots, _HALO), WHITE)
        draw(_crosses(grid, slots, HAIRLINE), INK)
        draw(_outer_marks(grid, slots), INK)


def _cuts(slots: Sequence[Box]) -> tuple[list[float], list[float]]:
    xs = {round(x, 4) for slot in slots for x in (slot.x, slot.right)}
    ys = {round(y, 4) for slot in slots for y in (slot.y, slot.bottom)}
    return sorted(xs), sorted(ys)


def _used(grid: Grid, slots: Sequence[Box]) -> Box:
    """The rows that hold cards. Counters or a slip may lie below them."""
    return grid.inked._replace(height=slots[-1].bottom + grid.layout.bleed - grid.inked.y)


def _lines(grid: Grid, slots: Sequence[Box]) -> list[Box]:
    (xs, ys), page = _cuts(slots), grid.layout.page
    return [down(x, 0, _used(grid, slots).bottom + _MARK_LENGTH) for x in xs] + [
        across(y, 0, page.width) for y in ys
    ]


def _outer_marks(grid: Grid, slots: Sequence[Box]) -> list[Box]:
    xs, ys = _cuts(slots)
    near = _used(grid, slots).inset(-_MARK_GAP, -_MARK_GAP)
    far = _used(grid, slots).inset(-_MARK_LENGTH, -_MARK_LENGTH)
    marks = [down(x, *ends) for x in xs for ends in ((far.y, near.y), (near.bottom, far.bottom))]
    marks += [across(y, *ends) for y in ys for ends in ((far.x, near.x), (near.right, far.right))]
    return marks


def _seams(slots: Sequence[Box]) -> list[Box]:
    lefts = [down(s.x, s.y, s.bottom, _SEAM) for s in slots if s.x > slots[0].x]
    return lefts + [across(s.y, s.x, s.right, _SEAM) for s in slots if s.y > slots[0].y]


def _edges(slots: Sequence[Box]) -> list[Box]:
    sides = [down(x, s.y, s.bottom, _SEAM) for s in slots for x in (s.x, s.right)]
    return _once(sides + [across(y, s.x, s.right, _SEAM) for s in slots for y in (s.y, s.bottom)])


def _crosses(grid: Grid, slots: Sequence[Box], weight: float) -> list[Box]:
    """At every corner, where they still guide a cut once the margins are off.

    Each reaches out into a gap or bleed, and in only as far as a rounded corner leaves room.
    """
    out, into = min(max(grid.spacing / 2, _CROSS_ARM), _LONGEST_ARM), _CROSS_ARM
    arms = []
    for x, y, right, bottom in ((s.x, s.y, s.right, s.bottom) for s in slots):
        for ends in ((x - out, x + into), (right - into, right + out)):
            arms += [across(y, *ends, weight), across(bottom, *ends, weight)]
        for ends in ((y - out, y + into), (bottom - into, bottom + out)):
            arms += [down(x, *ends, weight), down(right, *ends, weight)]
    return _once(arms)


def _once(lines: list[Box]) -> list[Box]:
    """Neighbours that touch share their lines."""
    return list({(round(b.x, 3), round(b.y, 3), b.width > b.height): b for b in lines}.values())


def _within(box: Box, limit: Box) -> Box:
    x, y = max(box.x, limit.x), max(box.y, limit.y)
    return Box(x, y, min(box.right, limit.right) - x, min(box.bottom, limit.bottom) - y)
