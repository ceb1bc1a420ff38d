# Abilities that no other scenario uses. Those named "proposed" follow our proposals on purpose.
name: card Brown Bear takes back one of its meals, as proposed
changes:
  Brown Bear: cost 3[Aquatic]
cards:
  Carp: Aquatic
  Eel: Aquatic
A: {hand: [Brown Bear], play: [3 Carp], discard: [Eel]}
steps:
  - play: Brown Bear
  - {choose: Eel, refused: not one of the choices}
  - {choose: [2 Carp], refused: more than can be chosen}
  - choose: Carp
expect: {A: {hand: [Carp], discard: [Eel, 2 Carp]}}
---
name: card Grizzly Bear readies a Fungi once a turn
cards:
  Mouse: Small
A: {play: [Grizzly Bear, Fungi, 2 Mouse]}
steps: [{use: Fungi, pay: Mouse}, accept: Grizzly Bear, {use: Fungi, pay: Mouse}]
expect: {asked: main, A: {score: 2, exhausted: [Fungi]}}
---
name: card Mountain Goat may ready a Tree on arrival, as proposed
A: {hand: [Mountain Goat], play: [3 Bush, 2 Tree]}
steps: [play: Mountain Goat]
alternatives:
  - steps: [accept: Mountain Goat, {choose: Bush, refused: not one of the choices}, choose: Tree]
    expect: {A: {exhausted: [3 Bush, Tree]}}
  - steps: [decline: Mountain Goat]
    expect: {A: {exhausted: [3 Bush, 2 Tree]}}
---
name: card Wood Frog is tougher when it blocks or intercepts, as proposed
changes:
  Wood Frog: 2/3
cards:
  Stalker: 4/9, Hunt
  Doe: 0/9
A: {play: [Stalker]}
B: {play: [Wood Frog, Doe]}
alternatives:
  - steps: [attack: Stalker, block: Wood Frog, expect: {Wood Frog: {stats: 2/5, marked: 4}}, end turn]
    expect: {Wood Frog: {stats: 2/3, marked: 0}}
  - steps: [{hunt: Stalker, target: Doe}, intercept: Wood Frog]
    expect: {Wood Frog: {marked: 4}}
  - steps: [{hunt: Stalker, target: Wood Frog}]
    expect: {A: {corpses: [Wood Frog]}}
---
name: card Sniper Dragonfly has two more Damage for a Hunt on a flier, as proposed
cards:
  Bat: 0/9, Fly
  Doe: 0/9, Ambush
A: {play: [Sniper Dragonfly]}
B: {play: [Bat, Doe]}
alternatives:
  - steps: [{hunt: Sniper Dragonfly, target: Bat}, {intercept: Doe, refused: no answer to Fly}]
    expect: {Bat: {marked: 6}, Sniper Dragonfly: {stats: 4/4}}
  - steps: [{hunt: Sniper Dragonfly, target: Doe}]
    expect: {Doe: {marked: 4}}
---
name: card Rabies stays on any host until it leaves, as proposed
changes:
  Rabies: {cost: ""}
cards:
  Ox: 2/3
  Mouse: 1/1, value 2
A: {hand: [Rabies], play: [Ox]}
B: {play: [Mouse]}
steps: [play: Rabies]
alternatives:
  - steps: [choose: Ox, end turn]
    expect: {Ox: {stats: 4/2}, Rabies: {attached_to: Ox}}
  - steps: [choose: Mouse]
    expect: {A: {score: 0, discard: [Rabies]}, B: {discard: [Mouse]}}
---
name: card Grizzly Bear, Grey Wolf, Giant Anteater and Siberian Tiger Hunt, as proposed
cards:
  Doe: 0/1
A: {play: [Grizzly Bear, Grey Wolf, Giant Anteater, Siberian Tiger]}
B: {play: [4 Doe]}
steps:
  - {hunt: Grizzly Bear, target: Doe}
  - {hunt: Grey Wolf, target: Doe}
  - {hunt: Giant Anteater, target: Doe}
  - {hunt: Siberian Tiger, target: Doe}
expect: {A: {corpses: [4 Doe], exhausted: [Grizzly Bear, Grey Wolf, Giant Anteater]}}
---
name: card Mayflies Swarm and Fly, Mosquito Flies and Gentoo Dives, as proposed
cards:
  Plain: 0/9
A: {play: [2 Mayfly, Mosquito, Gentoo]}
B: {play: [Plain]}
steps:
  - stack: [2 Mayfly]
  - attack: Mayfly
  - {block: Plain, refused: no answer to Fly}
  - attack: Mosquito
  - {block: Plain, refused: no answer to Fly}
  - attack: Gentoo
  - {block: Plain, refused: no answer to Dive}
expect: {Mayfly: {swarm: 2}}
---
name: card the offspring tokens are Babies, which block but never attack
cards:
  Brute: 0/9
A: {play: [Seahorse, Rabbit token, Rat token, Chick]}
B: {play: [Brute]}
steps:
  - {attack: Seahorse, refused: Baby}
  - {attack: Rabbit, refused: Baby}
  - {attack: Rat, refused: Baby}
  - {attack: Chick, refused: Baby}
  - end turn
  - attack: Brute
  - block: [Seahorse, Rabbit, Rat, Chick]
expect: {Brute: {marked: 3}}
