name: corpse-01 a card is its own entry and a token leaves one
cards:
  Stalker: 3/9, Hunt
  Ox: value 6
  Sprite: value 6, token
A: {play: [2 Stalker]}
B: {play: [Ox, Sprite]}
steps: [{hunt: Stalker, target: Ox}, {hunt: Stalker, target: Sprite}]
expect: {A: {score: 12, corpses: [Ox, trophy worth 6]}, B: {discard: []}, Sprite: {zone: gone}}
---
name: corpse-02 only Kill collects
cards:
  Ox: 5/5, value 4
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
  Bomb: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {choose: {controller: opponent}}}]}]}
  Rite: {type: event, abilities: [{kind: effect, effects: [{do: sacrifice, target: {choose: {controller: you}}}]}]}
A: {hand: [Shot, Bomb]}
B: {hand: [Rite], play: [Ox, {card: Foraging Harness, attached_to: Ox}]}
alternatives:
  - steps: [play: Shot]
    expect: {A: {score: 4}, Ox: {zone: A's corpses, owner: B}, B: {discard: [Foraging Harness]}}
  - steps: [play: Bomb]
    expect: {A: {score: 0}, B: {score: 0, discard: [Ox, Foraging Harness]}}
  - steps: [end turn, play: Rite]
    expect: {A: {score: 0}, B: {score: 0, discard: [Rite, Ox, Foraging Harness]}}
---
name: corpse-03 the armed Bear enters with nothing to Kill
changes:
  Polar Bear with Guns: {cost: ""}
cards:
  Friend: value 2
A: {hand: [Polar Bear with Guns], play: [Friend]}
steps: [play: Polar Bear with Guns, {choose: Friend, refused: nothing asks}]
expect: {A: {animals: [Friend, Polar Bear with Guns], score: 0}, B: {score: 0}}
---
name: corpse-04 Taxidermy leaves a token of the same score
cards:
  Ox: value 4, cost [Kelp]
A: {play: [Taxidermy, Kelp], corpses: [Ox, trophy worth 6]}
steps: [{play: Ox, pay: Kelp}]
expect:
  A: {score: 10, animals: [Ox], corpses: [trophy worth 4, trophy worth 6], exhausted: [Kelp]}
  Ox: {owner: B, new: true, exhausted: false}
---
name: corpse-05 the token keeps the capped award and the body its printed value
cards:
  Ox: value 4, cost [Kelp]
  Champion: Paragon
A: {play: [Taxidermy, Kelp, Bush, Champion], aliens: [Hunting Team]}
B: {play: [Ox]}
steps:
  - {play: Hunting Team, sacrifice: Bush}
  - expect: {A: {score: 1, corpses: [Ox worth 1]}}
  - {play: Ox, pay: Kelp}
expect: {A: {score: 1, corpses: [trophy worth 1]}, Ox: {value: 4}}
---
name: corpse-06 a corpse cannot pay for itself
cards:
  Ghoul: value 4, cost [Corpse]
A: {play: [Taxidermy], corpses: [Ghoul]}
B: {hand: [Peer Review], play: [Fungi, Kelp]}
steps: [{play: Ghoul, refused: not enough}]
expect: {asked: main, A: {score: 4, corpses: [Ghoul], archive: [], animals: []}}
---
name: corpse-07 with no Kelp the cost is four Any
cards:
  Ox: cost 2[Kelp]
A: {play: [Taxidermy, 5 Bush, {card: Kelp, exhausted: true}], corpses: [Ox]}
steps: [{play: Ox, pay: [3 Bush], refused: do not pay}, play: Ox]
expect: {A: {exhausted: [Kelp, 4 Bush], animals: [Ox]}}
---
name: corpse-07 one Kelp must be used, with two Any
cards:
  Ox: cost 2[Kelp]
A: {play: [Taxidermy, 4 Bush, Kelp], corpses: [Ox]}
steps: [{play: Ox, pay: [4 Bush], refused: do not pay}, {play: Ox, pay: [Kelp, 2 Bush]}]
expect: {A: {exhausted: [Kelp, 2 Bush], animals: [Ox]}}
---
name: corpse-07 two Kelp must both be used
cards:
  Ox: cost 2[Kelp]
A: {play: [Taxidermy, 4 Bush, 2 Kelp], corpses: [Ox]}
steps: [{play: Ox, pay: [Kelp, 2 Bush], refused: cannot pay}, play: Ox]
expect: {A: {exhausted: [2 Kelp], animals: [Ox]}}
---
name: corpse-08 the meal is still due
cards:
  Ox: cost [Fungi] [Large+Aquatic]
  Carp: Large, Aquatic
A: {play: [Taxidermy, 2 Bush, Carp], corpses: [Ox]}
steps: [{play: Ox, pay: [2 Bush], refused: do not pay}, play: Ox]
expect: {A: {exhausted: [2 Bush], discard: [Carp], animals: [Ox]}}
---
name: corpse-09 a revived body leaves as any other, and its token stays
cards:
  Ox: value 4
  Stalker: 3/9, Hunt
A: {play: [Taxidermy, Fungi], corpses: [Ox]}
B: {play: [Stalker]}
steps: [play: Ox, end turn]
alternatives:
  - steps: [{hunt: Stalker, target: Ox}]
    expect: {B: {score: 4, corpses: [Ox]}, A: {score: 4, corpses: [trophy worth 4]}}
  - steps: [attack: Stalker, block: Ox]
    expect: {B: {score: 0, discard: [Ox]}, A: {score: 4, corpses: [trophy worth 4], discard: []}}
  - steps: [end turn, {use: Fungi, pay: Ox}]
    expect: {B: {score: 0, discard: [Ox]}, A: {score: 5, corpses: [trophy worth 4, trophy worth 1]}}
---
name: corpse-10 Bird Flu takes all Birds before any trigger
changes:
  Bird Flu: {cost: ""}
cards:
  Hen:
    is: Bird, value 2
    abilities: [{kind: triggered, when: {event: corpse_added}, effects: [{do: draw}]}]
  Crow:
    is: Bird, value 3
    abilities: [{kind: triggered, when: {event: dies, card: {other: true}}, effects: [{do: draw}]}]
  Sprite: Bird, value 1, token
  Bat: Fly, value 5
A: {hand: [Bird Flu], play: [Hen]}
B: {play: [Crow, Sprite, Bat]}
steps: [play: Bird Flu]
expect:
  triggered: []
  A: {score: 4, corpses: [Crow, trophy worth 1], discard: [Hen, Bird Flu], animals: []}
  B: {score: 0, animals: [Bat], discard: []}
---
name: corpse-11 a worthless token is still an entry
cards:
  Stalker: 2/2, Hunt
A: {play: [Stalker]}
B: {play: [Plankton]}
alternatives:
  - steps: [attack: Stalker, block: Plankton]
    expect: {Stalker: {marked: 0}, A: {corpses: []}, Plankton: {zone: gone}}
  - steps: [{hunt: Stalker, target: Plankton}]
    expect: {Stalker: {marked: 0}, A: {score: 0, corpses: [trophy worth 0]}, Plankton: {zone: gone}}
---
name: corpse-12 a collected card is neither a meal nor an offering
cards:
  Champion: Large, Paragon, value 6
  Eater: cost [Large]
A: {hand: [Eater], corpses: [Champion], aliens: [Paper Rewrite]}
steps:
  - {play: Eater, pay: Champion, refused: "not enough to pay [Large]"}
  - {play: Paper Rewrite, pay: Champion, refused: "not enough to pay [Paragon]"}
expect: {A: {score: 6, corpses: [Champion]}}
---
name: line-270 Kill and Destroy are deaths outside a fight, and sacrifice is none
cards:
  Sprite: value 3, token
  Own: value 1
  Mourner:
    abilities: [{kind: triggered, when: {event: dies, card: {}}, effects: [{do: draw}]}]
  Referee:
    abilities: [{kind: triggered, when: {event: dies, card: {}, in_fight: true}, effects: [{do: draw}]}]
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
  Bomb: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {choose: {controller: opponent}}}]}]}
  Rite: {type: event, abilities: [{kind: effect, effects: [{do: sacrifice, target: {choose: {controller: you}}}]}]}
