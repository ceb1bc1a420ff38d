"""The gaps sheet marks our stand-ins, and confirms exactly those that the designer chooses."""

import csv
import io
import random

import openpyxl
import pytest

from cards.files.export import export_cards
from cards.files.gaps import cards_with_gaps
from cards.files.gaps_sheet import write_gaps_sheet
from cards.files.importing.terminal import report_text
from cards.pools.lookup import open_release
from tests.cards.draft.helpers import draft, set_values, shown
from tests.cards.files.helpers import SAMPLES, imported, previewed
from tests.cards.files.test_earlier_exports import changed, edited, keys

pytestmark = pytest.mark.django_db

CONFIRM = "confirm †"
HELPERS = ["sources", "exported_from", CONFIRM, "text", "reading"]
DELETIONS = [[], HELPERS[:1], HELPERS[:2], HELPERS, [*HELPERS, "slug", "free_text", "retired"]]
GAMES = ["animalia", "boss"]


def sheet(kind="csv", game="animalia", release="draft"):
    pool = open_release(game, release).pool
    return write_gaps_sheet(pool.game, cards_with_gaps(pool), kind)


def rows_of(data):
    return {row["slug"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}


def proposals(game="animalia"):
    cards = open_release(game, "draft").pool.cards.values()
    return {(card.slug, field) for card in cards for field in card.proposed_fields}


def kinds_of_change(report):
    return {field["kind"] for card in report["changed"] for field in card["fields"]}


@pytest.mark.parametrize("game", GAMES)
def test_exactly_the_proposals_have_a_dagger_and_a_colour(game):
    header, *rows = openpyxl.load_workbook(io.BytesIO(sheet("xlsx", game)))["Cards"].rows
    cells = {(r[0].value, h.value): c for r in rows for h, c in zip(header, r, strict=True)}
    texts = {at for at, cell in cells.items() if at[1] == "text" and "†" in (cell.value or "")}
    assert {at for at, cell in cells.items() if cell.fill.fill_type} == proposals(game) | texts
    in_csv = {(s, f): v for s, row in rows_of(sheet("csv", game)).items() for f, v in row.items()}
    for values in (in_csv, {at: str(cell.value) for at, cell in cells.items()}):
        marked = {at for at, value in values.items() if value.endswith("†") and at[1] != "text"}
        assert marked == proposals(game)
        assert not any(values[at].startswith(tuple("=+-@'")) for at in marked)


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
@pytest.mark.parametrize(
    ("game", "release"), [("animalia", "draft"), ("animalia", "0.56"), ("boss", "draft")]
)
def test_an_untouched_sheet_changes_nothing_whatever_columns_it_loses(game, release, kind):
    data = sheet(kind, game, release)
    assert not any("sheet" in notice for notice in previewed(data, game=game)["notices"])
    for file in (data, *(edited(data, kind, without) for without in DELETIONS[1:])):
        report = previewed(file, game=game)
        assert (report["errors"], report["conflicts"], report["changes_draft"]) == ([], [], False)
        assert len(report["unchanged"]) > 40


@pytest.mark.parametrize("without", DELETIONS)
@pytest.mark.parametrize("game", GAMES)
def test_deleting_daggers_confirms_those_cells_and_no_others(game, without):
    before, rows = proposals(game), rows_of(data := sheet("csv", game))
    chosen = set(random.Random(len(without)).sample(sorted(before), 60))
    cells = {slug: {} for slug in rows}
    for slug, field in chosen:
        cells[slug][field] = rows[slug][field].removesuffix("†")
    report = imported(edited(data, "csv", without, **cells), game=game)
    assert (before - proposals(game), kinds_of_change(report)) == (chosen, {"confirmed"})


@pytest.mark.parametrize("game", GAMES)
def test_yes_in_every_row_leaves_no_proposal(game):
    cells = {slug: {CONFIRM: "yes"} for slug in rows_of(sheet("csv", game))}
    report = imported(edited(sheet("xlsx", game), "xlsx", **cells), game=game)
    assert (proposals(game), kinds_of_change(report)) == (set(), {"confirmed"})


@pytest.mark.parametrize("without", DELETIONS[:3])
def test_a_row_is_confirmed_whole_or_by_naming_its_columns(without):
    before = proposals()
    cells = {"orca": {CONFIRM: "Attack, corpse value"}, "seal": {CONFIRM: "X"}}
    imported(edited(sheet(), "csv", without, minke={CONFIRM: "no"}, **cells))
    seal = {cell for cell in before if cell[0] == "seal"}
    assert before - proposals() == {("orca", "damage"), ("orca", "corpse_value"), *seal}


@pytest.mark.parametrize("without", DELETIONS[:3])
def test_abilities_are_confirmed_in_their_words(without):
    before, rows = proposals(), rows_of(sheet())
    cells = {
        "salmon": {"text": rows["salmon"]["text"].replace("†", "")},
        "tuna": {CONFIRM: "text"},
        "minke": {"text": ""},
        "rabies": {"text": rows["rabies"]["text"].replace("†", "", 1)},
    }
    report = imported(edited(sheet(), "csv", without, **cells))
    assert before - proposals() == {("salmon", "abilities"), ("tuna", "abilities")}
    assert ["Rabies" in notice for notice in report["notices"]] == [True]


def test_headers_in_capitals_and_no_break_spaces_read_the_same():
    salmon = {"text": rows_of(sheet())["salmon"]["text"].replace("†", "")}
    header, rows = edited(sheet(), "csv", HELPERS[:1], salmon=salmon).decode().split("\n", 1)
    report = previewed(f"{header.upper()}\n" + rows.replace("e Penguin†", "e\xa0Penguin†"))
    assert (changed(report), report["errors"]) == ({"salmon": ["abilities"]}, [])


def test_replacing_every_dagger_confirms_the_rows_that_are_left():
    header, *rows = sheet().decode().split("\r\n")
    imported("\n".join([header, *(r.replace("†", "") for r in rows if r.startswith("orca,"))]))
    assert draft().cards["orca"].proposed_fields == []


@pytest.mark.parametrize("without", DELETIONS[:3])
@pytest.mark.parametrize("encoding", ["latin-1", "ascii"])
def test_a_sheet_saved_without_its_daggers_is_refused_for_that(encoding, without):
    text = edited(sheet(), "csv", without).decode("utf-8-sig")
    (error,) = previewed(text.encode(encoding, "replace"))["errors"]
    assert "lost every †" in error["cause"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "animalia-gaps.xlsx",
            {
                ("orca", "damage", "confirmed"),
                ("antarctic-krill", "keywords", "confirmed"),
                ("salmon", "abilities", "confirmed"),
                ("desert", "cost", "confirmed"),
                ("blue-whale", "defense", "changed"),
                ("tuna", "free_text", "changed"),
                ("tuna", "abilities", "changed"),
            },
        ),
        (
            "boss-gaps.ods",
            {
                *(("ancient-whale", f, "confirmed") for f in ("name", "type", "habitat")),
                *(("ancient-whale", f, "confirmed") for f in ("power", "keywords")),
                ("badger", "power", "confirmed"),
                ("barracuda", "keywords", "confirmed"),
                ("barracuda", "power", "changed"),
            },
        ),
    ],
)
def test_a_sheet_edited_in_libreoffice_and_saved_without_its_sources(name, expected):
    report = imported(SAMPLES / name, game=name.split("-")[0])
    found = {(c["slug"], f["field"], f["kind"]) for c in report["changed"] for f in c["fields"]}
    assert (found, report["added"], report["notices"]) == (expected, [], [])


