"""The Boss game's reports, on cards whose games can be worked out by hand."""

from zlib import crc32

import pytest

from engine.boss.cards import BossCard, CardPool, Decklist, Format
from engine.boss.lab.adapter import BossAdapter
from engine.core.errors import InputError
from engine.simulation.comparison import Comparison, Side
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.runner import run

ANIMALS = {
    "mouse": (0, 1, ()),
    "owl": (0, 6, ("Stealth",)),
    "ox": (5000, 6, ()),
    "ram": (4000, 3, ("Charge",)),
    "hare": (2000, 1, ("Flee", "Forage")),
    "stoat": (1000, 2, ("Hunt",)),
    "crab": (3000, 2, ("Block",)),
    "moth": (1000, 3, ("Stealth",)),
}
MIXED = Decklist(dict.fromkeys(("ram", "hare", "stoat", "crab", "moth"), 3), "king")


def bench(changes=None, **rules):
    cards = {
        slug: {"type": "animal", "power": power, "endanger_level": level, "keywords": words}
        for slug, (power, level, words) in ANIMALS.items()
    }
    boss = {"type": "boss", "keywords": ()}
    cards |= {"king": boss | {"power": 5000}, "pawn": boss | {"power": 0}}
    definitions = (
        BossCard(slug=slug, **{"name": slug.title()} | values | (changes or {}).get(slug, {}))
        for slug, values in cards.items()
    )
    return BossAdapter(CardPool(definitions, Format(**rules)))


def only(slug, boss="pawn"):
    return Decklist({slug: 15}, boss)


def total(deck, measure):
    return sum(value * games for value, games in deck["measures"][measure]["histogram"])


def test_one_stealth_a_turn_wins_on_the_sixth():
    report = run(Goldfish(bench(), only("owl"), only("mouse", "king")), 4)
    deck = report["decks"][0]
    assert deck["routes"] == {"attack": 0, "stealth": 4, "charge": 0}
    assert deck["turns"]["win"]["histogram"] == [[6, 4]]
    assert deck["turns"]["first_damage"]["histogram"] == [[1, 4]]
    assert deck["cards"]["owl"]["invoked_by_turn"] == [1.0] * 30
    assert [deck["cards"][slug]["damage"]["value"] for slug in ("owl", "pawn")] == [6, 0]
    assert "100% came from Stealth" in report["summary"]


def test_a_boss_beside_an_animal_doubles_the_attacks():
    deck = run(Goldfish(bench(), only("ox", "king")), 2)["decks"][0]
    assert deck["turns"]["win"]["histogram"] == [[3, 2]]
    assert [total(deck, name) for name in ("damage_by_attack", "boss_attacks")] == [12, 6]


def test_a_stalemate_is_a_draw_and_thirty_turns_a_cap():
    stuck = run(Goldfish(bench(), only("mouse"), only("mouse", "king")), 2)
    assert (stuck["draws"], stuck["capped"], stuck["decks"][0]["wins"]) == (2, 0, 0)
    assert (
        "took no damage" in stuck["summary"] and "2 games ended in a stalemate" in stuck["summary"]
    )
    slow = run(Goldfish(bench(boss_hp=31), only("owl"), only("mouse", "king")), 2)
    assert (slow["draws"], slow["capped"], total(slow["decks"][0], "damage")) == (0, 2, 60)


def test_a_deck_is_empty_on_the_turn_of_its_last_draw():
    plan = Goldfish(bench(), Decklist({"owl": 6}, "pawn"), only("mouse", "king"))
    assert run(plan, 2)["decks"][0]["turns"]["deck_empty"]["histogram"] == [[2, 2]]


@pytest.mark.parametrize("bot", ["default", "random"])
def test_the_figures_agree_with_each_other_and_with_the_logs(bot):
    plan = Matchup(bench(), [MIXED, MIXED], bots=[bot, bot])
    report = run(plan, 8)
    logs = [plan.log(number) for number in range(8)]
    lines = [line for log in logs for turn in log["turns"] for line in turn["lines"]]
    one, other = report["decks"]
    assert one["wins"] + other["wins"] + report["draws"] + report["capped"] == 8
    for seat, (deck, foe) in enumerate([(one, other), (other, one)]):
        assert deck["wins"] == sum(log["winner"] == seat for log in logs)
        assert total(deck, "damage") == sum(6 - log["scores"][1 - seat] for log in logs)
        defeats = total(deck, "defeats_by_attack") + total(deck, "defeats_by_hunt")
        assert defeats == total(foe, "animals_lost")
    told = {
        "damage_by_attack": "is hit",
        "damage_by_stealth": "for Stealth",
        "damage_by_charge": "uses Charge",
        "defeats_by_hunt": "to Hunt",
        "blocks": "with Block",
        "escapes": "with Flee",
        "forages": "uses Forage",
        "animals_placed": " places ",
    }
    counted = {name: total(one, name) + total(other, name) for name in told}
    assert counted == {name: sum(words in line for line in lines) for name, words in told.items()}
    left = counted["escapes"] + sum(" discards " in line for line in lines)
    assert left == sum(
        total(d, n) for d in (one, other) for n in ("animals_lost", "animals_replaced")
    )


@pytest.mark.parametrize(
    ("adapter", "expected"), [(bench(), (2, 288323795)), (bench().at_version(1), (1, 454830788))]
)
def test_a_seed_gives_the_games_of_its_engine_version(adapter, expected):
    arena = adapter.arena([MIXED, MIXED], seed=1)
    moves = [[(it.kind, it.seat) for it in arena.play(n).state.journal] for n in range(6)]
    played = (adapter.version, crc32(repr(moves).encode()))
    assert played == expected, "raise ENGINE_VERSION"


def test_two_processes_give_the_report_of_one(monkeypatch):
    monkeypatch.setattr("engine.simulation.runner.CHUNK_GAMES", 2)
    plan = Matchup(bench(), [MIXED, only("ox", "king")], seed=5)
    assert run(plan, 6, jobs=2) == run(plan, 6)


def test_unknown_abilities_are_flagged():
    report = run(Goldfish(bench({"ox": {"keywords": None}}), only("ox")), 1)
    (line,) = report["ignored"]
    assert line["card"] == "ox" and "abilities are unknown" in line["text"]


def test_free_text_is_flagged_and_an_unknown_value_refused():
    report = run(Goldfish(bench({"ox": {"free_text": "It wins."}}), only("ox")), 1)
    assert report["ignored"] == [{"card": "ox", "text": "It wins."}]
    with pytest.raises(InputError) as refusal:
        Goldfish(bench({"ox": {"power": None}}), only("ox"))
    assert refusal.value.code == "incomplete_card"


@pytest.mark.parametrize(
    ("after", "turns"),
    [
        (bench(boss_hp=9), 3),
        (bench({"king": {"hp": 4}}), -2),
        (bench({"owl": {"endanger_level": 3}}), -3),
        (bench({"owl": {"name": "Barn Owl"}, "ox": {"power": 1}}, copy_limit=1), None),
    ],
)
def test_a_comparison_measures_what_a_change_can_reach(after, turns):
    sides = (Side(one, only("owl"), target=only("mouse", "king")) for one in (bench(), after))
    speed = run(Comparison(*sides), 2)["measures"]["win_turn"]
    assert (speed["difference"]["value"], speed["verdict"] == "same") == (turns or 0, not turns)
