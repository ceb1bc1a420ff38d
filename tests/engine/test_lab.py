import json
import re
from collections import Counter
from zlib import crc32

import pytest
from msgspec.structs import replace

from engine.animalia.cards.pool import CardPool
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.core.errors import InputError
from engine.simulation.comparison import Comparison, Side
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.round_robin import RoundRobin
from engine.simulation.runner import play_chunk, run
from engine.simulation.summaries import distinct_names
from engine.simulation.tally import from_rows, to_rows
from tests.engine.shipped import STARTERS, decklist, playtest_pool, rulebook_pool, starter

KELP_ONLY = decklist({"kelp": 70})


def goldfish(deck, games, pool=None, jobs=1, **options):
    return run(Goldfish(AnimaliaAdapter(pool or playtest_pool()), deck, **options), games, jobs)


@pytest.mark.parametrize("slug", STARTERS)
def test_every_starter_beats_a_passive_opponent(slug):
    report = goldfish(starter(slug), 20)
    deck = report["decks"][0]
    assert deck["wins"] == sum(deck["routes"].values()) >= 19
    assert report["ignored"] == []
    assert set(deck["cards"]) == {*starter(slug).main, *starter(slug).aliens}
    assert {len(card["invoked_by_turn"]) for card in deck["cards"].values()} == {30}


def test_the_seed_alone_decides_the_report():
    deck = starter("socialite")
    report = goldfish(deck, 120, seed=7)
    assert goldfish(deck, 120, seed=7, jobs=2) == report
    assert goldfish(deck, 120, seed=8)["decks"] != report["decks"]


@pytest.mark.parametrize(("seat", "rate"), [("first", 1), ("second", 0), ("both", 0.5)])
def test_the_seat_is_as_asked(seat, rate):
    report = goldfish(starter("socialite"), 10, seat=seat)
    assert (report["decks"][0]["wins"], report["first_player_win_rate"]["value"]) == (10, rate)


def test_direct_hits_score_from_the_opponents_deck():
    routes = goldfish(starter("socialite"), 10, opponent=KELP_ONLY)["decks"][0]["routes"]
    assert routes["corpse"] == 0 and routes["zoo"] > 0


def test_a_game_that_goes_nowhere_is_capped_and_no_draw():
    report = goldfish(KELP_ONLY, 2)
    assert (report["capped"], report["draws"], report["decks"][0]["wins"]) == (2, 0, 0)


def test_text_that_the_engine_does_not_play_is_named():
    cards = dict(playtest_pool().definitions)
    cards["seal"] = replace(cards["seal"], free_text="Balances a ball.")
    report = goldfish(starter("whales"), 1, CardPool(cards.values(), playtest_pool().format))
    assert report["ignored"] == [{"card": "seal", "text": "Balances a ball."}]


def test_a_card_without_the_values_for_play_is_refused_by_name():
    with pytest.raises(InputError, match=r"Orca \(damage, defense, corpse_value\)") as refusal:
        Goldfish(AnimaliaAdapter(rulebook_pool()), decklist({"kelp": 66, "orca": 4}))
    assert refusal.value.code == "incomplete_card"


