"""What every sheet says around its content: a ruler, the request not to scale, and notes.

Cards may leave room on only two sides. Each note lies beside one card, and so between the cuts.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cards.faces.colours import GREY, Colour
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.faces.pieces import Words
from decks.printing.sheets.forms import Forms
from decks.printing.sheets.grid import NOTE_ROOM, Grid
from decks.printing.sheets.paper import Layout
from decks.printing.sheets.writing import HAIRLINE, across, down, rule, write

RULER_LENGTH = 50

_HEIGHT = 2.95
_CLEARANCE = 1.2
_SIZE = 6.5
_WARNING = Colour.of("a52a2f")


class Strip(NamedTuple):
    """Room for one line. An upright strip reads up the page."""

    box: Box
    upright: bool = False

    @property
    def line(self) -> Box:
        return Box(0, 0, self.box.height if self.upright else self.box.width, _HEIGHT)


def strips_around(grid: Grid) -> list[Strip]:
    inked, fronts = grid.inked, grid.fronts
    strips = []
    if grid.has_room_beside:
        rows = [slot.inset(0, _CLEARANCE) for slot in fronts[:: grid.columns]]
        for x in (inked.x - NOTE_ROOM, inked.right + NOTE_ROOM - _HEIGHT):
            strips += [Strip(row._replace(x=x, width=_HEIGHT), upright=True) for row in rows]
    if grid.has_room_above:
        columns = [slot.inset(_CLEARANCE, 0) for slot in fronts[: grid.columns]]
        for y in (inked.y - NOTE_ROOM, inked.bottom + NOTE_ROOM - _HEIGHT):
            strips += [Strip(column._replace(y=y, height=_HEIGHT)) for column in columns]
    return strips


def strips_below(layout: Layout) -> list[Strip]:
    body = layout.body
    first = Box(body.x, body.bottom + 3, body.width / 2 - 2, _HEIGHT)
    lefts, tops = (body.x, body.right - first.width), (first.y, first.y + 4)
    return [Strip(first._replace(x=x, y=y)) for y in tops for x in lefts]


def draw_margins(
    pen: Pen,
    forms: Forms,
    layout: Layout,
    strips: Sequence[Strip],
    labels: Sequence[str],
    warnings: Sequence[str] = (),
) -> None:
    # One each way if there is room: a printer can shorten heavy stock in one direction alone.
    rulers = list({strip.upright: strip for strip in reversed(strips)}.values())
    for strip in rulers:
        length = strip.line.width
        key = ("ruler", round(length, 3))
        forms.place(key, partial(_draw_ruler, length), strip.line, strip.box, int(strip.upright))
    free = [strip for strip in strips if strip not in rulers]
    for strip, words in zip(free, _notes(layout, labels, warnings, len(free)), strict=False):
        if strip.upright:
            with pen.turned(strip.box.x, strip.box.bottom) as turned:
                write(turned, [words], strip.line, _SIZE)
        else:
            write(pen, [words], strip.box, _SIZE)


def _notes(
    layout: Layout, labels: Sequence[str], warnings: Sequence[str], room: int
) -> list[Words]:
    request = f"Print on {layout.sheet.name} at 100% (actual size). Do not scale."
    if 1 + len(labels) + bool(warnings) > room:
        labels = [" · ".join(labels)]
    last = room - len(labels) - 2
    if len(warnings) > last + 1:
        warnings = [*warnings[:last], f"(+{len(warnings) - last - 1} more) {warnings[last]}"]
    return [
        Words(request, Font.BOLD),
        *(Words(label, colour=GREY) for label in labels),
        *(Words(warning, Font.BOLD, _WARNING) for warning in warnings),
    ]


def _draw_ruler(length: float, pen: Pen) -> None:
    start, edge = HAIRLINE, _HEIGHT - 0.3
    lines = [across(edge, start, start + RULER_LENGTH)]
    for millimetre in range(RULER_LENGTH + 1):
        tick = 2.4 if millimetre % 10 == 0 else 1.6 if millimetre % 5 == 0 else 0.9
        lines.append(down(start + millimetre, edge - tick, edge))
    rule(pen, lines)
    beside = Box(RULER_LENGTH + 1.5, 0, length - RULER_LENGTH - 1.5, _HEIGHT)
    label = f"This must measure {RULER_LENGTH} mm."
    if Style(_SIZE).width(label) > beside.width:
        label = f"{RULER_LENGTH} mm"
    write(pen, [Words(label)], beside, _SIZE)
