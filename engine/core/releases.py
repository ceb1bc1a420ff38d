"""Reads the JSON of a release, for a game's `load_pool`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from engine.core.errors import InputError
from engine.core.schema import convert

Source = Mapping[str, Any] | str | PathLike[str]

# What the API adds to a definition for people to read.
_DISPLAY_FIELDS = ("game", "text", "rulings", "url", "image_url", "sources", "other_names")


class Release(msgspec.Struct):
    cards: list[dict[str, Any]]
    format: dict[str, Any] = {}


def read_release(source: Source) -> Release:
    """From the path of its JSON or from that JSON already parsed, with only the definitions."""
    raw = dict(source) if isinstance(source, Mapping) else _read_json(Path(source))
    release = convert(raw, Release, "")
    cards = [{k: v for k, v in card.items() if k not in _DISPLAY_FIELDS} for card in release.cards]
    return Release(cards, release.format)


def _read_json(path: Path) -> object:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError("unreadable_file", f"{path} is not JSON in UTF-8: {error}.") from None
