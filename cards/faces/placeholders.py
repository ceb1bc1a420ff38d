"""Draws a figure in a scene on a card that has no artwork. It says nothing of the rules."""

import re
import tomllib
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby
from random import Random
from typing import NamedTuple

from reportlab.pdfgen.pathobject import PDFPathObject

from cards.faces.icons import Drawing, bounds, drawings_in, pdf_path, trace
from cards.faces.pen import Pen
from cards.faces.primitives import INK, WHITE, Box, Colour
from cards.names import name_key


class Placeholder(NamedTuple):
    """The figure and scene that stand in for a card's artwork."""

    figure: str
    colour: Colour
    scene: str
    accent: Colour | None = None


def placeholder_named(labels: Iterable[str], *groups: str) -> Placeholder | None:
    """Return the first placeholder in these groups whose phrase is among the labels' words."""
    words = " ".join(re.findall(r"\w+", name_key(" ".join(labels))))
    entries = (entry for group in groups for entry in placeholders()[group].items())
    return next(
        (placeholder for phrase, placeholder in entries if f" {phrase} " in f" {words} "), None
    )


@cache
def placeholders() -> dict[str, dict[str, Placeholder]]:
    written = tomllib.loads((files("cards.faces") / "art/placeholders.toml").read_text("utf-8"))
    return {
        group: {
            phrase: Placeholder(figure, Colour.of(code), scene, *map(Colour.of, accent))
            for phrase, (figure, code, scene, *accent) in table.items()
        }
        for group, table in written.items()
    }


_FIXED_PAINTS = {"ink": INK, "white": WHITE, "wing": Colour.of("dcecf4")}
_CONTOUR = 0.45
# An icon fills its square, and would look heavier than a drawing of the same height.
_ICON_SHARE = 0.92


@cache
def figures() -> dict[str, Drawing]:
    return drawings_in("art/figures.toml") | drawings_in("art/wildlife.toml")


def placed(figure: str, room: Box) -> Box:
    """Return the largest box of the figure's proportions in the middle of the room."""
    whole = _bounds(figure) if figure in figures() else Box(0, 0, 1, 1)
    scale = min(room.width / whole.width, room.height / whole.height)
    scale *= 1 if figure in figures() else _ICON_SHARE
    return room.inset(
        (room.width - whole.width * scale) / 2, (room.height - whole.height * scale) / 2
    )


def draw_figure(pen: Pen, placeholder: Placeholder, box: Box, low_ink: bool) -> None:
    """Draw the placeholder's figure.

    One that we have no drawing of is an icon, and in low ink a drawing is its contour alone.
    """
    figure, colour = placeholder.figure, placeholder.colour
    if figure not in figures():
        pen.icon(figure, box, colour.tint(0.8) if low_ink else colour)
        return
    paints = {"body": colour, "dark": colour.shade(0.25), "pale": colour.tint(0.75)}
    paints |= {"accent": placeholder.accent or colour, **_FIXED_PAINTS}
    layers = [
        (path, WHITE if low_ink else paints.get(paint) or Colour.of(paint[1:]))
        for paint, path in _paths(figure)
    ]
    contour = colour.shade(0.55).tint(0.4 if low_ink else 0)
    pen.layers(layers, _bounds(figure), box, contour, _CONTOUR)


@cache
def _bounds(figure: str) -> Box:
    return bounds(figures()[figure])


@cache
def _paths(figure: str) -> list[tuple[str, PDFPathObject]]:
    """Return the figure's paints and paths. Neighbouring shapes of one paint share a path."""
    return [
        (paint, pdf_path(step for shape in shapes for step in trace(shape.knots)))
        for paint, shapes in groupby(figures()[figure], lambda shape: shape.paint)
    ]


_WATER = Colour.of("2f8fc4")
_ICE = Colour.of("6fa8cc")
_LEAF = Colour.of("4f8a4a")
_GRASS = Colour.of("8aa83c")
_SAND = Colour.of("d9a24a")
_DUSK = Colour.of("6a4aa0")


def draw_scene(pen: Pen, scene: str, colours: Sequence[Colour], box: Box, seed: str) -> None:
    """Draw a backdrop, or hills in the given colours if there is no scene.

    Backdrops are pale enough for a cost to be read on them, and the seed gives each card its own
    variation.
    """
    rng = Random(seed)
    if scene:
        SCENES[scene](pen, box, rng)
    else:
        _sky(pen, box, rng, colours[0])
        _hills(pen, box, rng, colours)


