"""A report after its deck, its cards or its deck's audience have changed."""

import html
import re

import pytest
from django.test import Client

from decks.library.saving import delete_deck
from decks.viewers import Viewer
from tests.cards.releases.steps import SHIPPED, change, publish
from tests.decks.helpers import LEGAL
from tests.decks.lab.test_pages import start
from tests.decks.library.history.steps import edit, make
from tests.decks.printing.reading import pages_of, printed_names

pytestmark = pytest.mark.django_db
BEFORE, AFTER = f"{LEGAL}\n2 Tuna", f"{LEGAL}\n2 Sardine"


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def link(page, label):
    return html.unescape(re.search(rf'href="([^"]*)">{label}</a>', page)[1])


def download(client, page):
    address, fields = re.search(
        r'<form id="print" action="([^"]*)">(.*?)</form>', page, re.S
    ).groups()
    return client.get(address, dict(re.findall(r'name="(\w+)" value="([^"]*)"', fields))).content


def status(address):
    return Client().get(address).status_code


@pytest.mark.parametrize("query", ["", f"?release={SHIPPED}"])
def test_an_older_report_never_mixes_todays_list_with_its_own_cards(owner, query):
    client, deck = browser_of(owner), make(owner, BEFORE)
    address = start(client, "goldfish", deck.slug, query=query) + query
    assert "as it was played" not in client.get(address).text
    change("seal", name="Grey Seal")
    publish("1")
    edit(deck, AFTER)
    page = client.get(address).text
    pdf = download(client, page)
    assert {"Grey Seal", "Sardine"} <= set(printed_names(pdf))
    assert "release 1" in pages_of(pdf)[0].text
    for label in ("Back to the deck", "Open the deck as it is now"):
        assert link(page, label) == f"/decks/{deck.slug}/"
    played = client.get(link(page, "Print it as it was played")).context["plan"].job
    assert (played.release, "tuna" in played.faces) == (SHIPPED, True)


def test_a_report_on_the_draft_leads_back_to_the_draft(designer_client):
    change("seal", name="Grey Seal")
    page = designer_client.get(start(designer_client, "goldfish", "whales", query="?release=draft"))
    assert link(page.text, "Back to the deck") == "/decks/whales/?release=draft"
    assert "Grey Seal" in printed_names(download(designer_client, page.text))


def test_a_report_of_a_pinned_deck_prints_its_pinned_cards(owner):
    client, deck = browser_of(owner), make(owner, BEFORE, pinned_release=SHIPPED)
    address = start(client, "goldfish", deck.slug)
    change("seal", name="Grey Seal")
    publish("1")
    assert "Seal" in printed_names(download(client, client.get(address).text))


@pytest.mark.parametrize("text", [None, AFTER])
def test_anothers_report_is_closed_only_while_the_deck_is_private(owner, stranger, text):
    deck, theirs = make(owner, BEFORE, visibility="public"), browser_of(stranger)
    address = start(theirs, "goldfish", deck.slug)
    routes = [address, f"{address}report.json", f"{address}games/0/"]
    routes.append(f"/api/v1/simulations/{address.split('/')[-2]}/")
    for visibility, expected in [("private", 404), ("public", 200), ("private", 404)]:
        edit(deck, text, visibility=visibility)
        assert list(map(status, routes)) == [expected] * 4
    assert deck.slug not in theirs.get(address).text
    delete_deck(deck.slug, Viewer(owner.pk))
    assert status(address) == 404


def test_a_report_opens_only_once_all_of_its_decks_are_shared_again(owner, stranger):
    first, second = (make(owner, visibility="public") for _ in range(2))
    address = start(browser_of(stranger), "matchup", first.slug, second.slug)
    for deck in (first, second):
        edit(deck, visibility="private")
    edit(first, visibility="public")
    assert status(address) == 404
    delete_deck(second.slug, Viewer(owner.pk))
    assert status(address) == 404


def test_sharing_anew_opens_no_report_of_a_list_that_its_owner_hid(owner):
    client, deck = browser_of(owner), make(owner, BEFORE, visibility="public")
    hidden_list = start(client, "goldfish", deck.slug)
    edit(deck, AFTER)
    same_list = start(client, "goldfish", deck.slug)
    edit(deck, visibility="private")
    played_in_private = start(client, "goldfish", deck.slug)
    edit(deck, visibility="public")
    assert list(map(status, (hidden_list, same_list, played_in_private))) == [404, 200, 404]


def test_an_impact_report_opens_again_for_a_public_deck_but_not_an_unlisted_one(owner, api):
    deck = make(owner, BEFORE, visibility="public")
    change("orca", damage=1)
    publish("1")
    started = api.post("/api/v1/impact/", {"from": SHIPPED, "to": "1", "games": 1}).json()
    address, seen = f"/api/v1/simulations/{started['id']}/", []
    for visibility in ("private", "unlisted", "public"):
        edit(deck, visibility=visibility)
        seen.append(status(address))
    assert seen == [404, 404, 200]
