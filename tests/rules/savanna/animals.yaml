name: Dung Beetle
cards: {Doe: 1/1}
A: {play: [Bush], hand: [Dung Beetle, Doe], zoo: [Tree]}
B: {play: [Fungi, Bush], hand: [Peer Review]}
alternatives:
  - name: draws when it is invoked
    steps: [play: Dung Beetle]
    expect: {A: {animals: [Dung Beetle], hand: [Doe, Tree], zoo: 29}, B: {zoo: 30}}
  - name: not when another card is
    steps: [play: Dung Beetle, pass, play: Doe]
    expect: {A: {hand: [Tree], zoo: 29}}
  - name: not when it is cancelled
    steps: [play: Dung Beetle, respond: Peer Review]
    expect: {A: {discard: [Dung Beetle], hand: [Doe], zoo: 30}}
---
name: Worker Termite
cards: {Gecko: "cost [Insect]", Brute: 5/5, Ant: Insect}
A: {play: [Worker Termite, Ant], hand: [Gecko]}
B: {play: [Brute]}
alternatives:
  - name: leaves a token when it is consumed
    steps: [{play: Gecko, pay: [Worker Termite]}]
    expect:
      A: {animals: 3, discard: [Worker Termite]}
      B: {animals: [Brute]}
      Termite token: {stats: 0/1, yield: [Insect], value: 0, keywords: []}
  - name: not when another is
    steps: [{play: Gecko, pay: [Ant]}]
    expect: {A: {animals: [Worker Termite, Gecko]}}
  - name: not when it dies
    steps: [attack: Worker Termite, block: [Brute]]
    expect: {A: {animals: [Ant], discard: [Worker Termite]}}
---
name: Termite Queen
A: {play: [Termite Queen]}
steps:
  - end turn
  - expect: {active: B, A: {animals: [Termite Queen]}, B: {animals: []}}
  - end turn
expect:
  active: A
  A: {animals: 2}
  B: {animals: []}
  Termite token: {stats: 1/1, yield: [Insect], value: 0, keywords: []}
---
name: Soldier Termite
cards: {Brute: 5/9, Doe: "1/2, value 3", Friend: 1/1, Gecko: "cost [Insect]"}
A: {play: [Soldier Termite, Friend], hand: [Gecko]}
B: {play: [Brute, Doe]}
alternatives:
  - name: damages an opposing Animalia when it dies
    steps:
      - attack: Soldier Termite
      - block: [Brute]
      - {choose: [Friend], refused: true}
      - {choose: [Brute], by: A}
    expect: {Brute: {marked: 4}, Doe: {marked: 0}}
  - name: and nobody collects its victim
    steps: [attack: Soldier Termite, block: [Brute], choose: [Doe]]
    expect: {A: {score: 0}, B: {discard: [Doe], score: 0}}
  - name: not when it is consumed
    steps: [play: Gecko]
    expect: {A: {discard: [Soldier Termite]}, Brute: {marked: 0}, Doe: {marked: 0}}
  - name: not when another dies
    steps: [attack: Friend, block: [Brute]]
    expect: {A: {discard: [Friend]}, Brute: {marked: 1}, Doe: {marked: 0}}
---
name: Desert Locust
cards: {Hawk: "0/5, Fly", Doe: value 2, Friend: 1/1}
A: {play: [Desert Locust, Friend]}
B: {play: [Hawk], zoo: [Doe]}
alternatives:
  - name: Ravages when it attacks, though blocked, and collects nothing
    steps: [attack: Desert Locust, block: [Hawk]]
    expect: {A: {zoo: 30, score: 0}, B: {zoo: 29, discard: [Doe]}}
  - name: not when another attacks
    steps: [attack: Friend, block: [Hawk]]
    expect: {B: {zoo: 30}}
---
name: Meerkat Sentry
cards: {Pup: "1/1, family Meerkat", Rival: "1/1, family Meerkat", Doe: 1/1}
A: {play: [Meerkat Sentry, Pup, Doe]}
B: {play: [Rival]}
expect: {Pup: {stats: 1/2}, Meerkat Sentry: {stats: 1/2}, Doe: {stats: 1/1}, Rival: {stats: 1/1}}
---
name: Meerkat Matriarch
cards: {Ant: Insect, Pup: "1/1, family Meerkat", Rival: "1/1, family Meerkat", Doe: 1/1}
A: {play: [Bush, 2 Ant, Pup], hand: [Meerkat Matriarch], zoo: [Doe, Meerkat Sentry, Oxpecker]}
B: {play: [Rival]}
steps:
  - play: Meerkat Matriarch
  - {choose: [Doe], refused: true}
  - choose: [Meerkat Sentry]
