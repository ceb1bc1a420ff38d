name: how long a change lasts
cards:
  Elk:
    is: 0/1
    abilities:
      - kind: activated
        effects:
          - {do: boost, target: self, damage: 1}
          - {do: boost, target: self, damage: 2, until: your_next_turn}
          - {do: boost, target: self, damage: 4, until: end_of_your_next_turn}
          - {do: boost, target: self, damage: 8, until: during_your_next_turn}
          - {do: boost, target: self, damage: 16, until: during_opposing_turn}
          - {do: boost, target: self, damage: 32, until: always}
A: {play: [Elk]}
steps:
  - {use: Elk}
  - expect: {Elk: {stats: 39/1}}
  - end turn
  - expect: {Elk: {stats: 54/1}}
  - end turn
  - expect: {Elk: {stats: 44/1}}
  - end turn
expect: {Elk: {stats: 32/1}}
---
name: a boost keeps its amount and its cards, and a static ability follows the board
cards:
  Pup: 1/1
  Alpha: {abilities: [{kind: static, affects: self, damage: {measure: cards, card: {name: Pup}}}]}
  Howl: {type: event, abilities: [{kind: effect, effects: [{do: boost, target: {all: {name: Pup}}, damage: {measure: cards, card: {name: Pup}}}]}]}
A: {play: [Alpha, {card: Pup, as: old}], hand: [Howl, {card: Pup, as: late}]}
steps: [{play: Howl}, {play: late}]
expect: {Alpha: {stats: 3/1}, old: {stats: 2/1}, late: {stats: 1/1}}
---
name: a base comes before bonuses, and a swap after them
cards:
  Elk: 5/6
  Shrink: {type: habitat, abilities: [{kind: static, affects: {}, base_damage: 1, base_defense: 2}]}
  Mirror: {type: habitat, abilities: [{kind: static, affects: {}, swapped: true}]}
  Hill: {type: habitat, abilities: [{kind: static, affects: {}, damage: 3}]}
A: {play: [{card: Elk, counters: {Fat: 1}}], hand: [Shrink, Mirror, Hill]}
steps: [{play: Mirror}, {expect: {Elk: {stats: 7/5}}}, {play: Hill}, {expect: {Elk: {stats: 7/8}}}, {play: Shrink}]
expect: {Elk: {stats: 3/4}}
---
name: Yield and Corpse Value change
cards:
  Elk: Large, Small, value 1
  Feast: {type: habitat, abilities: [{kind: static, affects: {}, extra_yields: [Large], loses_yields: [Small], value_change: -2}]}
  Lion: cost 2[Large]
A: {play: [Elk], hand: [Feast, Lion]}
steps: [{play: Lion, refused: true}, {play: Feast}, {expect: {Elk: {yield: [2 Large], value: 0}}}, {play: Lion}]
---
name: a card that loses its abilities stops giving them, and keeps what it is granted
cards:
  King: {is: "1/1, Fly", abilities: [{kind: static, affects: {other: true}, damage: 2}, {kind: activated, effects: [{do: draw}]}]}
  Pup: 1/1
  Hush: {type: event, abilities: [{kind: effect, effects: [{do: grant, target: {choose: {name: King}}, ability: {kind: static, affects: self, blank: abilities}}]}]}
  Wings: {type: event, abilities: [{kind: effect, effects: [{do: grant, target: {all: {}}, ability: {kind: static, affects: self, keywords: [Dive]}}]}]}
A: {play: [King, Pup], hand: [Hush, Wings]}
steps: [{play: Wings}, {play: Hush}, {use: King, refused: true}, {expect: {Pup: {stats: 1/1}, King: {keywords: [Dive]}}}, end turn]
expect: {Pup: {stats: 3/1, keywords: []}, King: {keywords: [Fly]}}
---
name: a granted ability is the recipient's own
cards:
  Pup: 1/1
  Den: {type: habitat, abilities: [{kind: bestow, affects: {controller: you}, ability: {kind: activated, cost: "[Exhaust]", effects: [{do: add_counters, counter: +1/+1, target: self}]}}]}
  Curse: {type: event, abilities: [{kind: effect, effects: [{do: grant, until: always, target: {all: {controller: opponent}}, ability: {kind: triggered, when: {event: attacks}, effects: [{do: ravage, own: true}]}}]}]}
