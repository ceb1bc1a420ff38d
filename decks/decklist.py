"""Defines a decklist as written, which readers give, a revision stores and the editor changes."""

from collections import Counter
from collections.abc import Container
from typing import Any, Literal, NamedTuple

from msgspec import Struct

# "maybe" is any pile outside the counted decks.
Zone = Literal["main", "alien", "boss", "maybe"]
LineKind = Literal[
    "card", "unknown", "problem", "skipped", "title", "heading", "comment", "total", "blank"
]
# For one line, and for several.
KIND_WORDS: dict[LineKind, tuple[str, str]] = {
    "card": ("card line", "card lines"),
    "unknown": ("unknown card", "unknown cards"),
    "problem": ("unreadable line", "unreadable lines"),
    "skipped": ("line left out", "lines left out"),
    "title": ("title", "titles"),
    "heading": ("heading", "headings"),
    "comment": ("comment", "comments"),
    "total": ("total", "totals"),
    "blank": ("blank line", "blank lines"),
}


class DeckEntry(Struct, frozen=True, omit_defaults=True):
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
    """A line that could not be read, and why."""

    text: str
    reason: str
    line: int | None = None


class ReadLine(Struct, frozen=True):
    """What one line, row or element was taken as. An element of XML or JSON has no `line`."""

    line: int | None
    text: str
    kind: LineKind
    meaning: str

    @property
    def needs_attention(self) -> bool:
        return self.kind in ("unknown", "problem", "skipped")


class Decklist(Struct, omit_defaults=True):
    """A list of cards, as it was read. A revision stores the first three fields.

    `notices` tell of the reader's assumptions, and `account` of what it took each line as.
    """

    entries: list[DeckEntry] = []
    unreadable: list[Unreadable] = []
    comments: list[str] = []
    title: str = ""
    description: str = ""
    tags: list[str] = []
    pinned_release: str = ""
    notices: list[str] = []
    account: list[ReadLine] = []

    @property
    def account_summary(self) -> str:
        """The lines counted by kind, such as "14 card lines, 1 title, 2 headings"."""
        kinds = Counter(line.kind for line in self.account)
        found = ((kinds[kind], words) for kind, words in KIND_WORDS.items() if kinds[kind])
        return ", ".join(f"{count} {words[count > 1]}" for count, words in found)

    @property
    def details(self) -> dict[str, Any]:
        """What the file says of its deck, under the names of a saved deck's fields."""
        return {name: getattr(self, name) for name in ("description", "tags", "pinned_release")}

    def note(self, line: int | None, notice: str) -> None:
        self.notices.append(f"Line {line}: {notice}" if line else notice)

    def printed_copies(self, known: Container[str]) -> Counter[str]:
        """Count the copies of each `known` card, leaving out the maybe pile."""
        copies: Counter[str] = Counter()
        for entry in self.entries:
            if entry.card and entry.card in known and entry.zone != "maybe":
                copies[entry.card] += entry.count
        return copies


class CardInPile(NamedTuple):
    """A card's slug or an unknown name, in the maybe pile or in the counted decks."""

    key: str
    is_maybe: bool


def cards_by_pile(decklist: Decklist) -> dict[CardInPile, list[DeckEntry]]:
    cards: dict[CardInPile, list[DeckEntry]] = {}
    for entry in decklist.entries:
        cards.setdefault(CardInPile(entry.key, entry.zone == "maybe"), []).append(entry)
    return cards


def quoted(text: str, length: int = 60) -> str:
    """Quote a user's text, cut short enough to stand in a message."""
    return f"“{text}”" if len(text) <= length else f"“{text[:length]}…”"
