"""Exports carry other names, printings and rulings, and imports add those that a site lacks."""

import datetime
import io
import json
from collections import Counter

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openpyxl.styles import Font

from cards.draft.editing.batch import CardEdit, RulingEdit
from cards.draft.editing.reverts import revert
from cards.files.export_extras import extras_of
from cards.files.importing.terminal import report_text
from cards.models import Ruling
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName, Printing
from cards.pools.rulings import rulings_in, sections_in
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values, undo
from tests.cards.files.helpers import imported, previewed
from tests.cards.files.test_earlier_exports import export

pytestmark = pytest.mark.django_db

KINDS = ["json", "xlsx"]
DAY = datetime.date(2026, 3, 31)
AWKWARD = [
    "=1+1",
    "-",
    "007",
    "1/1",
    "TBD",
    "# 2",
    "Total",
    "a\r\nb\tc",
    "<b>鯨</b>",
    "guide",
    "'x",
]


def pool(game):
    return open_release(game, "draft").pool


def all_extras(game="animalia"):
    return Counter(e for entries in extras_of(pool(game), "draft").values() for e in entries)


def add_extras(game="animalia"):
    """Gives a shipped card and a new one some of each."""
    shipped = next(iter(pool(game).cards))
    change(game=game, cards=[CardEdit(values={"name": "Newt"})])
    names = [OtherName("=Eft"), OtherName("Molch", "de"), OtherName("Molch", "de-AT")]
    printings = [Printing("-A", "007", "@Triton"), Printing("B", "1/2")]
    rulings = [RulingEdit(cards=["newt"], text=text, date=DAY) for text in AWKWARD]
    rulings += [
        RulingEdit(cards=[shipped, "newt"], text="Both.", kind="erratum", date=DAY),
        RulingEdit(cards=["newt"], text="Both.", date=DAY.replace(year=2020)),
    ]
    cards = [
        CardEdit(slug="newt", names=names, printings=printings),
        CardEdit(slug=shipped, names=[OtherName("Old One")], printings=[Printing("A", "1")]),
    ]
    return change(game=game, cards=cards, rulings=rulings)


def from_another_site(kind, prepare=add_extras, game="animalia"):
    with transaction.atomic():
        prepare(game)
        found = export(kind, game), all_extras(game)
        transaction.set_rollback(True)
    return found


def with_rows(title, *rows):
    book = openpyxl.load_workbook(io.BytesIO(export("xlsx")))
    for row in rows:
        book[title].append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", ["animalia", "boss", "oceans"])
def test_another_site_gets_them_all(game, kind):
    file, extras = from_another_site(kind, game=game)
    report = imported(file, game=game)
    assert all_extras(game) == extras
    assert ([card["slug"] for card in report["added"]], len(report["extras"])) == (["newt"], 21)
    assert Ruling.objects.get(kind="erratum").cards.count() == 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_renamed_card_has_its_former_name_once(kind):
    file, extras = from_another_site(kind, lambda _: set_values("orca", name="Sea Wolf"))
    assert imported(file)["extras"] == []
    assert all_extras() == extras


@pytest.mark.parametrize("kind", KINDS)
def test_a_guides_rulings_stay_undated_and_join_the_sites_own(kind):
    def guide(text, sections=()):
        notes = [["the-kraken", "erratum", text]]
        change(game="oceans", guide={"notes": notes, "sections": list(sections)})

    file, _ = from_another_site(kind, lambda _: guide("Theirs."), "oceans")
    guide("Ours.", [["Rules", "Feeding", "Eat."]])
    imported(file, game="oceans")
    found = [(r.date, r.kind, r.text) for r in rulings_in("oceans", "draft")["the-kraken"]]
    assert found == [(None, "erratum", "Ours."), (None, "erratum", "Theirs.")]
    assert len(sections_in("oceans", "draft")) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_the_sites_own_stay_and_none_is_doubled(kind):
    file, _ = from_another_site(kind)
    edit(values=NEWT, names=[OtherName("MOLCH", "de"), OtherName("Mine")])
    own = CardEdit(slug="newt", printings=[Printing("B", "1/2", "Ours")])
    change(cards=[own], rulings=[RulingEdit(cards=["newt"], text="007")])
    report = imported(file, file, prefer="draft")
    record = draft().cards["newt"].record
    assert record.translations == (OtherName("MOLCH", "de"), OtherName("Molch", "de-AT"))
    assert record.printings == (Printing("-A", "007", "@Triton"), Printing("B", "1/2", "Ours"))
    assert {"Mine", "=Eft"} <= set(record.other_names)
    assert len(rulings_in("animalia", "draft")["newt"]) == len(AWKWARD) + 2
    assert "Printing B 1/2" in report["notices"][0]


