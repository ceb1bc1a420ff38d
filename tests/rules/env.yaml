name: env-01 Deep Sea shrinks what is neither Aquatic nor Dive, on both sides
changes:
  Deep Sea: {cost: ""}
  Brown Bear: {keywords: []}
cards:
  Plain: 2/3
  Carp: 2/3, Aquatic
  Diver: 2/3, Dive
A: {hand: [Deep Sea], play: [Plain, Carp]}
B: {play: [Brown Bear, Diver]}
steps: [play: Deep Sea]
expect: {Plain: {stats: 1/2}, Brown Bear: {stats: 4/4}, Carp: {stats: 2/3}, Diver: {stats: 2/3}}
---
name: env-02 each statistic has its own floor
changes:
  Deep Sea: {cost: ""}
  Northern Krill: {keywords: []}
cards:
  Plain: 3/1
  Ox: 5/5
A: {hand: [Deep Sea], play: [Northern Krill, Plankton, {card: Ox, food_only: true}, Plain]}
steps: [play: Deep Sea]
expect:
  Northern Krill: {stats: 0/1}
  Plankton: {stats: 0/1}
  Ox: {stats: 0/0}
  Plain: {stats: 2/1}
  A: {animals: 4}
---
name: env-03 Deep Sea grounds Sniper Dragonfly and its prey
changes:
  Sniper Dragonfly: Insect, Winged, Hunt, Fly
cards:
  Plain: 1/9
  Bat: 1/9, Fly
A: {play: [Deep Sea, Sniper Dragonfly]}
B: {play: [Plain, Bat]}
expect: {Sniper Dragonfly: {stats: 3/3, keywords: [Hunt], yield: [Insect, Winged]}}
alternatives:
  - steps: [attack: Sniper Dragonfly, block: Plain]
    expect: {Plain: {marked: 3}}
  - steps: [{hunt: Sniper Dragonfly, target: Bat}]
    expect: {Bat: {marked: 3}, triggered: []}
---
name: env-04 suppressed keywords come back
cards:
  Duck: 3/3, Aquatic, Fly
A:
  hand: [Changing Conditions]
  play: [Deep Sea, Duck, {card: Borrowed Burrow, attached_to: Duck}, Bush, Tree]
steps:
  - expect: {Duck: {stats: 3/3, keywords: []}}
  - play: Changing Conditions
expect: {Duck: {stats: 3/3, keywords: [Fly, Burrow]}}
---
name: env-05 Tundra needs both Large and Herbivore
cards:
  Elk: 3/3, Large, trait Herbivore, value 2
  Hare: 3/3, Small, trait Herbivore
  Lion: 3/3, Large
A: {hand: [Tundra], play: [Elk, Hare, Bush, Tree]}
B: {play: [Elk, Lion]}
steps: [play: Tundra]
expect:
  Elk: {stats: 4/4, counters: {}, value: 2}
  Hare: {stats: 3/3}
  Lion: {stats: 3/3}
  A: {exhausted: [Bush, Tree]}
---
name: env-06 losing Tundra's bonus kills, unscored
cards:
  Elk: 3/3, Large, trait Herbivore, value 2
A: {hand: [Changing Conditions], play: [Bush, Tree]}
B: {play: [Tundra, {card: Elk, marked: 3}]}
steps:
  - expect: {Elk: {stats: 4/4}}
  - play: Changing Conditions
expect: {A: {score: 0, discard: [Changing Conditions]}, B: {score: 0, discard: [Tundra, Elk]}}
---
name: env-07 an invoked Wood Frog may discard Zoo, and its copy may not
changes:
  Wood Frog: 2/3, cost [Bush]
A: {hand: [Wood Frog], play: [2 Bush, Camera, {card: Wood Frog, as: old}]}
B: {play: [{card: Zoo, counters: {turn: 3}}]}
alternatives:
  - steps: [play: Wood Frog, accept: Wood Frog, attack: old]
    expect: {B: {fields: [], zoo: 28, discard: [Zoo, 2 Blank]}, A: {exhausted: [Bush, old]}}
  - steps: [play: Wood Frog, decline: Wood Frog, {attack: old, refused: forbids}]
    expect: {B: {fields: [Zoo]}}
  - steps: [use: Camera, choose: old, {accept: Wood Frog, refused: nothing asks}]
    expect: {B: {fields: [Zoo]}, A: {animals: [old, Wood Frog token]}}
