"""Building a deck: by keyboard, by pasting and on a phone."""

import json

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
from tests.browser.conftest import PASSWORD, watched_page

pytestmark = pytest.mark.thorough

LEGAL = "66 Kelp\n4 Seal\n\n3 Breeding Program\n"
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "deck.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
MESSY = """Seal colony
```
Zoo (70)
- Kelp x60
• 4x Seall (ANM) 12 *F*
6 kelp

Aliens:
3 Breeding Program
```"""


def type_lines(page, *lines):
    for line in lines:
        page.keyboard.type(line)
        page.keyboard.press("Enter")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_deck_is_built_by_keyboard_alone(page):
    page.goto(NEW_DECK)
    press(page, "/")
    type_lines(page, "60 kelp", "3 breeding", "humpbak", "2 orca", "3 seal")
    expect_verdict(page, "65/70")
    expect(page.locator("#refusal")).to_contain_text("Nothing was added for “humpbak”")

    press(page, "ArrowDown")
    expect(button(page, "Add 3 Seal to the deck")).to_be_focused()
    expect(page.locator("#card-preview")).to_be_visible()
    press(page, "+", "+", "-")
    expect(page.locator("#announcer")).to_contain_text("Remove 1 Seal: 4 in the deck. Not legal")

    press(page, "Tab", "Tab", "Tab")
    expect(button(page, "Remove one Orca")).to_be_focused()
    press(page, "m")
    expect(copies(page, "Orca in the maybe pile")).to_have_value("2")
    expect_verdict(page, "64/70")
    press(page, "ArrowDown", "Shift+Tab", "Shift+Tab")
    expect(copies(page, "Kelp")).to_be_focused()
    type_lines(page, "66")
    expect_verdict(page, "Legal")

    press(page, "Control+z", "Control+z")
    expect(copies(page, "Orca")).to_have_value("2")
    press(page, "Control+Shift+z", "Control+Shift+z")
    expect_verdict(page, "70/70")
    expect_state(page, "Saved")
    assert saved_list(page) == f"{LEGAL}\nMaybeboard\n2 Orca\n"


def test_a_messy_list_is_pasted_and_its_typo_fixed_from_the_suggestion(page, photograph):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(NEW_DECK)
    page.evaluate("text => navigator.clipboard.writeText(text)", MESSY)
    press(page, "Control+v")
    lines = page.get_by_role("region", name="How each line was read").locator("tbody tr")
    expect(lines).to_have_count(len(MESSY.splitlines()))
    expect(lines.nth(3)).to_contain_text("60 × Kelp")
    expect(page.locator("#import-summary")).to_contain_text("Not legal")
    photograph("paste")
    button(page, "Use Seal").click()
    button(page, "Use as the deck").click()
    expect_verdict(page, "Legal")
    expect(page.get_by_label("Deck name")).to_have_value("Seal colony")
    assert saved_list(page) == LEGAL


def test_an_upload_in_a_stated_encoding_is_added_and_an_unknown_card_stays_visible(page):
    start_deck(page)
    button(page, "Paste or upload").click()
    data = "2 Crèche\n1 Orcca".encode("mac-roman")
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "old.txt", "mimeType": "text/plain", "buffer": data}
    )
    page.get_by_label("The file's encoding").select_option("mac-roman")
    expect(page.locator("#import-lines")).to_contain_text("2 × Crèche")
    button(page, "Add to the deck").click()
    expect_verdict(page, "4/70 (1 unknown)")
    button(page, "Use Orca: Orcca").click()
    expect(copies(page, "Orca")).to_have_value("1")
    expect_state(page, "Saved")
    assert saved_list(page) == "2 Crèche\n1 Orca\n1 Seal\n"


def test_a_dropped_file_brings_its_name_tags_and_description(page):
    page.goto(NEW_DECK)
    file = {"name": "Colony", "tags": ["cold"], "description": 'Go "wide".', "cards": {"Seal": 4}}
    page.evaluate(DROP, json.dumps(file))
    button(page, "Use as the deck").click()
    expect_verdict(page, "4/70")
    expect_state(page, "Saved")
    saved = page.request.get(page.url.split("?")[0] + "export/?format=json").json()
    assert (saved["name"], saved["tags"], saved["description"]) == (
        "Colony",
        ["cold"],
        'Go "wide".',
    )


