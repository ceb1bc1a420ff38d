"""The printed face as pixels."""

from io import BytesIO

import pypdfium2
from PIL.Image import Image
from reportlab.lib.units import mm

from cards.faces.backs import draw_back
from cards.faces.document import RENDER_LOCK, new_pdf
from cards.faces.face import Back, Face
from cards.faces.measures import CARD
from cards.faces.painting import draw_face
from cards.faces.pen import Pen

PIXELS_PER_MM = 10


def render_pdf(face: Face) -> bytes:
    """One page of the card's own size."""
    output = BytesIO()
    with new_pdf(output, CARD.width, CARD.height) as canvas:
        draw_face(Pen(canvas, CARD.height), face)
    return output.getvalue()


def render_back_pdf(back: Back) -> bytes:
    output = BytesIO()
    with new_pdf(output, CARD.width, CARD.height) as canvas:
        draw_back(Pen(canvas, CARD.height), back)
    return output.getvalue()


def render_png(face: Face) -> bytes:
    return _png(render_pdf(face))


def render_back_png(back: Back) -> bytes:
    return _png(render_back_pdf(back))


def _png(pdf: bytes) -> bytes:
    output = BytesIO()
    # More compression saves 2% and takes half as long again; a palette spoils the pale tints.
    pixels(pdf).save(output, "PNG", compress_level=3)
    return output.getvalue()


def pixels(pdf: bytes, per_mm: float = PIXELS_PER_MM) -> Image:
    """The first page, transparent where nothing is drawn."""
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
