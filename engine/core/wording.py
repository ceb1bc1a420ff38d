"""English phrases that belong to no one game."""

from collections.abc import Sequence


def listing(words: Sequence[str], joiner: str = "and") -> str:
    """Join words as "a, b and c"."""
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {joiner} {words[-1]}"
