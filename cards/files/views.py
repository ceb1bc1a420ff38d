"""The page that imports card files."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import retarget

from cards.draft.editing.batch import DEFAULT_LAYER
from cards.files.importing.guide import GUIDES, is_guide
from cards.files.importing.importer import apply_import, preview_import
from cards.files.importing.likely_sheet import likely_sheet, usual_name
from cards.files.importing.remembered_sheets import all_sheets, checked_name, find_sheet
from cards.files.importing.report import split_wordings
from cards.files.importing.request import REPEATED_OPTIONS, SWITCHES, ImportRequest, posted_files
from cards.files.importing.shapes import ImportSheet
from cards.files.importing.wordings import waiting_wordings
from cards.files.reading.dialect import CARD_FILES, IGNORE
from cards.models import DRAFT
from cards.plugins.game import Values
from cards.plugins.registry import find_game
from cards.pools.draft_state import read_layers
from cards.pools.lookup import open_release
from cards.sources import PROPOSALS_LAYER
from cards.tabular.sheets import header_key
from cards.web.access import designer_required
from cards.web.addresses import release_query
from cards.web.rates import rate_limit
from cards.web.visit import design_url, game_of
from engine.core.errors import ConflictError, InputError

MOST_LISTED = 300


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
        asked = _asked(request)
        return _apply(request, asked) if request.POST.get("preview") else _preview(request, asked)
    except InputError as error:
        # The last preview stays, because it holds the designer's choices.
        answer = render(request, "files/import_problem.html", {"problem": error.message})
        return retarget(answer, "#import-problem")


@designer_required
@require_POST
def forget_sheet(request: HttpRequest) -> HttpResponse:
    sheet = find_sheet(game_of(request), checked_name(request.POST.get("sheet", "")))
    sheet.delete()
    messages.success(request, f"The sheet “{sheet.name}” is forgotten. Its cards stay as they are.")
    return redirect(design_url(request, "design-import"))


def _asked(request: HttpRequest) -> ImportRequest:
    """Read the form. One card file is a living sheet, unless the designer says otherwise."""
    game, form = game_of(request), request.POST
    uploads, source = posted_files(request, form.get("link", ""))
    options = _options(form)
    once = ImportRequest(game, uploads, options, source)
    if form.get("mode") == "once" or not _may_be_sheet(once):
        return once
    name = form.get("sheet", "").strip() or form.get("synced") or likely_sheet(once)
    return ImportRequest(game, uploads, options | {"sheet": name}, source)


def _may_be_sheet(asked: ImportRequest) -> bool:
    return len(asked.uploads) == 1 and not asked.replace and not is_guide(asked)


def _empty_form(request: HttpRequest) -> HttpResponse:
    game = find_game(request.GET.get("game"))
    layers = read_layers(game.slug)
    names = [layer.name for layer in layers if layer.enabled and layer.name != PROPOSALS_LAYER]
    context: Values = {
        "layers": names,
        "default_layer": DEFAULT_LAYER,
        "has_guide": GUIDES.find(game),
    }
    context["sheets"] = list(map(ImportSheet.of, all_sheets(game.slug)))
    return render(request, "files/import.html", context | _draft_link(game.slug))


def _draft_link(game: str) -> Values:
    return {"draft_scope": release_query(game, DRAFT)}


def _options(form: QueryDict) -> dict[str, Any]:
    options: dict[str, Any] = {name: form.getlist(name) for name in REPEATED_OPTIONS}
    for decision, _, pair in (choice.partition(":") for choice in form.getlist("near")):
        if decision in ("same", "rename"):
            options[decision].append(pair)
    # The form always shows a layer, and a remembered sheet has its own.
    if options["layer"] == [DEFAULT_LAYER]:
        options["layer"] = []
    options |= {name: name in form for name in SWITCHES}
    options["retire"] &= options["complete"]
    return options | {"encoding": form.get("encoding", "").strip(), "prefer": form.get("prefer")}


def _preview(request: HttpRequest, asked: ImportRequest, conflict: str = "") -> HttpResponse:
    report, choices = preview_import(asked), CARD_FILES.of(find_game(asked.game)).choices
    context = {
        "report": report,
        "asked": asked,
        "conflict": conflict,
        "may_be_sheet": _may_be_sheet(asked),
        "sheet_name": asked.sheet or request.POST.get("sheet") or usual_name(asked),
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
        conflict = "The draft, the file or your choices changed, so nothing was imported."
        return _preview(request, asked, f"{conflict} This is the new preview.")
    waiting = waiting_wordings(open_release(asked.game, DRAFT).pool)
    shown = open_release(asked.game)
    since = shown.name if report["sheet"] and report["change"] and shown.name != DRAFT else ""
    context = {"report": report, "wordings": len(waiting), "since": since}
    context |= _draft_link(asked.game)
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
