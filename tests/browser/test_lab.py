"""The lab in a browser: starting, cancelling and reading, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.decks.lab.test_expert import LOOP, LOOPING

pytestmark = pytest.mark.thorough


def run(page, kind, games):
    page.goto("/lab/")
    form = page.get_by_role("form", name=kind)
    form.get_by_label("Games").fill(str(games))
    form.get_by_role("button").click()


def test_a_job_is_cancelled_and_a_report_and_its_games_are_read(page):
    page.set_viewport_size({"width": 360, "height": 740})
    run(page, "Matchup", 2000)
    expect(page.get_by_role("progressbar", name="Games played")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Run again")).to_be_visible()

    run(page, "Goldfish", 2)
    expect(page.get_by_role("heading", name="Card by card")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    findings = serious_findings(page)
    page.get_by_label("Any game").fill("1")
    page.get_by_role("button", name="Read it").click()
    expect(page.get_by_role("heading", name="Turn 1: Whales (A)")).to_be_visible()
    assert findings + serious_findings(page) == []


def test_one_click_gets_a_second_opinion(page, photograph):
    page.set_viewport_size({"width": 360, "height": 740})
    run(page, "Goldfish", 2)
    page.get_by_role("button", name="Get a second opinion").dblclick()
    expect(page.locator("#second-opinion")).to_contain_text("The expert played 2 games")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("#second-opinion").scroll_into_view_if_needed()
    photograph("second-opinion")
    assert serious_findings(page) == []
    page.go_back()
    expect(page.get_by_role("button", name="Get a second opinion")).to_be_enabled()


def test_a_loop_is_shown_on_publish_and_in_a_report(designer_page, photograph):
    page = designer_page
    page.goto("/design/import/")
    sheet = {"name": "cards.csv", "mimeType": "text/csv", "buffer": LOOPING.encode()}
    page.get_by_label("Card files").set_input_files(sheet)
    page.get_by_role("button", name="Import into the draft").click()
    page.wait_for_load_state("networkidle")
    page.goto("/design/publish/")
    expect(page.get_by_text(LOOP)).to_be_visible()
    photograph("loop-on-publish")

    token = next(it["value"] for it in page.context.cookies() if it["name"] == "csrftoken")
    deck = {"list": "20 Nest & Twig\n20 Weaver\n30 Bush"}
    started = page.request.post(
        "/api/v1/simulations/?release=draft",
        data={"kind": "goldfish", "decks": [deck], "games": 2},
        headers={"X-CSRFToken": token},
        fail_on_status_code=True,
    )
    page.goto(started.json()["page_url"])
    expect(page.get_by_text(LOOP)).to_be_in_viewport()
    photograph("loop-in-a-report")
    assert serious_findings(page) == []
