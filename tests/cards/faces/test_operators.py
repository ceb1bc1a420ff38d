"""Two operators rely on reportlab's private state, so they are held to its public calls."""

from io import BytesIO

import pytest
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards.faces import pen
from cards.faces.colours import INK
from cards.faces.document import new_pdf
from cards.faces.fonts import Font, font_name
from cards.faces.measures import CARD
from cards.faces.operators import end_form
from cards.faces.painting import draw_face
from cards.faces.pen import Pen, Style
from cards.faces.raster import pixels
from decks.printing.sheets import forms
from tests.decks.printing.made_up import made_up_face
from tests.decks.printing.reading import pages_of


def face_as_a_form(monkeypatch, ending):
    """It holds text, and icons that are forms of their own."""
    for module in (pen, forms):
        monkeypatch.setattr(module, "end_form", ending)
    output = BytesIO()
    with new_pdf(output, CARD.width, CARD.height) as canvas:
        stored = forms.Forms(canvas, CARD.height)
        stored.place("face", lambda pen: draw_face(pen, made_up_face()), CARD, CARD)
    return output.getvalue()


def test_our_end_of_a_form_draws_what_reportlabs_own_does(monkeypatch):
    ours, theirs = (face_as_a_form(monkeypatch, ending) for ending in (end_form, Canvas.endForm))
    assert "Test Otter" in pages_of(ours)[0].text
    assert pixels(ours, 3).tobytes() == pixels(theirs, 3).tobytes()
    # Otherwise reportlab has ignored the contents and resources that it was given.
    assert ours.count(b"/ProcSet") == 1 < theirs.count(b"/ProcSet")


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
