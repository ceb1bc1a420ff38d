"""Names and caches the PNG images of faces. An address changes whenever its picture does."""

from collections.abc import Callable

from cards.faces.cache import read_cached, write_cached
from cards.faces.face import Back, Face, back_digest, screen_face
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from cards.web.addresses import card_addresses

# The Cache-Control of an image whose address holds its digest.
CACHE_FOREVER = "public, max-age=31536000, immutable"


def image_path(release: OpenRelease, card: PoolCard) -> str:
    """Return the site-relative address of a card's image. It draws nothing and makes no query."""
    return image_paths(release)(card)


def portrait_path(release: OpenRelease, card: PoolCard) -> str:
    return image_paths(release, "card-portrait")(card)


def image_paths(release: OpenRelease, route: str = "card-image") -> Callable[[PoolCard], str]:
    """Return a faster `image_path`, for many cards of one release."""
    address = card_addresses(route, has_digest=True, game=release.game, release=release.name)
    return lambda card: address(card.slug, screen_face(release, card).digest)


def stored_image(digest: str) -> bytes | None:
    return read_cached(f"{digest}.png")


def draw(face: Face) -> bytes:
    # Imported here so that a command that only names images does not load the PDF libraries.
    from cards.faces.raster import render_png

    return render_png(face)


def face_image(face: Face) -> bytes:
    return _cached(face.digest, lambda: draw(face), keep=not face.lacks_artwork)


def stored_portrait(digest: str) -> bytes | None:
    return stored_image(f"{digest}-portrait")


def portrait_image(face: Face) -> bytes:
    from cards.faces.raster import render_portrait

    name = f"{face.digest}-portrait"
    return _cached(name, lambda: render_portrait(face), keep=not face.lacks_artwork)


def back_image(back: Back) -> bytes:
    from cards.faces.raster import render_back_png

    return _cached(back_digest(back), lambda: render_back_png(back))


def _cached(name: str, render: Callable[[], bytes], keep: bool = True) -> bytes:
    """Return an image from the cache, or else render it.

    One that lacks its artwork is not kept, so that the picture shows once its file is restored.
    """
    if image := stored_image(name):
        return image
    image = render()
    if keep:
        write_cached(f"{name}.png", image)
    return image
