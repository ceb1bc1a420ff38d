"""A whole game, the table's tools, its fit on a laptop, and the replay viewer."""

import re

import pytest
from playwright.sync_api import expect

from engine.animalia.rules.narration import _ENDINGS, _EVENTS
from tests.browser.accessibility import serious_findings
from tests.browser.playing import LAPTOP, Player, laptop_player

pytestmark = pytest.mark.thorough

MOST_MOVES = 400
SMALL = "A: {hand: [Northern Krill, Kelp, Bush], play: [Kelp]}"


def crowd(side, count):
    """Tokens that all differ, so that none piles, among one of everything else."""
    tokens = "".join(
        f"\n    - {{card: Rat token, counters: {{Fat: {n + 1}}}}}" for n in range(count)
    )
    return f"""
{side}:
  hand: [Orca, Seal, Tuna, Minke, Humpback, Moose, Rookery, Kelp, Bush, Tree, Fungi, Mayfly]
  aliens: [Breeding Program, Paper Rewrite]
  used_aliens: [Human with Camera]
  corpses: [Salmon]
  play:
    - 5 Kelp
    - {{card: 2 Kelp, exhausted: true}}
    - 3 Bush
    - Tree
    - Oarweed
    - Crèche
    - {{card: Herring, as: front{side}}}
    - {{card: 2 Herring, behind: front{side}}}
    - {{card: Seal, as: host{side}, marked: 2}}
    - {{card: Foraging Harness, attached_to: host{side}}}{tokens}"""


@pytest.fixture(scope="module")
def player(browser, site):
    with laptop_player(browser, site) as player:
        yield player


def test_a_whole_game_against_the_bot_and_its_replay(player):
    page = player.page
    page.goto("/decks/dragonfly-wood-frog/")
    page.get_by_role("link", name="Play this deck").click()
    expect(page.get_by_role("radio", name="Dragonfly")).to_be_checked()
    player.deal(against="herbivore", seed=3)
    opening = player.log.text_content()
    for _ in range(MOST_MOVES):
        if not player.asked:
            break
        player.follow_hint()
    expect(page.locator("#question")).to_have_text(re.compile("You (win|lose)"))
    assert "Opponent plays" in player.log.text_content()
    ending, table = player.tip.inner_text(), page.url

    page.get_by_role("link", name="Watch the replay").click()
    player.wait()
    assert player.log.text_content() == opening
    player.key("PageDown", "PageDown")
    expect(page.locator("#phase")).to_contain_text("Turn 2")
    player.key("End")
    expect(player.tip).to_have_text(re.compile(f"^{re.escape(ending)}"))
    expect(page.get_by_role("button", name="Take over")).to_be_disabled()

    page.goto(table)
    player.go_by("Rematch")
    assert (player.asked, player.log.text_content()) == ("mulligan", opening)


def test_forty_tokens_fit_a_laptop(player):
    player.set_up(crowd("A", 40) + crowd("B", 0))
    assert player.overflowing() == []

    player.set_up(crowd("A", 20) + crowd("B", 20) + "\n    - Mangrove")
    expect(player.page.locator(".animals .card.token")).to_have_count(40)
    expect(player.card("Mangrove", "environment")).to_be_visible()
    assert player.overflowing() == []
    assert player.card("Rat").bounding_box()["height"] >= 44
    assert serious_findings(player.page) == []

    player.page.set_viewport_size({"width": 1366, "height": 400})
    assert player.overflowing() != []
    player.page.set_viewport_size({"width": 360, "height": 740})
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    player.page.set_viewport_size(LAPTOP)


def test_piles_and_large_views_open(player):
    player.set_up("A: {play: [40 Plankton Biomass], discard: [Orca], corpses: [Seal]}")
    expect(player.card("Plankton Biomass")).to_contain_text("×40")
    player.press("Your Discard: 1")
    player.card("Orca", "pile").click(button="right")
    large = player.page.get_by_role("dialog", name="Large view")
    expect(large.get_by_role("img", name="Hunt, Dive")).to_be_visible()


def test_the_keyboard_plays_undoes_and_concedes(player):
    player.set_up(SMALL)
    player.key("ArrowRight", "ArrowRight", "ArrowRight")
    expect(player.card("Northern Krill")).to_be_focused()
    player.key("Enter", "Enter")
    player.reads("You play Northern Krill")
    player.key("u")
    expect(player.card("Northern Krill", "near-hand")).to_be_visible()
    player.press("Concede")
    player.key("Tab", "Enter")
    expect(player.page.locator("#question")).to_have_text("You lose.")


