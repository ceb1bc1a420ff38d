"""Living sheets through the commands, the API and the Import page."""

import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from cards.files.export import export_cards
from cards.models import Sheet
from engine.core.errors import InputError
from tests.cards.draft.helpers import draft, set_values
from tests.cards.files.sync.sheets import GUST, NEWT, ORCA, TOAD, as_csv, as_xlsx, sync, value

pytestmark = pytest.mark.django_db

API, SHEETS, PAGE = "/api/v1/draft/imports/", "/api/v1/draft/sheets/", "/design/import/"


def run(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


def file(content, name="cards.csv"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def preview_and_apply(api, **form):
    preview = api.post(API, form, format="multipart").json()["preview"]
    return api.post(API, form | {"preview": preview}, format="multipart").json()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text(as_csv(NEWT, TOAD, GUST))
    run("import_cards", path, "--sheet", "Pond", "--apply")
    return path


def test_sync_cards_reads_the_remembered_file_again(path):
    path.write_text(as_csv(NEWT | {"Name": "Eft"}, TOAD | {"Attack": 5}))
    text = run("sync_cards")
    assert all(line in text for line in ("Newt -> Eft", "Removed:\n  Gust", "Damage: 2 -> 5"))
    assert value("cane-toad", "damage") == 2
    report = json.loads(run("sync_cards", "POND", "--apply", "--json"))
    assert (report["renamed"][0]["was"], value("cane-toad", "damage")) == ("Newt", 5)


def test_a_conflict_stops_the_command_until_a_side_is_preferred(path):
    set_values("newt", damage=7)
    path.write_text(as_csv(NEWT | {"Attack": 3}, TOAD | {"Attack": 5}, GUST))
    assert json.loads(run("sync_cards", "--json"))["conflicts"][0]["key"] == "newt.damage"
    with pytest.raises(InputError, match="Nothing was imported"):
        run("sync_cards", "--apply")
    assert value("cane-toad", "damage") == 2
    run("sync_cards", "--apply", "--prefer", "draft")
    assert (value("newt", "damage"), value("cane-toad", "damage")) == (7, 5)


def test_sync_cards_names_what_it_lacks(tmp_path):
    with pytest.raises(InputError, match="No sheet is remembered yet"):
        run("sync_cards")
    sync(NEWT, sheet="Pond")
    with pytest.raises(InputError, match="was uploaded"):
        run("sync_cards")
    sync(ORCA, sheet="Sea")
    with pytest.raises(InputError, match="Choose from: Pond, Sea"):
        run("sync_cards")


def test_a_link_is_given_once(stand_in):
    stand_in.put(as_xlsx(NEWT, TOAD))
    assert "every tab" in run("import_cards", stand_in.link, "--sheet", "Pond", "--apply")
    stand_in.put(as_xlsx(NEWT | {"Attack": 4}, TOAD))
    run("sync_cards", "--apply")
    assert value("newt", "damage") == 4


def test_a_preview_of_a_link_holds_until_a_cell_changes(stand_in, designer_api):
    stand_in.put(as_xlsx(NEWT))
    form = {"link": stand_in.link, "sheet": "Pond"}
    preview = designer_api.post(API, form, format="multipart").json()["preview"]
    stand_in.put(as_xlsx(NEWT | {"Attack": 4}))
    assert designer_api.post(API, form | {"preview": preview}, "multipart").status_code == 409
    # The same cells in other bytes, as a workbook that is made anew has them.
    stand_in.put(as_xlsx(NEWT) + b"\0")
    assert designer_api.post(API, form | {"preview": preview}, "multipart").json()["applied"]
    stand_in.put(as_xlsx(NEWT | {"Attack": 5}))
    assert preview_and_apply(designer_api, sheet="Pond")["applied"]
    assert value("newt", "damage") == 5


def test_a_request_never_reads_or_shows_a_path(path, designer_api, designer_client):
    answer = designer_api.post(API, {"sheet": "Pond"}, format="multipart")
    assert (answer.status_code, answer.json()["code"]) == (400, "no_source")
    answer = designer_api.post(API, {"link": str(path)}, format="multipart")
    assert answer.json()["code"] == "bad_link"
    assert str(path.parent) not in designer_api.get(SHEETS).text + designer_client.get(PAGE).text


def test_only_designers_fetch_list_or_forget(path, stand_in, owner_api, client, owner):
    client.force_login(owner)
    answers = [
        owner_api.post(API, {"link": stand_in.link}, format="multipart"),
        owner_api.get(SHEETS),
        owner_api.delete(f"{SHEETS}Pond/"),
        client.post(PAGE, {"link": stand_in.link}),
        client.post(f"{PAGE}forget/", {"sheet": "Pond"}),
    ]
    assert {answer.status_code for answer in answers} == {403}
    assert (stand_in.connections, Sheet.objects.count()) == (0, 1)


def test_a_forgotten_sheet_leaves_its_cards(path, designer_api, designer_client):
    sync(ORCA, sheet="Sea / deep")
    listed = designer_api.get(SHEETS).json()["sheets"]
    assert [(one["name"], one["cards"]) for one in listed] == [("Pond", 3), ("Sea / deep", 1)]
    before = draft().hash
    assert designer_api.delete(f"{SHEETS}Sea / deep/").status_code == 204
    assert designer_client.post(f"{PAGE}forget/", {"sheet": "Pond"}).status_code == 302
    assert (Sheet.objects.count(), draft().hash) == (0, before)


def sheet_on_the_page(client, content, name="cards.csv", **form):
    sheet = client.post(PAGE, {"file": file(content, name), **form}).context["report"]["sheet"]
    return sheet and sheet["name"]


def test_the_page_knows_a_sheet_by_its_rows_and_not_its_file_name(path, designer_client):
    assert sheet_on_the_page(designer_client, as_csv(NEWT, TOAD), "final (2).csv") == "Pond"
    assert sheet_on_the_page(designer_client, as_csv(NEWT, ORCA), "Pond.csv") == "Pond 2"
    assert sheet_on_the_page(designer_client, as_csv(NEWT), mode="sync", sheet="pond") == "Pond"


def test_the_page_imports_an_export_or_a_replacement_once(path, designer_client):
    assert sheet_on_the_page(designer_client, export_cards(draft(), "csv", "draft")) is None
    assert sheet_on_the_page(designer_client, as_csv(NEWT, TOAD), replace="on") is None
    assert sheet_on_the_page(designer_client, as_csv(NEWT, TOAD), mode="once") is None


def test_the_page_takes_no_small_sheet_or_patch_for_the_main_one(path, designer_client):
    sync(ORCA, sheet="Sea")
    assert sheet_on_the_page(designer_client, as_csv(NEWT, TOAD, ORCA)) == "Pond"
    assert sheet_on_the_page(designer_client, "Name,Attack\nNewt,3\nCane Toad,4", "a.csv") == "a"
