name: trigger-01 River Shrimp triggers once on every route
cards:
  Owl: cost [Small]
  Crow: cost [Any]
  Lure: {type: alien, cost: "[Animalia]", abilities: [{kind: effect, effects: [{do: trophy}]}]}
changes: {River Shrimp: Small}
A: {play: [River Shrimp, Fungi], hand: [Owl, Crow, Fungi], zoo: [Kelp, Bush], aliens: [Lure]}
alternatives:
  - name: Diet
    steps: [{play: Owl}, {expect: {asked: target, Owl: {zone: play}}}, {choose: [Kelp]}]
    expect: {triggered: [River Shrimp], A: {hand: 2, zoo: 30, zoo_top: [Bush], zoo_bottom: [Kelp]}}
  - name: Any
    steps: [{play: Crow, pay: [River Shrimp]}, {expect: {asked: target, Crow: {zone: play}}}, {choose: []}]
    expect: {triggered: [River Shrimp], A: {hand: 2, zoo: 30, zoo_top: [Kelp, Bush]}}
  - name: a new Fungi
    steps: [{play: Fungi}, {expect: {asked: target, A: {resources: 2}}}, {choose: [Kelp]}]
    expect: {triggered: [River Shrimp], A: {hand: 2, zoo: 30, zoo_bottom: [Kelp]}}
  - name: a trophy
    steps: [{use: Fungi}, {expect: {asked: target, A: {score: 1}}}, {choose: [Kelp]}]
    expect: {triggered: [River Shrimp], A: {hand: 3, zoo: 30, zoo_bottom: [Kelp]}}
  - name: an Alien
    steps: [{play: Lure}, {expect: {asked: target, A: {score: 1}}}, {choose: []}]
    expect: {triggered: [River Shrimp]}
---
name: trigger-02 payment, window, entry, queue, then one check
about: The Kill reaches 40 and the draw empties A's Zoo, so only a single late check gives a draw.
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Gunner:
    is: cost [Kelp] [Small]
    abilities: [{kind: triggered, when: {event: enters}, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]
  Doe: value 2
A: {play: [Snack, Kelp], hand: [Gunner], corpses: [trophy worth 38], zoo_size: 1}
B: {play: [Doe, Fungi, Bush], hand: [Peer Review]}
steps:
  - play: Gunner
  - expect: {asked: respond, triggered: [], A: {discard: [Snack], exhausted: [Kelp], animals: [], hand: 0}}
  - pass
  - expect: {asked: target, A: {animals: [Gunner], hand: 0}}
  - choose: Doe
expect: {triggered: [Gunner, Snack], A: {score: 40, hand: 1}, winner: nobody, reason: double_win}
---
name: trigger-03 the active player orders theirs, and goes first
cards:
  Mouse: Small
  Lark: {abilities: [{kind: triggered, when: {event: enters, card: {yields: [Small]}}, optional: true, effects: [{do: draw}]}]}
  Jay: {abilities: [{kind: triggered, when: {event: enters, card: {yields: [Small]}}, optional: true, effects: [{do: trophy}]}]}
  Spy: {abilities: [{kind: triggered, when: {event: enters, card: {yields: [Small]}}, optional: true, effects: [{do: draw}]}]}
A: {play: [Lark, Jay], hand: [Mouse]}
B: {play: [Spy]}
steps:
  - play: Mouse
  - {first: Spy, refused: not one of the choices}
alternatives:
  - {steps: [{accept: Lark, by: A}, {accept: Jay, by: A}, {accept: Spy, by: B}], expect: {triggered: [Lark, Jay, Spy]}}
  - {steps: [{accept: Jay, by: A}, {accept: Lark, by: A}, {accept: Spy, by: B}], expect: {triggered: [Jay, Lark, Spy]}}
---
name: trigger-04 copies enter, and are not invoked
cards:
  Gunner:
    is: Paragon
    abilities:
      - {kind: triggered, when: {event: invoked}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: enters}, effects: [{do: kill, target: {choose: {controller: opponent}}}]}
  Doe: value 2
