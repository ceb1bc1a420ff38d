"""Counters: squares that share their cuts, each with a disc for those who cut round."""

from dataclasses import replace
from functools import partial

from cards.faces.colours import GREY, INK, WHITE, Colour
from cards.faces.flow import fit
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.faces.pieces import Words
from decks.printing.sheets.forms import Forms
from decks.printing.sheets.job import CounterLook
from decks.printing.sheets.plan import COUNTER_SIDE
from decks.printing.sheets.writing import ELLIPSIS, across, down, faults_of, rule

_SQUARE = Box(0, 0, COUNTER_SIDE, COUNTER_SIDE)
_DISC = _SQUARE.inset(1.1, 1.1)
_VALUE = Box(2.8, 4.4, 14.4, 8)
_CAPTION = Box(4, 12.2, 12, 4.6)


def draw_counter(forms: Forms, look: CounterLook, slot: Box, low_ink: bool) -> None:
    forms.place(("counter", look), partial(_draw, look, low_ink), _SQUARE, slot, bleed=0.5)


def _draw(look: CounterLook, low_ink: bool, pen: Pen) -> list[str]:
    value, caption, colour = look.value, look.caption, Colour.of(look.colour)
    edges = (line(at, 0, COUNTER_SIDE, 0.09) for line in (across, down) for at in (0, COUNTER_SIDE))
    rule(pen, list(edges), GREY)
    pen.fill(_DISC, WHITE if low_ink else colour.tint(0.86), _DISC.width / 2)
    pen.outline(_DISC, colour, _DISC.width / 2, 0.25 if low_ink else 0.7)
    box = _VALUE if caption else _SQUARE.inset(3, 6)
    faults = _centre(pen, Words(value, Font.BOLD, colour.shade(0.25)), box, 17)
    return faults + _centre(pen, Words(caption, Font.BOLD, INK), _CAPTION, 7)


def _centre(pen: Pen, words: Words, box: Box, largest: float) -> list[str]:
    # A word shrinks before it is broken.
    longest = max(words.text.split(), key=len, default="")
    size = max(5, Style(largest, words.font).shrunk_to(longest, box.width - 0.1).size)
    block = fit([[words]], box, size, 5, ELLIPSIS)
    for line in block.lines:
        alone = replace(block, lines=(line,))
        alone.draw(pen, box.centre[0] - alone.width / 2, box.centre[1] - block.height / 2)
    return faults_of(words.text, block)
