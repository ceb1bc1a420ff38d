"""Telling a name or a heading from a sentence."""

import re

MOST_WORDS = 7
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to"})
_WORD = re.compile(r"[^\W\d_]+(?:['’.-][^\W\d_]+)*['’]?")
_NUMBER = re.compile(r"#?[0-9]+|&")
SENTENCE_END = r"""[.!?…][)\]”’"']*"""
_CLOSED = re.compile(rf"{SENTENCE_END}$")


def is_title(text: str) -> bool:
    words = text.split(" ", MOST_WORDS)
    if len(words) > MOST_WORDS or not _is_capitalised(words[0]) or words[-1] in _SMALL_WORDS:
        return False
    return all(_is_capitalised(w) or w in _SMALL_WORDS or _NUMBER.fullmatch(w) for w in words)


def ends_sentence(text: str) -> bool:
    return bool(_CLOSED.search(text[-8:]))


def _is_capitalised(word: str) -> bool:
    return bool(_WORD.fullmatch(word)) and word[0].isupper()
