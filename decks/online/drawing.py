"""A kept picture as a JPEG in RGB, drawn on its first request and then read from the cache."""

import threading
from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from cards.faces.artwork import artwork_file
from cards.faces.cache import read_cached, write_cached
from cards.faces.face import FACES, Face, face_of
from cards.faces.images import back_image, draw, draw_and_store, stored_image
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import content_hash
from cards.pools.store import load_pool
from decks.online.models import KeptPicture
from engine.core.errors import NotFoundError

# A whole table asks for a sheet at once, and each one takes 50 MB while it is drawn.
_ONE_AT_A_TIME = threading.Lock()


class Jpeg(NamedTuple):
    content: bytes
    # False while a card's artwork is missing from the data folder.
    is_final: bool = True


def picture_at(digest: str) -> Jpeg:
    if content := read_cached(_file_of(digest)):
        return Jpeg(content)
    kept = KeptPicture.objects.filter(digest=digest).first()
    if kept is None:
        raise NotFoundError("unknown_picture", "No export from this site has that picture.")
    faces = _faces(kept)
    lost = [face.artwork for face in faces if _lacks_artwork(face)]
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
    return [face_of(release, pool.cards[slug]) for slug in kept.slugs]


def _lacks_artwork(face: Face) -> bool:
    return bool(face.artwork) and not artwork_file(face.artwork)


def _png(face: Face) -> bytes:
    return stored_image(face.digest) or (draw if _lacks_artwork(face) else draw_and_store)(face)


def _back_png(kept: KeptPicture) -> bytes:
    backs = FACES.of(load_pool(kept.pool_id).game).backs
    return back_image(next(back for back in backs if back.name == kept.back))


def _compose(kept: KeptPicture, faces: list[Face]) -> bytes:
    pngs = [_back_png(kept)] if kept.back else map(_png, faces)
    output = BytesIO()
    # Without subsampling, which would blur small coloured text.
    _tiled(pngs, kept.columns, kept.rows).save(output, "JPEG", quality=88, subsampling=0)
    return output.getvalue()


def _tiled(pngs: Iterable[bytes], columns: int, rows: int) -> Image.Image:
    cards = [_square_cornered(png) for png in pngs]
    width, height = cards[0].size
    sheet = Image.new("RGB", (columns * width, rows * height))
    for slot, card in enumerate(cards):
        row, column = divmod(slot, columns)
        sheet.paste(card, (column * width, row * height))
    return sheet


def _square_cornered(png: bytes) -> Image.Image:
    """Both programs round a card themselves, so its corners take the colour of its edge."""
    card = Image.open(BytesIO(png)).convert("RGBA")
    edge = Image.new("RGBA", card.size, card.getpixel((card.width // 2, 3)))
    return Image.alpha_composite(edge, card).convert("RGB")
