"""The Boss game's player aid. Its numbers and options are the format's."""

from cards.faces.primitives import Colour
from cards.faces.text import Words
from decks.printing.sheets.extras import BLANK_KEY, PROPOSAL_KEY, Aid, Topic, topic
from engine.boss.cards import ESCAPES, KEYWORDS, ZONE_KEYWORDS, Format


def player_aid(format: Format) -> Aid:
    left = [_winning(), _setup(format), _turn(format), _placing(format)]
    return Aid("Boss game", Colour.of("8c1f27"), left, [_attacks(), _abilities(), _key()], 11.5)


def _winning() -> Topic:
    return topic(
        "Winning",
        ("Win", "by taking the last HP of the enemy Boss."),
        ("A draw", "is a game in which neither Boss can ever be damaged again."),
    )


def _setup(format: Format) -> Topic:
    return topic(
        "Setting up",
        (
            "Bring",
            f"one Boss and a deck of {format.deck_size}, all of one Habitat, with at most "
            f"{format.copy_limit} of a name.",
        ),
        (
            "Lay out",
            "room for three animals in a row, with your Boss upright behind the centre. It starts "
            f"with the HP on its card, which is usually {format.boss_hp}.",
        ),
        ("Shuffle,", f"draw {format.hand_size}, and pick who starts at random."),
    )


def _turn(format: Format) -> Topic:
    empty = "is refilled by shuffling your discard" if format.reshuffle else "gives no more cards"
    first = "" if format.first_turn_attack else " The game’s first turn has no Battle."
    return topic(
        "A turn",
        (
            "1 Start.",
            f"Stand your rested cards upright, and refill your hand to {format.hand_size}. "
            f"An empty deck {empty}, and is no loss.",
        ),
        ("2 Prepare.", "Place, replace and move animals as often as you like, and use Hunt."),
        (
            "3 Battle.",
            "Attack and use Stealth; new animals need not wait. There is no going back to "
            f"Prepare.{first}",
        ),
    )


def _placing(format: Format) -> Topic:
    return topic(
        "Placing animals",
        (
            "The cap.",
            f"Your animals’ Endanger Levels may add up to {format.endanger_cap} at most. "
            "The Boss does not count.",
        ),
        ("Replacing", "discards the old animal before the cap is checked."),
        ("Moving", "or swapping leaves a rested animal rested, and is not placing."),
    )


def _attacks() -> Topic:
    return topic(
        "Attacking",
        (
            "Attack",
            "by resting an upright card (turn it sideways) and naming a target. It succeeds if its "
            "power is at least the target’s. The attacker is never harmed.",
        ),
        ("Team Up:", "rest several together against one target, and add up their power."),
        ("An animal", "that is hit is defeated and discarded, rested or not."),
        ("A Boss", "that is hit loses 1 HP."),
        (
            "The centre",
            "guards its Boss: while an animal stands there, that Boss can neither be attacked nor "
            "attack.",
        ),
    )


def _abilities() -> Topic:
    names = {name: text for name, text in KEYWORDS.items() if name not in ESCAPES}
    names[", ".join(ESCAPES)] = (
        f"{KEYWORDS[ESCAPES[0]]} It cannot be placed again in that turn (a house rule)."
    )
    return topic(
        "Abilities",
        *((f"{name}.", text) for name, text in names.items()),
        ("On a Boss,", f"these do nothing: {', '.join(ZONE_KEYWORDS)}."),
    )


def _key() -> Topic:
    return "Key", [
        PROPOSAL_KEY,
        BLANK_KEY,
        [Words("Where the rules are silent, this aid gives the workshop’s reading.")],
    ]
