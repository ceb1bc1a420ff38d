name: pay-01 a meal and a Kelp
cards:
  Minnow:
    is: Small, Aquatic, value 2
    abilities: [{kind: triggered, when: {event: dies}, effects: [{do: draw}]}]
A: {play: [Kelp, Minnow], hand: [Salmon]}
steps:
  - {play: Salmon, pay: [Kelp, Minnow]}
expect:
  triggered: []
  A: {exhausted: [Kelp], discard: [Minnow], animals: [Salmon], hand: 0, score: 0}
  B: {score: 0, corpses: []}
  Salmon: {exhausted: false}
---
name: pay-02 one Bamboo is one source
cards:
  Panda: cost [Bush] [Tree]
A: {play: [Bamboo], hand: [Panda, Bamboo]}
steps:
  - {play: Panda, refused: no source may pay twice}
  - play: Bamboo
  - {play: Panda, pay: [Bamboo], refused: do not pay}
  - {play: Panda, pay: [2 Bamboo]}
expect: {A: {exhausted: [2 Bamboo], animals: [Panda]}}
---
name: pay-03 four Corpse from one card or four tokens
cards:
  Vulture: cost 4[Corpse]
  Doe: value 4
A: {hand: [Vulture], corpses: [Doe, 4 trophy worth 1]}
alternatives:
  - steps: [{play: Vulture, pay: [Doe]}]
    expect: {A: {score: 4, corpses: [4 trophy worth 1], archive: [Doe], animals: [Vulture]}}
  - steps: [{play: Vulture, pay: [4 trophy]}]
    expect: {A: {score: 4, corpses: [Doe], archive: [], discard: [], animals: [Vulture]}}
  - steps: [{play: Vulture, pay: [3 trophy], refused: do not pay}]
---
name: pay-04 no change from a corpse
cards:
  Vulture: cost [Corpse]
  Doe: value 4
A: {hand: [Vulture], corpses: [Doe, trophy worth 1]}
alternatives:
  - steps: [{play: Vulture, pay: [Doe]}]
    expect: {A: {score: 1, corpses: [trophy worth 1], archive: [Doe]}, Doe: {zone: archive, owner: B}}
  - {steps: [{play: Vulture, pay: [trophy]}], expect: {A: {score: 4, corpses: [Doe], archive: []}}}
---
name: pay-05 points count, not entries, and only your own
cards:
  Vulture: cost 2[Corpse]
A: {hand: [Vulture], corpses: [trophy worth 1, trophy worth 0]}
B: {corpses: [trophy worth 10]}
steps:
  - {play: Vulture, refused: "not enough to pay 2[Corpse]"}
expect: {A: {score: 1, corpses: 2, hand: [Vulture]}, B: {score: 10}}
---
name: pay-06 Any takes a Resource, a corpse and an animal
cards:
  Crow: cost 3[Any]
  Doe: value 3
  Mouse: 1/1
A: {hand: [Crow], play: [Tree, {card: Mouse, exhausted: true}], corpses: [Doe]}
steps:
  - {play: Crow, pay: [Tree, Doe, Mouse]}
expect: {A: {score: 0, exhausted: [Tree], archive: [Doe], discard: [Mouse], animals: [Crow]}}
---
name: pay-07 an entry is one Any, whatever it is worth
cards:
  Crow: cost 2[Any]
A: {hand: [Crow], corpses: [trophy worth 4]}
steps:
  - {play: Crow, refused: "not enough to pay 2[Any]"}
expect: {A: {score: 4}}
---
name: pay-08 a Moose fills one column
cards:
  Puma: cost [Large]
  Roc: cost [Huge]
  Ogre: cost [Large] [Huge]
  Troll: cost [Large+Huge]
A: {play: [Moose], hand: [Puma, Roc, Ogre, Troll]}
alternatives:
  - {steps: [{play: Puma, pay: [Moose]}], expect: {A: {animals: [Puma], discard: [Moose]}}}
  - {steps: [{play: Roc, pay: [Moose]}], expect: {A: {animals: [Roc], discard: [Moose]}}}
  - {steps: [{play: Ogre, refused: no source may pay twice}], expect: {A: {animals: [Moose]}}}
  - {steps: [{play: Troll, pay: [Moose]}], expect: {A: {animals: [Troll]}}}
