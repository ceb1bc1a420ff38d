"""Every kind of decision, answered by clicking, from a prepared position."""

import pytest
from playwright.sync_api import expect

from engine.animalia.rules.narration import QUESTIONS
from tests.browser.playing import laptop_player

pytestmark = pytest.mark.thorough

ANSWERED = set()
FORK = """
cards:
  Fork:
    type: event
    abilities:
      - kind: effect
        effects: [{do: choose_one, options: [{do: draw, count: 2}, {do: ravage, count: 3}]}]
"""


@pytest.fixture(scope="module")
def player(browser, site):
    with laptop_player(browser, site) as player:
        yield player


def answers(*kinds):
    """Claims kinds of decision for a test, which fails unless the page asked each of them."""
    ANSWERED.update(kinds)

    def checked(test):
        def run(player):
            player.kinds.clear()
            test(player)
            assert player.kinds >= set(kinds)

        return run

    return checked


def test_no_kind_of_decision_is_left_out():
    assert set(QUESTIONS) == ANSWERED


@answers("mulligan")
def test_a_mulligan_mark_comes_off_with_a_second_click(player):
    player.set_up("{phase: mulligan, turn: 1, A: {hand: [Kelp, Seal, Orca]}}")
    for name in ("Kelp", "Seal", "Kelp", "Orca"):
        player.click(name)
    player.press("Redraw 2")
    player.reads("You send back Seal and Orca.")
    player.press("Undo")
    player.press("Keep this hand")
    expect(player.log).not_to_contain_text("sends back Seal")


@answers("main", "pay", "source")
def test_a_payment_is_proposed_and_changed(player):
    player.set_up("A: {hand: [Salmon, Blue Whale], play: [2 Kelp, Sardine, Herring, Moose]}")
    expect(player.card("Blue Whale")).to_contain_text("Lacks 16 Plankton")
    player.click("Blue Whale")
    expect(player.page.locator("#card-menu")).to_contain_text("It needs 16[Plankton]")
    player.key("Escape")
    player.click("Salmon")
    expect(player.card("Sardine")).to_contain_text("Consumed")
    expect(player.page.locator("#near-resources .chosen")).to_contain_text("Pays")
    player.click("Moose")
    expect(player.tip).to_have_text("Moose cannot pay for this.")
    player.press("Change")
    player.click("Kelp.*can be picked")
    player.click("Herring")
    player.reads("You play Salmon, exhausting Kelp and consuming Herring.")

    player.press("Undo")
    player.click("Salmon")
    player.click("Herring")
    player.reads("You play Salmon, exhausting Kelp and consuming Herring.")


@answers("waiver")
def test_a_card_is_brought_without_a_symbol(player):
    player.set_up("A: {hand: [Invasive Species, Salmon], play: [Fungi, 2 Kelp, Sardine]}")
    player.click("Invasive Species")
    player.click("Salmon")
    player.choose("Salmon, without Small")
    player.press("Pay with")
    expect(player.card("Salmon", "near-animals")).to_contain_text("invasive")


@answers("respond")
def test_an_instinct_answers_the_bots_play(player):
    player.set_up("""
        active: B
        A: {hand: [Peer Review], play: [Fungi, Kelp]}
        B: {hand: [Reindeer], play: [3 Bush, Tree]}""")
    expect(player.card("Reindeer", "resolving")).to_be_visible()
    player.click("Peer Review")
    player.press("Pay with")
    player.reads("Reindeer is cancelled.")


@answers("host")
def test_an_attachment_lies_with_its_host_and_changes_its_numbers(player):
    player.set_up("A: {hand: [Foraging Harness], play: [2 Kelp, Seal, Tuna]}")
    player.click("Foraging Harness")
    player.press("Pay with")
    player.click("Seal")
    expect(player.page.get_by_role("group", name="Attached")).to_contain_text("Foraging Harness")
    seal = player.card(r"Seal.*Damage now 4 \(printed 3\)")
    expect(seal.locator(".raised, ins")).to_have_text(["Hunt", "4"])


@answers("order", "optional")
def test_triggers_are_ordered_and_one_is_accepted(player):
    player.set_up("A: {hand: [Seal], play: [Salmon, Brown Shrimp]}")
    player.click("Seal")
    player.press("Pay with")
    player.click("Salmon", "tray")
    player.press("Yes")
    player.reads("You draw Blank.")


@answers("target")
def test_cards_of_the_zoo_are_laid_out_and_put_in_order(player):
    player.set_up("A: {play: [Tree], zoo: [Seal, Orca, Tuna]}", "passive")
    player.click("Tree")
    player.choose("Use Tree")
    expect(player.tip).to_contain_text("the first goes on top")
    player.click("Orca", "tray")
    player.click("Orca.*Choice 1", "tray")
    player.click("Tuna", "tray")
    player.click("Seal", "tray")
    player.press("End the turn")
    player.reads("You draw Tuna and Seal.")


