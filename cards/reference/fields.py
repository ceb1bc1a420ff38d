"""Search fields that are answered from rulings, errata and mentions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from cards.pools.resolved import PoolCard
from cards.pools.rulings import ShownRuling
from cards.reference.book import Book, CardEntry, book_of
from cards.search.bitsets import Bits
from cards.search.fields import Field, Flag, comparable
from cards.search.relations import NamingField
from cards.search.scope import Scope
from cards.search.syntax import Node, Not, Term


def book_in(scope: Scope) -> Book:
    return scope.per_request(book_in, lambda: book_of(scope.release))


@dataclass(frozen=True, eq=False)
class NoteField(Field):
    """A search field that looks for text in a card's rulings or errata."""

    read: Callable[[CardEntry], Iterable[ShownRuling]]

    operators: ClassVar[tuple[str, ...]] = (":",)

    def match(self, term: Term, scope: Scope) -> Bits:
        return _where(scope, lambda entry: self.notes_with(term.value, entry))

    def notes_with(self, text: str, entry: CardEntry) -> list[ShownRuling]:
        wanted = comparable(text)
        return [note for note in self.read(entry) if wanted and wanted in entry.comparable[note]]


@dataclass(frozen=True, eq=False)
class MentionField(NamingField):
    """A search field for the cards that mention a card, or that it mentions."""

    related: Callable[[Book, CardEntry], Iterable[PoolCard]]

    def match(self, term: Term, scope: Scope) -> Bits:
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


def _where(scope: Scope, test: Callable[[CardEntry], object]) -> Bits:
    return scope.with_slugs(slug for slug, entry in book_in(scope).entries.items() if test(entry))
