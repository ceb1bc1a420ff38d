name: field-01 Borrowed Burrow moves, and outlives its host
cards:
  Vole: 1/1
  Mole: 1/1
  Guard: 5/5, Insect
A: {play: [Vole, Mole, {card: Borrowed Burrow, attached_to: Vole}]}
B: {play: [Tundra, Guard]}
steps:
  - expect: {Vole: {keywords: [Burrow]}}
  - use: Borrowed Burrow
  - choose: Mole
  - expect: {Vole: {keywords: []}, Mole: {keywords: [Burrow]}, A: {exhausted: [Borrowed Burrow]}}
  - attack: Mole
  - block: Guard
expect: {Borrowed Burrow: {attached_to: nothing}, A: {discard: [Mole]}, B: {fields: [Tundra]}}
---
name: field-02 one Equipment a body, and it never moves
changes:
  Foraging Harness: {cost: ""}
cards:
  Plain: 2/2
  Other: 1/1
A: {hand: [2 Foraging Harness, Other], play: [Plain]}
steps:
  - play: Foraging Harness
  - expect: {Plain: {stats: 3/2, keywords: [Hunt]}}
  - {play: Foraging Harness, refused: nothing to attach to}
  - play: Other
  - {use: Foraging Harness, refused: no such activated ability}
  - play: Foraging Harness
  - {choose: Plain, refused: true}
expect: {Plain: {stats: 3/2}, Other: {stats: 2/1}}
---
name: field-03 Theory lets Brown Bear fill Grizzly's column, and only that
changes:
  Grizzly Bear: cost [Large+Aquatic] 2[Aquatic]
cards:
  Carp: Aquatic
A: {hand: [Grizzly Bear], play: [Theory, Brown Bear, 2 Carp]}
steps:
  - {play: Grizzly Bear, pay: [Brown Bear, Carp], refused: do not pay}
  - {play: Grizzly Bear, pay: [Brown Bear, 2 Carp]}
expect: {A: {animals: [Grizzly Bear], discard: [Brown Bear, 2 Carp]}}
---
name: field-04 Theory makes Plankton Aquatic but never Small
changes:
  Brown Bear: cost 3[Aquatic]
A: {hand: [Brown Bear, Salmon], play: [Theory, 3 Plankton, Northern Krill, Kelp]}
steps:
  - {play: Salmon, pay: [Kelp, Plankton], refused: "not enough to pay [Small+Aquatic]"}
  - {play: Salmon, pay: [Kelp, Northern Krill], refused: "not enough to pay [Small+Aquatic]"}
  - {play: Brown Bear, pay: [3 Plankton]}
expect: {A: {animals: [Brown Bear, Northern Krill]}}
---
name: field-05 Theory reaches your non-Insects in play and no further
changes:
  Deep Sea: {cost: ""}
cards:
  Plain: 2/3
  Grub: 2/3, Insect
  Foe: 2/3
  Ox: 2/3
  Carp: Aquatic
A: {hand: [Deep Sea], play: [Theory, Plain, Grub, Oarweed, Kelp], zoo: [Ox, 2 Carp]}
B: {play: [Foe]}
steps:
  - play: Deep Sea
  - use: Oarweed
  - {choose: Ox, refused: not one of the choices}
  - choose: Carp
expect: {Plain: {stats: 2/3}, Grub: {stats: 1/2}, Foe: {stats: 1/2}, A: {hand: [Carp]}}
---
name: field-06 Conjecture's Birds get Mangrove's bonus while it lasts
cards:
  Gecko: 2/2, trait Reptile
  Retraction: {type: event, abilities: [{kind: effect, effects: [{do: discard, target: {all: {type: influence}}}]}]}
A: {hand: [Retraction], play: [Conjecture, Gecko, Mangrove]}
steps:
  - expect: {Gecko: {stats: 2/3, traits: [Reptile, Bird], yield: [Bird], keywords: [Fly]}}
  - play: Retraction
