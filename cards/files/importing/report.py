"""Builds the report of an import of card files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

from cards.draft.editing import batch
from cards.draft.editing.demonstration import demonstration_cards
from cards.files.importing import shapes
from cards.files.importing.merging import FORMAT_SLUG, WHOLE_CARD, Difference
from cards.files.importing.plan import ImportPlan
from cards.files.importing.shipped import is_same
from cards.files.importing.sync.deleted_rows import Fate
from cards.files.importing.sync.sheet import Sync
from cards.files.links import is_link, read_link
from cards.files.reading.dialect import CARD_FILES
from cards.files.reading.rows import CardFile, Fault, Place
from cards.plugins.game import Values
from cards.pools.differences import FieldChange, FieldState, PoolChanges, compare_pools
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import GAPS, PARTIAL, UNKNOWN


def findings(
    plan: ImportPlan, after: ResolvedPool, errors: list[shapes.ImportFault], is_idle: bool
) -> shapes.ImportFindings:
    """Describe an import of card files. `after` is the draft as the import would leave it."""
    changes, differences = compare_pools(plan.draft, after), plan.merge.differences
    described = [c for c in changes.added if c.is_token and c.slug not in plan.listed]
    lists = card_changes(changes, after, plan.listed, errors)
    lists["added"] = [card for card in lists["added"] if card.slug in plan.listed]
    if plan.sync:
        lists |= _sheet_changes(plan.sync, plan.draft, lists)
    memory, has_news = plan.to_remember, bool(plan.sync and plan.sync.has_news)
    return shapes.ImportFindings(
        ready=not (errors or list(open_questions(plan))),
        changes_draft=not is_idle,
        remembers=shapes.ImportMemory(len(memory.mapping), len(memory.ids), has_news),
        files=[_file(file, layer) for file, layer in zip(plan.files, plan.layers, strict=True)],
        errors=errors,
        **lists,
        renamed=list(_renamed(plan, changes)),
        wordings=list(_wordings(plan, after, errors, changes)),
        tokens=_tokens(described, after),
        extras=plan.extras.described(after),
        format=_fields(changes.format),
        unknown_yields=_words(plan.new_yields),
        unknown_keywords=_words(plan.new_keywords),
        near_misses=sorted(plan.matcher.near_misses, key=lambda miss: miss.name),
        conflicts=[_difference(plan, one) for one in differences if one.is_conflict],
        kept=[_difference(plan, one) for one in differences if not one.is_conflict],
        contradictions=list(_contradictions(plan, after)),
        hidden=[] if errors else list(_hidden(plan, after)),
        unplayable=list(_unplayable([*changes.added, *(c.after for c in changes.changed)])),
        lacking=[
            shapes.ImportLackingCard(c.slug, c.name, c.slug in plan.retiring) for c in plan.lacking
        ],
        notices=list(_notices(plan, after, changes)),
    )


def card_changes(
    changes: PoolChanges,
    after: ResolvedPool,
    slugs: Iterable[str],
    errors: list[shapes.ImportFault],
) -> Values:
    """Return the report's four lists of cards, by their names. `slugs` are the files' cards."""
    touched = changes.slugs | {error.card for error in errors}
    unchanged = (after.cards.get(slug) for slug in slugs if slug not in touched)
    return {
        "added": [shapes.ImportAddedCard(c.slug, c.name, _summary(c)) for c in changes.added],
        "changed": [
            shapes.ImportChangedCard(c.after.slug, c.after.name, _fields(c.fields))
            for c in changes.changed
        ],
        "unchanged": [shapes.ImportCard(card.slug, card.name) for card in unchanged if card],
        "removed": [shapes.ImportRemovedCard(card.slug, card.name) for card in changes.removed],
    }


def _sheet_changes(sync: Sync, draft: ResolvedPool, lists: Values) -> Values:
    """Return the parts of the report that say what became of a sheet's deleted rows."""
    names, retired = {slug: draft.cards[slug].name for slug in sync.fates}, set(sync.retired)
    staying = {
        s: fate for s, fate in sync.fates.items() if fate not in (Fate.REMOVED, Fate.RETIRED)
    }
    leaving = [shapes.ImportRemovedCard(slug, names[slug], retired=True) for slug in retired]
    return {
        "sheet": shapes.ImportSheet.of(sync.sheet),
        "recognised": [
            shapes.ImportRecognisedCard(slug, draft.cards[slug].name, typed)
            for slug, typed in sync.recognised.items()
        ],
        "changed": [card for card in lists["changed"] if card.slug not in retired],
        "removed": sorted([*lists["removed"], *leaving], key=lambda card: card.name),
        "spared": [shapes.ImportSparedCard(s, names[s], staying[s].value) for s in sorted(staying)],
    }


def _renamed(plan: ImportPlan, changes: PoolChanges) -> Iterator[shapes.ImportRenamedCard]:
    """Yield the renames, and also an assumed one that is at fault, so that it can be denied."""
    assumed = plan.sync.renamed if plan.sync else {}
    names = {change.after.slug: change.after.name for change in changes.changed}
    for slug, name in sorted({**assumed, **names}.items(), key=lambda pair: pair[1]):
        if (card := plan.draft.cards.get(slug)) and name != card.name:
            yield shapes.ImportRenamedCard(slug, name, card.name, slug in assumed)


