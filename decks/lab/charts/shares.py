"""Formats shares and means, so that rounding never turns "nearly always" into "always"."""

from collections.abc import Mapping
from math import nextafter
from typing import SupportsFloat

from engine.simulation.summaries import percent as percent


def as_float(share: SupportsFloat) -> float:
    """Convert a share to a float, which stays short of 1 if the share does, however narrowly."""
    return 1.0 if share == 1 else min(float(share), nextafter(1, 0))


def precise_percent(share: SupportsFloat) -> str:
    """Format a share to one decimal. Only never is 0%, and only always is 100%."""
    if share in (0, 1):
        return f"{float(share):.0%}"
    if float(share) < 0.001:
        return "<0.1%"
    return ">99.9%" if float(share) > 0.999 else f"{float(share):.1%}"


def percent_span(share: Mapping[str, float]) -> str:
    """Format a share's interval."""
    return f"{percent(share['low'])} to {percent(share['high'])}"


def amount(mean: float) -> str:
    """Format a mean. Only nothing is 0."""
    if 0 < mean < 0.005:
        return "<0.01"
    return "0" if mean == 0 else f"{mean:,.{2 if mean < 10 else 1}f}"


def amount_span(mean: Mapping[str, float]) -> str:
    return f"{amount(max(0, mean['low']))} to {amount(mean['high'])}"
