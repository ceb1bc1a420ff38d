import csv
import io
import re
from uuid import uuid4

import openpyxl
import pytest
from django.test import Client

from decks.library.saving import update_deck
from decks.models import Deck
from decks.paper.models import CardNote, PaperGame
from decks.viewers import Viewer
from tests.decks.helpers import FIVE_SEALS, default_release, read, save

GAMES = "/api/v1/paper-games/"
NEW = "/lab/paper/new/"
ORCA = [{"card": "orca", "note": "Unstoppable"}]


def filled(**fields):
    return {"key": uuid4(), "release": default_release().name, "result": "0"} | fields


def edit_orca(designer_api, damage):
    change = {"values": {"damage": damage}, "reason": "A trial"}
    based = {"based_on": designer_api.get("/api/v1/draft/").json()["revision"]}
    answer = designer_api.patch("/api/v1/draft/cards/orca/", change | based)
    assert answer.status_code == 200, answer.json()


def test_a_record_keeps_all_that_was_said(record, owner, owner_api):
    slug = save(owner).slug
    update_deck(slug, Viewer(owner.pk), source=read(FIVE_SEALS))
    facts = {"first": 1, "route": "zoo", "turns": 12, "played": "2020-02-29", "notes": "a\nb"}
    notes = [{"card": "minke whale", "note": "Fine"}, {"card": "rabbit-token", "note": "Many"}]
    made = record(f"{slug}@1", {"name": " Frogs\n2 "}, card_notes=notes, **facts)
    assert facts.items() <= made.items()
    assert made["decks"] == [
        {"name": "Colony", "slug": slug, "revision": 1},
        {"name": "Frogs 2", "slug": None, "revision": None},
    ]
    assert [note["card"] for note in made["card_notes"]] == ["minke", "rabbit-token"]
    assert (made["release"], made["pool_hash"]) == ("0.56-playtest.1", default_release().pool.hash)
    assert owner_api.get(GAMES).json()["results"] == [made]
    assert record(slug, "bears")["decks"][0]["revision"] == 2


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"winner": None}, "Give a winner"),
        ({"route": "draw"}, "not both"),
        ({"winner": 2}, "winner"),
        ({"turns": 0}, "turns"),
        ({"trns": 3}, "trns: There is no such field"),
        ({"played": "2999-01-01"}, "future"),
        ({"notes": "x" * 4001}, "4000"),
        ({"notes": "a\0b"}, "Null"),
        ({"release": "9"}, "no release"),
        ({"decks": ["whales"]}, "2 elements"),
        ({"decks": ["whales", "nope"]}, "no deck"),
        ({"decks": ["whales", None]}, "null"),
        ({"decks": ["whales", {"list": "70 Kelp"}]}, "Give a slug"),
        ({"decks": ["whales", {"name": "x" * 101}]}, "100 characters"),
        ({"card_notes": [*ORCA, {"card": "Orka", "note": "x"}]}, "Did you mean Orca"),
        ({"card_notes": [{"card": "Orca", "note": "\x07"}]}, "is empty"),
    ],
)
def test_a_faulty_game_is_refused_whole(owner_api, fields, words):
    answer = owner_api.post(GAMES, {"decks": ["whales", "bears"], "winner": 0} | fields)
    assert answer.status_code in (400, 404)
    assert words in answer.json()["detail"]
    assert not PaperGame.objects.exists()


def test_a_key_records_once_for_each_author(record, owner_api, stranger_api, api):
    first = record(key="k")
    body = {"decks": ["whales", "bears"], "winner": 0, "key": "k"}
    again = owner_api.post(GAMES, body)
    assert (again.status_code, again.json()) == (200, first)
    assert owner_api.post(GAMES, body | {"winner": 1}).json()["code"] == "key_reused"
    assert record(by=stranger_api, key="k")["id"] != first["id"]
    assert api.post(GAMES, body).status_code == 401
    assert PaperGame.objects.count() == 2


