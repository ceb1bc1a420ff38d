"""Names, records and draws the pictures that an export points at: sheets, cards and backs.

A release has one fixed set of them, whatever the deck. So no picture tells what a deck holds,
and only a designer's change can add to what the site draws and stores.
"""

import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from typing import NamedTuple, Self

from django.urls import reverse
from PIL import Image

from cards.faces.cache import read_cached, write_cached
from cards.faces.face import FACES, Back, Face, back_digest, screen_face
from cards.faces.images import back_image, face_image
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, content_hash
from cards.pools.store import batches, load_pool
from decks.online.models import KeptPicture
from engine.core.errors import NotFoundError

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
        faces = [screen_face(release, card).digest for card in cards]
        return cls(_digest([grid, faces]), tuple(card.slug for card in cards), "", *grid)

    @classmethod
    def of_back(cls, back: Back) -> Self:
        return cls(_digest(back_digest(back)), back=back.name)

    @property
    def path(self) -> str:
        return reverse("online-picture", args=[self.digest])


def keep(release: OpenRelease, pictures: Collection[Picture]) -> None:
    """Record pictures so that their addresses answer from now on, whatever becomes of the cards.

    It draws nothing.
    """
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
    """Return the columns and rows.

    A sheet of several cards has at least two of each, as in the game's own dialog.
    """
    if cards == 1:
        return 1, 1
    rows = max(2, ceil(cards / MOST_COLUMNS))
    return max(2, ceil(cards / rows)), rows


def _digest(content: object) -> str:
    return content_hash(content)[:20]


# A whole table asks for a sheet at once, and each one takes 50 MB while it is drawn.
_ONE_AT_A_TIME = threading.Lock()


class Jpeg(NamedTuple):
    content: bytes
    # False while a card's artwork is missing from the data folder.
    is_final: bool = True


def picture_at(digest: str) -> Jpeg:
    """Return a kept picture as a JPEG. It is drawn on its first request, and then cached."""
    if content := read_cached(_file_of(digest)):
        return Jpeg(content)
    kept = KeptPicture.objects.filter(digest=digest).first()
    if kept is None:
        raise NotFoundError("unknown_picture", "No export from this site has that picture.")
    faces = _faces(kept)
    lost = [face.artwork for face in faces if face.lacks_artwork]
    # A stand-in has another name, so that the artwork shows once its file is restored.
    name = content_hash([digest, lost]) if lost else digest
    with _ONE_AT_A_TIME:
        if not (content := read_cached(_file_of(name))):
            content = _compose(kept, faces)
            write_cached(_file_of(name), content)
    return Jpeg(content, is_final=not lost)


def _file_of(name: str) -> str:
    return f"online/{name}.jpg"


def _faces(kept: KeptPicture) -> list[Face]:
    pool = load_pool(kept.pool_id)
    release = OpenRelease(pool.game.slug, kept.release, pool)
    return [screen_face(release, pool.cards[slug]) for slug in kept.slugs]


def _compose(kept: KeptPicture, faces: list[Face]) -> bytes:
    backs = (b for b in FACES.of(load_pool(kept.pool_id).game).backs if b.name == kept.back)
    pngs = map(back_image, backs) if kept.back else map(face_image, faces)
    cards = [_square_cornered(png) for png in pngs]
    width, height = cards[0].size
    sheet, output = Image.new("RGB", (kept.columns * width, kept.rows * height)), BytesIO()
    for slot, card in enumerate(cards):
        row, column = divmod(slot, kept.columns)
        sheet.paste(card, (column * width, row * height))
    # Without subsampling, which would blur small coloured text.
    sheet.save(output, "JPEG", quality=88, subsampling=0)
    return output.getvalue()


def _square_cornered(png: bytes) -> Image.Image:
    """Fill a card's corners with the colour of its edge: both programs round it themselves."""
    card = Image.open(BytesIO(png)).convert("RGBA")
    edge = Image.new("RGBA", card.size, card.getpixel((card.width // 2, 3)))
    return Image.alpha_composite(edge, card).convert("RGB")
