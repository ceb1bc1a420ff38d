"""The default bot: its strength, and its choices where one answer is plainly right."""

import re
from random import Random

import pytest

from cards.games.animalia.judge import answer_scenarios, slug_finder
from cards.pools.shipped import shipped_pool
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import DefaultBot
from engine.animalia.judge.cards import CardNames, ScenarioCards
from engine.animalia.judge.position import build_position
from engine.animalia.judge.scenario import read_scenarios
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.animalia.rules import machine
from engine.animalia.rules.library import Library
from engine.animalia.rules.narration import narrate
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.view import SeatView
from engine.simulation.plans import Matchup
from engine.simulation.round_robin import RoundRobin
from engine.simulation.runner import run
from tests.engine.shipped import STARTERS, playtest_pool, starter


def bots_for(state):
    return [DefaultBot(SeatView(state, seat), CardProfiles(state.library)) for seat in (0, 1)]


def position_of(position):
    pool = shipped_pool("animalia", "0.56-playtest.1")
    [scenario] = read_scenarios(position)
    state = build_position(
        scenario, CardNames(ScenarioCards(scenario, pool.engine_pool, slug_finder(pool)))
    )
    state.asks_forced_choices = False
    return state


def played_turn(position):
    """The game once two default bots have played the rest of the turn."""
    state = position_of(position)
    bots, turn = bots_for(state), state.turn
    machine.run(state)
    while state.pending is not None and state.turn == turn:
        machine.apply(state, bots[state.pending.seat].choose(state.pending))
    return state


def one_turn(position):
    return "\n".join(map(narrate, played_turn(position).journal)).partition("Turn ")[0]


@pytest.mark.parametrize(
    ("position", "does", "never"),
    [
        pytest.param(
            "A: {hand: [Minke, Ice Krill], play: [4 Kelp, 4 Plankton]}",
            "A plays Minke",
            "A plays Ice Krill",
            id="makes the tokens that finish a big meal",
        ),
        pytest.param(
            "cards: {Tuft: '0/1, Small', Ox: '5/5, Small', Lion: '7/7, cost [Small]'}\n"
            "A: {hand: [Lion], play: [Ox, Tuft]}",
            "consumes Tuft",
            "consumes Ox",
            id="pays with what it needs least, on cards it has never seen",
        ),
        pytest.param(
            "cards: {Ox: '5/5, Small', Cub: '1/1, cost [Small]'}\nA: {hand: [Cub], play: [Ox]}",
            "attacks with Ox",
            "plays Cub",
            id="does not eat the better card",
        ),
        pytest.param(
            "cards: {Goat: 'cost 2[Tree]'}\nA: {hand: [Bush, Kelp, Tree, Goat], play: [Tree]}",
            "A plays Goat",
            "A plays Bush",
            id="plays the Resource that its hand waits for",
        ),
        pytest.param(
            "cards: {Eel: 'cost 2[Kelp], 3/3', Fry: 'cost [Kelp]'}\n"
            "A: {hand: [Bull Kelp, Eel, Fry], play: [Kelp]}",
            "A plays Eel",
            "uses",
            id="spends before a Resource that readies another",
        ),
        pytest.param(
            "A: {play: [Fungi, Seal], corpses: [trophy worth 39]}\nB: {play: [3 Seal]}",
            "gains a trophy",
            "attacks",
            id="takes the last point",
        ),
        pytest.param(
            "A: {play: [2 Moose], aliens: [Paper Rewrite]}",
            "A plays Alien Deckend",
            "attacks",
            id="finishes the Alien sequence",
        ),
        pytest.param(
            "cards: {Pup: 2/2}\nA: {play: [Pup]}\nB: {play: [Seal]}",
            "",
            "attacks",
            id="does not attack into a better blocker",
        ),
        pytest.param(
            "cards: {Pup: 2/2}\nA: {play: [3 Pup]}\nB: {play: [Seal], zoo_size: 4}",
            "Blank is Ravaged from B's Zoo.\nA attacks with Pup",
            None,
            id="attacks with all when that wins",
        ),
        pytest.param(
            "cards: {Lion: '6/6, Hunt', Doe: '1/2, value 5', Hare: '1/1, value 1'}\n"
            "A: {play: [Lion]}\nB: {play: [Hare, Doe]}",
            "Lion Hunts Doe",
            "A's Lion dies",
            id="Hunts the richest prey",
        ),
        pytest.param(
            "cards: {Lion: '8/8, Prowl'}\nA: {play: [Lion]}\nB: {play: [Seal, Plankton]}",
            "B blocks with Plankton",
            "B blocks with Seal",
            id="gives up a token to stop a large hit",
        ),
        pytest.param(
            "A: {play: [Pacific Sardine, 3 Sardine]}\nB: {play: [3 Plankton]}",
            "stacks Sardine behind Pacific Sardine",
            "blocks",
            id="Swarms behind evasion",
        ),
        pytest.param(
            "cards: {Lion: 8/8}\nA: {hand: [Lion]}\nB: {hand: [Peer Review], play: [Fungi, Kelp]}",
            "Lion is cancelled",
            "attacks",
            id="answers a threat",
        ),
    ],
)
def test_it_makes_the_plain_move(position, does, never):
    log = one_turn(position)
    assert does in log and not (never and never in log), log


