"""Guesses at a whole Boss game from what one seat knows, for a bot to look ahead in."""

from engine.boss.rules.state import Piece, State
from engine.core.chance import Streams


def redealt(state: State, seed: int) -> State:
    """Return a copy in which the cards that the deciding seat cannot see are dealt again.

    The copy depends on the seed and on what that seat knows, which includes both lists. It has
    new chance, and keeps no journal.
    """
    assert state.pending is not None
    twin, chance = state.copy(with_journal=False), Streams(seed, {})
    twin.chance = chance
    own, other = twin.players[state.pending.seat], twin.players[1 - state.pending.seat]
    shown = [piece for piece in other.hand if piece in state.withdrawn]  # seen to escape
    own.deck = _shuffled(own.deck, chance, own.seat)
    hidden = _shuffled([p for p in other.hand if p not in shown] + other.deck, chance, other.seat)
    held = len(other.hand) - len(shown)
    other.hand, other.deck = shown + hidden[:held], hidden[held:]
    return twin


def _shuffled(pieces: list[Piece], chance: Streams, seat: int) -> list[Piece]:
    # By name first, since which card has which id is hidden too.
    pieces = sorted(pieces, key=lambda piece: (piece.card.slug, piece.id))
    chance.shuffle(seat, 0, pieces)
    return pieces
