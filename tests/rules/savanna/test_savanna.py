"""Forty cards that arrive as English play whole on import, as their scenarios expect.

The sheet and the scenarios are model-written. A scenario's name starts with its card's.
"""

import csv
import io
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import transaction
from msgspec.structs import replace

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.judge import slug_finder
from cards.pools.lookup import open_release
from cards.pools.store import forget_pools
from decks.games.animalia.analysis.advice import advise
from engine.animalia.cards.pool import CardPool
from engine.animalia.judge.runner import run_scenario
from engine.animalia.judge.scenario import read_scenarios
from tests.engine.both_ways import SEEDS, assert_same_both_ways
from tests.engine.shipped import decklist

pytestmark = pytest.mark.django_db

SHEET = Path(__file__).with_name("savanna.csv")
NAMES = [row["name"] for row in csv.DictReader(SHEET.read_text("utf-8").splitlines())]
SCENARIOS = [
    scenario
    for path in sorted(SHEET.parent.glob("*.yaml"))
    for scenario in read_scenarios(path.read_text("utf-8"))
]


@pytest.fixture(scope="module")
def pool(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        call_command("import_cards", str(SHEET), "--apply", stdout=io.StringIO())
        draft = open_release(name="draft").pool
        transaction.set_rollback(True)
    forget_pools()
    return draft


def results(name, pool, changed=None):
    """Run a card's scenarios, perhaps with a changed card in its place."""
    cards = ANIMALIA.engine_pool_of(pool)
    if changed:
        cards = CardPool((cards.definitions | {changed.slug: changed}).values(), cards.format)
    own = (one for one in SCENARIOS if one.name.split(",")[0] == name)
    return [result for one in own for result in run_scenario(one, cards, slug_finder(pool))]


def test_every_card_has_a_scenario():
    assert len(NAMES) == 40
    assert {scenario.name.split(",")[0] for scenario in SCENARIOS} == set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_card_plays_whole_and_as_written(name, pool):
    assert pool.find(name).coverage == ("all", ())
    for result in results(name, pool):
        assert result.checks, f"{result.name} expects nothing"
        assert result.passed, "\n".join([result.name, *result.log, *result.failures])


@pytest.mark.parametrize("name", NAMES)
def test_a_scenario_fails_without_any_one_ability(name, pool):
    card = ANIMALIA.definition_of(pool.find(name))
    assert card.abilities
    for lost in card.abilities:
        weaker = replace(card, abilities=tuple(one for one in card.abilities if one is not lost))
        assert not all(result.passed for result in results(name, pool, weaker)), lost


def test_giraffe_shows_the_opposing_hand(pool):
    """A look changes nothing in the position, so only the log can tell."""
    lines = [line.strip() for result in results("Giraffe", pool) for line in result.log]
    assert [line for line in lines if " looks " in line] == ["A looks at Orca.", "A looks at Kelp."]


def test_the_advice_follows_their_text(pool):
    def codes(*names):
        copies = {pool.find(name).slug: 4 for name in ("Bush", "Tree", *names)}
        return {(one.code, one.card) for one in advise(copies, pool) if one.card}

    assert codes("Aardvark") == {("unpayable", "aardvark")}
    assert codes("Aardvark", "Termite Mound") == set()
    every = advise({pool.find(name).slug: 2 for name in ("Bush", "Tree", *NAMES)}, pool)
    assert "unchecked" not in {one.code for one in every}


def test_the_compiled_engine_plays_them_the_same(pool):
    """They cost nothing here, so that a few games reach them all."""
    cards, slugs = ANIMALIA.engine_pool_of(pool), [pool.find(name).slug for name in NAMES]
    free = {slug: replace(cards.definitions[slug], cost="") for slug in slugs}
    cards = CardPool((cards.definitions | free).values(), cards.format)
    deck = decklist({"bush": 15, "tree": 15} | dict.fromkeys(slugs, 1), cards)
    assert_same_both_ways([("animalia", cards, [deck, deck], seed) for seed in SEEDS])
