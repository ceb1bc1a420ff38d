name: alien-01 only the next Alien, for exactly one Paragon
cards:
  Champion: Paragon, value 6
  Xeno: {type: alien, cost: "[Paragon]", abilities: [{kind: effect, effects: [{do: draw}]}]}
A: {play: [{card: Champion, as: stolen, owner: B}, Champion, 2 Kelp], aliens: [Xeno, Camera, Breeding Program]}
steps:
  - {play: Camera, refused: not the next Alien}
  - {play: Xeno, pay: [2 Champion], refused: more than the cost takes}
  - {play: Xeno, pay: stolen}
expect:
  A: {score: 0, animals: [Champion], discard: [], used_aliens: [Xeno], aliens: [Camera, Breeding Program, Deckend]}
  B: {score: 0, discard: [stolen]}
---
name: alien-02 Breeding Program makes two fighting copies
cards:
  Champion: 6/6, Large, Paragon
  Eater: cost [Large]
A: {hand: [Eater], play: [Champion, {card: 2 Kelp, exhausted: true}], aliens: [Breeding Program]}
steps:
  - play: Breeding Program
  - expect:
      A: {discard: [Champion, 2 Kelp], animals: [2 Champion token]}
      Champion token: {stats: 6/6, yield: [Large], exhausted: false, new: true}
  - {play: Eater, refused: not enough}
  - attack: Champion token
  - attack: Champion token
expect: {B: {zoo: 18}}
---
name: alien-03 Bamboo is one Resource
cards:
  Champion: Paragon
A: {play: [Champion, Bamboo], aliens: [Breeding Program]}
steps: [{play: Breeding Program, refused: Sacrifice Resource}]
expect: {A: {animals: [Champion], resources: [Bamboo], aliens: [Breeding Program, Deckend]}}
---
name: alien-04 a Camera copy is food for this turn and nothing else
cards:
  Champion: 5/5, Large, Aquatic, Paragon, Hunt, trait Mammal
  Eater: cost [Large+Aquatic]
  Glutton: cost [Any]
A: {hand: [Eater, Glutton], play: [Camera, Champion], aliens: [Paper Rewrite]}
steps:
  - use: Camera
  - {use: Camera, refused: used this turn}
  - {play: Paper Rewrite, pay: Champion token, refused: cannot pay}
expect:
  Champion token: {stats: 0/0, yield: [Large, Aquatic], keywords: [Biomass], traits: [Mammal]}
  A: {animals: 2}
alternatives:
  - steps: [{play: Eater, pay: Champion token}]
    expect: {A: {animals: [Champion card, Eater], discard: []}}
  - steps: [{play: Glutton, pay: Champion token}]
    expect: {A: {animals: [Champion card, Glutton], discard: []}}
  - steps: [{attack: Champion token, refused: food-only}, end turn]
    expect: {A: {animals: [Champion card], discard: []}, B: {score: 0}}
---
name: alien-04 a Camera copy cannot block
changes:
  Car: {keywords: []}
cards:
  Champion: 5/5, Large, Aquatic, Paragon
A: {play: [Camera, Champion, Alien Streets]}
steps: [use: Camera, end turn, {block: Champion token, refused: food-only}]
expect: {A: {zoo: 25}}
---
name: alien-05 Biomass is not copied, and a copy is no sacrifice
cards:
  Ox: Large
  Elk: Large
A: {play: [Camera, Fungi, Plankton, Ox, Elk]}
steps:
  - use: Camera
  - {choose: Plankton, refused: not one of the choices}
  - choose: Ox
  - {use: Fungi, pay: Ox token, refused: cannot pay}
expect: {A: {score: 0, exhausted: []}}
---
name: alien-06 Hunting Team reads Defense, not wounds, and caps each award
cards:
  Champion: Paragon, value 6
  Friend: 1/1
  Ox: 5/3, value 4
  Mite: 0/1, value 0, token
  Sprite: 2/2, value 2, token
  Guard: 1/4, value 2
A: {play: [Champion, Friend, Kelp], aliens: [Hunting Team]}
B: {play: [Ox, Mite, Sprite, {card: Guard, marked: 2}]}
steps: [play: Hunting Team]
expect:
  A: {score: 2, corpses: [Ox worth 1, trophy worth 0, trophy worth 1], discard: [Champion, Kelp], animals: [Friend]}
  B: {score: 0, animals: [Guard]}
---
name: alien-07 Hunting Team reads a Swarm as one
cards:
  Champion: Paragon
  Ant: Swarm, family Ant, value 2
  Bee: Swarm, family Bee, value 2
