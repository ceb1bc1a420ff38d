"""Notices triggers that keep causing each other, and records them as a loop."""

from typing import Final

from engine.animalia.rules.library import Card
from engine.animalia.rules.state import State
from engine.animalia.rules.stock import Stock, loop_of

# The waves of triggers that are compared. Twelve apart, so that most cycles fit a whole number.
FIRST_WAVE: Final = 4
_LAST_WAVE: Final = 16
# A chain that doubles is stopped by the engine's limits long before that wave.
_CROWDED_WAVE: Final = 64


class Chain:
    """A long run of triggers: the stock as it began, and the cards that have taken part since."""

    def __init__(self, stock: Stock, seat: int, cards: list[Card]) -> None:
        self.stock: Final = stock
        self.seat: Final = seat
        self.cards: Final = cards


def followed(state: State, chain: Chain | None, wave: int) -> Chain | None:
    """Take in the triggers of this wave. Return the chain for as long as it is in doubt."""
    waiting = state.waiting_triggers
    if wave == FIRST_WAVE:
        return Chain(Stock(state, waiting[0].seat), waiting[0].seat, [])
    if chain is None:
        return None
    cards = list({ctx.source.piece.card: None for ctx in waiting})
    is_doubling = len(waiting) >= _CROWDED_WAVE and any(card in chain.cards for card in cards)
    cards += [card for card in chain.cards if card not in cards]
    if (wave - FIRST_WAVE) % (_LAST_WAVE - FIRST_WAVE) == 0 or is_doubling:
        stock = Stock(state, chain.seat)
        # No supply on a table lasts through several such spans, whatever the stock says.
        if stock.covers(chain.stock) or wave > 4 * _LAST_WAVE:
            grown = stock.grown_since(chain.stock)
            state.loops += (loop_of(cards, grown, state.turn, is_chain=True),)
            return None
    return Chain(chain.stock, chain.seat, cards)
