"""The lab's pages. Jobs run at once, unless a test holds the queue."""

import json
import re

import pytest
from django.test import Client

from decks.lab import jobs, leases, tasks
from decks.models import Simulation
from tests.cards.releases.steps import change, publish
from tests.decks.helpers import LEGAL, save

FORM = {"games": 2, "seed": 1, "seat": "both", "bot": "default", "opposing_bot": "default"}
HUNGRY = "30 Kelp\n12 Northern Krill\n12 Sardine\n12 Seal\n4 Minke\n3 Breeding Program"


@pytest.fixture
def client(owner):
    signed_in = Client()
    signed_in.force_login(owner)
    return signed_in


@pytest.fixture
def held_queue(monkeypatch):
    monkeypatch.setattr(tasks, "play_a_chunk", lambda: None)


def start(client, kind, *decks, query="", **fields):
    return client.post(f"/lab/{kind}/{query}", FORM | {"decks": decks} | fields).url.split("?")[0]


def reading(client, address):
    """The report in words and charts, as CSV and JSON, and a kept and a replayed game."""
    page = client.get(address).text
    page = page[page.index('<div class="stack report">') : page.index("</main>")]
    page = re.sub(r'<p class="small">\s*<a [^>]*>Open the deck as it is now</a>\s*</p>', "", page)
    page = " ".join(re.sub(r'<input [^>]*name="csrfmiddlewaretoken"[^>]*>', "", page).split())
    logs = [client.get(f"{address}games/{n}/").context["log"].turns for n in (0, 1)]
    return (
        page,
        client.get(f"{address}report.csv").text,
        client.get(f"{address}report.json").json(),
        logs,
    )


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(part) for part in value] if isinstance(value, list) else value


@pytest.mark.parametrize("kind", ["goldfish", "matchup", "round-robin"])
@pytest.mark.usefixtures("open_draft")
def test_a_report_reads_the_same_after_any_change(client, owner, owner_api, monkeypatch, kind):
    monkeypatch.setattr(jobs, "SAMPLE_LOGS", 1)
    change("seal", free_text="Juggle <b>stones</b>.")
    slug = save(owner, HUNGRY, "<i>Colony").slug
    address = start(client, kind, slug, "bears", query="?release=draft")
    before = reading(client, address)
    stored = Simulation.objects.get()
    shown = ("Juggle &lt;b&gt;stones", "Text was ignored on Seal", "12 Seal", "&lt;i&gt;Colony")
    assert all(words in before[0] for words in (*shown, stored.setup["pool_hash"]))

    for defense in range(1, 13):  # more pools than the draft keeps
        change("seal", name="Pinniped", defense=defense)
    publish("1")
    edit = owner_api.patch(f"/api/v1/decks/{slug}/", {"name": "Other", "list": LEGAL})
    assert (edit.status_code, reading(client, address)) == (200, before)
    assert owner_api.delete(f"/api/v1/decks/{slug}/").status_code == 204
    Simulation.objects.update(
        **{field: backwards(getattr(stored, field)) for field in ("setup", "report", "logs")}
    )
    assert reading(client, address) == before


def test_a_round_robin_shows_any_of_its_decks_in_full(client):
    address = start(client, "round-robin", "whales", "bears", "herbivore", games=1)
    assert "Bears against the field" in client.get(f"{address}?deck=1").text
    assert "Whales against the field" in client.get(f"{address}?deck=0").text
    assert client.get(f"{address}?deck=nine").status_code == 200
    assert client.get(f"{address}games/2/").context["log"].players == ("Bears", "Herbivore!")


def test_any_game_is_found_by_number_until_the_engine_changes(client, monkeypatch):
    monkeypatch.setattr(jobs, "SAMPLE_LOGS", 1)
    address = start(client, "goldfish", "whales", "")
    assert "<h1>Game 1</h1>" in client.get(f"{address}games/?number=1", follow=True).text
    asked = [client.get(f"{address}games/?number={n}", follow=True) for n in (2, -1, "x")]
    assert [answer.status_code for answer in asked] == [404, 400, 400]
    monkeypatch.setattr("engine.animalia.lab.adapter.AnimaliaAdapter.version", 99)
    assert "cannot be played again" in client.get(f"{address}games/0/").text
    assert "engine has changed" in client.get(f"{address}games/1/").text


def test_a_running_job_shows_its_progress_and_only_its_owner_cancels(
    client, held_queue, monkeypatch
):
    monkeypatch.setattr(leases, "CHUNK_GAMES", 2)
    address = start(client, "round-robin", "whales", "bears", "herbivore")
    jobs.work_once(lambda: None)
    assert "2 of 6 games" in client.get(address, headers={"HX-Request": "true"}).text
    assert [">Cancel<" in c.get(address).text for c in (client, Client())] == [True, False]
    assert Client().post(f"{address}cancel/").status_code == 403
    page = client.post(f"{address}cancel/", follow=True).text
    assert "was cancelled" in page and "after 2 of 6 games" in " ".join(page.split())
    assert client.get(f"{address}report.csv").status_code == 409


def test_a_failed_job_says_why_and_runs_again_as_it_was(client, owner, owner_api, held_queue):
    slug = save(owner, HUNGRY).slug
    address = start(client, "goldfish", slug)
    failed = Simulation.objects.get()
    leases.end(failed.pk, "failed", error="The disk is full.")
    assert "The disk is full." in client.get(address).text
    owner_api.patch(f"/api/v1/decks/{slug}/", {"list": LEGAL})
    again = client.post(f"{address}again/").url
    jobs.work_once(lambda: None)
    assert json.loads(client.get(f"{again}report.json").text)["lists"] == failed.setup["decks"]
    assert Client().get(again).status_code == 404


def test_running_again_is_within_a_guests_limits(client, held_queue, set_limits):
    address = start(client, "goldfish", "whales", games=3)
    set_limits(anonymous_games=2)
    assert "at most 2 games" in Client().post(f"{address}again/").text


def test_the_lab_and_each_decks_tab_list_your_reports(client, owner, held_queue):
    slug = save(owner).slug
    mine, starters = start(client, "matchup", slug, "bears"), start(client, "goldfish", "whales")
    pages = ("/lab/", *(f"/decks/{deck}/playtest/" for deck in (slug, "bears", "whales")))
    listed = [[a for a in (mine, starters) if a in client.get(page).text] for page in pages]
    assert listed == [[mine, starters], [mine], [mine], [starters]]
    assert starters not in Client().get("/lab/").text


def test_a_guests_round_robin_is_offered_within_the_limit(owner):
    page = Client().get(f"/decks/{save(owner, visibility='public').slug}/playtest/")
    forms = {kind.name: form for kind, form in page.context["launchers"]}
    assert forms["round_robin"]["games"].value() == 94  # 21 pairs, and 2,000 games


@pytest.mark.parametrize(
    ("kind", "fields", "words"),
    [
        ("matchup", {"decks": ["whales"]}, "Choose two decks"),
        ("round-robin", {"decks": []}, "Tick 2 to 16 decks"),
        ("goldfish", {"decks": ["whales"], "games": "many"}, "Games: Enter a whole number"),
        ("matchup", {"decks": ["whales", "bears"], "bot": "clever"}, "Select a valid choice"),
    ],
)
def test_a_bad_form_names_its_fault_and_starts_nothing(client, kind, fields, words):
    answer = client.post(f"/lab/{kind}/", FORM | fields)
    assert (answer.status_code, words in answer.text) == (400, True)
    assert not Simulation.objects.exists()
