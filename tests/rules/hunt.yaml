name: hunt-01 a Hunt scores for both sides and a block for neither
cards:
  Stalker: 3/3, Hunt, value 2
  Doe: 3/3, value 4
A: {play: [Stalker]}
B: {play: [Doe]}
alternatives:
  - steps: [{hunt: Stalker, target: Doe}]
    expect:
      A: {score: 4, corpses: [Doe], discard: []}
      B: {score: 2, corpses: [Stalker], discard: []}
  - steps: [attack: Stalker, block: Doe]
    expect:
      A: {score: 0, corpses: [], discard: [Stalker]}
      B: {score: 0, corpses: [], discard: [Doe]}
---
name: hunt-02 being Hunted spends the defense
cards:
  Stalker: 1/9, Hunt
  Brute: 2/2
  Doe: 1/5
A: {play: [Stalker, Brute]}
B: {play: [Doe]}
steps:
  - {hunt: Stalker, target: Doe}
  - attack: Brute
  - {block: Doe, refused: has defended}
expect: {Doe: {exhausted: false}, B: {zoo: 28}}
---
name: hunt-03 the hunter carries its wounds on
cards:
  Stalker: 4/5, Hunt, value 3
  Doe: 3/4, value 2
  Guard: 2/2, Ambush, value 1
A: {play: [Stalker]}
B: {play: [Doe, Guard]}
steps: [{hunt: Stalker, target: Doe}, intercept: Guard]
expect:
  A: {score: 3, corpses: [Guard, Doe], animals: []}
  B: {score: 3, corpses: [Stalker], animals: []}
---
name: hunt-03 the Ambusher is scored before the second fight
cards:
  Stalker: 4/5, Hunt, value 3
  Doe: 3/4, value 2
  Guard: 2/2, Ambush, value 1
  Clerk:
    abilities: [{kind: triggered, when: {event: corpse_added}, optional: true, effects: [{do: draw}]}]
A: {play: [Stalker, Clerk]}
B: {play: [Doe, Guard]}
steps: [{hunt: Stalker, target: Doe}, intercept: Guard]
expect: {asked: optional, A: {score: 1}, Stalker: {marked: 2}, Doe: {marked: 0}}
---
name: hunt-04 a group of Ambushers stops the hunter
changes:
  Tuna: value 2, Ambush
cards:
  Stalker: 5/7, Hunt, value 4
  Doe: 1/1
A: {play: [Stalker]}
B: {play: [Doe, Seal, Tuna]}
steps:
  - {hunt: Stalker, target: Doe}
  - intercept: [Seal, Tuna]
  - split: {Seal: 2, Tuna: 3}
expect:
  A: {score: 2, corpses: [Tuna]}
  B: {score: 4, corpses: [Stalker]}
  Seal: {marked: 2, defended: true, exhausted: false}
  Doe: {marked: 0, defended: false}
---
name: hunt-05 who may not intercept
cards:
  Stalker: 1/9, Hunt
  Doe: 2/2, Ambush
  Sleeper: 2/2, Ambush
  Plain: 2/2
A: {play: [Stalker]}
B: {play: [Doe, {card: Sleeper, exhausted: true}, Plain]}
steps:
  - {hunt: Stalker, target: Doe}
  - {intercept: Doe, refused: target of the Hunt}
  - {intercept: Sleeper, refused: exhausted}
  - {intercept: Plain, refused: does not have Ambush}
expect: {Stalker: {marked: 2}, Doe: {marked: 1}}
---
name: hunt-06 venom outlives Platypus and ends with the Hunt
changes:
  Platypus: 1/4, value 2, Ambush, Debilitating Venom 2
cards:
  Stalker: 5/5, Hunt
  Doe: 2/4
A: {play: [Stalker]}
B: {play: [Doe, Platypus]}
steps: [{hunt: Stalker, target: Doe}, intercept: Platypus]
expect: {A: {corpses: [Platypus]}, Doe: {marked: 3}, Stalker: {stats: 5/5, marked: 3}}
---
name: hunt-07 venom adds up, stops at 0 and needs an interception
changes:
  Platypus: 1/4, Ambush, Debilitating Venom 2
