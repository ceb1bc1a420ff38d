"""Finds and ranks the cards that match a query."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cards.names import fold, name_key
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.search.query import parse_query


class _Entry(NamedTuple):
    card: PoolCard
    # Lines, so that a phrase cannot run from one name or field into the next.
    names: str
    body: str


class _Term:
    """Matches anywhere in a name (fly: Dragonfly), but elsewhere only where a word starts."""

    def __init__(self, text: str, old_words: Mapping[str, str]) -> None:
        self._key = name_key(text)
        renamed = re.sub(r"\w+", lambda word: old_words.get(word[0], word[0]), text)
        forms = {form.strip(",.;") or form for form in (text, renamed)}
        self._body = re.compile("|".join(map(_at_word_start, sorted(forms))))

    def in_names(self, entry: _Entry) -> bool:
        return bool(self._key) and self._key in entry.names

    def matches(self, entry: _Entry) -> bool:
        return self.in_names(entry) or self._body.search(entry.body) is not None


_entries_by_pool: WeakKeyDictionary[ResolvedPool, list[_Entry]] = WeakKeyDictionary()


def search(release: OpenRelease, query: str) -> list[PoolCard]:
    """The card of exactly that name first, then those with more of the terms in a name."""
    pool = release.pool
    terms = [_Term(text, pool.game.old_words) for text in parse_query(query)]
    if not terms:
        return list(pool.cards.values())
    found = _entries(pool)
    for term in terms:
        found = [entry for entry in found if term.matches(entry)]
    named = pool.find(query)
    found.sort(key=lambda e: (e.card is not named, -sum(term.in_names(e) for term in terms)))
    return [entry.card for entry in found]


def _at_word_start(text: str) -> str:
    # The literal comes first because the regex engine can then skip ahead to it.
    literal = re.escape(text)
    # Only for Latin letters and digits: some scripts put no spaces between their words.
    return rf"{literal}(?<!\w{literal})" if re.match("[a-z0-9]", text) else literal


def _entries(pool: ResolvedPool) -> list[_Entry]:
    if pool not in _entries_by_pool:
        _entries_by_pool[pool] = [_entry(card) for card in pool.cards.values()]
    return _entries_by_pool[pool]


def _entry(card: PoolCard) -> _Entry:
    names = map(name_key, [card.name, *card.other_names])
    fields = [*card.game.searchable_text(card.record.values), *card.text.splitlines()]
    return _Entry(card, "\n".join(names), "\n".join(map(fold, fields)))
