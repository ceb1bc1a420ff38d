import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.browser.conftest import PASSWORD

pytestmark = pytest.mark.thorough


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()


def open_builder(page):
    page.get_by_text("Build the abilities by hand").click()


def number(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def drafted(page, slug):
    return page.request.get(f"/api/v1/cards/{slug}/?release=draft").json()


def test_the_owner_made_by_the_link_signs_in(designer_page):
    page = designer_page
    page.context.clear_cookies()
    page.goto("/")
    page.get_by_role("link", name="Design", exact=True).click()
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="The draft")).to_be_visible()


def test_the_face_follows_an_edit_that_is_saved_only_on_request(
    designer_page, photograph, tmp_path
):
    page = designer_page
    page.goto("/design/cards/orca/")
    face, damage = page.locator("#face img"), number(page, "Damage")
    damage.fill("lots")
    expect(page.locator("#error-damage")).to_contain_text("whole number")
    before = face.get_attribute("src")
    damage.fill("11")
    expect(face).not_to_have_attribute("src", before)
    expect(page.locator("#error-damage")).to_be_hidden()

    (tmp_path / "notes.png").write_text("no picture")
    page.get_by_label("Artwork").set_input_files(tmp_path / "notes.png")
    expect(page.locator("#picture-refusal")).to_contain_text("not a PNG")
    before = face.get_attribute("src")
    Image.radial_gradient("L").save(tmp_path / "orca.png")
    page.get_by_label("Artwork").set_input_files(tmp_path / "orca.png")
    expect(face).not_to_have_attribute("src", before)
    photograph("editor-preview")

    assert drafted(page, "orca")["damage"] != 11
    save(page)
    expect(page.get_by_text("Saved in the draft.")).to_be_visible()
    card = drafted(page, "orca")
    assert (card["damage"], card["sources"]["defense"]) == (11, "proposal")


def test_an_ability_is_picked_from_the_vocabulary(designer_page, photograph):
    page = designer_page
    page.goto("/design/new/")
    page.get_by_label("Name", exact=True).fill("Sea Otter")
    open_builder(page)
    page.get_by_role("button", name="Add to Abilities").click()
    page.get_by_label("Abilities 1", exact=True).select_option("Triggered")
    page.get_by_label("When", exact=True).select_option("Enters")
    page.get_by_label("Card", exact=True).select_option("Filter")
    page.get_by_label("Narrow it down…").select_option("Yields")
    page.get_by_label("Yields 1", exact=True).select_option("Bird")
    page.get_by_label("Effects 1", exact=True).select_option("Draw")
    page.get_by_label("Count", exact=True).fill("0")
    expect(page.locator("#abilities .errorlist")).to_have_text("Give 1 or more.")
    page.get_by_label("Count", exact=True).fill("2")
    wording = "Whenever a [Bird] Animalia enters play, draw 2 cards."
    expect(page.locator(".ability-wording")).to_have_text(wording)
    photograph("editor-ability")
    save(page)
    expect(page.get_by_text("Saved in the draft.")).to_be_visible()
    assert drafted(page, "sea-otter")["text"] == wording


def test_an_amount_is_computed_inside_a_nested_effect(designer_page, photograph):
    page = designer_page
    page.goto("/design/new/")
    page.get_by_label("Name", exact=True).fill("Census")
    page.get_by_label("Type", exact=True).select_option("Event")
    open_builder(page)
    page.get_by_role("button", name="Add to Abilities").click()
    page.get_by_label("Abilities 1", exact=True).select_option("Effect")
    page.get_by_label("Effects 1", exact=True).select_option("May")
    page.get_by_label("Effects 1", exact=True).last.select_option("Draw")
    page.get_by_label("Count is").select_option("Cards")
    page.get_by_label("Controller").select_option("you")
    page.get_by_label("Narrow it down…").select_option("States")
    page.get_by_label("States 1", exact=True).select_option("exhausted")
    wording = page.locator(".ability-wording")
    expect(wording).to_contain_text("X is the number of exhausted Animalia you control")
    photograph("editor-amount")
    assert serious_findings(page) == []
    page.get_by_label("Count is").select_option("a number")
    page.get_by_label("Count", exact=True).fill("3")
    expect(wording).to_have_text("You may draw 3 cards.")


def test_a_conflict_shows_the_other_edit_and_keeps_the_typing(designer_page, photograph):
    page, other = designer_page, designer_page.context.new_page()
    for tab, field, value in ((page, "Damage", "11"), (other, "Defense", "12")):
        tab.goto("/design/cards/seal/")
        number(tab, field).fill(value)
    save(other)
    expect(other.get_by_text("Saved in the draft.")).to_be_visible()
    save(page)
    expect(page.locator(".differences")).to_contain_text("→ 12")
    expect(number(page, "Damage")).to_have_value("11")
    photograph("editor-conflict")
    save(page)
    expect(page.get_by_text("Saved in the draft.")).to_be_visible()
    card = drafted(page, "seal")
    assert (card["damage"], card["defense"]) == (11, 12)


def test_a_text_that_does_not_fit_is_listed_by_the_print_check(designer_page, photograph):
    page = designer_page
    page.goto("/design/cards/tuna/")
    page.get_by_role("textbox", name="Wording").fill("Draw a card, then put it back. " * 40)
    expect(page.locator("#preview")).to_contain_text("does not fit")
    save(page)
    page.get_by_role("link", name="Print check").click()
    expect(page.locator("#proof")).to_contain_text("The rules text does not fit")
    photograph("print-check")
    assert serious_findings(page) == []


def test_a_boss_game_card_is_made_with_the_buttons(designer_page):
    page = designer_page
    page.goto("/design/new/?game=boss")
    page.get_by_label("Name", exact=True).fill("Cod")
    for word in ("Forest", "Ocean", "Block", "Hunt", "Flee", "Hunt"):
        page.get_by_role("button", name=word, exact=True).click()
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Ocean", "Block", "Flee"])
    expect(page.get_by_alt_text("The card’s face")).to_be_visible()
    assert serious_findings(page) == []
    save(page)
    expect(page.get_by_text("Saved in the draft")).to_be_visible()
    cod = page.request.get("/api/v1/cards/cod/?game=boss&release=draft").json()
    assert (cod["habitat"], cod["keywords"]) == ("Ocean", ["Block", "Flee"])
