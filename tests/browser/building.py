"""Steps in the deck builder."""

from playwright.sync_api import expect

# Few results, since each one's picture has to be drawn.
NEW_DECK = "/decks/new/?q=name:seal"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def copies(page, name):
    return page.locator("#builder-cards").get_by_label(f"Copies of {name}", exact=True)


def expect_state(page, state):
    expect(page.locator("#save-state")).to_have_text(state)


def expect_verdict(page, words):
    expect(page.locator("#builder-verdict")).to_contain_text(words)


def start_deck(page):
    """Saves a deck of one Seal, and gives its address."""
    page.goto(NEW_DECK)
    button(page, "Add Seal to the deck").click()
    expect_state(page, "Saved")
    return f"{page.url}?q=name:seal"


def saved_list(page):
    return page.request.get(page.url.split("?")[0] + "export/?format=text").text()
