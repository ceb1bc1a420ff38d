import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings

pytestmark = pytest.mark.thorough


def test_a_visitor_tries_another_number_in_an_ability(page, photograph):
    page.goto("/cards/minke/")
    page.get_by_role("link", name="What if").click()
    page.get_by_text("Abilities", exact=True).click()
    page.locator("#abilities input[type=number]").first.fill("6")
    page.get_by_label("Play", exact=True).select_option("whales")
    page.get_by_role("spinbutton", name="Games").fill("2")
    photograph("what-if")
    page.get_by_role("button", name="Play before and after").click()
    expect(page.locator(".whatif-headline")).to_contain_text("Win rate", timeout=20_000)
    expect(page.locator(".notice", has_text="Tried")).to_contain_text("up to 6")
    assert serious_findings(page) == []


def test_a_designer_tries_an_edit_and_sees_it_again_before_publishing(designer_page):
    page = designer_page
    page.goto("/design/cards/minke/")
    page.locator("#id_copy_limit").fill("2")
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Try on every deck").click()
    expect(opened.value.get_by_text("Becomes illegal")).to_be_visible()
    opened.value.close()
    expect(page.locator("#card-form")).to_have_attribute("data-unsaved", "")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Publish", exact=True).click()
    part = page.locator("#deck-impact")
    expect(part).to_contain_text("No longer legal: Whales.")
    expect(part).to_contain_text("No games were played", timeout=20_000)
