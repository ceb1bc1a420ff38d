import pytest

from cards.faces.raster import render_pdf
from cards.games.animalia.face.painter import AnimaliaPainter
from tests.decks.printing.made_up import made_up_face
from tests.decks.printing.reading import pages_of


def read(wording):
    reading = {"by": "reader", "wording": wording}
    return AnimaliaPainter(made_up_face(free_text=wording, reading=reading))


EXHAUSTS = ("↷", "⟳", "↻", "⤵", "⤵\ufe0f", "{T}", "[t]", "[tap]", "{Tap}", "[↷]", "{exhaust}")


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        *((sign, "[Exhaust]") for sign in EXHAUSTS),
        ("↷, 2{Kelp}{any}", "[Exhaust], 2[Kelp][Any]"),
        ("{small + AQUATIC}", "[Small+Aquatic]"),
        ("[Apex] [Fungus] [Birds]", "[Paragon] [Fungi] [Bird]"),
        ("{sacrifice this}", "[Sacrifice This]"),
        ("◦ ▪ ⇒ ⩾ （＋１）", "• • → ≥ (+1)"),
    ],
)
def test_a_spelling_prints_as_the_usual_notation(typed, usual):
    painter = read(f"{typed}: Draw a card.")
    plain = AnimaliaPainter(made_up_face(free_text=f"{usual}: Draw a card."))
    assert painter.rules == plain.rules
    assert painter.faults == []


def test_other_signs_print_as_typed():
    wording = "→ ≥ ≤ • − × ● {Moon} [Small+Moon] {2}"
    painter = read(wording)
    assert wording in " ".join(pages_of(render_pdf(painter.face))[0].text.split())
    assert painter.faults == []


def test_a_sign_with_no_meaning_and_no_glyph_still_gives_a_warning():
    assert read("↷: Gain ☂.").faults == ["cannot print ☂, and shows “?” instead."]


def test_a_wording_that_was_never_read_keeps_its_look():
    face = made_up_face(free_text="{T}, [kelp]: Draw a card.")
    assert "{T}, [kelp]: Draw a card." in pages_of(render_pdf(face))[0].text
