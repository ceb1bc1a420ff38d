"""An import as JSON. The page and the terminal show this same value."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from cards.draft.editing import batch
from cards.draft.editing.demonstration import demonstration_cards
from cards.files.importing.merging import FORMAT, WHOLE_CARD, Difference
from cards.files.importing.plan import ImportPlan, NewWord
from cards.files.importing.shipped import GAPS, is_same
from cards.files.importing.wordings import played_text
from cards.files.reading.dialect import CARD_FILES
from cards.files.reading.rows import CardFile, Fault, Place
from cards.plugins.game import Values
from cards.pools.differences import FieldChange, PoolChanges, Side, compare_pools
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PARTIAL, UNKNOWN
from engine.core.errors import InputError


def report(plan: ImportPlan, after: ResolvedPool, errors: list[Values], is_idle: bool) -> Values:
    changes, differences = compare_pools(plan.draft, after), plan.merge.differences
    return {
        "ready": not (errors or open_questions(plan)),
        "changes_draft": not is_idle,
        "remembers": {"columns": len(plan.to_remember.mapping), "ids": len(plan.to_remember.ids)},
        "files": [_file(file, layer) for file, layer in zip(plan.files, plan.layers, strict=True)],
        "errors": errors,
        **card_changes(changes, after, plan.listed, errors),
        "format": _fields(changes.format),
        "unknown_yields": _words(plan.new_yields),
        "unknown_keywords": _words(plan.new_keywords),
        "near_misses": _near_misses(plan),
        "conflicts": [_difference(plan, one) for one in differences if one.is_conflict],
        "kept": [_difference(plan, one) for one in differences if not one.is_conflict],
        "contradictions": list(_contradictions(plan, after)),
        "hidden": [] if errors else list(_hidden(plan, after)),
        "unplayable": list(_unplayable([*changes.added, *(c.after for c in changes.changed)])),
        "lacking": [_card(c) | {"retired": c.slug in plan.retiring} for c in plan.lacking],
        "notices": [*_notices(plan), *_demonstration_notice(plan, after, changes.added)],
    }


def card_changes(
    changes: PoolChanges, after: ResolvedPool, slugs: Iterable[str], errors: list[Values]
) -> Values:
    touched = changes.slugs | {error["card"] for error in errors}
    listed = map(after.cards.get, slugs)
    return {
        "added": [_card(card) | {"summary": _summary(card)} for card in changes.added],
        "changed": [_card(c.after) | {"fields": _fields(c.fields)} for c in changes.changed],
        "unchanged": [_card(card) for card in listed if card and card.slug not in touched],
        "removed": [_card(card) for card in changes.removed],
    }


def errors_of(plan: ImportPlan, card_faults: Iterable[batch.Fault]) -> list[Values]:
    errors = [_error(fault) for fault in plan.faults]
    for fault in card_faults:
        place = plan.place_of(fault.slug, fault.field) or Place("The draft")
        errors.append(_error(Fault(place, fault.code, fault.message)) | {"card": fault.slug})
    order = {file.name: index for index, file in enumerate(plan.files)}
    return sorted(errors, key=lambda error: (order.get(error["file"], -1), error["row"] or 0))


def open_questions(plan: ImportPlan) -> list[Values]:
    """What stops an import until the designer has answered, as errors."""
    return [*_refusals_of_words(plan), *_refusals_of_conflicts(plan)]


def _refusals_of_conflicts(plan: ImportPlan) -> Iterator[Values]:
    for conflict in plan.merge.open_conflicts:
        cell = _difference(plan, conflict)
        cause = (
            f"{cell['name']}, {cell['label']}: the file has {cell['in_file']}, but the draft was "
            f"changed to {cell['in_draft']}. Say which holds (--prefer or --choose)."
        )
        card = None if conflict.slug == FORMAT else conflict.slug
        yield _error(Fault(conflict.place, "conflict", cause)) | {"card": card}


def _difference(plan: ImportPlan, one: Difference) -> Values:
    if one.field == WHOLE_CARD:
        label, sheet, draft = "the whole card", "this card", "no such card"
    elif one.slug == FORMAT and one.field in plan.draft.format_values:
        label, sheet, draft = (
            plan.draft.game.format_label(one.field),
            str(one.sheet),
            str(one.draft),
        )
    else:
        card = plan.draft.cards[one.slug]
        label = _label(card, one.field)
        sheet, draft = (
            _merged_text(plan.draft, card, one.field, v) for v in (one.sheet, one.draft)
        )
        sheet = Side(one.sheet, sheet, one.stand_in).marked
        draft = Side(one.draft, draft, card.sources.get(one.field, "")).marked
    about = {"key": one.key, "slug": one.slug, "name": one.name, "field": one.field, "label": label}
    return about | {"in_file": sheet, "in_draft": draft, "choice": one.choice} | _place(one.place)


def _merged_text(draft: ResolvedPool, card: PoolCard, field: str, value: Any) -> str:
    """Abilities in words, since a count of them would not tell the two sides apart."""
    if field == "abilities" and value:
        with suppress(InputError):
            return played_text(draft, card.record.values | {"abilities": value, "keywords": None})
    return _text(card, field, value)


def _refusals_of_words(plan: ImportPlan) -> list[Values]:
    """New words stop an import until the designer accepts them, since most are misspellings."""
    request = plan.request
    offers = [
        ("Yield", () if request.add_yields else plan.new_yields, "add it (--add-yields)"),
        (
            "keyword",
            () if request.add_keywords else plan.new_keywords,
            "add it as print-only (--add-keywords)",
        ),
    ]
    return [
        _error(
            Fault(
                new.place,
                f"unknown_{kind.lower()}",
                f"“{new.word}” is not a known {kind}. Correct it, or {offer}.",
            )
        )
        for kind, words, offer in offers
        for new in words
    ]


def _error(fault: Fault) -> Values:
    about = {"card": None, "code": fault.code, "cause": fault.cause, "message": str(fault)}
    return _place(fault.place) | about


def _place(place: Place) -> Values:
    parts = {"file": place.file, "sheet": place.sheet, "row": place.row, "column": place.column}
    return parts | {"place": str(place)}


def _file(file: CardFile, layer: str) -> Values:
    columns = [column for column in file.columns if not column.read_only]
    return {
        "name": file.name,
        "layer": layer,
        "rows": len(file.rows),
        "columns": [
            {"header": c.header, "field": c.field, "example": c.example, "mapped": c.mapped}
            for c in columns
        ],
        "ignored_columns": [column.header for column in columns if column.field is None],
    }


def _card(card: PoolCard) -> Values:
    return {"slug": card.slug, "name": card.name}


def _summary(card: PoolCard) -> str:
    game, values = card.game, card.record.values
    fields = (*game.list_fields, *game.optional_list_fields)
    shown = (field for field in fields if field in card.sources)
    parts = (f"{game.field_labels[field]} {_text(card, field, values[field])}" for field in shown)
    return " · ".join([card.type_line, *parts, *card.text.splitlines()])


def _fields(changes: Sequence[FieldChange]) -> list[Values]:
    return [
        {"field": c.field, "label": c.label, "kind": _kind(c)}
        | {"before": _side(c.before), "after": _side(c.after)}
        for c in changes
    ]


def _kind(change: FieldChange) -> str:
    """What became of a proposal, if it was simply confirmed or dropped."""
    before, after = change.before, change.after
    if before.is_proposal and after.source in (PARTIAL, UNKNOWN):
        return "dropped"
    is_own = after.source not in (*GAPS, "")
    if before.is_proposal and is_own and is_same(change.field, before.value, after.value):
        return "confirmed"
    return "changed"


def _side(side: Side) -> Values:
    return {"value": side.value, "text": side.text, "source": side.source}


def _words(words: Iterable[NewWord]) -> list[Values]:
    return [{"word": new.word} | _place(new.place) for new in words]


def _near_misses(plan: ImportPlan) -> list[Values]:
    return [
        {"name": miss.name, "candidates": [{"slug": s, "name": n} for s, n in miss.candidates]}
        | {"decision": miss.decision}
        | _place(miss.place)
        for miss in sorted(plan.matcher.near_misses, key=lambda miss: miss.name)
    ]


def _contradictions(plan: ImportPlan, after: ResolvedPool) -> Iterator[Values]:
    for slug, by_layer in plan.overlay.stated.items():
        if (card := after.cards.get(slug)) is None or not card.record.lines:
            continue
        stated = (
            f for layer, fields in by_layer.items() for f in fields if card.sources.get(f) == layer
        )
        for field in stated:
            if (rulebook := plan.shipped.contradicted(card, field, after.format)) is not None:
                yield _cell(card, field, card.record.values[field]) | {
                    "rulebook": _text(card, field, rulebook),
                    "lines": list(card.record.lines),
                }


def _hidden(plan: ImportPlan, after: ResolvedPool) -> Iterator[Values]:
    for hidden in plan.overlay.hidden():
        if card := after.cards.get(hidden.slug):
            value = plan.overlay.value_in(hidden.slug, hidden.layer, hidden.field)
            showing = _text(card, hidden.field, card.record.values.get(hidden.field))
            about = {"layer": hidden.layer, "by": hidden.by, "showing": showing}
            yield _cell(card, hidden.field, value) | about


def _unplayable(cards: Iterable[PoolCard]) -> Iterator[Values]:
    for card in cards:
        # Parsing is the slow part, and a card with all of these is spared it.
        needed = CARD_FILES.of(card.game).needed_for_play
        is_doubtful = any(card.sources.get(field) == UNKNOWN for field in needed)
        is_doubtful |= card.sources.get("abilities") == PARTIAL
        if (
            is_doubtful
            and not card.definition.retired
            and (missing := card.game.missing_values(card.definition))
        ):
            yield _card(card) | {"missing": [card.game.field_labels[field] for field in missing]}


def _cell(card: PoolCard, field: str, value: Any) -> Values:
    label = _label(card, field)
    return _card(card) | {"field": field, "label": label, "value": _text(card, field, value)}


def _label(card: PoolCard, field: str) -> str:
    return card.game.field_labels.get(field, field.capitalize())


def _text(card: PoolCard, field: str, value: Any) -> str:
    return "?" if value is None else card.game.describe(field, value) or "none"


def _demonstration_notice(
    plan: ImportPlan, after: ResolvedPool, added: Sequence[PoolCard]
) -> Iterator[str]:
    if added and not plan.request.retire and (count := len(demonstration_cards(after))):
        yield (
            f"Demonstration cards that stay beside yours: {count}. To retire them, declare the "
            "list complete (--complete --retire), or leave them out on the Design page."
        )


def _notices(plan: ImportPlan) -> Iterator[str]:
    yield from (f"{file.name}: {notice}" for file in plan.files for notice in file.notices)
    for header in plan.unused_mappings:
        yield f"No file has a column “{header}” to map."
    for key in sorted(plan.request.choices.keys() - {one.key for one in plan.merge.differences}):
        yield f"There is nothing to choose for “{key}”."
    if count := plan.overlay.edited_proposals:
        yield f"Proposals that the file changes, and so makes your own: {count:,}."
    if count := plan.matcher.unchecked_names:
        yield f"New names that were too many to check for near misses: {count:,}."
