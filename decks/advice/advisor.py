"""Advice for a deck."""

from collections.abc import Mapping

from cards.releases.resolved import ResolvedPool
from decks.advice.advice import Advice


def advise(copies: Mapping[str, int], pool: ResolvedPool, *, whole: bool = True) -> list[Advice]:
    return []
