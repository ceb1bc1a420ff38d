"""The kinds of search filter. Each matches a term and offers its values."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple

from rapidfuzz import fuzz, process

from cards.names import fold, name_key
from cards.pools.deck_access import decks_for
from cards.pools.differences import compare_pools
from cards.pools.lookup import list_releases, open_release
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import rulings_in
from cards.search.indexes import Bits, Postings, TextIndex, TextScan, positions_by_key
from cards.search.scope import SearchScope
from cards.search.syntax import Term
from engine.core.errors import NotFoundError

COMPARISONS: Mapping[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "!=": operator.ne,
    ":": operator.eq,
}
WHOLE_NUMBER = re.compile("-?[0-9]{1,9}")
_QUOTES = re.compile('["“”„«»]')
_MOST_NEAR = 3
_MOST_LISTED = 20
_NEAR_ENOUGH = 65
_SURELY_A_SLIP = 80


class BadValueError(Exception):
    """Why a term's value cannot be used, and the values that may have been meant."""

    def __init__(self, fault: str, near: Iterable[str] = ()) -> None:
        super().__init__(fault)
        self.fault = fault
        self.near = list(near)


def nearest(word: str, known: Iterable[str], least_score: int = _NEAR_ENOUGH) -> list[str]:
    """Return the choices that start with a word, or else those that are spelt most like it."""
    by_key, wanted = {name_key(choice): choice for choice in known}, name_key(word)
    if not wanted:
        return []
    if longer := [choice for key, choice in by_key.items() if key.startswith(wanted)]:
        return longer[:_MOST_NEAR]
    found = process.extract(wanted, list(by_key), scorer=fuzz.ratio, score_cutoff=least_score)
    return [by_key[key] for key, score, _ in found if score == found[0][1]][:_MOST_NEAR]


def unknown_value(label: str, word: str, known: Sequence[str]) -> BadValueError:
    near = nearest(word, known)
    listed = f" Choose from: {', '.join(known)}." if 0 < len(known) <= _MOST_LISTED else ""
    return BadValueError(f"There is no {label} “{word}”.{'' if near else listed}", near)


@dataclass(frozen=True, eq=False)
class Field:
    """A search filter. Controls write `names[0]`, and the help page shows the term `example`."""

    names: tuple[str, ...]
    label: str
    meaning: str
    example: str
    _: KW_ONLY
    # The stored values that alone decide what it reads from a card, if any do. It indexes faster.
    depends_on: tuple[str, ...] = ()

    operators: ClassVar[tuple[str, ...]] = (":", "=")
    # How the filter panel offers it: "choices", "number", "text" or "" for not at all.
    control: ClassVar[str] = "text"

    @property
    def key(self) -> str:
        return self.names[0]

    def match(self, term: Term, scope: SearchScope) -> Bits:
        raise NotImplementedError

    def values(self, scope: SearchScope) -> Sequence[str]:
        """Return the values that autocomplete and the filter panel offer."""
        return ()


class ChoiceField(Field):
    """A field with few enough values to pick from."""

    control = "choices"

    def having(self, value: str, scope: SearchScope) -> Bits:
        raise NotImplementedError

    def match(self, term: Term, scope: SearchScope) -> Bits:
        return self.having(term.value, scope)


@dataclass(frozen=True, eq=False)
class TextField(Field):
    read: Callable[[PoolCard], Iterable[str]]

    operators = (":",)

    def match(self, term: Term, scope: SearchScope) -> Bits:
        return self.containing(term.value, scope)

    def containing(self, text: str, scope: SearchScope, *, at_word_start: bool = False) -> Bits:
        index = scope.per_pool(self, lambda: TextIndex(map(self._text, scope.cards)))
        wanted, old_words = comparable(text), scope.pool.game.old_words
        renamed = re.sub(r"\w+", lambda word: old_words.get(word[0], word[0]), wanted)
        found = index.containing(wanted, at_word_start=at_word_start)
        if renamed != wanted:
            found |= index.containing(renamed, at_word_start=at_word_start)
        return found

    def _text(self, card: PoolCard) -> str:
        return "\n".join(map(comparable, self.read(card)))


