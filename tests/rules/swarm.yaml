name: swarm-01 four Herring are one 4/5
A: {play: [{card: Herring, as: front}, 3 Herring]}
steps: [stack: [front, 3 Herring]]
expect: {front: {stats: 4/5, swarm: 4}}
---
name: swarm-02 damage takes no members until it takes them all
cards:
  Brute: 3/9, Hunt
  Stalker: 2/9, Hunt
A: {play: [Brute, Stalker]}
B: {play: [{card: Sardine, as: front}, {card: 4 Sardine, behind: front}]}
steps:
  - {hunt: Brute, target: front}
  - expect: {front: {stats: 5/5, swarm: 5, marked: 3}, Brute: {marked: 5}}
  - {hunt: Stalker, target: front}
expect: {A: {corpses: [5 Sardine]}, B: {animals: []}, Stalker: {marked: 5}}
---
name: swarm-03 each member is its own corpse
cards:
  Stalker: 5/9, Hunt
  Ant: 1/1, Swarm, family Ant, value 2
A: {play: [Stalker]}
B: {play: [{card: Ant, as: front}, {card: 2 Ant, behind: front}, {card: 2 Ant token, behind: front}]}
alternatives:
  - steps: [{hunt: Stalker, target: front}]
    expect: {A: {score: 10, corpses: [3 Ant card, 2 trophy worth 2]}, B: {animals: [], discard: []}}
  - steps: [attack: Stalker, block: front]
    expect: {A: {score: 0, corpses: []}, B: {animals: [], discard: [3 Ant card]}}
---
name: swarm-04 only the front's keywords count
changes:
  Sardine: Swarm
cards:
  Plain: 0/5
A: {play: [Pacific Sardine, Sardine]}
B: {play: [Plain]}
alternatives:
  - steps:
      - stack: [Pacific Sardine, Sardine]
      - attack: Pacific Sardine
      - {block: Plain, refused: no answer to Dive}
    expect: {Pacific Sardine: {keywords: [Swarm, Dive]}, B: {zoo: 28}}
  - steps: [stack: [Sardine, Pacific Sardine], attack: Sardine, block: Plain]
    expect: {Sardine: {keywords: [Swarm]}, Plain: {marked: 2}}
---
name: swarm-05 a rear member's numbers and counters wait
cards:
  Ant: 1/1, Swarm, family Ant
  Soldier: 4/4, family Ant
A: {play: [{card: Ant, counters: {+1/+1: 1}}, {card: Soldier, counters: {Fat: 2}, behind: Ant}]}
steps:
  - expect: {Ant: {stats: 3/3}}
  - separate: Soldier
expect: {Ant: {stats: 2/2, swarm: 1}, Soldier: {stats: 4/6}}
---
name: swarm-06 exhaustion spreads, and entry turns do not
changes:
  Sardine: Small, Aquatic
cards:
  Eater: cost [Small]
  Greeter:
    abilities: [{kind: triggered, when: {event: enters, card: {family: Sardine}}, effects: [{do: draw}]}]
A:
  hand: [Eater]
  play: [Greeter, {card: Sardine, as: old}, {card: Sardine, as: young, new: true, exhausted: true}]
steps:
  - stack: [old, young]
  - expect: {old: {exhausted: true, swarm: 2}}
  - {play: Eater, pay: young, refused: cannot pay}
  - separate: young
  - expect: {old: {exhausted: true, new: false}, young: {exhausted: true, new: true}}
  - {play: Eater, pay: young, refused: cannot pay}
  - {play: Eater, pay: old}
expect: {triggered: [], A: {discard: [old]}}
---
name: swarm-07 an effect that splits a Swarm refreshes no defense
cards:
  Brute:
    is: 0/9
    abilities:
      - {kind: triggered, when: {event: attack_ends}, effects: [{do: create, tokens: [Smoke]}]}
  Smoke:
    is: token
    abilities: [{kind: static, affects: {controller: opponent}, loses: [Swarm]}]
  Scout: 1/9
  Stalker: 0/9, Hunt
  Ant: 1/1, Swarm, Ambush, family Ant
  Doe: 0/5
