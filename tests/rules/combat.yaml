name: combat-01 two blockers add their Damage and the attacker splits its own
cards:
  Brute: 5/7, value 4
A: {play: [Brute]}
B: {play: [Seal, Tuna]}
steps:
  - attack: Brute
  - {block: [Seal, Tuna], by: B}
  - {split: {Seal: 2, Tuna: 3}, by: A}
expect:
  A: {score: 0, animals: [], discard: [Brute], corpses: []}
  B: {score: 0, animals: [Seal], discard: [Tuna], corpses: [], zoo: 30}
  Seal: {stats: 3/4, marked: 2, defended: true, exhausted: false}
---
name: combat-01 every member of the group spends its defense
cards:
  Brute: 4/7
  Scout: 1/1
A: {play: [Brute, Scout]}
B: {play: [Seal, Tuna]}
steps:
  - attack: Brute
  - block: [Seal, Tuna]
  - split: {Seal: 2, Tuna: 2}
  - attack: Scout
  - {block: Seal, refused: has defended}
  - {block: Tuna, refused: has defended}
expect:
  B: {zoo: 29}
---
name: combat-02 the quick guide's blocked attack
cards:
  Brute: 3/4, value 2
  Guard: 2/3, value 2
A: {play: [Brute]}
B: {play: [Guard]}
steps: [attack: Brute, block: Guard]
expect:
  Brute: {marked: 2, exhausted: true, attacked: true}
  A: {score: 0, corpses: []}
  B: {score: 0, discard: [Guard], zoo: 30}
---
name: combat-03 a split adds up exactly and never spills
cards:
  Brute: 5/9
  Left: 1/3
  Right: 1/3
A: {play: [Brute]}
B: {play: [Left, Right]}
steps:
  - attack: Brute
  - block: [Left, Right]
  - {split: {Left: 5, Right: 5}, refused: add up to 5}
  - {split: {Left: 2, Right: 2}, refused: add up to 5}
  - {split: {Left: 6, Right: -1}, refused: 0 or more}
alternatives:
  - steps: [split: {Left: 1, Right: 4}]
    expect: {Left: {marked: 1}, Brute: {marked: 2}, B: {discard: [Right], zoo: 30}}
  - steps: [split: {Left: 5, Right: 0}]
    expect: {Right: {marked: 0}, Brute: {marked: 2}, B: {discard: [Left], zoo: 30}}
---
name: combat-04 both die and nothing overflows
cards:
  Brute: 8/2, value 3
  Sprite: 2/1, value 1, token
A: {play: [Brute]}
B: {play: [Sprite]}
steps: [attack: Brute, block: Sprite]
expect:
  Sprite: {zone: gone}
  A: {score: 0, discard: [Brute], corpses: []}
  B: {score: 0, discard: [], corpses: [], zoo: 30}
---
name: combat-05 one defense a turn, for blocks and Ambush alike
cards:
  Scout: 1/9
  Brute: 1/9
  Stalker: 1/9, Hunt
  Guard: 1/5, Ambush
  Doe: 0/5
A: {play: [Scout, Brute, Stalker]}
B: {play: [Guard, Doe]}
steps:
  - attack: Scout
  - block: Guard
  - attack: Brute
  - {block: Guard, refused: has defended}
  - {hunt: Stalker, target: Doe}
  - {intercept: Guard, refused: has defended}
  - expect: {Guard: {exhausted: false, defended: true, marked: 1}, Doe: {marked: 1}}
  - end turn
  - expect: {active: B, Guard: {defended: false}}
  - end turn
  - {hunt: Stalker, target: Doe}
  - intercept: Guard
expect:
  Guard: {marked: 1, defended: true}
---
name: combat-06 Ravage outside an attack collects nothing
cards:
  Doe: value 4
  Storm: {type: event, abilities: [{kind: effect, effects: [{do: ravage, count: 3}]}]}
A: {hand: [Storm]}
B: {zoo: [Kelp, Doe, Bush]}
steps: [play: Storm]
expect:
  A: {score: 0, corpses: []}
  B: {discard: [Kelp, Doe, Bush], zoo: 27}
