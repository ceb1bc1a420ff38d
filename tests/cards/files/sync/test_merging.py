"""What each kind of edit in a living sheet does to the draft."""

import io

import openpyxl
import pytest

from cards.draft.editing.reverts import revert
from cards.files.export import export_cards
from cards.files.importing.importer import apply_import
from cards.pools.lookup import open_release
from cards.releases.publishing import Publication, publish
from engine.core.errors import ConflictError, InputError
from tests.cards.draft.helpers import draft, edit, set_values, shown
from tests.cards.files.helpers import asking, imported
from tests.cards.files.sync.sheets import (
    GUST,
    NEWT,
    ORCA,
    TOAD,
    as_csv,
    as_xlsx,
    looked,
    names,
    sync,
    synced,
    table,
    value,
)

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def first_week(db):
    return sync(NEWT, TOAD, GUST, ORCA)


def test_the_first_sync_takes_every_cell(first_week):
    assert names(first_week["added"]) == ["Cane Toad", "Gust", "Newt"]
    assert (first_week["sheet"]["synced"], shown("orca", "damage")) == (None, (9, "edits"))


def test_a_changed_cell_changes_that_value_alone():
    report = sync(NEWT | {"Attack": 3}, TOAD, GUST, ORCA)
    (card,) = report["changed"]
    assert ([one["field"] for one in card["fields"]], value("newt", "damage")) == (["damage"], 3)
    assert (len(report["unchanged"]), report["wordings"]) == (3, [])


def test_a_cleared_cell_takes_back_what_the_sheet_said():
    sync(NEWT | {"Keywords": ""}, TOAD | {"Text": ""}, GUST, ORCA | {"Attack": ""})
    assert shown("orca", "damage") == (5, "proposal")
    assert not value("newt", "keywords")
    assert not draft().cards["cane-toad"].definition.abilities


def test_a_missing_column_clears_nothing():
    report = synced(as_csv(NEWT | {"Defense": 5}, TOAD, GUST, ORCA, without=["Attack"]))
    assert [value(slug, "damage") for slug in ("newt", "orca")] == [1, 9]
    assert any("no longer has a column for: Damage" in notice for notice in report["notices"])
    sync(NEWT | {"Defense": 5}, TOAD, GUST, ORCA | {"Attack": ""})
    assert value("orca", "damage") == 5


def test_sorting_the_rows_and_renumbering_them_changes_nothing():
    rows = [NEWT, TOAD, GUST, ORCA]
    sync(*({"ID": n} | row for n, row in enumerate(rows, 1)))
    assert not sync(*({"ID": n} | row for n, row in enumerate(rows[::-1], 1)))["changes_draft"]


def test_a_deleted_row_removes_its_own_card_and_retires_a_shipped_one():
    before = set(draft().cards)
    report = sync(NEWT, GUST)
    assert [(c["name"], c["retired"]) for c in report["removed"]] == [
        ("Cane Toad", False),
        ("Orca", True),
    ]
    assert before - set(draft().cards) == {"cane-toad"}
    assert [slug for slug, c in draft().cards.items() if c.definition.retired] == ["orca"]


@pytest.mark.parametrize("holder", ["release", "deck", "site edit"])
def test_a_card_that_something_else_needs_is_retired(holder, designer, designer_api):
    if holder == "release":
        publish("animalia", Publication(name="week-1"), designer)
    elif holder == "deck":
        deck = {"name": "Newts", "list": "4 Newt", "pinned_release": "draft"}
        assert (
            designer_api.post("/api/v1/decks/?release=draft", deck, format="json").status_code
            == 201
        )
    else:
        set_values("newt", family="Salamander")
    assert sync(TOAD, GUST, ORCA)["removed"][0]["retired"]
    sync(NEWT, TOAD, GUST, ORCA)
    assert not value("newt", "retired")


def test_a_deleted_row_can_be_kept():
    report = sync(NEWT, GUST, ORCA, keep=["Cane Toad"])
    assert (names(report["spared"]), report["removed"]) == (["Cane Toad"], [])
    assert not value("cane-toad", "retired")


def test_a_hidden_row_is_not_deleted():
    report = synced(as_xlsx(NEWT, TOAD, GUST, ORCA, NEWT | {"Name": "Eft"}, hidden=["Newt"]))
    assert (report["removed"], report["renamed"], names(report["added"])) == ([], [], ["Eft"])


