"""A deck laid out for a page: its cards in groups, and each problem with its remedies."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cards.faces.images import image_path
from cards.releases.resolved import PoolCard
from decks.construction.animalia import deck_sizes
from decks.construction.placement import ZONE_NAMES, home_zone
from decks.construction.verdict import Problem
from decks.lists.decklist import Entry
from decks.sources import LoadedDeck

GROUPS = ("Animalia", "Resources", "Other cards", "Alien Deck", "Not counted", "Set aside")
COVER_CARDS = 3


class Row(NamedTuple):
    key: str
    name: str
    copies: int
    card: PoolCard | None
    image: str
    faulty: bool


class Group(NamedTuple):
    title: str
    rows: list[Row]

    @property
    def copies(self) -> int:
        return sum(row.copies for row in self.rows)

    @property
    def is_set_aside(self) -> bool:
        return self.title == "Set aside"


class Size(NamedTuple):
    label: str
    cards: int
    needed: int


class Remedy(NamedTuple):
    label: str
    change: str


@dataclass(frozen=True)
class Sheet:
    deck: LoadedDeck

    @cached_property
    def groups(self) -> list[Group]:
        copies: dict[str, Counter[tuple[str, str]]] = {title: Counter() for title in GROUPS}
        for entry in sorted(self.deck.decklist.entries, key=lambda entry: entry.key):
            copies[self._group_of(entry)][entry.key, entry.name] += entry.count
        return [
            Group(title, [self._row(key, name, count) for (key, name), count in rows.items()])
            for title, rows in copies.items()
            if rows
        ]

    @property
    def sizes(self) -> list[Size]:
        needed = deck_sizes(self.deck.release.pool)
        verdict = self.deck.verdict
        return [Size(name, verdict.size(zone), needed[zone]) for zone, name in ZONE_NAMES.items()]

    @property
    def pictured(self) -> list[Row]:
        counted = (group for group in self.groups if not group.is_set_aside)
        return [row for group in counted for row in group.rows if row.card]

    @property
    def cover(self) -> list[Row]:
        """Its biggest animals say most about a deck."""

        def size(row: Row) -> int:
            return (row.card and row.card.definition.corpse_value) or 0

        return sorted(self.pictured, key=size, reverse=True)[:COVER_CARDS]

    @property
    def problems(self) -> list[tuple[Problem, list[Remedy]]]:
        return [(problem, self._remedies(problem)) for problem in self.deck.verdict.problems]

    def _group_of(self, entry: Entry) -> str:
        card = self.deck.release.pool.cards.get(entry.card or "")
        if entry.zone == "maybe":
            return "Set aside"
        if card is None or card.is_token:
            return "Not counted"
        if (entry.zone or home_zone(card)) == "alien":
            return "Alien Deck"
        by_type = {"animalia": "Animalia", "resource": "Resources"}
        return by_type.get(card.definition.type or "", "Other cards")

    def _row(self, key: str, name: str, copies: int) -> Row:
        card = self.deck.release.pool.cards.get(key)
        image = image_path(self.deck.release, card) if card else ""
        return Row(key, name, copies, card, image, card is None or key in self._faulty)

    @cached_property
    def _faulty(self) -> set[str | None]:
        return {problem.card for problem in self.deck.verdict.problems}

    def _remedies(self, problem: Problem) -> list[Remedy]:
        match problem.code:
            case "too_many_copies":
                return [Remedy("Take one out", f"remove:{problem.card}")]
            case "wrong_zone":
                return [Remedy("Move it", f"move:{problem.card}")]
            case "not_a_deck_card" | "retired_card" | "not_in_release":
                return [Remedy("Take it out", f"drop:{problem.card}")]
            case "unreadable_line":
                return [Remedy("Delete the line", f"discard:{problem.text}")]
            case "unknown_card":
                near = filter(None, map(self.deck.release.pool.find, problem.suggestions))
                swaps = [Remedy(f"Use {c.name}", f"swap:{c.slug}:{problem.text}") for c in near]
                return [*swaps, Remedy("Take it out", f"drop:{problem.text}")]
        return []
