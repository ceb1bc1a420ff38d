"""Marking a deck as printed."""

import re

import pytest
from django.test import Client

from cards.pools.draft_state import FORMER_DRAFTS_KEPT
from cards.pools.store import forget_pools
from decks.models import PrintRecord
from tests.cards.releases.steps import change
from tests.decks.library.history.steps import edit, make
from tests.decks.printing.plans import plan, printed, slip

pytestmark = pytest.mark.django_db


def mark(api, slug, query=""):
    return api.put(f"/api/v1/decks/{slug}/printed/?{query}")


def mark_on_page(client, slug):
    page = client.get(f"/decks/{slug}/print/").text
    address = re.search(r'action="(/print/printed/[^"]*)"', page)[1]
    seen = re.search(r'name="seen" value="(\w+)"', page)[1]
    return client.post(address, {"seen": seen}, follow=True)


def test_only_what_changed_since_the_last_mark_prints(owner, owner_api):
    deck = make(owner, "2 Seal")
    query = f"deck={deck.slug}&since=@printed"
    assert mark(owner_api, deck.slug).json()["revision"] == 1
    assert plan(owner_api, query)["sheets"] == 0
    edit(deck, "3 Seal")
    assert printed(plan(owner_api, query)) == {"Seal": 1}
    mark(owner_api, deck.slug, "since=@printed")
    assert (plan(owner_api, query)["sheets"], PrintRecord.objects.count()) == (0, 1)
    deck.delete()
    assert not PrintRecord.objects.exists()


def test_a_record_is_its_makers_alone_and_can_be_forgotten(api, owner_api, stranger_api):
    route, address = "/api/v1/decks/whales/printed/", "/api/v1/proxies/?deck=whales&since=@printed"
    assert (mark(api, "whales").status_code, mark(owner_api, "whales").status_code) == (401, 200)
    stranger_api.delete(route)
    codes = [client.get(address).json()["code"] for client in (owner_api, stranger_api, api)]
    assert codes == ["nothing_changed", "never_printed", "never_printed"]
    assert (owner_api.delete(route).status_code, owner_api.get(route).status_code) == (204, 404)


def test_chosen_counts_and_the_owners_mark_carry_over(owner, owner_api):
    deck = make(owner, "1 Kelp\n1 Fungi")
    query = f"deck={deck.slug}&since=@printed"
    mark(owner_api, deck.slug, "count=Plankton=9&count=Trophy=0&count=Car=1&owner=Ann&no_basics=1")
    answer = plan(owner_api, query)
    assert (slip(answer), answer["packs"][0]["owner"]) == (({}, {}), "Ann")
    assert printed(plan(owner_api, f"{query}&count=Plankton=11")) == {"Plankton Biomass": 2}
    edit(deck, "1 Fungi")
    assert slip(plan(owner_api, query)) == ({"Kelp": 1, "Plankton Biomass": 9}, {})


@pytest.mark.usefixtures("open_draft")
def test_a_print_of_the_draft_outlives_that_draft(owner_api):
    change("seal", damage=20)
    mark(owner_api, "whales", "release=draft")
    for damage in range(FORMER_DRAFTS_KEPT + 2):
        change("seal", damage=damage)
    forget_pools()
    assert printed(plan(owner_api, "deck=whales&release=draft&since=@printed")) == {"Seal": 4}


def test_a_deck_that_changed_after_printing_is_not_marked(owner, owner_api):
    deck = make(owner, "2 Seal")
    seen = plan(owner_api, f"deck={deck.slug}")["digest"]
    edit(deck, "3 Seal")
    assert mark(owner_api, deck.slug, f"seen={seen}").json()["code"] == "stale_print"
    assert not PrintRecord.objects.exists()


def test_a_guest_has_a_record_and_takes_it_into_an_account(client, owner, owner_api):
    mark(owner_api, "whales", "count=Fat=1&owner=Old")
    assert "Marked as printed" in mark_on_page(client, "whales").text
    address = "/decks/whales/print/?since=@printed"
    assert "Nothing has changed" in client.get(address).text
    assert "You have not marked Whales" in Client().get(address).text
    owner.set_password("kelp feeds the krill")
    owner.save()
    client.post("/accounts/login/", {"username": "owner", "password": "kelp feeds the krill"})
    assert PrintRecord.objects.filter(owner=owner).count() == 2
    assert plan(owner_api, "deck=whales&since=@printed")["packs"][0]["owner"] == ""
    client.post("/print/printed/?deck=whales", {"forget": ""})
    assert not PrintRecord.objects.exists()
