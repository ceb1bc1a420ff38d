name: prey that leaves when Hunted ends the Hunt
cards:
  Lion: 5/5, Hunt
  Doe: {abilities: [{kind: triggered, when: {event: hunted}, optional: true, effects: [{do: return_to_hand, target: self}]}]}
A: {play: [Lion]}
B: {play: [Doe]}
steps: [{hunt: Lion, target: Doe}, {accept: Doe, by: B}]
expect: {B: {hand: [Doe], zoo: 30}, Lion: {exhausted: true, marked: 0}}
---
name: a Hunt is redirected
cards:
  Lion: 5/5, Hunt
  Doe: value 5
  Decoy: {is: value 1, abilities: [{kind: triggered, when: {event: hunted, card: {controller: you, other: true}}, effects: [{do: redirect, target: self}]}]}
A: {play: [Lion]}
B: {play: [Doe, Decoy]}
steps: [{hunt: Lion, target: Doe}]
expect: {A: {corpses: [Decoy]}, Doe: {marked: 0, defended: false}}
---
name: an attack that is ended stays spent
cards:
  Lion: 5/5, Hunt
  Doe: 1/1
  Fog: {type: instinct, abilities: [{kind: reaction, when: {event: attacks, card: {controller: opponent}}, effects: [{do: end_attack}]}]}
A: {play: [Lion]}
B: {play: [Doe], hand: [Fog]}
alternatives:
  - {steps: [{attack: Lion}, {respond: Fog}], expect: {B: {zoo: 30, discard: [Fog]}, Lion: {exhausted: true, attacked: true}}}
  - {steps: [{hunt: Lion, target: Doe}, {respond: Fog}], expect: {Doe: {marked: 0}}}
  - {steps: [{attack: Lion}, pass], expect: {B: {zoo: 25, hand: [Fog]}}}
---
name: an Instinct reacts after the triggers, is paid for, and is no play for Main
cards:
  Lion: {is: "5/5, Hunt", abilities: [{kind: triggered, when: {event: hunts}, effects: [{do: trophy}]}]}
  Doe: 1/1
  Feint:
    type: instinct
    cost: "[Any]"
    abilities: [{kind: reaction, when: {event: hunted, card: {controller: you}}, effects: [{do: grant, target: that, ability: {kind: damage_change, affects: self}}]}]
A: {play: [2 Lion, Bush], hand: [Feint]}
B: {play: [Doe, Bush], hand: [Feint]}
steps:
  - {play: Feint, refused: only as a response}
  - {hunt: Lion, target: Doe}
  - expect: {asked: respond, A: {score: 1}}
  - {respond: Feint, pay: [Bush], by: B}
  - {hunt: Lion, target: Doe}
  - expect: {Doe: {marked: 0}, B: {exhausted: [Bush]}}
  - end turn
  - end turn
  - {hunt: Lion, target: Doe}
expect: {A: {corpses: 4}, B: {animals: []}}
---
name: an Instinct for combat can wait for the blockers, and each player gets a chance
cards:
  Pup: 2/2
  Ox: 3/3
  Surge:
    type: instinct
    abilities: [{kind: reaction, when: {event: pause, whose: each, in_combat: true}, effects: [{do: boost, damage: 2, defense: 2, until: fight, target: {choose: {controller: you, states: [fighting]}}}]}]
A: {play: [Pup], hand: [Surge]}
B: {play: [Ox], hand: [Surge]}
steps: [{attack: Pup}, {block: Ox}, {respond: Surge, by: A}]
alternatives:
  - {name: the damage outlasts the bonus, steps: [pass], expect: {A: {animals: []}, B: {animals: []}}}
  - {steps: [{respond: Surge, by: B}], expect: {A: {animals: []}, B: {animals: []}}}
---
name: an Instinct for any time is offered as Main starts and as the turn ends
phase: start
cards:
  Idea: {type: instinct, abilities: [{kind: reaction, when: {event: pause, whose: opposing}, effects: [{do: draw}]}]}