expect: {Gecko: {stats: 2/2, traits: [Reptile], yield: [], keywords: []}}
---
name: field-07 Invasive Species waives one Diet symbol and nothing else
cards:
  Pike: cost [Kelp] [Large+Aquatic]
  Ox: Large
A: {hand: [Invasive Species, Pike], play: [Fungi, Bush, Kelp, Ox]}
steps:
  - {play: Invasive Species, bringing: Pike, without: Kelp, refused: must keep it}
  - {play: Invasive Species, bringing: Pike, without: Aquatic, pay: [Fungi, Kelp, Ox], refused: do not pay}
  - {play: Invasive Species, bringing: Pike, without: Aquatic, pay: [Fungi, Kelp, Bush], refused: do not pay}
  - {play: Invasive Species, bringing: Pike, without: Aquatic, pay: [Fungi, Kelp, Ox, Bush]}
expect: {A: {animals: [Pike], discard: [Ox, Invasive Species], exhausted: [Fungi, Bush, Kelp]}}
---
name: field-07 a Paragon offering cannot be waived
cards:
  Idol: cost [Paragon] [Small]
  Champion: Paragon
  Mouse: Small
A: {hand: [Invasive Species, Idol], play: [Fungi, Bush, Champion, Mouse]}
steps:
  - {play: Invasive Species, bringing: Idol, without: Paragon, refused: must keep it}
  - {play: Invasive Species, bringing: Idol, without: Small, pay: [Fungi, Champion, Bush]}
expect: {A: {animals: [Idol, Mouse]}}
---
name: field-08 waiving Corpse, Blood or a lone Yield
cards:
  Ghoul: cost 3[Corpse]
  Leech: cost [Blood]
  Eater: cost [Small]
A: {hand: [Invasive Species, Ghoul, Leech, Eater], play: [Fungi, Bush], corpses: [3 trophy worth 1]}
alternatives:
  - steps:
      - {play: Invasive Species, bringing: Ghoul, without: Corpse, pay: [Fungi, trophy, Bush], refused: do not pay}
      - {play: Invasive Species, bringing: Ghoul, without: Corpse, pay: [Fungi, 2 trophy, Bush]}
    expect: {A: {score: 1, animals: [Ghoul]}}
  - steps: [{play: Invasive Species, bringing: Leech, without: Blood, pay: [Fungi, Bush]}]
    expect: {A: {score: 3, animals: [Leech]}}
  - steps: [{play: Invasive Species, bringing: Eater, without: Small, pay: [Fungi, Bush]}]
    expect: {A: {score: 3, animals: [Eater]}}
---
name: field-09 the upkeep falls at every Start, before Refresh
cards:
  Pike: value 3
A: {play: [{card: Pike, brought_by: Invasive Species}, {card: Kelp, exhausted: true}]}
B: {play: [{card: Bush, exhausted: true}]}
steps:
  - end turn
  - expect: {active: B, phase: start, asked: mode, B: {exhausted: [Bush], hand: 0}}
  - {choose: 2, by: A}
  - expect: {A: {animals: [Pike], discard: [Kelp]}}
  - end turn
expect: {active: A, A: {animals: [], discard: [Kelp, Pike], score: 0}, B: {score: 0, resources: [Bush]}}
---
name: field-10 Rookeries and Emperor add up on their own side
changes:
  Emperor Penguin: 3/4, Large, Aquatic, Bird
cards:
  Fairy: 1/1, Small, trait Penguin
A: {play: [2 Rookery, Emperor Penguin, Fairy, Fungi]}
B: {play: [Fairy]}
steps:
  - expect: {A's Fairy: {stats: 1/4}, B's Fairy: {stats: 1/1}, Emperor Penguin: {stats: 3/6}}
  - {use: Fungi, pay: Emperor Penguin}
expect: {A's Fairy: {stats: 1/3}, B's Fairy: {stats: 1/1}}
---
name: field-11 copies of an invasive animal owe nothing
cards:
  Champion: Paragon
