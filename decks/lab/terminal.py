"""A report as tables in the terminal, and one of its games as text."""

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from decks.lab.game_logs import GameLog
from decks.lab.readout import Readout
from decks.lab.rows import Table

# Lines of prose are hard to follow on a wide screen.
_PROSE_WIDTH = 100


def print_readout(readout: Readout, console: Console) -> None:
    _say(console, f"{readout.label}: {readout.title}", "bold")
    _say(console, readout.byline, "dim")
    _say(console, f"\n{readout.report['summary']}\n\n{readout.caveats}")
    for table in (*readout.tables(), _ignored(readout)):
        if table.heading:
            console.line()
            console.rule(Text(table.heading, "bold"), characters="=", align="left", style="dim")
        if table.rows:
            console.line()
            console.print(_drawn(table))
        if table.rows and table.note:
            _say(console, table.note, "dim")
    setup = readout.setup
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


def _ignored(readout: Readout) -> Table:
    return Table(["Card", "Text that was ignored"], readout.ignored, words=(0, 1))


def _drawn(table: Table) -> rich.table.Table:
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
