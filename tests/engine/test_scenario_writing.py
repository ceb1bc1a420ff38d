import os
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cards.names import NameIndex
from engine.animalia.bots.context import CardProfiles
from engine.animalia.cards.pool import CardPool
from engine.animalia.judge.cards import CardNames, ScenarioCards, places
from engine.animalia.judge.position import build_position
from engine.animalia.judge.runner import judge
from engine.animalia.judge.scenario import read_scenarios
from engine.animalia.judge.writing import is_between_actions, write_scenario
from engine.animalia.rules import machine, narration
from engine.animalia.rules.view import snapshot
from engine.core.errors import InputError, NotFoundError
from tests.engine.random_play import choose, new_game
from tests.engine.shipped import playtest_pool

GAMES = int(os.environ.get("RANDOM_GAMES", "9"))


def lookup_in(pool):
    cards = sorted(pool.definitions.values(), key=lambda card: card.token)
    index = NameIndex((card.name, card.slug) for card in cards)

    def lookup(name):
        if slug := index.find(name):
            return slug
        raise NotFoundError("unknown_card", name)

    return lookup


def read(text, pool=None):
    pool = pool or playtest_pool()
    (scenario,) = read_scenarios(text)
    state = build_position(scenario, CardNames(ScenarioCards(scenario, pool, lookup_in(pool))))
    machine.run(state)
    return state


def seen_by(state, seat):
    """The seat's view and its options, with what a card is in place of its id."""
    view = snapshot(state, seat)
    rows = [player[row] for player in view["players"] for row in ("resources", "animals", "fields")]
    bodies = {body.pop("id"): body for row in rows for body in row}
    for pointer in ("behind", "attached_to"):
        for body in bodies.values():
            body[pointer] = body.get(pointer) and repr(bodies[body[pointer]])
    for player in view["players"]:
        player["animals"].sort(key=repr)
        for zone in ("hand", "discard", "corpses", "archive", "aliens", "used_aliens"):
            for card in player[zone] or ():
                del card["id"]
    if state.pending.seat == seat:
        view["options"] = Counter(narration.label(state.pending, o) for o in state.pending.options)
    return view


def positions(seed):
    game, random = new_game(seed), Random(seed)
    profiles = CardProfiles(game._state.library)
    while game.pending:
        yield game._state
        game.apply(choose(game, random, "eager", profiles))
    yield game._state


def zoos(state):
    return [[piece.card.slug for piece in player.zoo] for player in state.players]


def test_positions_of_random_games_read_back():
    random, checked = Random(0), Counter()
    for seed in range(GAMES):
        for state in positions(seed):
            if state.pending and random.random() > 0.03:
                continue
            viewer = random.choice([0, 1, None])
            text, pool = write_scenario(state, viewer), state.library.pool
            where = f"seed {seed}\n{text}"
            checked[is_between_actions(state)] += 1
            if not is_between_actions(state):
                assert judge(text, pool, lookup_in(pool))[0].passed, where
                assert any(w in text for w in ("middle of", "mulligans", "was over")), where
                continue
            twin = read(text, pool)
            for seat in (0, 1) if viewer is None else (viewer,):
                assert seen_by(twin, seat) == seen_by(state, seat), where
            assert viewer is not None or zoos(twin) == zoos(state), where
    assert min(checked[True], checked[False]) > 30


@pytest.mark.parametrize("viewer", [0, 1])
def test_the_text_is_the_same_whatever_is_hidden(viewer):
    random = Random(viewer)
    for state in positions(2):
        if random.random() < 0.1:
            twin = state.copy()
            other = twin.players[1 - viewer]
            hidden = random.sample(other.hand + other.zoo, len(other.hand + other.zoo))
            other.hand, other.zoo = hidden[: len(other.hand)], hidden[len(other.hand) :]
            random.shuffle(twin.players[viewer].zoo)
            assert write_scenario(twin, viewer) == write_scenario(state, viewer)


def test_a_half_made_decision_is_said_and_only_its_player_learns_the_card():
    state = read("A: {hand: [Salmon], play: [2 Kelp, Sardine]}")
    machine.apply(state, next(option for option in state.pending.options if option.verb == "play"))
    own = read_scenarios(write_scenario(state, 0))[0]
    assert "middle of an action. A was asked: Pay for Salmon." in own.about
    assert (own.a.hand, own.a.play) == (["Salmon"], ["2 Kelp", "Sardine"])
    assert "Salmon" not in write_scenario(state, 1)


def test_made_up_cards_changes_and_numbers_are_kept():
    state = read(
        "rules: {victory_target: 12}\ncards: {Brute: '5/7, value 4, Hunt, Large'}\n"
        "changes: {Seal: 9/9}\n"
        "A: {play: [Brute, Seal, Rabbit token, {card: Rabbit, copy: true}]}"
    )
    twin = read(write_scenario(state, 0, catalog=playtest_pool()))
    assert seen_by(twin, 0) == seen_by(state, 0)
    assert [body.damage for body in twin.players[0].animals[:2]] == [5, 9]
    assert [body.card.slug for body in twin.players[0].animals[2:]] == ["rabbit-token", "rabbit"]
    assert twin.library.format.victory_target == 12


@pytest.mark.parametrize(
    "name", ["3 Wise Seals", "Wild card", "B's Seal", "Blank", "Trophy", "no", "a: [b] # c", "007"]
)
def test_a_name_that_looks_like_notation_still_means_its_card(name):
    shipped = playtest_pool()
    odd = replace(shipped.definitions["seal"], slug="odd-one", name=name)
    pool = CardPool([*shipped.definitions.values(), odd], shipped.format)
    state = read("A: {}", pool)
    card = state.library.card("odd-one")
    state.players[0].hand += [state.new_piece(card, 0) for _ in range(2)]
    state.players[0].discard.append(state.new_piece(card, 0))
    twin = read(write_scenario(state, 0), pool)
    assert [place.piece.card.slug for place in places(twin)].count("odd-one") == 3


def with_tokens(name, *damages):
    shipped = playtest_pool()
    token = replace(shipped.definitions["rabbit-token"], name=name)
    tokens = (replace(token, slug=f"made-{damage}", damage=damage) for damage in damages)
    return CardPool([*shipped.definitions.values(), *tokens], shipped.format)


def test_tokens_of_one_name_are_told_apart():
    pool = with_tokens("Vole", 4, 5)
    position = "A: {play: [made-5, made-4]}"
    twin = read(write_scenario(read(position, pool), 0), pool)
    assert [body.damage for body in twin.players[0].animals] == [5, 4]
    expected = "expect: {A: {animals: [2 Vole token]}, made-5: {stats: 5/1}}"
    assert judge(f"{position}\n{expected}", pool, lookup_in(pool))[0].passed
    with pytest.raises(InputError, match=r"made-4 \(4/1\), made-5 \(5/1\)"):
        read("A: {play: [Vole]}", pool)


def test_a_token_with_a_cards_name_is_no_copy_of_that_card():
    state = read("A: {play: [Seal, Seal token]}", with_tokens("Seal", 4))
    assert [body.card.slug for body in state.players[0].animals] == ["seal", "made-4"]
