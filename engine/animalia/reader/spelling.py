"""Finds the words that the reader does not know, and mends plain slips of the fingers."""

from collections.abc import Iterator, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.animalia.reader.grammar import GRAMMAR, unknown_words
from engine.animalia.reader.lexicon import Lexicon
from engine.animalia.reader.paraphrases import paraphrased
from engine.animalia.reader.reminders import is_remark
from engine.animalia.reader.words import Token

# In a shorter word, a wrong or missing letter often gives another real word.
_LONG_WORD = 7
# Brackets that open with one of these stand for a comma.
_AFTERTHOUGHTS = {"shuffle", "reveal", "then", "round", "rounded", "rounding"}


def attempts(
    text: str, tokens: Sequence[Token], lexicons: Sequence[Lexicon]
) -> Iterator[Sequence[Token]]:
    """Yield a sentence as typed, and then in each plainer spelling that means the same."""
    yield from _spellings(text, tokens, lexicons)
    opens = [at for at, token in enumerate(tokens) if at and text[token.start - 1] == "("]
    for at in opens[-1:]:
        closing = text.find(")", tokens[at].start)
        end = next((n for n, token in enumerate(tokens) if token.start > closing), len(tokens))
        before, inside, after = tokens[:at], tokens[at:end], tokens[end:]
        if inside and inside[0].word in _AFTERTHOUGHTS:
            comma = inside[0]._replace(word=",")
            yield from _spellings(text, [*before, comma, *inside, *after], lexicons)
        if is_remark([it.word for it in inside], [it.word for it in before], lexicons):
            yield from _spellings(text, [*before, *after], lexicons)


def _spellings(
    text: str, tokens: Sequence[Token], lexicons: Sequence[Lexicon]
) -> Iterator[Sequence[Token]]:
    """Yield words as they are, paraphrased, with their slips mended, and with "its" as "it is"."""
    yield tokens
    if (plain := paraphrased(text, tokens)) != list(tokens) and plain:
        tokens = plain
        yield tokens
    mended = list(tokens)
    for at in list(unknown_words([token.word for token in tokens], lexicons))[:4]:
        mended[at] = tokens[at]._replace(word=_meant(tokens[at].word))
    if mended != list(tokens):
        yield mended
    is_its = [token.word == "its" for token in tokens]
    if sum(is_its) == 1:
        at = is_its.index(True)
        yield [
            *mended[:at],
            *(mended[at]._replace(word=w) for w in ("it", "is")),
            *mended[at + 1 :],
        ]


def _meant(typed: str) -> str:
    """Return the one word of the grammar that a typed one is a slip for, or else that one."""
    near = [word for word in similar_words(typed, 1) if _is_slip(typed, word)]
    return min(near, key=len) if len({word.removesuffix("s") for word in near}) == 1 else typed


def _is_slip(typed: str, word: str) -> bool:
    is_swap = len(typed) > 2 and sorted(typed) == sorted(word)
    is_doubling = len(word) > 3 and _undoubled(typed) == _undoubled(word)
    # "Nonflying" and "unblocked" differ from other words at the front.
    return is_swap or is_doubling or (len(word) >= _LONG_WORD and typed[:2] == word[:2])


def _undoubled(word: str) -> str:
    return "".join(a for a, b in zip(word, f"{word[1:]} ", strict=True) if a != b)


def similar_words(typed: str, distance: int) -> list[str]:
    """Return the words of the grammar within some edits of a typed one, the nearest first."""
    found = process.extract(typed, _vocabulary(), scorer=OSA.distance, score_cutoff=distance)
    return [word for word, _, _ in found]


@cache
def _vocabulary() -> list[str]:
    return sorted(GRAMMAR.vocabulary)
