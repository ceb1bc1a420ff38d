"""A guest records a game on a phone, and a designer reads the notes."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.browser.conftest import watched_page

pytestmark = pytest.mark.thorough

PHONE = {"width": 360, "height": 740}


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_from_a_guests_phone_to_the_cards_page(browser, own_site, designer_page):
    with watched_page(browser, own_site.url, has_touch=True) as page:
        page.set_viewport_size(PHONE)
        page.goto("/decks/whales/playtest/")
        page.get_by_role("link", name="Record a paper game").first.tap()
        page.get_by_role("textbox", name="Its name").fill("Frogs")
        page.get_by_label("I won").tap()
        page.get_by_label("Card", exact=True).fill("Orca")
        page.get_by_label("Note on the card").fill("Nothing blocks it")
        page.get_by_role("button", name="Another card").tap()
        page.keyboard.type("Seal")
        page.get_by_label("Note on the card").last.fill("Too dear")
        assert fits(page)
        page.get_by_role("button", name="Record the game").dblclick()
        expect(page.get_by_role("heading", name="Whales against Frogs")).to_be_visible()

        page.get_by_role("link", name="Correct").tap()
        page.get_by_label("They won").tap()
        page.get_by_role("button", name="Save the correction").tap()
        expect(page.get_by_text("Frogs won")).to_be_visible()
        expect(page.get_by_text("Seal: Too dear")).to_be_visible()
        page.get_by_role("link", name="Whales").tap()
        expect(page.locator("#paper")).to_contain_text("recorded 1 finished game")
        assert fits(page)
        assert serious_findings(page) == []

    designer_page.goto("/cards/orca/")
    expect(designer_page.locator("#notes")).to_contain_text("Nothing blocks it")
    designer_page.get_by_role("link", name="Whales against Frogs").click()
    designer_page.get_by_text("Remove as junk").click()
    assert serious_findings(designer_page) == []
    designer_page.get_by_role("button", name="Delete the game").click()
    expect(designer_page.get_by_text("None yet.")).to_be_visible()
