"""Indexes a release's cards, rulings and rules sections, and which of them mention which cards."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from django.utils.text import slugify

from cards.models import Ruling
from cards.names import name_key
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import Section, ShownRuling, rulings_in, sections_in
from cards.reference.interface import REFERENCES, Fact
from cards.reference.mentions import NameFinder
from cards.search.fields import comparable
from cards.search.syntax import check_length, plain_marks
from engine.core.errors import NotFoundError

_BULLET = "- "
_WORD_OR_PHRASE = re.compile(r'"[^"]*"?|[^\s"]+')


class TextSpan(NamedTuple):
    """A piece of a text. It is a mention if it has cards."""

    text: str
    cards: tuple[PoolCard, ...] = ()


@dataclass(frozen=True, eq=False)
class CardEntry:
    card: PoolCard
    facts: list[Fact]
    errata: list[ShownRuling]
    rulings: list[ShownRuling]

    @property
    def texts(self) -> list[str]:
        notes = (note.text for note in (*self.errata, *self.rulings))
        return [text for text in (self.card.text, *notes) if text]

    @cached_property
    def comparable(self) -> dict[ShownRuling, str]:
        """Each erratum and ruling as a search reads it."""
        return {note: comparable(note.text) for note in (*self.errata, *self.rulings)}


@dataclass(frozen=True, eq=False)
class Topic:
    """A rules section, with the slug of its page."""

    slug: str
    chapter: str
    title: str
    text: str


class Book:
    """One release's reference. It is cached as long as its pool, so must not refer to the pool."""

    def __init__(
        self,
        pool: ResolvedPool,
        rulings: Mapping[str, list[ShownRuling]],
        sections: Sequence[Section],
    ) -> None:
        self.sources = (rulings, sections)
        self._reference = REFERENCES.of(pool.game)
        self.entries = {
            slug: self._entry(card, rulings.get(slug, [])) for slug, card in pool.cards.items()
        }
        self.topics = {topic.slug: topic for topic in _topics(sections)}
        self._spans: dict[str, list[TextSpan]] = {}

    @cached_property
    def has_guide(self) -> bool:
        """Whether a guide was imported. Its rulings are undated, unlike a designer's own."""
        notes = (note for own in self.sources[0].values() for note in own)
        return bool(self.topics) or any(note.date is None for note in notes)

    def spans(self, text: str, about: PoolCard | None = None) -> list[TextSpan]:
        """Split the text at each mention of a card other than the one that it is about."""
        if text not in self._spans:
            self._spans[text] = list(self._split(text))
        return [TextSpan(s.text) if about in s.cards else s for s in self._spans[text]]

    def mentions(self, texts: Iterable[str], about: PoolCard | None = None) -> list[PoolCard]:
        found = (s.cards for text in texts for s in self.spans(text, about))
        return list(dict.fromkeys(card for cards in found for card in cards))

    def mentioned_by(self, card: PoolCard) -> dict[CardEntry, list[str]]:
        """Return the other cards that name it, each with the passages that do."""
        return self._backlinks.get(card, {})

    def topics_mentioning(self, card: PoolCard) -> list[Topic]:
        return self._topics_by_card.get(card, [])

    def topics_with(self, phrases: Iterable[str]) -> list[Topic]:
        wanted = [comparable(phrase) for phrase in phrases]
        return [t for t, text in self._folded_topics if all(phrase in text for phrase in wanted)]

    def versions_of(self, card: PoolCard) -> list[CardEntry]:
        """Return the other cards of its name."""
        same = (entry for entry in self.entries.values() if entry.card.name_key == card.name_key)
        return [entry for entry in same if entry.card is not card]

    def entries_named(self, card: PoolCard, name: str) -> list[CardEntry]:
        """Return the card's entry, with all its versions if `name` is its name and not a slug."""
        versions = self.versions_of(card) if name_key(name) == card.name_key else []
        return [self.entries[card.slug], *versions]

    def _entry(self, card: PoolCard, notes: list[ShownRuling]) -> CardEntry:
        errata = [note for note in notes if note.kind == Ruling.Kind.ERRATUM]
        rulings = [note for note in notes if note.kind != Ruling.Kind.ERRATUM]
        return CardEntry(card, self._reference.facts(card), errata, rulings)

    def _split(self, text: str) -> Iterator[TextSpan]:
        done = 0
        for start, end, slugs in self._finder.mentions(text):
            yield TextSpan(text[done:start])
            yield TextSpan(text[start:end], tuple(self.entries[slug].card for slug in slugs))
            done = end
        yield TextSpan(text[done:])

    @cached_property
    def _finder(self) -> NameFinder:
        cards = [entry.card for entry in self.entries.values()]
        texts = [text for entry in self.entries.values() for text in entry.texts]
        return NameFinder(
            ((name, card.slug) for card in cards for name in (card.name, *card.other_names)),
            [*texts, *(topic.text for topic in self.topics.values())],
            self._reference.before_namesake,
        )

    @cached_property
    def _backlinks(self) -> dict[PoolCard, dict[CardEntry, list[str]]]:
        found: defaultdict[PoolCard, dict[CardEntry, list[str]]] = defaultdict(dict)
        for entry in self.entries.values():
            for text in entry.texts:
                for card in self.mentions([text], entry.card):
                    found[card].setdefault(entry, []).append(text)
        return found

    @cached_property
    def _topics_by_card(self) -> dict[PoolCard, list[Topic]]:
        found = defaultdict(list)
        for topic in self.topics.values():
            for card in self.mentions([topic.text]):
                found[card].append(topic)
        return found

    @cached_property
    def _folded_topics(self) -> list[tuple[Topic, str]]:
        return [
            (topic, comparable(f"{topic.title} {topic.text}")) for topic in self.topics.values()
        ]


