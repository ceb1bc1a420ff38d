"""Values that have broken web sites, and the way to put one into each place of a body."""

import os
from random import Random

# The long run is this many times the quick one.
SCALE = int(os.environ.get("FUZZ_SCALE", 1))

ODD_TEXTS = [
    "a\0b",
    "9" * 30,
    "9" * 5000,
    "-1",
    "²",
    "nan",
    "",
    "a\r\nb\u2028\uffff\x01",
    "鯨😀'\"<%s>{x}\\",
]
ODD_JSON = [*ODD_TEXTS, "\ud800", 10**30, -1, 1e308, None, True, [], [[]], {}, {"a\0\ud800": 1}]


def some(cases, count, seed):
    cases = list(cases)
    return Random(seed).sample(cases, min(count * SCALE, len(cases)))


def spoiled(value):
    """Copies of a JSON value, each with one odd value somewhere inside it."""
    yield from ODD_JSON
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: odd} for odd in spoiled(inner))
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            yield from ([*value[:place], odd, *value[place + 1 :]] for odd in spoiled(inner))
