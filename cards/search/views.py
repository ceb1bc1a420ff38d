"""The page that explains the search, and its autocomplete."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.pools.lookup import release_for
from cards.search.controls import complete
from cards.search.scope import SearchScope
from cards.search.table import search_table


@require_safe
def search_help(request: HttpRequest) -> HttpResponse:
    table = search_table(release_for(request).pool.game)
    return render(request, "search/help.html", {"table": table})


@require_safe
def completions(request: HttpRequest) -> HttpResponse:
    found = complete(SearchScope(release_for(request), request), request.GET.get("typed", ""))
    return JsonResponse({"completions": [completion._asdict() for completion in found]})
