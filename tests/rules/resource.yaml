name: resource-01 Plankton is food at once
cards:
  Fry: cost [Plankton]
A: {play: [Kelp, Bull Kelp], hand: [Fry]}
steps:
  - {use: Kelp, pay: [Kelp, Bull Kelp]}
  - expect:
      A: {exhausted: [Kelp, Bull Kelp], animals: 1}
      Plankton: {stats: 0/1, value: 0, exhausted: false, new: true, keywords: [Biomass], yield: [Plankton]}
  - {play: Fry, pay: [Plankton]}
expect: {A: {animals: [Fry], discard: []}}
---
name: resource-02 Bamboo exhausts once
A: {play: [2 Bamboo]}
steps:
  - {use: Bamboo, ability: 1, pay: [Bamboo], refused: do not pay}
  - {use: Bamboo, ability: 1, pay: [2 Bamboo]}
  - {use: Bamboo, ability: 2, refused: it is exhausted}
expect: {A: {hand: 1, zoo: 29, exhausted: 2}}
---
name: resource-02 a lone Bamboo cannot draw, but works as a Tree
A: {play: [Bamboo], zoo: [Kelp, Bush, Tree]}
steps:
  - {use: Bamboo, ability: 1, refused: "not enough to pay 2[Bush]"}
  - {use: Bamboo, ability: 2}
  - choose: [Tree, Kelp, Bush]
expect: {A: {hand: 0, zoo_top: [Tree, Kelp, Bush], exhausted: [Bamboo]}}
---
name: resource-03 Tree on a Zoo of two
A: {play: [Tree], zoo: [Kelp, Bush], zoo_size: 2}
steps:
  - use: Tree
  - choose: [Bush, Kelp]
expect: {winner: undecided, A: {exhausted: [Tree], zoo: 2, zoo_top: [Bush, Kelp], hand: 0}}
---
name: resource-03 Tree reaches three cards and no further
A: {play: [Tree], zoo: [Kelp, Bush, Fungi, Bamboo]}
steps:
  - use: Tree
  - {choose: [Bamboo], refused: not one of the choices}
  - choose: [Fungi, Kelp, Bush]
expect: {A: {zoo: 30, zoo_top: [Fungi, Kelp, Bush, Bamboo], hand: 0}}
---
name: resource-04 one point from Fungi, whatever the animal was worth
cards: {Elephant: value 6, Gnat: value 0}
A: {play: [2 Fungi, {card: Elephant, exhausted: true}, Gnat]}
steps:
  - {use: Fungi, pay: [Elephant]}
  - {use: Fungi, pay: [Gnat]}
expect:
  A: {exhausted: [2 Fungi], discard: [Elephant, Gnat], corpses: [2 trophy worth 1], score: 2}
  B: {score: 0, corpses: []}
---
name: resource-05 Bull Kelp may ready Oarweed
A: {play: [{card: Oarweed, exhausted: true}], hand: [Bull Kelp]}
steps:
  - play: Bull Kelp
alternatives:
  - steps:
      - accept: Bull Kelp
      - {choose: Bull Kelp, refused: not one of the choices}
      - choose: Oarweed
    expect: {A: {exhausted: [], resources: 2}}
  - {steps: [{decline: Bull Kelp}], expect: {A: {exhausted: [Oarweed], resources: 2}}}
---
name: resource-06 Oarweed sacrifices only itself
cards: {Minnow: "Small, Aquatic"}
A:
  play: [{card: Oarweed, as: user}, {card: Oarweed, as: helper}]
  zoo: [Minnow, Northern Krill, Kelp]
steps:
  - use: user
  - {choose: Northern Krill, refused: not one of the choices}
  - {choose: Kelp, refused: not one of the choices}
  - choose: Minnow
expect:
  A: {discard: [user], resources: [helper], exhausted: [helper], hand: [Minnow], zoo: 29, score: 0}
  B: {score: 0}
---
name: resource-07 Oarweed cannot be its own second Kelp
cards: {Minnow: "Small, Aquatic"}
A: {play: [Oarweed, Bush], zoo: [Minnow]}
steps:
  - {use: Oarweed, refused: "not enough to pay [Kelp]"}
