from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards.catalog.fields import column_labels, paragraphs, row_values
from cards.catalog.game_pages import tiles
from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.pools.resolved import PoolCard
from cards.reference.interface import REFERENCES
from cards.reference.pages import results_context
from cards.search import controls, near_names, search
from cards.search.matching import as_meant
from cards.search.scope import Scope
from cards.search.syntax import marked
from cards.search.table import table_of
from cards.web.paging import page_of
from engine.core.errors import InputError

PAGE_SIZE = 60
VIEWS = ("grid", "list", "text")
_KEPT_PARAMETERS = ("game", "release", "view", "page_size")


@require_safe
def card_list(request: HttpRequest) -> HttpResponse:
    release, query = release_for(request), request.GET.get("q", "")
    context = {
        "release": release,
        "releases": list_releases(release.game),
        "query": query,
        "placeholder": table_of(release.pool.game).placeholder,
        "kept": [(name, request.GET[name]) for name in _KEPT_PARAMETERS if request.GET.get(name)],
    }
    try:
        if "field" in request.GET:
            return _add_filter(request, release, query)
        context |= _results(request, release, query)
    except InputError as error:
        context |= {"error": error, "marked": marked(query, error)}
        # While somebody types, a half-written query is no failure of the request.
        status = 200 if "HX-Request" in request.headers else 400
        return render(request, "catalog/list.html", context, status=status)
    return render(request, "catalog/list.html", context)


def _add_filter(request: HttpRequest, release: OpenRelease, query: str) -> HttpResponse:
    """Redirect to the query with a filled-in filter added, so that the address holds it."""
    parameters = request.GET.copy()
    entry = (parameters.pop(name, [""])[-1] for name in ("field", "comparison", "value"))
    parameters["q"] = controls.with_filter(as_meant(release, query), release.pool.game, *entry)
    return redirect(f"{request.path}?{parameters.urlencode()}")


def _results(request: HttpRequest, release: OpenRelease, query: str) -> dict[str, Any]:
    is_reference = REFERENCES.find(release.pool.game) is not None
    view = request.GET.get("view") or ("text" if is_reference else "grid")
    if view not in VIEWS:
        message = f"There is no view “{view}”. Choose from: {', '.join(VIEWS)}."
        raise InputError("invalid_request", message)
    found = search(release, query, request)
    page = page_of(found, request.GET, PAGE_SIZE)
    editor = controls.QueryEditor(as_meant(release, query), release.pool.game)
    cards = list(page) if found else near_names(release, query)
    shown = _shown(found.scope, cards, view)
    if is_reference:
        shown |= results_context(found.scope, as_meant(release, query), cards)
    return shown | {
        "page": page,
        "view": view,
        "views": VIEWS,
        "terms": editor.removable(),
        "filters": list(controls.filter_controls(editor, found)),
        "comparisons": controls.OFFERED_COMPARISONS.items(),
        "sortings": controls.sort_controls(editor),
    }


def _shown(scope: Scope, cards: list[PoolCard], view: str) -> dict[str, Any]:
    if view == "grid":
        return {"tiles": tiles(scope.release, cards)}
    return {
        "columns": column_labels(scope.pool.game),
        "rows": [(card, row_values(card, scope), paragraphs(card)) for card in cards],
    }
