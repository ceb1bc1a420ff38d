"""Matches card names. Case, accents, apostrophes and punctuation never matter."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from rapidfuzz import fuzz, process

# Python sorts a letter's accents by insertion, so a pile of 100,000 takes it half a minute.
# No language piles up this many, so text that is cut after them loses nothing.
_PILE = "(?:[^\\w\x00-\u02ff]|[\uff9e\uff9f]){64}"
_PART = re.compile(f".*?(?:{_PILE}|\\Z)", re.DOTALL)


T = TypeVar("T")

SLUG = re.compile(r"(?=.{1,200}\Z)[a-z0-9]+(-[a-z0-9]+)*")
MAX_SUGGESTIONS = 5
_NEAR_ENOUGH = 72
_SURE_ENOUGH = 75
_CLEAR_LEAD = 7
_WORD_MATCH_WEIGHT = 0.9
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_MARKS = str.maketrans(
    dict.fromkeys("'’‘‛`´ʼʹ′＇" + _INVISIBLE, "") | dict.fromkeys("‐‑‒–—―−", "-")
)
# Unicode does not decompose these into a plain letter and an accent.
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATORS = re.compile(r'[-_.,:;!?"“”„«»()\[\]/]')


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Return `unicodedata.normalize(form, text)`, in linear time for any text."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, part) for part in _PART.findall(text))


def fold(text: str) -> str:
    """Return text as it is compared: lower case, unaccented, single-spaced, no apostrophes."""
    if text.isascii():
        return " ".join(text.replace("'", "").replace("`", "").lower().split())
    letters = normalized("NFKD", text.translate(_MARKS)).casefold()
    return " ".join(_ACCENTS.sub("", letters).translate(_LETTERS).split())


def name_key(name: str) -> str:
    """Return a key that is equal for two spellings of the same name."""
    if name.isascii() and name.replace(" ", "").isalnum():
        return " ".join(name.lower().split())
    return " ".join(_SEPARATORS.sub(" ", fold(name)).split())


class NameIndex(Generic[T]):
    """Finds things by name. Where two share a name, the one that was listed first keeps it."""

    def __init__(self, names: Iterable[tuple[str, T]]) -> None:
        self._by_key: dict[str, T] = {}
        for name, thing in names:
            if key := name_key(name):
                self._by_key.setdefault(key, thing)
        self._keys = list(self._by_key)

    def find(self, name: str) -> T | None:
        return self._by_key.get(name_key(name))

    def near(self, name: str) -> list[tuple[T, float]]:
        """Return what a misspelt or partial name may mean, with scores up to 100, best first."""
        wanted = name_key(name)
        if not wanted:
            return []
        shortlist = process.extract(wanted, self._keys, scorer=fuzz.WRatio, limit=200)
        scores = {key: _likeness(wanted, key) for key, _, _ in shortlist}
        best: dict[T, float] = {}
        for key in sorted(scores, key=lambda key: (-scores[key], key)):
            if scores[key] >= _NEAR_ENOUGH:
                best.setdefault(self._by_key[key], scores[key])
        return list(best.items())[:MAX_SUGGESTIONS]

    def clear_match(self, name: str) -> T | None:
        """Return the nearest thing, if it is close and no other is nearly as close."""
        near = self.near(name)
        if not near or near[0][1] < _SURE_ENOUGH:
            return None
        best, score = near[0]
        return None if any(score - other < _CLEAR_LEAD for _, other in near[1:]) else best


def _likeness(wanted: str, key: str) -> float:
    """Compare with the whole name, and at a discount with each run of as many words in it."""
    words, length = key.split(), len(wanted.split())
    runs = (" ".join(words[start : start + length]) for start in range(len(words) - length + 1))
    in_part = max((_spelling_score(wanted, run) for run in runs), default=0)
    reordered = fuzz.token_sort_ratio(wanted, key)
    return max(_spelling_score(wanted, key), _WORD_MATCH_WEIGHT * max(in_part, reordered))


def _spelling_score(wanted: str, known: str) -> float:
    if len(wanted) >= 3 and known.startswith(wanted) and wanted != known:
        return max(85, fuzz.ratio(wanted, known))
    return fuzz.ratio(wanted, known)
