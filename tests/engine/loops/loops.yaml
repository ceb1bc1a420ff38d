- kind: readying a Habitat
  cards: [Hanging Nest Colony, Weaverbird Foreman]
  is_loop: true
  wins: true
  grows: 1/1 tokens that can attack
  how: Exhaust the Colony for a Weaverling, whose arrival has the Foreman ready the Colony.
- kind: Resource refund
  cards: [Boasting Mudskipper, Mudflat Fiddler]
  is_loop: true
  wins: false
  grows: +1/+1 counters on one blockable animal
  how: Pay a Kelp and a Bush for a counter on the Mudskipper, and the Fiddler readies both.
- kind: sacrifice and return
  cards: [Undying Cicada, Orchid Mantis Priest]
  is_loop: true
  wins: true
  grows: opposing Zoo ravaged
  how: Pay a Bush to have the Priest sacrifice the Cicada and Ravage 1, which is an effect and so needs no wait, and the Cicada comes back and readies the Bush.
- kind: bounce and replay with cost reduction, two copies
  cards: [Relay Swiftlet, Echoing Cavern]
  is_loop: true
  wins: true
  grows: opposing Zoo ravaged
  how: With one Swiftlet in play and a second in hand, invoke the second free under the Cavern, take the first back to hand and Ravage 1.
- kind: counters that pay for counters
  cards: [Honeypot Replete, Milked Mealybug]
  is_loop: true
  wins: false
  grows: Fat counters, so Defense only
  how: Spend the Replete's Nectar counter to fatten the Mealybug, which hands the Replete a new Nectar counter.
- kind: draw trigger
  cards: [Caching Jay, Thieving Marten]
  is_loop: true
  wins: true
  grows: Damage of an unblockable attacker
  how: Exhaust the Jay to draw a card and put one back, so the Zoo never shrinks, and the Marten gains 1 Damage and readies the Jay.
- kind: damage trigger
  cards: [Prickly Porcupine, Brooding Pangolin]
  is_loop: true
  wins: false
  grows: Baby tokens that cannot attack
  how: Exhaust the Porcupine to prick the Pangolin, which heals, readies the Porcupine and makes a Pangopup.
- kind: flicker
  cards: [Conjuring Octopus, Shimmering Cuttlefish]
  is_loop: true
  wins: false
  grows: ready Kelp, and through it 0/1 Plankton
  how: Pay one Kelp to send the Cuttlefish out and back, and its arrival readies two Kelp.
- kind: mandatory trigger chain
  cards: [Pulsing Medusa, Budding Shelf]
  is_loop: true
  wins: false
  grows: counters and 0/1 tokens, until the game is drawn
  how: Once the Medusa is invoked beside the Shelf, each Bloom counter forces a Polypling and each Polypling forces a Bloom counter, and nobody can stop it.
- kind: optional trigger chain
  cards: [Blinking Firefly, Answering Glowworm]
  is_loop: true
  wins: true
  grows: opposing Zoo ravaged
  how: Once the Firefly is exhausted, as by attacking, the Glowworm readies it and it exhausts itself to Ravage 2, which empties a Zoo before the hundredth wave of triggers.
- kind: extra attacks
  cards: [Slinking Stoat, War Dance Ribbon]
  is_loop: true
  wins: true
  grows: attacks, opposing Zoo ravaged and score
  how: The equipped Stoat hits unblocked, and the Ribbon both readies it and gives its attack back.
- kind: play from discard
  cards: [Evening Hatch, Riverbank Dipper]
  is_loop: true
  wins: true
  grows: 1/1 tokens that can attack
  how: Pay a Tree to play the Hatch from the discard, the Mayfly has the Dipper ready that Tree, and the Hatch lands in the discard again.
- kind: Corpse spending
  cards: [Carrion Blowfly, Condor Archivist]
  is_loop: true
  wins: true
  grows: score and 0/1 tokens
  how: Given one Corpse entry to start with, spend it on a Maggot, and the Condor adds two entries worth 1 each.
- kind: copies
  cards: [Cloning Whiptail, Chirping Gecko]
  is_loop: true
  wins: true
  grows: 2/1 copies that can attack
  how: Exhaust the Whiptail to copy the Gecko, and the copy's own arrival readies the Whiptail.
- kind: granted ability
  cards: [Tamarind Nursery, Sunbathing Lemur]
  is_loop: true
  wins: true
  grows: exhausted 1/1 tokens that attack next turn
  how: Exhaust the newest Lemur to make a Lemur Scamp, which arrives ready and has the same ability from the Nursery.
- kind: three cards, eating Biomass
  cards: [Moss-backed Sloth, Grooming Tamarin, Heckling Toucan]
  is_loop: true
  wins: true
  grows: opposing Zoo ravaged
  how: Exhaust the Sloth for a Furmite, feed it at once to the Tamarin to Ravage 1, as Biomass allows, and the Toucan readies the Sloth.
- kind: once per turn
  cards: [Lodge Beaver, Muskrat Lodger]
  is_loop: false
  wins: false
  grows: one extra token a turn for each Muskrat
  how: The Muskrat readies the Beaver after the first Damkit only, so the second leaves it exhausted.
- kind: costs one Resource more than it refunds
  cards: [Drumming Sapsucker, Hollow Snag]
  is_loop: false
  wins: false
  grows: Ravage, only while Trees last
  how: Returning and replaying the Sapsucker takes two Trees and readies one.
- kind: uses up cards in hand
  cards: [Hoarding Hamster, Restless Gerbil]
  is_loop: false
  wins: false
  grows: tokens, only while the hand lasts
  how: The Gerbil readies the Hamster every time, but each Cheekling costs a card from hand that nothing replaces.
- kind: token too new to eat
  cards: [Spawning Axolotl, Stalking Bittern]
  is_loop: false
  wins: false
  grows: Ravage, once for each older Wriggler
  how: A Wriggler is not Biomass, so one made this turn cannot pay the Bittern's cost to ready the Axolotl.
- kind: trigger filter does not fit
  cards: [Tussock Runways, Lemming Drover]
  is_loop: false
  wins: false
  grows: one token a turn
  how: The Drover waits for a Large Lemming and the Runt is Small, so the Runways stay exhausted.
- kind: nothing grows
  cards: [Courting Grebe, Bowing Loon]
  is_loop: false
  wins: false
  grows: nothing
  how: Each bird exhausts to ready the other for as long as you like, and every lap ends exactly where it began.
- kind: uses up counters
  cards: [Laden Dromedary, Caravan Fennec]
  is_loop: false
  wins: false
  grows: three tokens in all
  how: The Fennec readies the Dromedary every time, but its three Water counters are never refilled.
- kind: attack stays spent
  cards: [Darting Jerboa, Spring Heel Straps]
  is_loop: false
  wins: false
  grows: nothing beyond one hit a turn
  how: The Straps ready the Jerboa after its hit but do not give its attack back.
- kind: once per turn stays with the card
  cards: [Fading Chameleon, Dappled Thicket]
  is_loop: false
  wins: false
  grows: one Ravage a turn for each Chameleon
  how: The Chameleon that comes back is the same physical card with its allowance used, so a second flicker neither refunds the Bush nor Ravages.
- kind: tokens cannot pay the cost
  cards: [Rasping Lamprey, Knotted Hagfish]
  is_loop: false
  wins: false
  grows: Ravage, once for each real animal given up
  how: The Slimeling is Biomass but still a token, so it cannot pay the Lamprey's Animalia symbol for the next one.
