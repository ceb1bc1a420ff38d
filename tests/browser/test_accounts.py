import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.browser.conftest import PASSWORD, watched_page

pytestmark = pytest.mark.thorough

PHONE = {"width": 320, "height": 640}
LONG_NAME = "bea.who.tests.every.deck.twice"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_invited_guest_joins_on_a_phone_and_keeps_her_deck(
    browser, own_site, designer_page, photograph
):
    owner = designer_page
    owner.goto("/")
    owner.get_by_role("link", name="Account: ada").click()
    owner.get_by_role("link", name="People").click()
    owner.get_by_role("button", name="Close sign-up").click()
    owner.get_by_label("Who it is for").fill("Bea")
    owner.get_by_role("button", name="Make an invitation").click()
    owner.context.grant_permissions(["clipboard-read", "clipboard-write"])
    owner.get_by_role("button", name="Copy").click()
    expect(owner.get_by_role("button", name="Copied")).to_be_visible()
    photograph("people")
    assert serious_findings(owner) == []

    with watched_page(browser, own_site.url) as guest:
        guest.set_viewport_size(PHONE)
        guest.goto("/decks/whales/")
        guest.get_by_role("button", name=re.compile("and edit")).click()
        guest.wait_for_url(re.compile("/decks/whales-"))
        deck = guest.url
        expect(guest.get_by_role("link", name="Sign in", exact=True)).to_be_in_viewport(ratio=1)

        guest.goto(owner.evaluate("navigator.clipboard.readText()"))
        guest.get_by_label("Username").fill(LONG_NAME)
        guest.get_by_label("Password:", exact=True).fill(PASSWORD)
        guest.get_by_label("Password confirmation").fill(PASSWORD)
        guest.keyboard.press("Enter")
        expect(guest.get_by_text("from this browser are in your account")).to_be_visible()
        guest.get_by_role("link", name=f"Account: {LONG_NAME}").click()
        guest.get_by_label("Token name").fill("Discord bot")
        guest.keyboard.press("Enter")
        expect(guest.get_by_label("Your new token")).to_be_focused()
        assert fits(guest)
        assert serious_findings(guest) == []
        assert guest.request.get(deck).status == 200

        guest.get_by_role("main").get_by_role("button", name="Sign out").click()
        expect(guest.get_by_text("You are signed out.")).to_be_visible()
        assert guest.request.get(deck).status == 404
