"""The command, the API and the pages."""

import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from cards.files.importing.wordings import waiting_wordings
from cards.models import Change
from cards.pools.draft_state import draft_revision
from engine.core.errors import InputError
from tests.cards.draft.helpers import draft, set_values, shown
from tests.cards.files.helpers import DESIGNERS_FILES, imported

pytestmark = pytest.mark.django_db

API, PAGE, QUEUE = "/api/v1/draft/imports/", "/design/import/", "/design/wordings/"
ORCA = "name,attack\nOrca,9"


def command(*arguments):
    output = io.StringIO()
    call_command("import_cards", *map(str, arguments), stdout=output)
    return output.getvalue()


def form(rows=ORCA, **options):
    return {"file": SimpleUploadedFile("cards.csv", rows.encode())} | options


def post(api, **options):
    return api.post(API, form(**options), format="multipart")


def test_the_command_previews_until_told_to_apply(designer):
    text = command(*DESIGNERS_FILES)
    for line in ("Damage: 5† -> 7", "where the rulebook has 1", "is near Grizzly Bear", "Regrow"):
        assert line in text
    assert not Change.objects.exists()
    options = ["--apply", "--add-yields", "--add-keywords", "--author", "designer", "--layer", "a"]
    assert "baseline" in command(*DESIGNERS_FILES, *options)
    assert shown("orca", "damage") == (7, "a")
    assert Change.objects.get().author == designer


def test_the_command_fails_on_a_preview_with_errors(tmp_path):
    (tmp_path / "a.csv").write_text("name,attack\nOrca,lots")
    with pytest.raises(InputError, match=r"a\.csv, row 2, column “attack”"):
        command(tmp_path / "a.csv")


def test_the_command_the_api_and_the_page_give_one_preview(tmp_path, designer_api, designer_client):
    (tmp_path / "cards.csv").write_text(ORCA)
    report = json.loads(command(tmp_path / "cards.csv", "--json"))
    assert post(designer_api).json() == report
    assert designer_client.post(PAGE, form(mode="once")).context["report"] == report


def test_the_api_applies_a_preview_once(designer_api, designer):
    preview = post(designer_api, layer="base").json()["preview"]
    assert post(designer_api, preview=preview).status_code == 409
    assert post(designer_api, layer="base", preview=preview, reason="Real.").json()["applied"]
    assert post(designer_api, layer="base", preview=preview).json()["code"] == "stale_preview"
    assert Change.objects.values_list("author", "reason").get() == (designer.pk, "Real.")


def test_the_api_refuses_a_misspelt_option_and_no_file(designer_api):
    assert "layers" in post(designer_api, layers="base").json()["detail"]
    assert designer_api.post(API, {"layer": "a"}, format="multipart").status_code == 400


def test_only_designers_import(api, owner_api, client, stranger):
    assert [post(caller).status_code for caller in (api, owner_api)] == [401, 403]
    assert [client.post(path, form()).status_code for path in (PAGE, QUEUE)] == [403, 403]
    client.force_login(stranger)
    assert [client.post(path, form()).status_code for path in (PAGE, QUEUE)] == [403, 403]


def test_the_page_answers_a_stale_preview_with_a_new_one(designer_client):
    preview = designer_client.post(PAGE, form()).context["report"]["preview"]
    set_values("orca", damage=2)
    answer = designer_client.post(PAGE, form(preview=preview))
    assert "nothing was imported" in answer.text
    assert shown("orca", "damage")[0] == 2


def test_a_files_text_stays_text_on_the_page(designer_client):
    answer = designer_client.post(PAGE, form("name,<i>\n<b>Newt</b>,<u>"))
    assert "&lt;i&gt;" in answer.text
    assert not any(tag in answer.text for tag in ("<i>", "<u>", "<b>Newt"))


def waiting():
    return [card.slug for card in waiting_wordings(draft())]


def check(client, slug, **extra):
    form = {"card": slug, "revision": draft_revision("animalia"), "by": "hand"}
    return client.post(QUEUE, form | extra)


