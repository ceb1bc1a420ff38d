"""Counters: squares that share their cuts, each with a disc for those who cut round."""

import re
from dataclasses import replace
from functools import partial

from cards.faces.colours import GREY, INK, WHITE, Colour
from cards.faces.flow import fit
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.faces.pieces import Words
from decks.printing.sheets.forms import Forms
from decks.printing.sheets.plan import COUNTER_SIDE
from decks.printing.sheets.writing import ELLIPSIS, across, down, faults_of, rule
from engine.animalia.cards.effects import COUNTER_BONUSES

_SQUARE = Box(0, 0, COUNTER_SIDE, COUNTER_SIDE)
_DISC = _SQUARE.inset(1.1, 1.1)
_VALUE = Box(2.8, 4.4, 14.4, 8)
_CAPTION = Box(4, 12.2, 12, 4.6)
_COLOURS = {"Damage": "a52a2f", "Score": "30363a", "Fat": "a87800"}
_BONUS_COLOUR = "2a5f34"
_OTHER_COLOUR = "1f5c8c"


def draw_counter(forms: Forms, kind: str, slot: Box, low_ink: bool) -> None:
    forms.place(("counter", kind), partial(_draw, kind, low_ink), _SQUARE, slot, bleed=0.5)


def _draw(kind: str, low_ink: bool, pen: Pen) -> list[str]:
    value, caption = _words(kind)
    fallback = _BONUS_COLOUR if kind in COUNTER_BONUSES else _OTHER_COLOUR
    colour = Colour.of(_COLOURS.get(kind.partition(" ")[0], fallback))
    edges = (line(at, 0, COUNTER_SIDE, 0.09) for line in (across, down) for at in (0, COUNTER_SIDE))
    rule(pen, list(edges), GREY)
    pen.fill(_DISC, WHITE if low_ink else colour.tint(0.86), _DISC.width / 2)
    pen.outline(_DISC, colour, _DISC.width / 2, 0.25 if low_ink else 0.7)
    box = _VALUE if caption else _SQUARE.inset(3, 6)
    faults = _centre(pen, Words(value, Font.BOLD, colour.shade(0.25)), box, 17)
    return faults + _centre(pen, Words(caption, Font.BOLD, INK), _CAPTION, 7)


def _words(kind: str) -> tuple[str, str]:
    """What is written large, and what under it."""
    if numbered := re.fullmatch(r"(.+) ([0-9]+)", kind):
        return numbered[2], numbered[1]
    if kind.isalpha() and kind in COUNTER_BONUSES:
        return kind, "+{}/+{}".format(*COUNTER_BONUSES[kind])
    return kind[:1].upper() + kind[1:], ""


def _centre(pen: Pen, words: Words, box: Box, largest: float) -> list[str]:
    # A word shrinks before it is broken.
    longest = max(words.text.split(), key=len, default="")
    size = max(5, Style(largest, words.font).shrunk_to(longest, box.width - 0.1).size)
    block = fit([[words]], box, size, 5, ELLIPSIS)
    for line in block.lines:
        alone = replace(block, lines=(line,))
        alone.draw(pen, box.centre[0] - alone.width / 2, box.centre[1] - block.height / 2)
    return faults_of(words.text, block)
