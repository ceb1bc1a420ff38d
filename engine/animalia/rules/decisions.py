"""What a game asks of its players."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.animalia.rules.pieces import Piece, Source


class Option(NamedTuple):
    """One legal answer. `text` tells apart options that differ by `number` alone.

    A bot may add `picks` to a play or an activation: the whole payment, checked when given.
    """

    verb: str
    piece: Piece | None = None
    number: int | None = None
    text: str = ""
    picks: list[list[Source]] | None = None

    @property
    def id(self) -> str:
        parts = (self.verb, self.piece and self.piece.id, self.number)
        return ":".join(str(part) for part in parts if part is not None)


DONE = Option("done")
CANCEL = Option("cancel")
YES = Option("yes")
NO = Option("no")
END_TURN = Option("end_turn")


def choices(pieces: list[Piece]) -> list[Option]:
    return [Option("choose", piece) for piece in pieces]


@dataclass(slots=True, eq=False)
class Decision:
    """`about` is the card that raised the question. `detail` is the effect or task behind it."""

    seat: int
    kind: str
    listed: list[Option]
    about: Piece | None = None
    detail: object = None

    @property
    def options(self) -> list[Option]:
        return self.listed

    def is_forced(self) -> bool:
        return len(self.listed) == 1

    def allows(self, option: Option) -> bool:
        return option in self.listed