---
name: pay-09 what three Bush and two Tree buy
changes: {Mountain Goat: {abilities: []}}
A: {play: [3 Bush, 2 Tree], hand: [Reindeer, Mountain Goat, Muskox, Moose]}
alternatives:
  - {steps: [{play: Reindeer}], expect: {A: {animals: [Reindeer], exhausted: [3 Bush, Tree]}}}
  - {steps: [{play: Mountain Goat}], expect: {A: {animals: [Mountain Goat], exhausted: [3 Bush, 2 Tree]}}}
  - {steps: [{play: Muskox}], expect: {A: {animals: [Muskox], exhausted: [3 Bush, 2 Tree]}}}
  - {steps: [{play: Moose, refused: "not enough to pay 4[Bush] 3[Tree]"}]}
---
name: pay-10 four meals are four consumptions
cards:
  Gull:
    abilities: [{kind: triggered, when: {event: consumed, card: {controller: you}}, effects: [{do: add_counters, target: self, counter: meal}]}]
changes: {Minke: {abilities: []}}
A: {play: [2 Antarctic Krill, 2 Plankton, Gull], hand: [Minke]}
steps:
  - {play: Minke, pay: [2 Antarctic Krill, 2 Plankton]}
expect:
  A: {animals: [Gull, Minke], discard: [2 Antarctic Krill]}
  Plankton: {zone: gone}
  Gull: {counters: {meal: 4}}
---
name: pay-11 six Plankton in three ways
cards:
  Baleen: cost 6[Plankton]
A: {play: [3 Antarctic Krill, 2 Northern Krill], hand: [Baleen]}
alternatives:
  - {steps: [{play: Baleen, pay: [3 Antarctic Krill]}], expect: {A: {animals: [Baleen, 2 Northern Krill]}}}
  - {steps: [{play: Baleen, pay: [2 Antarctic Krill, 2 Northern Krill]}], expect: {A: {animals: [Baleen, Antarctic Krill]}}}
  - {steps: [{play: Baleen, pay: [2 Antarctic Krill, Northern Krill], refused: do not pay}], expect: {A: {animals: 5}}}
---
name: pay-12 Blue Whale takes sixteen and no Kelp
A: {play: [4 Antarctic Krill, 4 Ice Krill, Northern Krill], hand: [Blue Whale]}
steps:
  - {play: Blue Whale, pay: [4 Antarctic Krill, 3 Ice Krill, Northern Krill], refused: do not pay}
  - {play: Blue Whale, pay: [4 Antarctic Krill, 4 Ice Krill]}
expect: {A: {animals: [Blue Whale, Northern Krill], discard: 8}}
---
name: pay-13 what Krill cost and yield, and their wait
cards:
  Fry: cost [Plankton]
A: {play: [3 Kelp], hand: [Northern Krill, Antarctic Krill, Ice Krill, North Pacific Krill, Fry]}
steps:
  - {play: Northern Krill, pay: [Kelp]}
  - expect: {A: {exhausted: 1}, Northern Krill: {yield: [Plankton]}}
alternatives:
  - steps:
      - {play: Antarctic Krill, pay: [2 Kelp]}
      - expect: {A: {exhausted: 3}, Antarctic Krill: {yield: [2 Plankton]}}
      - {play: Fry, refused: "not enough to pay [Plankton]"}
      - end turn
      - end turn
      - {play: Fry, pay: [Antarctic Krill]}
    expect: {A: {animals: [Northern Krill, Fry]}}
  - steps: [{play: Ice Krill, pay: [2 Kelp]}, {play: Fry, refused: not enough}]
    expect: {A: {exhausted: 3}, Ice Krill: {yield: [2 Plankton]}}
  - steps: [{play: North Pacific Krill, pay: [2 Kelp]}, {play: Fry, refused: not enough}]
    expect: {A: {exhausted: 3}, North Pacific Krill: {yield: [2 Plankton]}}
---
name: pay-14 Krill are no Small Aquatic meal for Humpback
cards: {Minnow: "Small, Aquatic"}
A: {play: [4 Antarctic Krill, 2 Minnow], hand: [Humpback]}
steps:
  - {play: Humpback, pay: [4 Antarctic Krill, Minnow], refused: do not pay}
  - {play: Humpback, pay: [3 Antarctic Krill, 2 Minnow]}
