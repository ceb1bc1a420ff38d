"""English phrases that belong to no one game."""

from collections.abc import Sequence


def listing(words: Sequence[str], joiner: str = "and") -> str:
    """Join words as "a, b and c"."""
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def with_s(word: str) -> str:
    """Return a regular noun's plural, or a verb's third person."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return f"{word}es"
    return f"{word[:-1]}ies" if word.endswith("y") and word[-2:-1] not in "aeiou" else f"{word}s"


def in_one_line(text: str) -> str:
    """Join a card's lines. A line with no full stop, such as its keywords, gets one."""
    lines = (line.strip() for line in text.splitlines() if line.strip())
    return " ".join(f"{line}." if line[-1].isalnum() else line for line in lines)
