"""A game's log, as one seat reads it."""

from collections.abc import Sequence
from typing import Any

from engine.table.record import Moment


def log_of(moments: Sequence[Moment], viewer: int | None, first_new: int) -> list[dict[str, Any]]:
    return [
        {
            "turn": line.turn,
            "active": line.active,
            "text": line.text_for(viewer),
            "new": number >= first_new,
        }
        for number, moment in enumerate(moments)
        for line in moment.lines
    ]
