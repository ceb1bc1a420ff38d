"""Text and rules that every kind of sheet uses."""

from cards.faces.colours import INK, Colour
from cards.faces.flow import Block, Paragraph, fit
from cards.faces.fonts import Font, glyph_warnings
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.faces.pieces import Words

HAIRLINE = 0.15
RULE = Colour.of("9aa0a4")
ELLIPSIS = Words("…", Font.BOLD)

_SMALLEST = 5


def write(pen: Pen, text: Paragraph, box: Box, size: float) -> Block:
    """From the left of the box, as large as fits."""
    block = fit([text], box, size, _SMALLEST, ELLIPSIS)
    block.draw_in_middle(pen, box)
    return block


def faults_of(text: str, block: Block | None = None) -> list[str]:
    """What a user's text lost on its way to the paper."""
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
