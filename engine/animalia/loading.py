"""Reads a pool of cards from the JSON of a release."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from engine.animalia.cards.definition import CardDefinition, definition_to_json, parse_definition
from engine.animalia.cards.format import Format, parse_format
from engine.animalia.cards.pool import CardPool
from engine.errors import InputError
from engine.schema import convert

# What the API adds to a definition for people to read.
_DISPLAY_FIELDS = ("game", "text", "rulings", "url", "image_url", "sources", "other_names")


class _Release(msgspec.Struct):
    cards: list[dict[str, Any]]
    format: dict[str, Any] = {}


def load_pool(source: Mapping[str, Any] | str | PathLike[str]) -> CardPool:
    """The cards of a release, from the path of its JSON or from that JSON already parsed."""
    raw = dict(source) if isinstance(source, Mapping) else _read_json(Path(source))
    release = convert(raw, _Release, "")
    format = parse_format(release.format)
    cards = ({k: v for k, v in card.items() if k not in _DISPLAY_FIELDS} for card in release.cards)
    return CardPool((parse_definition(card, format) for card in cards), format)


def pool_to_json(cards: Iterable[CardDefinition], format: Format) -> dict[str, Any]:
    return {
        "format": msgspec.to_builtins(format),
        "cards": [definition_to_json(card) for card in cards],
    }


def _read_json(path: Path) -> object:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError("unreadable_file", f"{path} is not JSON in UTF-8: {error}.") from None
