"""What is kept of a game. These are stored formats: they may grow, and must not change."""

from typing import Any
from zlib import crc32

import msgspec

from engine.animalia.rules import machine
from engine.animalia.rules.decisions import Option
from engine.animalia.rules.pieces import Source
from engine.animalia.rules.state import State
from engine.errors import ConflictError

View = dict[str, Any]


class Line(msgspec.Struct, frozen=True, array_like=True):
    """A sentence of the log. It has two `texts`, by seat, only where the seats read it apart."""

    turn: int
    active: int | None
    texts: tuple[str, ...]

    def text_for(self, viewer: int | None) -> str:
        return self.texts[-1 if viewer else 0]


class Moment(msgspec.Struct, frozen=True):
    """A point at which a person was asked or something new could be seen, and the way there.

    `frame` numbers the visible positions, and `asked` is the seat of the person asked.
    """

    answers: tuple[str, ...]
    check: int
    lines: tuple[Line, ...]
    frame: int
    turn: int
    active: int
    phase: str
    asked: int | None
    kind: str | None


def mismatch() -> ConflictError:
    # It names no answer, since that may be about a hidden card.
    message = "The rules engine has changed, and no longer plays this game as it was played."
    return ConflictError("replay_mismatch", message)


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
