name: win-01 Fungi reaches 40
cards: {Mouse: Small}
A: {play: [2 Fungi, 2 Mouse], corpses: [trophy worth 38]}
steps:
  - use: Fungi
  - expect: {winner: undecided, A: {score: 39}}
  - use: Fungi
expect: {winner: A, reason: corpse, A: {score: 40}}
---
name: win-02 a hit takes what is left of the Zoo
cards: {Brute: 5/5, Gnat: value 1}
A: {play: [Brute]}
B: {zoo: [2 Gnat], zoo_size: 2}
steps:
  - attack: Brute
expect: {winner: A, reason: zoo, A: {score: 2, corpses: [2 Gnat]}, B: {zoo: 0}}
---
name: win-03 a Zoo that is empty only in mid-effect
cards:
  Study: {type: event, abilities: [{kind: effect, effects: [{do: draw, count: 2}, {do: put_back}]}]}
A: {hand: [Study, Bush], zoo: [Kelp], zoo_size: 1}
steps:
  - play: Study
  - expect: {winner: undecided, A: {zoo: 0, hand: [Bush, Kelp]}}
  - choose: Bush
expect: {winner: undecided, A: {zoo: [Bush], hand: [Kelp]}}
---
name: win-04 both reach 40 in one Hunt
cards:
  Fox: 4/5, value 1, Hunt
  Doe: 3/4, value 2
  Guard: 2/2, value 2, Ambush
A: {play: [Fox], corpses: [trophy worth 38]}
B: {play: [Doe, Guard], corpses: [trophy worth 39]}
steps:
  - {hunt: Fox, target: Doe}
  - intercept: Guard
expect: {winner: nobody, reason: double_win, A: {score: 42, animals: []}, B: {score: 40, animals: []}}
---
name: win-05 Deckend takes a real Paragon
cards: {Lion: Paragon}
changes: {Apex Great White: "Large, Paragon"}
A: {play: [Apex Great White token, Lion], used_aliens: [Breeding, Paper Rewrite, Hunting Team]}
steps:
  - {play: Deckend, pay: [Apex Great White], refused: cannot pay any part}
  - {play: Deckend, pay: [Lion]}
expect: {winner: A, reason: alien, A: {discard: [Lion], score: 0}, B: {score: 0}}
---
name: win-05 Deckend waits for the third Alien
cards: {Lion: Paragon}
A: {play: [Lion], aliens: [Camera], used_aliens: [Breeding, Paper Rewrite]}
steps:
  - {play: Deckend, refused: not the next Alien}
expect: {winner: undecided}
---
name: win-06 conceding in the middle of the other's choice
A: {play: [Tree], zoo: [Kelp, Bush, Fungi]}
steps:
  - use: Tree
  - expect: {asked: target}
  - concede: B
expect: {winner: A, reason: concession, asked: nothing}
---
name: line-043 drawing the last card loses before Main
phase: start
A: {zoo_size: 2, hand: [Kelp]}
steps:
  - {play: Kelp, refused: game is over}
expect: {winner: B, reason: zoo, A: {hand: 3}}
---
name: line-043 one card left is enough to play on
phase: start
A: {zoo_size: 3, play: [2 Bush]}
steps:
  - expect: {winner: undecided, A: {zoo: 1}}
  - use: Bush
expect: {winner: B, reason: zoo}
---
name: line-043 searching out the last card loses
cards: {Cod: Aquatic}
A: {play: [Oarweed, Kelp], zoo: [Cod], zoo_size: 1}
steps:
  - use: Oarweed
  - choose: Cod
expect: {winner: B, reason: zoo}
---
name: line-043 a trigger refills the Zoo before the check
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: put_back}]}]}
  Study: {type: event, cost: "[Small]", abilities: [{kind: effect, effects: [{do: draw, count: 3}]}]}
A: {play: [Snack], hand: [Study], zoo_size: 1}
steps:
  - play: Study
expect: {winner: undecided, A: {zoo: 1, hand: 0}}
---
name: line-043 two empty Zoos are a draw
cards:
  Storm: {type: event, abilities: [{kind: effect, effects: [{do: ravage, count: 5}, {do: draw}]}]}
A: {hand: [Storm], zoo_size: 1}
B: {zoo_size: 2}
steps:
  - play: Storm
