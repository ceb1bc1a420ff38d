from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.pools.lookup import list_releases, release_for
from cards.reference.book import book_of
from cards.reference.glossary import glossary
from cards.reference.sheet import requested_sheet, sheet_response
from cards.reference.topics import search_topics, topic_named
from cards.web.rates import rate_limit


@require_safe
def rules(request: HttpRequest, slug: str = "") -> HttpResponse:
    """Every section, those that a query finds, or the one that the address names."""
    release, query = release_for(request), request.GET.get("q", "")
    book = book_of(release)
    shown = [topic_named(book, slug)] if slug else search_topics(book, query)
    context = {
        "release": release,
        "releases": list_releases(release.game),
        "book": book,
        "query": query,
        "topics": shown,
        "chosen": shown[0] if slug else None,
        "contents": list(book.topics.values()),
        "kept": [(name, request.GET[name]) for name in ("game", "release") if name in request.GET],
    }
    return render(request, "reference/rules.html", context)


@rate_limit("downloads")
@require_safe
def reference_sheet(request: HttpRequest) -> HttpResponse:
    return sheet_response(requested_sheet(request))


@require_safe
def glossary_page(request: HttpRequest) -> HttpResponse:
    entries = glossary(release_for(request).pool)
    return render(request, "reference/glossary.html", {"entries": entries})
