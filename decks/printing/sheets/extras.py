"""Draws what a kit has besides cards: the player aid, decklists, slips and counters."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cards.faces.fonts import Font
from cards.faces.pen import Pen, Style
from cards.faces.primitives import GREY, INK, WHITE, Box, Colour
from cards.faces.text import ELLIPSIS, Blank, Paragraph, Words, fit
from decks.printing.sheets.drawing import RULE, Forms, across, down, faults_of, rule, write
from decks.printing.sheets.job import (
    COUNTER_SIDE,
    LINE_HEIGHT,
    PADDING,
    TITLE_HEIGHT,
    CounterLook,
    ListRow,
    Panel,
)
from engine.core.schema import PROPOSAL_MARK

_AID_TITLE_HEIGHT = 11
_HEADING_HEIGHT = 6.2
_TOPIC_GAP = 2.2
_AID_GUTTER = 7
_SMALLEST_AID_SIZE = 6

# A heading and its paragraphs.
Topic = tuple[str, list[Paragraph]]

# Lines that every game's key has.
PROPOSAL_KEY: Paragraph = [
    Words(f"{PROPOSAL_MARK} ", Font.BOLD),
    Words("A proposed value, not the game’s own."),
]
BLANK_KEY: Paragraph = [Blank(2), Words(" An unknown value: write it in.")]


class Aid(NamedTuple):
    """A player aid: a game's rules in two columns, as large as fits on one page."""

    title: str
    colour: Colour
    left: list[Topic]
    right: list[Topic]
    largest_size: float = 10


def topic(
    heading: str,
    *lines: tuple[str, str],
    render: Callable[[str], Paragraph] = lambda text: [Words(text)],
) -> Topic:
    """Build a topic. Each line is a bold lead, which may be empty, and the text to `render`."""
    return heading, [
        [*([Words(f"{lead} ", Font.BOLD)] if lead else []), *render(text)] for lead, text in lines
    ]


def draw_aid(pen: Pen, body: Box, aid: Aid, low_ink: bool) -> list[str]:
    title = [Words(aid.title, Font.BOLD), Words(" player aid", colour=GREY)]
    write(pen, title, body._replace(height=_AID_TITLE_HEIGHT - 2), 18)
    width = (body.width - _AID_GUTTER) / 2
    first = Box(body.x, body.y + _AID_TITLE_HEIGHT, width, body.height - _AID_TITLE_HEIGHT)
    columns = [(first, aid.left), (first._replace(x=body.right - width), aid.right)]
    sizes = (
        quarter / 4 for quarter in range(int(aid.largest_size * 4), _SMALLEST_AID_SIZE * 4, -1)
    )
    fitting = (s for s in sizes if all(_fits(topics, box, s) for box, topics in columns))
    size, colour = next(fitting, _SMALLEST_AID_SIZE), INK if low_ink else aid.colour
    whole = [_draw_column(pen, topics, box, size, colour) for box, topics in columns]
    return [] if all(whole) else ["The player aid has no room for all of this release’s terms."]


def _fits(topics: list[Topic], box: Box, size: float) -> bool:
    blocks = [fit(paragraphs, box, size, size, ELLIPSIS) for _, paragraphs in topics]
    height = sum(_HEADING_HEIGHT + block.height + _TOPIC_GAP for block in blocks)
    return height <= box.height and not any(block.shortened for block in blocks)


def _draw_column(pen: Pen, topics: list[Topic], box: Box, size: float, colour: Colour) -> bool:
    y, whole = box.y, True
    for heading, paragraphs in topics:
        write(pen, [Words(heading, Font.BOLD, colour)], box._replace(y=y, height=5), 11)
        rule(pen, [across(y + 5.1, box.x, box.right, 0.25)], colour)
        y += _HEADING_HEIGHT
        block = fit(paragraphs, box._replace(height=box.bottom - y), size, size, ELLIPSIS)
        block.draw(pen, box.x, y)
        y += block.height + _TOPIC_GAP
        whole &= not block.shortened
    return whole


_SIZE = 10
_NOTE_SIZE = 8
_LIST_GUTTER = 8
_COUNT = Style(_SIZE, Font.BOLD)
_COUNT_WIDTH = 7


def draw_panel(pen: Pen, panel: Panel, whole: Box) -> list[str]:
    if panel.is_slip:
        pen.outline(whole, RULE, 2)
    box = whole.inset(PADDING if panel.is_slip else 0, PADDING)
    title = box._replace(height=TITLE_HEIGHT - 2)
    faults = _write(pen, Words(panel.title, Font.BOLD), title, 18)
    line = box._replace(y=box.y + TITLE_HEIGHT - 1, height=LINE_HEIGHT)
    for note in panel.notes:
        faults += _write(pen, Words(note, colour=GREY), line, 9.5)
        line = line._replace(y=line.bottom)
    width = (box.width - _LIST_GUTTER) / 2
    for x, entries in zip((box.x, box.right - width), panel.columns, strict=True):
        for index, entry in enumerate(entries):
            cell = Box(x, line.y + 1 + index * LINE_HEIGHT, width, LINE_HEIGHT)
            if isinstance(entry, ListRow):
                faults += _draw_row(pen, entry, cell, panel.is_slip)
            else:
                faults += _write(pen, Words(entry, Font.BOLD), cell, _SIZE)
                rule(pen, [across(cell.bottom - 0.2, cell.x, cell.right, 0.3)], INK)
    return faults


def _draw_row(pen: Pen, row: ListRow, cell: Box, with_tick_box: bool) -> list[str]:
    x, middle = cell.x, cell.centre[1]
    if with_tick_box:
        pen.outline(Box.around(x + 1.6, middle, 3), GREY, 0.4)
        x += 3.5
    count = str(row.number)
    pen.centred(count, x + _COUNT_WIDTH / 2, middle, _COUNT.shrunk_to(count, _COUNT_WIDTH - 0.5))
    x += _COUNT_WIDTH
    rest = cell._replace(x=x, width=cell.right - x)
    if not row.note:
        return _write(pen, Words(row.name), rest, _SIZE)
    name = rest._replace(width=min(Style(_SIZE).width(row.name) + 2, rest.width * 0.6))
    note = rest._replace(x=name.right, width=rest.right - name.right)
    faults = _write(pen, Words(row.name), name, _SIZE)
    return faults + _write(pen, Words(row.note, colour=GREY), note, _NOTE_SIZE)


def _write(pen: Pen, words: Words, box: Box, size: float) -> list[str]:
    return faults_of(words.text, write(pen, [words], box, size))


_SQUARE = Box(0, 0, COUNTER_SIDE, COUNTER_SIDE)
_DISC = _SQUARE.inset(1.1, 1.1)
_VALUE = Box(2.8, 4.4, 14.4, 8)
_CAPTION = Box(4, 12.2, 12, 4.6)


def draw_counter(forms: Forms, look: CounterLook, slot: Box, low_ink: bool) -> None:
    """Draw a square that shares its cuts, with a disc for those who cut round."""
    forms.place(("counter", look), partial(_draw_counter, look, low_ink), _SQUARE, slot, bleed=0.5)


def _draw_counter(look: CounterLook, low_ink: bool, pen: Pen) -> list[str]:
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
