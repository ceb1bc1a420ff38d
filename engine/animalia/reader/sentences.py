"""Cuts a row of words into sentences."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.animalia.reader.words import BULLET, CLOSE_QUOTE, LINE, OPEN_QUOTE, Token


class Sentence(NamedTuple):
    """A sentence, less its full stop. `start` and `end` take in all that was typed for it."""

    tokens: tuple[Token, ...]
    start: int
    end: int
    starts_line: bool
    # It ends with its line and has no full stop, so it may go on below.
    is_open: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)


_UNFINISHED = {",", ":", ";", "—", "and", "or", "a", "an", "the", "to", "of", "your", "then"}
# These belong to the sentence before them.
_SEQUELS = (
    *(("or",), ("it", "then", "returns"), ("they", "fight")),
    *(("x", "is"), ("x", "="), ("x", "equals")),
)
_CHOSEN_KEYWORD = {("that", "keyword"), ("chosen", "keyword")}
# These need the sentence after them.
_OPENINGS = (
    ("you", "may", "invoke", "animalia", "cards", "out"),
    ("invoke", "an", "animalia", "from", "hand", ",", "less"),
)


def sentences_of(text: str, tokens: Sequence[Token]) -> list[Sentence]:
    """Split at the full stops and line ends outside quotes. A list of modes stays in one piece."""
    quotes = [token.word for token in tokens if token.word in (OPEN_QUOTE, CLOSE_QUOTE)]
    if len(quotes) == 2 and (tokens[0].word, tokens[-1].word) == (OPEN_QUOTE, CLOSE_QUOTE):
        tokens = tokens[1:-1]
    sentences: list[Sentence] = []
    has_modes = False
    for sentence in _split(text, tokens):
        words, last = sentence.words, sentences[-1] if sentences else None
        is_item = words[0] == BULLET
        is_mode = has_modes and (is_item or (not sentence.starts_line and _has_bullets(last)))
        if last and (is_mode or (not last.is_open and _belong_together(last.words, words))):
            stop = Token(".", last.end, last.end)
            both = (*last.tokens, stop, *sentence.tokens)
            sentences[-1] = Sentence(both, last.start, sentence.end, last.starts_line)
        elif words[is_item:]:
            sentences.append(sentence._replace(tokens=sentence.tokens[is_item:]))
            has_modes = "choose" in words
    return sentences


def joined(lines: Sequence[Sentence]) -> Sentence:
    tokens = tuple(token for line in lines for token in line.tokens)
    return Sentence(tokens, lines[0].start, lines[-1].end, lines[0].starts_line)


def _has_bullets(sentence: Sentence | None) -> bool:
    return sentence is not None and any(token.word == BULLET for token in sentence.tokens)


def _belong_together(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    is_opening = "." not in first and any(first[: len(words)] == words for words in _OPENINGS)
    is_rescue = first[0] in ("play", "use") and ("would", "die") in pairwise(first)
    is_opening |= is_rescue and "instead" in (second[0], second[-1])
    is_offer = "would" in first and "may" in first and "instead" not in first
    is_opening |= is_offer and second[:3] == ("if", "you", "do") and "instead" in second
    is_opening |= "choose" in first and {*pairwise(second)} & _CHOSEN_KEYWORD != set()
    return is_opening or any(second[: len(words)] == words for words in _SEQUELS)


def _split(text: str, tokens: Sequence[Token]) -> Iterator[Sentence]:
    held: list[Token] = []
    depth, starts_line, at_margin = 0, True, True
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        word = BULLET if token.word == "—" and at_margin else token.word
        at_margin = word == LINE
        depth = 0 if at_margin else max(0, depth + (word == OPEN_QUOTE) - (word == CLOSE_QUOTE))
        is_stop = not depth and (word == "." or at_margin)
        if at_margin and held and held[-1].word in _UNFINISHED:
            continue
        if not is_stop:
            held.append(token._replace(word=word))
        ends_quote = word == CLOSE_QUOTE and not depth and [t.word for t in held[-2:-1]] == ["."]
        if is_stop or (ends_quote and following and text[following.start].isupper()):
            if held:
                end = held[-1].end if at_margin else token.end
                yield Sentence(
                    tuple(held), *_with_brackets(text, held[0].start, end), starts_line, at_margin
                )
            held, starts_line = [], at_margin or (starts_line and not held)
    if held:
        yield Sentence(tuple(held), *_with_brackets(text, held[0].start, held[-1].end), starts_line)


def _with_brackets(text: str, start: int, end: int) -> tuple[int, int]:
    start -= text[start - 1 : start] == "("
    return start, end + (text[end : end + 1] == ")")