expect: {A: {animals: [Humpback, Antarctic Krill], discard: [3 Antarctic Krill, 2 Minnow]}}
---
name: pay-15 a body serves one requirement, and the surplus is lost
cards:
  Baleen: cost 3[Plankton] [Small]
  Prawn: Small, 2 Plankton
  Mouse: Small
A: {play: [Prawn, 2 Antarctic Krill, Mouse], hand: [Baleen]}
steps:
  - {play: Baleen, pay: [Prawn, Antarctic Krill], refused: do not pay}
  - {play: Baleen, pay: [2 Antarctic Krill, Mouse]}
expect: {A: {animals: [Baleen, Prawn], discard: [2 Antarctic Krill, Mouse]}}
---
name: pay-16 two Small Birds and a Small, in any order
cards:
  Hawk: cost 2[Small+Bird] [Small]
  Auk: Small, Bird, Aquatic
  Wren: Small, Bird
  Mouse: Small
A: {play: [Auk, Wren, 2 Mouse], hand: [Hawk]}
alternatives:
  - {steps: [{play: Hawk, pay: [Auk, Wren, Mouse]}], expect: {A: {animals: [Hawk, Mouse]}}}
  - {steps: [{play: Hawk, pay: [Auk, Mouse, Wren]}], expect: {A: {animals: [Hawk, Mouse]}}}
  - {steps: [{play: Hawk, pay: [Wren, Auk, Mouse]}], expect: {A: {animals: [Hawk, Mouse]}}}
  - {steps: [{play: Hawk, pay: [Wren, Mouse, Auk]}], expect: {A: {animals: [Hawk, Mouse]}}}
  - {steps: [{play: Hawk, pay: [Mouse, Auk, Wren]}], expect: {A: {animals: [Hawk, Mouse]}}}
  - {steps: [{play: Hawk, pay: [Mouse, Wren, Auk]}], expect: {A: {animals: [Hawk, Mouse]}}}
  - {steps: [{play: Hawk, pay: [Auk, 2 Mouse], refused: do not pay}]}
---
name: pay-17 any two Large Aquatic bodies feed a Great White
changes:
  Great White Shark: cost 2[Large+Aquatic]
A: {play: [2 Tuna, 2 Minke], hand: [Great White Shark]}
alternatives:
  - {steps: [{play: Great White Shark, pay: [2 Tuna]}], expect: {A: {animals: [Great White Shark, 2 Minke]}}}
  - {steps: [{play: Great White Shark, pay: [2 Minke]}], expect: {A: {animals: [Great White Shark, 2 Tuna]}}}
  - {steps: [{play: Great White Shark, pay: [Tuna, Minke]}], expect: {A: {animals: [Great White Shark, Tuna, Minke]}}}
  - {steps: [{play: Great White Shark, pay: [Minke], refused: do not pay}]}
---
name: pay-18 a double column needs one double body
cards:
  Baleen: cost [Plankton+Plankton]
A: {play: [2 Northern Krill, Antarctic Krill], hand: [Baleen]}
steps:
  - {play: Baleen, pay: [2 Northern Krill], refused: cannot pay any part}
  - {play: Baleen, pay: [Antarctic Krill]}
expect: {A: {animals: [Baleen, 2 Northern Krill]}}
---
name: pay-19 no Yield implies another
cards:
  Hornet: Giant, Insect, Fly
  Hulk: Huge
  Speck: Plankton
  Owl: cost [Small]
  Puma: cost [Large]
  Otter: cost [Aquatic]
  Swift: cost [Winged]
  Hawk: cost [Bird]
A: {play: [Hornet, Hulk, Speck], hand: [Owl, Puma, Otter, Swift, Hawk]}
steps:
  - {play: Owl, refused: "not enough to pay [Small]"}
  - {play: Puma, refused: "not enough to pay [Large]"}
  - {play: Otter, refused: "not enough to pay [Aquatic]"}
  - {play: Swift, refused: "not enough to pay [Winged]"}
  - {play: Hawk, refused: "not enough to pay [Bird]"}
  - {play: Deckend, refused: "not enough to pay [Paragon]"}
