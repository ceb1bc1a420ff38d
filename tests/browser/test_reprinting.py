"""A deck is tested, printed and marked. After a release and a swap it is printed again."""

import pytest
from playwright.sync_api import expect

from tests.decks.helpers import LEGAL
from tests.decks.printing.reading import pages_of, printed_names

pytestmark = pytest.mark.thorough


def api_of(page):
    page.goto("/accounts/")
    page.get_by_label("Token name").fill("Another tab")
    page.get_by_label("Token name").press("Enter")
    headers = {"Authorization": f"Token {page.get_by_label('Your new token').input_value()}"}

    def send(method, path, **body):
        answer = page.request.fetch(
            f"/api/v1/{path}", method=method, headers=headers, data=body or None
        )
        assert answer.ok, answer.text()
        return answer.json()

    return send


def download(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PDF").click()
    return started.value.path().read_bytes()


def test_from_an_older_report_to_a_reprint(designer_page, photograph):
    page, api = designer_page, api_of(designer_page)
    slug = api("POST", "decks/", name="Colony", list=f"64 Kelp\n2 Tuna\n{LEGAL[8:]}")["slug"]
    report = api("POST", "simulations/", kind="goldfish", decks=[slug], games=20)["id"]
    page.goto(f"/decks/{slug}/print/?paper=letter&size=poker&backs=true")
    page.get_by_role("button", name="Mark as printed").click()
    expect(page.get_by_text("Marked as printed. Next time")).to_be_visible()

    revision = api("GET", "draft/")["revision"]
    api("PATCH", "draft/cards/seal/", values={"name": "Grey Seal"}, based_on=revision, reason="x")
    api("POST", "releases/", name="0.57")
    api("PATCH", f"decks/{slug}/", list=f"64 Kelp\n2 Sardine\n{LEGAL[8:]}")
    page.get_by_role("button", name="Mark as printed").click()
    expect(page.get_by_text("Not marked as printed. The deck or its cards")).to_be_visible()
    photograph("print-stale")

    page.goto(f"/simulations/{report}/")
    expect(page.get_by_role("heading", name="Card by card")).to_be_visible()
    expect(page.get_by_role("link", name="Print it as it was played")).to_be_visible()
    photograph("report-older")
    assert {"Grey Seal", "Sardine"} <= set(printed_names(download(page)))

    page.get_by_role("link", name="Back to the deck").click()
    page.get_by_role("link", name="Print", exact=True).click()
    page.get_by_role("combobox", name="Only changed cards").select_option("0.56-playtest.1")
    expect(page.get_by_role("region", name="Preview")).to_contain_text("2 Sardine")
    photograph("reprint")
    pdf = download(page)
    front, back, *_ = pages_of(pdf)
    assert front.names == ["Grey Seal"] * 4 + ["Sardine"] * 2
    assert (round(front.width, 1), round(front.placed[0].cut.width, 1)) == (215.9, 63.5)
    assert len(back.cards) == 6

    page.get_by_label("Print backs").uncheck()
    expect(page.get_by_text("its kit was printed with backs").last).to_be_visible()
    photograph("reprint-mismatch")
