name: baby-01 a Baby only blocks
cards:
  Cub: 1/1, Baby, Hunt, Swarm, family Pack
  Leader: 1/1, Swarm, family Pack
  Fox: 1/1
A: {play: [Cub, Leader]}
B: {play: [Fox]}
steps:
  - {stack: [Leader, Cub], refused: true}
  - {stack: [Cub, Leader], refused: a Baby cannot join}
  - {attack: Cub, refused: a Baby cannot attack}
  - {hunt: Cub, target: Fox, refused: a Baby cannot attack}
  - end turn
  - attack: Fox
  - block: Cub
expect: {A: {discard: [Cub], zoo: 30}, B: {discard: [Fox]}}
---
name: baby-02 a Baby is the whole cost
cards:
  Cub: Baby, species Lynx
  Lynx:
    is: cost 2[Kelp] [Large], species Lynx
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: draw}]}]
A: {play: [Cub], hand: [Lynx]}
steps:
  - {play: Lynx, baby: Cub}
expect: {A: {animals: [Lynx card], discard: [Cub], hand: [Blank]}, Lynx: {new: true}}
---
name: baby-03 a newborn waits like any meal
changes:
  Male Seahorse: cost 9[Kelp], species Seahorse
  Seahorse: species Seahorse
A: {play: [Male Seahorse], hand: [Male Seahorse]}
steps:
  - use: Male Seahorse
  - expect: {Seahorse: {stats: 1/1, value: 0, yield: [Baby, Aquatic], keywords: [Baby], traits: [Fish]}}
  - {play: Male Seahorse, baby: Seahorse, refused: no Baby of its species can be consumed}
  - end turn
  - end turn
  - {play: Male Seahorse, baby: Seahorse}
expect: {A: {animals: [2 Male Seahorse], discard: []}}
---
name: baby-04 a Chick is an Aquatic Bird of no size
cards:
  Skua: cost [Aquatic+Bird]
  Owl: cost [Small]
A: {play: [Chick], hand: [Skua, Owl]}
steps:
  - {play: Owl, refused: "not enough to pay [Small]"}
  - {play: Skua, pay: [Chick]}
expect: {A: {animals: [Skua]}}
---
name: baby-05 a Chick takes one parent's species
changes:
  Gentoo: species Gentoo
  Emperor: species Emperor Penguin
  Chinstrap: species Chinstrap
A: {play: [Crèche, Gentoo, Emperor, Chinstrap]}
steps:
  - {use: Crèche, pay: [Gentoo, Emperor]}
  - {choose: Chinstrap, refused: not one of the choices}
alternatives:
  - {steps: [{choose: Gentoo}], expect: {Chick: {species: Gentoo, keywords: [Baby, Dive]}, A: {exhausted: [Gentoo, Emperor]}}}
  - {steps: [{choose: Emperor}], expect: {Chick: {species: Emperor Penguin, yield: [Baby, Aquatic, Bird]}}}
---
name: line-150 a token or copy is no Baby by itself
cards: {Fox: 2/2}
A: {play: [Fox token]}
steps:
  - attack: Fox
expect: {Fox: {keywords: []}, B: {zoo: 28}}
---
name: line-150 Baby is a Yield that a Diet can ask for
cards:
  Stoat: cost [Baby]
  Crow: cost [Any]
A: {play: [2 Seahorse], hand: [Stoat, Crow]}
steps:
  - {play: Stoat, pay: [Seahorse]}
  - {play: Crow, pay: [Seahorse]}
expect: {A: {animals: [Stoat, Crow]}}
---
name: line-152 the species must match, and a family is not enough
changes:
  Gentoo: cost 9[Kelp], species Gentoo
  Emperor: cost 9[Kelp], species Emperor Penguin
A: {play: [{card: Chick, species: Gentoo, exhausted: true}], hand: [Emperor, Gentoo]}
steps:
  - {play: Emperor, baby: Chick, refused: no Baby of its species}
  - {play: Gentoo, baby: Chick}
expect: {A: {animals: [Gentoo]}, Gentoo: {exhausted: false}}
---
name: line-152 no species, an adult or the opponent's Baby will not do
cards:
  Waif: Baby
  Stray: cost [Large]
  Cub: Baby, species Lynx
  Lynx: cost [Large], species Lynx
A: {play: [Waif, Lynx], hand: [Stray, Lynx]}
B: {play: [Cub]}
steps:
  - {play: Stray, baby: Waif, refused: no Baby of its species}
  - {play: Lynx, baby: Lynx, refused: no Baby of its species}
  - {play: Lynx, baby: Cub, refused: no Baby of its species}