@pytest.mark.parametrize("kind", KINDS)
def test_an_unedited_export_changes_nothing_even_after_they_were_removed(kind):
    add_extras()
    file, extras = export(kind), all_extras()
    report = previewed(file)
    assert (report["changes_draft"], report["notices"], report["errors"]) == (False, [], [])
    reworded, *others = Ruling.objects.values_list("uuid", flat=True)
    change(
        cards=[CardEdit(slug="newt", names=[], printings=[])],
        rulings=[RulingEdit(id=reworded, cards=["newt"], text="Reworded.")],
        remove_rulings=others,
    )
    report = previewed(file)
    assert (report["changes_draft"], "removed on this site" in report["notices"][0]) == (
        False,
        True,
    )
    change(remove_rulings=[reworded])
    imported(file, replace=True)
    assert all_extras() == extras


def test_a_reverted_edit_stays_out_and_a_reverted_import_can_be_repeated():
    def extend_orca(_):
        names = CardEdit(slug="orca", names=[OtherName("Schwertwal", "de")])
        change(cards=[names], rulings=[RulingEdit(cards=["orca"], text="Theirs.")])

    (foreign, extras), before = from_another_site("json", extend_orca), all_extras()
    revert("animalia", imported(foreign)["change"], None, "")
    assert all_extras() == before != extras
    imported(foreign)
    assert all_extras() == extras
    added = change(rulings=[RulingEdit(cards=["orca"], text="Withdrawn.")])
    file = export("json")
    undo(added)
    assert not previewed(file)["changes_draft"]


def test_rows_can_be_typed_into_the_tabs():
    rows = [["Orca", DAY, "Erratum", "Dated."], ["orca", None, None, "New."], ["Okra", "", "", "?"]]
    report = imported(with_rows("Rulings", *rows))
    found = {(r.date, r.kind, r.text) for r in rulings_in("animalia", "draft")["orca"]}
    assert found == {(DAY, "erratum", "Dated."), (timezone.localdate(), "clarification", "New.")}
    assert "“Okra”" in report["notices"][0]


@pytest.mark.parametrize(
    ("title", "row", "cause"),
    [
        ("Rulings", ["orca", "3/4/26", "", "Text."], "not a date"),
        ("Rulings", ["orca", "", "note", "Text."], "clarification or erratum"),
        ("Rulings", ["orca", "", "", "x" * 10_001], "10,000"),
        ("Rulings", ["", "", "", "Text."], "for_card"),
        ("Printings", ["orca", "A", DAY], "holds a date"),
        ("Printings", ["orca", "A" * 21, "1"], "1 to 20"),
        ("Other names", ["orca", "Wal", "in German"], "language tag"),
    ],
)
def test_a_bad_row_is_refused_at_its_place(title, row, cause):
    (error,) = previewed(with_rows(title, row))["errors"]
    assert (error["sheet"], error["row"] > 1, cause in error["cause"]) == (title, True, True)


@pytest.mark.parametrize("rulings", ["text", [{"card": "orca"}], [{"card": "\0"}], {"orca": []}])
def test_damaged_json_is_refused_by_member(rulings):
    (error,) = previewed(json.loads(export("json")) | {"rulings": rulings})["errors"]
    assert error["sheet"] == "rulings"


