"""Searches rulings, errata and mentions, and picks what the results show of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cards.pools.resolved import PoolCard
from cards.pools.rulings import ShownRuling
from cards.reference.book import Book, CardEntry, book_of
from cards.search.fields import Field, Flag, NamingField, comparable
from cards.search.indexes import Bits
from cards.search.scope import SearchScope
from cards.search.syntax import AllOf, Node, Not, Term, parse_query, quoted
from cards.search.table import search_table


def book_in(scope: SearchScope) -> Book:
    return scope.per_request(book_in, lambda: book_of(scope.release))


@dataclass(frozen=True, eq=False)
class NoteField(Field):
    """A search field that looks for text in a card's rulings or errata."""

    read: Callable[[CardEntry], Iterable[ShownRuling]]

    operators = (":",)

    def match(self, term: Term, scope: SearchScope) -> Bits:
        return _where(scope, lambda entry: self.notes_with(term.value, entry))

    def notes_with(self, text: str, entry: CardEntry) -> list[ShownRuling]:
        wanted = comparable(text)
        return [note for note in self.read(entry) if wanted and wanted in entry.comparable[note]]


@dataclass(frozen=True, eq=False)
class MentionField(NamingField):
    """A search field for the cards that mention a card, or that it mentions."""

    related: Callable[[Book, CardEntry], Iterable[PoolCard]]

    def match(self, term: Term, scope: SearchScope) -> Bits:
        book = book_in(scope)
        named = book.entries_named(self.card(term, scope), term.value)
        return scope.with_slugs(c.slug for entry in named for c in self.related(book, entry))


def having(meaning: str, read: Callable[[CardEntry], object]) -> Flag:
    """Return a search flag for the cards of whose entry `read` gives something."""
    return Flag(meaning, lambda scope: _where(scope, read))


def wanted_terms(node: Node) -> Iterator[Term]:
    """Yield a query's terms, without those that it excludes."""
    if isinstance(node, Term):
        yield node
    elif not isinstance(node, Not):
        for part in node.parts:
            yield from wanted_terms(part)


def _where(scope: SearchScope, test: Callable[[CardEntry], object]) -> Bits:
    return scope.with_slugs(slug for slug, entry in book_in(scope).entries.items() if test(entry))


class OtherMatches(NamedTuple):
    """How many cards' rulings, and how many rules sections, hold a query's plain words."""

    ruling_query: str
    cards: int
    sections: int


def results_context(scope: SearchScope, query: str, cards: Sequence[PoolCard]) -> dict[str, Any]:
    """Return what a page of search results shows of the reference."""
    book, tree = book_in(scope), parse_query(query)
    fields = search_table(scope.pool.game).by_name
    asked = [(fields.get(term.field), term.value) for term in wanted_terms(tree)]
    searched = [(field, text) for field, text in asked if isinstance(field, NoteField)]

    def matching(entry: CardEntry) -> list[ShownRuling]:
        found = {note for field, text in searched for note in field.notes_with(text, entry)}
        return [note for note in entry.rulings if note in found]

    entries = [book.entries[card.slug] for card in cards]
    words = [part.value for part in tree.parts if isinstance(part, Term) and not part.operator]
    is_plain = isinstance(tree, AllOf) and len(words) == len(tree.parts) and all(words)
    return {
        "book": book,
        "entries": [(entry, matching(entry)) for entry in entries],
        "elsewhere": _other_matches(book, words) if words and is_plain else None,
    }


def _other_matches(book: Book, words: list[str]) -> OtherMatches | None:
    wanted = [comparable(word) for word in words]
    cards = sum(
        all(word and any(word in text for text in entry.comparable.values()) for word in wanted)
        for entry in book.entries.values()
    )
    sections = len(book.topics_with(words))
    query = " ".join(f"ruling:{quoted(word)}" for word in words)
    return OtherMatches(query, cards, sections) if cards or sections else None