---
name: line-152 a Baby opens no zone, but pays for a card that Taxidermy opens
cards:
  Cub: Baby, species Lynx
  Lynx: cost 2[Kelp] [Large], species Lynx, value 4
  Lion: Paragon
A:
  play: [Cub, Lion]
  aliens: [Taxidermy]
  discard: [{card: Lynx, as: lost}]
  corpses: [{card: Lynx, as: stuffed}]
steps:
  - {play: stuffed, baby: Cub, refused: not in hand}
  - play: Taxidermy
  - {play: lost, baby: Cub, refused: not in hand}
  - {play: stuffed, baby: Cub}
expect: {A: {animals: [stuffed], score: 4, corpses: [trophy worth 4]}}
---
name: line-152 growing up is a consumption, moves no Fat, and can be cancelled
cards:
  Cub:
    is: Baby, species Lynx
    abilities: [{kind: triggered, when: {event: consumed}, effects: [{do: draw}]}]
  Lynx: 2/2, cost [Large], species Lynx
A: {play: [{card: Cub, counters: {Fat: 2}}], hand: [Lynx]}
B: {play: [Fungi, Kelp], hand: [Peer Review]}
steps:
  - {play: Lynx, baby: Cub}
alternatives:
  - {steps: [pass], expect: {A: {hand: 1}, Lynx: {stats: 2/2, counters: {}}}}
  - {steps: [{respond: Peer Review}], expect: {A: {hand: 1, animals: [], discard: [Cub, Lynx]}}}
---
name: line-152 the printed cost stays open beside a Baby
cards:
  Cub: Baby, species Lynx
  Lynx: cost [Kelp], species Lynx
A: {play: [Cub, Kelp], hand: [Lynx]}
steps:
  - {play: Lynx, pay: [Kelp]}
expect: {A: {animals: [Cub, Lynx]}}
---
name: line-154 offspring are Babies, and a Chick joins no Swarm
A: {play: [2 Rabbit, Rat token, Rockhopper, Gentoo, Chick]}
steps:
  - {use: Rabbit, pay: [2 Rabbit]}
  - {stack: [Rockhopper, Chick], refused: a Baby cannot join}
  - {attack: Rabbit token, refused: a Baby cannot attack}
  - {attack: Rat token, refused: a Baby cannot attack}
expect: {Rabbit token: {yield: [Baby]}}
---
name: line-154 a bred copy of a Rabbit is an adult
changes: {Rabbit: "1/1, Small, Paragon"}
A: {play: [Rabbit, 2 Kelp], aliens: [Breeding]}
steps:
  - play: Breeding
  - attack: Rabbit token
expect: {Rabbit token: {yield: [Small]}, B: {zoo: 29}}
---
name: line-152 a Camera copy of a Baby has the Yield but not the ability
cards:
  Cub: Baby, species Lynx
  Lynx: cost [Large], species Lynx
A: {play: [{card: Cub, new: true}, Camera], hand: [Lynx]}
steps:
  - use: Camera
  - expect: {Cub token: {yield: [Baby], keywords: [Biomass]}}
  - {play: Lynx, baby: Cub token, refused: no Baby of its species}
---
name: line-152 a Baby with Ambush may intercept, and replaces Blood and Corpse costs
cards:
  Cub: 1/5, Baby, Ambush, species Lynx
  Lynx: cost 2[Blood] 3[Corpse] [Paragon], species Lynx
  Fox: 1/1, Hunt, value 2
  Doe: 0/1
active: B
A: {play: [Cub, Doe], hand: [Lynx]}
B: {play: [Fox]}
steps:
  - {hunt: Fox, target: Doe}
  - intercept: Cub
  - end turn
  - {play: Lynx, baby: Cub}
expect: {A: {score: 2, animals: [Doe, Lynx], exhausted: []}}
---
name: line-150 a Baby gains no size from an effect
cards:
  Cub: Baby
  Tonic: {type: influence, abilities: [{kind: static, affects: {controller: you}, yields: [Small, Aquatic]}]}
A: {play: [Cub, Tonic]}
expect: {Cub: {yield: [Baby, Aquatic]}}
---
name: line-150 the Baby keyword is the Baby Yield too
cards:
  Cub: {keywords: [Baby], species: Lynx}
  Stoat: cost [Baby]
A: {play: [Cub], hand: [Stoat]}
steps:
  - play: Stoat
expect: {A: {discard: [Cub]}}
