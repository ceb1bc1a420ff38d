"""The plans of a goldfish and a matchup, and what all full reports share."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Self

from engine.core.protocol import CAPPED
from engine.simulation.adapter import AnyAdapter
from engine.simulation.arena import DECK, OPPONENT, Arena, Played, Terms
from engine.simulation.loops import count_loops, loops_in
from engine.simulation.second_opinion import Claim, Observed, sign_of
from engine.simulation.statistics import NEVER, share
from engine.simulation.summaries import distinct_names, goldfish_summary, matchup_summary
from engine.simulation.tally import Tally

_SAME_SPEED = 0.5  # turns


def count_ending(game: Played, number: int, tally: Tally) -> None:
    if game.loops:
        count_loops(game.loops, number, tally)
    if game.outcome.winner is None:
        tally["capped" if game.outcome == CAPPED else "draws",] += 1
    elif game.outcome.winner == game.first:
        tally["first player wins",] += 1


def report_heading(
    kind: str, adapter: AnyAdapter, decks: Sequence[object], seed: int, tally: Tally, games: int
) -> dict[str, Any]:
    return {
        "kind": kind,
        "games": games,
        "seed": seed,
        "engine_version": adapter.version,
        "draws": tally["draws",],
        "capped": tally["capped",],
        "first_player_win_rate": share(tally["first player wins",], games),
        "loops": loops_in(tally, adapter.involved(decks)),
    }


class _OneArenaPlan:
    """Plays one arena's games, and reports on the decks in `seats`."""

    def __init__(
        self, kind: str, adapter: AnyAdapter, arena: Arena[Any, Any], seats: tuple[int, ...]
    ) -> None:
        self.kind, self.adapter, self.arena, self.seats = kind, adapter, arena, seats
        self.reports = [adapter.deck_report(arena.decks[s], s) for s in seats]

    def play(self, number: int, tally: Tally) -> None:
        game = self.arena.play(number)
        count_ending(game, number, tally)
        for seat in self.seats:
            self.reports[seat].count(game, seat, tally)

    def log(self, number: int) -> dict[str, Any]:
        return self.arena.log(number)

    def locate(self, number: int) -> tuple[Arena[Any, Any], int, dict[str, Any]]:
        return self.arena, number, {}

    def with_expert(self) -> Self:
        twin = copy(self)
        twin.arena = self.arena.with_expert()
        return twin

    def observe(self, number: int) -> Observed:
        game, adapter = self.arena.play(number, watch=False), self.adapter
        lead = (game.outcome.winner == DECK) - (game.outcome.winner == OPPONENT)
        turn = adapter.record(game, DECK).reached.get("win", NEVER)
        uses: dict[tuple[int, str], int] = {}
        for seat in self.seats:
            used = adapter.uses(game, seat)
            uses |= {(seat, it): used.get(it, 0) for it in adapter.listed(self.arena.decks[seat])}
        return Observed({"win_rate": lead, "win_turn": turn}, uses)

    def card_label(self, deck: int, slug: str) -> str:
        return self.adapter.involved(self.arena.decks)[slug]

    def _numbers(self, tally: Tally, games: int) -> dict[str, Any]:
        arena = self.arena
        return report_heading(self.kind, self.adapter, arena.decks, arena.seed, tally, games) | {
            "bots": [arena.bots[seat] for seat in self.seats],
            "decks": [report.to_json(tally) for report in self.reports],
            "ignored": self.adapter.ignored([arena.decks[seat] for seat in self.seats]),
        }


class Goldfish(_OneArenaPlan):
    """Plays a deck against an opponent that keeps its hand and does nothing."""

    def __init__(
        self,
        adapter: AnyAdapter,
        deck: object,
        opponent: object = None,
        seed: int = 1,
        seat: str = "both",
        mulligan: bool = True,
    ) -> None:
        decks = (deck, opponent or deck)
        arena = adapter.arena(decks, seed, Terms(seat=seat, mulligan=mulligan, passive=True))
        super().__init__("goldfish", adapter, arena, (DECK,))

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        report = self._numbers(tally, games)
        return report | {"summary": goldfish_summary(report, self.adapter)}

    def claims(self, report: Mapping[str, Any]) -> dict[str, Claim]:
        label = f"The mean turn of the win (or {NEVER} without one)"
        return {"win_turn": Claim(label, "turn", None, _SAME_SPEED)}


class Matchup(_OneArenaPlan):
    """Plays two decks against each other, taking turns to go first."""

    def __init__(
        self,
        adapter: AnyAdapter,
        decks: Sequence[object],
        names: Sequence[str] = ("Deck A", "Deck B"),
        seed: int = 1,
        bots: Sequence[str] = ("default", "default"),
    ) -> None:
        super().__init__(
            "matchup", adapter, adapter.arena(decks, seed, Terms(bots)), (DECK, OPPONENT)
        )
        self.names = distinct_names(names)

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        report = self._numbers(tally, games)
        return report | {"summary": matchup_summary(report, self.names, self.adapter)}

    def claims(self, report: Mapping[str, Any]) -> dict[str, Claim]:
        """Return which deck is ahead. A game that nobody won counts as half a win."""
        decks = report["decks"]
        even = (decks[0]["wins"] + decks[1]["wins"]) / report["games"] / 2
        label, sign = f"The win rate of {self.names[0]}", sign_of(decks[0]["win_rate"], even)
        return {"win_rate": Claim(label, "share", sign)}

    def card_label(self, deck: int, slug: str) -> str:
        name = super().card_label(deck, slug)
        is_shared = all(slug in self.adapter.listed(it) for it in self.arena.decks)
        return f"{name} in {self.names[deck]}" if is_shared else name
