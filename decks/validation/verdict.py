"""The answer to "is this deck legal?"."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from cards.pools.resolved import ResolvedPool
from decks.decklist import Entry, Zone
from decks.validation.advice import Advice
from decks.validation.problem import Problem
from decks.validation.rules import CONSTRUCTIONS

# With one of these, part of the list is missing from the verdict's zones.
UNREADABLE_CODES = ("unknown_card", "unreadable_line", "not_in_release")


class Size(NamedTuple):
    """A zone's size against what it should be. `cards` includes the `unknown` ones."""

    label: str
    cards: int
    needed: int
    unknown: int

    @property
    def short_label(self) -> str:
        return self.label.split()[0]


@dataclass(frozen=True)
class Verdict:
    """The result of checking a deck."""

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
        whole = not self.unreadable
        return CONSTRUCTIONS.of(self.pool.game).advise(self.copies, self.pool, whole)

    @property
    def unreadable(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.code in UNREADABLE_CODES]

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def copies(self) -> Counter[str]:
        """The copies of each card, in all counted zones together."""
        return sum(map(Counter, self.zones.values()), Counter())

    @cached_property
    def sizes(self) -> dict[Zone, Size]:
        rules = CONSTRUCTIONS.of(self.pool.game)
        needed, sizes = rules.sizes(self.pool), {}
        for zone, rule in rules.zones.items():
            unknown = sum(entry.count for entry in self.strangers[zone])
            cards = sum(self.zones[zone].values()) + unknown
            sizes[zone] = Size(rule.label, cards, needed[zone], unknown)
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
