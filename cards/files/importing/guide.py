"""Imports a reference guide: card text, rulings, errata and rules sections."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cards.draft.editing import service
from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit, Preview
from cards.files.importing import shapes
from cards.files.importing.report import card_changes
from cards.files.importing.request import ImportRequest
from cards.files.reading import limits
from cards.files.reading.rows import Upload, shown
from cards.models import DRAFT, Change, Release, Ruling
from cards.names import name_key
from cards.plugins.game import Values
from cards.plugins.registry import CARD_PLUGINS, GAMES, GameFeature, find_game
from cards.pools.differences import compare_pools
from cards.pools.draft_state import LayerState, read_layers
from cards.pools.lookup import open_release
from cards.pools.resolved import PoolCard
from cards.pools.rulings import Guide, GuideCard, Unplaced, stored_guide
from cards.pools.shipped import shipped_data
from cards.sources import PROPOSALS_LAYER
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import ZIP_SIGNATURE
from engine.core.errors import InputError

_GUIDE_FILE = FileKind("text", "Give a guide as plain text, with its icons written as words.")


GUIDES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.guide, "has no reference guide to import.")


@dataclass(frozen=True)
class GuideFile:
    name: str
    guide: Guide
    notices: list[str]


def guide_among(request: ImportRequest) -> GuideFile | None:
    """Read the guide among the uploads, or return None if they are card files."""
    reader = GUIDES.find(find_game(request.game))
    if reader is None:
        _refuse_guide_of_another_game(request)
        return None
    for upload in request.uploads:
        text, notices = _text_of(upload, request.encoding)
        if reader.recognises(text):
            if len(request.uploads) > 1:
                message = f"{upload.name} is a reference guide. Import it by itself."
                raise InputError("invalid_request", message)
            limits.check_rows(text.count("\n"))
            return GuideFile(upload.name, reader.read(text), notices)
    return None


def _text_of(upload: Upload, encoding: str | None) -> tuple[str, list[str]]:
    if upload.data.startswith(ZIP_SIGNATURE):
        return "", []
    try:
        limits.check_size(len(upload.data))
        text, notices = _GUIDE_FILE.decode(upload.data, encoding)
        return _GUIDE_FILE.tidy(text), notices
    except InputError as error:
        raise InputError(error.code, f"{upload.name}: {error.message}", **error.details) from None


def _refuse_guide_of_another_game(request: ImportRequest) -> None:
    for upload in (one for one in request.uploads if one.name.lower().endswith(".txt")):
        try:
            text = _text_of(upload, request.encoding)[0]
        except InputError:
            continue  # The card file's reader reports it, among the file's faults.
        for game in GAMES.values():
            if (reader := GUIDES.find(game)) and reader.recognises(text):
                advice = f"Choose that game (--game {game.slug}) to import it."
                message = f"{upload.name} looks like the reference guide of {game.name}. {advice}"
                raise InputError("not_for_this_game", message, game=request.game)


GUIDE_LAYER = "guide"


class GuidePlan:
    """The one batch that replaces all that an earlier guide brought. Nothing here writes."""

    def __init__(self, game: str, file: GuideFile) -> None:
        self.game, self.file = game, file
        self.draft = open_release(game, DRAFT).pool
        self.shipped = shipped_data(game).pool.cards
        self.unplaced = list(file.guide.unplaced)
        matched = list(self._matched())
        self.unplaced.sort(key=lambda one: one.line)
        batch = self._batch([self._edit(entry, card) for entry, card in matched])
        # A new card's rulings need the slug that it will get.
        slugs = service.preview(batch).slugs
        self.listed = {slug: entry for slug, (entry, _) in zip(slugs, matched, strict=True)}
        self.notes = [[slug, *note] for slug, entry in self.listed.items() for note in entry.notes]
        sections = [list(section) for section in file.guide.sections]
        self.batch = replace(batch, guide={"notes": self.notes, "sections": sections})

    def _matched(self) -> Iterator[tuple[GuideCard, PoolCard | None]]:
        unclaimed = defaultdict(list)
        for card in self.draft.cards.values():
            for name in (card.name, *card.other_names):
                unclaimed[name_key(name)].append(card)
        claimed: set[str] = set()
        for entry in self.file.guide.cards:
            named = (c for c in unclaimed[name_key(entry.values["name"])] if c.slug not in claimed)
            match = max(named, key=lambda card: _likeness(entry, card), default=None)
            if match is None and entry.is_bare:
                cause = "It has no stat line and no text, and no card has this name."
                notes = f" The {len(entry.notes)} below it are left out too." * bool(entry.notes)
                self.unplaced.append(Unplaced(entry.line, entry.values["name"], cause + notes))
                continue
            claimed.update([match.slug] if match else [])
            yield entry, match

    def _edit(self, entry: GuideCard, card: PoolCard | None) -> CardEdit:
        slug = card.slug if card else ""
        return CardEdit(slug=slug, layer=GUIDE_LAYER, values=self._new_values(entry, slug))

    def _new_values(self, entry: GuideCard, slug: str) -> Values:
        """Return the values that the shipped card lacks, so that the others keep their source."""
        if (shipped := self.shipped.get(slug)) is None:
            return {name: value for name, value in entry.values.items() if value is not None}
        known = shipped.record.values
        settled = ("name", "version") if known.get("version") else ("name",)
        stated = {name: value for name, value in entry.values.items() if name not in settled}
        return {n: value for n, value in stated.items() if n == "free_text" or value != known[n]}

    def _batch(self, edits: Sequence[CardEdit]) -> Batch:
        layers = [layer for layer in read_layers(self.game) if layer.name != PROPOSALS_LAYER]
        own = next((layer for layer in layers if layer.name.lower() == GUIDE_LAYER), None)
        if own and not own.enabled:
            message = f"Layer {own.name} is switched off. Switch it on to import a guide."
            raise InputError("layer_off", message)
        return Batch(
            game=self.game,
            kind=Change.Kind.IMPORT,
            cards=edits,
            replace_layers=[GUIDE_LAYER],
            layers=[] if own else [LayerState(GUIDE_LAYER)],
            # At the bottom, so that designers' own values show over it.
            layer_order=None if own else [GUIDE_LAYER, *(layer.name for layer in layers)],
        )


def _likeness(entry: GuideCard, card: PoolCard) -> tuple[int, bool]:
    """Rate how well an entry fits a version of its name. Numbers tell more than order does."""
    values = card.record.values
    same = sum(value == values[name] for name, value in entry.values.items() if name != "version")
    return same, entry.values.get("version") == values.get("version")


_FOR_CARD_FILES = ("mapping", "same", "rename", "complete", "keep", "add_yields", "add_keywords")
_LONGEST_QUOTE = 120


def guide_findings(
    request: ImportRequest, plan: GuidePlan, preview: Preview
) -> shapes.ImportFindings:
    """Describe a guide's import. Call it before applying, as it compares with the stored guide."""
    errors = list(_errors(plan, preview))
    lacking = (card for slug, card in plan.shipped.items() if slug not in plan.listed)
    return shapes.ImportFindings(
        ready=not errors,
        changes_draft=not preview.changes_nothing,
        remembers=shapes.ImportMemory(columns=0, ids=0),
        files=[shapes.ImportFile(plan.file.name, GUIDE_LAYER, len(plan.listed), [], [])],
        errors=errors,
        **card_changes(compare_pools(plan.draft, preview.pool), preview.pool, plan.listed, errors),
        contradictions=list(_contradictions(plan, preview)),
        hidden=list(_hidden(plan, preview)),
        lacking=[shapes.ImportLackingCard(card.slug, card.name, retired=False) for card in lacking],
        notices=list(_notices(request, plan)),
        guide=_contents(plan, preview),
    )


