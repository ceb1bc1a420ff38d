import pytest

from tests.decks.games.animalia.analysis.helpers import advice_on, animal, cards_with, pool_with

LAND = "kelp*9 bush*9 tree*9"


@pytest.mark.parametrize(
    ("payoff", "others", "enabler"),
    [
        ("rookery", "", "gentoo"),
        ("creche", "gentoo", "chinstrap"),
        ("tundra", "rabbit*2", "reindeer"),
        ("oarweed", "", "herring*2"),
        ("seal", "herring*2", "king-penguin"),
        ("muskox", "", "muskox*2"),
        ("rat", "", "rat*2"),
        ("orca", "gentoo*4", "orca*2"),
        ("chinstrap", "", "gentoo"),
        ("emperor-penguin", "herring*2", "gentoo"),
        ("grizzly-bear", "herring*4 king-penguin", "fungi"),
        ("tuna", "pufferfish*2", "herring*2"),
        ("river-shrimp", "", "king-penguin"),
        ("invasive-species", "fungi rabbit*2", "minke"),
    ],
)
def test_a_payoff_is_dead_until_something_triggers_it(payoff, others, enabler):
    cards = f"{LAND} {payoff} {others}"
    assert advice_on(cards)["dead_payoff", payoff].suggestions
    assert payoff not in {card for _, card in advice_on(f"{cards} {enabler}")}


def test_it_quotes_the_ability_and_says_what_is_lacking():
    assert advice_on(f"{LAND} rookery")["dead_payoff", "rookery"].finding == (
        "You get nothing from Rookery's “Each Penguin Animalia you control gets +0/+1”: "
        "the deck can put no Penguin Animalia into play."
    )


def test_an_enabler_that_cannot_be_paid_for_does_not_count():
    assert cards_with("dead_payoff", f"{LAND} rookery king-penguin") == {"rookery"}


def test_what_the_opponent_may_bring_is_no_concern():
    assert cards_with("dead_payoff", f"{LAND} bird-flu changing-conditions deep-sea zoo") == set()


def test_a_hunt_trigger_needs_hunt():
    prize = {"kind": "triggered", "when": {"event": "hunts"}, "effects": [{"do": "draw"}]}
    pool = pool_with(animal("stalker", abilities=[prize]))
    advice = advice_on(f"{LAND} stalker", pool)
    assert advice["dead_payoff", "stalker"].suggestions == ("foraging-harness",)
    assert cards_with("dead_payoff", f"{LAND} stalker foraging-harness", pool) == set()


def test_a_copy_may_be_triggered_by_its_original():
    original = {"controller": "you", "token": False, "other": True}
    watch = {"kind": "static", "affects": original, "damage": 1}
    clone = {"kind": "activated", "effects": [{"do": "copy", "target": "self"}]}
    pool = pool_with(animal("one", abilities=[watch]), animal("two", abilities=[watch, clone]))
    assert cards_with("dead_payoff", "one", pool) == {"one"}
    assert cards_with("dead_payoff", "two", pool) == set()


@pytest.mark.parametrize(
    ("cards", "lone"),
    [
        ("sardine herring", {"sardine", "herring"}),
        ("sardine*2", set()),
        ("sardine pacific-sardine", set()),
        ("rockhopper king-penguin", set()),
        ("rockhopper orca", {"rockhopper"}),
        ("sardine blue-whale human-with-camera", {"sardine"}),
    ],
)
def test_a_swarm_needs_family(cards, lone):
    assert cards_with("lone_swarm", f"{LAND} {cards}") == lone


def test_a_swarm_with_no_family_at_all():
    pool = pool_with(animal("midge", keywords=["Swarm"]))
    assert "has Swarm but no family" in advice_on("midge*4", pool)["lone_swarm", "midge"].message
