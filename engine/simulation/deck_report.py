"""One deck's part of a report."""

from typing import Any

from engine.animalia.rules.compiled import Card
from engine.simulation.arena import Arena
from engine.simulation.deck_record import MEASURES, MILESTONES, big_diets
from engine.simulation.statistics import by_turn, distribution, share, timing
from engine.simulation.tally import Histograms, Tally

ROUTES = ("corpse", "zoo", "alien")


class DeckReport:
    def __init__(self, arena: Arena, seat: int, tally: Tally, games: int) -> None:
        self.seat, self.tally, self.games = seat, tally, games
        self.histograms = Histograms(tally)
        deck = arena.decks[seat]
        self.cards = [
            arena.lineup.library.card(slug) for slug in sorted({*deck.main, *deck.aliens})
        ]

    def to_json(self) -> dict[str, Any]:
        seat, tally, games = self.seat, self.tally, self.games
        routes = {route: tally[seat, "route", route] for route in ROUTES}
        wins = sum(routes.values())
        milestones = ("win", *MILESTONES.values())
        return {
            "wins": wins,
            "win_rate": share(wins, games),
            "win_rate_going": {
                went: share(tally[seat, "won going", went], tally[seat, "went", went])
                for went in ("first", "second")
                if tally[seat, "went", went]
            },
            "routes": routes,
            "route_shares": {route: share(count, games) for route, count in routes.items()},
            "turns": {m: timing(self.histograms[seat, "reached", m], games) for m in milestones},
            "measures": {name: distribution(self.histograms[seat, name]) for name in MEASURES},
            "diets": [diet for card in self.cards for diet in self._diets(card)],
            "cards": {card.slug: self._card(card) for card in self.cards},
        }

    def _card(self, card: Card) -> dict[str, Any]:
        seat, games = self.seat, self.games
        invoked, stuck = (self.histograms[seat, what, card.slug] for what in ("invoked", "stuck"))
        stuck_turns = sum(turns * count for turns, count in stuck.items())
        held_by = self.histograms[seat, "held by", card.slug]
        in_zoo = card.type != "alien"
        return {
            "drawn": share(self.tally[seat, "drawn", card.slug], games) if in_zoo else None,
            "invoked": share(sum(invoked.values()), games),
            "invoked_by_turn": by_turn(invoked, games),
            "stuck": share(sum(stuck.values()), games),
            "stuck_turns": round(stuck_turns / games, 2),
            "held_by": [
                {"requirement": card.needs[index].words(), "share": round(turns / stuck_turns, 4)}
                for index, turns in sorted(held_by.items(), key=lambda held: (-held[1], held[0]))
            ],
        }

    def _diets(self, card: Card) -> list[dict[str, Any]]:
        diets = []
        for need in big_diets(card):
            name = need.symbols[0]
            produced = self.histograms[self.seat, "food", name]
            barren = self.games - sum(produced.values())
            before = self.histograms[self.seat, "food before", card.slug, name]
            diets.append(
                {
                    "card": card.slug,
                    "yield": name,
                    "needs": need.count,
                    "produced": distribution(produced | ({0: barren} if barren else {})),
                    "produced_before_first": distribution(before),
                }
            )
        return diets
