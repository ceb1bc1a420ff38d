"""Model-written cases from the rules text. test_boss_construction.py has those for decks."""

import pytest

from engine.boss.cards import ESCAPES
from engine.core.errors import InputError
from engine.core.protocol import Outcome, option_with_id
from tests.engine.boss.positions import Table, animal, animals, battle, before_own_turn, side


def test_only_the_turn_players_animals_wake():
    mine, theirs = animals(2)
    table = before_own_turn(side(mine, rested=[mine]), side(theirs, rested=[theirs]))
    assert (table.a.rested, table.b.rested) == ([], [theirs])


def test_a_short_hand_is_refilled():
    a = before_own_turn(side(hand=animals(2), deck=animals(10))).a
    assert (len(a.hand), len(a.deck)) == (5, 7)


def test_a_full_hand_draws_nothing():
    a = before_own_turn(side(hand=animals(5), deck=animals(10))).a
    assert (len(a.hand), len(a.deck)) == (5, 10)


def test_the_cap_may_be_reached_and_not_passed():
    one, two = animal(level=1), animal(level=2)
    table = Table(side(animal(level=3), animal(level=2), hand=[one, two]))
    assert table.refuses("place", two, "right")
    assert table.do("place", one, "right").a.level == 6


def test_a_fourth_animal_can_only_replace():
    fourth = animal()
    for zone in ("left", "centre", "right"):
        table = Table(side(*animals(3), hand=[fourth]))
        assert [o.zone for o in table.state.pending.options if o.verb == "place"] == [0, 1, 2]
        assert table.refuses("place", fourth)
        table.do("place", fourth, zone)
        assert (len(table.a.animals), len(table.a.discard)) == (3, 1)


def test_the_cap_is_tested_after_the_replaced_animal_has_left():
    old, new = animal(level=2), animal(level=2)
    table = Table(side(animal(level=3), old, animal(level=1), hand=[new]))
    assert table.refuses("place", new, "right")
    table.do("place", new, "centre")
    assert (table.a.zones[1], table.a.level, table.a.discard) == (new, 6, [old])


def test_animals_swap_and_move():
    x, y = animals(2)
    table = Table(side(x, y)).do("move", x, "centre")
    assert table.a.zones == [y, x, None]
    table.do("move", y, "right")
    assert (table.a.zones, table.a.discard) == ([None, x, y], [])


def test_the_boss_zone_is_no_animal_zone():
    x, spare = animal(level=2), animal(level=2)
    table = Table(side(x, animal(level=2), animal(level=2), boss=animal(level=6), hand=[spare]))
    assert table.a.level == 6 and spare in table.offered("place")
    assert table.a.boss not in table.offered("move")
    assert [o.zone for o in table.state.pending.options if o.piece is x] == [1, 2]
    with pytest.raises(InputError, match="not one of the options"):
        option_with_id(table.state.pending, f"move:{x.id}:boss")


def test_an_attacker_rests_and_cannot_attack_again():
    x = animal(3000)
    table = battle(side(x))
    assert table.attack(x, on=table.b.boss).a.rested == [x]
    assert table.refuses("attack", x)


def test_the_centre_guards_the_boss():
    x, left, centre = animals(3)
    table = battle(side(x), side(left, centre)).do("attack", x)
    assert table.offered("target") == {left, centre}
    assert table.refuses("target", table.b.boss)


def test_the_sides_do_not_guard_the_boss():
    x, left, right = animals(3)
    table = battle(side(x), side(left, None, right)).do("attack", x)
    assert table.offered("target") == {left, right, table.b.boss}


def test_a_boss_attacks_only_past_an_empty_centre():
    blocked = battle(side(None, animal()))
    assert blocked.refuses("attack", blocked.a.boss)
    free = battle(side(animal(), None, animal()))
    assert free.attack(free.a.boss, on=free.b.boss).b.hp == 3


def test_equal_power_hits_a_boss():
    for power, hp in [(5000, 3), (4000, 4)]:
        table = battle(side(x := animal(power)))
        assert table.attack(x, on=table.b.boss).b.hp == hp


def test_each_hit_takes_one_hp():
    big, equal, boss = animal(9000), animal(3000), animal(3000)
    table = battle(side(big, equal), side(boss=boss))
    assert table.attack(big, on=boss).b.hp == 3
    assert table.attack(equal, on=boss).b.hp == 2
    assert (table.b.boss, table.b.discard) == (boss, [])