---
name: combat-07 the last fight decides who collects
cards:
  Brute: 3/9
  Stalker: 2/4, Hunt
  Guard: 1/5, value 3
A: {play: [Brute, Stalker]}
B: {play: [Guard]}
steps:
  - attack: Brute
  - block: Guard
  - expect: {Guard: {marked: 3}}
  - {hunt: Stalker, target: Guard}
expect:
  A: {score: 3, corpses: [Guard]}
  B: {discard: []}
  Stalker: {marked: 1}
---
name: combat-08 Prowl keeps it ready for one attack and a later block
cards:
  Cat: 4/4, Prowl
  Brute: 1/9
A: {play: [Cat]}
B: {play: [Brute]}
steps:
  - attack: Cat
  - block: Brute
  - expect: {Cat: {exhausted: false, attacked: true, marked: 1}}
  - {attack: Cat, refused: has attacked}
  - end turn
  - attack: Brute
  - block: Cat
expect: {Brute: {marked: 4}, A: {zoo: 30}}
---
name: combat-09 a hit Ravages the current Damage
cards:
  Mite: 0/1
  Brute: 2/2
A: {play: [Mite, {card: Brute, counters: {+1/+1: 1}}]}
B: {zoo: [2 Kelp, 2 Bush]}
steps:
  - attack: Mite
  - expect: {B: {zoo: 30}}
  - attack: Brute
expect:
  A: {score: 0}
  B: {zoo: 27, discard: [2 Kelp, Bush]}
---
name: combat-10 any number may block, each with its own Defense
cards:
  Brute: 2/9
  Ant: 1/2, family Ant
  Bee: 1/2, family Bee
  Cat: 1/2, family Cat
  Dog: 1/2, family Dog
A: {play: [Brute]}
B: {play: [Ant, Bee, Cat, Dog]}
steps:
  - attack: Brute
  - block: [Ant, Bee, Cat, Dog]
  - split: {Cat: 2}
expect:
  Brute: {marked: 4}
  B: {animals: [Ant, Bee, Dog], discard: [Cat]}
  Ant: {stats: 1/2, marked: 0, swarm: 1}
---
name: line-250 nobody attacks or Hunts on the first turn, but the second player may at once
turn: 1
cards:
  Stalker: 2/2, Hunt
  Brute: 3/3
A: {play: [Stalker]}
B: {play: [Brute]}
steps:
  - {attack: Stalker, refused: first turn}
  - {hunt: Stalker, target: Brute, refused: first turn}
  - end turn
  - attack: Brute
expect: {turn: 2, A: {zoo: 27}}
---
name: line-250 only ready Animalia of the right side attack and block
cards:
  Brute: 2/2
  Sleeper: 2/2
  Guard: 1/5
