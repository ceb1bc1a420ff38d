"""Building a deck of the Boss game."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.browser.building import NEW_DECK, button, expect_state, expect_verdict, saved_list

pytestmark = pytest.mark.thorough

NEW_BOSS_DECK = "/decks/new/?game=boss&q=name:barracuda"


def test_a_deck_is_dealt_around_the_chosen_boss(page, photograph):
    page.goto(NEW_BOSS_DECK)
    photograph("boss-builder-empty")
    button(page, "Add Barracuda to the deck").click()
    expect(button(page, "Choose Elder Stag as the Boss")).to_have_count(0)
    button(page, "Choose Ancient Whale as the Boss").click()
    expect_verdict(page, "Main 1/15")
    expect_verdict(page, "Boss 1/1")

    page.get_by_label("Which random deck").select_option(label="Keep my Boss")
    button(page, "Random legal deck").click()
    expect_verdict(page, "Main 15/15")
    expect_verdict(page, "Legal")
    expect(page.locator("#deck-numbers")).to_contain_text("Strongest Team Up")
    expect_state(page, "Saved")
    assert saved_list(page).startswith("Boss\n1 Ancient Whale\n")
    photograph("boss-builder")
    assert serious_findings(page) == []

    button(page, "Undo").click()
    expect_verdict(page, "Main 1/15")
    expect_state(page, "Saved")


def test_unsent_work_is_offered_only_in_its_own_game(page):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(NEW_BOSS_DECK)
    page.route("**/decks/new/?game=boss", lambda route: route.abort())
    button(page, "Add Barracuda to the deck").click()
    expect_state(page, "Not saved")

    page.goto(NEW_DECK)
    expect_state(page, "Autosaves")
    expect(button(page, "Restore it")).to_have_count(0)

    page.unroute_all()
    page.goto(NEW_BOSS_DECK)
    button(page, "Restore it").click()
    expect_verdict(page, "Main 1/15")