def test_a_remembered_mapping_of_text_makes_no_wordings_of_the_sheets_text():
    imported("Name,Text\nOrca,Draw a card.", mapping={"Text": "free_text"})
    report = previewed(sheet())
    assert (report["errors"], report["changes_draft"]) == ([], False)


def test_a_doubtful_confirmation_is_refused_at_its_cell():
    (error,) = previewed(edited(sheet(), orca={CONFIRM: "maybe"}))["errors"]
    assert (error["column"], "“maybe”" in error["cause"]) == (CONFIRM, True)


@pytest.mark.parametrize("without", DELETIONS)
@pytest.mark.parametrize("typed", ["9", "9†", "9 †"])
def test_a_value_typed_over_a_proposal_is_the_designers(typed, without):
    report = imported(edited(sheet(), "csv", without, orca={"damage": typed}))
    assert (changed(report), shown("orca", "damage")) == ({"orca": ["damage"]}, (9, "edits"))


@pytest.mark.parametrize("without", DELETIONS)
def test_a_proposal_in_an_old_sheet_never_replaces_a_real_value(without):
    file = edited(sheet(), "csv", without)
    set_values("orca", damage=9)
    report = imported(file)
    assert (report["change"], keys(report["kept"])) == (None, ["orca.damage"])


def test_confirming_a_cell_that_the_site_has_changed_is_a_conflict():
    file = edited(sheet(), orca={CONFIRM: "yes"})
    set_values("orca", damage=9)
    assert keys(previewed(file)["conflicts"]) == ["orca.damage"]


