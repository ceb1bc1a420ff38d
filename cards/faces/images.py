"""Faces as PNG images, at addresses that change whenever the picture does."""

import logging
from pathlib import Path

from django.conf import settings
from django.urls import reverse

from cards.faces.face import Back, Face, back_digest, face_of
from cards.faces.files import write_whole
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard

logger = logging.getLogger(__name__)


def image_path(release: OpenRelease, card: PoolCard) -> str:
    """The site-relative address of a card's image. It draws nothing and makes no query."""
    digest = face_of(release, card).digest
    return reverse("card-image", args=[release.game, release.name, card.slug, digest])


def portrait_path(release: OpenRelease, card: PoolCard) -> str:
    digest = face_of(release, card).digest
    return reverse("card-portrait", args=[release.game, release.name, card.slug, digest])


def stored_image(digest: str) -> bytes | None:
    try:
        return _file_of(digest).read_bytes()
    except OSError:
        return None


def draw(face: Face) -> bytes:
    # Imported here so that a command that only names images does not load the PDF libraries.
    from cards.faces.raster import render_png

    return render_png(face)


def draw_and_store(face: Face) -> bytes:
    return _stored(face.digest, draw(face))


def stored_portrait(digest: str) -> bytes | None:
    return stored_image(f"{digest}-portrait")


def draw_portrait(face: Face, keep: bool) -> bytes:
    from cards.faces.portraits import render_portrait

    image = render_portrait(face)
    return _stored(f"{face.digest}-portrait", image) if keep else image


def back_image(back: Back) -> bytes:
    from cards.faces.raster import render_back_png

    digest = back_digest(back)
    return stored_image(digest) or _stored(digest, render_back_png(back))


def _stored(digest: str, image: bytes) -> bytes:
    path = _file_of(digest)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, image)
    except OSError as error:
        logger.warning("The image %s could not be cached: %s", path.name, error)
    return image


def _file_of(digest: str) -> Path:
    return Path(settings.DATA_HOME) / "faces" / f"{digest}.png"
