name: damage from an effect is marked, adds up, and scores nothing
cards:
  Doe: 1/3, value 4
  Bolt: {type: event, abilities: [{kind: effect, effects: [{do: damage, amount: 2, target: {choose: {controller: opponent}}}]}]}
A: {hand: [2 Bolt]}
B: {play: [Doe]}
steps: [{play: Bolt}, {expect: {Doe: {marked: 2}}}]
alternatives:
  - {steps: [{play: Bolt}], expect: {A: {score: 0}, B: {discard: [Doe]}}}
  - {steps: [end turn], expect: {Doe: {marked: 0}}}
---
name: damage to each card hits a Swarm once
cards:
  Mole: 1/1, Burrow
  Fire: {type: event, abilities: [{kind: effect, effects: [{do: damage, amount: 2, target: {all: {none_of: [{keywords: [Burrow]}]}}}]}]}
  Ant: 1/1, Swarm, family Ant
A: {hand: [Fire], play: [Mole, Plankton]}
B: {play: [{card: Ant, as: front}, {card: 2 Ant, behind: front}]}
steps: [{play: Fire}]
expect: {A: {animals: [Mole]}, front: {marked: 2, swarm: 3}}
---
name: damage has the dealer that it names
cards:
  Asp: {abilities: [{kind: static, affects: self, can: [kill_by_any_damage]}]}
  Ox: 5/5
  Bite:
    type: event
    abilities: [{kind: effect, effects: [{do: choose, target: {choose: {controller: you}}}, {do: damage, by: affected, target: {choose: {controller: opponent}}}]}]
A: {hand: [Bite], play: [Asp]}
B: {play: [Ox]}
steps: [{play: Bite}]
expect: {B: {discard: [Ox]}, Asp: {marked: 0}}
---
name: healing removes only what is marked
cards:
  Vet:
    abilities:
      - {kind: activated, effects: [{do: heal, amount: 2, target: {choose: {other: true}}}]}
      - {kind: activated, effects: [{do: heal, target: {choose: {other: true}}}, {do: trophy, value: {measure: that_much}}]}
  Ox: 5/5
A: {play: [Vet, {card: Ox, marked: 3}]}
alternatives:
  - {steps: [{use: Vet}], expect: {Ox: {marked: 1}}}
  - {steps: [{use: Vet}, {use: Vet}], expect: {Ox: {marked: 0, stats: 5/5}}}
  - {steps: [{use: Vet, ability: 2}], expect: {Ox: {marked: 0}, A: {score: 3}}}
---
name: prevention is used up, and ends with the turn
cards:
  Ox: {is: 1/9, abilities: [{kind: activated, effects: [{do: prevent, amount: 3, target: self}]}]}
  Bolt: {type: event, abilities: [{kind: effect, effects: [{do: damage, amount: 2, target: {choose: {}}}]}]}
A: {play: [Ox], hand: [2 Bolt]}
B: {hand: [Bolt]}
steps: [{use: Ox}, {play: Bolt}, {expect: {Ox: {marked: 0}}}]
alternatives:
  - {steps: [{play: Bolt}], expect: {Ox: {marked: 1}}}
  - {steps: [end turn, {play: Bolt}], expect: {Ox: {marked: 2}}}
---
name: a fight by an effect is no attack, and scores nothing
cards:
  Ram: {is: 3/4, abilities: [{kind: activated, effects: [{do: fight, target: {choose: {controller: opponent}}}]}]}
  Doe: 2/3, value 4, Fly
A: {play: [Ram]}
B: {play: [Doe]}
steps: [{use: Ram}]
expect: {Ram: {marked: 2, exhausted: false, attacked: false}, A: {score: 0}, B: {discard: [Doe]}}
---
name: one that strikes first takes nothing from what it kills
cards:
  Cat: {is: "3/2, Hunt, value 1", abilities: [{kind: static, affects: self, can: [strike_first]}]}
  Doe: 2/3, value 2
  Ox: 2/4
  Pup: 1/1
