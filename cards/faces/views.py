"""Serves the images of cards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from cards.faces.face import face_of
from cards.faces.images import (
    CACHE_FOREVER,
    draw,
    draw_and_store,
    draw_portrait,
    image_path,
    stored_image,
    stored_portrait,
)
from cards.models import DRAFT
from cards.pools.draft_access import draft_reader
from cards.pools.lookup import OpenRelease, open_release
from cards.pools.resolved import PoolCard


@require_safe
def card_image(
    request: HttpRequest, game: str, release: str, slug: str, digest: str
) -> HttpResponse:
    """Serve a face.

    An outdated address gives the image that it gave before, or else leads to today's.
    """
    image = stored_image(digest)
    if image is None:
        opened, card = _card_at(game, release, slug, digest)
        face = face_of(opened, card)
        if face.digest != digest:
            return redirect(image_path(opened, card))
        if face.lacks_artwork:
            # Kept nowhere, so that the picture shows once its file is restored.
            return _png(draw(face), "no-store")
        image = draw_and_store(face)
    return _png(image, CACHE_FOREVER)


@require_safe
def card_portrait(
    request: HttpRequest, game: str, release: str, slug: str, digest: str
) -> HttpResponse:
    """Serve the picture alone. An outdated address that was never drawn gives today's."""
    if image := stored_portrait(digest):
        return _png(image, CACHE_FOREVER)
    face = face_of(*_card_at(game, release, slug, digest))
    is_whole = not face.lacks_artwork
    image = stored_portrait(face.digest) or draw_portrait(face, keep=is_whole)
    return _png(image, CACHE_FOREVER if is_whole and face.digest == digest else "no-store")


def _card_at(game: str, release: str, slug: str, digest: str) -> tuple[OpenRelease, PoolCard]:
    """Find an address's card. A closed draft answers only to the digest that a reader was given.

    Programs fetch a card's `image_url` without their token, so the digest stands in for it.
    """
    if release == DRAFT:
        with draft_reader(lambda: True):
            draft = open_release(game, DRAFT)
        card = draft.pool.cards.get(slug)
        if card and face_of(draft, card).digest == digest:
            return draft, card
    opened = open_release(game, release)
    return opened, opened.card(slug)


def _png(image: bytes, caching: str) -> HttpResponse:
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": caching})
