"""Renders a print job as a PDF or one page as a picture, and finds what it cannot show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import msgspec
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from cards.faces.face import Face
from cards.faces.painting import draw_back, draw_face, draw_owner_mark, face_warnings
from cards.faces.pen import Pen, new_pdf
from cards.faces.primitives import CARD, Box
from cards.faces.raster import pixels
from decks.printing.sheets.drawing import Drawing, Forms, faults_of
from decks.printing.sheets.extras import draw_aid, draw_counter, draw_panel
from decks.printing.sheets.guides import (
    draw_calibration_back,
    draw_calibration_front,
    draw_cuts,
    draw_margins,
    strips_around,
    strips_below,
)
from decks.printing.sheets.job import (
    AidSheet,
    CalibrationSheet,
    MixedSheet,
    PrintJob,
    Proxy,
    Sheet,
    plan_sheets,
)
from decks.printing.sheets.paper import Layout, grid_for
from engine.core.errors import InputError, NotFoundError

PREVIEW_PIXELS_PER_MM = 5


class SheetPainter:
    """Draws planned sheets, one side at a time."""

    def __init__(self, canvas: Canvas, job: PrintJob, layout: Layout) -> None:
        self._job = job
        self._layout = layout
        self._grid = grid_for(layout)
        self._pen = Pen(canvas, layout.sheet.height)
        self._forms = Forms(canvas, layout.sheet.height)
        self._faults: list[str] = []
        # A poker card is a stretched face, and the stretch must not widen its bleed.
        self._bleed = layout.bleed * CARD.height / layout.card.height

    @property
    def warnings(self) -> list[str]:
        stored = [warning for found in self._forms.warnings.values() for warning in found]
        return _distinct([*stored, *self._faults])

    def draw_front(self, sheet: Sheet, number: int, total: int) -> None:
        pen, layout = self._pen, self._layout
        place = f"Sheet {number} of {total} · release {self._job.release}"
        match sheet:
            case MixedSheet():
                for look, slot in sheet.counters:
                    draw_counter(self._forms, look, slot, layout.low_ink)
                for panel, box in sheet.panels:
                    self._faults += draw_panel(pen, panel, box)
                if sheet.proxies:
                    self._draw_cards(sheet.proxies, place)
                    return
            case CalibrationSheet():
                draw_calibration_front(pen, layout)
            case AidSheet(aid):
                self._faults += draw_aid(pen, layout.body, aid, layout.low_ink)
        draw_margins(pen, self._forms, layout, strips_below(layout), [place])

    def draw_back(self, sheet: Sheet) -> None:
        """Draw a sheet's back, which is blank behind anything but cards and the calibration."""
        if isinstance(sheet, CalibrationSheet):
            draw_calibration_back(self._pen, self._layout)
        elif isinstance(sheet, MixedSheet):
            for proxy, slot in zip(sheet.proxies, self._grid.backs, strict=False):
                back = self._job.faces[proxy.face].back
                drawing = partial(
                    draw_back, back=back, bleed=self._bleed, low_ink=self._layout.low_ink
                )
                # Seen from behind, a top edge that was on the left is on the right.
                self._place(("back", back.name), drawing, slot, -1)

    def _draw_cards(self, proxies: Sequence[Proxy], place: str) -> None:
        grid, page = self._grid, self._layout.page
        faults = []
        for proxy, slot in zip(proxies, grid.fronts, strict=False):
            faults += self._place(("face", proxy.face), partial(self._face, proxy.face), slot, 1)
            if proxy.mark:
                mark = partial(draw_owner_mark, mark=proxy.mark)
                self._place(("mark", proxy.mark), mark, slot, 1)
        cuts = partial(draw_cuts, grid=grid, cards=len(proxies))
        self._forms.place(("cuts", len(proxies)), cuts, page, page)
        names = _distinct(proxy.deck.name for proxy in proxies)
        self._faults += [fault for name in names for fault in faults_of(name)]
        labels = [place, ", ".join(names)]
        warnings = _distinct([*(w for proxy in proxies for w in proxy.deck.warnings), *faults])
        draw_margins(self._pen, self._forms, self._layout, strips_around(grid), labels, warnings)

    def _face(self, key: str, pen: Pen) -> list[str]:
        return draw_face(pen, _face_on_paper(self._job.faces[key], self._layout), self._bleed)

    def _place(self, key: tuple[str, str], drawing: Drawing, slot: Box, turn: int) -> list[str]:
        self._forms.place(key, drawing, CARD, slot, turn if self._grid.sideways else 0, self._bleed)
        return self._forms.warnings[key]


