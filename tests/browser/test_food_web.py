import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough


def chip(page, name):
    return page.locator(f'.chip[data-name="{name}"]:visible')


def lit(page, role):
    return {found.get_attribute("data-name") for found in page.locator(f".chip.{role}").all()}


def test_pointer_and_keyboard_pick_out_a_cards_links(page, photograph):
    page.goto("/decks/whales/")
    page.get_by_role("main").get_by_role("link", name="Food web").click()
    chip(page, "Ice Krill").hover()
    photograph("food-web")
    assert lit(page, "food") == {"Kelp", "Bull Kelp", "Oarweed"}
    assert {"Minke", "Humpback"} < lit(page, "eater")
    assert "Seal" not in lit(page, "eater")

    chip(page, "Minke").focus()
    assert "Plankton Biomass" in lit(page, "food")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/cards/minke/"))


def test_on_a_phone_one_tap_picks_and_a_second_opens(browser, site):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    with browser.new_context(base_url=site, **phone) as context:
        page = context.new_page()
        page.goto("/food-web/")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        chip(page, "Seal").tap()
        expect(page.locator(".web-picked")).to_contain_text("Seal")
        assert "Orca" in lit(page, "eater")
        chip(page, "Seal").tap()
        expect(page).to_have_url(re.compile("/cards/seal/"))
