"""The player aid: a game's rules in two columns, as large as fits on one page."""

from typing import NamedTuple

from cards.faces.colours import GREY, INK, Colour
from cards.faces.flow import Paragraph, fit
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.faces.pieces import Words
from decks.printing.sheets.writing import ELLIPSIS, across, rule, write

_TITLE_HEIGHT = 11
_HEADING_HEIGHT = 6.2
_TOPIC_GAP = 2.2
_GUTTER = 7
_SMALLEST = 6

# A heading and its paragraphs.
Part = tuple[str, list[Paragraph]]


class Aid(NamedTuple):
    title: str
    colour: Colour
    left: list[Part]
    right: list[Part]
    largest_size: float = 10


def draw_aid(pen: Pen, body: Box, aid: Aid, low_ink: bool) -> list[str]:
    title = [Words(aid.title, Font.BOLD), Words(" player aid", colour=GREY)]
    write(pen, title, body._replace(height=_TITLE_HEIGHT - 2), 18)
    width = (body.width - _GUTTER) / 2
    first = Box(body.x, body.y + _TITLE_HEIGHT, width, body.height - _TITLE_HEIGHT)
    columns = [(first, aid.left), (first._replace(x=body.right - width), aid.right)]
    sizes = (quarter / 4 for quarter in range(int(aid.largest_size * 4), _SMALLEST * 4, -1))
    fitting = (s for s in sizes if all(_fits(parts, box, s) for box, parts in columns))
    size, colour = next(fitting, _SMALLEST), INK if low_ink else aid.colour
    whole = [_draw_column(pen, parts, box, size, colour) for box, parts in columns]
    return [] if all(whole) else ["The player aid has no room for all of this release’s terms."]


def _fits(parts: list[Part], box: Box, size: float) -> bool:
    blocks = [fit(paragraphs, box, size, size, ELLIPSIS) for _, paragraphs in parts]
    height = sum(_HEADING_HEIGHT + block.height + _TOPIC_GAP for block in blocks)
    return height <= box.height and not any(block.shortened for block in blocks)


def _draw_column(pen: Pen, parts: list[Part], box: Box, size: float, colour: Colour) -> bool:
    y, whole = box.y, True
    for heading, paragraphs in parts:
        write(pen, [Words(heading, Font.BOLD, colour)], box._replace(y=y, height=5), 11)
        rule(pen, [across(y + 5.1, box.x, box.right, 0.25)], colour)
        y += _HEADING_HEIGHT
        block = fit(paragraphs, box._replace(height=box.bottom - y), size, size, ELLIPSIS)
        block.draw(pen, box.x, y)
        y += block.height + _TOPIC_GAP
        whole &= not block.shortened
    return whole
