"""Double clicks, Back, a lapsed sign-in and a second Workshop lose and repeat nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PASSWORD, watched_page
from tests.browser.test_import import as_file, choose, press

pytestmark = pytest.mark.thorough


def double_click(page, name):
    """The second click comes while the first is on its way, so the browser drops that answer."""
    with page.expect_event("load"):
        page.get_by_role("button", name=name, exact=True).evaluate(
            "button => { button.click(); setTimeout(() => button.click(), 20); }"
        )


def sign_in_elsewhere(page):
    with page.context.new_page() as tab:
        tab.goto("/accounts/login/")
        tab.get_by_label("Username").fill("ada")
        tab.get_by_label("Password").fill(PASSWORD)
        press(tab, "Sign in")
        expect(tab.get_by_text("Signed in as ada")).to_be_visible()


def copy_whales(page, site="/"):
    page.goto(f"{site}decks/whales/")
    double_click(page, "Copy and edit")
    expect(page.get_by_label("Deck name")).to_be_visible()
    return page.url


def test_a_guest_double_clicks_through_copying_signing_up_and_a_token(page, photograph):
    deck = copy_whales(page)
    page.goto("/accounts/signup/")
    page.get_by_label("Username").fill("twice")
    page.get_by_label("Password:", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    double_click(page, "Create the account")
    expect(page.get_by_text("Signed in as twice")).to_be_visible()
    expect(page.locator(f'a[href="/{deck.split("/", 3)[3]}"]')).to_have_count(1)

    page.goto("/accounts/")
    page.get_by_label("Token name").fill("Bot")
    double_click(page, "Make a token")
    secret = page.locator("#secret").input_value()
    page.reload()
    expect(page.locator("#secret")).to_have_value(secret)
    own = page.request.get(
        "/api/v1/decks/?author=twice", headers={"Authorization": f"Token {secret}"}
    )
    assert own.json()["count"] == 1


def test_back_and_send_again_records_one_paper_game(page, photograph):
    page.goto("/lab/paper/new/?deck=whales")
    for _ in range(2):
        page.get_by_label("I won").check()
        press(page, "Record the game")
        expect(page.get_by_role("link", name="Correct")).to_be_visible()
        page.go_back()
    page.goto("/lab/paper/")
    expect(page.get_by_role("link", name="Whales against")).to_have_count(1)


def test_a_guest_keeps_decks_on_two_workshops_of_one_host(page, site, own_site):
    first = copy_whales(page)
    with page.context.new_page() as other:
        second = copy_whales(other, own_site.url)
        assert page.goto(first).status == other.goto(second).status == 200


def test_the_editor_keeps_its_typing_when_the_sign_in_lapses(designer_page, photograph):
    page = designer_page
    page.goto("/design/cards/orca/")
    page.context.clear_cookies(name="animalia_session")
    page.get_by_role("textbox", name="Damage", exact=True).fill("11")
    expect(page.locator("#request-failure")).to_contain_text("no longer signed in")
    photograph("lapsed-editor")
    press(page, "Save")
    expect(page.get_by_role("link", name="Sign in, in another tab")).to_be_visible()
    photograph("lapsed-save")
    sign_in_elsewhere(page)
    press(page, "Send the form again")
    expect(page.get_by_text("Saved in the draft.")).to_be_visible()
    expect(page.get_by_role("textbox", name="Damage", exact=True)).to_have_value("11")


def test_import_keeps_its_files_when_the_sign_in_lapses(designer_page, photograph):
    page = designer_page
    page.goto("/design/import/")
    choose(page, as_file("cards.csv", b"name,damage\nSeal,7\n"))
    expect(page.locator("#import-apply")).to_be_visible()
    page.context.clear_cookies(name="animalia_session")
    press(page, "Import into the draft")
    expect(page.locator("#request-failure")).to_contain_text("no longer signed in")
    photograph("lapsed-import")
    sign_in_elsewhere(page)
    press(page, "Import into the draft")
    expect(page.locator("#import-apply")).to_be_hidden()
    assert page.request.get("/api/v1/cards/seal/?release=draft").json()["damage"] == 7


def test_the_owner_opens_the_draft_to_everyone(designer_page, browser, own_site, photograph):
    with watched_page(browser, own_site.url) as guest:
        guest.goto("/cards/?release=draft")
        expect(guest.get_by_text("The draft is not open to you.")).to_be_visible()
        designer_page.goto("/accounts/people/")
        designer_page.get_by_label("Everyone", exact=True).check()
        press(designer_page, "Set who reads it")
        expect(designer_page.get_by_text("now open to everyone")).to_be_visible()
        photograph("draft-readers")
        assert guest.reload().status == 200


def test_back_and_press_again_makes_another_invitation_and_another_deal(designer_page):
    page, links, tables = designer_page, set(), set()
    page.goto("/accounts/people/")
    for _ in range(2):
        press(page, "Make an invitation")
        links.add(page.locator("#secret").input_value())
        page.go_back()
    page.goto("/play/")
    for _ in range(2):
        press(page, "Shuffle and deal")
        expect(page.locator("#table")).to_be_visible()
        tables.add(page.url)
        page.go_back()
    assert (len(links), len(tables)) == (2, 2)
