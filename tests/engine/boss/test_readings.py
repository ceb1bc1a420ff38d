"""Where the rules text is silent: the readings of docs/games/boss.md."""

import pytest

from engine.boss.rules import machine
from engine.core.protocol import CAPPED, Outcome
from tests.engine.boss.positions import Table, animal, animals, battle, before_own_turn, side

STALEMATE = Outcome(None, "stalemate")


def test_a_weak_attack_only_rests_and_nothing_carries_over():
    one, other, target = animal(3000), animal(3000), animal(4000)
    table = battle(side(one, other), side(target)).attack(one, on=target).attack(other, on=target)
    assert (table.a.animals, table.b.animals) == ([one, other], [target])


def test_an_empty_deck_gives_what_it_has():
    table = before_own_turn(side(deck=animals(2), discard=animals(4)))
    assert (len(table.a.hand), len(table.a.discard), table.state.outcome) == (2, 4, None)


def test_with_reshuffling_the_discard_refills_the_deck_in_the_middle_of_a_draw():
    a = before_own_turn(side(deck=animals(2), discard=animals(4)), reshuffle=True).a
    assert (len(a.hand), len(a.deck), a.discard) == (5, 1, [])


def test_the_first_turn_can_be_without_a_battle():
    assert Table(turn=1).do("battle").asked == (0, "battle")
    table = Table(turn=1, first_turn_attack=False)
    assert table.refuses("battle")
    assert table.do("end_turn").do("battle").asked == (1, "battle")


def test_a_new_animal_acts_at_once_and_battle_does_not_go_back():
    x, spare = animal(5000), animal()
    table = Table(side(hand=[x, spare])).do("place", x, "left").do("battle")
    assert table.refuses("place", spare, "right") and table.refuses("move", x, "centre")
    assert table.attack(x, on=table.b.boss).b.hp == 3


def test_a_big_hand_is_kept():
    assert len(before_own_turn(side(hand=animals(8), deck=animals(3))).a.hand) == 8


def test_a_boss_teams_up_and_wakes():
    table = battle(side(x := animal(2000)), side(boss=animal(7000)))
    assert table.attack(x, table.a.boss, on=table.b.boss).b.hp == 3
    assert table.do("end_turn").pass_turn().a.rested == []


def test_a_rested_animal_guards_at_full_power():
    x, guard = animal(2000), animal(3000)
    table = battle(side(x), side(None, guard, rested=[guard])).do("attack", x)
    assert table.offered("target") == {guard}
    assert table.do("target", guard).b.animals == [guard]


def test_a_cancelled_team_up_or_hunt_rests_nobody():
    hunter, other = animal(1000, "Hunt"), animal()
    table = Table(side(hunter, other), side(animal())).do("hunt", hunter).do("cancel").do("battle")
    table.do("attack", hunter).do("join", other).do("cancel")
    assert (table.a.rested, table.offered("attack")) == ([], {hunter, other})


def test_a_moved_animal_stays_rested_and_a_replacement_is_upright():
    x, new = animals(2)
    table = Table(side(x, hand=[new], rested=[x])).do("move", x, "right")
    assert table.a.rested == [x]
    assert table.do("place", new, "right").a.rested == []


def test_block_works_while_rested_and_at_each_opening():
    one, other = animal(1000, "Block"), animal(1000, "Block")
    x = animal()
    table = Table(side(x), side(one, None, other, rested=[one])).do("battle").do("block", one)
    assert table.asked == (0, "battle")
    table.attack(x, on=one).do("block", other)
    assert (table.b.zones, table.b.rested) == ([None, other, None], [])


def test_a_fallen_side_opens_no_block():
    x, victim = animals(2)
    table = Table(side(x), side(victim, None, animal(1000, "Block"))).do("battle").do("pass")
    assert table.attack(x, on=victim).asked == (0, "battle")


def test_after_a_hunt_there_is_flee_but_no_charge_and_block_waits_for_battle():
    hunter, prey = animal(1000, "Hunt", "Charge"), animal(1000, "Flee")
    table = Table(side(hunter), side(None, prey, animal(1000, "Block", level=3)))
    table.do("hunt", hunter).do("target", prey).do("escape", prey)
    assert (table.asked, table.b.hand, table.b.hp) == ((0, "prepare"), [prey], 4)
    assert table.do("battle").asked == (1, "block")


def test_hunt_needs_an_upright_hunter_and_prey():
    hunter = animal(1000, "Hunt")
    assert Table(side(hunter, rested=[hunter]), side(animal())).refuses("hunt", hunter)
    assert Table(side(hunter), side(animal(level=3))).refuses("hunt", hunter)


