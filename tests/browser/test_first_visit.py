"""What a new playtester does, from the home page to printed cards."""

import re

import pdfplumber
import pytest
from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def search_for_krill(page):
    page.get_by_role("searchbox").fill("Krill")
    press(page, "Search")
    krill = page.get_by_role("link", name="Ice Krill")
    expect(krill).to_be_visible()
    expect(krill.locator("img")).to_have_js_property("naturalWidth", 630)
    expect(page.get_by_role("link", name="Grizzly")).to_have_count(0)


def copy_whales(page):
    follow(page, "Decks")
    follow(page, "Whales")
    press(page, "Copy and edit")
    expect(page).to_have_url(re.compile(r"/decks/whales-.+/"))
    expect_legal(page)


def expect_legal(page):
    verdict = page.get_by_role("region", name="Verdict")
    expect(verdict.get_by_text("Legal", exact=True)).to_be_visible()
    expect(verdict.get_by_role("listitem")).to_have_count(0)


def add_a_fifth_seal(page):
    press(page, "Add one Seal")
    verdict = page.get_by_role("region", name="Verdict")
    expect(verdict).to_contain_text("Not legal")
    problems = verdict.get_by_role("listitem")
    expect(problems.filter(has_text="Seal")).to_contain_text(re.compile(r"\b5\b.*\b4\b"))
    expect(problems.filter(has_text="71")).to_contain_text("70")


def goldfish(page):
    press(page, "Goldfish")
    expect(page.get_by_role("heading", name="How games ended")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Proposed values")


def download_sheets(page):
    with page.expect_download() as download:
        press(page, "Download PDF")
    with pdfplumber.open(download.value.path()) as pdf:
        return [sheet.extract_text() for sheet in pdf.pages]


def test_from_a_search_to_printed_cards(page, photograph):
    page.goto("/")
    photograph("1-home")
    search_for_krill(page)
    photograph("2-search")
    copy_whales(page)
    add_a_fifth_seal(page)
    photograph("3-illegal")
    press(page, "Remove one Seal")
    expect_legal(page)
    goldfish(page)
    photograph("4-goldfish")
    sheets = download_sheets(page)
    assert len(sheets) == 11
    assert "Ice Krill" in "".join(sheets)


def test_the_builder_holds_still_under_the_pointer(page):
    page.goto("/")
    copy_whales(page)
    add = page.get_by_role("button", name="Add one Seal")
    add.evaluate("button => button.scrollIntoView({block: 'center'})")
    before = add.bounding_box()
    add_a_fifth_seal(page)
    assert add.bounding_box() == before


def test_a_request_that_fails_is_shown(page):
    page.goto("/cards/")
    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("seal")
    expect(page.locator("#request-failure")).to_contain_text("could not be reached")
    page.context.set_offline(False)
    page.get_by_role("searchbox").fill("orca")
    expect(page.locator("#request-failure")).to_be_empty()


def test_the_api_page_lists_the_routes(page):
    page.goto("/api/v1/docs/")
    expect(page.locator('[data-path="/api/v1/decks/validate/"]')).to_be_visible()


@pytest.mark.parametrize(
    "path",
    ["/", "/cards/", "/cards/orca/", "/decks/", "/decks/new/", "/decks/whales/", "/releases/"],
)
def test_a_page_fits_a_phone(page, path):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.goto(path).ok
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
