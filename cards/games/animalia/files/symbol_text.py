"""The grammar of a typed cost or Yield: counts, words, plus signs, brackets and commas."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cards.files.reading.records import quoted
from cards.tabular.spreadsheets import CellError

LONGEST_TEXT = 1_000
_NUMBERS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)
_TOKEN = re.compile(
    r"""[^\S\n]*(?:
      (?P<after>(?:[x×*:=]\s*\d{1,9}|\(\s*[x×]?\s*\d{1,9}\s*\)))
    | (?P<before>\d{1,9}\s*(?:[×*]|x(?!\s*\d)))
    | (?P<bare>\d{1,9})
    | (?P<comma>[,;|\n&·•]|and\b)
    | (?P<plus>\+)
    | (?P<group>\[[^\[\]]*\]|\{[^{}]*\}|\([^()]*\))
    | (?P<word>[^\W\d_]+?(?=x\d)|[^\W\d_]+(?:[-_][^\W\d_]+)*)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_FILLERS = ("resource", "resources", "meal", "meals", "yield", "a", "an")


class CountedSymbols(NamedTuple):
    """Counted symbols. `2 Small Bird+Aquatic` has two runs of words, and the count 2."""

    runs: tuple[tuple[str, ...], ...]
    count: int = 1  # type: ignore[assignment]  # shadows tuple.count, which nothing uses
    count_follows: bool = False
    # How often all of it is repeated, by a count that stands outside the text.
    times: int = 1

    def count_of(self, index: int, symbols: int) -> int:
        """Return one symbol's count. In "2 Kelp + Bush", the count belongs to its neighbour."""
        return self.times * (self.count if index == (symbols - 1) * self.count_follows else 1)


class _Token(NamedTuple):
    kind: str
    text: str


def read_terms(text: str, is_symbol: Callable[[str], bool]) -> list[CountedSymbols]:
    """Parse a typed cost or Yield: counts, words, plus signs, brackets and commas."""
    if len(text) > LONGEST_TEXT:
        raise CellError(f"A cost or Yield can be at most {LONGEST_TEXT:,} characters long.")
    pieces: list[list[_Token]] = [[]]
    for token in _tokens(text, is_symbol):
        if token.kind == "comma":
            pieces.append([])
        else:
            pieces[-1].append(token)
    terms = [term for piece in pieces if piece for term in _TermParser(text, is_symbol).read(piece)]
    if not terms:
        raise _unreadable(text)
    return terms


def _tokens(text: str, is_symbol: Callable[[str], bool]) -> list[_Token]:
    tokens: list[_Token] = []
    rest, position = text.strip().removesuffix("."), 0
    while position < len(rest):
        match = _TOKEN.match(rest, position)
        if match is None or match.lastgroup is None:
            raise _unreadable(text)
        kind, word, position = match.lastgroup, match[match.lastgroup], match.end()
        if word.lower() in _NUMBERS:
            tokens.append(_Token("before", str(_NUMBERS.index(word.lower()) + 1)))
        elif word.lower() not in _FILLERS or not _is_filler(word, tokens, is_symbol):
            tokens.append(_Token(kind, word))
    return tokens


def _is_filler(word: str, before: list[_Token], is_symbol: Callable[[str], bool]) -> bool:
    """Return whether a word adds nothing: "one Kelp Resource", unlike "Sacrifice Resource"."""
    last = before[-1].text if before else ""
    return word.lower() in ("a", "an") or (is_symbol(last) and last.lower() != "any")


class _TermParser:
    """Parses what stands between two commas."""

    def __init__(self, text: str, is_symbol: Callable[[str], bool]) -> None:
        self._text = text
        self._is_symbol = is_symbol
        self._terms: list[CountedSymbols] = []
        self._runs: list[list[str]] = []
        self._count: int | None = None
        self._closed = False

    def read(self, tokens: list[_Token]) -> list[CountedSymbols]:
        bare = "after" if tokens[-1].kind == "bare" else "before"
        if "plus" in (tokens[0].kind, tokens[-1].kind):
            raise _unreadable(self._text)
        for kind, text in tokens:
            self._take(bare if kind == "bare" else kind, text)
        self._finish()
        return self._terms

    def _take(self, kind: str, text: str) -> None:
        if kind == "before" or (kind == "after" and not self._runs and not self._terms):
            self._finish()
            self._set_count(text)
        elif kind == "after":
            self._set_count(text)
            self._finish(count_follows=True)
        elif kind == "plus":
            self._runs.append([])
        else:
            if kind == "group" or self._closed:
                self._finish(keep_count=not any(self._runs))
            self._add_group(text[1:-1]) if kind == "group" else self._add_word(text)

    def _add_word(self, word: str) -> None:
        self._runs = self._runs or [[]]
        self._runs[-1].append(word)

    def _add_group(self, inside: str) -> None:
        terms = read_terms(inside, self._is_symbol)
        if len(terms) > 1:
            raise _unreadable(self._text)
        if terms[0].count != 1:
            self._set_count(str(terms[0].count))
        self._runs, self._closed = [list(run) for run in terms[0].runs], True

    def _set_count(self, text: str) -> None:
        if self._count is not None:
            raise _unreadable(self._text)
        self._count = int(re.sub(r"\D", "", text))

    def _finish(self, *, count_follows: bool = False, keep_count: bool = False) -> None:
        if runs := tuple(tuple(run) for run in self._runs if run):
            self._terms.append(
                CountedSymbols(runs, 1 if self._count is None else self._count, count_follows)
            )
        elif self._count is not None and not keep_count:
            raise _unreadable(self._text)
        self._runs, self._closed = [], False
        self._count = self._count if keep_count else None


def _unreadable(text: str) -> CellError:
    return CellError(f"Cannot read {quoted(text)}. Write it like “2 Kelp, Small+Aquatic”.")
