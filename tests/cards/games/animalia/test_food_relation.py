import json

import pytest

from cards.games.animalia.food_web.relation import food_relation
from cards.games.animalia.judge import answer_scenarios
from cards.pools.layering import Base, CardStack, Patch
from cards.pools.shipped import shipped_pool
from tests.cards.helpers import pool_of, stack

PLAYTEST = "0.56-playtest.1"
COLUMNS = [
    *("Kelp", "Bush", "Plankton", "Small", "Baby", "Paragon", "Blood"),
    *("Aquatic+Bird", "Aquatic+Small", "Plankton+Plankton"),
]
BODY = {"damage": 1, "defense": 1, "corpse_value": 1, "yield": {}}


def linked(pool, food, eater):
    relation = food_relation(pool)
    forwards = eater in relation.eaters(pool.cards[food])
    assert forwards == (food in relation.foods(pool.cards[eater]))
    return forwards


def can_play(pool, eater, table, **step):
    """Whether a real game lets the eater be played, with those cards in play."""
    scenario = {"name": "a meal", "A": {"play": table, "hand": [eater]}}
    (answer,) = answer_scenarios(json.dumps(scenario | {"steps": [{"play": eater} | step]}), pool)
    return answer.passed


@pytest.fixture(scope="module")
def shipped():
    return shipped_pool("animalia", PLAYTEST)


@pytest.mark.parametrize("column", COLUMNS)
def test_a_card_feeds_a_column_just_when_a_game_takes_it_as_payment(shipped, column):
    cards = [CardStack(slug, Base(card.record.values)) for slug, card in shipped.cards.items()]
    pool = pool_of(*cards, stack("probe", "Probe", cost=f"[{column}]", **BODY))
    foods = [s for s, c in shipped.cards.items() if c.definition.type in ("animalia", "resource")]
    paying = {food for food in foods if can_play(pool, "probe", [food], pay=[food])}
    assert paying
    assert food_relation(pool).foods(pool.cards["probe"]) - {"probe"} == paying


@pytest.mark.parametrize(
    ("eater", "food", "others", "expected"),
    [
        ("minke", "ice-krill", ["antarctic-krill"] * 2, True),
        ("minke", "plankton-biomass", ["ice-krill"] * 2 + ["northern-krill"], True),
        ("minke", "sardine", ["antarctic-krill"] * 2, False),
        ("orca", "penguin-chick", ["kelp", "kelp", "seal"], True),
        ("orca", "oarweed", ["kelp", "gentoo", "seal"], True),
        ("orca", "bush", ["kelp", "gentoo", "seal"], False),
        ("seal", "herring", ["sardine"], True),
        ("seal", "rabbit", ["sardine"], False),
        ("seal", "tuna", ["sardine"], False),
    ],
)
def test_a_share_of_a_whole_cost_is_a_link(shipped, eater, food, others, expected):
    assert can_play(shipped, eater, [food, *others], pay=[food, *others]) == expected
    assert linked(shipped, food, eater) == expected


@pytest.mark.parametrize(("eater", "expected"), [("rabbit", True), ("arctic-rabbit", False)])
def test_a_baby_feeds_its_own_species_only(shipped, eater, expected):
    assert can_play(shipped, eater, ["rabbit-token"], baby="rabbit-token") == expected
    assert linked(shipped, "rabbit-token", eater) == expected


@pytest.mark.parametrize("eater", ["mayfly", "fungi"])
def test_any_and_plain_sacrifices_link_nothing(shipped, eater):
    assert can_play(shipped, eater, ["seal"], pay=["seal"])
    assert food_relation(shipped).foods(shipped.cards[eater]) == set()


def test_paragons_feed_aliens_and_the_deckend(shipped):
    assert linked(shipped, "orca", "human-with-camera")
    assert linked(shipped, "orca", "alien-deckend")
    assert not linked(shipped, "seal", "human-with-camera")


def test_no_other_token_is_paid_for():
    pool = pool_of(
        stack("ghost", "Ghost", token=True, cost="[Small]"),
        stack("vole", "Vole", **{"yield": {"Small": 1}}),
    )
    assert not linked(pool, "vole", "ghost")


def test_what_is_unknown_links_nothing():
    small = {"name": "Vole", "type": "animalia", "yield": {"Small": 1}}
    pool = pool_of(
        stack("tick", "Tick", cost="[Blood]"),
        stack("owl", "Owl", cost="[Small]"),
        stack("mystery", "Mystery"),
        CardStack("vole", Base(small)),
        CardStack("shrew", Base(small | {"name": "Shrew"}, partial=("yield",))),
    )
    foods = {slug: food_relation(pool).foods(card) for slug, card in pool.cards.items()}
    assert foods["tick"] == {"vole"}
    assert foods["owl"] == {"vole", "shrew"}
    assert foods["mystery"] == set()


def test_a_link_is_proposed_only_where_the_known_part_does_not_give_it():
    known = {"name": "Duck", "type": "animalia", "yield": {"Bird": 1}, "cost": "[Kelp]"}
    proposal = Patch("proposals", {"yield": {"Bird": 1, "Small": 1}, "cost": "[Kelp] [Insect]"})
    pool = pool_of(
        CardStack("duck", Base(known, partial=("yield", "cost")), (proposal,)),
        stack("fox", "Fox", cost="[Bird] [Small]"),
    )
    relation, duck = food_relation(pool), pool.cards["duck"]
    supplies = {n.label: relation.supplies_by_proposal(duck, n) for n in relation.met_by(duck)}
    needs = {n.label: relation.asks_by_proposal(duck, n) for n in relation.requirements_of(duck)}
    assert supplies == {"Bird": False, "Small": True}
    assert needs == {"Kelp": False, "Insect": True}
