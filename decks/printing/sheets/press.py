"""Draws planned sheets, one side at a time."""

from collections.abc import Iterable, Sequence
from functools import partial

import msgspec
from reportlab.pdfgen.canvas import Canvas

from cards.faces.backs import draw_back
from cards.faces.measures import CARD, Box
from cards.faces.owner_mark import draw_owner_mark
from cards.faces.painting import draw_face
from cards.faces.pen import Pen
from decks.printing.sheets.aid import draw_aid
from decks.printing.sheets.calibration import draw_calibration_back, draw_calibration_front
from decks.printing.sheets.counters import draw_counter
from decks.printing.sheets.cuts import draw_cuts
from decks.printing.sheets.forms import Drawing, Forms
from decks.printing.sheets.grid import grid_for
from decks.printing.sheets.job import PrintJob, Proxy
from decks.printing.sheets.lists import draw_panel
from decks.printing.sheets.margins import draw_margins, strips_around, strips_below
from decks.printing.sheets.paper import Layout
from decks.printing.sheets.plan import AidSheet, CalibrationSheet, MixedSheet, Sheet
from decks.printing.sheets.writing import faults_of


class Press:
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
        return distinct([*stored, *self._faults])

    def draw_front(self, sheet: Sheet, number: int, total: int) -> None:
        pen, layout = self._pen, self._layout
        place = f"Sheet {number} of {total} · release {self._job.release}"
        match sheet:
            case MixedSheet():
                self._draw_cut_outs(sheet)
                if sheet.proxies:
                    self._draw_cards(sheet.proxies, place)
                    return
            case CalibrationSheet():
                draw_calibration_front(pen, layout)
            case AidSheet(aid):
                self._faults += draw_aid(pen, layout.body, aid, layout.low_ink)
        draw_margins(pen, self._forms, layout, strips_below(layout), [place])

    def draw_back(self, sheet: Sheet) -> None:
        """It stays blank behind anything but cards and the calibration."""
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

    def _draw_cut_outs(self, sheet: MixedSheet) -> None:
        for kind, slot in sheet.counters:
            draw_counter(self._forms, kind, slot, self._layout.low_ink)
        for panel, box in sheet.panels:
            self._faults += draw_panel(self._pen, panel, box)

    def _draw_cards(self, proxies: Sequence[Proxy], place: str) -> None:
        grid, page = self._grid, self._layout.page
        faults = []
        for proxy, slot in zip(proxies, grid.fronts, strict=False):
            faults += self._place(("face", proxy.face), partial(self._face, proxy.face), slot, 1)
            if proxy.mark:
                self._place(
                    ("mark", proxy.mark), partial(draw_owner_mark, mark=proxy.mark), slot, 1
                )
        cuts = partial(draw_cuts, grid=grid, cards=len(proxies))
        self._forms.place(("cuts", len(proxies)), cuts, page, page)
        names = distinct(proxy.deck.name for proxy in proxies)
        self._faults += [fault for name in names for fault in faults_of(name)]
        labels = [place, ", ".join(names)]
        warnings = distinct([*(w for proxy in proxies for w in proxy.deck.warnings), *faults])
        draw_margins(self._pen, self._forms, self._layout, strips_around(grid), labels, warnings)

    def _face(self, key: str, pen: Pen) -> list[str]:
        face = self._job.faces[key]
        if self._layout.low_ink:
            face = msgspec.structs.replace(face, low_ink=True, artwork="")
        return draw_face(pen, face, self._bleed)

    def _place(self, key: tuple[str, str], drawing: Drawing, slot: Box, turn: int) -> list[str]:
        self._forms.place(key, drawing, CARD, slot, turn if self._grid.sideways else 0, self._bleed)
        return self._forms.warnings[key]


def distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
