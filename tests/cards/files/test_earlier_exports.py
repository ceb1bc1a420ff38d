"""An export that is imported after the draft has moved on brings only its own edits."""

import csv
import io
import json
import random

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import transaction

from cards.draft.editing.batch import CardEdit
from cards.files.export import CONTENT_TYPES, export_cards
from cards.files.importing.importer import apply_import
from cards.models import Pool
from cards.pools.draft_state import FORMER_DRAFTS_KEPT
from cards.pools.lookup import open_release
from engine.core.errors import InputError
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values, shown, undo
from tests.cards.files.helpers import asking, imported, previewed
from tests.cards.files.test_round_trip import DRAW, edit_at_random, some_values

pytestmark = pytest.mark.django_db

API, PAGE = "/api/v1/draft/imports/", "/design/import/"
MARK = "exported_from"


def export(kind="csv", game="animalia"):
    return export_cards(open_release(game, "draft").pool, kind, "draft")


def edited(data, kind="csv", without=(), **cells):
    """Sets cells by slug, deletes columns, and turns the order of the rows round."""
    if kind == "json":
        document = json.loads(data)
        cards = [card | cells.get(card["slug"], {}) for card in reversed(document["cards"])]
        document = {key: value for key, value in document.items() if key not in without}
        return json.dumps(document | {"cards": cards}).encode()
    delimiter = "\t" if kind == "tsv" else ","
    if kind == "xlsx":
        header, *rows = openpyxl.load_workbook(io.BytesIO(data)).active.values
    else:
        header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
    cards = [dict(zip(header, row, strict=True)) | cells.get(row[0], {}) for row in rows]
    header = [name for name in header if name not in without]
    table = [header, *([card[name] for name in header] for card in reversed(cards))]
    if kind != "xlsx":
        csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(table)
        return text.getvalue().encode()
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in table:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def orca_edited(kind="csv", without=()):
    return edited(export(kind), kind, without, orca={"damage": 9})


def changed(report):
    return {card["slug"]: [f["field"] for f in card["fields"]] for card in report["changed"]}


def keys(cells):
    return [cell["key"] for cell in cells]


def damages():
    return shown("orca", "damage")[0], shown("seal", "damage")[0]


def let_the_pool_be_pruned():
    pool = draft().hash
    for limit in range(FORMER_DRAFTS_KEPT + 2):
        set_values("minke", copy_limit=limit)
    assert not Pool.objects.filter(hash=pool).exists()


@pytest.mark.parametrize("kind", CONTENT_TYPES)
def test_only_the_edited_cell_is_imported_long_after_the_export(kind):
    set_values("seal", damage=5)
    file = orca_edited(kind)
    let_the_pool_be_pruned()
    set_values("seal", damage=7, name="Harbour Seal")
    set_values("orca", defense=1)
    report = imported(file)
    assert changed(report) == {"orca": ["damage"]}
    assert {"seal.damage", "seal.name", "orca.defense"} <= set(keys(report["kept"]))
    assert damages() == (9, 7)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_gaps_sheet_brings_only_its_edits(designer_client, kind):
    sheet = designer_client.get(f"/cards/gaps.{kind}?release=draft").content
    set_values("seal", damage=7)
    assert changed(imported(edited(sheet, kind, orca={"damage": 9}))) == {"orca": ["damage"]}


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
@pytest.mark.parametrize(("game", "field"), [("boss", "power"), ("oceans", "migrate")])
def test_the_other_games_merge_too(game, field, kind):
    cards = open_release(game, "draft").pool.cards.values()
    one, other, *_ = (card.slug for card in cards if card.record.values[field])
    change(game=game, cards=[CardEdit(slug=other, values={field: 700})])
    file = edited(export(kind, game), kind, **{one: {field: 900}})
    change(game=game, cards=[CardEdit(slug=other, values={field: 800})])
    report = imported(file, game=game)
    assert (changed(report), keys(report["kept"])) == ({one: [field]}, [f"{other}.{field}"])


@pytest.mark.parametrize("column", ["slug", "name", "type", "sources", MARK])
def test_any_one_column_can_be_deleted(column):
    file = orca_edited(without=[column])
    set_values("seal", damage=7)
    assert changed(imported(file)) == {"orca": ["damage"]}


