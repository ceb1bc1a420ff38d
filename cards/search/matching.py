"""Answers a query: each term is a set of cards, and the tree combines the sets."""

import operator
import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import overload

from django.http import HttpRequest

from cards.names import fold, name_key
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from cards.search.fields import BadValueError, Field, NumberField, TextField, nearest
from cards.search.indexes import Bits, positions_in
from cards.search.scope import SearchScope
from cards.search.syntax import (
    EXACT_NAME,
    AllOf,
    Node,
    Not,
    Term,
    bad_query,
    check_length,
    parse_query,
    plain_marks,
    quoted,
)
from cards.search.table import ANYWHERE, BY_NAME, DESCENDING, NAME, SortField, search_table

_SYNTAX_IN_A_NAME = re.compile(r"[:*/]|\b(?:not|or|and)\b", re.IGNORECASE)


class Results(Sequence[PoolCard]):
    """The cards that a query found.

    Only the page that is asked for is ever listed. `tiers` divide the pool. They come one after the
    other, each in order of name.
    """

    def __init__(
        self, scope: SearchScope, bits: Bits, tiers: Sequence[Bits], *, backwards: bool = False
    ) -> None:
        self.scope = scope
        self.bits = bits
        self._tiers = tiers
        self._backwards = backwards

    def within(self, cards: Bits) -> "Results":
        return Results(self.scope, self.bits & cards, self._tiers, backwards=self._backwards)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __iter__(self) -> Iterator[PoolCard]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> PoolCard: ...

    @overload
    def __getitem__(self, index: slice) -> list[PoolCard]: ...

    def __getitem__(self, index: int | slice) -> PoolCard | list[PoolCard]:
        wanted = range(len(self))[index]
        if isinstance(wanted, int):
            return next(self._between(wanted, wanted + 1))
        if wanted.step == 1:
            return list(self._between(wanted.start, wanted.stop))
        everything = self[:]
        return [everything[place] for place in wanted]

    def _between(self, start: int, stop: int) -> Iterator[PoolCard]:
        for tier in self._tiers:
            if stop <= 0:
                return
            found = self.bits & tier
            count = found.bit_count()
            if count > start:
                for position in positions_in(found, start, stop, backwards=self._backwards):
                    yield self.scope.cards[position]
            start, stop = max(start - count, 0), stop - count


def search(release: OpenRelease, query: str, request: HttpRequest | None = None) -> Results:
    """Return the cards that match a query.

    `request` tells which decks `in:` may read. Without one, as in a command, it reads all.
    """
    scope = SearchScope(release, request)
    return _Search(scope, as_meant(release, query)).results()


def near_names(release: OpenRelease, query: str) -> list[PoolCard]:
    """Return the cards that a query of bare words may have meant, if it found nothing."""
    return [] if re.search(r"[:<>=]|(?<!\S)-\S", query) else release.pool.suggest(query)


def as_meant(release: OpenRelease, query: str) -> str:
    """Quote a card's name that would be misread as syntax, such as Forget Me Not."""
    check_length(query)
    could_be = _SYNTAX_IN_A_NAME.search(query) and name_key(query) in _name_keys(release.pool)
    card = release.pool.find(query) if could_be else None
    if card and fold(query) in map(fold, [card.name, *card.other_names]):
        return EXACT_NAME + quoted(query)
    return query


@cached_per_pool
def _name_keys(pool: ResolvedPool) -> set[str]:
    """Return every name. Most queries are none, and this is far quicker than the pool's index."""
    others = (name for card in pool.cards.values() for name in card.other_names)
    return {card.name_key for card in pool.cards.values()}.union(map(name_key, others))


