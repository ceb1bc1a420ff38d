"""What one deck did: counted from each game's journal, and read back as its part of a report."""

from collections.abc import Iterable
from typing import Any

from engine.animalia.cards.costs import PARAGON
from engine.animalia.rules.state import State
from engine.simulation.runner import Tally
from engine.simulation.statistics import by_turn, share, timing

TURNS_REPORTED = 30
ROUTES = ("corpse", "zoo", "alien")
_MILESTONES = {"Large": "first_large", PARAGON: "first_paragon"}


def count_deck(state: State, seat: int, tally: Tally) -> None:
    assert state.journal is not None and state.outcome is not None
    firsts: dict[tuple[str, str], int] = {}
    turn = 0
    for entry in state.journal:
        if entry.seat != seat:
            continue
        if entry.kind == "turn":
            turn += 1
        elif entry.kind == "invokes" and entry.piece is not None:
            card = entry.piece.card
            firsts.setdefault(("invoked", card.slug), turn)
            for name, milestone in _MILESTONES.items():
                if name in card.yields:
                    firsts.setdefault(("reached", milestone), turn)
    if state.outcome.winner == seat:
        tally[seat, "route", state.outcome.reason] += 1
        firsts["reached", "win"] = turn
    for event, first_turn in firsts.items():
        tally[seat, *event, max(first_turn, 1)] += 1


def deck_report(tally: Tally, seat: int, slugs: Iterable[str], games: int) -> dict[str, Any]:
    def counts(*event: str) -> list[int]:
        return [tally[seat, *event, turn] for turn in range(1, TURNS_REPORTED + 1)]

    routes = {route: tally[seat, "route", route] for route in ROUTES}
    wins = sum(routes.values())
    return {
        "wins": wins,
        "win_rate": share(wins, games),
        "routes": routes,
        "turns": {
            name: timing(counts("reached", name), games) for name in ("win", *_MILESTONES.values())
        },
        "cards": {
            slug: {"invoked_by_turn": by_turn(counts("invoked", slug), games)}
            for slug in sorted(slugs)
        },
    }
