"""Turns icons, and our own drawings in `art/`, into PDF and SVG paths.

A drawing is lines of `PAINT KIND POINTS`, each of which is one filled outline. `shape` is a smooth
outline through `x,y` points, with a corner wherever a point ends in `!`. `limb` is a stroke through
`x,y,width` points. `dot` is `x,y,radius` or `x,y,across,down`.
"""

import logging
import math
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from reportlab.pdfgen.pathobject import PDFPathObject

from cards.faces.primitives import Box

# Every icon is drawn in a square of this side, whose bottom edge is below the font's baseline.
ICON_UNITS = 512
_DESCENT = 64

# The font file has an odd date and two spare bytes, which are of no concern to our users.
for _table in ("_h_e_a_d", "_p_o_s_t"):
    logging.getLogger(f"fontTools.ttLib.tables.{_table}").setLevel(logging.ERROR)

Point = tuple[float, float]
# A step of a path: SVG's letter for it, and its coordinates.
Step = tuple[str, list[float]]


class Knot(NamedTuple):
    at: complex
    is_corner: bool = False


class Shape(NamedTuple):
    paint: str
    knots: tuple[Knot, ...]


Drawing = tuple[Shape, ...]


@cache
def drawings_in(file: str) -> dict[str, Drawing]:
    written = tomllib.loads((files("cards.faces") / file).read_text("utf-8"))
    return {name: tuple(map(_shape, lines.splitlines())) for name, lines in written.items()}


def bounds(drawing: Drawing) -> Box:
    """Return the drawing's box, with a margin since a curve swings wider than its points."""
    points = [knot.at for shape in drawing for knot in shape.knots]
    left, top = min(p.real for p in points), min(p.imag for p in points)
    right, bottom = max(p.real for p in points), max(p.imag for p in points)
    return Box(left, top, right - left, bottom - top).inset(-1, -1)


def trace(knots: Sequence[Knot], place: Callable[[complex], complex] = complex) -> Iterator[Step]:
    """Yield the steps of a closed Catmull-Rom curve."""

    def placed(*points: complex) -> list[float]:
        return [round(part, 1) for p in map(place, points) for part in (p.real, p.imag)]

    def pull(index: int, length: float) -> complex:
        # Scaled to the stretch that it bends, or a short one beside a long one would loop.
        before, here, after = (knots[(index + step) % len(knots)] for step in (-1, 0, 1))
        span = abs(here.at - before.at) + abs(after.at - here.at)
        return 0 if here.is_corner else (after.at - before.at) * length / span / 2.7

    yield "M", placed(knots[0].at)
    for index, (start, end) in enumerate(pairwise([*knots, knots[0]])):
        if start.is_corner and end.is_corner:
            yield "L", placed(end.at)
        else:
            length = abs(end.at - start.at)
            first, second = start.at + pull(index, length), end.at - pull(index + 1, length)
            yield "C", placed(first, second, end.at)
    yield "Z", []


def pdf_path(steps: Iterable[Step]) -> PDFPathObject:
    path = PDFPathObject()
    methods: dict[str, Callable[..., object]]
    methods = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
    for letter, numbers in steps:
        methods[letter](*numbers)
    return path


def _shape(line: str) -> Shape:
    paint, kind, *words = line.split()
    points = [[float(number) for number in word.rstrip("!").split(",")] for word in words]
    if kind == "shape":
        knots = [Knot(complex(*p), word[-1] == "!") for p, word in zip(points, words, strict=True)]
    else:
        knots = list(map(Knot, {"limb": _limb, "dot": _dot}[kind](points)))
    # All run the same way round, so that outlines which overlap in one path leave no hole.
    area = sum((a.at.conjugate() * b.at).imag for a, b in pairwise([*knots, knots[0]]))
    return Shape(paint, tuple(knots if area > 0 else reversed(knots)))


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


class _GlyphPen(BasePen):  # type: ignore[misc]
    """Records a glyph's steps. fontTools makes its quadratic curves cubic, as PDF needs them."""

    def __init__(self) -> None:
        super().__init__(_glyphs())
        self.steps: list[Step] = []

    def _moveTo(self, point: Point) -> None:
        self._add("M", point)

    def _lineTo(self, point: Point) -> None:
        self._add("L", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("C", *points)

    def _closePath(self) -> None:
        self._add("Z")

    def _add(self, letter: str, *points: Point) -> None:
        self.steps.append((letter, [round(n, 1) for x, y in points for n in (x, y + _DESCENT)]))


@cache
def _glyphs() -> Any:
    font_file = files("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"
    return TTFont(BytesIO(font_file.read_bytes())).getGlyphSet()


@cache
def outline(icon: str) -> PDFPathObject:
    """Return one of our own icons or of Material Design's as a path: text would be selectable."""
    return pdf_path(_icon_steps(icon))


@cache
def svg_outline(icon: str) -> str:
    """Return an icon as the `d` of an SVG path. As in PDF, its y runs upwards."""
    steps = _icon_steps(icon)
    return "".join(letter + " ".join(f"{n:g}" for n in numbers) for letter, numbers in steps)


def _icon_steps(icon: str) -> Iterator[Step]:
    if drawing := drawings_in("art/icons.toml").get(icon):
        for shape in drawing:
            yield from trace(shape.knots, lambda at: (at.conjugate() + 100j) * ICON_UNITS / 100)
    else:
        pen = _GlyphPen()
        _glyphs()[icon].draw(pen)
        yield from pen.steps
