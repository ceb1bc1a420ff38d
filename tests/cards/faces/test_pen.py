from io import BytesIO

import pytest
from reportlab.lib.units import mm

from cards.faces.fonts import Font, font_name
from cards.faces.painting import draw_face
from cards.faces.pen import Pen, Style, new_pdf
from cards.faces.primitives import CARD, INK
from cards.faces.raster import pixels, render_pdf
from decks.printing.sheets.drawing import Forms
from tests.decks.printing.made_up import made_up_face
from tests.decks.printing.reading import pages_of


def test_a_face_looks_the_same_as_a_stored_form():
    """It holds text, and icons that are forms of their own."""
    face, stored = made_up_face(), BytesIO()
    with new_pdf(stored, CARD.width, CARD.height) as canvas:
        Forms(canvas, CARD.height).place("face", lambda pen: draw_face(pen, face), CARD, CARD)
    assert "Test Otter" in pages_of(stored.getvalue())[0].text
    assert pixels(stored.getvalue(), 3).tobytes() == pixels(render_pdf(face), 3).tobytes()


@pytest.mark.parametrize("text", [") Tj ET Q (", "a\\) \\101", "Zoë Выдра"])
def test_our_text_is_what_reportlab_draws_and_never_an_operator(text):
    ours, theirs = BytesIO(), BytesIO()
    with new_pdf(ours, CARD.width, CARD.height) as canvas:
        Pen(canvas, CARD.height).text(text, 20 / mm, CARD.height - 100 / mm, Style(10))
    with new_pdf(theirs, CARD.width, CARD.height) as canvas:
        canvas.setFillColorRGB(*INK)
        canvas.setFont(font_name(Font.REGULAR), 10)
        canvas.drawString(20, 100, text)
    assert pages_of(ours.getvalue())[0].text == text
    assert pixels(ours.getvalue(), 3).tobytes() == pixels(theirs.getvalue(), 3).tobytes()
