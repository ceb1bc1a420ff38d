name: an amount is divided, multiplied, raised and capped, in that order
cards:
  Sage:
    abilities:
      - {kind: activated, effects: [{do: draw, count: {measure: score, player: opponent, per: 3, times: 2, plus: 1}}]}
      - {kind: activated, effects: [{do: draw, count: {measure: score, player: opponent, at_most: 3}}]}
      - {kind: activated, effects: [{do: draw, count: {measure: score, plus: -2}}]}
A: {play: [Sage]}
B: {corpses: [trophy worth 8]}
alternatives:
  - {steps: [{use: Sage}], expect: {A: {hand: 5}}}
  - {steps: [{use: Sage, ability: 2}], expect: {A: {hand: 3}}}
  - {steps: [{use: Sage, ability: 3}], expect: {A: {hand: 0}}}
---
name: counts of piles, families and numbers
cards:
  Ant: 1/1, Swarm, family Ant
  Ox: 5/5, family Cow
  Sage:
    is: 0/1
    abilities:
      - {kind: activated, effects: [{do: draw, count: {measure: cards, card: {type: card, controller: you, among: corpses}}}]}
      - {kind: activated, effects: [{do: draw, count: {measure: cards, card: {any_of: [{type: animalia}, {basic: true}], type: card, among: archive}}}]}
      - {kind: activated, effects: [{do: draw, count: {measure: cards, families: true, card: {}}}]}
      - {kind: activated, effects: [{do: draw, count: {measure: cards, card: {states: [swarming]}}}]}
      - {kind: activated, effects: [{do: draw, count: {measure: stat, stat: damage, of: {all: {}}}}]}
      - {kind: activated, effects: [{do: draw, count: {measure: stat, stat: defense, greatest: true, of: {all: {}}}}]}
A: {play: [Sage, Ox, {card: Ant, as: front}, {card: 2 Ant, behind: front}], corpses: [Ox, trophy worth 4], archive: [Ox]}
alternatives:
  - {steps: [{use: Sage}], expect: {A: {hand: 2}}}
  - {steps: [{use: Sage, ability: 2}], expect: {A: {hand: 1}}}
  - {steps: [{use: Sage, ability: 3}], expect: {A: {hand: 2}}}
  - {steps: [{use: Sage, ability: 4}], expect: {A: {hand: 3}}}
  - {steps: [{use: Sage, ability: 5}], expect: {A: {hand: 8}}}
  - {steps: [{use: Sage, ability: 6}], expect: {A: {hand: 5}}}
---
name: this turn's events are counted, and forgotten with the turn
cards:
  Pup: 2/2, Hunt, Small
  Wolf: cost [Small]
  Doe: 0/1
  Diary:
    type: habitat
    abilities:
      - kind: triggered
        when: {event: turn_ends, whose: each}
        effects:
          - {do: add_counters, target: self, counter: died, count: {measure: cards, card: {among: died}}}
          - {do: add_counters, target: self, counter: eaten, count: {measure: cards, card: {among: consumed}}}
          - {do: add_counters, target: self, counter: attacks, count: {measure: cards, card: {among: attackers}}}
          - {do: add_counters, target: self, counter: hunts, count: {measure: cards, card: {among: hunters}}}
A: {play: [Diary, 4 Pup], hand: [Wolf]}
B: {play: [2 Doe]}
steps: [{play: Wolf}, {hunt: Pup, target: Doe}, {hunt: Pup, target: Doe}, {attack: Pup}, end turn, end turn]
expect: {Diary: {counters: {died: 2, eaten: 1, attacks: 3, hunts: 2}}}
---
name: a filter tests what a card has done and how it lies
cards:
  Doe: 1/5
  Hat: {type: equipment, abilities: [{kind: static, affects: host, defense: 1}]}
  Judge:
    type: habitat
    abilities:
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, states: [exhausted]}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, states: [new, ready]}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, states: [equipped, present]}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, states: [attacked, undamaged]}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, states: [defended]}}}]}
A: {play: [Judge]}
B:
  play:
    - {card: Doe, as: tired, exhausted: true, new: true}
    - {card: Doe, as: young, new: true}
    - {card: Doe, as: clad}
    - {card: Hat, attached_to: clad}
    - {card: Doe, as: bold, attacked: true}
    - {card: Doe, as: hurt, attacked: true, defended: true, marked: 1}
alternatives:
  - {steps: [{use: Judge}], expect: {B: {discard: [tired]}}}
  - {steps: [{use: Judge, ability: 2}], expect: {B: {discard: [young]}}}
  - {steps: [{use: Judge, ability: 3}], expect: {B: {discard: [clad, Hat]}}}
  - {steps: [{use: Judge, ability: 4}], expect: {B: {discard: [bold]}}}
  - {steps: [{use: Judge, ability: 5}], expect: {B: {discard: [hurt]}}}
---
name: a filter compares numbers, kinds and costs
cards:
  Pup: 1/1, family Dog, cost [Kelp]
  Hound: 3/3, trait Dog
  Ox: 5/5
  Judge:
    is: 3/3
    abilities:
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, compare: [{stat: damage, relation: less_than, value: {measure: stat, stat: damage, of: self}}]}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, kind: Dog}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent, costing: Kelp}}}]}
      - {kind: activated, effects: [{do: destroy, target: {choose: {controller: opponent}, pick: greatest_damage}}]}
