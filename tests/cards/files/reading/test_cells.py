import pytest

from tests.cards.files.reading.samples import fault, read, values

pytestmark = pytest.mark.django_db


def orca(**cells):
    return [{"name": "Orca", **cells}]


SALMON = "2[Kelp] [Small+Aquatic]"


@pytest.mark.parametrize(
    "typed",
    [
        "Kelp, Kelp, Small+Aquatic",
        "2x Kelp; small + aquatic",
        "KELP x2, Small Aquatic",
        "Kelp×2 + 1 Small Aquatic",
        "[Kelp][Kelp][Small + Aquatic]",
        "{Kelp}{Kelp}{Small Aquatic}",
        "2 Kelp + (Small+Aquatic)",
        "2 [Kelp] [Small Aquatic]",
        "Kelp 2 Small Aquatic 1",
        "Kelp: 2\nSmall Aquatic: 1",
        "Kelp (2), Small-Aquatic",
        "two Kelp Resources and one Small Aquatic meal.",
        '["Kelp", "Kelp", ["Small", "Aquatic"]]',
        ["Kelp", "Kelp", "Small+Aquatic"],
        [["kelp"], ["kelp"], ["small", "aquatic"]],
        [["Kelp", 2], [["Small", "Aquatic"], 1]],
        [{"symbol": "Kelp", "count": 2}, {"symbols": ["Small", "Aquatic"]}],
        [{"type": "kelp", "amount": 2}, {"type": "diet", "yields": ["Small", "Aquatic"]}],
        [{"kind": "resource", "resource": "Kelp", "qty": "2"}, "small_aquatic"],
        {"kelp": 2, "bush": 0, "smallAquatic": 1},
        {"resources": {"Kelp": 2}, "diet": [["Small", "Aquatic"]]},
    ],
)
def test_a_cost_is_read_however_it_is_written(typed):
    assert values(orca(cost=typed)) == {"orca": {"cost": SALMON}}


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("free", ""),
        (0, ""),
        ([], ""),
        ("-", ""),
        ("?", None),
        ("Apex", "[Paragon]"),
        ("Titan + Insect", "[Giant+Insect]"),
        ("Plankton x2", "2[Plankton]"),
        ("Plankton Plankton", "2[Plankton]"),
        ("Plankton+Plankton", "[Plankton+Plankton]"),
        ("Kelp + Plankton", "[Kelp] [Plankton]"),
        ("2 Kelp + Bush", "2[Kelp] [Bush]"),
        ("Kelp Bush x2", "[Kelp] 2[Bush]"),
        ("6 Plankton + 2 Small Aquatic", "6[Plankton] 2[Small+Aquatic]"),
        ("2 Small Birds, 3 Bushes", "2[Small+Bird] 3[Bush]"),
        ("Apex, 2 Sacrifice Resource", "[Paragon] 2[Sacrifice Resource]"),
        ("[Paragon], Sacrifice 1 Resource", "[Paragon] [Sacrifice Resource]"),
        ("2 Kelp + sacrifice a Resource", "2[Kelp] [Sacrifice Resource]"),
        ("Kelp 2 + sacrifice a Resource", "2[Kelp] [Sacrifice Resource]"),
        ("Kelp 2 + Bush", "2[Kelp] [Bush]"),
        ("Sacrifice two animals, Bush", "2[Animalia] [Bush]"),
        ("Small + sacrifice an Apex", "[Small] [Paragon]"),
        ([{"symbols": ["Kelp", "Bush"], "count": 2}], "2[Kelp] 2[Bush]"),
        (["Small", "Aquatic"], "[Small] [Aquatic]"),
    ],
)
def test_costs(typed, cost):
    assert values(orca(cost=typed)) == {"orca": {"cost": cost}}


