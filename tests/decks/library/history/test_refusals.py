"""What a deck's pages keep from a visitor, and how they say so."""

import json

from cards.pools.lookup import open_release
from decks.library.loading import deck_from_text
from decks.library.saving import create_deck
from decks.viewers import Viewer
from tests.cards.releases.steps import change
from tests.decks.helpers import FIVE_SEALS, LEGAL
from tests.decks.library.history.steps import edit, make, page, route


def test_a_strangers_restore_is_refused_with_its_cause(client, owner):
    deck = edit(make(owner, visibility="public"), FIVE_SEALS)
    answer = client.post(page(deck, "history/1/restore/"), {"based_on": 2})
    assert answer.status_code == 403
    assert "Only its owner can change “Colony”" in answer.text


def test_a_change_that_is_carried_on_from_the_draft_is_for_its_readers(designer, designer_api, api):
    change("seal", damage=9)
    in_draft = deck_from_text(LEGAL, open_release(None, "draft"))
    deck = edit(create_deck(in_draft, Viewer(designer.pk), visibility="public"), FIVE_SEALS)
    assert designer_api.get(route(deck, "changes/")).json()["cards"][0]["slug"] == "seal"
    assert api.get(route(deck, "changes/")).json()["cards"] == []


def test_a_file_that_is_pinned_to_a_closed_draft_still_gives_its_list(owner_api):
    file = json.dumps({"pinned_release": "draft", "cards": {"Seal": 2}})
    deck = owner_api.post("/api/v1/decks/", {"list": file}, format="json").json()
    assert (deck["pinned_release"], deck["zones"]["main"]) == (None, {"seal": 2})