---
name: env-08 Desert ends Dive's evasion and hardens Burrow
cards:
  Diver: 2/2, Dive
  Digger: 2/2, Burrow
  Plain: 0/5
A: {play: [Desert, Diver, Digger]}
B: {play: [2 Plain]}
steps:
  - attack: Digger
  - {block: Plain, refused: no answer to Burrow}
  - attack: Diver
  - block: Plain
expect: {Diver: {stats: 2/2, keywords: [Dive]}, Digger: {stats: 2/3}, B: {zoo: 28}}
---
name: env-09 under Marsh everyone answers Dive
cards:
  Bat: 1/9, Fly
  Hen: 2/5, Bird
  Plain: 1/5
A: {play: [Marsh, Bat]}
B: {play: [Hen, Plain]}
steps: [attack: Bat, {block: Plain, refused: no answer to Fly}, block: Hen]
expect: {Bat: {keywords: [Fly, Dive], marked: 2}, Hen: {keywords: [Dive]}, Plain: {keywords: [Dive]}}
---
name: env-10 a Hunt scores the current value and a capture the printed one
changes:
  Mosquito: 1/1, value 1
cards:
  Stalker: 1/9, Hunt
A: {play: [Marsh, Stalker]}
B: {play: [Mosquito], zoo: [Mosquito]}
alternatives:
  - steps: [{hunt: Stalker, target: Mosquito}]
    expect: {A: {score: 0, corpses: [Mosquito worth 0]}}
  - steps: [attack: Stalker]
    expect: {A: {score: 1, corpses: [Mosquito worth 1]}}
---
name: env-11 the Car hits the ending player even on the first turn
changes:
  Car: {keywords: []}
turn: 1
cards:
  Ox: value 3
  Elk: value 2
  Mite: value 0
  Mourner:
    abilities: [{kind: triggered, when: {event: dies, card: {}}, effects: [{do: draw}]}]
A: {play: [Alien Streets, Mourner], zoo: [Ox, Kelp, Elk, Kelp, Mite]}
steps:
  - end turn
  - expect: {asked: block, B: {animals: [Car]}, Car: {stats: 5/5, value: 1, traits: [Alien]}}
  - {block: [], by: A}
expect:
  triggered: [Alien Streets]
  B: {score: 5, corpses: [Ox, Elk, Mite], animals: []}
  A: {score: 0, discard: [2 Kelp], zoo: 25}
  Car: {zone: gone}
---
name: env-12 the turn's wounds still count against the Car
changes:
  Car: {keywords: []}
cards:
  Cat: 5/6, Prowl, value 4
  Guard: 2/9
A: {play: [Alien Streets, Cat]}
B: {play: [Guard]}
steps:
  - attack: Cat
  - block: Guard
  - expect: {Cat: {marked: 2}}
  - end turn
  - block: Cat
expect: {A: {score: 0, corpses: [], discard: [Cat], zoo: 30}, B: {score: 0}, Car: {zone: gone}}
---
name: env-13 Zoo counts only its invoker's Ends
turn: 1
changes:
  Zoo: {cost: ""}
A: {hand: [Zoo]}
steps:
  - play: Zoo
  - expect: {Zoo: {counters: {turn: 3}}}
  - end turn
  - expect: {Zoo: {counters: {turn: 2}}}
  - end turn
  - expect: {Zoo: {counters: {turn: 2}}}
  - end turn
  - expect: {Zoo: {counters: {turn: 1}}}
  - end turn
  - expect: {turn: 5, Zoo: {counters: {turn: 1}}}
  - end turn
expect: {turn: 6, A: {fields: [], discard: [Zoo]}}
---
name: env-14 what Zoo forbids and what it allows
cards:
  Stalker: 3/3, Hunt
  Doe: value 2
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
A: {hand: [Tundra, Shot, Changing Conditions], play: [Stalker, Bush, Tree]}
B: {play: [{card: Zoo, counters: {turn: 2}}, Doe]}
steps:
  - {attack: Stalker, refused: forbids}
  - {hunt: Stalker, target: Doe, refused: forbids}
  - {play: Tundra, refused: cannot be replaced}
  - expect: {A: {exhausted: [], hand: 3}}
  - play: Shot
  - play: Changing Conditions
  - expect: {A: {score: 2}, B: {fields: [], discard: [Zoo]}}
  - attack: Stalker
