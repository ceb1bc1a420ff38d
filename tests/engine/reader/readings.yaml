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
  type: event
  plays:
    - Gain control of an opposing Animalia. The owner of the affected card draws a card.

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
    - When this enters play, create a 1/1 Cub token.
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
  plays:
    - Put a −1/−1 counter on an Animalia, then put a −1/−1 counter on each Animalia other than the affected card of the same family as the affected card.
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
    - Whenever an Animalia you control is consumed, ready a Tree Resource. Once a turn. Only the first time counts.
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
    - When this is consumed, look at the top 2 cards of your Zoo, then put any number of cards among those seen on the bottom of its owner's Zoo, then put the rest on top of its owner's Zoo in any order.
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
- text: Drow two cards.
  type: event
  suggestion: Draw two cards.

# Who does it
- text: Both players discard their hand and draw five cards.
  type: event
  plays:
    - 'Each player does this: “Discard each card in your hand, then draw 5 cards.”.'
- text: Your opponent must sacrifice an Animalia and discard a card.
  type: event
  plays:
    - 'Your opponent does this: “Sacrifice an Animalia you control, then discard a card in your hand.”.'
- text: Your opponent discards a card, then draw a card.
  type: event
  plays:
    - Your opponent discards a card in their hand. Draw a card.
- text: They discard a card and you draw a card.
  type: event
  plays:
    - Your opponent discards a card in their hand. Draw a card.
- text: Your opponent draws two cards. Then discards two cards.
  type: event
- text: Your opponent sacrifices an Animalia of your choice.
  type: event
- text: Destroy an opposing Animalia of their choice.
  type: event
- text: Each player may discard a card. If they do, they draw two cards.
  type: event
  plays:
    - 'Each player does this: “You may discard a card in your hand. If so, draw 2 cards.”.'
- text: Return an Animalia to its owner's hand. That player discards a card.
  type: event
  plays:
    - Return an Animalia to its owner's hand. The controller of the affected card discards a card in their hand.
- text: Whenever an Animalia attacks, the defending player discards a card.
  type: environment
- text: Whenever this attacks, the defending player discards a card.
  plays:
    - When this attacks, your opponent discards a card in their hand.
- text: The first time each player invokes a Bird each turn, they may ready a Kelp.
  type: environment
  plays:
    - 'For each player: Whenever a [Bird] Animalia you control is invoked, you may ready a Kelp Resource you control. Once a turn. Only the first time counts.'

# What "it", "they" and "other" mean
- text: 'Exhaust: Kill an opposing Animalia if it is damaged.'
- text: 'Exhaust: Choose a Lion. This deals 2 damage to itself.'
  plays:
    - '[Exhaust]: Choose a Lion from play, then deal 2 damage to this card.'
- text: When this attacks, deal 1 damage to an opposing Animalia and it gets +1/+0 this turn.
- text: When this is Hunted, you may exhaust a Tree to return it to your hand.
  plays:
    - When this is Hunted, you may exhaust a Tree Resource you control. If so, return this card to its owner's hand.
- text: 'Exhaust a Large Animalia you control: Put a Fat counter on it.'
  type: habitat
  plays:
    - 'Exhaust a [Large] Animalia you control: Put a Fat counter on the Animalia that paid for this.'
- text: Other Lions you control get +1/+1. It can't attack.
  plays:
    - Each other Lion you control gets +1/+1.
    - This cannot attack.
- text: Each Lion you control gets +1/+1. It can't attack.
  plays:
    - Each Lion you control gets +1/+1.
  unread:
    - It can't attack.
- text: Small Animalia get +0/+1. If you control a Lion, they also have Dive.
  type: habitat
  plays:
    - Each [Small] Animalia you control gets +0/+1.
    - While you control a Lion, each [Small] Animalia you control has Dive.
- text: Fly is disabled. Put three turn counters on this card when it enters.
  type: environment
  plays:
    - Each Animalia loses Fly.
    - When this enters play, put 3 turn counters on this card.
- text: Birds you control get +1/+0 while it is exhausted.
- text: Each Bird you control gets +1/+0 while it is attacking.
  plays:
    - Each attacking [Bird] Animalia you control gets +1/+0.
- text: Animalia with Hunt get +1/+0. All other Animalia lose Ambush.
  type: environment
  plays:
    - Each Animalia with Hunt gets +1/+0.
    - Each Animalia without Hunt loses Ambush.
- text: Deal 3 damage to an Animalia and 1 damage to each other Animalia.
  type: event
  plays:
    - Deal 3 damage to an Animalia, then deal 1 damage to each Animalia other than the affected card.
- text: Sacrifice an Animalia. Search your Zoo for an Animalia of the same family.
  type: event
  plays:
    - Sacrifice an Animalia you control, then find an Animalia of the same family as the affected card in your Zoo, show it, take it into hand and shuffle.
- text: As an additional cost, sacrifice an Animalia. Ravage X, where X is the sacrificed Animalia's Damage.
  type: event
  plays:
    - As an additional cost, consume an Animalia you control.
    - Ravage X, where X is the Damage of the Animalia that paid for this.
- text: Equipped Lion gets +2/+2.
  type: equipment
  plays:
    - While its host is a Lion, its host gets +2/+2.
- text: This can only Hunt Insects. Whenever it kills one, draw a card.
  plays:
    - This cannot Hunt a card that is not “an [Insect] Animalia”.
    - When this kills an [Insect] Animalia, draw a card.
- text: When invoked, festoon an opposing Animalia. When this leaves play, return it to play.
- text: '[Bush]: Return Red Duiker from your discard pile to your hand.'
  plays:
    - 'While this is in your discard: [Bush]: Return this card to its owner''s hand.'
- text: When this dies, return it from your discard pile to your hand.
  plays:
    - When this dies, if this card is a card lying in a discard, return this card to its owner's hand.

# How far a word reaches
- text: Kill an opposing Large or Huge Animalia.
  type: event
  plays:
    - Kill an opposing Animalia with [Large] or [Huge].
- text: Kill an opposing Large Bird or Insect.
  type: event
- text: Search your Zoo for a Small Bird or Large Insect.
  type: event
  plays:
    - Find an Animalia that is “a [Small] [Bird] Animalia” or “a [Large] [Insect] Animalia” in your Zoo, show it, take it into hand and shuffle.
- text: Large and Huge Animalia can't block this.
  plays:
    - This cannot be blocked by an Animalia with [Large] or [Huge].
- text: Small Birds and Insects you control get +1/+1.
- text: Put a +1/+1 counter on each Lion and Zebra you control.
  type: event
  plays:
    - Put a +1/+1 counter on each Animalia you control that is “a Lion” or “a Zebra”.
- text: Exhaust all Lions and all Zebras your opponent controls.
  type: event
- text: Return a Tree and a Bush from your discard pile to your hand.
  type: event
  plays:
    - Return a Tree Resource in your discard to its owner's hand, then return a Bush Resource in your discard to its owner's hand.
- text: Until end of turn, give an Animalia +2/+2 and give it Fly.
  type: event
- text: Discard a card or sacrifice an Animalia, then draw two cards.
  type: event
  plays:
    - Either discard a card in your hand or sacrifice an Animalia you control. Draw 2 cards.
- text: Reveal the top 3 cards of your Zoo. You may put a Bird into your hand, then put the rest on the bottom.
  type: event
  plays:
    - Reveal the top 3 cards of your Zoo. You may return a [Bird] Animalia among those seen to its owner's hand. Put the rest on the bottom of its owner's Zoo.
- text: Reveal the top 3 cards of your Zoo. Put any Birds among them into your hand.
  type: event
  plays:
    - Reveal the top 3 cards of your Zoo, then return each [Bird] Animalia among those seen to its owner's hand.
- text: This has Fly, and gets +1/+1 while you control a Lion.
  plays:
    - This has Fly.
    - While you control a Lion, this gets +1/+1.
- text: The host has Hunt and gets +2 Damage while hunting.
  type: equipment
  plays:
    - Its host has Hunt.
    - While its host is a hunting card, its host gets +2/+0.
- text: Birds get +1/+0 on both sides.
  type: habitat
  plays:
    - Each [Bird] Animalia gets +1/+0.
- text: Kill an Animalia, including your own.
  type: event
- text: For the rest of the game, at the end of your turn, exhaust an opposing Lion. If you can't, Ravage 2.
  type: alien
- text: This enters with 3 turn counters; remove one at the end of your turn and discard it when the last is removed.
  type: environment
  plays:
    - This enters play with 3 turn counters.
    - As your turn ends, remove a turn counter from this card. If the number of turn counters on this card is exactly 0, discard this card.
- text: Festoon this with three frost counters. At the end of your turn, remove a frost counter from this; discard it when the last is removed.
  type: environment
  unread:
    - Festoon this with three frost counters.
    - At the end of your turn, remove a frost counter from this; discard it when the last is removed.
- text: Hunt. It can only target Birds.
  unread:
    - Hunt.
    - It can only target Birds.
- text: Ambush. Once per game.
  unread:
    - Ambush.
    - Once per game.

# Words that are near each other
- text: Whenever this attacks and isn't blocked, it gets +2/+0 for this attack.
  plays:
    - When this is not blocked, give this card +2/+0 for this attack.
- text: After this attacks and survives, you may return it to your hand.
  plays:
    - 'When this attacks, as this attack ends, do this: “If this card is a card still in play, do this: “You may return this card to its owner''s hand.”.”.'
- text: When this card's Hunt kills its target, draw a card.
  plays:
    - When this kills a hunted Animalia in a Hunt, draw a card.
- text: Whenever this Hunts and kills a Bird, draw a card.
  plays:
    - When this kills a defending [Bird] Animalia in a Hunt, draw a card.
- text: When attacked, draw a card.
- text: Play after blockers are declared. An Animalia gets +2/+2 for this attack.
  type: instinct
  plays:
    - Play this before a fight with blockers during each Combat. Give an Animalia +2/+2 for this attack.
