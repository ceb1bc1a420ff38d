"""Fuzzes one reader, guided by coverage. It needs `pip install atheris`.

python -m tests.limits.fuzz decklist|search|cost|card-file FOLDER [CPU_SECONDS]

FOLDER keeps the corpus between runs, and an input for each kind of fault. It exits with 1 if it
found any. Inputs that are worth keeping go in test_odd_inputs.py.
"""

import os
import sys
import time
import traceback
from itertools import count
from pathlib import Path

import atheris

from tests.limits.seeds import SEEDS

GAMES = ("animalia", "boss", "oceans")
SLOW_SECONDS = 2
WATCHED = ["cards", "decks", "engine"]


def main(reader_name, folder, seconds="120"):
    with atheris.instrument_imports(include=WATCHED):
        import benchmarks.throwaway_site as site
        from tests.limits.readers import READERS

        site.prepare()
        reader = READERS[reader_name]
        corpus = Path(folder, reader_name)
        corpus.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(SEEDS[reader_name]):
            for index, game in enumerate(GAMES):
                (corpus / f"seed-{number}-{game}").write_bytes(bytes([index]) + seed)
                # A game's parts are imported when they are first used.
                _fault_in(reader, bytes([index]) + seed)
    atheris.enabled_hooks.add("str")
    # libFuzzer never returns, so the parent stays to remove the site.
    if child := os.fork():
        sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    faults, counter, end = set(), count(1), time.process_time() + int(seconds)

    def attempt(data):
        tried = next(counter)
        if (fault := _fault_in(reader, data)) and fault not in faults:
            faults.add(fault)
            Path(folder, f"{reader_name}-{fault}").write_bytes(data)
            print(f"{fault}: {data!r}", flush=True)
        if time.process_time() > end:
            print(f"{tried:,} inputs, {len(faults)} kinds of fault.", flush=True)
            os._exit(bool(faults))

    options = ["-max_len=600", "-len_control=0", "-timeout=60", f"-artifact_prefix={corpus}-"]
    atheris.Setup([sys.argv[0], str(corpus), *options], attempt)
    atheris.Fuzz()


def _fault_in(reader, data):
    """The first byte chooses the game. A kind of fault is named for where it was raised."""
    games = GAMES[:2] if reader.__name__ == "read_decklist" else GAMES
    start = time.process_time()
    try:
        reader(data[1:], games[sum(data[:1]) % len(games)])
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
    return "slow" if time.process_time() - start > SLOW_SECONDS else None


if __name__ == "__main__":
    main(*sys.argv[1:])
