import pytest
from playwright.sync_api import expect

from tests.browser.building import NEW_DECK

pytestmark = pytest.mark.thorough


def test_a_suggestion_is_added_with_one_click(page, photograph):
    page.goto(NEW_DECK)
    page.keyboard.press("/")
    for line in ("30 kelp", "4 orca", "herring", "rookery", "moose", "tundra"):
        page.keyboard.type(line)
        page.keyboard.press("Enter")
    orca = page.locator("[data-advice=unpayable]", has_text="feed Orca's [Aquatic+Bird]")
    expect(page.locator("[data-advice]", has_text="Tundra's")).to_have_count(1)
    photograph("advice")
    orca.get_by_role("button", name="Add Gentoo").click()
    expect(orca).to_have_count(0)
    expect(page.locator("[data-advice]", has_text="Rookery")).to_have_count(0)
