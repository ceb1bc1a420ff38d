"""A report's chart: the share of games that reached each milestone, by turn."""

from decks.lab.charts.lines import LineChart, Series
from decks.lab.charts.shares import percent
from decks.lab.deck_figures import DeckFigures

_FEWEST_TURNS = 10
_DASHES = ("dotted", "dashed", "solid")


def milestone_chart(deck: DeckFigures, last_turn: int) -> LineChart:
    turns = max(last_turn, _FEWEST_TURNS)
    dashes = _DASHES[-len(deck.milestones) :]
    series = [
        Series(milestone.label, numbers["by_turn"][:turns], deck.tone, dash)
        for (milestone, numbers), dash in zip(deck.milestones, dashes, strict=True)
    ]
    title = f"The share of games in which {deck.name} had reached each milestone, by turn"
    return LineChart(title, "The deck's own turn", range(1, turns + 1), series, wording=percent)
