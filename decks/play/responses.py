"""The JSON of a table and of a replay. docs/programmers/tables-api.md says what the fields mean."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, NotRequired, TypedDict
from uuid import UUID

from msgspec import Meta, Struct

from cards.web.shapes import about
from decks.play.interface import OPPONENTS, Opening
from decks.play.printed_cards import PrintedCards
from engine.core.protocol import SEATS
from engine.table.record import Moment, View
from engine.table.session import Hint, TableDecision, TableOutcome

_Status = Annotated[str, about("`running`, `finished` or `read_only`.")]
_Opponent = Annotated[str, Meta(extra_json_schema={"enum": list(OPPONENTS)})]


class TableSeat(TypedDict):
    letter: str
    name: str
    deck: str | None
    player: Annotated[str, about("`human`, `passive` or a bot's name.")]


class TableLine(TypedDict):
    turn: int
    active: int | None
    text: str
    new: bool


class _Position(TypedDict):
    game: str
    release: str
    seats: list[TableSeat]
    view: Annotated[View, about("Every zone, as `view.seat` sees it.")]
    cards: Annotated[PrintedCards, about("By slug, what is printed on those in sight.")]
    log: list[TableLine]
    outcome: TableOutcome | None


class TableState(_Position):
    id: UUID
    url: str
    step: int
    status: _Status
    opponent: _Opponent
    seed: Annotated[int | None, about("Null unless you chose it.")]
    warnings: list[str]
    pending: TableDecision | None
    can_undo: bool
    frame: int
    covered: NotRequired[Annotated[bool, about("For the play pages: both hands are hidden.")]]


class ListedTable(Struct):
    id: UUID
    title: str
    release: str
    opponent: _Opponent
    status: _Status
    turn: int
    outcome: TableOutcome | None
    updated: Annotated[datetime, Meta(tz=True)]


class TableHint(Hint):
    step: int


class TakeOverChoices(TypedDict):
    seats: list[int]
    opponents: list[str]


class Frame(_Position):
    number: int
    count: int
    take_over: Annotated[TakeOverChoices | None, about("Null at the end.")]


class ListedFrame(TypedDict):
    number: int
    turn: int
    active: int
    phase: str


class FrameIndex(TypedDict):
    count: int
    frames: list[ListedFrame]


def seats_to_json(opening: Opening, players: Sequence[str]) -> list[TableSeat]:
    return [
        {"letter": letter, "name": seat.name, "deck": seat.slug, "player": player}
        for letter, seat, player in zip(SEATS, opening.seats, players, strict=True)
    ]


def log_to_json(moments: Sequence[Moment], viewer: int | None, first_new: int) -> list[TableLine]:
    """Return the log as one viewer reads it. Moments from `first_new` on are marked as new."""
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
