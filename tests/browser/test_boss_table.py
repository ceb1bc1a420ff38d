"""The Boss game's board, played by its cards, zones and buttons."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_findings
from tests.browser.playing import laptop_player

pytestmark = pytest.mark.thorough

MOST_MOVES = 200


@pytest.fixture(scope="module")
def player(browser, site):
    with laptop_player(browser, site) as player:
        yield player


def follow_hint(player):
    page = player.page
    player.key("h")
    hint = player.tip.inner_text()
    if (button := page.locator("#answers .hinted")).count():
        button.click()
    elif player.asked == "prepare":
        page.locator(".card.hinted").click()
        zone = ["left", "centre", "right"].index(re.findall("left|centre|right", hint)[-1])
        page.locator("#near-side .zone").nth(zone).locator(".offered").click()
    else:
        player.key("Enter")
        if page.locator("#card-menu").is_visible():
            page.locator("#card-menu .hinted").press("Enter")
    player.wait()


def test_a_whole_game_against_the_bot_and_its_replay(player):
    page = player.page
    page.goto("/play/?game=boss")
    page.get_by_role("radio", name="Savanna").check()
    player.deal(against="ocean-demo", seed=3)
    page.locator("#near-hand .offered").first.click()
    assert player.overflowing() == []
    assert serious_findings(page) == []
    page.get_by_role("button", name=re.compile("^Place .* in the centre")).click()
    expect(page.locator("#near-side")).to_contain_text("Boss guarded")
    player.press("Undo")
    expect(page.locator("#near-side")).to_contain_text("Boss unguarded")

    for _ in range(MOST_MOVES):
        if player.asked:
            follow_hint(player)
    expect(page.locator("#question")).to_have_text(re.compile("You (win|lose)"))
    assert {"prepare", "battle", "attack"} <= player.kinds
    player.reads("has 0 HP left")

    page.get_by_role("link", name="Watch the replay").click()
    page.get_by_role("button", name="Last position").click()
    expect(page.locator("#tip")).to_contain_text("by defeating the Boss")
    page.get_by_role("link", name="The table").click()
    page.get_by_role("link", name="New game").click()
    expect(page.get_by_role("region", name="Your games")).to_contain_text("Savanna")
