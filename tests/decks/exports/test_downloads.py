import csv
import io
import json
import zipfile
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from cards.pools.store import Starter
from cards.tabular.writing import shown_cell
from decks.exports.formats import FORMATS
from decks.library.loading import find_deck
from decks.library.saving import create_deck, update_deck
from decks.models import Deck
from decks.viewers import Viewer
from tests.decks.helpers import LEGAL, SAMPLES, default_release, read, save
from tests.decks.lists.test_reading_files import workbook

API = "/api/v1/decks/"
MESSY = f"# for Tuesday\n{LEGAL}\n2 Walrus\n1.5 Orca\n1 Tuna [maybe]"


def unzipped(response):
    assert response["Content-Type"] == "application/zip"
    with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
        return {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}


@pytest.mark.parametrize("form", ["text", "csv", "json", "cod"])
def test_the_page_the_api_and_the_command_give_one_file(client, owner, owner_api, tmp_path, form):
    slug = save(owner, MESSY).slug
    client.force_login(owner)
    page = client.get(f"/decks/{slug}/export/?format={form}")
    name = f"colony{FORMATS[form].suffix}"
    call_command("export_deck", slug, "-o", tmp_path / name, stderr=io.StringIO())
    routed = owner_api.get(f"{API}{slug}/export/?format={form}", HTTP_ACCEPT="text/csv")
    assert page.content == routed.content == (tmp_path / name).read_bytes()
    assert page["Content-Disposition"] == f'attachment; filename="{name}"'
    assert read(page.content).text == read(MESSY).text


def test_a_private_deck_is_not_exported(client, api, owner, stranger_api):
    slug = save(owner).slug
    assert client.get(f"/decks/{slug}/export/").status_code == 404
    assert [c.get(f"{API}{slug}/export/").status_code for c in (api, stranger_api)] == [404, 404]


def test_an_unknown_format_names_the_choices(api):
    problem = api.get(f"{API}whales/export/?format=docx").json()
    assert (problem["code"], problem["choices"]) == ("unknown_format", list(FORMATS))


def test_the_menu_keeps_the_release_and_the_revision(owner):
    slug, viewer = save(owner).slug, Viewer(owner.pk)
    update_deck(slug, viewer, source=read("1 Kelp"))
    deck = find_deck(f"{slug}@1", default_release(), viewer)
    menu = render_to_string("exports/menu.html", {"deck": deck})
    assert f"/decks/{slug}/export/?revision=1&amp;format=cod" in menu


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ('a"; filename="b.exe', 'filename="a-filenamebexe.txt"'),
        ("../../etc", 'filename="etc.txt"'),
        ("CON", 'filename="con-deck.txt"'),
        ("???", 'filename="deck.txt"'),
        ("海", "filename*=utf-8''%E6%B5%B7.txt"),
    ],
)
def test_a_name_stays_text_in_the_header(owner, owner_api, name, header):
    response = owner_api.get(f"{API}{save(owner, name=name).slug}/export/")
    assert response["Content-Disposition"] == f"attachment; {header}"


def test_all_of_a_users_decks_and_no_others_come_in_one_download(owner, stranger, owner_api, api):
    save(owner, "1 Kelp")
    create_deck(read(LEGAL), Viewer(owner.pk), "colony", pinned_release="0.56")
    create_deck(read(MESSY), Viewer(owner.pk), "=2+2", tags=["@home"], description="-1\n=2")
    save(stranger, name="Theirs", visibility="public")
    files = unzipped(owner_api.get(f"{API}export/"))
    assert [name for name in files if name.startswith("text/")] == [
        "text/colony.txt",
        "text/colony-2.txt",
        "text/22.txt",
    ]
    assert files["text/colony.txt"] == "1 Kelp\n"
    assert json.loads(files["json/colony-2.json"])["release"] == "0.56"
    _, pinned, row = csv.DictReader(io.StringIO(files["index.csv"]))
    assert pinned["Release"] == "0.56"
    assert (row["Deck"], row["Tags"], row["Description"]) == ("'=2+2", "'@home", "'-1 =2")
    assert "cod/colony.cod" in unzipped(owner_api.get(f"{API}export/?format=cod"))
    assert api.get(f"{API}export/").status_code == 401


def test_a_guest_downloads_their_own_decks(client):
    create_deck(read(LEGAL), Viewer(), "From a command", "unlisted")
    assert list(unzipped(client.get("/decks/export/"))) == ["index.csv"]
    client.post("/decks/whales/copy/")
    assert len(unzipped(client.get("/decks/export/"))) == 3