---
name: pay-20 Blood is lent and a corpse is spent
cards:
  Leech: cost 2[Blood] [Corpse]
  Mouse: Small
A: {play: [2 Mouse], hand: [Leech], corpses: [trophy worth 1, trophy worth 5]}
alternatives:
  - steps: [{play: Leech, pay: [2 Mouse, trophy worth 1]}]
    expect: {A: {score: 5, exhausted: [2 Mouse], animals: [2 Mouse, Leech], discard: []}}
  - steps: [{play: Leech, pay: [2 Mouse, trophy worth 5]}]
    expect: {A: {score: 1, exhausted: [2 Mouse], animals: [2 Mouse, Leech], discard: []}}
  - steps: [{play: Leech, pay: [Mouse, trophy worth 1], refused: do not pay}]
---
name: pay-21 who can give Blood
cards:
  Leech: cost [Blood]
  Hornet: Large, Insect
  Drifter: Small, trait Plankton
  Bug: Small, trait Insect
  Speck: Small, Plankton
  Mouse: Small
  Pup:
    is: Small, token
    abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]
A:
  play: [Hornet, Drifter, Bug, Speck, {card: Mouse, exhausted: true}, {card: Pup, new: true}]
  hand: [Leech]
steps:
  - {play: Leech, pay: [Hornet], refused: cannot pay any part}
  - {play: Leech, pay: [Drifter], refused: cannot pay any part}
  - {play: Leech, pay: [Bug], refused: cannot pay any part}
  - {play: Leech, pay: [Speck], refused: cannot pay any part}
  - {play: Leech, pay: [Mouse], refused: cannot pay any part}
  - {play: Leech, pay: [Pup]}
expect: {triggered: [], Pup: {zone: play, exhausted: true}, Leech: {zone: play}}
---
name: pay-22 Leopard Seal takes two Any and two meals
cards: {Mouse: Small}
A: {play: [2 Bush, 2 Mouse], hand: [Leopard Seal]}
steps:
  - {play: Leopard Seal, pay: [2 Mouse], refused: do not pay}
  - {play: Leopard Seal, pay: [2 Bush, 2 Mouse]}
expect: {A: {exhausted: [2 Bush], discard: [2 Mouse]}, Leopard Seal: {stats: 3/5, value: 3}}
---
name: pay-23 Orca needs an Aquatic Bird and another Aquatic
cards:
  Auk: Large, Aquatic, Bird
  Cod: Aquatic, trait Fish
A: {play: [2 Kelp, Auk, 2 Cod], hand: [Orca]}
steps:
  - {play: Orca, pay: [2 Kelp, Auk], refused: do not pay}
  - {play: Orca, pay: [2 Kelp, 2 Cod], refused: do not pay}
  - {play: Orca, pay: [2 Kelp, Auk, Cod]}
expect: {A: {animals: [Orca, Cod], exhausted: [2 Kelp]}}
---
name: pay-24 Black Widow counts Insect units
cards: {Ant: Insect, Grub: 2 Insect}
changes:
  Black Widow: cost 4[Insect]
A: {play: [4 Ant, 2 Grub], hand: [Black Widow]}
alternatives:
  - steps: [{play: Black Widow, pay: [4 Ant]}]
    expect: {A: {discard: [4 Ant]}, Black Widow: {stats: 3/2, yield: [Insect, Paragon]}}
  - steps: [{play: Black Widow, pay: [2 Grub]}]
    expect: {A: {discard: [2 Grub]}, Black Widow: {stats: 3/2, yield: [Insect, Paragon]}}
  - steps: [{play: Black Widow, pay: [3 Ant], refused: do not pay}]
---
name: pay-25 only ready Kelp-type Resources pay Kelp
cards:
  Urchin: cost 2[Kelp]
  Cod: Aquatic
A: {play: [Bull Kelp, Oarweed, {card: Kelp, exhausted: true}, Cod], hand: [Urchin]}
steps:
  - {play: Urchin, pay: [Bull Kelp, Kelp], refused: Kelp cannot pay any part}
  - {play: Urchin, pay: [Oarweed, Kelp], refused: Kelp cannot pay any part}
  - {play: Urchin, pay: [Bull Kelp, Cod], refused: Cod cannot pay any part}
  - {play: Urchin, pay: [Oarweed, Cod], refused: Cod cannot pay any part}
  - {play: Urchin, pay: [Kelp, Cod], refused: cannot pay any part}
  - {play: Urchin, pay: [Bull Kelp, Oarweed]}
