"""Drawing in millimetres from the top left corner, as the layouts are measured."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Final, NamedTuple

from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from cards.faces.colours import INK, Colour
from cards.faces.fonts import Font, font_name, printable, runs, width_in_ems
from cards.faces.icons import ICON_UNITS, outline
from cards.faces.measures import Box

POINT = 1 / mm
CAP_HEIGHT = 0.69
_INVISIBLE: Final = 3
_ROUND: Final = 1
_NON_ZERO_WINDING: Final = 1


class Style(NamedTuple):
    """How text is set. Its size is in points."""

    size: float
    font: Font = Font.REGULAR
    colour: Colour = INK

    @property
    def em(self) -> float:
        return self.size * POINT

    def width(self, text: str) -> float:
        return width_in_ems(text, self.font) * self.em

    def shrunk_to(self, text: str, width: float) -> "Style":
        natural = self.width(text)
        return self if natural <= width else self._replace(size=self.size * width / natural)


class Pen:
    def __init__(self, canvas: Canvas, height: float) -> None:
        self._canvas = canvas
        self._height = height

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self._canvas.setFillColorRGB(*colour)
        if radius:
            self._canvas.roundRect(*self._rectangle(box), radius * mm, stroke=0, fill=1)
        else:
            self._canvas.rect(*self._rectangle(box), stroke=0, fill=1)

    def outline(self, box: Box, colour: Colour, radius: float, weight: float = 0.2) -> None:
        self._stroke_with(colour, weight)
        self._canvas.roundRect(*self._rectangle(box), radius * mm, stroke=1, fill=0)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], colour: Colour, weight: float
    ) -> None:
        self._stroke_with(colour, weight)
        self._canvas.line(*self._point(*start), *self._point(*end))

    def hills(self, box: Box, ridge: Sequence[float], colour: Colour) -> None:
        """Fills the box below a smooth line through depths given as shares of its height."""
        step = box.width / (len(ridge) - 1)
        points = [
            self._point(box.x + index * step, box.y + depth * box.height)
            for index, depth in enumerate(ridge)
        ]
        path = self._canvas.beginPath()
        path.moveTo(*self._point(box.x, box.bottom))
        path.lineTo(*points[0])
        for (x1, y1), (x2, y2) in pairwise(points):
            path.curveTo((x1 + x2) / 2, y1, (x1 + x2) / 2, y2, x2, y2)
        path.lineTo(*self._point(box.right, box.bottom))
        self._canvas.setFillColorRGB(*colour)
        self._canvas.drawPath(path, stroke=0, fill=1)

    def polygon(self, points: Sequence[tuple[float, float]], colour: Colour) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*self._point(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._point(*point))
        self._canvas.setFillColorRGB(*colour)
        self._canvas.drawPath(path, stroke=0, fill=1)

    def layers(
        self,
        layers: Sequence[tuple[PDFPathObject, Colour]],
        whole: Box,
        box: Box,
        contour: Colour,
        weight: float,
    ) -> None:
        """Fills paths, drawn within `whole` in units of their own, with one line round them all."""
        scale = box.width / whole.width
        origin = self._point(box.x - whole.x * scale, box.y - whole.y * scale)
        with self._saved():
            self._canvas.transform(scale * mm, 0, 0, -scale * mm, *origin)
            self._stroke_with(contour, weight / scale / mm)
            self._canvas.setLineJoin(_ROUND)
            for path, _ in layers:
                self._canvas.drawPath(path, stroke=1, fill=0)
            for path, colour in layers:
                self._canvas.setFillColorRGB(*colour)
                self._canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)

    def text(self, text: str, x: float, baseline: float, style: Style) -> None:
        words = self._canvas.beginText(*self._point(x, baseline))
        self._canvas.setFillColorRGB(*style.colour)
        for font, part in runs(text, style.font):
            words.setFont(font, style.size)
            words.textOut(part)
        self._canvas.drawText(words)

    def centred(self, text: str, x: float, y: float, style: Style) -> None:
        """Text whose capitals are centred on a point."""
        self.text(text, x - style.width(text) / 2, y + style.em * CAP_HEIGHT / 2, style)

    def hidden_text(self, text: str, box: Box, baseline: float, style: Style) -> None:
        """Words that a reader selects and searches in place of the symbol in the box."""
        words = self._canvas.beginText(*self._point(box.x, baseline))
        words.setFont(font_name(style.font), style.size)
        words.setTextRenderMode(_INVISIBLE)
        words.setHorizScale(100 * box.width / style.width(text))
        words.textOut(printable(text))
        with self._saved():
            self._canvas.drawText(words)

    def icon(self, icon: str, box: Box, colour: Colour) -> None:
        form = self._icon_form(icon)
        left, bottom, side, _ = self._rectangle(box)
        with self._saved():
            self._canvas.setFillColorRGB(*colour)
            self._canvas.transform(side / ICON_UNITS, 0, 0, side / ICON_UNITS, left, bottom)
            self._canvas.doForm(form)

    def picture(self, file: Path, box: Box) -> None:
        """Covers the box, cropped about its middle. A PDF stores each file once, as it is."""
        with Image.open(file) as image:
            scale = max(box.width / image.width, box.height / image.height)
            width, height = image.width * scale, image.height * scale
        whole = box.inset((box.width - width) / 2, (box.height - height) / 2)
        with self.clipped(box, 0):
            self._canvas.drawImage(str(file), *self._rectangle(whole))

    def form(self, name: str, box: Box) -> None:
        with self._saved():
            self._canvas.translate(*self._point(box.x, box.bottom))
            self._canvas.doForm(name)

    @contextmanager
    def clipped(self, box: Box, radius: float) -> Iterator[None]:
        path = self._canvas.beginPath()
        if radius:
            path.roundRect(*self._rectangle(box), radius * mm)
        else:
            path.rect(*self._rectangle(box))
        with self._saved():
            self._canvas.clipPath(path, stroke=0)
            yield

    @contextmanager
    def turned(self, x: float, y: float) -> Iterator["Pen"]:
        """A pen that writes up the page from a point."""
        with self._saved():
            self._canvas.translate(*self._point(x, y))
            self._canvas.rotate(90)
            yield Pen(self._canvas, 0)

    def _icon_form(self, icon: str) -> str:
        name = f"icon-{icon}"
        if not self._canvas.hasForm(name):
            self._canvas.beginForm(name, 0, 0, ICON_UNITS, ICON_UNITS)
            self._canvas.drawPath(outline(icon), stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)
            self._canvas.endForm()
        return name

    @contextmanager
    def _saved(self) -> Iterator[None]:
        self._canvas.saveState()
        yield
        self._canvas.restoreState()

    def _stroke_with(self, colour: Colour, weight: float) -> None:
        self._canvas.setStrokeColorRGB(*colour)
        self._canvas.setLineWidth(weight * mm)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self._height - y) * mm

    def _rectangle(self, box: Box) -> tuple[float, float, float, float]:
        return *self._point(box.x, box.bottom), box.width * mm, box.height * mm
