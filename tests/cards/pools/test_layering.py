import pytest

from cards.pools.layering import Base, CardStack, Patch
from cards.pools.resolved import Printing
from engine.animalia.cards.definition import missing_values
from engine.core.errors import InputError
from tests.cards.helpers import DRAW, HINT, OTTER, PROPOSED_DRAW, otter, pool_of, stack

WHOLE_YIELD = {"Small": 1, "Aquatic": 1}


def test_an_absent_field_is_unknown_and_null():
    card = otter()
    assert (card.definition.defense, card.sources["defense"]) == (None, "unknown")
    assert (card.definition.damage, card.sources["damage"]) == (2, "rulebook")
    assert "basic" not in card.sources


def test_a_proposal_fills_an_unknown_field():
    card = otter(("proposals", {"defense": 3}))
    assert (card.definition.defense, card.sources["defense"]) == (3, "proposal")


@pytest.mark.parametrize("stated", [2, 0])
def test_a_proposal_never_replaces_a_stated_value(stated):
    card = otter(("proposals", {"damage": 9}), damage=stated)
    assert (card.definition.damage, card.sources["damage"]) == (stated, "rulebook")


def test_a_proposal_completes_a_partial_field_and_remembers_the_part():
    assert otter(partial=("yield",)).sources["yield"] == "partial"
    card = otter(("proposals", {"yield": WHOLE_YIELD}), partial=("yield",))
    assert (card.definition.yields, card.sources["yield"]) == (WHOLE_YIELD, "proposal")
    assert card.record.known_parts == {"yield": {"Small": 1}}


@pytest.mark.parametrize("order", [1, -1])
def test_a_proposal_gives_way_to_a_designer_wherever_its_layer_lies(order):
    card = otter(*[("proposals", {"defense": 3, "cost": ""}), ("edits", {"defense": 5})][::order])
    assert (card.definition.defense, card.sources["defense"]) == (5, "edits")
    assert card.proposed_fields == ["cost"]


def test_the_higher_layer_wins():
    card = otter(("low", {"damage": 4, "defense": 4}), ("high", {"damage": 5}))
    assert (card.definition.damage, card.definition.defense) == (5, 4)
    assert (card.sources["damage"], card.sources["defense"]) == ("high", "low")


def test_a_designer_can_make_a_value_unknown():
    card = otter(("edits", {"damage": None}))
    assert (card.definition.damage, card.sources["damage"]) == (None, "unknown")


def test_proposals_made_for_another_type_give_way_to_the_real_type():
    proposal = {"type": "animalia", "damage": 1, "cost": "[Kelp]", "abilities": [PROPOSED_DRAW]}
    patches = (Patch("proposals", proposal), Patch("edits", {"type": "event"}))
    card = pool_of(CardStack("x", Base({"name": "X"}), patches)).cards["x"]
    assert (card.definition.type, card.definition.damage, card.text) == ("event", None, "")
    assert card.proposed_fields == ["cost"]


def test_an_invented_card_is_a_proposal_throughout():
    patch = Patch("proposals", {"name": "Newt", "type": "animalia", "damage": 1})
    card = pool_of(CardStack("newt", None, (patch,))).cards["newt"]
    assert card.is_invented
    assert set(card.sources.values()) == {"proposal", "unknown"}
    assert card.type_line == "Animalia†"


def test_a_card_that_no_layer_names_does_not_exist():
    assert pool_of(CardStack("newt", None, (Patch("edits", {"damage": 1}),))).cards == {}


def test_free_text_prints_as_typed_and_switches_off_proposed_abilities():
    proposal = ("proposals", {"abilities": [PROPOSED_DRAW]})
    assert otter(proposal).text.endswith("†")
    card = otter(proposal, ("edits", {"free_text": "Floats.\n Naps."}))
    assert (card.text, card.definition.abilities) == ("Floats.\n Naps.", None)
    assert (card.sources["abilities"], card.has_unchecked_abilities) == ("unknown", False)


def test_under_free_text_the_rulebooks_abilities_play_on_unchecked():
    card = otter(
        ("proposals", {"abilities": [DRAW, PROPOSED_DRAW]}),
        ("edits", {"free_text": "Floats."}),
        abilities=[DRAW, HINT],
        partial=("abilities",),
    )
    assert card.definition.abilities == otter(abilities=[DRAW]).definition.abilities
    assert "abilities" not in missing_values(card.definition)
    assert card.has_unchecked_abilities


def test_a_designers_abilities_are_checked_only_by_a_reading_of_that_wording():
    values = {"free_text": "Floats.", "abilities": [DRAW]}
    reading = {"by": "hand", "wording": "Floats.", "abilities": [DRAW]}
    assert otter(("edits", values)).has_unchecked_abilities
    checked = ("edits", values | {"reading": reading})
    assert not otter(checked).has_unchecked_abilities
    assert otter(checked, ("later", {"free_text": "Sinks."})).has_unchecked_abilities


def test_a_renamed_card_keeps_its_slug_and_every_other_name():
    renamed = (Patch("edits", {"name": "Sea Otter"}),)
    printings = (Printing("DE", "1", "Seeotter"),)
    pool = pool_of(CardStack("otter", Base(OTTER), renamed, ("Lutra", "sea otter"), printings))
    assert pool.cards["otter"].other_names == ("Lutra", "Otter", "Seeotter")
    assert {pool.find(name).slug for name in ["Otter", "Seeotter", "Sea Otter"]} == {"otter"}


def test_an_invalid_value_names_its_card_and_field():
    with pytest.raises(InputError, match=r"otter\.damage"):
        otter(("edits", {"damage": -1}))


def test_the_hash_ignores_order():
    a, b = stack("a", "A", **{"yield": WHOLE_YIELD}), stack("b", "B")
    reordered = stack("a", "A", **{"yield": {"Aquatic": 1, "Small": 1}})
    assert pool_of(a, b).hash == pool_of(b, reordered).hash


def test_the_hash_follows_values_sources_and_format():
    confirmed = CardStack(
        "a", Base({"name": "A", "type": "animalia"}), (Patch("x", {"damage": 1}),)
    )
    pools = [
        pool_of(stack("a", "A")),
        pool_of(stack("a", "A", damage=0)),
        pool_of(stack("a", "A", damage=1)),
        pool_of(confirmed),
        pool_of(stack("a", "A"), victory_target=30),
    ]
    assert len({pool.hash for pool in pools}) == len(pools)