def _face_on_paper(face: Face, layout: Layout) -> Face:
    return msgspec.structs.replace(face, low_ink=True, artwork="") if layout.low_ink else face


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))


@dataclass(frozen=True)
class Sheets:
    pdf: bytes
    count: int
    # What could not be shown in full.
    warnings: list[str]


def render_sheets(job: PrintJob, layout: Layout, only_page: int | None = None) -> Sheets:
    """Draw the whole job, or else one page of it, counted from 1."""
    sheets = plan_sheets(job, layout)
    pages = range(1, len(sheets) * layout.sides + 1)
    if not sheets:
        raise InputError("nothing_to_print", "There is nothing to print.")
    if only_page is not None and only_page not in pages:
        message = f"There is no page {only_page}: the last is {len(pages)}."
        raise NotFoundError("no_such_page", message, pages=len(pages))
    output = BytesIO()
    with new_pdf(output, layout.sheet.width, layout.sheet.height) as canvas:
        _set_metadata(canvas, job, layout)
        painter = SheetPainter(canvas, job, layout)
        for page in [only_page] if only_page else pages:
            index, is_back = divmod(page - 1, layout.sides)
            if is_back:
                painter.draw_back(sheets[index])
            else:
                painter.draw_front(sheets[index], index + 1, len(sheets))
            canvas.showPage()
    return Sheets(output.getvalue(), len(sheets), painter.warnings)


def preview_png(job: PrintJob, layout: Layout, page: int) -> bytes:
    ink = pixels(render_sheets(job, layout, page).pdf, PREVIEW_PIXELS_PER_MM)
    paper, output = Image.new("RGB", ink.size, "white"), BytesIO()
    paper.paste(ink, mask=ink)
    paper.save(output, "PNG", compress_level=3)
    return output.getvalue()


def _set_metadata(canvas: Canvas, job: PrintJob, layout: Layout) -> None:
    canvas.setTitle(", ".join(job.deck_names) or "Animalia Workshop")
    canvas.setSubject(f"Proxy sheets, release {job.release}")
    canvas.setAuthor("")
    canvas.setCreator("Animalia Workshop")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if layout.backs else "Simplex")


_MOST_REMEMBERED = 10_000

# By a face's digest. The print page asks again at every change of an option.
_measured: dict[str, list[str]] = {}


def misprints_of(job: PrintJob, layout: Layout) -> list[str]:
    """Return the warnings that rendering the job would give, without making its PDF."""
    found = [warning for face in job.faces.values() for warning in _face_misprints(face, layout)]
    found += [fault for name in job.deck_names for fault in faults_of(name)]
    return _distinct([*found, *_other_misprints(job, layout)])


def _face_misprints(face: Face, layout: Layout) -> list[str]:
    digest = face.digest
    if (faults := _measured.get(digest)) is None:
        if len(_measured) >= _MOST_REMEMBERED:
            _measured.clear()
        faults = _measured[digest] = face.design.painter(face).faults
    return face_warnings(_face_on_paper(face, layout), faults)


def _other_misprints(job: PrintJob, layout: Layout) -> list[str]:
    """Measure the marks, lists and aid by drawing them on a canvas that is then dropped."""
    found = []
    with new_pdf(BytesIO(), layout.sheet.width, layout.sheet.height) as canvas:
        pen = Pen(canvas, layout.sheet.height)
        for mark in _distinct(proxy.mark for proxy in job.proxies):
            found += draw_owner_mark(pen, mark)
        for sheet in plan_sheets(job, layout):
            if isinstance(sheet, AidSheet):
                found += draw_aid(pen, layout.body, sheet.aid, layout.low_ink)
            elif isinstance(sheet, MixedSheet):
                for panel, box in sheet.panels:
                    found += draw_panel(pen, panel, box)
    return found
