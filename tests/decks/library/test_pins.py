"""A pinned deck: its verdict, the release that it plays in, and its pin in a file."""

import io
import json

import pytest
from django.core.management import call_command
from django.urls import reverse

from decks.models import Deck, Simulation
from tests.cards.releases.steps import NEWT, SHIPPED, change, publish
from tests.decks.builder.posting import NEW, send
from tests.decks.helpers import LEGAL
from tests.decks.library.history.steps import make, page, route


@pytest.fixture
def pinned(owner):
    """Legal where it is pinned, and not in the default release."""
    deck = make(owner, pinned_release=SHIPPED)
    change("seal", retired=True)
    publish("0.57")
    return deck


def test_a_pinned_deck_says_that_the_default_release_forbids_it(pinned, owner_client, owner_api):
    for address in (page(pinned), page(pinned, "?revision=1"), page(pinned, "history/"), "/decks/"):
        assert "Not legal in 0.57" in owner_client.get(address).text, address
    assert "Seal is retired in release 0.57." in owner_client.get(page(pinned)).text
    deck = owner_api.get(route(pinned)).json()
    assert (deck["legal"], deck["problems_in_default"][0]["code"]) == (True, "retired_card")
    call_command("validate", pinned.slug, stdout=(out := io.StringIO()))
    assert "not legal in the default release, 0.57" in out.getvalue()


def test_a_pinned_deck_that_is_legal_in_both_says_no_more(owner, owner_client):
    deck = make(owner, pinned_release=SHIPPED)
    change("seal", damage=9)
    publish("0.57")
    assert "Not legal" not in owner_client.get(page(deck)).text


@pytest.mark.parametrize("opponent", ["whales", {"list": LEGAL}])
def test_a_pinned_decks_goldfish_and_matchup_use_its_release(pinned, owner_api, opponent):
    for kind, decks in [("goldfish", [pinned.slug]), ("matchup", [opponent, pinned.slug])]:
        run = {"kind": kind, "decks": decks, "games": 2}
        owner_api.post("/api/v1/simulations/", run, format="json")
    assert [run.setup["release"] for run in Simulation.objects.all()] == [SHIPPED, SHIPPED]


def test_decks_with_different_pins_need_a_release_to_be_named(pinned, owner, owner_api):
    other = make(owner, pinned_release="0.57")
    run = {"kind": "matchup", "decks": [pinned.slug, other.slug], "games": 2}
    refusal = owner_api.post("/api/v1/simulations/", run, format="json").json()
    assert refusal["code"] == "mixed_releases"
    owner_api.post("/api/v1/simulations/?release=0.57", run, format="json")
    assert Simulation.objects.get().setup["release"] == "0.57"


def test_a_comparison_across_pins_plays_in_the_release_that_it_shows(pinned, owner, owner_client):
    sides = {"from": make(owner, "1 Orca", pinned_release="0.57").slug, "to": pinned.slug}
    text = owner_client.get("/decks/compare/", sides).text
    assert f'action="{reverse("whatif-decks")}?release={SHIPPED}"' in text


@pytest.mark.parametrize("way", ["api", "command", "page"])
def test_an_export_brings_its_pin_back(pinned, owner_api, owner_client, tmp_path, way):
    exported = owner_api.get(route(pinned, "export/"), {"format": "json"}).text
    if way == "api":
        assert owner_api.post("/api/v1/decks/", {"list": exported}, format="json").json()["legal"]
    elif way == "command":
        (file := tmp_path / "colony.json").write_text(exported)
        call_command("import_deck", file, stdout=io.StringIO(), stderr=io.StringIO())
    else:
        assert f'data-pin="{SHIPPED}"' in owner_client.post(f"{NEW}read/", {"text": exported}).text
        send(owner_client, text="", change=f"replace:{LEGAL}", pinned_release=SHIPPED)
    again = Deck.objects.exclude(pk=pinned.pk).get()
    assert (again.pinned_release, again.revisions.get().edited_in) == (SHIPPED, SHIPPED)


def test_a_file_is_read_in_the_release_that_it_is_pinned_to(owner_api):
    change(**NEWT)
    publish("0.57", default=False)
    file = json.dumps({"pinned_release": "0.57", "cards": {"Newt": 2}})
    deck = owner_api.post("/api/v1/decks/", {"list": file}, format="json").json()
    assert deck["zones"]["main"] == {"newt": 2}


def test_a_pin_to_a_release_that_is_not_here_is_left_out_with_a_notice(owner_api):
    file = json.dumps({"pinned_release": "9.9", "cards": {"Seal": 2}})
    deck = owner_api.post("/api/v1/decks/", {"list": file}, format="json").json()
    assert deck["pinned_release"] is None
    assert deck["notices"] == [
        "The file's pin is left out: there is no release “9.9” that you can open."
    ]


def test_a_files_pin_never_replaces_the_decks_own(pinned, owner_client):
    send(owner_client, page(pinned), change="add:orca", pinned_release="0.57")
    assert Deck.objects.get().pinned_release == SHIPPED
