"""Drawings that a PDF stores once and places wherever they are wanted."""

from collections.abc import Callable, Hashable

from reportlab.lib.rl_accel import fp_str
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards.faces.measures import Box
from cards.faces.operators import end_form
from cards.faces.pen import Pen

# It may return warnings.
Drawing = Callable[[Pen], list[str] | None]


class Forms:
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
        """Stretches the drawing's frame over the slot, `turn` quarters anticlockwise."""
        name = self._names.get(key) or self._store(key, drawing, frame, bleed)
        cos, sin = {0: (1, 0), 1: (0, 1), -1: (0, -1)}[turn]
        width, height = (slot.height, slot.width) if turn else (slot.width, slot.height)
        wider, taller = width / frame.width, height / frame.height
        x = slot.right if turn == 1 else slot.x
        y = self._page_height - (slot.y if turn == -1 else slot.bottom)
        matrix = cos * wider, sin * wider, -sin * taller, cos * taller, x * mm, y * mm
        self._canvas.addLiteral(f"q {fp_str(*matrix)} cm")
        self._canvas.doForm(name)
        self._canvas.addLiteral("Q")

    def _store(self, key: Hashable, drawing: Drawing, frame: Box, bleed: float) -> str:
        # Numbered, because a key may hold a user's text.
        name = self._names[key] = f"form{len(self._names)}"
        reach = frame.inset(-bleed, -bleed)
        corners = reach.x * mm, reach.y * mm, reach.right * mm, reach.bottom * mm
        self._canvas.beginForm(name, *corners)  # type: ignore[arg-type]
        self.warnings[key] = drawing(Pen(self._canvas, frame.height)) or []
        end_form(self._canvas)
        return name
