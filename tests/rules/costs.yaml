name: a reduction takes off only a symbol that is there, for its own player
cards:
  Bird: {abilities: [{kind: cost_change, affects: {controller: you, yields: [Large]}, cost: "[Bush]"}]}
  Elk: Large, cost 2[Bush]
  Ox: Large, cost [Tree]
  Hare: cost 2[Bush]
A: {play: [Bird, Bush], hand: [Elk, Ox, Hare]}
B: {play: [Bush], hand: [Elk]}
steps: [{play: Ox, refused: true}, {play: Hare, refused: true}, {play: Elk}, end turn, {play: B's Elk, refused: true}]
expect: {A: {animals: [Bird, Elk]}}
---
name: increases come before reductions
cards:
  Tax: {type: environment, abilities: [{kind: cost_change, affects: {}, cost: "[Any]", more: true}]}
  Aid: {type: habitat, abilities: [{kind: cost_change, affects: {controller: you}, cost: "[Any]", once_per_turn: true}]}
  Doe: 1/1
A: {play: [Aid, Tax, Kelp], hand: [3 Doe]}
steps: [{play: Doe}, {expect: {A: {exhausted: []}}}, {play: Doe}, {expect: {A: {exhausted: [Kelp]}}}, {play: Doe, refused: true}]
---
name: a card's own reduction counts, and keeps its minimum
cards:
  Pup: 1/1
  Elk: {is: "cost 3[Bush]", abilities: [{kind: cost_change, affects: self, cost: "[Bush]", count: {measure: cards, card: {controller: you}}, keeps_one: true}]}
A: {play: [4 Pup, 3 Bush], hand: [Elk]}
steps: [{play: Elk}]
expect: {A: {exhausted: [Bush]}}
---
name: a reduction of any Resource takes the one that is lacking, for one use
cards:
  Gift: {type: event, abilities: [{kind: effect, effects: [{do: establish, once: true, ability: {kind: cost_change, affects: {controller: you}}}]}]}
  Elk: cost [Bush] [Tree]
A: {play: [2 Bush], hand: [Gift, 2 Elk]}
steps: [{play: Elk, refused: true}, {play: Gift}]
alternatives:
  - {steps: [{play: Elk}, {play: Elk, refused: true}], expect: {A: {exhausted: [Bush]}}}
  - {steps: [end turn, end turn, {play: Elk, refused: true}]}
---
name: an additional cost is paid before the response, and never with the card itself
cards:
  Elk: {abilities: [{kind: extra_cost, price: [{do: discard, target: {choose: {type: card, controller: you, among: hand}}}]}]}
A: {hand: [2 Elk, Kelp]}
B: {hand: [Peer Review], play: [Fungi, Bush]}
steps: [{play: Elk}, {choose: Kelp}, {respond: Peer Review}, {play: Elk, refused: additional cost}]
expect: {A: {discard: [Kelp, Elk], hand: [Elk]}}
---
name: an Animalia that is sacrificed as a price is consumed, and one that an effect sacrifices is not
cards:
  Snack: {is: 3/1, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Altar:
    type: habitat
    abilities:
      - {kind: activated, price: [{do: sacrifice, target: {choose: {controller: you}}}], effects: [{do: trophy, value: {measure: stat, stat: damage, of: affected}}]}
      - {kind: activated, effects: [{do: sacrifice, target: {choose: {controller: you}}}]}
      - {kind: triggered, when: {event: sacrificed, card: {controller: you}}, effects: [{do: ravage}]}
A: {play: [Altar, {card: Snack, as: old}, {card: Snack, as: young, new: true}]}
alternatives:
  - {steps: [{use: Altar}, {use: Altar, refused: price}], expect: {A: {score: 3, hand: 1}, B: {zoo: 29}, young: {zone: play}}}
  - {steps: [{use: Altar, ability: 2}, {choose: young}], expect: {A: {hand: 0}, B: {zoo: 29}}}
---
name: a price in counters is paid in full or not at all
cards:
  Camel:
    abilities:
      - {kind: arrival, affects: self, counter: Fat, count: 3}
      - {kind: activated, price: [{do: remove_counters, counter: Fat, count: 2, target: self}], effects: [{do: draw}]}
A: {hand: [Camel]}
steps: [{play: Camel}, {expect: {Camel: {stats: 1/4}}}, {use: Camel}, {use: Camel, refused: price}]
expect: {Camel: {counters: {Fat: 1}}, A: {hand: 1}}
---
name: an ability's condition and its limits
cards:
  Owl:
    abilities:
      - {kind: activated, once_per_turn: true, effects: [{do: trophy}]}
      - {kind: activated, once_per_game: true, condition: {check: compare, amount: {measure: score}, value: 1}, effects: [{do: trophy}]}
A: {play: [Owl]}
steps:
  - {use: Owl, ability: 2, refused: condition}
  - {use: Owl}
  - {use: Owl, refused: this turn}
  - {use: Owl, ability: 2}
  - end turn
  - end turn
  - {use: Owl}
  - {use: Owl, ability: 2, refused: this game}
expect: {A: {score: 3}}
---
name: unless a player pays
cards:
  Toll:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: have, player: opponent, effects: [{do: may, effects: [{do: pay, cost: "[Kelp]"}]}]}
          - {do: if, condition: {check: done, negated: true}, effects: [{do: trophy, value: 3}]}
A: {hand: [2 Toll]}
B: {play: [Kelp]}
steps: [{play: Toll}]
alternatives:
  - {steps: [{accept: Toll, by: B, pay: [Kelp]}, {expect: {A: {score: 0}, B: {exhausted: [Kelp]}}}, {play: Toll}], expect: {A: {score: 3}}}
  - {steps: [{accept: Toll, by: B}], expect: {A: {score: 0}, B: {exhausted: [Kelp]}}}
  - {steps: [{decline: Toll, by: B}], expect: {A: {score: 3}, B: {exhausted: []}}}
---
name: each player sacrifices unless they exhaust a ready Resource
cards:
  Doe: 1/1
  Drought:
    type: environment
    abilities:
      - kind: triggered
        when: {event: turn_starts, whose: each}
        effects:
          - do: have
            player: that_player
            effects:
              - {do: may, effects: [{do: exhaust, target: {choose: {type: resource, controller: you}}}]}
              - {do: if, condition: {check: done, negated: true}, effects: [{do: sacrifice, target: {choose: {controller: you}}}]}
A: {play: [Drought, Doe, {card: Kelp, exhausted: true}]}
B: {play: [Doe, Kelp]}
steps: [end turn, {accept: Drought, by: B}, end turn]
expect: {A: {animals: []}, B: {animals: [Doe]}}
---
name: what cannot pay, and what can pay at once
cards:
  Toad: {is: Small, abilities: [{kind: static, affects: self, cannot: [be_consumed, pay_blood]}]}
  Fry: {is: Small, abilities: [{kind: static, affects: self, can: [be_consumed_at_once]}]}
  Cow: {abilities: [{kind: triggered, when: {event: gives_blood}, effects: [{do: add_counters, counter: Fat, target: that}]}]}
  Wolf: cost [Small]
  Tick: cost [Blood]
A: {play: [Toad], hand: [Fry, Cow, Wolf, Tick]}
steps: [{play: Wolf, refused: true}, {play: Tick, refused: true}, {play: Cow}, {play: Tick}, {play: Fry}, {play: Wolf}]
expect: {A: {discard: [Fry], exhausted: [Cow]}, Tick: {counters: {Fat: 1}}}
---
name: a card is forbidden, or needs a condition
cards:
  Ban: {type: habitat, abilities: [{kind: prohibition, card: {type: event, controller: opponent}}]}
  Idea: {type: event, abilities: [{kind: effect, effects: [{do: draw}]}]}
  Crow: {abilities: [{kind: requirement, condition: {check: compare, amount: {measure: cards, card: {type: event, among: invoked}}, value: 1}}]}
A: {play: [Ban], hand: [Idea, Crow]}
B: {hand: [Idea]}
steps: [{play: Crow, refused: condition}, {play: Idea}, {play: Crow}, end turn, {play: B's Idea, refused: forbids}]
---
name: more Resource plays and fewer draws
cards:
  Farm: {type: habitat, abilities: [{kind: allowance, of: resource_plays}, {kind: allowance, player: opponent, of: draws, change: -1}]}
A: {play: [Farm], hand: [3 Kelp]}
steps: [{play: Kelp}, {play: Kelp}, {play: Kelp, refused: true}, end turn, end turn]
expect: {A: {hand: 3}, B: {hand: 1}}
---
name: a spent Corpse entry triggers for each entry
cards:
  Ghoul: cost 2[Corpse]
  Crow: {abilities: [{kind: triggered, when: {event: spends_corpse}, effects: [{do: draw}]}]}
A: {play: [Crow], hand: [Ghoul], corpses: [2 trophy worth 1]}
steps: [{play: Ghoul}]
expect: {A: {hand: 2, score: 0}}