- text: This can't be targeted by your opponent's effects.
  plays:
    - This cannot be targeted by an opposing card.
- text: Dive is not applicable.
  type: environment
  plays:
    - Each Animalia gets no evasion from Dive.
- text: Create a Corpse token worth 1 for each Lion you control.
  type: event
  plays:
    - Add X trophies worth 1 to your Corpse Pile, where X is the number of Lions you control.
- text: Sacrifice two Resources. Draw five cards.
  type: alien
  plays:
    - As an additional cost, sacrifice 2 Resources you control.
    - Draw 5 cards.
- text: Discard an exhausted Animalia.
  type: event
  plays:
    - Discard an exhausted Animalia from play.
- text: 'Exhaust: Add [Tree] and [Bush].'
  type: resource
- text: Take a Bird from your discard pile and put it into play.
  type: event
  plays:
    - Put a [Bird] Animalia in your discard into play.
- text: Invoke a Bird from your hand without paying its cost.
  type: event
  plays:
    - Invoke a [Bird] Animalia in your hand without paying.
- text: Deals double damage to Lions.
  plays:
    - This deals double damage to a Lion.
- text: Equipped Animalia is unaffected by Environments.
  type: equipment
  plays:
    - Its host cannot be affected by Environments.
- text: At the end of your turn, if this fought this turn, draw a card.
  plays:
    - As your turn ends, if this card is a card that fought this turn, draw a card.
- text: 'Exhaust: Deal 1 damage to an opposing Animalia. 3 instead if it''s an Insect.'
  plays:
    - '[Exhaust]: Choose an opposing Animalia. If the affected card is an [Insect] Animalia, deal 3 damage to the affected card; otherwise, deal 1 damage to the affected card.'

# Brackets and titles
- text: Give an Animalia +2/+2. (Until end of turn.)
  type: event
- text: Deal 2 damage to each Animalia. (Birds are not affected.)
  type: event
