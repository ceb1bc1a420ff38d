"""What a Boss deck's report adds: each card's part in the fighting."""

from collections.abc import Iterator

from decks.lab.charts.shares import amount
from decks.lab.deck_figures import CardRow, DeckFigures
from decks.lab.full_figures import ranged, row_for
from decks.lab.full_tables import card_label, with_margin
from decks.lab.rows import Figure, Table
from engine.boss.lab.deck_record import DEEDS
from engine.core.schema import PROPOSAL_MARK

_SHARES = ("drawn", "invoked")


class BossFigures(DeckFigures):
    """Adds each card's damage, defeats and losses to a deck's report."""

    def own_tables(self) -> list[Table]:
        rows = [
            [
                card_label(row),
                *(with_margin(row.numbers[key]) for key in _SHARES),
                *(amount(row.numbers[deed]["value"]) for deed in DEEDS),
            ]
            for row in self.cards
        ]
        note = (
            "Shares of games, ± the wider side of the 95% interval, then means for a game. Each "
            "card of a Team Up has its damage or defeat. The Boss is in play from the start. "
            f"{PROPOSAL_MARK} has proposed values."
        )
        return [Table(["Card", "Drawn", "Placed", "Boss damage", "Defeats", "Lost"], rows, note)]

    def card_figures(self, row: CardRow) -> Iterator[Figure]:
        for key in (*_SHARES, *DEEDS):
            if row.numbers[key]:
                yield ranged(row_for(key, row.card.name), row.numbers[key])
