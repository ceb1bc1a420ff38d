"""Finds which cards of a pool cannot be printed in full. Faces are measured, never drawn.

Measuring takes milliseconds a card, so one call measures only so many, the likeliest first. Results
are kept in the data folder, and a card is measured again only when it changes.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from cards.faces import face as faces
from cards.faces.artwork import artwork_warnings
from cards.faces.cache import read_cached, write_cached
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, content_hash

CARDS_FOR_A_PAGE = 150
CARDS_FOR_A_COMMAND = 2000

# By a card's digest.
_Measured = dict[str, list[str]]


class Misprint(NamedTuple):
    card: PoolCard
    faults: list[str]


@dataclass(frozen=True)
class Proof:
    misprints: list[Misprint]
    checked: int
    unchecked: int
    # Whether this call's work was kept, so that the next will get further.
    is_kept: bool

    @property
    def total(self) -> int:
        return self.checked + self.unchecked


def proof_of(release: OpenRelease, most: int = CARDS_FOR_A_PAGE) -> Proof:
    cards, file = release.pool.cards.values(), _file_for(release)
    known = _read(file)
    measured = {card.digest: known[card.digest] for card in cards if card.digest in known}
    waiting = sorted((card for card in cards if card.digest not in measured), key=_risk)
    measured |= {card.digest: _measure(release, card) for card in waiting[:most]}
    is_kept = not waiting or write_cached(file, msgspec.json.encode(measured))
    found = (Misprint(card, [*measured.get(card.digest, ()), *_of_artwork(card)]) for card in cards)
    misprints = [misprint for misprint in found if misprint.faults]
    return Proof(misprints, len(measured), len(cards) - len(measured), is_kept)


def card_warnings(release: OpenRelease, card: PoolCard) -> list[str]:
    return [f"{card.name}: {fault}" for fault in (*_measure(release, card), *_of_artwork(card))]


def _measure(release: OpenRelease, card: PoolCard) -> list[str]:
    def faults_in(language: str) -> list[str]:
        face = faces.face_of(release, card, language=language)
        # The footer's length is no fault of a card's, and results are shared between releases.
        return face.design.painter(msgspec.structs.replace(face, release="")).faults

    faults = faults_in("")
    for language in dict.fromkeys(name.language for name in card.record.translations):
        more = (fault for fault in faults_in(language) if fault not in faults)
        faults += [f"with its “{language}” name, {fault}" for fault in more]
    return faults


def _of_artwork(card: PoolCard) -> list[str]:
    return artwork_warnings(card.record.artwork)


def _risk(card: PoolCard) -> tuple[bool, int]:
    """Return the key that orders cards for measuring: letters beyond Cyrillic, then long texts."""
    words = "".join([card.name, card.text, *card.other_names])
    is_usual = words.isascii() or not any(c > "\u052f" and c.isalpha() for c in set(words))
    return is_usual, -(len(card.text) + 40 * card.text.count("\n") + 6 * len(card.name))


def _file_for(release: OpenRelease) -> str:
    inputs = [faces.RENDERER_VERSION, release.pool.format_values, faces.fallback_digests()]
    return f"proofs-{content_hash(inputs)[:20]}.json"


def _read(file: str) -> _Measured:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(read_cached(file) or b"{}", type=_Measured)
    return {}