@pytest.mark.parametrize(
    "typed",
    [
        "[Paragon], Sacrifice 2 Resources",
        "[Paragon] sacrifice two Resources",
        "Apex Sacrifice 2 Resources",
        "Apex + sacrifice two of your Resources",
        "Apex plus sac 2x Resource",
        "[Apex] [Sacrifice 2 Resources]",
        "Apex (sacrifice two Resource cards you control)",
        "Paragon; Sacrifice: 2 Resource(s)",
        "Paragon, Sacrifice a Resource x2",
        "Paragon, sacrifice a Resource, sacrifice one Resource",
        "Sacrifice an Apex and two Resources",
        "Sacrifice an Apex and 2 Sacrifice Resource",
        "SACRIFICE [APEX] + 2 RESOURCES",
        "Sacrifice an Animalia with Apex Yield. Sacrifice 2 Resources.",
        "Sacrifice 1 Paragon Animalia\nSacrifice 2 Resources",
        "one Apex offering and 2 Resource sacrifices",
        ["Sacrifice Apex", "Sacrifice 2 Resources"],
        {"paragon": 1, "sacrificeResources": 2},
    ],
)
def test_a_sacrifice_is_read_however_it_is_written(typed):
    assert values(orca(cost=typed)) == {"orca": {"cost": "[Paragon] 2[Sacrifice Resource]"}}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Sacrifice a Kelp", "can sacrifice only"),
        ("Sacrifice a Kelp Resource", "can sacrifice only"),
        ("Sacrifice 2 Basic Resources", "can sacrifice only"),
        ("Sacrifice an Apex Bird", "can sacrifice only"),
        ("Sacrifice a Small Animalia", "can sacrifice only"),
        ("Sacrifice an Animalia with Fly", "can sacrifice only"),
        ("Sacrifice an Apex or two Resources", "can sacrifice only"),
        ("Sacrifice X Resources", "can sacrifice only"),
        ("Small Apex sacrifice", "can sacrifice only"),
        ("Sacrifice an Apex and a Kelp", "Put the sacrifice last"),
        ("Apex + 2 Resources", "does not say what is paid"),
        ("Kelp 2 Sacrifice 1 Resource", "Cannot read"),
    ],
)
def test_a_sacrifice_that_no_symbol_means_is_a_fault(typed, cause):
    assert cause in fault(orca(cost=typed)).cause


@pytest.mark.parametrize(
    "typed",
    [
        *(3, "3", "Kelp or Bush", "Kelp/Bush", "2 Kelp x3", "Kelp +", "[Kelp", "1000 Kelp"),
        *("Kelp Small Aquatic", "Kelp + Small + Aquatic", "1.5 Kelp", "-1 Kelp", "X Kelp", True),
        "2 Plankton + Small Aquatic",
        [{"Small": 1, "Aquatic": 1}],
        [{"symbol": "Kelp", "optional": True}],
        {"Kelp": -1},
    ],
)
def test_a_cost_in_doubt_is_a_fault(typed):
    assert str(fault(orca(cost=typed))).startswith("cards.json, row 1, column “cost”: ")


@pytest.mark.parametrize(
    "typed",
    [
        "2 Plankton, Aquatic, Apex",
        "Aquatic + Paragon + Plankton x2",
        "plankton plankton aquatic paragon",
        "Plankton/Plankton/Aquatic/Apex",
        "2[Plankton] [Aquatic] [Paragon]",
        ["Plankton", "Plankton", "Aquatic", "Apex"],
        {"plankton": 2, "aquatic": True, "apex": 1, "small": 0},
        [{"type": "Plankton", "count": 2}, {"type": "Aquatic"}, {"type": "Apex"}],
    ],
)
def test_a_yield_is_read_however_it_is_written(typed):
    expected = {"Plankton": 2, "Aquatic": 1, "Paragon": 1}
    assert values(orca(yields=typed)) == {"orca": {"yield": expected}}


@pytest.mark.parametrize(
    ("typed", "keywords"),
    [
        ("Swarm 1/1, Flying", ["Swarm", "Fly"]),
        ("swarm (+1/+1); PACK TACTICS", ["Swarm", "Pack Tactics"]),
        ("Fly Ambush", ["Fly", "Ambush"]),
        ("Fly / Ambush and Prowl.", ["Fly", "Ambush", "Prowl"]),
        ("Fly (only Fly or Bird, can block it)", ["Fly"]),
        (["packTactics", "Venom 2"], ["Pack Tactics", "Debilitating Venom 2"]),
        ({"fly": True, "dive": False, "debilitating_venom": 1}, ["Fly", "Debilitating Venom 1"]),
        ([{"name": "Swarm", "value": "1/1"}], ["Swarm"]),
        ("none", []),
    ],
)
def test_keywords(typed, keywords):
    assert values(orca(keywords=typed)) == {"orca": {"keywords": keywords}}


