"""Many clients search, save decks and print against a real server, while a simulation runs.

python -m benchmarks.load [--clients 50] [--seconds 60] [OPTIONS OF SERVE]

It exits with status 1 after any server error or broken connection, if an acknowledged save is
not in the database once the server has stopped, or if the simulation did not run throughout.
A refusal that asks the client to wait (429) is counted apart, and is no failure.
"""

import re
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median

from django.db import connection

import benchmarks.throwaway_site as site
from animalia_site.accounts.models import User
from benchmarks.load_clients import ApiClient, Client, Guest, Save
from decks.models import Deck, Revision

GUESTS_ONE_IN = 5
SIMULATION = {"kind": "matchup", "decks": ["whales", "bears"], "games": 1_000_000, "seed": 1}


@contextmanager
def serving(options: Sequence[str]) -> Iterator[int]:
    """Yields the port. The server's log goes to our standard error."""
    command = [site.ANIMALIA, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            announced = server.stdout and re.search(r"http://\S+:(\d+)", server.stdout.readline())
            if not announced:
                sys.exit("The server did not start.")
            yield int(announced[1])
        finally:
            server.terminate()
            server.communicate()


def new_token(name: str) -> str:
    return User.objects.create_user(name).issue_token()


def make_clients(port: int, count: int) -> list[Client]:
    return [
        ApiClient(port, n, new_token(f"player{n}")) if n % GUESTS_ONE_IN else Guest(port, n)
        for n in range(count)
    ]


def under_load(port: int, clients: Sequence[Client], seconds: int) -> tuple[str, int]:
    """The simulation's status at the end, and the games that it played meanwhile."""
    host = ApiClient(port, -1, new_token("host"))
    path = f"/api/v1/simulations/{host.json('POST', '/api/v1/simulations/', SIMULATION)['id']}/"
    while (before := host.json("GET", path))["status"] == "queued":
        time.sleep(0.2)
    end = time.monotonic() + seconds
    with ThreadPoolExecutor(len(clients)) as threads:
        list(threads.map(lambda client: client.work_until(end), clients))
    after = host.json("GET", path)
    return after["status"], after["games_done"] - before["games_done"]


def as_save(revision: Revision) -> Save:
    cards = sorted((entry.name, entry.count) for entry in revision.decklist.entries)
    return Save(revision.deck.slug, revision.number, revision.name, tuple(cards))


def lost_saves(saves: Sequence[Save]) -> list[Save]:
    """Each must be there as the revision that was acknowledged, and the last as the deck."""
    stored = set(map(as_save, Revision.objects.select_related("deck")))
    latest = dict(Deck.objects.values_list("slug", "revision"))
    return [save for save in saves if save not in stored or latest[save.slug] < save.revision]


def print_times(clients: Sequence[Client]) -> None:
    refusals: Counter[str] = sum((client.refusals for client in clients), Counter())
    print(f"{'':10}{'answered':>10}{'refused':>9}{'median ms':>11}{'95% ms':>9}{'longest':>9}")
    for kind in Client.KINDS:
        times = sorted(1000 * seconds for client in clients for seconds in client.seconds[kind])
        spread = (median(times), times[len(times) * 95 // 100], times[-1]) if times else (0, 0, 0)
        shown = "{:11.0f}{:9.0f}{:9.0f}".format(*spread)
        print(f"{kind:10}{len(times):10,}{refusals[kind]:9,}{shown}")


def main(options: Namespace, serve_options: Sequence[str]) -> bool:
    site.prepare()
    with serving(serve_options) as port:
        clients = make_clients(port, options.clients)
        status, games = under_load(port, clients, options.seconds)
    saves = [save for client in clients for save in client.saves]
    lost = lost_saves(saves)
    faults = Counter(fault for client in clients for fault in client.faults)
    print(f"{options.clients} clients for {options.seconds} s on {connection.display_name}")
    print_times(clients)
    print(f"The simulation is {status}, and played {games:,} games meanwhile.")
    print(f"{faults.total()} errors. {len(saves):,} saves were acknowledged, and {len(lost)} lost.")
    for line in [*(f"{n} times: {fault}" for fault, n in faults.most_common(10)), *lost[:10]]:
        print(" ", line)
    did_everything = all(any(client.seconds[kind] for client in clients) for kind in Client.KINDS)
    return did_everything and status == "running" and games > 0 and not (faults or lost)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=60)
    sys.exit(not main(*parser.parse_known_args()))