B: {hand: [2 Idea]}
steps: [{respond: Idea, by: B}, {expect: {phase: main, B: {hand: 2}}}, end turn, {expect: {phase: end, asked: respond}}, {respond: Idea, by: B}]
expect: {B: {discard: [2 Idea]}}
---
name: blocking and being blocked
cards:
  Boar:
    is: 2/9, Hunt
    abilities: [{kind: triggered, when: {event: blocked}, effects: [{do: damage, target: foes}]}]
  Pup: 1/1, Ambush
  Ox:
    is: 1/9, Ambush
    abilities: [{kind: triggered, when: {event: defends, blocking: true}, effects: [{do: boost, damage: 2, target: self, until: attack}]}]
  Doe: 0/9
A: {play: [Boar]}
B: {play: [Pup, Ox, Doe]}
alternatives:
  - {steps: [{attack: Boar}, {block: [Pup, Ox]}], expect: {triggered: [Boar, Ox], Boar: {marked: 3}, Ox: {marked: 3, stats: 1/9}, B: {discard: [Pup]}}}
  - {name: it stays blocked, steps: [{attack: Boar}, {block: Pup}], expect: {Boar: {marked: 0}, B: {zoo: 30}}}
  - {steps: [{hunt: Boar, target: Doe}, {intercept: Ox}], expect: {triggered: [], Boar: {marked: 1}}}
---
name: a trigger on fighting comes before each fight
cards:
  Boar: {is: "1/9, Hunt", abilities: [{kind: triggered, when: {event: fights, other: {yields: [Large]}}, effects: [{do: boost, damage: 3, target: self, until: fight}]}]}
  Ox: 0/9, Large, Ambush
  Doe: 0/9
A: {play: [Boar]}
B: {play: [Ox, Doe]}
steps: [{hunt: Boar, target: Doe}, {intercept: Ox}]
expect: {Ox: {marked: 4}, Doe: {marked: 1}}
---
name: a hit and each of its captures trigger
cards:
  Hawk:
    is: 3/3
    abilities:
      - {kind: triggered, when: {event: hits}, effects: [{do: have, player: that_player, effects: [{do: discard, target: {choose: {type: card, controller: you, among: hand}}}]}]}
      - {kind: triggered, when: {event: captures}, effects: [{do: draw}]}
  Doe: 0/1
A: {play: [Hawk]}
B: {zoo: [Doe, Kelp, Doe], hand: [Bush], play: [Doe]}
alternatives:
  - {steps: [{attack: Hawk}], expect: {A: {hand: 2}, B: {discard: [Kelp, Bush]}}}
  - {steps: [{attack: Hawk}, {block: Doe}], expect: {triggered: []}}
---
name: the end of an attack knows each fighter's part
cards:
  Lion: 2/9, Hunt
  Ox: {is: 0/3, abilities: [{kind: triggered, when: {event: attack_ends, survived: true, part: hunted}, effects: [{do: trophy}]}]}
A: {play: [2 Lion]}
B: {play: [Ox]}
alternatives:
  - {steps: [{hunt: Lion, target: Ox}, {hunt: Lion, target: Ox}], expect: {B: {score: 1}}}
  - {steps: [{attack: Lion}, {block: Ox}], expect: {B: {score: 0}}}
---
name: limits on attacking
cards:
  Sloth: {is: Hunt, abilities: [{kind: static, affects: self, cannot: [attack]}]}
  Owl: {is: Hunt, abilities: [{kind: static, affects: self, cannot: [attack_directly]}, {kind: limit, affects: self, cannot: hunt, other: {yields: [Large]}}]}
  Cub: {is: Hunt, abilities: [{kind: static, affects: self, cannot: [hunt]}]}
  Ox: 0/5, Large
  Doe: 0/5
  Mole: {abilities: [{kind: limit, affects: self, cannot: be_hunted, other: {name: Owl}}]}
