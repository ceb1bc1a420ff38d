"""The record of a table's game. These are stored formats: they may grow, and must not change."""

from typing import Any

import msgspec

from engine.core.errors import ConflictError
from engine.core.protocol import SEATS

View = dict[str, Any]

# A viewer is a seat, None for one who sees both hands, or this for one who sees neither.
ONLOOKER = -1


class LogLine(msgspec.Struct, frozen=True, array_like=True):
    """A sentence of the log. It has two `texts`, by seat, only where they differ."""

    turn: int
    active: int | None
    texts: tuple[str, ...]

    def text_for(self, viewer: int | None) -> str:
        if viewer == ONLOOKER:
            # A sentence about hidden cards begins with their seat, so the other seat's is public.
            viewer = int(self.texts[0].startswith(SEATS[0]))
        return self.texts[-1 if viewer else 0]


class Moment(msgspec.Struct, frozen=True):
    """A point where a person was asked or something new was seen, and the answers leading there.

    `check` is the position's checksum, `frame` numbers the visible positions, and `asked` is the
    seat of the person asked.
    """

    answers: tuple[str, ...]
    check: int
    lines: tuple[LogLine, ...]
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