expect: {A: {resources: 3, exhausted: [Bull Kelp, Oarweed, Kelp], animals: [Cod, Urchin]}}
---
name: pay-26 units pool, and columns do not
cards:
  Twin: 2 Small, 2 Aquatic
  Otter: cost 2[Aquatic]
  Heron: cost 2[Small+Aquatic]
A: {play: [Twin], hand: [Otter, Heron]}
steps:
  - {play: Heron, refused: "not enough to pay 2[Small+Aquatic]"}
  - {play: Otter, pay: [Twin]}
expect: {A: {animals: [Otter]}}
---
name: pay-27 a copied Moose is Large and Huge, but no Paragon
cards:
  Puma: cost [Large]
  Roc: cost [Huge]
A: {play: [Moose token], hand: [Puma, Roc], aliens: [Paper Rewrite]}
alternatives:
  - {steps: [{play: Puma, pay: [Moose]}], expect: {A: {animals: [Puma], discard: []}}}
  - {steps: [{play: Roc, pay: [Moose]}], expect: {A: {animals: [Roc], discard: []}}}
  - {steps: [{play: Paper Rewrite, refused: "not enough to pay [Paragon]"}], expect: {Moose: {yield: [Large, Huge]}}}
---
name: line-041 a borrowed meal goes to its owner, and the opponent's cards pay nothing
cards:
  Mouse: Small, value 2
  Vole: Small
  Owl: cost [Small] [Any]
A: {play: [{card: Mouse, owner: B}, Tree], hand: [Owl]}
B: {play: [Vole, Kelp], corpses: [trophy worth 1]}
steps:
  - {play: Owl, pay: [Vole, Tree], refused: cannot pay any part}
  - {play: Owl, pay: [Mouse, Kelp], refused: cannot pay any part}
  - {play: Owl, pay: [Mouse, trophy], refused: cannot pay any part}
  - {play: Owl, pay: [Mouse, Tree]}
expect: {A: {discard: []}, B: {discard: [Mouse], score: 1}}
---
name: line-088 a corpse is not exhausted, so the pile pays again and again
cards:
  Vulture: cost 3[Corpse]
A: {hand: [2 Vulture], corpses: [2 trophy worth 2, trophy worth 3]}
steps:
  - {play: Vulture, pay: [2 trophy worth 2]}
  - expect: {A: {score: 3}}
  - play: Vulture
expect: {A: {score: 0, corpses: [], animals: 2}}
---
name: line-088 an entry pays at its awarded value
cards:
  Vulture: cost 2[Corpse]
  Elephant: value 6
A: {hand: [Vulture], corpses: [Elephant worth 1]}
steps:
  - {play: Vulture, refused: "not enough to pay 2[Corpse]"}
---
name: line-092 Any takes a worthless entry, but no exhausted Resource, Field or hand card
cards:
  Crow: cost [Any]
A:
  hand: [Crow, Bush]
  play: [{card: Kelp, exhausted: true}, Rookery]
  corpses: [trophy worth 0]
steps:
  - {play: Crow, pay: [Kelp], refused: cannot pay any part}
  - {play: Crow, pay: [Rookery], refused: cannot pay any part}
  - {play: Crow, pay: [Bush], refused: cannot pay any part}
  - {play: Crow, pay: [trophy]}
expect: {A: {corpses: [], animals: [Crow]}}
---
name: line-092 no source pays Any and something else
cards:
  Crow: cost [Corpse] [Any]
  Newt: cost [Kelp] [Any]
  Owl: cost [Small] [Any]
  Leech: cost [Blood] [Any]
  Mouse: Small
A: {hand: [Crow, Newt, Owl, Leech], play: [Kelp, Mouse], corpses: [trophy worth 4]}
steps:
  - {play: Crow, pay: [trophy], refused: do not pay}
  - {play: Newt, pay: [Kelp], refused: do not pay}
  - {play: Owl, pay: [Mouse], refused: do not pay}
  - {play: Leech, pay: [Mouse], refused: do not pay}
