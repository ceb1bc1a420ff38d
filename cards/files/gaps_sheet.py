"""Writes the gaps sheet: an export in which each proposed, partial or unknown cell is marked."""

from collections.abc import Iterable

from cards.files.export import sheet_cell, sheet_columns
from cards.files.reading.gap_marks import CONFIRM_HEADER, HELP_HEADER, SUFFIXES
from cards.plugins.game import Game
from cards.pools.resolved import PoolCard
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from cards.tabular.writing import (
    ExactCell,
    HighlightedCell,
    Tab,
    WrittenCell,
    write_sheet,
    write_workbook,
)
from engine.core.schema import PROPOSAL_MARK

_YELLOW, _BLUE = "FFF2B3", "D6E8FA"
_COLOURS = {PROPOSAL: _YELLOW, PARTIAL: _BLUE, UNKNOWN: _BLUE}
_HELP: list[list[WrittenCell]] = [
    [HighlightedCell("A cell that ends in † is our proposal, not the game's own value.", _YELLOW)],
    [HighlightedCell("A ? is unknown, and a cell that ends in +? is known only in part.", _BLUE)],
    ["To give the real value, type it over the cell. A dash means none."],
    ["To confirm one proposal as it is, delete its †. For a card's text, delete every † in it."],
    ["To give a card other text, type it under “free_text”."],
    [f"To confirm all of a row's proposals, type yes under “{CONFIRM_HEADER}”."],
    ["You can also name some columns there, as in: type, keywords"],
    ["Then import this file. What you left alone stays as it is, and the colours do not count."],
]


def write_gaps_sheet(game: Game, cards: Iterable[PoolCard], kind: str) -> bytes:
    slug, name, *rest = sheet_columns(game)
    header = [slug, name, CONFIRM_HEADER, *rest]
    rows = [[_cell(card, column) for column in header] for card in cards]
    if kind != "xlsx":
        return write_sheet(header, rows, kind)
    help_tab = Tab("Help", [HELP_HEADER], _HELP, frozen_columns=0, widest_column=100)
    return write_workbook([Tab("Cards", header, rows, frozen_columns=3), help_tab])


def _cell(card: PoolCard, field: str) -> WrittenCell:
    if field == CONFIRM_HEADER:
        return ""
    cell, source = sheet_cell(card, field), card.sources.get(field, "")
    if field in card.omitted_fields:
        return cell
    if field == "text" and card.sources.get("abilities") == PROPOSAL and PROPOSAL_MARK in card.text:
        return HighlightedCell(cell, _YELLOW, wraps=True)
    if source in _COLOURS:
        return HighlightedCell(cell, _COLOURS[source], SUFFIXES.get(source, ""))
    is_like_a_mark = isinstance(cell, str) and cell.endswith(tuple(SUFFIXES.values()))
    return ExactCell(str(cell)) if is_like_a_mark and field not in ("text", "free_text") else cell
