"""The readouts of a goldfish, a matchup and a round robin."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from decks.lab import full_figures, full_tables
from decks.lab.deck_figures import DeckFigures, Share
from decks.lab.readout import Readout
from decks.lab.rows import Figure, Table
from decks.lab.setups import SEATS
from engine.core.wording import listing
from engine.simulation.statistics import share
from engine.simulation.summaries import games_words


class Ending(NamedTuple):
    label: str
    games: int
    share: Share
    tone: int


class FullReadout(Readout):
    """Shows a report that has every figure of each deck, such as a goldfish or a matchup."""

    template = "lab/report/full.html"

    @cached_property
    def decks(self) -> list[DeckFigures]:
        figures = self.setup.lab.figures_type
        return [
            figures(place, self.names[place], deck.cards, numbers, self.pool, self._tone(place))
            for place, (deck, numbers) in enumerate(
                zip(self.setup.decks, self.report["decks"], strict=False)
            )
        ]

    @property
    def shown(self) -> list[DeckFigures]:
        """Return the decks to show in detail."""
        return self.decks

    @property
    def endings(self) -> list[Ending]:
        """Count the games by how they ended."""
        games = self.report["games"]
        ends = self._wins()
        others = {"Stopped at a cap": self.report["capped"]}
        others[self.setup.lab.draw_label] = self.report["draws"]
        others["Lost"] = games - sum(count for _, count, _ in ends) - sum(others.values())
        ends += [(label, count, 4) for label, count in others.items() if count]
        return [Ending(label, count, share(count, games), tone) for label, count, tone in ends]

    def tables(self) -> Iterable[Table]:
        yield from self._result_tables()
        yield full_tables.shares("How games ended", [(e.label, e.share) for e in self.endings])
        for deck in self.shown:
            yield from full_tables.of_deck(deck, named=len(self.decks) > 1)

    def figures(self) -> Iterable[Figure]:
        return full_figures.of_report(self.report, self.decks)

    def _result_tables(self) -> list[Table]:
        return []

    def _tone(self, place: int) -> int:
        return 1

    def _wins(self) -> list[tuple[str, int, int]]:
        routes = zip(*(deck.routes for deck in self.decks), strict=True)
        return [(route[0][0], sum(wins for _, wins, _ in route), 1) for route in routes]


class GoldfishReadout(FullReadout):
    label = "Goldfish"

    @property
    def title(self) -> str:
        return self.names[0]

    @property
    def conditions(self) -> list[str]:
        options = self.setup.options
        return [
            games_words(options.games),
            SEATS[options.seat],
            *(["no mulligan"] if self.setup.lab.has_mulligan and not options.mulligan else []),
            f"against a passive {self.names[1] if self.names[1:] else 'copy'}",
        ]

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        return self.names[0], "Passive opponent"


class MatchupReadout(FullReadout):
    label = "Matchup"

    @property
    def title(self) -> str:
        return " against ".join(self.names)

    @property
    def conditions(self) -> list[str]:
        bots = self.setup.options.bots
        unusual = [] if set(bots) == {"default"} else [f"{bots[0]} bot against {bots[1]} bot"]
        return [games_words(self.setup.games), SEATS["both"], *unusual]

    def _result_tables(self) -> list[Table]:
        rates = [(deck.name, deck.numbers["win_rate"]) for deck in self.decks]
        first = "The first player", self.report["first_player_win_rate"]
        return [full_tables.shares("Who won", [*rates, first])]

    def _tone(self, place: int) -> int:
        return place + 1

    def _wins(self) -> list[tuple[str, int, int]]:
        return [
            (f"{deck.name}: {route}", wins, deck.tone)
            for deck in self.decks
            for route, wins, _ in deck.routes
        ]


class RoundRobinReadout(FullReadout):
    label = "Round robin"
    template = "lab/report/round_robin.html"

    @property
    def title(self) -> str:
        decks = self.setup.decks
        if len(decks) <= 3:
            return listing(self.names)
        return f"{len(decks)} {'starters' if all(d.is_starter for d in decks) else 'decks'}"

    @property
    def conditions(self) -> list[str]:
        return [f"{games_words(self.setup.options.games)} for each pair", SEATS["both"]]

    @cached_property
    def ranked(self) -> list[DeckFigures]:
        return sorted(self.decks, key=lambda deck: -deck.numbers["wins"])

    @property
    def crosstable(self) -> list[tuple[DeckFigures, list[Share | None]]]:
        """Return each deck's win rate against each, both in order of rank."""
        return [
            (deck, [deck.numbers["against"][other.place] for other in self.ranked])
            for deck in self.ranked
        ]

    @property
    def shown(self) -> list[DeckFigures]:
        return [deck for deck in self.ranked if deck.place in self.focus]

    @property
    def shown_on_page(self) -> list[DeckFigures]:
        return self.shown[:1] or self.ranked[:1]

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        first, second = log["decks"]
        return self.names[first], self.names[second]

    def _result_tables(self) -> list[Table]:
        return [
            full_tables.standings(self.ranked, self.report["first_player_win_rate"]),
            *full_tables.crosstable(self.crosstable),
            full_tables.speeds(self.ranked, has_more=not self.focus),
        ]