@pytest.mark.parametrize(
    ("counts", "code"),
    [
        ({"kelp": 7}, "deck_too_small"),
        ({"kelp": 999, "bush": 999, "tree": 999}, "deck_too_large"),
        ({"kelp": 69, "car": 1}, "not_a_deck_card"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(counts, code):
    with pytest.raises(InputError) as refusal:
        Goldfish(AnimaliaAdapter(playtest_pool()), decklist(counts))
    assert refusal.value.code == code


def matchup(first, second, games, **options):
    return run(
        Matchup(AnimaliaAdapter(playtest_pool()), [starter(first), starter(second)], **options),
        games,
    )


def changed(slug, **fields):
    cards = dict(playtest_pool().definitions)
    cards[slug] = replace(cards[slug], **fields)
    return CardPool(cards.values(), playtest_pool().format)


def test_a_seed_gives_the_games_of_this_engine_version():
    plan = RoundRobin(
        AnimaliaAdapter(playtest_pool()), [starter(slug) for slug in STARTERS], STARTERS
    )
    moves = [
        (entry.kind, entry.seat) for arena in plan.arenas for entry in arena.play(0).state.journal
    ]
    played = (AnimaliaAdapter.version, crc32(repr(moves).encode()))
    assert played == (2, 1268767126), "unless only the cards changed, raise ENGINE_VERSION"


def test_a_matchups_numbers_agree_with_each_other():
    report = matchup("whales", "bears", 30, names=["Whales", "Bears"])
    first, second = report["decks"]
    assert first["wins"] + second["wins"] + report["draws"] + report["capped"] == 30
    going_first = [deck["win_rate_going"]["first"]["value"] for deck in report["decks"]]
    assert report["first_player_win_rate"]["value"] == pytest.approx(sum(going_first) / 2, abs=1e-3)
    assert first["measures"]["zoo_left"] == second["measures"]["opposing_zoo_left"]
    for deck in report["decks"]:
        means = {name: measure["mean"]["value"] for name, measure in deck["measures"].items()}
        sources = sum(value for name, value in means.items() if name.startswith("score_from_"))
        assert means["score"] <= sources + 0.001 < means["score"] + 2
        assert {sum(n for _, n in m["histogram"]) for m in deck["measures"].values()} == {30}
    assert report["summary"].startswith("Bots played 30 games.")


def test_a_report_counts_what_the_games_log_tells():
    plan = Matchup(
        AnimaliaAdapter(playtest_pool()), [starter("dragonfly-wood-frog"), starter("bears")]
    )
    measures = run(plan, 10)["decks"][0]["measures"]
    lines = [line for n in range(10) for turn in plan.log(n)["turns"] for line in turn["lines"]]

    def total(name):
        return sum(value * games for value, games in measures[name]["histogram"])

    def told(start, part):
        return [line for line in lines if line.startswith(start) and part in line]

    lost = [re.split(", | and ", line.partition("loses ")[2]) for line in told("B's Zoo", "loses")]
    counts = [name.split()[0] for names in lost for name in names]
    assert total("cards_ravaged") == sum(int(n) if n.isdigit() else 1 for n in counts) > 0
    assert total("blocking_deaths") == len(told("B's", "nobody collects")) > 0
    assert total("victims_collected") == len(told("A collects", "")) > 0
    for name, start in (("score_from_hunt", "A collects"), ("score_from_captures", "A captures")):
        assert total(name) == sum(int(line.split()[-1][:-1]) for line in told(start, "worth"))


def test_chunks_add_up_to_the_same_report_in_any_order_through_json():
    plan = Matchup(AnimaliaAdapter(playtest_pool()), [starter("socialite"), starter("fish-day")])
    tally = Counter()
    for numbers in (range(7, 12), range(3), range(3, 7)):
        tally += from_rows(json.loads(json.dumps(to_rows(play_chunk(plan, numbers)))))
    assert json.dumps(plan.report(tally, 12)) == json.dumps(run(plan, 12))


def test_a_round_robin_plays_each_pair_on_shuffles_of_its_own():
    slugs = ["whales", "herbivore", "socialite"]
    plan = RoundRobin(AnimaliaAdapter(playtest_pool()), [starter(slug) for slug in slugs], slugs)
    report = run(plan, 3 * 6)
    pair = matchup("whales", "herbivore", 6)["decks"]
    assert report["decks"][0]["against"][1] == pair[0]["win_rate"]
    assert report["decks"][1]["against"][0] == pair[1]["win_rate"]
    whales_hands = {plan.log(number)["turns"][0]["lines"][0] for number in (0, 1)}
    assert len(whales_hands) == 2
    assert report["decks"][1]["against"][1] is None


def test_an_unknown_bot_is_refused():
    with pytest.raises(InputError, match="default, expert, random"):
        matchup("whales", "bears", 1, bots=["default", "clever"])


def test_no_change_makes_no_difference():
    side = Side(AnimaliaAdapter(playtest_pool()), starter("whales"), [starter("bears")])
    report = run(Comparison(side, side, watched=["minke", "orca"]), 8)
    assert {measure["difference"]["value"] for measure in report["measures"].values()} == {0}
    assert list(report["cards"]) == ["minke"]
    assert "speed is the same" in report["summary"]
    assert "win rate is the same" in report["summary"]


def test_a_lower_victory_target_is_clearly_faster():
    pool = playtest_pool()
    quick = CardPool(pool.definitions.values(), replace(pool.format, victory_target=20))
    report = run(
        Comparison(
            Side(AnimaliaAdapter(pool), starter("bears")),
            Side(AnimaliaAdapter(quick), starter("bears")),
        ),
        30,
    )
    speed = report["measures"]["win_turn"]
    assert speed["clear"] and speed["difference"]["high"] < 0
    assert "sooner" in report["summary"] and "win_rate" not in report["measures"]


def test_a_cheaper_card_is_clearly_invoked_more():
    sides = playtest_pool(), changed("blue-whale", cost="4[Plankton]")
    plan = Comparison(
        *(Side(AnimaliaAdapter(pool), starter("whales")) for pool in sides), watched=["blue-whale"]
    )
    report = run(plan, 50)
    assert report["cards"]["blue-whale"]["difference"]["low"] > 0
    assert "Blue Whale invoked rises" in report["summary"]


def test_only_decks_of_one_name_are_lettered_unless_that_makes_a_new_clash():
    assert distinct_names(["Orcas", "Bears", "Orcas"]) == ["Orcas (A)", "Bears", "Orcas (C)"]
    assert len(set(distinct_names(["Orcas", "Orcas", "Orcas (A)"]))) == 3
