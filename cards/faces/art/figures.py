"""Painting an animal or a plant in a box."""

from functools import cache

from reportlab.pdfgen.pathobject import PDFPathObject

from cards.faces.art.likenesses import Likeness
from cards.faces.colours import INK, WHITE, Colour
from cards.faces.drawings import Drawing, bounds, drawings_in, trace
from cards.faces.measures import Box
from cards.faces.pen import Pen

_FIXED_PAINTS = {"ink": INK, "white": WHITE, "wing": Colour.of("dcecf4")}
_CONTOUR = 0.45
# An icon fills its square, and would look heavier than a drawing of the same height.
_ICON_SHARE = 0.92


@cache
def figures() -> dict[str, Drawing]:
    return drawings_in("art/figures.toml") | drawings_in("art/wildlife.toml")


def placed(figure: str, room: Box) -> Box:
    """The largest box of the figure's proportions in the middle of the room."""
    whole = _bounds(figure) if figure in figures() else Box(0, 0, 1, 1)
    scale = min(room.width / whole.width, room.height / whole.height)
    scale *= 1 if figure in figures() else _ICON_SHARE
    return room.inset(
        (room.width - whole.width * scale) / 2, (room.height - whole.height * scale) / 2
    )


def draw_figure(pen: Pen, likeness: Likeness, box: Box, low_ink: bool) -> None:
    """A figure that we have no drawing of is an icon. In low ink a drawing is its contour alone."""
    figure, colour = likeness.figure, likeness.colour
    if figure not in figures():
        pen.icon(figure, box, colour.tint(0.8) if low_ink else colour)
        return
    paints = {"body": colour, "dark": colour.shade(0.25), "pale": colour.tint(0.75)}
    paints |= {"accent": likeness.accent or colour, **_FIXED_PAINTS}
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
def _paths(figure: str) -> list[tuple[str, str]]:
    """Neighbouring layers of one paint share a path."""
    paths: list[tuple[str, PDFPathObject]] = []
    for layer in figures()[figure]:
        if not paths or paths[-1][0] != layer.paint:
            paths.append((layer.paint, PDFPathObject()))
        trace(paths[-1][1], layer.knots, complex)
    return [(paint, path.getCode()) for paint, path in paths]
