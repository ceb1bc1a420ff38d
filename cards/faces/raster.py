"""Renders a face, a back or a portrait as a PNG, by drawing a PDF and rasterising it."""

from collections.abc import Callable
from io import BytesIO

import pypdfium2
from PIL.Image import Image
from reportlab.lib.units import mm

from cards.faces.face import Back, Face
from cards.faces.painting import draw_back, draw_face
from cards.faces.pen import RENDER_LOCK, Pen, new_pdf
from cards.faces.placeholders import placed
from cards.faces.primitives import CARD, Box

PIXELS_PER_MM = 10
_PORTRAIT = Box(0, 0, 50, 40)
_PORTRAIT_PIXELS_PER_MM = 5


def render_pdf(face: Face) -> bytes:
    """Return one page of the card's own size."""
    return _pdf(CARD, lambda pen: draw_face(pen, face))


def render_png(face: Face) -> bytes:
    return _png(pixels(render_pdf(face)))


def render_back_png(back: Back) -> bytes:
    return _png(pixels(_pdf(CARD, lambda pen: draw_back(pen, back))))


def render_portrait(face: Face) -> bytes:
    """Return the card's picture without its cost and text, for the small cards of the table."""
    painter = face.design.painter(face)
    figure = placed(painter.placeholder.figure, _PORTRAIT.inset(8, 6))
    pdf = _pdf(_PORTRAIT, lambda pen: painter.draw_picture(pen, _PORTRAIT, figure))
    return _png(pixels(pdf, _PORTRAIT_PIXELS_PER_MM))


def _pdf(page: Box, drawing: Callable[[Pen], object]) -> bytes:
    output = BytesIO()
    with new_pdf(output, page.width, page.height) as canvas:
        drawing(Pen(canvas, page.height))
    return output.getvalue()


def _png(image: Image) -> bytes:
    output = BytesIO()
    # More compression saves 2% and takes half as long again; a palette spoils the pale tints.
    image.save(output, "PNG", compress_level=3)
    return output.getvalue()


def pixels(pdf: bytes, per_mm: float = PIXELS_PER_MM) -> Image:
    """Return the first page, transparent where nothing is drawn."""
    # pdfium rounds a page's size up, so a hair less gives exactly 630 x 880.
    scale = per_mm / mm * 0.9999
    with RENDER_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        try:
            bitmap = document[0].render(scale=scale, fill_color=(0, 0, 0, 0), rev_byteorder=True)
            image: Image = bitmap.to_pil().copy()
            # Closed here: the garbage collector would call pdfium from outside the lock.
            bitmap.close()
        finally:
            document.close()
    return image
