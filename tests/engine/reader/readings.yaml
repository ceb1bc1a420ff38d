# Each text, on an Animalia named Red Duiker unless `type` says otherwise. `plays` is in the engine's
# words. A case without it must play nothing, and `unread` lists the rest of one that plays in part.

# Whose cards, and how many
- text: When this dies, deal 2 damage to an opposing Animalia.
  plays:
    - When this dies, deal 2 damage to an opposing Animalia.
- text: Exhaust an opponent's Animalia.
  type: event
  plays:
    - Exhaust an opposing Animalia.
- text: Exhaust enemy animals.
  type: event
  plays:
    - Exhaust each opposing Animalia.
- text: exhaust enemy animal
  type: event
  plays:
    - Exhaust an opposing Animalia.
- text: Return an Animalia to your hand.
  type: event
  plays:
    - Return an Animalia you control to its owner's hand.
- text: Your opponent exhausts a Resource.
  type: event
  plays:
    - Your opponent exhausts a Resource they control.
- text: Look at the top card of either Zoo.
  type: event
  plays:
    - Either look at the top card of your Zoo or look at the top card of your opponent's Zoo.
- text: Birds get +0/+1.
  type: habitat
  plays:
    - Each [Bird] Animalia you control gets +0/+1.
- text: Birds get +0/+1.
  type: environment
  plays:
    - Each [Bird] Animalia gets +0/+1.
- text: At the start of each player's turn, they exhaust an Animalia or discard a card.
  type: environment
  plays:
    - "As each turn starts, that player does this: “Either exhaust an Animalia you control or discard a card in your hand.”."
- text: At the end of each player's turn, deal 1 damage to each Animalia they control.
  type: environment
  plays:
    - "As each turn ends, that player does this: “Deal 1 damage to each Animalia you control.”."
- text: At the end of each player's turn, that player sacrifices an Animalia unless they discard a card.
  type: environment
  plays:
    - "As each turn ends, that player does this: “You may discard a card in your hand. If not, sacrifice an Animalia you control.”."
- text: "↷, Discard a card: Draw a card."
  plays:
    - "[Exhaust], Discard a card in your hand: Draw a card."
- text: Birds only. +1/+1.
  type: equipment
  plays:
    - Play this onto a [Bird] Animalia you control.
    - Its host gets +1/+1.
- text: Gain control of an opposing Animalia. Its owner draws a card.
  type: alien
  plays:
    - Gain control of an opposing Animalia. Your opponent draws a card.

# Pronouns
- text: Whenever this blocks an Animalia, exhaust it.
  plays:
    - When this blocks an Animalia, exhaust that card.
- text: Whenever this blocks an Animalia, it gets +0/+2 this turn.
  plays:
    - When this blocks an Animalia, give this card +0/+2 for this turn.
- text: Whenever this kills an Animalia, put a +1/+1 counter on it.
  plays:
    - When this kills an Animalia, put a +1/+1 counter on this card.
- text: When this is hunted, you may discard a card. If you do, return it to its owner's hand.
  plays:
    - When this is Hunted, you may discard a card in your hand. If so, return this card to its owner's hand.
- text: When this enters, create a 1/1 Cub token. It has Fly.
  plays:
    - When this enters play, create a 1/1 Cub token. Permanently, the affected card has Fly.
- text: When this enters, choose an opposing Animalia. It can't attack.
  suggestion: When this enters, choose an opposing Animalia. It can't attack this turn.
- text: When this enters, draw a card. If it is a Bird, Ravage 1.
- text: When this enters, gain control of an opposing Animalia. When this leaves play, return it to its owner's hand.
- text: At the start of your turn, put an antler counter on this. It gets +1/+0 for each antler counter on it.
  plays:
    - As your turn starts, put an antler counter on this card.
    - This gets +X/+0, where X is the number of antler counters on this card.
- text: Create two 4/3 Truck tokens. Sacrifice them at the end of your turn.
  type: alien
  plays:
    - Create 2 4/3 Truck tokens. As this turn ends, sacrifice the affected card.
