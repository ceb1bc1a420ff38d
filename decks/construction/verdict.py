"""The answer to "is this deck legal?"."""

from collections import Counter
from typing import Any

import msgspec

from decks.lists.decklist import Zone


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


class Verdict(msgspec.Struct, frozen=True):
    release: str
    zones: dict[Zone, dict[str, int]]
    problems: list[Problem]
    # What was assumed or set aside while reading the list.
    notices: list[str]

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def copies(self) -> Counter[str]:
        """By card, in both decks together."""
        return Counter(self.zones["main"]) + Counter(self.zones["alien"])

    def size(self, zone: Zone) -> int:
        return sum(self.zones[zone].values())

    def to_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "release": self.release,
            "zones": self.zones,
            "problems": msgspec.to_builtins(self.problems),
            "advice": [],
            "notices": self.notices,
        }
