"""The answers to a decision."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.rules.pieces import Piece, Source


@mypyc_attr(acyclic=True, free_list_len=1)
class Option:
    """One legal answer to a decision. `text` tells apart options that differ by `number` alone.

    A bot may add `picks` to a play or an activation: the whole payment, checked when given.
    """

    def __init__(
        self,
        verb: str,
        piece: Piece | None = None,
        number: int | None = None,
        text: str = "",
        picks: list[list[Source]] | None = None,
    ) -> None:
        self.verb: Final = verb
        self.piece: Final = piece
        self.number: Final = number
        self.text: Final = text
        self.picks: Final = picks

    @property
    def id(self) -> str:
        parts = (self.verb, self.piece and self.piece.id, self.number)
        return ":".join(str(part) for part in parts if part is not None)

    def paid_with(self, picks: list[list[Source]] | None) -> "Option":
        return Option(self.verb, self.piece, self.number, self.text, picks)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Option)
            and self.piece is other.piece
            and self.verb == other.verb
            and (self.number is other.number or self.number == other.number)
            and self.text == other.text
            and (self.picks is other.picks or self.picks == other.picks)
        )

    def __hash__(self) -> int:
        return hash((self.verb, self.piece, self.number))

    def __repr__(self) -> str:
        return f"<Option {self.id}>"


DONE: Final = Option("done")
CANCEL: Final = Option("cancel")
YES: Final = Option("yes")
NO: Final = Option("no")
END_TURN: Final = Option("end_turn")


def choices(pieces: list[Piece]) -> list[Option]:
    return [Option("choose", piece) for piece in pieces]


def chosen_piece(option: Option) -> Piece:
    assert option.piece is not None
    return option.piece