A: {play: [Gunner, 2 Kelp], aliens: [Breeding]}
B: {play: [3 Doe]}
steps:
  - play: Breeding
  - choose: Doe
  - choose: Doe
expect: {A: {corpses: [2 Doe], hand: 0, zoo: 30}, B: {animals: 1}}
---
name: trigger-05 once a turn follows the physical card
cards:
  Scout: {abilities: [{kind: activated, once_per_turn: true, effects: [{do: trophy}]}]}
  Recall: {type: event, abilities: [{kind: effect, effects: [{do: return_to_hand, target: {choose: {controller: you}}}]}]}
A: {play: [{card: Scout, as: spent}, {card: Scout, as: fresh}], hand: [Recall]}
steps:
  - use: spent
  - play: Recall
  - choose: spent
  - play: spent
  - {use: spent, refused: used this turn}
  - use: fresh
expect: {A: {score: 2}}
---
name: trigger-06 Brown Bear takes back only its own fresh meal
cards: {Cod: Aquatic}
changes:
  Brown Bear:
    cost: 3[Aquatic]
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: recover, meals: true, count: 3}]}]
A:
  play: [{card: Cod, as: mine}, Cod token, {card: Cod, as: theirs, owner: B}]
  discard: [{card: Cod, as: stale}]
  hand: [Brown Bear]
steps:
  - play: Brown Bear
  - {choose: stale, refused: not one of the choices}
  - {choose: theirs, refused: not one of the choices}
  - choose: mine
expect: {A: {hand: [mine], discard: [stale]}, B: {discard: [theirs]}}
---
name: trigger-07 Tuna's bonus needs two meals of one family
cards: {Cod: "Small, Aquatic, trait Fish"}
changes:
  Tuna: cost 2[Small+Aquatic]
  Sardine: Small, Aquatic
  Herring: Small, Aquatic
A: {play: [Sardine, Pacific Sardine, Herring, 2 Cod], hand: [Tuna]}
alternatives:
  - {steps: [{play: Tuna, pay: [Sardine, Pacific Sardine]}], expect: {triggered: [Tuna]}}
  - {steps: [{play: Tuna, pay: [Sardine, Herring]}], expect: {triggered: [], Tuna: {stats: 4/3}}}
  - {steps: [{play: Tuna, pay: [2 Cod]}], expect: {triggered: [], Tuna: {stats: 4/3}}}
---
name: trigger-08 Humpback must outlive a fight death
cards:
  Mouse: 1/1, Small
  Owl: cost [Small]
  Brute: 9/9
changes:
  Humpback:
    is: 7/8
    abilities: [{kind: triggered, when: {event: dies, card: {other: true}, in_fight: true}, effects: [{do: draw}]}]
A: {play: [Humpback, Mouse, Fungi], hand: [Owl]}
B: {play: [Brute]}
alternatives:
  - {name: a block, steps: [{attack: Mouse}, {block: Brute}], expect: {triggered: [Humpback], A: {zoo: 29}}}
  - name: the same batch
    steps: [end turn, {attack: Brute}, {block: [Humpback, Mouse]}, {split: {Humpback: 8, Mouse: 1}}]
    expect: {triggered: [], A: {discard: [Humpback, Mouse], zoo: 30}}
  - {name: a meal, steps: [{play: Owl}], expect: {triggered: [], A: {zoo: 30, discard: [Mouse]}}}
  - {name: a sacrifice, steps: [{use: Fungi, pay: [Mouse]}], expect: {triggered: [], A: {zoo: 30}}}
---
name: trigger-09 what counts as invoking
cards:
  Clerk: {abilities: [{kind: triggered, when: {event: invoked, card: {controller: you}}, effects: [{do: draw}]}]}
  Doe: value 2
  Lion: Paragon
changes:
  CAWP: cost [Paragon]
