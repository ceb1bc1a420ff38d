"""Animalia's player aid: the rules, and a key to the symbols under them."""

from collections.abc import Iterable, Mapping
from functools import partial

from cards.faces.fonts import Font
from cards.faces.primitives import Colour
from cards.faces.text import SPACE, Badge, Paragraph, Piece, Words
from cards.games.animalia.face.content import with_symbols
from cards.games.animalia.face.symbols import INVOKED, Symbols
from cards.games.animalia.tokens import pool_of_basics
from cards.pools.resolved import ResolvedPool
from decks.printing.sheets.extras import BLANK_KEY, PROPOSAL_KEY, Aid, Topic, topic
from engine.animalia.cards.format import Format
from engine.animalia.cards.keywords import RULE_KEYWORDS

# A bold lead and the rest of the line, in which [Name] stands for a symbol.
_Line = tuple[str, str]


def player_aid(format: Format, basics: Mapping[str, str]) -> Aid:
    symbols = Symbols(format.resource_types, format.yields)
    section = partial(topic, render=partial(with_symbols, symbols=symbols))
    left = [
        section("Three ways to win", *_winning(format)),
        section("Setting up", *_setup(format)),
        section("A turn", *_turn(format)),
        section("Paying", *_PAYING),
        _payment_key(format, symbols),
    ]
    right = [
        section("Attacking", *_FIGHTS),
        section("What scores", *_LEAVING),
        section("Keywords", *_definitions(RULE_KEYWORDS)),
        *([section("Basic abilities", *_definitions(basics))] if basics else []),
        _card_key(format, symbols),
    ]
    return Aid("Animalia", Colour.of("12776f"), left, right)


def basic_abilities(pool: ResolvedPool) -> dict[str, str]:
    """Return the Basic Resources' rules by name.

    Other Resources only refer to these, and a kit may leave the Basic ones out.
    """
    cards = (pool.cards[basic.slug] for basic in pool_of_basics(pool).basics.values())
    return {card.name: " ".join(card.text.split()) for card in cards if card.text}


def _definitions(texts: Mapping[str, str]) -> list[_Line]:
    return [(f"{name}.", text) for name, text in texts.items()]


def _counted(number: int, noun: str = "card") -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _winning(format: Format) -> list[_Line]:
    aliens = f"Use your {_counted(format.alien_size, 'Alien')} in order, then the Deckend. Each"
    return [
        ("Score.", f"Have {format.victory_target} Corpse Value in your Corpse Pile."),
        ("Empty Zoo.", "Your opponent’s Zoo (their deck) runs out, for any reason."),
        (
            "Aliens.",
            f"{aliens if format.alien_size else 'Use your Alien Deckend. It'} takes the "
            "sacrifice of a [Paragon], never a token, and any other cost that it shows.",
        ),
        ("", "A win counts only after an action and its triggers. Two at once make a draw."),
    ]


def _setup(format: Format) -> list[_Line]:
    aliens = "Shuffle your Aliens and lay them out face up, the Deckend last."
    return [
        (
            "",
            f"Pick who starts at random. Shuffle your Zoo of {_counted(format.main_size)} and "
            f"draw {format.hand_size}. {aliens if format.alien_size else ''}".strip(),
        ),
        (
            "Mulligan,",
            "once: put any cards from your hand under your Zoo, draw as many, then shuffle.",
        ),
    ]


def _turn(format: Format) -> list[_Line]:
    draw = f"Take {_counted(format.draws)}"
    if format.first_turn_draws != format.draws:
        draw += f" ({format.first_turn_draws} on the game’s first turn)"
    return [
        ("1 Start.", "Start-of-turn effects happen."),
        ("2 Refresh.", "Stand your exhausted cards upright: they are ready."),
        ("3 Draw.", f"{draw}. A hand has no limit."),
        (
            "4 Main.",
            f"In any order: play up to {_counted(format.resource_plays, 'Resource')}, invoke "
            "cards, use abilities and Aliens, arrange Swarms. The players share one "
            "Environment: a new one discards the old.",
        ),
        ("5 Combat.", "Not on the game’s first turn. There is no going back to Main."),
        ("6 End.", "End-of-turn effects happen, then all damage heals."),
        ("Instincts", "are the only cards that you can play outside your own Main."),
    ]


