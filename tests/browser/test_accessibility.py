"""axe-core on every main page, in light and dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings

pytestmark = pytest.mark.thorough

PAGES = [
    "/",
    "/cards/?q=krill",
    "/cards/orca/",
    "/search/",
    "/glossary/",
    "/food-web/?q=krill",
    "/releases/",
    "/decks/",
    "/decks/whales/",
    "/decks/whales/numbers/",
    "/decks/whales/online/",
    "/releases/0.56/online/",
    "/decks/whales/playtest/",
    "/decks/whales/print/?since=0.56",
    "/lab/",
    "/play/",
    "/lab/paper/new/",
    "/decks/compare/?from=whales&to=fish-day",
    "/lab/what-if/?card=orca",
    "/lab/impact/",
    "/cards/ambush/?game=oceans",
    "/decks/savanna-demo/?game=boss",
    "/accounts/login/",
    "/accounts/signup/",
]
FLAWED = "2 Orca\n5 Seal\n2 Seall\n1.5 Orca\n9 Kelp\nMaybeboard\n1 Minke"


def test_the_main_pages(page):
    # Drawing the cards' faces would take most of the time, and axe reads only their alt text.
    page.route("**/*.png", lambda route: route.abort())
    findings = []
    for path in PAGES:
        assert page.goto(path).ok, path
        findings += serious_findings(page)
    assert findings == []


def test_a_fault_would_be_found(page):
    page.goto("/accounts/login/")
    page.locator("main").evaluate("main => main.append(document.createElement('button'))")
    assert ["button-name" in finding for finding in serious_findings(page)] == [True]


def test_the_builder_with_its_dialogs_and_a_saved_decks_pages(page):
    page.goto("/decks/new/?q=krill")
    page.get_by_role("button", name="Paste or upload a list").click()
    page.get_by_label("Paste a list").fill(FLAWED)
    expect(page.get_by_role("dialog")).to_contain_text("Seall")
    use = page.get_by_role("button", name="Use as the deck")
    expect(use).to_be_visible()
    findings = serious_findings(page)
    use.click()
    expect(page.locator("#save-state")).to_have_text("Saved")
    findings += serious_findings(page)
    page.set_viewport_size({"width": 360, "height": 740})
    findings += serious_findings(page)
    page.locator("#builder-cards").get_by_role("link", name="Orca").click()
    expect(page.get_by_role("dialog", name="Orca")).to_be_visible()
    findings += serious_findings(page)
    address = page.url
    for tab in ("history/", "details/"):
        assert page.goto(address + tab).ok
        findings += serious_findings(page)
    assert findings == []