expect: {A: {resources: 2, exhausted: []}}
---
name: resource-08 a Tumbleweed replaces a Basic Bush and takes on its state
cards:
  Roller: {type: resource, resource_types: [Bush], basic: false, traits: [Tumbleweed]}
changes:
  Burning Tumbleweed:
    abilities:
      - {kind: activated, cost: "[Exhaust]", effects: [{do: swap, out: {resource_type: Bush, basic: true}, back: {type: resource, traits: [Tumbleweed]}}]}
A: {play: [Burning Tumbleweed, {card: Bush, exhausted: true}, Bamboo], discard: [Roller]}
steps:
  - use: Burning Tumbleweed
  - {choose: Bamboo, refused: not one of the choices}
  - {choose: Burning Tumbleweed, refused: not one of the choices}
  - choose: Bush
expect:
  A: {discard: [Bush], resources: [Burning Tumbleweed, Bamboo, Roller], exhausted: [Burning Tumbleweed, Roller]}
---
name: resource-09 an exhausted source lets two others pay
cards:
  Wrack:
    type: resource
    resource_types: [Kelp]
    basic: false
    abilities: [{kind: activated, cost: "[Kelp] [Kelp]", effects: [{do: draw}]}]
A: {play: [{card: Wrack, exhausted: true}, 2 Kelp]}
steps:
  - {use: Wrack, pay: [2 Kelp]}
expect: {A: {hand: 1, exhausted: 3}}
---
name: resource-10 only two Bush draw
A: {play: [Kelp, Tree, Bush]}
steps:
  - {use: Bush, pay: [Bush, Kelp], refused: "not enough to pay 2[Bush]"}
  - {use: Bush, pay: [Bush, Tree], refused: "not enough to pay 2[Bush]"}
  - {use: Kelp, pay: [Kelp, Tree], refused: "not enough to pay 2[Kelp]"}
  - {use: Kelp, ability: 2, refused: no such activated ability}
  - {use: Tree, ability: 2, refused: no such activated ability}
expect: {A: {hand: 0, exhausted: []}}
---
name: resource-11 Oarweed reads Yield
cards:
  Lungfish: Small, trait Fish
  Tide: {type: event, cost: "[Kelp]", abilities: [{kind: effect, effects: [{do: draw}]}]}
  Otter: Aquatic, trait Mammal
A: {play: [Oarweed, Kelp], zoo: [Lungfish, Tide, Otter, Deep Sea]}
steps:
  - use: Oarweed
  - {choose: Lungfish, refused: not one of the choices}
  - {choose: Tide, refused: not one of the choices}
  - {choose: Deep Sea, refused: not one of the choices}
  - choose: Otter
expect: {A: {hand: [Otter], animals: []}}
---
name: line-070 establishing Fungi makes no trophy, and using it takes a second animal
cards: {Mouse: value 3}
A: {play: [2 Mouse], hand: [Fungi, Kelp]}
steps:
  - play: Fungi
  - expect: {A: {score: 0, corpses: [], discard: [Mouse], exhausted: []}, B: {score: 0}}
  - {play: Kelp, refused: Resource has been played}
  - use: Fungi
expect: {A: {score: 1, discard: [2 Mouse], exhausted: [Fungi]}}
---
name: line-072 Oarweed keeps Kelp's ability, which costs no sacrifice
A: {play: [Oarweed, Bull Kelp]}
alternatives:
  - {steps: [{use: Oarweed, ability: 2}], expect: {A: {animals: [Plankton], exhausted: 2, discard: []}}}
  - {steps: [{use: Bull Kelp}], expect: {A: {animals: [Plankton], exhausted: 2, discard: []}}}
---
name: line-072 Oarweed must be ready, and is paid even when nothing is found
A: {play: [{card: Oarweed, as: tired, exhausted: true}, {card: Oarweed, as: fresh}, Kelp]}
steps:
  - {use: tired, refused: it is exhausted}
  - use: fresh
expect: {A: {discard: [fresh], hand: 0, zoo: 30, exhausted: [tired, Kelp]}}
---
name: line-090 neither a corpse nor a token establishes Fungi
cards: {Mouse: Small}
A: {play: [Mouse token], corpses: [Mouse worth 4, trophy worth 1], hand: [Fungi, Kelp]}
steps:
  - {play: Fungi, refused: "not enough to pay [Animalia]"}
  - play: Kelp
