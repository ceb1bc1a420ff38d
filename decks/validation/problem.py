"""One reason why a deck is not legal."""

import msgspec

from decks.decklist import Entry


class Problem(msgspec.Struct, frozen=True):
    """`text` is an unknown name or an unreadable line. `suggestions` are never applied."""

    code: str
    message: str
    card: str | None = None
    line: int | None = None
    text: str | None = None
    suggestions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


def problem_with(entry: Entry, code: str, predicate: str) -> Problem:
    return Problem(code, f"{entry.name} {predicate}", entry.card, entry.line)