def _contents(plan: GuidePlan, preview: Preview) -> shapes.GuideContents:
    guide, pool = plan.file.guide, preview.pool
    cards = (pool.cards[slug] for slug in plan.listed if slug in pool.cards)
    types = Counter(card.record.values["type"] for card in cards)
    kinds = Counter(kind for _, kind, _ in plan.notes)
    before = _notes_and_sections(stored_guide(Release.objects.get(catalog=plan.game, name=DRAFT)))
    after = _notes_and_sections(plan.batch.guide)
    return shapes.GuideContents(
        updated=guide.updated,
        cards=len(plan.listed),
        types=[
            shapes.GuideTypeCount(t, label, types[t]) for t, label in pool.game.type_labels.items()
        ],
        rulings=kinds[Ruling.Kind.CLARIFICATION],
        errata=kinds[Ruling.Kind.ERRATUM],
        sections=[section.title for section in guide.sections],
        new=(after - before).total(),
        withdrawn=(before - after).total(),
        unplaced=[
            shapes.GuideUnplacedLine(one.line, shown(one.text, _LONGEST_QUOTE), one.cause)
            for one in plan.unplaced
        ],
        left_out=sorted(set(guide.left_out)),
    )


def _notes_and_sections(guide: Values | None) -> Counter[tuple[str, ...]]:
    return Counter(tuple(row) for rows in (guide or {}).values() for row in rows)