A: {play: [Cat]}
B: {play: [Doe, Ox, Pup, Cat]}
alternatives:
  - {steps: [{hunt: A's Cat, target: Doe}], expect: {A's Cat: {marked: 0}, A: {score: 2}}}
  - {steps: [{hunt: A's Cat, target: Ox}], expect: {Ox: {marked: 3}, B: {score: 1}}}
  - {steps: [{hunt: A's Cat, target: B's Cat}], expect: {A: {score: 1}, B: {score: 1}}}
  - {steps: [{attack: A's Cat}, {block: [Doe, Pup]}, {split: {Doe: 3, Pup: 0}}], expect: {A's Cat: {marked: 1}, B: {discard: [Doe]}}}
---
name: lethal damage needs at least 1 to get through
cards:
  Asp: {is: "1/9, Hunt", abilities: [{kind: static, affects: self, can: [kill_by_any_damage]}]}
  Ox: 1/9, value 3
  Crab: {is: 1/9, abilities: [{kind: damage_change, affects: self, change: -1}]}
A: {play: [Asp]}
B: {play: [Ox, Crab]}
alternatives:
  - {steps: [{hunt: Asp, target: Ox}], expect: {A: {score: 3}}}
  - {steps: [{hunt: Asp, target: Crab}], expect: {Crab: {marked: 0}}}
---
name: excess damage is what all the blockers together did not need
cards:
  Rhino: {is: "6/9, Hunt", abilities: [{kind: static, affects: self, can: [overflow]}]}
  Pup: 1/1
  Doe: 1/3
A: {play: [Rhino]}
B: {play: [Pup, Doe]}
alternatives:
  - {steps: [{attack: Rhino}, {block: Pup}], expect: {B: {zoo: 25}}}
  - {steps: [{attack: Rhino}, {block: [Pup, Doe]}, {split: {Pup: 1, Doe: 5}}], expect: {B: {zoo: 28, animals: []}}}
  - {steps: [{attack: Rhino}, {block: [Pup, Doe]}, {split: {Pup: 6, Doe: 0}}], expect: {B: {zoo: 28, animals: [Doe]}}}
  - {steps: [{hunt: Rhino, target: Pup}], expect: {B: {zoo: 30}}}
---
name: a change to damage keeps to its kind, its other card and its once a turn
cards:
  Crab: {is: 0/9, abilities: [{kind: damage_change, affects: self, only: fights, other: {yields: [Bird]}}]}
  Clam: {is: 0/9, abilities: [{kind: damage_change, affects: self, change: -2, once_per_turn: true}]}
  Gull: 3/3, Hunt, Bird
  Otter: {is: "3/3, Hunt", abilities: [{kind: damage_change, affects: self, dealt: true, change: 2, only: hits}]}
A: {play: [Gull, Otter]}
B: {play: [Crab, Clam]}
alternatives:
  - {steps: [{hunt: Gull, target: Crab}, {hunt: Otter, target: Crab}], expect: {Crab: {marked: 3}}}
  - {steps: [{hunt: Gull, target: Clam}, {hunt: Otter, target: Clam}], expect: {Clam: {marked: 4}}}
  - {steps: [{attack: Otter}], expect: {B: {zoo: 25}}}
---
name: a card that is spared does not die, and is not collected
cards:
  Lion: 5/5, Hunt
  Cat:
    is: 1/2, value 3
    abilities:
      - {kind: triggered, when: {event: would_die}, once_per_game: true, effects: [{do: spare, target: self}]}
      - {kind: triggered, when: {event: dies}, effects: [{do: trophy}]}
A: {play: [2 Lion]}
B: {play: [Cat]}
steps: [{hunt: Lion, target: Cat}, {expect: {Cat: {marked: 0}, A: {score: 0}, B: {score: 0}}}, end turn, end turn, {hunt: Lion, target: Cat}]
expect: {A: {score: 3}, B: {score: 1}}
---
name: a card that leaves instead of dying is not collected
cards:
  Lion: 5/5, Hunt
  Cat: {is: value 3, abilities: [{kind: triggered, when: {event: would_die, in_hunt: true}, effects: [{do: return_to_hand, target: self}]}]}
A: {play: [Lion]}
B: {play: [Cat]}
alternatives:
  - {steps: [{hunt: Lion, target: Cat}], expect: {A: {score: 0}, B: {hand: [Cat]}}}
  - {steps: [{attack: Lion}, {block: Cat}], expect: {B: {discard: [Cat]}}}
---
name: triggers on damage know the amount and the other party
cards:
  Wolf: {is: "3/9, Hunt", abilities: [{kind: triggered, when: {event: deals_damage, in_fight: true}, effects: [{do: trophy, value: {measure: that_much}}]}]}
  Urchin: {is: 0/1, abilities: [{kind: triggered, when: {event: damaged}, effects: [{do: damage, amount: 2, target: that}]}]}
A: {play: [Wolf]}
B: {play: [Urchin]}
steps: [{hunt: Wolf, target: Urchin}]
expect: {triggered: [Wolf, Urchin], A: {score: 3}, Wolf: {marked: 2}, B: {animals: []}}
---
name: a killer need not survive, and damage from an effect is no kill
cards:
  Wasp:
    is: 2/1, Hunt
    abilities:
      - {kind: triggered, when: {event: kills}, effects: [{do: draw}]}
      - {kind: activated, effects: [{do: damage, amount: 2, target: {choose: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: kill, target: {choose: {controller: opponent}}}]}
  Doe: 1/2
A: {play: [Wasp]}
B: {play: [Doe]}
alternatives:
  - {steps: [{hunt: Wasp, target: Doe}], expect: {A: {hand: 1, animals: []}}}
  - {steps: [{use: Wasp}], expect: {A: {hand: 0}, B: {animals: []}}}
  - {steps: [{use: Wasp, ability: 2}], expect: {A: {hand: 1}}}
---
name: damage is doubled
cards:
  Hawk: {is: "2/9, Hunt", abilities: [{kind: damage_change, affects: self, dealt: true, doubled: true, other: {yields: [Small]}}]}
  Vole: 0/9, Small
  Ox: 0/9
A: {play: [Hawk]}
B: {play: [Vole, Ox]}
alternatives:
  - {steps: [{hunt: Hawk, target: Vole}], expect: {Vole: {marked: 4}}}
  - {steps: [{hunt: Hawk, target: Ox}], expect: {Ox: {marked: 2}}}
---
name: a death trigger reaches all that fought the victim
cards:
  Toad: {is: 0/1, abilities: [{kind: triggered, when: {event: dies}, effects: [{do: exhaust, target: foes}]}]}
  Fox: 1/1
  Snail: 0/1
  Ox: 1/1
A: {play: [Toad]}
B: {play: [Fox, Snail, Ox]}
steps: [{attack: Toad}, {block: [Fox, Snail]}]
expect: {B: {exhausted: [Fox, Snail]}}
---
name: the first damage of a turn is prevented over several blows, and again in the next turn
cards:
  Tortoise: {is: 0/9, abilities: [{kind: damage_change, affects: self, change: -3, spread: true}]}
  Stoat: 2/3, Hunt
  Weasel: 2/3, Hunt
A: {play: [Stoat, Weasel]}
B: {play: [Tortoise]}
alternatives:
  - {steps: [{hunt: Stoat, target: Tortoise}], expect: {Tortoise: {marked: 0}}}
  - {steps: [{hunt: Stoat, target: Tortoise}, {hunt: Weasel, target: Tortoise}], expect: {Tortoise: {marked: 1}}}
  - steps: [{hunt: Stoat, target: Tortoise}, end turn, end turn, {hunt: Weasel, target: Tortoise}]
    expect: {Tortoise: {marked: 0}}
---
name: damage collects the opposing dead, and is no Kill
cards:
  Pup: 1/1, value 1
  Cat: {is: "1/1, value 2", abilities: [{kind: triggered, when: {event: would_die, by_removal: true}, effects: [{do: spare, target: self}]}]}
  Gun:
    type: habitat
    abilities:
      - {kind: activated, effects: [{do: damage, collects: true, target: {all: {}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent}}}]}
A: {play: [Gun, Pup]}
B: {play: [Cat]}
alternatives:
  - {steps: [{use: Gun}], expect: {A: {corpses: [Cat], discard: [Pup]}}}
  - {steps: [{use: Gun, ability: 2}], expect: {B: {animals: [Cat]}}}
