"""Faces as PNG images, at addresses that change whenever the picture does."""

import logging
from pathlib import Path

from django.conf import settings
from django.urls import reverse

from cards.faces.face import Face, face_of
from cards.faces.files import write_whole
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard

logger = logging.getLogger(__name__)


def image_path(release: OpenRelease, card: PoolCard) -> str:
    """The site-relative address of a card's image. It draws nothing and makes no query."""
    digest = face_of(release, card).digest
    return reverse("card-image", args=[release.game, release.name, card.slug, digest])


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
    image = draw(face)
    path = _file_of(face.digest)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, image)
    except OSError as error:
        logger.warning("The image of %s could not be cached: %s", face.card.slug, error)
    return image


def _file_of(digest: str) -> Path:
    return Path(settings.DATA_HOME) / "faces" / f"{digest}.png"
