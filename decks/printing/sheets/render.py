"""A print job as a PDF, and one of its pages as a picture."""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO

from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from cards.faces.document import new_pdf
from cards.faces.raster import pixels
from decks.printing.sheets.job import PrintJob
from decks.printing.sheets.paper import Layout
from decks.printing.sheets.plan import Sheet, plan_sheets
from decks.printing.sheets.press import Press, distinct
from engine.core.errors import InputError, NotFoundError

PREVIEW_PIXELS_PER_MM = 5


@dataclass(frozen=True)
class Sheets:
    pdf: bytes
    count: int
    # What could not be shown in full.
    warnings: list[str]


def render_sheets(job: PrintJob, layout: Layout) -> Sheets:
    sheets = _planned(job, layout)
    return _render(job, layout, sheets, range(len(sheets) * layout.sides))


def preview_png(job: PrintJob, layout: Layout, page: int) -> bytes:
    """Pages count from 1. Only that page is drawn, by the code that draws the PDF."""
    sheets = _planned(job, layout)
    pages = len(sheets) * layout.sides
    if not 1 <= page <= pages:
        message = f"There is no page {page}: the last is {pages}."
        raise NotFoundError("no_such_page", message, pages=pages)
    ink = pixels(_render(job, layout, sheets, [page - 1]).pdf, PREVIEW_PIXELS_PER_MM)
    paper, output = Image.new("RGB", ink.size, "white"), BytesIO()
    paper.paste(ink, mask=ink)
    paper.save(output, "PNG", compress_level=3)
    return output.getvalue()


def _planned(job: PrintJob, layout: Layout) -> list[Sheet]:
    if sheets := plan_sheets(job, layout):
        return sheets
    raise InputError("nothing_to_print", "There is nothing to print.")


def _render(job: PrintJob, layout: Layout, sheets: list[Sheet], pages: Iterable[int]) -> Sheets:
    output = BytesIO()
    with new_pdf(output, layout.sheet.width, layout.sheet.height) as canvas:
        _describe(canvas, job, layout)
        press = Press(canvas, job, layout)
        for page in pages:
            index, is_back = divmod(page, layout.sides)
            if is_back:
                press.draw_back(sheets[index])
            else:
                press.draw_front(sheets[index], index + 1, len(sheets))
            canvas.showPage()
    return Sheets(output.getvalue(), len(sheets), press.warnings)


def _describe(canvas: Canvas, job: PrintJob, layout: Layout) -> None:
    canvas.setTitle(
        ", ".join(distinct(proxy.deck.name for proxy in job.proxies)) or "Animalia Workshop"
    )
    canvas.setSubject(f"Proxy sheets, release {job.release}")
    canvas.setAuthor("")
    canvas.setCreator("Animalia Workshop")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if layout.backs else "Simplex")
