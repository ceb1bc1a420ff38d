"""What only a browser shows of the deck builder."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def copy_whales(page):
    page.goto("/decks/")
    button(page, "Copy Whales").click()
    expect(page.locator("#save-state")).to_have_text("Saved")
    page.wait_for_load_state()


def test_quick_clicks_all_count_and_none_is_repeated(page):
    page.goto("/decks/new/?q=kelp")
    button(page, "Add Kelp to the deck").evaluate(
        "add => { for (const _ of Array(7)) add.click() }"
    )
    expect(page.locator("#verdict")).to_contain_text("7/70")
    page.get_by_label("Decklist").fill("4 Seal")
    expect(page.locator("#verdict")).to_contain_text("4/70")


def test_a_failed_save_keeps_the_list(page):
    copy_whales(page)
    button(page, "Remove one Seal").click()
    expect(page.locator("#verdict")).to_contain_text("69/70")
    page.context.set_offline(True)
    button(page, "Save").click()
    expect(page.locator("#request-failure")).to_contain_text("could not be reached")
    page.context.set_offline(False)
    button(page, "Save").click()
    expect(page.locator("#save-state")).to_have_text("Saved")
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("69/70")


def test_going_back_from_a_report_is_no_conflict(page):
    copy_whales(page)
    button(page, "Remove one Seal").click()
    page.get_by_text("Options").click()
    page.get_by_label("Games").fill("2")
    button(page, "Goldfish").click()
    page.wait_for_url("**/simulations/*/")
    expect(page.locator(".report")).to_be_visible()
    page.go_back()
    button(page, "Add one Seal").click()
    expect(page.locator("#verdict")).to_contain_text("70/70")
    button(page, "Save").click()
    expect(page.locator("#save-state")).to_have_text("Saved")