def test_the_author_corrects_and_a_designer_only_removes(
    record, owner_api, stranger_api, designer_api
):
    made = record(card_notes=ORCA, turns=9, played="2020-01-01")
    url = made["url"]
    change = {"winner": 1, "route": "alien"}
    assert owner_api.patch(url, change).json() == made | change
    faulty = {"winner": 0, "card_notes": [{"card": "Nope", "note": "x"}]}
    assert owner_api.patch(url, faulty).status_code == 400
    assert designer_api.patch(url, {"winner": 0}).status_code == 403
    for method in (stranger_api.get, stranger_api.patch, stranger_api.delete):
        assert method(url).status_code == 404
    assert stranger_api.get(f"{GAMES}?of=everyone").status_code == 403
    assert designer_api.get(f"{GAMES}?of=everyone").json()["results"] == [made | change]
    swapped = owner_api.patch(url, {"decks": [None, "fish-day"]}).json()
    assert [deck["slug"] for deck in swapped["decks"]] == ["whales", "fish-day"]
    assert designer_api.delete(url).status_code == 204
    assert owner_api.delete(record()["url"]).status_code == 204
    assert (PaperGame.objects.count(), CardNote.objects.count()) == (0, 0)


@pytest.mark.usefixtures("open_draft")
def test_a_game_keeps_the_drafts_cards_that_it_was_played_with(record, owner_api, designer_api):
    edit_orca(designer_api, 20)
    made = record(release="draft", card_notes=ORCA)
    notes = "/api/v1/card-notes/?release=draft"
    assert not designer_api.get(notes).json()["results"][0]["changed_since"]
    edit_orca(designer_api, 21)
    assert owner_api.patch(made["url"], {"turns": 5}).json()["pool_hash"] == made["pool_hash"]
    assert designer_api.get(notes).json()["results"][0]["changed_since"]
    results = owner_api.get("/api/v1/paper-results/?deck=whales&release=draft").json()
    assert (results["games"], results["others"][0]["label"]) == (
        0,
        "Whales, in draft with other cards",
    )
    moved = owner_api.patch(made["url"], {"release": "0.56-playtest.1"}).json()
    assert moved["pool_hash"] == default_release().pool.hash


def test_a_double_tap_by_a_new_guest_records_once_and_either_answer_owns_it():
    form, browsers = filled(deck="whales", opponent_name="Frogs"), [Client(), Client()]
    pages = [browser.post(NEW, form, follow=True) for browser in browsers]
    assert PaperGame.objects.count() == 1
    assert all("Whales against Frogs" in page.text and "Correct" in page.text for page in pages)
    assert Client().get(PaperGame.objects.get().get_absolute_url()).status_code == 404


def test_a_form_sent_again_with_other_details_asks_first(client):
    form = filled(deck="whales")
    client.post(NEW, form)
    page = client.post(NEW, form | {"result": "1"})
    assert "already recorded a game" in page.text
    key = re.search(r'name="key" value="(.+?)"', page.text)[1]
    client.post(NEW, form | {"result": "1", "key": key})
    assert sorted(PaperGame.objects.values_list("winner", flat=True)) == [0, 1]


def test_a_refused_form_keeps_what_was_typed_and_costs_no_allowance(client, set_limits):
    set_limits(anonymous_paper_games_an_hour=1)
    typed = {"notes": "<b>long</b>", "card": ["Seal", "Orka"], "card_note": ["Good", "Bad"]}
    page = client.post(NEW, filled(**typed))
    assert page.status_code == 400
    for kept in ("Did you mean Orca", "&lt;b&gt;long", 'value="Orka"', ">Good<"):
        assert kept in page.text
    assert "Name the card" in client.post(NEW, filled(card_note="Whose?")).text
    form = filled()
    assert [client.post(NEW, form).status_code for _ in range(2)] == [302, 302]
    refused = client.post(NEW, filled(notes="A close one"))
    assert "at most 1 paper games an hour" in refused.text and "A close one" in refused.text
    assert (refused.status_code, int(refused["Retry-After"]) > 0) == (429, True)
    assert PaperGame.objects.count() == 1


def test_a_link_and_a_revision_name_a_deck_and_a_draw_has_no_route(client, stranger):
    slug = save(stranger, visibility="unlisted").slug
    update_deck(slug, Viewer(stranger.pk), source=read(FIVE_SEALS))
    link = f"http://testserver/decks/{slug}/numbers/"
    client.post(NEW, filled(opponent_name=link, opponent_revision=1, result="draw", route="zoo"))
    game = PaperGame.objects.get()
    side = game.sides.last()
    assert (side.deck.slug, side.revision, side.name) == (slug, 1, "")
    assert (game.winner, game.route) == (None, "draw")
    assert "only if it is a deck on this site" in client.post(NEW, filled(deck_revision=2)).text


