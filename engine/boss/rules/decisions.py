"""What a game asks of its players."""

from typing import NamedTuple

from engine.boss.cards import ZONES
from engine.boss.rules.pieces import Piece


class Option(NamedTuple):
    """One legal answer. `zone` is where a card is placed or moved to."""

    verb: str
    piece: Piece | None = None
    zone: int | None = None

    @property
    def id(self) -> str:
        zone = None if self.zone is None else ZONES[self.zone]
        parts = (self.verb, self.piece and self.piece.id, zone)
        return ":".join(str(part) for part in parts if part is not None)


BATTLE = Option("battle")
END_TURN = Option("end_turn")
CANCEL = Option("cancel")
PASS = Option("pass")


class Decision(NamedTuple):
    """`kind` is prepare, prey, escape, block, battle or attack. `about` raised the question."""

    seat: int
    kind: str
    options: list[Option]
    about: Piece | None = None