def _errors(plan: GuidePlan, preview: Preview) -> Iterator[shapes.ImportFault]:
    if not plan.listed:
        yield _error(plan, None, None, "no_cards", "The guide holds no cards.")
    for fault in preview.faults:
        entry = plan.listed.get(fault.slug)
        yield _error(plan, entry.line if entry else None, fault.slug, fault.code, fault.message)


def _error(
    plan: GuidePlan, line: int | None, slug: str | None, code: str, cause: str
) -> shapes.ImportFault:
    place = f"{plan.file.name}, line {line}" if line else plan.file.name
    where = (plan.file.name, "", line, "", place)
    return shapes.ImportFault(*where, slug, code, cause, f"{place}: {cause}")


def _contradictions(plan: GuidePlan, preview: Preview) -> Iterator[shapes.ImportContradiction]:
    """Yield the cells where this copy of the guide differs from the facts that ship."""
    for slug, edit in zip(plan.listed, plan.batch.cards, strict=True):
        if shipped := plan.shipped.get(slug):
            for field in (field for field in edit.values if field != "free_text"):
                before = _text(preview, field, shipped.record.values[field])
                lines = [plan.listed[slug].line]
                yield shapes.ImportContradiction(*_cell(plan, preview, slug, field), before, lines)


def _hidden(plan: GuidePlan, preview: Preview) -> Iterator[shapes.ImportHiddenCell]:
    for one in preview.hidden:
        if card := preview.pool.cards.get(one.slug):
            showing = _text(preview, one.field, card.record.values[one.field])
            cell = _cell(plan, preview, one.slug, one.field)
            yield shapes.ImportHiddenCell(*cell, one.layer, one.by, showing)


def _cell(
    plan: GuidePlan, preview: Preview, slug: str, field: str
) -> tuple[str, str, str, str, str]:
    values, label = plan.listed[slug].values, preview.pool.game.field_labels[field]
    return slug, values["name"], field, label, _text(preview, field, values[field])


def _text(preview: Preview, field: str, value: object) -> str:
    return (value is not None and preview.pool.game.describe(field, value)) or "none"


def _notices(request: ImportRequest, plan: GuidePlan) -> Iterator[str]:
    yield from (f"{plan.file.name}: {notice}" for notice in plan.file.notices)
    if request.layers[0].lower() not in (DEFAULT_LAYER, GUIDE_LAYER):
        yield f"A guide always goes into the layer {GUIDE_LAYER}, not {request.layers[0]}."
    if any(getattr(request, option) for option in _FOR_CARD_FILES):
        yield "The options for card files do nothing for a guide."
