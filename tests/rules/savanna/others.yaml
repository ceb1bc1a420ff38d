name: Stampede
cards: {Doe: 1/1, Buck: 2/3, Rival: 1/1, Latecomer: 1/1}
A: {play: [3 Bush, Doe, Buck], hand: [Stampede, Latecomer]}
B: {play: [Rival]}
steps:
  - {play: Stampede, pay: [3 Bush]}
  - play: Latecomer
  - expect: {Doe: {stats: 3/1}, Buck: {stats: 4/3}, Rival: {stats: 1/1}, Latecomer: {stats: 1/1}}
  - end turn
expect: {Doe: {stats: 1/1}, Buck: {stats: 2/3}, A: {discard: [Stampede]}}
---
name: Tranquilizer Dart
cards: {Friend: 1/1, Doe: 1/1, Stolen: 1/1}
A: {play: [2 Bush, Friend], hand: [Tranquilizer Dart]}
B: {play: [Doe, Kelp, {card: Stolen, owner: A}]}
steps:
  - {play: Tranquilizer Dart, pay: [2 Bush]}
  - {choose: [Friend], refused: true}
  - {choose: [Kelp], refused: true}
alternatives:
  - name: returns an opposing Animalia
    steps: [choose: [Doe]]
    expect: {A: {hand: []}, B: {hand: [Doe], animals: [Stolen]}}
  - name: to its owner, and not its controller
    steps: [choose: [Stolen]]
    expect: {A: {hand: [Stolen]}, B: {hand: [], animals: [Doe]}}
---
name: Great Migration
A: {play: [Bush, Tree], hand: [Great Migration], zoo: [Bamboo, 2 Kelp, Fungi]}
steps:
  - play: Great Migration
  - {choose: [Bamboo], refused: true}
  - {choose: [2 Kelp, Fungi], refused: true}
alternatives:
  - name: finds two Basics
    steps: [choose: [Kelp, Fungi]]
    expect: {A: {hand: [Kelp, Fungi], zoo: 28, resources: 2}}
  - name: or fewer
    steps: [choose: [Fungi]]
    expect: {A: {hand: [Fungi], zoo: 29}}
---
name: Bushfire
cards: {Doe: "1/2, value 2", Buck: 1/3, Hare: "1/1, value 1", Mole: "1/1, Burrow", Hawk: "1/1, Fly"}
A: {play: [2 Bush, Tree, Hare, Mole], hand: [Bushfire]}
B: {play: [Doe, Buck, Hawk]}
steps: [{play: Bushfire, pay: [2 Bush, Tree]}]
expect:
  A: {animals: [Mole], discard: [Hare, Bushfire], score: 0, zoo: 30}
  B: {animals: [Buck, Hawk], discard: [Doe], score: 0, zoo: 30}
  Buck: {marked: 2}
---
name: Field Notes
A: {play: [Bush], hand: [Field Notes, Orca], zoo: [Tree, Kelp]}
B: {hand: [Seal]}
steps:
  - play: Field Notes
  - {choose: [Seal], refused: true}
  - {choose: [], refused: true}
  - {choose: [Kelp], by: A}
expect: {A: {hand: [Orca, Tree], discard: [Field Notes, Kelp], zoo: 28}, B: {hand: [Seal]}}
---
name: Grant Proposal
A: {play: [Tree, Bush], hand: [Grant Proposal], discard: [Orca, Seal, Kelp]}
B: {discard: [Tuna]}
steps: [play: Grant Proposal]
alternatives:
  - name: draws two
    steps: [choose: 1]
    expect: {A: {hand: [2 Blank], discard: [Orca, Seal, Kelp, Grant Proposal]}}
  - name: or returns an Animalia
    steps:
      - choose: 2
      - {choose: [Kelp], refused: true}
      - {choose: [Tuna], refused: true}
      - choose: [Seal]
    expect: {A: {hand: [Seal], zoo: 30}}
---
name: Radio Collar
cards: {Doe: "1/1, Small", Fawn: 1/1, Brute: 5/5, Jackal: "cost [Small]"}
A: {play: [Bush, Doe, Fawn], hand: [Radio Collar, Jackal]}
B: {play: [Brute]}
steps:
  - {play: Radio Collar, pay: [Bush]}
  - choose: [Doe]
  - expect: {Doe: {stats: 1/3}, Fawn: {stats: 1/1}}
alternatives:
  - name: draws two when its host dies
    steps: [attack: Doe, block: [Brute]]
    expect: {A: {hand: [Jackal, 2 Blank], discard: [Doe, Radio Collar]}, B: {hand: []}}
  - name: not when another dies
    steps: [attack: Fawn, block: [Brute]]
    expect: {A: {hand: [Jackal], discard: [Fawn]}}
  - name: not when its host is consumed
    steps: [play: Jackal]
    expect: {A: {hand: [], discard: [Doe, Radio Collar]}}
---
name: Ivory Tusks
cards: {Doe: 1/1, Fawn: 1/1, Wolf: "1/3, Hunt"}
A: {play: [Tree, Bush, Doe, Fawn], hand: [Ivory Tusks]}
B: {play: [Wolf]}
steps:
  - {play: Ivory Tusks, pay: [Tree, Bush]}
  - choose: [Doe]
  - end turn
  - {hunt: Wolf, target: Fawn}
  - intercept: [Doe]
expect:
  A: {corpses: [Wolf]}
  Doe: {stats: 3/2, keywords: [Ambush]}
  Fawn: {stats: 1/1, keywords: []}