A: {play: [Judge]}
B: {play: [Pup, Hound, Ox]}
alternatives:
  - {steps: [{use: Judge}], expect: {B: {discard: [Pup]}}}
  - {steps: [{use: Judge, ability: 2}], expect: {B: {discard: [Pup, Hound]}}}
  - {steps: [{use: Judge, ability: 3}], expect: {B: {discard: [Pup]}}}
  - {steps: [{use: Judge, ability: 4}], expect: {B: {discard: [Ox]}}}
---
name: a static ability holds only while its condition does
cards:
  Badger:
    abilities:
      - kind: static
        affects: self
        damage: 2
        condition:
          check: combined
          conditions: [{check: your_turn}, {check: compare, amount: {measure: score, player: opponent}, relation: more_than, value: {measure: score}}]
      - {kind: activated, effects: [{do: trophy}]}
A: {play: [Badger]}
B: {corpses: [trophy worth 1]}
steps: [{expect: {Badger: {stats: 3/1}}}]
alternatives:
  - {steps: [{use: Badger}], expect: {Badger: {stats: 1/1}}}
  - {steps: [end turn], expect: {Badger: {stats: 1/1}}}
---
name: a card that has left play is tested as it last was
cards:
  Doe: 1/1
  Purge:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: destroy, target: {choose: {controller: opponent}}}
          - do: if
            condition: {check: fits, target: affected, card: {compare: [{stat: damage, value: 3}]}}
            effects: [{do: have, player: controller, of: affected, effects: [{do: draw}]}]
            otherwise: [{do: trophy}]
A: {hand: [Purge]}
B: {play: [{card: Doe, as: grown, counters: {+1/+1: 2}}, {card: Doe, as: plain}]}
steps: [{play: Purge}]
alternatives:
  - {steps: [{choose: grown}], expect: {A: {score: 0}, B: {hand: 1}}}
  - {steps: [{choose: plain}], expect: {A: {score: 1}, B: {hand: 0}}}
---
name: a later effect picks among the cards of an earlier one
cards:
  Pup: Small
  Ox: 5/5
  Net: {type: event, abilities: [{kind: effect, effects: [{do: exhaust, target: {all: {controller: opponent}}}, {do: draw, count: {measure: that_much}}, {do: destroy, target: {all: {controller: opponent, yields: [Small], among: affected}}}]}]}
A: {hand: [Net]}
B: {play: [Pup, Ox]}
steps: [{play: Net}]
expect: {A: {hand: 2}, B: {exhausted: [Ox], discard: [Pup]}}
---
name: one option of a choice does several things, for each player
cards:
  Pact:
    type: event
    abilities: [{kind: effect, effects: [{do: choose_one, options: [{do: trophy}, {do: together, effects: [{do: draw}, {do: have, player: each, effects: [{do: trophy, value: 2}]}]}]}]}]
A: {hand: [Pact]}
steps: [{play: Pact}, {choose: 2}]
expect: {A: {hand: 1, score: 2}, B: {hand: 0, score: 2}}
---
name: a coin decides one way or the other
about: With this seed, the first flip is heads and the second tails.
cards:
  Gull: {abilities: [{kind: activated, effects: [{do: flip_coin}, {do: if, condition: {check: done}, effects: [{do: trophy}], otherwise: [{do: draw}]}]}]}
A: {play: [Gull]}
steps: [{use: Gull}, {expect: {A: {score: 1, hand: 0}}}, {use: Gull}]
expect: {A: {score: 1, hand: 1}}
---
name: effects count what the additional cost took
cards:
  Ox: 0/9
  Pyre:
    type: event
    abilities:
      - {kind: extra_cost, price: [{do: sacrifice, target: {choose: {type: resource, controller: you}, count: 9, up_to: true}}]}
      - {kind: effect, effects: [{do: damage, target: {all: {}}, amount: {measure: cards, card: {type: card, among: price}}}]}
A: {hand: [Pyre], play: [3 Tree]}
B: {play: [Ox]}
steps: [{play: Pyre}, {choose: [2 Tree]}]
expect: {Ox: {marked: 2}}
---
name: the drawn cards are counted by name, and half rounds up
cards:
  Study:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: draw, count: 4}
          - {do: trophy, value: {measure: cards, names: true, per: 2, round_up: true, card: {type: card, among: drawn}}}
          - {do: discard, target: {all: {resource_type: Kelp, among: drawn}}}
A: {hand: [Study, Kelp, Moose, Seal], zoo: [2 Kelp, Tree, Bush]}
steps: [{play: Study}]
expect: {A: {score: 2, hand: [Kelp, Moose, Seal, Tree, Bush]}}
---
name: a choice keeps to a total, and a collection to its cap
cards:
  Pup: 1/1, value 1
  Doe: 1/1, value 3
  Elk: 1/1, value 2
  Net:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: move, to: corpses, max_value: 2, target: {choose: {}, count: 2, up_to: true, total: {stat: corpse_value, relation: at_most, value: 4}}}
A: {hand: [Net]}
B: {play: [Pup, Doe, Elk]}
steps: [{play: Net}, {choose: [Doe, Elk], refused: true}, {choose: [Doe, Pup]}]
expect: {A: {score: 3}, B: {animals: [Elk]}}
