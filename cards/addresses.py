"""Addresses that leave the site: in the API, on printed sheets and in command output."""

from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from cards.games import DEFAULT_GAME
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard


def absolute_url(request: HttpRequest | None, path: str) -> str:
    """`path` under the public address, or else the request's host. With neither, `path` itself."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL.rstrip('/')}{path}"
    return request.build_absolute_uri(path) if request else path


def card_path(release: OpenRelease, card: PoolCard) -> str:
    """A card's page, as of this release."""
    return reverse("card-detail", args=[card.slug]) + release_query(release.game, release.name)


def release_query(game: str, release: str) -> str:
    scope = {"release": release} if game == DEFAULT_GAME else {"game": game, "release": release}
    return f"?{urlencode(scope)}"


def game_query(game: str) -> str:
    return "" if game == DEFAULT_GAME else f"?{urlencode({'game': game})}"
