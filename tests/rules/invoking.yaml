name: an effect invokes from the discard, less some Resource symbols
cards:
  Elk: {is: "3/3, cost 3[Kelp] [Small]", abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: trophy}]}]}
  Yak: 3/3, cost 4[Kelp]
  Vole: Small
  Rite:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: invoke, target: {choose: {controller: you, among: discard}}, ignoring: resources, most: 2}
          - {do: add_counters, counter: +1/+1, target: affected}
A: {hand: [Rite], play: [Kelp, Vole], discard: [Elk, Yak]}
steps: [{play: Rite}, {choose: Yak, refused: true}, {choose: Elk}]
expect: {Elk: {stats: 4/4}, A: {score: 1, exhausted: [Kelp], discard: [Yak, Vole, Rite]}}
---
name: an effect invokes from hand without Resources, without Diet, or for more
cards:
  Elk: 3/3, cost [Kelp] [Small]
  Vole: Small
  Guide:
    abilities:
      - {kind: activated, effects: [{do: invoke, target: {choose: {controller: you, among: hand}}, ignoring: resources}]}
      - {kind: activated, effects: [{do: invoke, target: {choose: {controller: you, among: hand}}, ignoring: diet}]}
      - {kind: activated, effects: [{do: invoke, target: {choose: {controller: you, among: hand}}, plus: "[Kelp]"}]}
A: {hand: [Elk], play: [Guide, Kelp, Vole]}
alternatives:
  - {steps: [{use: Guide}], expect: {A: {animals: [Guide, Elk], exhausted: []}}}
  - {steps: [{use: Guide, ability: 2}], expect: {A: {animals: [Guide, Vole, Elk], exhausted: [Kelp]}}}
  - {steps: [{use: Guide, ability: 3, refused: nothing to act on}]}
---
name: a card that a response invokes is not cancelled with the answered one
cards:
  Elk: 3/3
  Yak: 2/2
  Trick:
    type: instinct
    abilities: [{kind: response, effects: [{do: cancel}, {do: invoke, target: {choose: {controller: you, among: hand}}}]}]
A: {hand: [Elk]}
B: {hand: [Trick, Yak]}
steps: [{play: Elk}, {respond: Trick}]
expect: {A: {discard: [Elk]}, B: {animals: [Yak]}}
---
name: cards are played from the discard by their own permission or another's
cards:
  Nessie: {abilities: [{kind: discard_play, affects: self, plus: "[Kelp]"}]}
  Vole: Small
  Elk: 3/3
  Bog: {type: environment, abilities: [{kind: discard_play, affects: {yields: [Small]}, once_per_turn: true}]}
A: {play: [Kelp], discard: [2 Nessie, 2 Vole, Elk]}
B: {play: [Bog]}
steps:
  - {play: Elk, refused: not in hand}
  - {play: Nessie}
  - {play: Nessie, refused: true}
  - {play: Vole}
  - {play: Vole, refused: true}
expect: {A: {animals: [Nessie, Vole], exhausted: [Kelp], discard: [Nessie, Vole, Elk]}}
---
name: an ability is used from the discard, and not in play
cards:
  Newt: {abilities: [{kind: activated_from_discard, cost: "[Kelp]", effects: [{do: return_to_hand, target: self}]}]}
A: {play: [2 Kelp], discard: [Newt]}
steps: [{use: Newt}, {expect: {A: {hand: [Newt], exhausted: [Kelp]}}}, {play: Newt}, {use: Newt, refused: no such}]
