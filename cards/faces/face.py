"""The data that a face is drawn from, and its digest. Nothing here loads a PDF library."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

import msgspec
from django.conf import settings

from cards.faces.artwork import artwork_file
from cards.faces.primitives import Colour
from cards.models import DRAFT
from cards.plugins.game import Definition
from cards.plugins.registry import CARD_PLUGINS, DEFAULT_GAME, GAMES, GameFeature
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool

if TYPE_CHECKING:
    from cards.faces.painting import Painter


@cache
def font_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def fallback_digests() -> list[str]:
    """Return what stands for the fallback fonts in an image's address."""
    return [font_digest(path) for path in settings.FALLBACK_FONTS]


# Raise this with any change to how a face looks: it gives every image a new address.
RENDERER_VERSION = 3

D = TypeVar("D", bound=Definition)
F = TypeVar("F")


class Back(NamedTuple):
    # Only the name is in the image's address, so no two games may share one.
    name: str
    title: str
    caption: str
    colour: Colour
    emblem: str
    ring: tuple[str, ...]


class FaceOf(msgspec.Struct, Generic[D, F], frozen=True, omit_defaults=True):
    """All that a face is drawn from: equal faces look the same.

    Its fields' names and values are hashed into image addresses, so a new field needs a default.
    """

    card: D
    text: str
    sources: dict[str, str]
    release: str
    format: F
    artwork: str = ""
    # It heads the card, above the name that decklists and rules text use.
    translated_name: str = ""
    low_ink: bool = False
    # Fields that get neither a value nor a blank.
    without: tuple[str, ...] = ()
    game: str = DEFAULT_GAME
    # What the face shows that the card's definition does not hold, by the word for it.
    extras: dict[str, str] = {}

    @property
    def design(self) -> "FaceDesign":
        return FACES.of(GAMES[self.game])

    @property
    def back(self) -> Back:
        return self.design.back_of(self)

    @property
    def lacks_artwork(self) -> bool:
        """Whether it has artwork whose file is missing from the data folder."""
        return bool(self.artwork) and not artwork_file(self.artwork)

    @property
    def digest(self) -> str:
        return _digest([RENDERER_VERSION, self, *fallback_digests()])


Face: TypeAlias = FaceOf[Any, Any]


@dataclass(frozen=True, kw_only=True)
class FaceDesign:
    """How a game's cards look."""

    backs: Sequence[Back]
    back_of: Callable[[Face], Back]
    # It alone may load the PDF libraries, since every card of the API names an image.
    painter: Callable[[Face], "Painter"]
    extras: Callable[[PoolCard, ResolvedPool], dict[str, str]] = lambda card, pool: {}


FACES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.face, lacking="has no card faces.")


def face_of(
    release: OpenRelease, card: PoolCard, *, language: str = "", low_ink: bool = False
) -> Face:
    """Return a card's face. A card with no name in the language keeps its own."""
    return FaceOf(
        card.definition,
        card.text,
        dict(card.sources),
        release.name,
        release.pool.format,
        artwork="" if low_ink else card.record.artwork,
        translated_name=translated_name(card, language) if language else "",
        low_ink=low_ink,
        without=card.omitted_fields,
        game=card.game.slug,
        extras=FACES.of(card.game).extras(card, release.pool),
    )


def screen_face(release: OpenRelease, card: PoolCard) -> Face:
    """Return the face of a card's image. It names no published release, so that they can share it.

    The draft's says so, which also keeps a published digest from telling what the draft holds.
    """
    face = face_of(release, card)
    return face if release.name == DRAFT else msgspec.structs.replace(face, release="")


def back_digest(back: Back) -> str:
    return _digest([RENDERER_VERSION, back.name])


def languages_of(pool: ResolvedPool) -> list[str]:
    """Return the tags of the languages in which some card has a name."""
    names = (name for card in pool.cards.values() for name in card.record.translations)
    return sorted({name.language for name in names})


def has_language(pool: ResolvedPool, language: str) -> bool:
    """Return whether some card has a name in the language. For "pt-BR", one in "pt" will do."""
    tag = language.lower()
    return not {tag, tag.partition("-")[0]}.isdisjoint(map(str.lower, languages_of(pool)))


def _digest(content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content, order="deterministic")).hexdigest()[:20]


def translated_name(card: PoolCard, language: str) -> str:
    """Return the card's translated name, or "". Failing one in "pt-BR", one in "pt" will do."""
    names = {other.language.lower(): other.name for other in reversed(card.record.translations)}
    tag = language.lower()
    name = names.get(tag) or names.get(tag.partition("-")[0], "")
    return "" if name == card.name else name
