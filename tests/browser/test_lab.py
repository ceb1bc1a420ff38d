"""The lab in a browser: starting, cancelling and reading, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings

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
