import pytest

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.reverts import revert
from cards.files.export import CONTENT_TYPES, export_cards
from cards.files.reading.rows import Upload
from cards.pools.shipped import shipped_data
from tests.cards.files.helpers import previewed
from tests.cards.files.reading.samples import workbook
from tests.cards.games.boss.helpers import draft, fault, imported, read, values

FOX = {"type": "animal", "habitat": "Tundra", "power": 3000, "endanger_level": 2}
YETI = {"type": "boss", "habitat": "Tundra", "power": 6000}


def stated(pool):
    return {slug: (card.record.values, card.proposed_fields) for slug, card in pool.cards.items()}


def cell(header, text, field, name="Zebra"):
    (only,) = values(f'Name;{header}\n{name};"{text}"\n').values()
    return only[field]


@pytest.mark.parametrize(
    "text",
    [
        "3000",
        "3,000",
        "3.000",
        "3 000",
        "3\u202f000",
        "3'000",
        "3k",
        "3 K",
        "3000.0",
        "3,000.00",
        "3.000,00",
        "3.00E+03",
        "3000 power",
        "３０００",
        "'3000",
    ],
)
def test_a_power_is_read_however_it_is_grouped(text):
    assert cell("Power", text, "power") == 3000


@pytest.mark.parametrize(
    "text",
    ["3.5", "30,00,0", "3,0000", "3000/2000", "-3000", "+1000", "3000+", "1,000,000", "lots"],
)
def test_what_is_no_power_is_refused(text):
    assert "is not a power" in fault(f"Name;Power\nZebra;{text}\n").cause


@pytest.mark.parametrize("row", ["Fox,3,000,", "Fox,2,500"])
def test_a_power_that_a_comma_split_is_refused(row):
    assert "was split at its comma" in fault(f"Name,Power,Level,Notes\n{row}\n").cause


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("Endanger Level", "4"),
        ("endanger_level", "4.0"),
        ("Endangered Lvl", "Level 4"),
        ("EL", "Lv. 4"),
        ("Endanger Level (1-6)", "4"),
    ],
)
def test_an_endanger_level(header, text):
    assert cell(header, text, "endanger_level") == 4


@pytest.mark.parametrize(
    "text",
    [
        "Flight/Block",
        "flight, BLOCK",
        "Flight & Block",
        "Flight and Block.",
        "Flight\nBlock",
        "[Flight] [Block]",
        "Flight (it comes back to hand), Block",
        '[""Flight"", ""Block""]',
        "Flight: it comes back to hand.\nBlock – it guards the centre, always.",
    ],
)
def test_abilities(text):
    assert cell("Abilities", text, "keywords") == ["Flight", "Block"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Flihgt", "Did you mean Flight?"),
        ("Forage (3)", "not a known ability"),
        ("Forage: 3", "not a known ability"),
        ("No Block", "not a known ability"),
        ("Block: guards the centre. Hunt: defeats one.", "a line of its own"),
    ],
)
def test_an_ability_that_would_not_play_as_written_is_refused(text, cause):
    found = fault(f"Name;Abilities\nZebra;{text}\n")
    assert (cause in found.cause, found.place.row, found.place.column) == (True, 2, "Abilities")


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Ability 1,Ability 2\nFox,Hunt,Flee",
        "Name,Block,Hunt,Flee\nFox,,x,yes",
        "Name,Effect\nFox,Hunt + Flee",
    ],
)
def test_abilities_in_other_columns(sheet):
    assert values(sheet)["Fox"]["keywords"] == ["Hunt", "Flee"]


@pytest.mark.parametrize("text", ["OCEAN", "Ocean.", "Ｏｃｅａｎ"])
def test_a_slip_of_typing_makes_no_second_habitat(text):
    assert cell("Habitat", text, "habitat") == "Ocean"


def test_no_abilities_is_none_on_a_new_card_and_no_change_on_a_known_one():
    found = values("Name,Power,Abilities\nFox,1000,\nZebra,1000,\nJay,,-\nLynx,,?")
    assert [card.get("keywords", "kept") for card in found.values()] == [[], "kept", [], None]


@pytest.mark.parametrize(
    ("header", "fox", "yeti"),
    [
        ("Card Type", "Animal", "Boss Animal"),
        ("Type", "", "BOSS"),
        ("Boss?", "No", "Yes"),
        ("Is Boss", "", "x"),
        ("Boss", "", "Boss"),
        ("Type,Boss", "Animal,", "Animal,TRUE"),
        ("Abilities", "", "Boss"),
        ("HP", "0", "8"),
    ],
)
@pytest.mark.parametrize("level", ["", "-", "N/A", "0"])
def test_the_ways_to_mark_a_boss(header, fox, yeti, level):
    found = values(
        f"Name,Habitat,Power,Endanger Level,{header}\n"
        f"Fox,Tundra,3000,2,{fox}\nYeti,TUNDRA,6000,{level},{yeti}\n"
    )
    assert found["Fox"].items() >= FOX.items()
    assert found["Yeti"].items() >= YETI.items()
    assert (found["Yeti"].get("endanger_level"), found["Yeti"].get("keywords", [])) == (None, [])