@pytest.mark.parametrize(("bushes", "zoo_size", "draws"), [(2, 50, 1), (4, 50, 2), (4, 6, 0)])
def test_it_draws_with_spare_resources_unless_its_zoo_is_thin(bushes, zoo_size, draws):
    log = one_turn(f"A: {{play: [{bushes} Bush], zoo_size: {zoo_size}}}")
    assert log.count("A uses Bush.\nA draws") == log.count("A draws") == draws


@pytest.mark.parametrize(("corpses", "in_play"), [(1, []), (2, ["Ghoul"])])
def test_it_sees_that_one_corpse_cannot_pay_twice(corpses, in_play):
    state = played_turn(
        "cards: {Ghoul: '5/5, cost [Corpse] [Any]'}\n"
        f"A: {{hand: [Ghoul], corpses: [{corpses} trophy worth 1]}}"
    )
    assert [body.card.name for body in state.players[0].animals] == in_play


@pytest.mark.parametrize(("hand", "kelp_left"), [("Peer Review", 2), ("", 0)])
def test_it_keeps_resources_ready_only_for_a_response(hand, kelp_left):
    state = played_turn(f"A: {{hand: [{hand}], play: [Fungi, 4 Kelp]}}\nB: {{play: [3 Kelp]}}")
    ready = [body.card.name for body in state.players[0].resources if not body.exhausted]
    assert ready == ["Fungi", *["Kelp"] * kelp_left]


OPPOSING = "{choose: {controller: opponent}}"


def event(effect):
    return f"{{type: event, abilities: [{{kind: effect, effects: [{effect}]}}]}}"


def with_ability(effect, cost="", numbers="1/1"):
    return (
        f"{{is: {numbers}, abilities: [{{kind: activated, cost: '{cost}', effects: [{effect}]}}]}}"
    )


def drawing(when, count, numbers="8/8"):
    ability = (
        f"{{kind: triggered, when: {{event: {when}}}, effects: [{{do: draw, count: {count}}}]}}"
    )
    return f"{{is: '{numbers}', abilities: [{ability}]}}"


def turn_with(new_card, position):
    cards = f"New: {new_card}, Pup: '4/1, Fly', Ox: '5/5, Small', Wall: '0/30, cost [Small]'"
    return played_turn(f"cards: {{{cards}, Doe: '7/2, value 6'}}\n{position}")


@pytest.mark.parametrize(
    ("card", "position"),
    [
        (with_ability("{do: trophy}"), "A: {play: [New]}"),
        (with_ability("{do: ravage}"), "A: {play: [New]}\nB: {zoo_size: 30}"),
        (
            with_ability("{do: boost, target: self, damage: 1}", "[Tree]"),
            "A: {play: [New, 4 Tree]}\nB: {zoo_size: 5}",
        ),
        (
            with_ability(f"{{do: exhaust, target: {OPPOSING}}}", "[Tree]", "0/1"),
            "A: {play: [New, Ox, 4 Tree]}\nB: {play: [2 Seal], zoo_size: 5}",
        ),
        (
            event(f"{{do: boost, defense: -2, target: {OPPOSING}}}"),
            "A: {hand: [New], play: [Ox]}\nB: {play: [Doe], zoo_size: 5}",
        ),
        ("1/1", "A: {hand: [Wall], play: [Ox]}\nB: {zoo_size: 5}"),
        ("1/1", "A: {hand: [2 Moose], play: [Moose], aliens: [Paper Rewrite]}\nB: {zoo_size: 2}"),
        ("'2/9, Hunt, Fly'", "A: {play: [New, Pup]}\nB: {play: [Doe], zoo_size: 6}"),
        (drawing("attacks", 1), "A: {play: [New], zoo_size: 3}\nB: {zoo_size: 8}"),
    ],
)
def test_it_takes_a_win_that_is_on_the_table(card, position):
    outcome = turn_with(card, position).outcome
    assert outcome and outcome.winner == 0


@pytest.mark.parametrize(
    ("card", "position"),
    [
        (drawing("invoked", 1), "A: {hand: [New], zoo_size: 3}"),
        (drawing("attacks", 3), "A: {play: [New], zoo_size: 3}"),
        (drawing("turn_ends", 4), "A: {hand: [New], zoo_size: 4}"),
        (drawing("consumed", 1, "0/1, Small"), "A: {hand: [2 Wall], play: [2 New], zoo_size: 4}"),
        (
            drawing("invoked, card: {controller: you}", 1),
            "A: {hand: [3 Pup], play: [New], zoo_size: 4}",
        ),
        (with_ability("{do: draw, count: 3}"), "A: {play: [New]}"),
    ],
)
def test_it_keeps_a_zoo_that_outlasts_its_next_draw(card, position):
    assert len(turn_with(card, position).players[0].zoo) > 2


