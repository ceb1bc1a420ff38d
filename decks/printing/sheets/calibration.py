"""A sheet that shows how far a printer's backs drift from its fronts."""

from collections.abc import Sequence

from cards.faces.colours import INK
from cards.faces.flow import fit
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.faces.pieces import Words
from decks.printing.sheets.grid import behind
from decks.printing.sheets.paper import MOST_OFFSET, Layout
from decks.printing.sheets.writing import ELLIPSIS, across, down, rule, write

_WEIGHT = 0.3
_RUNG = 4
_STEP = 6.4
_OFFSETS = [half / 2 for half in range(-2 * MOST_OFFSET, 2 * MOST_OFFSET + 1)]
# Where the front's upright line begins, and where its level line lies.
_TOP = 86
_LEVEL = 216
_LABEL = Style(7)
_HEADING = Style(10, Font.BOLD)


def draw_calibration_front(pen: Pen, layout: Layout) -> None:
    steps = [
        "1. Print pages 1 and 2 alone, on both sides of one sheet, flipped on the long edge.",
        "2. Hold the sheet against a light with the other side towards you, and follow it.",
    ]
    _explain(pen, layout, "Calibration: front", steps)
    middle, reach = layout.page.centre[0], len(_OFFSETS) * _STEP / 2
    lines = [
        down(middle, _TOP, _TOP + len(_OFFSETS) * _RUNG, _WEIGHT),
        across(_LEVEL, middle - reach, middle + reach, _WEIGHT),
    ]
    for target in _targets(layout):
        x, y = target.centre
        lines += [across(y, x - 5, x + 5, _WEIGHT), down(x, y - 5, y + 5, _WEIGHT)]
    rule(pen, lines)


def draw_calibration_back(pen: Pen, layout: Layout) -> None:
    x, y = _signed(layout.back_offset_x), _signed(layout.back_offset_y)
    steps = [
        "3. Two long lines show through. On each ladder, find the dash that lies on the line. "
        "Its number is the back offset to enter, in millimetres, in place of any that you had.",
        f"4. The rings use the present offset (x {x}, y {y}). When it is right, each has a cross "
        "in its middle. If they disagree, the paper feeds askew: print with bleed to hide that.",
    ]
    _explain(pen, layout, "Calibration: back", steps)
    # The ladders ignore the present offset, so that they read the same on every try.
    middle = layout.page.centre[0]
    pen.centred("Offset x (right is +)", middle, _TOP - 5, _HEADING)
    pen.centred("Offset y (down is +)", middle, _LEVEL - 14, _HEADING)
    for index, offset in enumerate(_OFFSETS):
        top, centre = _TOP + index * _RUNG, middle + 2 * offset * _STEP
        rule(pen, [down(middle + offset, top + 0.3, top + _RUNG - 0.3, _WEIGHT)])
        pen.centred(_signed(offset), middle + offset + 5, top + _RUNG / 2, _LABEL)
        rule(pen, [across(_LEVEL + offset, centre - 2.5, centre + 2.5, _WEIGHT)])
        pen.centred(_signed(offset), centre, _LEVEL + offset + 3, _LABEL)
    for target in _targets(layout):
        pen.outline(behind(target, layout), INK, target.width / 2, _WEIGHT)


def _targets(layout: Layout) -> list[Box]:
    body = layout.body.inset(10, 10)
    return [Box.around(x, y, 5) for x in (body.x, body.right) for y in (70, body.bottom)]


def _explain(pen: Pen, layout: Layout, title: str, steps: Sequence[str]) -> None:
    body = layout.body
    write(pen, [Words(title, Font.BOLD)], body._replace(height=10), 18)
    box = body._replace(y=body.y + 12, height=34)
    fit([[Words(step)] for step in steps], box, 10.5, 8, ELLIPSIS).draw(pen, box.x, box.y)


def _signed(offset: float) -> str:
    return f"{offset:+g}".replace("-", "\N{MINUS SIGN}") if offset else "0"
