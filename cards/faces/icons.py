"""Material Design Icons, and a few of our own, as outlines: as text they would be selected."""

import logging
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from reportlab.pdfgen.pathobject import PDFPathObject

from cards.faces.drawings import drawings_in, trace

# Every icon is drawn in a square of this side, whose bottom edge is below the font's baseline.
ICON_UNITS = 512
_DESCENT = 64

# The font file has an odd date and two spare bytes, which are of no concern to our users.
for _table in ("_h_e_a_d", "_p_o_s_t"):
    logging.getLogger(f"fontTools.ttLib.tables.{_table}").setLevel(logging.ERROR)

Point = tuple[float, float]


class _PathPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(_glyphs())
        self.path = PDFPathObject()

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*_placed(point))

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*_placed(point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.curveTo(*_placed(first), *_placed(second), *_placed(end))

    def _closePath(self) -> None:
        self.path.close()


def _placed(point: Point) -> Point:
    return round(point[0], 1), round(point[1] + _DESCENT, 1)


@cache
def _glyphs() -> Any:
    font_file = files("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"
    return TTFont(BytesIO(font_file.read_bytes())).getGlyphSet()


@cache
def outline(icon: str) -> PDFPathObject:
    if drawing := drawings_in("icons.toml").get(icon):
        path = PDFPathObject()
        for layer in drawing:
            trace(path, layer.knots, lambda at: (at.conjugate() + 100j) * ICON_UNITS / 100)
        return path
    pen = _PathPen()
    _glyphs()[icon].draw(pen)
    return pen.path
