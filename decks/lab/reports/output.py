"""Prints a report or a game in the terminal, and writes a report as CSV, one figure a row."""

from collections.abc import Iterator
from typing import Any

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from cards.tabular.writing import as_csv, shown_cell
from decks.lab.reports.view import CsvRow, GameLog, ReportView, TextTable

# Lines of prose are hard to follow on a wide screen.
_PROSE_WIDTH = 100
COLUMNS = ("deck", "measure", "card", "detail", "at", "value", "low", "high")


def print_report(view: ReportView, console: Console) -> None:
    _say(console, f"{view.label}: {view.title}", "bold")
    _say(console, view.byline, "dim")
    for text, game, turn in view.loops:
        _say(console, f"\nLoop: {text} See turn {turn} with --log {game}.", "bold yellow")
    _say(console, f"\n{view.report['summary']}")
    if opinion := view.report.get("second_opinion"):
        _say(console, f"\nSecond opinion: {opinion['summary']}")
    _say(console, f"\n{view.caveats}")
    rows = [(name, f"{text}\n({note})" if note else text) for name, text, note in view.ignored]
    ignored = TextTable(["Card", "Text that was ignored"], rows, words=(0, 1))
    for table in (view.opinion_table, *view.tables(), ignored):
        if table.heading:
            console.line()
            console.rule(Text(table.heading, "bold"), characters="=", align="left", style="dim")
        if table.rows:
            console.line()
            console.print(_drawn(table))
        if table.rows and table.note:
            _say(console, table.note, "dim")
    setup = view.setup
    _say(console, f"\nEngine {setup.engine_version}, pool {setup.pool_hash}", "dim")


def print_log(log: GameLog, console: Console) -> None:
    seats = " and ".join(f"{letter} is {name}" for letter, name, _ in log.seats)
    _say(console, f"Game {log.number}: {seats}.", "bold")
    for heading, _, lines in log.turns:
        _say(console, f"\n{heading}", "bold")
        for line in lines:
            _say(console, line, indent=2)
    scores = " to ".join(str(score) for _, _, score in log.seats)
    _say(console, f"\n{log.ending} The {log.score_word} is {scores}.", "bold")


def _say(console: Console, text: str, style: str = "", indent: int = 0) -> None:
    for line in Text(text, style).wrap(console, min(console.width, _PROSE_WIDTH) - indent):
        line.rstrip()
        line.pad_left(indent)
        console.print(line)


def _drawn(table: TextTable) -> rich.table.Table:
    drawn = rich.table.Table(
        box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False, show_edge=False
    )
    for index, header in enumerate(table.headers):
        if index in table.words:
            drawn.add_column(header, overflow="fold")
        else:
            drawn.add_column(header, justify="right", no_wrap=True)
    for row in table.rows:
        drawn.add_row(*row)
    return drawn


def write_csv(view: ReportView) -> str:
    rows = ([_cell(getattr(row, column)) for column in COLUMNS] for row in _csv_rows(view))
    return as_csv([COLUMNS, *rows])


def _csv_rows(view: ReportView) -> Iterator[CsvRow]:
    report, setup = view.report, view.setup
    yield CsvRow("kind", setup.kind)
    yield CsvRow("summary", report["summary"])
    yield CsvRow("conditions", view.byline)
    yield CsvRow("games", setup.games)
    yield CsvRow("seed", setup.options.seed)
    yield CsvRow("release", setup.release)
    yield CsvRow("pool_hash", setup.pool_hash)
    yield CsvRow("engine_version", setup.engine_version)
    yield CsvRow("proposed_values", report["proposals"]["values"])
    for name, text, note in view.ignored:
        yield CsvRow("ignored_text", text, card=name, detail=note)
    yield from (CsvRow("warning", warning) for warning in report["warnings"])
    yield from (CsvRow("loop", text, at=game) for text, game, _ in view.loops)
    yield from _opinion_rows(report.get("second_opinion"))
    yield from view.figures()
    for name, _, cards in view.lists:
        yield from (CsvRow("copies", n, deck=name, card=card.name) for n, card in cards)


def _opinion_rows(opinion: dict[str, Any] | None) -> Iterator[CsvRow]:
    if opinion is None:
        return
    yield CsvRow("second_opinion", opinion["summary"], detail=opinion["verdict"])
    for bot in ("default", "expert"):
        for name, measure in opinion["measures"].items():
            yield CsvRow(f"second_opinion_{name}", **measure[bot], detail=bot)
        for card in opinion["cards"]:
            yield CsvRow("second_opinion_uses", card[bot], card=card["label"], detail=bot)


def _cell(value: object) -> object:
    return shown_cell(value) if isinstance(value, str) else value