- text: Ravage 5, then discard that Environment.
  type: event
  plays:
    - Ravage 5, then discard the active Environment.
- text: Put a -1/-1 counter on an Animalia and each other Animalia that shares a family with it.
  type: event
- text: Look at the top 4 cards of your Zoo. You may reveal an Aquatic Animalia card and put it into your hand. Put the rest on the bottom.
  type: event
  plays:
    - Look at the top 4 cards of your Zoo. You may reveal an [Aquatic] Animalia among those seen, then return the affected card to its owner's hand. Put the rest on the bottom of its owner's Zoo.
- text: If equipped Animalia would die, discard this instead.
  type: equipment
  plays:
    - When its host would die, discard this card. If so, spare that card.
- text: While you control four or more Animalia, they get +1/+1.
  plays:
    - While you control 4 or more Animalia, each Animalia you control gets +1/+1.
- text: While you control a Tree, this gets +1/+1. It also has Fly.
- text: The Duiker can't block.
  plays:
    - This cannot block.

# Triggers and their timing
- text: After this attacks, draw a card.
  plays:
    - When this attacks, as this attack ends, draw a card.
- text: After this intercepts a Hunt, the hunter gets -2 Damage for the rest of that Hunt.
  plays:
    - After this has fought as an interceptor, give the attacker −2/+0 for this attack.
- text: Whenever this blocks or is blocked by an Insect, return that Insect to its owner's hand.
  plays:
    - When this blocks an [Insect] Animalia, return that card to its owner's hand.
    - When this is blocked by an [Insect] Animalia, return that card to its owner's hand.
- text: Whenever you consume one or more Animalia, ready a Tree. This triggers only once each turn.
  plays:
    - Whenever an Animalia you control is consumed, ready a Tree Resource. Once a turn.
- text: Whenever you consume one or more Animalia, ready a Tree.
- text: Whenever this attacks or blocks, draw a card. Once per turn.
- text: When this enters, if you control a Tree, draw a card. If you control a Bush, Ravage 1.
  plays:
    - When this enters play, then if you control a Tree Resource, draw a card. If you control a Bush Resource, Ravage 1.
- text: When this enters, if you control a Tree, draw a card. Otherwise, Ravage 1.
  plays:
    - When this enters play, then if you control a Tree Resource, draw a card; otherwise, Ravage 1.
- text: Whenever you invoke your second card each turn, draw a card.
  plays:
    - Whenever a card you control is invoked, if the number of cards you control invoked this turn is exactly 2, draw a card.
- text: Whenever you play a Resource, put a crop counter on this. You can remove 2 crop counters; draw 1 card.
  type: habitat
  plays:
    - Whenever a Resource you control is invoked, put a crop counter on this card.
    - "Remove 2 crop counters from this card: Draw a card."
- text: An Animalia you control gets +2/+2 until end of turn.
  type: instinct
  plays:
    - Play this during each turn. Give an Animalia you control +2/+2 for this turn.
- text: Counter target creature spell unless its controller pays [Any] [Any].
  type: instinct
  plays:
    - Play this when your opponent has paid for an Animalia. The controller of that card may pay 2[Any]. If not, cancel it, with no refund.
- text: "Sacrifice a Resource: Draw two cards."
  type: event
  plays:
    - As an additional cost, sacrifice a Resource you control.
    - Draw 2 cards.
- text: Enters with 3 turn counters. At the end of your turn, remove one. When the last is removed, sacrifice it.
  plays:
    - This enters play with 3 turn counters.
    - As your turn ends, remove a turn counter from this card. If the number of turn counters on this card is exactly 0, sacrifice this card.

# The reach of "if", "may" and "instead"
- text: Draw a card and Ravage 1 if you control a Lion.
  type: event
- text: Draw a card, then Ravage 1 if you control a Lion.
  type: event
  plays:
    - Draw a card. If you control a Lion, Ravage 1.
- text: When this attacks, you may look at the top card of your Zoo and put it on the bottom if you want.
  plays:
    - "When this attacks, you may do this: “Look at the top card of your Zoo. You may put the affected card on the bottom of its owner's Zoo.”."
