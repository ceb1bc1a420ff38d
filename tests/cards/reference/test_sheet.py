from dataclasses import replace
from datetime import date

import pypdfium2
import pytest

from cards.models import Card, Ruling

pytestmark = pytest.mark.django_db

SHEET = "/api/v1/reference-sheet.pdf"


def sheet(client, path=SHEET, **params):
    return client.get(path, {"game": "oceans"} | params)


def pages(response):
    assert response["Content-Type"] == "application/pdf", response.text
    return pypdfium2.PdfDocument(response.content)


def words(response):
    return " ".join(
        " ".join(page.get_textpage().get_text_range() for page in pages(response)).split()
    )


def rule_on(slug, text):
    card = Card.objects.get(catalog="oceans", slug=slug)
    Ruling.objects.create(date=date(2031, 4, 1), text=text).cards.add(card)


def test_it_holds_the_chosen_cards_with_text_errata_and_rulings(client, guide):
    chosen = {"card": ["glass-eel", "Ambush"]}
    text = words(sheet(client, **chosen))
    order = ["Ambush", "Hides under", "Errata: Early", "never used up", "Glass Eel", "Rolling"]
    assert sorted(order, key=text.index) == order
    assert "Attack ?" in text and "Old Boot" not in text and "Splashing" not in text
    assert (
        sheet(client, "/reference-sheet.pdf", **chosen).content == sheet(client, **chosen).content
    )


def test_options_choose_rulings_rules_and_paper(client, guide):
    response = sheet(client, q="has:errata", rulings="false", rules="true", paper="letter")
    text = words(response)
    assert "a boulder" in text and "muddier" in text and "never used up" not in text
    assert pages(response)[0].get_size() == (612, 792)


def test_a_name_is_all_its_versions_and_a_slug_one(client):
    both = words(sheet(client, card="Impostor Cleaner", q="resolution:49"))
    assert both.count("Impostor Cleaner") == 2 and "no copy of the reference guide" in both
    assert words(sheet(client, card="impostor-cleaner")).count("Impostor Cleaner") == 1


def test_long_and_odd_text_is_set_whole_under_its_cards_name(client):
    rule_on("tiny", "<b>Fins</b> & плавники <img src='x'/> " + "paddle " * 2500 + "W" * 200)
    text = words(sheet(client, card="tiny"))
    assert "<b>Fins</b> & плавники <img src='x'/>" in text
    assert (text.count("paddle"), text.count("W")) == (2500, 200)
    assert "Tiny, continued" in text


@pytest.mark.parametrize(
    ("params", "code"),
    [
        ({}, "nothing_chosen"),
        ({"q": "unicorn"}, "nothing_chosen"),
        ({"card": ["tiny", "unicorn"]}, "unknown_card"),
        ({"q": "migrate>"}, "bad_query"),
        ({"q": "", "paper": "a3"}, "invalid_request"),
        ({"q": "", "rulings": "maybe"}, "invalid_request"),
    ],
)
def test_a_bad_request_is_refused(client, params, code):
    assert sheet(client, **params).json()["code"] == code


def test_the_print_limit_counts_cards_and_text(client, settings):
    settings.LIMITS = replace(settings.LIMITS, print_faces=2)
    rule_on("tiny", "paddle " * 300)
    assert sheet(client, q="kraken").json()["limit"] == 2
    assert sheet(client, card="tiny").json()["limit"] == 2_000
    assert sheet(client, card="tiny", rulings="false").status_code == 200
