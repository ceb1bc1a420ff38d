"""A print job as a PDF. Each distinct face is stored once, as a form."""

from dataclasses import dataclass
from io import BytesIO

import pypdfium2
from reportlab.lib.units import mm

from cards.faces.document import RENDER_LOCK, new_pdf
from cards.faces.layout import draw_face
from cards.faces.measures import CARD
from cards.faces.pen import Pen
from decks.printing.sheets.grid import grid_for
from decks.printing.sheets.job import PrintJob
from decks.printing.sheets.paper import Layout
from decks.printing.sheets.plan import count_sheets


@dataclass(frozen=True)
class Sheets:
    pdf: bytes
    count: int
    # What could not be shown in full.
    warnings: list[str]


def render_sheets(job: PrintJob, layout: Layout) -> Sheets:
    output, grid, warnings = BytesIO(), grid_for(layout), []
    with new_pdf(output, layout.sheet.width, layout.sheet.height) as canvas:
        for key, face in job.faces.items():
            canvas.beginForm(f"face-{key}", 0, 0, CARD.width * mm, CARD.height * mm)
            warnings += draw_face(Pen(canvas, CARD.height), face)
            canvas.endForm()
        for start in range(0, len(job.proxies), grid.capacity):
            for proxy, slot in zip(job.proxies[start:], grid.fronts, strict=False):
                Pen(canvas, layout.sheet.height).form(f"face-{proxy.face}", slot)
            canvas.showPage()
    return Sheets(output.getvalue(), count_sheets(job, layout), warnings)


def preview_png(job: PrintJob, layout: Layout, page: int) -> bytes:
    output = BytesIO()
    with RENDER_LOCK:
        document = pypdfium2.PdfDocument(render_sheets(job, layout).pdf)
        document[page - 1].render(scale=1.5).to_pil().save(output, "PNG")
        document.close()
    return output.getvalue()