def test_the_download_takes_no_query_for_each_deck(owner, owner_api):
    counts = []
    for _ in range(3):
        save(owner, MESSY)
        with CaptureQueriesContext(connection) as queries:
            owner_api.get(f"{API}export/")
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_the_apis_deck_reads_back(owner, owner_api):
    deck = read(owner_api.get(f"{API}{save(owner, MESSY).slug}/").content)
    assert (deck.name, deck.text, deck.decklist.notices) == ("Colony", read(MESSY).text, [])


def test_an_imported_json_keeps_its_tags_and_description(owner, owner_api, tmp_path):
    details = {"tags": ["fast", "=sum"], "description": "Two\n\nlines"}
    slug = create_deck(read(LEGAL), Viewer(owner.pk), "Colony", **details).slug
    (path := tmp_path / "a").write_bytes(owner_api.get(f"{API}{slug}/export/?format=json").content)
    call_command("import_deck", path, stdout=(out := io.StringIO()), stderr=io.StringIO())
    imported = Deck.objects.filter(slug=out.getvalue().strip()).values("name", *details).get()
    assert imported == {"name": "Colony"} | details


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        ("text/csv", (SAMPLES / "excel-semicolon.csv").read_bytes()),
        ("application/xml", (SAMPLES / "cockatrice.cod").read_bytes()),
        ("application/json", json.dumps({"list": LEGAL}).encode()),
        ("application/x-www-form-urlencoded", LEGAL.encode()),
        ("application/octet-stream", workbook([line.split(" ", 1) for line in LEGAL.split("\n")])),
    ],
    ids=range(5),
)
def test_validation_takes_any_file_as_the_body_or_in_a_form(api, content_type, body):
    direct = api.generic("POST", f"{API}validate/", body, content_type=content_type)
    form = api.post(f"{API}validate/", {"file": SimpleUploadedFile("a", body)}, format="multipart")
    assert direct.json()["legal"]
    assert direct.json() == form.json()


@pytest.mark.parametrize(
    ("sizes", "code"), [([], "bad_upload"), ([1, 1], "bad_upload"), ([300_000], "limit_exceeded")]
)
def test_a_form_needs_one_file_within_the_limit(api, sizes, code):
    form = {"file": [SimpleUploadedFile("a", b"x" * size) for size in sizes], "other": "1"}
    assert api.post(f"{API}validate/", form, format="multipart").json()["code"] == code


def test_validation_accounts_for_every_line(api):
    body = "Cold seas\n\nZoo (70)\n4 seal\n2 Walrus\n1.5 Orca\n0 Tuna\n# cut\n6 cards"
    lines = api.generic("POST", f"{API}validate/", body, content_type="text/plain").json()["lines"]
    kinds = "title blank heading card unknown problem skipped comment total"
    assert [line["kind"] for line in lines] == kinds.split()
    assert lines[3] == {"line": 4, "text": "4 seal", "kind": "card", "meaning": "4 × Seal"}


def test_a_list_is_converted_without_being_saved(api):
    answer = api.generic("POST", f"{API}convert/?format=csv", "Seal x4", content_type="text/plain")
    assert answer.text == "Count,Name,Zone,Deck\r\n4,Seal,main,Untitled deck\r\n"
    assert not Deck.objects.exists()


@pytest.mark.parametrize("form", [name for name in FORMATS if not FORMATS[name].has_pictures])
def test_a_reconstruction_says_so_in_every_format_and_a_real_list_does_not(db, form):
    whales = find_deck("whales", default_release(), Viewer())
    again = read(FORMATS[form].write(whales))
    assert again.decklist.comments == [
        "From a model-made reconstruction of Whales, not the game's own list."
    ]
    assert (again.verdict.zones, again.verdict.legal) == (whales.verdict.zones, True)
    real = replace(whales, starter=Starter("whales", "Whales", "", whales.starter.cards))
    assert "reconstruction" not in FORMATS[form].write(real)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("0.56", "0.56"),
        ("2", "2"),
        ("1.10", "'1.10"),
        ("007", "'007"),
        ("May 4", "'May 4"),
        ("-1", "'-1"),
        ("=1+1", "'=1+1"),
        ("a;=1", '\'"a\\u003b=1"'),
    ],
)
def test_a_cell_that_is_only_shown_is_marked_where_a_spreadsheet_would_change_it(text, cell):
    assert shown_cell(text) == cell
