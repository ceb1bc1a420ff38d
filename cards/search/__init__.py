"""Search over a release's pool, in memory, so that it answers alike on every database."""

from cards.search.matching import near_names, search

__all__ = ["near_names", "search"]
