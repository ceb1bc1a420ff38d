import gc

import pytest

from engine.animalia.cards.definition import definition_to_json, missing_values, parse_definition
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.format import Format
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import rules_text
from engine.animalia.rules.patterns import Pattern, pattern_of
from engine.core.schema import DefinitionError
from tests.engine.shipped import playtest_pool, rulebook_pool

DRAW = [{"do": "draw"}]


def card(format=None, **fields):
    raw = {"slug": "otter", "name": "Otter", "type": "animalia"} | fields
    return parse_definition(raw, format or Format())


def on_entry(*effects):
    return [{"kind": "triggered", "when": {"event": "enters"}, "effects": list(effects)}]


def static(**fields):
    return [{"kind": "static", "affects": {}} | fields]


def test_deck_05_former_yield_names_load_and_show_as_the_current_ones():
    otter = card(
        cost="[Titan]",
        abilities=on_entry({"do": "search", "card": {"yields": ["apex"]}}),
        **{"yield": {"Apex": 1, "Titan": 1}},
    )
    assert (otter.yields, otter.cost) == ({"Giant": 1, "Paragon": 1}, "[Giant]")
    assert "[Paragon] Animalia" in rules_text(otter, {})


EFFECT = "otter.abilities[0].effects[0]"


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"damage": -1}, "otter.damage"),
        ({"damage": "3"}, "otter.damage"),
        ({"damage": True}, "otter.damage"),
        ({"attack": 3}, "otter"),
        ({"type": "spell"}, "otter.type"),
        ({"type": "event", "damage": 0}, "otter.damage"),
        ({"type": "event", "token": True}, "otter.token"),
        ({"yield": {"Tiny": 1}}, "otter.yield"),
        ({"yield": {"Apex": 1, "Paragon": 1}}, "otter.yield"),
        ({"yield": {"Paragon": 1}, "token": True}, "otter.yield"),
        ({"keywords": ["Flying"]}, "otter.keywords"),
        ({"keywords": ["Debilitating Venom"]}, "otter.keywords"),
        ({"keywords": ["Hunt 2"]}, "otter.keywords"),
        ({"cost": "[Kelp"}, "otter.cost"),
        ({"abilities": [{"kind": "magic"}]}, "otter.abilities[0].kind"),
        ({"abilities": [{"kind": "effect", "effects": DRAW}]}, "otter.abilities[0]"),
        ({"abilities": on_entry()}, "otter.abilities[0].effects"),
        ({"abilities": on_entry({"do": "draw", "count": 0})}, f"{EFFECT}.count"),
        ({"abilities": on_entry({"do": "draw", "cards": 2})}, EFFECT),
        ({"abilities": on_entry({"do": "cancel"})}, EFFECT),
        ({"abilities": on_entry({"do": "ready", "target": "that"})}, f"{EFFECT}.target"),
        ({"abilities": on_entry({"do": "ready", "target": {}})}, f"{EFFECT}.target"),
        ({"abilities": on_entry({"do": "kill", "target": {"all": {}}})}, f"{EFFECT}.target"),
        (
            {"abilities": on_entry({"do": "boost", "target": "self", "until": "fight"})},
            f"{EFFECT}.until",
        ),
        (
            {"abilities": on_entry({"do": "search", "card": {"any_of": [{"yields": ["Wet"]}]}})},
            f"{EFFECT}.card.any_of[0].yields",
        ),
        ({"abilities": static()}, "otter.abilities[0]"),
        ({"abilities": static(keywords=["Biomass"])}, "otter.abilities[0].keywords"),
        ({"abilities": static(affects={"among": "hand"}, damage=1)}, "otter.abilities[0].affects"),
        ({"abilities": static(affects="host", damage=1)}, "otter.abilities[0].affects"),
        ({"type": "event", "abilities": static(damage=1)}, "otter.abilities[0]"),
        ({"type": "habitat", "abilities": static(affects="self", damage=1)}, "otter.abilities[0]"),
    ],
)
def test_an_invalid_definition_is_refused_with_the_path_of_the_bad_field(fields, path):
    with pytest.raises(DefinitionError) as refusal:
        card(**fields)
    assert refusal.value.path == path
    assert str(refusal.value).startswith(f"{path}: ")


def test_endless_nesting_is_refused():
    filter = {}
    filter["any_of"] = [filter]
    with pytest.raises(DefinitionError, match="nests"):
        card(abilities=static(affects=filter, damage=1))


def test_a_pool_refuses_a_token_that_it_lacks():
    with pytest.raises(DefinitionError, match=r"otter.abilities\[0\]: “pup”"):
        CardPool([card(abilities=on_entry({"do": "create", "tokens": ["pup"]}))], Format())


def test_a_format_can_add_yields_and_keywords_that_only_print():
    format = Format(yields=(*Format().yields, "Fruit"), print_only_keywords=("Forage",))
    otter = card(format, cost="2[fruit]", keywords=["forage"])
    assert (otter.cost, otter.keywords) == ("2[Fruit]", ("Forage",))


@pytest.mark.parametrize("pool", [playtest_pool(), rulebook_pool()], ids=["playtest", "rulebook"])
def test_every_shipped_definition_survives_json(pool):
    for definition in pool.definitions.values():
        assert parse_definition(definition_to_json(definition), pool.format) == definition


def test_unknown_values_and_half_known_abilities_are_missing():
    cards = rulebook_pool().definitions
    assert missing_values(cards["seal"]) == missing_values(cards["kelp"]) == []
    assert missing_values(cards["orca"]) == ["damage", "defense", "corpse_value"]
    assert missing_values(cards["creche"]) == ["type", "cost"]
    assert "abilities" in missing_values(cards["salmon"])


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        ("kelp", "2[Kelp]: Create a 0/1 Plankton Biomass token."),
        ("tundra", "Each [Large] Herbivore Animalia gets +1/+1."),
        ("salmon", "When this is consumed, you may draw a card.†"),
        (
            "seal",
            "Ambush\nWhenever another [Large] [Aquatic] Animalia you control enters play, "
            "put a Fat counter on this card.",
        ),
    ],
)
def test_text_is_generated_from_the_definition(slug, text):
    cards = playtest_pool().definitions
    assert rules_text(cards[slug], cards) == text


def test_a_designers_wording_prints_as_typed():
    otter = card(keywords=["Dive"], free_text="Cracks <shells>.")
    assert rules_text(otter, {}) == "Cracks <shells>."


def test_a_filters_pattern_goes_with_it():
    def patterns():
        return sum(type(each) is Pattern for each in gc.get_objects())

    before = patterns()
    for damage in range(50):
        assert pattern_of(Filter(max_damage=damage)).max_damage == damage
    assert patterns() <= before
