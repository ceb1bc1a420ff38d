import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough


def test_odds_and_a_hand_follow_the_controls_and_survive_a_reload(page, photograph):
    page.goto("/decks/whales/numbers/?seed=3")
    page.get_by_text("And another group").first.click()
    second = page.get_by_role("group", name="Group 2")
    second.get_by_label("Northern Krill").check()
    second.get_by_label("Ice Krill").check()
    question = page.get_by_role("heading", name="2 Kelp and 1 of Ice Krill or Northern Krill")
    expect(question).to_be_visible()

    second.get_by_label("or of a search").fill("dgm>3")
    expect(page.locator("#odds-answer")).to_contain_text("Did you mean dmg?")
    second.get_by_label("or of a search").fill("")
    expect(question).to_be_visible()

    first = page.locator(".hand li").first
    name = first.inner_text().splitlines()[-1]
    first.get_by_label(f"Redraw {name}").check()
    page.get_by_label("Seat").select_option("second")
    page.get_by_role("button", name="Redraw the marked cards").press("Enter")
    expect(page.get_by_text(f"You put back {name}.")).to_be_visible()
    expect(page.get_by_role("button", name="Draw for turn 1")).to_be_focused()
    page.get_by_role("button", name="Draw for turn 1").press("Enter")
    hand = page.locator(".hand li")
    expect(hand).to_have_count(9)
    expect(page.locator("#numbers-status")).to_contain_text("Turn 1:")
    page.get_by_label("By turn", exact=True).fill("5")
    expect(page).to_have_url(re.compile("by=5"))
    cards = hand.all_inner_texts()
    photograph("numbers")

    page.reload()
    expect(question).to_contain_text("by turn 5")
    assert hand.all_inner_texts() == cards

    page.get_by_role("button", name="Back to the mulligan").click()
    expect(first.get_by_label(f"Redraw {name}")).to_be_checked()
    page.get_by_role("button", name="New hand").click()
    expect(page).not_to_have_url(re.compile("redraw="))
    expect(page.locator(".hand :checked")).to_have_count(0)

    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