class _Search:
    def __init__(self, scope: SearchScope, query: str) -> None:
        self._scope = scope
        self._query = query
        self._table = search_table(scope.pool.game)
        self._sorting: dict[SortField, str] = {}
        # By bare word: the cards that have it in a name.
        self._named: dict[str, Bits] = {}

    def results(self) -> Results:
        found = self._cards(parse_query(self._query), negated=False)
        bits = self._scope.everything if found is None else found
        order = self._sorting.get(self._table.order, BY_NAME)
        descending = self._sorting.get(self._table.direction) == DESCENDING
        if order != BY_NAME:
            return Results(self._scope, bits, self._by_number(order, descending))
        tiers = [self._scope.everything] if self._sorting else self._by_relevance()
        return Results(self._scope, bits, tiers, backwards=descending)

    def _cards(self, node: Node, *, negated: bool) -> Bits | None:
        """Return the cards that a part of the query finds, or None if it only sorts."""
        if isinstance(node, Term):
            return self._term(node, negated)
        if isinstance(node, Not):
            # The complement, so a card whose value is unknown is on exactly one side.
            return self._scope.everything ^ (self._cards(node.part, negated=True) or 0)
        parts = (self._cards(part, negated=negated) for part in node.parts)
        sets = [cards for cards in parts if cards is not None]
        combine = operator.and_ if isinstance(node, AllOf) else operator.or_
        return reduce(combine, sets) if sets else None

    def _term(self, term: Term, negated: bool) -> Bits | None:
        if term.operator == EXACT_NAME:
            return NAME.exactly(term.value, self._scope)
        if not term.operator:
            return self._bare(term.value, negated)
        field = self._field(term)
        self._refuse_inner_negation(field, term)
        try:
            if isinstance(field, SortField):
                self._sort(field, term, negated)
                return None
            return self._filter(field, term)
        except BadValueError as error:
            if instead := self._rewritten(field, term):
                raise bad_query(self._query, term.span, error.fault, instead) from None
            instead = [quoted(value) for value in error.near]
            raise bad_query(self._query, term.value_span, error.fault, instead) from None

    def _refuse_inner_negation(self, field: Field, term: Term) -> None:
        """Refuse `kw:-dive`, which would find the opposite, as values ignore punctuation."""
        is_marked = plain_marks(self._query[term.value_span.start]) in "-!"
        if not is_marked or isinstance(field, TextField) or not term.value[1:2].isalpha():
            return
        plain = f"{term.field}{term.operator}{term.value[1:]}"
        instead = f"{plain} direction:desc" if field is self._table.order else f"-{plain}"
        fault = f"A value cannot start with “{term.value[0]}”."
        raise bad_query(self._query, term.span, fault, [instead])

    def _rewritten(self, field: Field, term: Term) -> list[str]:
        """Return whole terms for what a refused value tried to say."""
        if isinstance(field, NumberField):
            meant = dict(self._table.rewritten)
            if "unknown" in self._table.by_name:
                meant |= dict.fromkeys(["?", "unknown"], f"unknown:{quoted(field.label)}")
            return [meant[fold(term.value)]] if fold(term.value) in meant else []
        known = set(map(name_key, field.values(self._scope)))
        words = [word.strip() for word in re.split(r"[,+|/&]", term.value)]
        if len(words) < 2 or isinstance(field, SortField) or not known >= {*map(name_key, words)}:
            return []
        terms = [f"{term.field}:{quoted(word)}" for word in words]
        return [f"({' '.join(terms)})", f"({' or '.join(terms)})"]

    def _bare(self, text: str, negated: bool) -> Bits:
        """Find a word anywhere in a name (fly: Dragonfly), or elsewhere at a word's start."""
        wanted = fold(text).strip(",.; ") or fold(text)
        if not wanted:
            return self._scope.everything
        named = NAME.containing(wanted, self._scope)
        if not negated:
            self._named[wanted] = named
        return named | ANYWHERE.containing(wanted, self._scope, at_word_start=True)

    def _field(self, term: Term) -> Field:
        field = self._table.by_name.get(term.field)
        if field is None and term.field == "not":
            instead = [f"-is:{quoted(term.value)}"]
            raise bad_query(self._query, term.span, "There is no field “not”.", instead)
        if field is None:
            near = nearest(term.field, self._table.by_name)
            keys = ", ".join(field.key for field in self._table.fields)
            fault = f"There is no field “{term.field}”." + (
                "" if near else f" Choose from: {keys}."
            )
            raise bad_query(self._query, term.field_span, fault, near)
        if term.operator not in field.operators:
            plain = f"{term.field}:{quoted(term.value)}"
            instead = {"=": [plain], "!=": [f"-{plain}"]}.get(term.operator, [])
            fault = f"{field.label} cannot be compared with {term.operator}."
            raise bad_query(self._query, term.span, fault, instead)
        return field

    def _filter(self, field: Field, term: Term) -> Bits:
        if not isinstance(field, NumberField):
            return field.match(term, self._scope)
        if other := self._table.numbers.get(fold(term.value)):
            return field.compared_with(other, term.operator, self._scope)
        try:
            return field.match(term, self._scope)
        except BadValueError as error:
            error.near = error.near or nearest(term.value, self._table.numbers)
            raise

    def _sort(self, field: SortField, term: Term, negated: bool) -> None:
        if negated:
            fault = f"{field.key}: cannot be excluded. To sort downwards, add direction:desc."
            raise bad_query(self._query, term.span, fault)
        value = field.chosen(term.value, self._scope)
        if self._sorting.setdefault(field, value) != value:
            raise bad_query(self._query, term.span, f"A query can have only one {field.key}.")

    def _by_number(self, key: str, descending: bool) -> list[Bits]:
        known = list(self._table.numbers[key].by_value(self._scope).values())
        unknown = self._scope.everything ^ reduce(operator.or_, known, 0)
        return [*(reversed(known) if descending else known), unknown]

    def _by_relevance(self) -> list[Bits]:
        """Rank the card of exactly that name first, then by how many words a name has."""
        if not self._named:
            return [self._scope.everything]
        whole, words = self._query, " ".join(self._named)
        exact = NAME.exactly(whole, self._scope) | NAME.exactly(words, self._scope)
        tiers = [self._scope.everything ^ exact]
        for named in self._named.values():
            pairs = zip([*tiers, 0], [0, *tiers], strict=True)
            tiers = [rising & named | staying & ~named for rising, staying in pairs]
        return [exact, *tiers]
