"""A deck that is typed by name counts for the deck of that name."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from decks.paper.models import Side
from tests.decks.helpers import FIVE_SEALS, LEGAL, save
from tests.decks.library.history.steps import edit
from tests.decks.paper.test_paper_records import GAMES, NEW, filled
from tests.decks.paper.test_paper_results import RESULTS, counts

pytestmark = pytest.mark.django_db


def wins_of(api, slug):
    return counts(api.get(f"{RESULTS}?deck={slug}").json()["overall"]).get("Against all decks")


def test_whales_typed_on_the_form_counts_for_the_starter(client, api):
    client.post(NEW, filled(deck="whales", opponent="bears"))
    client.post(NEW, filled(deck_name="Whales", opponent="bears", result="1"))
    client.post(NEW, filled(deck="bears", opponent_name="whales"))
    assert wins_of(api, "whales") == (1, 3)


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        (" WHALES ", "whales"),
        ("the Whales starter", "whales"),
        ("socialite", "socialite"),
        ("Herbivore", "herbivore"),
        ("fishday", "fish-day"),
        ("dragonfly-wood-frog", "dragonfly-wood-frog"),
        ("https://cards.example/decks/whales/", "whales"),
        ("Whales 2", None),
        ("The deck", None),
    ],
)
def test_any_spelling_of_a_name_finds_its_starter(record, name, slug):
    assert record({"name": name}, "bears")["decks"][0]["slug"] == slug


def test_a_name_finds_your_deck_or_a_public_one_and_never_a_hidden_one(record, owner, stranger):
    mine, public = save(owner, name="Colony"), save(stranger, LEGAL, "Reef", "public")
    for name in ("Colony", "Whales"):
        save(stranger, LEGAL, name, "public")
    save(stranger, LEGAL, "Secret")
    save(stranger, LEGAL, "By link", "unlisted")
    names = ("colony", "Reef", "Whales", "Secret", "By link")
    found = [record({"name": name}, "bears")["decks"][0]["slug"] for name in names]
    assert found == [mine.slug, public.slug, "whales", None, None]


def test_a_name_of_two_decks_is_refused(owner, owner_api):
    save(owner, name="Whales")
    answer = owner_api.post(GAMES, {"decks": [{"name": "whales"}, "bears"], "winner": 0})
    assert (answer.status_code, answer.json()["code"]) == (400, "ambiguous_deck")


def test_a_misspelt_name_says_that_it_is_not_counted_and_what_it_may_mean(client):
    page = client.post(NEW, filled(deck_name="Whails", opponent_name="Wales"), follow=True).text
    assert page.count("only a name") == 2
    assert "Did you mean Whales?" in page


def test_games_that_were_stored_under_a_typed_name_are_linked(record, owner, owner_api):
    deck = save(owner, name="Colony")
    save(owner, name="Bears")
    for name in ("whales", "Colony", "Bears", "Frogs"):
        game = record({"name": "Typed"}, "fish-day")
        Side.objects.filter(game=game["id"], place=0).update(name=name)
    edit(deck, FIVE_SEALS)
    migration = import_module("decks.paper.migrations.0002_link_typed_names")
    migration.link_typed_names(apps, SimpleNamespace(connection=connection))
    found = [wins_of(owner_api, slug) for slug in ("whales", f"{deck.slug}@1", "bears")]
    assert found == [(1, 1), (1, 1), None]
    assert {side.name for side in Side.objects.filter(cards="")} == {"Bears", "Frogs"}


def test_a_public_decks_games_count_again_once_it_is_public_again(record, owner, stranger_api, api):
    deck = save(owner, visibility="public")
    record(deck.slug, "bears", by=stranger_api)
    edit(deck, visibility="private")
    assert deck.name not in api.get(f"{RESULTS}?deck=bears").text
    edit(deck, visibility="public")
    assert wins_of(api, deck.slug) == (1, 1)
