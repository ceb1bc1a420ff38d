"""The type with which a game's plugin offers a reference guide."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.pools.resolved import PoolCard


class Fact(NamedTuple):
    """A number, icon or set in words, and the query for the cards that share it."""

    words: str
    query: str


class Reference(NamedTuple):
    facts: Callable[[PoolCard], list[Fact]]
    # Matches the end of the text before a name that means a namesake outside the catalog.
    before_namesake: re.Pattern[str] | None = None


REFERENCES = GameFeature(
    CARD_PLUGINS,
    lambda plugin: plugin.reference,
    lacking="has no reference guide, so no rules sections or sheet.",
)