def test_a_hidden_tab_keeps_its_own_cards_but_a_hidden_backup_keeps_none():
    def workbook(tabs, hidden):
        book, file = openpyxl.Workbook(), io.BytesIO()
        for name, rows in tabs.items():
            tab = book.create_sheet(name)
            tab.sheet_state = "hidden" if name in hidden else "visible"
            for row in table(rows):
                tab.append(row)
        book.save(file)
        return file.getvalue()

    synced(workbook({"Pond": [NEWT, TOAD, GUST], "Sea": [ORCA]}, []))
    tabs = {"Pond": [NEWT, GUST], "Sea": [ORCA], "Copy": [NEWT, TOAD, GUST]}
    assert names(synced(workbook(tabs, ["Sea", "Copy"]))["removed"]) == ["Cane Toad"]


def test_a_row_with_a_fault_is_not_deleted():
    report = looked(as_csv(NEWT | {"Attack": "lots"}, TOAD, GUST, ORCA))
    assert (report["ready"], report["removed"]) == (False, [])


def test_a_row_that_moves_to_another_sheet_keeps_its_card():
    sync(ORCA, sheet="Whales")
    assert names(sync(NEWT, TOAD, GUST)["spared"]) == ["Orca"]
    sync(NEWT, GUST, sheet="Whales")
    assert value("orca", "retired")
    sync(NEWT, TOAD, GUST, ORCA)
    assert not value("orca", "retired")


def test_a_row_that_is_the_same_but_for_its_name_is_a_rename():
    report = sync(NEWT | {"Name": "Eft"}, TOAD, GUST, ORCA | {"Name": "Killer Whale"})
    assert [(c["slug"], c["was"], c["name"]) for c in report["renamed"]] == [
        ("newt", "Newt", "Eft"),
        ("orca", "Orca", "Killer Whale"),
    ]
    assert (report["added"], report["removed"]) == ([], [])
    assert draft().find("Newt").name == "Eft"
    sync(NEWT, TOAD, GUST, ORCA)
    assert [draft().cards[slug].name for slug in ("newt", "orca")] == ["Newt", "Orca"]


def test_a_rename_may_change_the_name_in_the_cards_own_text():
    sync(NEWT | {"Text": "When Newt dies, Ravage 1."}, TOAD, GUST, ORCA)
    report = sync(NEWT | {"Name": "Eft", "Text": "When Eft dies, Ravage 1."}, TOAD, GUST, ORCA)
    assert renames(report) == {"newt": "Eft"}


def test_a_rename_can_be_denied():
    report = sync(NEWT | {"Name": "Eft"}, TOAD, GUST, ORCA, new=["Eft"])
    assert (names(report["added"]), names(report["removed"])) == (["Eft"], ["Newt"])


def test_a_name_that_is_said_to_be_new_raises_no_question_in_any_case():
    rows = (NEWT | {"Name": "Eft", "Attack": 4}, TOAD, GUST, ORCA)
    assert looked(as_csv(*rows), new=["eft"])["near_misses"] == []


def test_a_renamed_row_with_other_edits_is_a_question():
    rows = (NEWT | {"Name": "Eft", "Attack": 4}, TOAD, GUST, ORCA)
    (question,) = looked(as_csv(*rows))["near_misses"]
    assert (question["name"], names(question["candidates"])) == ("Eft", ["Newt"])
    assert names(sync(*rows, rename=["Eft=Newt"])["renamed"]) == ["Eft"]
    assert value("newt", "damage") == 4


def with_ids(*rows):
    return [row | {"ID": f"S-{number}"} for number, row in enumerate(rows, 1)]


def renames(report):
    return {card["slug"]: card["name"] for card in report["renamed"]}


def test_an_id_proves_a_rename_whatever_else_changed():
    sync(*with_ids(NEWT, TOAD, GUST, ORCA))
    report = sync(*with_ids(GUST | {"Name": "Squall", "Cost": "[Kelp]"}, TOAD, GUST, ORCA))
    assert renames(report) == {"newt": "Squall"}


@pytest.mark.parametrize(
    ("rows", "added", "removed"),
    [
        ([ORCA, GUST, TOAD, NEWT], [], []),
        ([NEWT | {"Name": "Eft", "Attack": 7}, NEWT, TOAD, GUST, ORCA], ["Eft"], []),
        ([TOAD, GUST, ORCA], [], ["Newt"]),
    ],
)
def test_ids_that_shift_turn_no_card_into_another(rows, added, removed):
    sync(*with_ids(NEWT, TOAD, GUST, ORCA))
    report = sync(*with_ids(*rows))
    assert (report["changed"], names(report["added"]), names(report["removed"])) == (
        [],
        added,
        removed,
    )


