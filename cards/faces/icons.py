"""Turns icons, and our own drawings in `art/`, into PDF paths.

A drawing is lines of `PAINT KIND POINTS`, each of which is one filled outline. `shape` is a smooth
outline through `x,y` points, with a corner wherever a point ends in `!`. `limb` is a stroke through
`x,y,width` points. `dot` is `x,y,radius` or `x,y,across,down`.
"""

import logging
import math
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from reportlab.pdfgen.pathobject import PDFPathObject

from cards.faces.primitives import Box


class Knot(NamedTuple):
    at: complex
    is_corner: bool = False


class Layer(NamedTuple):
    paint: str
    knots: tuple[Knot, ...]


Drawing = tuple[Layer, ...]


@cache
def drawings_in(file: str) -> dict[str, Drawing]:
    written = tomllib.loads((files("cards.faces") / file).read_text("utf-8"))
    return {name: tuple(map(_layer, lines.splitlines())) for name, lines in written.items()}


def bounds(drawing: Drawing) -> Box:
    """Return the drawing's box, with a margin since a curve swings wider than its points."""
    points = [knot.at for layer in drawing for knot in layer.knots]
    left, top = min(p.real for p in points), min(p.imag for p in points)
    right, bottom = max(p.real for p in points), max(p.imag for p in points)
    return Box(left, top, right - left, bottom - top).inset(-1, -1)


def trace(path: PDFPathObject, knots: Sequence[Knot], place: Callable[[complex], complex]) -> None:
    """Add a closed Catmull-Rom curve to the path."""

    def placed(*points: complex) -> list[float]:
        return [round(part, 1) for p in map(place, points) for part in (p.real, p.imag)]

    def pull(index: int, length: float) -> complex:
        # Scaled to the stretch that it bends, or a short one beside a long one would loop.
        before, here, after = (knots[(index + step) % len(knots)] for step in (-1, 0, 1))
        span = abs(here.at - before.at) + abs(after.at - here.at)
        return 0 if here.is_corner else (after.at - before.at) * length / span / 2.7

    path.moveTo(*placed(knots[0].at))
    for index, (start, end) in enumerate(pairwise([*knots, knots[0]])):
        if start.is_corner and end.is_corner:
            path.lineTo(*placed(end.at))
        else:
            length = abs(end.at - start.at)
            first, second = start.at + pull(index, length), end.at - pull(index + 1, length)
            path.curveTo(*placed(first, second, end.at))
    path.close()


def _layer(line: str) -> Layer:
    paint, kind, *words = line.split()
    points = [[float(number) for number in word.rstrip("!").split(",")] for word in words]
    if kind == "shape":
        knots = [Knot(complex(*p), word[-1] == "!") for p, word in zip(points, words, strict=True)]
    else:
        knots = list(map(Knot, {"limb": _limb, "dot": _dot}[kind](points)))
    # All run the same way round, so that outlines which overlap in one path leave no hole.
    area = sum((a.at.conjugate() * b.at).imag for a, b in pairwise([*knots, knots[0]]))
    return Layer(paint, tuple(knots if area > 0 else reversed(knots)))


def _dot(points: list[list[float]]) -> Iterator[complex]:
    ((x, y, *radii),) = points
    for step in range(8):
        angle = step * math.tau / 8
        yield complex(x + radii[0] * math.cos(angle), y + radii[-1] * math.sin(angle))


def _limb(points: list[list[float]]) -> Iterator[complex]:
    spine = [complex(x, y) for x, y, _ in points]
    ahead = [b - a for a, b in zip([spine[0], *spine[:-1]], [*spine[1:], spine[-1]], strict=True)]
    reach = [way / abs(way) * point[2] / 2 for way, point in zip(ahead, points, strict=True)]
    sides = list(zip(spine, reach, strict=True))
    yield spine[0] - reach[0]
    yield from (at + half * 1j for at, half in sides)
    yield spine[-1] + reach[-1]
    yield from (at - half * 1j for at, half in reversed(sides))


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
        self.path.moveTo(*_in_square(point))

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*_in_square(point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.curveTo(*_in_square(first), *_in_square(second), *_in_square(end))

    def _closePath(self) -> None:
        self.path.close()


def _in_square(point: Point) -> Point:
    return round(point[0], 1), round(point[1] + _DESCENT, 1)


@cache
def _glyphs() -> Any:
    font_file = files("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"
    return TTFont(BytesIO(font_file.read_bytes())).getGlyphSet()


@cache
def outline(icon: str) -> PDFPathObject:
    """Return one of our own icons or of Material Design's as a path: text would be selectable."""
    if drawing := drawings_in("art/icons.toml").get(icon):
        path = PDFPathObject()
        for layer in drawing:
            trace(path, layer.knots, lambda at: (at.conjugate() + 100j) * ICON_UNITS / 100)
        return path
    pen = _PathPen()
    _glyphs()[icon].draw(pen)
    return pen.path
