name: the top cards with a pick, and the rest to the bottom
cards:
  Ant: Insect
  Guide:
    abilities:
      - kind: triggered
        when: {event: invoked}
        effects:
          - {do: look, target: {choose: {type: card, controller: you, among: zoo}, pick: top, count: 3}}
          - {do: return_to_hand, target: {choose: {yields: [Insect], among: looked}, up_to: true}}
          - {do: move, to: bottom, target: {all: {type: card, among: looked}}}
A: {hand: [Guide], zoo: [Kelp, Ant, Bush, Tree, Ant]}
steps: [{play: Guide}, {choose: Kelp, refused: true}]
alternatives:
  - {steps: [{choose: Ant}], expect: {A: {hand: [Ant], zoo_top: [Tree, Ant], zoo_bottom: [Kelp, Bush]}}}
  - {steps: [{choose: []}], expect: {A: {hand: [], zoo_top: [Tree], zoo_bottom: [Kelp, Ant, Bush]}}}
---
name: cards go back on top in the order that they are picked
cards:
  Spy:
    abilities:
      - kind: activated
        effects:
          - {do: look, target: {choose: {type: card, controller: opponent, among: zoo}, pick: top, count: 3}}
          - {do: move, to: top, order: any, target: {all: {type: card, among: looked}}}
A: {play: [Spy]}
B: {zoo: [Kelp, Bush, Tree, Fungi]}
steps: [{use: Spy}, {choose: [Tree, Kelp, Bush], by: A}]
expect: {B: {zoo_top: [Tree, Kelp, Bush, Fungi], zoo: 30}}
---
name: revealing until a card fits
cards:
  Dig:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: reveal_until, card: {}}
          - {do: move, to: play, exhausted: true, target: affected}
          - {do: discard, target: {all: {type: card, among: looked}}}
A: {hand: [Dig], zoo: [Kelp, Bush, Moose, Seal]}
steps: [{play: Dig}]
expect: {A: {discard: [Kelp, Bush, Dig], zoo_top: [Seal]}, Moose: {exhausted: true, new: true}}
---
name: who chooses a discard
cards:
  Thief:
    abilities:
      - {kind: activated, effects: [{do: have, player: opponent, effects: [{do: discard, target: {choose: {type: card, controller: you, among: hand}}}]}]}
      - {kind: activated, effects: [{do: look, reveal: true, target: {all: {type: card, controller: opponent, among: hand}}}, {do: discard, target: {choose: {type: card, among: looked}}}]}
      - {kind: activated, effects: [{do: discard, target: {choose: {type: card, controller: opponent, among: hand}, pick: random, count: 2}}]}
      - {kind: activated, effects: [{do: draw, count: 2}, {do: discard, target: {choose: {type: card, controller: you, among: hand}}}]}
A: {play: [Thief], zoo: [Tree, Fungi]}
B: {hand: [Kelp, Bush, Seal]}
alternatives:
  - {steps: [{use: Thief}, {choose: Kelp, by: B}], expect: {B: {discard: [Kelp]}}}
  - {steps: [{use: Thief, ability: 2}, {choose: Seal, by: A}], expect: {B: {discard: [Seal]}}}
  - {steps: [{use: Thief, ability: 3}], expect: {B: {discard: 2, hand: 1}}}
  - {steps: [{use: Thief, ability: 4}, {choose: Fungi}], expect: {A: {hand: [Tree], discard: [Fungi]}}}
---
name: a search into play is no invocation and no Resource play
cards:
  Elk: {abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: trophy, value: 5}]}, {kind: triggered, when: {event: enters}, effects: [{do: trophy}]}]}
  Scout:
    abilities:
      - {kind: activated, effects: [{do: search, card: {basic: true}, count: 2, up_to: true, to: play, exhausted: true}]}
      - {kind: activated, effects: [{do: search, card: {}, to: play}]}
      - {kind: activated, effects: [{do: search, card: {}, to: top}]}
      - {kind: activated, effects: [{do: search, card: {}, to: discard}]}
  Spy: {abilities: [{kind: triggered, when: {event: searches, player: opponent}, effects: [{do: draw}]}]}
A: {play: [Scout], hand: [Kelp], zoo: [Tree, Bush, Elk]}
B: {play: [Spy]}
alternatives:
  - {steps: [{use: Scout}, {choose: [Tree]}, {play: Kelp}], expect: {A: {resources: [Tree, Kelp], exhausted: [Tree]}, B: {hand: 1}}}
  - {steps: [{use: Scout, ability: 2}], expect: {A: {score: 1, animals: [Scout, Elk]}}}
  - {steps: [{use: Scout, ability: 3}], expect: {A: {zoo_top: [Elk], zoo: 30}}}
  - {steps: [{use: Scout, ability: 4}], expect: {A: {discard: [Elk]}}}
