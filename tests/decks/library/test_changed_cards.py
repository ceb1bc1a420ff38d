"""A card's change stays on show until the deck's owner has marked it as seen."""

import re

from tests.cards.releases.steps import SHIPPED, change, publish
from tests.decks.builder.posting import send
from tests.decks.library.history.steps import edit, make, page, route


def changed(api, deck):
    return [card["slug"] for card in api.get(route(deck, "changes/")).json()["cards"]]


def seen_field(text):
    return {"seen": re.search(r'name="seen" value="(\w+)"', text)[1]}


def test_a_builder_that_was_open_during_a_publish_moves_on_and_shows_the_changes(
    owner, owner_client, owner_api
):
    deck = make(owner)
    shown = owner_client.get(page(deck)).context.get("shown", "")
    change("seal", copy_limit=2)
    publish("0.57")
    answer = send(owner_client, page(deck), change="add:orca", shown=shown)
    assert changed(owner_api, deck) == ["seal"]
    assert "1 card changed" in answer["parts"]["builder-changed"]
    assert f"From release {SHIPPED} to 0.57." in answer["parts"]["builder-changed"]
    assert answer["exact_scope"] == "?release=0.57"
    assert "Release</span> 0.57" in answer["parts"]["builder-actions"]
    assert "now in release 0.57" in answer["news"][0]

    fields = {"revision": 2, "shown": answer["shown"], "change": "set:2:seal"}
    cut = send(owner_client, page(deck), answer["text"], **fields)
    assert (cut["news"], changed(owner_api, deck)) == ([], ["seal"])
    seen = seen_field(cut["parts"]["builder-changed"]) | {"back": "builder"}
    assert owner_client.post(page(deck, "changes/seen/"), seen).url == page(deck)
    assert changed(owner_api, deck) == []
    assert "changes as seen." in owner_client.get(page(deck, "history/")).text


def test_a_change_that_the_page_did_not_show_is_not_marked_as_seen(owner, owner_client, owner_api):
    deck = make(owner)
    change("seal", damage=9)
    publish("0.57")
    seen = seen_field(owner_client.get(page(deck, "history/")).text)
    change("seal", damage=8)
    publish("0.58")
    answer = owner_client.post(page(deck, "changes/seen/"), seen, follow=True)
    assert "Nothing is marked as seen" in answer.text
    assert changed(owner_api, deck) == ["seal"]


def test_looking_at_another_release_leaves_no_reversed_notice(owner, owner_client, owner_api):
    deck = make(owner, pinned_release=SHIPPED)
    change("seal", damage=9)
    publish("0.57")
    refusal = owner_api.post(route(deck, "changes/seen/?release=0.57")).json()
    assert (changed(owner_api, deck), refusal["code"]) == ([], "other_release")
    history = owner_client.get(page(deck, "history/?release=0.57")).text
    assert "1 card changed" in history
    assert "Mark as seen" not in history
    edit(deck, "3 Seal")
    assert changed(owner_api, deck) == []


def test_a_card_that_is_not_saved_yet_has_not_changed(owner, owner_client):
    answer = send(owner_client, page(make(owner)), change="add:orca", action="check")
    assert not answer["parts"]["builder-changed"].strip()
