"""What the designer does with the real card list, from the files to printed cards."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.cards.files.helpers import DESIGNERS_FILES
from tests.cards.files.test_earlier_exports import edited
from tests.decks.printing.reading import pages_of

pytestmark = pytest.mark.thorough

OLD = "0.56-playtest.1"
REAL_VALUES = [
    ["Animalia, the real list"],
    [],
    ["Card", "Type", "Diet", "Attack", "Defence", "Carcass", "Yields"],
    ["Orca", None, None, 17],
    ["Sea Otter", "Animal", "Kelp, Kelp, Small+Aquatic", 2, 3, 2, "Small, Aquatic"],
]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, *files):
    page.get_by_label("Card files").set_input_files(files)


def totals(page):
    return page.locator(".import-bar")


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return as_file("cards.xlsx", file.getvalue())


def as_file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def sheets(page, decklist, query=""):
    headers = {"Content-Type": "text/plain"}
    return page.request.post(f"/api/v1/proxies/{query}", data=decklist, headers=headers).body()


def answers_of_the_old_release(page):
    paths = [
        f"cards/?page_size=200&release={OLD}",
        f"cards/?q=dmg>=2&release={OLD}",
        f"cards/orca/?release={OLD}",
        f"decks/whales/?release={OLD}",
        f"releases/{OLD}/cards/",
        f"releases/{OLD}/export.csv",
    ]
    answers = [page.request.get(f"/api/v1/{path}", fail_on_status_code=True) for path in paths]
    return [answer.body() for answer in answers] + [sheets(page, "1 Orca", f"?release={OLD}")]


def test_a_real_value_reaches_search_api_and_print(designer_page):
    page = designer_page
    before = answers_of_the_old_release(page)
    assert page.request.get("/api/v1/cards/orca/").json()["sources"]["damage"] == "proposal"

    page.goto("/design/import/")
    choose(page, workbook(REAL_VALUES))
    expect(totals(page)).to_contain_text("1 added, 1 changed")
    expect(page.get_by_role("region", name="Changed")).to_contain_text("17")
    press(page, "Import into the draft")
    page.get_by_role("link", name="Publish the baseline").click()
    page.get_by_label("Name").fill("0.57")
    press(page, "Publish")
    expect(page).to_have_url(re.compile(r"/releases/0\.57/"))

    page.goto("/cards/?q=dmg=17")
    expect(page.get_by_role("link", name="Orca")).to_be_visible()
    page.goto("/cards/?q=sea otter")
    expect(page.get_by_role("link", name="Sea Otter")).to_be_visible()
    orca = page.request.get("/api/v1/cards/orca/").json()
    assert (orca["damage"], orca["sources"]["damage"]) == (17, "edits")
    assert page.request.get("/api/v1/cards/sea-otter/").json()["cost"] == "2[Kelp] [Small+Aquatic]"
    (sheet,) = pages_of(sheets(page, "1 Orca\n1 Sea Otter"))
    assert re.search(r"\b17(?!†)", sheet.text_in(sheet.cards[0]))
    assert "Sea Otter" in sheet.text_in(sheet.cards[1])
    assert answers_of_the_old_release(page) == before


def test_a_base_file_and_its_layers_need_only_a_few_answers(designer_page, photograph):
    page = designer_page
    page.goto("/design/import/")
    choose(page, *reversed(DESIGNERS_FILES))
    expect(totals(page)).to_contain_text("3 added")
    press(page, "Give each file its own layer")
    expect(totals(page)).to_contain_text("3 hidden")
    page.get_by_label("Pod").select_option(label="Family")
    expect(page.get_by_role("region", name="Added")).to_contain_text("Salamander")
    page.get_by_label("Grizly Bear").select_option(label="It is Grizzly Bear")
    expect(totals(page)).to_contain_text("2 added")
    page.get_by_label("Add these Yields").check()
    page.get_by_label("Add these keywords").check()
    # In one step, because the preview may be swapped between finding a box and measuring it.
    top = "document.querySelector('[name=add_keywords]').getBoundingClientRect().y"
    place = page.evaluate(top)
    expect(totals(page).get_by_role("button")).to_be_visible()
    assert abs(page.evaluate(top) - place) < 50
    photograph("import-preview")
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    press(page, "Import into the draft")

    page.get_by_role("link", name="Open the queue").click()
    shrimp = page.get_by_role("form", name="River Shrimp")
    shrimp.get_by_role("button", name="What plays now is right").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("2 left")
    orca = page.request.get("/api/v1/cards/orca/?release=draft").json()
    assert (orca["damage"], orca["sources"]["damage"]) == (7, "layer-2-tweaks")


def test_a_corrected_file_takes_the_place_of_the_faulty_one(designer_page):
    page = designer_page
    page.goto("/design/import/")
    choose(page, as_file("a.csv", b"Name,Attack\nMinke,lots"))
    expect(page.get_by_text("a.csv, row 2, column “Attack”")).to_be_visible()
    expect(totals(page).get_by_role("button")).to_have_count(0)
    choose(page, as_file("a.csv", b"Name,Attack\nMinke,12"))
    expect(totals(page).get_by_role("button")).to_be_visible()
    page.get_by_label("Layer for a.csv").fill("rulebook")
    page.keyboard.press("Tab")
    expect(page.locator("#import-problem")).to_contain_text("reserved")
    expect(totals(page)).to_be_hidden()


def test_an_earlier_export_keeps_later_edits_and_asks_about_a_conflict(designer_page, photograph):
    page = designer_page

    def values(slug):
        card = page.request.get(f"/api/v1/cards/{slug}/?release=draft").json()
        return card["damage"], card["defense"]

    export = page.request.get("/cards/export.xlsx?release=draft").body()
    file = edited(export, "xlsx", platypus={"damage": 21, "defense": 22}, minke={"damage": 23})
    page.goto("/design/import/")
    choose(page, as_file("a.csv", b"Name,Attack,Defense\nSeal,31,32\nPlatypus,,33\nMinke,34,"))
    press(page, "Import into the draft")
    page.get_by_role("link", name="Import more").click()

    choose(page, as_file("export.xlsx", file))
    expect(totals(page)).to_contain_text("2 conflicts")
    expect(totals(page).get_by_role("button")).to_have_count(0)
    kept = page.get_by_role("region", name="Changed in the draft since the export")
    expect(kept).to_contain_text("Seal, Damage")
    page.get_by_label("Minke, Damage").select_option(label="Take the file's value")
    expect(totals(page)).to_contain_text("1 conflict")
    kept.get_by_label("Go back to the file's: 4").check()
    expect(page.get_by_role("region", name="Changed", exact=True)).to_contain_text("Seal")
    page.get_by_label("Where I choose nothing below").select_option(label="Keep the draft's value")
    expect(totals(page).get_by_role("button")).to_be_visible()
    kept.scroll_into_view_if_needed()
    photograph("import-conflicts")
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_label("Minke, Damage").scroll_into_view_if_needed()
    photograph("import-conflicts-phone")
    press(page, "Import into the draft")
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    assert [values("seal"), values("platypus"), values("minke")[0]] == [(31, 4), (21, 33), 23]


def test_the_right_encoding_is_chosen_by_its_sample(designer_page):
    page = designer_page
    page.goto("/design/import/")
    choose(page, as_file("mac.csv", "Name,Attack\rAdélie Penguin,9\r".encode("mac-roman")))
    expect(page.get_by_label("AdŽlie Penguin Western (Windows-1252)")).to_be_checked()
    page.get_by_label("Adélie Penguin Western (Mac Roman)").check()
    expect(totals(page)).to_contain_text("0 added, 1 changed")
    press(page, "Import into the draft")
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    assert page.request.get("/api/v1/cards/adelie-penguin/?release=draft").json()["damage"] == 9
