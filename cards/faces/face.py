"""All that a face is drawn from. Equal faces look the same."""

import hashlib

import msgspec

from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format

# Raise this with any change to how a face looks: it gives every image a new address.
RENDERER_VERSION = 1


class Face(msgspec.Struct, frozen=True, omit_defaults=True):
    card: CardDefinition
    text: str
    sources: dict[str, str]
    release: str
    format: Format
    artwork: str = ""

    @property
    def digest(self) -> str:
        content = msgspec.json.encode([RENDERER_VERSION, self], order="deterministic")
        return hashlib.sha256(content).hexdigest()[:20]


def face_of(release: OpenRelease, card: PoolCard) -> Face:
    sources, artwork = dict(card.sources), card.record.artwork
    return Face(card.definition, card.text, sources, release.name, release.pool.format, artwork)