def test_a_double_click_and_a_stale_tab_act_once(player):
    player.set_up(SMALL, "passive")
    page = player.page
    player.press("End the turn")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    player.wait()
    expect(page.locator("#phase")).to_contain_text("Turn 5")

    other_tab = Player(page.context.new_page())
    other_tab.page.goto(page.url)
    other_tab.wait()
    other_tab.press("End the turn")
    other_tab.page.close()
    player.press("End the turn")
    expect(page.get_by_role("alert")).to_contain_text("moved on")
    expect(page.locator("#phase")).to_contain_text("Turn 7")


def test_a_move_after_the_session_has_ended_says_to_sign_in(player):
    player.set_up(SMALL, "passive")
    player.page.context.clear_cookies(name="animalia_session")
    player.press("End the turn")
    expect(player.page.get_by_role("alert")).to_contain_text("sign in again in another tab")


def test_both_seats_hide_the_hands_in_between(player):
    player.set_up("{A: {hand: [Orca], zoo: [2 Minke]}, B: {hand: [Moose], zoo: [2 Seal]}}", "human")

    def in_sight():
        drawn = player.table.inner_text() + player.page.locator("#board").inner_html()
        return [name for name in ("Orca", "Moose", "Seal") if name in drawn]

    assert in_sight() == []
    player.press("I am A")
    player.card("Orca").hover()
    assert in_sight() == ["Orca"]
    player.press("End the turn")
    player.key("Escape", "Escape")
    assert in_sight() == []
    player.press("I am B")
    assert in_sight() == ["Moose", "Seal"]


def test_an_undo_across_the_hand_over_takes_back_the_whole_block(player):
    player.set_up(
        "{phase: combat, cards: {Runt: 1/1}, A: {play: [2 Runt]}, B: {play: [Seal, Moose]}}",
        "human",
    )
    player.press("I am A")
    player.click("Runt")
    player.press("I am B")
    player.click("Moose")
    player.press("Block with 1")
    player.press("I am A")
    player.press("Undo")
    player.press("I am B")
    expect(player.page.locator("#answers")).to_have_text("Don’t block")


def test_every_sentence_of_the_log_is_addressed_to_the_player(player):
    player.set_up(SMALL)
    retold = ("turn", "ravaged")
    wordings = [words for kind, words in (_EVENTS | _ENDINGS).items() if kind not in retold]
    names = {"card": "Seal", "other": "Tuna", "number": 2, "text": "+1/+1"}
    reword = """async (texts) => {
      const table = document.querySelector("script[src*='play/table']").src;
      const { inPerson } = await import(new URL("seat-names.js", table));
      const position = { seats: [{ letter: "A" }, { letter: "B" }], you: 1 };
      return texts.map((text) => inPerson(position, text));
    }"""
    theirs, yours = (
        player.page.evaluate(reword, [words.format(seat=seat, **names) for words in wordings])
        for seat in "AB"
    )
    assert [text for text in theirs + yours if re.search(r"\b[AB]\b", text)] == []
    assert [text for text in yours if re.search(r"^You (.* and )?(?!its)[a-z]+s\b", text)] == []
    assert {"You find Seal and shuffle.", "Seal triggers for you."} < set(yours)
    assert {"Opponent concedes.", "Opponent’s Seal dies."} < set(theirs)


def test_a_simulated_game_is_watched_saved_and_taken_over(player):
    page = player.page
    player.set_up(SMALL)
    fields = {"decks": "whales", "games": 1, "seed": 1, "seat": "first"}
    page.goto(player.post("/lab/goldfish/", **fields).headers["hx-redirect"])
    page.get_by_role("link", name="Watch game 0").click()
    player.wait()
    for _ in range(3):
        player.press("Next turn")
    expect(page.locator("#far-hand .card").first).to_be_visible()
    assert player.overflowing() + serious_findings(page) == []
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save as a judge scenario").click()
    scenario = saving.value.path().read_text()
    watched = page.locator("#near-hand .name").all_inner_texts()

    player.press("Take over")
    player.go_by("Play on")
    assert player.asked == "main"
    assert page.locator("#near-hand .name").all_inner_texts() == watched

    page.goto("/play/")
    expect(page.get_by_role("link", name="Whales against Passive opponent")).to_be_visible()
    page.get_by_text("Start from a judge scenario").click()
    page.get_by_role("textbox", name="Scenario").fill(scenario)
    player.go_by("Set up the position")
    assert sorted(page.locator("#near-hand .name").all_inner_texts()) == sorted(watched)
