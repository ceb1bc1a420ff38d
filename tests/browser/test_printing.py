import re

import pytest
from playwright.sync_api import expect

from tests.decks.printing.reading import pages_of

pytestmark = pytest.mark.thorough


def test_the_count_and_preview_follow_the_options(page):
    page.goto("/decks/whales/print/")
    for label in ("Leave out Basic Resources", "Leave out counters"):
        page.get_by_label(label).check()
    page.get_by_text("Token and counter counts").click()
    page.get_by_label("Seahorse token").fill("1")
    page.get_by_role("combobox", name="Paper").select_option("letter")
    expect(page.get_by_role("heading", name="8 sheets of Letter")).to_be_visible()
    expect(page.get_by_role("status")).to_have_text("72 cards on 8 Letter sheets.")
    expect(page).to_have_url(re.compile(r"/whales/print/\?no_basics=true&no_counters=true&"))
    page.get_by_role("link", name="Page 8").click()
    page.get_by_role("img", name="Page 8 of 8").evaluate("image => image.decode()")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    assert len(pages_of(download.value.path().read_bytes())) == 8

    page.get_by_role("button", name="Mark as printed").click()
    page.get_by_role("combobox", name="Only changed cards").select_option("@printed")
    expect(page.get_by_role("heading", name="Nothing has changed")).to_be_visible()
    page.get_by_label("Seahorse token").fill("3")
    expect(page.get_by_role("region", name="Preview")).to_contain_text("2 Seahorse token")
