"""Previews an import, or applies it as one all-or-nothing change."""

from dataclasses import replace
from typing import Any

from msgspec import structs, to_builtins

from cards.draft.editing import service
from cards.draft.editing.draft_changes import DraftChanges
from cards.files.importing.guide import guide_among
from cards.files.importing.plan import ImportPlan, load_memory
from cards.files.importing.report import errors_of, findings, open_questions
from cards.files.importing.request import ImportRequest
from cards.files.importing.shapes import ImportFindings, ImportReport
from cards.files.links import is_link
from cards.models import DRAFT, Change, Release, Sheet
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.draft_state import draft_revision
from cards.pools.lookup import open_release
from cards.releases.publishing import needs_baseline
from engine.core.errors import ConflictError, InputError

_ERRORS_IN_A_MESSAGE = 20


def preview_import(request: ImportRequest) -> Values:
    """Return the `ImportReport` of what applying would do, as plain data. It writes nothing."""
    state, plan = _draft_state(request), None
    if guide := guide_among(request):
        found = guide.findings()
    else:
        plan = ImportPlan(request)
        preview = service.preview(plan.batch)
        errors = errors_of(plan, preview.faults)
        found = findings(plan, preview.pool, errors, preview.changes_nothing)
    return _report(request, found, _preview_id(request, state, plan), applied=False)


def apply_import(
    request: ImportRequest, author: Any, reason: str = "", previewed: str | None = None
) -> Values:
    """Import the files, and return the `ImportReport` as plain data.

    With `previewed`, the id of a preview, it does exactly what that preview showed.
    """
    files = ", ".join(upload.name for upload in request.uploads)
    usual = (
        f"Synced “{request.sheet}” from {files}." if request.sheet else f"Imported from {files}."
    )
    reason = reason or usual
    preview_id = ""
    found: ImportFindings | None = None

    def work_out(changes: DraftChanges) -> service.Pending:
        nonlocal preview_id, found
        state, guide = _draft_state(request), guide_among(request)
        plan = None if guide else ImportPlan(request)
        preview_id = _preview_id(request, state, plan)
        if previewed not in (None, preview_id):
            message = "The draft, the files or the options have changed since that preview."
            raise ConflictError("stale_preview", f"{message} Nothing was imported: preview again.")
        if guide:
            found = guide.findings()
            if found.errors:
                raise refusal(to_builtins(found.errors))
            return service.prepare(changes, guide.batch, author, reason)
        assert plan is not None
        pending = _prepare_files(changes, plan, author, reason)
        found = findings(plan, pending.pool, [], changes.changes_nothing)
        return pending

    applied = service.commit(request.game, work_out)
    assert found is not None
    return _report(request, found, preview_id, applied=True, change=applied.change)


def refusal(errors: list[Values], **details: object) -> InputError:
    lines = [error["message"] for error in errors[:_ERRORS_IN_A_MESSAGE]]
    if more := len(errors) - len(lines):
        lines.append(f"And {more:,} more.")
    message = "\n".join(["Nothing was imported.", *lines])
    return InputError("invalid_import", message, errors=errors, **details)


def _prepare_files(
    changes: DraftChanges, plan: ImportPlan, author: Any, reason: str
) -> service.Pending:
    questions = list(open_questions(plan))
    if not (plan.faults or questions):
        try:
            pending = service.prepare(changes, plan.batch, author, reason)
        except InputError as error:
            if "errors" not in error.details:
                raise
        else:
            return replace(pending, write_also=plan.remembering(changes, pending.change))
    # Cards are checked a second time only to give their faults a row and a column.
    raise refusal(to_builtins(errors_of(plan, service.preview(plan.batch).faults) + questions))


def _draft_state(request: ImportRequest) -> object:
    """Return all that a preview depends on, besides the request."""
    draft = Release.objects.values_list("pool", flat=True).get(catalog=request.game, name=DRAFT)
    sheet = Sheet.objects.filter(catalog=request.game, key=name_key(request.sheet or "")).first()
    synced = sheet and sheet.synced.isoformat()
    return [draft, draft_revision(request.game), vars(load_memory(request.game)), synced]


def _preview_id(request: ImportRequest, state: object, plan: ImportPlan | None) -> str:
    # A workbook that is made for each download holds the time at which it was made.
    return request.fingerprint(state, plan.contents if plan and is_link(request.source) else None)


def _report(
    request: ImportRequest,
    found: ImportFindings,
    preview_id: str,
    applied: bool,
    change: Change | None = None,
) -> Values:
    report = ImportReport(
        **structs.asdict(found),
        preview=preview_id,
        applied=applied,
        change=str(change.uuid) if change else None,
        is_shown=open_release(request.game).name == DRAFT,
        needs_baseline=needs_baseline(request.game),
    )
    return dict(to_builtins(report))
