import datetime
import io
import zipfile

import pytest

from engine.core.errors import InputError
from tests.cards.files.reading.samples import fault, pool, read, values, values_of, workbook

pytestmark = pytest.mark.django_db

CLEAN = "Name,Attack,Defense,Carcass\nOrca,8,7,5\nAdélie Penguin,1,2,1\n"
EXPECTED = {
    "orca": {"damage": 8, "defense": 7, "corpse_value": 5},
    "adelie-penguin": {"damage": 1, "defense": 2, "corpse_value": 1},
}
ROWS = [["Name", "Attack", "Defense", "Carcass"], ["Orca", 8, 7.0, 5], ["Adélie Penguin", 1, 2, 1]]
SAVED = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "utf-16 tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": CLEAN.replace(",", ";").replace("8", "8,0"),
    "sep": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "My cards, second try\n\nVersion,3\n" + CLEAN,
    "blank rows": "\n,,,\n" + CLEAN.replace("\n", "\n,,,\n\n"),
    "decimals": CLEAN.replace("7", "7.0"),
    "exponent": CLEAN.replace("7", "7.00E+00"),
    "from a chat": f"```csv\n{CLEAN}```",
    "upper": CLEAN.upper(),
    "padded": CLEAN.replace(",", " , ").replace("\n", ",,\n"),
    "header again and a total": CLEAN.replace("Adé", CLEAN.split()[0] + "\nAdé") + "Total,9,9,6",
    "other headers": "card_name,DMG (printed),defence,Corpse Value" + CLEAN[CLEAN.index("\n") :],
    "combined": "Card,Attack/Defense,CV\nOrca,8/7,5\nadelie penguin,1 / 2,1",
    "workbook": workbook(Notes=[["Remember the whales"]], List=[["Title"], [], *ROWS]),
    "two sheets": workbook(One=ROWS[:2], Two=[ROWS[0], ROWS[2]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert values(SAVED[form]) == EXPECTED


def test_headings_and_sheet_names_give_the_type():
    expected = {"Otter": {"cost": "", "type": "animalia"}, "Gale": {"cost": "", "type": "event"}}
    assert values("Name,Cost\nAnimals,\nOtter,free\nEVENTS,\nGale,free") == expected
    sheets = {
        "Animals": [["Name", "Cost"], ["Otter", 0]],
        "Events": [["Name", "Cost"], ["Gale", 0]],
    }
    assert values(workbook(**sheets)) == expected


def test_every_fault_is_found_and_has_its_place():
    file = read('Title\nName,Attack,Text\nOrca,lots,"two\nlines"\n\nSeal,1,\nseal,2,\n,3,')
    assert [(f.place.row, f.place.column, f.code) for f in file.faults] == [
        (3, "Attack", "bad_value"),
        (6, "Name", "duplicate_card"),
        (7, "", "no_name"),
    ]
    assert str(file.faults[0]) == (
        "cards.csv, row 3, column “Attack”: “lots” is not a whole number from 0 to 999."
    )


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("Name,Attack,Damage\nOrca,1,1", "duplicate_column"),
        ("Name,Attack,Attack\nOrca,1,2", "duplicate_column"),
        ("Name,Stats,Defense\nOrca,1/1,2", "duplicate_column"),
        ("Name,Cost,Diet\nOrca,Small,Small", "duplicate_column"),
        ("Beast,Attack,Defense\nOrca,1,1", "no_name_column"),
        ("Name,Cost\nOrca,Kelp,Kelp", "bad_row"),
        ("Seal,3\nName,Attack\nOrca,1", "bad_row"),
        ('Name,Text\nOrca,"never closed\nSeal,x', "bad_table"),
        ("Name,Attack\nGrizzly,1\nGrizzly Bear,1", "duplicate_card"),
        ("Name,Attack\nOrca,1\nChecked on Monday,", "unknown_card"),
        ("Name,Stats\nOrca,01-Jan", "date_cell"),
        ("Name,Text\nOrca,#NAME?", "formula_cell"),
        ("Name,Type\nOrca,Mammal", "bad_value"),
        ("Name,Resource cost\nOrca,Kelp", "ambiguous_value"),
        ("Name,Attack\n", "no_cards"),
        ("", "no_cards"),
        (b"%PDF-1.7", "unsupported_format"),
        (b"PK\x03\x04 cut short", "bad_table"),
    ],
)
def test_what_is_in_doubt_is_a_fault(sheet, code):
    assert fault(sheet).code == code


def test_a_mapping_adds_overrides_and_ignores():
    mapping = {"BEAST": "name", "bite": "damage", "Attack": "ignore", "Power": "Corpse Value"}
    file = read("Beast,Bite,Attack,Power,Artist\nOrca,8,1,5,Kim", mapping=mapping)
    assert file.rows[0].values == {"name": "Orca", "damage": 8, "corpse_value": 5}
    assert [(c.field, c.mapped, c.example) for c in file.columns[2:]] == [
        (None, True, "1"),
        ("corpse_value", True, "5"),
        (None, False, "Kim"),
    ]


def test_a_mapping_to_no_field_is_refused():
    with pytest.raises(InputError, match="cannot be mapped to “bite”"):
        read(CLEAN, mapping={"Attack": "bite"})


