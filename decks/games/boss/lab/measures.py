"""What a Boss report measures, in the order and the words that it is shown in."""

from decks.lab.interface import WIN, Measure

MILESTONES = (
    Measure("first_damage", "First damage", "The turn when it first damaged the opposing Boss."),
    Measure("deck_empty", "Deck empty", "The turn when it drew the last card of its deck."),
    WIN,
)
ROUTES = {"attack": "Attack", "stealth": "Stealth", "charge": "Charge"}

_GROUPS = {
    "Boss damage": [
        ("damage", "Damage dealt", "The HP that it took from the opposing Boss."),
        ("damage_by_attack", "Damage by attack", "Of that, by attacks on an unguarded Boss."),
        ("damage_by_stealth", "Damage by Stealth", "Of that, by resting a card for Stealth."),
        ("damage_by_charge", "Damage by Charge", "Of that, by defeating an animal with Charge."),
        ("hp_left", "Own HP left", "Its own Boss's HP at the end."),
    ],
    "Battles": [
        ("defeats_by_attack", "Defeats by attack", "Opposing animals that its attacks defeated."),
        ("defeats_by_hunt", "Defeats by Hunt", "Opposing animals that it defeated with Hunt."),
        ("animals_lost", "Animals lost", "Its own animals defeated, whether or not they escaped."),
        ("team_ups", "Team Ups", "Its attacks by two cards or more."),
        ("boss_attacks", "Attacks by its Boss", "Its attacks that its own Boss took part in."),
    ],
    "Other abilities": [
        ("blocks", "Blocks", "Times that it moved an animal to its centre with Block."),
        ("escapes", "Escapes", "Animals taken back into hand with Breach, Flight or Flee."),
        ("forages", "Forages", "Animals with Forage that it placed."),
    ],
    "Deck and hand": [
        ("turns", "Turns played", "Its own turns, up to the end of the game."),
        ("animals_placed", "Animals placed", "Cards that it placed from its hand into a zone."),
        ("animals_replaced", "Animals replaced", "Its own animals that made way for another."),
        ("cards_drawn", "Cards drawn", "Cards drawn after the opening hand."),
        ("deck_left", "Deck left", "Cards in its deck at the end."),
        ("hand_left", "Hand left", "Cards in its hand at the end."),
    ],
}
GROUPS = {title: [Measure(*row) for row in rows] for title, rows in _GROUPS.items()}