A: {play: [Champion, Kelp], aliens: [Hunting Team]}
B: {play: [{card: Ant, as: few}, {card: 2 Ant, behind: few}, {card: Bee, as: many}, {card: 3 Bee, behind: many}]}
steps: [play: Hunting Team]
expect: {A: {score: 3, corpses: [3 Ant worth 1]}, B: {animals: [4 Bee]}}
---
name: alien-08 Research Program reverses the unused Aliens
A: {hand: [Research Program], play: [3 Kelp], used_aliens: [Paper Rewrite], aliens: [Camera, Breeding Program]}
B: {aliens: [Camera, Breeding Program]}
steps: [play: Research Program]
expect:
  A: {aliens: [Breeding Program, Camera, Deckend], used_aliens: [Paper Rewrite], exhausted: [3 Kelp], discard: [Research Program]}
  B: {aliens: [Camera, Breeding Program, Deckend]}
---
name: alien-09 the Experimental Wolves shrink as they fall
changes:
  CAWP: cost [Paragon]
cards:
  Champion: Paragon
  Stalker: 9/20, Hunt
A: {play: [Champion], aliens: [CAWP]}
B: {play: [2 Stalker]}
steps:
  - play: CAWP
  - expect:
      A: {animals: 3}
      Experimental Wolf (Fly): {stats: 5/5, yield: [Large], keywords: [Pack Tactics, Fly], new: true}
      Experimental Wolf (Dive): {stats: 5/5, yield: [Large], keywords: [Pack Tactics, Dive]}
      Experimental Wolf (Burrow): {stats: 5/5, yield: [Large], keywords: [Pack Tactics, Burrow]}
  - end turn
  - {hunt: Stalker, target: Experimental Wolf (Fly)}
  - expect: {Experimental Wolf (Dive): {stats: 4/4}, Experimental Wolf (Burrow): {stats: 4/4}}
  - {hunt: Stalker, target: Experimental Wolf (Dive)}
expect: {Experimental Wolf (Burrow): {stats: 3/3}}
---
name: alien-10 the Wolves are worth 12 to a hunter and nothing to Fungi
active: B
cards:
  Stalker: 9/20, Hunt
  Cull: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {all: {controller: opponent}}}]}]}
A: {play: [Fungi, Experimental Wolf (Fly), Experimental Wolf (Dive), Experimental Wolf (Burrow)]}
B: {hand: [Cull], play: [3 Stalker]}
alternatives:
  - steps:
      - {hunt: Stalker, target: Experimental Wolf (Fly)}
      - {hunt: Stalker, target: Experimental Wolf (Dive)}
      - {hunt: Stalker, target: Experimental Wolf (Burrow)}
    expect: {B: {score: 12, corpses: [3 trophy worth 4]}}
  - steps: [play: Cull]
    expect: {B: {score: 12, corpses: [3 trophy worth 4]}}
  - steps:
      - attack: Stalker
      - block: Experimental Wolf (Fly)
      - attack: Stalker
      - block: Experimental Wolf (Dive)
      - attack: Stalker
      - block: Experimental Wolf (Burrow)
    expect: {B: {score: 0, corpses: []}, A: {animals: [], discard: []}}
  - steps: [end turn, {use: Fungi, refused: "not enough to pay [Animalia]"}]
---
name: line-350 an offering may be exhausted, but not new, a copy or the opponent's
cards:
  Champion: Paragon
A:
  play: [{card: Champion, as: young, new: true}, Champion token, {card: Champion, as: tired, exhausted: true}]
  aliens: [Camera, Taxidermy]
B: {play: [Champion]}
steps:
  - {play: Camera, pay: young, refused: cannot pay}
  - {play: Camera, pay: tired}
  - {play: Taxidermy, refused: "not enough to pay [Paragon]"}
expect: {A: {fields: [Camera], discard: [tired]}}
---
name: line-350 Aliens wait for Main
cards:
  Champion: Paragon
A: {play: [Champion], aliens: [Camera]}
steps: [combat, {play: Camera, refused: Main is over}]
---
name: line-352 a lasting Alien that is removed does not come back
cards:
  Champion: Paragon
  Raid: {type: event, abilities: [{kind: effect, effects: [{do: discard, target: {all: {type: alien}}}]}]}
A: {hand: [Raid], play: [2 Champion], aliens: [Camera, Paper Rewrite]}
steps:
  - play: Camera
  - play: Raid
  - play: Paper Rewrite
  - {choose: Camera, refused: not one of the choices}
  - choose: []
