"""Decklist pages and slips, as drawn."""

from cards.faces.colours import GREY, INK
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.faces.pieces import Words
from decks.printing.sheets.job import Row
from decks.printing.sheets.panels import LINE_HEIGHT, PADDING, TITLE_HEIGHT, Panel
from decks.printing.sheets.writing import RULE, across, faults_of, rule, write

_SIZE = 10
_NOTE_SIZE = 8
_GUTTER = 8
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
    width = (box.width - _GUTTER) / 2
    for x, entries in zip((box.x, box.right - width), panel.columns, strict=True):
        for index, entry in enumerate(entries):
            cell = Box(x, line.y + 1 + index * LINE_HEIGHT, width, LINE_HEIGHT)
            if isinstance(entry, Row):
                faults += _draw_row(pen, entry, cell, panel.is_slip)
            else:
                faults += _write(pen, Words(entry, Font.BOLD), cell, _SIZE)
                rule(pen, [across(cell.bottom - 0.2, cell.x, cell.right, 0.3)], INK)
    return faults


def _draw_row(pen: Pen, row: Row, cell: Box, with_tick_box: bool) -> list[str]:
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