A: {hand: [Shot, Bomb, Rite], play: [Own, Mourner, Referee]}
B: {play: [Sprite]}
alternatives:
  - steps: [play: Shot]
    expect: {triggered: [Mourner], A: {corpses: [trophy worth 3]}}
  - steps: [play: Bomb]
    expect: {triggered: [Mourner], A: {corpses: []}, Sprite: {zone: gone}}
  - steps: [play: Rite, {choose: Sprite, refused: not one of the choices}, choose: Own]
    expect: {triggered: [], A: {discard: [Own, Rite]}}
---
name: line-270 a card of your own that the opponent controls can be Killed and collected
cards:
  Ox: value 4
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
  Bomb: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {choose: {controller: opponent}}}]}]}
A: {hand: [Shot, Bomb]}
B: {play: [{card: Ox, owner: A}]}
alternatives:
  - steps: [play: Shot]
    expect: {A: {score: 4, corpses: [Ox]}}
  - steps: [play: Bomb]
    expect: {A: {score: 0, discard: [Ox, Bomb]}}
---
name: line-272 Destroy during a Hunt collects nothing
cards:
  Stalker:
    is: 1/9, Hunt
    abilities: [{kind: triggered, when: {event: hunts}, effects: [{do: destroy, target: that}]}]
  Doe: 3/3, value 4
A: {play: [Stalker]}
B: {play: [Doe]}
steps: [{hunt: Stalker, target: Doe}]
expect: {A: {score: 0}, B: {discard: [Doe], zoo: 30}, Stalker: {marked: 0}}
---
name: line-276 the armed Bear Kills one chosen opposing animal, also when revived
changes:
  Polar Bear with Guns: {cost: "", corpse_value: 6}
cards:
  Ox: 9/9, value 4, Burrow
  Doe: value 1
  Friend: value 2