def test_clearing_the_sources_column_confirms_nothing():
    report = previewed(edited(sheet(), **{slug: {"sources": ""} for slug in rows_of(sheet())}))
    assert (report["changes_draft"], CONFIRM in report["notices"][0]) == (False, True)


def test_a_row_confirms_no_value_that_is_known_only_in_part():
    rows = rows_of(data := sheet(release="0.56"))
    assert any(cell.endswith(" +?") for row in rows.values() for cell in row.values())
    assert not previewed(edited(data, **{s: {CONFIRM: "yes"} for s in rows}))["changes_draft"]


@pytest.mark.parametrize("without", [HELPERS[:2], HELPERS, [*HELPERS, "slug"]])
@pytest.mark.parametrize(
    ("game", "release"), [("animalia", "0.56"), *((g, "draft") for g in GAMES)]
)
def test_an_export_that_lost_its_sources_confirms_nothing(game, release, without):
    export = export_cards(open_release(game, release).pool, "csv", release)
    report = previewed(edited(export, "csv", without), game=game)
    assert (report["errors"], report["conflicts"], report["changes_draft"]) == ([], [], False)
    assert "stay proposals" in report["notices"][0]


def test_a_designers_own_dagger_stays_text():
    imported("name,type,species\nDodo†,Animal,Raphus†")
    set_values("orca", family="Basilosaurus†", species="What +?")
    assert shown("dodo", "species")[0] == "Raphus†"
    for without in DELETIONS[:4]:
        assert not previewed(edited(sheet(), "csv", without))["changes_draft"]


def test_a_described_tokens_proposals_stay_until_they_are_confirmed():
    imported('name,type,text\nNest,Animal,"When this card is invoked, create a 1/1 Vole token."')
    before, vole = proposals(), draft().find("Vole").slug
    assert (vole, "yield") in before
    for without in DELETIONS[:4]:
        assert not previewed(edited(sheet(), "csv", without))["changes_draft"]
    imported(edited(sheet(), **{vole: {CONFIRM: "yield"}}))
    assert before - proposals() == {(vole, "yield")}
    imported(edited(sheet(), **{vole: {CONFIRM: "yes"}}))
    assert draft().cards[vole].proposed_fields == []


@pytest.mark.parametrize(
    ("game", "keywords", "ending"),
    [
        ("animalia", "Dive, Swarm", "Keywords Dive, Swarm · Draw a card."),
        ("boss", "Block", "Abilities Block · Block · Draw a card."),
    ],
)
def test_the_preview_shows_a_new_cards_keywords_beside_its_text(game, keywords, ending):
    report = previewed(f'name,type,keywords,text\nNewt,Animal,"{keywords}",Draw a card.', game=game)
    assert report["added"][0]["summary"].endswith(ending)
    assert ending in report_text(report)
