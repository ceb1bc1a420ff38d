"""A card's picture without its cost and text, for the small cards of the table."""

from io import BytesIO

from cards.faces.art.figures import draw_figure, placed
from cards.faces.art.scenes import draw_scene
from cards.faces.artwork import artwork_file
from cards.faces.document import new_pdf
from cards.faces.face import Face
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.faces.raster import pixels

_WHOLE = Box(0, 0, 50, 40)
_FIGURE = _WHOLE.inset(8, 6)
_PIXELS_PER_MM = 5


def render_portrait(face: Face) -> bytes:
    pdf, png = BytesIO(), BytesIO()
    with new_pdf(pdf, _WHOLE.width, _WHOLE.height) as canvas:
        _draw(Pen(canvas, _WHOLE.height), face)
    pixels(pdf.getvalue(), _PIXELS_PER_MM).save(png, "PNG")
    return png.getvalue()


def _draw(pen: Pen, face: Face) -> None:
    if artwork := artwork_file(face.artwork):
        pen.picture(artwork, _WHOLE)
        return
    painter = face.design.painter(face)
    likeness = painter.likeness
    draw_scene(pen, likeness.scene, painter.scenery, _WHOLE, face.card.slug)
    draw_figure(pen, likeness, placed(likeness.figure, _FIGURE), low_ink=False)