- text: Create three 1/1 Rat tokens. If you control a Habitat, create four instead.
  type: event
  plays:
    - If you control a Habitat, create 4 1/1 Rat tokens; otherwise, create 3 1/1 Rat tokens.
- text: This gets +1/+0. If you control a Lion, it gets +3/+0 instead.
  plays:
    - This gets +1/+0.
    - While you control a Lion, this gets +2/+0.
- text: Can only Hunt exhausted Animalia.
  plays:
    - This cannot Hunt a card that is not “an exhausted Animalia”.
- text: Cannot be hunted or blocked.
  plays:
    - This cannot be Hunted or be blocked.
- text: Deal 2 damage for each Lion you control to an Animalia, to a maximum of 4.
  type: event
- text: Aquatic animals have 1 less Damage, and Birds have 1 more.
  type: environment

# Brackets and titles
- text: When consumed, scry 2. (Look at the top two cards of your Zoo, then put any number of them on the bottom and the rest on top in any order.)
  plays:
    - When this is consumed, see your Zoo's top 2 cards and move any of them to the bottom.
- text: Baby (Can't attack, Hunt or join a Swarm.) Takes no damage from Birds.
  plays:
    - Baby
    - This takes no damage from a [Bird] Animalia.
- text: Whenever a Large animal dies, draw a card (max 1x per turn)
  plays:
    - Whenever a [Large] Animalia dies and this survives, draw a card. Once a turn.
- text: Fly (only while you control a Tree)
  plays:
    - While you control a Tree Resource, this has Fly.
- text: Fly (can't be blocked).
- text: Draw two cards. (Only if you are wearing a hat.)
  type: event
- text: When this enters, draw a card. (It also gains Fly.)
- text: Nimble (Can't be blocked by Large Animalia.)
  plays:
    - This cannot be blocked by a [Large] Animalia.
- text: "Thick Coat: This takes 1 less damage from attacks."
  plays:
    - This takes 1 less damage in fights.
- text: DEATH ROLL Whenever this Ambushes, the hunter gets -3 Damage this turn.
  plays:
    - When this intercepts, give the attacker −3/+0 for this turn.
- text: "Night: This gets +1/+1."
- text: Fly, first strike
  plays:
    - This has Fly and strikes first.
- text: Environment — Forest.
  type: environment
  plays:
    - Forest
- text: Festoon.
  type: environment

# What no engine could honour takes its ability with it
- text: Draw two cards. Then Festoon.
  type: event
- text: When this is invoked, draw a card. Do this only if you can whistle.
- text: Can't be hunted. At the start of your turn, take a selfie with this card.
  plays:
    - This cannot be Hunted.
  unread:
    - At the start of your turn, take a selfie with this card.
- text: Other Lions get +1/+1. When this dies, draw a card. These abilities work only on Tuesdays.
  unread:
    - Other Lions get +1/+1.
    - When this dies, draw a card. These abilities work only on Tuesdays.
- text: "Hunt\nThis gets +2/+2 if the room is cold."
  plays:
    - Hunt
  unread:
    - This gets +2/+2 if the room is cold.
- text: "Other Meerkats\nyou festoon\nget +0/+1."
- text: This sometimes gets +2/+2.
- text: Other Unicorns you control get +1/+1.
- text: At the start of your turn, this gets +1/+1 until end of turn.
  type: habitat

# Rewordings
- text: Whenever this attacks, it gets +1/+0.
  suggestion: Whenever this attacks, it gets +1/+0 this turn.
- text: Draw a card.
  suggestion: When this card is invoked, draw a card.
- text: Destroy all Small Animalia.
  type: event
  suggestion: Destroy all opposing Small Animalia.
- text: When this dies, your opponent Ravages 2.
  suggestion: When this dies, Ravage 2.
- text: When this dies, mill 3 cards.
  suggestion: When this dies, put the top 3 cards of your Zoo into your discard.
- text: When this dies, create a Ghost token.
  suggestion: When this dies, create a 1/1 Ghost token.
- text: Drew two cards.
  type: event
  suggestion: Draw two cards.
