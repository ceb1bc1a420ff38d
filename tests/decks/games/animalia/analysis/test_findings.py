from pathlib import Path

import pytest

from cards.pools.shipped import shipped_data, shipped_pool
from decks.games.animalia.analysis import findings
from decks.games.animalia.analysis.advice import advise
from engine.animalia.cards import costs, keywords
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.effects import Draw
from engine.animalia.cards.filters import PILES
from tests.decks.games.animalia.analysis.helpers import (
    advice_on,
    animal,
    card,
    cards_with,
    pool_with,
)
from tests.decks.games.animalia.analysis.random_decks import playtest
from tests.decks.helpers import read

STARVED = "kelp*30 seal*4"


@pytest.mark.parametrize(
    "values",
    [
        {"free_text": "Seals are free."},
        {"free_text": "Discard this: Seals are free.", "cost": "9[Tree]"},
        {"abilities": None},
        {"abilities": [{"kind": "unstated", "hint": "it helps"}]},
        {"yield": None},
        {"yield": None, "cost": None},
    ],
)
def test_a_card_that_is_not_fully_known_holds_the_advice_back(values):
    advice = advice_on(f"{STARVED} mystery", pool_with(animal("mystery", **values)))
    assert {code for code, _ in advice} <= {"unchecked", "missing_resource"}
    assert all(name in advice["unchecked", None].message for name in ("Mystery", "Seal"))


@pytest.mark.parametrize(
    ("reading", "codes"),
    [
        ({"by": "reader"}, {"unpayable"}),
        ({"by": "hand"}, {"unpayable"}),
        ({"by": "approximation"}, {"unchecked"}),
        ({"by": "reader", "wording": "Draw two cards."}, {"unchecked"}),
        ({"by": "reader", "unread": [{"text": "Draw", "reason": "Unclear."}]}, {"unchecked"}),
    ],
)
def test_a_wording_holds_the_advice_back_unless_all_of_it_plays(reading, codes):
    abilities = [{"kind": "effect", "effects": [{"do": "draw"}]}]
    reading = {"wording": "Draw a card.", "abilities": abilities} | reading
    notes = card(
        "notes", type="event", free_text="Draw a card.", abilities=abilities, reading=reading
    )
    advice = advice_on(f"{STARVED} notes", pool_with(notes))
    assert {code for code, _ in advice} - {"few_paragons"} == codes


def test_unknown_values_do_not_matter_on_a_card_that_cannot_be_played():
    pool = pool_with(animal("mystery", cost="9[Tree]", abilities=None, **{"yield": None}))
    assert cards_with("unpayable", f"{STARVED} mystery", pool) == {"seal", "mystery"}


def test_a_token_or_a_basic_may_be_the_unknown_one():
    for pool in (
        pool_with(**{"plankton-biomass": {"yields": None}}),
        pool_with(kelp={"free_text": "Make fish."}),
    ):
        assert list(advice_on("bull-kelp*4 seal", pool)) == [("unchecked", None)]


def test_an_unknown_cost_trait_family_or_species_may_be_anything():
    unknown = dict.fromkeys(("cost", "traits", "family", "species"))
    pool = pool_with(animal("mystery", **unknown), animal("big", cost="9[Tree]", species=None))
    advice = advice_on("kelp*30 mystery rookery herring male-seahorse big", pool)
    assert {card for _, card in advice} == {None}


def test_an_opposing_card_may_hand_over_a_token_of_unknown_yield():
    gift = {"kind": "triggered", "when": {"event": "turn_starts"}, "each_player": True}
    gift["effects"] = [{"do": "create", "tokens": ["blob"]}]
    blob = animal("blob", token=True, **{"yield": None})
    pool = pool_with(blob, card("tide", type="environment", abilities=[gift]))
    assert cards_with("needs_opponent", STARVED, pool) == {"seal"}


def test_a_misspelt_card_may_be_the_food():
    (advice,) = read("30 Kelp\n4 Seal\n4 Hering").advice
    assert advice.code == "unchecked" and "not recognised" in advice.message


def test_the_maybe_pile_is_no_food():
    assert read("30 Kelp\n4 Seal\nMaybeboard\n4 Herring").advice[0].card == "seal"


def test_the_rulebook_alone_rules_out_only_what_it_states():
    rulebook = shipped_pool("animalia", "0.56")
    advice = advice_on(STARVED, rulebook)["unpayable", "seal"]
    assert (advice.suggestions, advice.proposed) == (("pacific-sardine",), False)
    for starter in shipped_data("animalia").starters:
        assert {one.code for one in advise(starter.cards, rulebook)} <= {"unchecked"}


@pytest.mark.parametrize(
    ("cards", "slug", "proposed"),
    [
        (STARVED, "seal", False),
        (f"{STARVED} herring", "seal", True),
        ("kelp*30 herring moose", "moose", False),
        ("kelp*30 rabbit", "rabbit", True),
    ],
)
def test_it_says_when_it_rests_on_proposals(cards, slug, proposed):
    advice = advice_on(cards)["unpayable", slug]
    assert advice.proposed == advice.message.endswith("rests on proposed values.") == proposed


def test_empty_and_enormous_lists():
    pool = pool_with(*(animal(f"beast-{n}") for n in range(201)))
    assert advise({}, pool) == []
    assert [one.code for one in advise(dict.fromkeys(pool.cards, 999), pool)] == ["unchecked"]


def test_every_keyword_and_cost_symbol_has_been_considered():
    """These have no `role`. If a new one can bring, change or pay, the advice must follow it."""
    assert ", ".join(keywords.RULE_KEYWORDS) == (
        "Hunt, Ambush, Fly, Dive, Burrow, Swarm, Baby, Prowl, Biomass"
    )
    assert ", ".join([*costs.SPECIAL_SYMBOLS, *costs.ACTIVATION_SYMBOLS]) == (
        "Any, Animalia, Paragon, Blood, Corpse, Sacrifice Resource, Exhaust, Sacrifice This"
    )
    assert " ".join(CardDefinition.__struct_fields__) == (
        "slug name type cost damage defense corpse_value yields keywords family species traits "
        "resource_types basic token abilities free_text copy_limit retired reading"
    )


@pytest.mark.parametrize(
    ("role", "left"),
    [
        ("neutral", {"seal", "moose", "rookery", "peer-review"}),
        ("changes", {"moose", "peer-review"}),
        ("pays", {"rookery"}),
        ("supplies", {"peer-review"}),
    ],
)
def test_a_new_term_holds_back_what_its_role_could_make_false(monkeypatch, role, left):
    monkeypatch.setattr(Draw, "role", role)
    novel = {"kind": "effect", "effects": [{"do": "draw"}]}
    pool = pool_with(card("novelty", type="event", abilities=[novel]))
    advice = advice_on(f"{STARVED} bush herring moose rookery peer-review novelty", pool)
    assert {card for _, card in advice if card} - {"herring"} == left


def test_the_code_names_no_card():
    # The routes have example decks, and the page has a key that is also a card's slug.
    modules = Path(findings.__file__).parent.glob("*.py")
    source = "".join(path.read_text() for path in modules if path.stem not in ("api", "views"))
    words = (word for one in playtest().cards.values() for word in (one.slug, one.name))
    assert [word for word in words if f'"{word}"' in source and word not in PILES] == []
