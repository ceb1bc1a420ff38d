"""`THOROUGH=1`, which CI sets, adds the slowest tests and widens the sweeps."""

import os

THOROUGH = bool(os.environ.get("THOROUGH"))
