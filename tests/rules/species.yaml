name: species-01 two Muskox, without and with Tundra
changes:
  Muskox: family Muskox
A: {hand: [Tundra], play: [2 Muskox, Bush, Tree]}
steps: [expect: {Muskox: {stats: 3/6}}, play: Tundra]
expect: {Muskox: {stats: 4/7}}
---
name: species-02 Grey Wolves count their own side
changes:
  Grey Wolf: {cost: "", family: Wolf}
A: {hand: [2 Grey Wolf], play: [Grey Wolf]}
B: {play: [Grey Wolf]}
steps:
  - expect: {A's Grey Wolf: {stats: 5/5}}
  - play: Grey Wolf
  - expect: {A's Grey Wolf: {stats: 6/6}}
  - play: Grey Wolf
expect: {A's Grey Wolf: {stats: 7/7, counters: {}}, B's Grey Wolf: {stats: 5/5}}
---
name: species-03 a Wolf that dies with its bonus is not scored
changes:
  Grey Wolf: family Wolf, value 4
cards:
  Stalker: 6/9, Hunt
A: {play: [Stalker]}
B: {play: [{card: Grey Wolf, as: hurt, marked: 5}, {card: Grey Wolf, as: whole}]}
steps: [{hunt: Stalker, target: whole}]
expect: {A: {score: 4, corpses: [whole]}, B: {animals: [], discard: [hurt]}}
---
name: species-04 Swarm members and food are all companions
cards:
  Jackal: 2/2, Pack Tactics, family Dog
  Pup: Swarm, family Dog
A: {play: [Jackal, Camera, {card: Pup, as: front}, {card: 2 Pup, behind: front}]}
steps: [use: Camera, choose: Jackal]
expect: {Jackal card: {stats: 6/6}, Jackal token: {stats: 0/0}, front: {stats: 3/3}}
---
name: species-05 both players' Rats answer a trophy
cards:
  Ox: value 4
A: {play: [2 Rat, Fungi, Ox]}
B: {play: [2 Rat]}
steps: [{use: Fungi, pay: Ox}]
expect:
  A: {score: 1, animals: [2 Rat card, Rat token]}
  B: {score: 0, animals: [2 Rat card, Rat token]}
  Rat token: {stats: 1/1, keywords: [Baby], new: true}
---
name: species-06 one Rat for each entry, whatever it is worth
cards:
  Stalker: 3/9, Hunt
  Ox: value 5
  Mite: value 0
A: {play: [4 Rat, 2 Stalker]}
B: {play: [Ox, Mite]}
steps:
  - {hunt: Stalker, target: Ox}
  - expect: {A: {animals: [5 Rat, 2 Stalker]}}
  - {hunt: Stalker, target: Mite}
expect: {A: {animals: [6 Rat, 2 Stalker]}}
---
name: species-07 which events are new entries
cards:
  Stalker: 3/9, Hunt
  Ant: Swarm, family Ant, value 1
  Ox: value 2
  Ghoul: cost [Corpse]
  Storm: {type: event, abilities: [{kind: effect, effects: [{do: ravage, count: 3}]}]}
A: {hand: [Storm, Ghoul], play: [2 Rat, Stalker, Taxidermy], corpses: [Ox]}
B: {play: [{card: Ant, as: front}, {card: 2 Ant, behind: front}], zoo: [Ant, Kelp, Ant]}
alternatives:
  - steps: [{hunt: Stalker, target: front}]
    expect: {A: {animals: [5 Rat, Stalker]}}
  - steps: [attack: Stalker]
    expect: {A: {animals: [4 Rat, Stalker]}}
  - steps: [play: Ox]
    expect: {A: {animals: [3 Rat, Stalker, Ox]}}
  - steps: [attack: Stalker, block: front]
    expect: {A: {animals: [2 Rat, Stalker]}, B: {discard: [3 Ant]}}
  - steps: [play: Storm]
    expect: {A: {animals: [2 Rat, Stalker]}, B: {zoo: 27}}
  - steps: [play: Ghoul]
    expect: {A: {animals: [2 Rat, Stalker, Ghoul], archive: [Ox]}}
---
name: species-08 a newborn Rabbit breeds at once, but not alone
changes:
  Rabbit: {cost: ""}
A: {hand: [Rabbit], play: [2 Rabbit]}
steps:
  - use: Rabbit
  - expect: {A: {exhausted: [2 Rabbit card], animals: 3}, Rabbit token: {stats: 1/1, value: 0, exhausted: false}}
  - {use: Rabbit token, refused: not enough}
  - play: Rabbit
  - use: Rabbit token
expect: {A: {animals: [3 Rabbit card, 2 Rabbit token], exhausted: [3 Rabbit card, Rabbit token]}}
---
name: species-09 a new Male Seahorse breeds, and its offspring waits
changes:
  Male Seahorse: {cost: ""}
cards:
  Eater: cost [Aquatic]
A: {hand: [Male Seahorse, Eater]}
steps:
  - play: Male Seahorse
  - use: Male Seahorse
  - {play: Eater, refused: not enough}
  - {use: Seahorse, refused: no such activated ability}
  - {use: Male Seahorse, refused: exhausted}
  - expect: {Seahorse: {stats: 1/1, value: 0, yield: [Baby, Aquatic], traits: [Fish]}}
  - end turn
  - end turn
  - {play: Eater, pay: Seahorse}
expect: {Seahorse: {zone: gone}}
---
name: species-10 Mosquito takes a defender out, but not out of reach
changes:
  Mosquito: {cost: ""}
cards:
  Guard: 3/3, Ambush
  Doe: 0/9
  Stalker: 1/9, Hunt
A: {hand: [Mosquito], play: [3 Stalker]}
B: {play: [Doe, Guard]}
steps:
  - play: Mosquito
  - {choose: Stalker, refused: not one of the choices}
  - choose: Guard
  - attack: Stalker
  - {block: Guard, refused: exhausted}
  - {hunt: Stalker, target: Doe}
  - {intercept: Guard, refused: exhausted}
  - {hunt: Stalker, target: Guard}
expect: {Guard: {marked: 1}, B: {exhausted: [Guard]}}
---
name: species-11 Zombie Beetle eats an Insect in place of dying
changes:
  Zombie Beetle: 2/2, value 1
cards:
  Stalker: 3/9, Hunt
  Grub: Insect, value 2
A: {play: [Stalker]}
B: {play: [{card: Zombie Beetle, exhausted: true}, Grub]}
steps: [{hunt: Stalker, target: Zombie Beetle}]
alternatives:
  - steps: [{choose: Grub, by: B}]
    expect:
      Zombie Beetle: {exhausted: false, marked: 0, new: true, defended: true}
      A: {score: 0, corpses: []}
      B: {discard: [Grub]}
      Stalker: {marked: 2}
  - steps: [decline: Zombie Beetle]
    expect: {A: {score: 1, corpses: [Zombie Beetle]}, B: {animals: [Grub]}}
---
name: species-12 Chinstrap hits harder beside another Penguin
changes:
  Chinstrap: 2/3
cards:
  Stalker: 1/9, Hunt
  Fairy: 0/1, trait Penguin, family Penguin
  Plain: 0/1
A: {play: [Stalker]}
B: {play: [Chinstrap, Fairy, Plain]}
alternatives:
  - steps: [attack: Stalker, block: [Chinstrap, Fairy], split: {Fairy: 1}]
    expect: {Stalker: {marked: 3}, B: {discard: [Fairy]}, Chinstrap: {stats: 2/3}}
  - steps: [attack: Stalker, block: Chinstrap]
    expect: {Stalker: {marked: 2}}
  - steps: [{hunt: Stalker, target: Chinstrap}]
    expect: {Stalker: {marked: 2}}
  - steps: [attack: Stalker, block: [Chinstrap, Plain], split: {Plain: 1}]
    expect: {Stalker: {marked: 2}}
---
name: line-424 Pack Tactics needs a printed family, and gives companions nothing
cards:
  Stray: 2/2, Pack Tactics
  Jackal: 2/2, Pack Tactics, family Dog, value 2
  Pup: 1/1, family Dog
A: {play: [2 Stray, Jackal, Pup]}
expect: {Stray: {stats: 2/2}, Jackal: {stats: 3/3, value: 2}, Pup: {stats: 1/1}}
---
name: line-426 eating a companion can kill the wounded
cards:
  Jackal: 2/2, Pack Tactics, family Dog, Small, value 2
  Eater: cost [Small]
A: {hand: [Eater], play: [{card: Jackal, as: hurt, marked: 2}, {card: Jackal, as: whole}]}
steps: [{play: Eater, pay: whole}]
expect: {A: {discard: [2 Jackal]}, B: {score: 0}, Eater: {stats: 1/1}}
---
name: line-428 a front has both Swarm and Pack Tactics, and the rear's adds nothing
cards:
  Jackal: 1/1, Pack Tactics, Swarm, family Dog
  Pup: 1/1, Swarm, family Dog
A: {play: [Jackal, Pup]}
alternatives:
  - steps: [stack: [Jackal, Pup]]
    expect: {Jackal: {stats: 3/3}}
  - steps: [stack: [Pup, Jackal]]
    expect: {Pup: {stats: 2/2}}
---
name: line-428 a Camera companion is gone at End, after damage has cleared
cards:
  Jackal: 2/2, Pack Tactics, family Dog
  Guard: 2/9
A: {play: [Jackal, Camera]}
B: {play: [Guard]}
steps: [use: Camera, attack: Jackal card, block: Guard, expect: {Guard: {marked: 3}}, end turn]
expect: {Jackal: {stats: 2/2, marked: 0}}
---
name: line-434 Leopard Seal takes two Any and two Small meals
cards:
  Mouse: Small
A: {hand: [Leopard Seal], play: [3 Mouse, Bush]}
steps:
  - {play: Leopard Seal, pay: [2 Mouse, Bush], refused: do not pay}
  - {play: Leopard Seal, pay: [3 Mouse, Bush]}
expect: {Leopard Seal: {stats: 3/5, value: 3}, A: {discard: [3 Mouse]}}
---
name: line-440 Rockhopper leads the Penguins, whose text then sleeps
changes:
  Rockhopper: 1/2, Small, Aquatic, Bird, Swarm
  Emperor Penguin: {keywords: []}
  Chinstrap: 2/2, Small, Aquatic, Bird
  King Penguin: family Penguin
A: {play: [Rookery, Rockhopper, Emperor Penguin, Chinstrap, Gentoo, King Penguin, Adélie Penguin, Chick]}
steps:
  - expect: {Rockhopper: {stats: 1/4}, Chick: {stats: 0/2}}
  - {stack: [Emperor Penguin, Rockhopper], refused: does not have Swarm}
  - {stack: [Rockhopper, Chick], refused: Baby}
  - stack: [Rockhopper, Chinstrap, Gentoo, King Penguin, Adélie Penguin]
  - expect: {Rockhopper: {stats: 5/8}}
  - stack: [Rockhopper, Emperor Penguin]
  - {lead: Emperor Penguin, refused: does not have Swarm}
expect: {Rockhopper: {stats: 6/8, swarm: 6}}
---
name: line-442 Emperors add up, skip themselves, and their bonus is no Fat
changes:
  Emperor Penguin: 3/4, Small
cards:
  Fairy: 1/1, Small, trait Penguin
  Mouse: 1/1, Small
  Eater: cost [Small]
A: {hand: [Eater], play: [2 Emperor Penguin, Fairy, Mouse]}
steps:
  - expect: {Fairy: {stats: 1/3}, Emperor Penguin: {stats: 3/5}, Mouse: {stats: 1/1}}
  - {play: Eater, pay: Fairy}
expect: {Eater: {stats: 1/1}}
---
name: line-444 Crèche hatches one Chick a turn, of a parent's species
changes:
  Gentoo: species Gentoo, cost 5[Kelp]
  Chinstrap: species Chinstrap, cost 5[Kelp]
A: {hand: [Gentoo, Chinstrap], play: [Crèche, Petting Zoo, 2 Gentoo, 2 Chinstrap]}
steps:
  - {use: Crèche, pay: [Gentoo, Chinstrap]}
  - choose: Gentoo
  - {use: Crèche, refused: used this turn}
  - expect:
      Chick: {stats: 0/1, value: 1, species: Gentoo, yield: [Baby, Aquatic, Bird], keywords: [Baby, Dive]}
      A: {exhausted: [Gentoo, Chinstrap], zoo: 30}
  - end turn
  - end turn
  - {play: Chinstrap, baby: Chick, refused: no Baby of its species}
  - {play: Gentoo, baby: Chick}
expect: {A: {animals: [3 Gentoo, 2 Chinstrap]}}
---
name: line-444 Crèche needs two ready, separate, real Penguins of yours
A:
  play:
    - Crèche
    - Rockhopper
    - {card: Gentoo, behind: Rockhopper}
    - {card: Chinstrap, exhausted: true}
    - {card: Emperor Penguin, food_only: true}
B: {play: [Chinstrap]}
steps: [{use: Crèche, refused: not enough}, separate: Gentoo, use: Crèche, choose: Gentoo]
expect: {Chick: {new: true}, A: {exhausted: [Rockhopper, Gentoo, Chinstrap]}}
---
name: line-444 each Crèche has its own use
A: {play: [2 Crèche, 4 Gentoo]}
steps: [{use: Crèche, pay: [2 Gentoo]}, {use: Crèche, pay: [2 Gentoo]}]
expect: {A: {animals: [4 Gentoo, 2 Chick]}}
---
name: line-446 two Chinstraps help each other, in an interception too
changes:
  Chinstrap: 2/3, Ambush
cards:
  Stalker: 0/20, Hunt
  Doe: 0/5
A: {play: [Stalker]}
B: {play: [2 Chinstrap, Doe]}
steps: [{hunt: Stalker, target: Doe}, intercept: [2 Chinstrap]]
expect: {Stalker: {marked: 6}, Chinstrap: {stats: 2/3}}
---
name: line-446 a Swarm mate is no partner, and a rear Chinstrap is silent
changes:
  Chinstrap: 2/3, Swarm
cards:
  Brute: 0/20
  Fairy: 1/1, Swarm, trait Penguin, family Penguin
A: {play: [2 Brute]}
B:
  play:
    - {card: Chinstrap, as: leader}
    - {card: Fairy, behind: leader}
    - {card: Fairy, as: front}
    - {card: Chinstrap, behind: front}
    - {card: Fairy, as: loner}
steps: [attack: Brute, block: leader, attack: Brute, block: [front, loner]]
expect: {triggered: [], Brute: {marked: 3}}
---
name: line-448 Orca eats an Aquatic Bird and a separate Aquatic body
cards:
  Carp: Aquatic
A: {hand: [Orca], play: [2 Kelp, Chick, 2 Carp]}
steps:
  - {play: Orca, pay: [2 Kelp, Chick], refused: do not pay}
  - {play: Orca, pay: [2 Kelp, 2 Carp], refused: do not pay}
  - {play: Orca, pay: [2 Kelp, Chick, Carp]}
expect: {A: {animals: [Orca, Carp]}}
---
name: line-458 Rabbit tokens breed with each other, and food or foes do not help
A: {play: [{card: Rabbit token, as: one}, {card: Rabbit token, as: two}, {card: Rabbit, food_only: true}]}
B: {play: [Rabbit]}
steps: [use: one, {use: Rabbit, refused: true}]
expect: {A: {animals: 4, exhausted: [one, two]}}
---
name: line-460 Rat tokens breed, for the opponent's entries too
cards:
  Ox: value 1
A: {play: [Fungi, Ox, Rat]}
B: {play: [2 Rat token]}
steps: [{use: Fungi, pay: Ox}]
expect: {A: {animals: [Rat]}, B: {animals: [3 Rat token]}}
---
name: line-460 only surviving Rats count
changes:
  Rat: 1/1
cards:
  Stalker: 3/9, Hunt
A: {play: [Stalker, 2 Rat, Fungi]}
B: {play: [2 Rat]}
alternatives:
  - steps: [{hunt: Stalker, target: B's Rat}]
    expect: {A: {animals: [Stalker, 3 Rat]}, B: {animals: [Rat]}}
  - steps: [{use: Fungi, pay: Rat}]
    expect: {A: {animals: [Stalker, Rat]}, B: {animals: [3 Rat]}}
---
name: line-460 a Rat without the ability does not count
changes:
  Rat: family Rat, trait Rat
cards:
  Ox: value 1
  Piper: Swarm, family Rat, trait Rat
A: {play: [Fungi, Ox, Rat, {card: Rat, food_only: true}, Piper, {card: Rat, behind: Piper}]}
steps: [{use: Fungi, pay: Ox}]
expect: {triggered: [], A: {score: 1, animals: 4}}
---
name: line-460 each fight of a Hunt and its Neurotoxin feed the Rats
cards:
  Stalker: 3/9, Hunt
  Toad: 0/1, Ambush, Neurotoxin, token
  Doe: 0/1
A: {play: [Stalker, 2 Rat]}
B: {play: [Toad, Doe]}
steps: [{hunt: Stalker, target: Doe}, intercept: Toad]
expect: {A: {animals: [5 Rat]}}
---
name: line-462 a Rat that arrives after the batch enables nothing
cards:
  Stalker: 3/9, Hunt
  Ant: Swarm, family Ant
  Nest:
    type: habitat
    abilities: [{kind: triggered, when: {event: corpse_added}, effects: [{do: create, tokens: [Rat]}]}]
A: {play: [Stalker, Rat, Nest]}
B: {play: [{card: Ant, as: front}, {card: Ant, behind: front}]}
steps: [{hunt: Stalker, target: front}]
expect: {triggered: [Nest, Nest], A: {animals: [Stalker, 3 Rat]}}
---
name: line-462 a revived second Rat sees its own replacement token
changes:
  Rat: {cost: ""}
A: {play: [Taxidermy, Rat], corpses: [Rat]}
steps: [play: Rat]
expect: {A: {animals: [2 Rat card, Rat token]}}
---
name: line-464 Mosquito exhausts a whole Swarm, which readies at its own Refresh
changes:
  Mosquito: {cost: ""}
cards:
  Ant: Swarm, family Ant
A: {hand: [Mosquito]}
B: {play: [{card: Ant, as: front}, {card: Ant, behind: front}]}
steps: [play: Mosquito, expect: {B: {exhausted: [2 Ant]}}, end turn]
expect: {B: {exhausted: []}}
---
name: line-466 Giant Anteater grows for each Insect that it kills and outlives
changes:
  Giant Anteater: 4/5, Hunt, cost [Insect]
cards:
  Ant: Insect, Swarm, family Ant
  Grub: Insect
  Mouse: Small
  Hornet: 5/1, Insect
A: {play: [Giant Anteater]}
B: {play: [{card: Ant, as: front}, {card: 2 Ant, behind: front}, Grub, Mouse, Hornet]}
alternatives:
  - steps: [{hunt: Giant Anteater, target: front}, end turn]
    expect: {Giant Anteater: {stats: 7/8, counters: {+1/+1: 3}}}
  - steps: [attack: Giant Anteater, block: [Grub, Mouse], split: {Grub: 2, Mouse: 2}]
    expect: {Giant Anteater: {stats: 5/6}}
  - steps: [{hunt: Giant Anteater, target: Hornet}]
    expect: {triggered: [], B: {corpses: [Giant Anteater]}}
  - steps: [end turn, attack: Grub, block: Giant Anteater]
    expect: {Giant Anteater: {stats: 5/6}}
---
name: line-466 meals and other animals' kills do not feed Giant Anteater
changes:
  Giant Anteater: 4/5, cost [Insect]
cards:
  Grub: Insect
  Stalker: 3/9, Hunt
A: {hand: [Giant Anteater], play: [Giant Anteater, Grub, Stalker]}
B: {play: [Grub]}
steps: [play: Giant Anteater, {hunt: Stalker, target: B's Grub}]
expect: {Giant Anteater: {stats: 4/5}}
---
name: line-466 growth from an Ambusher counts in the second fight
changes:
  Giant Anteater: 4/5, Hunt
cards:
  Grub: 1/1, Insect, Ambush
  Doe: 4/5
A: {play: [Giant Anteater]}
B: {play: [Grub, Doe]}
steps: [{hunt: Giant Anteater, target: Doe}, intercept: Grub]
expect: {A: {corpses: [Grub, Doe]}, Giant Anteater: {stats: 5/6, marked: 5}}
---
name: line-468 Zombie Beetle needs another Insect of its side that can be consumed
changes:
  Zombie Beetle: 2/2
cards:
  Stalker: 3/9, Hunt, Insect
  Grub: Insect
  Mouse: Small
A: {play: [Stalker]}
B: {play: [Zombie Beetle, {card: Grub, new: true}, Mouse]}
steps: [{hunt: Stalker, target: Zombie Beetle}]
expect: {asked: combat, A: {corpses: [Zombie Beetle]}}
---
name: line-468 the active player's Beetle chooses first, and gets no second attack
changes:
  Zombie Beetle: 2/2
cards:
  Grub: Insect
active: B
A: {play: [Zombie Beetle, Grub]}
B: {play: [Zombie Beetle, Grub]}
steps:
  - attack: B's Zombie Beetle
  - block: A's Zombie Beetle
  - {choose: B's Grub, by: B}
  - {choose: A's Grub, by: A}
  - {attack: B's Zombie Beetle, refused: has attacked}
expect: {Zombie Beetle: {marked: 0, exhausted: false}, A: {discard: [Grub]}, B: {discard: [Grub]}}
---
name: line-468 a Beetle cheats a Kill, its meal is consumed, and no Rat is born
cards:
  Grub:
    is: Insect
    abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
A: {hand: [Shot], play: [2 Rat]}
B: {play: [Zombie Beetle, {card: Grub, counters: {Fat: 1}}]}
steps: [play: Shot, choose: Zombie Beetle, choose: Grub]
expect: {A: {score: 0, animals: 2}, B: {hand: 1}, Zombie Beetle: {counters: {}}}
---
name: line-468 a Beetle that cheats death does not feed Giant Anteater
changes:
  Zombie Beetle: 2/2
  Giant Anteater: 4/5, Hunt
cards:
  Grub: Insect
A: {play: [Giant Anteater]}
B: {play: [Zombie Beetle, Grub]}
steps: [{hunt: Giant Anteater, target: Zombie Beetle}, choose: Grub]
expect: {Giant Anteater: {stats: 4/5}}
---
name: line-468 a sacrifice is no death to cheat
cards:
  Grub: Insect
A: {play: [Fungi, Zombie Beetle, Grub]}
steps: [{use: Fungi, pay: Zombie Beetle}]
expect: {asked: main, A: {discard: [Zombie Beetle]}}
---
name: line-466 Giant Anteater grows on an Insect that it helps to stop
active: B
changes:
  Giant Anteater: 4/5
cards:
  Goliath: 0/6, Insect
  Guard: 2/5
A: {play: [Giant Anteater, Guard]}
B: {play: [Goliath]}
steps: [attack: Goliath, block: [Giant Anteater, Guard]]
expect: {Giant Anteater: {stats: 5/6}, B: {discard: [Goliath]}}
---
name: line-468 two dying Beetles cannot share one meal
changes:
  Zombie Beetle: 2/2, value 1
cards:
  Grub: 1/9, Insect
  Champion: Paragon
A: {play: [Champion, Kelp], aliens: [Hunting Team]}
B: {play: [{card: Zombie Beetle, as: one}, {card: Zombie Beetle, as: two}, Grub]}
steps: [play: Hunting Team, choose: Grub]
expect: {asked: main, A: {corpses: [two]}, B: {animals: [one], discard: [Grub]}}
---
name: line-468 a Beetle cheats a death by Deep Sea, and cannot then be eaten
changes:
  Zombie Beetle: 2/2
  Deep Sea: {cost: ""}
cards:
  Grub: Insect
  Eater: cost [Insect]
A: {hand: [Deep Sea, Eater], play: [{card: Zombie Beetle, marked: 1}, Grub]}
steps: [play: Deep Sea, choose: Grub, {play: Eater, refused: not enough}]
expect: {Zombie Beetle: {stats: 1/1, marked: 0}}
---
name: line-468 a Beetle cheats Neurotoxin
changes:
  Zombie Beetle: 2/2
cards:
  Grub: Insect
  Toad: 0/9, Neurotoxin
A: {play: [Zombie Beetle, Grub]}
B: {play: [Toad]}
steps: [attack: Zombie Beetle, block: Toad, choose: Grub]
expect: {B: {score: 0}, A: {animals: [Zombie Beetle], discard: [Grub]}}
---
name: line-444 by our ruling a whole Swarm is one parent, of its front's species
changes:
  Rockhopper: species Rockhopper
  Gentoo: species Gentoo
  Chinstrap: species Chinstrap
A: {play: [Crèche, Rockhopper, {card: Gentoo, behind: Rockhopper}, Chinstrap]}
steps:
  - {use: Crèche, pay: [Rockhopper, Gentoo], refused: cannot pay}
  - {use: Crèche, pay: [Rockhopper, Chinstrap]}
  - {choose: Gentoo, refused: not one of the choices}
  - choose: Rockhopper
expect: {Chick: {species: Rockhopper}, A: {exhausted: [Rockhopper, Gentoo, Chinstrap]}}
