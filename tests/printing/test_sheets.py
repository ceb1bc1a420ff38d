import re
from collections import Counter
from itertools import combinations

import pytest
from pypdfium2 import raw

from cards.faces.measures import Box
from cards.releases.lookup import OpenRelease
from cards.releases.shipped import shipped_data, shipped_pool
from decks.printing.job import plan_job
from decks.printing.paper import PAPERS
from decks.printing.sheets import render_sheets
from decks.sources import deck_from_text, starter_deck
from engine.errors import InputError
from tests.printing.reading import is_inside, overlap, pages_of, printed_names

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture(scope="module")
def release():
    name = "0.56-playtest.1"
    return OpenRelease("animalia", name, shipped_pool("animalia", name))


@pytest.fixture(scope="module")
def whales(release):
    starters = {starter.slug: starter for starter in shipped_data("animalia").starters}
    return starter_deck(starters["whales"], release)


@pytest.fixture(scope="module", params=PAPERS)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def pdf(whales, paper):
    return render_sheets(plan_job([whales]), PAPERS[paper]).pdf


@pytest.fixture(scope="module")
def pages(pdf):
    return pages_of(pdf)


def print_list(text, release):
    return render_sheets(plan_job([deck_from_text(text, release)]), PAPERS["a4"]).pdf


def test_a_deck_takes_nine_sheets_of_its_paper(pages, paper):
    assert [len(page.cards) for page in pages] == [9] * 8 + [2]
    for page in pages:
        assert (page.width, page.height) == pytest.approx(SIZES[paper], abs=0.01)


def test_every_card_measures_63_by_88_and_covers_no_other(pages):
    for page in pages:
        for card in page.cards:
            assert (card.width, card.height) == pytest.approx((63, 88), abs=0.1)
        assert not any(overlap(*pair) for pair in combinations(page.cards, 2))


def test_all_ink_is_within_a_printers_reach(pages):
    for page in pages:
        reach = Box(0, 0, page.width, page.height).inset(6.35, 6.35)
        assert [box for box in page.ink() if not is_inside(box, reach, tolerance=0)] == []


def test_notes_stay_clear_of_the_cards_and_the_marks(pages):
    page = pages[0]
    notes = page.ink(raw.FPDF_PAGEOBJ_TEXT)
    assert len(notes) >= 4
    assert not any(overlap(note, box) for note in notes for box in page.cards + page.strokes)


def test_every_cut_has_a_mark_beyond_both_its_ends(pages):
    cards, marks = pages[0].cards, [mark.centre for mark in pages[0].strokes]
    xs = [side for card in cards for side in (card.x, card.right)]
    ys = [side for card in cards for side in (card.y, card.bottom)]
    for x in xs:
        along = [down for across, down in marks if abs(across - x) < 0.05]
        assert min(along) < min(ys) - 0.5 and max(along) > max(ys) + 0.5
    for y in ys:
        along = [across for across, down in marks if abs(down - y) < 0.05]
        assert min(along) < min(xs) - 0.5 and max(along) > max(xs) + 0.5


def test_every_sheet_has_a_true_ruler_and_asks_for_no_scaling(pdf, pages):
    assert b"/PrintScaling /None" in pdf
    for page in pages:
        beside = [stroke for stroke in page.strokes if stroke.right < page.cards[0].x - 0.5]
        ruler = max(beside, key=lambda stroke: stroke.height)
        # pdfium's bounds add the line's own thickness, which its width shows.
        assert 50 <= ruler.height <= 50.05 + ruler.width
        assert "must measure 50 mm" in page.text
        assert "100%" in page.text
        assert "Not a legal deck" not in page.text


def test_it_prints_each_card_as_often_as_the_deck_has_it(pdf, whales, release):
    expected = {release.card(slug).name: n for slug, n in whales.starter.cards.items()}
    assert sum(expected.values()) == 73
    assert printed_names(pdf) == Counter(expected | {"Alien Deckend": 1})


def test_each_face_is_stored_once_as_vectors_with_its_fonts(pdf, whales):
    card_sized = re.findall(rb"/BBox \[ 0 0 178\.58\d* 249\.44\d* \]", pdf)
    assert len(card_sized) == len(whales.starter.cards) + 1
    assert b"/Subtype /Image" not in pdf
    assert pdf.count(b"/FontFile2") == pdf.count(b"/BaseFont") > 0
    assert len(pdf) < 500_000


def test_the_same_deck_gives_the_same_file(pdf, whales, paper):
    assert render_sheets(plan_job([whales]), PAPERS[paper]).pdf == pdf


def test_an_illegal_deck_prints_with_a_warning(release):
    pdf = print_list("5 Seal", release)
    assert printed_names(pdf) == {"Seal": 5, "Alien Deckend": 1}
    assert "Not a legal deck: Seal has 5 copies" in pages_of(pdf)[0].text


def test_listed_tokens_print_and_the_deckend_is_not_doubled(release):
    pdf = print_list("1 Kelp\n2 Penguin Chick\n1 Alien Deckend", release)
    assert printed_names(pdf) == {"Kelp": 1, "Penguin Chick": 2, "Alien Deckend": 1}


def test_cards_set_aside_do_not_print(release):
    pdf = print_list("1 Kelp\n\nMaybeboard\n2 Seal", release)
    assert printed_names(pdf) == {"Kelp": 1, "Alien Deckend": 1}


def test_the_limit_counts_every_card_of_every_deck(whales, set_limits):
    set_limits(print_faces=148)
    assert len(plan_job([whales, whales]).proxies) == 148
    set_limits(print_faces=147)
    with pytest.raises(InputError, match="148 cards, and a print job can have at most 147"):
        plan_job([whales, whales])
