"""Makes and checks the seeds that people choose and read out."""

import secrets

from engine.core.errors import InputError

# The largest whole number that every JSON reader keeps exactly.
MAX_SEED = 2**53 - 1
# Short enough to read out.
_FRESH_SEEDS = 1_000_000


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise InputError("bad_option", f"The seed must be from 0 to {MAX_SEED:,}.")