expect: {B: {zoo: 27}}
---
name: env-15 Petting Zoo reads current Damage
cards:
  Stalker: 3/9, Hunt
  Lamb: 2/5, Ambush
  Ram: 2/2, value 2
A: {play: [Petting Zoo, Stalker]}
B: {play: [Lamb, {card: Ram, counters: {+1/+1: 1}}]}
steps:
  - {hunt: Stalker, target: Lamb, refused: protects it}
  - {hunt: Stalker, target: Ram}
  - intercept: Lamb
expect: {A: {corpses: [Ram]}, Lamb: {marked: 3}, Stalker: {marked: 5}}
---
name: env-16 Deep Sea drowns the wounded, unscored
changes:
  Deep Sea: {cost: ""}
cards:
  Plain: 2/3, value 2
A: {hand: [Deep Sea]}
B: {play: [{card: Plain, marked: 2}]}
steps: [play: Deep Sea]
expect: {A: {score: 0}, B: {score: 0, discard: [Plain]}}
---
name: line-328 a new Environment sends the old one to its owner
cards:
  Elk: 3/3, Large, trait Herbivore
A: {hand: [Tundra], play: [Bush, Tree, Elk]}
B: {play: [Deep Sea]}
steps: [expect: {Elk: {stats: 2/2}}, play: Tundra]
expect: {Elk: {stats: 4/4}, A: {fields: [Tundra]}, B: {fields: [], discard: [Deep Sea]}}
---
name: line-328 nothing dies between one Tundra and the next
cards:
  Elk: 3/3, Large, trait Herbivore
A: {hand: [Tundra], play: [Tundra, Bush, Tree, {card: Elk, marked: 3}]}
steps: [play: Tundra]
expect: {Elk: {stats: 4/4, marked: 3}, A: {discard: [Tundra]}}
---
name: line-328 a cancelled Environment replaces nothing
A: {hand: [Tundra, Changing Conditions], play: [Desert, Bush, Tree]}
B: {hand: [Peer Review], play: [Fungi, Kelp]}
alternatives:
  - steps: [play: Tundra, respond: Peer Review]
    expect: {A: {fields: [Desert], discard: [Tundra], exhausted: [Bush, Tree]}}
  - steps: [play: Changing Conditions, respond: Peer Review]
    expect: {A: {fields: [Desert], discard: [Changing Conditions], exhausted: [Bush, Tree]}}
---
name: line-330 Changing Conditions needs an Environment, and a Habitat is none
A: {hand: [Changing Conditions], play: [Rookery, Theory, Bush, Tree]}
steps: [{play: Changing Conditions, refused: condition does not hold}]
---
name: line-330 removing an Environment heals and readies nothing
cards:
  Plain: 3/5
A: {hand: [Changing Conditions], play: [Deep Sea, Rookery, Bush, Tree, {card: Plain, marked: 2, exhausted: true, attacked: true}]}
steps: [play: Changing Conditions]
expect: {Plain: {stats: 3/5, marked: 2, exhausted: true, attacked: true}, A: {fields: [Rookery]}}
---
name: line-332 Wood Frog has no choice without an Environment
changes:
  Wood Frog: {cost: ""}
A: {hand: [Wood Frog], play: [Rookery]}
steps: [play: Wood Frog]
expect: {asked: main, A: {fields: [Rookery]}}
---
name: line-332 a revived Frog adapts, and a cancelled or bred one does not
changes:
  Wood Frog: {is: Paragon, cost: ""}
