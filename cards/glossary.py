"""The game's terms. Keywords and symbols come from the engine and the release's format."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
from django.conf import settings
from django.utils.text import slugify

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.fixture_files import read_yaml
from cards.releases.resolved import ResolvedPool
from engine.animalia.cards import costs, keywords

KEYWORDS = "Keywords"
SYMBOLS = "Symbols"


@dataclass(frozen=True)
class Entry:
    term: str
    section: str
    meaning: str
    # A query for the cards concerned, or "".
    search: str = ""
    also: tuple[str, ...] = ()

    @property
    def slug(self) -> str:
        return slugify(f"symbol {self.term}" if self.section == SYMBOLS else self.term, True)


class _Written(msgspec.Struct, forbid_unknown_fields=True):
    meaning: str
    search: str = ""
    also: tuple[str, ...] = ()


def glossary(pool: ResolvedPool) -> list[Entry]:
    """In the order of its sections."""
    written = _read(Path(settings.FIXTURES_DIR, pool.game.slug, "glossary.yaml"))
    terms = (
        Entry(term, section, entry.meaning.format_map(pool.format_values), entry.search, entry.also)
        for section, entries in written.items()
        for term, entry in entries.items()
    )
    return [*_keywords(pool), *_symbols(pool), *terms]


def keyword_meaning(keyword: str) -> str:
    return keywords.reminder(keyword) or "It prints on the card, but games here do not play it."


@cache
def _read(path: Path) -> dict[str, dict[str, _Written]]:
    return read_yaml(path, dict[str, dict[str, _Written]])


def _keywords(pool: ResolvedPool) -> Iterator[Entry]:
    names = {
        *keywords.RULE_KEYWORDS,
        *keywords.ABILITY_KEYWORDS,
        *ANIMALIA.format_of(pool).print_only_keywords,
    }
    for name in sorted(names):
        yield Entry(name, KEYWORDS, keyword_meaning(name), _query("kw", name))


def _symbols(pool: ResolvedPool) -> Iterator[Entry]:
    for name in ANIMALIA.format_of(pool).resource_types:
        yield Entry(name, SYMBOLS, f"Exhaust a ready {name} Resource.", _query("cost", name))
    for name in ANIMALIA.format_of(pool).yields:
        if name not in costs.SPECIAL_SYMBOLS:
            meaning = f"A Yield. In a cost, consume Animalia that yield {name}."
            yield Entry(name, SYMBOLS, meaning, _query("y", name))
    for name, meaning in costs.SPECIAL_SYMBOLS.items():
        yield Entry(name, SYMBOLS, meaning, _query("cost", name))
    for name, meaning in costs.ACTIVATION_SYMBOLS.items():
        yield Entry(name, SYMBOLS, meaning, _query("o", name))


def _query(field: str, name: str) -> str:
    words = name.lower().replace('"', "")
    return f"{field}:{words}" if words.isalnum() else f'{field}:"{words}"'
