"""Counts one deck's games into the figures that every game's report has."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic

from engine.simulation.arena import Game
from engine.simulation.statistics import by_turn, distribution, share, timing
from engine.simulation.tally import Histogram, Histograms, Key, Tally


class Record:
    """What one deck did in one game. Turns are the deck's own."""

    def __init__(self, measures: Iterable[str], went_first: bool) -> None:
        self.went = "first" if went_first else "second"
        self.measures = dict.fromkeys(measures, 0)
        # The turn of each milestone, and of each card's first use.
        self.reached: dict[str, int] = {}
        self.invoked: dict[str, int] = {}
        self.route: str | None = None

    def note_win(self, route: str, turn: int) -> None:
        self.route, self.reached["win"] = route, max(1, turn)

    def common_keys(self, deck: int, drawn: Iterable[str]) -> list[Key]:
        """Return the tally keys that every game has. `deck` is its place in the report."""
        keys: list[Key] = [(deck, name, n) for name, n in self.measures.items()]
        keys += [(deck, "reached", name, turn) for name, turn in self.reached.items()]
        keys += [(deck, "invoked", slug, turn) for slug, turn in self.invoked.items()]
        keys += [(deck, "drawn", slug) for slug in set(drawn)]
        keys.append((deck, "went", self.went))
        if self.route:
            keys.append((deck, "route", self.route))
            keys.append((deck, "won going", self.went, self.reached["win"]))
        return keys


class DeckReport(ABC, Generic[Game]):
    """Counts a deck's games into a tally, under its place in the report, and reads them out."""

    routes: ClassVar[Sequence[str]]
    # Besides the win.
    milestones: ClassVar[Sequence[str]]
    measures: ClassVar[Sequence[str]]

    def __init__(self, place: int) -> None:
        self.place = place

    @abstractmethod
    def count(self, game: Game, seat: int, tally: Tally) -> None: ...

    @abstractmethod
    def own_figures(self, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
        """Return `cards`, and whatever else this game alone reports."""

    def to_json(self, whole: Tally) -> dict[str, Any]:
        tally = Counter({key[1:]: n for key, n in whole.items() if key[0] == self.place})
        counts = Histograms(tally)
        seats = {went: n for went in ("first", "second") if (n := tally["went", went])}
        routes = {route: tally["route", route] for route in self.routes}
        games, wins = sum(seats.values()), sum(routes.values())
        milestones = ("win", *self.milestones)
        return {
            "games": games,
            "wins": wins,
            "win_rate": share(wins, games),
            "win_rate_going": {
                went: share(sum(counts["won going", went].values()), n) for went, n in seats.items()
            },
            "win_turn_going": {went: distribution(counts["won going", went]) for went in seats},
            "routes": routes,
            "route_shares": {route: share(count, games) for route, count in routes.items()},
            "turns": {name: _milestone(counts["reached", name], games) for name in milestones},
            "measures": {name: distribution(counts[name,]) for name in self.measures},
            **self.own_figures(tally, counts, games),
        }


def card_use(slug: str, counts: Histograms, games: int) -> dict[str, Any]:
    invoked = counts["invoked", slug]
    return {
        "invoked": share(sum(invoked.values()), games),
        "invoked_by_turn": by_turn(invoked, games),
    }


def _milestone(turns: Histogram, games: int) -> dict[str, Any]:
    return timing(turns, games) | {"histogram": [[turn, turns[turn]] for turn in sorted(turns)]}
