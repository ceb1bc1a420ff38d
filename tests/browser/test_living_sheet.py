"""Three weeks with one sheet. Each takes one upload or click, and one confirmation."""

import pytest
from playwright.sync_api import expect

from tests.browser.building import copies, expect_state
from tests.browser.test_import import as_file, choose, press, totals
from tests.cards.files.stand_in import standing_in
from tests.cards.files.sync.sheets import GUST, NEWT, TOAD, as_xlsx

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def google(tmp_path_factory):
    with standing_in(tmp_path_factory.mktemp("stand-in")) as server:
        yield server


@pytest.fixture(scope="module")
def site_variables(google):
    return google.env


def card(page, name):
    answer = page.request.get(f"/api/v1/cards/{name.lower().replace(' ', '-')}/?release=draft")
    return answer.json() if answer.ok else None


def edit_on_the_site(page, name, label, typed):
    page.goto(f"/design/cards/{card(page, name)['slug']}/")
    page.get_by_label(label, exact=True).fill(typed)
    press(page, "Save")
    expect(page.get_by_text("Saved").first).to_be_visible()


def confirm(page):
    press(page, "Import into the draft")
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()


@pytest.mark.parametrize(("way", "cost"), [("Upload", "[Kelp]"), ("Link", "[Bush]")])
def test_three_weeks_with_one_sheet(designer_page, google, photograph, way, cost):
    page = designer_page
    newt, toad, gust = (
        row | {"Name": f"{way} {row['Name']}", "Cost": cost} for row in (NEWT, TOAD, GUST)
    )

    def bring(week, *rows):
        page.goto("/design/import/")
        if way == "Upload":
            return choose(page, as_file(f"Pond, week {week}.xlsx", as_xlsx(*rows)))
        google.put(as_xlsx(*rows), "Marsh.xlsx")
        if week > 1:
            return press(page, "Sync Marsh")
        page.get_by_label("Or a Google Sheets link").fill(google.link)
        return press(page, "Read it")

    bring(1, newt, toad, gust)
    expect(totals(page)).to_contain_text("3 added")
    expect(page.get_by_label("Keep in sync")).to_be_checked()
    confirm(page)
    assert card(page, toad["Name"])["plays"] == "all"
    page.goto(f"/decks/new/?release=draft&q={newt['Name']}")
    press(page, f"Add {newt['Name']} to the deck")
    expect_state(page, "Saved")
    deck = page.url.split("?")[0]

    edit_on_the_site(page, toad["Name"], "Defense", "6")
    eft, toad = newt | {"Name": f"{way} Eft"}, toad | {"Attack": 4, "Keywords": ""}
    bring(2, toad, eft)
    expect(totals(page)).to_contain_text("0 added, 2 changed, 0 unchanged, 1 renamed, 1 removed")
    photograph(f"sheet-week-2-{way}")
    confirm(page)
    expect(page.locator("#deck-impact")).not_to_contain_text("See the changed cards")
    photograph(f"sheet-done-{way}")
    now = card(page, toad["Name"])
    assert (now["damage"], now["defense"], now["keywords"] or []) == (4, 6, [])
    assert (card(page, newt["Name"])["name"], card(page, gust["Name"])) == (eft["Name"], None)
    page.goto(f"{deck}?release=draft&q=name:seal")
    expect(copies(page, eft["Name"])).to_have_value("1")

    edit_on_the_site(page, newt["Name"], "Damage", "5")
    bring(3, toad | {"Text": "When this dies, Ravage 2."}, eft | {"Attack": 3})
    expect(totals(page)).to_contain_text("1 conflict")
    expect(totals(page).get_by_role("button")).to_have_count(0)
    photograph(f"sheet-week-3-{way}")
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_label(f"{eft['Name']}, Damage").select_option(label="Take the file's value")
    confirm(page)
    now = card(page, toad["Name"])
    assert (card(page, newt["Name"])["damage"], now["defense"]) == (3, 6)
    assert "Ravage 2" in now["played_text"]


def test_a_sheet_that_is_not_shared_says_how_to_share_it(designer_page, google):
    google.unshare()
    designer_page.goto("/design/import/")
    designer_page.get_by_label("Or a Google Sheets link").fill(google.link)
    designer_page.keyboard.press("Enter")
    expect(designer_page.locator("#import-problem")).to_contain_text("Anyone with the link")