def _wordings(
    plan: ImportPlan, after: ResolvedPool, errors: list[shapes.ImportFault], changes: PoolChanges
) -> Iterator[shapes.ImportWording]:
    """Yield how each of the files' cards plays, unless it prints the engine's own words.

    Of a sheet's cards, those that stay as they were are listed only if they have unread text.
    """
    game, at_fault = after.game, {error.card for error in errors}
    touched = changes.slugs
    for slug in plan.listed:
        card = None if slug in at_fault else after.cards.get(slug)
        if card is None or card.coverage is None:
            continue
        plays, unread = card.coverage
        is_news = not plan.sync or slug in touched
        if unread or (is_news and card.record.values["free_text"]):
            better = CARD_FILES.of(game).rewordings(card) if unread else {}
            parts = [shapes.ImportUnread(u.text, u.reason, better.get(u.text, "")) for u in unread]
            yield shapes.ImportWording(slug, card.name, plays, game.played_text(card), parts)


def split_wordings(report: Values) -> Values:
    """Return a report's wordings as two lists, `whole` and `not_whole`."""
    return {
        "whole": [card for card in report["wordings"] if card["plays"] == "all"],
        "not_whole": [card for card in report["wordings"] if card["plays"] != "all"],
    }


def _tokens(tokens: Sequence[PoolCard], after: ResolvedPool) -> list[shapes.ImportToken]:
    makers: dict[str, list[shapes.ImportCard]] = {token.slug: [] for token in tokens}
    for card in after.cards.values() if tokens else ():
        for slug in makers.keys() & set(after.game.references(card.record.values)):
            makers[slug].append(shapes.ImportCard(card.slug, card.name))
    return [shapes.ImportToken(t.slug, t.name, _summary(t), makers[t.slug]) for t in tokens]


def errors_of(plan: ImportPlan, card_faults: Iterable[batch.Fault]) -> list[shapes.ImportFault]:
    """Return the faults of the files and of the resulting cards, in the order of the rows."""
    errors = [_error(fault) for fault in plan.faults]
    for fault in card_faults:
        place = plan.place_of(fault.slug, fault.field) or Place("The draft")
        errors.append(_error(Fault(place, fault.code, fault.message), fault.slug))
    order = {file.name: index for index, file in enumerate(plan.files)}
    return sorted(errors, key=lambda error: (order.get(error.file, -1), error.row or 0))


def open_questions(plan: ImportPlan) -> Iterator[shapes.ImportFault]:
    """Yield, as errors, what stops an import until the designer has answered.

    New words are among them, since most are misspellings.
    """
    for word, place in () if plan.request.add_yields else plan.new_yields.items():
        cause = f"“{word}” is not a known Yield. Correct it, or add it (--add-yields)."
        yield _error(Fault(place, "unknown_yield", cause))
    for word, place in () if plan.request.add_keywords else plan.new_keywords.items():
        offer = "add it as print-only (--add-keywords)"
        cause = f"“{word}” is not a known keyword. Correct it, or {offer}."
        yield _error(Fault(place, "unknown_keyword", cause))
    for conflict in (one for one in plan.merge.differences if one.choice is None):
        cell = _difference(plan, conflict)
        cause = (
            f"{cell.name}, {cell.label}: the file has {cell.in_file}, but the draft was "
            f"changed to {cell.in_draft}. Say which holds (--prefer or --choose)."
        )
        card = None if conflict.slug == FORMAT_SLUG else conflict.slug
        yield _error(Fault(conflict.place, "conflict", cause), card)


def _difference(plan: ImportPlan, one: Difference) -> shapes.ImportDifference:
    if one.field == WHOLE_CARD:
        label, sheet, draft = "the whole card", "this card", "no such card"
    elif one.slug == FORMAT_SLUG and one.field in plan.draft.format_values:
        label = plan.draft.game.format_label(one.field)
        sheet, draft = str(one.sheet), str(one.draft)
    else:
        card = plan.draft.cards[one.slug]
        label = card.game.label_of(one.field)
        sheet, draft = (
            _merged_text(plan.draft, card, one.field, v) for v in (one.sheet, one.draft)
        )
        sheet = FieldState(one.sheet, sheet, one.stand_in).marked
        sheet = "an empty cell" if one.is_cleared else sheet
        draft = FieldState(one.draft, draft, card.sources.get(one.field, "")).marked
    cell = (one.key, one.slug, one.name, one.field, label)
    return shapes.ImportDifference(*shapes.place_fields(one.place), *cell, sheet, draft, one.choice)


def _merged_text(draft: ResolvedPool, card: PoolCard, field: str, value: Any) -> str:
    if field == "abilities" and value:
        return draft.game.describe_in_full(field, value, draft)
    return _text(card, field, value)