def test_an_unread_wording_waits_until_confirmed_and_again_when_it_changes(designer_client):
    played = draft().cards["river-shrimp"].text
    imported("name,text\nRiver Shrimp,Have a look.")
    (row,) = designer_client.get(QUEUE).context["rows"]
    assert (row.card.text, row.plays, row.shipped) == ("Have a look.", "", played)
    check(designer_client, "river-shrimp", by="shipped")
    imported("name,text\nRiver Shrimp,Have a look.")
    assert waiting() == []
    assert not draft().cards["river-shrimp"].has_unchecked_abilities
    imported("name,text\nRiver Shrimp,Look again.")
    assert waiting() == ["river-shrimp"]
    check(designer_client, "river-shrimp")
    assert waiting() == []


def test_a_confirmation_outlives_the_replacing_of_the_wordings_layer(designer_client):
    rows = "name,text\nRiver Shrimp,Have a look."
    imported(rows, layer=["base"])
    check(designer_client, "river-shrimp")
    assert imported(rows, layer=["base"], replace=True)["change"] is None
    assert waiting() == []


def test_a_confirmation_is_not_hidden_by_a_higher_layers_unknown(designer_client):
    imported("name,text\nRiver Shrimp,Have a look.")
    set_values("river-shrimp", layer="higher", abilities=None)
    check(designer_client, "river-shrimp")
    assert waiting() == []


def test_a_print_only_keyword_is_not_shown_as_played(designer_client):
    imported('name,keywords,text\nNewt,"Hunt, Echo",Clicks.', add_keywords=True)
    assert designer_client.get(QUEUE).context["rows"][0].plays == "Hunt"


def test_a_wording_that_changed_under_the_designer_is_not_confirmed(designer_client):
    imported("name,text\nSeal,Barks.")
    seen = draft_revision("animalia")
    set_values("seal", free_text="Bites.")
    assert check(designer_client, "seal", revision=seen).status_code == 409
    assert waiting() == ["seal"]


def test_a_proposal_that_a_wording_switched_off_can_be_adopted(designer_client):
    card = next(c for c in draft().cards.values() if c.text.endswith("†"))
    imported([{"slug": card.slug, "free_text": "As you guessed."}])
    check(designer_client, card.slug, by="shipped")
    abilities, source = shown(card.slug, "abilities")
    assert (len(abilities), source) == (len(card.record.values["abilities"]), "edits")


@pytest.mark.usefixtures("open_draft")
def test_the_gaps_sheet_can_be_filled_in_and_imported(client):
    rows = list(csv.DictReader(io.StringIO(client.get("/cards/gaps.csv").text.lstrip("\ufeff"))))
    by_slug = {row["slug"]: row for row in rows}
    by_slug["orca"]["damage"] = "9"
    by_slug["ice-krill"]["sources"] = ""
    sheet = io.StringIO()
    csv.writer(sheet).writerows([list(rows[0]), *(row.values() for row in rows)])
    imported(sheet.getvalue())
    assert [shown("orca", f) for f in ("damage", "defense")] == [(9, "edits"), (5, "proposal")]
    page = client.get("/cards/gaps/?release=draft").context["page"]
    assert {card.slug for card in page} == by_slug.keys() - {"ice-krill"}


def test_the_gaps_page_filters_by_field(client):
    page = client.get("/cards/gaps/?release=0.56&field=damage").context["page"]
    assert "orca" in [card.slug for card in page]
    assert "ice-krill" not in [card.slug for card in page]
    assert client.get("/cards/gaps/?field=teeth").status_code == 404


def test_anyone_downloads_a_release(client, api):
    answer = api.get("/api/v1/releases/0.56/export.csv", headers={"Accept": "text/csv"})
    assert answer["Content-Disposition"] == 'attachment; filename="animalia-0.56.csv"'
    assert answer.content == client.get("/cards/export.csv?release=0.56").content
    assert answer.content != client.get("/cards/export.csv").content
    assert api.get("/api/v1/releases/0.56/export.pdf").json()["code"] == "unknown_format"
