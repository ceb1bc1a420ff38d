import pytest

from cards.pools.shipped import shipped_data
from decks.games.animalia.analysis.advice import advise
from tests.decks.games.animalia.analysis.helpers import (
    advice_on,
    animal,
    card,
    cards_with,
    pool_with,
)
from tests.decks.games.animalia.analysis.random_decks import playtest

KELP = "kelp*30"


@pytest.mark.parametrize("starter", shipped_data("animalia").starters, ids=lambda s: s.slug)
def test_the_starters_get_no_advice(starter):
    assert advise(starter.cards, playtest()) == []


def test_it_names_the_column_and_the_cards_that_would_feed_it():
    advice = advice_on(f"{KELP} orca*4 herring*4")["unpayable", "orca"]
    assert advice.finding == "Nothing here can feed Orca's [Aquatic+Bird]."
    assert advice.suggestions == ("chinstrap", "gentoo", "king-penguin", "rockhopper")


@pytest.mark.parametrize(
    ("cards", "unpayable"),
    [
        pytest.param(f"{KELP} blue-whale", "", id="tokens"),
        pytest.param("kelp blue-whale", "blue-whale", id="too few Resources to make tokens"),
        pytest.param("bull-kelp*2 minke", "", id="an inherited ability"),
        pytest.param(f"{KELP} seal*4 great-white-shark", "seal great-white-shark", id="a chain"),
        pytest.param(f"{KELP} seal herring", "seal", id="too few copies"),
        pytest.param(f"{KELP} seal herring*2", "", id="enough copies"),
        pytest.param(f"{KELP} orca gentoo", "orca", id="no card pays twice"),
        pytest.param(f"{KELP} orca gentoo*2", "", id="two cards for two columns"),
        pytest.param(f"{KELP} salmon*4", "salmon", id="a card cannot start on itself"),
        pytest.param(f"{KELP} herring*3 seal*4 great-white-shark", "great-white-shark", id="eaten"),
        pytest.param(f"{KELP} herring*4 seal*4 great-white-shark", "", id="enough all the way"),
        pytest.param("bush*9 rabbit*2 brown-bear", "brown-bear", id="no Aquatic"),
        pytest.param("bush*9 rabbit*2 brown-bear growns-theory-of-evolution", "", id="granted"),
        pytest.param("bamboo*4 moose", "moose", id="a Resource pays one of its types"),
        pytest.param("bamboo*4 tree*3 moose", "", id="dual Resources"),
        pytest.param(f"{KELP} fungi*2 peer-review", "fungi peer-review", id="tokens pay no Fungi"),
        pytest.param(f"{KELP} fungi*2 peer-review ice-krill", "", id="Fungi with an animal"),
        pytest.param("kelp bush fungi rabbit*2 salmon", "salmon", id="no waiver"),
        pytest.param("kelp bush fungi rabbit*2 salmon invasive-species", "", id="a waiver"),
        pytest.param(f"{KELP} blue-whale great-white-shark", "great-white-shark", id="no copy"),
        pytest.param(f"{KELP} blue-whale great-white-shark breeding-program", "", id="copies"),
        pytest.param(f"{KELP} blue-whale herring seal human-with-camera", "", id="food copies"),
    ],
)
def test_what_cannot_be_paid_for(cards, unpayable):
    advice = advice_on(cards)
    assert {card for code, card in advice if code == "unpayable"} == set(unpayable.split())
    assert "needs_opponent" not in {code for code, _ in advice}


def test_a_break_in_the_chain_is_named_and_comes_first():
    advice = advice_on(f"{KELP} seal*4 great-white-shark")
    first, second, _ = advice.values()
    assert (first.card, second.card) == ("seal", "great-white-shark")
    assert "Seal would count, but cannot be played." in second.message


def test_a_baby_pays_for_its_own_species_only():
    big = animal("big", cost="9[Tree]", species="Seahorse")
    pool = pool_with(big, animal("other", cost="9[Tree]", species="Other"))
    assert cards_with("unpayable", f"{KELP} male-seahorse big other", pool) == {"other"}
    assert cards_with("unpayable", f"{KELP} big other", pool) == {"big", "other"}


def test_a_chick_takes_the_species_of_a_parent():
    pool = pool_with(animal("big", cost="9[Tree]", species="Gentoo"))
    assert cards_with("unpayable", f"{KELP} creche gentoo*2 big", pool) == set()
    assert cards_with("unpayable", f"{KELP} creche chinstrap*2 big", pool) == {"big"}


def test_an_alien_makes_its_tokens_once():
    pool = pool_with(animal("glutton", cost="5[Large]"), animal("modest", cost="4[Large]"))
    cards = f"{KELP} blue-whale cawp-california-wolf-project glutton modest"
    advice = advice_on(cards, pool)
    assert cards_with("unpayable", cards, pool) == {"glutton"}
    assert "the whole deck can supply only 4" in advice["unpayable", "glutton"].message