expect: {A: {hand: 4, score: 4, exhausted: [], discard: []}}
---
name: line-092 the only way to pay is found, however sources overlap
cards:
  Knot: cost [Any] [Bush] [Tree] [Small] [Small+Bird] [Blood] 3[Corpse]
  Wren: Small, Bird
  Mouse: Small
  Ant: Small, Insect
A: {hand: [Knot], play: [Bamboo, Bush, Wren, Mouse, Ant], corpses: [trophy worth 3, trophy worth 1]}
steps:
  - play: Knot
expect: {A: {score: 0, exhausted: [Bamboo, Bush, Mouse], discard: [Wren, Ant], animals: [Mouse, Knot]}}
---
name: line-094 a Resource may be exhausted and sacrificed for one card
cards:
  Mole: cost [Kelp] [Any] 2[Sacrifice Resource]
A: {hand: [Mole], play: [Kelp, Bamboo]}
steps:
  - play: Mole
expect: {A: {resources: [], discard: [Kelp, Bamboo], animals: [Mole]}}
---
name: line-094 only Resource cards can be sacrificed as Resources, ready or not
cards: {Lion: Paragon, Mouse: Small}
A:
  aliens: [Breeding Program]
  play: [Lion, Mouse, {card: Oarweed, exhausted: true}, Bamboo]
  corpses: [trophy worth 1]
steps:
  - {play: Breeding, sacrifice: [Bamboo, Mouse], refused: cannot pay any part}
  - {play: Breeding, sacrifice: [Bamboo, trophy], refused: cannot pay any part}
  - {play: Breeding, sacrifice: [Bamboo], refused: do not pay}
  - expect: {A: {discard: [], animals: [Lion, Mouse], aliens: [Breeding, Deckend]}}
  - {play: Breeding, sacrifice: [Bamboo, Oarweed]}
expect: {A: {discard: [Lion, Bamboo, Oarweed], score: 1}}
---
name: line-098 Tundra wants the Herbivore identity and the Large Yield
cards:
  Cow: 2/2, Large, trait Herbivore
  Hare: 2/2, Small, trait Herbivore
  Ox: 2/2, Large
  Hulk: 2/2, Huge, trait Herbivore
A: {play: [Tundra, Cow, Hare, Ox, Hulk]}
expect: {Cow: {stats: 3/3}, Hare: {stats: 2/2}, Ox: {stats: 2/2}, Hulk: {stats: 2/2}}
---
name: line-116 Moose takes all seven Resources, and Mountain Goat may ready a Tree
changes:
  Mountain Goat:
    abilities: [{kind: triggered, when: {event: invoked}, optional: true, effects: [{do: ready, target: {choose: {resource_type: Tree, controller: you}}}]}]
A: {play: [3 Bush, 2 Tree, 2 Bamboo], hand: [Moose, Mountain Goat]}
alternatives:
  - {steps: [{play: Moose}], expect: {A: {exhausted: 7, animals: [Moose]}}}
  - steps: [{play: Mountain Goat, pay: [3 Bush, 2 Tree]}, {accept: Mountain Goat}, {choose: Tree}]
    expect: {A: {exhausted: [3 Bush, Tree]}}
---
name: line-118 a pooled Diet may be overpaid, and a column may not
cards:
  Fry: cost 2[Plankton]
  Heron: cost [Small+Aquatic]
  Minnow: Small, Aquatic
A: {play: [Northern Krill, Antarctic Krill, 2 Minnow], hand: [Fry, Heron]}
steps:
  - {play: Heron, pay: [2 Minnow], refused: more than the cost takes}
  - {play: Fry, pay: [Northern Krill, Antarctic Krill]}
expect: {A: {animals: [Fry, 2 Minnow]}}
---
name: line-120 two bodies cannot share a column
cards: {Mouse: Small, Cod: Aquatic}
A: {play: [Kelp, Mouse, Cod], hand: [Salmon]}
steps:
  - {play: Salmon, refused: "not enough to pay [Small+Aquatic]"}
