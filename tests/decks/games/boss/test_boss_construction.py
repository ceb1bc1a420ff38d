import msgspec
import pytest

from cards.pools.lookup import open_release
from decks.library.listing import starters
from decks.library.schema import verdict_record
from tests.decks.games.boss.boss_decks import (
    FIFTEEN,
    LEGAL,
    ZONES,
    animal,
    boss,
    problems,
    read,
    release_of,
)

FOURTEEN = LEGAL.replace("3 Swordfish", "2 Swordfish")
CASES = {
    "boss-01": [
        (FOURTEEN, [("main_size", None)]),
        (LEGAL, []),
        (f"{LEGAL}1 Tiger Shark", [("main_size", None)]),
    ],
    "boss-02": [(f"{FOURTEEN}1 Barracuda", [("too_many_copies", "barracuda")]), (LEGAL, [])],
    "boss-03": [
        (FIFTEEN, [("boss_count", None)]),
        (f"{LEGAL}1 Ancient Whale", [("boss_count", None)]),
        (f"{LEGAL}1 Elder Stag", [("mixed_habitat", "elder-stag"), ("boss_count", None)]),
    ],
    "boss-04": [
        (f"{FOURTEEN}1 Tawny Owl", [("mixed_habitat", "tawny-owl")]),
        (f"{FIFTEEN}1 Elder Stag", [("mixed_habitat", "elder-stag")]),
    ],
}


@pytest.mark.parametrize("case", CASES)
def test_the_rules_cases(case):
    for text, expected in CASES[case]:
        assert problems(text) == expected
        assert read(text).verdict.legal == (not expected)


def test_the_demonstration_decks_are_legal():
    verdicts = [deck.verdict for deck in starters(open_release("boss"))]
    assert [verdict.problems for verdict in verdicts] == [[], [], []]


def test_the_verdict_has_this_games_zones():
    assert msgspec.to_builtins(verdict_record(read(LEGAL)))["zones"] == ZONES


def test_a_boss_is_outside_the_copy_limit():
    assert problems(f"{FIFTEEN}4 Ancient Whale") == [("boss_count", None)]


def test_swapped_zones_are_both_told():
    text = "Boss\nTiger Shark\nDeck\n" + FIFTEEN.replace("3 Sw", "1 Ancient Whale\n2 Sw")
    assert problems(text) == [("wrong_zone", "tiger-shark"), ("wrong_zone", "ancient-whale")]


@pytest.mark.parametrize("name", ["Ancient Whale", "Barracuda"])
def test_one_typo_is_one_problem(name):
    assert problems(f"{FIFTEEN}1 Ancient Whale".replace(name, f"{name}h")) == [
        ("unknown_card", None)
    ]


def test_a_first_stray_animal_is_blamed_and_not_the_boss():
    problem = read("1 Tawny Owl\n1 Ancient Whale").verdict.problems[0]
    assert (problem.card, problem.line) == ("tawny-owl", 1)
    assert "Forest, but the Boss has Ocean" in problem.message


def test_the_numbers_are_the_releases_and_case_makes_no_second_habitat():
    release = release_of(boss("king"), animal("eel", "REEF"), deck_size=5, copy_limit=5)
    assert problems("King\n5 Eel", release) == []
    assert problems("King\n6 Eel", release) == [("too_many_copies", "eel"), ("main_size", None)]


def advice(text, *cards):
    release = release_of(*cards, deck_size=6)
    return {found.code: found.message for found in read(text, release).advice}


@pytest.mark.parametrize(
    ("level", "own_power", "strongest"),
    [(2, 500, 6000), (2, 3000, 7000), (3, 500, 4500), (6, 500, 2500)],
)
def test_advice_names_a_boss_that_no_team_up_reaches(level, own_power, strongest):
    team = [animal(slug, power=2000, endanger_level=level) for slug in ("eel", "ray")]
    cards = (*team, boss("king", power=own_power))
    text = "King\n3 Eel\n3 Ray"
    assert advice(text, *cards, boss("wall", power=strongest)) == {}
    told = advice(text, *cards, boss("wall", power=strongest + 1))["boss_out_of_reach"]
    assert f"has {strongest} power, too little to hit Wall" in told
    assert advice("King\n3 Eel", *cards, boss("wall", power=strongest + 1)) == {}


def test_advice_tells_what_is_unknown_or_never_placed_and_guesses_no_power():
    cards = (
        boss("king", power=9000),
        animal("eel", None, power=None),
        animal("ray", endanger_level=7),
    )
    assert list(advice("King\n3 Eel\n3 Ray", *cards)) == ["unknown_habitat", "unplayable"]