expect: {winner: nobody, reason: double_win}
---
name: line-043 two routes for one player are a plain win
cards: {Brute: 5/5, Doe: value 4}
A: {play: [Brute], corpses: [trophy worth 38]}
B: {zoo: [Doe], zoo_size: 1}
steps:
  - attack: Brute
expect: {winner: A, A: {score: 42}}
---
name: line-043 the defender can win on the attacker's turn
cards: {Fox: "1/1, Hunt, value 1", Brute: 5/5}
A: {play: [Fox]}
B: {play: [Brute], corpses: [trophy worth 39]}
steps:
  - {hunt: Fox, target: Brute}
expect: {winner: B, reason: corpse, active: A}
---
name: line-043 a Car wins at End, before the next turn
A: {play: [Alien Streets], zoo_size: 5}
B: {zoo_size: 1}
steps:
  - end turn
expect: {winner: B, reason: zoo, turn: 3, B: {zoo: 1}}
---
name: line-045 the active player concedes, even before the first turn
phase: mulligan
A: {hand: [7 Kelp]}
steps:
  - concede: A
  - {concede: B, refused: true}
expect: {winner: B, reason: concession}
---
name: line-088 points spent count before points gained are checked
cards:
  Bounty: {type: event, cost: "[Corpse]", abilities: [{kind: effect, effects: [{do: trophy, value: 4}]}]}
A: {hand: [Bounty], corpses: [trophy worth 34, trophy worth 4, trophy worth 1]}
alternatives:
  - {steps: [{play: Bounty, pay: [trophy worth 4]}], expect: {winner: undecided, A: {score: 39}}}
  - {steps: [{play: Bounty, pay: [trophy worth 1]}], expect: {winner: A, A: {score: 42}}}
---
name: line-240 a revived card and its token never count together
cards: {Doe: value 4}
A: {play: [Taxidermy], corpses: [Doe, trophy worth 35]}
steps:
  - play: Doe
expect: {winner: undecided, A: {score: 39}}
---
name: line-474 lasting Aliens count as used, and Research Program leaves Deckend last
cards: {Lion: Paragon}
A: {play: [4 Lion, 3 Kelp], hand: [Research Program], aliens: [Camera, Paper Rewrite, Taxidermy]}
steps:
  - {play: Taxidermy, refused: not the next Alien}
  - play: Camera
  - {play: Research Program, pay: [3 Kelp]}
  - expect: {A: {aliens: [Taxidermy, Paper Rewrite, Deckend]}}
  - play: Taxidermy
  - play: Paper Rewrite
  - choose: []
  - play: Deckend
expect: {winner: A, reason: alien, A: {fields: [Camera, Taxidermy], score: 0}, B: {score: 0}}
---
name: line-474 an offering whose draw empties the Zoo turns Deckend into a draw
cards:
  Lion: {is: Paragon, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
A: {play: [Lion], zoo_size: 1}
steps:
  - play: Deckend
expect: {winner: nobody, reason: double_win}
---
name: line-476 a recovered Paragon is offered again, after its cost and its wait
cards:
  Lion: Paragon, cost [Kelp]
A: {play: [Lion, Kelp], aliens: [Paper Rewrite]}
steps:
  - play: Paper Rewrite
  - choose: [Lion]
  - play: Lion
  - expect: {A: {exhausted: [Kelp]}}
  - {play: Deckend, refused: "not enough to pay [Paragon]"}
  - end turn
  - end turn
  - play: Deckend
expect: {winner: A, reason: alien}
---
name: line-476 every Bear is a Paragon, and no copy of one is
A: {play: [Brown Bear, Grizzly, Polar Bear, Polar Bear with Guns, Grizzly token, {card: Brown Bear, as: photo, food_only: true}]}
steps:
  - {play: Deckend, pay: [Grizzly token], refused: cannot pay any part}
  - {play: Deckend, pay: [photo], refused: cannot pay any part}
alternatives:
  - {steps: [{play: Deckend, pay: [Brown Bear card]}], expect: {winner: A}}
  - {steps: [{play: Deckend, pay: [Grizzly card]}], expect: {winner: A}}
  - {steps: [{play: Deckend, pay: [Polar Bear]}], expect: {winner: A}}
  - {steps: [{play: Deckend, pay: [Polar Bear with Guns]}], expect: {winner: A}}
