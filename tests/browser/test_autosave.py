"""No way of failing loses work in the deck builder, or saves it twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.building import (
    NEW_DECK,
    button,
    copies,
    expect_state,
    expect_verdict,
    saved_list,
    start_deck,
)

pytestmark = pytest.mark.thorough


def add_seal(page):
    button(page, "Add Seal to the deck").click()


def lose_answers(page):
    """Saves reach the server, and their answers do not come back."""

    def lose(route):
        if route.request.method != "POST":
            return route.continue_()
        route.fetch()
        return route.abort()

    page.route("**/decks/**", lose)


def close_with_unsent_work(page):
    """Gives a new tab."""
    page.context.set_offline(True)
    add_seal(page)
    expect_state(page, "Not saved")
    page.close()
    page.context.set_offline(False)
    return page.context.new_page()


def test_a_failed_save_is_shown_and_sent_again_by_itself(page):
    start_deck(page)
    page.context.set_offline(True)
    for _ in range(3):
        add_seal(page)
    button(page, "Undo").click()
    expect(page.locator("#save-failure")).to_contain_text("could not be reached")
    expect(copies(page, "Seal")).to_have_value("3")
    button(page, "Download PDF").click()
    expect(page.locator("#refusal")).to_contain_text("not saved yet")
    page.context.set_offline(False)
    expect_state(page, "Saved")
    assert saved_list(page) == "3 Seal\n"
    assert page.evaluate("localStorage.length") == 0


def test_a_save_whose_answer_is_lost_is_no_conflict_and_makes_no_second_deck(page):
    start_deck(page)
    page.goto(NEW_DECK)
    lose_answers(page)
    for _ in range(2):
        add_seal(page)
        expect_state(page, "Not saved")
    page.unroute_all(behavior="wait")
    expect_state(page, "Saved")
    assert saved_list(page) == "2 Seal\n"
    assert page.request.get("/decks/").text().count(">Untitled deck</a>") == 2


def test_a_closed_tabs_work_is_saved_when_the_deck_is_next_opened(page):
    address = start_deck(page)
    later = close_with_unsent_work(page)
    later.goto(address)
    expect_verdict(later, "2/70")
    expect_state(later, "Saved")
    assert saved_list(later) == "2 Seal\n"


def test_a_new_deck_that_was_never_saved_is_offered_again(page):
    page.goto(NEW_DECK)
    later = close_with_unsent_work(page)
    later.goto(NEW_DECK)
    expect_verdict(later, "0/70")
    button(later, "Restore it").click()
    expect_state(later, "Saved")
    assert saved_list(later) == "1 Seal\n"


def test_two_tabs_get_a_conflict_and_a_choice(page):
    other = page.context.new_page()
    other.goto(start_deck(page))

    def settle(tab, choice):
        expect_state(tab, "Not saved")
        tab.locator("#builder-conflict").get_by_text(choice).click()
        expect_state(tab, "Saved")
        return saved_list(tab)

    def set_seals(tab, count):
        copies(tab, "Seal").fill(count)
        copies(tab, "Seal").press("Enter")

    set_seals(other, "4")
    expect_verdict(other, "4/70")
    add_seal(page)
    expect(page.locator("#builder-conflict")).to_contain_text("Seal: 2 here, 4 in the saved one")
    assert saved_list(other) == "4 Seal\n"
    assert settle(page, "Keep mine") == "2 Seal\n"

    add_seal(other)
    assert settle(other, "Use the saved one") == "2 Seal\n"
    button(other, "Undo").click()
    expect_verdict(other, "5/70")

    add_seal(page)
    assert settle(page, "Save mine as a new deck") == "3 Seal\n"
    assert saved_list(other) == "5 Seal\n"


def test_a_stale_tab_neither_shares_a_deck_again_nor_undoes_the_others_cards(page, photograph):
    address = start_deck(page)
    page.get_by_label("Who can see it").select_option("unlisted")
    expect_state(page, "Saved")
    other = page.context.new_page()
    other.goto(address)
    other.get_by_label("Who can see it").select_option("private")
    button(other, "Add Leopard Seal to the deck").click()
    expect_verdict(other, "2/70")

    add_seal(page)
    expect_verdict(page, "3/70")
    expect(page.get_by_label("Who can see it")).to_have_value("private")
    expect(page.locator("#builder-news")).to_contain_text("made private somewhere else")
    photograph("merged")
    button(page, "Undo").click()
    expect_verdict(page, "2/70")
    assert saved_list(page) == "1 Leopard Seal\n1 Seal\n"
    other.reload()
    expect(other.get_by_label("Who can see it")).to_have_value("private")


def test_an_undo_during_a_merging_save_keeps_the_other_tabs_cards(page):
    other = page.context.new_page()
    other.goto(start_deck(page))
    button(other, "Add Leopard Seal to the deck").click()
    expect_verdict(other, "2/70")
    page.evaluate("""() => {
        document.querySelector("[aria-label='Add one Seal']").click();
        document.querySelector("[data-do=undo]").click();
    }""")
    expect(copies(page, "Leopard Seal")).to_have_value("1")
    expect_state(page, "Saved")
    assert saved_list(page) == "1 Leopard Seal\n1 Seal\n"


def test_discarding_recovered_work_can_be_undone(page):
    page.goto(NEW_DECK)
    later = close_with_unsent_work(page)
    later.goto(NEW_DECK)
    button(later, "Discard it").dblclick()
    assert later.evaluate("localStorage.length") == 0
    button(later, "Undo the discard").click()
    later.reload()
    button(later, "Restore it").click()
    expect_state(later, "Saved")
    assert saved_list(later) == "1 Seal\n"


def test_work_on_a_deck_that_was_deleted_meanwhile_becomes_a_new_deck(page):
    other = page.context.new_page()
    other.goto(start_deck(page))
    other.get_by_text("Delete this deck").click()
    button(other, "Delete for good").click()
    expect(other.get_by_text("is deleted")).to_be_visible()
    add_seal(page)
    button(page, "Save mine as a new deck").click()
    expect_state(page, "Saved")
    assert saved_list(page) == "2 Seal\n"


def test_going_back_from_a_report_is_no_conflict(page):
    start_deck(page)
    page.get_by_label("Copies of Seal").fill("20")
    page.get_by_text("Options").click()
    page.get_by_role("spinbutton", name="Games").fill("2")
    button(page, "Goldfish").click()
    page.wait_for_url("**/simulations/*/")
    page.go_back()
    button(page, "Add one Seal").click()
    expect_verdict(page, "21/70")
    expect_state(page, "Saved")


def test_a_preview_that_cannot_be_loaded_covers_nothing(page):
    page.route("**/*.png", lambda route: route.abort())
    page.goto(NEW_DECK)
    with page.expect_event("requestfailed"):
        button(page, "Add Seal to the deck").hover()
    expect(page.locator("#card-preview")).to_be_hidden()
    page.unroute("**/*.png")
    page.mouse.move(0, 0)
    button(page, "Add Seal to the deck").hover()
    expect(page.locator("#card-preview")).to_have_js_property("naturalWidth", 630)
    expect(page.locator("#card-preview")).to_be_visible()
