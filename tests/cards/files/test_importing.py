import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.draft.editing.batch import LayerState
from cards.draft.editing.reverts import revert
from cards.files.importing.importer import apply_import
from cards.models import Change, ColumnMapping, DesignerId
from cards.pools.draft_state import layers
from cards.releases.publishing import Publication, publish
from engine.core.errors import ConflictError, InputError
from tests.cards.draft.helpers import change, draft, set_values, shown
from tests.cards.files.helpers import DESIGNERS_FILES, asking, imported, previewed, slugs

pytestmark = pytest.mark.django_db

ALL_ANSWERED = {
    "layer": ["base", "balance", "tweaks"],
    "map": ["Pod=family"],
    "same": ["Grizly Bear=Grizzly Bear"],
    "add_yields": True,
    "add_keywords": True,
}


def test_a_base_file_and_its_layers_go_in_as_one_change(designer):
    before = draft().hash
    report = imported(*DESIGNERS_FILES, **ALL_ANSWERED)
    assert slugs(report["added"]) == ["axolotl", "red-tide"]
    assert slugs(report["unchanged"]) == ["seal"]
    assert shown("orca", "damage") == (7, "tweaks")
    assert shown("axolotl", "corpse_value") == (3, "balance")
    assert shown("axolotl", "family") == ("Salamander", "base")
    assert shown("axolotl", "yield") == ({"Small": 1, "Amphibian": 1}, "base")
    assert shown("red-tide", "damage") == (None, None)
    assert [file["ignored_columns"] for file in report["files"]] == [["artist"], [], ["Notes"]]
    assert report["needs_baseline"]
    revert("animalia", report["change"], designer)
    assert draft().hash == before


def test_a_preview_writes_nothing():
    with CaptureQueriesContext(connection) as queries:
        assert previewed(*DESIGNERS_FILES, **ALL_ANSWERED)["ready"]
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


@pytest.mark.parametrize("options", [{}, {"replace": True}])
def test_a_resource_with_blanks_is_free_and_no_basic(options):
    rows = ["Reed,Resource,,Kelp", "Moss,Basic Resource,Any,Bush", "Oak,Resource,?,Tree"]
    report = imported("\n".join(["name,type,cost,provides", *rows, "Gust,Event,,"]), **options)
    assert [
        (shown(slug, "cost")[0], shown(slug, "basic")[0]) for slug in ("reed", "moss", "oak")
    ] == [("", False), ("[Any]", True), (None, False)]
    assert slugs(report["unplayable"]) == ["gust", "oak"]


def test_a_blank_leaves_a_resources_cost_alone():
    sheet = "name,type,cost\nFungi,Resource,\nBurning Tumbleweed,Resource,"
    assert not imported(sheet)["changes_draft"]


def test_later_files_lie_on_top_within_one_layer():
    imported("name,damage,defense\nOrca,9,9", "name,damage\nOrca,8")
    assert [shown("orca", field) for field in ("damage", "defense")] == [(8, "edits"), (9, "edits")]


def test_new_layers_stack_as_their_files_do_even_if_one_says_nothing_new():
    imported("name,damage\nIce Krill,1", "name,damage\nOrca,8", layer=["base", "balance"])
    assert [layer.name for layer in layers("animalia")] == ["proposals", "base", "balance"]


def test_a_layer_keeps_its_value_when_the_equal_one_below_it_moves():
    imported("name,damage\nOrca,8", "name,damage\nOrca,8", layer=["base", "balance"])
    (hidden,) = imported("name,damage\nOrca,9", layer=["Base"])["hidden"]
    assert shown("orca", "damage") == (8, "balance")
    assert (hidden["value"], hidden["layer"], hidden["by"]) == ("9", "base", "balance")


def test_an_equal_value_confirms_a_proposal_and_leaves_a_fact_alone():
    imported("name,damage,corpse value\nIce Krill,1,1")
    assert shown("ice-krill", "damage") == (1, "rulebook")
    assert shown("ice-krill", "corpse_value") == (1, "edits")


def test_a_proposal_that_falls_back_to_an_equal_known_part_is_not_confirmed():
    (card,) = previewed("name,cost\nRabies,2[Any]", complete=True)["changed"]
    kinds = {change["field"]: change["kind"] for change in card["fields"]}
    assert (kinds["cost"], kinds["traits"]) == ("confirmed", "dropped")


def test_an_id_that_is_too_long_to_keep_is_refused():
    with pytest.raises(InputError, match="200"):
        apply_import(asking(f"id,name\n{'x' * 201},Orca"), None)


def test_a_proposal_stays_one_while_sources_says_so_and_the_value_is_ours():
    sources = {"damage": "proposal", "defense": "proposal"}
    imported([{"slug": "orca", "damage": 5, "defense": 6, "sources": sources}])
    assert shown("orca", "damage") == (5, "proposal")
    assert shown("orca", "defense") == (6, "edits")