@answers("mode")
def test_one_of_two_effects_is_chosen(player):
    player.set_up(FORK + "A: {hand: [Fork]}")
    player.click("Fork")
    player.press("Ravage 3")
    player.reads("Opponent’s Zoo loses 3 Blank.")


def test_a_name_is_picked_and_a_card_that_is_set_aside_has_a_pile(player):
    player.set_up("""
        cards:
          Net:
            type: event
            abilities:
              - kind: effect
                effects: [{do: name, what: name}, {do: set_aside, target: {all: {chosen: name}}}]
        A: {hand: [Net]}
        B: {play: [Seal, Moose]}""")
    expect(player.page.locator("[data-pile=aside]")).to_have_count(0)
    player.click("Net")
    player.press("Seal")
    player.page.locator("[data-pile=aside]").click()
    expect(player.page.locator("#pile-title")).to_contain_text("Set aside (1)")
    player.key("Escape")


@answers("recruit", "new_front")
def test_a_swarm_is_built_and_loses_its_front(player):
    player.set_up("""
        cards:
          Queen: 1/1, Swarm, family Bee
          Drone: 1/2, Swarm, family Bee
          Worker: 1/3, Swarm, family Bee
        A: {play: [Queen, Drone, Worker]}""")
    player.click("Queen")
    player.choose("Stack behind Queen")
    player.click("Worker")
    player.click("Queen")
    player.choose("Stack behind Queen")
    expect(player.page.get_by_role("group", name="Swarm of 3")).to_be_visible()
    player.click("Queen")
    player.choose("Separate Queen")
    player.click("Drone")
    expect(player.card("Drone.*Front of a Swarm of 2")).to_be_visible()


@answers("combat", "prey")
def test_a_hunt_scores(player):
    player.set_up("{A: {play: [Orca, Sardine]}, B: {play: [Tuna, Herring]}}")
    player.press("Go to Combat")
    player.click("Orca")
    player.choose("Hunt with Orca")
    player.press("Back")
    player.click("Orca")
    player.choose("Hunt with Orca")
    player.click("Tuna")
    player.reads("You collect Tuna from the Hunt")
    expect(player.card("Orca.*Exhausted, 4 damage marked")).to_contain_text("−4")


def test_a_block_that_must_be_made_cannot_be_declined(player):
    player.set_up(
        """
        phase: combat
        cards:
          Brute: {is: 1/20, abilities: [{kind: static, affects: self, can: [must_be_blocked]}]}
        A: {play: [Brute]}
        B: {play: [Seal, Moose]}""",
        "human",
    )
    player.press("I am A")
    player.click("Brute")
    player.press("I am B")
    expect(player.page.get_by_role("button", name="Don’t block")).to_be_disabled()
    player.click("Seal")
    player.press("Block with 1")
    expect(player.log).to_contain_text("with Seal")


@answers("block", "split")
def test_a_group_blocks_and_the_damage_is_shared_out(player):
    player.set_up(
        """
        phase: combat
        cards: {Brute: 5/20}
        A: {play: [Brute, Sardine]}
        B: {play: [Seal, Tuna, Herring, Moose]}""",
        "human",
    )
    player.press("I am A")
    player.click("Brute")
    player.press("I am B")
    for name in ("Moose", "Seal", "Tuna", "Moose", "Herring"):
        player.click(name)
    player.press("Block with 3")
    player.press("I am A")
    for name in ("Seal", "Tuna", "Tuna", "Tuna", "Herring"):
        player.click(name)
    player.press("Deal the Damage")
    for dealt in ("1 to Seal", "3 to Tuna", "1 to Herring"):
        player.reads(f"Brute deals {dealt}.")


@answers("intercept")
def test_an_ambusher_intercepts(player):
    player.set_up(
        "{phase: combat, A: {play: [Grey Wolf]}, B: {play: [Herring, Platypus]}}", "human"
    )
    player.press("I am A")
    player.click("Grey Wolf")
    player.choose("Hunt with")
    player.click("Herring")
    player.press("I am B")
    expect(player.card("Herring")).to_contain_text("Hunted")
    player.click("Platypus")
    player.press("Intercept with 1")
    player.reads("B intercepts with Platypus.")


@answers("cheat_death")
def test_death_is_cheated(player):
    player.set_up("{phase: combat, A: {play: [Zombie Beetle, Mayfly]}, B: {play: [Moose]}}")
    player.click("Zombie Beetle")
    player.click("Mayfly")
    player.reads("Your Zombie Beetle returns to play.")
