name: line-172 Brown Bear cannot take back the animal that paid for Invasive Species
A: {hand: [Invasive Species, Brown Bear], play: [Fungi, Sardine, Herring, Moose]}
steps:
  - {play: Invasive Species, bringing: Brown Bear, without: Aquatic, pay: [Fungi, Sardine, Herring, Moose]}
  - {choose: [Moose], refused: true}
  - choose: [Sardine]
expect: {Moose: {zone: A's discard}}
---
name: line-392 of a shared Any, an Animalia pays for the invasive card before its sponsor
cards:
  Cub:
    is: cost [Any] [Small]
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: recover, meals: true}]}]
A: {hand: [Invasive Species, Cub], play: [Fungi, Kelp, Moose]}
steps:
  - {play: Invasive Species, bringing: Cub, without: Small, pay: [Fungi, Kelp, Moose]}
  - choose: [Moose]
expect: {Moose: {zone: hand}}
---
name: line-344 Bird Flu finds all its Birds before any leaves
cards:
  Roc: {is: "3/3, value 1", yield: {Bird: 1}, abilities: [{kind: static, affects: {}, yields: [Bird]}]}
A: {hand: [Bird Flu], play: [3 Kelp, Seal]}
B: {play: [Roc]}
steps: [{expect: {Seal: {yield: [Large, Aquatic, Bird]}}}, {play: Bird Flu, pay: [3 Kelp]}]
expect: {A: {animals: [], score: 1}}
---
name: line-278 an animal that a payment leaves at Defense 0 dies before the card arrives
A: {hand: [Emperor Penguin], play: [2 Kelp, {card: Emperor Penguin, as: old}, Gentoo, {card: Rabies, attached_to: Gentoo}]}
steps: [{expect: {Gentoo: {stats: 4/1}}}, {play: Emperor Penguin, pay: [2 Kelp, old]}]
expect: {Gentoo: {zone: A's discard}}
---
name: line-278 a card does not see the death that its own payment caused
cards:
  Mourner:
    is: cost [Paragon]
    abilities: [{kind: triggered, when: {event: dies, card: {}}, effects: [{do: trophy}]}]
  Keeper: {is: "1/1, Paragon", abilities: [{kind: static, affects: {other: true}, defense: 1}]}
A: {hand: [Mourner], play: [Keeper, Gentoo, {card: Rabies, attached_to: Gentoo}]}
steps: [{play: Mourner, pay: [Keeper]}]
expect: {A: {animals: [Mourner], score: 0}}
---
name: line-278 an animal at Defense 0 dies between two effects of one card
cards:
  Shock:
    type: event
    abilities:
      - kind: effect
        effects:
          - {do: boost, target: {all: {}}, defense: -1, until: turn}
          - {do: add_counters, target: {all: {}}, counter: +1/+1}
  Mouse: 1/1
  Ox: 2/2
A: {hand: [Shock], play: [Mouse, Ox]}
steps: [play: Shock]
expect: {A: {animals: [Ox]}}
---
name: line-174 Reef Shark stays exhausted when its target cheats death
A: {play: [Reef Shark]}
B: {play: [Zombie Beetle, Mayfly]}
steps: [{hunt: Reef Shark, target: Zombie Beetle}, {choose: [Mayfly]}]
expect: {A: {score: 0}, B: {animals: [Zombie Beetle]}, Reef Shark: {exhausted: true}}
---
name: line-408 Neurotoxin Kills a Swarm whichever member is eaten
A: {play: [Black Widow]}
B: {play: [Zombie Beetle, {card: Mayfly, as: front}, {card: Mayfly, as: m2, behind: front}, {card: Mayfly, as: m3, behind: front}]}
steps: [{attack: Black Widow}, {block: [Zombie Beetle, front]}, {split: {Zombie Beetle: 3, front: 0}}]
alternatives:
  - {name: a rear member, steps: [{choose: [m3]}], expect: {A: {score: 2}, B: {animals: [Zombie Beetle]}}}
  - {name: the front, steps: [{choose: [front]}, {choose: [m2]}], expect: {A: {score: 2}, B: {animals: [Zombie Beetle]}}}
  - {name: the front and the rest separate, steps: [{choose: [front]}, {choose: []}], expect: {A: {score: 2}, B: {animals: [Zombie Beetle]}}}
---
name: line-302 a Hunt follows a Swarm whose front is eaten during the interception
changes:
  Zombie Beetle: 0/1, Insect, Ambush
cards:
  Stalker: 5/9, Hunt
B: {play: [Zombie Beetle, {card: Mayfly, as: front}, {card: Mayfly, as: m2, behind: front}, {card: Mayfly, as: m3, behind: front}]}
A: {play: [Stalker]}
steps: [{hunt: Stalker, target: front}, intercept: Zombie Beetle, choose: front]
alternatives:
  - {steps: [choose: m2], expect: {A: {corpses: [2 Mayfly]}}}
  - {steps: [choose: m3], expect: {A: {corpses: [2 Mayfly]}}}
  - {steps: [{choose: []}], expect: {A: {corpses: [Mayfly]}, B: {animals: [Zombie Beetle, m3]}}}
---
name: line-302 an attack goes on when the attacking Swarm loses its front, and keeps its boost
cards:
  Ant: 1/1, Swarm, family Ant
  Martyr:
    is: 1/1, Swarm, Insect, family Ant
    abilities:
      - kind: triggered
        when: {event: attacks}
        effects:
          - {do: boost, target: self, damage: 3, until: attack}
          - {do: boost, target: {all: {name: Zombie Beetle}}, defense: -9, until: attack}
A: {play: [Zombie Beetle, {card: Martyr, as: front}, {card: Ant, as: second, behind: front}, {card: Ant, as: third, behind: front}]}
B: {zoo: [9 Kelp], zoo_size: 9}
steps: [attack: front, choose: front, choose: third]
expect: {B: {zoo: 4}, third: {stats: 2/2}}
---
name: line-344 Rabies stays on its card, and counts only while that card is at the front
A: {play: [{card: Herring, as: rabid}, {card: Herring, as: sound, behind: rabid}, {card: Rabies, attached_to: rabid}]}
steps:
  - expect: {rabid: {stats: 4/2}}
  - lead: sound
  - expect: {sound: {stats: 2/3}, Rabies: {attached_to: rabid}}
  - separate: rabid
expect: {rabid: {stats: 3/1}, sound: {stats: 1/2}}
---
name: line-342 a payment for Foraging Harness leaves it a host
cards:
  Mouse: 1/1
  Ox: 5/5
A: {hand: [Foraging Harness], play: [Kelp, Mouse, Ox, {card: Foraging Harness, as: worn, attached_to: Ox}]}
steps:
  - {play: Foraging Harness, pay: [Kelp, Mouse], refused: nothing to attach to}
  - play: Foraging Harness
expect: {Mouse: {stats: 2/1, keywords: [Hunt]}, A: {discard: [Ox, worn]}}
---
name: line-342 Foraging Harness cannot be played if only its host could pay
A: {hand: [Foraging Harness], play: [Kelp, Sardine]}
steps: [{play: Foraging Harness, refused: the payment would leave it nothing to attach to}]
expect: {A: {hand: 1, animals: [Sardine]}}
---
name: line-170 a proposed payment spares the only target of what it pays for
cards:
  Mouse: 1/1, Small
  Ox: 5/5
  Feast: {type: event, cost: "[Any]", abilities: [{kind: effect, effects: [{do: add_counters, counter: Fat, target: {choose: {yields: [Small]}}}]}]}
A: {hand: [Feast], play: [Mouse, Ox]}
steps: [play: Feast]
expect: {Mouse: {counters: {Fat: 1}}, A: {animals: [Mouse]}}
---
name: line-176 Marsh offers each player its trigger once a turn, taken or not
cards:
  Mouse: Small
A: {hand: [3 Mouse], play: [Marsh, Fungi, {card: Fungi, exhausted: true}]}
steps: [play: Mouse, decline: Marsh, play: Mouse]
expect: {asked: main, A: {exhausted: [Fungi]}}