def _topics(sections: Sequence[Section]) -> Iterator[Topic]:
    taken: set[str] = set()
    for section in sections:
        slug = stem = slugify(section.title, allow_unicode=True) or "section"
        number = 1
        while slug in taken:
            number += 1
            slug = f"{stem}-{number}"
        taken.add(slug)
        yield Topic(slug, *section)


_books: WeakKeyDictionary[ResolvedPool, dict[str, Book]] = WeakKeyDictionary()


def book_of(release: OpenRelease) -> Book:
    """Return the release's book, from the cache if it is current.

    Rulings can change while the pool stays, so they are read each time and compared.
    """
    REFERENCES.of(release.pool.game)
    stored = rulings_in(release.game, release.name), sections_in(release.game, release.name)
    books = _books.setdefault(release.pool, {})
    book = books.get(release.name)
    if book is None or book.sources != stored:
        book = books[release.name] = Book(release.pool, *stored)
    return book


class PassageLine(NamedTuple):
    is_bullet: bool
    spans: list[TextSpan]


def lines_of(book: Book, text: str, about: PoolCard | None = None) -> list[PassageLine]:
    """Split a guide's text into paragraphs and bullets, for the page and the sheet."""
    rows: list[list[TextSpan]] = [[]]
    for span in book.spans(text, about):
        first, *others = span.text.split("\n")
        rows[-1].append(span._replace(text=first))
        rows += [[TextSpan(other)] for other in others]
    return [
        PassageLine(
            first.text.startswith(_BULLET),
            [first._replace(text=first.text.removeprefix(_BULLET)), *rest],
        )
        for first, *rest in rows
        if rest or first.text.strip()
    ]


def search_topics(book: Book, query: str) -> list[Topic]:
    """Return the sections with every word and quoted phrase, in the guide's order."""
    check_length(query)
    return book.topics_with(_WORD_OR_PHRASE.findall(plain_marks(query)))


def topic_named(book: Book, slug: str) -> Topic:
    if topic := book.topics.get(slug):
        return topic
    cause = "" if book.has_guide else " No guide has been imported into this release."
    message = f"There is no rules section “{slug}”.{cause}"
    raise NotFoundError("unknown_section", message, choices=list(book.topics))
