name: turn-01 one card on the very first turn, then two
phase: mulligan
A: {hand: [7 Kelp], zoo_size: 63}
B: {hand: [7 Kelp], zoo_size: 63}
steps:
  - expect: {turn: 1, A: {hand: 8, zoo: 62}, B: {hand: 7, zoo: 63}}
  - end turn
  - expect: {turn: 2, A: {hand: 8, zoo: 62}, B: {hand: 9, zoo: 61}}
  - end turn
expect: {turn: 3, A: {hand: 10, zoo: 60}, B: {hand: 9, zoo: 61}}
---
name: turn-02 cards ready only at their own Refresh
cards: {Brute: 3/3, Fox: 1/1}
A: {play: [Brute, 2 Kelp]}
B: {play: [Fox]}
steps:
  - use: Kelp
  - attack: Brute
  - end turn
  - expect: {active: B, A: {exhausted: [Brute, 2 Kelp]}}
  - attack: Fox
  - {block: Brute, refused: it is exhausted}
  - end turn
expect: {active: A, A: {exhausted: []}, B: {exhausted: [Fox]}}
---
name: turn-03 no way back from Combat
cards:
  Doe: cost [Bush]
  Fox: 1/1
A: {play: [2 Bush, Fox], hand: [Doe, Kelp]}
steps:
  - combat
  - {play: Doe, refused: Main is over}
  - {use: Bush, refused: Main is over}
  - {play: Kelp, refused: Main is over}
expect: {phase: combat, A: {hand: [Doe, Kelp], exhausted: []}}
---
name: turn-04 no attack on the first turn, and no wait on the second
turn: 1
cards:
  Fox: 2/2, Hunt
  Doe: 0/5
A: {hand: [Fox]}
B: {hand: [Fox], play: [Doe]}
steps:
  - play: Fox
  - {attack: Fox, refused: first turn}
  - {hunt: Fox, target: Doe, refused: first turn}
  - end turn
  - {play: Fox, by: B}