A: {play: [Brute, Scout, Stalker]}
B: {play: [Doe, {card: Ant, as: front}, {card: Ant, as: mid, behind: front}, {card: Ant, as: last, behind: front}]}
steps:
  - attack: Brute
  - block: front
  - expect: {Ant: {swarm: 1, defended: true}}
  - attack: Scout
  - {block: front, refused: has defended}
  - {block: mid, refused: has defended}
  - {block: last, refused: has defended}
  - {hunt: Stalker, target: Doe}
  - {intercept: mid, refused: has defended}
---
name: swarm-07 a new stack of spent members cannot block
changes:
  Car: {keywords: []}
cards:
  Ant: 1/1, Swarm, family Ant
A:
  play:
    - Alien Streets
    - {card: Ant, as: front, defended: true}
    - {card: Ant, as: mid, behind: front}
    - {card: Ant, as: last, behind: front}
    - {card: Ant, as: fresh}
steps:
  - separate: mid
  - separate: last
  - stack: [fresh, mid, last]
  - end turn
  - {block: fresh, refused: has defended}
  - {block: front, refused: has defended}
expect: {A: {zoo: 25}}
---
name: swarm-08 eating the only front scatters the rest
cards:
  Leader: Swarm, family Smelt, Small, Aquatic, value 2
  Smelt: family Smelt, Small, Aquatic, value 2
  Eater: cost [Small+Aquatic]
A: {hand: [Eater], play: [Leader, {card: 2 Smelt, behind: Leader}]}
steps: [{play: Eater, pay: Leader}]
expect:
  Smelt: {swarm: 1, stats: 1/1}
  A: {score: 0, discard: [Leader], animals: [Eater, 2 Smelt]}
  B: {score: 0}
---
name: swarm-09 a rear meal passes its Fat but has no abilities
cards:
  Leader: Swarm, family Smelt
  Smelt:
    is: family Smelt, Small
    abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]
  Eater: cost [Small]
A: {hand: [Eater], play: [Leader, {card: Smelt, behind: Leader, counters: {Fat: 2}}]}
alternatives:
  - steps: [{play: Eater, pay: Smelt}]
    expect: {A: {hand: 0}, Eater: {counters: {Fat: 2}}, Leader: {stats: 1/1}}
  - steps: [separate: Smelt, {play: Eater, pay: Smelt}]
    expect: {A: {hand: 1}, Eater: {counters: {Fat: 2}}}
---
name: swarm-10 the front gives Blood for the whole unit
cards:
  Leader: Swarm, family Motley
  Grub: family Motley, Insect
  Mouse: family Motley
  Leech: cost [Blood]
  Vampire: cost 2[Blood]
A: {hand: [Leech, Vampire], play: [Leader, {card: Grub, behind: Leader}, {card: Mouse, behind: Leader}]}
steps:
  - {play: Vampire, refused: not enough}
  - {play: Leech, pay: Leader}
expect: {A: {exhausted: [Leader, Grub, Mouse], discard: []}, Leader: {swarm: 3}}
---
name: swarm-11 Equipment and Swarms do not mix
changes:
  Foraging Harness: {cost: ""}
cards:
  Ant: Swarm, family Ant
A:
  hand: [Foraging Harness]
  play:
    - {card: Ant, as: front}
    - {card: Ant, as: rear, behind: front}
    - {card: Ant, as: loner}
    - {card: Foraging Harness, attached_to: loner}
steps:
  - {play: Foraging Harness, refused: nothing to attach to}
  - {stack: [loner, front], refused: carries Equipment}
  - {stack: [front, loner], refused: true}
expect: {front: {swarm: 2}, loner: {swarm: 1}, A: {hand: 1}}
---
name: swarm-12 Kill and Destroy take the whole unit
cards:
  Ant: Swarm, family Ant, value 2
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
  Bomb: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {choose: {controller: opponent}}}]}]}
A: {hand: [Shot, Bomb]}
B: {play: [{card: Ant, as: front}, {card: 2 Ant, behind: front}]}
alternatives:
  - steps: [play: Shot, choose: front]
    expect: {A: {score: 6, corpses: [3 Ant]}, B: {discard: []}}
  - steps: [play: Bomb, choose: front]
    expect: {A: {score: 0}, B: {discard: [3 Ant]}}
