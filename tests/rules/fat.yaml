name: fat-01 Seal grows with every Large Aquatic entry
cards: {Minnow: "Small, Aquatic"}
changes: {Tuna: {cost: ""}, King Penguin: {cost: ""}}
A: {play: [{card: Seal, as: old}, 2 Minnow], hand: [Tuna, King Penguin, {card: Seal, as: young}]}
steps:
  - play: Tuna
  - expect: {old: {stats: 3/5}}
  - play: King Penguin
  - expect: {old: {stats: 3/6}}
  - play: young
expect: {old: {stats: 3/7, counters: {Fat: 3}}, young: {stats: 3/4, counters: {}}}
---
name: fat-02 End clears damage and keeps Fat
A: {play: [{card: Seal, counters: {Fat: 3}, marked: 5}]}
steps:
  - end turn
expect: {Seal: {marked: 0, stats: 3/7, yield: [Large, Aquatic], value: 3}}
---
name: fat-03 what gives Seal nothing
cards:
  Minnow: Small, Aquatic
  Cod: Large, Aquatic
  Ox: Large
  Lungfish: Large, trait Fish, trait Aquatic
changes: {Theory: {cost: ""}}
A: {play: [Seal, Ox], hand: [Minnow, Lungfish, Cod, Theory]}
B: {play: [Fungi, Kelp], hand: [Peer Review, Cod]}
steps:
  - play: Minnow
  - play: Lungfish
  - play: Cod
  - respond: Peer Review
  - play: Theory
  - expect: {Ox: {yield: [Large, Aquatic]}, Seal: {stats: 3/4}, A: {discard: [Cod]}}
  - end turn
  - {play: Cod, by: B}
expect: {triggered: [], B: {animals: [Cod]}, Seal: {stats: 3/4}}
---
name: fat-04 Fat adds up and arrives before entry effects
cards:
  Mouse: Small
  Bruin:
    is: 5/5, value 4, cost 2[Small]
    abilities: [{kind: triggered, when: {event: enters}, optional: true, effects: [{do: draw}]}]
A: {play: [{card: Mouse, counters: {Fat: 2, +1/+1: 1}}, {card: Mouse, counters: {Fat: 1}}], hand: [Bruin]}
steps:
  - play: Bruin
  - expect: {asked: optional, Bruin: {stats: 5/8, value: 4, counters: {Fat: 3}}}
  - decline: Bruin
---
name: fat-05 an eaten Seal does not see its eater enter
cards:
  Bruin: 5/5, Large, Aquatic, cost [Large]
A: {play: [{card: Seal, counters: {Fat: 1}}], hand: [Bruin]}
steps:
  - play: Bruin
expect: {triggered: [], Bruin: {stats: 5/6, counters: {Fat: 1}}}
---
name: fat-06 cancelled Fat is lost
cards:
  Mouse: 1/1, Small
  Owl: 2/2, cost [Small]
  Lion: Paragon
A: {play: [{card: Mouse, counters: {Fat: 2}}, Lion], hand: [Owl], aliens: [Paper Rewrite]}
B: {play: [Fungi, Kelp], hand: [Peer Review]}
steps:
  - play: Owl
  - respond: Peer Review
  - play: Paper Rewrite
  - choose: [Mouse, Owl]
  - play: Mouse
  - expect: {Mouse: {stats: 1/1, counters: {}}}
  - end turn
  - end turn
  - play: Owl
expect: {Owl: {stats: 2/2, counters: {}}}
---
name: fat-07 Breeding copies no counters
cards: {Lion: "4/4, Large, Paragon"}
A: {play: [{card: Lion, counters: {Fat: 2, +1/+1: 1}}, 2 Kelp], aliens: [Breeding]}
steps:
  - expect: {Lion: {stats: 5/7}}
  - play: Breeding
expect: {A: {animals: [2 Lion token]}, Lion: {stats: 4/4, counters: {}}}
---
name: line-160 only the front's counters count
cards:
  Shoal: 1/1, Swarm, family Shoal
A:
  play:
    - {card: Shoal, as: lean, counters: {+1/+1: 1}}
    - {card: Shoal, as: plump, counters: {Fat: 2, +0/+1: 1}, behind: lean}
steps:
  - expect: {lean: {stats: 3/3}}
alternatives:
  - {steps: [{lead: plump}], expect: {plump: {stats: 2/5}}}
  - {steps: [{separate: plump}], expect: {lean: {stats: 2/2}, plump: {stats: 1/4}}}
---
name: line-160 a collected card scores its own value and comes back bare
cards:
  Brute: 9/9, Hunt
  Doe: 1/1, value 2
A: {play: [Brute, Taxidermy]}
B: {play: [{card: Doe, counters: {Fat: 2, +1/+1: 2}}]}
steps:
  - {hunt: Brute, target: Doe}
  - expect: {A: {score: 2}, Brute: {stats: 9/9, marked: 3}}
  - end turn
  - end turn
  - play: Doe