expect: {A: {score: 5, resources: [Kelp]}}
---
name: line-090 a non-basic Fungi is established and used like the Basic one
cards:
  Mould: {type: resource, resource_types: [Fungi], basic: false}
  Mouse: Small
A: {play: [2 Mouse], hand: [Mould]}
steps:
  - play: Mould
  - expect: {A: {discard: [Mouse], score: 0}}
  - use: Mould
expect: {A: {discard: [2 Mouse], score: 1}}
---
name: line-104 Burning Tumbleweed as proposed, on entry and through its swap
about: The swap is no Resource play, and a ready Bush gives a ready Tumbleweed.
changes: {Burning Tumbleweed: {cost: ""}}
A: {play: [Bush], hand: [{card: Burning Tumbleweed, as: early}], discard: [{card: Burning Tumbleweed, as: late}]}
B: {zoo: [Seal]}
steps:
  - play: early
  - expect: {triggered: [early], A: {score: 0}, Seal: {zone: B's discard}}
  - use: early
expect: {triggered: [early, late], A: {resources: [early, late], exhausted: [early], discard: [Bush]}}
---
name: line-104 the label alone swaps nothing, and the swap needs both cards
cards:
  Roller: {type: resource, resource_types: [Bush], basic: false, traits: [Tumbleweed]}
A: {play: [Roller, Burning Tumbleweed, Bamboo], discard: [Burning Tumbleweed]}
B: {play: [Bush]}
steps:
  - {use: Roller, ability: 2, refused: no such activated ability}
  - {use: Burning Tumbleweed, refused: nothing to act on}
  - {use: Roller, pay: [Roller, Burning Tumbleweed]}
expect: {A: {hand: 1}}
---
name: line-108 plain Ravage scores nothing, kills nothing and spares the Aliens
cards:
  Storm: {type: event, abilities: [{kind: effect, effects: [{do: ravage, count: 2}]}]}
  Martyr:
    is: value 4
    abilities:
      - {kind: triggered, when: {event: dies}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: consumed}, effects: [{do: draw}]}
A: {hand: [Storm], play: [2 Rat]}
B: {zoo: [Martyr, Kelp], aliens: [Camera]}
steps:
  - play: Storm
expect: {triggered: [], A: {score: 0, corpses: []}, B: {discard: [Martyr, Kelp], zoo: 28, hand: 0, aliens: [Camera, Deckend]}}
---
name: line-202 pair abilities repeat while sources last
A: {play: [5 Kelp, 3 Bush, Bamboo]}
steps:
  - use: Kelp
  - use: Kelp
  - {use: Kelp, refused: "not enough to pay 2[Kelp]"}
  - use: Bush
  - use: Bush
  - {use: Bush, refused: "not enough to pay 2[Bush]"}
expect: {A: {animals: [2 Plankton], hand: 2, exhausted: 8}}
---
name: line-202 a readied Tree works again
cards:
  Rain: {type: event, abilities: [{kind: effect, effects: [{do: ready, target: {all: {resource_type: Tree}}}]}]}
A: {play: [Tree], hand: [Rain], zoo: [Kelp, Bush], zoo_size: 2}
steps:
  - use: Tree
  - choose: [Bush, Kelp]
  - {use: Tree, refused: it is exhausted}
  - play: Rain
  - use: Tree
  - choose: [Kelp, Bush]
expect: {A: {zoo_top: [Kelp, Bush]}}
---
name: line-202 Plankton stays, blocks and can be hunted
cards: {Fox: "2/2, Hunt", Otter: "2/2, Dive"}
A: {play: [2 Kelp]}
B: {play: [Fox, Otter]}
steps:
  - use: Kelp
  - end turn
alternatives:
  - steps: [{attack: Fox}, {block: Plankton}]
    expect: {A: {animals: [], discard: [], zoo: 30}, B: {corpses: []}, Fox: {marked: 0}}
  - {steps: [{hunt: Fox, target: Plankton}], expect: {B: {corpses: [trophy worth 0]}}}
  - {steps: [{attack: Otter}, {block: Plankton, refused: Dive}], expect: {A: {zoo: 28}}}
---
name: line-202 Deep Sea leaves Plankton and Camera copies as they are
cards: {Doe: 3/3}
A: {play: [Deep Sea, Plankton, {card: Doe, food_only: true}]}
steps:
  - expect: {Plankton: {stats: 0/1}, Doe: {stats: 0/0}}
  - {attack: Doe, refused: food-only}
  - end turn
expect: {A: {animals: [Plankton], discard: []}}
---
name: line-208 Rats answer Fungi's trophy, and no death is seen
cards:
  Martyr: {abilities: [{kind: triggered, when: {event: dies}, effects: [{do: draw}]}]}
A: {play: [Fungi, Martyr, 2 Rat]}
B: {play: [2 Rat]}
steps:
  - {use: Fungi, pay: [Martyr]}
expect: {A: {score: 1, hand: 0, animals: [2 Rat card, Rat token]}, B: {score: 0, animals: 3}}
---
name: line-208 a Rat given to Fungi is not there to count
A: {play: [Fungi, 2 Rat]}
steps:
  - use: Fungi
expect: {A: {score: 1, animals: [Rat card]}}
---
name: line-218 one Bull Kelp readies another, and no Bush
A: {play: [{card: Bull Kelp, as: old, exhausted: true}, {card: Bush, exhausted: true}], hand: [Bull Kelp]}
steps:
  - play: Bull Kelp
  - accept: Bull Kelp
  - {choose: Bush, refused: not one of the choices}
  - choose: old
  - use: old
expect: {A: {animals: [Plankton]}}
---
name: line-230 a copy keeps what is printed, and nothing else
cards:
  Lion:
    is: 4/4, value 5, Large, Paragon, Ambush, family Cat, species Leo, trait Mammal
    abilities: [{kind: activated, cost: "[Exhaust]", effects: [{do: draw}]}]
A:
  aliens: [Breeding]
  play:
    - {card: Lion, marked: 2, boost: +2/+2, exhausted: true}
    - {card: Foraging Harness, attached_to: Lion}
    - 2 Kelp
steps:
  - play: Breeding
  - expect:
      Lion token: {stats: 4/4, marked: 0, value: 5, exhausted: false, yield: [Large], keywords: [Ambush], traits: [Mammal], species: Leo}
      A: {animals: 2, discard: [Lion, Foraging Harness, 2 Kelp]}
  - use: Lion token
expect: {A: {hand: 1}}
---
name: line-230 a token never reaches a hand
cards:
  Mouse: Small
  Recall: {type: event, abilities: [{kind: effect, effects: [{do: return_to_hand, target: {all: {}}}]}]}
A: {play: [Mouse token, {card: Mouse, owner: B}], hand: [Recall]}
steps:
  - play: Recall
expect: {A: {hand: [], animals: [], discard: [Recall]}, B: {hand: [Mouse card]}}
---
name: line-238 Fungi takes one member of a Swarm
cards:
  Shoal: 1/1, Swarm, family Shoal
A: {play: [Fungi, {card: Shoal, as: front}, {card: Shoal, as: middle, behind: front}, {card: Shoal, as: last, behind: front}]}
steps:
  - separate: last
  - {use: Fungi, pay: [last]}
expect: {A: {score: 1, discard: [last]}, front: {swarm: 2, stats: 2/2}}
---
name: line-090 a non-basic Fungi pays its own cost as well
cards:
  Mould: {type: resource, resource_types: [Fungi, Tree], basic: false, cost: "[Kelp]"}
  Mouse: Small
A: {play: [Mouse, Kelp], hand: [Mould]}
steps:
  - play: Mould
expect: {A: {discard: [Mouse], exhausted: [Kelp]}}
---
name: line-178 a search sees no grants from cards in play
cards: {Ox: Large}
A: {play: [Oarweed, Kelp, Theory], zoo: [Ox]}
steps:
  - use: Oarweed
expect: {A: {hand: [], zoo: 30}}
---
name: line-202 a Camera copy vanishes without dying or being consumed
cards:
  Doe: 3/3
  Mourner:
    abilities:
      - {kind: triggered, when: {event: dies, card: {}}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: consumed, card: {}}, effects: [{do: draw}]}
A: {play: [Mourner, {card: Doe, food_only: true}]}
steps:
  - end turn
expect: {triggered: [], Doe: {zone: gone}}
