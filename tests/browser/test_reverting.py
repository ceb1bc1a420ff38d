import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings

pytestmark = pytest.mark.thorough


def test_an_import_is_reverted_with_its_confirmed_wording(designer_page, photograph):
    page = designer_page
    page.goto("/design/import/")
    sheet = b"Name,Text\nSeal,It basks.\nQuokka,It smiles.\n"
    page.locator("#import-picker").set_input_files(
        {"name": "wordings.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    page.get_by_role("button", name="Import into the draft").click()
    page.get_by_role("link", name="Open the queue").click()
    for left in (1, 0):
        page.get_by_role("button", name="What plays now is right").first.click()
        expect(page.get_by_role("button", name="What plays now is right")).to_have_count(left)

    page.get_by_role("link", name="Log", exact=True).click()
    page.get_by_role("button", name="Revert change 1").click()
    expect(page.get_by_text("2 later changes depend on this one")).to_be_visible()
    photograph("revert-offer")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Revert all 3 changes").click()
    expect(page.get_by_text("Reverted by no. 4")).to_have_count(3)
    photograph("log-reverted")
    assert serious_findings(page) == []
    page.get_by_role("link", name="Publish", exact=True).click()
    expect(page.get_by_text("Nothing changed.")).to_be_visible()
