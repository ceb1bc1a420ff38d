import html
import re

import pytest

from decks.printing.options import OPTIONS
from tests.cards.releases.steps import SHIPPED, change, publish
from tests.decks.library.history.steps import make

pytestmark = pytest.mark.django_db


def follow(client, address, label):
    link = re.search(rf'href="([^"]*)">{label}</a>', client.get(address).text)[1]
    return client.get(html.unescape(link)).context["plan"]


def test_the_form_has_every_option(client):
    pages = client.get("/decks/whales/print/?language=de").text + client.get("/print/?q=a").text
    assert set(OPTIONS) <= set(re.findall(r' name="([a-z_]+)', pages))


def test_searches_releases_and_their_changes_offer_printing(client):
    change("seal", damage=9)
    publish("1")
    search = follow(client, "/cards/?q=seal&release=0.56&view=list", "Print these")
    assert (search.job.release, "seal" in search.job.faces) == ("0.56", True)
    everything = follow(client, "/cards/", "Print these")
    assert everything.job.faces == follow(client, "/releases/1/", "Print").job.faces
    for address in ("/releases/1/", f"/releases/1/changes/?from={SHIPPED}"):
        assert list(follow(client, address, "Print the changed cards").job.faces) == ["seal"]


def test_an_unknown_card_is_named_in_place_of_the_download(client, owner):
    deck = make(owner, "4 Kelp\n2 Humpbak", visibility="public")
    page = client.get(f"/decks/{deck.slug}/print/").text
    assert ("Did you mean Humpback" in page, "Download PDF" in page) == (True, False)


def test_an_illegal_deck_has_a_warning_and_a_download(client, owner):
    deck = make(owner, "5 Seal", "<b>Seals", "public")
    page = client.get(f"/decks/{deck.slug}/print/").text
    assert "&lt;b&gt;Seals: Not a legal deck: Seal has 5 copies" in page
    assert "Download PDF" in page


@pytest.mark.usefixtures("open_draft")
def test_a_card_that_does_not_fit_is_named_before_printing(client):
    change("seal", free_text="It barks. " * 150)
    assert "<li>Seal: " in client.get("/decks/whales/print/?release=draft").text
    assert "not print well" not in client.get("/decks/whales/print/").text


def test_a_bad_option_keeps_the_form_as_typed(client):
    response = client.get("/decks/whales/print/?gap=99&count.seahorse=2&aid=true")
    assert (response.status_code, "The gap must be" in response.text) == (400, True)
    assert re.search(r'name="count.seahorse"[^>]* value="2"', response.text)
    assert 'name="aid" value="true" checked' in response.text


def test_decks_come_and_go_with_their_marks(client):
    added = client.get("/decks/whales/print/?owner=Ann&gap=&paper=letter&add=bears&change=add").url
    assert added == "/print/?owner=Ann&owner=&paper=letter&deck=whales&deck=bears"
    assert client.get(f"{added}&change=0").url == "/decks/bears/print/?paper=letter"