def test_renamed_and_reordered_tabs_are_still_no_cards():
    file, extras = from_another_site("xlsx")
    book = openpyxl.load_workbook(io.BytesIO(file))
    assert {c.data_type for tab in book.worksheets[1:] for row in tab for c in row} <= {"s", "n"}
    book.move_sheet("Cards", 3)
    for number, tab in enumerate(book):
        tab.title = f"Sheet{number}"
    book.save(saved := io.BytesIO())
    assert imported(saved.getvalue())["files"][0]["rows"] == len(draft().cards)
    assert all_extras() == extras


def test_a_designers_own_column_for_card_makes_no_tab_of_extras():
    book = openpyxl.Workbook()
    for row in [["Name", "Type", "For card", "Set code"], ["Egg", "Animal", "Orca", "A"]]:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    report = imported(saved.getvalue())
    assert ([card["slug"] for card in report["added"]], report["extras"]) == (["egg"], [])


def test_hidden_and_struck_rows_are_left_out_and_listed():
    rows = [["orca", DAY, "", text] for text in ("Hidden.", "Struck.", "Kept.")]
    book = openpyxl.load_workbook(io.BytesIO(with_rows("Rulings", *rows)))
    book["Rulings"].row_dimensions[2].hidden = True
    book["Rulings"]["D3"].font = Font(strike=True)
    book["Printings"].append(["orca", "A", "1"])
    book["Printings"].sheet_state = "hidden"
    book.save(saved := io.BytesIO())
    report = imported(saved.getvalue())
    assert [one["text"] for one in report["extras"]] == ["Clarification of 2026-03-31: Kept."]
    assert all(part in str(report["notices"]) for part in ("row 2", "row 3", "“Printings”"))


def test_a_reworded_ruling_is_added_and_the_preview_says_that_the_old_one_stays():
    file = json.loads(export("json"))
    file["rulings"] = [{"card": "orca", "date": str(DAY), "kind": "erratum", "text": "New."}]
    change(rulings=[RulingEdit(cards=["orca", "seal"], text="Old.", date=DAY)])
    (notice,) = imported(file)["notices"]
    assert notice.endswith("on the site: orca, Clarification of 2026-03-31: Old.")


def test_many_rulings_are_written_in_a_few_statements_and_keep_their_order():
    texts = [f"Ruling {number}." for number in range(200, 0, -1)]
    with CaptureQueriesContext(connection) as queries:
        added = change(rulings=[RulingEdit(cards=["orca", "seal"], text=text) for text in texts])
    writes = [q for q in queries if "ruling" in q["sql"][:40] and not q["sql"].startswith("SELECT")]
    assert 0 < len(writes) < 10
    assert [ruling.text for ruling in rulings_in("animalia", "draft")["seal"]] == texts
    undo(added)
    assert not Ruling.objects.exists()


def test_the_page_and_the_terminal_list_them_as_text(designer_client):
    file, _ = from_another_site("json")
    page = designer_client.post("/design/import/", {"file": SimpleUploadedFile("a.json", file)})
    assert "Clarification of 2026-03-31: &lt;b&gt;鯨" in page.text
    assert "Newt: Printing -A 007, as “@Triton”" in report_text(previewed(file))


def test_a_rulings_control_characters_do_not_reach_the_terminal():
    ruling = {"card": "orca", "date": str(DAY), "kind": "erratum", "text": "A\x1b[2JB"}
    report = previewed(json.loads(export("json")) | {"rulings": [ruling]})
    assert "Erratum of 2026-03-31: A [2JB" in report_text(report)


def test_a_published_release_exports_its_own_rulings(client):
    change(rulings=[RulingEdit(cards=["orca"], text="Not yet published.")])
    assert client.get("/cards/export.json?release=0.56").json()["rulings"] == []
