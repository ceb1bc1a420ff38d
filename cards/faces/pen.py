"""Drawing in millimetres from the top left corner, as the layouts are measured."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Final, NamedTuple

from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards.faces.colours import INK, Colour
from cards.faces.fonts import Font, runs, width_in_ems
from cards.faces.icons import ICON_UNITS, outline
from cards.faces.measures import Box
from cards.faces.operators import end_form, glyphs, rectangle, rgb

POINT = 1 / mm
CAP_HEIGHT = 0.69
_INVISIBLE: Final = 3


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
        self._write = canvas.addLiteral
        # Those known to be stored, since asking the canvas is slow.
        self._icons: set[str] = set()

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self._write(f"{rgb(colour)} rg {self._path(box, radius)} f")

    def outline(self, box: Box, colour: Colour, radius: float, weight: float = 0.2) -> None:
        self._write(f"{rgb(colour)} RG {weight * mm:.3f} w {self._path(box, radius)} S")

    def line(
        self, start: tuple[float, float], end: tuple[float, float], colour: Colour, weight: float
    ) -> None:
        path = f"{self._at(*start)} m {self._at(*end)} l"
        self._write(f"{rgb(colour)} RG {weight * mm:.3f} w {path} S")

    def hills(self, box: Box, ridge: Sequence[float], colour: Colour) -> None:
        """Fills the box below a smooth line through depths given as shares of its height."""
        step, at = box.width / (len(ridge) - 1), self._at
        points = [(box.x + n * step, box.y + depth * box.height) for n, depth in enumerate(ridge)]
        path = [f"{at(box.x, box.bottom)} m {at(*points[0])} l"]
        for (_, y1), (x, y2) in pairwise(points):
            path.append(f"{at(x - step / 2, y1)} {at(x - step / 2, y2)} {at(x, y2)} c")
        self._write(f"{rgb(colour)} rg {' '.join(path)} {at(box.right, box.bottom)} l f")

    def polygon(self, points: Sequence[tuple[float, float]], colour: Colour) -> None:
        first, *others = (self._at(*point) for point in points)
        self._write(f"{rgb(colour)} rg {first} m {' l '.join(others)} l f")

    def layers(
        self,
        layers: Sequence[tuple[str, Colour]],
        whole: Box,
        box: Box,
        contour: Colour,
        weight: float,
    ) -> None:
        """Fills paths, drawn within `whole` in units of their own, with one line round them all."""
        scale = box.width / whole.width
        origin = self._at(box.x - whole.x * scale, box.y - whole.y * scale)
        place = f"{scale * mm:.5f} 0 0 {-scale * mm:.5f} {origin} cm"
        strokes = " ".join(f"{path} S" for path, _ in layers)
        fills = " ".join(f"{rgb(colour)} rg {path} f" for path, colour in layers)
        self._write(f"q {place} {rgb(contour)} RG {weight / scale:.3f} w 1 j {strokes} {fills} Q")

    def text(self, text: str, x: float, baseline: float, style: Style) -> None:
        shown = self._shown(text, style)
        self._write(f"{rgb(style.colour)} rg BT {self._at(x, baseline)} Td {shown} ET")

    def centred(self, text: str, x: float, y: float, style: Style) -> None:
        """Text whose capitals are centred on a point."""
        self.text(text, x - style.width(text) / 2, y + style.em * CAP_HEIGHT / 2, style)

    def hidden_text(self, text: str, box: Box, baseline: float, style: Style) -> None:
        """Words that a reader selects and searches in place of the symbol in the box."""
        unseen = f"{_INVISIBLE} Tr {100 * box.width / style.width(text):.2f} Tz"
        self._write(f"q BT {self._at(box.x, baseline)} Td {unseen} {self._shown(text, style)} ET Q")

    def icon(self, icon: str, box: Box, colour: Colour) -> None:
        form, scale = self._icon_form(icon), f"{box.width * mm / ICON_UNITS:.6f}"
        self._write(f"q {rgb(colour)} rg {scale} 0 0 {scale} {self._at(box.x, box.bottom)} cm")
        self._canvas.doForm(form)
        self._write("Q")

    def picture(self, file: Path, box: Box) -> None:
        """Covers the box, cropped about its middle. A PDF stores each file once, as it is."""
        with Image.open(file) as image:
            scale = max(box.width / image.width, box.height / image.height)
            width, height = image.width * scale, image.height * scale
        whole = box.inset((box.width - width) / 2, (box.height - height) / 2)
        with self.clipped(box, 0):
            self._canvas.drawImage(str(file), *self._rectangle(whole))

    @contextmanager
    def clipped(self, box: Box, radius: float) -> Iterator[None]:
        self._write(f"q {self._path(box, radius)} W n")
        yield
        self._write("Q")

    @contextmanager
    def turned(self, x: float, y: float) -> Iterator["Pen"]:
        """A pen that writes up the page from a point."""
        self._write(f"q 0 1 -1 0 {self._at(x, y)} cm")
        yield Pen(self._canvas, 0)
        self._write("Q")

    def _icon_form(self, icon: str) -> str:
        name = f"icon-{icon}"
        if name not in self._icons and not self._canvas.hasForm(name):
            self._canvas.beginForm(name, 0, 0, ICON_UNITS, ICON_UNITS)
            self._write(f"{outline(icon).getCode()} f")
            end_form(self._canvas)
        self._icons.add(name)
        return name

    def _shown(self, text: str, style: Style) -> str:
        parts = runs(text, style.font)
        return " ".join([glyphs(self._canvas, font, style.size, part) for font, part in parts])

    def _at(self, x: float, y: float) -> str:
        return f"{x * mm:.2f} {(self._height - y) * mm:.2f}"

    def _path(self, box: Box, radius: float) -> str:
        return rectangle(*self._rectangle(box), radius * mm)

    def _rectangle(self, box: Box) -> tuple[float, float, float, float]:
        x, y, width, height = box
        return x * mm, (self._height - y - height) * mm, width * mm, height * mm
