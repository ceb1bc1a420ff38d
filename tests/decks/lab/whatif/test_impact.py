"""What a change does to every deck."""

import json
from dataclasses import replace

import pytest
from django.core.management import call_command

from cards.models import Change, Definition, Pool, Release
from cards.pools.store import Starter
from decks.lab.core.setups import play
from decks.lab.registry import setup_of
from decks.library.saving import create_deck
from decks.models import Simulation
from decks.viewers import Viewer
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values
from tests.decks.helpers import ALIENS, default_release, read, save

IMPACT = "/api/v1/impact/"
TO_DRAFT = {"from": "0.56-playtest.1", "to": "draft"}


def listed(api, **query):
    answer = api.get(IMPACT, query)
    assert answer.status_code == 200, answer.text
    return {deck["name"]: deck for deck in answer.json()["decks"]}


def codes(notes):
    return {kind: [note["code"] for note in found] for kind, found in notes.items() if found}


@pytest.mark.usefixtures("open_draft")
def test_changed_cards_are_listed_for_the_decks_that_hold_them(api):
    set_values("blue-whale", cost="12[Plankton]")
    decks = listed(api, **TO_DRAFT)
    assert [name for name, deck in decks.items() if deck["cards"]] == ["Whales"]
    assert decks["Whales"]["cards"][0]["fields"] == [
        {"field": "cost", "label": "Cost", "before": "16[Plankton]", "after": "12[Plankton]"}
    ]


@pytest.mark.usefixtures("open_draft")
def test_a_token_that_a_deck_makes_and_a_rules_number_count_as_its_changes(owner, owner_api):
    pool = draft()
    maker = next(c for c in pool.cards.values() if pool.game.references(c.record.values))
    token = pool.game.references(maker.record.values)[0]
    save(owner, f"66 Kelp\n4 {maker.name}", "Maker")
    set_values(token, damage=19)
    change(format={"victory_target": 30})
    deck = listed(owner_api, **TO_DRAFT)["Maker"]
    assert (token, "token") in [(card["slug"], card["role"]) for card in deck["cards"]]
    assert [(rule["before"], rule["after"]) for rule in deck["format"]] == [("40", "30")]


def test_legality_and_advice(owner, owner_api):
    save(owner, f"66 Kelp\n4 Minke\n{ALIENS}", "Pod")
    deck = listed(owner_api, changes=["Minke copy limit 3", "Minke costs 1 Bird"])["Pod"]
    assert (deck["legal_before"], deck["legal_after"]) == (True, False)
    assert codes(deck["problems"]) == {"new": ["too_many_copies"]}
    assert "minke" in [note["card"] for note in deck["advice"]["new"]]


@pytest.mark.usefixtures("open_draft")
def test_a_problem_that_only_names_another_release_is_no_news(owner, owner_api):
    edit(values=NEWT)
    save(owner, "66 Kelp\n4 Newt", "Pond")
    deck = listed(owner_api, **{"from": "0.56", "to": "0.56-playtest.1"})["Pond"]
    assert (deck["legal_after"], codes(deck["problems"])) == (False, {})
    deck = listed(owner_api, **TO_DRAFT)["Pond"]
    assert codes(deck["problems"])["gone"] == ["not_in_release"]
    assert deck["cards"][0]["change"] == "added"
    assert "cannot be played in release 0.56-playtest.1. Newt is not" in deck["not_played"]


def test_only_public_decks_and_ones_own_are_listed(owner, stranger, owner_api, api):
    for visibility in ("private", "unlisted", "public"):
        save(owner, name=f"My {visibility}", visibility=visibility)
        save(stranger, name=f"Their {visibility}", visibility=visibility)
    mine = ["My public", "My unlisted", "My private"]
    assert list(listed(owner_api))[6:] == [*mine, "Their public"]
    assert list(listed(api))[6:] == ["Their public", "My public"]


def test_a_report_does_not_give_away_an_unlisted_deck(owner, owner_api, api):
    order = {"changes": ["copy limit 3"]}
    assert api.get(owner_api.post(IMPACT, order).json()["url"]).status_code == 200
    save(owner, visibility="unlisted")
    assert api.get(owner_api.post(IMPACT, order).json()["url"]).status_code == 404


def test_the_work_is_bounded_and_touched_decks_play_first(owner, owner_api, set_limits):
    save(owner, name="Oldest")
    save(owner, "66 Kelp\n4 Blue Whale", "Touched")
    save(owner, name="Untouched")
    set_limits(impact_decks=2, impact_decks_played=7)
    answer = owner_api.get(IMPACT, {"changes": "Blue Whale needs 12 Plankton"}).json()
    untouched, touched = answer["decks"][6:]
    assert (touched["name"], touched["not_played"]) == ("Touched", None)
    assert "room for the games of 7 decks" in untouched["not_played"]
    assert answer["left_out"] == 1 and "1 deck more" in answer["summary"]


def test_without_an_account_as_many_decks_play_as_the_limit_allows(owner, api):
    save(owner, visibility="public")
    assert api.post(IMPACT, {"changes": ["victory at 30"]}).json()["games"] == 6 * 300
    assert api.post(IMPACT, {"changes": ["victory at 30"], "games": 2001}).status_code == 400


