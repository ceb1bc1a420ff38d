"""Builds each decision of a turn, with all its legal answers."""

from engine.boss.cards import CENTRE, HUNT_LEVEL
from engine.boss.rules.state import (
    BATTLE,
    CANCEL,
    END_TURN,
    PASS,
    Decision,
    Option,
    Piece,
    Player,
    State,
)


def prepare(state: State) -> Decision:
    player = state.player
    room = state.format.endanger_cap - player.level
    rooms = [room + (piece.card.level if piece else 0) for piece in player.zones]
    options = [
        Option("place", piece, zone)
        for piece in player.hand
        if piece not in state.withdrawn
        for zone, room_there in enumerate(rooms)
        if piece.card.level <= room_there
    ]
    options += [
        Option("move", piece, zone)
        for piece in player.animals
        for zone, other in enumerate(player.zones)
        if other is not piece
    ]
    if _prey_among(state.opponent):
        options += [Option("hunt", piece) for piece in player.upright if piece.card.hunt]
    has_battle = state.turn > 1 or state.format.first_turn_attack
    options.append(BATTLE if has_battle else END_TURN)
    return Decision(state.active, "prepare", options)


def prey(state: State, hunter: Piece) -> Decision:
    targets = [Option("target", piece) for piece in _prey_among(state.opponent)]
    return Decision(state.active, "prey", [*targets, CANCEL], hunter)


def escape(piece: Piece) -> Decision:
    options = [Option("escape", piece), Option("discard", piece)]
    return Decision(piece.owner, "escape", options, piece)


def block(state: State) -> Decision | None:
    """Offer a Block, if the defender has an empty centre and something to move there."""
    defender = state.opponent
    options = [Option("block", piece) for piece in defender.animals if piece.card.block]
    if defender.zones[CENTRE] or not options:
        return None
    return Decision(defender.seat, "block", [*options, PASS])


def battle(state: State) -> Decision:
    options = [Option("attack", piece) for piece in _ready(state)]
    options += [Option("stealth", piece) for piece in state.player.upright if piece.card.stealth]
    return Decision(state.active, "battle", [*options, END_TURN])


def attack(state: State) -> Decision:
    """Ask for a target, or one more attacker. Nothing rests until the target is named."""
    options = [Option("target", piece) for piece in state.opponent.fighters]
    options += [Option("join", piece) for piece in _ready(state) if piece not in state.attackers]
    return Decision(state.active, "attack", [*options, CANCEL], state.attackers[0])


def _ready(state: State) -> list[Piece]:
    return [piece for piece in state.player.fighters if piece not in state.player.rested]


def _prey_among(player: Player) -> list[Piece]:
    return [piece for piece in player.animals if piece.card.level <= HUNT_LEVEL]