A: {play: [Taxidermy, Wood Frog, 2 Kelp], corpses: [Wood Frog], aliens: [Breeding Program]}
B: {hand: [Peer Review], play: [Desert, Fungi, Bush]}
alternatives:
  - steps: [play: Wood Frog, pass, accept: Wood Frog, {respond: Peer Review, refused: nothing asks}]
    expect: {B: {discard: [Desert]}}
  - steps: [play: Wood Frog, respond: Peer Review]
    expect: {asked: main, B: {fields: [Desert]}}
  - steps: [play: Breeding Program]
    expect: {asked: main, B: {fields: [Desert]}, A: {animals: [2 Wood Frog token]}}
---
name: line-334 at the opponent's End the Car is yours
active: B
cards:
  Ox: value 3
A: {play: [Alien Streets]}
B: {zoo: [Ox]}
steps: [end turn]
expect: {A: {score: 3, animals: []}, B: {zoo: 25}}
---
name: line-334 a blocked Car splits its Damage, then all damage clears
changes:
  Car: {keywords: []}
cards:
  Left: 1/4, value 2
  Right: 1/4, value 2
  Sleeper: 9/9
A: {play: [Alien Streets, Left, Right, Sleeper]}
steps:
  - attack: Sleeper
  - end turn
  - {block: Sleeper, refused: exhausted}
  - block: [Left, Right]
  - {split: {Left: 4, Right: 1}, by: B}
expect: {active: B, Right: {marked: 0}, A: {discard: [Left], zoo: 30}, B: {score: 0}, Car: {zone: gone}}
---
name: line-334 Neurotoxin Kills the Car before it drives off
changes:
  Car: {keywords: []}
cards:
  Toad: 0/1, Neurotoxin
A: {play: [Alien Streets, Toad]}
steps: [end turn, block: Toad]
expect: {A: {score: 1, corpses: [trophy worth 1], discard: [Toad]}}
---
name: line-334 the turn's boosts last through the Car, and food cannot block it
changes:
  Car: {keywords: []}
cards:
  Guard: 1/4
  Ox: 5/5
A: {play: [Alien Streets, {card: Guard, boost: +0/+2}, {card: Ox, food_only: true}]}
steps: [end turn, {block: Ox, refused: food-only}, block: Guard]
expect: {Guard: {stats: 1/4, marked: 0}, Ox: {zone: gone}}
---
name: line-334 a Car can end the game before the next draw
A: {play: [Alien Streets], zoo_size: 5}
B: {zoo_size: 1}
steps: [end turn]
expect: {winner: B, reason: zoo, turn: 3}
---
name: line-334 the Car has what its controller's cards grant
changes:
  Car: {keywords: []}
cards:
  Plain: 1/9
A: {play: [Alien Streets, Plain]}
B: {play: [Theory]}
steps: [end turn, {block: Plain, refused: no answer to Dive}]
expect: {A: {zoo: 25}}
---
name: line-336 Tundra reaches copies and later arrivals, but not Leopard Seal
cards:
  Elk: 3/3, Large, Paragon, trait Herbivore
A: {hand: [Elk], play: [Tundra, Elk token, Leopard Seal]}
steps: [play: Elk]
expect: {Elk: {stats: 4/4}, Elk token: {yield: [Large]}, Leopard Seal: {stats: 3/5}}
---
name: line-338 Desert opens Ambush too, leaves Fly alone and counts granted Burrow
cards:
  Diver: 1/9, Dive, Hunt, Aquatic
  Gannet: 1/9, Dive, Fly
  Guard: 1/5, Ambush
  Hen: 1/5, Bird
A: {play: [Desert, Diver, Gannet]}
B: {play: [Guard, Hen, {card: Borrowed Burrow, attached_to: Hen}]}
steps:
  - attack: Gannet
  - {block: Guard, refused: no answer to Fly}
  - block: Hen
  - {hunt: Diver, target: Hen}
  - intercept: Guard
expect: {Diver: {stats: 1/9, yield: [Aquatic], marked: 2}, Hen: {stats: 1/6}}
---
name: line-340 Deep Sea counts after bonuses, and once for a Swarm
cards:
  Ant: 1/1, Swarm, family Ant
  Mite: 0/1
  Plain: 1/1
A:
  play:
    - Deep Sea
    - {card: Ant, as: front}
    - {card: 2 Ant, behind: front}
    - Mite
    - {card: Foraging Harness, attached_to: Mite}
    - {card: Plain, counters: {Fat: 2}}