A: {play: [Den, Pup], hand: [Curse]}
B: {play: [Pup]}
steps: [{use: A's Pup}, {play: Curse}, end turn, {use: B's Pup, refused: true}, {attack: B's Pup}]
expect: {A's Pup: {stats: 2/2, exhausted: true}, B: {discard: 1}}
---
name: a granted keyword brings the ability that it stands for
cards:
  Pup: family Dog
  Call: {type: event, abilities: [{kind: effect, effects: [{do: grant, target: {all: {}}, ability: {kind: static, affects: self, keywords: [Pack Tactics]}}]}]}
A: {play: [3 Pup], hand: [Call]}
steps: [{play: Call}, {expect: {Pup: {stats: 3/3}}}, end turn]
expect: {Pup: {stats: 1/1}}
---
name: a player's ability covers cards that come later, and then ends
cards:
  Pup: 1/1
  Rally: {type: event, abilities: [{kind: effect, effects: [{do: establish, ability: {kind: triggered, when: {event: enters, card: {controller: you}}, effects: [{do: trophy}]}}]}]}
A: {hand: [Rally, 3 Pup]}
steps: [{play: Rally}, {play: Pup}, {play: Pup}, end turn, end turn, {play: Pup}]
expect: {A: {score: 2, discard: [Rally]}}
---
name: effects that are put off happen once, to the same cards
cards:
  Mirage:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: create, tokens: [Rat], exhausted: true}
          - {do: later, at: turn_end, effects: [{do: sacrifice, target: affected}]}
          - {do: later, at: your_next_turn, effects: [{do: trophy}]}
          - {do: later, at: end_of_your_next_turn, effects: [{do: trophy, value: 2}]}
A: {hand: [Mirage], play: [Plankton]}
steps:
  - {play: Mirage}
  - expect: {A: {exhausted: [Rat]}}
  - end turn
  - expect: {A: {animals: [Plankton], score: 0}}
  - end turn
  - expect: {A: {score: 1}}
  - end turn
  - end turn
  - end turn
expect: {A: {score: 3}}
---
name: a skipped Refresh is one Refresh, and a ban is all of them
cards:
  Cat: {abilities: [{kind: triggered, when: {event: attacks}, effects: [{do: skip_ready, target: self}]}]}
  Sloth: {abilities: [{kind: static, affects: self, cannot: [ready]}, {kind: activated, effects: [{do: ready, target: self}]}]}
A: {play: [Cat, Sloth]}
steps: [{attack: Cat}, {attack: Sloth}, end turn, end turn, {expect: {A: {exhausted: [Cat, Sloth]}}}, end turn, end turn, {expect: {A: {exhausted: [Sloth]}}}, {use: Sloth}]
expect: {A: {exhausted: []}}
---
name: entering exhausted, or with counters for meals
cards:
  Mud: {type: habitat, abilities: [{kind: arrival, affects: {controller: opponent}, exhausted: true}]}
  Ant: Insect
  Eater:
    is: cost 2[Insect]
    abilities:
      - {kind: arrival, affects: self, counter: +1/+1, count: {measure: cards, card: {yields: [Insect], among: meals}}}
      - {kind: triggered, when: {event: exhausted}, effects: [{do: trophy}]}
  Acacia: {type: resource, resource_types: [Tree], basic: false, abilities: [{kind: arrival, affects: self, exhausted: true}]}
A: {play: [2 Ant], hand: [Eater, Acacia]}
B: {play: [Mud]}
steps: [{play: Eater}, {play: Acacia}]
expect: {Eater: {stats: 3/3}, A: {exhausted: [Eater, Acacia], score: 0}}
---
name: bans on Equipment, Swarms and abilities
cards:
  Ant: {is: "Swarm, family Ant", abilities: [{kind: activated, effects: [{do: draw}]}]}
  Hat: {type: equipment, abilities: [{kind: static, affects: host, defense: 1}]}
  Law: {type: environment, abilities: [{kind: static, affects: {}, cannot: [be_equipped, swarm, use_abilities]}]}
A: {play: [Law, 2 Ant], hand: [Hat]}
steps: [{play: Hat, refused: nothing to attach to}, {stack: [2 Ant], refused: true}, {use: Ant, refused: forbids}]
---
name: Equipment sees its host die
cards:
  Doe: 1/1
  Ox: 5/5
  Collar: {type: equipment, abilities: [{kind: triggered, when: {event: dies, host: true}, effects: [{do: draw, count: 2}]}]}
A: {play: [Doe, {card: Collar, attached_to: Doe}]}
B: {play: [Ox]}
steps: [{attack: Doe}, {block: Ox}]
expect: {A: {hand: 2, discard: [Doe, Collar]}}
---
name: triggers on exhausting, readying, counters and Swarms
cards:
  Ant:
    is: Swarm, family Ant
    abilities:
      - {kind: triggered, when: {event: exhausted}, effects: [{do: trophy}]}
      - {kind: triggered, when: {event: readied}, effects: [{do: add_counters, counter: Fat, count: 2, target: self}]}
      - {kind: triggered, when: {event: gains_counters, counter: Fat}, effects: [{do: trophy, value: {measure: that_much}}]}
  Grub: {is: family Ant, abilities: [{kind: triggered, when: {event: joins_swarm}, effects: [{do: add_counters, counter: +1/+1, target: that}]}]}
A: {play: [Ant, Grub]}
steps: [{stack: [Ant, Grub]}, {expect: {Ant: {stats: 3/3}, A: {score: 0}}}, {attack: Ant}, {expect: {A: {score: 1}}}, end turn, end turn]
expect: {A: {score: 3}}
---
name: triggers on drawing and discarding
cards:
  Owl: {abilities: [{kind: triggered, when: {event: draws, extra: true}, effects: [{do: trophy}]}]}
  Spy: {abilities: [{kind: triggered, when: {event: draws, player: opponent}, effects: [{do: trophy}]}]}
  Weed: {abilities: [{kind: triggered, when: {event: discarded}, effects: [{do: move, to: play, target: self}]}]}
  Notes: {type: event, abilities: [{kind: effect, effects: [{do: draw, count: 2}, {do: discard, target: {choose: {type: card, controller: you, among: hand}}}]}]}
A: {play: [Owl], hand: [Notes, Weed]}
B: {play: [Spy]}
steps: [{play: Notes}, {choose: Weed}, end turn, end turn]
expect: {A: {score: 2, animals: [Owl, Weed]}, B: {score: 4}}
---
name: Main and Combat start once in each of the turns that are named
phase: start
cards:
  Cock:
    abilities:
      - {kind: triggered, when: {event: main_starts}, effects: [{do: trophy, value: {measure: cards, card: {type: card, controller: you, among: hand}}}]}
      - {kind: triggered, when: {event: combat_starts, whose: opposing}, effects: [{do: trophy, value: 10}]}
A: {play: [Cock]}
steps: [{expect: {A: {score: 2}}}, end turn, {expect: {A: {score: 2}}}, end turn]
expect: {A: {score: 16}}
---
name: an Environment does not affect an Animalia that is sheltered from it
cards:
  Storm:
    type: environment
    abilities:
      - {kind: static, affects: {}, damage: -1, loses: [Fly]}
      - {kind: triggered, when: {event: enters}, effects: [{do: damage, target: {all: {}}}]}
  Tern: {is: "2/2, Fly", abilities: [{kind: static, affects: self, cannot: [be_affected_by_environments]}]}
  Gull: 2/2, Fly
A: {play: [Tern, Gull], hand: [Storm]}
steps: [{play: Storm}]
expect: {Tern: {stats: 2/2, marked: 0, keywords: [Fly]}, Gull: {stats: 1/2, marked: 1, keywords: []}}
---
name: Environments that cannot reduce its numbers still raise them
cards:
  Storm:
    type: environment
    abilities:
      - {kind: static, affects: {}, damage: 1, defense: -1}
      - {kind: triggered, when: {event: enters}, effects: [{do: boost, target: {all: {}}, damage: -2}]}
  Hardy: {is: "3/3", abilities: [{kind: static, affects: self, cannot: [be_weakened_by_environments]}]}
  Toad: 3/3
A: {play: [Hardy, Toad], hand: [Storm]}
steps: [{play: Storm}]
expect: {Hardy: {stats: 4/3}, Toad: {stats: 2/2}}
---
name: an ability for two uses a turn allows no third
cards:
  Hummer: {is: 1/1, abilities: [{kind: activated, twice_per_turn: true, effects: [{do: boost, target: self, damage: 1}]}]}
A: {play: [Hummer]}
steps: [{use: Hummer}, {use: Hummer}, {use: Hummer, refused: twice}]
expect: {Hummer: {stats: 3/1}}
---
name: a card that dies knows all that fought it this turn, and no others
active: B
cards:
  Spiny:
    is: 0/3
    abilities:
      - {kind: triggered, when: {event: dies}, effects: [{do: boost, target: {all: {states: [fought_this]}}, damage: -1}]}
  Ox: 2/5, Hunt
  Yak: 2/5, Hunt
  Gnu: 2/5
A: {play: [{card: Spiny, exhausted: true}]}
B: {play: [Ox, Yak, Gnu]}
steps: [{hunt: Ox, target: Spiny}, {hunt: Yak, target: Spiny}]
expect: {Ox: {stats: 1/5}, Yak: {stats: 1/5}, Gnu: {stats: 2/5}}
---
name: immunity to Neurotoxin is none to the other Kills of a card that has it
active: B
cards:
  Shelled: {is: 0/9, abilities: [{kind: static, affects: self, cannot: [be_poisoned]}]}
  Stinger: {is: "1/9, Neurotoxin", abilities: [{kind: activated, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
A: {play: [Shelled]}
B: {play: [Stinger]}
alternatives:
  - {steps: [attack: Stinger, block: Shelled], expect: {A: {animals: [Shelled]}}}
  - {steps: [use: Stinger], expect: {A: {animals: []}}}
---
name: a second block is no second interception
active: B
cards:
  Wall: {is: "0/9, Ambush", abilities: [{kind: static, affects: self, can: [block_twice]}]}
  Ox: 1/5, Hunt
  Yak: 1/5, Hunt
  Doe: 0/5
A: {play: [Wall, {card: Doe, exhausted: true}]}
B: {play: [Ox, Yak]}
alternatives:
  - {steps: [attack: Ox, block: Wall, attack: Yak, block: Wall], expect: {Wall: {marked: 2}}}
  - {steps: [attack: Ox, block: Wall, {hunt: Yak, target: Doe}], expect: {Wall: {marked: 1}, Doe: {marked: 1}}}
---
name: one that can block any number of times takes a third attacker
active: B
cards:
  Wall: {is: "0/9", abilities: [{kind: static, affects: self, can: [block_freely]}]}
  Ox: 1/5
  Yak: 1/5
  Gnu: 1/5
A: {play: [Wall]}
B: {play: [Ox, Yak, Gnu]}
steps: [attack: Ox, block: Wall, attack: Yak, block: Wall, attack: Gnu, block: Wall]
expect: {Wall: {marked: 3}}
---
name: a card that dies knows all that damaged it this turn
active: B
cards:
  Spiny:
    is: 0/2
    abilities:
      - {kind: triggered, when: {event: dies}, effects: [{do: boost, target: {all: {states: [damaged_this]}}, defense: -1}]}
  Ox: 0/5, Hunt
  Yak: 2/5, Hunt
A: {play: [{card: Spiny, exhausted: true}]}
B: {play: [Ox, Yak]}
steps: [{hunt: Ox, target: Spiny}, {hunt: Yak, target: Spiny}]
expect: {Ox: {stats: 0/5}, Yak: {stats: 2/4}}
---
name: armour for each fight is shared by one fight's blockers, and whole again in the next
cards:
  Plated:
    is: 0/9
    abilities:
      - {kind: damage_change, affects: self, change: -1, only: fights, spread: true, per_fight: true}
      - {kind: activated, effects: [{do: fight, target: {choose: {controller: opponent}}}]}
  Ox: 2/5
  Yak: 2/5
A: {play: [Plated]}
B: {play: [Ox, Yak]}
steps: [use: Plated, choose: [Ox], attack: Plated, block: [Ox, Yak]]
expect: {Plated: {marked: 4}}
---
name: cards that must differ in family cannot be two of one
cards:
  Rally: {type: event, abilities: [{kind: effect, effects: [{do: boost, damage: 1, target: {choose: {controller: you}, count: 2, distinct: family}}]}]}
  Ox: 2/5, family Cattle
  Yak: 2/5, family Cattle
  Doe: 1/1, family Deer
A: {play: [Ox, Yak, Doe], hand: [Rally]}
steps: [play: Rally, choose: [Ox]]
expect: {Ox: {stats: 3/5}, Yak: {stats: 2/5}, Doe: {stats: 2/1}}
---
name: a change for as long as you control a card ends when it is taken or leaves
cards:
  Boa: {is: 1/1, abilities: [{kind: activated, effects: [{do: boost, target: {choose: {controller: opponent}}, damage: -2, until: this_is_lost}]}]}
  Theft: {type: event, abilities: [{kind: effect, effects: [{do: gain_control, target: {choose: {controller: opponent}}}]}]}
  Cull: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {choose: {controller: opponent}}}]}]}
  Ox: 5/5