expect: {Doe: {stats: 1/1, marked: 0, counters: {}}}
---
name: line-162 Fat climbs the food chain
cards:
  Mouse: Small
  Fox: 2/2, Large, cost [Small]
  Bruin: 5/5, cost [Large]
A: {play: [{card: Mouse token, counters: {Fat: 2, +0/+1: 3}}], hand: [Fox, Bruin]}
steps:
  - play: Fox
  - end turn
  - end turn
  - play: Bruin
expect: {Bruin: {stats: 5/7, counters: {Fat: 2}}}
---
name: line-162 only ordinary Diet moves Fat
cards:
  Shrew: Small, Paragon
  Crow: cost [Any]
  Leech: cost [Blood]
  Cultist: cost [Animalia]
  Usurper: cost [Paragon]
A: {play: [{card: Shrew, counters: {Fat: 2}}], hand: [Crow, Leech, Cultist, Usurper, Fungi]}
alternatives:
  - {steps: [{play: Crow}], expect: {Crow: {counters: {}}}}
  - {steps: [{play: Leech}], expect: {Leech: {counters: {}}, Shrew: {counters: {Fat: 2}}}}
  - {steps: [{play: Cultist}], expect: {Cultist: {counters: {}}}}
  - {steps: [{play: Usurper}], expect: {Usurper: {counters: {}}}}
  - {steps: [{play: Fungi}], expect: {Fungi: {counters: {}}}}
---
name: line-162 the payer decides which body is Diet and which is Any
cards:
  Mouse: Small
  Owl: cost [Any] [Small]
A: {play: [{card: Mouse, as: lean}, {card: Mouse, as: plump, counters: {Fat: 2}}], hand: [Owl]}
alternatives:
  - {steps: [{play: Owl, pay: [plump, lean]}], expect: {Owl: {counters: {Fat: 2}}}}
  - {steps: [{play: Owl, pay: [lean, plump]}], expect: {Owl: {counters: {}}}}
---
name: line-162 a rear member passes its own Fat, once for a double Yield
cards:
  Shoal: 1/1, 2 Plankton, Swarm, family Shoal
  Fry: cost 2[Plankton]
A:
  play: [{card: Shoal, as: front, counters: {Fat: 3}}, {card: Shoal, as: rear, counters: {Fat: 1}, behind: front}]
  hand: [Fry]
steps:
  - {play: Fry, pay: [rear]}
expect: {Fry: {counters: {Fat: 1}}, front: {stats: 1/4}}
---
name: line-164 Seal sees Taxidermy, copies, Biomass and granted Yield
cards:
  Cod: Large, Aquatic, Paragon
  Ox: Large
changes: {Theory: {cost: ""}}
A: {play: [Seal, Cod, 2 Kelp, Taxidermy, Camera], aliens: [Breeding], corpses: [Cod], hand: [Theory, Ox]}
alternatives:
  - {name: Taxidermy, steps: [{play: Cod}], expect: {Seal: {counters: {Fat: 1}}}}
  - {name: Breeding, steps: [{play: Breeding}], expect: {Seal: {counters: {Fat: 2}}}}
  - {name: Camera, steps: [{use: Camera}, {choose: Cod}], expect: {Seal: {counters: {Fat: 1}}}}
  - {name: Theory, steps: [{play: Theory}, {play: Ox}], expect: {Seal: {counters: {Fat: 1}}}}
  - {name: Plankton, steps: [{use: Kelp}], expect: {Seal: {counters: {}}}}
---
name: line-164 neither a rear Seal nor a food-only one grows
cards:
  Bull: Large, Aquatic, Swarm, family Rookmates
  Cod: Large, Aquatic
changes: {Seal: family Rookmates}
A: {play: [Bull, {card: Seal, as: live}, {card: Seal, food_only: true}], hand: [Cod]}
steps:
  - stack: [Bull, live]
  - play: Cod
  - separate: live
expect: {triggered: [], Seal: {counters: {}}}
---
name: line-164 two Seals that enter together each see the other
changes: {Seal: "Large, Aquatic, Paragon"}
A: {play: [Seal, 2 Kelp], aliens: [Breeding]}
steps:
  - play: Breeding
expect: {Seal token: {stats: 3/5}}
---
name: line-174 Seal keeps its wounds after intercepting
cards: {Fox: "4/3, Hunt, value 2", Doe: 0/1}
A: {play: [Fox]}
B: {play: [Doe, {card: Seal, counters: {Fat: 1}}]}
steps:
  - {hunt: Fox, target: Doe}
  - intercept: Seal
expect: {Seal: {stats: 3/5, marked: 4}, Doe: {marked: 0}, B: {score: 2}}
