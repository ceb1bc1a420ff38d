from django import template

from decks.charts.bars import Bar, bar_of
from decks.charts.lines import LineChart
from decks.charts.shares import precise_percent

register = template.Library()
register.filter(precise_percent)


@register.inclusion_tag("charts/bar.html")
def bar(
    value: float, most: float, proposed: float = 0, open: bool = False, tone: int = 1
) -> dict[str, Bar]:
    return {"bar": bar_of(value, most, proposed, bool(open), tone)}


@register.inclusion_tag("charts/lines.html")
def line_chart(chart: LineChart) -> dict[str, LineChart]:
    """With its legend, and its figures as a table."""
    return {"chart": chart}
