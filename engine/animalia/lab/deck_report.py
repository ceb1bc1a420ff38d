"""What an Animalia deck's report adds: food, and the cards that got stuck."""

from typing import Any

from engine.animalia.cards.decklist import Decklist
from engine.animalia.lab.arena import Played
from engine.animalia.lab.deck_record import MEASURES, MILESTONES, DeckRecord, big_diets
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.library import Library
from engine.simulation.deck_report import DeckReport, card_use
from engine.simulation.statistics import distribution, share
from engine.simulation.tally import Histograms, Tally


class AnimaliaReport(DeckReport[Played]):
    routes = ("corpse", "zoo", "alien")
    milestones = tuple(MILESTONES.values())
    measures = MEASURES

    def __init__(self, library: Library, deck: Decklist, place: int) -> None:
        super().__init__(place)
        self.cards = [library.card(slug) for slug in sorted({*deck.main, *deck.aliens})]
        self.diets = [diet for card in self.cards for diet in big_diets(card)]

    def count(self, game: Played, seat: int, tally: Tally) -> None:
        DeckRecord(game, seat).count_into(tally, self.place, self.diets)

    def own_figures(self, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
        return {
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


def _meals(tally: Tally) -> list[dict[str, Any]]:
    return [
        {"card": key[1], "meal": key[2], "count": tally[key]}
        for key in sorted(key for key in tally if key[0] == "ate")
    ]


def _card(card: Card, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
    stuck, held_by = counts["stuck", card.slug], counts["held by", card.slug]
    stuck_turns = sum(turns * count for turns, count in stuck.items())
    in_zoo = card.type != "alien"
    return {
        "drawn": share(tally["drawn", card.slug], games) if in_zoo else None,
        **card_use(card.slug, counts, games),
        "stuck": share(sum(stuck.values()), games) if in_zoo else None,
        "stuck_turns": round(stuck_turns / games, 2),
        "held_by": [
            {"requirement": card.needs[index].words(), "share": round(turns / stuck_turns, 4)}
            for index, turns in sorted(held_by.items(), key=lambda held: (-held[1], held[0]))
        ],
    }
