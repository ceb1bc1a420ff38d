"""The default bot with the wider vocabulary, in positions where one answer is plainly right."""

import pytest

from tests.engine.test_bot import event, one_turn

ANY = "{choose: {}}"
OWN = "{choose: {controller: you}}"
FOE = "{choose: {controller: opponent}}"
OWN_CARD = "{choose: {type: card, controller: you, among: hand}}"
TOP_THREE = "{choose: {type: card, controller: you, among: zoo}, pick: top, count: 3}"
LOOKED = "{choose: {type: card, among: looked}}"
CAST = """
  Pup: 1/1
  Doe: 2/2, value 2
  Ox: 5/5, value 4
  Lion: 6/6, Hunt, value 5
  Prize: 6/1, value 20
  Giant: 9/9, cost 9[Tree]
"""


def having(ability, numbers="1/1"):
    return f"{{is: '{numbers}', abilities: [{ability}]}}"


def able_to(permit, numbers):
    return having(f"{{kind: static, affects: self, can: [{permit}]}}", numbers)


def unable_to(ban, numbers):
    return having(f"{{kind: static, affects: self, cannot: [{ban}]}}", numbers)


def activated(effects, more="cost: '[Exhaust]'", numbers="0/1"):
    return having(f"{{kind: activated, {more}, effects: [{effects}]}}", numbers)


def triggered(when, effects, numbers="1/1", optional=False):
    fields = f"when: {{event: {when}}}, optional: {optional}, effects: [{effects}]"
    return having(f"{{kind: triggered, {fields}}}", numbers)


def instinct(when, effects):
    ability = f"{{kind: reaction, when: {{event: {when}}}, effects: [{effects}]}}"
    return f"{{type: instinct, abilities: [{ability}]}}"


def field(ability, kind="habitat"):
    return f"{{type: {kind}, abilities: [{ability}]}}"


def grant(ability, target=ANY, until="turn"):
    return f"{{do: grant, target: {target}, until: {until}, ability: {{affects: self, {ability}}}}}"


def unless(price, penalty):
    """The opponent gives up the price, or else takes the penalty."""
    otherwise = f"{{do: if, condition: {{check: done, negated: true}}, effects: [{penalty}]}}"
    return (
        f"{{do: have, player: opponent, effects: [{{do: may, effects: [{price}]}}, {otherwise}]}}"
    )


BOLT = event(f"{{do: damage, amount: 2, target: {ANY}}}")
FIRE = event("{do: damage, amount: 2, target: {all: {}}}")
DUEL = event(f"{{do: choose, target: {OWN}}}, {{do: fight, by: affected, target: {FOE}}}")
ARMOUR = having("{kind: damage_change, affects: self, change: -4}", "2/3")
SURGE = instinct(
    "pause, whose: each, in_combat: true", f"{{do: boost, damage: 4, defense: 4, target: {ANY}}}"
)
ANY_TIME_SURGE = instinct("pause, whose: each", f"{{do: boost, damage: 4, target: {ANY}}}")
FEINT = instinct("hunted, card: {controller: you}", grant("kind: damage_change", "that"))
FOG = instinct("attacks, card: {controller: opponent}", "{do: end_attack}")
FLIGHT = triggered("hunted", "{do: return_to_hand, target: self}", "2/7, value 3", optional=True)
TOLL = event(unless("{do: pay, cost: '[Any]'}", "{do: ravage, own: true, count: 2}"))
ALTAR = activated("{do: draw, count: 2}", f"price: [{{do: sacrifice, target: {OWN}}}]", "3/3")
WIPE = event("{do: return_to_hand, target: {all: {}}}")
SACRIFICE = f"{{do: sacrifice, target: {OWN}}}"
BURDEN = field(f"{{kind: triggered, when: {{event: turn_starts}}, effects: [{SACRIFICE}]}}")