---
name: swarm-13 stacking is for your own Main
A: {play: [2 Sardine]}
alternatives:
  - steps: [combat, {stack: [2 Sardine], refused: Main is over}]
  - steps: [end turn, {stack: [2 Sardine], by: A, refused: B's decision}, {stack: [2 Sardine], refused: it is A's}]
  - steps: [stack: [2 Sardine]]
    expect: {Sardine: {swarm: 2}}
---
name: line-300 the front needs Swarm and the rear needs its family
cards:
  Ant: Swarm, family Ant, Insect
  Soldier: family Ant, Insect
  Bee: Swarm, family Bee, Insect
  Stray: Swarm, Insect
A: {play: [Ant, Soldier, Bee, 2 Stray]}
B: {play: [{card: Soldier, as: foe}]}
steps:
  - {stack: [Soldier, Ant], refused: does not have Swarm}
  - {stack: [Ant, Bee], refused: not of the front's family}
  - {stack: [2 Stray], refused: no family}
  - {stack: [Ant, foe], refused: it is B's}
  - stack: [Ant, Soldier]
  - {lead: Soldier, refused: does not have Swarm}
expect: {Ant: {stats: 2/2}}
---
name: line-302 a Swarm attacks once, as one, even with new members
cards:
  Ant: Swarm, family Ant
A: {hand: [Ant], play: [{card: Ant, as: front}, {card: Ant, as: rear}]}
steps:
  - play: Ant
  - stack: [front, 2 Ant]
  - {attack: rear, refused: rear member}
  - attack: front
expect: {B: {zoo: 27}, Ant: {exhausted: true, attacked: true}}
---
name: line-302 a rear member is no blocker and no target
cards:
  Stalker: 1/9, Hunt
  Ant: Swarm, family Ant
A: {play: [Stalker]}
B: {play: [{card: Ant, as: front}, {card: Ant, as: rear, behind: front}]}
steps:
  - {hunt: Stalker, target: rear, refused: rear member}
  - attack: Stalker
  - {block: rear, refused: rear member}
  - block: front
expect: {Stalker: {marked: 2}, front: {marked: 1}, Ant: {defended: true}}
---
name: line-302 Refresh readies the whole unit
active: B
cards:
  Ant: Swarm, family Ant
A: {play: [{card: Ant, as: front, exhausted: true}, {card: 2 Ant, behind: front}]}
steps: [end turn]
expect: {Ant: {exhausted: false, swarm: 3}}
---
name: line-304 a new front keeps the wounds and the restrictions
cards:
  Ant: 1/1, Swarm, family Ant
  Queen: 2/5, Swarm, family Ant
A: {play: [{card: Ant, marked: 1, attacked: true}, {card: Queen, behind: Ant}]}
steps: [lead: Queen, {attack: Queen, refused: has attacked}]
expect: {Queen: {stats: 3/6, marked: 1, swarm: 2}}
---
name: line-304 a front too frail for the wounds kills the unit, unscored
cards:
  Ant: 1/1, Swarm, family Ant, value 2
  Queen: 2/5, Swarm, family Ant, value 2
A: {play: [{card: Queen, marked: 3}, {card: Ant, behind: Queen}]}
steps: [lead: Ant]
expect: {A: {animals: [], discard: [Ant, Queen]}, B: {score: 0}}
---
name: line-304 a continuous bonus counts once, and wounds clear at End
cards:
  Elk: 1/1, Swarm, family Elk, Large, trait Herbivore
A: {play: [Tundra, {card: Elk, as: front, marked: 2}, {card: 2 Elk, behind: front}]}
steps: [end turn]
expect: {front: {stats: 4/4, marked: 0}}
---
name: line-306 members score their own values and rear death abilities sleep
cards:
  Stalker: 5/9, Hunt
  Queen:
    is: Swarm, family Ant, value 3
    abilities: [{kind: triggered, when: {event: dies}, effects: [{do: draw}]}]
  Soldier:
    is: family Ant, value 1
    abilities: [{kind: triggered, when: {event: dies}, effects: [{do: draw}]}]
A: {play: [Stalker]}
B: {play: [Queen, {card: Soldier, behind: Queen}]}
steps: [{hunt: Stalker, target: Queen}]
expect: {A: {score: 4}, triggered: [Queen]}
---
name: line-306 sacrificing a unit by an effect takes every member
cards:
  Ant: Swarm, family Ant, value 2
  Rite: {type: event, abilities: [{kind: effect, effects: [{do: sacrifice, target: {choose: {controller: you}}}]}]}
A: {hand: [Rite], play: [{card: Ant, as: front}, {card: 2 Ant, behind: front}]}
steps: [play: Rite]
expect: {A: {discard: [Rite, 3 Ant], score: 0}, B: {score: 0}}
---
name: line-310 a rear member lends neither Neurotoxin nor Yield
cards:
  Diver: 0/9, Dive
  Brute: 0/9
  Ant: Swarm, family Ant
  Stinger: family Ant, Neurotoxin, Aquatic, Dive
A: {play: [Diver, Brute]}
B: {play: [Ant, {card: Stinger, behind: Ant}]}
steps:
  - attack: Diver
  - {block: Ant, refused: no answer to Dive}
  - attack: Brute
  - block: Ant
expect: {Brute: {marked: 2}, B: {score: 0}}
---
name: line-310 a rear member's activated ability waits, and a food-only copy stays out
cards:
  Ant: Swarm, family Ant
  Forager:
    is: family Ant
    abilities: [{kind: activated, cost: "[Exhaust]", effects: [{do: draw}]}]
A: {play: [{card: Ant, as: front}, Forager, {card: Ant, as: photo, food_only: true}]}
steps:
  - {stack: [front, photo], refused: food-only}
  - stack: [front, Forager]
  - {use: Forager, refused: rear member}
  - separate: Forager
  - use: Forager
expect: {A: {hand: 1, exhausted: [Forager]}}
---
name: line-312 the survivors choose a new front or separate
cards:
  Smelt: Swarm, family Smelt, Small
  Eater: cost [Small]
A: {hand: [Eater], play: [{card: Smelt, as: front}, {card: Smelt, as: mid, behind: front}, {card: Smelt, as: last, behind: front}]}
steps: [{play: Eater, pay: front}]
alternatives:
  - steps: [choose: last]
    expect: {last: {stats: 2/2, swarm: 2}}
  - steps: [choose: []]
    expect: {Smelt: {stats: 1/1, swarm: 1}}
---
name: line-312 a Swarm eaten whole fires only its front's trigger
cards:
  Smelt:
    is: Swarm, family Smelt, Small
    abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]
  Eater: cost 3[Small]
A: {hand: [Eater], play: [{card: Smelt, as: front}, {card: 2 Smelt, behind: front}]}
steps: [play: Eater]
expect: {triggered: [front], A: {discard: [3 Smelt], hand: 1}}
---
name: line-312 a rear meal uses its own granted Yield
cards:
  Ant: Swarm, family Motley, Insect
  Mouse: family Motley, Small
  Eater: cost [Small+Aquatic]
A: {hand: [Eater], play: [Theory, Ant, {card: Mouse, behind: Ant}]}
steps: [{play: Eater, pay: Mouse}]
expect: {A: {animals: [Ant, Eater]}}
---
name: line-312 an Insect front gives no Blood, whatever is behind it
cards:
  Ant: Swarm, family Motley, Insect
  Mouse: family Motley
  Leech: cost [Blood]
A: {hand: [Leech], play: [Ant, {card: Mouse, behind: Ant}]}
steps: [{play: Leech, refused: not enough}, separate: Mouse, play: Leech]
expect: {A: {exhausted: [Mouse]}}
---
name: line-312 Fungi takes one separated member
cards:
  Ant: Swarm, family Ant, value 3
A: {play: [Fungi, {card: Ant, as: front}, {card: Ant, behind: front}, {card: Ant, as: last, behind: front}]}
steps: [separate: last, {use: Fungi, pay: last}]
expect: {A: {corpses: [trophy worth 1], discard: [last]}, front: {swarm: 2}}
---
name: line-312 Herring and Sardine are different families
A: {play: [Herring, 2 Sardine]}
steps: [{stack: [Sardine, Herring], refused: not of the front's family}]
