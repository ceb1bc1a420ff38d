"""Text such as "2[Kelp]: Draw a card.", with its symbols drawn."""

import re

from cards.faces.colours import INK, Colour
from cards.faces.fonts import Font
from cards.faces.pieces import Badge, Mark, Piece, Words
from cards.games.animalia.face.symbols import Symbols
from engine.core.schema import PROPOSAL_MARK

_NOTATION = re.compile(rf"((?<!\S)[1-9][0-9]{{0,2}})?\[([^\[\]]+)\]|{PROPOSAL_MARK}")


def with_symbols(text: str, symbols: Symbols, colour: Colour = INK) -> list[Piece]:
    """Brackets that hold no symbol of the game stay as they were typed."""
    pieces: list[Piece] = []
    end = 0
    for match in _NOTATION.finditer(text):
        if replacement := _drawn(match, symbols):
            pieces += [Words(text[end : match.start()], colour=colour), *replacement]
            end = match.end()
    return [*pieces, Words(text[end:], colour=colour)]


def _drawn(match: re.Match[str], symbols: Symbols) -> list[Piece]:
    if match[0] == PROPOSAL_MARK:
        return [Mark(PROPOSAL_MARK)]
    first, *others = names = [name.strip() for name in match[2].split("+")]
    if not all(name in symbols for name in names):
        return []
    pieces: list[Piece] = [Badge(symbols[first], int(match[1] or 1))]
    for name in others:
        pieces += [Words("+", Font.BOLD), Badge(symbols[name])]
    return pieces
