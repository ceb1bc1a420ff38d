"""What a card's page and a page of search results show of the reference."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from cards.pools.rulings import ShownRuling
from cards.reference.book import Book, CardEntry, book_of
from cards.reference.fields import NoteField, book_in, wanted_terms
from cards.search.fields import comparable
from cards.search.scope import Scope
from cards.search.syntax import AllOf, Term, parse_query, quoted
from cards.search.table import table_of


class OtherMatches(NamedTuple):
    """How many cards' rulings, and how many rules sections, hold a query's plain words."""

    ruling_query: str
    cards: int
    sections: int


def entry_context(release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    """Return what a card's page shows of the reference."""
    book = book_of(release)
    return {
        "book": book,
        "entry": book.entries[card.slug],
        "versions": book.versions_of(card),
        "mentioned_by": list(book.mentioned_by(card).items()),
        "topics": book.topics_mentioning(card),
    }


def results_context(scope: Scope, query: str, cards: Sequence[PoolCard]) -> dict[str, Any]:
    """Return what a page of search results shows of the reference."""
    book, tree = book_in(scope), parse_query(query)
    fields = table_of(scope.pool.game).by_name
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