def comparable(text: str) -> str:
    # A query cannot hold quotation marks within a phrase, so they do not count in a text.
    return fold(text.replace('"', " ") if text.isascii() else _QUOTES.sub(" ", text))


class NameField(Field):
    def match(self, term: Term, scope: SearchScope) -> Bits:
        find = self.exactly if term.operator == "=" else self.containing
        return find(term.value, scope)

    def containing(self, text: str, scope: SearchScope, *, at_word_start: bool = False) -> Bits:
        names = scope.per_pool(NameField, lambda: TextScan(map(_name_lines, scope.cards)))
        return names.containing(name_key(text), at_word_start=at_word_start)

    def exactly(self, name: str, scope: SearchScope) -> Bits:
        whole = scope.per_pool((NameField, "whole"), lambda: scope.postings(_name_keys))
        return whole.any_of([name_key(name)])


def _name_keys(card: PoolCard) -> list[str]:
    return [card.name_key, *map(name_key, card.other_names)]


def _name_lines(card: PoolCard) -> str:
    return "\n".join(_name_keys(card)) if card.other_names else card.name_key


class _Vocabulary(NamedTuple):
    postings: Postings[str]
    values: list[str]
    # Each value after its key, which has a space at both ends to match whole words by.
    keyed: list[tuple[str, str]]


@dataclass(frozen=True, eq=False)
class WordsField(ChoiceField):
    """Finds words: `kw:venom` matches a whole word of a value, and `kw=dive` a whole value."""

    read: Callable[[PoolCard], Iterable[str | None]]
    # The values that exist even if no card has them. None where designers may write anything.
    known: Callable[[ResolvedPool], Iterable[str]] | None = None

    def values(self, scope: SearchScope) -> Sequence[str]:
        return self._vocabulary(scope).values

    def match(self, term: Term, scope: SearchScope) -> Bits:
        return self.having(term.value, scope, whole=term.operator == "=")

    def having(self, value: str, scope: SearchScope, *, whole: bool = False) -> Bits:
        vocabulary, key = self._vocabulary(scope), name_key(value)
        keys = {f" {key} ", f" {scope.pool.game.old_words.get(key, key)} "}
        fits = operator.eq if whole else operator.contains
        meant = [value for key in keys for own, value in vocabulary.keyed if fits(own, key)]
        if meant:
            return vocabulary.postings.any_of(meant)
        if self.known:
            raise unknown_value(self.label, value, vocabulary.values)
        if near := nearest(value, vocabulary.values, _SURELY_A_SLIP):
            raise BadValueError(f"No card of this release has the {self.label} “{value}”.", near)
        return 0

    def _vocabulary(self, scope: SearchScope) -> _Vocabulary:
        def build() -> _Vocabulary:
            postings = scope.postings(lambda card: filter(None, self.read(card)), self.depends_on)
            known = self.known(scope.pool) if self.known else ()
            values = list(dict.fromkeys([*known, *sorted(postings, key=name_key)]))
            return _Vocabulary(postings, values, [(f" {name_key(v)} ", v) for v in values])

        return scope.per_pool(self, build)


class Flag(NamedTuple):
    meaning: str
    find: Callable[[SearchScope], Bits]


def flag(meaning: str, test: Callable[[PoolCard], object]) -> Flag:
    return Flag(meaning, lambda scope: scope.where(test))


@dataclass(frozen=True, eq=False)
class FlagField(ChoiceField):
    flags: Mapping[str, Flag]

    def values(self, scope: SearchScope) -> Sequence[str]:
        return list(self.flags)

    def having(self, value: str, scope: SearchScope) -> Bits:
        if chosen := self.flags.get(name_key(value)):
            return chosen.find(scope)
        raise unknown_value(f"{self.key}: filter", value, list(self.flags))


