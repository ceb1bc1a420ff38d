"""Reads a game's glossary: its terms, their meanings and searches for the cards concerned."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import msgspec
from django.conf import settings
from django.utils.text import slugify

from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.pools.resolved import ResolvedPool
from cards.pools.shipped import read_yaml

KEYWORDS = "Keywords"
SYMBOLS = "Symbols"


@dataclass(frozen=True)
class GlossaryEntry:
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


Glossary: TypeAlias = Callable[[ResolvedPool], list[GlossaryEntry]]
GLOSSARIES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.glossary, lacking="has no glossary.")


def glossary(pool: ResolvedPool) -> list[GlossaryEntry]:
    """Return the entries in the order of their sections."""
    return GLOSSARIES.of(pool.game)(pool)


def written_entries(pool: ResolvedPool) -> list[GlossaryEntry]:
    """Return the entries of the game's `glossary.yaml`, with the release's numbers filled in."""
    written = _read(Path(settings.FIXTURES_DIR, pool.game.slug, "glossary.yaml"))
    return [
        GlossaryEntry(
            term, section, entry.meaning.format_map(pool.format_values), entry.search, entry.also
        )
        for section, entries in written.items()
        for term, entry in entries.items()
    ]


@cache
def _read(path: Path) -> dict[str, dict[str, _Written]]:
    return read_yaml(path, dict[str, dict[str, _Written]])