A: {play: [{card: Champion, brought_by: Invasive Species}, 3 Kelp], aliens: [Breeding Program]}
steps: [play: Breeding Program, end turn]
expect: {active: B, asked: main, A: {animals: [2 Champion token], resources: [Kelp]}}
---
name: line-320 Habitats and Influences sit beside each other and the Environment
changes:
  Rookery: {cost: ""}
  Crèche: {cost: "", type: habitat}
  Theory: {cost: ""}
  Conjecture: {cost: ""}
A: {hand: [2 Rookery, Crèche, Theory, Conjecture], play: [{card: Zoo, counters: {turn: 3}}]}
steps: [play: Rookery, play: Rookery, play: Crèche, play: Theory, play: Conjecture]
expect: {A: {fields: 6, discard: []}}
---
name: line-320 a second source keeps the grant alive
cards:
  Vole: 1/1
  Mole: 1/1
A: {play: [Vole, Mole, {card: 2 Borrowed Burrow, attached_to: Vole}]}
steps: [use: Borrowed Burrow, choose: Mole]
expect: {Vole: {keywords: [Burrow]}, Mole: {keywords: [Burrow]}}
---
name: line-322 Borrowed Burrow enters attached and ready, on your own side
changes:
  Borrowed Burrow: {cost: ""}
cards:
  Vole: 1/1
  Mole: 1/1
  Foe: 1/1
A: {hand: [Borrowed Burrow], play: [Vole, Mole]}
B: {play: [Foe]}
steps:
  - play: Borrowed Burrow
  - {choose: Foe, refused: not one of the choices}
  - choose: Vole
  - expect: {Borrowed Burrow: {attached_to: Vole, exhausted: false}}
  - use: Borrowed Burrow
  - {use: Borrowed Burrow, refused: exhausted}
  - end turn
  - end turn
expect: {Borrowed Burrow: {attached_to: Mole, exhausted: false}}
---
name: line-322 an unattached Burrow finds a new host, and is no Equipment
cards:
  Vole: 1/1
A: {play: [Borrowed Burrow, Vole, {card: Foraging Harness, attached_to: Vole}]}
steps: [use: Borrowed Burrow]
expect: {Vole: {keywords: [Burrow, Hunt]}}
---
name: line-342 Harness lets its own side's animal Hunt, and is lost with a meal
changes:
  Foraging Harness: {cost: ""}
cards:
  Mouse: 1/3, Small
  Doe: 1/2, value 2
  Eater: cost [Small]
A: {hand: [Foraging Harness, Eater], play: [Mouse]}
B: {play: [Doe]}
steps: [play: Foraging Harness, {choose: Doe, refused: true}]
alternatives:
  - steps: [{hunt: Mouse, target: Doe}]
    expect: {A: {score: 2}}
  - steps: [play: Eater]
    expect: {A: {discard: [Mouse, Foraging Harness]}, Eater: {stats: 1/1, keywords: []}}
---
name: line-342 a Baby with Harness still cannot Hunt
cards:
  Doe: 1/1
A: {play: [Seahorse, {card: Foraging Harness, attached_to: Seahorse}]}
B: {play: [Doe]}
steps: [{hunt: Seahorse, target: Doe, refused: Baby}]
---
name: line-374 Theory skips Insects by identity too, and reaches later arrivals
cards:
  Mimic: trait Insect
  Ox: Large, trait Mammal, value 3
A: {hand: [Ox], play: [Theory, Mimic]}
steps: [play: Ox]
expect:
  Mimic: {yield: [], keywords: [], traits: [Insect]}
  Ox: {yield: [Large, Aquatic], keywords: [Dive], traits: [Mammal, Fish], value: 3}
---
name: line-374 Conjecture skips other animals and opposing Reptiles
cards:
  Gecko: trait Reptile
  Plain: 1/1
