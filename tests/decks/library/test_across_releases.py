"""Decks outlive whatever a designer does to their cards."""

import html
import re

import pypdfium2
import pytest

from cards.pools.lookup import open_release
from tests.cards.releases.steps import NEWT, SHIPPED, change, publish
from tests.decks.helpers import LEGAL, problems, read, save

GOLDFISH = {"games": 2, "seed": 1, "seat": "both"}


@pytest.fixture(params=["saved", "starter"])
def slug(request, owner):
    """A legal deck that holds Seal."""
    if request.param == "saved":
        return save(owner, visibility="public").slug
    return next(
        slug for slug, starter in open_release().starters.items() if "seal" in starter.cards
    )


def use(api, client, slug, name):
    """Opens, prints and plays the deck, and gives its problems."""
    assert f">{name}</a>" in client.get(f"/decks/{slug}/").text
    pdf = pypdfium2.PdfDocument(api.get(f"/api/v1/decks/{slug}/proxies.pdf").content)
    assert name in " ".join(page.get_textpage().get_text_bounded() for page in pdf)
    job = api.post("/api/v1/simulations/", {"kind": "goldfish", "decks": [slug], "games": 2}).json()
    assert "seal" in job["report"]["decks"][0]["cards"]
    return [(p["code"], p["card"]) for p in api.get(f"/api/v1/decks/{slug}/").json()["problems"]]


def test_a_deck_follows_a_renamed_card(api, client, slug):
    change("seal", name="Pinniped")
    publish("1")
    assert use(api, client, slug, "Pinniped") == []
    assert " Seal\n" in api.get(f"/api/v1/decks/{slug}/?release={SHIPPED}").json()["list"]


def test_a_deck_with_a_retired_card_is_illegal_and_still_usable(api, client, slug):
    change("seal", retired=True)
    publish("1")
    assert use(api, client, slug, "Seal") == [("retired_card", "seal")]
    assert api.get(f"/api/v1/decks/{slug}/?release={SHIPPED}").json()["legal"]


def test_an_old_list_reads_under_every_name_that_was_published():
    names = ["Pinniped", "Sea Dog", "Phoca"]
    for number, name in enumerate(names):
        change("seal", name=name)
        publish(str(number))
    for name in ["Seal", *names]:
        deck = read(LEGAL.replace("Seal", name), open_release())
        assert (deck.verdict.legal, deck.verdict.copies["seal"]) == (True, 4)
    assert ("too_many_copies", "seal") in problems("3 Seal\n2 Sea Dog", open_release())


@pytest.mark.parametrize("line", ["4 newt", "4x Newt (ANM) 12", "Newt x4"])
@pytest.mark.usefixtures("open_draft")
def test_an_unknown_line_resolves_once_a_release_has_the_card(api, owner, line):
    address = f"/api/v1/decks/{save(owner, LEGAL.replace('4 Seal', line), 'N', 'public').slug}/"
    change(**NEWT)
    assert [p["code"] for p in api.get(address).json()["problems"]] == ["unknown_card"]
    assert api.get(address, {"release": "draft"}).json()["legal"]
    publish("1")
    assert api.get(address).json()["zones"]["main"] == {"kelp": 66, "newt": 4}
    change("newt", name="Eft")
    assert "4 Eft" in api.get(address, {"release": "draft"}).json()["list"]


@pytest.mark.parametrize("page", ["", "new/", "whales/", "{own}/"])
@pytest.mark.usefixtures("open_draft")
def test_every_link_and_form_of_a_deck_page_keeps_the_release(client, owner, page):
    client.force_login(owner)
    text = client.get(f"/decks/{page.format(own=save(owner).slug)}?release=draft").text
    assert 'href="?release=0.56-playtest.1"' in text
    # A form that is sent by GET holds the release in a field.
    field = '<input type="hidden" name="release" value="draft">'
    text = re.sub(rf"<form [^>]*>\s*{field}", "", text[text.index("<main") : text.index("</main")])
    addresses = re.findall(r'(?:href|action|hx-get)="(/(?!static/)[^"]*)"', html.unescape(text))
    assert addresses
    assert [address for address in addresses if "release=draft" not in address] == []


@pytest.mark.usefixtures("open_draft")
def test_a_starter_offers_only_the_releases_that_hold_it(client):
    assert [r.name for r in client.get("/decks/whales/").context["releases"]] == [SHIPPED, "draft"]
