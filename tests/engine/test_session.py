"""Game sessions, on cards so cheap that rare kinds of decision come up."""

import os
from random import Random

import pytest

from engine.animalia.lab.arena import AnimaliaArena
from engine.animalia.rules.library import Library
from engine.animalia.rules.narration import QUESTIONS
from engine.animalia.rules.setup import Dealer
from engine.animalia.table.display import cards_in, position, question
from engine.animalia.table.session import AnimaliaSession, checksum
from engine.simulation.arena import Terms
from tests.engine.random_play import EAGER_VERBS, cheap_pool, random_legal_deck
from tests.engine.shipped import playtest_pool, starter
from tests.engine.test_random_cards import with_hidden_cards_dealt_anew

GAMES = int(os.environ.get("RANDOM_GAMES", "9"))
SEATINGS = [("human", "default"), ("human", "human"), ("default", "human")]
MOST_ANSWERS = 250


def new_session(seed):
    random = Random(seed)
    lineup = Dealer(Library(cheap_pool()), [random_legal_deck(random) for _ in range(2)])
    return AnimaliaSession(lineup.deal(seed, keep_journal=True), SEATINGS[seed % 3])


def questions_of(seed):
    """Plays at random, and stops at each question with the moments so far."""
    session, random = new_session(seed), Random(seed)
    moments = [moment for moment, _ in session.start()]
    for _ in range(MOST_ANSWERS):
        if (asked := question(session.state, session.view)) is None:
            return
        yield session, asked, moments
        eager = [option for option in asked["options"] if option["verb"] in EAGER_VERBS]
        option = random.choice(eager if eager and random.random() < 0.8 else asked["options"])
        moments += [moment for moment, _ in session.answer([option["id"]])]


def test_each_question_has_a_real_choice_a_legal_hint_and_every_card_that_it_names(hasty_expert):
    kinds = set()
    for seed in range(GAMES):
        for session, asked, _ in questions_of(seed):
            kinds.add(asked["kind"])
            assert len(asked["options"]) > 1 and asked["seat"] == session.view["seat"], seed
            assert session.hint()["option"] in asked["options"], seed
            shown = {card["id"] for card in cards_in(session.view) + asked["revealed"]}
            named = {option["card"] for option in asked["options"]}
            named |= {asked["about"], *asked["chosen"], *(u["card"] for u in asked["unavailable"])}
            assert named - {None} <= shown, seed
    assert len(kinds) >= len(QUESTIONS) * 2 // 3, set(QUESTIONS) - kinds


@pytest.mark.parametrize("seed", range(GAMES // 3))
def test_what_is_shown_stays_the_same_when_the_hidden_cards_are_dealt_anew(seed):
    random = Random(seed)
    for session, asked, _ in questions_of(seed):
        twin, seat = new_session(seed) if random.random() < 0.15 else None, asked["seat"]
        if twin is None:
            continue
        twin.state = state = with_hidden_cards_dealt_anew(session.state, random)
        state.pending = state.stack[-1].advance(state) if asked["kind"] == "main" else state.pending
        assert position(state, seat) == session.view
        assert question(state, session.view) == asked
        twin.appraisals, twin._so_far = session.appraisals, session._so_far
        assert twin.hint() == session.hint()


@pytest.mark.parametrize("seed", range(GAMES // 3))
def test_a_resumed_game_goes_on_as_it_would_have_with_the_bots_plan_intact(seed):
    resumed, known = None, 0
    for number, (session, asked, moments) in enumerate(questions_of(seed)):
        if resumed is not None:
            seen = resumed.answer([moments[known].answers[0]])
            assert [moment for moment, _ in seen] == moments[known:]
        resumed, known = None, len(moments)
        is_bots_turn = session.state.active != asked["seat"]
        if number % (4 if is_bots_turn else 40) == 0:
            resumed = new_session(seed)
            resumed.resume(moments)
            assert question(resumed.state, resumed.view) == asked


@pytest.mark.parametrize("bots", [("default", "default"), ("random", "default")])
def test_two_bots_play_the_simulations_game_and_their_payments_replay(bots):
    arena = AnimaliaArena(
        Library(playtest_pool()), [starter("whales"), starter("bears")], 3, Terms(bots)
    )
    state, seed = arena.deal(1)
    moments = [moment for moment, _ in AnimaliaSession(state, bots, seed).start()]
    assert moments[-1].check == checksum(arena.play(1).state)
    assert any("=" in answer for moment in moments for answer in moment.answers)
    without_bots = AnimaliaSession(arena.deal(1)[0], ("human", "human"))
    without_bots.resume(moments)
    assert without_bots.state.outcome == state.outcome
