"""The food web's page and its API route."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.games.animalia.food_web.drawing import drawings, icons
from cards.games.animalia.food_web.selection import MOST_DIETS, require_food_web, select_web
from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.web.rates import rate_limit
from engine.core.errors import InputError, NotFoundError

_TEMPLATE = "games/animalia/food_web/page.html"


@rate_limit("previews")
@require_safe
def food_web(request: HttpRequest) -> HttpResponse:
    release = release_for(request)
    require_food_web(release.pool.game)
    kept = [(key, request.GET[key]) for key in ("game", "release", "deck") if key in request.GET]
    context = {"release": release, "releases": list_releases(release.game), "kept": kept}
    try:
        context |= _drawn(request, release)
    except NotFoundError:
        raise
    except InputError as error:
        return render(request, _TEMPLATE, context | {"error": error}, status=400)
    return render(request, _TEMPLATE, context)


def _drawn(request: HttpRequest, release: OpenRelease) -> dict[str, Any]:
    selection = select_web(request, release)
    return {
        "selection": selection,
        "deck": selection.deck,
        "web": selection.web,
        "most_diets": MOST_DIETS,
        "drawings": drawings(selection.web, release.pool),
        "icons": icons(selection.web, release.pool),
    }
