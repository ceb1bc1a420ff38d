name: deck-06 a printed value is not doubled again
cards:
  Gnat: 1/1, value 1
  Fox: 1/3, Hunt
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
A: {play: [Fox], hand: [Shot]}
B: {play: [Gnat], zoo: [Gnat]}
alternatives:
  - {name: by Hunt, steps: [{hunt: Fox, target: Gnat}], expect: {A: {score: 1, corpses: [Gnat worth 1]}}}
  - {name: by Kill, steps: [{play: Shot}], expect: {A: {score: 1, corpses: [Gnat worth 1]}}}
  - {name: by a direct hit, steps: [{attack: Fox}], expect: {A: {score: 1, corpses: [Gnat worth 1]}}}
---
name: line-029 a corpse worth 6 is one entry, card or token
cards:
  Elephant: 0/1, value 6
  Fox: 1/3, Hunt
A: {play: [Fox]}
B: {play: [Elephant, Elephant token]}
alternatives:
  - {steps: [{hunt: Fox, target: Elephant card}], expect: {A: {score: 6, corpses: [Elephant worth 6]}}}
  - {steps: [{hunt: Fox, target: Elephant token}], expect: {A: {score: 6, corpses: [trophy worth 6]}}}
---
name: line-031 a direct hit takes a card a point, at printed value
cards:
  Brute: 3/3
  Elephant: value 6
  Gnat: value 0
  Doe: value 4
  Slump: {type: environment, abilities: [{kind: static, affects: {}, corpse_value: 1}]}
A: {play: [Brute, Slump]}
B: {zoo: [Elephant, Kelp, Gnat, Doe]}
steps:
  - attack: Brute
expect:
  A: {score: 6, corpses: [Elephant worth 6, Gnat worth 0]}
  B: {discard: [Kelp], zoo: 27, zoo_top: [Doe]}
  Elephant: {zone: A's corpses, owner: B}
---
name: line-021 no token can gain Paragon
cards:
  Mouse: Small
  Crown: {type: influence, abilities: [{kind: static, affects: {controller: you}, yields: [Paragon]}]}
A: {play: [Crown, Mouse, Mouse token]}
steps:
  - expect: {Mouse card: {yield: [Small, Paragon]}, Mouse token: {yield: [Small]}}
  - {play: Deckend, pay: [Mouse token], refused: cannot pay any part}
  - {play: Deckend, pay: [Mouse card]}
expect: {winner: A, reason: alien}
