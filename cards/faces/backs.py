"""The backs. Cards that are shuffled together share one, which must tell nothing of the card."""

import math

from cards.faces.colours import WHITE, Colour
from cards.faces.face import Back
from cards.faces.fonts import Font
from cards.faces.measures import CARD, CORNER, Box
from cards.faces.pen import Pen, Style

_GOLD = Colour.of("e9cf8f")
# Wide, so that a back which a printer has shifted still looks whole.
_BORDER = CARD.inset(4.5, 4.5)
_RING_ICONS = 12


def draw_back(pen: Pen, back: Back, bleed: float = 0.0, low_ink: bool = False) -> None:
    ink = back.colour.tint(0.3) if low_ink else _GOLD
    if not low_ink:
        _draw_ground(pen, back.colour, bleed)
    pen.outline(_BORDER, ink, 2, weight=0.2 if low_ink else 0.45)
    x, y = CARD.centre
    for side in (27, 45):
        pen.outline(Box.around(x, y, side), ink, side / 2, weight=0.3)
    pen.icon(back.emblem, Box.around(x, y, 18), ink.tint(0.6) if low_ink else WHITE)
    for index in range(_RING_ICONS):
        angle = index * math.tau / _RING_ICONS
        place = Box.around(x + 18 * math.sin(angle), y - 18 * math.cos(angle), 5)
        pen.icon(back.ring[index % len(back.ring)], place, ink)
    pen.centred(back.title, x, 13.3, Style(20, Font.BOLD, ink if low_ink else WHITE))
    pen.centred(back.caption, x, 73, Style(13, Font.BOLD, ink))
    pen.centred("playtest card", x, 78.3, Style(6.5, colour=ink))


def _draw_ground(pen: Pen, colour: Colour, bleed: float) -> None:
    pen.fill(CARD.inset(-bleed, -bleed), colour.shade(0.25), 0 if bleed else CORNER)
    pen.fill(_BORDER, colour, 2)
    with pen.clipped(_BORDER, 2):
        pen.hills(_BORDER, (0.66, 0.58, 0.68, 0.6), colour.tint(0.06))
        pen.hills(_BORDER, (0.76, 0.82, 0.74, 0.8), colour.tint(0.12))
    for side, shade in ((45, colour.shade(0.25)), (27, colour.tint(0.12))):
        pen.fill(Box.around(*CARD.centre, side), shade, side / 2)
