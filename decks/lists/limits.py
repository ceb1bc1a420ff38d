"""The limits on a decklist. Each refusal names its limit."""

from collections import Counter

from django.conf import settings

from decks.lists.decklist import Decklist, quoted
from engine.errors import InputError


def max_bytes() -> int:
    return int(settings.LIMITS.decklist_bytes)


def check_size(size: int) -> None:
    if size > max_bytes():
        raise over_limit(f"A decklist can be at most {max_bytes() / 1024:g} KB.", max_bytes())


def check_lines(lines: int) -> None:
    limit = settings.LIMITS.decklist_lines
    if lines > limit:
        raise over_limit(f"A decklist can have at most {limit:,} lines.", limit)


def check_copies(decklist: Decklist) -> None:
    limit = settings.LIMITS.card_copies
    copies: Counter[str] = Counter()
    for entry in decklist.entries:
        copies[entry.key] += entry.count
        if copies[entry.key] > limit:
            where = f" on line {entry.line}" if entry.line else ""
            raise over_limit(
                f"A decklist can hold at most {limit:,} of one card; "
                f"{quoted(entry.name)} goes past that{where}.",
                limit,
            )


def over_limit(message: str, limit: int) -> InputError:
    return InputError("limit_exceeded", message, limit=limit)
