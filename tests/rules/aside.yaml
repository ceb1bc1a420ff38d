name: a card is set aside and returns on its owner's side
cards:
  Elk: 3/3
  Sleep:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: set_aside, target: {choose: {}}}
          - do: later
            at: your_next_turn
            effects: [{do: move, to: play, for_owner: true, target: affected}, {do: add_counters, counter: +1/+1, target: affected}]
A: {hand: [Sleep]}
B: {play: [Elk]}
steps: [{play: Sleep}, {expect: {B: {aside: [Elk], animals: []}}}, end turn, end turn]
expect: {B: {aside: [], animals: [Elk]}, Elk: {stats: 4/4}}
---
name: a card is set aside until another leaves play
cards:
  Elk: 3/3
  Trap:
    abilities:
      - {kind: triggered, when: {event: enters}, effects: [{do: set_aside, until_leaves: true, target: {choose: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: sacrifice, target: self}]}
A: {hand: [Trap]}
B: {play: [Elk]}
steps: [{play: Trap}, {expect: {B: {aside: [Elk]}}}, {use: Trap}]
expect: {B: {aside: [], animals: [Elk]}}
---
name: cards under a card are counted, taken unseen, and found as it leaves
cards:
  Jay:
    abilities:
      - {kind: activated, effects: [{do: set_aside, face_down: true, target: {choose: {type: card, controller: you, among: zoo}, pick: top, count: 2}}]}
      - {kind: activated, effects: [{do: sacrifice, target: self}]}
      - {kind: activated, effects: [{do: discard, target: {choose: {type: card, among: aside}}}]}
      - {kind: static, affects: self, defense: 1, per: {type: card, among: aside}}
      - {kind: triggered, when: {event: leaves}, effects: [{do: return_to_hand, target: {all: {type: card, among: aside}}}]}
A: {play: [{card: Jay, as: full}, {card: Jay, as: empty}], zoo: [Kelp, Tree]}
steps: [{use: full}, {expect: {full: {stats: 1/3}, empty: {stats: 1/1}}}]
alternatives:
  - {steps: [{use: full, ability: 2}], expect: {A: {hand: [Kelp, Tree], aside: []}}}
  - {steps: [{use: empty, ability: 2}], expect: {A: {hand: [], aside: 2}}}
  - {steps: [{use: full, ability: 3}], expect: {asked: main, A: {discard: 1, aside: 1}}}