@dataclass(frozen=True, eq=False)
class NumberField(Field):
    """Compares a number. A card without one meets no comparison, not even `!=`."""

    read: Callable[[PoolCard], int | None]

    operators = tuple(COMPARISONS)
    control = "number"

    def number(self, card: PoolCard, scope: SearchScope) -> int | None:
        return self.read(card)

    def match(self, term: Term, scope: SearchScope) -> Bits:
        if not WHOLE_NUMBER.fullmatch(text := fold(term.value)):
            raise BadValueError(
                f"{self.label} is compared with a whole number or another number field, "
                f"and “{term.value}” is neither."
            )
        return self._meeting(term.operator, int(text), scope)

    def compared_with(self, other: "NumberField", comparison: str, scope: SearchScope) -> Bits:
        def build() -> Bits:
            holds = COMPARISONS[comparison]
            pairs = ((self.number(card, scope), other.number(card, scope)) for card in scope.cards)
            met = ([a is not None and b is not None and holds(a, b)] for a, b in pairs)
            return Postings(positions_by_key(met)).any_of([True])

        return scope.per_pool((self, comparison, other), build)

    def by_value(self, scope: SearchScope) -> Mapping[int, Bits]:
        """Return the cards with each value, lowest first."""

        def build() -> dict[int, Bits]:
            numbers = scope.postings(lambda card: [self.number(card, scope)], self.depends_on)
            return {n: numbers.any_of([n]) for n in sorted(n for n in numbers if n is not None)}

        return scope.per_pool(self, build)

    def _meeting(self, comparison: str, number: int, scope: SearchScope) -> Bits:
        holds = COMPARISONS[comparison]
        # No card has two values, so the sum is the union.
        return sum(cards for value, cards in self.by_value(scope).items() if holds(value, number))


class NamingField(Field):
    """A filter whose value is a card's name."""

    def card(self, term: Term, scope: SearchScope) -> PoolCard:
        if card := scope.pool.find(term.value):
            return card
        near = dict.fromkeys(card.name for card in scope.pool.suggest(term.value))
        fault = f"No card in release {scope.release.name} is named “{term.value}”."
        raise BadValueError(fault, near)


@dataclass(frozen=True, eq=False)
class RelatedCardsField(NamingField):
    related: Callable[[ResolvedPool, PoolCard], Iterable[str]]

    def match(self, term: Term, scope: SearchScope) -> Bits:
        card = self.card(term, scope)
        return scope.per_request(
            (self, card), lambda: scope.with_slugs(self.related(scope.pool, card))
        )


class DeckField(ChoiceField):
    """Finds a deck's cards. It offers only starters, so that a refusal reveals nobody's deck."""

    def values(self, scope: SearchScope) -> Sequence[str]:
        return list(scope.release.starters)

    def having(self, value: str, scope: SearchScope) -> Bits:
        slug = fold(value).replace(" ", "-")
        try:
            return scope.per_request((self, slug), lambda: _cards_of_deck(slug, scope))
        except NotFoundError:
            fault = f"There is no deck “{value}”. Give the last part of the deck's address."
            raise BadValueError(fault, nearest(value, self.values(scope))) from None


def _cards_of_deck(slug: str, scope: SearchScope) -> Bits:
    return scope.with_slugs(decks_for(scope.request, scope.release).deck(slug).copies)


class ChangedField(Field):
    def values(self, scope: SearchScope) -> Sequence[str]:
        return list(_pools_by_release(scope))

    def match(self, term: Term, scope: SearchScope) -> Bits:
        pools = _pools_by_release(scope)
        names = [name for name in pools if fold(name) == fold(term.value)]
        if not names:
            raise unknown_value("release", term.value, list(pools))

        def compare() -> Bits:
            before = open_release(scope.release.game, names[0]).pool
            return scope.with_slugs(compare_pools(before, scope.pool).slugs)

        return scope.per_pool((self, pools[names[0]]), compare)


def _pools_by_release(scope: SearchScope) -> dict[str, str]:
    return scope.per_request(
        _pools_by_release, lambda: {r.name: r.pool_hash for r in list_releases(scope.release.game)}
    )


def cards_with_rulings(scope: SearchScope) -> Bits:
    def ask() -> Bits:
        return scope.with_slugs(rulings_in(scope.release.game, scope.release.name))

    return scope.per_request(cards_with_rulings, ask)