def test_quick_clicks_all_count_and_each_is_one_step_of_undo(page):
    page.goto(NEW_DECK)
    button(page, "Add Seal to the deck").evaluate(
        "add => { for (const _ of Array(7)) add.click() }"
    )
    expect_verdict(page, "7/70")
    button(page, "Undo").click()
    expect_verdict(page, "6/70")
    page.get_by_text("Edit as text").click()
    page.get_by_label("Decklist").fill("1000 Kelp")
    expect_state(page, "Not saved")
    expect(page.locator("#refusal")).to_contain_text("999")
    button(page, "Undo").click()
    expect_state(page, "Saved")
    expect(page.locator("#refusal")).to_be_hidden()
    assert saved_list(page) == "6 Seal\n"


def test_a_signed_count_is_added_to_the_one_that_it_is_typed_over(page):
    start_deck(page)
    copies(page, "Seal").click()
    for typed, expected in [("3", 3), ("+2", 5), ("-1", 4), ("60+6", 66), ("+", 67), ("2", 2)]:
        type_lines(page, typed)
        expect_verdict(page, f" {expected}/70")
        assert saved_list(page) == f"{expected} Seal\n"
    type_lines(page, "1000")
    expect(page.locator("#refusal")).to_contain_text("at most 999")
    assert saved_list(page) == "2 Seal\n"


def test_a_file_that_is_used_as_the_deck_keeps_the_maybe_pile_and_brings_its_pin(page, photograph):
    start_deck(page)
    button(page, "Move Seal to the maybe pile").press("Enter")
    expect_verdict(page, "0/70")
    page.evaluate(DROP, json.dumps({"pinned_release": "0.56", "cards": {"Orca": 2}}))
    expect(page.locator("#import-reading")).to_contain_text("Pinned to release 0.56")
    photograph("pinned-file")
    button(page, "Use as the deck").click()
    expect(page.locator("#verdict")).to_contain_text("Pinned to release 0.56.")
    assert saved_list(page) == "2 Orca\n\nMaybeboard\n1 Seal\n"


def test_signing_up_from_a_new_deck_leads_back_to_it(page):
    address = start_deck(page).split("?")[0]
    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Username").fill("builder")
    page.get_by_label("Password:", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    button(page, "Create the account").click()
    expect(page).to_have_url(address)
    expect(copies(page, "Seal")).to_have_value("1")


def test_the_grouping_is_remembered(page):
    address = start_deck(page)
    heading = page.locator("#builder-cards h3")
    page.get_by_label("Group by").select_option("Corpse Value")
    expect(heading).to_contain_text("Corpse Value 3")
    page.goto(address)
    expect(heading).to_contain_text("Corpse Value 3")


def test_a_deck_is_built_by_touch_on_a_phone(browser, site):
    with watched_page(browser, site, has_touch=True) as page:
        page.set_viewport_size({"width": 340, "height": 640})
        page.goto(NEW_DECK)
        page.get_by_role("link", name="Seal", exact=True).tap()
        card = page.get_by_role("dialog", name="Seal")
        button(card, "Add one Seal").tap()
        button(card, "Add one Seal to the maybe pile").tap()
        button(card, "Close").tap()
        expect_verdict(page, "1/70")
        for pane, words in [("Deck", "Maybe pile"), ("Checks", "needs exactly 70")]:
            page.locator(".pane-switch").get_by_role("button", name=pane).tap()
            expect(page.get_by_text(words).locator("visible=true").first).to_be_in_viewport()
            expect(page.locator("#builder-verdict")).to_be_in_viewport()
            assert page.evaluate("document.documentElement.scrollWidth") <= 340
        button(page, "Play, print, export…").tap()
        expect(button(page, "Download PDF")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
        button(page, "Goldfish").tap()
        expect(refusal := page.locator("#request-failure")).to_contain_text("needs more Main Deck")
        refusal.tap()
        expect(refusal).to_be_hidden()