def _error(fault: Fault, card: str | None = None) -> shapes.ImportFault:
    place = shapes.place_fields(fault.place)
    return shapes.ImportFault(*place, card, fault.code, fault.cause, str(fault))


def _file(file: CardFile, layer: str) -> shapes.ImportFile:
    read = (column for column in file.columns if not column.read_only)
    columns = [shapes.ImportColumn(c.header, c.field, c.example, c.mapped) for c in read]
    ignored = [column.header for column in columns if column.field is None]
    encodings = [shapes.ImportEncoding(*choice) for choice in file.encodings]
    return shapes.ImportFile(file.name, layer, len(file.rows), columns, ignored, encodings)


def _summary(card: PoolCard) -> str:
    game, values = card.game, card.record.values
    shown = [field for field in game.list_fields if field in card.sources]
    # Generated text starts with the keywords, but a designer's wording may leave them out.
    if values.get("keywords") and values["free_text"] and "keywords" not in shown:
        shown.append("keywords")
    parts = (f"{game.field_labels[field]} {_text(card, field, values[field])}" for field in shown)
    return " · ".join([card.type_line, *parts, *card.text.splitlines()])


def _fields(changes: Sequence[FieldChange]) -> list[shapes.ImportFieldChange]:
    return [
        shapes.ImportFieldChange(c.field, c.label, _kind(c), _side(c.before), _side(c.after))
        for c in changes
    ]


def _kind(change: FieldChange) -> Literal["changed", "confirmed", "dropped"]:
    """Say whether a change confirms a proposal, drops one, or is an ordinary change."""
    before, after = change.before, change.after
    if before.is_proposal and after.source in (PARTIAL, UNKNOWN):
        return "dropped"
    is_own = after.source not in (*GAPS, "")
    if before.is_proposal and is_own and is_same(change.field, before.value, after.value):
        return "confirmed"
    return "changed"


def _side(side: FieldState) -> shapes.ImportValue:
    return shapes.ImportValue(side.value, side.text, side.source)


def _words(words: Mapping[str, Place]) -> list[shapes.ImportNewWord]:
    return [shapes.ImportNewWord(*shapes.place_fields(at), word) for word, at in words.items()]


def _contradictions(plan: ImportPlan, after: ResolvedPool) -> Iterator[shapes.ImportContradiction]:
    for slug, by_layer in plan.overlay.stated.items():
        if (card := after.cards.get(slug)) is None or not card.record.lines:
            continue
        stated = (
            f for layer, fields in by_layer.items() for f in fields if card.sources.get(f) == layer
        )
        for field in stated:
            if (rulebook := plan.shipped.contradicted(card, field, after.format)) is not None:
                cell, lines = _cell(card, field, card.record.values[field]), list(card.record.lines)
                yield shapes.ImportContradiction(*cell, _text(card, field, rulebook), lines)


def _hidden(plan: ImportPlan, after: ResolvedPool) -> Iterator[shapes.ImportHiddenCell]:
    for hidden in plan.overlay.hidden():
        if card := after.cards.get(hidden.slug):
            value = plan.overlay.value_in(hidden.slug, hidden.layer, hidden.field)
            showing = _text(card, hidden.field, card.record.values.get(hidden.field))
            cell = _cell(card, hidden.field, value)
            yield shapes.ImportHiddenCell(*cell, hidden.layer, hidden.by, showing)


def _unplayable(cards: Iterable[PoolCard]) -> Iterator[shapes.ImportUnplayableCard]:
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
            labels = [card.game.field_labels[field] for field in missing]
            yield shapes.ImportUnplayableCard(card.slug, card.name, labels)


def _cell(card: PoolCard, field: str, value: Any) -> tuple[str, str, str, str, str]:
    """Return the fields of an `ImportCell`."""
    return card.slug, card.name, field, card.game.label_of(field), _text(card, field, value)


def _text(card: PoolCard, field: str, value: Any) -> str:
    return "?" if value is None else card.game.describe(field, value) or "none"


def _notices(plan: ImportPlan, after: ResolvedPool, changes: PoolChanges) -> Iterator[str]:
    yield from (f"{file.name}: {notice}" for file in plan.files for notice in file.notices)
    yield from plan.extras.notices()
    yield from plan.sync.notices if plan.sync else ()
    if is_link(plan.request.source) and (notice := read_link(plan.request.source).notice):
        yield notice
    for header in plan.unused_mappings:
        yield f"No file has a column “{header}” to map."
    for key in sorted(plan.request.choices.keys() - {one.key for one in plan.merge.differences}):
        yield f"There is nothing to choose for “{key}”."
    if count := plan.overlay.edited_proposals:
        yield f"Proposals that the file changes, and so makes your own: {count:,}."
    if count := plan.matcher.unchecked_names:
        yield f"New names that were too many to check for near misses: {count:,}."
    is_first = not (plan.sync and plan.sync.sheet.synced)
    if (
        is_first
        and changes.added
        and not plan.request.retire
        and (count := len(demonstration_cards(after)))
    ):
        yield (
            f"Demonstration cards that stay beside yours: {count}. To retire them, declare the "
            "list complete (--complete --retire), or leave them out on the Design page."
        )
