import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough


def test_a_query_is_completed_by_keyboard(page, photograph):
    page.goto("/cards/?view=list")
    page.keyboard.press("/")
    for typed, option in (("ea", "eats:"), ("ice", "Ice Krill")):
        page.keyboard.type(typed)
        expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text(option)
        page.keyboard.press("ArrowDown")
        photograph("search-complete")
        page.keyboard.press("Enter")
    expect(page.get_by_role("searchbox")).to_have_value('eats:"Ice Krill" ')
    expect(page).to_have_url(re.compile("Krill"))
    page.reload()
    expect(page.get_by_role("rowheader", name="Minke")).to_be_visible()
    expect(page.get_by_role("rowheader", name="Grizzly")).to_have_count(0)


def test_a_bad_query_is_mended_by_its_suggestion(page, photograph):
    page.goto("/cards/")
    page.get_by_role("searchbox").fill("y:aqautic dmg>3")
    expect(page.locator("#results mark")).to_have_text("aqautic")
    photograph("search-error")
    page.get_by_role("link", name="y:Aquatic dmg>3").click()
    expect(page.get_by_role("link", name="Orca")).to_be_visible()


def test_filters_write_the_query_on_a_phone(page, photograph):
    page.set_viewport_size({"width": 375, "height": 740})
    page.goto("/cards/?view=text")
    page.get_by_text("Filters", exact=True).click()
    page.locator("#filters").get_by_role("link", name="Aquatic").first.click()
    expect(page.get_by_role("searchbox")).to_have_value("y:aquatic")
    page.get_by_text("Filters", exact=True).click()
    page.get_by_text("Damage dmg").click()
    page.get_by_role("spinbutton", name="Damage").fill("3")
    photograph("search-filters")
    page.keyboard.press("Enter")
    expect(page.get_by_role("searchbox")).to_have_value("y:aquatic dmg>=3")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.get_by_role("link", name="Remove y:aquatic").click()
    expect(page.get_by_role("searchbox")).to_have_value("dmg>=3")
