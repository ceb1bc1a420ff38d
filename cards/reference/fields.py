"""Search fields that are answered from rulings, errata and mentions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from cards.names import name_key
from cards.pools.resolved import PoolCard
from cards.pools.rulings import ShownRuling
from cards.reference.book import Book, Entry, book_of
from cards.search.bitsets import Bits
from cards.search.fields import Field, Flag, comparable
from cards.search.relations import NamingField
from cards.search.scope import Scope
from cards.search.syntax import Node, Not, Term


def book_in(scope: Scope) -> Book:
    return scope.per_request(book_in, lambda: book_of(scope.release))


@dataclass(frozen=True, eq=False)
class NoteField(Field):
    read: Callable[[Entry], Iterable[ShownRuling]]

    operators: ClassVar[tuple[str, ...]] = (":",)

    def match(self, term: Term, scope: Scope) -> Bits:
        return _where(scope, lambda entry: self.notes_with(term.value, entry))

    def notes_with(self, text: str, entry: Entry) -> list[ShownRuling]:
        wanted = comparable(text)
        return [note for note in self.read(entry) if wanted and wanted in entry.comparable[note]]


@dataclass(frozen=True, eq=False)
class MentionField(NamingField):
    related: Callable[[Book, Entry], Iterable[PoolCard]]

    def match(self, term: Term, scope: Scope) -> Bits:
        book, card = book_in(scope), self.card(term, scope)
        # A name stands for all its versions, and a slug for one.
        versions = book.versions_of(card) if name_key(term.value) == card.name_key else []
        named = [book.entries[card.slug], *versions]
        return scope.with_slugs(c.slug for entry in named for c in self.related(book, entry))


def having(meaning: str, read: Callable[[Entry], object]) -> Flag:
    return Flag(meaning, lambda scope: _where(scope, read))


def wanted_terms(node: Node) -> Iterator[Term]:
    """A query's terms, without those that it excludes."""
    if isinstance(node, Term):
        yield node
    elif not isinstance(node, Not):
        for part in node.parts:
            yield from wanted_terms(part)


def _where(scope: Scope, test: Callable[[Entry], object]) -> Bits:
    return scope.with_slugs(slug for slug, entry in book_in(scope).entries.items() if test(entry))
