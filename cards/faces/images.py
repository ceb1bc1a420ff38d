"""Faces as PNG images, at addresses that change whenever the picture does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.urls import reverse

from cards.faces.face import face_of

if TYPE_CHECKING:
    from cards.releases.lookup import OpenRelease
    from cards.releases.resolved import PoolCard

IMAGE_SIZE = (630, 880)


def image_path(release: OpenRelease, card: PoolCard) -> str:
    """The site-relative address of a card's image. It draws nothing and makes no query."""
    digest = face_of(release, card).digest
    return reverse("card-image", args=[release.game, release.name, card.slug, digest])