A: {play: [Boa]}
B: {play: [Ox], hand: [Theft, Cull]}
alternatives:
  - {steps: [{use: Boa}, end turn], expect: {Ox: {stats: 3/5}}}
  - {steps: [{use: Boa}, end turn, {play: Theft}], expect: {Ox: {stats: 5/5}}}
  - {steps: [{use: Boa}, end turn, {play: Cull}], expect: {Ox: {stats: 5/5}}}
---
name: only the next Animalia that is invoked enters with a counter
cards:
  Elk: 3/3
  Yak: 2/2
  Feast:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: establish, once: true, ability: {kind: arrival, affects: {controller: you}, counter: Fat, invoked: true}}
          - {do: create, tokens: [Plankton Biomass]}
A: {hand: [Feast, Elk, Yak]}
steps: [{play: Feast}, {play: Elk}, {play: Yak}]
expect: {Elk: {stats: 3/4}, Yak: {stats: 2/2}}
---
name: one cannot be sacrificed or stolen, and goes to the Archive when it dies
cards:
  Idol: {abilities: [{kind: static, affects: self, cannot: [be_sacrificed, change_control], can: [archived]}]}
  Imp:
    type: habitat
    abilities:
      - {kind: activated, effects: [{do: gain_control, target: {all: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: sacrifice, target: {all: {controller: you}}}]}
      - {kind: activated, effects: [{do: damage, target: {all: {}}}]}
A: {play: [Imp, Idol], hand: [Fungi]}
B: {play: [Idol]}
steps: [{use: Imp, refused: true}, {use: Imp, ability: 2, refused: true}, {play: Fungi, refused: true}, {use: Imp, ability: 3}]
expect: {A: {archive: [Idol], discard: []}, B: {archive: [Idol]}}
---
name: one carries two Equipment, and has the keywords of a discard
cards:
  Mule: {abilities: [{kind: static, affects: self, can: [carry_two], keywords_of: {controller: you, among: discard}}]}
  Eyas: Fly, Baby, Neurotoxin
  Pack: {type: equipment, abilities: [{kind: exposure, of: top}]}
A: {play: [Mule], hand: [3 Pack], discard: [Eyas]}
steps: [{play: Pack}, {play: Pack}, {play: Pack, refused: nothing to attach to}]
expect: {Mule: {keywords: [Fly, Neurotoxin]}, A: {fields: 2}}