def _sea(pen: Pen, box: Box, rng: Random) -> None:
    pen.fill(box, _WATER.tint(0.9))
    for level, whiteness in ((0.2, 0.82), (0.42, 0.74), (0.64, 0.66)):
        pen.hills(box, _ridge(rng, level, 0.04, 7), _WATER.tint(whiteness))
    pen.hills(box, _ridge(rng, 0.91, 0.06), _WATER.tint(0.46))
    for _ in range(9):
        side = _between(rng, 0.7, 1.9)
        bubble = Box.around(*_somewhere(rng, box, 0.25, 0.85), side)
        pen.outline(bubble, WHITE, side / 2, weight=0.18)
    for share in (0.05, 0.13, 0.94):
        side = min(box.height * _between(rng, 0.25, 0.4), 8)
        x = min(max(box.x + share * box.width - side / 2, box.x), box.right - side)
        pen.icon("kelp", Box(x, box.bottom - side, side, side), _WATER.tint(0.46))


def _ice(pen: Pen, box: Box, rng: Random) -> None:
    _sky(pen, box, rng, _ICE)
    foot = box.y + 0.76 * box.height
    for share in (0.16, 0.85, 0.38, 0.66):
        x, half = box.x + share * box.width, _between(rng, 6, 8.5)
        peak = (x, box.y + _between(rng, 0.3, 0.55) * box.height)
        pen.polygon([(x - half, foot), peak, (x + half, foot)], WHITE)
        pen.polygon([(x + half / 5, foot), peak, (x + half, foot)], _ICE.tint(0.58))
    pen.hills(box, (0.73, 0.73), _ICE.tint(0.4))
    pen.hills(box, _ridge(rng, 0.83, 0.04), _ICE.tint(0.92))


def _forest(pen: Pen, box: Box, rng: Random) -> None:
    _sky(pen, box, rng, _LEAF)
    for count, foot, whiteness in ((10, 0.72, 0.74), (6, 0.86, 0.6)):
        colour = _LEAF.tint(whiteness)
        for index in range(count):
            side = min(box.height * _between(rng, 0.34, 0.52), 14)
            x = box.x + (box.width - side) * index / (count - 1)
            pen.icon("pine-tree", Box(x, box.y + foot * box.height - side, side, side), colour)
        pen.hills(box, _ridge(rng, foot - 0.09, 0.02), colour)
    pen.hills(box, _ridge(rng, 0.88, 0.03), _LEAF.tint(0.45))


def _meadow(pen: Pen, box: Box, rng: Random) -> None:
    _sky(pen, box, rng, _ICE)
    _hills(pen, box, rng, [_GRASS])
    for _ in range(7):
        pen.icon("grass", Box.around(*_somewhere(rng, box, 0.8, 0.9), 2.6), _GRASS.tint(0.1))


def _desert(pen: Pen, box: Box, rng: Random) -> None:
    _sky(pen, box, rng, _SAND)
    _hills(pen, box, rng, [_SAND])


def _night(pen: Pen, box: Box, rng: Random) -> None:
    pen.fill(box, _DUSK.tint(0.78))
    for _ in range(14):
        star = Box.around(*_somewhere(rng, box, 0.1, 0.55), _between(rng, 1, 2.6))
        pen.icon("star-four-points", star, WHITE)
    for level, whiteness in ((0.72, 0.62), (0.86, 0.46)):
        pen.hills(box, _ridge(rng, level, 0.08), _DUSK.tint(whiteness))


SCENES: dict[str, Callable[[Pen, Box, Random], None]] = {
    "sea": _sea,
    "ice": _ice,
    "forest": _forest,
    "meadow": _meadow,
    "desert": _desert,
    "night": _night,
}


def _sky(pen: Pen, box: Box, rng: Random, colour: Colour) -> None:
    pen.fill(box, colour.tint(0.84))
    x, y = box.x + _between(rng, 0.6, 0.82) * box.width, box.y + 0.42 * box.height
    for share, whiteness in ((0.6, 0.89), (0.36, 0.97)):
        side = min(box.height, 30) * share
        pen.fill(Box.around(x, y, side), colour.tint(whiteness), side / 2)


def _hills(pen: Pen, box: Box, rng: Random, colours: Sequence[Colour]) -> None:
    for index, (level, whiteness) in enumerate(((0.56, 0.72), (0.69, 0.58), (0.82, 0.44))):
        pen.hills(box, _ridge(rng, level, 0.08), colours[index % len(colours)].tint(whiteness))


def _ridge(rng: Random, level: float, swing: float, points: int = 4) -> list[float]:
    return [level + _between(rng, -swing, swing) for _ in range(points)]


def _somewhere(rng: Random, box: Box, top: float, bottom: float) -> tuple[float, float]:
    across, down = _between(rng, 0.04, 0.96), _between(rng, top, bottom)
    return box.x + across * box.width, box.y + down * box.height


def _between(rng: Random, low: float, high: float) -> float:
    # Only random() is promised to give the same numbers in every version of Python.
    return low + (high - low) * rng.random()
