"""A report as CSV: one figure a row, in the same columns for every kind."""

from collections.abc import Iterator

from decks.exports.table import as_csv, shown_cell
from decks.lab.readout import Readout
from decks.lab.rows import Figure

COLUMNS = ("deck", "measure", "card", "detail", "at", "value", "low", "high")


def write_csv(readout: Readout) -> str:
    figures = (*_about(readout), *readout.figures(), *_lists(readout))
    rows = ([_cell(getattr(figure, column)) for column in COLUMNS] for figure in figures)
    return as_csv([COLUMNS, *rows])


def _about(readout: Readout) -> Iterator[Figure]:
    report, setup = readout.report, readout.setup
    yield Figure("", "kind", setup.kind)
    yield Figure("", "summary", report["summary"])
    yield Figure("", "conditions", readout.byline)
    yield Figure("", "games", setup.games)
    yield Figure("", "seed", setup.options.seed)
    yield Figure("", "release", setup.release)
    yield Figure("", "pool_hash", setup.pool_hash)
    yield Figure("", "engine_version", setup.engine_version)
    yield Figure("", "proposed_values", report["proposals"]["values"])
    yield from (Figure("", "ignored_text", text, card=name) for name, text in readout.ignored)
    yield from (Figure("", "warning", warning) for warning in report["warnings"])


def _lists(readout: Readout) -> Iterator[Figure]:
    for name, _, cards in readout.lists:
        yield from (Figure(name, "copies", copies, card=card.name) for copies, card in cards)


def _cell(value: object) -> object:
    return shown_cell(value) if isinstance(value, str) else value