def test_moving_does_not_forage():
    forager = animal(1000, "Forage")
    assert Table(side(forager, deck=animals(3))).do("move", forager, "centre").a.hand == []


def test_what_has_left_a_zone_comes_back_only_on_a_later_turn():
    one, other = animal(1000, "Flee"), animal(1000, "Flee")
    table = Table(side(one, hand=[other])).do("place", other, "left").do("escape", one)
    assert table.refuses("place", one, "left") and table.refuses("place", one, "right")
    assert one in table.pass_turn().pass_turn().offered("place")


def test_reshuffling_gives_foragers_no_endless_loop():
    one, other = animal(1000, "Forage"), animal(1000, "Forage")
    table = Table(side(one, hand=[other]), reshuffle=True).do("place", other, "left")
    assert (table.a.hand, table.offered("place")) == ([one], set())


def test_an_animal_that_fled_from_the_enemy_can_be_placed_next_turn():
    x, runner = animal(), animal(1000, "Flee")
    table = battle(side(x), side(runner)).attack(x, on=runner).do("escape", runner)
    assert table.do("end_turn").offered("place") == {runner}


def test_after_a_defeat_come_flee_then_each_charge_then_the_win_then_block():
    for hp, then in [(3, (1, "block")), (2, None), (1, None)]:
        team, victim = (animal(1000, "Charge"), animal(1000, "Charge")), animal(2000, "Flee")
        table = battle(side(*team), side(animal(1000, "Block"), victim, hp=hp))
        assert (table.attack(*team, on=victim).asked, table.b.hp) == ((1, "escape"), hp)
        assert (table.do("escape", victim).asked, table.b.hp) == (then, max(hp - 2, 0))


def test_charge_adds_nothing_to_a_hit_on_the_boss():
    table = battle(side(x := animal(5000, "Charge")))
    assert table.attack(x, on=table.b.boss).b.hp == 3


def test_a_boss_hunts_and_uses_stealth_from_behind_its_centre():
    boss, prey = animal(5000, "Hunt", "Stealth"), animal()
    table = Table(side(None, animal(), boss=boss), side(prey))
    assert table.do("hunt", boss).do("target", prey).b.discard == [prey]
    assert battle(side(None, animal(), boss=boss)).do("stealth", boss).b.hp == 3


def test_a_boss_charges_and_never_blocks():
    boss, victim = animal(5000, "Charge"), animal()
    table = Table(side(boss=boss), side(None, victim, boss=animal(5000, "Block"))).do("battle")
    assert (table.attack(boss, on=victim).asked, table.b.hp) == ((0, "battle"), 3)


@pytest.mark.parametrize(("zones", "outcome"), [(3, STALEMATE), (2, None)])
def test_a_full_board_that_cannot_be_broken_guards_its_boss_for_good(zones, outcome):
    wall = side(*(animal(9000) for _ in range(zones)), boss=animal(1000))
    wall.passive = True
    assert battle(side(), wall).do("end_turn").state.outcome == outcome


@pytest.mark.parametrize(
    ("piles", "format", "is_drawn"),
    [
        ({}, {}, True),
        ({"deck": [animal(1000, "Stealth")]}, {}, False),
        ({"deck": [animal(1000, "Stealth", level=7)]}, {}, True),
        ({"discard": [animal(1000, "Stealth")]}, {}, True),
        ({"discard": [animal(1000, "Stealth")]}, {"reshuffle": True}, False),
        ({"hand": [animal(1000, level=3), animal(1000, level=3)]}, {}, False),
        ({"hand": [animal(1000, level=3), animal(1000, level=4)]}, {}, True),
        ({"hand": [animal(0, "Charge")]}, {}, False),
    ],
)
def test_it_is_a_draw_once_no_boss_can_be_damaged(piles, format, is_drawn):
    table = battle(side(boss=animal(5000), **piles), side(animal(), boss=animal(7000)), **format)
    table.b.passive = True
    assert (table.do("end_turn").state.outcome == STALEMATE) is is_drawn


def test_players_who_never_fight_are_stopped():
    table = Table()
    while table.asked:
        table.pass_turn()
    assert (table.state.outcome, table.state.turn) == (CAPPED, 100)


def test_moving_for_ever_is_stopped():
    table = Table(side(x := animal()))
    for number in range(machine.MAX_ANSWERS_A_TURN):
        table.do("move", x, ("centre", "left")[number % 2])
    assert (table.state.outcome, table.asked) == (CAPPED, None)
