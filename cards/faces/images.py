"""Names and caches the PNG images of faces. An address changes whenever its picture does."""

from django.urls import reverse

from cards.faces.cache import read_cached, write_cached
from cards.faces.face import Back, Face, back_digest, face_of
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard

# The Cache-Control of an image whose address holds its digest.
CACHE_FOREVER = "public, max-age=31536000, immutable"


def image_path(release: OpenRelease, card: PoolCard) -> str:
    """Return the site-relative address of a card's image. It draws nothing and makes no query."""
    digest = face_of(release, card).digest
    return reverse("card-image", args=[release.game, release.name, card.slug, digest])


def portrait_path(release: OpenRelease, card: PoolCard) -> str:
    digest = face_of(release, card).digest
    return reverse("card-portrait", args=[release.game, release.name, card.slug, digest])


def stored_image(digest: str) -> bytes | None:
    return read_cached(f"{digest}.png")


def draw(face: Face) -> bytes:
    # Imported here so that a command that only names images does not load the PDF libraries.
    from cards.faces.raster import render_png

    return render_png(face)


def draw_and_store(face: Face) -> bytes:
    return _stored(face.digest, draw(face))


def stored_portrait(digest: str) -> bytes | None:
    return stored_image(f"{digest}-portrait")


def draw_portrait(face: Face, keep: bool) -> bytes:
    from cards.faces.raster import render_portrait

    image = render_portrait(face)
    return _stored(f"{face.digest}-portrait", image) if keep else image


def back_image(back: Back) -> bytes:
    from cards.faces.raster import render_back_png

    digest = back_digest(back)
    return stored_image(digest) or _stored(digest, render_back_png(back))


def _stored(digest: str, image: bytes) -> bytes:
    write_cached(f"{digest}.png", image)
    return image
