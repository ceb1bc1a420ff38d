from collections.abc import Mapping

from django import template

from decks.charts.bars import Bar, bar_of
from decks.charts.histograms import Histogram
from decks.charts.lines import LineChart
from decks.charts.shares import amount, amount_span, percent, percent_span, precise_percent

register = template.Library()
for wording in (amount, amount_span, percent, percent_span, precise_percent):
    register.filter(wording.__name__, wording)


@register.inclusion_tag("charts/bar.html")
def bar(
    value: float, most: float, proposed: float = 0, open: bool = False, tone: int = 1
) -> dict[str, Bar]:
    return {"bar": bar_of(value, most, proposed, bool(open), tone)}


@register.inclusion_tag("charts/lines.html")
def line_chart(chart: LineChart) -> dict[str, LineChart]:
    """With its legend, and its figures as a table."""
    return {"chart": chart}


@register.inclusion_tag("charts/interval.html")
def interval(share: Mapping[str, float], tone: int = 1, even: bool = False) -> dict[str, float]:
    """A share and its interval on a line from 0 to 100%. With `even`, 50% is marked."""
    ends = {end: round(100 * share[end], 1) for end in ("value", "low", "high")}
    return ends | {"tone": tone, "even": even}


@register.inclusion_tag("charts/histogram.html")
def histogram(chart: Histogram, tone: int = 1) -> dict[str, object]:
    return {"chart": chart, "tone": tone}
