"""All that a face is drawn from. Equal faces look the same."""

import hashlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

import msgspec

from cards.faces.colours import Colour
from cards.faces.font_files import fallback_digests
from cards.plugins.game import Definition
from cards.plugins.registry import CARD_PLUGINS, DEFAULT_GAME, GAMES, GameFeature
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool

if TYPE_CHECKING:
    from cards.faces.painting import Painter

# Raise this with any change to how a face looks: it gives every image a new address.
RENDERER_VERSION = 3

LOST_ARTWORK = "its artwork is missing from the data folder."

D = TypeVar("D", bound=Definition)
F = TypeVar("F")


class Back(NamedTuple):
    # It alone is in the image's address, so no two games may share one.
    name: str
    title: str
    caption: str
    colour: Colour
    emblem: str
    ring: tuple[str, ...]


class FaceOf(msgspec.Struct, Generic[D, F], frozen=True, omit_defaults=True):
    card: D
    text: str
    sources: dict[str, str]
    release: str
    format: F
    artwork: str = ""
    # It heads the card, above the name that decklists and rules text use.
    translated_name: str = ""
    low_ink: bool = False
    # Fields that get neither a value nor a blank, on a token that no release holds.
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
    def digest(self) -> str:
        return _digest([RENDERER_VERSION, self, *fallback_digests()])


Face: TypeAlias = FaceOf[Any, Any]


class FaceDesign(Protocol):
    """A game's faces. Only `painter` may load the PDF libraries: every API card names an image."""

    @property
    def backs(self) -> Sequence[Back]: ...

    def back_of(self, face: Face) -> Back: ...

    def extras(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]: ...

    def painter(self, face: Face) -> "Painter": ...


FACES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.face, lacking="has no card faces.")


def face_of(
    release: OpenRelease, card: PoolCard, *, language: str = "", low_ink: bool = False
) -> Face:
    """A card with no name in the language keeps its own."""
    return FaceOf(
        card.definition,
        card.text,
        dict(card.sources),
        release.name,
        release.pool.format,
        artwork="" if low_ink else card.record.artwork,
        translated_name=_name_in(language, card) if language else "",
        low_ink=low_ink,
        game=card.game.slug,
        extras=FACES.of(card.game).extras(card, release.pool),
    )


def back_digest(back: Back) -> str:
    return _digest([RENDERER_VERSION, back.name])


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
