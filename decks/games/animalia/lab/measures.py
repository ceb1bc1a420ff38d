"""What an Animalia report measures, in the order and the words that it is shown in."""

from decks.lab.interface import WIN, Measure

MILESTONES = (
    Measure("first_large", "First Large", "The turn when it first had a Large Animalia in play."),
    Measure(
        "first_paragon", "First Paragon", "The turn when it first had a Paragon Animalia in play."
    ),
    WIN,
)
ROUTES = {"corpse": "Corpse Value", "zoo": "Empty Zoo", "alien": "Alien sequence"}

_GROUPS = {
    "Score": [
        ("score", "Final score", "The value of its Corpse Pile at the end."),
        ("score_from_hunt", "Score from Hunt", "Points for victims of Hunts, on either side."),
        ("score_from_kill", "Score from Kill", "Points for victims of a Kill effect."),
        ("score_from_fungi", "Score from Fungi", "Points for trophies, which Fungi makes."),
        ("score_from_captures", "Score from captures", "Points for Animalia taken by direct hits."),
        ("score_spent", "Score spent", "Points given up by paying with Corpses."),
    ],
    "Deaths": [
        (
            "blocking_deaths",
            "Blocking deaths",
            "Opposing Animalia that died in an ordinary block, which scores nothing.",
        ),
        (
            "victims_collected",
            "Victims collected",
            "Opposing Animalia that it scored by Hunt or Kill.",
        ),
        ("cards_archived", "Cards archived", "Cards that it spent from its Corpse Pile, for good."),
    ],
    "Zoo and draws": [
        ("turns", "Turns played", "Its own turns, up to the end of the game."),
        ("cards_ravaged", "Cards Ravaged", "Cards Ravaged from the opposing Zoo, captured or not."),
        ("zoo_left", "Own Zoo left", "Cards in its own Zoo at the end."),
        ("opposing_zoo_left", "Opposing Zoo left", "Cards in the opposing Zoo at the end."),
        ("cards_drawn", "Cards drawn", "Cards drawn or searched for, after the opening hand."),
        ("hand_left", "Hand left", "Cards in its hand at the end."),
    ],
    "Shortages": [
        (
            "unplayable_hands",
            "Unplayable hands",
            "Turns when it played no card but a Resource, and held no other that it could pay for.",
        ),
        (
            "resource_shortages",
            "Resource shortages",
            "Turns when a card in hand needed more Resources than it had in play, ready or not.",
        ),
        (
            "food_shortages",
            "Food shortages",
            "Turns when a card in hand lacked its Diet, Blood, Corpses or an Animalia to offer.",
        ),
    ],
    "Resources and recovery": [
        ("resources_played", "Resources played", "Resource cards that it put into play."),
        ("fungi_sacrifices", "Fungi sacrifices", "Sacrifices that it turned into trophies."),
        ("food_recovered", "Food recovered", "Consumed cards that came back from its discard."),
        ("cards_recovered", "Cards recovered", "Cards of any kind taken from its discard to hand."),
    ],
}
GROUPS = {title: [Measure(*row) for row in rows] for title, rows in _GROUPS.items()}
