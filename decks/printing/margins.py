"""What surrounds the cards: cut marks, a ruler and notes.

Letter leaves no room above or below nine cards, so all writing runs up the side margins, each
note beside one row of cards and so clear of the cut marks.
"""

from collections.abc import Sequence

from cards.faces.colours import GREY, INK, WHITE, Colour
from cards.faces.flow import fit
from cards.faces.fonts import Font
from cards.faces.measures import CARD, Box
from cards.faces.pen import Pen
from cards.faces.pieces import Words
from decks.printing.paper import COLUMNS, ROWS, Paper

RULER_LENGTH = 50

_HAIRLINE = 0.15
_SEAM = 0.12
_MARK_LENGTH = 4
_MARK_GAP = 0.3
_CROSS_ARM = 0.9
_STRIP = Box(0, 0, CARD.height - 4, 3.2)
_WARNING = Colour.of("a52a2f")


def draw_cut_marks(pen: Pen, paper: Paper, cards: int) -> None:
    grid, printable = paper.grid, paper.printable.inset(_HAIRLINE, _HAIRLINE)
    reach = grid.inset(-_MARK_LENGTH, -_MARK_LENGTH)
    for column in range(COLUMNS + 1):
        x = grid.x + column * CARD.width
        _mark(pen, (x, max(reach.y, printable.y)), (x, grid.y - _MARK_GAP))
        _mark(pen, (x, grid.bottom + _MARK_GAP), (x, min(reach.bottom, printable.bottom)))
    for row in range(ROWS + 1):
        y = grid.y + row * CARD.height
        _mark(pen, (max(reach.x, printable.x), y), (grid.x - _MARK_GAP, y))
        _mark(pen, (grid.right + _MARK_GAP, y), (min(reach.right, printable.right), y))
    slots = [paper.slot(index) for index in range(cards)]
    _draw_seams(pen, slots)
    _draw_crosses(pen, slots)


def draw_notes(pen: Pen, paper: Paper, title: str, place: str, warnings: Sequence[str]) -> None:
    left, right = paper.grid.x - _STRIP.height - 0.7, paper.grid.right + 0.7
    top, middle, bottom = (paper.slot(row * COLUMNS).bottom - 2 for row in range(ROWS))
    scaling = f"Print on {paper.name} paper at 100% (actual size). Turn off “fit to page”."
    _note(pen, left, top, Words(scaling, Font.BOLD))
    with pen.turned(left, middle) as turned:
        _draw_ruler(turned)
    _note(pen, left, bottom, Words(place, colour=GREY))
    _note(pen, right, top, Words(title, Font.BOLD))
    for start, warning in zip((middle, bottom), _in_two_notes(warnings), strict=False):
        _note(pen, right, start, Words(warning, Font.BOLD, _WARNING))


def _in_two_notes(warnings: Sequence[str]) -> Sequence[str]:
    if len(warnings) <= 2:
        return warnings
    return [warnings[0], f"{len(warnings) - 1} more warnings. {warnings[1]}"]


def _draw_seams(pen: Pen, slots: Sequence[Box]) -> None:
    """Frames of one colour would run together and leave scissors nothing to follow."""
    for slot in slots:
        pen.line((slot.x, slot.y), (slot.x, slot.bottom), WHITE, _SEAM)
        pen.line((slot.x, slot.y), (slot.right, slot.y), WHITE, _SEAM)


def _draw_crosses(pen: Pen, slots: Sequence[Box]) -> None:
    """In the gaps between rounded corners. They still guide a cut once the margins are off."""
    corners = {
        (round(x, 3), round(y, 3))
        for slot in slots
        for x in (slot.x, slot.right)
        for y in (slot.y, slot.bottom)
    }
    for x, y in sorted(corners):
        _mark(pen, (x - _CROSS_ARM, y), (x + _CROSS_ARM, y))
        _mark(pen, (x, y - _CROSS_ARM), (x, y + _CROSS_ARM))


def _mark(pen: Pen, start: tuple[float, float], end: tuple[float, float]) -> None:
    pen.line(start, end, INK, _HAIRLINE)


def _note(pen: Pen, x: float, y: float, words: Words) -> None:
    with pen.turned(x, y) as turned:
        _write(turned, words, _STRIP)


def _write(pen: Pen, words: Words, box: Box) -> None:
    ellipsis = Words("…", words.font, words.colour)
    fit([[words]], box, largest=7, smallest=5, notice=ellipsis).draw_in_middle(pen, box)


def _draw_ruler(pen: Pen) -> None:
    edge = _STRIP.height - 0.4
    _mark(pen, (0, edge), (RULER_LENGTH, edge))
    for millimetre in range(RULER_LENGTH + 1):
        tick = 2.4 if millimetre % 10 == 0 else 1.6 if millimetre % 5 == 0 else 0.9
        _mark(pen, (millimetre, edge), (millimetre, edge - tick))
    beside = _STRIP._replace(x=RULER_LENGTH + 2, width=_STRIP.width - RULER_LENGTH - 2)
    _write(pen, Words(f"This must measure {RULER_LENGTH} mm."), beside)
