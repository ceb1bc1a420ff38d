"""A deck's pages while its cards change, on a desktop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.browser.building import button, copies, expect_state, expect_verdict

pytestmark = pytest.mark.thorough


def copy_starter(page):
    page.goto("/decks/whales/")
    button(page, "Copy and edit").click()
    expect_verdict(page, "70/70")
    return page.url


def publish(page, name, card, /, **values):
    """In another tab, as a designer does."""
    other = page.context.new_page()
    other.goto(f"/design/cards/{card}/")
    for field, value in values.items():
        other.locator(f"[name={field}]").fill(value)
    with other.expect_navigation():
        other.get_by_role("button", name="Save").first.click()
    other.goto("/design/publish/")
    other.get_by_label("Name:").fill(name)
    other.get_by_role("button", name="Publish").click()
    expect(other.get_by_text(f"Release {name} is published")).to_be_visible()
    other.close()


def test_an_open_builder_follows_a_publish_and_keeps_the_notice(designer_page, photograph):
    page = designer_page
    pinned = copy_starter(page)
    page.goto(f"{pinned}details/")
    page.get_by_label("Release").select_option("0.56-playtest.1")
    button(page, "Save details").click()
    copy_starter(page)
    publish(page, "0.57", "minke", name="Little Whale", copy_limit="2")

    button(page, "Add one Kelp").click()
    notice = page.locator("#builder-changed")
    expect(notice).to_contain_text("1 card changed")
    expect(page.locator(".release-switch summary")).to_have_text("Release 0.57")
    expect(page.locator("#card-results")).to_contain_text("Little Whale")
    button(page, "Cut to 2").click()
    expect(copies(page, "Little Whale")).to_have_value("2")
    expect_state(page, "Saved")
    notice.locator("summary").click()
    photograph("published-meanwhile")
    assert serious_findings(page) == []
    button(page, "Mark as seen").click()
    expect(page.get_by_text("marked as seen")).to_be_visible()
    expect(notice).not_to_contain_text("changed")

    page.goto(pinned)
    expect_verdict(page, "Not legal in 0.57")
    photograph("pinned")
    page.set_viewport_size({"width": 360, "height": 740})
    photograph("pinned-360")


def test_a_phone_shows_changed_cards_export_and_history_at_once(designer_page, photograph):
    page = designer_page
    address = copy_starter(page)
    publish(page, "0.58", "minke", damage="12")
    history = page.get_by_role("link", name="History")
    for width in (360, 390):
        page.set_viewport_size({"width": width, "height": 740})
        page.goto(address)
        photograph(f"phone-{width}")
        for wanted in (page.get_by_text("1 card changed"), history, page.get_by_text("export…")):
            expect(wanted).to_be_in_viewport(ratio=1)
        page.get_by_text("export…").click()
        expect(page.get_by_text("Export", exact=True)).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        history.click()
        expect(page.get_by_role("heading", name="Revision 1")).to_be_visible()
        expect(history).to_be_in_viewport(ratio=1)
