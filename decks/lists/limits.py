"""The limits on a decklist. Each refusal names its limit."""

from collections import Counter

from django.conf import settings

from cards.tabular.workbooks import WorkbookLimits
from decks.decklist import Decklist, quoted
from decks.lists.kind import DECKLIST

_UNPACKED_RATIO = 40
_ELEMENTS_A_LINE = 100
_LEAST_ELEMENTS = 200_000


def max_bytes() -> int:
    return int(settings.LIMITS.decklist_bytes)


def for_workbooks() -> WorkbookLimits:
    elements = max(_LEAST_ELEMENTS, settings.LIMITS.decklist_lines * _ELEMENTS_A_LINE)
    return WorkbookLimits(max_bytes() * _UNPACKED_RATIO, elements)


def check_size(size: int) -> None:
    DECKLIST.check_size(size, max_bytes())


def check_lines(lines: int) -> None:
    limit = settings.LIMITS.decklist_lines
    if lines > limit:
        raise DECKLIST.over_limit(f"have at most {limit:,} lines", limit)


def check_copies(decklist: Decklist) -> None:
    limit = settings.LIMITS.card_copies
    copies: Counter[str] = Counter()
    for entry in decklist.entries:
        copies[entry.key] += entry.count
        if copies[entry.key] > limit:
            where = f" on line {entry.line}" if entry.line else ""
            rule = f"hold at most {limit:,} of one card; {quoted(entry.name)} goes past that{where}"
            raise DECKLIST.over_limit(rule, limit)
