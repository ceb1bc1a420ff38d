name: a card remembers the family that it named, and hidden cards offer none
cards:
  Indri: family Lemur
  Dhole: family Dog
  Spy: family Mole
  Totem:
    type: habitat
    abilities:
      - {kind: triggered, when: {event: enters}, effects: [{do: name, what: family}]}
      - {kind: static, affects: {controller: you, chosen: family}, damage: 1, defense: 1}
A: {hand: [Totem], play: [Indri, Dhole]}
B: {hand: [Spy]}
steps: [{play: Totem}, {name: Mole, refused: true}, {name: Lemur}, end turn]
expect: {Indri: {stats: 2/2}, Dhole: {stats: 1/1}}
---
name: a named type is tested against a revealed card
cards:
  Guess:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: name, what: type}
          - {do: look, reveal: true, target: {choose: {type: card, controller: opponent, among: zoo}, pick: top}}
          - {do: if, condition: {check: fits, target: affected, card: {type: card, chosen: type}}, effects: [{do: trophy}]}
A: {hand: [Guess]}
B: {zoo: [Kelp]}
alternatives:
  - {steps: [{play: Guess}, {name: Resource}], expect: {A: {score: 1}}}
  - {steps: [{play: Guess}, {name: Animalia}], expect: {A: {score: 0}}}
---
name: a player's ability keeps the name that came before it
cards:
  Ban:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: name, what: name}
          - {do: establish, until: your_next_turn, ability: {kind: prohibition, card: {type: card, chosen: name}}}
A: {hand: [Ban]}
B: {hand: [Kelp, Tree], discard: [Kelp]}
steps: [{play: Ban}, {name: Kelp}, end turn, {play: Kelp, refused: forbids}, {play: Tree}]
expect: {B: {resources: [Tree]}}
---
name: a granted family counts for Swarms and Pack Tactics, until it ends
cards:
  Indri: Swarm, family Lemur
  Sifaka: Pack Tactics, family Lemur
  Dhole: family Dog
  Crown:
    type: habitat
    abilities:
      - {kind: static, affects: {controller: you}, families: [Lemur]}
      - {kind: activated, cost: "[Sacrifice This]", effects: [{do: draw}]}
A: {play: [Indri, Sifaka, Dhole, Crown]}
steps:
  - {stack: [Indri, Dhole]}
  - {expect: {Indri: {swarm: 2}, Sifaka: {stats: 3/3}}}
  - {use: Crown}
expect: {Indri: {swarm: 1}, Sifaka: {stats: 2/2}}
---
name: a host belongs to the family that its Equipment named
cards:
  Sifaka: Pack Tactics, family Lemur
  Dhole: family Dog
  Mask:
    type: equipment
    abilities:
      - {kind: triggered, when: {event: enters}, effects: [{do: name, what: family}]}
      - {kind: static, affects: host, chosen_family: true}
A: {hand: [Mask], play: [Sifaka, Dhole]}
steps: [{play: Mask}, {choose: Dhole}, {name: Lemur}]
expect: {Sifaka: {stats: 2/2}}
---
name: two different modes, or one or both
cards:
  Sage:
    abilities:
      - {kind: activated, effects: [{do: choose_several, effects: [{do: draw}, {do: ravage}, {do: trophy}]}]}
      - {kind: activated, effects: [{do: choose_several, up_to: true, effects: [{do: draw}, {do: trophy}]}]}
A: {play: [Sage]}
alternatives:
  - {steps: [{use: Sage}, {choose: 1, refused: true}, {choose: 11, refused: true}, {choose: 13}], expect: {A: {hand: 1, score: 1}, B: {discard: 0}}}
  - {steps: [{use: Sage, ability: 2}, {choose: 2}], expect: {A: {hand: 0, score: 1}}}
  - {steps: [{use: Sage, ability: 2}, {choose: 12}], expect: {A: {hand: 1, score: 1}}}
