"""Small changes to the table that ask nobody anything."""

from engine.boss.cards import FORAGE_DRAWS
from engine.boss.rules.pieces import Piece, Player
from engine.boss.rules.state import State
from engine.core.chance import shuffle
from engine.core.protocol import Outcome


def draw(state: State, player: Player, count: int) -> None:
    """As many as there are: an empty deck loses nothing."""
    for _ in range(count):
        if not player.deck and player.discard and state.format.reshuffle:
            player.deck, player.discard = player.discard, []
            shuffle(state.random, player.deck)
            state.note("reshuffles", player.seat)
        if not player.deck:
            return
        player.hand.append(player.deck.pop())
        state.note("draws", player.seat, player.hand[-1])


def place(state: State, piece: Piece, zone: int) -> None:
    """From the active player's hand into an empty zone."""
    player = state.player
    player.hand.remove(piece)
    player.zones[zone] = piece
    state.note("places", player.seat, piece, zone)
    if piece.card.forage:
        state.note("forages", player.seat, piece)
        draw(state, player, FORAGE_DRAWS)


def move(player: Player, piece: Piece, zone: int) -> None:
    """It changes places with whatever is there."""
    player.zones[player.zones.index(piece)] = player.zones[zone]
    player.zones[zone] = piece


def remove(state: State, piece: Piece, *, to_hand: bool) -> int:
    """Takes an animal out of its zone, and gives that zone."""
    player = state.players[piece.owner]
    zone = player.zones.index(piece)
    player.zones[zone] = None
    if piece in player.rested:
        player.rested.remove(piece)
    (player.hand if to_hand else player.discard).append(piece)
    state.note("escapes" if to_hand else "discards", player.seat, piece)
    if player is state.player:
        state.withdrawn.append(piece)
    return zone


def damage_boss(state: State, kind: str, by: Piece) -> None:
    """One HP from the opposing Boss. `kind` is hits, stealth or charge."""
    opponent = state.opponent
    opponent.hp -= 1
    state.note(kind, state.active, by, opponent.hp, (opponent.boss,))
    if opponent.hp == 0:
        state.outcome = Outcome(state.active, "boss")
