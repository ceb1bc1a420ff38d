"""Animalia's player aid: the rules, and a key to the symbols under them."""

from collections.abc import Iterable, Mapping

from cards.faces.colours import Colour
from cards.faces.flow import Paragraph
from cards.faces.fonts import Font
from cards.faces.pieces import Badge, Blank, Piece, Words
from cards.games.animalia.face.notation import with_symbols
from cards.games.animalia.face.symbols import INVOKED, Symbols
from cards.games.animalia.food_web.payments import pool_of_basics
from cards.pools.resolved import ResolvedPool
from decks.games.animalia.printing.aid_text import PAYMENTS, Topic, aid_columns
from decks.printing.sheets.aid import Aid, Part
from engine.animalia.cards.format import Format

_SPACE = Words(" ")


def player_aid(format: Format, basics: Mapping[str, str]) -> Aid:
    symbols = Symbols(format.resource_types, format.yields)
    topics = aid_columns(format, basics)
    left, right = ([_part(topic, symbols) for topic in column] for column in topics)
    left.append(_payment_key(format, symbols))
    right.append(_card_key(format, symbols))
    return Aid("Animalia", Colour.of("12776f"), left, right)


def basic_abilities(pool: ResolvedPool) -> dict[str, str]:
    """Other Resources only refer to these, and a kit may leave the Basic ones out."""
    cards = (pool.cards[basic.slug] for basic in pool_of_basics(pool).basics.values())
    return {card.name: " ".join(card.text.split()) for card in cards if card.text}


def _part(topic: Topic, symbols: Symbols) -> Part:
    return topic.heading, [_line(lead, text, symbols) for lead, text in topic.lines]


def _line(lead: str, text: str, symbols: Symbols) -> Paragraph:
    line: list[Piece] = [Words(f"{lead} ", Font.BOLD)] if lead else []
    return [*line, *with_symbols(text, symbols)]


def _payment_key(format: Format, symbols: Symbols) -> Part:
    resources = _badges(format.resource_types, symbols)
    lines: list[Paragraph] = [[*resources, Words("Exhaust a Resource of that type.")]]
    lines += [[*_badges([name], symbols), Words(text)] for name, text in PAYMENTS.items()]
    return "Key: payments", lines


def _card_key(format: Format, symbols: Symbols) -> Part:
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
        [Words("† ", Font.BOLD), Words("A proposed value, not the game’s own.")],
        [Words("* ", Font.BOLD), Words("Only part of this value is known.")],
        [Blank(2), Words(" An unknown value: write it in.")],
    ]


def _badges(names: Iterable[str], symbols: Symbols) -> list[Piece]:
    return [piece for name in names for piece in (Badge(symbols[name]), _SPACE)]
