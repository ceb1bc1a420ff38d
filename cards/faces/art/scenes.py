"""Backdrops, pale enough for a cost to be read on them. Each card has a variation of its own."""

from collections.abc import Callable, Sequence
from random import Random

from cards.faces.colours import WHITE, Colour
from cards.faces.measures import Box
from cards.faces.pen import Pen

_WATER = Colour.of("2f8fc4")
_ICE = Colour.of("6fa8cc")
_LEAF = Colour.of("4f8a4a")
_GRASS = Colour.of("8aa83c")
_SAND = Colour.of("d9a24a")
_DUSK = Colour.of("6a4aa0")


def draw_scene(pen: Pen, scene: str, colours: Sequence[Colour], box: Box, seed: str) -> None:
    """Without a scene, hills in the given colours."""
    chance = Random(seed)
    if scene:
        SCENES[scene](pen, box, chance)
    else:
        _sky(pen, box, chance, colours[0])
        _hills(pen, box, chance, colours)


def _sea(pen: Pen, box: Box, chance: Random) -> None:
    pen.fill(box, _WATER.tint(0.9))
    for level, whiteness in ((0.2, 0.82), (0.42, 0.74), (0.64, 0.66)):
        pen.hills(box, _ridge(chance, level, 0.04, 7), _WATER.tint(whiteness))
    pen.hills(box, _ridge(chance, 0.91, 0.06), _WATER.tint(0.46))
    for _ in range(9):
        side = _between(chance, 0.7, 1.9)
        bubble = Box.around(*_somewhere(chance, box, 0.25, 0.85), side)
        pen.outline(bubble, WHITE, side / 2, weight=0.18)
    for share in (0.05, 0.13, 0.94):
        side = min(box.height * _between(chance, 0.25, 0.4), 8)
        x = min(max(box.x + share * box.width - side / 2, box.x), box.right - side)
        pen.icon("kelp", Box(x, box.bottom - side, side, side), _WATER.tint(0.46))


def _ice(pen: Pen, box: Box, chance: Random) -> None:
    _sky(pen, box, chance, _ICE)
    foot = box.y + 0.76 * box.height
    for share in (0.16, 0.85, 0.38, 0.66):
        x, half = box.x + share * box.width, _between(chance, 6, 8.5)
        peak = (x, box.y + _between(chance, 0.3, 0.55) * box.height)
        pen.polygon([(x - half, foot), peak, (x + half, foot)], WHITE)
        pen.polygon([(x + half / 5, foot), peak, (x + half, foot)], _ICE.tint(0.58))
    pen.hills(box, (0.73, 0.73), _ICE.tint(0.4))
    pen.hills(box, _ridge(chance, 0.83, 0.04), _ICE.tint(0.92))


def _forest(pen: Pen, box: Box, chance: Random) -> None:
    _sky(pen, box, chance, _LEAF)
    for count, foot, whiteness in ((10, 0.72, 0.74), (6, 0.86, 0.6)):
        colour = _LEAF.tint(whiteness)
        for index in range(count):
            side = min(box.height * _between(chance, 0.34, 0.52), 14)
            x = box.x + (box.width - side) * index / (count - 1)
            pen.icon("pine-tree", Box(x, box.y + foot * box.height - side, side, side), colour)
        pen.hills(box, _ridge(chance, foot - 0.09, 0.02), colour)
    pen.hills(box, _ridge(chance, 0.88, 0.03), _LEAF.tint(0.45))


def _meadow(pen: Pen, box: Box, chance: Random) -> None:
    _sky(pen, box, chance, _ICE)
    _hills(pen, box, chance, [_GRASS])
    for _ in range(7):
        pen.icon("grass", Box.around(*_somewhere(chance, box, 0.8, 0.9), 2.6), _GRASS.tint(0.1))


def _desert(pen: Pen, box: Box, chance: Random) -> None:
    _sky(pen, box, chance, _SAND)
    _hills(pen, box, chance, [_SAND])


def _night(pen: Pen, box: Box, chance: Random) -> None:
    pen.fill(box, _DUSK.tint(0.78))
    for _ in range(14):
        star = Box.around(*_somewhere(chance, box, 0.1, 0.55), _between(chance, 1, 2.6))
        pen.icon("star-four-points", star, WHITE)
    for level, whiteness in ((0.72, 0.62), (0.86, 0.46)):
        pen.hills(box, _ridge(chance, level, 0.08), _DUSK.tint(whiteness))


SCENES: dict[str, Callable[[Pen, Box, Random], None]] = {
    "sea": _sea,
    "ice": _ice,
    "forest": _forest,
    "meadow": _meadow,
    "desert": _desert,
    "night": _night,
}


def _sky(pen: Pen, box: Box, chance: Random, colour: Colour) -> None:
    pen.fill(box, colour.tint(0.84))
    x, y = box.x + _between(chance, 0.6, 0.82) * box.width, box.y + 0.42 * box.height
    for share, whiteness in ((0.6, 0.89), (0.36, 0.97)):
        side = min(box.height, 30) * share
        pen.fill(Box.around(x, y, side), colour.tint(whiteness), side / 2)


def _hills(pen: Pen, box: Box, chance: Random, colours: Sequence[Colour]) -> None:
    for index, (level, whiteness) in enumerate(((0.56, 0.72), (0.69, 0.58), (0.82, 0.44))):
        pen.hills(box, _ridge(chance, level, 0.08), colours[index % len(colours)].tint(whiteness))


def _ridge(chance: Random, level: float, swing: float, points: int = 4) -> list[float]:
    return [level + _between(chance, -swing, swing) for _ in range(points)]


def _somewhere(chance: Random, box: Box, top: float, bottom: float) -> tuple[float, float]:
    across, down = _between(chance, 0.04, 0.96), _between(chance, top, bottom)
    return box.x + across * box.width, box.y + down * box.height


def _between(chance: Random, low: float, high: float) -> float:
    # Only random() is promised to give the same numbers in every version of Python.
    return low + (high - low) * chance.random()
