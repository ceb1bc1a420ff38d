"""The card editor's page, its live preview and its artwork upload."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.catalog.history import recent_changes
from cards.draft.card_form import CardEditor
from cards.draft.editing import service
from cards.draft.editing.batch import Fault, Hidden, Preview
from cards.draft.editing.demonstration import has_proposals_to_drop
from cards.faces.artwork import store_artwork
from cards.faces.face import face_of
from cards.faces.images import draw, image_path
from cards.faces.proofs import card_warnings
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PROPOSAL
from cards.web.access import designer_required
from cards.web.rates import rate_limit
from cards.web.visit import author_of, design_url, game_of
from engine.core.errors import ConflictError, InputError

_IN_AN_ABILITY = re.compile(r"(?P<path>abilities\[\S*): (?P<reason>.*)", re.DOTALL)
# The schema's complaints, which speak of JSON, as they apply to a control.
_PLAIN_REASONS = {
    r"Object missing required field `(\w+)`": r"Choose or fill in “\1”.",
    r"Expected `.*`, got `null`": "Choose or fill in this one, or remove it.",
    r"Expected `array` of length >= (.*)": r"Add at least \1.",
    r"Expected `int( \| null)?`, got .*": "Give a whole number.",
}


def preview_context(editor: CardEditor) -> dict[str, Any]:
    """Return a preview of a posted form, and add its faults to the form. Nothing is written."""
    batch = editor.batch()
    try:
        preview = service.preview(batch) if batch else None
    except InputError as error:
        editor.form.add_error(None, error.message)
        preview = None
    ability_fault = None
    for fault in preview.faults if preview else ():
        ability_fault = _add_fault(fault, editor) or ability_fault
    shown = _face(editor, preview) if preview and not preview.faults else {"is_stale": True}
    played = _played(editor, preview if batch else _partial_preview(editor))
    notes = form_notes(editor) | {"fault": ability_fault}
    return shown | {"notes": notes, "rules": editor.rules, "played": played}


def _partial_preview(editor: CardEditor) -> Preview | None:
    """Preview a form that has errors, so that a wording is read before the card has a name."""
    if editor.rules is None or editor.form.errors.keys() & {"free_text", "abilities", "type"}:
        return None
    try:
        return service.preview(editor.partial_batch())
    except InputError:
        return None


def _played(editor: CardEditor, preview: Preview | None) -> Values | None:
    if editor.rules is None or preview is None or preview.faults:
        return None
    card = preview.pool.cards.get(preview.slugs[0])
    return editor.rules.played(card, preview.pool, editor.draft.pool) if card else None


def _add_fault(fault: Fault, editor: CardEditor) -> dict[str, str] | None:
    """Put a fault on the form, or return one inside an ability for the script to place."""
    if fault.edit is None:
        editor.form.add_error(None, f"This would break {fault.slug}: {fault.message}")
    elif inside := _IN_AN_ABILITY.fullmatch(fault.message):
        return {"path": inside["path"], "reason": _plain(inside["reason"])}
    else:
        field = fault.field if fault.field in editor.form.fields else None
        editor.form.add_error(field, fault.message)
    return None


def form_notes(editor: CardEditor) -> dict[str, Any]:
    """Return what the page's script puts beside the controls."""
    errors = {name: [_plain(str(e)) for e in found] for name, found in editor.form.errors.items()}
    for formset in editor.lists.formsets.values():
        for row in (row for row in formset if row not in formset.deleted_forms):
            errors |= {row.add_prefix(n): list(map(str, found)) for n, found in row.errors.items()}
    wordings = editor.rules.wordings(editor.form.texts, editor.draft.pool) if editor.rules else []
    return {"errors": errors, "edited": editor.form.edited, "wordings": wordings}


def _plain(reason: str) -> str:
    for pattern, words in _PLAIN_REASONS.items():
        if match := re.fullmatch(pattern, reason):
            return match.expand(words)
    reason = re.sub(r"`([^`]*)`", r"“\1”", reason)
    return reason[:1].upper() + reason[1:]


def hidden_warning(hidden: Hidden, pool: ResolvedPool) -> str:
    label = pool.game.label_of(hidden.field)
    if hidden.by == hidden.layer:
        return f"{label} does not show, because the layer {hidden.layer} is switched off."
    return f"{label} does not show, because the higher layer {hidden.by} sets it too."


