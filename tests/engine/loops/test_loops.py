"""Loops are found among cards and in games, and bots win by them.

The sheet and its groups are model-written from the rulebook, without sight of the search.
"""

import io
from pathlib import Path
from typing import get_args

import pytest
import yaml
from django.core.management import call_command
from django.db import transaction
from msgspec.structs import replace

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.lookup import open_release
from cards.pools.store import forget_pools
from engine.animalia.bots.loops.gears import GIVEN_BY
from engine.animalia.bots.loops.survey import Survey
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Compound, Effect
from engine.animalia.cards.pool import CardPool
from engine.animalia.lab import loops
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.animalia.rules.library import Library
from engine.animalia.table.session import AnimaliaSession
from engine.simulation.comparison import Comparison, Side
from engine.simulation.impact import Impact
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.round_robin import RoundRobin
from engine.simulation.runner import run
from tests.engine.both_ways import assert_same_both_ways
from tests.engine.reader.texts import read
from tests.engine.shipped import STARTERS, decklist, playtest_pool, starter

pytestmark = pytest.mark.django_db

SHEET = Path(__file__).with_name("loops.csv")
GROUPS = yaml.safe_load(SHEET.with_suffix(".yaml").read_text("utf-8"))
EXAMPLE = GROUPS[0]


def each(groups):
    return pytest.mark.parametrize("group", groups, ids=lambda group: group["kind"])


@pytest.fixture(scope="module")
def pool(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        call_command("import_cards", str(SHEET), "--apply", stdout=io.StringIO())
        draft = ANIMALIA.engine_pool_of(open_release(name="draft").pool)
        transaction.set_rollback(True)
    forget_pools()
    return draft


def slugs_of(group, pool):
    return sorted(slug for slug, card in pool.definitions.items() if card.name in group["cards"])


def deck_of(group, pool):
    copies = dict.fromkeys(slugs_of(group, pool), 8)
    return decklist(copies | {"kelp": 12, "bush": 12, "tree": 12, "mayfly": 6}, pool)


@each(GROUPS)
def test_a_prepared_position_shows_a_loop_and_no_near_miss(group, pool):
    library, slugs = Library(pool), slugs_of(group, pool)
    survey = Survey([library.card(slug) for slug in slugs], library, 20)
    assert survey.is_complete
    assert len(survey.loops) == group["is_loop"]


@each(GROUPS)
def test_a_report_has_the_loop_that_its_games_met_and_no_near_miss(group, pool):
    plan = Goldfish(AnimaliaAdapter(pool), deck_of(group, pool))
    met = run(plan, 6)["loops"]
    assert bool(met) == group["is_loop"]
    for loop in met:
        assert set(loop["cards"]) & set(slugs_of(group, pool))
        turn = next(it for it in plan.log(loop["game"])["turns"] if it["turn"] == loop["turn"])
        assert len(turn["lines"]) > 30


@each([group for group in GROUPS if group["wins"]])
def test_a_bot_wins_by_a_winning_loop_at_once_or_on_its_next_turn(group, pool):
    arena = AnimaliaAdapter(pool).arena([deck_of(group, pool), starter("bears")], seed=1)
    looped = [game for game in map(arena.play, range(8)) if game.loops]
    quick = [game for game in looped if game.state.turn <= game.loops[0].turn + 2]
    assert len(looped) >= 3 and len(quick) >= len(looped) - 1
    assert {game.outcome.winner for game in quick} == {0}


def test_the_expert_wins_by_a_loop_too(pool):
    plan = Matchup(
        AnimaliaAdapter(pool),
        # Not Whales, whose Deep Sea leaves the tokens with no Damage.
        [deck_of(EXAMPLE, pool), starter("bears")],
        bots=("expert", "default"),
    )
    report = run(plan, 1)
    assert report["decks"][0]["wins"] == 1
    assert [loop["cards"] for loop in report["loops"]] == [slugs_of(EXAMPLE, pool)]


def test_a_loop_of_more_cards_than_are_searched_for_is_noticed_in_play(pool):
    adapter = AnimaliaAdapter(pool)
    plan = Goldfish(adapter, deck_of(EXAMPLE, pool))
    plan.arena.dealer.kinds.suspects = frozenset()
    assert [loop["grows"] for loop in run(plan, 2)["loops"]] == [["Animalia in play"]]


def test_every_kind_of_report_names_a_game_that_has_the_loop_with_any_chunks(pool):
    adapter, deck, plain = AnimaliaAdapter(pool), deck_of(EXAMPLE, pool), starter("whales")
    field = [starter("bears")]
    change = Comparison(Side(adapter, plain, field), Side(adapter, deck, field))
    same = Comparison(Side(adapter, plain, field), Side(adapter, plain, field))
    league = RoundRobin(adapter, [plain, *field, deck], "ABC")
    for plan in (change, Impact([same, change], 1, adapter.version), league):
        report = run(plan, 6)
        [loop] = report["loops"]
        arena, number, _ = plan.locate(loop["game"])
        assert arena.play(number).loops[0].turn == loop["turn"]
        assert run(plan, 6, chunk_games=1) == report
    assert loop["text"] == (
        "Hanging Nest Colony and Weaverbird Foreman can be used again and again in one turn, "
        "for free. Each round brings more Animalia in play."
    )


def with_text(slug, text):
    """The shipped pool, in which one card has this text."""
    cards, card = playtest_pool().definitions, playtest_pool().definitions[slug]
    abilities = read(text, card.type).abilities
    assert abilities
    changed = replace(card, abilities=abilities)
    return CardPool((cards | {slug: changed}).values(), playtest_pool().format)


def test_a_loop_on_a_basic_resource_is_found():
    found = loops.survey_of(with_text("tree", "[Tree]: Ravage 1 and ready a Tree.")).loops
    assert [loop.cards for loop in found] == [("tree",)]


def test_paying_with_the_zoo_is_not_free():
    pool = with_text("mayfly", "Discard a card: Draw a card and Ravage 1.")
    assert run(Goldfish(AnimaliaAdapter(pool), starter("dragonfly-wood-frog")), 4)["loops"] == []


def test_hints_leave_a_loop_that_cannot_win(pool, hasty_expert):
    [group] = [group for group in GROUPS if group["kind"] == "counters that pay for counters"]
    state, _ = AnimaliaAdapter(pool).arena([deck_of(group, pool)] * 2, seed=1).deal(0)
    session, reasons = AnimaliaSession(state, ("human", "passive")), []
    list(session.start())
    while session.question() is not None and state.turn < 14:
        hint = session.hint()
        reasons.append(hint["reason"])
        list(session.answer([hint["option"]["id"]]))
        assert len(reasons) < 600
    assert sum("loop" in reason for reason in reasons) > 20


def test_the_shipped_cards_and_starters_have_none():
    survey = loops.survey_of(playtest_pool())
    assert survey.is_complete and not survey.loops
    league = RoundRobin(AnimaliaAdapter(playtest_pool()), list(map(starter, STARTERS)), STARTERS)
    assert run(league, 60)["loops"] == []


def test_a_search_that_is_cut_short_says_so(pool, monkeypatch):
    monkeypatch.setattr(loops, "MOST_SETS", 8)
    assert "stopped after 8 sets" in loops.loop_warnings(pool)[-1]


def test_the_planted_loops_are_all_found_among_each_other_and_the_shipped_cards(pool):
    kept = {slug for group in GROUPS if group["is_loop"] for slug in slugs_of(group, pool)}
    cards = [
        card
        for slug, card in pool.definitions.items()
        if slug in kept or card.token or slug in playtest_pool().definitions
    ]
    found = [set(loop.cards) for loop in loops.survey_of(CardPool(cards, pool.format)).loops]
    for group in GROUPS:
        is_found = any(cards <= set(slugs_of(group, pool)) for cards in found)
        assert is_found == group["is_loop"], group["kind"]


def test_the_compiled_engine_plays_them_the_same(pool):
    decks = [[deck_of(group, pool), starter("bears")] for group in (GROUPS[2], GROUPS[9])]
    assert_same_both_ways([("animalia", pool, pair, 1) for pair in decks])


def test_the_search_knows_what_every_effect_gives():
    """Add a new effect to `GIVEN_BY`, or here if it can renew no cost and fire no trigger."""
    read_apart = {fx.Create, fx.Copy, fx.Move, fx.Boost}
    give_nothing = {
        *("Choose", "SkipReady", "Spare", "Heal", "Prevent", "RemoveCounters", "CountDown"),
        *("GainControl", "Attach", "Withdraw", "Redirect", "Raid", "Pay", "FlipCoin", "Name"),
        *("Cancel", "EndAttack", "PreventHit", "Win", "UnstatedEffect", "Reorder", "Peek"),
        *("Look", "RevealUntil", "Shuffle", "PutBack", "ReverseAliens", "Grant", "Establish"),
    }
    simple = {kind for kind in get_args(Effect) if not issubclass(kind, Compound)}
    assert {kind.__name__ for kind in simple - read_apart - set(GIVEN_BY)} == give_nothing
