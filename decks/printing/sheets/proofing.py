"""What a print job cannot show in full, found without making its PDF."""

from io import BytesIO

from cards.faces.artwork import artwork_file
from cards.faces.document import new_pdf
from cards.faces.face import LOST_ARTWORK, Face
from cards.faces.owner_mark import draw_owner_mark
from cards.faces.pen import Pen
from decks.printing.sheets.aid import draw_aid
from decks.printing.sheets.job import PrintJob
from decks.printing.sheets.lists import draw_panel
from decks.printing.sheets.paper import Layout
from decks.printing.sheets.plan import AidSheet, MixedSheet, plan_sheets
from decks.printing.sheets.press import distinct
from decks.printing.sheets.writing import faults_of

_MOST_REMEMBERED = 10_000

# By a face's digest. The print page asks again at every change of an option.
_measured: dict[str, list[str]] = {}


def misprints_of(job: PrintJob, layout: Layout) -> list[str]:
    """Return the warnings that rendering the job would give."""
    found = [warning for face in job.faces.values() for warning in _of_face(face, layout)]
    for name in distinct(proxy.deck.name for proxy in job.proxies):
        found += faults_of(name)
    return distinct([*found, *_of_other_text(job, layout)])


def _of_face(face: Face, layout: Layout) -> list[str]:
    digest = face.digest
    if (faults := _measured.get(digest)) is None:
        if len(_measured) >= _MOST_REMEMBERED:
            _measured.clear()
        faults = _measured[digest] = face.design.painter(face).faults
    is_lost = face.artwork and not layout.low_ink and not artwork_file(face.artwork)
    return [f"{face.card.name}: {fault}" for fault in faults + [LOST_ARTWORK] * bool(is_lost)]


def _of_other_text(job: PrintJob, layout: Layout) -> list[str]:
    """Marks, lists and the aid are measured as they are drawn, here on a canvas that is dropped."""
    found = []
    with new_pdf(BytesIO(), layout.sheet.width, layout.sheet.height) as canvas:
        pen = Pen(canvas, layout.sheet.height)
        for mark in distinct(proxy.mark for proxy in job.proxies):
            found += draw_owner_mark(pen, mark)
        for sheet in plan_sheets(job, layout):
            if isinstance(sheet, AidSheet):
                found += draw_aid(pen, layout.body, sheet.aid, layout.low_ink)
            elif isinstance(sheet, MixedSheet):
                for panel, box in sheet.panels:
                    found += draw_panel(pen, panel, box)
    return found
