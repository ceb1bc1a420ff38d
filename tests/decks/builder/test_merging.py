"""Two saves from one revision: each writes only what it changed."""

import pytest
from django.utils.html import strip_tags

from decks.models import Deck
from tests.decks.builder.posting import NEW, post, send, stored
from tests.decks.helpers import FIVE_SEALS
from tests.decks.library.history.steps import edit, make, page, route


def visibility():
    return Deck.objects.get().visibility


@pytest.mark.parametrize("choice", [{}, {"overwrite": 2}])
def test_a_stale_tab_does_not_share_a_deck_again(client, choice):
    address = send(client, visibility="unlisted")["path"]
    send(client, address, visibility="private", name="Secret")
    answer = send(client, address, visibility="unlisted", change="add:orca", **choice)
    assert visibility() == "private"
    assert (answer["state"], answer["visibility"], answer["name"]) == ("saved", "private", "Secret")
    assert "1 Orca" in stored(client, address)


@pytest.mark.parametrize(("choice", "seals"), [("overwrite", 3), ("give_way", 2)])
def test_a_choice_settles_only_what_both_changed(client, choice, seals):
    address = send(client, text="1 Seal", visibility="unlisted")["path"]
    send(client, address, "2 Seal\n1 Kelp", visibility="private")
    mine = {"text": "3 Seal\n1 Orca", "visibility": "unlisted", "name": "Mine"}
    answer = send(client, address, **mine)
    assert (answer["state"], answer["rival"]) == ("conflict", 2)
    conflict = " ".join(strip_tags(answer["parts"]["builder-conflict"]).split())
    assert "Seal: 3 here, 2 in the saved one. " in conflict
    assert stored(client, address) == "1 Kelp\n2 Seal\n"
    answer = send(client, address, **mine, **{choice: 2})
    assert answer["text"] == stored(client, address) == f"1 Kelp\n1 Orca\n{seals} Seal\n"
    assert (visibility(), answer["name"]) == ("private", "Mine")


def test_a_save_that_is_sent_again_does_not_share_a_deck_that_was_hidden_since(client):
    address = send(client)["path"]
    send(client, address, visibility="public")
    send(client, address, revision=2, visibility="private")
    assert send(client, address, visibility="public")["state"] == "conflict"
    assert visibility() == "private"


def test_a_page_from_a_revision_that_the_deck_lacks_can_save_and_shares_nothing(client):
    address = send(client)["path"]
    mine = {"text": "1 Orca", "revision": 9, "visibility": "public"}
    assert send(client, address, **mine)["state"] == "conflict"
    assert send(client, address, **mine, overwrite=1)["text"] == "1 Orca"
    assert (visibility(), stored(client, address)) == ("private", "1 Orca\n")


def test_a_copy_that_is_saved_from_a_conflict_is_private(client):
    post(client, visibility="public", action="copy")
    assert visibility() == "private"


@pytest.mark.parametrize(
    "theirs",
    [
        "2 Seal",
        "1 Orca\n3 Seall\nMaybe\n2 Odd: one\n1 Seal",
        "# Try this\n1 Seal\n1.5 Orca",
        "1 Seal\nAliens\n1 Orca\n3 Breeding Program",
        "",
    ],
)
def test_the_incoming_changes_bring_any_list_up_to_date(client, theirs):
    base = "1 Seal\n2.5 Kelp\nMaybe\n1 Walrus"
    address = send(client, text=base)["path"]
    send(client, address, theirs)
    saved = stored(client, address)
    incoming = send(client, address, base, change="add:minke")["incoming"]
    assert "1 Minke" in stored(client, address)
    undone = send(client, NEW, base, change=incoming, action="check")
    assert (undone["text"], undone["error"]) == (saved, "")


def test_a_deck_that_is_sent_back_whole_writes_only_what_was_changed_in_it(owner, owner_api):
    deck = make(owner, visibility="unlisted")
    read = owner_api.get(route(deck)).json()
    edit(deck, FIVE_SEALS, visibility="private")
    now = owner_api.patch(route(deck), read | {"name": "Floe"}, format="json").json()
    assert (now["name"], now["visibility"], now["legal"]) == ("Floe", "private", False)
    assert now["zones"]["main"]["seal"] == 5


def test_a_patch_conflicts_only_over_a_field_that_it_names(owner, owner_api):
    deck = edit(make(owner), visibility="public")

    def patch(**fields):
        return owner_api.patch(route(deck), fields | {"revision": 1}, format="json")

    assert patch(list=FIVE_SEALS).status_code == 200
    assert patch(visibility="private").json()["conflicts"] == ["Who can see it"]
    assert patch(list="1 Orca").json()["conflicts"] == ["The list"]


def test_restoring_is_no_conflict_with_a_change_of_details(owner, owner_api):
    deck = edit(edit(make(owner, visibility="public"), FIVE_SEALS), visibility="private")
    now = owner_api.post(route(deck, "revisions/1/restore/"), {"revision": 2}, format="json").json()
    assert (now["zones"]["main"]["seal"], now["visibility"]) == (4, "private")


def test_a_stale_details_page_writes_only_what_was_typed(client, owner):
    deck = edit(make(owner), FIVE_SEALS, tags=["cold"], pinned_release="0.56")
    client.force_login(owner)
    form = {"based_on": 1, "description": "Wide", "tags": "", "pinned_release": ""}
    assert client.post(page(deck, "details/"), form).status_code == 302
    deck.refresh_from_db()
    assert (deck.description, deck.tags, deck.pinned_release) == ("Wide", ["cold"], "0.56")
