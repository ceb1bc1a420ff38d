"""What a Boss deck's report adds: each card's part in the fighting."""

from typing import Any

from engine.boss.cards import Decklist
from engine.boss.lab.arena import Played
from engine.boss.lab.deck_record import DEEDS, MEASURES, MILESTONES, ROUTES, DeckRecord
from engine.simulation.deck_report import DeckReport, card_use
from engine.simulation.statistics import mean_count, share
from engine.simulation.tally import Histograms, Tally


class BossReport(DeckReport[Played]):
    routes = tuple(ROUTES.values())
    milestones = MILESTONES
    measures = MEASURES

    def __init__(self, deck: Decklist, place: int) -> None:
        super().__init__(place)
        self.boss, self.slugs = deck.boss, sorted({*deck.main, deck.boss})

    def count(self, game: Played, seat: int, tally: Tally) -> None:
        record = DeckRecord(game, seat)
        tally.update(record.common_keys(self.place, record.drawn))
        tally.update((self.place, "deed", *deed, n) for deed, n in record.deeds.items())

    def own_figures(self, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
        cards = {slug: self._card(slug, tally, counts, games) for slug in self.slugs}
        return {"boss": self.boss, "cards": cards}

    def _card(self, slug: str, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
        deeds = {deed: counts["deed", deed, slug] for deed in DEEDS}
        return {
            "drawn": None if slug == self.boss else share(tally["drawn", slug], games),
            **card_use(slug, counts, games),
            **{deed: mean_count(n | {0: games - sum(n.values())}) for deed, n in deeds.items()},
        }
