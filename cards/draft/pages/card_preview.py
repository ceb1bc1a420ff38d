"""What the card would be if the form were saved. Nothing is written, not even its image."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cards.draft.editing import service
from cards.draft.editing.batch import Fault, Hidden, Preview
from cards.draft.pages.card_editor import CardEditor
from cards.draft.pages.card_fields import EDITORS
from cards.faces.face import face_of
from cards.faces.images import draw
from cards.faces.proofs import card_warnings
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PROPOSAL
from engine.core.errors import InputError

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
    return shown | {"notes": form_notes(editor) | {"fault": ability_fault}}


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
    pool = editor.draft.pool
    wordings = EDITORS.of(pool.game).wordings(editor.form.texts, pool)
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
