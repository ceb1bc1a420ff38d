"""What to print, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from cards.faces.face import Face

if TYPE_CHECKING:
    from decks.printing.sheets.aid import Aid


@dataclass(frozen=True)
class PrintedDeck:
    """Its name and warnings go in the margins of the sheets that hold its cards."""

    name: str
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Proxy:
    face: str  # a key of `PrintJob.faces`
    deck: PrintedDeck
    mark: str = ""


class CounterLook(NamedTuple):
    """What is written large, what under it, and the colour in hexadecimal."""

    value: str
    caption: str
    colour: str


class Row(NamedTuple):
    number: int
    name: str
    note: str = ""


@dataclass(frozen=True)
class Section:
    """The heading is printed with the total of its rows."""

    heading: str
    rows: Sequence[Row]


@dataclass(frozen=True)
class DecklistPage:
    title: str
    sections: Sequence[Section]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Slip:
    """How to bring a printed deck up to date."""

    title: str
    take_out: Sequence[Row]
    put_in: Sequence[Row]
    notes: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class PrintJob:
    release: str
    proxies: Sequence[Proxy] = ()
    faces: Mapping[str, Face] = field(default_factory=dict)
    decklists: Sequence[DecklistPage] = ()
    slips: Sequence[Slip] = ()
    counters: Mapping[CounterLook, int] = field(default_factory=dict)
    player_aid: "Aid | None" = None