---
name: line-132 Apex and Titan are Paragon and Giant, and identity is no Yield
cards:
  Mantis: Titan, Apex
  Ogre: cost [Giant]
  Hawk: cost [Bird]
  Decoy: trait Bird
A: {play: [Mantis, Decoy], hand: [Ogre, Hawk]}
steps:
  - expect: {Mantis: {yield: [Giant, Paragon]}}
  - {play: Hawk, refused: "not enough to pay [Bird]"}
  - play: Ogre
expect: {A: {discard: [Mantis]}}
---
name: line-132 a granted Yield completes a column only with every symbol
cards:
  Heron: cost [Small+Aquatic]
  Ray: cost [Plankton+Aquatic]
A: {play: [Theory, Northern Krill], hand: [Heron, Ray]}
steps:
  - {play: Heron, refused: not enough}
  - play: Ray
expect: {A: {animals: [Ray]}}
---
name: line-188 a donor cannot be the meal as well, and a food-only copy has no Blood
cards:
  Bat: cost [Blood] [Small]
  Leech: cost [Blood]
  Mouse: Small
  Vole: Small
A: {play: [Mouse, {card: Vole, food_only: true}], hand: [Bat, Leech]}
steps:
  - {play: Bat, pay: [Mouse], refused: do not pay}
  - {play: Leech, pay: [Vole], refused: cannot pay any part}
  - play: Bat
expect: {A: {animals: [Mouse, Bat], exhausted: [Mouse]}}
---
name: line-190 a Swarm is one donor, and is exhausted whole
cards:
  Shoal: Small, Swarm, family Shoal
  Bat: cost 2[Blood]
  Leech: cost [Blood]
A: {play: [{card: Shoal, as: front}, {card: Shoal, behind: front}], hand: [Bat, Leech]}
steps:
  - {play: Bat, refused: "not enough to pay 2[Blood]"}
  - play: Leech
expect: {A: {exhausted: [2 Shoal]}}
---
name: line-244 a collected card is no meal, donor or offering, and has no abilities
cards:
  Lion: {is: "Large, Paragon, value 2", abilities: [{kind: activated, effects: [{do: draw}]}]}
  Puma: cost [Large]
  Leech: cost [Blood]
A: {corpses: [Lion], hand: [Puma, Leech, Fungi]}
steps:
  - {play: Puma, refused: not enough}
  - {play: Leech, refused: not enough}
  - {play: Fungi, refused: not enough}
  - {play: Deckend, refused: not enough}
  - {use: Lion, refused: not in play}
  - {play: Lion, refused: not in hand}
---
name: line-060 only a token's Biomass label lifts the wait
cards:
  Sludge: Small, Biomass
  Owl: cost [Small]
A: {hand: [Sludge, Owl]}
steps:
  - play: Sludge
  - {play: Owl, refused: "not enough to pay [Small]"}
---
name: line-170 a payment is whole, though one meal lends another its Yield or Defense
cards:
  Nurse:
    is: Small
    abilities: [{kind: static, affects: {controller: you, other: true}, yields: [Aquatic], defense: 1}]
  Ox:
    is: 1/1, Large
    abilities: [{kind: triggered, when: {event: dies}, effects: [{do: draw}]}]
  Bruin: cost [Small] [Large+Aquatic]
A: {play: [Nurse, {card: Ox, marked: 1}], hand: [Bruin]}
steps:
  - play: Bruin
expect: {triggered: [], A: {animals: [Bruin], discard: [Nurse, Ox]}}
---
name: line-240 Taxidermy uses Bamboo where it saves most
cards:
  Elk: value 4, cost [Bush] [Tree] [Fungi]
A: {play: [Taxidermy, Bamboo, Bush, 2 Kelp], corpses: [Elk]}
steps:
  - play: Elk
expect: {A: {exhausted: 4, score: 4, animals: [Elk]}}
---
name: line-240 a body paid in place of a Resource is consumed, but gives no Fat
cards:
  Elk: value 4, cost [Kelp]
  Snack: {abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
A: {play: [Taxidermy, {card: Snack, counters: {Fat: 2}}, {card: Kelp, exhausted: true}], corpses: [Elk, trophy worth 3]}
steps:
  - {play: Elk, pay: [Snack, trophy]}
expect: {A: {score: 4, hand: 1}, Elk: {counters: {}}}