A: {play: [Clerk, Lion, 2 Kelp, Taxidermy], aliens: [CAWP], corpses: [Doe]}
alternatives:
  - {steps: [{play: Doe}], expect: {A: {hand: 1}}}
  - {steps: [{play: CAWP}], expect: {A: {hand: 3}}}
  - {steps: [{use: Kelp}], expect: {A: {hand: 0, animals: [Clerk, Lion, Plankton]}}}
---
name: trigger-10 Kill and Destroy are deaths, and a meal is none
cards:
  Martyr: {is: "Small, value 2", abilities: [{kind: triggered, when: {event: dies}, effects: [{do: draw}]}]}
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
  Blast: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {choose: {controller: opponent}}}]}]}
  Owl: cost [Small]
A: {hand: [Shot, Blast]}
B: {play: [Martyr], hand: [Owl]}
alternatives:
  - {steps: [{play: Shot}], expect: {A: {score: 2, zoo: 30}, B: {zoo: 29}}}
  - {steps: [{play: Blast}], expect: {A: {score: 0, zoo: 30}, B: {zoo: 29, discard: [Martyr]}}}
  - {steps: [end turn, {play: Owl}], expect: {triggered: [], B: {zoo: 28, discard: [Martyr]}}}
---
name: trigger-11 an optional draw can lose the game
cards:
  Lark: {abilities: [{kind: triggered, when: {event: invoked}, optional: true, effects: [{do: draw, count: 2}]}]}
A: {hand: [Lark], zoo_size: 1}
steps:
  - play: Lark
alternatives:
  - {steps: [{decline: Lark}], expect: {winner: undecided, A: {zoo: 1, hand: 0}}}
  - {steps: [{accept: Lark}], expect: {winner: B, reason: zoo, A: {zoo: 0, hand: 1}}}
---
name: line-078 what is no consumption
cards:
  Snack: {is: "1/1, Bird, value 1", abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Leech: cost [Blood]
  Vulture: cost [Corpse]
  Crow: cost [Any]
  Brute: 5/5
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent, yields: [Bird]}}}]}]}
  Blast: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {choose: {controller: opponent, yields: [Bird]}}}]}]}
changes: {Bird Flu: {cost: ""}}
A: {play: [Snack], corpses: [{card: Snack, as: dead}], hand: [Leech, Vulture, Crow, Shot, Blast, Bird Flu]}
B: {play: [Snack, Brute]}
alternatives:
  - {steps: [{play: Leech}], expect: {triggered: [], A: {exhausted: [Snack]}}}
  - {steps: [{play: Vulture}], expect: {triggered: [], A: {archive: [dead]}}}
  - {steps: [{play: Crow, pay: [dead]}], expect: {triggered: [], A: {archive: [dead]}}}
  - {steps: [{play: Shot}], expect: {triggered: [], A: {score: 2}}}
  - {steps: [{play: Blast}], expect: {triggered: [], B: {discard: [Snack]}}}
  - {steps: [{attack: Snack}, {block: Brute}], expect: {triggered: [], A: {discard: [Snack]}}}
  - {steps: [{play: Bird Flu}], expect: {triggered: [], A: {discard: [Snack, Bird Flu]}}}
