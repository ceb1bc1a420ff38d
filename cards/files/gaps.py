"""The page and the sheet that list the values still unknown or proposed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalog.display import field_values
from cards.files.downloads import check_kind, download
from cards.files.gaps_sheet import write_gaps_sheet
from cards.pools.lookup import list_releases, release_for
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import GAPS
from cards.web.addresses import release_query
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from engine.core.errors import NotFoundError

_GAPS_PAGE_SIZE = 200
_SHEET_KINDS = ("xlsx", "csv", "tsv")


def cards_with_gaps(pool: ResolvedPool) -> list[PoolCard]:
    return [
        card
        for card in pool.cards.values()
        if not card.record.values.get("retired") and any(_is_gap(card, f) for f in card.sources)
    ]


def _is_gap(card: PoolCard, field: str) -> bool:
    return card.sources.get(field) in GAPS and field not in card.omitted_fields


@require_safe
def gaps_page(request: HttpRequest) -> HttpResponse:
    """List the values that are still unknown or proposed."""
    release = release_for(request)
    cards = cards_with_gaps(release.pool)
    counts = _gap_counts(release.pool, cards)
    if field := request.GET.get("field"):
        if field not in release.pool.game.field_labels:
            raise NotFoundError("unknown_field", f"Cards have no field “{field}”.")
        cards = [card for card in cards if _is_gap(card, field)]
    page = page_to_show(request, cards, _GAPS_PAGE_SIZE)
    context = {
        "release": release,
        "releases": list_releases(release.game),
        "query": release_query(release.game, release.name),
        "counts": counts,
        "field": field,
        "page": page,
        "rows": [(c, [v for v in field_values(c).values() if v.source in GAPS]) for c in page],
    }
    return render(request, "files/gaps.html", context)


@rate_limit("downloads")
@require_safe
def gaps_sheet(request: HttpRequest, kind: str) -> HttpResponse:
    """Download the cards with gaps, as a sheet that can be filled in and imported."""
    check_kind(kind, _SHEET_KINDS)
    release = release_for(request)
    sheet = write_gaps_sheet(release.pool.game, cards_with_gaps(release.pool), kind)
    return download(sheet, release, "-gaps", kind)


def _gap_counts(pool: ResolvedPool, cards: list[PoolCard]) -> list[tuple[str, str, int]]:
    counts = (
        (field, label, sum(_is_gap(card, field) for card in cards))
        for field, label in pool.game.field_labels.items()
    )
    return [count for count in counts if count[2]]
