"""Where each card of a release is on Tabletop Simulator's sheets."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from cards.faces.face import face_of
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from decks.online.pictures import SHEET_SLOTS, Picture

# Past this, a deck would fetch mostly cards that it lacks, so each card is a sheet of its own.
MOST_SHEETS_A_PILE = 6
# Clear of the low numbers that other programs use.
_NUMBERS = range(1_000, 100_000)


@dataclass(frozen=True)
class Sheet:
    number: int
    faces: Picture
    back: Picture


@dataclass(frozen=True)
class Slot:
    sheet: Sheet
    index: int

    @property
    def card_id(self) -> int:
        return self.sheet.number * 100 + self.index


def slots_of(release: OpenRelease) -> dict[str, Slot]:
    """By slug. Zoo cards, Aliens, tokens and the Deckend never share a sheet."""
    slots: dict[str, Slot] = {}
    taken: set[int] = set()
    for cards in _sheetfuls(release):
        faces = Picture.of_cards(release, cards)
        back = Picture.of_back(face_of(release, cards[0]).back)
        sheet = Sheet(_free_number(faces, taken), faces, back)
        slots |= {card.slug: Slot(sheet, index) for index, card in enumerate(cards)}
    return slots


def _sheetfuls(release: OpenRelease) -> Iterator[list[PoolCard]]:
    piles: dict[tuple[str, bool], list[PoolCard]] = defaultdict(list)
    for card in release.pool.cards.values():
        piles[face_of(release, card).back.name, card.is_token].append(card)
    for cards in piles.values():
        size = SHEET_SLOTS if len(cards) <= MOST_SHEETS_A_PILE * SHEET_SLOTS else 1
        yield from (cards[start : start + size] for start in range(0, len(cards), size))


def _free_number(faces: Picture, taken: set[int]) -> int:
    """It follows from the picture, so that two players' files agree on what a number means."""
    number = _NUMBERS[int(faces.digest, 16) % len(_NUMBERS)]
    while number in taken:
        number += 1
    taken.add(number)
    return number
