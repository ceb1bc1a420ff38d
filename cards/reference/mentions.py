"""Finds where a text names cards.

A name counts with its capitals, as whole words, and the longest at a place wins. Accents, the kind
of apostrophe or hyphen and a plural or possessive ending do not matter.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cards.names import fold

# A symbol in brackets is taken whole, so that no word in it is read as a name.
_WORD = re.compile(r"\[[^\[\]\n]{1,60}\]|(?P<word>[\w\u0300-\u036f]+(?:['’‘`´ʼ]\w+)*)")
_POSSESSIVE = re.compile(r"['’‘`´ʼ]s\Z")
_APOSTROPHE = re.compile("[’‘`´ʼ]")
_JOINT = re.compile(r"[^\S\n]*[-‐‑–]?[^\S\n]*")
_SENTENCE_OPENING = re.compile(r"(?:\A|\n|[.?!:][\"”’)]*\s)[-\s(\"“‘]*\Z")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"))
_LOOKED_BACK = 40

Key = tuple[str, ...]


class Mention(NamedTuple):
    start: int
    end: int
    # Several, where a name has versions.
    slugs: tuple[str, ...]


class _Word(NamedTuple):
    start: int
    end: int
    key: str
    is_capital: bool
    # What stands between it and the word before.
    gap: str


class _Name(NamedTuple):
    words: list[_Word]
    slugs: list[str]


class NameFinder:
    """Finds cards' names in texts.

    `names` pairs a name with a slug. `texts` show which names are also ordinary words.
    """

    def __init__(
        self,
        names: Iterable[tuple[str, str]],
        texts: Iterable[str] = (),
        before_namesake: re.Pattern[str] | None = None,
    ) -> None:
        self._names: dict[Key, _Name] = {}
        lengths: defaultdict[str, set[int]] = defaultdict(set)
        for name, slug in names:
            if words := _words(name):
                key = tuple(word.key for word in words)
                self._names.setdefault(key, _Name(words, [])).slugs.append(slug)
                lengths[key[0]].add(len(key))
        self._lengths = {first: sorted({1, *own}, reverse=True) for first, own in lengths.items()}
        lower_case = {word for text in texts for word in re.findall(r"\w+", text) if word.islower()}
        self._ordinary = set(map(fold, lower_case))
        self._before_namesake = before_namesake

    def mentions(self, text: str) -> Iterator[Mention]:
        words, place = _words(text), 0
        while place < len(words):
            length, name = self._longest(words, place) or (1, self._sharing_an_end(words, place))
            found = words[place : place + length]
            if name and self._is_meant(text, found):
                yield Mention(found[0].start, found[-1].end, tuple(dict.fromkeys(name.slugs)))
            place += length

    def _longest(self, words: Sequence[_Word], place: int) -> tuple[int, _Name] | None:
        for length in self._lengths.get(words[place].key, [1]):
            found = words[place : place + length]
            if name := self._named(found):
                return len(found), name
        return None

    def _sharing_an_end(self, words: Sequence[_Word], place: int) -> _Name | None:
        """Return a name that shares its end with the next, as Red does in “Red/Grey Wolf”."""
        if place + 1 == len(words) or words[place + 1].gap != "/":
            return None
        length, _ = self._longest(words, place + 1) or (0, None)
        rest = words[place + 2 : place + 1 + length]
        return self._named([words[place], *rest]) if rest else None

    def _named(self, words: Sequence[_Word]) -> _Name | None:
        *first, last = (word.key for word in words)
        singulars = (last.removesuffix(end) + own for end, own in _PLURALS if last.endswith(end))
        for ending in (last, *singulars):
            name = self._names.get((*first, ending))
            if name and all(map(_fits, words, name.words)):
                return name
        return None

    def _is_meant(self, text: str, words: Sequence[_Word]) -> bool:
        before = text[max(words[0].start - _LOOKED_BACK, 0) : words[0].start]
        if self._before_namesake and self._before_namesake.search(before):
            return False
        # A sentence's first word has a capital anyway.
        is_ordinary = len(words) == 1 and words[0].key in self._ordinary
        return not (is_ordinary and _SENTENCE_OPENING.search(before))


def _fits(written: _Word, own: _Word) -> bool:
    if own.start == 0:
        return written.is_capital or not own.is_capital or own.key == "the"
    is_joined = written.gap == own.gap or bool(_JOINT.fullmatch(written.gap))
    return is_joined and (written.is_capital or not own.is_capital)


def _words(text: str) -> list[_Word]:
    words, end = [], 0
    for match in _WORD.finditer(text):
        if match["word"]:
            word, start = _POSSESSIVE.sub("", match["word"]), match.start()
            gap = _APOSTROPHE.sub("'", text[end:start])
            words.append(_Word(start, start + len(word), fold(word), word[0].isupper(), gap))
            end = start + len(word)
    return words
