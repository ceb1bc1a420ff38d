import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.browser.conftest import watched_page
from tests.browser.test_editor import drafted, number, open_builder, save

pytestmark = pytest.mark.thorough

DRAWS = "When this card is invoked, draw a card."
SINGS = "Whenever this attacks, sing a song."


def start(page, name, wording):
    page.goto("/design/new/")
    page.get_by_label("Name", exact=True).fill(name)
    box = page.get_by_role("textbox", name="Wording")
    box.fill(wording)
    return box, page.locator(".plays-as")


def saved(page):
    save(page)
    expect(page.get_by_text("Saved in the draft.")).to_be_visible()


def test_typed_text_plays_and_what_is_not_read_is_marked(designer_page, photograph):
    page = designer_page
    box, plays = start(page, "Ibis", "")
    box.press_sequentially(f"{DRAWS} {SINGS}")
    expect(page.locator(".wording-copy mark")).to_have_text([SINGS])
    expect(plays).to_contain_text("draw a card")
    expect(page.get_by_role("list", name="Not played")).to_contain_text(SINGS)
    expect(page.locator("#abilities")).to_be_hidden()
    photograph("editor-unread")
    assert serious_findings(page) == []

    box.fill("When this dies, create a 0/1 Chick token with Baby Yield.")
    expect(plays).to_contain_text("New token 0/1 Chick")
    expect(page.locator(".wording-copy mark")).to_have_count(0)
    saved(page)
    assert drafted(page, "ibis")["plays"] == "all"


def test_a_double_click_rewords_one_sentence_and_can_be_undone(designer_page):
    page, typed = designer_page, "When this dies, Ravge 2.\nWhen this attacks, Ravge 2."
    box, plays = start(page, "Stork", typed)
    page.get_by_role("button", name="Reword as").first.dblclick()
    expect(plays).to_contain_text("Ravage 2")
    expect(box).to_have_value(typed.replace("Ravge", "Ravage", 1))
    box.press("Control+z")
    expect(box).to_have_value(typed)


def test_a_late_answer_to_older_typing_is_never_shown(designer_page):
    page, held = designer_page, []
    box, plays = start(page, "Heron", DRAWS)
    expect(plays).to_contain_text("draw a card")
    page.clock.install()
    page.route("**/preview/", lambda route: held.append(route))
    with page.expect_request("**/preview/"):
        box.fill("When this dies, Ravage 2.")
    # With the clock stopped, the next request waits while the last one is answered.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    box.fill("When this dies, Ravage 3.")
    held[0].continue_()
    expect(page.locator("#preview")).not_to_have_class("htmx-request")
    expect(page.locator("#played")).to_have_attribute("aria-busy", "true")
    assert "Ravage 2" not in plays.inner_text()
    page.unroute("**/preview/")
    page.clock.resume()
    expect(plays).to_contain_text("Ravage 3")
    expect(page.locator("#played")).to_have_attribute("aria-busy", "false")


def test_built_abilities_start_from_the_reading_and_can_approximate(designer_page, photograph):
    page = designer_page
    _, plays = start(page, "Crane", f"{DRAWS} {SINGS}")
    expect(plays).to_contain_text("draw a card")
    open_builder(page)
    page.get_by_label("Count", exact=True).fill("2")
    expect(plays).to_contain_text("Not checked")
    page.get_by_label("What is read from the wording").check()
    expect(plays).to_contain_text("draw a card")
    page.get_by_label("as an approximation").check()
    expect(plays).to_contain_text("Approximation")
    expect(page.get_by_label("Count", exact=True)).to_have_value("2")
    assert serious_findings(page) == []
    saved(page)
    expect(page.get_by_label("as an approximation")).to_be_checked()

    page.get_by_role("link", name="Its page and history").click()
    expect(page.locator("#plays")).to_contain_text("Approximation")
    expect(page.locator("#plays")).to_contain_text("draw 2 cards")
    photograph("card-approximation")
    page.go_back()
    expect(plays).to_contain_text("draw 2 cards")


def test_an_agreement_ends_with_the_next_edit_of_either_side(designer_page):
    page = designer_page
    box, plays = start(page, "Egret", DRAWS)
    expect(plays).to_contain_text("draw a card")
    open_builder(page)
    count, agrees = page.get_by_label("Count", exact=True), page.get_by_label("which agree")
    count.fill("2")
    for control, text in ((box, SINGS), (count, "3")):
        agrees.check()
        expect(plays).to_contain_text("Entered by hand")
        control.fill(text)
        expect(plays).to_contain_text("Not checked")
        expect(agrees).not_to_be_checked()


def test_a_wording_is_saved_and_its_faults_are_shown_without_scripts(browser, own_site):
    options = {"storage_state": own_site.signed_in, "java_script_enabled": False}
    with watched_page(browser, own_site.url, **options) as page:
        _, plays = start(page, "Rail", f"{DRAWS}\nWhen this dies, Ravge 2.")
        number(page, "Damage").fill("lots")
        save(page)
        expect(page.locator("#error-damage")).to_contain_text("whole number")
        number(page, "Damage").fill("1")
        saved(page)
        expect(plays).to_contain_text("draw a card")
        expect(page.get_by_text("Try “When this dies, Ravage 2.”")).to_be_visible()
        expect(page.get_by_role("button", name="Reword as")).to_be_hidden()