cards:
  Stalker: 3/9, Hunt
  Doe: 1/1
A: {play: [Stalker]}
B: {play: [Doe, {card: Platypus, as: one}, {card: Platypus, as: two}]}
alternatives:
  - steps: [{hunt: Stalker, target: Doe}, intercept: [one, two], split: {one: 3}]
    expect: {triggered: [2 Platypus], Doe: {marked: 0}, Stalker: {stats: 3/9, marked: 3}}
  - steps: [{hunt: Stalker, target: one}]
    expect: {triggered: [], one: {marked: 3}}
  - steps: [attack: Stalker, block: one]
    expect: {triggered: [], one: {marked: 3}}
---
name: hunt-08 Apex Great White keeps its bonus through both fights
changes:
  Apex Great White: 5/9, Hunt
cards:
  Doe: 1/9
  Guard: 1/9, Ambush
A: {play: [Apex Great White]}
B: {play: [{card: Doe, marked: 1}, Guard]}
steps: [{hunt: Apex Great White, target: Doe}, intercept: Guard]
expect: {Guard: {marked: 7}, Doe: {marked: 8}, Apex Great White: {stats: 5/9, marked: 2}}
---
name: hunt-08 only the target's wounds count
changes:
  Apex Great White: 5/9, Hunt
cards:
  Doe: 1/9
  Guard: 1/9, Ambush
A: {play: [Apex Great White]}
B: {play: [Doe, {card: Guard, marked: 1}]}
steps: [{hunt: Apex Great White, target: Doe}, intercept: Guard]
expect: {Guard: {marked: 6}, Doe: {marked: 5}}
---
name: hunt-09 Orca's one bonus outlasts the other Orcas
changes:
  Orca: 5/9
cards:
  Doe: 1/9
  Guard:
    is: 1/9, Ambush, Aquatic
    abilities:
      - kind: triggered
        when: {event: intercepted}
        effects: [{do: destroy, target: {all: {controller: opponent, none_of: [{damaged: true}]}}}]
A: {play: [{card: Orca, as: hunter}, 2 Orca]}
B: {play: [Doe, Guard]}
steps: [{hunt: hunter, target: Doe}, intercept: Guard]
expect:
  A: {discard: [2 Orca]}
  Guard: {marked: 6}
  Doe: {marked: 6}
  hunter: {stats: 5/9}
---
name: hunt-10 Reef Shark readies once the whole Hunt is over
changes:
  Reef Shark: 3/3, Hunt
cards:
  Doe: 1/1, value 1
  Guard:
    is: 1/9, Ambush
    abilities: [{kind: triggered, when: {event: intercepted}, optional: true, effects: [{do: draw}]}]
A: {play: [Reef Shark]}
B: {play: [Doe, Guard]}
steps:
  - {hunt: Reef Shark, target: Doe}
  - intercept: Guard
  - expect: {asked: optional, Reef Shark: {exhausted: true, marked: 1}}
  - decline: Guard
  - {attack: Reef Shark, refused: has attacked}
  - {hunt: Reef Shark, target: Guard, refused: has attacked}
expect: {Reef Shark: {exhausted: false, marked: 2}, A: {corpses: [Doe]}}
---
name: hunt-10 killing only the Ambusher or a blocker readies nothing
changes:
  Reef Shark: 3/3, Hunt
cards:
  Doe: 1/9
  Guard: 1/1, Ambush
A: {play: [Reef Shark]}
B: {play: [Doe, Guard]}
alternatives:
  - steps: [{hunt: Reef Shark, target: Doe}, intercept: Guard]
    expect: {Reef Shark: {exhausted: true}, B: {animals: [Doe]}}
  - steps: [attack: Reef Shark, block: Guard]
    expect: {Reef Shark: {exhausted: true}, B: {animals: [Doe]}}
---
name: hunt-11 Black Widow dies Hunting and still Kills
changes:
  Black Widow: value 2
cards:
  Brute: 6/6, value 4
