name: one that must block does, and others may join it
cards:
  Elk: 3/3
  Ox: 1/5
  Pup: {abilities: [{kind: static, affects: self, can: [must_block]}]}
A: {play: [Elk]}
B: {play: [Ox, Pup]}
steps: [{attack: Elk}, {block: [], refused: true}]
alternatives:
  - {steps: [], expect: {B: {discard: [Pup], zoo: 30}, Ox: {defended: false}}}
  - {steps: [{block: [Pup, Ox]}, {split: {Pup: 0, Ox: 3}}], expect: {Ox: {marked: 3}}}
---
name: one that must be blocked is, by a defender of its player's choice
cards:
  Elk: {is: 3/3, abilities: [{kind: static, affects: self, can: [must_be_blocked]}]}
  Ox: 1/5
  Pup: 1/1
A: {play: [Elk]}
B: {play: [Ox, Pup]}
steps: [{attack: Elk}, {block: [], refused: true}, {block: [Ox]}]
expect: {Ox: {marked: 3}}
---
name: one that must Hunt does not attack directly, and Hunts as the turn ends
cards:
  Lynx: {is: "3/3, Hunt", abilities: [{kind: static, affects: self, can: [must_hunt]}]}
  Pup: 1/1, value 2
A: {play: [Lynx]}
B: {play: [Pup]}
steps: [{attack: Lynx, refused: true}, end turn]
expect: {A: {score: 2}}
---
name: a blocker or an attacker is taken out of combat
cards:
  Elk: 3/3
  Pup: 1/1
  Slip:
    type: instinct
    abilities:
      - {kind: reaction, when: {event: pause, whose: each, in_combat: true, before_fight: true}, effects: [{do: withdraw, target: {choose: {}}}]}
A: {play: [Elk]}
B: {play: [Pup], hand: [Slip]}
steps: [{attack: Elk}, {block: Pup}, {respond: Slip}]
alternatives:
  - {steps: [{choose: Pup}], expect: {B: {animals: [Pup], zoo: 30}, Elk: {marked: 0}}}
  - {steps: [{choose: Elk}], expect: {B: {animals: [Pup], zoo: 30}, Elk: {exhausted: true}}}
---
name: prevention for a player is used up over several hits
cards:
  Elk: 3/3
  Yak: 2/2
  Wall: {type: instinct, abilities: [{kind: reaction, when: {event: attacks, card: {}}, effects: [{do: prevent_hit, amount: 4}]}]}
A: {play: [Elk, Yak]}
B: {hand: [Wall]}
steps: [{attack: Elk}, {respond: Wall}, {attack: Yak}]
expect: {B: {zoo: 29}}
---
name: the first damage of a turn is prevented, at a price
cards:
  Crab:
    is: 0/3
    abilities:
      - {kind: damage_change, affects: self, once_per_turn: true}
      - {kind: triggered, when: {event: prevents}, effects: [{do: exhaust, target: self}]}
  Gun: {type: habitat, abilities: [{kind: activated, effects: [{do: damage, amount: 2, target: {all: {}}}]}]}
A: {play: [Gun]}
B: {play: [Crab]}
steps: [{use: Gun}, {expect: {Crab: {marked: 0, exhausted: true}}}, {use: Gun}]
expect: {Crab: {marked: 2}}
---
name: damage is passed to a guardian, and lessened only in Hunts
cards:
  Lynx: 3/3, Hunt
  Calf: 0/1, Baby
  Cow:
    is: 0/5
    abilities:
      - {kind: damage_change, affects: {controller: you, keywords: [Baby]}, redirected: true}
      - {kind: damage_change, affects: self, only: hunts, change: -1}
A: {play: [Lynx]}
B: {play: [Calf, Cow]}
alternatives:
  - {steps: [{hunt: Lynx, target: Calf}], expect: {Calf: {marked: 0}, Cow: {marked: 2}}}
  - {steps: [{attack: Lynx}, {block: Calf}], expect: {Calf: {marked: 0}, Cow: {marked: 3}}}
