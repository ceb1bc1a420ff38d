import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings

pytestmark = pytest.mark.thorough


def test_a_fork_is_described_noted_compared_restored_and_found(page, photograph):
    page.goto("/decks/socialite/")
    page.get_by_role("button", name="Copy and edit").click()
    page.get_by_role("button", name="Remove one Orca").click()
    expect(page.get_by_role("region", name="Verdict")).to_contain_text("69 cards")
    expect(page.locator("#save-state")).to_have_text("Saved")

    page.get_by_role("link", name="Details").click()
    page.get_by_label("Tags").fill("Friday, <b>cold</b>")
    page.get_by_label("Release").select_option("0.56-playtest.1")
    page.get_by_role("button", name="Save details").click()
    expect(page.get_by_text("pinned to release 0.56-playtest.1")).to_be_visible()

    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("list", name="Out")).to_have_text("−1 Orca")
    page.locator("#revision-2 summary").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("Too slow\n")
    expect(page.locator("#revision-2 .step-note")).to_have_text("Too slow")
    assert serious_findings(page) == []
    photograph("history")

    page.locator("#revision-1").get_by_role("link", name="Compare with latest").click()
    expect(page.get_by_role("heading", name="Out 1 card")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Restore revision 1").click()
    expect(page.locator("#revision-4")).to_contain_text("Restored the list of revision 1.")
    page.get_by_role("link", name="what differs").click()
    expect(page.get_by_text("They hold the same cards.")).to_be_visible()

    page.goto("/decks/")
    page.get_by_role("link", name="<b>cold</b>").click()
    expect(page.get_by_role("status")).to_contain_text("1 deck found")
    assert serious_findings(page) == []


def test_a_stale_restore_returns_to_the_history_with_its_cause(page, photograph):
    page.goto("/decks/socialite/")
    page.get_by_role("button", name="Copy and edit").click()
    page.get_by_role("button", name="Remove one Orca").click()
    expect(page.get_by_role("region", name="Verdict")).to_contain_text("69 cards")
    other = page.context.new_page()
    other.goto(page.url)
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("button", name="Restore revision 1")).to_be_visible()
    other.get_by_role("button", name="Remove one Orca").click()
    expect(other.get_by_role("region", name="Verdict")).to_contain_text("68 cards")

    page.get_by_role("button", name="Restore revision 1").click()
    expect(page.get_by_role("status")).to_contain_text("the list was changed somewhere else")
    photograph("stale-restore")
    page.get_by_role("button", name="Restore revision 1").click()
    expect(page.get_by_role("status")).to_contain_text("restored, as revision 4")
