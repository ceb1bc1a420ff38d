"""The pictures that an export points at: sheets, single cards and backs.

A release has one fixed set of them, whatever the deck. So no picture tells what a deck holds,
and only a designer's change can add to what the site draws and stores.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Self

from django.urls import reverse

from cards.faces.face import Back, back_digest, face_of
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, content_hash
from cards.pools.store import batches
from decks.online.models import KeptPicture

# Six faces across and four down stay within the 4096 pixels that Tabletop Simulator advises.
MOST_COLUMNS, MOST_ROWS = 6, 4
SHEET_SLOTS = MOST_COLUMNS * MOST_ROWS


@dataclass(frozen=True)
class Picture:
    digest: str
    slugs: tuple[str, ...] = ()
    back: str = ""
    columns: int = 1
    rows: int = 1

    @classmethod
    def of_cards(cls, release: OpenRelease, cards: Sequence[PoolCard]) -> Self:
        grid = _grid(len(cards))
        faces = [face_of(release, card).digest for card in cards]
        return cls(_digest([grid, faces]), tuple(card.slug for card in cards), "", *grid)

    @classmethod
    def of_back(cls, back: Back) -> Self:
        return cls(_digest(back_digest(back)), back=back.name)

    @property
    def path(self) -> str:
        return reverse("online-picture", args=[self.digest])


def keep(release: OpenRelease, pictures: Collection[Picture]) -> None:
    """From now on their addresses answer, whatever becomes of the cards. It draws nothing."""
    for batch in batches(pictures):
        rows = KeptPicture.objects.filter(digest__in=[picture.digest for picture in batch])
        kept = set(rows.values_list("digest", flat=True))
        new = [
            KeptPicture(pool_id=release.pool.hash, release=release.name, **vars(picture))
            for picture in batch
            if picture.digest not in kept
        ]
        KeptPicture.objects.bulk_create(new, ignore_conflicts=True)


def _grid(cards: int) -> tuple[int, int]:
    """Columns and rows. A sheet of several cards has two of each, as in the game's own dialog."""
    if cards == 1:
        return 1, 1
    rows = max(2, ceil(cards / MOST_COLUMNS))
    return max(2, ceil(cards / rows)), rows


def _digest(content: object) -> str:
    return content_hash(content)[:20]
