"""A decklist as it was written: what the readers give, a revision stores and the editor changes."""

from typing import Literal, Protocol

from msgspec import Struct

# "maybe" is any pile outside the counted decks.
Zone = Literal["main", "alien", "maybe"]


class Entry(Struct, frozen=True, omit_defaults=True):
    """Copies of one name. `card` is None if the name is unknown, `zone` if no deck was stated."""

    name: str
    count: int
    card: str | None = None
    zone: Zone | None = None
    line: int | None = None

    @property
    def key(self) -> str:
        return self.card or self.name


class Unreadable(Struct, frozen=True, omit_defaults=True):
    text: str
    reason: str
    line: int | None = None


class Decklist(Struct, omit_defaults=True):
    """`notices` tell of every assumption that the reader made, such as a line taken as a title."""

    entries: list[Entry] = []
    unreadable: list[Unreadable] = []
    comments: list[str] = []
    title: str = ""
    notices: list[str] = []

    def note(self, line: int | None, notice: str) -> None:
        self.notices.append(f"Line {line}: {notice}" if line else notice)


class Names(Protocol):
    """What a reader needs to know about a game's cards."""

    def identify(self, name: str) -> str | None:
        """The slug of the card with this whole name."""

    def is_misspelt(self, text: str) -> bool:
        """Whether the text is a slip away from a card's name."""


def quoted(text: str, length: int = 60) -> str:
    """A user's text, short enough to stand in a message."""
    return f"“{text}”" if len(text) <= length else f"“{text[:length]}…”"
