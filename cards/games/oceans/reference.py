"""The facts that Oceans' reference pages list for a card, each with its search."""

import re

from cards.games.oceans.schema import stat_line
from cards.pools.resolved import PoolCard
from cards.reference.interface import Fact, Reference
from cards.search.syntax import quoted

_NUMBERED = re.compile(r"(\w+) ([x+-]?[0-9]+|\?)")


def _facts(card: PoolCard) -> list[Fact]:
    values = card.record.values
    facts = [Fact(words, _query(words)) for words in stat_line(values)]
    return [*facts, Fact(values["set"], f"set={quoted(values['set'])}")] if values["set"] else facts


def _query(words: str) -> str:
    if numbered := _NUMBERED.fullmatch(words):
        return f"{numbered[1].lower()}:{quoted(numbered[2])}"
    return f"icon:{quoted(words.partition(' (')[0].lower())}"


# The catalog has only the Deep versions of the Surface traits.
REFERENCE = Reference(_facts, before_namesake=re.compile(r"\bSurface (?:versions? of )?\Z"))
