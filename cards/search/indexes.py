"""Sets of cards, and the indexes that find them.

A set of cards is an integer, in which bit N stands for the pool's Nth card in order of name.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate, islice, repeat
from typing import Generic, TypeAlias, TypeVar

Bits: TypeAlias = int
K = TypeVar("K", bound=Hashable)

# A key of fewer cards keeps their positions: a bitset for each rare word would take gigabytes.
_FEWEST_AS_BITS = 16
_ONE = re.compile("1")
# Among more words than this, one or two letters occur too often to gather word by word.
MANY_WORDS = 5_000
# Only Latin letters and digits have word starts: some scripts put no spaces between words.
_LATIN = re.compile("[a-z0-9]")
_WORD_CHARACTER = re.compile(r"\w")
# Folded text has no tabs.
_BETWEEN_CARDS = "\t"
_SHORT_PIECE = 2


def bits_of(positions: Collection[int]) -> Bits:
    if not positions:
        return 0
    # Writing digits takes a third of the time of setting bits, but the number must then be read.
    digits, one = bytearray(b"0") * (max(positions) + 1), ord("1")
    for position in positions:
        digits[position] = one
    return int(digits[::-1], 2)


def positions_in(
    bits: Bits, start: int = 0, stop: int | None = None, *, backwards: bool = False
) -> list[int]:
    """Return a slice of a set's members, lowest first unless `backwards`."""
    digits = f"{bits:b}"
    ones = islice(_ONE.finditer(digits if backwards else digits[::-1]), start, stop)
    return [len(digits) - one.end() if backwards else one.start() for one in ones]


class Postings(Generic[K]):
    """An index from each key to the cards that have it."""

    def __init__(self, positions: Mapping[K, list[int]]) -> None:
        self._cards: dict[K, Bits | list[int]] = {
            key: cards if len(cards) < _FEWEST_AS_BITS else bits_of(cards)
            for key, cards in positions.items()
        }

    def __iter__(self) -> Iterator[K]:
        return iter(self._cards)

    def any_of(self, keys: Iterable[K]) -> Bits:
        common, rare = 0, []
        for key in keys:
            cards = self._cards.get(key, 0)
            if isinstance(cards, int):
                common |= cards
            else:
                rare += cards
        return common | bits_of(rare)


def positions_by_key(keys_by_card: Iterable[Iterable[K]]) -> dict[K, list[int]]:
    found: defaultdict[K, list[int]] = defaultdict(list)
    for position, keys in enumerate(keys_by_card):
        for key in keys:
            found[key].append(position)
    return found


class TextScan:
    """Finds a piece of text by reading every card's folded text.

    It suits names: most of their words are distinct, so a `TextIndex` would have as much to read.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        self._text = _BETWEEN_CARDS.join(texts)
        self._short_pieces: dict[str, Bits] = {}

    def containing(self, wanted: str, *, at_word_start: bool = False) -> Bits:
        if not wanted:
            return 0
        if at_word_start and _LATIN.match(wanted):
            return _cards_at_cuts(_starting_a_word(wanted).split(self._text))
        if cards := self._short_pieces.get(wanted):
            return cards
        cards = _cards_at_cuts(self._text.split(wanted))
        # Only pieces that occur are kept, so that queries cannot fill the memory.
        if cards and len(wanted) <= _SHORT_PIECE:
            self._short_pieces[wanted] = cards
        return cards


def _cards_at_cuts(parts: list[str]) -> Bits:
    """Return the cards within which a scan's text was cut into these parts."""
    return bits_of(list(accumulate(map(str.count, parts[:-1], repeat(_BETWEEN_CARDS)))))


def _starting_a_word(text: str) -> re.Pattern[str]:
    # The text comes first, since a pattern that starts with a literal is found far faster.
    return re.compile(rf"{re.escape(text)}(?<!\w{re.escape(text)})")


class TextIndex:
    """Finds a piece of text in all cards at once, by looking through their distinct words.

    Each card has one folded text. It is in lines, so that no phrase runs from one into the next.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)
        self._postings = Postings(positions_by_key(map(str.split, self._texts)))
        self._words = list(self._postings)
        self._all_words = "\n".join(self._words)
        self._word_ends = list(accumulate(len(word) + 1 for word in self._words))

    def containing(self, wanted: str, *, at_word_start: bool = False) -> Bits:
        if not wanted:
            return 0
        at_word_start = at_word_start and bool(_LATIN.match(wanted))
        first, *rest = wanted.split()
        cards = self._with_word(first, at_word_start)
        for piece in rest:
            cards = cards and cards & self._with_word(piece, at_word_start=False)
        return self._with_phrase(cards, wanted, at_word_start) if rest else cards

    def _with_word(self, piece: str, at_word_start: bool) -> Bits:
        if len(piece) <= _SHORT_PIECE and not at_word_start and len(self._words) > MANY_WORDS:
            return self._scan.containing(piece)
        places = _places(piece, self._all_words, at_word_start)
        return self._postings.any_of(self._words[bisect_right(self._word_ends, p)] for p in places)

    @cached_property
    def _scan(self) -> TextScan:
        return TextScan(self._texts)

    def _with_phrase(self, candidates: Bits, phrase: str, at_word_start: bool) -> Bits:
        texts = self._texts
        found = [card for card in positions_in(candidates) if phrase in texts[card]]
        if at_word_start:
            starts = _starting_a_word(phrase).search
            found = [card for card in found if starts(texts[card])]
        return bits_of(found)


def _places(piece: str, text: str, at_word_start: bool) -> Iterator[int]:
    place = text.find(piece)
    while place >= 0:
        if not (at_word_start and place and _WORD_CHARACTER.match(text, place - 1)):
            yield place
        place = text.find(piece, place + 1)