@pytest.mark.parametrize("typed", ["Swarm 2/2", "Debilitating Venom", "Fly 2", 7])
def test_a_keyword_that_would_play_otherwise_than_typed_is_a_fault(typed):
    assert fault(orca(keywords=typed)).place.column == "keywords"


def test_unknown_words_stay_in_the_values_and_are_reported():
    file = read('Name,Diet,Yield,Keywords\nOrca,2 carrion,"Large, DEEP SEA","Hunt, echolocation"')
    assert file.rows[0].values == {
        "name": "Orca",
        "cost": "2[Carrion]",
        "yield": {"Large": 1, "Deep Sea": 1},
        "keywords": ["Hunt", "Echolocation"],
    }
    assert {word: place.column for word, place in file.unknown_yields.items()} == {
        "Carrion": "Diet",
        "Deep Sea": "Yield",
    }
    assert (list(file.unknown_keywords), file.faults) == (["Echolocation"], [])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Creature", {"type": "animalia"}),
        ("ANIMAL", {"type": "animalia"}),
        ("Impulse", {"type": "event"}),
        ("Alien Impulse", {"type": "alien"}),
        ("Tool", {"type": "equipment"}),
        ("Animalia Token", {"type": "animalia", "token": True}),
        ("Animalia — Mammal", {"type": "animalia", "traits": ["Mammal"]}),
        ("Basic Resource - Kelp", {"type": "resource", "basic": True, "resource_types": ["Kelp"]}),
    ],
)
def test_type_words(typed, expected):
    assert values([{"name": "Novelty", "type": typed}]) == {"Novelty": expected}


def test_a_word_for_several_types_keeps_the_one_that_the_card_has():
    assert values("Name,Type\nBreeding Program,Impulse") == {"breeding-program": {"type": "alien"}}


@pytest.mark.parametrize("typed", ["3.5", "-1", "+1", "1,000", "1.000", "1e2", "three", True, [3]])
def test_only_whole_numbers_are_numbers(typed):
    assert "is not a whole number" in fault(orca(attack=typed)).cause


def test_empty_leaves_alone_a_dash_is_none_and_a_question_mark_unknown():
    sheet = "Name,Damage,Defense,Corpse,Keywords,Yield,Family,Traits\nOrca,,?,-,-,?,–,"
    assert values(sheet) == {
        "orca": {"defense": None, "corpse_value": 0, "keywords": [], "yield": None, "family": ""}
    }


def test_blanks_in_fields_that_a_type_lacks_say_nothing():
    card = {"name": "Rabies", "attack": 0, "defense": None, "yield": [], "keywords": "-"}
    assert values([card]) == {"rabies": {}}


def test_not_applicable_is_never_a_value():
    assert values("Name,Attack,Yield\nRabies,N/A,n/a") == {"rabies": {}}
    assert values("Name,Family\nOrca,None") == {"orca": {"family": ""}}
    for header in ("Attack", "Yield", "Cost"):
        assert fault(f"Name,{header}\nOrca,N/A").place.column == header


def test_a_dash_clears_what_a_former_type_had():
    assert values("Name,Type,Damage\nOrca,Event,-") == {"orca": {"type": "event", "damage": None}}


def test_what_a_resource_yields_is_its_types_and_an_animal_cannot_yield_one():
    assert values("Name,Yield\nBamboo,Tree") == {"bamboo": {"resource_types": ["Tree"]}}
    assert "not a Yield" in fault("Name,Yield\nOrca,Tree").cause


def test_order_and_letter_case_are_no_change():
    assert values('Name,Keywords,Traits\nORCA,"dive, hunt",MAMMAL') == {
        "orca": {"keywords": ["Hunt", "Dive"], "traits": ["Mammal"]}
    }


@pytest.mark.parametrize(
    "sheet", ["slug,damage,text\nminke,6,Dive", "name,damage,text\nMinke,6,Dive†"]
)
def test_the_printed_text_of_a_trimmed_export_is_not_taken_for_a_wording(sheet):
    assert values(sheet) == {"minke": {"damage": 6}}
    [text] = (column for column in read(sheet).columns if column.header == "text")
    assert (text.field, text.read_only) == (None, False)


def test_a_designers_own_text_column_is_a_wording():
    assert values("name,text\nMinke,It sings.") == {"minke": {"free_text": "It sings."}}
