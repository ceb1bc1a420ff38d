"""The pages that import card files, export releases and list the values still missing."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import retarget

from cards.catalog.display import field_values
from cards.draft.editing.batch import DEFAULT_LAYER
from cards.files.export import CONTENT_TYPES, export_cards, export_sheet
from cards.files.importing.guide import GUIDES
from cards.files.importing.importer import apply_import, preview_import
from cards.files.importing.report import split_wordings
from cards.files.importing.request import REPEATED_OPTIONS, SWITCHES, ImportRequest, posted_import
from cards.files.importing.wordings import waiting_wordings
from cards.files.reading.dialect import CARD_FILES, IGNORE
from cards.models import DRAFT
from cards.plugins.game import Values
from cards.plugins.registry import find_game
from cards.pools.draft_state import read_layers
from cards.pools.lookup import OpenRelease, list_releases, open_release, release_for
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import GAPS, PROPOSALS_LAYER
from cards.tabular.sheets import header_key
from cards.web.access import designer_required
from cards.web.addresses import release_query
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from engine.core.errors import ConflictError, InputError, NotFoundError

MOST_LISTED = 300
_GAPS_PAGE_SIZE = 200
_SHEET_KINDS = ("xlsx", "csv", "tsv")


@rate_limit("downloads")
@require_safe
def export_page(request: HttpRequest, kind: str) -> HttpResponse:
    return export_download(release_for(request), kind)


def export_download(release: OpenRelease, kind: str) -> HttpResponse:
    _check_kind(kind, tuple(CONTENT_TYPES))
    return _download(export_cards(release.pool, kind, release.name), release, "", kind)


def _check_kind(kind: str, kinds: tuple[str, ...]) -> None:
    if kind not in kinds:
        message = f"There is no “{kind}” download. Choose from: {', '.join(kinds)}."
        raise NotFoundError("unknown_format", message, choices=list(kinds))


def _download(data: bytes, release: OpenRelease, suffix: str, kind: str) -> HttpResponse:
    name = f"{release.game}-{release.name}{suffix}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, content_type=CONTENT_TYPES[kind], headers=headers)


@rate_limit("previews", "POST")
@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
    """Show the form, or preview or apply the files that it posts.

    The browser sends the files each time, so a preview has nothing to save.
    """
    if request.method != "POST":
        return _empty_form(request)
    try:
        asked = posted_import(request, _options(request.POST))
        return _apply(request, asked) if request.POST.get("preview") else _preview(request, asked)
    except InputError as error:
        # The last preview stays, because it holds the designer's choices.
        answer = render(request, "files/import_problem.html", {"problem": error.message})
        return retarget(answer, "#import-problem")


def _empty_form(request: HttpRequest) -> HttpResponse:
    game = find_game(request.GET.get("game"))
    layers = read_layers(game.slug)
    names = [layer.name for layer in layers if layer.enabled and layer.name != PROPOSALS_LAYER]
    context = {"layers": names, "default_layer": DEFAULT_LAYER, "has_guide": GUIDES.find(game)}
    return render(request, "files/import.html", context | _draft_link(game.slug))


def _draft_link(game: str) -> Values:
    return {"draft_scope": release_query(game, DRAFT)}


def _options(form: QueryDict) -> dict[str, Any]:
    options: dict[str, Any] = {name: form.getlist(name) for name in REPEATED_OPTIONS}
    for decision, _, pair in (choice.partition(":") for choice in form.getlist("near")):
        if decision in ("same", "rename"):
            options[decision].append(pair)
    options |= {name: name in form for name in SWITCHES}
    options["retire"] &= options["complete"]
    return options | {"encoding": form.get("encoding", "").strip(), "prefer": form.get("prefer")}


def _preview(request: HttpRequest, asked: ImportRequest, conflict: str = "") -> HttpResponse:
    report, choices = preview_import(asked), CARD_FILES.of(find_game(asked.game)).choices
    context = {
        "report": report,
        "asked": asked,
        "conflict": conflict,
        "open_conflicts": sum(cell["choice"] is None for cell in report["conflicts"]),
        "columns": _columns(report, asked, choices),
        "changed": [_by_kind(card) for card in report["changed"][:MOST_LISTED]],
        "field_choices": choices,
        "most": MOST_LISTED,
        **split_wordings(report),
    }
    return render(request, "files/import_preview.html", context)


def _apply(request: HttpRequest, asked: ImportRequest) -> HttpResponse:
    try:
        reason = request.POST.get("reason", "").strip()
        report = apply_import(asked, request.user, reason, request.POST["preview"])
    except ConflictError:
        conflict = "The draft or your choices changed after the preview, so nothing was imported."
        return _preview(request, asked, f"{conflict} This is the new preview.")
    waiting = waiting_wordings(open_release(asked.game, DRAFT).pool)
    context = {"report": report, "wordings": len(waiting)} | _draft_link(asked.game)
    done = render(request, "files/import_done.html", context)
    done["HX-Reswap"] = "outerHTML show:window:top"
    return retarget(done, "#import")


def _by_kind(card: Values) -> Values:
    kinds = ("changed", "confirmed", "dropped")
    return card | {kind: [f for f in card["fields"] if f["kind"] == kind] for kind in kinds}


def _columns(report: Values, asked: ImportRequest, labels: dict[str, str]) -> list[Values]:
    """List each header once, since a mapping holds for every file. Unmatched ones come first."""
    chosen = {header_key(header): field for header, field in asked.mapping.items()}
    columns: dict[str, Values] = {}
    for column in (column for file in report["files"] for column in file["columns"]):
        key = header_key(column["header"])
        label = labels.get(column["field"] or IGNORE)
        is_open = key in chosen or not (column["field"] or column["mapped"])
        columns.setdefault(
            key, column | {"label": label, "chosen": chosen.get(key), "open": is_open}
        )
    return sorted(columns.values(), key=lambda column: not column["open"])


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
    _check_kind(kind, _SHEET_KINDS)
    release = release_for(request)
    sheet = export_sheet(release.pool.game, cards_with_gaps(release.pool), kind)
    return _download(sheet, release, "-gaps", kind)


def _gap_counts(pool: ResolvedPool, cards: list[PoolCard]) -> list[tuple[str, str, int]]:
    counts = (
        (field, label, sum(_is_gap(card, field) for card in cards))
        for field, label in pool.game.field_labels.items()
    )
    return [count for count in counts if count[2]]