expect: {front: {stats: 2/2}, Mite: {stats: 0/1, keywords: [Hunt]}, Plain: {stats: 0/2}}
---
name: line-340 the floor saves nothing from another effect or from damage
cards:
  Plain: 1/1
  Stalker: 1/9, Hunt, Aquatic
  Blight:
    type: event
    abilities: [{kind: effect, effects: [{do: boost, target: {all: {controller: opponent}}, defense: -1}]}]
A: {hand: [Blight], play: [Deep Sea, Stalker]}
B: {play: [Plain]}
alternatives:
  - steps: [play: Blight]
    expect: {B: {discard: [Plain]}}
  - steps: [{hunt: Stalker, target: Plain}]
    expect: {A: {corpses: [Plain]}, Stalker: {marked: 0}}
---
name: line-340 Deep Sea leaves the other keywords and all Yield alone
cards:
  Oddity: 2/2, Fly, Burrow, Hunt, Ambush, Bird, Winged, Giant, Insect
A: {play: [Deep Sea, Oddity, Rabbit token]}
expect:
  Oddity: {stats: 1/1, keywords: [Hunt, Ambush], yield: [Bird, Winged, Giant, Insect]}
  Rabbit: {stats: 0/1, keywords: [Baby]}
---
name: line-340 Marsh readies one Fungi a turn for whoever invokes a Small animal
cards:
  Mouse: Small
  Ox: Large
A: {hand: [2 Mouse, Ox], play: [{card: 2 Fungi, exhausted: true}]}
B: {play: [Marsh, {card: Fungi, exhausted: true}]}
steps:
  - play: Ox
  - play: Mouse
  - {accept: Marsh, by: A}
  - choose: A's Fungi
  - play: Mouse
expect: {asked: main, A: {exhausted: [Fungi]}, B: {exhausted: [Fungi]}}
---
name: line-340 a second Marsh has an allowance of its own
changes:
  Marsh: {cost: ""}
cards:
  Mouse: Small
A: {hand: [2 Mouse, Marsh], play: [Marsh, {card: 2 Fungi, exhausted: true}]}
steps: [play: Mouse, accept: Marsh, choose: Fungi, play: Marsh, play: Mouse, accept: Marsh]
expect: {A: {exhausted: []}}
---
name: line-340 Mangrove gives Birds and Crustaceans one Defense
cards:
  Hen: 1/1, Bird
  Crab: 1/1, trait Crustacean
  Oddity: 1/1, Bird, trait Crustacean
  Bat: 1/1, Fly
A: {play: [Mangrove, Hen, Bat]}
B: {play: [Crab, Oddity]}
expect: {Hen: {stats: 1/2}, Crab: {stats: 1/2}, Oddity: {stats: 1/2}, Bat: {stats: 1/1}}
---
name: line-386 Zoo binds its invoker, bars another Zoo and allows the rest
changes:
  Zoo: {cost: ""}
cards:
  Brute: 3/3
A: {hand: [2 Zoo, Brute], play: [2 Kelp]}
steps:
  - play: Zoo
  - {play: Zoo, refused: cannot be replaced}
  - play: Brute
  - use: Kelp
  - {attack: Brute, refused: forbids}
expect: {A: {animals: [Brute, Plankton]}}
---
name: line-390 Petting Zoo draws for the controller of a gentle invoked animal only
cards:
  Lamb: 2/2
  Ram: 3/3
  Jackal: 2/2, Pack Tactics, family Jackal
  Sprite: token
  Call: {type: event, abilities: [{kind: effect, effects: [{do: create, tokens: [Sprite], count: 2, invoked: true}]}]}
A: {hand: [Lamb, Ram, Jackal, Call], play: [2 Kelp, Jackal]}
B: {play: [Petting Zoo]}
alternatives:
  - steps: [play: Lamb]
    expect: {A: {zoo: 29}, B: {zoo: 30}}
  - steps: [play: Ram, play: Jackal, use: Kelp]
    expect: {A: {zoo: 30}, B: {zoo: 30}}
  - steps: [play: Call]
    expect: {A: {zoo: 28}, B: {zoo: 30}}
