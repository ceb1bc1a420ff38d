"""Which sheets a job takes. Nothing here draws or measures text, so counting is quick."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cards.faces.measures import Box
from decks.printing.sheets.grid import grid_for
from decks.printing.sheets.job import PrintJob, Proxy
from decks.printing.sheets.panels import Panel, decklist_panels, slip_panels, stacked
from decks.printing.sheets.paper import Layout
from engine.animalia.cards.format import Format

COUNTER_SIDE = 20

T = TypeVar("T")


@dataclass(frozen=True)
class CalibrationSheet:
    pass


@dataclass(frozen=True)
class CardSheet:
    proxies: Sequence[Proxy]


@dataclass(frozen=True)
class CounterSheet:
    kinds: Sequence[str]


@dataclass(frozen=True)
class ListSheet:
    panels: Sequence[Panel]


@dataclass(frozen=True)
class AidSheet:
    format: Format


Sheet = CalibrationSheet | CardSheet | CounterSheet | ListSheet | AidSheet


def plan_sheets(job: PrintJob, layout: Layout) -> list[Sheet]:
    height = layout.body.height
    counters = list(Counter(job.counters).elements())
    slips = [panel for slip in job.slips for panel in slip_panels(slip, height)]
    lists = [panel for page in job.decklists for panel in decklist_panels(page, height)]
    sheets: list[Sheet] = [CalibrationSheet()] if layout.calibration else []
    sheets += map(CardSheet, _batches(job.proxies, grid_for(layout).capacity))
    sheets += map(CounterSheet, _batches(counters, len(counter_slots(layout))))
    sheets += map(ListSheet, stacked(slips, height))
    sheets += (ListSheet([panel]) for panel in lists)
    if job.player_aid is not None:
        sheets.append(AidSheet(job.player_aid))
    return sheets


def count_sheets(job: PrintJob, layout: Layout) -> int:
    """Sheets of paper."""
    return len(plan_sheets(job, layout))


def count_pages(job: PrintJob, layout: Layout) -> int:
    """Pages of the PDF."""
    return count_sheets(job, layout) * layout.sides


def counter_slots(layout: Layout) -> list[Box]:
    body = layout.body
    columns, rows = int(body.width // COUNTER_SIDE), int(body.height // COUNTER_SIDE)
    left = body.centre[0] - columns * COUNTER_SIDE / 2
    return [
        Box(left + column * COUNTER_SIDE, body.y + row * COUNTER_SIDE, COUNTER_SIDE, COUNTER_SIDE)
        for row in range(rows)
        for column in range(columns)
    ]


def _batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