A: {play: [Sloth, Owl, Cub]}
B: {play: [Ox, Doe, Mole]}
steps:
  - {attack: Sloth, refused: forbids}
  - {hunt: Sloth, target: Doe, refused: forbids}
  - {attack: Owl, refused: forbids}
  - {hunt: Owl, target: Ox, refused: forbids}
  - {hunt: Owl, target: Mole, refused: protects}
  - {hunt: Cub, target: Doe, refused: true}
  - {hunt: Owl, target: Doe}
  - {attack: Cub}
expect: {Doe: {marked: 1}, B: {zoo: 29}}
---
name: limits on defending
cards:
  Lion: 1/9, Hunt
  Ghost: {is: "1/9, Hunt", abilities: [{kind: static, affects: self, cannot: [be_blocked]}]}
  Fox: {is: "1/9, Hunt", abilities: [{kind: static, affects: self, cannot: [be_intercepted]}]}
  Shy: {is: "1/9, Ambush", abilities: [{kind: static, affects: self, cannot: [block]}]}
  Slow: {is: "1/9, Ambush", abilities: [{kind: static, affects: self, cannot: [intercept]}]}
  Meek: {is: "1/9, Ambush", abilities: [{kind: static, affects: self, cannot: [defend]}]}
  Doe: 0/9
A: {play: [Lion, Ghost, Fox]}
B: {play: [Shy, Slow, Meek, Doe]}
alternatives:
  - {steps: [{attack: Lion}, {block: Shy, refused: forbids}, {block: Meek, refused: forbids}, {block: Slow}], expect: {Lion: {marked: 1}}}
  - {steps: [{hunt: Lion, target: Doe}, {intercept: Slow, refused: forbids}, {intercept: Meek, refused: forbids}, {intercept: Shy}], expect: {Lion: {marked: 1}}}
  - {steps: [{attack: Ghost}, {block: Doe, refused: keeps it}], expect: {B: {zoo: 29}}}
  - {steps: [{hunt: Ghost, target: Doe}, {intercept: Shy}], expect: {Ghost: {marked: 1}}}
  - {steps: [{hunt: Fox, target: Doe}, {intercept: Shy, refused: keeps it}], expect: {Fox: {marked: 0}}}
---
name: limits on the number of blockers
cards:
  Bull: {is: 0/9, abilities: [{kind: static, affects: self, cannot: [be_blocked_by_one]}]}
  Eel: {is: 0/9, abilities: [{kind: static, affects: self, cannot: [be_blocked_by_several]}]}
  Pup: 1/1
A: {play: [Bull, Eel]}
B: {play: [2 Pup]}
alternatives:
  - {steps: [{attack: Bull}, {block: Pup, refused: at least 2}, {block: [2 Pup]}], expect: {Bull: {marked: 2}}}
  - {steps: [{attack: Eel}, {block: [2 Pup], refused: true}, {block: Pup}], expect: {Eel: {marked: 1}}}
---
name: a second attack, for which the first does not exhaust
cards:
  Hare: {is: 2/2, abilities: [{kind: static, affects: self, can: [attack_twice]}]}
A: {play: [Hare]}
steps: [{attack: Hare}, {expect: {Hare: {exhausted: false}}}, {attack: Hare}, {attack: Hare, refused: has attacked}]
expect: {B: {zoo: 26}, Hare: {exhausted: true}}
---
name: a renewed attack needs a ready card
cards:
  Hare:
    is: 2/2
    abilities: [{kind: triggered, when: {event: hits}, once_per_turn: true, effects: [{do: renew, target: self}, {do: may, effects: [{do: ready, target: self}]}]}]
A: {play: [Hare]}
steps: [{attack: Hare}]
alternatives:
  - {steps: [{accept: Hare}, {attack: Hare}], expect: {B: {zoo: 26}}}
  - {steps: [{decline: Hare}, {attack: Hare, refused: exhausted}]}
---
name: more defenses
cards:
  Pup: 1/9
  Twice: {is: 0/9, abilities: [{kind: static, affects: self, can: [defend_twice]}]}
  Wall: {is: 0/9, abilities: [{kind: static, affects: self, can: [defend_freely, defend_exhausted]}]}