A: {play: [Black Widow]}
B: {play: [Brute]}
steps: [{hunt: Black Widow, target: Brute}]
expect:
  triggered: [Black Widow]
  A: {score: 4, corpses: [Brute]}
  B: {score: 2, corpses: [Black Widow]}
---
name: hunt-12 Neurotoxin collects after an ordinary block
active: B
cards:
  Brute: 6/6, value 4
A: {play: [Black Widow]}
B: {play: [Brute]}
steps: [attack: Brute, block: Black Widow]
expect:
  A: {score: 4, corpses: [Brute], discard: [Black Widow]}
  B: {score: 0, corpses: []}
---
name: hunt-13 Neurotoxin waits for the second fight and needs no damage
cards:
  Stalker: 6/6, Hunt, value 4
  Doe: 1/2, value 1
  Toad: 0/1, Ambush, Neurotoxin, value 2
A: {play: [Stalker]}
B: {play: [Doe, Toad]}
steps: [{hunt: Stalker, target: Doe}, intercept: Toad]
expect:
  A: {score: 3, corpses: [Toad, Doe]}
  B: {score: 4, corpses: [Stalker]}
---
name: hunt-14 Neurotoxin spares a target that never fought
cards:
  Stalker: 1/1, Hunt, Neurotoxin, value 1
  Doe: 5/5, value 5
  Guard: 2/4, Ambush, value 3
A: {play: [Stalker]}
B: {play: [Doe, Guard]}
steps: [{hunt: Stalker, target: Doe}, intercept: Guard]
expect:
  A: {score: 3, corpses: [Guard]}
  B: {score: 1, corpses: [Stalker]}
  Doe: {marked: 0}
---
name: hunt-15 no Hunt without the keyword
cards:
  Brute: 3/3
  Doe: 1/1
A: {play: [Brute]}
B: {play: [Doe]}
steps:
  - {hunt: Brute, target: Doe, refused: does not have Hunt}
  - attack: Brute
expect: {B: {zoo: 27, animals: [Doe]}}
---
name: hunt-16 Neurotoxin Kills a whole Swarm as fight deaths
cards:
  Stalker: 1/1, Hunt, Neurotoxin
  Ant: 1/1, Swarm, family Ant, value 2
  Mourner:
    abilities:
      - {kind: triggered, when: {event: dies, card: {controller: opponent}, in_fight: true}, effects: [{do: draw}]}
A: {play: [Stalker, Mourner]}
B: {play: [{card: Ant, as: front}, {card: 3 Ant, behind: front}]}
steps: [{hunt: Stalker, target: front}]
expect:
  A: {score: 8, corpses: [4 Ant], hand: 4}
  B: {animals: [], corpses: [Stalker]}
---
name: line-260 an exhausted, new and spent target fights every Hunt
cards:
  Stalker: 2/9, Hunt
  Doe: 3/5
A: {play: [2 Stalker]}
B: {play: [{card: Doe, exhausted: true, new: true, defended: true}]}
steps: [{hunt: Stalker, target: Doe}, {hunt: Stalker, target: Doe}]
expect: {Stalker: {marked: 3}, Doe: {marked: 4}}
---
name: line-260 a target that was spared its fight may still block
cards:
  Stalker: 1/1, Hunt
  Brute: 1/9
  Doe: 2/5
  Guard: 1/5, Ambush
A: {play: [Stalker, Brute]}
B: {play: [Doe, Guard]}
steps:
  - {hunt: Stalker, target: Doe}
  - intercept: Guard
  - attack: Brute
  - {block: Guard, refused: has defended}
  - block: Doe
expect: {Brute: {marked: 2}}
---
name: line-288 a new animal Hunts at once, and only opposing Animalia
cards:
  Stalker: 2/2, Hunt
  Friend: 1/1
  Doe: 1/1, value 1
