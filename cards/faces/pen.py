"""Opens a PDF and draws on it, in millimetres from the top left corner."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import IO, NamedTuple

from PIL import Image
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]
from reportlab.pdfgen.pathobject import PDFPathObject

from cards.faces.fonts import Font, font_name, runs, width_in_ems
from cards.faces.icons import ICON_UNITS, Point, outline
from cards.faces.primitives import INK, Box, Colour

POINT = 1 / mm
CAP_HEIGHT = 0.69

# Neither pdfium nor reportlab with shared fonts is thread-safe.
RENDER_LOCK = threading.RLock()

# ASCII85 makes every stream a quarter larger, and is slow in Python.
rl_config.useA85 = 0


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
    """Draws on a page or form of the given height."""

    def __init__(self, canvas: Canvas, height: float) -> None:
        self._canvas = canvas
        self._height = height

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self._fill(self._path(box, radius), colour)

    def outline(self, box: Box, colour: Colour, radius: float, weight: float = 0.2) -> None:
        self._set_stroke(colour, weight * mm)
        self._canvas.drawPath(self._path(box, radius))

    def line(self, start: Point, end: Point, colour: Colour, weight: float) -> None:
        self._set_stroke(colour, weight * mm)
        self._canvas.line(*self._at(*start), *self._at(*end))

    def hills(self, box: Box, ridge: Sequence[float], colour: Colour) -> None:
        """Fill the box below a smooth line through depths given as shares of its height."""
        step, at = box.width / (len(ridge) - 1), self._at
        points = [(box.x + n * step, box.y + depth * box.height) for n, depth in enumerate(ridge)]
        path = self._canvas.beginPath()
        path.moveTo(*at(box.x, box.bottom))
        path.lineTo(*at(*points[0]))
        for (_, y1), (x, y2) in pairwise(points):
            path.curveTo(*at(x - step / 2, y1), *at(x - step / 2, y2), *at(x, y2))
        path.lineTo(*at(box.right, box.bottom))
        self._fill(path, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*self._at(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._at(*point))
        self._fill(path, colour)

    def layers(
        self,
        layers: Sequence[tuple[PDFPathObject, Colour]],
        whole: Box,
        box: Box,
        contour: Colour,
        weight: float,
    ) -> None:
        """Fill paths, drawn within `whole` in units of their own, with one line round them all."""
        scale = box.width / whole.width
        origin = self._at(box.x - whole.x * scale, box.y - whole.y * scale)
        with self.transformed(scale * mm, 0, 0, -scale * mm, *origin):
            self._set_stroke(contour, weight / scale)
            self._canvas.setLineJoin(1)  # round
            for path, _ in layers:
                self._canvas.drawPath(path)
            for path, colour in layers:
                self._fill(path, colour)

    def text(self, text: str, x: float, baseline: float, style: Style, seen: bool = True) -> None:
        line = self._canvas.beginText(*self._at(x, baseline))
        line.setFillColorRGB(*style.colour)
        if not seen:
            line.setTextRenderMode(3)
        for font, run in runs(text, style.font):
            line.setFont(font, style.size)
            line.textOut(run)
        self._canvas.drawText(line)

    def centred(self, text: str, x: float, y: float, style: Style) -> None:
        """Draw text with its capitals centred on a point."""
        self.text(text, x - style.width(text) / 2, y + style.em * CAP_HEIGHT / 2, style)

    def hidden_text(self, text: str, box: Box, baseline: float, style: Style) -> None:
        """Stretch invisible words over a symbol, so that a reader can select and search it."""
        with self.transformed(box.width / style.width(text), 0, 0, 1, box.x * mm, 0):
            self.text(text, 0, baseline, style, seen=False)

    def icon(self, icon: str, box: Box, colour: Colour) -> None:
        """Draw an icon. A PDF stores each outline once, as a form that has no colour of its own."""
        canvas, form, scale = self._canvas, f"icon-{icon}", box.width * mm / ICON_UNITS
        if not canvas.hasForm(form):
            canvas.beginForm(form, 0, 0, ICON_UNITS, ICON_UNITS)
            canvas.drawPath(outline(icon), stroke=0, fill=1, fillMode=FILL_NON_ZERO)
            canvas.endForm()
        with self.transformed(scale, 0, 0, scale, *self._at(box.x, box.bottom)):
            canvas.setFillColorRGB(*colour)
            canvas.doForm(form)

    def picture(self, file: Path, box: Box) -> None:
        """Cover the box with an image, cropped about its middle. A PDF stores each file once."""
        with Image.open(file) as image:
            scale = max(box.width / image.width, box.height / image.height)
            width, height = image.width * scale, image.height * scale
        whole = box.inset((box.width - width) / 2, (box.height - height) / 2)
        with self.clipped(box, 0):
            self._canvas.drawImage(str(file), *self._rectangle(whole))

    @contextmanager
    def clipped(self, box: Box, radius: float) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.clipPath(self._path(box, radius), stroke=0)
        yield
        self._canvas.restoreState()

    @contextmanager
    def transformed(self, *matrix: float) -> Iterator[None]:
        """Draw through a PDF matrix, which is in points from the bottom left corner."""
        self._canvas.saveState()
        self._canvas.transform(*matrix)
        yield
        self._canvas.restoreState()

    @contextmanager
    def turned(self, x: float, y: float) -> Iterator["Pen"]:
        """Yield a pen that writes up the page from a point."""
        with self.transformed(0, 1, -1, 0, *self._at(x, y)):
            yield Pen(self._canvas, 0)

    def _fill(self, path: PDFPathObject, colour: Colour) -> None:
        self._canvas.setFillColorRGB(*colour)
        self._canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)

    def _set_stroke(self, colour: Colour, width: float) -> None:
        self._canvas.setStrokeColorRGB(*colour)
        self._canvas.setLineWidth(width)

    def _at(self, x: float, y: float) -> Point:
        # Finer than any printer, and it keeps the file small.
        return round(x * mm, 2), round((self._height - y) * mm, 2)

    def _path(self, box: Box, radius: float) -> PDFPathObject:
        path = self._canvas.beginPath()
        if radius:
            path.roundRect(*self._rectangle(box), radius * mm)
        else:
            path.rect(*self._rectangle(box))
        return path

    def _rectangle(self, box: Box) -> tuple[float, float, float, float]:
        # A place more than in `_at`, since hairlines are drawn as rectangles.
        lengths = box.x, self._height - box.y - box.height, box.width, box.height
        x, y, width, height = (round(length * mm, 3) for length in lengths)
        return x, y, width, height


@contextmanager
def new_pdf(output: IO[bytes], width: float, height: float) -> Iterator[Canvas]:
    """Yield a canvas with pages of these millimetres, and write it to `output` if nothing fails."""
    with RENDER_LOCK:
        canvas = Canvas(
            output,
            pagesize=(width * mm, height * mm),
            invariant=True,
            # The default is Helvetica, which would be listed as a font that is not embedded.
            initialFontName=font_name(Font.REGULAR),  # type: ignore[arg-type]
            lang="en",
        )
        yield canvas
        canvas.save()