A: {play: [3 Pup]}
B: {play: [Twice, {card: Wall, exhausted: true}]}
alternatives:
  - {steps: [{attack: Pup}, {block: Twice}, {attack: Pup}, {block: Twice}, {attack: Pup}, {block: Twice, refused: has defended}], expect: {Twice: {marked: 2}}}
  - {steps: [{attack: Pup}, {block: Wall}, {attack: Pup}, {block: Wall}, {attack: Pup}, {block: Wall}], expect: {Wall: {marked: 3}}}
---
name: an answer to one evasion is no answer to another
cards:
  Kite: Fly
  Eel: Dive, Burrow
  Giraffe: {is: 0/9, abilities: [{kind: static, affects: self, can: [answer_fly]}]}
  Heron: {is: 0/9, abilities: [{kind: static, affects: self, can: [answer_dive, answer_burrow]}]}
A: {play: [Kite, Eel]}
B: {play: [Giraffe, Heron]}
steps: [{attack: Eel}, {block: Giraffe, refused: no answer}, {block: Heron}, {attack: Kite}, {block: Giraffe}]
expect: {B: {zoo: 30}, Giraffe: {keywords: []}}
---
name: one that must attack does so when its player ends the turn
cards:
  Bull: {is: 2/2, abilities: [{kind: static, affects: self, can: [must_attack]}]}
A: {play: [Bull, {card: Bull, exhausted: true}]}
steps: [end turn]
expect: {active: B, B: {discard: 2}}
---
name: a lure is Hunted before others, and stops no direct attack
cards:
  Lion: 2/2, Hunt
  Doe: 0/1
  Bait: {is: 0/1, abilities: [{kind: static, affects: self, can: [lure]}]}
A: {play: [2 Lion]}
B: {play: [Doe, Bait]}
alternatives:
  - {steps: [{hunt: Lion, target: Doe, refused: must be Hunted first}, {hunt: Lion, target: Bait}, {hunt: Lion, target: Doe}], expect: {A: {corpses: 2}}}
  - {steps: [{attack: Lion}], expect: {B: {zoo: 28}}}
---
name: a bonus for a part in combat lasts while the card has that part
cards:
  Lion: 1/20, Hunt
  Ox: 1/20, Ambush
  Doe: 1/20
  Drill:
    type: environment
    abilities:
      - {kind: static, affects: {states: [attacking, unblocked]}, damage: 1}
      - {kind: static, affects: {states: [blocked]}, damage: 2}
      - {kind: static, affects: {states: [hunting], against: {name: Doe}}, damage: 3}
      - {kind: static, affects: {states: [blocking, defending]}, damage: 4}
      - {kind: static, affects: {states: [intercepting]}, damage: 5}
      - {kind: static, affects: {states: [hunted]}, damage: 6}
A: {play: [Lion, Drill]}
B: {play: [Ox, Doe]}
alternatives:
  - {steps: [{attack: Lion}], expect: {B: {zoo: 28}, Lion: {stats: 1/20}}}
  - {steps: [{attack: Lion}, {block: Ox}], expect: {Ox: {marked: 3}, Lion: {marked: 5}}}
  - {steps: [{hunt: Lion, target: Doe}, {intercept: Ox}], expect: {Ox: {marked: 1}, Doe: {marked: 4}, Lion: {marked: 13}}}
---
name: a penalty for those in combat with this card
cards:
  Skunk: {is: 1/3, abilities: [{kind: static, affects: {states: [fighting_this]}, damage: -2}]}
  Lion: 4/4
A: {play: [2 Lion]}
B: {play: [Skunk]}
steps: [{attack: Lion}, {block: Skunk}, {attack: Lion}]
expect: {Skunk: {marked: 2}, B: {zoo: 26}}
---
name: an attacker that is not blocked can grow before it hits
cards:
  Boar: {is: "1/9, Hunt", abilities: [{kind: triggered, when: {event: unblocked}, effects: [{do: boost, damage: 2, target: self, until: attack}]}]}
  Ox: 0/9
