"""The pages of the rules sections, the glossary and the reference sheet."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.pools.resolved import PoolCard
from cards.reference.book import book_of, search_topics, topic_named
from cards.reference.glossary import glossary
from cards.reference.sheet import requested_sheet
from cards.web.rates import rate_limit


@require_safe
def rules(request: HttpRequest, slug: str = "") -> HttpResponse:
    """Show every section, those that a query finds, or the one that the address names."""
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
    return sheet_response(request)


@require_safe
def glossary_page(request: HttpRequest) -> HttpResponse:
    entries = glossary(release_for(request).pool)
    return render(request, "reference/glossary.html", {"entries": entries})


def sheet_response(request: HttpRequest) -> HttpResponse:
    # The PDF libraries load late: every command loads the site's routes.
    from cards.reference.sheet_pdf import render_sheet

    sheet = requested_sheet(request)
    headers = {
        "Content-Disposition": content_disposition_header(False, f"reference-{sheet.paper}.pdf"),
        "Cache-Control": "no-cache",
    }
    return HttpResponse(render_sheet(sheet), content_type="application/pdf", headers=headers)


def entry_context(release: OpenRelease, card: PoolCard) -> dict[str, Any]:
    """Return what a card's page shows of the reference."""
    book = book_of(release)
    return {
        "book": book,
        "entry": book.entries[card.slug],
        "versions": book.versions_of(card),
        "mentioned_by": list(book.mentioned_by(card).items()),
        "topics": book.topics_mentioning(card),
    }
