"""All that a face is drawn from. Equal faces look the same."""

import hashlib
from typing import Literal

import msgspec

from cards.faces.font_files import fallback_digests
from cards.games.animalia.catalog import ANIMALIA
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format

# Raise this with any change to how a face looks: it gives every image a new address.
RENDERER_VERSION = 3

BackKind = Literal["main", "alien", "token"]
LOST_ARTWORK = "its artwork is missing from the data folder."


class Face(msgspec.Struct, frozen=True, omit_defaults=True):
    card: CardDefinition
    text: str
    sources: dict[str, str]
    release: str
    format: Format
    artwork: str = ""
    # It heads the card, above the name that decklists and rules text use.
    translated_name: str = ""
    low_ink: bool = False
    # Fields that get neither a value nor a blank, on a token that no release holds.
    without: tuple[str, ...] = ()

    @property
    def back(self) -> BackKind:
        if self.card.type in ("alien", "deckend"):
            return "alien"
        return "token" if self.card.token else "main"

    @property
    def digest(self) -> str:
        return _digest([RENDERER_VERSION, self, *fallback_digests()])


def face_of(
    release: OpenRelease, card: PoolCard, *, language: str = "", low_ink: bool = False
) -> Face:
    """A card with no name in the language keeps its own."""
    return Face(
        ANIMALIA.definition_of(card),
        card.text,
        dict(card.sources),
        release.name,
        ANIMALIA.format_of(release.pool),
        artwork="" if low_ink else card.record.artwork,
        translated_name=_name_in(language, card) if language else "",
        low_ink=low_ink,
    )


def back_digest(kind: BackKind) -> str:
    return _digest([RENDERER_VERSION, kind])


def languages_of(pool: ResolvedPool) -> list[str]:
    """The tags of the languages in which some card has a name."""
    names = (name for card in pool.cards.values() for name in card.record.translations)
    return sorted({name.language for name in names})


def _digest(content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content, order="deterministic")).hexdigest()[:20]


def _name_in(language: str, card: PoolCard) -> str:
    """Failing a name in "pt-BR", one in "pt" will do."""
    names = {other.language.lower(): other.name for other in reversed(card.record.translations)}
    tag = language.lower()
    name = names.get(tag) or names.get(tag.partition("-")[0], "")
    return "" if name == card.name else name
