from datetime import timedelta

import pytest
from django.db.models import F

from tests.decks.helpers import FIVE_SEALS, LEGAL
from tests.decks.library.history.steps import edit, make, moves, page, route


def entries(client, deck, **params):
    return [tuple(s.span) for s in client.get(page(deck, "history/"), params).context["steps"]]


def test_each_revision_tells_what_it_changed(owner, owner_api):
    deck = make(owner, note="First try")
    owner_api.patch(route(deck), {"list": FIVE_SEALS, "note": "More\tseals"}, format="json")
    edit(deck, name="Rookery", tags=["cold"], pinned_release="0.56")
    third, second, first = owner_api.get(route(deck, "revisions/")).json()["results"]
    assert (first["name"], first["note"], first["difference"]) == ("Colony", "First try", None)
    assert moves(second["difference"]) == {("Seal", "main"): 1, ("Kelp", "main"): -1}
    assert second["note"] == "More seals"
    assert moves(third["difference"]) == {}
    assert third["other_changes"] == [
        "Renamed from “Colony” to “Rookery”.",
        "Pinned to release 0.56.",
        "Tagged cold.",
    ]
    assert owner_api.get(route(deck, "revisions/2/")).json() == second


def test_a_deck_reads_as_it_was(owner, owner_api):
    deck = edit(make(owner), FIVE_SEALS, name="Rookery")
    old = owner_api.get(route(deck), {"revision": 1}).json()
    assert (old["name"], old["legal"]) == ("Colony", True)
    assert (old["revision"], old["latest_revision"]) == (1, 2)
    assert old["url"].endswith(page(deck, "?revision=1"))


@pytest.mark.parametrize("number", ["0", "3", "-1", "x", "1@1", "²", "9" * 30, "1\x00"])
def test_a_revision_that_is_not_there_is_never_the_latest(owner, owner_api, number):
    deck = edit(make(owner), FIVE_SEALS)
    assert owner_api.get(route(deck), {"revision": number}).status_code == 404


def test_a_change_cannot_be_aimed_at_an_old_revision(owner, owner_api, owner_client):
    deck = edit(make(owner), FIVE_SEALS)
    assert owner_api.delete(route(deck, "?revision=1")).status_code == 400
    assert owner_client.post(page(deck, "?revision=1"), {"list": ""}).status_code == 403
    assert owner_client.post(page(deck, "delete/?revision=1")).status_code == 403
    assert deck.revisions.count() == 2


def test_restoring_adds_a_revision_and_keeps_the_details(owner, owner_api):
    deck = edit(make(owner), FIVE_SEALS, name="Rookery", visibility="public", tags=["cold"])
    restore = route(deck, "revisions/1/restore/")
    assert owner_api.post(restore, {"revision": 1}, format="json").status_code == 409
    assert owner_api.post(restore, {"revison": 2}, format="json").status_code == 400
    now = owner_api.post(restore, {"revision": 2, "note": "Back"}, format="json").json()
    assert (now["revision"], now["zones"]["main"]["seal"]) == (3, 4)
    assert (now["name"], now["visibility"], now["tags"]) == ("Rookery", "public", ["cold"])
    latest = owner_api.get(route(deck, "revisions/3/")).json()
    assert (latest["restored_from"], latest["note"]) == (1, "Back")
    assert owner_api.post(restore).json()["revision"] == 3


def test_a_stale_history_page_restores_nothing(owner, owner_client):
    deck = edit(edit(make(owner), FIVE_SEALS), "1 Orca")
    answer = owner_client.post(page(deck, "history/1/restore/"), {"based_on": 2}, follow=True)
    assert answer.redirect_chain == [(page(deck, "history/"), 302)]
    assert "not restored: the list was changed somewhere else" in answer.text
    assert deck.revisions.count() == 3


def test_a_note_is_rewritten_without_a_new_revision(owner, owner_api, owner_client):
    deck = edit(edit(make(owner), FIVE_SEALS), FIVE_SEALS, note="Same list")
    owner_client.post(page(deck, "history/1/note/"), {"note": "Won\x00twice"})
    assert owner_client.post(page(deck, "history/1/note/"), {"note": "x" * 501}).status_code == 400
    notes = deck.revisions.order_by("number").values_list("note", flat=True)
    assert list(notes.all()) == ["Won twice", "Same list"]
    owner_api.patch(route(deck, "revisions/2/"), {"note": ""}, format="json")
    assert list(notes.all()) == ["Won twice", ""]


def test_a_run_of_autosaves_is_one_entry_until_a_note_a_save_or_a_pause(owner, owner_client):
    deck = make(owner, "1 Kelp", autosave=True)
    for number in range(2, 12):
        edit(deck, f"{number} Kelp", autosave=number != 7, note="Good" if number == 4 else "")
    deck.revisions.filter(number__gte=10).update(created=F("created") + timedelta(hours=1))
    assert entries(owner_client, deck) == [(10, 11), (8, 9), (7, 7), (5, 6), (2, 4), (1, 1)]
    assert len(entries(owner_client, deck, saves="all")) == 11
    folded = owner_client.get(page(deck, "history/")).context["steps"][-2]
    assert folded.difference.totals == {"in": 3, "out": 0, "shared": 1}
    assert "Created with 1 card." in owner_client.get(page(deck, "history/")).text


def test_the_details_page_gives_back_what_it_refuses(owner, owner_client):
    deck = edit(make(owner), FIVE_SEALS, description="Elsewhere")
    typed = {"description": "Feed\r\nthe seals", "tags": "#Cold, cöld,, two  words"}
    stale = owner_client.post(page(deck, "details/"), typed | {"based_on": 1})
    assert (stale.status_code, stale.context["values"]["overwrite"]) == (409, 2)
    assert "the seals" in stale.text
    assert "“Elsewhere” in the saved one" in stale.text
    again = typed | {"based_on": 1, "overwrite": 2}
    assert owner_client.post(page(deck, "details/"), again).status_code == 302
    deck.refresh_from_db()
    assert (deck.description, deck.tags) == ("Feed\nthe seals", ["Cold", "two words"])
    assert edit(deck, LEGAL, autosave=True).tags == deck.tags


@pytest.mark.parametrize(
    "fields",
    [
        {"tags": ["x" * 31]},
        {"tags": ["a,b,c,d,e,f,g", "h,i,j,k,l,m"]},
        {"tags": "cold"},
        {"description": "x" * 5001},
        {"pinned_release": "0.1"},
        {"pinned_release": 0.56},
        {"note": "x" * 501},
    ],
)
def test_bad_details_save_nothing(owner, owner_api, fields):
    deck = make(owner)
    sent = fields | {"list": FIVE_SEALS}
    assert owner_api.patch(route(deck), sent, format="json").status_code == 400
    assert owner_api.post("/api/v1/decks/", sent, format="json").status_code == 400
    assert type(deck).objects.get().revision == 1


def test_a_starter_has_no_history(api):
    assert api.get("/api/v1/decks/whales/revisions/").json()["code"] == "no_history"


def test_an_exported_deck_brings_its_tags_and_description_back(owner, owner_api):
    deck = make(owner, tags=["cold"], description="Seals")
    exported = owner_api.get(route(deck, "export/"), {"format": "json"}).text
    again = owner_api.post("/api/v1/decks/", {"list": exported}, format="json").json()
    assert (again["tags"], again["description"]) == (["cold"], "Seals")
