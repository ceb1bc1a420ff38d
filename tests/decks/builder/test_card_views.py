"""The search beside the deck, and the preview of a pasted or uploaded list."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decks.models import Deck


def search(client, query, **more):
    return client.get("/decks/new/cards/", {"q": query} | more)


def found(client, query, **more):
    return [card.slug for card, _ in search(client, query, **more).context["results"]]


def read(client, **fields):
    return client.post("/decks/new/read/", fields)


def upload(client, data, **fields):
    return read(client, file=SimpleUploadedFile("list.txt", data), **fields)


def test_the_search_offers_deck_cards_only(client):
    assert "emperor-penguin" in found(client, "penguin")
    assert "penguin-chick" not in found(client, "penguin")
    assert found(client, "kelp", kind="resource")[:2] == ["kelp", "bull-kelp"]
    assert "kelp" not in found(client, "kelp", kind="animalia")
    assert "1,000" in search(client, "x" * 1001).text


@pytest.mark.parametrize(
    ("query", "copies"), [("sardine", 1), ("4 sardine", 4), ("12x Sardine", 12)]
)
def test_enter_adds_the_card_of_that_whole_name(client, query, copies):
    assert f'data-count="{copies}" data-first="sardine"' in search(client, query).text


def test_a_near_match_is_shown_and_not_added_by_enter(client):
    assert found(client, "humpbak") == ["humpback"]
    assert "data-first" not in search(client, "humpbak").text


def test_a_cards_closeup_marks_proposed_text(client):
    assert "small proposal" in client.get("/decks/new/cards/minke/").text
    assert "small proposal" not in client.get("/decks/new/cards/orca/").text
    assert client.get("/decks/new/cards/walrus/").status_code == 404


def test_a_near_match_is_applied_only_when_chosen_and_nothing_is_saved(client):
    text = "2 Seall\n1 Orcca\nMaybeboard\n1 Seall"
    assert read(client, text=text).context["deck"].verdict.copies == {}
    fixed = read(client, text=text, fix=["swap:seal:Seall", "add:kelp"]).context["deck"]
    assert fixed.text == "2 Seal\n1 Orcca\n\nMaybeboard\n1 Seal\n"
    assert not Deck.objects.exists()


def test_an_upload_is_read_in_the_stated_encoding(client):
    data = "4 Crèche".encode("mac-roman")
    assert upload(client, data, encoding="mac-roman").context["deck"].text == "4 Crèche\n"
    assert "read as Windows-1252" in upload(client, "4 Crèche".encode("cp1252")).text


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (b"%PDF-1.7", "", "a PDF"),
        (b"4 Cr\xe8che", "utf-8", "not valid utf-8"),
        (b"4 Seal", "rot13", "listed encodings"),
        (b"", "", "empty"),
        (b"1 Kelp\n" * 40_000, "", "256 KB"),
    ],
    ids=["pdf", "wrong encoding", "unlisted encoding", "empty", "large"],
)
def test_a_file_that_cannot_be_used_says_why(client, data, encoding, cause):
    answer = upload(client, data, encoding=encoding)
    assert cause in answer.context["error"]
    assert "import-result" not in answer.text


def test_a_pasted_line_stays_text(client):
    page = read(client, text='4 Kelp\n2 a"><i id="mine">\n# "><i id="mine">').text
    assert "&lt;i id" in page
    assert "<i id" not in page


def test_tags_that_no_deck_could_hold_are_left_out_with_a_word(client):
    file = {"tags": ["t" * 31], "description": "Go wide.", "cards": {"Kelp": 4}}
    answer = upload(client, json.dumps(file).encode())
    assert "tags are left out" in answer.text
    assert 'data-tags="" data-description="Go wide."' in answer.text