- text: Exhaust an opposing Animalia. (It doesn't ready next turn.)
  type: event
- text: Exhaust an opposing Animalia. (Exhausted Animalia cannot block or Ambush.)
  type: event
  plays:
    - Exhaust an opposing Animalia.
- text: Ready an Animalia you control. (It may attack again this turn.)
  type: event
- text: Ready an Animalia you control. (It cannot attack again this turn.)
  type: event
  plays:
    - Ready an Animalia you control.
- text: Ravage 3 (your own Zoo).
  type: event
- text: Destroy an opposing Animalia (put it into your Corpse Pile).
  type: event
- text: Create a Plankton Biomass. (Biomass can be consumed the turn it enters play.)
  type: event
  plays:
    - Create a 0/1 Plankton Biomass token.
- text: Hunt (cannot attack directly)
- text: Swarm (Each member gives +2/+2.)
- text: '(Prowl: attacking does not exhaust this Animalia.)'
  plays:
    - Prowl
- text: 'Against Birds: This gets +2/+0.'
- text: 'Three or More Lions: This gets +2/+2.'
- text: Rooted — Red Duiker can't attack.
  plays:
    - This cannot attack.

# Shorthand
- text: 'ETB: Kill up to 1 opp. Animalia w/ Def <= 3.'
  plays:
    - When this enters play, Kill up to 1 opposing Animalia with Defense 3 or less.
- text: '↷: put 2 Fat ctrs on ea. Lion you ctrl.'
  plays:
    - '[Exhaust]: Put 2 Fat counters on each Lion you control.'
- text: When this dies, you may exhaust a Tree. If you do, draw a card.
  plays:
    - When this dies, you may exhaust a Tree Resource you control. If so, draw a card.
- text: Whenever an Environment enters play, you may return this from your discard pile to your hand.
  plays:
    - 'While this is in your discard: Whenever an Environment enters play, you may return this card to its owner''s hand.'
- text: An Animalia gets +1/+1 until end of turn. If it is a Lion, it also gains Hunt.
  type: event
  plays:
    - Give an Animalia +1/+1 for this turn. If the affected card is a Lion, for this turn, the affected card has Hunt.
- text: Ravage 2, plus 1 for each Lion you control.
  type: event
  plays:
    - Ravage X, where X is the number of Lions you control plus 2.
- text: Draw up to two cards.
  type: event
  plays:
    - 'You may do this: “Either draw a card or draw 2 cards.”.'
- text: It's a Tree, but it comes in exhausted.
  type: resource
  plays:
    - Tree
    - This enters play exhausted.
- text: When this dies, draw a card. (Consumption is not death.)
  plays:
    - When this dies, draw a card.
- text: When this dies, draw a card. (Tokens do not count.)
- text: When this dies, draw a card. (Sing a song.)
- text: When a card is put into your opponent's Corpse Pile, draw a card.
  plays:
    - Whenever your opponent's Corpse Pile gains an entry, draw a card.
- text: Whenever an opposing Animalia fights this and survives, put a -1/-1 counter on that Animalia.
  plays:
    - 'When this fights an opposing Animalia, as this fight ends, do this: “If that card is a card still in play, put a −1/−1 counter on that card.”.'
- text: At the end of your turn, if you control a Lion, sacrifice a Tree. If you cannot, sacrifice this.
  plays:
    - 'As your turn ends, if you control a Lion, do this: “Sacrifice a Tree Resource you control. If not, sacrifice this card.”.'
- text: If you control a Lion, draw a card. If you don't, Ravage 1.
  type: event
  plays:
    - If you control a Lion, draw a card; otherwise, Ravage 1.
- text: For the rest of the game your Lions get +1/+1.
  type: event
  plays:
    - You have “Each Lion you control gets +1/+1.” permanently.
- text: Opposing Animalia can't attack until your next turn.
  type: event
  plays:
    - You have “No opposing Animalia can attack.” until your next turn.
- text: The first time this is Hunted each turn, you may draw a card.
  plays:
    - When this is Hunted, then you may draw a card. Once a turn. Only the first time counts.
- text: +2/+0 while hunting a Bird.
  plays:
    - While this card is a hunting Animalia in combat with “a hunted [Bird] Animalia”, this gets +2/+0.

# Cards and numbers from earlier in the text
- text: Choose an Animalia you control and an opposing Animalia. Return them to their owners' hands.
  type: event
- text: Create a 1/1 Termite token. Create a 2/2 Zebra token. They have Fly.
  type: event
- text: Exhaust an opposing Animalia. If it was already exhausted, kill it.
  type: event
- text: Sacrifice an Animalia. Choose an opposing Animalia. Deal damage to it equal to the sacrificed Animalia's Attack.
  type: event
- text: 'Discard a card: Deal 1 damage to an Animalia. If the discarded card was a Lion, draw a card.'
- text: 'Exhaust: Create a 2/2 Lion token. At the end of your turn, sacrifice it.'
- text: Choose an opposing Animalia. Kill all opposing Animalia with the same name.
  type: event
- text: Reveal the top five cards of your Zoo. Put all Animalia into your hand and discard all Resources.
  type: event
- text: When this enters play, reveal the top card of your Zoo. If it is an Animalia, this gets +1/+1.
- text: Return an Animalia from your discard pile to your hand. If it is Small, you may put it into play instead.
  type: event
  plays:
    - 'Choose an Animalia in your discard. If the affected card is a [Small] card, do this: “You may put the affected card into play. If not, return the affected card to its owner''s hand.”; otherwise, return the affected card to its owner''s hand.'
- text: Each player reveals the top card of their Zoo. If it is an Animalia, they put it into play.
  type: event
- text: Each player chooses an Animalia they control. Return those Animalia to their owners' hands.
  type: event
- text: When this enters play, if you control a Habitat, return it to your hand.
- text: Draw three cards. Put two cards on the bottom of your Zoo.
  type: event
  plays:
    - Draw 3 cards, then put 2 cards in your hand on the bottom of its owner's Zoo.
- text: For each Lion you control, draw a card and Ravage 1.
  type: event
- text: Whenever a Lion you control attacks this turn, draw a card. Then discard a card.
  type: event
- text: Discard a card. Return another card from your discard pile to your hand.
  type: event
  plays:
    - Discard a card in your hand, then return a card other than the affected card in your discard to its owner's hand.
- text: Exhaust an Animalia. Its controller may discard a card. If they do, they draw a card.
  type: event
  plays:
    - 'Exhaust an Animalia. The controller of the affected card may discard a card in their hand. If so, do this: “The controller of the affected card draws a card.”.'
- text: Return an Animalia to its owner's hand. Its owner discards a card. Then they draw a card.
  type: event
  plays:
    - Return an Animalia to its owner's hand. The owner of the affected card discards a card in their hand. The owner of the affected card draws a card.
- text: Reveal the top five cards of your Zoo. Draw a card for each Lion.
  type: event
- text: Reveal the top three cards of your Zoo. If there is a Lion, draw a card.
  type: event
- text: Whenever this deals damage to an Animalia, exhaust it. Then draw that many cards.
- text: Draw X cards and Ravage X, where X is the number of cards in your hand.
  type: event
- text: Flip a coin. If heads, draw a card. Ravage 1. If tails, discard a card.
  type: event
- text: Put a +1/+1 counter on up to two Animalia. If they are Lions, ready them.
  type: event
- text: Look at the top three cards of your Zoo. Choose one and put it into your hand. Shuffle them back.
  type: event

# Moments, limits and sides
- text: Birds can't block your Lions.
  type: habitat
  plays:
    - Each [Bird] Animalia cannot block a Lion you control.
- text: Equipped Animalia can't block and gets +3/+0 while attacking.
  type: equipment
- text: Equipped Animalia has Hunt and takes 1 less damage while hunting.
  type: equipment
  plays:
    - Its host has Hunt.
    - While its host is a hunting card, its host takes 1 less damage.
- text: Play after an opposing Animalia attacks. Destroy it.
  type: instinct
- text: Draw two cards. At the end of your turn, discard a card.
  type: instinct
- text: Equipped Animalia gets +1/+1. This Equipment can't be destroyed.
  type: equipment
  plays:
    - Its host gets +1/+1.
  unread:
    - This Equipment can't be destroyed.
- text: 'Equipped Animalia has "Exhaust, Sacrifice Red Duiker: Deal 3 damage to an Animalia."'
  type: equipment
- text: 'Exhaust: Add [Tree]. Activate only if you control a Bird.'
  type: resource
- text: Counts as a Tree. It can only pay for Birds.
  type: resource
  unread:
    - Counts as a Tree.
    - It can only pay for Birds.
- text: This gets +2/+0. (While attacking.)
- text: 'Exhaust: Give a Lion +2/+2. (For the turn.)'
- text: Birds get +1/+0. (This includes opposing Birds.)
  type: habitat
- text: When this dies, draw a card. (Being consumed counts.)
- text: At the start of each player's turn, that player may discard a card. If they do, draw a card.
  type: environment
- text: 'Equipped Animalia gets +1/+1. Sacrifice it: Draw two cards.'
  type: equipment
  plays:
    - Its host gets +1/+1.
  unread:
    - 'Sacrifice it: Draw two cards.'
- text: Attach to any Animalia. It can't attack.
  type: equipment
  plays:
    - Play this onto an Animalia.
    - Its host cannot attack.
- text: Neurotoxin — When this dies, draw a card.
- text: 'OPT: Discard a card: Ravage 1.'
- text: Your Zebras get +0/+2 during a Hunt.
  plays:
    - Each Zebra you control that is “a hunting card”, “a hunted card” or “an intercepting card” gets +0/+2.
- text: Whenever this takes damage or kills a Bird, draw a card.
  plays:
    - When this is damaged, draw a card.
    - When this kills a [Bird] Animalia, draw a card.
- text: Ambush, Fly during your turn.
- text: Whenever you activate an Animalia, draw a card.
- text: Lasts 3 turns. Birds get +1/+0.
  type: environment
  unread:
    - Lasts 3 turns.
    - Birds get +1/+0.
- text: When this is hunted by a Large Animalia, return it to its owner's hand.
- text: 'End of turn: Deal 1 damage to each Animalia.'
  type: environment
- text: Whenever a player invokes a Lion, they draw a card. Once per turn.
  type: environment
- text: When this is consumed to invoke a Bird, draw a card.
  plays:
    - When this is consumed to invoke a [Bird] Animalia, draw a card.
- text: Lions and Animalia with Burrow get +1/+1.
  type: environment
  plays:
    - Each Animalia that is “a Lion” or “a card with Burrow” gets +1/+1.
- text: Keep an Animalia and/or an Equipment.
  type: event
- text: This can't be targeted by opposing Events or Abilities.
  plays:
    - This cannot be targeted by an opposing card that is “an Event” or “an Ability”.
- text: Destroy all opposing Insects, and sacrifice all of yours.
  type: event
  plays:
    - Destroy each opposing [Insect] Animalia and sacrifice each [Insect] Animalia you control.
- text: Choose an Animalia you control and an opposing Animalia. They fight.
  type: event
  plays:
    - Choose an Animalia you control, then have the affected card fight an opposing Animalia.
- text: An Animalia gets +2/+0 and gains Hunt this turn. If it is a Lion, it gets +4/+0 instead.
  type: event
  plays:
    - Choose an Animalia from play. If the affected card is a Lion, give the affected card +4/+0 for this turn; otherwise, give the affected card +2/+0 for this turn. For this turn, the affected card has Hunt.
- text: If a Zebra was consumed to invoke this, draw two cards.
  plays:
    - When this is invoked, if the number of Zebras consumed for this is at least 1, draw 2 cards.
- text: Your Babies and Small Aquatic Animalia get +0/+1.
  type: habitat
  plays:
    - Each Animalia you control that is “a [Baby] Animalia” or “a [Small] [Aquatic] Animalia” gets +0/+1.
- text: Search your Zoo for a Basic Tree or a Bull Kelp.
  type: event
  plays:
    - Find a Resource that is “a Basic Tree Resource” or “a Resource named Bull Kelp” in your Zoo, show it, take it into hand and shuffle.
- text: Whenever this survives a fight, heal it.
  plays:
    - When this survives a fight, heal all damage from this card.
- text: At the start of each turn, if that player controls no Large Animalia, they draw a card.
  type: environment
  plays:
    - 'As each turn starts, that player does this: “If you control no [Large] Animalia, draw a card.”.'
- text: Whenever this hits, Ravage 1 more.
  plays:
    - When this hits, Ravage 1 with capture.
- text: '↷: Put a Fat counter on this. Max 3 Fat.'
  plays:
    - '[Exhaust]: If the number of Fat counters on this card is less than 3, put a Fat counter on this card.'
- text: Discard the active Environment or an opposing Habitat.
  type: event
  plays:
    - Either discard the active Environment or discard an opposing Habitat.
- text: Put a Bird from your hand or discard pile into play.
  type: event
  plays:
    - Either put a [Bird] Animalia in your hand into play or put a [Bird] Animalia in your discard into play.
- text: Sacrifice an Animalia. If you sacrificed a Lion, draw two cards.
  type: event
  plays:
    - Sacrifice an Animalia you control. If the number of Lions among those affected is at least 1, draw 2 cards.
- text: Reveal the top 5 cards of your Zoo. If there is a Lion among them, put one into your hand.
  type: event
- text: Whenever a Lion dies, draw a card, even if this died.
- text: Exhaust all opposing Animalia. Then Ravage 1 for each Animalia exhausted this way.
  type: event
- text: Exhaust all ready opposing Animalia. Then Ravage 1 for each Animalia exhausted this way.
  type: event
  plays:
    - Exhaust each opposing ready Animalia, then Ravage X, where X is the number of Animalia among those affected.
- text: Whenever this Ambushes, it gets +2/+0 for that fight. If the hunter dies, draw a card.
- text: Whenever this Ambushes, it gets +2/+0 for that fight. After the fight, if the hunter died, draw a card.
  plays:
    - 'When this intercepts, give this card +2/+0 for this fight. As this fight ends, do this: “If the attacker is not a card still in play, draw a card.”.'
- text: Whenever this blocks, deal 1 damage to the attacker. If it dies, draw a card.
  plays:
    - When this blocks, deal 1 damage to the attacker. If the attacker is not a card still in play, draw a card.
- text: A blocking Animalia you control gets +2/+0 this turn. If it survives, draw a card.
  type: instinct
- text: An Animalia you control gets +2/+0 this turn. If it dies, draw a card.
  type: event
- text: An Animalia you control gets +2/+0 this turn. At end of turn, if it survived, draw a card.
  type: event
  plays:
    - 'Give an Animalia you control +2/+0 for this turn. As this turn ends, do this: “If the affected card is a card still in play, draw a card.”.'
- text: An opposing Animalia gets -2/-2 this turn. If it dies, draw a card.
  type: event
  plays:
    - Give an opposing Animalia −2/−2 for this turn. If the affected card is not a card still in play, draw a card.
- text: After this fights a Large Animalia, put a -1/-1 counter on that Animalia.
  plays:
    - When this fights a [Large] Animalia, as this fight ends, put a −1/−1 counter on that card.
- text: After this blocks or Ambushes, put a -1/-1 counter on the attacker.
  plays:
    - When this blocks or intercepts, as this fight ends, put a −1/−1 counter on the attacker.
- text: If you sacrifice this to activate a Fungi, draw a card.
  plays:
    - When this is consumed to activate a Fungi Resource, draw a card.
- text: Whenever you invoke a Large Animalia, put a +1/+1 counter on this. If it was a Bird, draw a card.
  plays:
    - Whenever a [Large] Animalia you control is invoked, put a +1/+1 counter on this card. If the trigger's card is a [Bird] Animalia, draw a card.
- text: Whenever you consume a Baby to invoke an Animalia, put two +1/+1 counters on that Animalia.
  type: habitat
  plays:
    - Whenever a [Baby] Animalia you control is consumed to invoke an Animalia, put 2 +1/+1 counters on the other party.
- text: Create a token copy of Seal.
  type: event
- text: Create a token copy of a Seal.
  type: event
  plays:
    - Create a token copy of a Seal (never [Paragon]).
- text: Make three 1/1 Smelt tokens (Small, Aquatic, Corpse Value 1) with Swarm.
  type: event
  plays:
    - Create 3 1/1 Smelt tokens.
- text: Prevent the first 2 damage that would be dealt to this Animalia each turn.
  plays:
    - This ignores the first 2 damage each turn.
- text: No more than two Animalia can attack each turn.
  type: environment
  plays:
    - Each player can attack with at most 2 Animalia each turn.
- text: Your opponent can't attack with more than one Animalia each turn until your next turn.
  type: event
  plays:
    - You have “Your opponent can attack with at most 1 Animalia each turn.” until your next turn.
- text: Whenever a Bird enters play on either side, draw a card.
  plays:
    - Whenever a [Bird] Animalia enters play, draw a card.
- text: Whenever a Bird enters play on either side, draw a card.
  type: habitat
  plays:
    - Whenever a [Bird] Animalia enters play, draw a card.
- text: When invoked, an enemy non-Insect gets -1/-0 until your next turn.
  plays:
    - When this is invoked, give an opposing Animalia without [Insect] −1/+0 until your next turn.
- text: Once per turn, during your Main, you may sacrifice a Bush. If you do, draw a card.
  plays:
    - 'In your Main: Sacrifice a Bush Resource you control. If so, draw a card. Once a turn.'
- text: Shuffle if you searched your Zoo.
- text: If a Bird eats this (consumed for its Diet), draw a card.

# A card's own name with no article, and the cards consumed for it
- text: Small Animalia deal no damage to Red Duiker in fights.
  plays:
    - This takes no damage in fights from a [Small] Animalia.
- text: Small Animalia deal 1 less damage to Red Duiker.
- text: Small Animalia deal 1 less damage to Red Duikers.
  plays:
    - Each [Small] Animalia deals 1 less damage to a Red Duiker.
- text: When invoked, return an Animalia card consumed for this invocation from your discard pile to your hand.
  plays:
    - When this is invoked, return an Animalia consumed for this to its owner's hand.
- text: When invoked, return up to two Animalia cards consumed for this invocation from your discard pile to your hand.
  plays:
    - When this is invoked, take up to 2 Animalia consumed for it from your discard into hand.

# A "then" between removals, and what "it" is after a host of one kind
- text: Destroy each opposing Animalia with Defense 3 or less, then sacrifice each Animalia you control with Defense 3 or less.
  type: event
  plays:
    - Destroy each opposing Animalia with Defense 3 or less. Sacrifice each Animalia you control with Defense 3 or less.
- text: Equipped Lion gets +1/+1. Whenever it Hunts, look at your opponent's hand.
  type: equipment
  plays:
    - While its host is a Lion, its host gets +1/+1.
  unread:
    - Whenever it Hunts, look at your opponent's hand.

# Turns of phrase
- text: Environments can't reduce this Animalia's Damage or Defense.
  plays:
    - This cannot lose Damage or Defense to Environments.
- text: Environments cannot reduce the Damage or Defense of Animalia you control.
  plays:
    - No Animalia you control can lose Damage or Defense to Environments.
- text: Your Babies and your Animalia tokens get +0/+1.
  type: habitat
  plays:
    - Each Animalia you control that is “a [Baby] Animalia” or “a token Animalia” gets +0/+1.
- text: Your Lions, Zebras, Crabs, Termites and Meerkats get +0/+1.
  type: habitat
  plays:
    - Each Animalia you control that is “a Lion”, “a Zebra”, “a Crab”, “a Termite” or “a Meerkat” gets +0/+1.
- text: 'When consumed: look at your top two cards. One goes on top, one on the bottom.'
  plays:
    - When this is consumed, look at the top 2 cards of your Zoo, then put a card among those seen on top of its owner's Zoo, then put a card among those seen on the bottom of its owner's Zoo.
- text: '↷: Move a Fat counter from this Animalia onto another Animalia you control.'
  plays:
    - '[Exhaust]: If the number of Fat counters on this card is at least 1, do this: “Put a Fat counter on another Animalia you control. If so, remove a Fat counter from this card.”.'
- text: Search your Zoo for a Basic Tree and put it into play exhausted; shuffle. This does not count as your Resource play for the turn.
  type: event
  plays:
    - Find a Basic Tree Resource in your Zoo, show it, put it into play exhausted and shuffle.
- text: Play in response to an opposing Animalia invocation. Cancel it unless its controller pays an additional [Any] [Any].
  type: instinct
  plays:
    - Play this when your opponent has paid for an Animalia. The controller of that card may pay 2[Any]. If not, cancel it, with no refund.
- text: Play in response to an opponent invoking a Large Animalia. Cancel that invocation and return the card to its owner's hand instead of discarding it.
  type: instinct
  plays:
    - Play this when your opponent has paid for a [Large] Animalia. Cancel it, with no refund, returning it to its owner's hand.
- text: Whenever this hits the opposing Zoowalker, they show you their hand.
  plays:
    - 'When this hits, your opponent does this: “Reveal each card in your hand.”.'
- text: When this enters, peek at the top card of your Zoo. If it's a Resource, you can reveal it and keep it in your hand.
  plays:
    - 'When this enters play, look at the top card of your Zoo. If the affected card is a Resource, do this: “You may reveal the affected card, then return the affected card to its owner''s hand.”.'
- text: While Red Duiker carries Equipment, it has Prowl.
  plays:
    - While this card is an equipped card, this has Prowl.
- text: Animalia you control in a Swarm of three or more have Fly.
  plays:
    - Each Animalia you control with Swarm size at least 3 in a Swarm has Fly.
- text: Kill an opposing Small Aquatic Animalia. Was it a Crab? Draw a card as well.
  type: event
  plays:
    - Kill an opposing [Small] [Aquatic] Animalia. If the affected card is a Crab, draw a card.
- text: 'Invoked: look at the top card of your Zoo. Insect? You may reveal it and take it into your hand.'
  plays:
    - 'When this is invoked, look at the top card of your Zoo. If the affected card is an [Insect] card, do this: “You may reveal the affected card, then return the affected card to its owner''s hand.”.'
- text: If a Bird eats this as part of its Diet, draw a card.
  plays:
    - When this is consumed as Diet for a [Bird] Animalia, draw a card.
- text: Play after an opposing attacker is declared. It gets -1/-0 this turn for each Bird you control.
  type: instinct
  plays:
    - Play this whenever an opposing Animalia attacks. Give that card −X/+0 for this turn, where X is the number of [Bird] Animalia you control.
- text: Once per turn, when you spend a Corpse entry, this little scavenger gets a +0/+1 counter.
  plays:
    - Whenever you spend a Corpse entry, put a +0/+1 counter on this card. Once a turn.
- text: At the end of your turn, give this a Fat counter. It tops out at three.
  plays:
    - As your turn ends, if the number of Fat counters on this card is less than 3, put a Fat counter on this card.
- text: Gets +2/+0 while intercepting a Hunt.
  plays:
    - While this card is an intercepting card, this gets +2/+0.
- text: When this enters, if your opponent has 2 more Resources, draw a card.
- text: Whenever another Lion enters play under your control, you may ready a Bush you control. This ability triggers only once each turn.
  plays:
    - Whenever another Lion you control enters play, you may ready a Bush Resource you control. Once a turn. Only the first time counts.
- text: Play when a Small Animalia you control dies. Draw a card.
  type: instinct
  plays:
    - Play this whenever a [Small] Animalia you control dies. Draw a card.
- text: When she dies, deal 1 damage to each opposing Animalia she fought this turn.
  plays:
    - When this dies, deal 1 damage to each opposing Animalia that fought this card this turn.
- text: Whenever another Lion dies, exhaust each Animalia that fought it this turn.
- text: '[Bush]: +1/+0 until end of turn. Use no more than twice per turn.'
  plays:
    - '[Bush]: Give this card +1/+0 for this turn. Twice a turn.'
- text: Exhaust all Aquatic Animalia without Burrow. (Yours too.)
  type: event
  plays:
    - Exhaust each [Aquatic] Animalia without Burrow.
- text: Exhaust all opposing Animalia. Yours too.
  type: event
- text: Neurotoxin cannot Kill it.
  plays:
    - This cannot die of Neurotoxin.
- text: The first time it would die each turn, you may exhaust a Bush to clear its damage and exhaust it instead.
  plays:
    - 'When this would die, you may do this: “Exhaust a Bush Resource you control. If so, heal all damage from this card, then exhaust this card, then spare this card.”. Once a turn. Only the first time counts.'
- text: When this is invoked, exhaust up to two opposing Animalia. Whenever it kills a Large Animalia in a fight, put a +1/+1 counter on it.
  plays:
    - When this is invoked, exhaust up to 2 opposing Animalia.
    - When this kills a [Large] Animalia in a fight, put a +1/+1 counter on this card.
- text: Hits the opposing Zoowalker? Draw a card, then discard a card.
  plays:
    - When this hits, draw a card, then discard a card in your hand.
- text: You can invoke this for [Bush] less if an opponent controls a Bird.
  plays:
    - While an opposing [Bird] Animalia is in play, this costs [Bush] less to invoke.
- text: When this is invoked, ready two Animalia you control. They get +1/+0 until end of turn.
  plays:
    - When this is invoked, ready 2 Animalia you control, then give the affected card +1/+0 for this turn.
- text: When invoked, look at your opponent's hand. If there's an Equipment or Event in there, pick one and they discard it.
- text: Use when your opponent declares a Hunt. Bounce the target back to your hand, and the Hunt is over.
  type: instinct
  plays:
    - Play this whenever an opposing Animalia Hunts. Return the other party to its owner's hand, then end the attack.
- text: Red Duiker may block one additional attacker each turn.
  plays:
    - This can block twice a turn.
- text: Play after blockers are declared. Deal 2 damage to the attacker.
  type: instinct
  plays:
    - Play this before a fight with blockers during each Combat. Deal 2 damage to the attacker.
- text: Play when an Animalia you control would die. Return it to its owner's hand instead.
  type: instinct
  plays:
    - Play this whenever an Animalia you control would die. Return that card to its owner's hand.
- text: Play when a Lion you control would die. Instead, remove all damage from it and put a -1/-0 counter on it.
  type: instinct
  plays:
    - Play this whenever a Lion you control would die. Heal all damage from that card, then put a −1/+0 counter on that card, then spare that card.
- text: Whenever this attacks in a Swarm of three or more members, draw a card.
  plays:
    - When this attacks, if this card is a card with Swarm size at least 3 in a Swarm, draw a card.
- text: Whenever this attacks in a Swarm, draw a card.
  plays:
    - When this attacks, if this card is a card in a Swarm, draw a card.
- text: When Red Duiker dies in a fight, Destroy each opposing Animalia that dealt damage to it this turn.
  plays:
    - When this dies in a fight, Destroy each opposing Animalia that damaged this card this turn.
- text: When this little guy shows up, if you've already got another Lion, draw a card.
  plays:
    - When this enters play, if you control another Lion, draw a card.
- text: Draw a card. Got a Lion? Draw another card.
  type: event
- text: 'Discard a card: +1/+1 until end of turn. Twice per turn max.'
  plays:
    - 'Discard a card in your hand: Give this card +1/+1 for this turn. Twice a turn.'
- text: Can't gain Fly.
  plays:
    - This loses Fly.
- text: If Red Duiker would be dealt damage, it is dealt that much damage minus 1 instead.
  plays:
    - This takes 1 less damage.
- text: Whenever it becomes blocked, Ravage the defending player's Zoo for 2.
  plays:
    - When this is blocked, Ravage 2.
- text: Hunts by Red Duiker can't be intercepted by Large Animalia.
  plays:
    - This cannot be intercepted by a [Large] Animalia.
- text: Play after blockers are declared. Prevent all damage that would be dealt in this attack.
  type: instinct
  plays:
    - Play this before a fight with blockers during each Combat. You have “Each Animalia takes no damage.” for this attack. You have “Each Animalia deals no damage.” for this attack.
- text: '[Kelp]: Return this to your hand. You can''t do this the turn it came into play.'
  plays:
    - '[Kelp]: Return this card to its owner''s hand. Use this only if this card is not a card that entered play this turn.'
- text: As long as it is ready, other Animalia you control get +0/+1.
  plays:
    - While this card is a ready card, each other Animalia you control gets +0/+1.
- text: While this is exhausted, opposing Birds get -1/-0.
  plays:
    - While this card is an exhausted card, each opposing [Bird] Animalia gets −1/+0.
- text: While this is not exhausted, Small Animalia you control have Fly.
  plays:
    - While this card is not an exhausted card, each [Small] Animalia you control has Fly.
- text: When invoked, search your Zoo for up to two Lions with different names, reveal them, put them into your hand, then shuffle.
  plays:
    - When this is invoked, find up to 2 Lions with different names in your Zoo, show them, take them into hand and shuffle.
- text: Look at the top five cards of your Zoo. You may reveal up to two Aquatic Animalia of different families from among them and put them into your hand. Put the remaining cards on the bottom of your Zoo in any order.
  type: event
  plays:
    - Look at the top 5 cards of your Zoo. You may reveal up to 2 [Aquatic] Animalia among those seen with different families, then return the affected card to its owner's hand. Put the rest on the bottom of its owner's Zoo in any order.
- text: Choose up to three Animalia you control, no two of which share a family. Put a +1/+1 counter on each of them.
  type: event
  plays:
    - Choose up to 3 Animalia you control with different families, then put a +1/+1 counter on the affected card.
- text: Return up to two Animalia with different names from your discard pile to your hand.
  type: event
  plays:
    - Return up to 2 Animalia in your discard with different names to its owner's hand.
- text: 'Sacrifice two Animalia with different names: Draw a card.'
- text: Prevent the first 1 damage that would be dealt to Red Duiker in each fight.
  plays:
    - This ignores the first 1 damage in each fight.
- text: Play when an opposing Insect attacks. Deal 2 damage to it, or 4 if you control a Lion.
  type: instinct
  plays:
    - Play this whenever an opposing [Insect] Animalia attacks. If you control a Lion, deal 4 damage to that card; otherwise, deal 2 damage to that card.
- text: When this enters play, you may Destroy an exhausted opposing Animalia. Whenever it Ambushes, the hunter loses all keywords until end of turn.
  plays:
    - When this enters play, you may Destroy an opposing exhausted Animalia.
    - When this intercepts, for this turn, the attacker loses all keywords.
- text: When this enters play, Destroy an opposing Animalia. When it dies, draw a card.
- text: Anything that fights this gets -1/-0 for the rest of the turn once the fight is over.
  plays:
    - When this fights, as this fight ends, give each Animalia that fought it −1/+0 for this turn.
- text: This counts as a Kelp and enters play exhausted.
  type: resource
  plays:
    - Kelp
    - This enters play exhausted.
- text: Play only in response to an opposing Animalia's invocation. Cancel that invocation.
  type: instinct
  plays:
    - Play this when your opponent has paid for an Animalia. Cancel it, with no refund.
- text: Whenever Red Duiker survives a Hunt it declared, draw a card.
  plays:
    - 'When this Hunts, as this attack ends, do this: “If this card is a card still in play, draw a card.”.'
- text: Whenever another Lion you control survives a Hunt it declared, this gets +1/+0 until end of turn.
  plays:
    - 'Whenever another Lion you control Hunts, as this attack ends, do this: “If that card is a card still in play, give this card +1/+0 for this turn.”.'
- text: Play after you declare a blocker or interceptor. That Animalia gets +2/+0 for this fight.
  type: instinct
  plays:
    - Play this whenever an Animalia you control blocks or intercepts. Give that card +2/+0 for this fight.
- text: Play after you block. One of your blockers gets +1/+2 for this fight.
  type: instinct
  plays:
    - Play this before a fight with blockers during each opposing Combat. Give a blocking Animalia you control +1/+2 for this fight.

# What goes with an unread sentence
- text: 'Exhaust: Create a festooned 0/1 Cub token of sorts. Use only if you control no Lions.'
- text: Your Lions have Burrow. When it rains, sacrifice this.
  type: habitat
- text: This enters with 3 Fat counters. At the end of your turn, festoon a Fat counter.
  unread:
    - This enters with 3 Fat counters.
    - At the end of your turn, festoon a Fat counter.

# Alternatives and prices
- text: 'Sacrifice a Baby or another Insect: Put two +1/+1 counters on this.'
  plays:
    - 'Consume an Animalia you control that is “a [Baby] Animalia” or “another [Insect] Animalia”: Put 2 +1/+1 counters on this card.'
- text: When this dies or leaves play, draw a card.
- text: Whenever another Animalia you control survives a fight, you may exhaust this to heal all damage from it.
  plays:
    - Whenever another Animalia you control survives a fight, you may exhaust this card. If so, heal all damage from that card.
- text: Whenever another Lion enters play, exhaust this and put a +1/+1 counter on it.
- text: When invoked, sacrifice it unless you exhaust an Insect you control or discard a card.
  plays:
    - 'When this is invoked, you may do this: “Either exhaust an [Insect] Animalia you control or discard a card in your hand.”. If not, sacrifice this card.'
- text: Counter an opposing Event unless its controller pays [Any]. If they pay, draw a card.
  type: instinct
  plays:
    - Play this when your opponent has paid for an Event. The controller of the trigger's card may pay [Any]. If not, cancel it, with no refund; otherwise, draw a card.
- text: Cancel an opposing Event unless they pay [Any]. If it's cancelled, it goes back to their hand instead of the discard.
  type: instinct
  plays:
    - Play this when your opponent has paid for an Event. Your opponent may pay [Any]. If not, cancel it, with no refund, returning it to its owner's hand.
- text: This can't be Hunted or targeted by opposing Events.
  plays:
    - This cannot be Hunted.
    - This cannot be targeted by an opposing Event.
- text: Each player may play an additional Resource on their turn, provided it is a Tree.
  type: environment
- text: The first time each player invokes a Bird on their turn, they look at the top card of their Zoo.
  type: environment
  plays:
    - 'For each player: Whenever a [Bird] Animalia you control is invoked, if it is your turn, look at the top card of your Zoo. Once a turn. Only the first time counts.'
- text: When invoked, choose an opposing Tree. That Resource doesn't untap for as long as you control this.

# Words that are left out
- text: Animalia you control get +1/+0 this turn. If you control five or more, they get +2/+0 instead.
  type: event
  plays:
    - Choose each Animalia you control. If you control 5 or more Animalia, give the affected card +2/+0 for this turn; otherwise, give the affected card +1/+0 for this turn.
- text: Draw a card. Discard the active Environment, if there is one.
  type: event
  plays:
    - Draw a card, then discard the active Environment.
- text: Create a 1/1 Cub token for each Lion you control. If you made three or more, draw a card.
  type: event
  plays:
    - Create X 1/1 Cub tokens, where X is the number of Lions you control. If the number of cards among those affected is at least 3, draw a card.
- text: Kill up to one opposing Small Animalia. If nothing was Killed, draw a card instead.
  type: event
  plays:
    - Kill up to 1 opposing [Small] Animalia. If the number of cards among those affected is less than 1, draw a card.
- text: At the end of your turn, if it is exhausted and did not attack this turn, it gains a Fat counter.
  plays:
    - As your turn ends, if “this card is an exhausted card” and “this card is not a card that attacked this turn”, put a Fat counter on this card.
- text: At the end of your turn, if it killed nothing this turn, sacrifice another Animalia.
  plays:
    - As your turn ends, if this card is not a card that killed an Animalia this turn, sacrifice another Animalia you control.
- text: Whenever this Hunts a Baby, it can't be intercepted.
  plays:
    - When this Hunts a [Baby] Animalia, for this attack, this card cannot be intercepted.
- text: Whenever this Hunts, you may exhaust another Lion you control. If you do, that Hunt can't be Ambushed.
  plays:
    - When this Hunts, you may exhaust another Lion you control. If so, for this attack, the attacker cannot be intercepted.
- text: 'When invoked, put a Pebble counter on this. Remove three Pebbles: Draw a card.'
  plays:
    - When this is invoked, put a pebble counter on this card.
    - 'Remove 3 pebble counters from this card: Draw a card.'
- text: When invoked, exhaust an opposing Animalia. It can't attack on its controller's next turn.
  plays:
    - When this is invoked, exhaust an opposing Animalia. During your opponent's next turn, the affected card cannot attack.

# Several things in one breath
- text: Any Winged Animalia that fights this is Killed after combat.
  plays:
    - When this fights a [Winged] Animalia, as this attack ends, Kill that card.
- text: Any Animalia that blocks or is blocked by this gets a -1/-0 counter.
  plays:
    - When this is blocked, put a −1/+0 counter on each Animalia that fought it.
    - When this blocks an Animalia, put a −1/+0 counter on that card.
- text: At the start of your turn, choose Fly, Dive or Burrow. This has that keyword until your next turn.
  plays:
    - 'As your turn starts, either do this: “Until your next turn, this card has Fly.”, do this: “Until your next turn, this card has Dive.” or do this: “Until your next turn, this card has Burrow.”.'
- text: Gets +1/+0 on your turn and +0/+2 on your opponent's turn.
  plays:
    - While it is your turn, this gets +1/+0.
    - While it is not your turn, this gets +0/+2.
- text: Other Lions you control get +0/+1. If an Environment is active, they get +1/+1 instead.
  plays:
    - Each other Lion you control gets +0/+1.
    - While an Environment is active, each other Lion you control gets +1/+0.
- text: When invoked, move a Fat counter from an opposing Animalia onto this.
  plays:
    - When this is invoked, remove a Fat counter from an opposing Animalia with at least 1 Fat counters, then put X Fat counters on this card, where X is that amount.
- text: Its Corpse Value is increased by 1 for each Fat counter on it.
  plays:
    - This gets +X Corpse Value, where X is the number of Fat counters on this card.
- text: You may choose not to ready this during your Refresh.
  plays:
    - As your turn starts, if this card is an exhausted card, you may make this card skip its next Refresh.
- text: Whenever an Environment enters play, if this is in your discard pile, you may put it into play exhausted.
  plays:
    - 'While this is in your discard: Whenever an Environment enters play, if this card is a card lying in a discard, you may put this card into play exhausted.'
- text: If this is in your discard pile, Lions get +1/+0.
- text: Search your Zoo or discard for a Lion and put it into your hand. Shuffle if you searched your Zoo.
  type: event
  plays:
    - 'Either do this: “Find a Lion in your Zoo, show it, take it into hand and shuffle.” or return a Lion in your discard to its owner''s hand.'
- text: Search your Zoo for up to two Basic Resources, put one into play exhausted and the other into your hand, then shuffle.
  type: event
  plays:
    - Find up to 1 Basic Resource in your Zoo, show it, put it into play exhausted and shuffle, then find up to 1 Basic Resource in your Zoo, show it, take it into hand and shuffle.
- text: Each player sacrifices half their Bushes, rounded down.
  type: event
  plays:
    - 'Each player does this: “Sacrifice X Bush Resources you control, where X is the number of Bush Resources you control divided by 2.”.'
- text: Up to two Animalia you control gain Hunt this turn. If they share a family, draw a card.
  type: event
  plays:
    - For this turn, up to 2 Animalia you control has Hunt. If “the number of Animalia of the same family as the affected card among those affected is at least 2” and “the number of families among Animalia among those affected is exactly 1”, draw a card.
- text: Draw X cards. X = the number of Lions in your discard (max 5).
  type: event
  plays:
    - Draw X cards, where X is the number of Lions in your discard up to 5.
- text: Play when your opponent declares a Hunt, if you control a Bird. Ready all your Small Animalia.
  type: instinct
  plays:
    - Play this whenever an opposing Animalia Hunts. Ready each [Small] Animalia you control.
    - Play this only if you control a [Bird] Animalia.
- text: Whenever you take 4 or more damage from a single attack, discard this.
  type: habitat
  plays:
    - Whenever an opposing Animalia hits, if that amount is at least 4, discard this card.
- text: Wet, Cold. Birds get +1/+0. Discard this at the end of your third turn.
  type: environment
  plays:
    - Wet
    - Cold
    - Each [Bird] Animalia gets +1/+0.
    - This enters play with 3 turn counters.
    - As your turn ends, take a turn counter off this card, and discard it when none is left.
- text: Unique. Birds get +1/+0.
  type: environment
  plays:
    - Each [Bird] Animalia gets +1/+0.
  unread:
    - Unique.
- text: Birds only. Whenever the banded Bird survives a fight, draw a card.
  type: equipment
  plays:
    - Play this onto a [Bird] Animalia you control.
    - When its host survives a fight, draw a card.

# Invoking, naming and setting aside
- text: Invoke a Small Animalia from your hand without paying its Resource requirements (you still pay its Diet). It gains Dive until end of turn.
  type: event
  plays:
    - Invoke a [Small] Animalia in your hand without paying its Resource symbols. For this turn, the affected card has Dive.
- text: Invoke an Animalia from your discard, ignoring up to two Resource symbols in its cost.
  type: event
  plays:
    - Invoke an Animalia in your discard ignoring up to 2 Resource symbols.
- text: You may invoke this from your discard pile if you control another Lion.
  plays:
    - While you control another Lion, this can be invoked from its owner's discard.
- text: You may invoke this from your discard pile. If you do, it enters exhausted.
  unread:
    - You may invoke this from your discard pile.
    - If you do, it enters exhausted.
- text: Each player may invoke one Small Animalia from their discard during each of their turns.
  type: environment
  plays:
    - Each [Small] Animalia can be invoked from its owner's discard but only one card each turn.
- text: 'Exhaust: Name a card type, then reveal the top card of your opponent''s Zoo. If you were right, Ravage 2.'
  plays:
    - '[Exhaust]: Name a card type, then reveal the top card of your opponent''s Zoo. If the affected card is a card of the chosen type, Ravage 2.'
- text: When this enters play, choose a family. Animalia of that family get +1/+1.
  type: habitat
  plays:
    - When this enters play, name a family.
    - Each Animalia you control of the chosen family gets +1/+1.
- text: Choose an Animalia. Birds of the chosen family get +1/+0 this turn.
  type: event
- text: This counts as a Lion in addition to its other family.
  plays:
    - This also belongs to the Lion family.
- text: When invoked, tuck a card from your hand face down under this. When it is consumed, put those cards into your hand.
  plays:
    - When this is invoked, set aside a card in your hand face down.
    - When this is consumed, return each card set aside with this card to your hand, whoever owns it.
- text: When this enters play, exile an opposing Small Animalia until this leaves play.
  plays:
    - When this enters play, set aside an opposing [Small] Animalia until this leaves play.
- text: Exile target Animalia you control. Return it to play at the start of your next turn.
  type: event
  plays:
    - Set aside an Animalia you control. As your next turn starts, put the affected card into play.
- text: "Choose two:\n- Draw a card.\n- Ravage 2.\n- Ready a Tree."
  type: event
  plays:
    - 'Choose 2 of these: “Draw a card.”, “Ravage 2.” or “Ready a Tree Resource.”.'
- text: As an additional cost, sacrifice X Trees. Deal X damage to each Animalia.
  type: event
  plays:
    - As an additional cost, sacrifice any number of Tree Resources you control.
    - Deal X damage to each Animalia, where X is the number of cards given up as its additional cost.
- text: Return up to two Animalia with total Corpse Value 4 or less from your discard to your hand.
  type: event
  plays:
    - Return up to 2 Animalia in your discard whose combined Corpse Value is at most 4 to its owner's hand.
- text: Deal 1 damage to each opposing Animalia. Collect any that die this way.
  type: event
  plays:
    - Deal 1 damage to each opposing Animalia, collecting what dies.

# Combat, damage and deaths
- text: Whenever this attacks, choose an opposing Animalia. It must block this if able.
  plays:
    - When this attacks, choose an opposing Animalia. For this attack, the affected card must block if able.
- text: The first time each turn this would be dealt damage, prevent that damage and exhaust it instead.
  plays:
    - When this prevents damage, exhaust this card.
    - This takes no damage the first time each turn.
- text: If a Baby you control would be dealt damage, that damage is dealt to this instead.
  plays:
    - Each [Baby] Animalia you control passes its damage to this card.
- text: Play when you're attacked directly. Prevent all damage that would be dealt to you this turn.
  type: instinct
  plays:
    - Play this whenever an opposing Animalia attacks directly. You have “Each opposing Animalia deals no damage to Zoowalkers.” for this turn.
- text: Whenever an opposing Animalia dies and isn't collected, draw a card.
  plays:
    - Whenever an opposing Animalia dies but is not collected and this survives, draw a card.
- text: When equipped Animalia is consumed or sacrificed, draw two cards.
  type: equipment
  plays:
    - When its host is consumed, draw 2 cards.
    - When its host is sacrificed but not consumed, draw 2 cards.
- text: This deals its damage first on the turn it was invoked.
  plays:
    - While this card is a card that arrived by invocation this turn, this strikes first.
- text: At the end of your turn, if it took no damage this turn, it gets a Fat counter.
  plays:
    - As your turn ends, if this card is not a card that took damage this turn, put a Fat counter on this card.
- text: Anything that blocks this and survives goes back to its owner's hand after the fight.
  plays:
    - 'When this is blocked by an Animalia, as this fight ends, do this: “If that card is a card still in play, return that card to its owner''s hand.”.'
- text: After this attacks and isn't blocked, you may return it to your hand.
  plays:
    - 'When this is not blocked, as this attack ends, do this: “You may return this card to its owner''s hand.”.'
- text: Play in response to an opponent invoking a Large Animalia. Draw a card.
  type: instinct
  plays:
    - Play this when your opponent has paid for a [Large] Animalia. Draw a card.

# Which card "it" is, among several
- text: After this intercepts a Hunt, Kill the hunter unless it has Aquatic Yield.
  plays:
    - After this has fought as an interceptor, if the attacker is not an [Aquatic] card, Kill the attacker.
- text: At the start of your turn, put a Fat counter on the host if it has fewer than 3.
  type: equipment
  plays:
    - As your turn starts, if its host is a card with less than 3 Fat counters, put a Fat counter on its host.
- text: When another of your Animalia is hunted, you may exhaust this to make it the target instead.
  plays:
    - Whenever another Animalia you control is Hunted, you may exhaust this card. If so, redirect the Hunt to this card.
- text: At the end of your turn, you may exhaust a Tree to ready it.
  plays:
    - As your turn ends, you may exhaust a Tree Resource you control. If so, ready this card.
- text: Whenever this Hunts a Bird, it does not ready during your next Refresh.
  plays:
    - When this Hunts a [Bird] Animalia, make this card skip its next Refresh.
- text: Sacrifice it when an Environment enters play.
  plays:
    - Whenever an Environment enters play, sacrifice this card.
- text: Return an Animalia from your discard to your hand. If the active Environment is Cold, discard it.
  type: event
  plays:
    - Return an Animalia in your discard to its owner's hand. If a Cold Environment is in play, discard the active Environment.
- text: Your Lions get +0/+1 for each other Lion you control until end of turn.
  type: event
  plays:
    - Give each Lion you control +0/+X for this turn, where X is the number of Lions you control minus 1.
- text: When invoked, Archive up to three cards from your discard. Put a +1/+1 counter on this for each Large one.
  plays:
    - When this is invoked, put up to 3 cards in your discard into the Archive, then put X +1/+1 counters on this card, where X is the number of [Large] cards among those affected.
- text: At the start of your turn, sacrifice another Animalia. If you do, draw a card. If you can't, sacrifice a Resource.
  plays:
    - As your turn starts, sacrifice another Animalia you control. If so, draw a card; otherwise, sacrifice a Resource you control.
- text: At the start of your turn, draw a card. If you control 4 or more Lions at end of turn, sacrifice a Bush.
  plays:
    - 'As your turn starts, draw a card. As this turn ends, do this: “If you control 4 or more Lions, sacrifice a Bush Resource you control.”.'
- text: Both players sacrifice a Bush, and everything without Fly takes 2 damage.
  type: event
- text: Kill up to two opposing Animalia with Hunt. If there weren't any, Ravage 5 instead.
  type: event
- text: At the end of each turn, each Animalia takes 1 damage unless its controller pays [Any].
  type: environment
- text: Birds get +1/+0 and all other Animalia get -1/-0.
  type: environment
  plays:
    - Each [Bird] Animalia gets +1/+0.
    - Each Animalia without [Bird] gets −1/+0.
- text: Lions get +1/+0. Zebras get +0/+1. Other Animalia get -1/-0.
  type: environment
  plays:
    - Each Lion gets +1/+0.
    - Each Zebra gets +0/+1.
    - Each Animalia that is not “a Lion” or “a Zebra” gets −1/+0.
- text: Whenever an Animalia dies in a Hunt, the hunter's controller draws a card.
  type: environment
  plays:
    - Whenever an Animalia dies in a Hunt and this survives, the controller of the other party draws a card.
- text: At the start of your turn, put a charge counter on this. Equipped Animalia gets +1/+0 for each charge counter on it.
  type: equipment
  unread:
    - At the start of your turn, put a charge counter on this.
    - Equipped Animalia gets +1/+0 for each charge counter on it.
- text: 'Exhaust: Equipped Animalia deals 1 damage to an opposing Animalia. It doesn''t ready during your next Refresh.'
  type: equipment
  plays:
    - '[Exhaust]: Have its host deal 1 damage to an opposing Animalia, then make its host skip its next Refresh.'
- text: If equipped Animalia would die, instead discard this and return it to your hand.
  type: equipment
  plays:
    - When its host would die, discard this card, then return that card to its owner's hand.
- text: This enters play with three Charge counters. Equipped Animalia gets +1/+0 for each Charge counter on it.
  type: equipment
  unread:
    - This enters play with three Charge counters.
    - Equipped Animalia gets +1/+0 for each Charge counter on it.
- text: When equipped Animalia dies, return this to your hand and draw cards equal to its Corpse Value.
  type: equipment
  plays:
    - When its host dies, return this card to its owner's hand, then draw X cards, where X is the Corpse Value of the trigger's card.
- text: When equipped Animalia is hunted, you may sacrifice this to return it to your hand.
  type: equipment
  plays:
    - When its host is Hunted, you may sacrifice this card. If so, return that card to its owner's hand.
- text: A Lion you control deals 2 damage to an opposing Animalia. If it is a Bird, it deals 4 instead.
  type: event
- text: An Animalia you control deals damage equal to its Damage to an opposing Animalia. Then sacrifice it.
  type: event
- text: Deal 2 damage to an opposing Animalia. Ravage 1. If it dies, draw a card.
  type: event
- text: Deal 3 damage to each Bird, 2 damage to each Insect and 1 damage to each other Animalia.
  type: event
- text: Destroy an opposing Animalia. Ready a Bush. Its controller draws a card.
  type: event
- text: Draw two cards and discard a card, or Ravage 3.
  type: event
- text: Gain control of an opposing Animalia and give it Hunt until end of turn.
  type: event
- text: Heal an Animalia you control. If it was damaged, draw a card.
  type: event
- text: Remove all Fat counters from an Animalia. If it had a Fat counter, draw a card.
  type: event
- text: Return each Animalia to its owner's hand unless its controller pays [Any].
  type: event
- text: Sacrifice an Animalia. Deal 2 damage to an opposing Animalia. If it was Large, deal 4 instead.
  type: event
- text: Your opponent discards a card. (You choose.)
  type: event
- text: Your opponent sacrifices an Animalia and you draw a card. If they can't, Ravage 3.
  type: event
- text: Whenever an Animalia dies, put a Bone counter on this and its controller draws a card.
  type: habitat
  plays:
    - Whenever an Animalia dies and this survives, put a bone counter on this card. The controller of the trigger's card draws a card.
- text: Whenever an Animalia you control dies, you may sacrifice this to return it to play.
  type: habitat
  plays:
    - Whenever an Animalia you control dies and this survives, you may sacrifice this card. If so, put that card into play.
- text: Whenever an opposing Animalia enters play, you may exhaust this to exhaust it.
  type: habitat
  plays:
    - Whenever an opposing Animalia enters play, you may exhaust this card. If so, exhaust that card.
- text: Your Lions get +2/+0 and your other Animalia get +1/+0.
  type: habitat
  plays:
    - Each Lion you control gets +2/+0.
    - Each Animalia you control that is not “a Lion you control” gets +1/+0.
- text: Play when an Animalia you control dies. Deal 2 damage to an opposing Animalia. If it was Large, deal 4 instead.
  type: instinct
  plays:
    - Play this whenever an Animalia you control dies. Choose an opposing Animalia. If the trigger's card is a [Large] card, deal 4 damage to the affected card; otherwise, deal 2 damage to the affected card.
- text: Play when an opposing Animalia attacks. You may exhaust a Lion you control. If you do, deal 3 damage to it.
  type: instinct
  plays:
    - Play this whenever an opposing Animalia attacks. You may exhaust a Lion you control. If so, deal 3 damage to the trigger's card.
- text: As long as you control a Habitat, this has Fly and when it dies, draw a card.
- text: At the start of your turn, put a growth counter on this. When it has three growth counters, put two +1/+1 counters on it.
  plays:
    - As your turn starts, put a growth counter on this card.
    - When this gains a growth counter, if the number of growth counters on this card is exactly 3, put 2 +1/+1 counters on this card.
- text: 'At the start of your turn, put a growth counter on this. [Bush]: Put a growth counter on this. When it has four growth counters, sacrifice it and draw three cards.'
  plays:
    - As your turn starts, put a growth counter on this card.
    - '[Bush]: Put a growth counter on this card.'
    - When this gains a growth counter, if the number of growth counters on this card is at least 4, sacrifice this card, then draw 3 cards.
- text: At the start of your turn, put a hunger counter on this. Whenever it kills an Animalia, remove all hunger counters. When it has three hunger counters, sacrifice it.
  plays:
    - As your turn starts, put a hunger counter on this card.
    - When this kills an Animalia, remove all hunger counters from this card.
    - When this gains a hunger counter, if the number of hunger counters on this card is at least 3, sacrifice this card.
- text: At the start of your turn, remove a food counter from this and draw a card. If you can't, sacrifice this.
- text: Enters with two egg counters. At the start of your turn, remove an egg counter. When there are none left, draw two cards.
  plays:
    - This enters play with 2 egg counters.
    - 'As your turn starts, remove an egg counter from this card. If so, do this: “If the number of egg counters on this card is exactly 0, draw 2 cards.”.'
- text: 'Exhaust two other Termites you control: It gets +2/+2 until end of turn.'
- text: 'Exhaust: Red Duiker deals 3 damage to an opposing Animalia. It doesn''t ready during your next Refresh.'
  plays:
    - '[Exhaust]: Deal 3 damage to an opposing Animalia, then make this card skip its next Refresh.'
- text: Gets +1/+1 for each Lion you control and -1/-1 for each Zebra your opponent controls, to a maximum of +3/+3.
- text: When Red Duiker dies, create two 1/1 Termite tokens, then shuffle it into your Zoo.
  plays:
    - When this dies, create 2 1/1 Termite tokens, then shuffle this card into its owner's Zoo.
- text: When invoked, an opposing Animalia takes damage equal to its Damage.
- text: When invoked, deal damage to each opposing Animalia equal to the number of Fat counters on it.
- text: When invoked, gain control of an opposing Animalia. When this dies, sacrifice it.
  unread:
    - When invoked, gain control of an opposing Animalia.
    - When this dies, sacrifice it.
- text: When invoked, put a +1/+1 counter on this and ready a Bush, or draw a card.
- text: When invoked, put a Venom counter on an opposing Animalia. At the end of each turn, it takes 1 damage.
  plays:
    - When this is invoked, put a venom counter on an opposing Animalia.
  unread:
    - At the end of each turn, it takes 1 damage.
- text: When invoked, put a venom counter on an opposing Animalia. At the end of each turn, it takes 1 damage.
  plays:
    - When this is invoked, put a venom counter on an opposing Animalia.
  unread:
    - At the end of each turn, it takes 1 damage.
- text: When this attacks, if it isn't blocked, draw a card.
- text: When this attacks, it gets +1/+0 until end of turn. If it is blocked, draw a card.
- text: When this attacks, other Lions you control get +1/+0 until end of turn. It gains Prowl until end of turn.
- text: When this attacks, put a +1/+1 counter on each other Lion you control. Return it to your hand at end of turn.
- text: When this attacks, you may exhaust another Lion you control. If you do, it gets +2/+0 until end of turn.
  plays:
    - When this attacks, you may exhaust another Lion you control. If so, give this card +2/+0 for this turn.
- text: When this dies, Ravage 2, then return it to your hand.
  plays:
    - When this dies, Ravage 2, then return this card to its owner's hand.
- text: When this dies, create a 1/1 Termite token and return it to your hand.
  plays:
    - When this dies, create a 1/1 Termite token, then return this card to its owner's hand.
- text: When this dies, create two 1/1 Termite tokens. At the start of your next turn, return it to play.
  plays:
    - When this dies, create 2 1/1 Termite tokens. As your next turn starts, put this card into play.
- text: When this dies, deal 1 damage to each opposing Animalia, then shuffle it into your Zoo.
- text: When this is consumed, Ravage 1 and return it to your hand.
  plays:
    - When this is consumed, Ravage 1, then return this card to its owner's hand.
- text: When this is consumed, put a +1/+1 counter on an Animalia you control. If it had a Fat counter, draw a card.
  plays:
    - When this is consumed, put a +1/+1 counter on an Animalia you control. If this card is a card with at least 1 Fat counters, draw a card.
- text: When this is hunted, you may exhaust another Meerkat you control. If you do, prevent all damage to it this turn.
  plays:
    - When this is Hunted, you may exhaust another Meerkat you control. If so, for this turn, this card takes no damage.
- text: Whenever an opposing Animalia attacks, you may exhaust this. If you do, it gets -2/-0 until end of turn.
  plays:
    - Whenever an opposing Animalia attacks, you may exhaust this card. If so, give that card −2/+0 for this turn.
- text: Whenever an opposing Animalia enters play, you may exhaust a Bush. If you do, exhaust it.
  plays:
    - Whenever an opposing Animalia enters play, you may exhaust a Bush Resource you control. If so, exhaust the trigger's card.
- text: Whenever an opposing Animalia enters play, you may exhaust this to deal 1 damage to it.
  plays:
    - Whenever an opposing Animalia enters play, you may exhaust this card. If so, deal 1 damage to that card.
- text: Whenever another Animalia dies, heal this and draw cards equal to its Corpse Value.
- text: Whenever another Animalia enters play under your control, you may remove a Fat counter from this. If you do, put a Fat counter on it.
  plays:
    - Whenever another Animalia you control enters play, you may remove a Fat counter from this card. If so, put a Fat counter on that card.
- text: Whenever another Animalia you control dies, create a 1/1 Termite token. If it was Large, draw a card.
  plays:
    - Whenever another Animalia you control dies and this survives, create a 1/1 Termite token. If the trigger's card is a [Large] card, draw a card.
- text: Whenever this attacks, Ravage 1. If it is equipped, draw a card.
  plays:
    - When this attacks, Ravage 1. If this card is an equipped card, draw a card.
- text: Whenever this blocks, put a quill counter on it. You may remove two quill counters to deal 2 damage to the attacker.
  unread:
    - Whenever this blocks, put a quill counter on it.
    - You may remove two quill counters to deal 2 damage to the attacker.
- text: Whenever this kills an Animalia, create a 1/1 Termite token. If that Animalia was Large, draw a card.
  plays:
    - When this kills an Animalia, create a 1/1 Termite token. If the trigger's card is a [Large] card, draw a card.
- text: Whenever this kills an Animalia, create a 1/1 Termite token. Its controller discards a card.
  plays:
    - When this kills an Animalia, create a 1/1 Termite token. The controller of the trigger's card discards a card in their hand.
- text: Whenever this kills an Animalia, draw a card. Once per turn, you may also ready it.
  unread:
    - Whenever this kills an Animalia, draw a card.
    - Once per turn, you may also ready it.
- text: Whenever this kills an Animalia, put a +1/+1 counter on this and its controller discards a card.
  plays:
    - When this kills an Animalia, put a +1/+1 counter on this card. The controller of the trigger's card discards a card in their hand.
- text: Whenever this kills an Animalia, ready a Bush and draw cards equal to its Corpse Value.
  plays:
    - When this kills an Animalia, ready a Bush Resource, then draw X cards, where X is the Corpse Value of the trigger's card.
- text: Whenever you invoke a Lion, create a 1/1 Termite token and put a +1/+1 counter on that Lion.
  plays:
    - Whenever a Lion you control is invoked, create a 1/1 Termite token, then put a +1/+1 counter on the trigger's card.
- text: Whenever you invoke an Animalia, ready a Bush. If it is a Bird, draw a card.
  plays:
    - Whenever an Animalia you control is invoked, ready a Bush Resource. If the trigger's card is a [Bird] Animalia, draw a card.
- text: While you control a Lion, this gets +1/+1, and whenever it attacks, draw a card.
- text: Your Lions get +1/+1. (This doesn't stack.)

# Fights, hits and what follows them
- text: Whenever this attacks and isn't blocked, Ravage 2 more cards.
  plays:
    - When this is not blocked, Ravage 2 with capture.
- text: Whenever this attacks, Ravage 2 more cards.
- text: Whenever this hunts a Bird, it gets +2/+0 for that fight.
- text: When invoked, you may have it fight an opposing Animalia. If this survives, put two +1/+1 counters on it.
  plays:
    - 'When this is invoked, you may have this card fight an opposing Animalia. If so, do this: “If this card is a card still in play, put 2 +1/+1 counters on this card.”.'
- text: Deal 3 damage to an opposing Animalia. If it dies, draw a card. Otherwise Ravage 1.
  type: event
  plays:
    - 'Deal 3 damage to an opposing Animalia. If so, do this: “If the affected card is not a card still in play, draw a card; otherwise, Ravage 1.”.'
- text: Whenever this kills an Animalia and survives, you may exhaust a Tree. If you do, draw a card.
  plays:
    - 'When this kills an Animalia, if this card is a card still in play, do this: “You may exhaust a Tree Resource you control. If so, draw a card.”.'
- text: Play when an opposing Animalia attacks. Return the attacker to its owner's hand. That player draws a card.
  type: instinct
  plays:
    - Play this whenever an opposing Animalia attacks. Return the attacker to its owner's hand. The owner of the attacker draws a card.
- text: Whenever you invoke a Lion, you may ready it.
  type: resource
- text: Return a Lion from your discard pile to play with a +1/+1 counter.
  type: event
  plays:
    - Put a Lion in your discard into play, then the affected card enters with a +1/+1 counter.
- text: Distribute two Fat counters among Animalia you control.
  type: event
  plays:
    - Put a Fat counter on an Animalia you control, then put a Fat counter on an Animalia you control.
- text: Whenever an attack would deal damage to you, prevent 1 of that damage.
  type: habitat
  plays:
    - Each opposing Animalia deals 1 less damage to Zoowalkers.
- text: When this is put into your discard from play, draw a card.
  type: equipment
  plays:
    - When this leaves play, then if this card is a card lying in a discard, draw a card.
- text: Whenever you consume an Insect, put a pink counter on this. It gets +1/+0 for each pink counter on it.
  plays:
    - Whenever an [Insect] Animalia you control is consumed, put a pink counter on this card.
    - This gets +X/+0, where X is the number of pink counters on this card.
- text: Target Lion you control gets +1/+1 until end of turn, then fights an opposing Animalia. (Neither is collected.)
  type: event
  plays:
    - Give a Lion you control +1/+1 for this turn, then have the affected card fight an opposing Animalia.

# A limit that only an activated ability can have
- text: Twice per turn, when this attacks, draw a card.
- text: Your combat only. Affects both players.
  type: instinct

# Tokens, piles and hosts
- text: When invoked, you may have this fight target Large Animalia. It can't attack this turn if you do.
  plays:
    - When this is invoked, you may have this card fight a [Large] Animalia. If so, for this turn, this card cannot attack.
- text: Destroy all opposing Habitats and all opposing Animalia with Burrow.
  type: event
  plays:
    - Destroy each opposing Animalia with Burrow, then discard each opposing Habitat.
- text: Equipped Animalia gets +1/+0. Whenever it collects an Animalia, draw a card.
  type: equipment
  plays:
    - Its host gets +1/+0.
    - When its host kills an Animalia and collects it, draw a card.
    - When its host captures an Animalia, draw a card.
- text: Whenever a Tree is put into your discard from play, draw a card.
  plays:
    - Whenever a Tree Resource you control leaves play, then if the trigger's card is a card lying in a discard, draw a card.
- text: Whenever the equipped Animalia attacks, draw a card. When it leaves play, Ravage 1.
  type: equipment
  plays:
    - When its host attacks, draw a card.
    - When its host leaves play, Ravage 1.
- text: When invoked, if you control a Kelp, it enters with a Fat counter and you draw a card.
  plays:
    - When this is invoked, if you control a Kelp Resource, it enters with a Fat counter, then draw a card.
- text: When this blocks, draw a card. It takes no damage from Events.
- text: Discard target Habitat.
  type: event
  plays:
    - Discard a Habitat from play.
- text: First strike against Lions.

# What a later sentence belongs to
- text: Destroy each opposing Insect with Defense 2 or less. Then sacrifice an Insect, if you control one.
  type: event
  plays:
    - Destroy each opposing [Insect] Animalia with Defense 2 or less. Sacrifice an [Insect] Animalia you control.
- text: Choose a Lion you control. Create two 0/1 Cub tokens of the same species.
  type: event
- text: Whenever an Animalia fights this and survives, exhaust it. It doesn't ready during its controller's next Refresh.
  plays:
    - 'When this fights an Animalia, as this fight ends, do this: “If that card is a card still in play, exhaust that card, then make that card skip its next Refresh.”.'
- text: At the start of each player's turn, that player draws a card. Aquatic Animalia that aren't Birds get -1/-0.
  type: environment
  plays:
    - As each turn starts, that player draws a card.
    - Each [Aquatic] Animalia without [Bird] gets −1/+0.