---
name: line-078 an Alien's offering is consumed, and so is a token
cards:
  Lion: {is: Paragon, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Crow: cost [Any]
A: {play: [Lion, Lion token], aliens: [Camera], hand: [Crow]}
steps:
  - play: Camera
  - {play: Crow, pay: [Lion token]}
expect: {A: {hand: [2 Blank]}}
---
name: line-168 North Pacific Krill readies the Kelp that just paid
cards:
  Fry: cost [Kelp] [Plankton]
A: {play: [North Pacific Krill, Kelp], hand: [Fry]}
steps:
  - play: Fry
expect: {triggered: [North Pacific Krill], A: {exhausted: [], animals: [Fry]}}
---
name: line-170 a Kelp readied by a meal comes too late for that payment
cards:
  Fry: cost 2[Kelp] [Plankton]
A: {play: [North Pacific Krill, Kelp], hand: [Fry]}
steps:
  - {play: Fry, refused: "not enough to pay 2[Kelp]"}
expect: {triggered: [], A: {animals: [North Pacific Krill], exhausted: []}}
---
name: line-168 Salmon, Brown Shrimp and Krill as proposed, given to Fungi
A: {play: [Fungi, Salmon, Brown Shrimp, North Pacific Krill, {card: Oarweed, exhausted: true}], zoo: [Kelp, Bush]}
alternatives:
  - {steps: [{use: Fungi, pay: [Salmon]}, {accept: Salmon}], expect: {A: {hand: [Kelp]}}}
  - {steps: [{use: Fungi, pay: [Brown Shrimp]}, {choose: [Bush, Kelp]}], expect: {A: {zoo_top: [Bush, Kelp], hand: 0}}}
  - {steps: [{use: Fungi, pay: [North Pacific Krill]}], expect: {A: {exhausted: [Fungi]}}}
---
name: line-168 a Diet-only trigger ignores Any and Fungi
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed, diet_only: true}, effects: [{do: draw}]}]}
  Owl: cost [Small]
  Crow: cost [Any]
A: {play: [Snack], hand: [Owl, Crow, Fungi]}
alternatives:
  - {steps: [{play: Owl}], expect: {triggered: [Snack]}}
  - {steps: [{play: Crow}], expect: {triggered: []}}
  - {steps: [{play: Fungi}], expect: {triggered: []}}
---
name: line-168 a borrowed meal's trigger is its controller's
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Owl: cost [Small]
A: {play: [{card: Snack, owner: B}], hand: [Owl]}
steps:
  - play: Owl
expect: {A: {hand: 1}, B: {hand: 0, discard: [Snack]}}
---
name: line-168 rear members and Camera copies have no consumed trigger
cards:
  Snack:
    is: Small, Swarm, family Snack
    abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]
  Owl: cost [Small]
  Eagle: cost 2[Small]
A:
  play: [{card: Snack, as: front}, {card: Snack, as: rear, behind: front}, {card: Snack, as: photo, food_only: true}]
  hand: [Owl, Eagle]
alternatives:
  - {steps: [{play: Owl, pay: [photo]}], expect: {A: {zoo: 30}}}
  - {steps: [{play: Owl, pay: [rear]}], expect: {A: {zoo: 30}}}
  - {steps: [{play: Owl, pay: [front]}], expect: {A: {zoo: 29}}}
  - {steps: [{play: Eagle, pay: [front, rear]}], expect: {A: {zoo: 29}}}
  - {steps: [{separate: rear}, {play: Eagle, pay: [front, rear]}], expect: {A: {zoo: 28}}}
---
name: line-168 Grizzly answers sacrifices to Fungi alone
cards:
  Lion: Paragon
  Spore: cost [Fungi] [Animalia]
A:
  play: [Grizzly, Lion, {card: Fungi, as: tired, exhausted: true}, Fungi]
  hand: [Fungi, Spore]
  aliens: [Camera]
alternatives:
  - {steps: [{play: Camera, pay: [Lion]}], expect: {triggered: []}}
  - {steps: [{play: Spore, pay: [Fungi, Lion]}], expect: {triggered: []}}
  - {steps: [{play: Fungi, pay: [Lion]}, {accept: Grizzly}, {choose: tired}], expect: {A: {exhausted: [], score: 0}}}
  - {steps: [{use: Fungi, pay: [Grizzly]}], expect: {triggered: [], A: {exhausted: 2}}}
---
name: line-176 each Grizzly readies Fungi once a turn, for no extra trophy
cards: {Mouse: Small}
A: {play: [Grizzly, Fungi, 3 Mouse]}
steps:
  - {use: Fungi, pay: [Mouse]}
  - accept: Grizzly
  - expect: {A: {score: 1, exhausted: []}}
  - {use: Fungi, pay: [Mouse]}
  - {use: Fungi, pay: [Mouse], refused: it is exhausted}
  - end turn
  - end turn
  - {use: Fungi, pay: [Mouse]}
  - accept: Grizzly
