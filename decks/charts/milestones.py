"""A report's chart: the share of games that reached each milestone, by turn."""

from decks.charts.lines import LineChart, Series
from decks.playtests.full_readout import MILESTONES, GoldfishReadout, percent

_FEWEST_TURNS = 10
_LOOKS = {"win": (1, "solid"), "first_paragon": (2, "dashed"), "first_large": (3, "dotted")}


def milestone_chart(readout: GoldfishReadout) -> LineChart:
    turns = max(readout.last_turn, _FEWEST_TURNS)
    series = [
        Series(label, readout.deck["turns"][key]["by_turn"][:turns], *_LOOKS[key])
        for key, label in MILESTONES.items()
    ]
    title = "The share of games that reached each milestone, by turn"
    return LineChart(title, "The deck's own turn", range(1, turns + 1), series, wording=percent)