expect: {A: {fields: [], aliens: [Deckend], used_aliens: [Camera, Paper Rewrite]}}
---
name: line-354 each Camera works at once, once a Main, on your own animals
cards:
  Champion: Paragon
  Ox: Large
  Foe: Large
A: {play: [Champion, Ox, {card: Camera, as: old}], aliens: [{card: Camera, as: young}]}
B: {play: [Foe]}
steps:
  - use: old
  - {choose: Foe, refused: not one of the choices}
  - choose: Ox
  - play: young
  - use: young
  - {use: Camera, refused: used this turn}
  - expect: {A: {animals: [Ox card, 2 Ox token]}}
  - end turn
  - end turn
  - use: old
expect: {A: {animals: [Ox card, Ox token]}}
---
name: line-354 a Camera copy has no abilities, counters or Blood
cards:
  Snack:
    is: Small
    abilities:
      - {kind: activated, cost: "[Exhaust]", effects: [{do: draw}]}
      - {kind: triggered, when: {event: consumed}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: enters}, effects: [{do: draw}]}
  Eater: cost [Small]
  Leech: cost [Blood]
A: {hand: [Eater, Leech], play: [Camera, {card: Snack, counters: {Fat: 2}}]}
steps:
  - use: Camera
  - {use: Snack token, refused: no such activated ability}
  - {play: Leech, pay: Snack token, refused: cannot pay}
  - {play: Eater, pay: Snack token}
expect: {A: {zoo: 30}, Eater: {counters: {}}}
---
name: line-354 a Camera copy of a token keeps several units of Yield
cards:
  Baleen: cost 2[Plankton]
A: {hand: [Baleen], play: [Camera, {card: Antarctic Krill token, new: true}]}
steps: [use: Camera, play: Baleen]
expect: {A: {animals: [Baleen, Antarctic Krill]}}
---
name: line-356 Breeding copies what is printed, and its copies offer nothing
cards:
  Champion:
    is: 4/4, Large, Paragon, Fly, value 5, trait Mammal
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: draw}]}]
A:
  play: [{card: Champion, marked: 1, exhausted: true, counters: {Fat: 2, +1/+1: 1}}, {card: Foraging Harness, attached_to: Champion}, 2 Kelp]
  aliens: [Breeding Program]
steps:
  - play: Breeding Program
  - expect:
      Champion token: {stats: 4/4, marked: 0, exhausted: false, counters: {}, keywords: [Fly], value: 5, traits: [Mammal]}
      A: {hand: 0, fields: []}
  - end turn
  - end turn
  - {play: Deckend, refused: "not enough to pay [Paragon]"}
---
name: line-358 Paper Rewrite returns up to five, its own offering among them
cards:
  Champion: Paragon
  Ox: value 1
  Elk: value 1
  Doe: value 1
A:
  play: [Champion]
  discard: [3 Kelp, Tundra, Bird Flu]
  corpses: [Ox]
  archive: [Elk]
  used_aliens: [Hunting Team]
  aliens: [Paper Rewrite]
B: {discard: [Doe]}
steps:
  - play: Paper Rewrite
  - {choose: Ox, refused: not one of the choices}
  - {choose: Elk, refused: not one of the choices}
  - {choose: Doe, refused: not one of the choices}
  - {choose: Hunting Team, refused: not one of the choices}
  - {choose: Paper Rewrite, refused: not one of the choices}
  - {choose: [Champion, 3 Kelp, Tundra, Bird Flu], refused: more than can be chosen}
alternatives:
  - steps: [choose: [Champion, 2 Kelp, Tundra, Bird Flu]]
    expect: {A: {hand: 5, discard: [Kelp], zoo: 30, score: 1, used_aliens: [Hunting Team, Paper Rewrite]}}
  - steps: [choose: []]
    expect: {A: {hand: 0, discard: 6}}
  - steps: [choose: Champion, play: Champion, {play: Deckend, refused: not enough}, end turn, end turn, play: Deckend]
    expect: {winner: A, reason: alien}
---
name: line-362 Hunting Team picks all its victims at once, by current Defense
cards:
  Champion: Paragon
  Jackal: 1/3, Pack Tactics, family Jackal, value 2
  Pup: 1/1, family Jackal, value 2
  Plump: 1/3, value 2