expect: {A: {score: 3, exhausted: []}}
---
name: line-176 Marsh serves each player once a turn
cards: {Mouse: Small, Ox: Large}
A: {play: [{card: 2 Fungi, exhausted: true}], hand: [2 Mouse, Ox]}
B: {play: [Marsh, Fungi, Ox], hand: [Mouse]}
steps:
  - play: Ox
  - play: Mouse
  - {accept: Marsh, by: A}
  - choose: Fungi
  - play: Mouse
  - expect: {triggered: [Marsh], A: {exhausted: [Fungi]}}
  - end turn
  - use: B's Fungi
  - play: Mouse
  - {accept: Marsh, by: B}
expect: {A: {exhausted: [Fungi]}, B: {exhausted: [], score: 1}}
---
name: line-176 Humpback as proposed draws once in each player's turn
cards: {Mouse: 1/1, Brute: 1/9}
A: {play: [Humpback, 3 Mouse]}
B: {play: [2 Brute]}
steps:
  - attack: Mouse
  - block: Brute
  - accept: Humpback
  - attack: Mouse
  - block: Brute
  - expect: {triggered: [Humpback]}
  - end turn
  - attack: Brute
  - block: Mouse
  - accept: Humpback
expect: {triggered: [2 Humpback], A: {discard: [3 Mouse]}}
---
name: line-170 B's triggers go first on B's turn, and a meal's trigger waits for an Event
active: B
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Spy: {abilities: [{kind: triggered, when: {event: consumed, card: {}}, effects: [{do: draw}]}]}
  Survey: {type: event, cost: "[Small]", abilities: [{kind: effect, effects: [{do: reorder, count: 2}]}]}
A: {play: [Spy]}
B: {play: [Snack], hand: [Survey], zoo: [Kelp, Bush]}
steps:
  - play: Survey
  - choose: [Bush, Kelp]
expect: {triggered: [Snack, Spy], B: {hand: [Bush]}}
---
name: line-170 a player orders two meals' triggers
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Eagle: cost 2[Small]
changes: {River Shrimp: Small}
A: {play: [Snack, River Shrimp], hand: [Eagle], zoo: [Kelp, Bush]}
steps:
  - play: Eagle
alternatives:
  - {steps: [{first: River Shrimp}, {choose: [Kelp]}], expect: {A: {hand: [Bush]}}}
  - {steps: [{first: Snack}, {choose: [Bush]}], expect: {A: {hand: [Kelp], zoo_bottom: [Bush]}}}
---
name: line-172 Minke as proposed takes back a fresh Krill, which must be paid for again
A: {play: [2 Antarctic Krill, 2 Plankton], discard: [Ice Krill], hand: [Minke]}
steps:
  - play: Minke
  - {choose: Ice Krill, refused: not one of the choices}
  - choose: Antarctic Krill
  - {play: Antarctic Krill, refused: "not enough to pay 2[Kelp]"}
expect: {A: {hand: [Antarctic Krill], discard: [Ice Krill, Antarctic Krill]}}
---
name: line-172 Minke reads Plankton Yield as it was at the meal
cards:
  Mouse: Small
  Mincer: {type: influence, abilities: [{kind: static, affects: {yields: [Small]}, yields: [Plankton]}]}
A: {play: [Mincer, Mouse, 5 Plankton], hand: [Minke]}
steps:
  - play: Minke
  - choose: Mouse
expect: {A: {hand: [Mouse]}}
---
name: line-172 a body spent on Any is no part of Tuna's pair
cards:
  Sprat: Small, Aquatic, family Sprat
  Smelt: Small, Aquatic, family Smelt
changes:
  Tuna: cost [Any] 2[Small+Aquatic]
