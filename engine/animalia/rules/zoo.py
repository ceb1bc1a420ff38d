"""Shuffles a Zoo and takes cards from its top, disturbing the cards to come as little as it can.

Cards whose places nobody knows are in a random order already, and any of them is as likely as
another to be on top. So a shuffle moves only the known ones, and Ravage takes unknown ones from the
far end. Every outcome is as likely as with real cards, but two games with one seed go on drawing
the same cards when one has searched, or has been hit harder.
"""

from engine.animalia.rules import lasting
from engine.animalia.rules.pieces import Piece, Player
from engine.animalia.rules.state import State
from engine.core.chance import Streams


def _keeps_in_step(state: State) -> bool:
    """Return False where the order is stated, as in a scenario, or is that of engine version 1."""
    return isinstance(state.chance, Streams)


def mark_known(state: State, piece: Piece) -> None:
    """Record that somebody may know where in its Zoo a card lies."""
    for player in state.players:
        if piece in player.zoo:
            player.known_in_zoo.add(piece)


def mark_exposed(state: State) -> None:
    """Record the top cards that an ability has on show."""
    for player in state.players:
        player.known_in_zoo.update(lasting.exposed(state, player.seat, "top"))


def put(player: Player, piece: Piece, *, on_top: bool = True) -> None:
    player.zoo.insert(len(player.zoo) if on_top else 0, piece)
    player.known_in_zoo.add(piece)


def shuffle(state: State, seat: int) -> None:
    player = state.players[seat]
    zoo, known = player.zoo, player.known_in_zoo
    if not _keeps_in_step(state):
        state.chance.shuffle_deck("zoo", seat, state.turn, zoo)
    elif moving := [piece for piece in zoo if piece in known]:
        places = list(range(len(zoo)))
        state.chance.shuffle(seat, state.turn, places)
        new = dict(zip(places, moving, strict=False))
        others = iter([piece for piece in zoo if piece not in known])
        zoo[:] = [new.get(place) or next(others) for place in range(len(zoo))]
    known.clear()


def take_to_ravage(state: State, player: Player, count: int) -> list[Piece]:
    zoo, known, pieces = player.zoo, player.known_in_zoo, []
    for _ in range(min(count, len(zoo))):
        is_known = not _keeps_in_step(state) or zoo[-1] in known
        pieces.append(zoo.pop() if is_known else zoo.pop(_end_of_unknown(zoo, known)))
        known.discard(pieces[-1])
    return pieces


def take_to_draw(player: Player, count: int) -> list[Piece]:
    pieces = [player.zoo.pop() for _ in range(min(count, len(player.zoo)))]
    for piece in pieces:
        player.known_in_zoo.discard(piece)
    return pieces


def _end_of_unknown(zoo: list[Piece], known: set[Piece]) -> int:
    """Return the lowest place that has no known card above it."""
    place = len(zoo) if len(known) > 0 else 0
    while place and zoo[place - 1] not in known:
        place -= 1
    return place
