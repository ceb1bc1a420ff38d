"""Draws what helps to print and cut accurately: cut marks, margin notes and a calibration sheet."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from cards.faces.fonts import Font
from cards.faces.pen import Pen, Style
from cards.faces.primitives import GREY, INK, WHITE, Box, Colour
from cards.faces.text import ELLIPSIS, Words, fit
from decks.printing.sheets.drawing import HAIRLINE, RULE, Forms, across, down, rule, write
from decks.printing.sheets.paper import MOST_OFFSET, NOTE_ROOM, Grid, Layout, behind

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
    """Return the rows that hold cards. Counters or a slip may lie below them."""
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
    """Return a cross for every corner, where it still guides a cut once the margins are off.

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
    """Drop the duplicates among the lines of neighbours that touch."""
    return list({(round(b.x, 3), round(b.y, 3), b.width > b.height): b for b in lines}.values())


def _within(box: Box, limit: Box) -> Box:
    x, y = max(box.x, limit.x), max(box.y, limit.y)
    return Box(x, y, min(box.right, limit.right) - x, min(box.bottom, limit.bottom) - y)


RULER_LENGTH = 50

_STRIP_HEIGHT = 2.95
_CLEARANCE = 1.2
_NOTE_SIZE = 6.5
_WARNING = Colour.of("a52a2f")


class Strip(NamedTuple):
    """Room for one line of text in a margin. An upright strip reads up the page."""

    box: Box
    upright: bool = False

    @property
    def line(self) -> Box:
        return Box(0, 0, self.box.height if self.upright else self.box.width, _STRIP_HEIGHT)


def strips_around(grid: Grid) -> list[Strip]:
    """Return the strips beside a grid, which may leave room on only two sides.

    Each lies beside one card, and so between the cuts.
    """
    inked, fronts = grid.inked, grid.fronts
    strips = []
    if grid.has_room_beside:
        rows = [slot.inset(0, _CLEARANCE) for slot in fronts[:: grid.columns]]
        for x in (inked.x - NOTE_ROOM, inked.right + NOTE_ROOM - _STRIP_HEIGHT):
            strips += [Strip(row._replace(x=x, width=_STRIP_HEIGHT), upright=True) for row in rows]
    if grid.has_room_above:
        columns = [slot.inset(_CLEARANCE, 0) for slot in fronts[: grid.columns]]
        for y in (inked.y - NOTE_ROOM, inked.bottom + NOTE_ROOM - _STRIP_HEIGHT):
            strips += [Strip(column._replace(y=y, height=_STRIP_HEIGHT)) for column in columns]
    return strips


def strips_below(layout: Layout) -> list[Strip]:
    body = layout.body
    first = Box(body.x, body.bottom + 3, body.width / 2 - 2, _STRIP_HEIGHT)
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
    """Draw a ruler, the request not to scale, and the notes."""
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
                write(turned, [words], strip.line, _NOTE_SIZE)
        else:
            write(pen, [words], strip.box, _NOTE_SIZE)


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
    start, edge = HAIRLINE, _STRIP_HEIGHT - 0.3
    lines = [across(edge, start, start + RULER_LENGTH)]
    for millimetre in range(RULER_LENGTH + 1):
        tick = 2.4 if millimetre % 10 == 0 else 1.6 if millimetre % 5 == 0 else 0.9
        lines.append(down(start + millimetre, edge - tick, edge))
    rule(pen, lines)
    beside = Box(RULER_LENGTH + 1.5, 0, length - RULER_LENGTH - 1.5, _STRIP_HEIGHT)
    label = f"This must measure {RULER_LENGTH} mm."
    if Style(_NOTE_SIZE).width(label) > beside.width:
        label = f"{RULER_LENGTH} mm"
    write(pen, [Words(label)], beside, _NOTE_SIZE)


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
    """Draw the lines that show through to the back, to measure a printer's drift."""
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
