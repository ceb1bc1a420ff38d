"""A release's cards with their rulings and rules sections, and who mentions whom."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from django.utils.text import slugify

from cards.models import Ruling
from cards.pools.guides import Section, sections_in
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import ShownRuling, rulings_in
from cards.reference.interface import REFERENCES, Fact
from cards.reference.mentions import NameFinder
from cards.search.fields import comparable


class Stretch(NamedTuple):
    """Part of a text. It is a mention if it has cards."""

    text: str
    cards: tuple[PoolCard, ...] = ()


@dataclass(frozen=True, eq=False)
class Entry:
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
    """A rules section, with its address."""

    slug: str
    chapter: str
    title: str
    text: str


class Book:
    """It is kept as long as its pool, so it must not refer to the pool itself."""

    def __init__(
        self,
        pool: ResolvedPool,
        rulings: Mapping[str, list[ShownRuling]],
        sections: Sequence[Section],
    ) -> None:
        self.made_from = (rulings, sections)
        self._reference = REFERENCES.of(pool.game)
        self.entries = {
            slug: self._entry(card, rulings.get(slug, [])) for slug, card in pool.cards.items()
        }
        self.topics = {topic.slug: topic for topic in _topics(sections)}
        self._read: dict[str, list[Stretch]] = {}

    @cached_property
    def has_guide(self) -> bool:
        """A guide's rulings are undated. A designer's own do not stand in for them."""
        notes = (note for own in self.made_from[0].values() for note in own)
        return bool(self.topics) or any(note.date is None for note in notes)

    def stretches(self, text: str, about: PoolCard | None = None) -> list[Stretch]:
        """The text, cut at each mention of a card other than the one that it is about."""
        if text not in self._read:
            self._read[text] = list(self._cut(text))
        return [Stretch(s.text) if about in s.cards else s for s in self._read[text]]

    def mentions(self, texts: Iterable[str], about: PoolCard | None = None) -> list[PoolCard]:
        found = (s.cards for text in texts for s in self.stretches(text, about))
        return list(dict.fromkeys(card for cards in found for card in cards))

    def mentioned_by(self, card: PoolCard) -> dict[Entry, list[str]]:
        """The other cards that name it, each with the passages that do."""
        return self._backlinks.get(card, {})

    def topics_mentioning(self, card: PoolCard) -> list[Topic]:
        return self._topics_by_card.get(card, [])

    def topics_with(self, phrases: Iterable[str]) -> list[Topic]:
        wanted = [comparable(phrase) for phrase in phrases]
        return [t for t, text in self._folded_topics if all(phrase in text for phrase in wanted)]

    def versions_of(self, card: PoolCard) -> list[Entry]:
        """The other cards of its name."""
        same = (entry for entry in self.entries.values() if entry.card.name_key == card.name_key)
        return [entry for entry in same if entry.card is not card]

    def _entry(self, card: PoolCard, notes: list[ShownRuling]) -> Entry:
        errata = [note for note in notes if note.kind == Ruling.Kind.ERRATUM]
        rulings = [note for note in notes if note.kind != Ruling.Kind.ERRATUM]
        return Entry(card, self._reference.facts(card), errata, rulings)

    def _cut(self, text: str) -> Iterator[Stretch]:
        done = 0
        for start, end, slugs in self._finder.mentions(text):
            yield Stretch(text[done:start])
            yield Stretch(text[start:end], tuple(self.entries[slug].card for slug in slugs))
            done = end
        yield Stretch(text[done:])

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
    def _backlinks(self) -> dict[PoolCard, dict[Entry, list[str]]]:
        found: defaultdict[PoolCard, dict[Entry, list[str]]] = defaultdict(dict)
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
    """Rulings can change while the pool stays, so they are read each time and compared."""
    REFERENCES.of(release.pool.game)
    stored = rulings_in(release.game, release.name), sections_in(release.game, release.name)
    books = _books.setdefault(release.pool, {})
    book = books.get(release.name)
    if book is None or book.made_from != stored:
        book = books[release.name] = Book(release.pool, *stored)
    return book
