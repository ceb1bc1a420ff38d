"""Cards put together at random from the whole vocabulary: whatever loads must also play."""

import os
from functools import cache
from random import Random

import pytest

from engine.animalia import Game
from engine.animalia.bots.players import DefaultBot
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.terms import terms_in
from engine.animalia.cards.wording import rules_text
from engine.animalia.lab.arena import AnimaliaArena
from engine.animalia.rules.lasting import exposed
from engine.animalia.rules.library import Kinds, Library
from engine.animalia.rules.narration import narrate, readable_log
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.view import SeatView
from engine.animalia.table.display import cards_in, position, question
from engine.animalia.table.session import AnimaliaSession
from engine.simulation.arena import GOLDFISH, Terms
from tests.engine.both_ways import assert_same_both_ways
from tests.engine.random_cards import many_cards, random_card
from tests.engine.random_play import EAGER_VERBS, play_checked
from tests.engine.shipped import decklist, playtest_pool
from tests.engine.vocabulary import PLAYED_TERMS

FIRST = int(os.environ.get("RANDOM_FIRST", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("RANDOM_POOLS", "8")))
MOST_ANSWERS = 120


@cache
def pool_and_deck(seed):
    random = Random(seed)
    cards = [random_card(f"card-{number}", random) for number in range(20)]
    # With no Aliens before it, the Deckend would end most games in their first turns.
    shipped = [card for card in playtest_pool().definitions.values() if card.type != "deckend"]
    pool = CardPool([*shipped, *cards], playtest_pool().format)
    return pool, decklist({"kelp": 10} | {card.slug: 3 for card in cards}, pool)


def log_of(game):
    return list(map(narrate, game.state.journal))


def test_the_cards_use_every_term():
    terms = {type(term) for card in many_cards() for term in terms_in(card.abilities)}
    assert terms >= PLAYED_TERMS


@pytest.mark.parametrize("seed", SEEDS)
def test_they_word_themselves_and_keep_the_invariants(seed):
    pool, deck = pool_and_deck(seed)
    texts = [rules_text(pool.definitions[slug], pool.definitions) for slug in deck.main]
    assert all(text.endswith((".", "†", "”")) for text in texts)
    for game_seed in range(2):
        game, _ = play_checked(Game(pool, [deck, deck], seed=game_seed), thorough_share=0.004)
        journal = game._state.journal
        assert len(readable_log(journal, 0)) == len(readable_log(journal, 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seed_gives_one_game_whatever_was_played_before_or_is_looked_for(seed):
    pool, deck = pool_and_deck(seed)
    library = Library(pool)
    AnimaliaArena(library, [deck, deck], seed, GOLDFISH).play(0)
    AnimaliaArena(library, [deck, deck], seed, Terms(["random", "default"])).play(0)
    used, fresh = (AnimaliaArena(it, [deck, deck], seed) for it in (library, Library(pool)))
    used.dealer.kinds = Kinds(used.dealer.kinds.cards, frozenset(PLAYED_TERMS))
    games = used.play(1), fresh.play(1)
    # Looking for more takes more of a turn's steps.
    assert log_of(games[0]) == log_of(games[1]) or games[0].outcome.reason == "capped"


def with_hidden_cards_dealt_anew(state, random):
    """Cards that the question, or the effect behind it, has shown the player stay in place."""
    twin, seat, context = state.copy(), state.pending.seat, state.pending.context
    own, other = twin.players[seat], twin.players[1 - seat]
    shown = {option.piece for option in state.pending.options}
    shown |= {body.piece for body in state.pending.picked}
    shown |= {piece for viewer, piece in (context.seen if context else ()) if viewer == seat}
    shown |= {piece for piece, was_held in state.seen[seat].items() if was_held}
    shown |= {it for side in (0, 1) for of in ("hand", "top") for it in exposed(state, side, of)}
    for piles in ([own.zoo], [other.hand, other.zoo]):
        spots = [(pile, i) for pile in piles for i, piece in enumerate(pile) if piece not in shown]
        pieces = random.sample([pile[i] for pile, i in spots], len(spots))
        for (pile, i), piece in zip(spots, pieces, strict=True):
            pile[i] = piece
    return twin


@pytest.mark.parametrize("seed", SEEDS)
def test_a_table_shows_hints_and_resumes_them_and_keeps_its_secrets(seed, hasty_expert):
    pool, deck = pool_and_deck(seed)
    random, dealer = Random(seed), Dealer(Library(pool), [deck, deck])
    seats = ("human", "default") if seed % 3 else ("human", "passive")
    session = AnimaliaSession(dealer.deal(seed, keep_journal=True), seats)
    moments = [moment for moment, _ in session.start()]
    for _ in range(MOST_ANSWERS):
        if (asked := session.question()) is None:
            break
        assert session.hint()["option"] in asked["options"]
        shown = {card["id"] for card in cards_in(session.view) + asked["revealed"]}
        assert {option["card"] for option in asked["options"]} - {None} <= shown
        if random.random() < 0.15:
            twin = with_hidden_cards_dealt_anew(session.state, random)
            assert (position(twin, 0), question(twin, session.view)) == (session.view, asked)
            bots = [DefaultBot(SeatView(s, 0), session.appraisals) for s in (session.state, twin)]
            assert bots[0].choose(session.state.pending).id == bots[1].choose(twin.pending).id
        eager = [option for option in asked["options"] if option["verb"] in EAGER_VERBS]
        option = random.choice(eager if eager and random.random() < 0.8 else asked["options"])
        moments += [moment for moment, _ in session.answer([option["id"]])]
    resumed = AnimaliaSession(dealer.deal(seed, keep_journal=True), seats)
    resumed.resume(moments)
    assert resumed.view == session.view


def test_the_compiled_engine_plays_them_the_same():
    pools = {seed: pool_and_deck(seed) for seed in SEEDS}
    assert_same_both_ways(
        [("animalia", pool, [deck, deck], n) for n, (pool, deck) in pools.items()]
    )
