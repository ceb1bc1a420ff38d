"""Reads what one deck did from a game's journal, and counts it into the deck's report."""

from typing import Any

from engine.animalia.cards.pool import Decklist
from engine.animalia.lab.arena import Played
from engine.animalia.lab.journal import MILESTONES, SCORE_SOURCES, Deeds, big_diets
from engine.animalia.rules.library import Card, Library
from engine.simulation.deck_report import DeckReport, Record, card_use
from engine.simulation.statistics import distribution, share
from engine.simulation.tally import Histograms, Tally

MEASURES = (
    *("turns", "score", *SCORE_SOURCES.values(), "score_spent"),
    *("cards_ravaged", "zoo_left", "opposing_zoo_left", "cards_drawn", "hand_left"),
    *("unplayable_hands", "resource_shortages", "food_shortages", "resources_played"),
    *("food_recovered", "cards_recovered", "fungi_sacrifices"),
    *("blocking_deaths", "victims_collected", "cards_archived"),
)


class DeckRecord(Record):
    """What one deck did in one game."""

    def __init__(self, game: Played, seat: int) -> None:
        super().__init__(MEASURES, went_first=game.first == seat)
        self.deeds = Deeds(game.state.journal or [], seat, self)
        player, shortages = game.state.players[seat], game.shortages[seat]
        self.measures.update(
            turns=game.own_turns(seat),
            score=player.score,
            zoo_left=len(player.zoo),
            opposing_zoo_left=len(game.state.players[1 - seat].zoo),
            hand_left=len(player.hand),
            cards_archived=len(player.archive),
            unplayable_hands=shortages.unplayable,
            resource_shortages=shortages.resources,
            food_shortages=shortages.food,
        )
        if game.outcome.winner == seat:
            self.note_win(game.outcome.reason, game.own_turns(seat))


class AnimaliaReport(DeckReport[Played]):
    routes = ("corpse", "zoo", "alien")
    milestones = tuple(MILESTONES.values())
    measures = MEASURES

    def __init__(self, library: Library, deck: Decklist, place: int) -> None:
        super().__init__(place)
        self.cards = [library.card(slug) for slug in sorted({*deck.main, *deck.aliens})]
        self.diets = [diet for card in self.cards for diet in big_diets(card)]

    def count(self, game: Played, seat: int, tally: Tally) -> None:
        record, deck, shortages = DeckRecord(game, seat), self.place, game.shortages[seat]
        keys = record.common_keys(deck, record.deeds.drawn_slugs())
        tally.update(keys + shortages.stuck_keys(deck) + record.deeds.food_keys(deck, self.diets))
        for key, turns in shortages.held_counts(deck):
            tally[key] += turns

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
