"""An import's preview, and its one all-or-nothing change."""

from dataclasses import replace
from typing import Any

from cards.draft.editing import service
from cards.draft.editing.restored_wordings import mark_wordings_stale
from cards.draft.editing.workbench import Workbench
from cards.files.guide.plan import GuidePlan
from cards.files.guide.report import guide_report
from cards.files.guide.source import guide_among
from cards.files.importing.memory import recall, remember
from cards.files.importing.plan import ImportPlan
from cards.files.importing.report import errors_of, open_questions, report
from cards.files.importing.request import ImportRequest
from cards.models import DRAFT, Change, Release
from cards.plugins.game import Values
from cards.pools.draft_queries import draft_revision
from cards.pools.lookup import open_release
from cards.releases.publishing import needs_baseline
from engine.core.errors import ConflictError, InputError

_ERRORS_IN_A_MESSAGE = 20


def preview_import(request: ImportRequest) -> Values:
    """What applying would do, faults included. It writes nothing."""
    preview_id = _preview_id(request)
    if file := guide_among(request):
        guide = GuidePlan(request.game, file)
        shown = guide_report(request, guide, service.preview(guide.batch))
        return _state(request, preview_id, applied=False) | shown
    plan = ImportPlan(request)
    preview = service.preview(plan.batch)
    errors = errors_of(plan, preview.faults)
    shown = report(plan, preview.pool, errors, preview.changes_nothing)
    return _state(request, preview_id, applied=False) | shown


def apply_import(
    request: ImportRequest, author: Any, reason: str = "", previewed: str | None = None
) -> Values:
    """With `previewed`, the id of a preview, it does exactly what that preview showed."""
    reason = reason or _reason(request)
    preview_id = ""
    shown: Values = {}

    def work_out(bench: Workbench) -> service.Pending:
        nonlocal preview_id, shown
        preview_id = _preview_id(request)
        if previewed not in (None, preview_id):
            message = "The draft, the files or the options have changed since that preview."
            raise ConflictError("stale_preview", f"{message} Nothing was imported: preview again.")
        if file := guide_among(request):
            guide = GuidePlan(request.game, file)
            pending, shown = _prepare_guide(bench, request, guide, author, reason)
        else:
            pending, shown = _prepare_files(bench, ImportPlan(request), author, reason)
        return pending

    applied = service.commit(request.game, work_out)
    return _state(request, preview_id, applied=True, change=applied.change) | shown


def refusal(errors: list[Values], **details: object) -> InputError:
    lines = [error["message"] for error in errors[:_ERRORS_IN_A_MESSAGE]]
    if more := len(errors) - len(lines):
        lines.append(f"And {more:,} more.")
    message = "\n".join(["Nothing was imported.", *lines])
    return InputError("invalid_import", message, errors=errors, **details)


def _prepare_files(
    bench: Workbench, plan: ImportPlan, author: Any, reason: str
) -> tuple[service.Pending, Values]:
    pending = _prepare_batch(bench, plan, author, reason)
    game, memory, reworded = plan.request.game, plan.to_remember, plan.reworded()

    def write_also() -> None:
        remember(game, memory)
        mark_wordings_stale(game, reworded)

    shown = report(plan, pending.pool, [], bench.changes_nothing)
    return replace(pending, write_also=write_also), shown


def _prepare_batch(bench: Workbench, plan: ImportPlan, author: Any, reason: str) -> service.Pending:
    questions = open_questions(plan)
    if not (plan.faults or questions):
        try:
            return service.prepare(bench, plan.batch, author, reason)
        except InputError as error:
            if "errors" not in error.details:
                raise
    # Cards are checked a second time only to give their faults a row and a column.
    raise refusal(errors_of(plan, service.preview(plan.batch).faults) + questions)


def _prepare_guide(
    bench: Workbench, request: ImportRequest, plan: GuidePlan, author: Any, reason: str
) -> tuple[service.Pending, Values]:
    shown = guide_report(request, plan, service.preview(plan.batch))
    if shown["errors"]:
        raise refusal(shown["errors"])
    return service.prepare(bench, plan.batch, author, reason), shown


def _preview_id(request: ImportRequest) -> str:
    draft = Release.objects.values_list("pool", flat=True).get(catalog=request.game, name=DRAFT)
    return request.fingerprint([draft, draft_revision(request.game), vars(recall(request.game))])


def _reason(request: ImportRequest) -> str:
    return f"Imported from {', '.join(upload.name for upload in request.uploads)}."


def _state(
    request: ImportRequest, preview_id: str, applied: bool, change: Change | None = None
) -> Values:
    return {
        "preview": preview_id,
        "applied": applied,
        "change": str(change.uuid) if change else None,
        "is_shown": open_release(request.game).name == DRAFT,
        "needs_baseline": needs_baseline(request.game),
    }
