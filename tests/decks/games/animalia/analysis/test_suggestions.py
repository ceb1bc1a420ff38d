"""Suggestions are checked afresh, by the advice on the deck that takes them and by games."""

from random import Random

from decks.games.animalia.analysis.advice import advise
from decks.games.animalia.analysis.findings import findings_in, offerings_for_a_win
from decks.games.animalia.analysis.food_chain import supply_of
from decks.games.animalia.analysis.pool_index import index_of
from decks.validation.interface import copy_limit
from engine.animalia.lab.arena import AnimaliaArena
from engine.animalia.rules.library import Library
from engine.simulation.arena import Terms
from tests.decks.games.animalia.analysis.helpers import advice_on, animal, deck, pool_with
from tests.decks.games.animalia.analysis.random_decks import (
    generous_pool,
    playtest,
    random_deck,
    random_pool,
)
from tests.engine.shipped import decklist


def deck_supply(copies, pool):
    index = index_of(pool)
    return supply_of(index, {index.model(slug): count for slug, count in copies.items()})


def test_each_suggestion_can_be_played_and_brings_more_of_what_is_lacking():
    checked = 0
    for seed in range(40):
        pool = random_pool(seed)
        copies = random_deck(pool, Random(seed))
        before = deck_supply(copies, pool)
        lacks = {None: [offerings_for_a_win(before)]}
        for finding in findings_in(before):
            lacks.setdefault(finding.model.card.slug, []).extend(finding.lacks)
        for advice in (one for one in advise(copies, pool) if one.code != "missing_resource"):
            for slug in advice.suggestions:
                allowed = copy_limit(pool.cards[slug], pool) or 70
                after = deck_supply(copies | {slug: allowed}, pool)
                assert copies.get(slug, 0) < allowed and after.index.model(slug) in after.played
                assert any(
                    want.available(after) > want.available(before) for want in lacks[advice.card]
                )
                checked += 1
    assert checked > 200


def test_a_bot_invokes_the_card_once_it_has_any_of_the_suggestions():
    pool = generous_pool().engine_pool
    for cards, slug in (("kelp*60 orca*4", "orca"), ("bush*60 minke*4", "minke")):
        suggestions = advice_on(cards)["unpayable", slug].suggestions
        assert suggestions
        for helper in suggestions:
            mended = deck(cards) | {helper: copy_limit(playtest().cards[helper], playtest()) or 30}
            arena = AnimaliaArena(
                Library(pool), [decklist(mended), decklist({"kelp": 999})], 1, Terms(passive=True)
            )
            games = (arena.play(number).state for number in range(20))
            assert any(slug in _invoked(state) for state in games), helper


def _invoked(state):
    return {entry.piece.card.slug for entry in state.journal if entry.kind == "invokes"}


def test_a_card_that_mends_the_chain_further_up_is_offered():
    advice = advice_on("kelp*30 fungi*2 peer-review")
    assert "northern-krill" in advice["unpayable", "peer-review"].suggestions


def test_retired_and_unaffordable_cards_are_not_offered():
    eater = animal("eater", cost="[Huge+Bird]")
    birds = {
        "fine": {},
        "old": {"retired": True},
        "dear": {"cost": "[Tree]"},
        "vague": {"cost": None},
    }
    pool = pool_with(eater, *(animal(s, {"Huge": 1, "Bird": 1}, **v) for s, v in birds.items()))
    assert advice_on("kelp*9 eater", pool)["unpayable", "eater"].suggestions == ("fine",)