@pytest.mark.parametrize(
    ("card", "position"),
    [
        ("'3/1, Hunt, value 1'", "A: {play: [New]}\nB: {play: [Doe], corpses: [trophy worth 39]}"),
        (event("{do: recover, card: {type: event}}"), "A: {hand: [New], discard: [New]}"),
        (
            event("{do: ravage, count: 5}"),
            "A: {hand: [New]}\nB: {hand: [Peer Review], play: [Fungi, Kelp], zoo_size: 5}",
        ),
    ],
    ids=["a Hunt that gives away the last point", "an endless loop", "an unanswered winning card"],
)
def test_it_does_not_end_the_game_by(card, position):
    assert turn_with(card, position).outcome is None


@pytest.mark.parametrize(
    ("effect", "position"),
    [
        (f"{{do: destroy, target: {OPPOSING}}}", "A: {hand: [New]}\nB: {play: [Plankton]}"),
        ("{do: recover, card: {type: animalia}}", "A: {hand: [New], discard: [Kelp]}"),
        (
            "{do: boost, damage: 3, target: {choose: {controller: you}}}",
            "A: {hand: [New], play: [Chick]}",
        ),
    ],
)
def test_it_keeps_a_card_that_would_do_next_to_nothing(effect, position):
    assert turn_with(event(effect), position).players[0].hand


def test_it_plays_no_more_cards_that_draw_every_turn_than_its_zoo_can_feed():
    state = turn_with(drawing("turn_starts", 2, "1/1"), "A: {hand: [6 New], zoo_size: 50}")
    assert 1 <= len(state.players[0].animals) <= 2


def test_it_answers_removal_by_what_it_would_lose():
    wipe = event("{do: kill, target: {all: {controller: opponent}}}")
    position = "A: {hand: [New]}\nB: {hand: [Peer Review], play: [Fungi, Kelp, 3 Moose]}"
    assert len(turn_with(wipe, position).players[1].animals) == 3


def test_it_chooses_alike_whatever_is_hidden_from_it():
    state = Dealer(Library(playtest_pool()), [starter("bears"), starter("fish-day")]).deal(1)
    bots, random = bots_for(state), Random(1)
    machine.run(state)
    while (decision := state.pending) is not None:
        twin = state.copy()
        own, other = twin.players[decision.seat], twin.players[1 - decision.seat]
        hidden = random.sample(other.hand + other.zoo, len(other.hand + other.zoo))
        other.hand[:], other.zoo[:] = hidden[: len(other.hand)], hidden[len(other.hand) :]
        random.shuffle(own.zoo)
        choices = [bots_for(s)[decision.seat].choose(s.pending).id for s in (state, twin)]
        assert choices[0] == choices[1]
        machine.apply(state, bots[decision.seat].choose(decision))


@pytest.mark.parametrize("slug", STARTERS)
def test_it_beats_the_random_bot_in_a_mirror(slug):
    report = run(
        Matchup(AnimaliaAdapter(playtest_pool()), [starter(slug)] * 2, bots=["default", "random"]),
        20,
    )
    assert report["decks"][0]["wins"] >= 18


@pytest.mark.parametrize("slug", STARTERS)
@pytest.mark.thorough
def test_it_is_even_with_itself_in_a_mirror(slug):
    rate = run(Matchup(AnimaliaAdapter(playtest_pool()), [starter(slug)] * 2), 40)["decks"][0][
        "win_rate"
    ]
    assert 0.25 <= rate["value"] <= 0.75


@pytest.mark.thorough
def test_among_the_starters_nearly_every_card_is_played_and_every_route_wins():
    plan = RoundRobin(
        AnimaliaAdapter(playtest_pool()), [starter(slug) for slug in STARTERS], STARTERS
    )
    unplayed = {(i, s) for i, deck in enumerate(plan.decks) for s in (*deck.main, *deck.aliens)}
    routes = {"corpse", "zoo", "alien"}
    for lap in range(150):
        for pair, arena in zip(plan.pairs, plan.arenas, strict=True):
            if routes or any(deck in pair for deck, _ in unplayed):
                game = arena.play(lap, watch=False)
                routes.discard(game.outcome.reason)
                invoked = [entry for entry in game.state.journal if entry.kind == "invokes"]
                unplayed -= {(pair[entry.seat], entry.piece.card.slug) for entry in invoked}
    # Each costs an Animalia that is worth more: a whale, a Paragon, or any for an unused Fungi.
    too_dear = {(0, "advanced-taxidermy"), (0, "human-with-camera")}
    too_dear |= {(5, "advanced-taxidermy"), (5, "fungi")}
    assert (unplayed, routes) == (too_dear, set())


def test_a_choice_names_a_token_as_the_card_does():
    either = "{do: choose_one, options: [{do: create, tokens: [rabbit-token]}, {do: draw}]}"
    scenario = f"cards: {{New: {event(either)}}}\nA: {{hand: [New]}}\nsteps: [play: New]"
    [answer] = answer_scenarios(scenario, shipped_pool("animalia", "0.56-playtest.1"))
    assert re.search(r"Options: create a \d/\d Rabbit token; draw a card", answer.finding.log[-1])