def test_rows_can_be_deleted_and_copied_to_make_new_cards():
    header, *rows = export().decode().split("\r\n")
    seal = next(row for row in rows if row.startswith("seal,"))
    set_values("seal", damage=7)
    report = imported("\n".join([header, seal.replace("seal,Seal", "pup,Pup"), seal]))
    assert (report["changed"], shown("pup", "damage")) == ([], (3, "edits"))


def test_a_sheet_cut_down_to_three_columns_asks_before_it_sets_a_value_back():
    set_values("seal", damage=7)
    report = previewed("slug,name,damage\nseal,Seal,3\norca,Orca,9")
    assert (changed(report), keys(report["conflicts"])) == ({"orca": ["damage"]}, ["seal.damage"])


def test_a_designers_own_sheet_can_take_back_what_it_said():
    for damage in (5, 7, 5):
        imported(f"slug,name,damage\nseal,Seal,{damage}\norca,Orca,9")
    assert damages() == (9, 5)


@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ({"prefer": "sheet"}, 9),
        ({"prefer": "draft"}, 2),
        ({"prefer": "draft", "choose": ["orca.damage=sheet"]}, 9),
    ],
)
def test_a_cell_that_both_changed_waits_for_a_choice(options, damage):
    file = edited(export(), orca={"damage": 9}, seal={"damage": 8})
    set_values("orca", damage=2)
    report = previewed(file)
    assert [(c["in_file"], c["in_draft"], c["choice"]) for c in report["conflicts"]] == [
        ("9", "2", None)
    ]
    assert not report["ready"]
    with pytest.raises(InputError, match="Orca, Damage: the file has 9, but the draft was changed"):
        apply_import(asking(file), None)
    assert damages() == (2, 3)
    imported(file, **options)
    assert damages() == (damage, 8)


def test_the_same_file_again_does_not_undo_what_came_between():
    imported(file := orca_edited())
    set_values("orca", damage=2)
    assert keys(previewed(file)["conflicts"]) == ["orca.damage"]


def test_a_kept_value_can_be_set_back_on_purpose():
    file = export()
    set_values("seal", damage=7, defense=1)
    assert changed(imported(file, choose=["seal.damage=sheet"])) == {"seal": ["damage"]}
    assert previewed(file, choose=["sael.damage=sheet"])["notices"]
    with pytest.raises(InputError, match="sheet or draft"):
        previewed(file, choose=["seal.damage=mine"])


def test_going_back_to_a_proposal_leaves_it_a_proposal():
    file, proposed = export(), shown("orca", "damage")
    set_values("orca", damage=9)
    assert imported(file, choose=["orca.damage=sheet"])["kept"][0]["in_file"] == f"{proposed[0]}†"
    assert shown("orca", "damage") == proposed


def test_two_copies_of_one_export_each_bring_their_edits():
    imported(edited(export(), seal={"damage": 7}), orca_edited())
    assert damages() == (9, 7)


def test_a_card_that_was_taken_out_stays_out_unless_its_row_was_edited():
    added = edit(values=NEWT)
    file = export()
    undo(added)
    assert imported(file)["change"] is None
    file = edited(file, newt={"damage": 4})
    assert keys(previewed(file)["conflicts"]) == ["newt.card"]
    imported(file, prefer="sheet")
    assert shown("newt", "damage")[0] == 4


def test_replacing_the_layer_goes_back_to_the_export():
    added = edit(values=NEWT)
    set_values("seal", damage=5)
    file = export()
    undo(added)
    set_values("seal", damage=7)
    set_values("orca", layer="balance", damage=9)
    imported(file, replace=True)
    assert (damages(), "newt" in draft().cards) == ((9, 5), True)


def test_abilities_that_differ_are_shown_in_words():
    file = export()
    set_values("seal", abilities=[DRAW])
    (cell,) = previewed(file)["kept"]
    assert ("Fat" in cell["in_file"], "draw" in cell["in_draft"]) == (True, True)


def test_an_old_releases_gaps_can_be_filled_over_our_proposals():
    sheet = export_cards(open_release(name="0.56").pool, "csv", "0.56")
    report = imported(edited(sheet, orca={"damage": 9}))
    assert (changed(report), report["kept"]) == ({"orca": ["damage"]}, [])


