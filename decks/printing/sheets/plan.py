"""Which sheets a job takes."""

import math

from decks.printing.sheets.grid import grid_for
from decks.printing.sheets.job import PrintJob
from decks.printing.sheets.paper import Layout


def count_sheets(job: PrintJob, layout: Layout) -> int:
    """Sheets of paper."""
    return math.ceil(len(job.proxies) / grid_for(layout).capacity)


def count_pages(job: PrintJob, layout: Layout) -> int:
    """Pages of the PDF: with backs, two for every sheet."""
    return count_sheets(job, layout) * (2 if layout.backs else 1)
