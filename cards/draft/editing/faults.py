"""From errors to a batch's faults, and from those to one refusal."""

import re
from collections.abc import Sequence

from cards.draft.editing.batch import Fault
from engine.core.errors import InputError, NotFoundError
from engine.core.schema import DefinitionError

_FAULTS_TOLD = 3
_FAULTS_LISTED = 200


def fault_from(error: InputError, slug: str, edit: int | None = None) -> Fault:
    if not isinstance(error, DefinitionError):
        return Fault(slug, "", error.message, error.code, edit)
    path = error.path.removeprefix(slug).lstrip(".")
    field = re.split(r"[.\[]", path)[0]
    message = error.reason if path == field else f"{path}: {error.reason}"
    return Fault(slug, field, message, error.code, edit)


def refusal(faults: Sequence[Fault]) -> InputError:
    told = [
        f"{'.'.join(filter(None, [f.slug, f.field]))}: {f.message}" for f in faults[:_FAULTS_TOLD]
    ]
    if len(faults) > _FAULTS_TOLD:
        told.append(f"And {len(faults) - _FAULTS_TOLD:,} more.")
    kind = NotFoundError if faults[0].code == "unknown_card" else InputError
    return kind(faults[0].code, "\n".join(told), errors=faults_json(faults))


def faults_json(faults: Sequence[Fault]) -> list[dict[str, object]]:
    return [
        {"card": f.slug, "field": f.field, "message": f.message, "code": f.code, "edit": f.edit}
        for f in faults[:_FAULTS_LISTED]
    ]
