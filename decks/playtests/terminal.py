"""A goldfish report as tables in the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from decks.playtests.readout import Readout, percent
from engine.animalia.cards.wording import PROPOSAL_MARK


def print_readout(readout: Readout, console: Console) -> None:
    console.print(f"Goldfish: {readout.setup.decks[0].name}", style="bold")
    console.print(f"{readout.conditions}\n", style="dim")
    console.print(f"{readout.report['summary']}\n\n{readout.proposals}")
    for table in (_milestones(readout), _outcomes(readout), _cards(readout)):
        console.line()
        console.print(table)
    console.print(f"{PROPOSAL_MARK} has proposed values", style="dim")
    if readout.ignored:
        console.print("\nText that was ignored", style="bold")
    for name, text in readout.ignored:
        console.print(f"  {name}: {text}")


def _milestones(readout: Readout) -> Table:
    rows = ([m.label, m.share, m.interval, str(m.median or "-")] for m in readout.milestones)
    return _table(["Milestone", "Games", "95% interval", "Median turn"], rows)


def _outcomes(readout: Readout) -> Table:
    rows = ([end.label, f"{end.games:,}", percent(end.share)] for end in readout.outcomes)
    return _table(["How games ended", "Games", "Share"], rows)


def _cards(readout: Readout) -> Table:
    rows = (
        [
            f"{row.copies} {row.card.name}{PROPOSAL_MARK if row.card.proposed_fields else ''}",
            *map(percent, row.by_turn),
        ]
        for row in readout.cards
    )
    return _table(["Invoked by turn", *map(str, readout.turns)], rows)


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = Table(
        headers[0], box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False, show_edge=False
    )
    for header in headers[1:]:
        table.add_column(header, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    return table
