name: instinct-01 a cancelled animal's costs stay paid
cards:
  Owl:
    is: value 4, cost [Kelp] [Small] 2[Corpse]
    abilities:
      - {kind: triggered, when: {event: enters}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: invoked}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: dies}, effects: [{do: draw}]}
  Mouse: Small
  Doe: value 2
A: {play: [Kelp, Mouse], corpses: [Doe, trophy worth 3], hand: [Owl]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
steps:
  - {play: Owl, pay: [Kelp, Mouse, Doe]}
  - {respond: Peer Review, pay: [Fungi, Bush], by: B}
expect:
  triggered: []
  A: {score: 3, animals: [], exhausted: [Kelp], discard: [Mouse, Owl], archive: [Doe]}
  B: {score: 0, corpses: [], exhausted: [Fungi, Bush], discard: [Peer Review]}
---
name: instinct-02 Salmon draws though its predator is cancelled
cards:
  Bruin: cost [Aquatic]
changes:
  Salmon:
    is: Aquatic
    abilities: [{kind: triggered, when: {event: consumed}, optional: true, effects: [{do: draw}]}]
A: {play: [Salmon], hand: [Bruin]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
steps:
  - play: Bruin
  - respond: Peer Review
  - {accept: Salmon, by: A}
expect: {A: {hand: [Blank], discard: [Salmon, Bruin]}}
---
name: instinct-03 a cancelled Alien is used all the same
cards: {Lion: Paragon}
A: {play: [4 Lion], aliens: [Camera, Taxidermy, Paper Rewrite]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
steps:
  - play: Camera
  - respond: Peer Review
  - expect: {A: {discard: [Lion], used_aliens: [Camera], fields: [], aliens: [Taxidermy, Paper Rewrite, Deckend]}}
  - {use: Camera, refused: not in play}
  - play: Taxidermy
  - play: Paper Rewrite
  - choose: []
  - expect: {winner: undecided}
  - play: Deckend
expect: {winner: A, reason: alien, A: {discard: [4 Lion]}}
---
name: instinct-04 what opens no window
cards: {Fox: "1/5, Hunt, Paragon", Doe: 0/5}
A: {play: [Fox, 2 Kelp, 2 Bush, Camera], hand: [Tree, Fungi]}
B: {play: [Fungi, Bush, Doe], hand: [Peer Review]}
alternatives:
  - {steps: [{play: Tree}, {respond: Peer Review, refused: nothing asks}], expect: {Tree: {zone: play}}}
  - {steps: [{play: Fungi}, {respond: Peer Review, refused: nothing asks}], expect: {A: {resources: 5}}}
  - {steps: [{attack: Fox}, {respond: Peer Review, refused: nothing asks}], expect: {B: {zoo: 29}}}
  - {steps: [{hunt: Fox, target: Doe}, {respond: Peer Review, refused: nothing asks}], expect: {Doe: {marked: 1}}}
  - {steps: [{use: A's Bush}, {respond: Peer Review, refused: nothing asks}], expect: {A: {hand: 3}}}
  - {steps: [{use: Kelp}, {respond: Peer Review, refused: nothing asks}], expect: {Plankton: {zone: play}}}
  - {steps: [{use: Camera}, {respond: Peer Review, refused: nothing asks}], expect: {A: {animals: 2}}}
  - {steps: [{play: Deckend}, {respond: Peer Review, refused: game is over}], expect: {winner: A}}
---
name: instinct-04 what opens one
cards:
  Lion: Paragon
  Gift: {type: event, abilities: [{kind: effect, effects: [{do: draw}]}]}
  Knack: {type: ability, abilities: [{kind: effect, effects: [{do: draw}]}]}
changes: {Foraging Harness: {cost: ""}, Rookery: {cost: ""}, Theory: {cost: ""}}
A: {play: [Lion, Bush, Tree], hand: [Lion, Gift, Knack, Tundra, Foraging Harness, Rookery, Theory], aliens: [Paper Rewrite]}
B: {play: [Fungi, Bush, Desert], hand: [Peer Review]}
alternatives:
  - {steps: [{play: Lion}, {respond: Peer Review}], expect: {A: {discard: [Lion], animals: 1}}}
  - {steps: [{play: Gift}, {respond: Peer Review}], expect: {A: {discard: [Gift], zoo: 30}}}
  - {steps: [{play: Knack}, {respond: Peer Review}], expect: {A: {discard: [Knack], zoo: 30}}}
  - {steps: [{play: Tundra}, {respond: Peer Review}], expect: {A: {discard: [Tundra]}, B: {fields: [Desert]}}}
  - {steps: [{play: Foraging Harness}, {respond: Peer Review}], expect: {A: {discard: [Foraging Harness]}, Lion: {stats: 1/1}}}
  - {steps: [{play: Rookery}, {respond: Peer Review}], expect: {A: {discard: [Rookery], fields: []}}}
  - {steps: [{play: Theory}, {respond: Peer Review}], expect: {A: {discard: [Theory], fields: []}}}
  - {steps: [{play: Paper Rewrite}, {respond: Peer Review}], expect: {A: {discard: [Lion], used_aliens: [Paper Rewrite]}}}
---
name: instinct-05 the Bear is stopped before entry or not at all
cards: {Doe: "3/3, value 2"}
changes: {Polar Bear with Guns: {cost: "[Kelp]"}}
A: {play: [Kelp], hand: [Polar Bear with Guns]}
B: {play: [Fungi, Bush, Doe], hand: [Peer Review]}
steps:
  - play: Polar Bear with Guns
alternatives:
  - steps: [{respond: Peer Review, pay: [Fungi, Bush]}]
    expect: {A: {score: 0, discard: [Polar Bear with Guns]}, B: {animals: [Doe]}}
  - steps: [pass, {respond: Peer Review, refused: nothing asks}]
    expect: {A: {score: 2, corpses: [Doe], animals: [Polar Bear with Guns]}, B: {hand: [Peer Review], exhausted: []}}
---
name: instinct-06 a cancelled Taxidermy card loses its score
cards:
  Doe: value 4, cost [Kelp]
A: {play: [Taxidermy, Kelp], corpses: [Doe, trophy worth 6]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
steps:
  - {play: Doe, pay: [Kelp]}
  - expect: {asked: respond, A: {score: 6}}
  - respond: Peer Review
expect: {A: {score: 6, corpses: [trophy worth 6], discard: [], exhausted: [Kelp]}, B: {discard: [Doe, Peer Review]}}
---
name: line-138 one response, which cannot be answered
cards: {Mouse: Small}
A: {play: [Fungi, Bush], hand: [Mouse, Peer Review]}
B: {play: [2 Fungi, 2 Bush], hand: [2 Peer Review]}
steps:
  - play: Mouse
  - {respond: Peer Review, by: A, refused: it is B's decision}
  - {respond: Peer Review, by: B}
  - {respond: Peer Review, refused: nothing asks}
expect: {A: {discard: [Mouse], hand: [Peer Review]}, B: {hand: [Peer Review]}}
---
name: line-138 another Instinct resolves first, and the card then resolves
cards:
  Mouse: Small
  Doe: value 2
  Snipe: {type: instinct, abilities: [{kind: response, effects: [{do: kill, target: {all: {controller: opponent}}}]}]}
A: {play: [Doe], hand: [Mouse]}
B: {play: [Fungi, Bush], hand: [Snipe, Peer Review]}
steps:
  - play: Mouse
  - respond: Snipe
  - {respond: Peer Review, refused: nothing asks}
expect: {A: {animals: [Mouse]}, B: {corpses: [Doe], discard: [Snipe]}}
---
name: line-140 Peer Review needs a ready Fungi and a second source, and is no Main play
cards: {Mouse: Small}
A: {play: [Fungi, Bush], hand: [Mouse, Peer Review]}
B: {play: [Fungi, {card: Bush, exhausted: true}], hand: [Peer Review]}
steps:
  - {play: Peer Review, refused: only as a response}
  - play: Mouse
  - {respond: B's Peer Review, refused: true}
expect: {A: {animals: [Mouse]}, B: {hand: [Peer Review], exhausted: [Bush]}}
---
name: line-140 what paid for Peer Review stays exhausted until B's Refresh
cards: {Mouse: Small}
A: {hand: [2 Mouse]}
B: {play: [Fungi, 2 Bush], hand: [2 Peer Review]}
steps:
  - play: Mouse
  - respond: Peer Review
  - play: Mouse
  - {respond: Peer Review, refused: true}
  - expect: {A: {animals: [Mouse]}, B: {exhausted: [Fungi, Bush]}}
  - end turn
expect: {B: {exhausted: []}}
---
name: line-140 an animal from B's last turn pays the Any, and its trigger follows A's
active: B
cards:
  Snack: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Morsel: {is: Small, abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]}
  Owl: cost [Small]
A: {play: [Morsel], hand: [Owl]}
B: {play: [Fungi], hand: [Snack, Peer Review]}
steps:
  - play: Snack
  - end turn
  - play: Owl
  - {respond: Peer Review, pay: [Fungi, Snack]}
expect: {triggered: [Morsel, Snack], B: {hand: 1, discard: [Snack, Peer Review]}}
---
name: line-142 sacrificed Resources are not refunded, and no copies come
cards: {Lion: Paragon}
A: {play: [Lion, 2 Kelp], aliens: [Breeding]}
B: {play: [Fungi], corpses: [trophy worth 3], hand: [Peer Review]}
steps:
  - play: Breeding
  - respond: Peer Review
expect: {A: {animals: [], resources: [], discard: [Lion, 2 Kelp], aliens: [Deckend]}, B: {score: 0}}
---
name: line-144 tokens that an Alien invokes open no further window
cards: {Lion: Paragon}
changes:
  CAWP: cost [Paragon]
A: {play: [Lion], aliens: [CAWP]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
steps:
  - play: CAWP
  - pass
  - {respond: Peer Review, refused: nothing asks}
expect: {A: {animals: 3}}
---
name: line-146 a corpse cannot pay for itself, and a failed try opens no window
cards:
  Vulture: value 4, cost [Corpse]
  Crow: value 4, cost [Any]
A: {play: [Taxidermy], corpses: [Vulture, Crow]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
steps:
  - {play: Vulture, pay: [Vulture], refused: cannot pay any part}
  - {play: Crow, pay: [Crow], refused: cannot pay any part}
  - {respond: Peer Review, refused: nothing asks}
  - expect: {A: {score: 8}}
  - {play: Vulture, pay: [Crow]}
expect: {A: {score: 4, corpses: [trophy worth 4], archive: [Crow], animals: [Vulture]}}
---
name: line-240 Taxidermy keeps the awarded score, the owner and the wait
cards:
  Elk: 3/3, Large, value 6, cost [Kelp]
  Puma: cost [Large]
A: {play: [Taxidermy, Kelp], corpses: [Elk worth 1], hand: [Puma]}
steps:
  - play: Elk
  - {play: Puma, refused: "not enough to pay [Large]"}
  - attack: Elk
expect: {A: {score: 1, corpses: [trophy worth 1]}, Elk: {owner: B, value: 6, new: true}, B: {zoo: 27}}
---
name: line-240 a missing Resource symbol costs two Any, and matching ones go first
cards:
  Elk: value 4, cost 2[Kelp] [Small]
  Mouse: Small
A: {play: [Taxidermy, Kelp, 4 Bush, Mouse], corpses: [Elk], hand: [{card: Elk, as: held}]}
steps:
  - {play: held, refused: "not enough to pay 2[Kelp]"}
  - {play: Elk, pay: [4 Bush, Mouse], refused: true}
  - {play: Elk, pay: [Kelp, Bush, Mouse], refused: do not pay}
  - {play: Elk, pay: [Kelp, 2 Bush, Mouse]}
expect: {A: {score: 4, exhausted: [Kelp, 2 Bush], discard: [Mouse]}}
---
name: line-242 Archive is out of reach of Taxidermy and Paper Rewrite
cards:
  Vulture: cost [Corpse]
  Doe: value 2
  Lion: Paragon
A:
  play: [Taxidermy, Lion]
  corpses: [{card: Doe, as: spent, owner: A}, {card: Doe, as: kept, owner: A}, trophy worth 1]
  hand: [Vulture]
  aliens: [Paper Rewrite]
steps:
  - {play: Vulture, pay: [spent]}
  - {play: spent, refused: not in hand}
  - {play: trophy, refused: not in hand}
  - play: Paper Rewrite
  - {choose: [spent], refused: not one of the choices}
  - {choose: [kept], refused: not one of the choices}
  - choose: [Lion]
expect: {A: {archive: [spent], score: 3, hand: [Lion]}}
---
name: line-244 where a revived card goes next
cards:
  Doe: 1/1, value 4, Hunt
  Brute: 5/5
A: {play: [Taxidermy, Fungi], corpses: [Doe]}
B: {play: [Brute]}
steps:
  - play: Doe
alternatives:
  - {steps: [{hunt: Doe, target: Brute}], expect: {A: {score: 4}, B: {score: 4, corpses: [Doe]}}}
  - {steps: [{attack: Doe}, {block: Brute}], expect: {A: {score: 4}, B: {score: 0, discard: [Doe]}}}
  - {steps: [end turn, end turn, {use: Fungi}], expect: {A: {score: 5}, B: {discard: [Doe]}}}
---
name: line-240 Rats answer Taxidermy's token, and a cancelled card makes none
cards: {Doe: value 0}
A: {play: [Taxidermy, 2 Rat], corpses: [Doe]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
steps:
  - play: Doe
alternatives:
  - {steps: [pass], expect: {A: {corpses: [trophy worth 0], animals: [Doe, 2 Rat card, Rat token]}}}
  - {steps: [{respond: Peer Review}], expect: {A: {corpses: [], animals: [2 Rat]}}}
---
name: line-170 nobody wins while an invocation waits for its answer
cards:
  Lure: {type: instinct, abilities: [{kind: response, effects: [{do: trophy}]}]}
  Bounty: {type: event, abilities: [{kind: effect, effects: [{do: trophy}]}]}
A: {hand: [Bounty], corpses: [trophy worth 39]}
B: {hand: [Lure], corpses: [trophy worth 39]}
steps:
  - play: Bounty
  - respond: Lure
expect: {winner: nobody, reason: double_win}