A: {play: [Boar]}
B: {play: [Ox]}
alternatives:
  - {steps: [{attack: Boar}], expect: {B: {zoo: 27}}}
  - {steps: [{attack: Boar}, {block: Ox}], expect: {Ox: {marked: 1}}}
  - {steps: [{hunt: Boar, target: Ox}], expect: {Ox: {marked: 1}}}
---
name: a trigger that describes the blocker fires for each one
cards:
  Boar: {is: 0/9, abilities: [{kind: triggered, when: {event: blocked, other: {yields: [Small]}}, effects: [{do: exhaust, target: that}]}]}
  Pup: 1/1, Small
  Kit: 1/1, Small
  Ox: 1/1
A: {play: [Boar]}
B: {play: [Pup, Ox, Kit]}
steps: [{attack: Boar}, {block: [Pup, Ox, Kit]}]
expect: {B: {exhausted: [Pup, Kit]}}
---
name: an Instinct for after the blocks is not offered before them
cards:
  Pup: 2/2
  Ox: 3/3
  Idea: {type: instinct, abilities: [{kind: reaction, when: {event: pause, whose: each, in_combat: true, before_fight: true}, effects: [{do: draw}]}]}
A: {play: [Pup]}
B: {play: [Ox], hand: [Idea]}
steps: [{attack: Pup}, {expect: {asked: block}}, {block: Ox}, {respond: Idea, by: B}]
expect: {B: {discard: [Idea]}}
---
name: what an Animalia did this turn
cards:
  Lion:
    is: 2/9, Hunt
    abilities:
      - {kind: static, affects: {states: [has_hunted]}, traits: [Hunted]}
      - {kind: static, affects: {states: [has_fought]}, defense: 1}
      - {kind: static, affects: {states: [has_killed]}, damage: 1}
      - {kind: static, affects: {states: [has_hit]}, damage: 4}
      - {kind: static, affects: {traits: [Hunted]}, defense: 10}
  Doe: 0/1
  Ox: 0/5
A: {play: [Lion]}
B: {play: [Doe, Ox]}
alternatives:
  - {steps: [{hunt: Lion, target: Doe}], expect: {Lion: {stats: 3/20}, Ox: {stats: 0/5}}}
  - {steps: [{attack: Lion}, {block: Ox}], expect: {Lion: {stats: 2/10}, Ox: {stats: 0/6}}}
  - {steps: [{attack: Lion}], expect: {Lion: {stats: 6/9}}}
  - {steps: [{hunt: Lion, target: Doe}, end turn], expect: {Lion: {stats: 2/9}}}
---
name: what waits for the end of a fight comes before the Hunt goes on
cards:
  Wolf: {is: "2/3, Hunt", abilities: [{kind: triggered, when: {event: fight_ends, survived: true}, effects: [{do: heal, target: self}]}]}
  Newt:
    is: 2/9, Ambush
    abilities: [{kind: triggered, when: {event: fights}, effects: [{do: later, at: fight_end, effects: [{do: add_counters, counter: -1/+0, target: foes}]}]}]
  Doe: 2/9
A: {play: [Wolf]}
B: {play: [Newt, Doe]}
steps: [{hunt: Wolf, target: Doe}, {intercept: Newt}]
expect: {Wolf: {marked: 0, stats: 1/3}, Newt: {marked: 2}, Doe: {marked: 1}}
---
name: a cap on attackers counts Hunts, binds one player and ends with the turn
cards:
  Fence: {type: habitat, cost: "", abilities: [{kind: attack_cap, player: opponent, most: 2}]}
  Stoat: 2/3, Hunt
  Ram: 1/1
  Ewe: 1/1
  Doe: 0/9
A: {play: [Stoat, Ram, Ewe]}
B: {play: [Fence, Doe]}
steps:
  - {hunt: Stoat, target: Doe}
  - {attack: Ram}
  - {attack: Ewe, refused: no more attackers}
  - end turn
  - end turn
  - {attack: Ewe}
  - {block: []}
expect: {Ewe: {attacked: true}}