alternatives:
  - {steps: [{attack: B's Fox}], expect: {turn: 2, A: {zoo: 28}}}
  - {steps: [{hunt: B's Fox, target: A's Fox}], expect: {A: {corpses: [Fox]}, B: {corpses: [Fox]}}}
---
name: turn-05 a new animal pays nothing until a later turn
cards:
  Shrew: Small, Paragon
  Owl: cost [Small]
  Crow: cost [Any]
  Nap: {type: event, abilities: [{kind: effect, effects: [{do: exhaust, target: {all: {controller: you}}}]}]}
A:
  play: [{card: Shrew, new: true}, Fungi]
  hand: [Owl, Crow, Fungi, Nap]
  aliens: [Paper Rewrite]
steps:
  - {play: Owl, pay: [Shrew], refused: "not enough to pay [Small]"}
  - {play: Crow, pay: [Shrew], refused: cannot pay any part}
  - {play: Fungi, pay: [Shrew], refused: "not enough to pay [Animalia]"}
  - {use: Fungi, pay: [Shrew], refused: "not enough to pay [Animalia]"}
  - {play: Paper Rewrite, pay: [Shrew], refused: "not enough to pay [Paragon]"}
  - end turn
  - end turn
  - play: Nap
  - expect: {Shrew: {exhausted: true, new: false}}
alternatives:
  - {name: Diet, steps: [{play: Owl, pay: [Shrew]}], expect: {A: {animals: [Owl], discard: [Nap, Shrew]}}}
  - {name: Any, steps: [{play: Crow, pay: [Shrew]}], expect: {A: {animals: [Crow], discard: [Nap, Shrew]}}}
  - {name: a new Fungi, steps: [{play: Fungi, pay: [Shrew]}], expect: {A: {resources: 2, discard: [Nap, Shrew]}}}
  - {name: a trophy, steps: [{use: Fungi, pay: [Shrew]}], expect: {A: {score: 1, discard: [Nap, Shrew]}}}
  - name: an Alien
    steps: [{play: Paper Rewrite, pay: [Shrew]}, {choose: []}]
    expect: {A: {used_aliens: [Paper Rewrite], discard: [Nap, Shrew]}}
---
name: turn-06 an End attack comes before the cleanup
about: The Raider has 3 Defense, so only the bonus kills it.
cards:
  Guard: 2/6
  Raider:
    is: 3/3, token
    abilities: [{kind: triggered, when: {event: dies}, effects: [{do: trophy}]}]
  Road: {type: environment, abilities: [{kind: triggered, when: {event: turn_ends}, effects: [{do: raid, token: Raider}]}]}
A: {play: [{card: Guard, marked: 2, boost: +1/+0}, Road]}
steps:
  - end turn
  - expect: {active: A, phase: end, asked: block, Guard: {stats: 3/6, marked: 2}}
  - block: Guard
expect: {active: B, turn: 4, B: {score: 1}, Guard: {stats: 2/6, marked: 0}}
---
name: turn-06 earlier damage still counts against the Car
cards: {Guard: 2/6}
changes: {Car: {keywords: []}}
A: {play: [{card: Guard, marked: 2, boost: +1/+0}, Alien Streets]}
steps:
  - end turn
  - block: Guard
expect: {active: B, A: {discard: [Guard], zoo: 30}, B: {score: 0, animals: []}}
---
name: turn-07 no abilities on the other's turn, and no hand limit
A: {hand: [12 Kelp]}
B: {play: [2 Bush]}
steps:
  - {use: Bush, by: B, refused: it is A's decision}
  - {use: Bush, refused: it is B's}
  - end turn
expect: {active: B, A: {hand: 12, discard: []}, B: {hand: 2}}
---
name: turn-08 the wait restarts on re-entry
cards:
  Mouse: Small
  Owl: cost [Small]
  Recall: {type: event, abilities: [{kind: effect, effects: [{do: return_to_hand, target: {choose: {controller: you}}}]}]}
turn: 7
A: {play: [Mouse], hand: [Recall, Owl]}
steps:
  - play: Recall
  - play: Mouse
  - {play: Owl, pay: [Mouse], refused: "not enough to pay [Small]"}
expect: {Mouse: {new: true}}
---
name: line-051 Start effects come before Refresh and Draw
cards:
  Sloth:
    abilities:
      - {kind: triggered, when: {event: turn_starts, whose: each}, optional: true, effects: [{do: exhaust, target: {all: {type: resource, controller: you}}}]}
phase: start
A: {play: [Sloth, Kelp, {card: Bush, exhausted: true}]}
steps:
  - expect: {phase: start, A: {hand: 0, exhausted: [Bush]}}
  - accept: Sloth
  - expect: {phase: main, A: {hand: 2, exhausted: []}}
  - end turn
  - {accept: Sloth, by: A}
expect: {active: B, A: {exhausted: [Kelp, Bush]}}
---
name: line-051 an invasive animal takes its toll before the draw
cards: {Toad: 2/2}
phase: start
A: {play: [{card: Toad, brought_by: Invasive Species}, {card: Kelp, exhausted: true}]}
steps:
  - expect: {phase: start, asked: mode, A: {hand: 0, exhausted: [Kelp]}}
  - choose: 2
expect: {phase: main, A: {hand: 2, discard: [Kelp], animals: [Toad]}}
---
name: line-052 Refresh restores the attack and once-a-turn abilities
cards:
  Scout: {is: 1/1, abilities: [{kind: activated, once_per_turn: true, effects: [{do: trophy}]}]}
A: {play: [Scout]}
steps:
  - use: Scout
  - {use: Scout, refused: used this turn}
  - attack: Scout
  - end turn
  - end turn
  - use: Scout
  - attack: Scout
expect: {A: {score: 2}, B: {zoo: 26}}
---
name: line-054 one Resource a turn, Basic or not, at any point of Main
cards: {Mouse: Small}
A: {hand: [Mouse, Bamboo, Kelp, Bull Kelp]}
steps:
  - play: Mouse
  - play: Bamboo
  - {play: Kelp, refused: Resource has been played}
  - {play: Bull Kelp, refused: Resource has been played}
  - end turn
  - end turn
  - play: Kelp
expect: {A: {resources: [Bamboo, Kelp]}}
---
name: line-054 losing the new Resource gives no second play
A: {play: [Kelp], hand: [Oarweed, Bush]}
steps:
  - play: Oarweed
  - use: Oarweed
  - {play: Bush, refused: Resource has been played}
expect: {A: {resources: [Kelp], discard: [Oarweed]}}
---
name: line-055 no Alien, Event or Swarm after Combat is declared
cards:
  Lion: Paragon
  Ant: Swarm, family Ant
  Gift: {type: event, abilities: [{kind: effect, effects: [{do: draw}]}]}
A: {play: [Lion, 2 Ant], hand: [Gift]}
steps:
  - attack: Lion
  - {play: Deckend, refused: Main is over}
  - {play: Gift, refused: Main is over}
  - {stack: [Ant, Ant], refused: Main is over}
expect: {winner: undecided}
---
name: line-056 End clears both sides, and a lapsing bonus kills nobody
cards: {Doe: 1/2, Elk: 1/2}
A: {play: [{card: Doe, marked: 3, boost: +0/+2}]}
B: {play: [{card: Elk, marked: 1, boost: +2/+0}]}
steps:
  - end turn
expect: {Doe: {stats: 1/2, marked: 0}, Elk: {stats: 1/2, marked: 0}}
---
name: line-060 a new animal uses its ability and blocks at once
cards: {Fox: 1/1}
changes: {Male Seahorse: {is: 1/2, cost: ""}}
A: {hand: [Male Seahorse]}
B: {play: [Fox]}
steps:
  - play: Male Seahorse
  - use: Male Seahorse
  - expect: {Male Seahorse: {exhausted: true}, Seahorse: {exhausted: false, new: true}}
  - end turn
  - attack: Fox
  - block: Seahorse
expect: {A: {animals: [Male Seahorse], zoo: 30}, B: {discard: [Fox]}}
---
name: line-060 a Car attacks on the first turn
turn: 1
A: {play: [Bush, Tree], hand: [Alien Streets]}
steps:
  - play: Alien Streets
  - end turn
expect: {turn: 2, A: {zoo: 25, discard: 5}}
---
name: line-060 joining or leaving a Swarm changes nobody's entry turn
cards:
  Ant: Swarm, family Ant, Insect
  Wren: cost [Insect]
A: {play: [{card: Ant, as: old}, {card: Ant, as: young, new: true}], hand: [Wren]}
steps:
  - stack: [old, young]
  - {play: Wren, pay: [young], refused: cannot pay any part}
alternatives:
  - {steps: [{play: Wren, pay: [old]}], expect: {A: {animals: [young, Wren]}}}
  - steps:
      - separate: young
      - {play: Wren, pay: [young], refused: cannot pay any part}
      - {play: Wren, pay: [old]}
    expect: {A: {animals: [young, Wren]}}
---
name: line-060 Biomass skips the wait, but no token feeds Fungi
cards:
  Crow: cost [Any]
  Mite: {is: "token, Plankton"}
  Fry: cost [Plankton]
A: {play: [2 Kelp, Fungi, {card: Mite, new: true}], hand: [Crow, Fry, Fungi]}
steps:
  - {play: Fry, refused: "not enough to pay [Plankton]"}
  - use: Kelp
  - {use: Fungi, refused: "not enough to pay [Animalia]"}
  - {play: Fungi, refused: "not enough to pay [Animalia]"}
  - {play: Crow, pay: [Plankton]}
expect: {A: {animals: [Mite, Crow], discard: []}}
---
name: line-064 an exhausted animal cannot attack, Ambush or pay to exhaust
cards:
  Fox: 1/3, Hunt
  Doe: 0/5
  Guard: 1/3, Ambush
A: {play: [{card: Male Seahorse, exhausted: true}, Fox]}
B: {play: [Doe, {card: Guard, exhausted: true}]}
steps:
  - {use: Male Seahorse, refused: it is exhausted}
  - {attack: Male Seahorse, refused: it is exhausted}
  - {hunt: Fox, target: Doe}
  - {intercept: Guard, refused: it is exhausted}
expect: {Doe: {marked: 1}}
---
name: line-064 readying restores neither an attack nor a defense
cards:
  Fox:
    is: 1/5
    abilities: [{kind: triggered, when: {event: attack_ends}, effects: [{do: ready, target: {all: {}}}]}]
  Stoat: 1/5
  Guard: 0/5
A: {play: [Fox, Stoat]}
B: {play: [Guard]}
steps:
  - attack: Fox
  - block: Guard
  - expect: {Fox: {exhausted: false}, Guard: {exhausted: false}}
  - {attack: Fox, refused: attacked this turn}
  - attack: Stoat
  - {block: Guard, refused: defended this turn}
expect: {B: {zoo: 29}}
