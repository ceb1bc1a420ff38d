import csv
import io

import openpyxl
import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.files.export import CONTENT_TYPES, export_cards, export_sheet
from cards.files.reading.reader import read_card_files
from cards.files.reading.rows import Upload
from cards.plugins.registry import find_game
from cards.pools.layering import Base, CardStack, resolve_pool
from cards.pools.lookup import open_release
from engine.animalia import load_pool
from engine.core.errors import InputError

pytestmark = pytest.mark.django_db

AWKWARD = st.sampled_from(
    [
        *("-", "?", "—", "=1+1", "+1/+1", "@x", "'", "'=", '\'"a"', '"', ",", ";", "\t", "\r\n"),
        *(" ", "\n", "3.0", "1/1", "#N/A", "[]", '["a"]', "{}", "none", "Total", "Animals", "é"),
        *("e\u0301", "\u200b", "\x01", "\u2028", "_x000D_", "_x005F_", "sep=;", "name", "鯨", "# "),
    ]
)
LETTERS = st.characters(exclude_categories=["Cs"], exclude_characters="\0")
TEXT = st.lists(AWKWARD | LETTERS, min_size=1, max_size=3).map("".join)
FORMAT = {
    "yields": ["Small", "Aquatic", "Deep Sea", "Tier 2"],
    "print_only_keywords": ["Flying", "Armor 2", "Now, or never", "Hide and Seek"],
}
NUMBER = st.none() | st.integers(0, 999)
CARD = st.fixed_dictionaries(
    {
        "name": TEXT,
        "type": st.sampled_from(["animalia", None]),
        "cost": st.sampled_from([None, "", "2[Kelp] [Small+Aquatic]", "[Tier 2+Deep Sea]"]),
        "damage": NUMBER,
        "copy_limit": NUMBER,
        "yield": st.none() | st.dictionaries(st.sampled_from(FORMAT["yields"]), st.integers(1, 3)),
        "keywords": st.none() | st.lists(st.sampled_from(["Fly", *FORMAT["print_only_keywords"]])),
        "traits": st.none() | st.lists(TEXT, max_size=3),
        "family": st.none() | st.just("") | TEXT,
        "free_text": st.none() | TEXT,
        "token": st.booleans(),
        "retired": st.booleans(),
    }
)


def pool_of(cards):
    stacks = [CardStack(f"card-{n}", Base(card, source="édits")) for n, card in enumerate(cards)]
    return resolve_pool(find_game(None), FORMAT, stacks)


def assert_reads_back(pool, kind, against):
    (file,) = read_card_files([Upload("cards", export_cards(pool, kind, "draft"))], against)
    assert (file.faults, file.unknown_yields, file.unknown_keywords) == ([], {}, {})
    assert all(column.field or column.read_only for column in file.columns)
    assert [row.slug for row in file.rows] == list(pool.cards)
    for row in file.rows:
        card = pool.cards[row.slug]
        blank = dict.fromkeys(card.record.values)
        assert blank | row.values | {"slug": row.slug} == card.record.values
        assert row.sources == card.sources


@pytest.mark.parametrize("kind", CONTENT_TYPES)
@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
def test_a_shipped_release_reads_back_the_same(release, kind):
    pool = open_release(name=release).pool
    assert_reads_back(pool, kind, against=pool)


@settings(max_examples=40)
@given(st.lists(CARD, min_size=1, max_size=6))
def test_any_cards_read_back_the_same_in_every_format(cards):
    pool = pool_of(cards)
    for kind in CONTENT_TYPES:
        assert_reads_back(pool, kind, against=pool)
        assert_reads_back(pool, kind, against=pool_of([]))


def test_no_cell_is_a_formula():
    pool = pool_of([{"name": f"{start}1+1", "free_text": f"{start}A1"} for start in "=+-@\t\r"])
    sheet = openpyxl.load_workbook(io.BytesIO(export_cards(pool, "xlsx", "draft"))).active
    in_csv = csv.reader(io.StringIO(export_cards(pool, "csv", "draft").decode()))
    for rows in (sheet.iter_rows(values_only=True), in_csv):
        starts = {cell[0] for row in rows for cell in row if cell}
        assert "'" in starts
        assert starts.isdisjoint("=+-@\t\r")


def test_a_text_too_long_for_a_cell_is_refused():
    with pytest.raises(InputError, match="free_text of card-0 is longer"):
        export_cards(pool_of([{"name": "Epic", "free_text": "a" * 40_000}]), "xlsx", "draft")


def test_a_sheet_marks_the_unknown():
    orca = open_release(name="0.56").card("orca")
    (row,) = csv.DictReader(io.StringIO(export_sheet(orca.game, [orca], "csv").decode()))
    assert (row["name"], row["damage"], row["copy_limit"]) == ("Orca", "?", "")


def test_the_commands_json_loads_as_the_releases_pool(tmp_path):
    call_command("export_cards", "-o", tmp_path / "cards.JSON", "--release", "0.56")
    loaded, expected = load_pool(tmp_path / "cards.JSON"), open_release(name="0.56").pool
    assert loaded.definitions == expected.engine_pool.definitions
    assert loaded.format == expected.format


@pytest.mark.parametrize(
    ("name", "code"), [("cards.txt", "unsupported_format"), ("no/cards.csv", "unwritable_file")]
)
def test_the_command_writes_nothing_when_it_refuses(tmp_path, name, code):
    with pytest.raises(InputError) as refusal:
        call_command("export_cards", "-o", tmp_path / name)
    assert (refusal.value.code, list(tmp_path.iterdir())) == (code, [])