A: {play: [Champion, Kelp], aliens: [Hunting Team]}
B: {play: [Jackal, Pup, {card: Plump, counters: {Fat: 1}}]}
steps: [play: Hunting Team]
expect: {A: {corpses: [Pup worth 1]}, Jackal: {stats: 1/3}, Plump: {stats: 1/4}}
---
name: line-364 Research Program with only the marker left moves nothing
A: {hand: [Research Program], play: [3 Kelp], used_aliens: [Paper Rewrite, Hunting Team, Breeding Program]}
steps: [play: Research Program]
expect: {A: {aliens: [Deckend], used_aliens: 3}}
---
name: line-366 four offerings in one Main win
cards:
  Champion: Paragon
A: {play: [4 Champion, Kelp], aliens: [Camera, Taxidermy, Hunting Team]}
steps:
  - play: Camera
  - play: Taxidermy
  - {play: Deckend, refused: not the next Alien}
  - play: Hunting Team
  - expect: {winner: undecided}
  - play: Deckend
expect: {winner: A, reason: alien, A: {discard: [4 Champion, Kelp]}}
---
name: line-388 the Wolves are invoked, and pack with Grey Wolf
changes:
  CAWP: cost [Paragon]
  Grey Wolf: family Wolf
cards:
  Champion: Paragon
  Greeter:
    abilities: [{kind: triggered, when: {event: invoked, card: {}}, effects: [{do: draw}]}]
A: {play: [Champion, Greeter, Grey Wolf], aliens: [CAWP]}
steps: [play: CAWP]
expect: {A: {hand: 3}, Grey Wolf: {stats: 8/8}, Experimental Wolf (Fly): {stats: 6/6}}
---
name: line-388 each Wolf has its own evasion
cards:
  Hen: 0/20, Bird
A: {play: [Experimental Wolf (Fly), Experimental Wolf (Dive), Experimental Wolf (Burrow)]}
B: {play: [Hen, {card: Hen, as: spare}]}
steps:
  - attack: Experimental Wolf (Dive)
  - {block: Hen, refused: no answer to Dive}
  - attack: Experimental Wolf (Burrow)
  - {block: Hen, refused: no answer to Burrow}
  - attack: Experimental Wolf (Fly)
  - block: spare
expect: {B: {zoo: 20}, spare: {marked: 5}}
---
name: line-400 Black Widow eats four Insect units and is an offering despite her size
changes:
  Black Widow: cost 4[Insect]
cards:
  Grub: Insect
  Goliath: 2 Insect
A: {hand: [Black Widow], play: [2 Grub, Goliath, 2 Kelp], aliens: [Breeding Program]}
steps:
  - {play: Black Widow, pay: [Grub, Goliath], refused: do not pay}
  - play: Black Widow
  - end turn
  - end turn
  - play: Breeding Program
expect: {Black Widow token: {stats: 3/2, yield: [Insect], keywords: [Hunt, Ambush, Burrow, Neurotoxin]}}
---
name: line-354 a Camera copy takes granted Yield while the grant lasts, but no bonus
cards:
  Elk: 3/3, Large, trait Herbivore
  Eater: cost [Large+Aquatic]
  Retraction: {type: event, abilities: [{kind: effect, effects: [{do: discard, target: {all: {type: influence}}}]}]}
A: {hand: [Eater, Retraction], play: [Camera, Theory, Tundra, Elk]}
steps: [use: Camera]
expect: {Elk token: {stats: 0/0}}
alternatives:
  - steps: [{play: Eater, pay: Elk token}]
    expect: {A: {animals: [Elk card, Eater]}}
  - steps: [play: Retraction]
    expect: {Elk token: {yield: [Large]}}
---
name: line-362 Deep Sea brings more within reach, and dead Rats do not breed
changes:
  Rat: 1/1, value 1
cards:
  Champion: Paragon
  Ox: 4/4, value 4
  Carp: 4/4, Aquatic
A: {play: [Champion, Kelp, Deep Sea, 2 Rat], aliens: [Hunting Team]}
B: {play: [Ox, Carp, 2 Rat]}
steps: [play: Hunting Team]
expect: {A: {score: 3, animals: [5 Rat]}, B: {animals: [Carp]}}
---
name: line-350 a rear Paragon is an offering in its own right, and lends nothing to its front
cards:
  Ant: Swarm, family Ant
  Queen: Paragon, family Ant
A: {play: [Ant, {card: Queen, behind: Ant}], aliens: [Camera]}
steps: [{play: Camera, pay: Ant, refused: cannot pay}, separate: Queen, play: Camera]
expect: {A: {animals: [Ant], discard: [Queen]}}
