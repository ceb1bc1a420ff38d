import pytest
from playwright.sync_api import expect

from tests.decks.helpers import LEGAL

pytestmark = pytest.mark.thorough


def test_a_designer_enters_a_real_starter_and_publishes_it(designer_page, photograph):
    page = designer_page
    page.goto("/design/starters/")
    page.get_by_role("link", name="Replace Whales").click()
    page.get_by_label("List:").fill(LEGAL)
    page.get_by_role("button", name="Save to the draft").click()
    expect(page.get_by_role("row", name="Whales")).to_contain_text("Real list")

    page.get_by_role("link", name="Publish", exact=True).click()
    expect(page.get_by_text("The real list replaces our reconstruction")).to_be_visible()
    page.get_by_label("Name:").fill("0.57")
    page.get_by_label("Notes:").fill("The real Whales.")
    photograph("publish")
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("Release 0.57 is published and is now the default")).to_be_visible()

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert "> The real Whales." in page.evaluate("navigator.clipboard.readText()")

    page.goto("/decks/whales/")
    expect(page.get_by_text("Not the game's own list")).to_have_count(0)
    page.locator(".release-switch summary").click()
    page.get_by_role("link", name="0.56-playtest.1").click()
    expect(page.get_by_text("Not the game's own list")).to_be_visible()
