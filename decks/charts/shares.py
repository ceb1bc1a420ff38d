"""Shares for showing, where rounding must not turn "nearly always" into "always"."""

from math import nextafter
from typing import SupportsFloat


def as_float(share: SupportsFloat) -> float:
    """A share that falls short of 1 stays short of it, however narrowly."""
    return 1.0 if share == 1 else min(float(share), nextafter(1, 0))


def precise_percent(share: SupportsFloat) -> str:
    """To one decimal. Only never is 0%, and only always is 100%."""
    if share in (0, 1):
        return f"{float(share):.0%}"
    if float(share) < 0.001:
        return "<0.1%"
    return ">99.9%" if float(share) > 0.999 else f"{float(share):.1%}"