@pytest.mark.parametrize(
    "content",
    [
        "Name,Power\nFox,3000\nYeti (Boss),6000",
        "Name,Power,Level\nFox,3000,2\nYeti,6000,Boss",
        "Name,Power\nAnimals\nFox,3000\nBosses\nYeti,6000",
        {"cards": [{"name": "Fox", "power": 3000}], "boss": {"name": "Yeti", "power": 6000}},
        {"animals": {"Fox": {"power": 3000}}, "bosses": [{"name": "Yeti", "power": "6,000"}]},
        Upload("a.yml", b"# Mine\nFox: {power: 3000}\nYeti:\n  boss: yes\n  power: 6,000\n"),
    ],
)
def test_a_boss_marked_by_its_name_or_its_place(content):
    found = {name: (card["type"], card["power"]) for name, card in values(content).items()}
    assert found == {"Fox": ("animal", 3000), "Yeti": ("boss", 6000)}


def test_a_sheet_named_for_the_game_makes_no_bosses():
    file = read(workbook(Boss=[["Name", "Power"], ["Fox", 3000], ["Hare", 1000]]))
    assert [row.values["type"] for row in file.rows] == ["animal", "animal"]
    assert "read as the game's name" in file.notices[0]


def test_sheets_may_name_the_habitats():
    sheets = {"OCEAN": "Cod", "Tundra": "Fox", "Sheet3": "Moth"}
    book = workbook(**{title: [["Name", "Power"], [name, 1000]] for title, name in sheets.items()})
    assert [card.get("habitat") for card in values(book).values()] == ["Ocean", "Tundra", None]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Name,Type,Boss\nYeti,Boss,no", "another cell says that it is"),
        ("Name,Type,HP\nFox,animal,3", "Only a Boss has HP"),
        ("Name,HP\nZebra,3", "Only a Boss has HP"),
        ("Name,Type\nFox,Mammal", "not a card type"),
        ("Name,Level\nFox,N/A", "could mean none or unknown"),
        ("Name,Habitat\nFox,Ocean/Forest", "one Habitat"),
        ("Name,Habitat\nFox,〃", "on every row"),
        ("Name,Keywords,Abilities\nFox,Hunt,Flee", "both mean Abilities"),
        (Upload("a.yaml", b"Fox:\n  power: 1\n  power: 2"), "line 3: power is given twice"),
        (Upload("a.yaml", b"? [a]\n: 1"), "not valid YAML"),
    ],
)
def test_refusals(sheet, cause):
    assert cause in fault(sheet).cause


@pytest.mark.parametrize(
    ("sheet", "notice"),
    [
        ("Name,Habitat\nFox,Savannah", "is a new Habitat. Did you mean Savanna?"),
        ("Name,Power\nFox,3", "count in thousands"),
        ("Name,Level\nFox,7", "can never be placed"),
        ("Name,Power\nFox,3000", "fits no deck"),
        ("Name,HP\nYeti,6", "was read as a Boss"),
        ("Name,Text\nFox,It can Hunt at night.", "names Hunt, which is not among its abilities"),
    ],
)
def test_what_is_odd_or_assumed_is_said(sheet, notice):
    assert notice in " ".join(read(sheet).notices)


@pytest.mark.django_db
def test_another_games_export_is_refused():
    export = export_cards(shipped_data("animalia").pool, "json", "0.56")
    assert fault(Upload("cards.json", export)).code == "wrong_game"


@pytest.mark.parametrize("kind", CONTENT_TYPES)
def test_an_export_changes_nothing_and_restores_the_cards(db, kind):
    odd = {"name": "=Yeti (Boss)", "habitat": "1, 2", "hp": 9, "free_text": "Hunt"}
    edits = [
        CardEdit(values=YETI | odd | {"endanger_level": 3}),
        CardEdit(values={"name": "Blank"}),
        CardEdit(slug="zebra", values={"power": 0, "keywords": [], "retired": True}),
    ]
    change = service.apply(Batch(game="boss", cards=edits), None, "").change
    before = draft().pool
    export = export_cards(before, kind, "draft")
    assert not previewed(export, game="boss")["changes_draft"]
    revert("boss", change.uuid, None)
    imported(export, replace=True)
    assert stated(draft().pool) == stated(before)


def test_a_boss_that_becomes_an_animal_loses_its_hp(db):
    imported("Name,Type,HP\nYeti,Boss,8")
    report = imported("Name,Type\nYeti,Animal")
    assert draft().card("yeti").definition.hp is None
    assert report["unplayable"][0]["missing"] == ["Power", "Endanger Level"]


@pytest.mark.django_db
def test_the_preview_shows_a_new_bosss_own_hp():
    text = "Name,Type,Habitat,Power,HP\nYeti,Boss,Tundra,6000,8\nMammoth,Boss,Tundra,7000,\n"
    added = {card["slug"]: card["summary"] for card in previewed(text, game="boss")["added"]}
    assert added["yeti"].endswith("HP 8") and "HP" not in added["mammoth"]
