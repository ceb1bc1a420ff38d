"""Template tags and filters for reports and charts, which `{% load lab %}` loads."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from django import template
from django.template import RequestContext

from cards.plugins.game import Game
from cards.web.paging import page_to_show
from decks.lab.charts.histograms import Histogram, histogram_of
from decks.lab.charts.lines import LineChart, Series
from decks.lab.charts.shares import amount, amount_span, percent, percent_span, precise_percent
from decks.lab.core.interface import LABS, Lab, Measure
from decks.lab.kinds.impact import ImpactRow, ImpactView
from decks.lab.reports.deck_figures import DeckFigures, Distribution, Share, counts_of

register = template.Library()

SHADES = 5
_FEWEST_TURNS = 10
_DECKS_A_PAGE = 24
_DASHES = ("dotted", "dashed", "solid")


class Plot(NamedTuple):
    deck: DeckFigures
    numbers: Distribution
    # None when it never happened.
    histogram: Histogram | None


Plotted = list[tuple[Measure, list[Plot]]]


@register.filter
def lab_of(game: Game) -> Lab | None:
    return LABS.find(game)


@register.simple_tag(takes_context=True)
def page_of_decks(context: RequestContext, view: ImpactView) -> Iterable[ImpactRow]:
    return page_to_show(context.request, view.rows_by_interest, _DECKS_A_PAGE)


@register.filter
def shade(share: float) -> int:
    """Return a table cell's colour for a share, from 0 for never to SHADES."""
    return ceil(share * SHADES)


@register.filter
def lean(rate: Share) -> str:
    """Say whether a win rate is clearly on one side of even."""
    return "ahead" if rate["low"] > 0.5 else "behind" if rate["high"] < 0.5 else "even"


@register.filter
def milestone_plots(decks: Sequence[DeckFigures]) -> Plotted:
    return [(one, _plots(decks, "turns", one.key)) for one in decks[0].lab.milestones]


@register.filter
def measure_plots(decks: Sequence[DeckFigures]) -> list[tuple[str, Plotted]]:
    return [
        (title, [(measure, _plots(decks, "measures", measure.key)) for measure in measures])
        for title, measures in decks[0].lab.measure_groups.items()
    ]


@register.filter
def milestone_charts(decks: Sequence[DeckFigures]) -> list[tuple[DeckFigures, LineChart]]:
    last_turn = max(deck.last_turn for deck in decks)
    return [(deck, _milestone_chart(deck, last_turn)) for deck in decks]


def _milestone_chart(deck: DeckFigures, last_turn: int) -> LineChart:
    turns = max(last_turn, _FEWEST_TURNS)
    dashes = _DASHES[-len(deck.milestones) :]
    series = [
        Series(milestone.label, numbers["by_turn"][:turns], deck.tone, dash)
        for (milestone, numbers), dash in zip(deck.milestones, dashes, strict=True)
    ]
    title = f"The share of games in which {deck.name} had reached each milestone, by turn"
    return LineChart(title, "The deck's own turn", range(1, turns + 1), series, wording=percent)


def _plots(decks: Sequence[DeckFigures], group: str, key: str) -> list[Plot]:
    numbers: list[Any] = [deck.numbers[group][key] for deck in decks]
    counts = [counts_of(one) for one in numbers]
    return [
        Plot(deck, one, histogram_of(own, counts) if any(own) else None)
        for deck, one, own in zip(decks, numbers, counts, strict=True)
    ]


for wording in (amount, amount_span, percent, percent_span, precise_percent):
    register.filter(wording.__name__, wording)


@register.inclusion_tag("lab/charts/bar.html")
def bar(
    value: float, most: float, proposed: float = 0, open: bool = False, tone: int = 1
) -> dict[str, float]:
    """Draw a bar beside its number. The `proposed` part is marked, and an `open` one may go on."""
    scale = 100 / most if most else 0
    whole, stated = round(value * scale, 2), round((value - proposed) * scale, 2)
    return {"whole": whole, "stated": stated, "open": open, "tone": tone}


@register.inclusion_tag("lab/charts/lines.html")
def line_chart(chart: LineChart) -> dict[str, LineChart]:
    """Draw a line chart with its legend, and its figures as a table."""
    return {"chart": chart}


@register.inclusion_tag("lab/charts/interval.html")
def interval(share: Mapping[str, float], tone: int = 1, even: bool = False) -> dict[str, float]:
    """Draw a share and its interval on a line from 0 to 100%. With `even`, 50% is marked."""
    ends = {end: round(100 * share[end], 1) for end in ("value", "low", "high")}
    return ends | {"tone": tone, "even": even}


@register.inclusion_tag("lab/charts/histogram.html")
def histogram(chart: Histogram, tone: int = 1) -> dict[str, object]:
    return {"chart": chart, "tone": tone}
