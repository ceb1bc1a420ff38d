"""A card's pictures as a game's own pool has them, which the draft may since have left behind."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cards.artwork import artwork_file
from cards.faces import images
from cards.faces.face import face_of
from cards.releases.lookup import OpenRelease, open_release
from cards.releases.store import load_pool

# The address outlives a change to the way faces are drawn, so it is not kept for good.
_FOR_A_DAY = "public, max-age=86400"


@require_safe
def card_image(
    request: HttpRequest, pool_hash: str, release: str, slug: str, portrait: bool = False
) -> HttpResponse:
    """It serves any card of the pool, and so says nothing of what is in a game."""
    pool = load_pool(pool_hash)
    as_then = OpenRelease(pool.game.slug, open_release(pool.game.slug, release).name, pool)
    face = face_of(as_then, as_then.card(slug))
    is_whole = not face.artwork or bool(artwork_file(face.artwork))
    if portrait:
        image = images.stored_portrait(face.digest) or images.draw_portrait(face, keep=is_whole)
    else:
        draw = images.draw_and_store if is_whole else images.draw
        image = images.stored_image(face.digest) or draw(face)
    caching = _FOR_A_DAY if is_whole else "no-store"
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": caching})
