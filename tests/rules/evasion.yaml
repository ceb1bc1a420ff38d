name: evasion-01 Aquatic answers Dive and Insect answers Burrow
cards:
  Diver: 1/9, Dive
  Digger: 1/9, Burrow
  Carp: 2/5, Aquatic
  Goliath: 3/5, Giant, Insect
A: {play: [Diver, Digger]}
B: {play: [Carp, Goliath, Plankton]}
alternatives:
  - steps:
      - attack: Diver
      - {block: Goliath, refused: no answer to Dive}
      - {block: Plankton, refused: no answer to Dive}
      - block: Carp
    expect: {Diver: {marked: 2}}
  - steps:
      - attack: Digger
      - {block: Carp, refused: no answer to Burrow}
      - {block: Plankton, refused: no answer to Burrow}
      - block: Goliath
    expect: {Digger: {marked: 3}}
---
name: evasion-02 a defender answers every keyword
cards:
  Gannet: 1/9, Fly, Dive, Hunt
  Twin: 1/5, Fly, Dive, Ambush
  Duck: 2/5, Aquatic, Bird, Ambush
  Hen: 4/5, Bird, Ambush
  Doe: 0/5
A: {play: [Gannet]}
B: {play: [Twin, Duck, Hen, Doe]}
alternatives:
  - steps:
      - attack: Gannet
      - {block: Hen, refused: no answer to Dive}
      - block: [Twin, Duck]
      - split: {Twin: 1}
    expect: {Gannet: {marked: 3}}
  - steps:
      - {hunt: Gannet, target: Doe}
      - {intercept: Hen, refused: no answer to Dive}
      - intercept: [Twin, Duck]
      - split: {Twin: 1}
    expect: {Gannet: {marked: 3}}
---
name: evasion-03 a group cannot share the answers out
cards:
  Gannet: 1/9, Fly, Dive
  Hen: 1/5, Bird
  Carp: 1/5, Aquatic
A: {play: [Gannet]}
B: {play: [Hen, Carp]}
steps:
  - attack: Gannet
  - {block: [Hen, Carp], refused: no answer to Dive}
  - {block: [Carp, Hen], refused: no answer to Fly}
expect: {B: {zoo: 29}}
---
name: evasion-04 evasion never limits the Hunt target
changes:
  Rabbit: {is: "1/5, Small", keywords: []}
  Arctic Rabbit: 2/5, Burrow
cards:
  Diver: 1/9, Dive, Hunt
  Stalker: 1/9, Hunt
A: {play: [Diver, Stalker]}
B: {play: [Rabbit, Arctic Rabbit]}
steps: [{hunt: Diver, target: Rabbit}, {hunt: Stalker, target: Arctic Rabbit}]
expect: {Diver: {marked: 1}, Stalker: {marked: 2}, Rabbit: {marked: 1}, Arctic Rabbit: {marked: 1}}
---
name: evasion-05 Leopard Seal meets Dive but not Fly
changes:
  Rabbit: 1/5
cards:
  Diver: 1/9, Dive, Hunt
  Gannet: 1/9, Fly, Dive, Hunt
A: {play: [Diver, Gannet]}
B: {play: [Leopard Seal, Rabbit]}
alternatives:
  - steps: [{hunt: Diver, target: Rabbit}, intercept: Leopard Seal]
    expect: {Diver: {marked: 4}, Leopard Seal: {marked: 1}}
  - steps: [{hunt: Gannet, target: Rabbit}, {intercept: Leopard Seal, refused: no answer to Fly}]
    expect: {Gannet: {marked: 1}}
---
name: line-292 identity and Winged Yield answer nothing
cards:
  Bat: 1/9, Fly
  Digger: 1/9, Burrow
  Mimic: 1/5, Winged, trait Bird, trait Insect
A: {play: [Bat, Digger]}
B: {play: [Mimic]}
steps:
  - attack: Bat
  - {block: Mimic, refused: no answer to Fly}
  - attack: Digger
  - {block: Mimic, refused: no answer to Burrow}
expect: {B: {zoo: 28}}
---
name: line-292 Yield gives an attacker no evasion, and evasive bodies block as usual
cards:
  Duck: 1/9, Bird, Aquatic, Insect
  Plain: 1/5
  Bat: 2/5, Fly
A: {play: [Duck]}
B: {play: [Plain, Bat]}
steps: [attack: Duck, block: [Plain, Bat], split: {Bat: 1}]
expect: {Duck: {marked: 3}}
---
name: line-294 a keyword and a Yield may answer one restriction each
cards:
  Gannet: 1/9, Fly, Dive, Burrow
  Oddity: 2/5, Fly, Aquatic, Burrow
A: {play: [Gannet]}
B: {play: [Oddity]}
steps: [attack: Gannet, block: Oddity]
expect: {Gannet: {marked: 2}}
---
name: line-400 Black Widow attacks under ground and intercepts
cards:
  Stalker: 1/9, Hunt, value 4
  Doe: 0/5
A: {play: [Black Widow, Doe]}
B: {play: [Stalker]}
alternatives:
  - steps: [attack: Black Widow, {block: Stalker, refused: no answer to Burrow}]
    expect: {B: {zoo: 27, animals: [Stalker]}}
  - steps: [end turn, {hunt: Stalker, target: Doe}, intercept: Black Widow]
    expect: {Doe: {marked: 1}, Black Widow: {marked: 1}, A: {corpses: [Stalker]}}
---
name: line-436 Arctic Rabbit's Burrow stops plain blockers
changes:
  Arctic Rabbit: 1/2
cards:
  Plain: 1/5
A: {play: [Arctic Rabbit]}
B: {play: [Plain]}
steps: [attack: Arctic Rabbit, {block: Plain, refused: no answer to Burrow}]
expect: {B: {zoo: 29}}
---
name: line-276 both Polar Bears Dive and, as proposed, Hunt
changes:
  Polar Bear: 6/6
  Polar Bear with Guns: 6/6
cards:
  Guard: 1/9, Ambush
  Doe: 1/1
A: {play: [Polar Bear, Polar Bear with Guns]}
B: {play: [Guard, 2 Doe]}
steps:
  - {hunt: Polar Bear, target: Doe}
  - {intercept: Guard, refused: no answer to Dive}
  - {hunt: Polar Bear with Guns, target: Doe}
  - {intercept: Guard, refused: no answer to Dive}
expect: {A: {corpses: [2 Doe]}}
