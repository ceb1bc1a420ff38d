import re
from datetime import date

import pytest
from django.utils.html import strip_tags

from cards.models import Card, Printing, Ruling
from cards.pools.shipped import shipped_pool
from tests.cards.helpers import edit

pytestmark = pytest.mark.django_db


def names(response):
    return [card.name for card, _ in response.context["tiles"]]


def row(response, label):
    cells = re.search(rf'<th scope="row">{label}</th>(.*?)</tr>', response.text, re.DOTALL)
    return " ".join(strip_tags(cells[1]).split())


def test_each_field_shows_its_source(client):
    stated = client.get("/cards/grizzly-bear/?release=0.56")
    assert row(stated, "Name") == "Grizzly Bear Rulebook"
    assert row(stated, "Damage") == "? Unknown"
    assert row(stated, "Yield") == "Paragon and perhaps more Partial"
    assert row(client.get("/cards/grizzly-bear/"), "Yield").endswith("shows Paragon Proposal")


def test_proposed_keywords_are_marked_in_the_text(client):
    cards = shipped_pool("animalia", "0.56-playtest.1").cards.values()
    card = next(c for c in cards if c.definition.keywords and "keywords" in c.proposed_fields)
    assert client.get(f"/cards/{card.slug}/").context["paragraphs"][0].proposed
    assert not client.get("/cards/orca/").context["paragraphs"][0].proposed


@pytest.mark.usefixtures("open_draft")
def test_a_designers_words_stay_text(client):
    hostile = "<script>x</script> [<script>y]"
    orca = Card.objects.get(slug="orca")
    Printing.objects.create(card=orca, set_code="ANM", number="7", name="Wolf <script>")
    Ruling.objects.create(date=date(2026, 3, 1), text=hostile).cards.add(orca)
    edit("orca", {"name": hostile, "free_text": hostile, "family": hostile}, reason=hostile)
    page = client.get("/cards/orca/?release=draft").text
    assert "ANM 7, as Wolf &lt;script&gt;" in page
    assert "nobody has checked" in page
    assert (
        "<script>" not in page + client.get("/cards/", {"q": '"<script>"', "release": "draft"}).text
    )


def test_another_name_leads_to_the_card(client):
    response = client.get("/cards/Minke Whale/?release=0.56")
    assert response.url == "/cards/minke/?release=0.56"


@pytest.mark.usefixtures("open_draft")
def test_a_missing_card_says_why(client):
    edit("newt", {"name": "Newt"})
    absent, misspelt = client.get("/cards/newt/?release=0.56"), client.get("/cards/orka/")
    assert (absent.status_code, misspelt.status_code) == (404, 404)
    assert "Newt is not in release 0.56" in absent.text
    assert names(misspelt) == ["Orca"]


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
def test_every_type_of_card_has_a_page(client, release):
    cards = shipped_pool("animalia", release).cards.values()
    for slug in {(card.definition.type, card.is_token): card.slug for card in cards}.values():
        assert client.get(f"/cards/{slug}/", {"release": release}).status_code == 200, slug


@pytest.mark.usefixtures("open_draft")
def test_the_releases_page_links_to_each_releases_cards(client):
    page = client.get("/releases/").text
    for name in ("0.56", "0.56-playtest.1", "draft"):
        assert f'href="/cards/?release={name}"' in page
