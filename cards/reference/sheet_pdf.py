"""Draws a reference sheet as a PDF in three columns."""

from collections.abc import Iterator
from io import BytesIO
from textwrap import shorten
from xml.sax.saxutils import escape

from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    HRFlowable,
    PageTemplate,
    Paragraph,
)

from cards.faces.fonts import Font, font_name, printable, runs
from cards.faces.pen import RENDER_LOCK
from cards.pools.resolved import PoolCard
from cards.reference.book import CardEntry, lines_of
from cards.reference.sheet import Sheet

_PAGES = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_COLUMNS = 3
_MARGIN, _GUTTER, _HEADER, _FOOTER = 11 * mm, 5 * mm, 2 * mm, 4 * mm
# A heading needs this much of its column, or starts the next.
_ROOM_FOR_A_START = 20 * mm
_GREY, _TINT = HexColor(0x505050), HexColor(0xF8EBC6)
_INDENT = 7
_LONGEST_HEAD = 36
_NO_GUIDE = "Numbers and icons only: no copy of the reference guide has been imported."


class _Title(Paragraph):
    """The name that an entry starts with."""


class _Document(BaseDocTemplate):
    """Heads a column that starts within an entry with its name, so that no ruling strays."""

    _entry = ""
    _column: Frame | None = None

    def afterFlowable(self, flowable: Flowable) -> None:
        if not isinstance(flowable, Paragraph):
            return
        if isinstance(flowable, _Title):
            self._entry = flowable.getPlainText()
        elif self.frame is not self._column and self._entry:
            left, top = self.frame.x1, self.frame.y1 + self.frame.height
            line = self.canv.beginText(left, top + 1.5 * mm)
            line.setFillColor(_GREY)
            for name, part in runs(f"{shorten(self._entry, _LONGEST_HEAD)}, continued", Font.BOLD):
                line.setFont(name, 6.5)
                line.textOut(part)
            self.canv.drawText(line)
        self._column = self.frame


def render_sheet(sheet: Sheet) -> bytes:
    output = BytesIO()
    width, height = _PAGES[sheet.paper]

    def footer(canvas: Canvas, document: BaseDocTemplate) -> None:
        canvas.setFont(font_name(Font.REGULAR), 6.5)
        canvas.setFillColor(_GREY)
        canvas.drawString(_MARGIN, _MARGIN - mm, printable(sheet.title))
        canvas.drawRightString(width - _MARGIN, _MARGIN - mm, str(canvas.getPageNumber()))

    with RENDER_LOCK:
        _Document(
            output,
            pagesize=(width, height),
            pageTemplates=[PageTemplate(frames=_columns(width, height), onPage=footer)],
            title=f"Reference sheet: {sheet.title}",
            initialFontName=font_name(Font.REGULAR),
            invariant=True,
            lang="en",
        ).build(list(_Typesetter(sheet).story()))
    return output.getvalue()


def _columns(width: float, height: float) -> list[Frame]:
    across = (width - 2 * _MARGIN - (_COLUMNS - 1) * _GUTTER) / _COLUMNS
    down = height - 2 * _MARGIN - _FOOTER - _HEADER
    return [
        Frame(_MARGIN + column * (across + _GUTTER), _MARGIN + _FOOTER, across, down, 0, 0, 0, 0)
        for column in range(_COLUMNS)
    ]


class _Typesetter:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        own = font_name(Font.REGULAR)
        self._note = note = ParagraphStyle(
            "note", fontName=own, fontSize=7, leading=8.7, spaceBefore=1.5, allowWidows=0
        )
        note.bulletFontName, note.bulletFontSize = own, 7
        self._name = note.clone("name", fontSize=9.5, leading=11.5, spaceBefore=0)
        self._facts = note.clone("facts", textColor=_GREY, spaceBefore=0)
        self._text = note.clone("text", fontSize=8, leading=9.9, spaceBefore=2)
        self._erratum = note.clone("erratum", backColor=_TINT, borderPadding=1.5, spaceBefore=4)
        self._erratum.spaceAfter = 3

    def story(self) -> Iterator[Flowable]:
        if not self._sheet.book.has_guide:
            yield Paragraph(_markup(_NO_GUIDE), self._erratum)
        for entry in self._sheet.entries:
            yield from self._entry(entry)
        for topic in self._sheet.topics:
            yield from self._heading(topic.title, topic.chapter)
            yield from self._passage(topic.text, None, self._note)

    def _entry(self, entry: CardEntry) -> Iterator[Flowable]:
        card = entry.card
        facts = [card.type_line, *(fact.words.replace(" ", "\xa0") for fact in entry.facts)]
        yield from self._heading(card.name, " · ".join(facts))
        yield from self._passage(card.text, card, self._text)
        for erratum in entry.errata:
            yield from self._passage(erratum.text, card, self._erratum, label="Errata: ")
        for ruling in entry.rulings if self._sheet.with_rulings else ():
            yield from self._passage(ruling.text, card, self._note, depth=1)

    def _heading(self, title: str, below: str) -> Iterator[Flowable]:
        yield CondPageBreak(_ROOM_FOR_A_START)
        yield HRFlowable(width="100%", thickness=0.5, color=_GREY, spaceBefore=6, spaceAfter=2)
        yield _Title(_markup(title, Font.BOLD), self._name)
        yield Paragraph(_markup(below), self._facts)

    def _passage(
        self,
        text: str,
        about: PoolCard | None,
        style: ParagraphStyle,
        *,
        label: str = "",
        depth: int = 0,
    ) -> Iterator[Flowable]:
        """Yield a text's paragraphs, with other cards' names in bold. Depth 1 makes it a bullet."""
        for number, line in enumerate(lines_of(self._sheet.book, text, about)):
            parts = [_markup(s.text, Font.BOLD if s.cards else Font.REGULAR) for s in line.spans]
            opening = _markup(label, Font.BOLD) if number == 0 else ""
            bullet = "–" if line.is_bullet else "•" if depth and number == 0 else None
            indent = (depth + line.is_bullet) * _INDENT
            placed = style.clone(style.name, leftIndent=indent, bulletIndent=indent - _INDENT)
            yield Paragraph(opening + "".join(parts), placed, bulletText=bullet)


def _markup(text: str, font: Font = Font.REGULAR) -> str:
    return "".join(f'<font name="{name}">{escape(part)}</font>' for name, part in runs(text, font))