A: {play: [Taxidermy, Friend], corpses: [Polar Bear with Guns]}
B: {play: [Doe, Ox]}
steps:
  - play: Polar Bear with Guns
  - {choose: Friend, refused: not one of the choices}
  - {choose: [], refused: not one of the choices}
  - {choose: Ox, by: A}
expect: {A: {score: 10, corpses: [Ox, trophy worth 6]}, B: {animals: [Doe]}, Polar Bear with Guns: {marked: 0}}
---
name: line-276 each Breeding copy of the armed Bear Kills
cards:
  Ox: value 4
  Doe: value 1
  Elk: value 2
A: {play: [Polar Bear with Guns, 2 Kelp], aliens: [Breeding Program]}
B: {play: [Doe, Ox, Elk]}
steps: [play: Breeding Program, choose: Ox, choose: Elk]
expect: {A: {score: 6, animals: [2 Polar Bear with Guns token]}, B: {animals: [Doe]}}
---
name: line-344 Bird Flu reads granted Yield, a Swarm's front, and not identity
changes:
  Bird Flu: {cost: ""}
cards:
  Gecko: trait Reptile, value 1
  Mimic: trait Bird, value 8
  Crow: Bird, Swarm, family Motley, value 2
  Mouse: Swarm, family Motley, value 4
A: {hand: [Bird Flu]}
B:
  play:
    - Conjecture
    - Gecko
    - Mimic
    - {card: Crow, as: leader}
    - {card: Mouse, behind: leader}
    - {card: Mouse, as: shield}
    - {card: Crow, as: hidden, behind: shield}
steps: [play: Bird Flu]
expect: {A: {score: 7}, B: {animals: [Mimic, shield, hidden]}}
---
name: line-380 Taxidermy takes no tokens, discards, archived cards or opposing corpses
cards:
  Ox: value 1
  Elk: value 1
  Doe: value 1
A: {play: [Taxidermy], corpses: [trophy worth 2], discard: [Ox], archive: [Elk]}
B: {corpses: [Doe]}
steps:
  - {play: trophy, refused: true}
  - {play: Ox, refused: not in hand}
  - {play: Elk, refused: not in hand}
  - {play: Doe, refused: it is B's}
  - end turn
  - {play: Doe, refused: not in hand}
---
name: line-380 Taxidermy lasts, and its one offering covers every invocation
cards:
  Champion: Paragon
  Ox: value 4
  Elk: value 0
A: {play: [Champion], aliens: [Taxidermy, Paper Rewrite], corpses: [Ox, Elk]}
steps:
  - {play: Ox, refused: not in hand}
  - play: Taxidermy
  - play: Ox
  - end turn
  - end turn
  - play: Elk
expect:
  A: {fields: [Taxidermy], aliens: [Paper Rewrite, Deckend], corpses: [trophy worth 4, trophy worth 0]}
---
name: line-380 cards in hand get no substitute for a missing Resource
cards:
  Ox: cost [Kelp]
A: {hand: [Ox], play: [Taxidermy, 2 Bush]}
steps: [{play: Ox, refused: "not enough to pay [Kelp]"}]
---
name: line-380 substitute Any may eat a body or a corpse, and moves no Fat
cards:
  Ox: cost [Kelp], value 4
  Elk: value 3
  Snack:
    abilities:
      - {kind: triggered, when: {event: consumed}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: consumed, diet_only: true}, effects: [{do: draw, count: 5}]}
A: {play: [Taxidermy, {card: Snack, counters: {Fat: 2}}], corpses: [Ox, Elk]}
steps: [{play: Ox, pay: [Snack, Elk]}]
expect: {A: {score: 4, archive: [Elk], hand: 1}, Ox: {counters: {}}}
---
name: line-380 Bamboo goes where it saves the most
cards:
  Ox: cost [Bush] [Tree]
A: {play: [Taxidermy, Bamboo, Bush, 2 Kelp], corpses: [Ox]}
steps: [play: Ox]
expect: {A: {exhausted: [Bamboo, Bush]}}
---
name: line-380 either symbol may be the one that Bamboo pays
cards:
  Ox: cost [Bush] [Tree]
A: {play: [Taxidermy, Bamboo, 3 Kelp], corpses: [Ox]}
steps: [play: Ox]
expect: {A: {exhausted: [Bamboo, 2 Kelp]}}
---
name: line-382 a revived body attacks at once but waits to be eaten
cards:
  Ox: 2/2, Large
  Eater: cost [Large]
A: {hand: [Eater], play: [Taxidermy], corpses: [Ox]}
steps: [play: Ox, {play: Eater, refused: not enough}, attack: Ox]
expect: {B: {zoo: 28}}
---
name: line-380 a Baby pays for a collected card of its species
cards:
  Ox: value 4, species Ox, cost 5[Kelp]
  Calf: {is: "species Ox, token", keywords: [Baby]}
A: {play: [Taxidermy, Calf], corpses: [Ox]}
steps: [{play: Ox, baby: Calf}]
expect: {A: {animals: [Ox], corpses: [trophy worth 4]}}
