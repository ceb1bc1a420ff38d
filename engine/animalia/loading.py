"""Reads a pool of cards from the JSON of a release."""

from collections.abc import Iterable
from typing import Any

import msgspec

from engine.animalia.cards.definition import CardDefinition, definition_to_json, parse_definition
from engine.animalia.cards.format import Format, parse_format
from engine.animalia.cards.pool import CardPool
from engine.core.releases import Source, read_release


def load_pool(source: Source) -> CardPool:
    """The cards of a release, from the path of its JSON or from that JSON already parsed."""
    release = read_release(source)
    format = parse_format(release.format)
    return CardPool((parse_definition(card, format) for card in release.cards), format)


def pool_to_json(cards: Iterable[CardDefinition], format: Format) -> dict[str, Any]:
    return {
        "format": msgspec.to_builtins(format),
        "cards": [definition_to_json(card) for card in cards],
    }