def test_a_guests_own_deck_plays_beside_the_starters(client, owner):
    client.post("/decks/whales/copy/")
    save(owner, name="Public", visibility="public")
    client.post("/lab/what-if/", {"changes": "victory at 30"})
    setup = setup_of(Simulation.objects.get())
    assert (setup.options.games, setup.decks[-1].name) == (2000 // 7, "Whales (copy)")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ({"from": "0.56"}, "cannot be played in release 0.56. "),
        ({"changes": ["copy limit 3"]}, "speed and win rate are the same"),
    ],
)
def test_with_nothing_to_play_there_is_still_a_report(api, client, finish, order, reason):
    started = api.post(IMPACT, order).json()
    decks = finish().report["decks"]
    assert [(d["measures"], reason in d["not_played"]) for d in decks] == [(None, True)] * 6
    assert reason in client.get(started["page_url"]).text


@pytest.mark.usefixtures("open_draft")
def test_starters_that_differ_between_the_releases(api):
    whales = default_release().starters["whales"]
    fewer = whales.cards | {"kelp": whales.cards["kelp"] + 1, "minke": whales.cards["minke"] - 1}
    edit(values=NEWT)
    new = Starter("weeds", "Weeds", "", {"kelp": 70}), Starter("pond", "Pond", "", {"newt": 70})
    change(starters=[replace(whales, cards=fewer), *new])
    answer = api.get(IMPACT, TO_DRAFT).json()
    decks = {deck["slug"]: deck for deck in answer["decks"]}
    moved = [(row["slug"], row["after"] - row["before"]) for row in decks["whales"]["copies"]]
    assert moved == [("kelp", 1), ("minke", -1)]
    assert (decks["weeds"]["starter_change"], decks["weeds"]["not_played"]) == ("added", None)
    assert answer["not_in_field"] == ["Pond"] and "Newt is not in" in decks["pond"]["not_played"]
    assert decks["bears"]["not_played"] is None
    backwards = listed(api, **{"from": "draft", "to": "0.56-playtest.1"})
    assert backwards["Weeds"]["starter_change"] == "removed"


def test_an_unsaved_change_plays_from_its_stored_setup_and_writes_no_card(api, client, finish):
    def catalog():
        counts = [model.objects.count() for model in (Pool, Definition, Change)]
        return counts, list(Release.objects.values_list("name", "pool"))

    before = catalog()
    started = api.post(IMPACT, {"changes": ["Blue Whale costs nothing"], "games": 2}).json()
    assert "touches 1 of 6 decks" in client.get(started["page_url"]).text
    simulation = finish()
    assert catalog() == before
    report = simulation.report
    assert report["after"]["unsaved"] and report["after"]["pool_hash"] != report["pool_hash"]
    speeds = [deck["measures"]["win_turn"]["verdict"] for deck in report["decks"]]
    assert [verdict == "same" for verdict in speeds] == [False, *[True] * 5]
    assert all(deck["measures"]["win_rate"]["verdict"] != "same" for deck in report["decks"])
    assert report["differences_judged"] == 7
    assert report | {"timing": 0} == play(setup_of(simulation)) | {"timing": 0}
    assert "Whales (after)" in client.get(f"{started['page_url']}games/13/").text
    page = client.get(started["page_url"]).text
    assert "Whales (before) against Passive opponent." in page
    assert "Whales (after) against Passive opponent." in page


def test_the_command_lists_decks_that_commands_saved_or_else_a_users(owner, capsys):
    create_deck(read("70 Kelp"), Viewer(), "Imported", "unlisted")
    save(owner, name="Secret")
    for more, name in (([], "Imported"), (["--user", "owner"], "Secret")):
        call_command("impact", "0.56", "0.56-playtest.1", "--json", "--games=1", "--jobs=1", *more)
        assert [d["name"] for d in json.loads(capsys.readouterr().out)["decks"]][6:] == [name]


@pytest.mark.parametrize(
    ("more", "words"), [([], "• Victory target 40 → 5"), (["--csv"], "difference")]
)
def test_the_command_prints(capsys, more, words):
    change(format={"victory_target": 5})
    call_command("impact", *TO_DRAFT.values(), "--games", "1", "--jobs", "1", *more)
    assert words in capsys.readouterr().out


def test_the_publish_page_shows_findings_at_once_and_figures_later(
    designer_client, finish, monkeypatch
):
    monkeypatch.setattr("decks.lab.kinds.impact.IMPACT_GAMES", 1)
    set_values("minke", copy_limit=1, damage=19)
    assert 'hx-post="/lab/impact/draft/"' in designer_client.get("/design/publish/").text
    parts = [designer_client.post("/lab/impact/draft/", TO_DRAFT).text for _ in range(2)]
    assert parts[0] == parts[1]
    assert "Becomes illegal" in parts[0] and "Goldfish win turn" not in parts[0]
    done = designer_client.get(f"/lab/impact/draft/{finish().pk}/")
    assert done["HX-Retarget"] == "#deck-impact" and "Goldfish win turn" in done.text
    set_values("minke", damage=18)
    assert "<progress" in designer_client.post("/lab/impact/draft/", TO_DRAFT).text


def test_the_publish_page_cancels_its_job_for_an_older_draft_and_no_other(designer_client):
    set_values("minke", damage=19)
    designer_client.post("/lab/impact/", TO_DRAFT | {"to": "draft", "games": 7, "seed": 1})
    for damage in (18, 17):
        set_values("minke", damage=damage)
        designer_client.post("/lab/impact/draft/", TO_DRAFT)
    jobs = Simulation.objects.order_by("created")
    assert [job.is_pending for job in jobs] == [True, False, True]
