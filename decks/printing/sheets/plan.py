"""Which sheets a job takes. Nothing here draws or measures text, so counting is quick."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from cards.faces.measures import Box
from decks.printing.sheets.grid import Grid, grid_for
from decks.printing.sheets.job import CounterLook, PrintJob, Proxy
from decks.printing.sheets.panels import Panel, decklist_panels, slip_panels
from decks.printing.sheets.paper import Layout

if TYPE_CHECKING:
    from decks.printing.sheets.aid import Aid

COUNTER_SIDE = 20

# Wider than a cut mark is long.
_APART = 6

T = TypeVar("T")


@dataclass(frozen=True)
class CalibrationSheet:
    pass


@dataclass
class MixedSheet:
    """Cards from the top, then counters and panels in the `room` that is left."""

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
    """Counters and slips are cut out, so they fill a last sheet of cards if they can."""
    body, grid = layout.body, grid_for(layout)
    mixed = [_card_sheet(proxies, grid) for proxies in _batches(job.proxies, grid.capacity)]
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


def count_sheets(job: PrintJob, layout: Layout) -> int:
    """Sheets of paper."""
    return len(plan_sheets(job, layout))


def count_pages(job: PrintJob, layout: Layout) -> int:
    """Pages of the PDF."""
    return count_sheets(job, layout) * layout.sides


def _card_sheet(proxies: Sequence[Proxy], grid: Grid) -> MixedSheet:
    sheet = MixedSheet(grid.inked.inset(1, 1), proxies)
    sheet.use_up_to(grid.fronts[len(proxies) - 1].bottom + grid.layout.bleed)
    return sheet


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
