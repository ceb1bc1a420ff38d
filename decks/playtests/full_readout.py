"""A goldfish report in words and rows, for the page and the terminal alike."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from cards.releases.resolved import PoolCard
from decks.playtests.readout import Readout, Table

MILESTONES = {"first_large": "First Large", "first_paragon": "First Paragon", "win": "Win"}
ROUTES = {"corpse": "Corpse Value", "zoo": "emptying the Zoo", "alien": "the Alien sequence"}
SEATS = {"both": "seats alternated", "first": "going first", "second": "going second"}
MOST_COLUMNS = 10
UNCHECKED = "(It played the rulebook's abilities, which nobody has checked against its text.)"


class Milestone(NamedTuple):
    label: str
    share: str
    interval: str
    median: int | None


class Outcome(NamedTuple):
    label: str
    games: int
    share: float


class CardRow(NamedTuple):
    card: PoolCard
    copies: int
    by_turn: list[float]


def percent(share: float) -> str:
    """Only never is 0%, and only always is 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


@dataclass(frozen=True)
class GoldfishReadout(Readout):
    label = "Goldfish"
    template = "decks/simulation_report.html"

    @property
    def title(self) -> str:
        return self.names[0]

    def tables(self) -> list[Table]:
        rows = [[m.label, m.share, m.interval, str(m.median or "-")] for m in self.milestones]
        return [Table(["Milestone", "Games", "95% interval", "Median turn"], rows)]

    @property
    def deck(self) -> Any:
        return self.report["decks"][0]

    @property
    def milestones(self) -> list[Milestone]:
        return [_milestone(label, self.deck["turns"][key]) for key, label in MILESTONES.items()]

    @property
    def outcomes(self) -> list[Outcome]:
        """Every game, by how it ended."""
        games = self.report["games"]
        ends = {f"Won by {label}": self.deck["routes"].get(key, 0) for key, label in ROUTES.items()}
        others = {"Stopped at the cap": self.report["capped"], "Drawn": self.report["draws"]}
        others["Lost"] = games - sum(ends.values()) - sum(others.values())
        ends |= {label: count for label, count in others.items() if count}
        return [Outcome(label, count, count / games) for label, count in ends.items()]

    @cached_property
    def last_turn(self) -> int:
        """After it, nothing new happened in any game."""
        curves = [turns["by_turn"] for turns in self.deck["turns"].values()]
        curves += [card["invoked_by_turn"] for card in self.deck["cards"].values()]
        return max(int(curve.index(curve[-1])) for curve in curves) + 1

    @cached_property
    def turns(self) -> list[int]:
        """The turns that the table of cards has room for. The early ones tell most."""
        if self.last_turn <= MOST_COLUMNS:
            return list(range(1, self.last_turn + 1))
        early = MOST_COLUMNS - 4
        later = (early + ceil((self.last_turn - early) * step / 4) for step in range(1, 5))
        return [*range(1, early + 1), *later]

    @property
    def cards(self) -> list[CardRow]:
        """Those that come out soonest are first."""
        rows = [
            CardRow(
                self.pool.cards[slug],
                self.setup.decks[0].cards[slug],
                [numbers["invoked_by_turn"][turn - 1] for turn in self.turns],
            )
            for slug, numbers in self.deck["cards"].items()
            if slug in self.setup.decks[0].cards
        ]
        return sorted(rows, key=lambda row: (-sum(row.by_turn), row.card.name))


def _milestone(label: str, turns: Any) -> Milestone:
    share = turns["share"]
    interval = f"{share['low']:.1%} to {share['high']:.1%}"
    return Milestone(label, percent(share["value"]), interval, turns["median"])
