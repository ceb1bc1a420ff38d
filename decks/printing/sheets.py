"""A print job as a PDF. Each distinct face is stored once, as a form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards.faces.document import new_pdf
from cards.faces.face import Face
from cards.faces.layout import draw_face
from cards.faces.measures import CARD
from cards.faces.pen import Pen
from decks.printing.job import PrintJob, Proxy
from decks.printing.margins import draw_cut_marks, draw_notes
from decks.printing.paper import CARDS_PER_SHEET, Paper


@dataclass(frozen=True)
class Sheets:
    pdf: bytes
    count: int
    # What the faces could not show in full.
    warnings: list[str]


def render_sheets(job: PrintJob, paper: Paper) -> Sheets:
    starts = range(0, len(job.proxies), CARDS_PER_SHEET)
    output = BytesIO()
    with new_pdf(output, paper.width, paper.height) as canvas:
        _describe(canvas, job)
        faults = {slug: _store_face(canvas, face) for slug, face in job.faces.items()}
        for number, start in enumerate(starts, 1):
            proxies = job.proxies[start : start + CARDS_PER_SHEET]
            place = f"Sheet {number} of {len(starts)} · release {job.release}"
            _draw_sheet(Pen(canvas, paper.height), paper, proxies, place, faults)
            canvas.showPage()
    return Sheets(output.getvalue(), len(starts), [w for found in faults.values() for w in found])


def _describe(canvas: Canvas, job: PrintJob) -> None:
    canvas.setTitle(_title(job.proxies))
    canvas.setSubject(f"Proxy sheets, release {job.release}")
    canvas.setAuthor("")
    canvas.setCreator("Animalia Workshop")
    canvas.setViewerPreference("PrintScaling", "None")


def _store_face(canvas: Canvas, face: Face) -> list[str]:
    canvas.beginForm(_form_name(face.card.slug), 0, 0, CARD.width * mm, CARD.height * mm)
    warnings = draw_face(Pen(canvas, CARD.height), face)
    canvas.endForm()
    return warnings


def _draw_sheet(
    pen: Pen, paper: Paper, proxies: Sequence[Proxy], place: str, faults: dict[str, list[str]]
) -> None:
    for index, proxy in enumerate(proxies):
        pen.form(_form_name(proxy.slug), paper.slot(index))
    draw_cut_marks(pen, paper, len(proxies))
    warnings = [warning for proxy in proxies for warning in proxy.deck.warnings]
    warnings += [warning for proxy in proxies for warning in faults[proxy.slug]]
    draw_notes(pen, paper, _title(proxies), place, _distinct(warnings))


def _form_name(slug: str) -> str:
    return f"face-{slug}"


def _title(proxies: Iterable[Proxy]) -> str:
    return ", ".join(_distinct(proxy.deck.name for proxy in proxies))


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
