"""Animalia's answers and positions as a table's record holds them. These are stored formats."""

from zlib import crc32

import msgspec

from engine.animalia.rules import machine
from engine.animalia.rules.decisions import Option
from engine.animalia.rules.pieces import Source
from engine.animalia.rules.state import State
from engine.table.record import mismatch


def written(option: Option) -> str:
    """Its id, and a bot's whole payment need by need: `play:12=3,4;7`."""
    if option.picks is None:
        return option.id
    needs = (",".join(str(source.piece.id) for source in picks) for picks in option.picks)
    return f"{option.id}={';'.join(needs)}"


def read(state: State, answer: str) -> Option:
    """The option that `written` wrote. Applying it checks the payment."""
    id, has_picks, needs = answer.partition("=")
    option = machine.option_with_id(state, id)
    if not has_picks:
        return option
    sources: dict[str, Source] = {str(piece.id): body for piece, body in state.bodies.items()}
    sources |= {str(entry.piece.id): entry for entry in state.players[state.active].corpses}
    try:
        picks = [[sources[id] for id in need.split(",") if id] for need in needs.split(";")]
    except KeyError:
        raise mismatch() from None
    return option._replace(picks=picks if needs else [])


def check_of(state: State) -> int:
    """Of the position, hidden cards too, so that a replay that went another way is noticed."""
    decision = state.pending
    facts: list[object] = [state.turn, decision and (decision.seat, decision.kind)]
    for player in state.players:
        piles = (player.zoo, player.hand, player.discard, player.aliens)
        facts += [player.score, *([piece.id for piece in pile] for pile in piles)]
        facts += [
            (b.piece.id, b.exhausted, b.damage, b.defense, b.wounds, sorted(b.counters.items()))
            for b in (*player.resources, *player.animals, *player.fields)
        ]
    return crc32(msgspec.json.encode(facts))