A: {hand: [Stalker], play: [Friend]}
B: {play: [Doe, Kelp]}
steps:
  - play: Stalker
  - {hunt: Stalker, target: Friend, refused: it is A's}
  - {hunt: Stalker, target: Kelp, refused: not an Animalia}
  - {hunt: Stalker, target: Doe}
expect: {A: {score: 1}, B: {zoo: 30}, Stalker: {exhausted: true}}
---
name: line-290 a Hunt whose target has left ends without a hit
cards:
  Stalker: 5/9, Hunt
  Doe: 3/1, Small, value 2
  Guard:
    is: 1/9, Ambush
    abilities:
      - {kind: triggered, when: {event: intercepted}, effects: [{do: return_to_hand, target: {all: {yields: [Small]}}}]}
A: {play: [Stalker]}
B: {play: [Doe, Guard]}
steps: [{hunt: Stalker, target: Doe}, intercept: Guard]
expect: {A: {score: 0}, B: {zoo: 30, hand: [Doe]}, Stalker: {marked: 1}}
---
name: line-290 a target that dies with its Ambusher's bonus is not collected
cards:
  Stalker: 5/9, Hunt
  Jackal: 1/1, Ambush, Pack Tactics, family Jackal, value 2
A: {play: [Stalker]}
B: {play: [{card: Jackal, as: hurt, marked: 1}, {card: Jackal, as: guard}]}
steps: [{hunt: Stalker, target: hurt}, intercept: guard]
expect: {A: {score: 2, corpses: [guard]}, B: {discard: [hurt], zoo: 30}, Stalker: {marked: 2}}
---
name: line-290 there is one interception, and the second fight uses current numbers
cards:
  Stalker: 5/9, Hunt
  Jackal: 1/5, Pack Tactics, family Jackal
  Guard: 1/1, Ambush, family Jackal
  Reserve: 1/9, Ambush
A: {play: [Stalker]}
B: {play: [Jackal, Guard, Reserve]}
steps:
  - {hunt: Stalker, target: Jackal}
  - intercept: Guard
  - {intercept: Reserve, refused: nothing asks}
expect: {A: {corpses: [Guard, Jackal]}, Stalker: {marked: 2}}
---
name: line-290 reaching 40 on the Ambusher does not stop the Hunt
cards:
  Stalker: 2/2, Hunt, value 1
  Doe: 2/9
  Guard: 0/1, Ambush, value 1
A: {play: [Stalker], corpses: [trophy worth 39]}
B: {play: [Doe, Guard], corpses: [trophy worth 39]}
steps: [{hunt: Stalker, target: Doe}, intercept: Guard]
expect: {winner: nobody, reason: double_win}
---
name: line-290 venom and a Hunt bonus add up
changes:
  Orca: 5/9
  Platypus: 1/9, Aquatic, Ambush, Debilitating Venom 2
cards:
  Doe: 1/9
A: {play: [2 Orca]}
B: {play: [Doe, Platypus]}
steps: [{hunt: Orca, target: Doe}, intercept: Platypus]
expect: {Platypus: {marked: 6}, Doe: {marked: 4}, Orca: {stats: 5/9}}
---
name: line-404 Pufferfish Kills its hunter or the attacker that it blocks
changes:
  Pufferfish: 0/2, value 2, Neurotoxin
cards:
  Stalker: 3/9, Hunt, value 4
A: {play: [Stalker]}
B: {play: [Pufferfish]}
alternatives:
  - steps: [{hunt: Stalker, target: Pufferfish}]
    expect: {A: {score: 2}, B: {score: 4, corpses: [Stalker]}}
  - steps: [attack: Stalker, block: Pufferfish]
    expect: {A: {score: 0}, B: {score: 4, discard: [Pufferfish]}}
---
name: line-406 Neurotoxin Kills every blocker, hurt or not, before the next attack
cards:
  Toad: 1/9, Neurotoxin
  Left: 1/5, value 1
  Right: 1/5, value 2
  Idler: 1/5, value 4
A: {play: [Toad]}
B: {play: [Left, Right, Idler]}
steps: [attack: Toad, block: [Left, Right], split: {Left: 1}]
expect: {asked: combat, A: {score: 3}, B: {animals: [Idler]}}
---
name: line-406 a toxic hunter Kills both the Ambusher and the target
cards:
  Toad: 1/9, Hunt, Neurotoxin
  Guard: 1/5, Ambush, value 1
  Doe: 1/5, value 2
A: {play: [Toad]}
B: {play: [Guard, Doe]}
steps: [{hunt: Toad, target: Doe}, intercept: Guard]
expect: {A: {corpses: [Guard, Doe]}, Toad: {marked: 2}}
---
name: line-406 a toxic target that never fights Kills nothing
cards:
  Stalker: 1/9, Hunt, value 4
  Toad: 1/1, Neurotoxin
  Guard:
    is: 1/9, Ambush
    abilities:
      - {kind: triggered, when: {event: intercepted}, effects: [{do: return_to_hand, target: {all: {name: Toad}}}]}
A: {play: [Stalker]}
B: {play: [Toad, Guard]}
steps: [{hunt: Stalker, target: Toad}, intercept: Guard]
expect: {Stalker: {marked: 1}, B: {score: 0, hand: [Toad]}}
---
name: line-406 two toxic fighters Kill each other
cards:
  Toad: 0/5, Neurotoxin, value 1
  Newt: 0/5, Neurotoxin, value 2
A: {play: [Toad]}
B: {play: [Newt]}
steps: [attack: Toad, block: Newt]
expect: {A: {corpses: [Newt]}, B: {corpses: [Toad]}}
---
name: line-408 a victim of damage is not Killed again
cards:
  Toad: 3/9, Hunt, Neurotoxin
  Doe: 1/1, value 2
A: {play: [Toad]}
B: {play: [Doe]}
alternatives:
  - steps: [attack: Toad, block: Doe]
    expect: {A: {score: 0}, B: {discard: [Doe]}}
  - steps: [{hunt: Toad, target: Doe}]
    expect: {A: {score: 2, corpses: [Doe]}}
---
name: line-408 two toxic blockers collect one corpse, and spare each other
cards:
  Brute: 0/9, value 4
  Toad: 0/5, Neurotoxin
A: {play: [Brute]}
B: {play: [2 Toad]}
steps: [attack: Brute, block: [2 Toad]]
expect: {B: {score: 4, corpses: [Brute], animals: [2 Toad]}}
---
name: line-408 a dead token's Neurotoxin still resolves
cards:
  Brute: 5/9, value 4, token
  Toad: 0/1, Neurotoxin, token
A: {play: [Brute]}
B: {play: [Toad]}
steps: [attack: Brute, block: Toad]
expect: {B: {corpses: [trophy worth 4]}, Brute: {zone: gone}, Toad: {zone: gone}}
---
name: line-448 Orca's bonus needs a Hunt and another Orca on its side
changes:
  Orca: 5/9
cards:
  Doe: 1/9
A: {play: [{card: Orca, as: hunter}]}
B: {play: [Doe, Orca]}
steps: [{hunt: hunter, target: Doe}]
expect: {Doe: {marked: 5}}
---
name: line-448 a copy supports Orca's Hunt, but not its plain attack
changes:
  Orca: 5/9
cards:
  Doe: 1/9
A: {play: [{card: Orca, as: hunter}, Orca token]}
B: {play: [Doe]}
alternatives:
  - steps: [{hunt: hunter, target: Doe}]
    expect: {Doe: {marked: 6}}
  - steps: [attack: hunter]
    expect: {B: {zoo: 25}}
---
name: a bonus for fighting a Bird holds against the hunted Bird, and not against its interceptor
cards:
  Cat:
    is: 1/9, Hunt
    abilities:
      - kind: static
        affects: self
        damage: 2
        condition: {check: fits, target: self, card: {states: [fighting], against: {any_of: [{type: animalia, yields: [Bird]}, {type: animalia, kind: Lion}]}}}
  Snake: 1/5, Ambush
  Wren: {is: 1/5, yield: {Bird: 1}}
A: {play: [Cat]}
B: {play: [Snake, Wren]}
steps: [{hunt: Cat, target: Wren}, {intercept: [Snake]}]
expect: {Snake: {marked: 1}, Wren: {marked: 3}}
