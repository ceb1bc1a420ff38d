"""The answer to "is this deck legal?"."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from cards.releases.resolved import ResolvedPool
from decks.advice.advice import Advice
from decks.advice.advisor import advise
from decks.construction.placement import ZONE_NAMES, deck_sizes
from decks.lists.decklist import Entry, Zone

# With one of these, part of the list is missing from the verdict's zones.
UNREADABLE_CODES = ("unknown_card", "unreadable_line", "not_in_release")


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


class Size(NamedTuple):
    """`cards` includes the `unknown` ones."""

    label: str
    cards: int
    needed: int
    unknown: int


@dataclass(frozen=True)
class Verdict:
    release: str
    zones: dict[Zone, dict[str, int]]
    # What the release lacks is in no zone, but fills a place, so that one typo is one problem.
    strangers: dict[Zone, list[Entry]]
    problems: list[Problem]
    # What was assumed or set aside while reading the list.
    notices: list[str]
    pool: ResolvedPool = field(compare=False)

    @cached_property
    def advice(self) -> list[Advice]:
        whole = not any(problem.code in UNREADABLE_CODES for problem in self.problems)
        return advise(self.copies, self.pool, whole=whole)

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def copies(self) -> Counter[str]:
        """By card, in both decks together."""
        return Counter(self.zones["main"]) + Counter(self.zones["alien"])

    @cached_property
    def sizes(self) -> dict[Zone, Size]:
        needed, sizes = deck_sizes(self.pool), {}
        for zone, label in ZONE_NAMES.items():
            unknown = sum(entry.count for entry in self.strangers[zone])
            cards = sum(self.zones[zone].values()) + unknown
            sizes[zone] = Size(label, cards, needed[zone], unknown)
        return sizes

    def to_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "release": self.release,
            "zones": self.zones,
            "problems": msgspec.to_builtins(self.problems),
            "advice": msgspec.to_builtins(self.advice),
            "notices": self.notices,
        }