def test_the_formats_numbers_and_words_merge_too():
    change(format={"hand_size": 6, "print_only_keywords": ["Echo"]})
    set_values("seal", keywords=["Echo"])
    document = json.loads(export("json"))
    document["format"]["draws"] = 4
    let_the_pool_be_pruned()
    set_values("seal", keywords=[])
    change(format={"hand_size": 5, "print_only_keywords": []})
    report = imported(document)
    assert [setting["field"] for setting in report["format"]] == ["draws"]
    document["format"]["hand_size"] = 8
    assert keys(previewed(document)["conflicts"]) == ["format.hand_size"]


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_a_site_that_lacks_the_base_keeps_its_own_work(kind):
    with transaction.atomic():
        set_values("orca", damage=9)
        set_values("minke", damage=8)
        file = export(kind)
        transaction.set_rollback(True)
    set_values("seal", damage=7)
    set_values("orca", defense=1)
    set_values("minke", damage=1)
    assert keys(previewed(file)["conflicts"]) == ["minke.damage"]
    assert changed(imported(file, prefer="draft")) == {"orca": ["damage"]}


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_an_export_without_its_mark_brings_only_its_edits(kind):
    file = orca_edited(kind, without=[MARK])
    set_values("seal", damage=7)
    change(format={"hand_size": 5})
    report = imported(file)
    assert (changed(report), report["format"]) == ({"orca": ["damage"]}, [])


def test_json_without_its_mark_asks_about_a_format_that_has_changed():
    file = orca_edited("json", without=[MARK])
    set_values("seal", damage=7)
    change(format={"hand_size": 5})
    assert keys(previewed(file)["conflicts"]) == ["format.hand_size"]
    report = imported(file, prefer="draft")
    assert (changed(report), report["format"]) == ({"orca": ["damage"]}, [])


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_without_its_mark_asks_where_it_cannot_tell(kind):
    set_values("seal", damage=5)
    set_values("orca", damage=4)
    file = orca_edited(kind, without=[MARK])
    let_the_pool_be_pruned()
    set_values("seal", damage=7)
    report = previewed(file)
    assert (changed(report), keys(report["conflicts"])) == ({"orca": ["damage"]}, ["seal.damage"])


def test_a_damaged_mark_is_refused_by_name():
    document = json.loads(export("json")) | {MARK: {"cards": [1]}}
    assert MARK in previewed(document)["errors"][0]["cause"]


@pytest.mark.parametrize("seed", range(2))
def test_an_unedited_export_never_changes_the_draft_whatever_came_since(seed):
    edit_at_random(rng := random.Random(seed))
    files = [export(kind) for kind in ("csv", "json")]
    animals = [c.slug for c in draft().cards.values() if c.record.values["type"] == "animalia"]
    change(cards=[CardEdit(slug=s, layer="balance", values=some_values(rng)) for s in animals])
    for file in files:
        report = previewed(file)
        assert (report["errors"], report["conflicts"], report["changes_draft"]) == ([], [], False)


@pytest.mark.parametrize("kind", ["csv", "json"])
@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("animalia", "name,type,abilities\nSeal,event,-\nKelp,animal,"),
        ("boss", "name,type,hp\nZebra,boss,8\nAncient Whale,animal,"),
        ("oceans", "name,type\nThe Kraken,scenario\nAsteroid Impact,trait"),
    ],
)
def test_an_unedited_export_leaves_a_later_change_of_type(game, rows, kind):
    file = export(kind, game)
    assert len(imported(rows, game=game)["changed"]) == 2
    report = previewed(file, game=game)
    assert (report["errors"], report["conflicts"], report["changes_draft"]) == ([], [], False)


def test_the_command_the_api_and_the_page_settle_a_conflict(
    tmp_path, designer_api, designer_client
):
    (path := tmp_path / "cards.csv").write_bytes(orca_edited())
    set_values("seal", damage=7)

    def through(post, **options):
        def form(**more):
            return {"file": SimpleUploadedFile(path.name, path.read_bytes())} | options | more

        post(form(preview=post(form())["preview"]))

    ways = [
        lambda: call_command("import_cards", path, "--apply", "--prefer", "sheet"),
        lambda: through(lambda f: designer_api.post(API, f, "multipart").json(), prefer="sheet"),
        lambda: through(
            lambda f: designer_client.post(PAGE, f).context["report"], choose="orca.damage=sheet"
        ),
    ]
    for settle in ways:
        set_values("orca", damage=2)
        settle()
        assert damages() == (9, 7)