def test_the_last_hp_wins():
    table = battle(side(x := animal(5000)), side(hp=1))
    table.attack(x, on=table.b.boss)
    assert (table.state.outcome, table.asked) == (Outcome(0, "boss"), None)


def team_of_5000_defeats(power):
    team, target = [animal(3000), animal(2000)], animal(power)
    table = battle(side(*team), side(target)).attack(*team, on=target)
    assert table.a.rested == table.a.animals == team
    assert table.b.animals + table.b.discard == [target]
    return target in table.b.discard


def test_a_team_adds_its_power():
    assert team_of_5000_defeats(4000)


def test_a_teams_tie_is_enough():
    assert team_of_5000_defeats(5000)


def test_a_team_can_fall_short():
    assert not team_of_5000_defeats(6000)


def test_a_team_hits_once():
    team = animal(3000), animal(2000)
    table = battle(side(*team))
    assert table.attack(*team, on=table.b.boss).b.hp == 3


def test_block_as_battle_begins():
    x, blocker = animal(), animal(1000, "Block")
    table = Table(side(x), side(blocker)).do("battle")
    assert table.asked == (1, "block")
    assert table.do("block", blocker).b.zones == [None, blocker, None]
    assert table.do("attack", x).offered("target") == {blocker}


def test_block_when_the_centre_falls():
    x, centre, blocker = animal(3000), animal(2000), animal(1000, "Block")
    table = battle(side(x), side(None, centre, blocker)).attack(x, on=centre)
    assert table.asked == (1, "block")
    assert table.do("block", blocker).b.zones == [None, blocker, None]
    assert table.asked == (0, "battle")


def test_no_block_once_an_attack_is_declared():
    x, blocker = animal(5000), animal(1000, "Block")
    table = Table(side(x), side(blocker)).do("battle").do("pass").do("attack", x)
    assert table.refuses("block", blocker)
    assert table.do("target", table.b.boss).b.hp == 3
    assert table.refuses("block", blocker)


def test_forage_draws_two():
    forager = animal(1000, "Forage")
    a = Table(side(hand=[forager, *animals(4)], deck=animals(10))).do("place", forager, "left").a
    assert (len(a.hand), len(a.deck)) == (6, 8)


def test_hunt_goes_by_level_and_not_power():
    hunter, prey = animal(1000, "Hunt"), animal(5000, level=2)
    table = Table(side(hunter), side(prey, None, animal(level=3))).do("hunt", hunter)
    assert table.offered("target") == {prey}
    table.do("target", prey)
    assert (table.a.rested, table.b.discard) == ([hunter], [prey])


def test_no_hunt_in_battle():
    hunter = animal(1000, "Hunt")
    assert battle(side(hunter), side(animal())).refuses("hunt", hunter)


def test_stealth_passes_the_guard():
    x = animal(1000, "Stealth")
    table = battle(side(x), side(None, animal())).do("stealth", x)
    assert (table.b.hp, table.a.rested) == (3, [x])
    assert table.refuses("attack", x) and table.refuses("stealth", x)


def test_charge_needs_a_defeat():
    for power, hp in [(2000, 3), (4000, 4)]:
        x, target = animal(3000, "Charge"), animal(power)
        assert battle(side(x), side(target, animal())).attack(x, on=target).b.hp == hp


def test_charge_works_in_a_team():
    team, target = (animal(2000, "Charge"), animal(3000)), animal(5000)
    assert battle(side(*team), side(target)).attack(*team, on=target).b.hp == 3


def test_the_owner_chooses_hand_or_discard():
    for word in ESCAPES:
        for verb, pile in [("escape", "hand"), ("discard", "discard")]:
            x, runner = animal(), animal(1000, word)
            defeated = battle(side(x), side(runner)).attack(x, on=runner)
            assert defeated.asked == (1, "escape")
            assert getattr(defeated.do(verb, runner).b, pile) == [runner]
            assert defeated.b.animals == []

            replaced = Table(side(runner, hand=[x])).do("place", x, "left")
            assert replaced.asked == (0, "escape")
            assert getattr(replaced.do(verb, runner).a, pile) == [runner]
            assert replaced.a.animals == [x]
