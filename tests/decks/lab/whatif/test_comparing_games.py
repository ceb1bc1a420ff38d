"""One deck before and after: from pages, the API and the command."""

import json

import pytest
from django.core.management import call_command

from decks.lab.registry import setup_of
from decks.library.saving import update_deck
from decks.models import Simulation
from decks.viewers import Viewer
from engine.core.errors import InputError
from tests.cards.draft.forms import form_in, submit
from tests.cards.draft.helpers import change, draft
from tests.decks.helpers import ALIENS, read, save

COMPARISONS = "/api/v1/comparisons/"
ORCA = "/lab/what-if/?card=orca"


def unsaved():
    return setup_of(Simulation.objects.get()).unsaved.lines


@pytest.mark.usefixtures("open_draft")
def test_two_releases_and_a_report_that_outlasts_the_draft(api, client, finish):
    change(format={"victory_target": 10})
    order = {"decks": ["bears"], "from": "0.56-playtest.1", "to": "draft", "games": 20}
    started = api.post(COMPARISONS, order).json()
    for target in range(11, 25):
        change(format={"victory_target": target})
    report = finish().report
    assert report["measures"]["win_turn"]["clear"] and "sooner" in report["summary"]
    assert report["findings"]["format"][0]["after"] == "10"
    assert "bears" not in report["field"] and len(report["field"]) == 5
    assert "Faster" in client.get(started["page_url"]).text


def test_two_revisions(owner, client, finish):
    deck = save(owner, f"66 Kelp\n4 Minke\n{ALIENS}", "Pod")
    update_deck(deck.slug, Viewer(owner.pk), source=read(f"67 Kelp\n3 Minke\n{ALIENS}"))
    client.force_login(owner)
    sides = {"from": f"{deck.slug}@1", "to": deck.slug}
    assert "Play both" in client.get("/decks/compare/", sides).text
    address = client.post("/lab/what-if/decks/", sides | {"games": 2}).url
    simulation = finish()
    assert simulation.private and list(simulation.report["cards"]) == ["kelp", "minke"]
    assert "Pod, revision 1 → Pod, revision 2" in client.get(address).text


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({"decks": ["whales"]}, "no_change"),
        ({"decks": ["whales"], "from": "0.56"}, "incomplete_card"),
        ({"decks": ["whales"], "from": "9"}, "unknown_release"),
        ({"decks": ["whales", {"list": "70 Klep"}]}, "unknown_card"),
        ({"decks": ["whales"], "changes": ["Orca is great"]}, "bad_value"),
    ],
)
def test_refusals(api, order, code):
    assert api.post(COMPARISONS, order).json()["code"] == code
    assert not Simulation.objects.exists()


def test_anyone_can_try_a_cards_values_from_its_page(client):
    assert ORCA in client.get("/cards/orca/").text
    typed = {"cost": "kelp, 2 aquatic", "keywords": "-", "changes": "victory at 30\r\n\r\n"}
    assert submit(client, ORCA, typed).status_code == 302
    assert unsaved() == [
        "Orca: Cost 2[Kelp] [Aquatic+Bird] [Aquatic] → [Kelp] 2[Aquatic]; "
        "Keywords Hunt, Dive → none",
        "Victory target 40 → 30",
    ]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({}, "Change a value"),
        ({"damage": "lots"}, "whole number"),
        ({"cost": "2 Klep"}, "Kelp"),
        ({"changes": "<b>Orca</b> needs 1 Kelp"}, "&lt;b&gt;Orca"),
        ({"damage": "9", "games": "0"}, "greater than or equal to 1"),
    ],
)
def test_a_refused_form_keeps_what_was_typed(client, typed, words):
    answer = submit(client, ORCA, typed)
    assert answer.status_code == 400 and words in answer.text
    assert typed.items() <= form_in(answer).items()
    assert not Simulation.objects.exists()


def test_the_editor_tries_what_is_typed_without_saving(designer_client, client):
    pool = draft()
    form = form_in(designer_client.get("/design/cards/orca/"))
    address = "/lab/what-if/editor/orca/"
    assert "changes nothing" in designer_client.post(address, form).text
    assert "whole number" in designer_client.post(address, form | {"damage": "x"}).text
    assert client.post(address, form | {"damage": "19"}).status_code == 403
    assert "simulations" in designer_client.post(address, form | {"damage": "19"}).url
    assert unsaved()[0].endswith("→ 19") and draft().hash == pool.hash


def test_the_command(capsys):
    call_command("whatif", "whales", "bears", "-c", "victory at 5", "--games", "1", "--json")
    report = json.loads(capsys.readouterr().out)
    assert [deck["slug"] for deck in report["lists"]] == ["whales", "bears"]
    assert (len(report["field"]), report["after"]["unsaved"]) == (6, True)
    call_command("whatif", "whales", "-c", "Orca is 9/9", "--games", "1")
    assert "Its speed is the same" in " ".join(capsys.readouterr().out.split())
    with pytest.raises(InputError, match="Nothing differs"):
        call_command("whatif")
