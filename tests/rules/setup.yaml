name: setup-02 replacements come from the top, before the shuffle
about: tests/rules/test_setup.py checks the shuffle itself, over many seeds.
phase: mulligan
rules: {first_turn_draws: 0}
A: {hand: [4 Kelp, 3 Tree], zoo: [3 Bush], zoo_size: 63}
B: {hand: [7 Kelp], zoo_size: 63}
steps:
  - {mulligan: [3 Tree], by: A}
  - expect:
      asked: mulligan
      A: {hand: [4 Kelp, 3 Bush], zoo: [3 Tree, 60 Blank]}
      B: {hand: [7 Kelp], zoo: 63}
  - {mulligan: [], by: B}
---
name: setup-03 the first player decides first, and each decides once
phase: mulligan
A: {hand: [7 Kelp], zoo_size: 63}
B: {hand: [7 Bush], zoo_size: 63}
steps:
  - {mulligan: [Bush], by: B, refused: it is A's decision}
  - {mulligan: [Kelp], by: A}
  - {mulligan: [Kelp], by: A, refused: it is B's decision}
  - {mulligan: [2 Bush], by: B}
  - {mulligan: [Kelp], by: A, refused: nothing asks}
  - {mulligan: [Bush], by: B, refused: nothing asks}
expect: {turn: 1, active: A, phase: main, B: {hand: [5 Bush, 2 Blank]}}
---
name: line-039 a whole hand may go back, and B decides first when B starts
phase: mulligan
active: B
rules: {first_turn_draws: 0}
A: {hand: [7 Kelp], zoo_size: 63}
B: {hand: [7 Bush], zoo: [7 Tree], zoo_size: 63}
steps:
  - {mulligan: [], by: A, refused: it is B's decision}
  - {mulligan: [7 Bush], by: B}
  - {mulligan: [], by: A}
expect: {turn: 1, active: B, A: {hand: [7 Kelp]}, B: {hand: [7 Tree], zoo: [7 Bush, 56 Blank]}}
---
name: line-039 only cards of your own hand can go back
phase: mulligan
A: {hand: [7 Kelp], zoo: [Tree]}
B: {hand: [7 Bush]}
steps:
  - {mulligan: [Tree], refused: not one of the choices}
  - {mulligan: [Bush], refused: it is B's}
