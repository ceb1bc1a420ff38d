"""Parses and formats cost notation, such as `2[Kelp] [Aquatic+Bird] [Aquatic]`."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from engine.animalia.cards.format import Format, current_name
from engine.core.schema import LARGEST_NUMBER, DefinitionError, known_word

ANY: Final = "Any"
ANIMALIA: Final = "Animalia"
PARAGON: Final = "Paragon"
BLOOD: Final = "Blood"
CORPSE: Final = "Corpse"
SACRIFICE_RESOURCE: Final = "Sacrifice Resource"
EXHAUST: Final = "Exhaust"
SACRIFICE_THIS: Final = "Sacrifice This"

SPECIAL_SYMBOLS = {
    ANY: "Exhaust a Resource, consume an Animalia, or spend one whole Corpse entry.",
    ANIMALIA: "Sacrifice an Animalia that is no token.",
    PARAGON: "Sacrifice an Animalia with Paragon Yield. No token has it.",
    BLOOD: "Exhaust a ready Animalia that is neither Insect nor Plankton.",
    CORPSE: "Spend one point of your Corpse Pile, in whole entries and without change.",
    SACRIFICE_RESOURCE: "Sacrifice a Resource, ready or not.",
}
ACTIVATION_SYMBOLS = {
    EXHAUST: "Exhaust the card that has the ability.",
    SACRIFICE_THIS: "Sacrifice the card that has the ability.",
}

_COLUMN = re.compile(r"([0-9]{1,9})?\[([^\[\]]*)\]\s*")


class CostColumn(NamedTuple):
    """One column of a printed cost. Several symbols in it must all come from one Animalia."""

    symbols: tuple[str, ...]
    count: int = 1  # type: ignore[assignment]  # shadows tuple.count, which nothing uses


def parse_cost(
    text: str, format: Format, path: str = "cost", *, activation: bool = False
) -> tuple[CostColumn, ...]:
    """Return a cost's columns in printed order, equal ones counted together. "" costs nothing."""
    counts: dict[tuple[str, ...], int] = {}
    spelling: dict[tuple[str, ...], tuple[str, ...]] = {}
    text = text.strip()
    position = 0
    while position < len(text):
        match = _COLUMN.match(text, position)
        if match is None:
            rest = text[position : position + 20]
            raise DefinitionError(path, f"cannot read “{rest}”. Write 2[Kelp] [Small+Aquatic].")
        symbols = _read_symbols(match[2], format, path, activation)
        symbols = spelling.setdefault(tuple(sorted(symbols)), symbols)
        count = int(match[1] or 1)
        counts[symbols] = counts.get(symbols, 0) + count
        most = 1 if symbols[0] in ACTIVATION_SYMBOLS else LARGEST_NUMBER
        if count == 0 or counts[symbols] > most:
            raise DefinitionError(path, f"the count of [{match[2]}] must be from 1 to {most}.")
        position = match.end()
    return tuple(CostColumn(symbols, count) for symbols, count in counts.items())


def _read_symbols(text: str, format: Format, path: str, activation: bool) -> tuple[str, ...]:
    choices = [*format.resource_types, *format.yields, *SPECIAL_SYMBOLS]
    if activation:
        choices += ACTIVATION_SYMBOLS
    symbols = tuple(
        known_word(current_name(word), choices, "cost symbol", path) for word in text.split("+")
    )
    if len(symbols) > 1 and not set(symbols) <= set(format.yields):
        raise DefinitionError(path, f"only Yields can share a column, unlike those in [{text}].")
    return symbols


def format_cost(columns: Iterable[CostColumn]) -> str:
    return " ".join(
        f"{column.count if column.count > 1 else ''}[{'+'.join(column.symbols)}]"
        for column in columns
    )
