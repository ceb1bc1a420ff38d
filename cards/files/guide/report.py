"""A guide's import as JSON: the keys of any import's report, and `guide`."""

from collections import Counter
from collections.abc import Iterator

from cards.draft.editing.batch import DEFAULT_LAYER, Preview
from cards.files.guide.plan import GUIDE_LAYER, GuidePlan
from cards.files.importing.report import card_changes
from cards.files.importing.request import ImportRequest
from cards.files.reading.rows import shown
from cards.models import DRAFT, Release, Ruling
from cards.plugins.game import Values
from cards.pools.differences import compare_pools
from cards.pools.guides import stored_guide

_ONLY_OF_CARD_FILES = (
    "format",
    "unknown_yields",
    "unknown_keywords",
    "near_misses",
    "unplayable",
    "conflicts",
    "kept",
)
_FOR_CARD_FILES = ("mapping", "same", "rename", "complete", "keep", "add_yields", "add_keywords")
_LONGEST_QUOTE = 120


def guide_report(request: ImportRequest, plan: GuidePlan, preview: Preview) -> Values:
    """Call it before the plan is applied, since it compares with the guide that is there."""
    errors = list(_errors(plan, preview))
    file = {"name": plan.file.name, "layer": GUIDE_LAYER, "rows": len(plan.listed)}
    lacking = (card for slug, card in plan.shipped.items() if slug not in plan.listed)
    return {key: [] for key in _ONLY_OF_CARD_FILES} | {
        "ready": not errors,
        "changes_draft": not preview.changes_nothing,
        "remembers": {"columns": 0, "ids": 0},
        "files": [file | {"columns": [], "ignored_columns": []}],
        "errors": errors,
        **card_changes(compare_pools(plan.draft, preview.pool), preview.pool, plan.listed, errors),
        "contradictions": list(_contradictions(plan, preview)),
        "hidden": list(_hidden(plan, preview)),
        "lacking": [{"slug": card.slug, "name": card.name, "retired": False} for card in lacking],
        "notices": list(_notices(request, plan)),
        "guide": _contents(plan, preview),
    }


def _contents(plan: GuidePlan, preview: Preview) -> Values:
    guide, pool = plan.file.guide, preview.pool
    cards = (pool.cards[slug] for slug in plan.listed if slug in pool.cards)
    types = Counter(card.record.values["type"] for card in cards)
    kinds = Counter(kind for _, kind, _ in plan.notes)
    before = _pieces(stored_guide(Release.objects.get(catalog=plan.game, name=DRAFT)))
    after = _pieces(plan.batch.guide)
    return {
        "updated": guide.updated,
        "cards": len(plan.listed),
        "types": [
            {"type": name, "label": label, "count": types[name]}
            for name, label in pool.game.type_labels.items()
        ],
        "rulings": kinds[Ruling.Kind.CLARIFICATION],
        "errata": kinds[Ruling.Kind.ERRATUM],
        "sections": [section.title for section in guide.sections],
        "new": (after - before).total(),
        "withdrawn": (before - after).total(),
        "unplaced": [
            one._asdict() | {"text": shown(one.text, _LONGEST_QUOTE)} for one in plan.unplaced
        ],
        "left_out": sorted(set(guide.left_out)),
    }


def _pieces(guide: Values | None) -> Counter[tuple[str, ...]]:
    return Counter(tuple(row) for rows in (guide or {}).values() for row in rows)


def _errors(plan: GuidePlan, preview: Preview) -> Iterator[Values]:
    if not plan.listed:
        yield _error(plan, None, None, "no_cards", "The guide holds no cards.")
    for fault in preview.faults:
        entry = plan.listed.get(fault.slug)
        yield _error(plan, entry.line if entry else None, fault.slug, fault.code, fault.message)


def _error(plan: GuidePlan, line: int | None, slug: str | None, code: str, cause: str) -> Values:
    place = f"{plan.file.name}, line {line}" if line else plan.file.name
    where = {"file": plan.file.name, "sheet": "", "row": line, "column": "", "place": place}
    return where | {"card": slug, "code": code, "cause": cause, "message": f"{place}: {cause}"}


def _contradictions(plan: GuidePlan, preview: Preview) -> Iterator[Values]:
    """Where this copy of the guide differs from the facts that ship."""
    for slug, edit in zip(plan.listed, plan.batch.cards, strict=True):
        if shipped := plan.shipped.get(slug):
            for field in (field for field in edit.values if field != "free_text"):
                before = _text(preview, field, shipped.record.values[field])
                lines = [plan.listed[slug].line]
                yield _cell(plan, preview, slug, field) | {"rulebook": before, "lines": lines}


def _hidden(plan: GuidePlan, preview: Preview) -> Iterator[Values]:
    for one in preview.hidden:
        if card := preview.pool.cards.get(one.slug):
            showing = _text(preview, one.field, card.record.values[one.field])
            about = {"layer": one.layer, "by": one.by, "showing": showing}
            yield _cell(plan, preview, one.slug, one.field) | about


def _cell(plan: GuidePlan, preview: Preview, slug: str, field: str) -> Values:
    values, label = plan.listed[slug].values, preview.pool.game.field_labels[field]
    value = _text(preview, field, values[field])
    return {"slug": slug, "name": values["name"], "field": field, "label": label, "value": value}


def _text(preview: Preview, field: str, value: object) -> str:
    return (value is not None and preview.pool.game.describe(field, value)) or "none"


def _notices(request: ImportRequest, plan: GuidePlan) -> Iterator[str]:
    yield from (f"{plan.file.name}: {notice}" for notice in plan.file.notices)
    if request.layers[0].lower() not in (DEFAULT_LAYER, GUIDE_LAYER):
        yield f"A guide always goes into the layer {GUIDE_LAYER}, not {request.layers[0]}."
    if any(getattr(request, option) for option in _FOR_CARD_FILES):
        yield "The options for card files do nothing for a guide."