A: {play: [Brute, Kelp, {card: Sleeper, exhausted: true}]}
B: {play: [Bush, {card: Guard, exhausted: true}]}
steps:
  - {attack: Sleeper, refused: exhausted}
  - {attack: Kelp, refused: not an Animalia}
  - {attack: Guard, refused: it is B's}
  - attack: Brute
  - {block: Guard, refused: exhausted}
  - {block: Bush, refused: not an Animalia}
expect: {B: {zoo: 28}}
---
name: line-252 a blocker counts once in its group
cards:
  Brute: 1/9
  Guard: 2/5
A: {play: [Brute]}
B: {play: [Guard]}
steps:
  - attack: Brute
  - {block: [Guard, Guard], refused: true}
  - block: Guard
expect: {Brute: {marked: 2}}
---
name: line-254 a blocker that dies still deals the Damage that it had
cards:
  Brute: 6/6
  Jackal: 2/2, Pack Tactics, family Jackal
A: {play: [Brute]}
B: {play: [{card: Jackal, as: one}, {card: Jackal, as: two}]}
steps:
  - attack: Brute
  - block: [one, two]
  - split: {one: 6, two: 0}
expect:
  A: {discard: [Brute]}
  two: {stats: 2/2, marked: 0}
---
name: line-258 readying restores no defense
cards:
  Brute: 1/9
  Guard:
    is: 1/5
    abilities: [{kind: triggered, when: {event: attack_ends}, effects: [{do: exhaust, target: self}, {do: ready, target: self}]}]
A: {play: [2 Brute]}
B: {play: [Guard]}
steps:
  - attack: Brute
  - block: Guard
  - attack: Brute
  - {block: Guard, refused: has defended}
expect: {triggered: [Guard], Guard: {exhausted: false}, B: {zoo: 29}}
---
name: line-262 captured cards neither die nor are consumed, and keep their owner
cards:
  Brute: 4/4
  Mite: value 0
  Martyr:
    is: value 3
    abilities:
      - {kind: triggered, when: {event: dies}, effects: [{do: draw}]}
      - {kind: triggered, when: {event: consumed}, effects: [{do: draw}]}
  Mourner:
    abilities: [{kind: triggered, when: {event: dies, card: {}}, effects: [{do: draw}]}]
A: {play: [Brute, Mourner]}
B: {zoo: [Martyr, Tundra, Mite, Kelp, Seal]}
steps: [attack: Brute]
expect:
  triggered: []
  A: {score: 3, corpses: [Martyr, Mite]}
  B: {discard: [Tundra, Kelp], zoo_top: [Seal]}
  Martyr: {zone: A's corpses, owner: B}
---
name: line-262 a hit takes what is left of the Zoo and wins
cards:
  Brute: 5/5
  Doe: value 2
A: {play: [Brute]}
B: {zoo: [Doe], zoo_size: 2}
steps: [attack: Brute]
expect: {winner: A, reason: zoo, A: {score: 2}, B: {zoo: 0}}
---
name: line-262 negative Damage Ravages nothing and heals nothing
cards:
  Mite: 1/5
  Guard: 0/5
A: {play: [{card: Mite, boost: -3/+0}]}
B: {play: [{card: Guard, marked: 2}]}
steps: [attack: Mite]
alternatives:
  - expect: {B: {zoo: 30, discard: []}}
  - steps: [block: Guard]
    expect: {Guard: {marked: 2}}
---
name: line-262 an attack whose blocker has left is still blocked
cards:
  Brute: 3/3
  Decoy:
    abilities: [{kind: triggered, when: {event: defends}, effects: [{do: return_to_hand, target: self}]}]
A: {play: [Brute]}
B: {play: [Decoy]}
steps: [attack: Brute, block: Decoy]
expect: {B: {zoo: 30, hand: [Decoy]}, Brute: {marked: 0}}
---
name: line-266 damage clears on both sides at End
cards:
  Brute: 2/3
  Guard: 2/3
A: {play: [Brute]}
B: {play: [Guard]}
steps:
  - attack: Brute
  - block: Guard
  - expect: {Brute: {marked: 2}, Guard: {marked: 2}}
  - end turn
expect: {Brute: {marked: 0, exhausted: true}, Guard: {marked: 0}}
---
name: line-266 a wound and the boost that outweighs it end together
cards:
  Guard: 1/2
A: {play: [{card: Guard, boost: +0/+2, marked: 3}]}
steps: [end turn]
expect: {Guard: {stats: 1/2, marked: 0}}
---
name: line-268 a blocking death is a fight death, and takes its Equipment along
cards:
  Brute: 3/9
  Guard: 1/1, value 2
  Mourner:
    abilities: [{kind: triggered, when: {event: dies, card: {}, in_fight: true}, effects: [{do: draw}]}]
A: {play: [Brute, Mourner]}
B: {play: [Guard, {card: Foraging Harness, attached_to: Guard}]}
steps: [attack: Brute, block: Guard]
expect:
  A: {hand: 1, score: 0}
  B: {discard: [Guard, Foraging Harness], fields: []}
  Brute: {marked: 2}
---
name: line-278 watchers that die in the same fight see nothing
cards:
  Brute: 3/1
  Mourner:
    abilities: [{kind: triggered, when: {event: dies, card: {other: true}}, effects: [{do: draw}]}]
A: {play: [Brute]}
B: {play: [{card: Mourner, as: brave}, {card: Mourner, as: shy}]}
steps: [attack: Brute, block: brave]
expect: {triggered: [shy, shy], B: {hand: 2}}
---
name: line-278 endless mandatory deaths are a draw
cards:
  Wisp:
    is: 1/0, token
    abilities: [{kind: triggered, when: {event: dies}, effects: [{do: create, tokens: [Wisp]}]}]
  Spark: {type: event, abilities: [{kind: effect, effects: [{do: create, tokens: [Wisp]}]}]}
A: {hand: [Spark]}
steps: [play: Spark]
expect: {winner: nobody, reason: endless_triggers}
---
name: line-278 a chain of 99 waves runs to its end
cards:
  Wisp: 1/0, token
  Spark: {type: event, abilities: [{kind: effect, effects: [{do: create, tokens: [Wisp]}]}]}
  Shrine:
    type: habitat
    abilities:
      - kind: triggered
        when: {event: dies, card: {}}
        effects: [{do: create, tokens: [Wisp]}, {do: count_down, counter: wick}]
A: {hand: [Spark], play: [{card: Shrine, counters: {wick: 99}}]}
steps: [play: Spark]
expect: {winner: undecided, asked: main, A: {animals: [], discard: [Spark, Shrine]}}
---
name: line-278 a chain of 101 waves is stopped as a draw
cards:
  Wisp: 1/0, token
  Spark: {type: event, abilities: [{kind: effect, effects: [{do: create, tokens: [Wisp]}]}]}
  Shrine:
    type: habitat
    abilities:
      - kind: triggered
        when: {event: dies, card: {}}
        effects: [{do: create, tokens: [Wisp]}, {do: count_down, counter: wick}]
A: {hand: [Spark], play: [{card: Shrine, counters: {wick: 101}}]}
steps: [play: Spark]
expect: {winner: nobody, reason: endless_triggers}
---
name: line-278 many triggers at once are one wave
cards:
  Mite: 1/1, token
  Plague: {type: event, abilities: [{kind: effect, effects: [{do: destroy, target: {all: {controller: opponent}}}]}]}
  Mourner:
    abilities: [{kind: triggered, when: {event: dies, card: {}}, effects: [{do: add_counters, target: self, counter: tear}]}]
A: {hand: [Plague], play: [Mourner]}
B: {play: [120 Mite]}
steps: [play: Plague]
expect: {winner: undecided, Mourner: {counters: {tear: 120}}}
---
name: line-278 victory waits for the triggers, and can then be shared
cards:
  Stalker: 3/3, Hunt
  Martyr:
    is: 0/1, value 2
    abilities: [{kind: triggered, when: {event: dies}, effects: [{do: trophy, value: 1}]}]
A: {play: [Stalker], corpses: [trophy worth 38]}
B: {play: [Martyr], corpses: [trophy worth 39]}
steps: [{hunt: Stalker, target: Martyr}]
expect: {winner: nobody, reason: double_win, A: {score: 40}, B: {score: 40}}
---
name: line-416 Siberian Tiger Hunts without exhausting, and gains no Ambush
changes:
  Siberian Tiger: 7/6, Hunt, Prowl
cards:
  Doe: 1/1, value 1
  Cub: 1/9
  Stalker: 1/9, Hunt
A: {play: [Siberian Tiger, Cub]}
B: {play: [Doe, Stalker]}
steps:
  - {hunt: Siberian Tiger, target: Doe}
  - expect: {Siberian Tiger: {exhausted: false}, A: {score: 1}}
  - {attack: Siberian Tiger, refused: has attacked}
  - end turn
  - {hunt: Stalker, target: Cub}
  - {intercept: Siberian Tiger, refused: does not have Ambush}
---
name: line-416 Prowl needs a ready body, and Paragon does not grant it
cards:
  Cat: 4/4, Prowl
  Champion: 4/4, Paragon
A: {play: [{card: Cat, exhausted: true}, Champion]}
steps:
  - {attack: Cat, refused: exhausted}
  - attack: Champion
expect: {A: {exhausted: [Cat, Champion]}}