def test_a_deleted_rows_id_can_be_used_again():
    sync(*with_ids(NEWT, TOAD, GUST, ORCA))
    sync(*with_ids(NEWT, TOAD, GUST))
    report = sync(*with_ids(NEWT, TOAD, GUST, NEWT | {"Name": "Eft", "Attack": 7}))
    assert (names(report["added"]), value("orca", "retired")) == (["Eft"], True)


@pytest.mark.parametrize("toads_name", ["Newt", "Olm"])
@pytest.mark.parametrize("newts_name", ["Cane Toad", "Eft"])
def test_names_can_be_swapped_or_passed_on(newts_name, toads_name):
    report = sync(NEWT | {"Name": newts_name}, TOAD | {"Name": toads_name}, GUST, ORCA)
    assert renames(report) == {"newt": newts_name, "cane-toad": toads_name}
    assert (value("newt", "damage"), value("cane-toad", "damage")) == (1, 2)


def test_a_row_that_comes_to_equal_anothers_old_one_is_an_edit():
    report = sync(TOAD | {"Name": "Newt"}, TOAD | {"Attack": 3}, GUST, ORCA)
    assert (report["renamed"], names(report["changed"])) == ([], ["Cane Toad", "Newt"])


def test_a_rename_onto_another_cards_name_is_stopped_until_it_is_denied():
    rows = (NEWT | {"Name": "Seal"}, TOAD, GUST, ORCA)
    report = looked(as_csv(*rows))
    assert "already a name" in report["errors"][0]["cause"]
    assert renames(report) == {"newt": "Seal"}
    assert names(sync(*rows, new=["Seal"])["removed"]) == ["Newt"]


def test_a_rename_is_seen_although_a_column_went_too():
    content = as_csv(NEWT | {"Name": "Eft"}, TOAD, GUST, ORCA, without=["Attack"])
    assert (renames(synced(content)), value("newt", "damage")) == ({"newt": "Eft"}, 1)


def test_a_former_name_in_another_sheet_is_shown_and_can_be_denied():
    sync(NEWT | {"Name": "Eft"}, TOAD, GUST, ORCA)
    assert looked(as_csv(NEWT), "Other")["recognised"] == [
        {"slug": "newt", "name": "Eft", "typed": "Newt"}
    ]
    assert names(looked(as_csv(NEWT), "Other", new=["Newt"])["added"]) == ["Newt"]
    assert names(sync(GUST | {"Name": "Newt"}, sheet="Other")["added"]) == ["Newt"]
    assert value("newt", "type") == "animalia"


def test_another_name_for_a_row_renames_nothing():
    report = sync(NEWT, TOAD | {"Name": "Bufo", "Attack": 5}, GUST, ORCA, same=["Bufo=Cane Toad"])
    assert (report["renamed"], value("cane-toad", "damage")) == ([], 5)


def test_a_kept_cards_row_can_come_back_edited():
    sync(TOAD, GUST, ORCA, keep=["Newt"])
    sync(NEWT | {"Attack": 4}, TOAD, GUST, ORCA)
    assert value("newt", "damage") == 4


def test_a_new_row_of_a_retired_card_says_that_it_stays_retired():
    set_values("seal", retired=True)
    report = sync(NEWT, TOAD, GUST, ORCA, {"Name": "Seal"})
    assert any("stay retired: “Seal”" in notice for notice in report["notices"])


def test_a_new_type_keeps_a_value_whose_column_is_gone():
    synced(as_csv(NEWT, TOAD, GUST | {"Type": "Instinct"}, ORCA, without=["Cost"]))
    assert value("gust", "cost") == "[Tree]"


def test_a_freed_name_can_go_to_a_new_card():
    sync(NEWT | {"Name": "Eft"}, TOAD, GUST, ORCA)
    report = sync(NEWT | {"Name": "Eft"}, NEWT | {"Attack": 6}, TOAD, GUST, ORCA)
    assert names(report["added"]) == ["Newt"]
    assert (value("newt", "damage"), draft().find("Newt").definition.damage) == (1, 6)


def test_edits_on_the_site_in_other_cells_survive():
    set_values("newt", defense=7, family="Salamander", name="Great Newt")
    report = sync(NEWT | {"Attack": 3}, TOAD, GUST, ORCA)
    assert [value("newt", f) for f in ("damage", "defense", "family", "name")] == [
        3,
        7,
        "Salamander",
        "Great Newt",
    ]
    assert [cell["field"] for cell in report["kept"]] == ["defense", "name"]