A: {play: [2 Sprat, Smelt], hand: [Tuna]}
alternatives:
  - {steps: [{play: Tuna, pay: [2 Sprat, Smelt]}], expect: {triggered: [Tuna]}}
  - {steps: [{play: Tuna, pay: [Smelt, 2 Sprat]}], expect: {triggered: []}}
---
name: line-172 Tuna's bonus as proposed
cards: {Sprat: "Small, Aquatic, family Sprat"}
changes:
  Tuna: cost 2[Small+Aquatic]
A: {play: [Sprat, {card: Sprat, food_only: true}], hand: [Tuna]}
steps:
  - play: Tuna
expect: {Tuna: {counters: {+1/+1: 1}}}
---
name: line-174 venom outlives Platypus, spares the first fight and ends with the Hunt
cards: {Brute: "5/9, Hunt", Doe: 0/4}
changes: {Platypus: "1/5, value 2"}
A: {play: [Brute]}
B: {play: [Doe, Platypus]}
steps:
  - {hunt: Brute, target: Doe}
  - intercept: Platypus
expect: {A: {corpses: [Platypus]}, Doe: {marked: 3}, Brute: {stats: 5/9, marked: 1}}
---
name: line-174 venom stops at 0, and needs an interception
cards: {Fox: "1/9, Hunt", Doe: 0/4}
changes: {Platypus: 1/5}
A: {play: [Fox]}
B: {play: [{card: Doe, marked: 1}, Platypus]}
alternatives:
  - {steps: [{hunt: Fox, target: Doe}, {intercept: Platypus}], expect: {Doe: {marked: 1}, Platypus: {marked: 1}}}
  - {steps: [{hunt: Fox, target: Platypus}], expect: {triggered: [], Platypus: {marked: 1}}}
  - {steps: [{attack: Fox}, {block: Platypus}], expect: {triggered: [], Platypus: {marked: 1}}}
---
name: line-174 an Ambusher's death settles before the Hunt goes on
cards:
  Brute: 5/9, Hunt
  Doe: 0/4
  Guard:
    is: 1/1, Ambush, value 2
    abilities: [{kind: triggered, when: {event: dies}, optional: true, effects: [{do: boost, target: {all: {controller: you}}, defense: 2}]}]
A: {play: [Brute]}
B: {play: [Doe, Guard]}
steps:
  - {hunt: Brute, target: Doe}
  - intercept: Guard
  - expect: {A: {score: 2}, Doe: {marked: 0}}
  - accept: Guard
expect: {Doe: {stats: 0/6, marked: 5}}
---
name: line-174 Apex Great White as proposed judges its target as the Hunt is declared
cards: {Doe: 0/20, Elk: 0/20, Guard: "0/20, Ambush, Aquatic"}
changes: {Apex Great White: 6/7}
A: {play: [Apex Great White]}
B: {play: [{card: Doe, marked: 1}, Elk, {card: Guard, marked: 1}]}
alternatives:
  - steps: [{hunt: Apex Great White, target: Doe}, {intercept: Guard}]
    expect: {Guard: {marked: 9}, Doe: {marked: 9}, Apex Great White: {stats: 6/7}}
  - steps: [{hunt: Apex Great White, target: Elk}, {intercept: Guard}]
    expect: {Guard: {marked: 7}, Elk: {marked: 6}}
  - {steps: [{attack: Apex Great White}], expect: {B: {zoo: 24}}}
---
name: line-174 Reef Shark readies only after a Hunt that it wins
cards: {Doe: 0/1, Elk: 0/9, Guard: "0/1, Ambush, Aquatic"}
changes: {Reef Shark: 3/3}
A: {play: [Reef Shark]}
B: {play: [{card: Doe, exhausted: true}, Elk, Guard]}
alternatives:
  - steps:
      - {hunt: Reef Shark, target: Doe}
      - {attack: Reef Shark, refused: attacked this turn}
    expect: {Reef Shark: {exhausted: false}, A: {corpses: [Doe]}}
  - steps: [{hunt: Reef Shark, target: Elk}, {intercept: Guard}]
    expect: {Reef Shark: {exhausted: true}, A: {corpses: [Guard]}}
  - {steps: [{attack: Reef Shark}, {block: Guard}], expect: {Reef Shark: {exhausted: true}}}