def test_confirmed_abilities_lose_their_mark():
    card = next(c for c in draft().cards.values() if c.text.endswith("†"))
    imported([{"slug": card.slug, "abilities": card.record.values["abilities"]}])
    assert draft().cards[card.slug].text == card.text.replace("†", "")


def test_empty_leaves_alone_a_dash_is_none_and_a_question_mark_is_unknown():
    imported("name,damage,defense,keywords\nOrca,,?,-\nIce Krill,?,,")
    assert shown("orca", "damage") == (5, "proposal")
    assert shown("orca", "keywords") == ([], "edits")
    assert shown("ice-krill", "damage") == (None, "unknown")


def test_a_card_that_changes_type_loses_the_fields_of_the_old_one():
    imported("name,type\nIce Krill,Event")
    assert shown("ice-krill", "yield") == (None, None)


def test_contradictions_are_of_meaning_and_not_of_order():
    partial = next(c for c in draft().cards.values() if "yield" in c.record.known_parts)
    report = previewed(
        [
            {"name": "Orca", "cost": "[Aquatic] [Bird+Aquatic] 2[Kelp]", "damage": 9},
            {"name": "Ice Krill", "damage": 2, "yield": "Plankton x2"},
            {"slug": partial.slug, "yield": "-"},
        ]
    )
    found = {(cell["slug"], cell["field"]) for cell in report["contradictions"]}
    assert found == {("ice-krill", "damage"), (partial.slug, "yield")}


def test_an_id_finds_its_card_next_week_and_survives_a_rename():
    imported([{"id": "C7", "name": "Orca"}, {"id": "C8", "name": "Newt", "type": "animal"}])
    imported([{"id": "C7", "name": "Killer Whale"}], [{"id": "C7", "name": "Orca", "damage": 4}])
    imported({"C7": {"defense": 9}, "C8": {"defense": 2}})
    assert shown("orca", "name") == ("Killer Whale", "edits")
    assert (shown("orca", "defense")[0], shown("newt", "defense")[0]) == (9, 2)


def test_a_layer_does_not_pin_the_name_by_which_it_found_a_card():
    imported("id,name\nC8,Newt", "name,type\nNewt,Event", layer=["base", "balance"])
    imported("id,name\nC8,Eft", layer=["base"])
    assert shown("newt", "name") == ("Eft", "base")


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Grizly Bear", "grizzly-bear"),
        ("Orca Whale", "orca"),
    ],
)
def test_a_near_miss_is_flagged_and_not_merged(name, slug):
    report = previewed(f"name,damage\n{name},9")
    assert [card["name"] for card in report["added"]] == [name]
    assert report["near_misses"][0]["candidates"][0]["slug"] == slug
    assert not report["changed"]


def test_a_name_is_no_near_miss_of_a_card_that_its_file_lists_too():
    assert not previewed("name,damage\nOrca,9\nOrcas,9")["near_misses"]


def test_a_layer_files_misspelling_of_a_new_card_is_flagged_and_can_be_merged():
    files = "name,type\nAxolotl,Animal", "name,damage\nAxoltl,2"
    assert slugs(previewed(*files)["near_misses"][0]["candidates"]) == ["axolotl"]
    assert slugs(imported(*files, same=["Axoltl=Axolotl"])["added"]) == ["axolotl"]
    assert shown("axolotl", "damage") == (2, "edits")


@pytest.mark.parametrize(("option", "name"), [("same", "Orca"), ("rename", "Orca Whale")])
def test_a_merge_is_asked_for_once(option, name):
    imported("name,damage\nOrca Whale,9", **{option: ["orca whale=Orca"]})
    imported("name,damage\nOrca Whale,8")
    assert (shown("orca", "name")[0], shown("orca", "damage")[0]) == (name, 8)


def test_one_wrong_letter_in_a_short_name_is_a_near_miss():
    (miss,) = previewed("name,damage\nSeel,1")["near_misses"]
    assert slugs(miss["candidates"]) == ["seal"]


def test_a_merge_cannot_give_a_card_two_rows():
    (error,) = previewed("name,damage\nOrca,1\nOrka,9", same=["Orka=Orca"])["errors"]
    assert (error["code"], error["row"]) == ("duplicate_card", 3)


def test_new_cards_get_slugs_of_their_own():
    rows = "name,type,token\nNewt,Animal,yes\nNewt,Animal,no\nGaps,Event,\nЁж,Animal,"
    assert set(slugs(imported(rows)["added"])) == {"newt-token", "newt", "gaps-card", "ezh"}
    assert draft().cards["newt-token"].is_token