@pytest.mark.parametrize("layer", ["edits", "balance"])
@pytest.mark.parametrize(("cell", "said"), [(3, "3"), ("", "an empty cell")])
def test_where_both_changed_a_cell_the_designer_chooses(layer, cell, said):
    set_values("orca", layer, damage=7)
    rows = (NEWT, TOAD, GUST, ORCA | {"Attack": cell})
    (conflict,) = looked(as_csv(*rows))["conflicts"]
    assert (conflict["key"], conflict["in_file"], conflict["in_draft"]) == (
        "orca.damage",
        said,
        "7",
    )
    with pytest.raises(InputError, match="Say which holds"):
        sync(*rows)
    sync(*rows, prefer="sheet")
    assert value("orca", "damage") == (cell or 5)


def test_a_settled_conflict_is_not_asked_again_until_the_cell_changes():
    set_values("newt", damage=7)
    sync(NEWT | {"Attack": 3}, TOAD, GUST, ORCA, prefer="draft")
    sync(NEWT | {"Attack": 3, "Defense": 9}, TOAD, GUST, ORCA)
    assert (value("newt", "damage"), value("newt", "defense")) == (7, 9)
    assert looked(as_csv(NEWT | {"Attack": 4}, TOAD, GUST, ORCA))["conflicts"]


def test_the_same_edit_on_both_sides_is_no_conflict():
    set_values("newt", damage=3)
    assert sync(NEWT | {"Attack": 3}, TOAD, GUST, ORCA)["conflicts"] == []
    sync(NEWT | {"Attack": 4}, TOAD, GUST, ORCA)
    assert value("newt", "damage") == 4


def test_a_card_that_was_deleted_on_the_site_stays_out():
    edit(
        "newt",
        reset=["name", "type", "cost", "damage", "defense", "corpse_value", "yield", "keywords"],
    )
    sync(NEWT, TOAD, GUST, ORCA)
    assert "newt" not in draft().cards
    sync(NEWT | {"Attack": 2}, TOAD, GUST, ORCA, prefer="sheet")
    assert value("newt", "defense") == 2


def test_a_new_type_drops_the_fields_of_the_old():
    sync(GUST | {"Name": "Newt", "Cost": "[Bush]"}, TOAD, GUST, ORCA)
    assert (value("newt", "type"), value("newt", "damage")) == ("event", None)


def test_a_described_token_goes_with_its_wording():
    maker = TOAD | {"Text": "When this dies, create a 0/1 Toadlet token with Small Yield."}
    sync(NEWT, maker, GUST, ORCA)
    assert draft().find("Toadlet")
    sync(NEWT, GUST, ORCA)
    assert draft().find("Toadlet") is None


def test_a_revert_takes_the_sheet_back_too(designer):
    rows = (NEWT | {"Attack": 3}, GUST, ORCA)
    before, report = draft().hash, sync(*rows)
    after = draft().hash
    revert("animalia", report["change"], designer)
    assert draft().hash == before
    assert sync(*rows)["conflicts"] == []
    assert draft().hash == after


def test_a_sheet_remembers_its_own_columns():
    rows = [NEWT | {"Pod": "Salamander"}, TOAD, GUST, ORCA]
    sync(*rows, map=["Pod=family"])
    imported("name,Pod\nSeal,Pinniped", map=["Pod=species"])
    sync(NEWT | {"Pod": "Eft"}, *rows[1:])
    assert (value("newt", "family"), value("newt", "species")) == ("Eft", None)


def test_an_encoding_is_remembered_until_the_file_is_saved_as_unicode():
    text = as_csv(NEWT, TOAD, GUST, ORCA, GUST | {"Name": "Adélie Gale"})
    synced(text.encode("mac-roman"), encoding="mac-roman")
    assert draft().find("Adélie Gale").name == "Adélie Gale"
    assert not looked(text.encode())["changes_draft"]


def test_a_preview_goes_stale_when_another_sync_comes_first():
    content = as_csv(NEWT | {"Attack": 3}, TOAD, GUST, ORCA)
    preview = looked(content)["preview"]
    sync(NEWT, TOAD, GUST, ORCA | {"ID": "A1"})
    with pytest.raises(ConflictError):
        apply_import(asking(content, sheet="Cards"), None, previewed=preview)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"replace": True}, "cannot also replace"), ({"layer": ["x"]}, "forget the sheet first")],
)
def test_options_that_would_undo_the_merge_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        looked(as_csv(NEWT), **options)


@pytest.mark.parametrize("game", ["animalia", "boss"])
def test_an_export_can_become_the_living_sheet(game):
    content = export_cards(open_release(game, "draft").pool, "csv", "draft")
    assert not synced(content, "Everything", game=game)["changes_draft"]
    header, first, *rest = content.splitlines(keepends=True)
    report = synced(b"".join([header, *rest]), "Everything", game=game)
    assert first.startswith(report["removed"][0]["slug"].encode())
    assert (len(report["removed"]), report["changed"]) == (1, [])
