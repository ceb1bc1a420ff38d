import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cards.files.reading.samples import fault, read, read_all, values, values_of
from tests.docs.manual import text_of

pytestmark = pytest.mark.django_db

ORCA, SEAL = {"attack": 8, "defense": 7}, {"attack": 2, "defense": 4}
LISTED = [{"name": "Orca", **ORCA}, {"name": "Seal", **SEAL}]
SHAPES = {
    "list": LISTED,
    "by name": {"Orca": ORCA, "SEAL": SEAL},
    "by slug": {"orca": ORCA, "seal": SEAL},
    "by id": {"c1": LISTED[0], "c2": LISTED[1]},
    "ids that are names": [{"cardId": "ORCA", **ORCA}, {"card_id": "seal", **SEAL}],
    "wrapper": {"name": "Base", "version": 3, "set": {"name": "First"}, "cards": LISTED},
    "wrapper with word lists": {"yields": ["Small"], "keywords": {"Fly": "…"}, "data": LISTED},
    "wrapper of any name": {"name": "Base", "description": "…", "starterAnimals": LISTED},
    "wrappers": {"data": {"overrides": {"orca": ORCA, "seal": SEAL}}, "meta": {"name": "x"}},
    "metadata beside keys": {"$schema": "x", "meta": {"name": "x"}, "Orca": ORCA, "Seal": SEAL},
    "decks beside cards": {"cards": LISTED, "lists": [{"name": "Sea", "cards": [{"id": "orca"}]}]},
    "by deck": {"whales": {"Orca": ORCA}, "bears": [LISTED[1]]},
    "two lists": {"cards": LISTED[:1], "promos": LISTED[1:]},
    "nested": {"Orca": {"stats": ORCA, "art": {"name": "x"}}, "Seal": {"printed": {"stats": SEAL}}},
    "patches": [{"card": "Orca", "set": ORCA}, {"id": "seal", "overrides": SEAL}],
    "combined": {"Orca": {"stats": "8/7"}, "Seal": {"stats": [2, 4]}},
    "by field": {"attack": {"Orca": 8, "Seal": 2}, "defense": {"Orca": 7, "Seal": 4}},
    "other keys by card": [LISTED[0], {"title": "Seal", "damage": 2.0, "defence": "4"}],
    "a token inside": [{**LISTED[0], "tokens": [{"name": "Calf", "attack": 1}]}, LISTED[1]],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_same_cards_in_any_shape(shape):
    assert values(SHAPES[shape]) == {
        "orca": {"damage": 8, "defense": 7},
        "seal": {"damage": 2, "defense": 4},
    }


def test_the_manuals_examples():
    manual = text_of("importing.md")
    sheet, base, layer = re.findall(r"```(?:csv|json)[^\n]*\n(.*?)```", manual, re.DOTALL)
    assert values(sheet)["orca"] == {"damage": 8, "defense": None}
    assert values_of(read_all(base, layer)[1]) == {
        "Example Otter": {"corpse_value": 2, "cost": "2[Kelp] 2[Plankton]"}
    }


def test_a_vast_object_is_many_cards():
    assert len(values({"cards": {f"Beast {n}": ORCA for n in range(1001)}})) == 1001


def test_one_card_alone():
    assert values({"name": "Orca", "cost": {"Kelp": 3}}) == {"orca": {"cost": "3[Kelp]"}}


@pytest.mark.parametrize(
    "document",
    [
        {"resources": [{"name": "Moss"}], "abilities": {"Gale": {}}, "tokens": [{"name": "Egg"}]},
        {
            "Resources": {"Moss": {}},
            "cards": {"Ability": [{"name": "Gale"}], "Tokens": {"Egg": {}}},
        },
        [
            {"type": "Resource", "cards": [{"name": "Moss"}]},
            {"name": "Abilities", "cards": [{"name": "Gale"}]},
            {"name": "Tokens", "items": [{"name": "Egg"}]},
        ],
    ],
)
def test_headings_give_the_type(document):
    assert values(document) == {
        "Moss": {"type": "resource"},
        "Gale": {"type": "ability"},
        "Egg": {"token": True},
    }


def test_a_key_names_a_new_card_only_if_it_reads_like_a_name():
    (row,) = read({"Sea Otter": ORCA}).rows
    assert (row.is_new, row.values["name"]) == (True, "Sea Otter")
    assert fault({"c017": ORCA}).code == "unknown_card"
    assert "Did you mean Orca?" in fault({"orka": ORCA}).cause


def test_layers_name_cards_by_the_base_files_ids():
    base = [{"id": 17, "name": "Orca"}, {"id": "n2", "name": "Otter", "type": "Animal Token"}]
    files = read_all(base, {"17": ORCA, "n2": SEAL}, "id,attack\nn2,9", [{"card": "n2", "cv": 1}])
    assert [(row.slug, row.name, row.id, row.is_new) for row in files[1].rows] == [
        ("orca", "Orca", "17", False),
        (None, "Otter", "n2", True),
    ]
    assert values_of(files[2]) == {"Otter": {"damage": 9, "token": True}}
    assert values_of(files[3]) == {"Otter": {"corpse_value": 1, "token": True}}


def test_ids_from_an_earlier_import_still_count():
    assert values({"c1": {"cv": 2}}, known_ids={"c1": "orca"}) == {"orca": {"corpse_value": 2}}


def test_a_layer_that_gives_one_part_of_a_cost_keeps_the_other():
    base = [{"name": "Orca", "resourceCost": {"kelp": 2}, "diet": [["Large", "Aquatic"]]}]
    layers = [{"orca": {"diet": ["Bird"]}}, {"orca": {"resourceCost": []}}]
    costs = [file.rows[0].values["cost"] for file in read_all(base, *layers)]
    assert costs == ["2[Kelp] [Large+Aquatic]", "2[Kelp] [Bird]", "[Bird]"]


def test_only_a_new_name_beside_a_slug_or_an_id_renames():
    def name_given(card):
        return read([card], known_ids={"c1": "orca"}).rows[0].values.get("name")

    assert name_given({"slug": "orca", "name": "Blackfish"}) == "Blackfish"
    assert name_given({"id": "c1", "name": "Blackfish"}) == "Blackfish"
    assert name_given({"slug": "orca", "name": "ORCA"}) == "Orca"
    assert name_given({"name": "Minke Whale"}) is None


@pytest.mark.parametrize(
    "card",
    [{"slug": "orca", "name": "Seal"}, {"id": "1", "name": "Seal"}, {"id": 1, "name": "Otter"}],
)
def test_a_row_that_could_be_two_cards_is_a_fault(card):
    assert fault([card], known_ids={"1": "orca"}).code == "ambiguous_card"


def test_a_card_and_its_token_share_a_name():
    cards = [{"name": "Rabbit"}, {"name": "Rabbit", "isToken": True}]
    assert list(values(cards)) == ["rabbit", "rabbit-token"]


def test_unmatched_fields_are_offered_and_can_be_mapped():
    layer = {"orca": {"fight": {"bite": 8}}}
    assert [(column.header, column.field) for column in read(layer).columns] == [
        ("fight.bite", None)
    ]
    assert values(layer, mapping={"fight.bite": "damage"}) == {"orca": {"damage": 8}}


def test_what_is_left_out_is_named():
    assert read(SHAPES["wrapper"]).notices == [
        "Left out as not being cards: “name”, “version”, “set”."
    ]


@pytest.mark.parametrize(
    ("document", "code", "column"),
    [
        ('{"Orca": {"cv": 1}, "Orca": {"cv": 2}}', "duplicate_key", "Orca"),
        ('[{"name": "Orca", "cv": 1, "cv": 2}]', "duplicate_key", "[0].cv"),
        ({"Orca": ORCA, "orca": SEAL}, "duplicate_card", ""),
        ([{"name": "Orca", "attack": 1, "stats": ORCA}], "duplicate_column", "stats.attack"),
        ([{"name": "Orca", "abilities": [{"name": "Splash"}]}], "bad_value", "abilities"),
        ([{"name": "Orca", "text": "\ud800"}], "bad_value", "text"),
        ([LISTED[0], "Seal"], "bad_row", ""),
        ([ORCA], "no_name", ""),
        ('[{"name": "Orca"},]', "bad_json", ""),
        ({"version": 1}, "no_cards", ""),
    ],
)
def test_faults(document, code, column):
    found = fault(document)
    assert (found.code, found.place.column) == (code, column)


WORDS = st.sampled_from(
    [
        *("name", "id", "slug", "type", "cost", "diet", "yield", "stats", "attack", "keywords"),
        *("cards", "abilities", "sources", "text", "traits", "token", "count", "symbol", "animals"),
        *("Orca", "Kelp", "Small", "2x", "-", "?", "", "[", "1/1", "resource_types", "Resource"),
    ]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.floats() | WORDS | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=10,
)


@settings(max_examples=200)
@given(st.dictionaries(WORDS, ANY_JSON, max_size=4))
def test_any_json_gives_rows_or_faults(fields):
    for file in read_all(fields, [{"name": "Orca"} | fields]):
        assert file.rows or file.faults