# Each is the card called New, a position, what the log must say and what it must not.
CASES = {
    "damage kills what it can": (
        BOLT,
        "A: {hand: [New], play: [Doe]}\nB: {play: [Ox, Doe, Pup]}",
        "B's Doe dies",
        "A's Doe dies",
    ),
    "damage is not aimed at its own side": (BOLT, "A: {hand: [New], play: [Ox]}", "", "plays New"),
    "damage that kills nothing is kept": (
        BOLT,
        "A: {hand: [New], play: [Pup]}\nB: {play: [Ox]}",
        "",
        "plays New",
    ),
    "forced damage goes where it does no harm": (
        triggered("invoked", f"{{do: damage, amount: 2, target: {ANY}}}", "2/2"),
        "A: {hand: [New], play: [Pup, Ox]}",
        "deals 2 to Ox",
        "dies",
    ),
    "a sweep that hurts the other side more": (
        FIRE,
        "A: {hand: [New], play: [Pup, Ox]}\nB: {play: [3 Doe]}",
        "plays New",
        None,
    ),
    "no sweep that hurts its own side more": (
        FIRE,
        "A: {hand: [New], play: [3 Doe]}\nB: {play: [Pup, Ox]}",
        "",
        "plays New",
    ),
    "no return of all when it is ahead": (
        WIPE,
        "A: {hand: [New], play: [2 Ox]}\nB: {play: [Pup]}",
        "",
        "plays New",
    ),
    "a fight that it wins": (
        DUEL,
        "A: {hand: [New], play: [Pup, Ox]}\nB: {play: [Doe, Lion]}",
        "A's Ox fights Doe",
        None,
    ),
    "no fight that it loses": (
        DUEL,
        "A: {hand: [New], play: [Pup]}\nB: {play: [Ox]}",
        "",
        "fights",
    ),
    "control of the best": (
        event(f"{{do: gain_control, target: {FOE}}}"),
        "A: {hand: [New]}\nB: {play: [Pup, Ox, Doe]}",
        "gains control of Ox",
        None,
    ),
    "an attack with what it has borrowed": (
        event(f"{{do: gain_control, until: turn, target: {FOE}}}"),
        "A: {hand: [New]}\nB: {play: [Ox]}",
        "A attacks with Ox",
        None,
    ),
    "the opposing best goes back to hand": (
        event(f"{{do: return_to_hand, target: {ANY}}}"),
        "A: {hand: [New], play: [Lion]}\nB: {play: [Pup, Ox]}",
        "B's Ox leaves play",
        None,
    ),
    "the opposing best goes to the Archive": (
        event(f"{{do: move, to: archive, target: {ANY}}}"),
        "A: {hand: [New], play: [Lion]}\nB: {play: [Pup, Ox]}",
        "Ox goes to the Archive",
        None,
    ),
    "the best comes back from the discard": (
        event("{do: move, to: play, target: {choose: {controller: you, among: discard}}}"),
        "A: {hand: [New], discard: [Pup, Giant, Ox]}",
        "puts Giant into play",
        None,
    ),
    "a search into play ignores the cost": (
        event("{do: search, card: {}, to: play}"),
        "A: {hand: [New], zoo: [Pup, Giant, Doe], zoo_size: 50}",
        "puts Giant into play",
        None,
    ),
    "the best of the cards that it looks at": (
        event(f"{{do: look, target: {TOP_THREE}}}, {{do: return_to_hand, target: {LOOKED}}}"),
        "A: {hand: [New], zoo: [Pup, Ox, Giant], zoo_size: 50}",
        "takes Ox",
        None,
    ),
    "the best of an opposing hand": (
        event(
            "{do: look, target: {all: {type: card, controller: opponent, among: hand}}}, "
            f"{{do: discard, target: {LOOKED}}}"
        ),
        "A: {hand: [New]}\nB: {hand: [Pup, Lion, Doe]}",
        "B discards Lion",
        None,
    ),
    "its least useful card when made to discard": (
        event(f"{{do: have, player: opponent, effects: [{{do: discard, target: {OWN_CARD}}}]}}"),
        "A: {hand: [New]}\nB: {hand: [Ox, Giant, Lion]}",
        "B discards Giant",
        None,
    ),
    "no discard from an empty hand": (
        event(f"{{do: have, player: opponent, effects: [{{do: discard, target: {OWN_CARD}}}]}}"),
        "A: {hand: [New]}",
        "",
        "plays New",
    ),
    "no card for a look alone": (
        event("{do: look, target: {all: {type: card, controller: opponent, among: hand}}}"),
        "A: {hand: [New], play: [Ox]}\nB: {hand: [Pup]}",
        "",
        "plays New",
    ),
    "no Ravage of its own Zoo": (
        activated("{do: ravage, own: true}"),
        "A: {play: [New]}",
        "",
        "uses",
    ),
    "a ban for the other side": (
        event(grant("kind: static, cannot: [attack]", until="always")),
        "A: {hand: [New], play: [Lion]}\nB: {play: [Pup, Ox]}",
        "B's Ox gains",
        None,
    ),
    "a ban on blocking for the best blocker": (
        activated(grant("kind: static, cannot: [block]")),
        "A: {play: [New, Doe]}\nB: {play: [Pup, Ox, {card: Lion, exhausted: true}]}",
        "B's Ox gains",
        None,
    ),
    "evasion for its best attacker": (
        event(grant("kind: static, keywords: [Fly]")),
        "A: {hand: [New], play: [Pup, Ox]}\nB: {play: [Lion]}",
        "A's Ox gains",
        None,
    ),
    "a granted drawback for the other side": (
        event(
            f"{{do: grant, target: {ANY}, until: always, ability: {{kind: triggered, "
            "when: {event: turn_ends}, effects: [{do: sacrifice, target: self}]}}"
        ),
        "A: {hand: [New], play: [Lion]}\nB: {play: [Pup, Ox]}",
        "B's Ox gains",
        None,
    ),
    "no Field card that only harms it": (BURDEN, "A: {hand: [New], play: [Ox]}", "", "plays New"),
    "a skipped Refresh for the exhausted threat": (
        activated(f"{{do: skip_ready, target: {ANY}}}"),
        "A: {play: [New, Ox]}\nB: {play: [Pup, {card: Lion, exhausted: true}]}",
        "B's Lion will not ready",
        None,
    ),
    "an amount that an earlier effect leaves": (
        activated(
            "{do: trophy, value: {measure: that_much}}",
            "price: [{do: remove_counters, counter: seed, target: self}]",
        ),
        "A: {play: [{card: New, counters: {seed: 3}}]}",
        "trophy worth 3",
        None,
    ),
    "a price that is worth paying": (
        ALTAR,
        "A: {play: [New, Plankton, Ox], zoo_size: 50}",
        "consumes Plankton",
        "consumes Ox",
    ),
    "no price that is too high": (ALTAR, "A: {play: [New, Ox], zoo_size: 50}", "", "uses"),
    "an additional cost with its least useful card": (
        having(f"{{kind: extra_cost, price: [{{do: discard, target: {OWN_CARD}}}]}}", "7/7"),
        "A: {hand: [New, Giant]}",
        "A discards Giant",
        None,
    ),
    "no additional cost that is too high": (
        having(f"{{kind: extra_cost, price: [{{do: sacrifice, target: {OWN}}}]}}"),
        "A: {hand: [New], play: [Ox]}",
        "",
        "plays New",
    ),
    "no meal that the additional cost needs": (
        having(f"{{kind: extra_cost, price: [{SACRIFICE}]}}", "9/9, cost [Plankton]"),
        "A: {hand: [New], play: [Plankton, Pup]}",
        "consumes Pup",
        None,
    ),
    "no use of the game's one chance for a trifle": (
        activated(f"{{do: damage, amount: 5, target: {FOE}}}", "once_per_game: true"),
        "A: {play: [New]}\nB: {play: [Plankton]}",
        "",
        "uses",
    ),
    "the game's one chance for a prize": (
        activated(f"{{do: damage, amount: 5, target: {FOE}}}", "once_per_game: true"),
        "A: {play: [New]}\nB: {play: [Plankton, Ox]}",
        "B's Ox dies",
        None,
    ),
    "a card that a reduction brings within reach": (
        having("{kind: cost_change, affects: {controller: you}, cost: '8[Tree]'}"),
        "A: {hand: [Giant, New], play: [Tree]}",
        "plays Giant",
        None,
    ),
    "a reduction for this turn, and then the card": (
        event(
            "{do: establish, once: true, ability: {kind: cost_change, affects: {controller: you}, "
            "cost: '8[Tree]'}}"
        ),
        "A: {hand: [Giant, New], play: [Tree]}",
        "plays Giant",
        None,
    ),
    "an extra Resource play": (
        field("{kind: allowance, of: resource_plays}"),
        "A: {hand: [New, Kelp, Tree]}",
        "A plays Tree",
        None,
    ),
    "its strongest attacker under a cap": (
        field("{kind: attack_cap, most: 1}"),
        "A: {play: [New, Doe, Ox]}",
        "attacks with Ox",
        "attacks with Doe",
    ),
    "a toll from a spare Resource": (
        TOLL,
        "A: {hand: [New]}\nB: {play: [Kelp]}",
        "B exhausts",
        None,
    ),
    "no toll that costs its best Animalia": (
        TOLL,
        "A: {hand: [New]}\nB: {play: [Ox]}",
        "Ravaged from B's Zoo",
        "consumes Ox",
    ),
    "a card rather than its best Animalia": (
        event(unless(f"{{do: discard, target: {OWN_CARD}}}", f"{{do: sacrifice, target: {OWN}}}")),
        "A: {hand: [New]}\nB: {play: [Ox], hand: [Giant]}",
        "B discards Giant",
        None,
    ),
    "a trick that wins a block": (
        SURGE,
        "A: {play: [Ox]}\nB: {play: [Doe], hand: [New], zoo_size: 5}",
        "A's Ox dies",
        "B's Doe dies",
    ),
    "a trick that saves its prey": (
        SURGE,
        "A: {play: [Lion]}\nB: {play: [Ox], hand: [New]}",
        "A's Lion dies",
        "B's Ox dies",
    ),
    "no trick in a fight that it wins anyway": (
        SURGE,
        "A: {play: [Lion], hand: [New]}\nB: {play: [{card: Ox, exhausted: true}]}",
        "Hunts Ox",
        "plays New",
    ),
    "no trick before the blockers are known": (
        SURGE,
        "A: {play: [Ox], hand: [New]}\nB: {play: [Plankton]}",
        "blocks with Plankton",
        "plays New",
    ),
    "a trick that wins the game": (
        SURGE,
        "A: {play: [Doe], hand: [New]}\nB: {zoo_size: 6}",
        "hits for 6",
        None,
    ),
    "no trick as the turn ends": (
        ANY_TIME_SURGE,
        "phase: combat\nA: {play: [Pup], hand: [New]}\nB: {play: [Ox]}",
        "",
        "plays New",
    ),
    "prevention for prey that would die": (
        FEINT,
        "A: {play: [Lion]}\nB: {play: [Doe], hand: [New]}",
        "B plays New",
        "Doe dies",
    ),
    "no early Resource kept for a reaction": (
        FEINT.replace("type: instinct", "type: instinct, cost: '[Any]'"),
        "A: {hand: [New, Herring], play: [2 Kelp]}\nB: {play: [2 Kelp]}",
        "plays Herring",
        None,
    ),
    "a first strike that saves its prey": (
        instinct(
            "fights, card: {controller: you}", grant("kind: static, can: [strike_first]", "that")
        ),
        "A: {play: [Lion]}\nB: {play: [Prize], hand: [New]}",
        "A's Lion dies",
        "B's Ox dies",
    ),
    "no first strike that changes nothing": (
        instinct(
            "fights, card: {controller: you}", grant("kind: static, can: [strike_first]", "that")
        ),
        "A: {play: [Lion], hand: [New]}\nB: {play: [{card: Ox, exhausted: true}]}",
        "Hunts Ox",
        "plays New",
    ),
    "an end to a large attack": (FOG, "A: {play: [Ox]}\nB: {hand: [New]}", "is ended", None),
    "no end to a small one": (FOG, "A: {play: [Pup]}\nB: {hand: [New]}", "hits", None),
    "a spared Animalia": (
        instinct("would_die, card: {controller: you}", "{do: spare, target: that}"),
        "A: {play: [Lion]}\nB: {play: [Ox], hand: [New]}",
        "does not die",
        None,
    ),
    "flight from a Hunt that would kill": (
        FLIGHT,
        "A: {play: [{card: Lion, boost: +1/+0}]}\nB: {play: [New]}",
        "B's New leaves play",
        None,
    ),
    "a decoy for better prey": (
        triggered("hunted, card: {controller: you}", "{do: redirect, target: self}", "0/1", True),
        "A: {play: [Lion]}\nB: {play: [New, Ox]}",
        "B's New dies",
        "Ox dies",
    ),
    "no Hunt on prey that it cannot hurt": (
        having("{kind: damage_change, affects: self, change: -4}", "2/3, value 9"),
        "A: {play: [Lion]}\nB: {play: [New]}",
        "",
        "Hunts",
    ),
    "a block that armour makes safe": (
        ARMOUR,
        "A: {play: [Ox]}\nB: {play: [New]}",
        "",
        "hits",
    ),
    "a Hunt that first strike makes safe": (
        able_to("strike_first", "5/1, Hunt, value 5"),
        "A: {play: [New]}\nB: {play: [Ox]}",
        "Hunts Ox",
        None,
    ),
    "no attack into lethal damage": (
        able_to("kill_by_any_damage", "1/1"),
        "A: {play: [Ox]}\nB: {play: [New]}",
        "",
        "attacks",
    ),
    "no token in the way of excess damage": (
        able_to("overflow", "8/8"),
        "A: {play: [New]}\nB: {play: [Doe]}",
        "attacks with New",
        "blocks",
    ),
    "both attacks": (
        able_to("attack_twice", "2/2"),
        "A: {play: [New]}",
        "Zoo.\nA attacks with New",
        None,
    ),
    "an attack that is renewed": (
        having(
            "{kind: triggered, when: {event: hits}, once_per_turn: true, "
            "effects: [{do: renew, target: self}, {do: ready, target: self}]}",
            "2/2",
        ),
        "A: {play: [New]}",
        "is readied.\nA attacks with New",
        None,
    ),
    "an attack for its trigger alone": (
        triggered("attacks", "{do: trophy}", "0/3"),
        "A: {play: [New]}",
        "attacks with New",
        None,
    ),
    "an attack that its trigger makes safe": (
        triggered("attacks", "{do: boost, damage: 4, defense: 5, target: self}", "2/2"),
        "A: {play: [New]}\nB: {play: [Ox]}",
        "attacks with New",
        None,
    ),
    "two blockers where one may not": (
        unable_to("be_blocked_by_one", "4/4"),
        "A: {play: [New]}\nB: {play: [2 Plankton], zoo_size: 4}",
        "blocks",
        "hits",
    ),
    "one blocker where two may not": (
        unable_to("be_blocked_by_several", "4/4"),
        "A: {play: [New]}\nB: {play: [2 Doe], zoo_size: 4}",
        "blocks",
        "hits",
    ),
    "a win past one that cannot block": (
        unable_to("block", "9/9"),
        "A: {play: [Doe]}\nB: {play: [New], zoo_size: 2}",
        "hits for 2",
        None,
    ),
    "no Hunt for a prize that cannot be collected": (
        unable_to("be_collected", "2/2, value 9"),
        "A: {play: [Lion]}\nB: {play: [New, Doe]}",
        "Hunts Doe",
        None,
    ),
    "no shield that nothing will test": (
        event(f"{{do: prevent, amount: 3, target: {OWN}}}"),
        "A: {hand: [New], play: [Ox]}",
        "",
        "plays New",
    ),
    "no healing without damage": (
        activated(f"{{do: heal, target: {OWN}}}"),
        "A: {play: [New, Ox]}",
        "",
        "uses",
    ),
    "an invocation takes the best card that can be paid for": (
        activated("{do: invoke, target: {choose: {controller: you, among: discard}}}"),
        "A: {play: [New], discard: [Pup, Giant, Ox]}",
        "plays Ox",
        "plays Pup",
    ),
    "a card is played from the discard": (
        having("{kind: discard_play, affects: self}", "3/3"),
        "A: {discard: [New]}",
        "plays New",
        None,
    ),
    "an ability is used from the discard": (
        having("{kind: activated_from_discard, effects: [{do: return_to_hand, target: self}]}"),
        "A: {discard: [New]}",
        "uses New",
        None,
    ),
    "the name is the one that gains most": (
        event(
            "{do: name, what: name}, "
            "{do: destroy, target: {all: {controller: opponent, chosen: name}}}"
        ),
        "A: {hand: [New]}\nB: {play: [Pup, Pup, Lion, Lion]}",
        "names Lion",
        None,
    ),
    "the best opposing card is set aside": (
        triggered("enters", f"{{do: set_aside, until_leaves: true, target: {ANY}}}"),
        "A: {hand: [New], play: [Ox]}\nB: {play: [Pup, Lion]}",
        "sets Lion aside",
        None,
    ),
    "the best two of three modes are chosen": (
        event(
            "{do: choose_several, count: 2, effects: "
            "[{do: trophy, value: 3}, {do: ravage, own: true}, {do: ravage}]}"
        ),
        "A: {hand: [New]}",
        "trophy worth 3",
        "from A's Zoo",
    ),
    "a bound hunter Hunts": (
        having("{kind: static, affects: self, keywords: [Hunt], can: [must_hunt]}", "3/3"),
        "A: {play: [New]}\nB: {play: [Ox, Doe]}",
        "Hunts Doe",
        None,
    ),
    "as many are given up as the effect needs": (
        "{type: event, abilities: [{kind: extra_cost, price: [{do: sacrifice, target: "
        "{choose: {controller: you}, count: 9, up_to: true}}]}, {kind: effect, effects: "
        f"[{{do: damage, target: {FOE}, amount: "
        "{measure: cards, card: {among: price}, times: 3}}]}]}",
        "A: {hand: [New], play: [3 Pup, Ox]}\nB: {play: [Lion]}",
        "New deals 6 to Lion",
        "consumes Ox",
    ),
}


@pytest.mark.parametrize(("card", "position", "does", "never"), CASES.values(), ids=CASES)
def test_it_chooses(card, position, does, never):
    log = one_turn(f"cards:{CAST}  New: {card}\n{position}")
    assert does in log and not (never and never in log), log
