"""Serves the images of cards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from cards.faces.face import screen_face
from cards.faces.images import (
    CACHE_FOREVER,
    face_image,
    image_path,
    portrait_image,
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
    if image := stored_image(digest):
        return _png(image, CACHE_FOREVER)
    opened, card = _card_at(game, release, slug, digest)
    face = screen_face(opened, card)
    if face.digest != digest:
        return redirect(image_path(opened, card))
    return _png(face_image(face), "no-store" if face.lacks_artwork else CACHE_FOREVER)


@require_safe
def card_portrait(
    request: HttpRequest, game: str, release: str, slug: str, digest: str
) -> HttpResponse:
    """Serve the picture alone. An outdated address that was never drawn gives today's."""
    if image := stored_portrait(digest):
        return _png(image, CACHE_FOREVER)
    face = screen_face(*_card_at(game, release, slug, digest))
    is_final = face.digest == digest and not face.lacks_artwork
    return _png(portrait_image(face), CACHE_FOREVER if is_final else "no-store")


def _card_at(game: str, release: str, slug: str, digest: str) -> tuple[OpenRelease, PoolCard]:
    """Find an address's card. A closed draft answers only to the digest that a reader was given.

    Programs fetch a card's `image_url` without their token, so the digest stands in for it.
    """
    if release == DRAFT:
        with draft_reader(lambda: True):
            draft = open_release(game, DRAFT)
        card = draft.pool.cards.get(slug)
        if card and screen_face(draft, card).digest == digest:
            return draft, card
    opened = open_release(game, release)
    return opened, opened.card(slug)


def _png(image: bytes, caching: str) -> HttpResponse:
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": caching})
