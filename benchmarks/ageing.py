"""Every page, API route and command on a site after years of use, against a new site.

python -m benchmarks.ageing [YEARS] [PATTERN]

A year brings 600 cards, 50 releases, 2,000 decks, 300 reports and 100 paper games. The requests are
in `aged_requests.py`, and `PATTERN` picks some. Each site has a process of its own, and they are
asked in turn and timed by CPU. A request's cost is the least of a few. `first` is its cost once the
process has forgotten its pools and results, as after a restart but with its code loaded. A
command's includes its start. It exits with status 1 if a request is refused or, with one year, if
anything but a file costs over three times as much as on the new site.
"""

import re
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from benchmarks.aged_requests import Asked
    from benchmarks.aged_visits import Timing, Visitor

MOST_RATIO = 3
TRIES = 4
FIRSTS_SHOWN = 10
COMMANDS = [
    "search t:animalia",
    "validate {deck}",
    "goldfish whales --games 20",
    "matchup whales bears --games 20",
    "round_robin --games 2",
    "whatif whales bears --games 2",
    "impact {release} draft --games 2",
    "export_deck {deck} -o deck.txt",
    "import_deck deck.txt",
    "proxies whales -o whales.pdf",
    "export_cockatrice -o cards.xml",
    "export_cards -o cards.csv",
    "import_cards cards.csv",
    "publish next",
    "backup site.zip",
]
_MAKES_A_FILE = re.compile(r"export_|proxies|backup")


class Row(NamedTuple):
    """A request's timings on each site. The last is that of a first request."""

    label: str
    new: list["Timing"]
    old: list["Timing"]

    @property
    def ratio(self) -> float:
        return _least(self.old) / _least(self.new)

    @property
    def is_missed(self) -> bool:
        return self.ratio > MOST_RATIO and not self.old[0].is_file

    def __str__(self) -> str:
        times = (_least(self.new), _least(self.old), self.new[-1].seconds, self.old[-1].seconds)
        new, old, *firsts = (f"{seconds * 1000:8.0f}" for seconds in times)
        note = "file" if self.old[0].is_file else "MISSED" if self.is_missed else ""
        return (
            f"{new}{old}{self.ratio:7.1f}{''.join(firsts)}{self.old[0].status:7}"
            f" {note:7}{self.label}"
        )


def _least(timings: list["Timing"]) -> float:
    return min(timing.seconds for timing in timings)


def settle(years: int) -> tuple["Visitor", list["Asked"]]:
    """Make this process's site, and return its visitor and every request."""
    from benchmarks import throwaway_site

    throwaway_site.prepare()
    from benchmarks import aged_requests, aged_visits

    return aged_visits.settle(years), aged_requests.requests()


def main(years: int, pattern: str) -> int:
    from benchmarks import throwaway_site  # noqa: F401

    spawn, rows = get_context("spawn"), []
    with ProcessPoolExecutor(1, spawn) as new, ProcessPoolExecutor(1, spawn) as old:
        newcomer, requests = new.submit(settle, 0).result()
        regular, _ = old.submit(settle, years).result()
        for asked in requests:
            if re.search(pattern, asked.label):
                rows.append(row := Row(asked.label, [], []))
                for is_first in [*[False] * TRIES, True]:
                    row.new.append(new.submit(newcomer.request, *asked, is_first).result())
                    row.old.append(old.submit(regular.request, *asked, is_first).result())
        for line in COMMANDS:
            if re.search(pattern, label := f"animalia {line}"):
                is_file = bool(_MAKES_A_FILE.match(line))
                timings = (
                    [process.submit(visitor.command, line).result()._replace(is_file=is_file)]
                    for process, visitor in ((new, newcomer), (old, regular))
                )
                rows.append(Row(label, *timings))
    return report(rows, years)


def report(rows: list[Row], years: int) -> int:
    print(f"CPU milliseconds on a new site, and on one of {years} years' use")
    print(f"{'new':>8}{'old':>8}{'ratio':>7}{'first':>8}{'first':>8}{'status':>7}")
    print(*sorted(rows, key=lambda row: row.ratio), sep="\n")
    unlike = [row.label for row in rows if row.new[0].status != row.old[0].status]
    failed = [row.label for row in rows if any(t.is_refused for t in row.old)]
    for label in (*unlike, *failed):
        print(f"No fair comparison, since it failed or the statuses differ: {label}")
    print("The slowest first requests:")
    requests = (row for row in rows if row.old[1:] and not row.old[0].is_file)
    print(*sorted(requests, key=lambda row: -row.old[-1].seconds)[:FIRSTS_SHOWN], sep="\n")
    missed = sum(row.is_missed for row in rows)
    print(f"{missed} of {len(rows)} cost over {MOST_RATIO} times as much.")
    return int(bool(unlike or failed or (missed and years == 1)))


if __name__ == "__main__":
    given = sys.argv[1:]
    sys.exit(main(int(given[0]) if given else 1, given[1] if given[1:] else ""))
