"""The text, lines and stored forms that every kind of sheet is drawn with."""

from collections.abc import Callable, Hashable

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards.faces.fonts import glyph_warnings
from cards.faces.pen import Pen
from cards.faces.primitives import INK, Box, Colour
from cards.faces.text import ELLIPSIS, Block, Paragraph, fit

HAIRLINE = 0.15
RULE = Colour.of("9aa0a4")

_SMALLEST_SIZE = 5


def write(pen: Pen, text: Paragraph, box: Box, size: float) -> Block:
    """Write text from the left of the box, as large as fits."""
    block = fit([text], box, size, _SMALLEST_SIZE, ELLIPSIS)
    block.draw_in_middle(pen, box)
    return block


def faults_of(text: str, block: Block | None = None) -> list[str]:
    """Return a warning for each character or ending of a user's text that cannot be printed."""
    shown = text if len(text) <= 40 else f"{text[:40]}…"
    faults = [f"“{shown}”: {warning}" for warning in glyph_warnings(text)]
    if block and block.shortened:
        faults.append(f"“{shown}” does not fit, so its end is left off.")
    return faults


def across(y: float, left: float, right: float, weight: float = HAIRLINE) -> Box:
    return Box(left, y - weight / 2, right - left, weight)


def down(x: float, top: float, bottom: float, weight: float = HAIRLINE) -> Box:
    return Box(x - weight / 2, top, weight, bottom - top)


def rule(pen: Pen, lines: list[Box], colour: Colour = INK) -> None:
    for line in lines:
        pen.fill(line, colour)


# It may return warnings.
Drawing = Callable[[Pen], list[str] | None]


class Forms:
    """Drawings that a PDF stores once and places wherever they are wanted."""

    def __init__(self, canvas: Canvas, page_height: float) -> None:
        self._canvas = canvas
        self._page_height = page_height
        self._names: dict[Hashable, str] = {}
        self.warnings: dict[Hashable, list[str]] = {}

    def place(
        self,
        key: Hashable,
        drawing: Drawing,
        frame: Box,
        slot: Box,
        turn: int = 0,
        bleed: float = 0,
    ) -> None:
        """Stretch the drawing's frame over the slot, turned `turn` quarters anticlockwise."""
        name = self._names.get(key) or self._store(key, drawing, frame, bleed)
        cos, sin = {0: (1, 0), 1: (0, 1), -1: (0, -1)}[turn]
        width, height = (slot.height, slot.width) if turn else (slot.width, slot.height)
        wider, taller = width / frame.width, height / frame.height
        x = slot.right if turn == 1 else slot.x
        y = self._page_height - (slot.y if turn == -1 else slot.bottom)
        self._canvas.saveState()
        self._canvas.transform(
            cos * wider, sin * wider, -sin * taller, cos * taller, x * mm, y * mm
        )
        self._canvas.doForm(name)
        self._canvas.restoreState()

    def _store(self, key: Hashable, drawing: Drawing, frame: Box, bleed: float) -> str:
        # Numbered, because a key may hold a user's text.
        name = self._names[key] = f"form{len(self._names)}"
        reach = frame.inset(-bleed, -bleed)
        corners = reach.x * mm, reach.y * mm, reach.right * mm, reach.bottom * mm
        self._canvas.beginForm(name, *corners)  # type: ignore[arg-type]
        self.warnings[key] = drawing(Pen(self._canvas, frame.height)) or []
        self._canvas.endForm()
        return name