---
name: Savanna
cards: {Wolf: "2/2, Hunt", Rival: "3/3, Hunt", Doe: 1/1}
A: {play: [2 Bush, Wolf, Doe], hand: [Savanna]}
B: {play: [Rival]}
steps:
  - expect: {Wolf: {stats: 2/2}}
  - play: Savanna
expect: {Wolf: {stats: 3/2}, Rival: {stats: 4/3}, Doe: {stats: 1/1}}
---
name: Drought, with a Resource
cards: {Doe: 1/1, Buck: value 2, Fawn: 1/1}
A: {play: [Drought, Tree, Doe]}
B: {play: [Bush, Buck, Fawn]}
steps: [end turn]
alternatives:
  - name: the player whose turn starts may pay
    steps: [{accept: Drought, by: B}]
    expect: {A: {animals: [Doe], exhausted: []}, B: {animals: [Buck, Fawn]}}
  - name: or sacrifices, and so does its own player
    steps:
      - {decline: Drought, by: B}
      - {choose: [Doe], refused: true}
      - {choose: [Buck], by: B}
      - expect: {A: {animals: [Doe], score: 0}, B: {discard: [Buck], resources: [Bush]}}
      - end turn
      - {decline: Drought, by: A}
    expect: {A: {discard: [Doe]}, B: {animals: [Fawn]}}
---
name: Drought, with no ready Resource
about: A turn starts before its Refresh, so a Resource that was used last turn cannot pay.
cards: {Doe: 1/1}
A: {play: [Drought, Tree]}
B: {play: [{card: Bush, exhausted: true}, Doe]}
steps: [end turn]
expect: {B: {discard: [Doe], resources: [Bush]}}
---
name: Termite Mound
A: {play: [Termite Mound]}
steps:
  - use: Termite Mound
  - {use: Termite Mound, refused: true}
expect:
  A: {animals: 1, exhausted: [Termite Mound]}
  Termite token: {stats: 0/1, yield: [Insect], value: 0, keywords: []}
---
name: Acacia
cards: {Browser: "cost [Tree]", Grazer: "cost [Bush]", Diver: "cost [Kelp]"}
A: {hand: [Acacia, Browser, Grazer, Diver]}
steps:
  - play: Acacia
  - expect: {Acacia: {exhausted: true}}
  - {play: Grazer, refused: true}
  - end turn
  - end turn
  - {play: Diver, refused: true}
alternatives:
  - name: pays as a Tree, and only once
    steps: [play: Browser, {play: Grazer, refused: true}]
    expect: {A: {animals: [Browser], exhausted: [Acacia]}}
  - name: pays as a Bush
    steps: [play: Grazer]
    expect: {A: {animals: [Grazer], exhausted: [Acacia]}}
---
name: Play Dead
cards: {Wolf: "5/5, Hunt", Jackal: "5/5, Hunt", Doe: 1/1, Fawn: 1/1}
A: {play: [Wolf, Jackal]}
B: {play: [Bush, Doe, Fawn], hand: [Play Dead]}
alternatives:
  - name: shields the prey for the whole turn
    steps:
      - {hunt: Wolf, target: Doe}
      - {respond: Play Dead, pay: [Bush], by: B}
      - {hunt: Jackal, target: Doe}
    expect: {Doe: {marked: 0}, Wolf: {marked: 1}, A: {corpses: []}, B: {discard: [Play Dead]}}
  - name: not its neighbour, and not on a later turn
    steps:
      - {hunt: Wolf, target: Doe}
      - {respond: Play Dead, pay: [Bush]}
      - {hunt: Jackal, target: Fawn}
      - end turn
      - end turn
      - {hunt: Wolf, target: Doe}
    expect: {A: {corpses: [Fawn, Doe]}}
  - name: not against an attack that is no Hunt
    steps: [attack: Wolf, {respond: Play Dead, refused: true}]
  - name: not in its player's own Main
    steps: [end turn, {play: Play Dead, refused: true}]
---
name: Alarm Call
A: {play: [2 Bush], hand: [Dung Beetle, Savanna]}
B: {play: [2 Bush], hand: [Alarm Call]}
alternatives:
  - name: cancels an Animalia, whose cost stays paid
    steps: [play: Dung Beetle, {respond: Alarm Call, by: B}]
    expect:
      A: {animals: [], discard: [Dung Beetle], exhausted: [Bush], hand: [Savanna]}
      B: {discard: [Alarm Call], exhausted: [2 Bush]}
  - name: and no other kind of card
    steps: [play: Savanna, {respond: Alarm Call, refused: true}]
    expect: {Savanna: {zone: play}}
---
name: Safari Jeep
cards: {Champion: Paragon, Friend: 1/1, Doe: 1/1, Buck: 1/1}
A: {play: [Champion, Friend], aliens: [Safari Jeep]}
B: {play: [Doe, Buck, Bush]}
steps: [play: Safari Jeep]
expect:
  A: {hand: [2 Blank], exhausted: [], discard: [Champion], used_aliens: [Safari Jeep]}
  B: {exhausted: [Doe, Buck], hand: []}
---
name: Poacher
cards: {Champion: Paragon, Doe: value 4, Fawn: value 1, Brute: value 5}
A: {play: [Champion, Bush], aliens: [Poacher]}
B: {play: [Doe, Fawn, Brute]}
steps:
  - play: Poacher
  - {choose: [Brute], refused: true}
  - choose: [Doe]
  - end turn
  - end turn
expect:
  A: {animals: [Doe], discard: [Champion, Bush], used_aliens: [Poacher], score: 0}
  B: {animals: [Fawn, Brute]}
  Doe: {owner: B}