---
name: line-178 looking at the last card is no draw
A: {play: [River Shrimp, Fungi], zoo: [Kelp], zoo_size: 1}
steps:
  - use: Fungi
  - choose: [Kelp]
expect: {winner: undecided, A: {zoo: [Kelp], hand: 0}}
---
name: line-404 Pufferfish Kills what it fought
cards: {Brute: "5/5, value 4"}
changes: {Pufferfish: 0/2}
A: {play: [Brute]}
B: {play: [Pufferfish]}
steps:
  - attack: Brute
  - block: Pufferfish
expect: {A: {score: 0}, B: {corpses: [Brute], discard: [Pufferfish]}}
---
name: line-448 Orca hunts harder beside another
cards: {Elk: 0/20}
changes: {Orca: 5/5}
A: {play: [3 Orca]}
B: {play: [Elk]}
steps:
  - {hunt: Orca, target: Elk}
expect: {Elk: {marked: 6}, Orca: {stats: 5/5}}
---
name: line-446 Chinstrap defends beside a Penguin, under Emperor's care
cards: {Brute: 0/20}
changes: {Chinstrap: "2/2, Small", Emperor: "3/4, Small"}
A: {play: [Brute]}
B: {play: [Chinstrap, Emperor]}
steps:
  - attack: Brute
  - block: [Chinstrap, Emperor]
expect: {Brute: {marked: 6}, Chinstrap: {stats: 2/3}, Emperor: {stats: 3/4}}
---
name: line-176 two Grizzlies ready two Fungi, and two deaths give Humpback one draw
cards: {Mouse: 1/1}
changes:
  Humpback:
    abilities: [{kind: triggered, when: {event: dies, card: {other: true}, in_fight: true}, once_per_turn: true, effects: [{do: draw}]}]
A: {play: [2 Grizzly, Humpback, 2 Mouse, Fungi, {card: Fungi, exhausted: true}]}
B: {play: [Mouse]}
steps:
  - {use: Fungi, pay: [Mouse]}
  - accept: Grizzly
  - choose: Fungi
  - accept: Grizzly
  - expect: {A: {exhausted: [], score: 1}}
  - attack: Mouse
  - block: Mouse
expect: {A: {hand: 1}}
---
name: line-176 a fresh Marsh has its own allowance
cards: {Mouse: Small}
changes: {Marsh: {cost: ""}}
A: {play: [Marsh, {card: 2 Fungi, exhausted: true}], hand: [2 Mouse, Marsh]}
steps:
  - play: Mouse
  - accept: Marsh
  - choose: Fungi
  - play: Marsh
  - play: Mouse
  - accept: Marsh
expect: {A: {exhausted: [], discard: [Marsh]}}
---
name: line-166 an animal that dies as it enters was still invoked
cards:
  Wisp: {is: 1/0, abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: draw}]}]}
A: {hand: [Wisp]}
steps:
  - play: Wisp
expect: {A: {hand: 1, discard: [Wisp]}, B: {score: 0}}
---
name: line-170 an entry effect comes before a meal's trigger, and cannot be put after it
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Owl:
    is: cost [Small]
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: reorder, count: 2}]}]
A: {play: [Snack], hand: [Owl], zoo: [Kelp, Bush]}
steps:
  - play: Owl
  - expect: {asked: target, A: {hand: 0}}
  - choose: [Bush, Kelp]
expect: {triggered: [Owl, Snack], A: {hand: [Bush]}}
---
name: line-172 a body spent on Any was consumed for Brown Bear too
cards: {Cod: Aquatic, Mouse: Small}
changes:
  Brown Bear:
    cost: "[Any] [Aquatic]"
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: recover, meals: true}]}]
A: {play: [Cod, Mouse], hand: [Brown Bear]}
steps:
  - play: Brown Bear
  - choose: Mouse
