from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from cards.artwork import artwork_file
from cards.faces.face import face_of
from cards.faces.images import (
    draw,
    draw_and_store,
    draw_portrait,
    image_path,
    stored_image,
    stored_portrait,
)
from cards.releases.lookup import open_release

_FOR_GOOD = "public, max-age=31536000, immutable"


@require_safe
def card_image(
    request: HttpRequest, game: str, release: str, slug: str, digest: str
) -> HttpResponse:
    """An outdated address gives the image that it gave before, or else leads to today's."""
    image = stored_image(digest)
    if image is None:
        opened = open_release(game, release)
        card = opened.card(slug)
        face = face_of(opened, card)
        if face.digest != digest:
            return redirect(image_path(opened, card))
        if face.artwork and not artwork_file(face.artwork):
            # Kept nowhere, so that the picture shows once its file is restored.
            return _png(draw(face), "no-store")
        image = draw_and_store(face)
    return _png(image, _FOR_GOOD)


@require_safe
def card_portrait(
    request: HttpRequest, game: str, release: str, slug: str, digest: str
) -> HttpResponse:
    """The picture alone. An outdated address that was never drawn gives today's."""
    if image := stored_portrait(digest):
        return _png(image, _FOR_GOOD)
    opened = open_release(game, release)
    face = face_of(opened, opened.card(slug))
    is_whole = not face.artwork or bool(artwork_file(face.artwork))
    image = stored_portrait(face.digest) or draw_portrait(face, keep=is_whole)
    return _png(image, _FOR_GOOD if is_whole and face.digest == digest else "no-store")


def _png(image: bytes, caching: str) -> HttpResponse:
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": caching})
