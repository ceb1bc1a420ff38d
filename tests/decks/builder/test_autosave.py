import pytest
from django.test import Client

from decks.library.saving import update_deck
from decks.models import Deck
from decks.viewers import Viewer
from tests.decks.builder.posting import NEW, post, send, stored
from tests.decks.helpers import LEGAL, save


def test_a_new_deck_is_saved_with_its_first_card_and_not_before(client):
    assert send(client, text="", name="")["state"] == "blank"
    assert send(client, action="check")["state"] == "checked"
    assert not Deck.objects.exists()
    answer = send(client, text="", name="", change="add:seal")
    assert stored(client, answer["path"]) == "1 Seal\n"
    assert "Goldfish" in answer["parts"]["builder-actions"]
    assert Deck.objects.get().revisions.get().autosave


def test_a_request_that_is_sent_again_changes_nothing_more(client):
    first, again = (send(client, text="", change="add:seal", key="k") for _ in range(2))
    assert (again["path"], again["revision"]) == (first["path"], 1)
    for _ in range(2):
        answer = send(client, first["path"], "1 Seal", change="add:seal")
        assert (answer["state"], answer["revision"], answer["text"]) == ("saved", 2, "2 Seal\n")
    assert send(client, text="", change="add:seal", key="k")["text"] == "2 Seal\n"
    other = send(client, text="", change="add:seal:3", key="k")
    assert (other["state"], other["revision"]) == ("conflict", 1)
    assert Deck.objects.count() == 1


def test_a_new_decks_key_is_no_way_into_anothers_deck(client):
    mine = send(client, key="k")["path"]
    assert send(Client(), text="1 Orca", key="k")["path"] != mine
    assert "Orca" not in stored(client, mine)


def test_replacing_takes_only_the_revision_that_was_shown(client):
    address = send(client, text="4 Bush")["path"]
    send(client, address, "5 Bush")
    assert send(client, address, "8 Bush", overwrite=2)["revision"] == 3
    assert not Deck.objects.get().revisions.get(number=3).autosave
    assert send(client, address, "9 Bush", overwrite=2)["state"] == "conflict"
    assert stored(client, address) == "8 Bush\n"


def test_without_scripts_a_change_is_saved_and_a_conflict_keeps_the_text(client):
    address = post(client, change="add:seal").url
    assert "5 Seal" in stored(client, address)
    post(client, address, "1 Bush")
    answer = post(client, address, "7 Bush")
    assert answer.status_code == 409
    assert "7 Bush</textarea>" in answer.text


@pytest.mark.parametrize("fields", [{"text": "1000 Kelp"}, {"visibility": "x"}, {"revision": "x"}])
def test_a_refused_form_comes_back_with_its_text(client, fields):
    text = fields.get("text", LEGAL)
    page, answer = post(client, **fields), send(client, **fields)
    assert page.status_code == 400
    assert f"{text}</textarea>" in page.text
    assert (answer["state"], answer["text"]) == ("refused", text)
    assert not Deck.objects.exists()


def test_a_title_in_the_text_names_a_deck_that_has_no_name(client):
    assert send(client, text="Name: Floe\n1 Seal", name="", change="add:seal")["name"] == "Floe"


def test_a_pinned_deck_searches_and_reads_in_its_own_release(client, owner):
    deck = update_deck(save(owner).slug, Viewer(owner.pk), pinned_release="0.56")
    client.force_login(owner)
    page = client.get(deck.get_absolute_url()).text
    assert f'"{NEW}cards/?release=0.56"' in page
    assert f'"{NEW}read/?release=0.56"' in page


def test_a_files_details_go_only_to_a_deck_that_has_none(client):
    path = send(client, tags="seals, cold")["path"]
    assert send(client, path, tags="other", description="Go wide.")["state"] == "saved"
    send(client, path, revision=2, description="Go tall.")
    deck = Deck.objects.get()
    assert (deck.tags, deck.description) == (["seals", "cold"], "Go wide.")