def test_resources_and_diet_add_up():
    sheet = "Name,Diet,Cost\nOrca,Small+Aquatic,2 Kelp\nMinke,5 Plankton,"
    assert values(sheet) == {
        "orca": {"cost": "2[Kelp] [Small+Aquatic]"},
        "minke": {"cost": "5[Plankton]"},
    }


def test_a_diet_alone_is_the_whole_cost_and_says_so_when_resources_go():
    file = read("Name,Diet\nMinke,5 Plankton\nOrca,Bird")
    assert file.rows[1].values["cost"] == "[Bird]"
    assert "so Orca no longer costs Resources" in file.notices[0]


@pytest.mark.parametrize("header", ["Text", "Effect", "Rules text", "Abilities", "free_text"])
def test_a_wording_column_is_free_text(header):
    assert values(f"Name,{header}\nOrca,Eats seals.") == {"orca": {"free_text": "Eats seals."}}


def test_abilities_that_are_all_keywords_are_keywords():
    assert values("Name,Abilities\nOrca,Flying") == {"orca": {"keywords": ["Fly"]}}


def test_a_new_keyword_among_known_ones_does_not_make_them_wording():
    file = read('Name,Abilities\nOrca,dive\nSeal,"Dive, Tool Use"')
    assert values_of(file)["seal"] == {"keywords": ["Dive", "Tool Use"]}
    assert list(file.unknown_keywords) == ["Tool Use"]
    worded = values("Name,Abilities\nOrca,Dive\nSeal,Dive\nMinke,Draw a card")
    assert worded["minke"] == {"free_text": "Draw a card"}


def test_a_total_that_is_left_out_is_quoted_in_words():
    file = read(workbook(Cards=[["Name", "Damage"], ["Orca", 1], ["Total", "=SUM(B2:B2)"]]))
    assert "“Total, (unreadable)”" in file.notices[0]


def test_our_own_text_is_no_wording():
    file = read('slug,text,sources\norca,Edited.,"{""damage"": ""proposal""}"')
    assert (file.rows[0].values, file.rows[0].sources) == ({}, {"damage": "proposal"})
    assert file.columns[1].read_only
    assert "free_text" in file.notices[0]
    assert values([{"slug": "orca", "text": pool().cards["orca"].text}]) == {"orca": {}}


def test_a_date_or_a_formula_without_a_result_is_a_fault_only_where_it_is_read():
    rows = [
        ["Name", "Stats", "Corpse", "Changed"],
        ["Orca", datetime.date(2026, 1, 1), "=2+3", datetime.date(2026, 5, 5)],
    ]
    faults = read(workbook(Cards=rows)).faults
    assert [(f.place.column, f.code) for f in faults] == [
        ("Stats", "date_cell"),
        ("Corpse", "formula_cell"),
    ]
    assert str(faults[0].place) == "cards.csv, sheet “Cards”, row 2, column “Stats”"


def edited(book, *replacements):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            for old, new in replacements:
                content = content.replace(old, new)
            target.writestr(name, content)
    return result.getvalue()


def test_a_formula_gives_its_saved_result():
    book = edited(
        workbook(Cards=[["Name", "Corpse", "Attack"], ["Orca", "=2+3", "=T(1)"]]),
        (b"<f>2+3</f><v />", b"<f>2+3</f><v>5</v>"),
        (b'r="C2"', b'r="C2" t="str"'),
    )
    assert values(book) == {"orca": {"corpse_value": 5}}


def test_a_hidden_sheet_is_left_out_with_a_notice():
    book = workbook(Now=ROWS, Old=ROWS)
    file = read(edited(book, (b'sheetId="2" state="visible"', b'sheetId="2" state="hidden"')))
    assert (len(file.rows), file.notices) == (2, ["The sheet “Old” is hidden; it was left out."])


def test_a_far_cell_is_a_quick_fault():
    book = edited(workbook(Cards=[*ROWS, ["x"]]), (b'r="4"', b'r="99999999999"'))
    assert "cannot go past row" in fault(book).cause


@pytest.mark.parametrize(
    ("limit", "content", "named"),
    [
        ({"card_file_bytes": 10}, CLEAN, "10 bytes"),
        ({"card_file_unpacked_bytes": 1000}, workbook(Cards=ROWS), "unpack"),
        ({"card_file_rows": 1}, CLEAN, "1 rows"),
        ({"card_file_rows": 1}, workbook(Cards=ROWS), "1 rows"),
        ({"card_file_rows": 1}, [{"name": "Orca"}, {"name": "Seal"}], "1 rows"),
        ({"card_file_nesting": 2}, [{"name": "Orca", "cost": []}], "2 levels"),
        ({}, "[" * 100_000, "32 levels"),
    ],
    ids=range(7),
)
def test_a_limit_is_named(set_limits, limit, content, named):
    set_limits(**limit)
    refusal = fault(content)
    assert (refusal.code, named in refusal.cause) == ("limit_exceeded", True)


def test_a_file_may_reach_the_limit_on_rows(set_limits):
    set_limits(card_file_rows=2)
    assert values(CLEAN) == EXPECTED
