"""One deck's part of a report."""

from collections import Counter
from typing import Any

from engine.animalia.cards.decklist import Decklist
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.library import Library
from engine.simulation.arena import Played
from engine.simulation.deck_record import MEASURES, MILESTONES, DeckRecord, big_diets
from engine.simulation.statistics import by_turn, distribution, share, timing
from engine.simulation.tally import Histogram, Histograms, Tally

ROUTES = ("corpse", "zoo", "alien")


class DeckReport:
    """Counts a deck's games into a tally, under its place in the report, and reads them out."""

    def __init__(self, library: Library, deck: Decklist, place: int) -> None:
        self.place = place
        self.cards = [library.card(slug) for slug in sorted({*deck.main, *deck.aliens})]
        self.diets = [diet for card in self.cards for diet in big_diets(card)]

    def count(self, game: Played, seat: int, tally: Tally) -> None:
        DeckRecord(game, seat).count_into(tally, self.place, self.diets)

    def to_json(self, whole: Tally) -> dict[str, Any]:
        tally = Counter({key[1:]: n for key, n in whole.items() if key[0] == self.place})
        counts = Histograms(tally)
        seats = {went: n for went in ("first", "second") if (n := tally["went", went])}
        routes = {route: tally["route", route] for route in ROUTES}
        games, wins = sum(seats.values()), sum(routes.values())
        milestones = ("win", *MILESTONES.values())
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
            "measures": {name: distribution(counts[name,]) for name in MEASURES},
            "diets": [
                {
                    "card": diet.card.slug,
                    "requirement": diet.need.words(),
                    "yield": "+".join(diet.need.symbols),
                    "needs": diet.need.count,
                    "produced": distribution(counts["food", index]),
                    "produced_before_first": distribution(counts["food before", index]),
                }
                for index, diet in enumerate(self.diets)
            ],
            "meals": _meals(tally),
            "cards": {card.slug: _card(card, tally, counts, games) for card in self.cards},
        }


def _milestone(turns: Histogram, games: int) -> dict[str, Any]:
    return timing(turns, games) | {"histogram": [[turn, turns[turn]] for turn in sorted(turns)]}


def _meals(tally: Tally) -> list[dict[str, Any]]:
    return [
        {"card": key[1], "meal": key[2], "count": tally[key]}
        for key in sorted(key for key in tally if key[0] == "ate")
    ]


def _card(card: Card, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
    invoked, stuck, held_by = (counts[what, card.slug] for what in ("invoked", "stuck", "held by"))
    stuck_turns = sum(turns * count for turns, count in stuck.items())
    in_zoo = card.type != "alien"
    return {
        "drawn": share(tally["drawn", card.slug], games) if in_zoo else None,
        "invoked": share(sum(invoked.values()), games),
        "invoked_by_turn": by_turn(invoked, games),
        "stuck": share(sum(stuck.values()), games) if in_zoo else None,
        "stuck_turns": round(stuck_turns / games, 2),
        "held_by": [
            {"requirement": card.needs[index].words(), "share": round(turns / stuck_turns, 4)}
            for index, turns in sorted(held_by.items(), key=lambda held: (-held[1], held[0]))
        ],
    }