---
name: a card that is moved out of play does not die
cards:
  Doe:
    is: value 3
    abilities:
      - {kind: triggered, when: {event: dies}, effects: [{do: trophy, value: 5}]}
      - {kind: triggered, when: {event: leaves}, effects: [{do: trophy}]}
  Crane:
    abilities:
      - {kind: activated, effects: [{do: return_to_hand, target: {choose: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: move, to: top, target: {choose: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: move, to: shuffled, target: {choose: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: move, to: archive, target: {choose: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: move, to: corpses, target: {choose: {controller: opponent}}}]}
A: {play: [Crane]}
B: {play: [Doe, Plankton]}
alternatives:
  - {steps: [{use: Crane}, {choose: Doe}], expect: {B: {hand: [Doe], score: 1}}}
  - {steps: [{use: Crane}, {choose: Plankton}], expect: {B: {hand: [], animals: [Doe]}}}
  - {steps: [{use: Crane, ability: 2}, {choose: Doe}], expect: {B: {zoo_top: [Doe], score: 1}}}
  - {steps: [{use: Crane, ability: 3}, {choose: Doe}], expect: {B: {zoo: 31, score: 1}}}
  - {steps: [{use: Crane, ability: 4}, {choose: Doe}], expect: {B: {archive: [Doe], score: 1}}}
  - {steps: [{use: Crane, ability: 5}, {choose: Doe}], expect: {A: {score: 3, corpses: [Doe]}, B: {score: 1}}}
---
name: a card that leaves a Corpse Pile takes its score along
cards:
  Doe: value 3
  Ghoul:
    abilities:
      - {kind: activated, effects: [{do: move, to: play, target: {choose: {controller: you, among: corpses}}}]}
      - {kind: activated, effects: [{do: return_to_hand, target: {choose: {controller: you, among: corpses}}}]}
      - {kind: activated, effects: [{do: move, to: play, target: {choose: {controller: opponent, among: discard}}}]}
A: {play: [Ghoul], corpses: [Doe]}
B: {discard: [Moose]}
alternatives:
  - {steps: [{use: Ghoul}], expect: {A: {score: 0}, Doe: {zone: A's play, owner: B}}}
  - {steps: [{use: Ghoul, ability: 2}], expect: {A: {score: 0}, B: {hand: [Doe]}}}
  - {steps: [{use: Ghoul, ability: 3}], expect: {Moose: {zone: A's play, owner: B}}}
---
name: a card that died is followed to where it went
cards:
  Lion: 5/5, Hunt
  Cat: {is: value 3, abilities: [{kind: triggered, when: {event: dies}, effects: [{do: return_to_hand, target: self}]}]}
A: {play: [Lion]}
B: {play: [Cat]}
alternatives:
  - {steps: [{attack: Lion}, {block: Cat}], expect: {B: {hand: [Cat], discard: []}}}
  - {steps: [{hunt: Lion, target: Cat}], expect: {B: {hand: [Cat]}, A: {score: 0}}}
---
name: a shuffle keeps the cards
cards:
  Stir: {type: event, abilities: [{kind: effect, effects: [{do: shuffle, player: opponent}, {do: ravage}]}]}
A: {hand: [Stir], zoo: [Bush]}
B: {zoo: [Kelp], zoo_size: 200}
steps: [{play: Stir}]
expect: {A: {zoo_top: [Bush]}, B: {discard: [Blank], zoo: 199}}
---
name: Ravage captures only if it says so
cards:
  Doe: {is: value 2, abilities: [{kind: triggered, when: {event: collected}, effects: [{do: draw}]}]}
  Seed: {type: event, abilities: [{kind: triggered, when: {event: ravaged}, effects: [{do: return_to_hand, target: self}]}]}
  Locust:
    abilities:
      - {kind: activated, effects: [{do: ravage, count: 2}]}
      - {kind: activated, effects: [{do: ravage, count: 2, captures: true}]}
      - {kind: activated, effects: [{do: ravage, count: 2, own: true}]}
      - {kind: triggered, when: {event: ravages}, effects: [{do: add_counters, counter: +1/+1, count: {measure: that_much}, target: self}]}
A: {play: [Locust]}
B: {zoo: [Doe, Seed]}
alternatives:
  - {steps: [{use: Locust}], expect: {A: {score: 0}, B: {hand: [Seed], discard: [Doe]}, Locust: {stats: 3/3}}}
  - {steps: [{use: Locust, ability: 2}], expect: {A: {score: 2}, B: {hand: [Seed, Blank]}}}
  - {steps: [{use: Locust, ability: 3}], expect: {A: {discard: 2}, Locust: {stats: 1/1}}}
---
name: control for good moves a card as it is
cards:
  Elk: {is: "3/3, Small", abilities: [{kind: triggered, when: {event: enters}, effects: [{do: trophy}]}]}
  Wolf: cost [Small]
  Tame: {type: event, abilities: [{kind: effect, effects: [{do: gain_control, target: {choose: {controller: opponent}}}]}]}
A: {hand: [Tame, Wolf]}
B: {play: [{card: Elk, counters: {+1/+1: 1}}]}
steps: [{play: Tame}, {expect: {triggered: [], Elk: {zone: A's play, owner: B, stats: 4/4}}}]
alternatives:
  - {steps: [{attack: Elk}, end turn], expect: {B: {discard: 4}, Elk: {zone: A's play}}}
  - {steps: [{play: Wolf}], expect: {B: {discard: [Elk]}}}
---
name: control for a time goes back
cards:
  Elk: 3/3
  Lure: {type: event, abilities: [{kind: effect, effects: [{do: gain_control, until: turn, target: {choose: {controller: opponent}}}]}]}
  Tamer:
    abilities:
      - {kind: triggered, when: {event: enters}, effects: [{do: gain_control, until: this_leaves, target: {choose: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: return_to_hand, target: self}]}
A: {hand: [Lure, Tamer]}
B: {play: [Elk]}
alternatives:
  - {steps: [{play: Lure}, {attack: Elk}, end turn], expect: {Elk: {zone: B's play, exhausted: false}}}
  - {steps: [{play: Tamer}, end turn, end turn, {expect: {Elk: {zone: A's play}}}, {use: Tamer}], expect: {Elk: {zone: B's play}}}
---
name: a cancelled card may go back to hand, unless it cannot be cancelled
cards:
  Doe: cost [Kelp]
  Rock: {abilities: [{kind: uncancellable}]}
  Shoo: {type: instinct, abilities: [{kind: response, to: {}, effects: [{do: cancel, to_hand: true}, {do: draw}]}]}
A: {hand: [Doe, Rock], play: [Kelp]}
B: {hand: [Shoo]}
alternatives:
  - {steps: [{play: Doe}, {respond: Shoo}], expect: {A: {hand: [Doe, Rock], exhausted: [Kelp]}}}
  - {steps: [{play: Rock}, {respond: Shoo}], expect: {A: {animals: [Rock]}, B: {hand: [Blank]}}}
---
name: cards that are protected from effects
cards:
  Turtle: {is: 0/1, abilities: [{kind: static, affects: self, cannot: [be_killed, be_destroyed, be_exhausted, be_moved]}]}
  Ghost: {is: 0/1, abilities: [{kind: static, affects: self, cannot: [be_targeted]}]}
  Jelly: {is: "0/1, value 5", abilities: [{kind: static, affects: self, cannot: [be_collected]}]}
  Boss:
    is: 1/1, Hunt
    abilities:
      - {kind: activated, effects: [{do: kill, target: {all: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: destroy, target: {all: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: exhaust, target: {all: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: return_to_hand, target: {all: {controller: opponent}}}]}
      - {kind: activated, effects: [{do: damage, target: {choose: {controller: opponent}}}]}
A: {play: [Boss]}
B: {play: [Turtle, Ghost, Jelly]}
alternatives:
  - {steps: [{use: Boss}], expect: {B: {animals: [Turtle], discard: [Jelly]}, A: {score: 0}}}
  - {steps: [{use: Boss, ability: 2}], expect: {B: {animals: [Turtle]}}}
  - {steps: [{use: Boss, ability: 3}], expect: {B: {exhausted: [Ghost, Jelly]}}}
  - {steps: [{use: Boss, ability: 4}], expect: {B: {hand: [Ghost, Jelly]}}}
  - {steps: [{use: Boss, ability: 5}, {choose: Ghost, refused: true}, {choose: Turtle}], expect: {B: {discard: [Turtle]}}}
  - {steps: [{hunt: Boss, target: Ghost}], expect: {A: {corpses: [Ghost]}}}
---
name: a card is invoked without paying
cards:
  Call: {type: event, abilities: [{kind: effect, effects: [{do: move, to: play, invoked: true, target: {choose: {controller: you, among: hand}}}]}]}
  Lure: {type: event, abilities: [{kind: effect, effects: [{do: move, to: play, target: {choose: {controller: you, among: hand}}}]}]}
  Whale: {cost: "9[Kelp]", abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: trophy, value: 2, count: 3}]}]}
A: {hand: [Call, Lure, Whale]}
alternatives:
  - {steps: [{play: Call}], expect: {A: {animals: [Whale], corpses: 3, score: 6}}}
  - {steps: [{play: Lure}], expect: {A: {animals: [Whale], score: 0}}}
---
name: the rest of a chosen card's family
cards:
  Plague:
    type: event
    abilities: [{kind: effect, effects: [{do: choose, target: {choose: {}}}, {do: exhaust, target: {all: {family_of: affected, besides: affected}}}]}]
  Cub: {family: Lion}
  King: {family: Lion}
  Ox: {family: Cattle}
A: {hand: [Plague]}
B: {play: [Cub, King, Ox]}
steps: [{play: Plague}, {choose: Cub}]
expect: {B: {exhausted: [King]}}
---
name: a trigger works from the discard, and not in play
cards:
  Toad: {abilities: [{kind: from_discard, when: {event: enters, card: {type: environment}}, effects: [{do: return_to_hand, target: self}]}]}
  Rain: {type: environment}
A: {play: [Toad], hand: [Rain], discard: [Toad]}
B: {discard: [Toad]}
steps: [{play: Rain}]
expect: {A: {animals: [Toad], hand: [Toad], discard: []}, B: {hand: [Toad]}}
---
name: being consumed to invoke a card is not being consumed for its ability
cards:
  Eel: {is: Small, abilities: [{kind: triggered, when: {event: consumed, invocation_only: true}, effects: [{do: trophy}]}]}
  Tern: {cost: "[Small]", abilities: [{kind: activated, cost: "[Small]", effects: [{do: draw}]}]}
A: {play: [Eel, Tern], hand: [Tern]}
alternatives:
  - {steps: [{play: Tern, pay: [Eel]}], expect: {A: {score: 1}}}
  - {steps: [{use: Tern, pay: [Eel]}], expect: {A: {score: 0, discard: [Eel]}}}
---
name: being consumed for a card's ability is not being consumed to invoke it
cards:
  Eel: {is: Small, abilities: [{kind: triggered, when: {event: consumed, activation_only: true}, effects: [{do: trophy}]}]}
  Tern: {cost: "[Small]", abilities: [{kind: activated, cost: "[Small]", effects: [{do: draw}]}]}
  Probe: {type: alien, cost: "[Small]"}
A: {play: [Eel, Tern], hand: [Tern], aliens: [Probe]}
alternatives:
  - {steps: [{play: Tern, pay: [Eel]}], expect: {A: {score: 0}}}
  - {steps: [{play: Probe, pay: [Eel]}], expect: {A: {score: 1}}}
  - {steps: [{use: Tern, pay: [Eel]}], expect: {A: {score: 1}}}
---
name: a card's owner is not its controller
cards:
  Loan:
    type: event
    abilities: [{kind: effect, effects: [{do: gain_control, target: {choose: {controller: opponent}}}, {do: have, player: owner, of: affected, effects: [{do: trophy}]}]}]
  Doe: 1/1
A: {hand: [Loan]}
B: {play: [Doe]}
steps: [{play: Loan}]
expect: {A: {animals: [Doe], score: 0}, B: {score: 1}}
---
name: a card that is collected does not lie in a discard
cards:
  Gull:
    is: 0/1
    abilities: [{kind: triggered, when: {event: dies}, condition: {check: fits, target: self, card: {states: [buried]}}, effects: [{do: return_to_hand, target: self}]}]
  Fox: 2/2, Hunt
A: {play: [Fox]}
B: {play: [Gull]}
alternatives:
  - {steps: [{attack: Fox}, {block: Gull}], expect: {B: {hand: [Gull]}}}
  - {steps: [{hunt: Fox, target: Gull}], expect: {A: {corpses: [Gull]}, B: {hand: []}}}
---
name: a card has the counters that it enters with before it can die for lack of Defense
cards:
  Hutia: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: add_counters, target: that, counter: +1/+1, on_entry: true}]}]}
  Vole: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: add_counters, target: that, counter: +1/+1}]}]}
  Boa: {is: "1/1, value 7", cost: "[Small]"}
  Smog: {is: 0/9, abilities: [{kind: static, affects: {controller: opponent, compare: [{stat: corpse_value, relation: exactly, value: 7}]}, defense: -1}]}
A: {play: [Hutia, Vole], hand: [Boa]}
B: {play: [Smog]}
alternatives:
  - {steps: [{play: Boa, pay: [Hutia]}], expect: {Boa: {stats: 2/1}}}
  - {steps: [{play: Boa, pay: [Vole]}], expect: {A: {animals: [Hutia]}}}
---
name: the first time in a turn is over even if it found nothing to act on
cards:
  Grove: {type: habitat, abilities: [{kind: triggered, when: {event: invoked, card: {controller: you}}, once_per_turn: true, first_only: true, effects: [{do: ready, target: {choose: {type: resource}}}]}]}
  Wren: {is: 1/1, cost: ""}
  Jay: {is: 1/1, cost: "[Bush]"}
A: {play: [Grove, Bush], hand: [Wren, Jay]}
alternatives:
  - {steps: [{play: Jay}], expect: {A: {exhausted: []}}}
  - {steps: [{play: Wren}, {play: Jay}], expect: {A: {exhausted: [Bush]}}}