A: {play: [Conjecture, Plain]}
B: {play: [Gecko]}
expect: {Gecko: {yield: [], keywords: []}, Plain: {yield: [], keywords: []}}
---
name: line-376 grants add no second unit
cards:
  Carp: Aquatic
  Plain: 1/1
  Eater: cost 3[Aquatic]
A: {hand: [Eater], play: [2 Theory, Carp, Plain]}
steps: [{play: Eater, refused: not enough}]
expect: {Carp: {yield: [Aquatic]}, Plain: {yield: [Aquatic], keywords: [Dive]}}
---
name: line-376 both theories make a Reptile an Aquatic Bird that Orca eats
cards:
  Gecko: trait Reptile
  Plain: 1/1
A: {hand: [Orca], play: [Theory, Conjecture, Gecko, Plain, 2 Kelp]}
steps: [play: Orca]
expect: {A: {animals: [Orca], discard: [Gecko, Plain]}}
---
name: line-378 a Large newcomer is Aquatic as it enters under Theory
cards:
  Ox: Large
A: {hand: [Ox], play: [Theory, Seal]}
steps: [play: Ox]
expect: {Seal: {counters: {Fat: 1}}}
---
name: line-392 a pooled Diet drops by one, and repeated columns lose one symbol only
cards:
  Baleen: cost 3[Plankton]
  Pike: cost 2[Small+Aquatic]
  Mouse: Small
  Carp: Small, Aquatic
A: {hand: [Invasive Species, Baleen, Pike], play: [Fungi, Bush, 2 Plankton, 2 Mouse, Carp]}
alternatives:
  - steps:
      - {play: Invasive Species, bringing: Baleen, without: Plankton, pay: [Fungi, Plankton, Bush], refused: do not pay}
      - {play: Invasive Species, bringing: Baleen, without: Plankton, pay: [Fungi, 2 Plankton, Bush]}
    expect: {Baleen: {zone: play}, Plankton: {zone: gone}}
  - steps:
      - {play: Invasive Species, bringing: Pike, without: Aquatic, pay: [Fungi, 2 Mouse, Bush], refused: do not pay}
      - {play: Invasive Species, bringing: Pike, without: Aquatic, pay: [Fungi, Mouse, Carp, Bush]}
    expect: {A: {discard: [Mouse, Carp, Invasive Species]}}
---
name: line-392 the brought animal is invoked, takes Diet Fat only and is marked
cards:
  Pike:
    is: cost [Large+Aquatic]
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: draw}]}]
  Ox: Large
  Snack: 1/1
A: {hand: [Invasive Species, Pike], play: [Fungi, {card: Ox, counters: {Fat: 1}}, {card: Snack, counters: {Fat: 2}}]}
steps:
  - {play: Invasive Species, bringing: Pike, without: Aquatic}
  - expect: {Pike: {counters: {Fat: 1}, new: true}, A: {hand: 1}}
  - end turn
  - choose: 1
expect: {Pike: {zone: A's discard}, A: {resources: [Fungi], score: 0}, B: {score: 0}}
---
name: line-392 it brings nothing out of the Corpse Pile
cards:
  Eater: cost [Small]
A: {hand: [Invasive Species], play: [Taxidermy, Fungi, Bush], corpses: [Eater]}
steps: [{play: Invasive Species, bringing: Eater, without: Small, refused: no Animalia in hand}]
---
name: line-394 each invasive animal has its own upkeep, and corpses do not pay it
cards:
  Pike: 1/1
A: {play: [{card: 2 Pike, brought_by: Invasive Species}, Bamboo], corpses: [trophy worth 3]}
steps: [end turn, choose: 2]
expect: {A: {animals: [Pike], discard: [Bamboo, Pike], score: 3}}
---
name: line-394 the mark does not follow a card that is invoked again
cards:
  Champion: Paragon
A: {play: [{card: Champion, brought_by: Invasive Species}], aliens: [Paper Rewrite]}
steps: [play: Paper Rewrite, choose: Champion, play: Champion, end turn]
expect: {asked: main, A: {animals: [Champion]}}
