"""A print job as plain data, and its division into sheets. Nothing here draws or measures text."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from cards.faces.face import Face
from cards.faces.primitives import Box
from decks.printing.sheets.paper import Layout, grid_for

if TYPE_CHECKING:
    from decks.printing.sheets.extras import Aid


@dataclass(frozen=True)
class PrintedDeck:
    """A deck's name and warnings, for the margins of the sheets that hold its cards."""

    name: str
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Proxy:
    """One printed card."""

    face: str  # a key of `PrintJob.faces`
    deck: PrintedDeck
    mark: str = ""


class CounterLook(NamedTuple):
    """A counter's large text, the caption under it, and its colour in hexadecimal."""

    value: str
    caption: str
    colour: str


class ListRow(NamedTuple):
    number: int
    name: str
    note: str = ""


@dataclass(frozen=True)
class ListSection:
    """Rows under a heading, which is printed with their total."""

    heading: str
    rows: Sequence[ListRow]


@dataclass(frozen=True)
class DecklistPage:
    title: str
    sections: Sequence[ListSection]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Slip:
    """A list of what to take out of a printed deck and put in, to bring it up to date."""

    title: str
    take_out: Sequence[ListRow]
    put_in: Sequence[ListRow]
    notes: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class PrintJob:
    release: str
    proxies: Sequence[Proxy] = ()
    faces: Mapping[str, Face] = field(default_factory=dict)
    decklists: Sequence[DecklistPage] = ()
    slips: Sequence[Slip] = ()
    counters: Mapping[CounterLook, int] = field(default_factory=dict)
    player_aid: "Aid | None" = None

    @property
    def deck_names(self) -> list[str]:
        return list(dict.fromkeys(proxy.deck.name for proxy in self.proxies))


LINE_HEIGHT = 5.6
TITLE_HEIGHT = 12
PADDING = 4

_NOTE_LENGTH = 105

# A string is a heading.
PanelLine = ListRow | str


@dataclass(frozen=True)
class Panel:
    """As much of a decklist or a slip as fits on a page, in two columns."""

    title: str
    notes: Sequence[str]
    columns: tuple[Sequence[PanelLine], Sequence[PanelLine]]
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
    out = _entries(ListSection("Take out", slip.take_out))
    into = _entries(ListSection("Put in", slip.put_in))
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


def _entries(section: ListSection) -> list[PanelLine]:
    return [f"{section.heading} ({sum(row.number for row in section.rows):,})", *section.rows]


def _headed(entries: list[PanelLine], heading: str) -> list[PanelLine]:
    return [heading, *entries] if entries and isinstance(entries[0], ListRow) else entries


def _note_lines(notes: Sequence[str]) -> list[str]:
    return [line for note in notes for line in textwrap.wrap(note, _NOTE_LENGTH)]


def _take_notes(notes: list[str], height: float) -> tuple[list[str], list[str], int]:
    """Return the lines for one page, the rest, and how many lines that leaves for rows."""
    lines = int((height - TITLE_HEIGHT - 2 * PADDING) // LINE_HEIGHT)
    shown = notes[: lines // 2]
    return shown, notes[len(shown) :], lines - len(shown)


def _take_column(entries: list[PanelLine], room: int) -> tuple[list[PanelLine], list[PanelLine]]:
    """Split off one column's lines. A heading stays with its first row."""
    if len(entries) > room and isinstance(entries[room - 1], str):
        room -= 1
    return entries[:room], entries[room:]


COUNTER_SIDE = 20

# Wider than a cut mark is long.
_APART = 6

T = TypeVar("T")


class CalibrationSheet:
    """A sheet that measures how far a printer moves the backs."""


@dataclass
class MixedSheet:
    """A sheet with cards from the top, then counters and panels in the `room` that is left."""

    room: Box
    proxies: Sequence[Proxy] = ()
    counters: list[tuple[CounterLook, Box]] = field(default_factory=list)
    panels: list[tuple[Panel, Box]] = field(default_factory=list)

    def add_counters(self, kinds: Sequence[CounterLook]) -> None:
        self.counters = list(zip(kinds, _counter_slots(self.room), strict=False))
        self.use_up_to(self.counters[-1][1].bottom)

    def add_panel(self, panel: Panel) -> None:
        box = self.room._replace(height=panel.height)
        self.panels.append((panel, box))
        self.use_up_to(box.bottom)

    def use_up_to(self, y: float) -> None:
        self.room = self.room._replace(y=y + _APART, height=self.room.bottom - y - _APART)


@dataclass(frozen=True)
class AidSheet:
    aid: "Aid"


Sheet = CalibrationSheet | MixedSheet | AidSheet


def plan_sheets(job: PrintJob, layout: Layout) -> list[Sheet]:
    """Share a job out among sheets.

    Counters and slips are cut out, so they fill a last sheet of cards if they can.
    """
    body, grid = layout.body, grid_for(layout)
    mixed = []
    for proxies in _batches(job.proxies, grid.capacity):
        mixed.append(MixedSheet(grid.inked.inset(1, 1), proxies))
        mixed[-1].use_up_to(grid.fronts[len(proxies) - 1].bottom + layout.bleed)
    for kinds in _batches(list(Counter(job.counters).elements()), len(_counter_slots(body))):
        if not mixed or mixed[-1].counters or len(kinds) > len(_counter_slots(mixed[-1].room)):
            mixed.append(MixedSheet(body))
        mixed[-1].add_counters(kinds)
    for panel in (panel for slip in job.slips for panel in slip_panels(slip, body.height)):
        if not mixed or panel.height > mixed[-1].room.height:
            mixed.append(MixedSheet(body))
        mixed[-1].add_panel(panel)
    for panel in (panel for page in job.decklists for panel in decklist_panels(page, body.height)):
        mixed.append(MixedSheet(body))
        mixed[-1].add_panel(panel)
    calibration = [CalibrationSheet()] if layout.calibration else []
    return [*calibration, *mixed, *([AidSheet(job.player_aid)] if job.player_aid else [])]


def _counter_slots(room: Box) -> list[Box]:
    columns, rows = int(room.width // COUNTER_SIDE), int(room.height // COUNTER_SIDE)
    left = room.centre[0] - columns * COUNTER_SIDE / 2
    return [
        Box(left + column * COUNTER_SIDE, room.y + row * COUNTER_SIDE, COUNTER_SIDE, COUNTER_SIDE)
        for row in range(rows)
        for column in range(columns)
    ]


def _batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