def test_a_mapping_is_kept_once_applied():
    previewed("name,Bite\nOrca,9", map=["Bite=damage"])
    assert not ColumnMapping.objects.exists()
    imported("name,Bite\nOrca,9", map=["Bite=damage"])
    imported("name,BITE\nOrca,8")
    assert shown("orca", "damage")[0] == 8


def test_unknown_words_are_offered_and_stop_the_import_until_accepted():
    rows = "name,yield,keywords\nOrca,Mammal,Echo"
    report = previewed(rows)
    assert (report["ready"], report["errors"]) == (False, [])
    assert [report[key][0]["word"] for key in ("unknown_yields", "unknown_keywords")] == [
        "Mammal",
        "Echo",
    ]
    with pytest.raises(InputError, match="row 2, column “keywords”: “Echo” is not a known"):
        apply_import(asking(rows, add_yields=True), None)
    imported(rows, add_yields=True, add_keywords=True)
    assert draft().format.print_only_keywords == ("Echo",)


@pytest.mark.parametrize(
    ("bad_row", "column"),
    [("X2,Seal,lots,,", "Attack"), ("X2,Kelp,3,,", "Attack"), ("X2,Pup,,Apex,yes", "Yield")],
)
def test_one_bad_row_stops_them_all(bad_row, column):
    rows = f"id,name,Attack,Yield,token\nX1,Orca,9,,\n{bad_row}"
    with pytest.raises(InputError) as refusal:
        apply_import(asking(rows, map=["Attack=damage"]), None)
    (error,) = refusal.value.details["errors"]
    assert (error["row"], error["column"]) == (3, column)
    assert previewed(rows)["errors"] == [error]
    assert not any(model.objects.exists() for model in (Change, DesignerId, ColumnMapping))


def test_a_preview_does_not_hold_once_the_draft_or_the_file_has_changed():
    rows = "name,damage\nOrca,9"
    preview = previewed(rows)["preview"]
    with pytest.raises(ConflictError):
        apply_import(asking(rows + "9"), None, previewed=preview)
    set_values("seal", damage=3)
    with pytest.raises(ConflictError):
        apply_import(asking(rows), None, previewed=preview)
    assert shown("orca", "damage") == (5, "proposal")


def test_replacing_a_layer_drops_what_the_file_no_longer_says():
    imported("id,name,type,damage\nA,Orca,,9\nB,Newt,Animal,1\nC,Eft,Animal,1", layer=["base"])
    set_values("seal", damage=3)
    report = imported({"B": {"type": "animal", "defense": 2}}, layer=["base"], replace=True)
    assert slugs(report["removed"]) == ["eft"]
    assert shown("orca", "damage") == (5, "proposal")
    assert [shown("newt", field)[0] for field in ("name", "damage", "defense")] == ["Newt", None, 2]
    assert shown("seal", "damage") == (3, "edits")


def test_a_released_card_that_a_replaced_layer_loses_is_retired():
    imported("name,type\nNewt,Animal")
    publish("animalia", Publication("1"), None)
    imported("name,damage\nOrca,9", replace=True)
    assert shown("newt", "retired")[0]


def test_a_complete_list_drops_proposals_and_only_offers_to_retire():
    report = imported("name,damage\nOrca,9", complete=True)
    assert shown("orca", "defense") == (None, "unknown")
    assert report["unplayable"][0]["missing"] == ["Defense", "Corpse Value"]
    assert "seal" in slugs(report["lacking"])
    assert "rabbit-token" not in slugs(report["lacking"])
    assert draft().cards["seal"].proposed_fields
    assert not shown("seal", "retired")[0]


@pytest.mark.parametrize("replace", [False, True])
def test_a_complete_list_retires_all_but_those_kept(replace):
    imported("name,damage\nOrca,9", complete=True, retire=True, keep=["Kelp"], replace=replace)
    playing = [c for c in draft().cards.values() if not (c.is_token or c.record.values["retired"])]
    assert [card.slug for card in playing] == ["kelp", "orca"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"layer": ["rulebook"]}, "reserved"),
        ({"layer": ["proposals"]}, "reserved"),
        ({"layer": ["off"]}, "switched off"),
        ({"layer": ["a", "b"]}, "one for each file"),
        ({"retire": True}, "declared complete"),
        ({"map": ["damage"]}, "HEADER=FIELD"),
        ({"map": ["damage=teeth"]}, "teeth"),
        ({"same": ["Newt=Nobody"]}, "No card is named"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    change(layers=[LayerState("off", enabled=False)])
    with pytest.raises(InputError, match=cause):
        previewed("name,damage\nNewt,9", **options)


def test_the_preview_shows_a_new_cards_wording():
    [card] = previewed("Name,Type,Cost,Effect\nTidal Wave,Event,2 Kelp,Soak everything.")["added"]
    assert card["summary"] == "Event · Cost 2[Kelp] · Soak everything."