_PAYING = [
    (
        "",
        "Pay a whole cost at once, with no change. Each card pays once, though a Resource "
        "may be exhausted and then sacrificed.",
    ),
    ("Resources", "are exhausted, one for each symbol, and work as soon as they are played."),
    (
        "Food",
        "is your own Animalia with that Yield, consumed. Symbols stacked in one bubble must "
        "come from one body. A count of a single Yield can be added up from several.",
    ),
    (
        "",
        "An Animalia cannot be food or pay a sacrifice on the turn it arrives, Biomass aside.",
    ),
]

_FIGHTS = [
    (
        "Attack",
        "with one ready Animalia at a time, and exhaust it. Each attacks once a turn, and new "
        "ones need not wait.",
    ),
    (
        "Block",
        "with any number of ready Animalia. They stay ready, but each blocks or intercepts "
        "only once a turn.",
    ),
    (
        "Unblocked,",
        "each point of Damage takes a card off the defender’s Zoo. The attacker collects the "
        "Animalia among them, and the rest are discarded.",
    ),
    (
        "In a fight",
        "both sides strike together. Blockers add up their Damage; the attacker shares its "
        "own among them. A body dies when its wounds reach its Defense. None spills over.",
    ),
    ("A Swarm", "fights, is exhausted and dies as one body, with its front card’s abilities."),
    (
        "A Hunt’s target",
        "fights even if exhausted. An intercepted hunter that survives goes on to it, wounded.",
    ),
]

_LEAVING = [
    (
        "Collected:",
        "Animalia taken by an unblocked attack, Killed by an effect, or dead in a Hunt’s "
        "fights. They go to the other player’s Corpse Pile; a token leaves a trophy of its "
        "value.",
    ),
    (
        "Discarded,",
        "for no score: whatever is consumed, sacrificed or Destroyed, or dies in a plain block.",
    ),
    ("", "After the game, every card goes back to its owner."),
]

# The symbols that are neither a Resource type nor a Yield.
_PAYMENTS = {
    "Exhaust": "Exhaust this card: turn it sideways. It must be ready.",
    "Any": "Exhaust a Resource, consume an Animalia, or spend one whole entry of your Corpse Pile.",
    "Animalia": "Sacrifice one of yours that is not a token.",
    "Blood": "Exhaust one of your Animalia that is neither Insect nor Plankton.",
    "Corpse": "Spend 1 Corpse Value, in whole entries. They leave your score and the game.",
    "Sacrifice Resource": "Discard one of yours from play, even one just exhausted for this cost.",
    "Sacrifice This": "Discard this card from play.",
}


def _payment_key(format: Format, symbols: Symbols) -> Topic:
    resources = _badges(format.resource_types, symbols)
    lines: list[Paragraph] = [[*resources, Words("Exhaust a Resource of that type.")]]
    lines += [[*_badges([name], symbols), Words(text)] for name, text in _PAYMENTS.items()]
    return "Key: payments", lines


def _card_key(format: Format, symbols: Symbols) -> Topic:
    counted = [Badge(symbols[name], 2) for name in format.yields[:1]]
    return "Key: Yields and marks", [
        _badges(format.yields, symbols),
        [
            Words(
                "In a cost, a Yield is food to consume. Under the picture, it is what the "
                "card supplies. No Yield stands in for another."
            )
        ],
        [*counted, Words(" A tab counts only the bubble that it touches.")],
        [Badge(INVOKED), Words(" This happens when the card is invoked.")],
        PROPOSAL_KEY,
        [Words("* ", Font.BOLD), Words("Only part of this value is known.")],
        BLANK_KEY,
    ]


def _badges(names: Iterable[str], symbols: Symbols) -> list[Piece]:
    return [piece for name in names for piece in (Badge(symbols[name]), SPACE)]
