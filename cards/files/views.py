"""The import page. The browser sends the files each time, so a preview has nothing to save."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_http_methods
from django_htmx.http import retarget

from cards.draft.editing.batch import DEFAULT_LAYER
from cards.files.guide.source import GUIDES
from cards.files.importing.outcome import apply_import, preview_import
from cards.files.importing.request import REPEATED_OPTIONS, SWITCHES, ImportRequest
from cards.files.importing.uploads import posted_import
from cards.files.importing.wordings import unchecked_wordings
from cards.files.reading.dialect import CARD_FILES
from cards.files.reading.headers import header_key
from cards.models import DRAFT
from cards.plugins.game import Values
from cards.plugins.registry import find_game
from cards.pools.draft_state import read_layers
from cards.pools.lookup import open_release
from cards.sources import PROPOSALS_LAYER
from cards.web.access import designer_required
from cards.web.addresses import release_query
from cards.web.rates import rate_limit
from engine.core.errors import ConflictError, InputError

MOST_LISTED = 300


@rate_limit("previews", "POST")
@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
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
    report = preview_import(asked)
    context = {
        "report": report,
        "asked": asked,
        "conflict": conflict,
        "open_conflicts": sum(cell["choice"] is None for cell in report["conflicts"]),
        "columns": _columns(report, asked),
        "changed": [_by_kind(card) for card in report["changed"][:MOST_LISTED]],
        "field_choices": CARD_FILES.of(find_game(asked.game)).choices,
        "most": MOST_LISTED,
    }
    return render(request, "files/import_preview.html", context)


def _apply(request: HttpRequest, asked: ImportRequest) -> HttpResponse:
    try:
        reason = request.POST.get("reason", "").strip()
        report = apply_import(asked, request.user, reason, request.POST["preview"])
    except ConflictError:
        conflict = "The draft or your choices changed after the preview, so nothing was imported."
        return _preview(request, asked, f"{conflict} This is the new preview.")
    waiting = unchecked_wordings(open_release(asked.game, DRAFT).pool)
    context = {"report": report, "wordings": len(waiting)} | _draft_link(asked.game)
    done = render(request, "files/import_done.html", context)
    done["HX-Reswap"] = "outerHTML show:window:top"
    return retarget(done, "#import")


def _by_kind(card: Values) -> Values:
    kinds = ("changed", "confirmed", "dropped")
    return card | {kind: [f for f in card["fields"] if f["kind"] == kind] for kind in kinds}


def _columns(report: Values, asked: ImportRequest) -> list[Values]:
    """Each header once, since a mapping holds for every file, and unmatched ones first."""
    chosen = {header_key(header): field for header, field in asked.mapping.items()}
    columns: dict[str, Values] = {}
    for column in (column for file in report["files"] for column in file["columns"]):
        key = header_key(column["header"])
        label = CARD_FILES.of(find_game(asked.game)).choices.get(column["field"] or "ignore")
        is_open = key in chosen or not (column["field"] or column["mapped"])
        columns.setdefault(
            key, column | {"label": label, "chosen": chosen.get(key), "open": is_open}
        )
    return sorted(columns.values(), key=lambda column: not column["open"])
