from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from cards.artwork import artwork_file
from cards.faces.face import face_of
from cards.faces.images import draw, draw_and_store, image_path, stored_image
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


def _png(image: bytes, caching: str) -> HttpResponse:
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": caching})