---
name: line-390 Petting Zoo tests Damage before the newcomer's own trigger
cards:
  Lamb:
    is: 2/2
    abilities: [{kind: triggered, when: {event: invoked}, effects: [{do: add_counters, target: self, counter: +1/+1}]}]
A: {hand: [Lamb], play: [Petting Zoo]}
steps: [play: Lamb]
expect: {Lamb: {stats: 3/3}, A: {zoo: 29}}
---
name: line-390 a protected animal still attacks, blocks and can be Killed
changes:
  Petting Zoo: {cost: ""}
cards:
  Lamb: 2/5, value 2
  Shot: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {choose: {controller: opponent}}}]}]}
A: {hand: [Shot, Petting Zoo], play: [Lamb]}
B: {play: [Lamb]}
steps: [play: Petting Zoo]
alternatives:
  - steps: [play: Shot]
    expect: {A: {score: 2, zoo: 30}}
  - steps: [attack: A's Lamb, block: B's Lamb]
    expect: {Lamb: {marked: 2}}
---
name: line-390 a Swarm of gentle animals can be Hunted
cards:
  Stalker: 3/9, Hunt
  Ant: 1/1, Swarm, family Ant
A: {play: [Petting Zoo, Stalker]}
B: {play: [{card: Ant, as: front}, {card: 2 Ant, behind: front}]}
steps: [{hunt: Stalker, target: front}]
expect: {A: {corpses: [3 Ant]}}
---
name: line-436 an Ambush on the opponent's turn does not cost the block at your own End
changes:
  Car: {keywords: []}
active: B
cards:
  Stalker: 1/9, Hunt
  Doe: 0/5
A: {play: [Alien Streets, Leopard Seal, Doe]}
B: {play: [Stalker]}
steps:
  - {hunt: Stalker, target: Doe}
  - intercept: Leopard Seal
  - end turn
  - end turn
  - block: Leopard Seal
expect: {A: {discard: [Leopard Seal], zoo: 28}}
---
name: line-436 a defense spent this turn is not there for the Car
changes:
  Car: {keywords: []}
A: {play: [Alien Streets, {card: Leopard Seal, defended: true}]}
steps: [end turn, {block: Leopard Seal, refused: has defended}]
expect: {A: {zoo: 25}}
---
name: line-340 Marsh zeroes Mosquito for a Kill, its copies too, and only while it lasts
changes:
  Mosquito: value 1
cards:
  Cull: {type: event, abilities: [{kind: effect, effects: [{do: kill, target: {all: {controller: opponent}}}]}]}
A: {hand: [Cull, Changing Conditions], play: [Marsh, Bush, Tree]}
B: {play: [Mosquito, Mosquito token]}
alternatives:
  - steps: [play: Cull, play: Changing Conditions]
    expect: {A: {score: 0, corpses: [Mosquito worth 0, trophy worth 0]}}
  - steps: [play: Changing Conditions, play: Cull]
    expect: {A: {score: 2}}
---
name: line-340 Marsh passes over a cancelled or merely created Small animal
cards:
  Mouse: Small
A: {hand: [Mouse], play: [Marsh, Camera, Mouse, {card: Fungi, exhausted: true}]}
B: {hand: [Peer Review], play: [Fungi, Kelp]}
steps: [use: Camera, play: Mouse, respond: Peer Review]
expect: {asked: main, triggered: [], A: {exhausted: [Fungi]}}
---
name: line-340 replacing Marsh with Deep Sea ends the Dive that would protect
changes:
  Deep Sea: {cost: ""}
cards:
  Plain: 2/3
A: {hand: [Deep Sea], play: [Marsh, Plain]}
steps: [play: Deep Sea]
expect: {Plain: {stats: 1/2, keywords: []}}
---
name: line-340 Deep Sea floors a hunter's Damage after its venom and bonus
changes:
  Platypus: 0/9, Aquatic, Ambush, Debilitating Venom 2
cards:
  Stalker: 4/9, Hunt
  Doe: 0/9
A: {play: [Deep Sea, Stalker]}
B: {play: [Platypus, Doe]}
steps: [{hunt: Stalker, target: Doe}, intercept: Platypus]
expect: {Platypus: {marked: 3}, Doe: {marked: 1}}
