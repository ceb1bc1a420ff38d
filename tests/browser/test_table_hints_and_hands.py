"""A hint's payment is the one on offer, and a running game's replay keeps the other hand hidden."""

import pytest

from tests.browser.playing import laptop_player

pytestmark = pytest.mark.thorough


@pytest.fixture
def player(browser, site):
    with laptop_player(browser, site) as player:
        yield player


def test_the_payment_that_a_hint_names_is_offered_and_made(player):
    fields = {"deck": "bears", "opposing_deck": "herbivore", "opponent": "default"}
    started = player.post("/play/start/", seed=101, first=0, **fields)
    player.page.goto(started.headers["hx-redirect"])
    player.wait()
    paid = 0
    while "Turn 11" not in player.log.text_content():
        if player.asked == "main":
            player.key("h")
        named = player.tip.text_content().partition(", paying with ")[2].partition(". ")[0]
        player.follow_hint()
        if named and player.asked == "pay":
            assert player.page.locator("#answers .primary").text_content() == f"Pay with {named}"
            player.key("h")
            assert player.tip.text_content().startswith(f"Hint: Pay with {named}. ")
            player.key("Enter")
            assert player.asked not in ("pay", "source")
            paid += 1
    assert paid > 3


def test_stepping_through_a_running_game_shows_only_your_own_hand(player):
    player.set_up("{A: {hand: [Orca], zoo: [2 Minke]}, B: {hand: [Moose], zoo: [2 Seal]}}", "human")

    def seen_in_replay():
        drawn = ""
        for key in ("Home", "ArrowRight"):
            player.key(key)
            drawn += player.page.content()
        return [name for name in ("Orca", "Moose", "Seal") if name in drawn]

    player.press("I am A")
    player.press("End the turn")
    player.press("I am B")
    player.page.get_by_text("More", exact=True).click()
    player.page.get_by_role("link", name="Step through this game").click()
    player.page.wait_for_url("**/replay/**")
    player.wait()
    assert seen_in_replay() == ["Moose", "Seal"]
    player.page.goto("/play/")
    player.page.get_by_role("link", name="Replay").first.click()
    player.page.wait_for_url("**/replay/**")
    player.wait()
    assert seen_in_replay() == []
