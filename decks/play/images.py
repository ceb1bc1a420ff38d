"""A card's pictures as a game's own pool has them, which the draft may since have left behind."""

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from cards.faces import images
from cards.faces.artwork import artwork_file
from cards.faces.face import face_of
from cards.models import DRAFT, Release
from cards.pools.draft_access import draft_is_closed, may_read_draft
from cards.pools.lookup import OpenRelease, open_release
from cards.pools.store import load_pool
from decks.play.printed import image_key

# The address outlives a change to the way faces are drawn, so it is not kept for good.
_FOR_A_DAY = "public, max-age=86400"


@require_safe
def card_image(
    request: HttpRequest, pool_hash: str, release: str, slug: str, portrait: bool = False
) -> HttpResponse:
    """Serve any card of a published pool, and one of a draft's to its readers or by its key."""
    pool = load_pool(pool_hash)
    game = pool.game.slug
    is_open = Release.objects.filter(pool=pool_hash).exclude(name=DRAFT).exists()
    is_open |= constant_time_compare(request.GET.get("key", ""), image_key(request.path))
    if not (is_open or may_read_draft(game)):
        raise draft_is_closed()
    as_then = OpenRelease(
        game, DRAFT if release == DRAFT else open_release(game, release).name, pool
    )
    face = face_of(as_then, as_then.card(slug))
    is_whole = not face.artwork or bool(artwork_file(face.artwork))
    if portrait:
        image = images.stored_portrait(face.digest) or images.draw_portrait(face, keep=is_whole)
    else:
        draw = images.draw_and_store if is_whole else images.draw
        image = images.stored_image(face.digest) or draw(face)
    caching = _FOR_A_DAY if is_whole and is_open else "no-store"
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": caching})
