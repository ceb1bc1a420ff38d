"""Builds addresses and redirects that keep the game and release."""

from collections.abc import Callable
from functools import lru_cache
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import get_script_prefix, reverse
from django_htmx.http import HttpResponseClientRedirect

from cards.plugins.registry import DEFAULT_GAME

# Neither a slug nor a digest has a character that an address would escape.
_STAND_IN_SLUG = "SLUG"
_STAND_IN_DIGEST = "0" * 20


def absolute_url(request: HttpRequest | None, path: str) -> str:
    """Return `path` under the public address, or the request's host, or else as it is."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL.rstrip('/')}{path}"
    return request.build_absolute_uri(path) if request else path


def card_addresses(route: str, has_digest: bool = False, **others: str) -> Callable[..., str]:
    """Return a fast `reverse` for a route that names a card. It takes the slug and any digest."""
    pattern = _reversed(get_script_prefix(), route, has_digest, **others)
    start, _, end = pattern.rpartition(_STAND_IN_SLUG)
    return lambda slug, digest="": start + slug + end.replace(_STAND_IN_DIGEST, digest)


@lru_cache(maxsize=256)
def _reversed(prefix: str, route: str, has_digest: bool, **others: str) -> str:
    digest = {"digest": _STAND_IN_DIGEST} if has_digest else {}
    return reverse(route, kwargs={"slug": _STAND_IN_SLUG, **digest, **others})


@lru_cache(maxsize=256)
def release_query(game: str, release: str) -> str:
    scope = {"release": release} if game == DEFAULT_GAME else {"game": game, "release": release}
    return f"?{urlencode(scope)}"


def game_query(game: str) -> str:
    return "" if game == DEFAULT_GAME else f"?{urlencode({'game': game})}"


def go_to(request: HttpRequest, path: str, keep: tuple[str, ...] = ()) -> HttpResponse:
    """Redirect a page or an htmx request, keeping its game, release and the `keep` parameters."""
    chosen = {key: value for key in ("game", "release", *keep) if (value := request.GET.get(key))}
    address = f"{path}?{urlencode(chosen)}" if chosen else path
    if is_htmx(request):
        return HttpResponseClientRedirect(address)
    return HttpResponseRedirect(address)


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers
