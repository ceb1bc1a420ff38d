"""Decklists and slips, broken into two-column panels that fit a page."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from decks.printing.sheets.job import DecklistPage, Row, Section, Slip

LINE_HEIGHT = 5.6
TITLE_HEIGHT = 12
PADDING = 4

_NOTE_LENGTH = 105

# A string is a heading.
Entry = Row | str


@dataclass(frozen=True)
class Panel:
    title: str
    notes: Sequence[str]
    columns: tuple[Sequence[Entry], Sequence[Entry]]
    # A slip is cut out, and has a box to tick on each row.
    is_slip: bool = False

    @property
    def height(self) -> float:
        lines = len(self.notes) + max(map(len, self.columns))
        return TITLE_HEIGHT + lines * LINE_HEIGHT + 2 * PADDING


def decklist_panels(page: DecklistPage, height: float) -> Iterator[Panel]:
    entries = [entry for section in page.sections if section.rows for entry in _entries(section)]
    notes, title = _note_lines(page.notes), page.title
    while True:
        shown, notes, room = _take_notes(notes, height)
        # One line is spare, for a heading that would end the first column.
        left, entries = _take_column(entries, min(room, math.ceil(len(entries) / 2) + 1))
        right, entries = _take_column(entries, room)
        yield Panel(title, shown, (left, right))
        if not (entries or notes):
            return
        title = f"{page.title} (continued)"


def slip_panels(slip: Slip, height: float) -> Iterator[Panel]:
    out = _entries(Section("Take out", slip.take_out))
    into = _entries(Section("Put in", slip.put_in))
    notes, title = _note_lines(slip.notes), slip.title
    while True:
        shown, notes, room = _take_notes(notes, height)
        (left, out), (right, into) = _take_column(out, room), _take_column(into, room)
        yield Panel(title, shown, (left, right), is_slip=True)
        if not (out or into or notes):
            return
        title = f"{slip.title} (continued)"
        # Without its heading, a column would not say which way its cards go.
        out = _headed(out, "Take out (continued)")
        into = _headed(into, "Put in (continued)")


def _entries(section: Section) -> list[Entry]:
    return [f"{section.heading} ({sum(row.number for row in section.rows):,})", *section.rows]


def _headed(entries: list[Entry], heading: str) -> list[Entry]:
    return [heading, *entries] if entries and isinstance(entries[0], Row) else entries


def _note_lines(notes: Sequence[str]) -> list[str]:
    return [line for note in notes for line in textwrap.wrap(note, _NOTE_LENGTH)]


def _take_notes(notes: list[str], height: float) -> tuple[list[str], list[str], int]:
    """The lines for one page, the rest, and how many lines that leaves for rows."""
    lines = int((height - TITLE_HEIGHT - 2 * PADDING) // LINE_HEIGHT)
    shown = notes[: lines // 2]
    return shown, notes[len(shown) :], lines - len(shown)


def _take_column(entries: list[Entry], room: int) -> tuple[list[Entry], list[Entry]]:
    """A heading stays with its first row."""
    if len(entries) > room and isinstance(entries[room - 1], str):
        room -= 1
    return entries[:room], entries[room:]