def _face(editor: CardEditor, preview: Preview) -> dict[str, Any]:
    warnings = [hidden_warning(hidden, preview.pool) for hidden in preview.hidden]
    card = preview.pool.cards.get(preview.slugs[0])
    if card is None:
        return {"is_stale": True, "warnings": warnings}
    draft = replace(editor.draft, pool=preview.pool)
    return {
        "image": f"data:image/png;base64,{b64encode(draw(face_of(draft, card))).decode()}",
        "warnings": [*warnings, *card_warnings(draft, card), *_remarks(editor, card)],
    }


def _remarks(editor: CardEditor, card: PoolCard) -> Iterator[str]:
    labels = card.game.field_labels
    if missing := dict.fromkeys(card.game.missing_values(card.definition)):
        names = ", ".join(labels[field] for field in missing)
        yield f"It prints, but cannot be played until these are known or marked None: {names}."
    for field, value in editor.form.edits()[0].values.items():
        if value is None and card.sources.get(field) == PROPOSAL:
            yield f"{labels[field]} is unknown, so our proposal stands in for it."


@never_cache
@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def card_form(request: HttpRequest, slug: str = "") -> HttpResponseBase:
    game = game_of(request)
    if request.method != "POST":
        editor = CardEditor(game, slug)
        return _page(request, editor, {"notes": form_notes(editor)})
    editor = CardEditor(game, slug, request.POST)
    try:
        return _save(request, editor)
    except ConflictError as error:
        return _conflict(request, editor, error)
    except InputError as error:
        return _refusal(request, editor, error.message)


@rate_limit("previews")
@designer_required
@require_POST
def card_preview(request: HttpRequest, slug: str = "") -> HttpResponse:
    editor = CardEditor(game_of(request), slug, request.POST)
    return render(request, "draft/card_preview.html", preview_context(editor) | {"is_alone": True})


@rate_limit("previews", "POST")
@designer_required
@require_POST
def upload_artwork(request: HttpRequest) -> HttpResponse:
    """Store a picture and answer with its digest. No card has it until the form is saved."""
    picture = request.FILES.get("picture")
    if picture is None:
        raise InputError("invalid_request", "No picture was sent.")
    return HttpResponse(store_artwork(picture), content_type="text/plain")


def _save(request: HttpRequest, editor: CardEditor) -> HttpResponseBase:
    batch = editor.batch()
    if batch is None:
        return _refusal(request, editor, "")
    applied = service.apply(batch, author_of(request), editor.form.cleaned_data["reason"])
    if applied.change:
        messages.success(request, "Saved in the draft.")
    else:
        messages.info(request, "Nothing was changed.")
    for hidden in applied.hidden:
        messages.warning(request, hidden_warning(hidden, applied.pool))
    if applied.slugs[0] not in applied.pool.cards:
        return redirect(design_url(request, "design-home"))
    return redirect(design_url(request, "design-card", applied.slugs[0]))


def _refusal(request: HttpRequest, editor: CardEditor, cause: str) -> HttpResponse:
    context = preview_context(editor)
    if not context.get("is_stale"):
        editor.form.add_error(None, cause)
        context["notes"] = form_notes(editor)
    return _page(request, editor, context | {"is_refused": True}, status=400)


def _conflict(request: HttpRequest, editor: CardEditor, error: ConflictError) -> HttpResponse:
    theirs = recent_changes(editor.draft.game, editor.slug, editor.seen.revision)
    editor = editor.rebased()
    context = preview_context(editor) | {"conflict": error.message, "theirs": theirs}
    return _page(request, editor, context, status=409)


def _page(
    request: HttpRequest, editor: CardEditor, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    card, pool, rules = editor.card, editor.draft.pool, editor.rules
    page = {
        "card": card,
        "image": image_path(editor.draft, card) if card else "",
        "warnings": card_warnings(editor.draft, card) if card else [],
        "form": editor.form,
        "rows": editor.form.rows,
        "lists": editor.lists.formsets,
        "seen": editor.seen.signed(),
        "rules": rules,
        "played": rules and card and rules.played(card, pool, pool),
        **(rules.menus(pool) if rules else {}),
        "may_drop_proposals": card and has_proposals_to_drop(card),
        "game": editor.draft.game,
    }
    return render(request, "draft/card.html", page | context, status=status)
