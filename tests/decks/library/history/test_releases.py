"""Following the default release or a pinned one, and the cards that changed meanwhile."""

import io
import json

import pytest
from django.core.management import call_command

from engine.core.errors import InputError
from tests.cards.releases.steps import NEWT, SHIPPED, change, publish
from tests.decks.helpers import FIVE_SEALS, LEGAL
from tests.decks.library.history.steps import edit, make, page, route


def changed(api, deck, **params):
    cards = api.get(route(deck, "changes/"), params).json()["cards"]
    return {card["slug"]: [f["field"] for f in card["fields"]] or card["change"] for card in cards}


def strengthen_seal():
    change("seal", damage=9)
    change("orca", damage=9)
    publish("0.57")


def test_a_deck_shows_how_its_own_cards_changed(owner, owner_api, owner_client):
    deck = make(owner, f"{LEGAL}\n1 Newt")
    assert changed(owner_api, deck) == {}
    change(**NEWT)
    strengthen_seal()
    assert changed(owner_api, deck) == {"seal": ["damage"], "newt": "added"}
    answer = owner_api.get(route(deck, "changes/")).json()
    assert (answer["edited_in"], answer["release"]) == (SHIPPED, "0.57")
    assert answer["cards"][1]["fields"][0]["after"] == {"value": 9, "text": "9", "source": "edits"}
    for address in (page(deck), page(deck, "history/"), page(deck, "?revision=1"), "/decks/"):
        assert "2 cards changed" in owner_client.get(address).text, address


def test_a_card_that_the_release_lacks_is_told_of(owner, owner_api):
    change(**NEWT)
    publish("0.57")
    assert changed(owner_api, make(owner, "1 Newt"), release=SHIPPED) == {"newt": "removed"}


def test_only_the_owners_word_clears_the_changes(owner, owner_api):
    edited, seen = make(owner), make(owner)
    change("seal", name="Harbour Seal")
    publish("0.57")
    edit(edited, LEGAL, name="Renamed", tags=["cold"])
    assert changed(owner_api, edited) == {"seal": ["name"]}
    edit(edited, FIVE_SEALS)
    owner_api.post(route(edited, "revisions/1/restore/"))
    assert changed(owner_api, edited) == {"seal": ["name"]}
    edit(edited, "4 Kelp")
    assert changed(owner_api, edited) == {}
    owner_api.post(route(edited, "revisions/1/restore/"))
    assert changed(owner_api, edited) == {"seal": ["name"]}
    assert owner_api.post(route(seen, "changes/seen/")).json()["revision"] == 2
    assert changed(owner_api, seen) == {}
    assert owner_api.post(route(seen, "changes/seen/")).json()["revision"] == 2


def test_a_deck_pinned_to_the_draft_sees_it_move(designer, designer_api):
    deck = make(designer, pinned_release="draft")
    change("seal", damage=9)
    assert changed(designer_api, deck) == {"seal": ["damage"]}


def test_a_pinned_deck_stays_in_its_release_until_another_is_named(owner, owner_api, owner_client):
    following, pinned = make(owner), make(owner, pinned_release=SHIPPED)
    strengthen_seal()

    def releases(**params):
        listed = owner_api.get("/api/v1/decks/", {"author": "owner"} | params).json()["results"]
        read = [owner_api.get(route(deck), params).json() for deck in (pinned, following)]
        assert listed == read
        return [deck["release"] for deck in listed]

    assert releases() == [SHIPPED, "0.57"]
    assert releases(release="0.57") == ["0.57", "0.57"]
    assert changed(owner_api, pinned) == {}
    assert "1 of its cards differs" in owner_client.get(page(pinned, "details/")).text
    assert f"/cards/seal/?release={SHIPPED}" in owner_client.get(page(pinned, "?revision=1")).text
    freed = owner_api.patch(route(pinned), {"pinned_release": None}, format="json").json()
    assert (freed["release"], freed["pinned_release"]) == ("0.57", None)
    assert changed(owner_api, pinned) == {"seal": ["damage"]}


def test_a_list_is_read_in_the_release_that_it_is_pinned_to(designer_api):
    change(**NEWT)
    sent = {"list": "1 Newt", "pinned_release": "draft"}
    deck = designer_api.post("/api/v1/decks/", sent, format="json").json()
    assert (deck["release"], deck["zones"]["main"]) == ("draft", {"newt": 1})


def test_a_command_takes_a_revision_and_follows_the_pin(owner, tmp_path):
    deck = edit(make(owner, pinned_release="0.56"), FIVE_SEALS)

    def verdict(*options):
        call_command(
            "validate", f"{deck.slug}@1", "--json", *options, stdout=(out := io.StringIO())
        )
        return json.loads(out.getvalue())

    assert (verdict()["release"], verdict()["zones"]["main"]["seal"]) == ("0.56", 4)
    assert verdict("--release", SHIPPED)["release"] == SHIPPED
    other = make(owner, pinned_release=SHIPPED)
    with pytest.raises(InputError, match="Choose one with --release"):
        call_command("proxies", deck.slug, other.slug, "-o", tmp_path / "both.pdf")