def test_a_deck_is_offered_as_it_was_printed(client, owner, owner_api):
    slug = save(owner).slug
    owner_api.put(f"/api/v1/decks/{slug}/printed/")
    update_deck(slug, Viewer(owner.pk), source=read(FIVE_SEALS))
    client.force_login(owner)
    assert f'value="{slug}@1">Colony, as printed' in client.get(NEW).text


def test_a_correction_keeps_a_deck_that_has_since_been_hidden(client, stranger):
    slug = save(stranger, name="Hush", visibility="public").slug
    client.post(NEW, filled(deck="whales", opponent=slug, card="rabbit-token", card_note="Many"))
    Deck.objects.update(visibility="private")
    address = f"{PaperGame.objects.get().get_absolute_url()}correct/"
    page = client.get(address)
    assert "hush" not in page.text.lower()
    form = page.context["form"]
    assert form.card_rows == [("rabbit-token", "Many")]
    shown = {field.name: field.value() or "" for field in form}
    assert "Corrected" in client.post(address, shown | {"result": "1"}, follow=True).text
    game = PaperGame.objects.get()
    assert (game.winner, game.sides.last().deck.slug, game.card_notes.count()) == (1, slug, 0)


def test_a_guests_games_follow_them_into_an_account(client, owner):
    client.post(NEW, filled(deck="whales"))
    owner.set_password("kelp feeds the krill")
    owner.save()
    client.post("/accounts/login/", {"username": "owner", "password": "kelp feeds the krill"})
    assert PaperGame.objects.get().owner == owner


def test_a_designer_removes_junk_from_the_list(record, client, designer_client):
    address = f"/lab/paper/{record(notes='buy pills')['id']}/"
    assert "buy pills" in designer_client.get("/design/paper/").text
    assert designer_client.get(f"{address}correct/").status_code == 403
    assert client.post(f"{address}delete/").status_code == 404
    assert "buy pills" not in designer_client.post(f"{address}delete/", follow=True).text
    assert not PaperGame.objects.exists()


def test_notes_on_a_card_are_for_designers(record, owner, client, designer_client, owner_api):
    record(card_notes=[{"card": "Orca", "note": "<i>Big</i>"}, {"card": "Seal", "note": "Meh"}])
    part = "/design/paper/cards/orca/"
    assert part in designer_client.get("/cards/orca/").text
    text = designer_client.get(part).text
    assert "&lt;i&gt;Big" in text
    assert "Meh" not in text
    assert designer_client.get("/design/paper/card-notes.csv?card=orka").status_code == 404
    client.force_login(owner)
    assert part not in client.get("/cards/orca/").text
    for path in (part, "/design/paper/", "/design/paper/card-notes.csv"):
        assert client.get(path).status_code == 403
    for path in ("/api/v1/card-notes/", "/api/v1/card-notes.csv"):
        assert owner_api.get(path).status_code == 403


def test_no_exported_cell_is_a_formula(record, designer_api):
    texts = ["=1+1", "+1 Defense", "-1", "@SUM(A1)", "\t=1", "a;=1", "a\n=1", 'a",=1', "＝1", "Süß"]
    notes = [{"card": "orca", "note": text} for text in texts]
    record({"name": "=cmd"}, "bears", notes="=2", card_notes=notes)
    text = designer_api.get("/api/v1/card-notes.csv").content.decode("utf-8-sig")
    for delimiter in ",;":
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter))
        assert len(rows) == 1 + len(texts)
        assert not [c for row in rows for c in row if c.lstrip().startswith(tuple("=+-@＝"))]
    assert "'+1 Defense" in text
    book = openpyxl.load_workbook(io.BytesIO(designer_api.get("/api/v1/card-notes.xlsx").content))
    assert {cell.data_type for row in book.active for cell in row if cell.value} == {"s"}
    exported = [cell.value.removeprefix("'") for cell in book.active["C"][1:]]
    assert exported == [text.strip() for text in texts]