expect: {A: {hand: [Mouse], discard: [Cod]}}
---
name: line-174 a won Hunt does not save Reef Shark from Neurotoxin
changes: {Reef Shark: 3/3, Pufferfish: 0/2}
A: {play: [Reef Shark]}
B: {play: [Pufferfish]}
steps:
  - {hunt: Reef Shark, target: Pufferfish}
expect: {A: {corpses: [Pufferfish], animals: []}, B: {corpses: [Reef Shark]}}
---
name: a death is told apart by whether it is collected
cards:
  Lynx: 3/3, Hunt
  Elk: 3/3
  Pup: 1/1, value 2
  Calf: 1/1, value 1
  Crow:
    abilities:
      - {kind: triggered, when: {event: dies, card: {}, uncollected: true}, effects: [{do: trophy, value: 5}]}
      - {kind: triggered, when: {event: dies, card: {}, collected: true}, effects: [{do: draw}]}
A: {play: [Lynx, Elk, Crow]}
B: {play: [Pup, Calf]}
alternatives:
  - {steps: [{hunt: Lynx, target: Pup}], expect: {A: {score: 2, zoo: 29}}}
  - {steps: [{attack: Elk}, {block: [Calf]}], expect: {A: {score: 5, zoo: 30}}}
---
name: a sacrifice that is also a consumption fires only one of the two
cards:
  Toad:
    abilities:
      - {kind: activated, cost: "[Sacrifice This]", effects: [{do: ravage}]}
      - {kind: activated, effects: [{do: sacrifice, target: self}]}
      - {kind: triggered, when: {event: consumed}, effects: [{do: trophy, value: 1}]}
      - {kind: triggered, when: {event: sacrificed, unconsumed: true}, effects: [{do: trophy, value: 4}]}
A: {play: [Toad]}
alternatives:
  - {steps: [{use: Toad, ability: 1}], expect: {A: {score: 1}}}
  - {steps: [{use: Toad, ability: 2}], expect: {A: {score: 4}}}
---
name: damage that was healed was still taken this turn, and a card in play was not just invoked
cards:
  Ox:
    is: 1/5
    abilities:
      - {kind: activated, effects: [{do: damage, target: self}, {do: heal, target: self}]}
      - {kind: static, affects: self, damage: 2, condition: {check: fits, target: self, card: {states: [was_damaged]}}}
  Cub:
    is: 1/1
    abilities:
      - {kind: static, affects: {name: Cub, states: [was_invoked]}, damage: 3}
A: {play: [Ox], hand: [Cub]}
alternatives:
  - {steps: [{use: Ox}], expect: {Ox: {stats: 3/5, marked: 0}}}
  - {steps: [{play: Cub}], expect: {Ox: {stats: 1/5}, Cub: {stats: 4/1}}}
---
name: what a hunted Animalia has for its fight outlasts an interception
cards:
  Lynx: 3/6, Hunt
  Guard: 1/1, Ambush
  Hare:
    is: 1/2
    abilities: [{kind: triggered, when: {event: hunted}, effects: [{do: boost, target: self, damage: 2, until: fight}]}]
A: {play: [Lynx]}
B: {play: [Guard, Hare]}
steps: [{hunt: Lynx, target: Hare}, {intercept: [Guard]}]
expect: {Lynx: {marked: 4}}
---
name: a card that is put into play with a counter has it before it could die
cards:
  Blight: {type: environment, abilities: [{kind: static, affects: {}, defense: -1}]}
  Fry: 1/1
  Nurse:
    is: 1/3
    abilities:
      - kind: activated
        effects:
          - {do: move, target: {choose: {controller: you, among: discard}}, to: play}
          - {do: add_counters, target: affected, counter: Fat, on_entry: true}
A: {play: [Blight, Nurse], discard: [Fry]}
steps: [{use: Nurse}]
expect: {Fry: {stats: 1/1}, A: {discard: []}}