expect:
  A: {hand: [Meerkat Sentry], zoo: 29}
  Pup: {stats: 2/2}
  Meerkat Matriarch: {stats: 2/3}
  Rival: {stats: 1/1}
---
name: Oxpecker
cards: {Buffalo: "Large, cost 2[Bush]", Okapi: "Large, cost [Tree]", Hare: "Small, cost 2[Bush]"}
A: {play: [Oxpecker, Bush], hand: [Buffalo, Okapi, Hare]}
B: {play: [Bush], hand: [Buffalo]}
alternatives:
  - name: takes one Bush off a Large Animalia
    steps: [play: A's Buffalo]
    expect: {A: {animals: [Oxpecker, Buffalo], exhausted: [Bush]}}
  - name: not off a Small one, and no other symbol
    steps: [{play: Hare, refused: true}, {play: Okapi, refused: true}]
  - name: not for the opponent
    steps: [end turn, {play: B's Buffalo, refused: true}]
---
name: Honeyguide
cards: {Bee: Insect, Wasp: Insect, Ant: Insect, Doe: Small}
A: {play: [Tree], hand: [Honeyguide], zoo: [Doe, Bee, Kelp, Wasp, Ant], zoo_size: 6}
steps: [play: Honeyguide]
alternatives:
  - name: takes an Insect from the top four, and the rest go under
    steps:
      - accept: Honeyguide
      - {choose: [Doe], refused: true}
      - {choose: [Ant], refused: true}
      - choose: [Wasp]
    expect: {A: {hand: [Wasp], zoo: 5, zoo_top: [Ant, Blank]}}
  - name: or takes none
    steps: [decline: Honeyguide]
    expect: {A: {hand: [], zoo: 6, zoo_top: [Ant, Blank]}}
---
name: Thomson's Gazelle
cards: {Wolf: "5/5, Hunt", Doe: value 1}
A: {play: [Wolf]}
B: {play: [Thomson's Gazelle, Doe]}
alternatives:
  - name: may flee a Hunt
    steps: [{hunt: Wolf, target: Thomson's Gazelle}, {accept: Thomson's Gazelle, by: B}]
    expect: {A: {score: 0}, B: {hand: [Thomson's Gazelle], zoo: 30}, Wolf: {marked: 0}}
  - name: or stay
    steps: [{hunt: Wolf, target: Thomson's Gazelle}, decline: Thomson's Gazelle]
    expect: {A: {corpses: [Thomson's Gazelle], score: 2}}
  - name: not when another is hunted
    steps: [{hunt: Wolf, target: Doe}]
    expect: {A: {corpses: [Doe]}, B: {animals: [Thomson's Gazelle]}}
  - name: not when it blocks
    steps: [attack: Wolf, block: [Thomson's Gazelle]]
    expect: {B: {discard: [Thomson's Gazelle], hand: []}}
---
name: Impala
cards: {Jackal: "cost [Small]", Brute: 5/5}
A:
  play: [Impala, {card: Bush, exhausted: true}, {card: Tree, exhausted: true}]
  hand: [Jackal]
B: {play: [Brute]}
alternatives:
  - name: readies a Bush when it is consumed
    steps: [play: Jackal]
    expect: {A: {discard: [Impala], exhausted: [Tree]}}
  - name: not when it dies
    steps: [attack: Impala, block: [Brute]]
    expect: {A: {discard: [Impala], exhausted: [Bush, Tree]}}
---
name: Wildebeest
cards: {Brute: "5/5, Hunt", Doe: 1/1, Leopard: "cost [Large]"}
A: {play: [Wildebeest, Doe], hand: [Leopard]}
B: {play: [Brute]}
alternatives:
  - name: draws when it dies
    steps: [attack: Wildebeest, block: [Brute]]
    expect: {A: {discard: [Wildebeest], hand: [Leopard, Blank]}, B: {hand: []}}
  - name: for its own player, though the opponent collects it
    steps: [end turn, {hunt: Brute, target: Wildebeest}]
    expect: {A: {hand: [Leopard, Blank]}, B: {corpses: [Wildebeest], hand: 2}}
  - name: not when it is consumed
    steps: [play: Leopard]
    expect: {A: {discard: [Wildebeest], hand: []}}
  - name: not when another dies
    steps: [attack: Doe, block: [Brute]]
    expect: {A: {discard: [Doe], hand: [Leopard]}}
---
name: Plains Zebra
cards: {Wolf: "5/9, Hunt", Foal: "0/1, family Zebra", Stray: "family Zebra", Doe: 1/1}
A: {play: [2 Wolf, Stray]}
B: {play: [Plains Zebra, Foal, Doe]}
steps:
  - {hunt: Wolf, target: Plains Zebra, refused: true}
  - {hunt: Wolf, target: Foal}
  - {hunt: Wolf, target: Plains Zebra}
expect: {A: {corpses: [Foal, Plains Zebra]}}
---
name: Warthog
cards: {Doe: 1/1}
A: {play: [Warthog, 2 Bush], discard: [Tree, Kelp, Doe]}
B: {discard: [Fungi]}
steps:
  - use: Warthog
  - {choose: [Doe], refused: true}
  - {choose: [Fungi], refused: true}
  - choose: [Tree]
  - {use: Warthog, refused: true}
expect: {A: {hand: [Tree], discard: [Kelp, Doe], exhausted: [Warthog, Bush]}}
---
name: Giraffe, blocking
cards: {Hawk: "1/1, Fly", Mole: "1/1, Burrow", Doe: 1/1}
A: {play: [Hawk, Mole]}
B: {play: [Giraffe, Doe]}
alternatives:
  - name: blocks Fly, which its neighbour cannot
    steps: [attack: Hawk, {block: [Doe], refused: true}, block: [Giraffe]]
    expect: {A: {discard: [Hawk]}, B: {zoo: 30}, Giraffe: {keywords: []}}
  - name: not Burrow
    steps: [attack: Mole, {block: [Giraffe], refused: true}]
    expect: {B: {zoo: 29}}
---
name: Giraffe, looking
A: {play: [3 Tree, Bush], hand: [Giraffe]}
B: {hand: [Orca, Kelp]}
steps: [play: Giraffe]
expect: {triggered: [Giraffe], A: {hand: []}, B: {hand: [Orca, Kelp]}}
---
name: Bush Elephant
cards: {Doe: 1/1}
A: {play: [3 Bush, 3 Tree], hand: [Bush Elephant], zoo: [Bamboo, Kelp, {card: Tree, as: sapling}]}
B: {play: [Kelp, Fungi, Doe]}
steps: [play: Bush Elephant]
alternatives:
  - name: destroys an opposing Resource
    steps:
      - choose: 1
      - {choose: [A's Bush], refused: true}
      - {choose: [Doe], refused: true}
      - choose: [Fungi]
    expect: {A: {resources: 6, zoo: 30, score: 0}, B: {resources: [Kelp], discard: [Fungi]}}
  - name: or plants a Basic Tree
    steps: [choose: 2, {choose: [Bamboo], refused: true}, choose: [sapling]]
    expect: {sapling: {zone: A's play, exhausted: true}, A: {zoo: 29, hand: []}, B: {resources: 2}}
---
name: Spotted Hyena, five Corpses
about: It counts cards, rounded down, and not their value or the opponent's.
cards: {Doe: value 2}
A: {play: [Spotted Hyena], corpses: [5 Doe]}
B: {play: [Spotted Hyena], corpses: [2 Doe]}
expect: {A's Spotted Hyena: {stats: 4/3}, B's Spotted Hyena: {stats: 3/3}}
---
name: Spotted Hyena, the sixth Corpse
cards: {Doe: "0/1, value 1"}
A: {play: [Spotted Hyena], corpses: [5 Doe]}
B: {play: [Doe]}
steps: [{hunt: Spotted Hyena, target: B's Doe}]
expect: {Spotted Hyena: {stats: 5/3}}
---
name: Lappet-faced Vulture
cards: {Doe: "1/1, Small", Rival: 1/1, Jackal: "cost [Small]"}
A: {play: [Lappet-faced Vulture, Doe], hand: [Jackal]}
B: {play: [Rival]}
alternatives:
  - name: grows for a death on either side, for good
    steps: [attack: Doe, block: [Rival], end turn]
    expect: {Lappet-faced Vulture: {stats: 4/4, counters: {+1/+1: 2}}}
  - name: not for a meal
    steps: [{play: Jackal, pay: [Doe]}]
    expect: {Lappet-faced Vulture: {stats: 2/2}}
---
name: Cheetah
cards: {Buck: "3/5, value 2", Brute: 3/6}
A: {play: [Cheetah]}
B: {play: [Buck, Brute]}
alternatives:
  - name: kills before it is hurt, and then misses one Refresh
    steps:
      - {hunt: Cheetah, target: Buck}
      - expect: {A: {corpses: [Buck]}, Cheetah: {marked: 0}}
      - end turn
      - end turn
      - expect: {active: A, Cheetah: {exhausted: true}}
      - end turn
      - end turn
    expect: {active: A, Cheetah: {exhausted: false}}
  - name: readies after an attack that is no Hunt
    steps: [attack: Cheetah, block: [Buck], end turn, end turn]
    expect: {active: A, B: {discard: [Buck]}, Cheetah: {exhausted: false}}
  - name: strikes first as a blocker too
    steps: [end turn, attack: Buck, block: [Cheetah]]
    expect: {B: {discard: [Buck]}, Cheetah: {marked: 0}}
  - name: a survivor strikes back
    steps: [{hunt: Cheetah, target: Brute}]
    expect: {B: {corpses: [Cheetah]}, Brute: {marked: 5}}
---
name: Lioness
cards: {Doe: 0/1, Brute: 0/9, Wolf: "2/2, Hunt"}
A: {play: [Lioness, Wolf]}
B: {play: [Doe, Brute]}
alternatives:
  - name: has a cub when she kills in a Hunt
    steps: [{hunt: Lioness, target: Doe}]
    expect:
      A: {animals: [Lioness, Wolf, Lion Cub token], corpses: [Doe]}
      Lion Cub: {stats: 1/1, yield: [Baby], value: 0}
  - name: not when the prey lives
    steps: [{hunt: Lioness, target: Brute}]
    expect: {A: {animals: [Lioness, Wolf]}}
  - name: not when she kills a blocker
    steps: [attack: Lioness, block: [Doe]]
    expect: {A: {animals: [Lioness, Wolf]}, B: {discard: [Doe]}}
  - name: not when another kills
    steps: [{hunt: Wolf, target: Doe}]
    expect: {A: {animals: [Lioness, Wolf], corpses: [Doe]}}
---
name: Lion King of the Pride
cards: {Nomad: "2/2, family Lion", Rival: "2/2, family Lion", Doe: 1/1}
A: {play: [Lion King of the Pride, Nomad, Doe]}
B: {play: [Rival]}
steps: [attack: Nomad]
expect:
  Nomad: {stats: 3/3, keywords: [Prowl], exhausted: false}
  Lion King of the Pride: {stats: 6/6}
  Doe: {stats: 1/1, keywords: []}
  Rival: {stats: 2/2, keywords: []}
---
name: Honey Badger
about: It compares the piles' values, not their sizes, and a tie is not enough.
cards: {Doe: "0/1, value 1", Buck: value 2}
A: {play: [Honey Badger], corpses: [Doe]}
B: {play: [Honey Badger, {card: Doe, as: prey}], corpses: [Buck]}
steps:
  - expect: {A's Honey Badger: {stats: 5/4}, B's Honey Badger: {stats: 3/2}}
  - {hunt: A's Honey Badger, target: prey}
expect: {A: {score: 2}, B: {score: 2}, Honey Badger: {stats: 3/2}}
---
name: Nile Crocodile
cards:
  Buffalo: Large
  Hare: Small
  Friend: 1/1
  Doe: 1/3, value 2
  Fawn: 1/1
  Brute: 1/4
  Sentinel: 1/1
A: {play: [Kelp, Buffalo, Hare, {card: Friend, exhausted: true}], hand: [Nile Crocodile]}
B:
  play:
    - {card: Doe, exhausted: true}
    - {card: Fawn, exhausted: true}
    - {card: Brute, exhausted: true}
    - Sentinel
steps:
  - play: Nile Crocodile
  - {choose: [Brute], refused: true}
  - {choose: [Sentinel], refused: true}
  - {choose: [Friend], refused: true}
  - choose: [Doe]
expect: {A: {corpses: [Doe], score: 2}, B: {animals: [Fawn, Brute, Sentinel]}}
---
name: Aardvark, two meals
cards: {Ant: Insect}
A: {play: [3 Ant], hand: [Aardvark], discard: [Ant]}
steps: [play: Aardvark]
expect: {A: {animals: [Ant, Aardvark]}, Aardvark: {counters: {Fat: 2}, stats: 2/6}}
---
name: Aardvark, a Baby that is no Insect
cards: {Pup: "Baby, species Aardvark"}
A: {play: [Pup], hand: [Aardvark]}
steps: [{play: Aardvark, baby: Pup}]
expect: {A: {discard: [Pup]}, Aardvark: {stats: 2/4}}
---
name: Cheetah, whose prey flees
about: It has Hunted, although it never fought.
A: {play: [Cheetah]}
B: {play: [Thomson's Gazelle]}
steps:
  - {hunt: Cheetah, target: Thomson's Gazelle}
  - accept: Thomson's Gazelle
  - end turn
  - end turn
expect: {active: A, Cheetah: {exhausted: true}}
