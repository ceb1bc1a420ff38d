"""The answer to "is this deck legal?"."""

from typing import Any

import msgspec

from decks.lists.decklist import Zone


class Problem(msgspec.Struct, frozen=True):
    """`suggestions` are the names that an unknown one may mean. They are never applied."""

    code: str
    message: str
    card: str | None = None
    line: int | None = None
    suggestions: tuple[str, ...] = ()


class Verdict(msgspec.Struct, frozen=True):
    release: str
    zones: dict[Zone, dict[str, int]]
    problems: list[Problem]
    # What was assumed or set aside while reading the list.
    notices: list[str]

    @property
    def legal(self) -> bool:
        return not self.problems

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
