"""Finds decks by name, tag, card or author. A deck must match all that is given."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db.models import Q
from django.http import QueryDict

from cards.names import fold, name_key
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from decks.decklist import Decklist
from decks.library.details import bare_tag, one_line
from decks.library.loading import LoadedDeck
from decks.validation.names import card_named
from engine.core.errors import InputError

SEARCH_FIELDS = ("q", "name", "tag", "card", "author")
# These take several values with commas between.
LISTED_FIELDS = ("tag", "card")
MOST_CONDITIONS = 20


def deck_terms(decklist: Decklist, tags: Iterable[str] = ()) -> str:
    """Return `Deck.terms`: one line for each card and tag, so that each matches only whole.

    The maybe pile is left out. An unknown name is kept, since a later release may have that card.
    """
    counted = (entry for entry in decklist.entries if entry.zone != "maybe")
    cards = (_card_term(e.card) if e.card else _unknown_term(e.name) for e in counted)
    return "".join([*cards, *map(tag_term, tags)])


def terms_of(joined: str) -> Iterator[str]:
    """Split `Deck.terms` into its terms."""
    return (f"\n{line}\n" for line in joined.split("\n") if line)


def card_terms(card: PoolCard) -> tuple[str, ...]:
    """Return the terms that find a card. A deck saved before it existed has only its name."""
    names = () if card.is_token else (card.name, *card.other_names)
    return (_card_term(card.slug), *map(_unknown_term, names))


def _card_term(slug: str) -> str:
    return f"\ncard:{slug}\n"


def _unknown_term(name: str) -> str:
    return f"\nunknown:{name_key(name)}\n"


def tag_term(tag: str) -> str:
    return f"\ntag:{fold(tag)}\n"


class Condition(NamedTuple):
    """One condition of a search. A deck meets it by matching any one field."""

    in_name: str = ""
    terms: tuple[str, ...] = ()
    author: str = ""

    def as_filter(self) -> Q:
        ways = [Q(terms__contains=term) for term in self.terms]
        if self.in_name:
            ways.append(Q(name_key__contains=self.in_name))
        if self.author:
            ways.append(Q(owner__in=get_user_model().objects.named(self.author)))
        return reduce(or_, ways, Q(pk__in=[]))

    def is_met_by(self, starter: LoadedDeck) -> bool:
        terms = deck_terms(starter.decklist)
        is_named = bool(self.in_name) and self.in_name in fold(starter.name)
        return is_named or any(term in terms for term in self.terms)


def read_search(params: QueryDict, release: OpenRelease) -> list[Condition]:
    given = [(f, one_line(text)) for f in SEARCH_FIELDS for text in params.getlist(f)]
    if sum(len(text) for _, text in given) > (limit := settings.LIMITS.query_length):
        message = f"A search can have at most {limit:,} characters."
        raise InputError("query_too_long", message, limit=limit)
    conditions = [c for f, text in given if text for c in _conditions(f, text, release)]
    if len(conditions) > MOST_CONDITIONS:
        message = f"A search can have at most {MOST_CONDITIONS} words, tags and cards."
        raise InputError("query_too_long", message, limit=MOST_CONDITIONS)
    return conditions


def starters_found(starters: Iterable[LoadedDeck], search: list[Condition]) -> list[LoadedDeck]:
    return [deck for deck in starters if all(condition.is_met_by(deck) for condition in search)]


def _conditions(field: str, text: str, release: OpenRelease) -> Iterator[Condition]:
    match field:
        case "name":
            yield from (Condition(in_name=fold(word)) for word in text.split())
        case "tag":
            yield from (Condition(terms=(tag_term(bare_tag(t)),)) for t in _listed(text))
        case "card":
            for name in [text] if release.pool.find(text) else _listed(text):
                yield Condition(terms=card_terms(_card_in_any_release(name, release)))
        case "author":
            yield Condition(author=text)
        case _:
            yield from _anywhere(text, release)


def _anywhere(text: str, release: OpenRelease) -> Iterator[Condition]:
    """Yield a condition for each word or card name, to match a name, tag, card or author."""
    phrases = _phrases(text.split(), release)
    # A tag may have several words, too.
    whole_tag = tag_term(bare_tag(text))
    for phrase in phrases:
        card = release.pool.find(phrase)
        terms = (whole_tag, tag_term(bare_tag(phrase)), *(card_terms(card) if card else ()))
        yield Condition(fold(phrase), terms, phrase)


def _phrases(words: list[str], release: OpenRelease) -> Iterator[str]:
    """Split words into card names, longest first: Pacific Sardine is not Sardine."""
    while words:
        lengths = range(min(len(words), MOST_CONDITIONS), 1, -1)
        length = next((n for n in lengths if release.pool.find(" ".join(words[:n]))), 1)
        yield " ".join(words[:length])
        words = words[length:]


def _listed(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _card_in_any_release(name: str, release: OpenRelease) -> PoolCard:
    return release.pool.find(name) or release.card_elsewhere(name) or card_named(name, release.pool)
