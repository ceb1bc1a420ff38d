"""Writes a pool's cards as JSON or as a spreadsheet that reads back the same."""

import json
import re
from collections.abc import Iterable
from typing import Any

import msgspec

from cards.files.export_extras import extra_tabs, extras_of
from cards.files.reading.dialect import CARD_FILES, EXPORTED_FROM
from cards.plugins.game import Game
from cards.pools.resolved import PoolCard, ResolvedPool, format_hash
from cards.tabular.cells import ascii_json, is_storable
from cards.tabular.writing import CellMark, Tab, WrittenCell, write_sheet, write_workbook

CONTENT_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_PLAIN_WORDS = re.compile(r"[^\W\d_]\w*(\.? \w+)*")
_ONE_WORD = re.compile(r"[A-Z][a-z]+")


def export_cards(pool: ResolvedPool, kind: str, release_name: str) -> bytes:
    """Write a pool as a file. `kind` is a key of CONTENT_TYPES.

    The JSON also loads in the Python API.
    """
    if kind in ("csv", "tsv"):
        return export_sheet(pool.game, pool.cards.values(), kind)
    extras = extras_of(pool, release_name)
    if kind == "xlsx":
        header = sheet_columns(pool.game)
        rows = [[sheet_cell(card, field) for field in header] for card in pool.cards.values()]
        return write_workbook([Tab("Cards", header, rows), *extra_tabs(extras)])
    document = {
        "game": pool.game.slug,
        "release": release_name,
        "pool_hash": pool.hash,
        "format": pool.format_values,
        "cards": [_card_json(card) for card in pool.cards.values()],
        **{listing.member: entries for listing, entries in extras.items()},
        EXPORTED_FROM: {
            "format": format_hash(pool.game, pool.format_values),
            "cards": {slug: card.digest for slug, card in pool.cards.items()},
        },
    }
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def export_sheet(game: Game, cards: Iterable[PoolCard], kind: str) -> bytes:
    header = sheet_columns(game)
    rows = ([sheet_cell(card, field) for field in header] for card in cards)
    return write_sheet(header, rows, kind)


def sheet_columns(game: Game) -> list[str]:
    return [*_columns(game), EXPORTED_FROM]


def _columns(game: Game) -> list[str]:
    """Return an export's columns. The sources are what keeps proposals proposals."""
    return ["slug", "name", *CARD_FILES.of(game).exported, "sources"]


def _card_json(card: PoolCard) -> dict[str, Any]:
    """Return a card with its keys in a fixed order, so that exports diff well."""
    values = card.record.values | {"text": card.text, "sources": dict(sorted(card.sources.items()))}
    return {field: values[field] for field in _columns(card.game)}


def sheet_cell(card: PoolCard, field: str) -> WrittenCell:
    if field == "text":
        return card.text
    if field == EXPORTED_FROM:
        return card.digest
    if field == "sources":
        return _json_cell(dict(sorted(card.sources.items())))
    value = card.record.values[field]
    if value is None:
        return CellMark.UNKNOWN if field in card.sources else ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return value
    return _spelt(value) if value else CellMark.NONE


def _spelt(value: str | list[Any] | dict[str, int]) -> str:
    """Write a value as people type it, or as JSON where a comma or a digit would mislead."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        if all(_ONE_WORD.fullmatch(name) and type(n) is int for name, n in value.items()):
            return ", ".join(f"{n} {name}" if n > 1 else name for name, n in value.items())
    elif all(isinstance(word, str) and _PLAIN_WORDS.fullmatch(word) for word in value):
        return ", ".join(value)
    return _json_cell(value)


def _json_cell(value: object) -> str:
    readable = json.dumps(value, ensure_ascii=False)
    return readable if is_storable(readable) else ascii_json(value)