def test_a_meal_that_comes_back_feeds_again():
    recover = {"kind": "effect", "effects": [{"do": "recover"}]}
    pool = pool_with(card("again", type="event", abilities=[recover]))
    assert (
        cards_with("unpayable", f"{KELP} herring*3 seal*4 great-white-shark again", pool) == set()
    )


def test_a_resource_can_be_swapped_in_unpaid():
    swap = {"do": "swap", "out": {"type": "resource"}, "back": {"resource_type": "Fungi"}}
    pool = pool_with(card("trade", type="event", abilities=[{"kind": "effect", "effects": [swap]}]))
    assert cards_with("unpayable", f"{KELP} fungi peer-review trade", pool) == {"fungi"}


def on_play(*effects):
    return {"kind": "effect", "effects": list(effects)}


MINE = {"controller": "you"}
THEIRS = {"controller": "opponent"}
DISCARDED = {"choose": {"name": "Meal", "among": "discard", **MINE}}
LOOK = {"do": "look", "target": {"all": {"type": "card", "among": "hand", **THEIRS}}}


@pytest.mark.parametrize(
    ("ability", "code"),
    [
        (on_play(LOOK), "unpayable"),
        (on_play({"do": "search", "card": {"name": "Meal"}}), "unpayable"),
        (on_play({"do": "search", "card": {"name": "Meal"}, "to": "play"}), None),
        (on_play({"do": "move", "target": DISCARDED, "to": "top"}), "unpayable"),
        (on_play({"do": "move", "target": DISCARDED, "to": "play"}), None),
        (on_play({"do": "gain_control", "target": {"choose": THEIRS}}), "needs_opponent"),
        ({"kind": "cost_change", "affects": MINE, "cost": "[Huge]"}, None),
        ({"kind": "cost_change", "affects": MINE, "cost": "[Tree]"}, None),
        ({"kind": "cost_change", "affects": MINE, "cost": "[Bush]"}, "unpayable"),
        ({"kind": "cost_change", "affects": MINE, "cost": "[Tree]", "more": True}, "unpayable"),
        ({"kind": "static", "affects": MINE, "extra_yields": ["Huge"]}, None),
        ({"kind": "static", "affects": MINE, "extra_yields": ["Small"]}, "unpayable"),
    ],
)
def test_an_ability_ends_the_advice_only_if_it_could_feed_the_card(ability, code):
    kind = "event" if ability["kind"] == "effect" else "habitat"
    pool = pool_with(
        animal("eater", cost="[Huge]"),
        animal("meal", {"Huge": 1}, cost="[Tree]"),
        card("aid", type=kind, abilities=[ability]),
    )
    advice = advice_on(f"{KELP} herring eater meal aid", pool)
    assert [found for found, slug in advice if slug == "eater"] == [code] * bool(code)


def test_what_could_be_taken_from_the_opponent_is_not_called_unpayable():
    advice = advice_on(f"{KELP} blue-whale advanced-taxidermy orca moose")
    assert "Advanced Taxidermy can take" in advice["needs_opponent", "orca"].message
    assert {card for code, card in advice if code == "unpayable"} == {"moose"}


@pytest.mark.parametrize(("controller", "code"), [("any", "needs_opponent"), ("you", "unpayable")])
def test_an_opposing_card_may_grant_a_yield(controller, code):
    wings = {"kind": "static", "affects": {"controller": controller}, "yields": ["Bird"]}
    pool = pool_with(card("wind", type="environment", abilities=[wings]))
    assert (code, "orca") in advice_on(f"{KELP} orca herring*4", pool)


def test_missing_resource_types_are_gathered():
    advice = advice_on(f"{KELP} moose reindeer")["missing_resource", None]
    assert (
        advice.message == "The deck has no Bush or Tree Resource. Moose and Reindeer ask for one."
    )
    assert advice.suggestions == ("bamboo", "bush", "tree", "burning-tumbleweed")


def test_fungi_says_what_it_lacks():
    assert "needs a non-token Animalia" in advice_on(f"{KELP} fungi")["unpayable", "fungi"].message


def test_equipment_needs_a_host():
    assert cards_with("unplayable", "bush*9 foraging-harness") == {"foraging-harness"}
    assert cards_with("unplayable", "bush*9 foraging-harness rabbit") == set()


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("blue-whale*3 breeding-program*3", "only 3 Animalia with Paragon Yield. That route is"),
        ("blue-whale*3 paper-rewrite*3", "rely on cards that come back from the discard."),
        ("blue-whale*3 advanced-taxidermy*3", "rely on the opponent's cards."),
        ("orca*4 gentoo herring*4 breeding-program*3", "only 1 Animalia"),
        ("orca*4 breeding-program*3", "Orca would count, but cannot be played. Breeding Program"),
        ("blue-whale", "With a full Alien Deck, an Alien win takes 4 Paragon offerings"),
    ],
)
def test_too_few_paragons(cards, words):
    assert words in advice_on(f"{KELP} {cards}")["few_paragons", None].message


def test_four_paragons_are_enough():
    assert advice_on(f"{KELP} blue-whale*4 breeding-program*3") == {}
