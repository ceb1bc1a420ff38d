"""What the wider vocabulary asks of a person at the table, and what it shows them."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import laptop_player
from tests.engine.test_bot import event
from tests.engine.test_bot_terms import (
    ANY,
    OWN_CARD,
    SURGE,
    TOP_THREE,
    field,
    grant,
    triggered,
    unable_to,
    unless,
)

pytestmark = pytest.mark.thorough

THEIR_HAND = "{all: {type: card, controller: opponent, among: hand}}"


@pytest.fixture(scope="module")
def player(browser, site):
    with laptop_player(browser, site) as player:
        yield player


def set_up(player, card, position):
    player.set_up(f"cards: {{New: {card}}}\n{position}")


def test_all_the_cards_that_are_looked_at_show_beside_those_that_can_be_picked(player):
    pick = "{do: return_to_hand, target: {choose: {among: looked}, up_to: true}}"
    rest = "{do: move, to: bottom, order: any, target: {all: {type: card, among: looked}}}"
    card = event(f"{{do: look, target: {TOP_THREE}}}, {pick}, {rest}")
    set_up(player, card, "A: {hand: [New], zoo: [Kelp, Seal, Bush, Orca]}")
    player.click("New")
    expect(player.card("Kelp", "tray")).to_contain_text("Seen")
    assert "Orca" not in player.page.content()
    player.click("Seal", "tray")
    player.click("Bush", "tray")
    player.reads("You put Bush on the bottom of a Zoo.You put Kelp on the bottom of a Zoo.")
    expect(player.card("Seal", "near-hand")).to_be_visible()


def test_a_hand_that_is_looked_at_shows_until_the_next_move(player):
    card = event(f"{{do: look, target: {THEIR_HAND}}}")
    set_up(player, card, "A: {hand: [New, Kelp]}\nB: {hand: [Orca, Moose], play: [Seal]}")
    assert "Orca" not in player.page.content()
    player.click("New")
    expect(player.page.locator("#tray .card")).to_have_count(2)
    player.press("Hide seen cards")
    expect(player.page.locator("#tray")).to_be_hidden()
    player.press("Show seen cards")
    expect(player.card("Orca", "tray")).to_be_visible()
    player.click("Kelp")
    expect(player.page.locator("#tray")).to_be_hidden()
    player.reads("You look at Orca and Moose.")


def test_what_the_bot_looks_at_stays_hidden_and_what_it_reveals_is_shown(player):
    top = "{choose: {type: card, controller: you, among: zoo}, pick: top}"
    looks = f"{{do: look, reveal: true, target: {top}}}, {{do: look, target: {TOP_THREE}}}"
    position = "active: B\nphase: combat\nB: {play: [New], zoo: [Moose, Orca]}"
    set_up(player, triggered("turn_ends", looks, "0/1"), position)
    player.reads("Opponent reveals Moose.Opponent looks at 3 cards.")
    expect(player.card("Moose", "tray")).to_be_visible()
    assert "Orca" not in player.page.content()


def test_an_instinct_is_played_before_a_fight(player):
    set_up(
        player,
        SURGE,
        "active: B\nphase: combat\nA: {hand: [New], play: [Seal]}\nB: {play: [Moose]}",
    )
    expect(player.page.locator("#question")).to_contain_text("before defenders are chosen")
    player.press("Pass")
    player.click("Seal")
    player.press("Block with 1")
    expect(player.page.locator("#question")).to_contain_text("before the fight")
    player.click("New")
    player.click("Seal")
    player.reads("Your Seal gets +4/+4 for this turn.")


@pytest.mark.parametrize(
    ("ban", "wrong", "right"), [("be_blocked_by_one", 1, 2), ("be_blocked_by_several", 2, 1)]
)
def test_a_block_of_the_wrong_size_cannot_be_sent(player, ban, wrong, right):
    position = "active: B\nphase: combat\nA: {play: [Mayfly, Herring]}\nB: {play: [New]}"
    set_up(player, unable_to(ban, "9/9"), position)
    for name in ("Mayfly", "Herring")[:wrong]:
        player.click(name)
    expect(player.page.get_by_role("button", name=f"Block with {wrong}")).to_be_disabled()
    player.click("Herring")
    player.press(f"Block with {right}")
    player.reads("You block with Mayfly" + (" and Herring." if right == 2 else "."))


def test_a_toll_says_what_follows_and_is_paid(player):
    card = event(unless("{do: pay, cost: '[Any]'}", f"{{do: discard, target: {OWN_CARD}}}"))
    set_up(player, card, "active: B\nA: {hand: [Seal], play: [Kelp, Bush]}\nB: {hand: [New]}")
    expect(player.tip).to_contain_text("If not, discard a card")
    player.press("Yes")
    expect(player.page.get_by_role("button", name="Cancel")).to_have_count(0)
    player.click("Bush")
    player.reads("You pay, exhausting Bush.")
    expect(player.card("Seal", "near-hand")).to_be_visible()


def test_a_card_is_picked_from_an_opposing_pile(player):
    card = event("{do: move, to: play, target: {choose: {among: discard}}}")
    set_up(player, card, "A: {hand: [New], discard: [Seal]}\nB: {discard: [Moose, Kelp]}")
    player.click("New")
    player.click("Moose", "tray")
    expect(player.card("Moose", "near-animals")).to_be_visible()


def test_what_effects_leave_behind_is_on_the_table(player):
    later = "{do: later, at: your_next_turn, effects: [{do: draw}]}"
    card = event(f"{grant('kind: static, cannot: [block]', ANY)}, {later}")
    den = field(
        "{kind: bestow, affects: {controller: you}, "
        "ability: {kind: activated, cost: '[Exhaust]', effects: [{do: trophy}]}}"
    )
    position = "A: {hand: [New], play: [Den, Seal]}\nB: {play: [Moose]}"
    set_up(player, f"{card}, Den: {den}", position)
    player.click("New")
    player.click("Moose")
    expect(player.card("Moose.*Has “This cannot block.” for this turn")).to_be_visible()
    expect(player.page.locator("#near-player")).to_contain_text("as your next turn starts, draw")
    assert player.overflowing() == []
    player.click("Seal")
    player.choose("Add a trophy")
    player.reads("You gain a trophy worth 1.")
