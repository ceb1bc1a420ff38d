"""A report as tables in the terminal."""

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from decks.playtests.readout import Readout, Table

# Lines of prose are hard to follow on a wide screen.
_PROSE_WIDTH = 100


def print_readout(readout: Readout, console: Console) -> None:
    width = min(console.width, _PROSE_WIDTH)

    def say(text: str, style: str = "") -> None:
        for line in Text(text, style).wrap(console, width):
            line.rstrip()
            console.print(line)

    say(f"{readout.label}: {readout.title}", "bold")
    say(readout.byline, "dim")
    say(f"\n{readout.report['summary']}\n")
    say(readout.caveats)
    for table in (*readout.tables(), _ignored(readout)):
        if table.rows:
            console.line()
            console.print(_drawn(table))
        if table.rows and table.note:
            say(table.note, "dim")
    setup = readout.setup
    say(f"\nEngine {setup.engine_version}, pool {setup.pool_hash}", "dim")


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
