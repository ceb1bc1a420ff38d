"""Imports a reference guide: card text, rulings, errata and rules sections."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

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
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import Guide, GuideCard, Unplaced, stored_guide
from cards.pools.shipped import shipped_data
from cards.sources import PROPOSALS_LAYER
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import ZIP_SIGNATURE
from engine.core.errors import InputError

_GUIDE_FILE = FileKind("text", "Give a guide as plain text, with its icons written as words.")
_FOR_CARD_FILES = ("mapping", "same", "rename", "complete", "keep", "add_yields", "add_keywords")
_LONGEST_QUOTE = 120
GUIDE_LAYER = "guide"
GUIDES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.guide, "has no reference guide to import.")


def guide_among(request: ImportRequest) -> "GuidePlan | None":
    """Plan the import of the guide among the uploads, or return None if they are card files."""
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
            if request.sheet:
                message = f"{upload.name} is a reference guide, not a sheet. Import it by itself."
                raise InputError("invalid_request", message)
            limits.check_rows(text.count("\n"))
            return GuidePlan(request, reader.read(text), notices)
    return None


def is_guide(request: ImportRequest) -> bool:
    """Return whether the first upload is the game's reference guide."""
    reader = GUIDES.find(find_game(request.game))
    return bool(reader and reader.recognises(_text_of(request.uploads[0], request.encoding)[0]))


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


class GuidePlan:
    """The one batch that replaces all that an earlier guide brought. Nothing here writes."""

    def __init__(self, request: ImportRequest, guide: Guide, notices: list[str]) -> None:
        self.request, self.guide, self.notices = request, guide, notices
        self.game, self.file = request.game, request.uploads[0].name
        self.draft = open_release(self.game, DRAFT).pool
        self.shipped = shipped_data(self.game).pool.cards
        self.unplaced = list(guide.unplaced)
        matched = list(self._matched())
        self.unplaced.sort(key=lambda one: one.line)
        batch = self._batch(matched)
        # A new card's rulings need the slug that it will get.
        slugs = service.preview(batch).slugs
        self.listed = {slug: entry for slug, (entry, _) in zip(slugs, matched, strict=True)}
        self.notes = [[slug, *note] for slug, entry in self.listed.items() for note in entry.notes]
        sections = [list(section) for section in guide.sections]
        self.batch = replace(batch, guide={"notes": self.notes, "sections": sections})

    def findings(self) -> shapes.ImportFindings:
        """Describe the import. Call it before applying, as it compares with the stored guide."""
        preview = service.preview(self.batch)
        after, errors = preview.pool, list(self._errors(preview))
        lacking = (card for slug, card in self.shipped.items() if slug not in self.listed)
        return shapes.ImportFindings(
            ready=not errors,
            changes_draft=not preview.changes_nothing,
            remembers=shapes.ImportMemory(columns=0, ids=0),
            files=[shapes.ImportFile(self.file, GUIDE_LAYER, len(self.listed), [], [], [])],
            errors=errors,
            **card_changes(compare_pools(self.draft, after), after, self.listed, errors),
            contradictions=list(self._contradictions()),
            hidden=list(self._hidden(preview)),
            lacking=[shapes.ImportLackingCard(c.slug, c.name, retired=False) for c in lacking],
            notices=list(self._notices()),
            guide=self._contents(after),
        )

    def _matched(self) -> Iterator[tuple[GuideCard, str]]:
        """Yield each entry with the slug of its card, which is "" for a new one."""
        unclaimed = defaultdict(list)
        for card in self.draft.cards.values():
            for name in (card.name, *card.other_names):
                unclaimed[name_key(name)].append(card)
        claimed: set[str] = set()
        for entry in self.guide.cards:
            named = (c for c in unclaimed[name_key(entry.values["name"])] if c.slug not in claimed)
            match = max(named, key=lambda card: _likeness(entry, card), default=None)
            if match is None and entry.is_bare:
                cause = "It has no stat line and no text, and no card has this name."
                notes = f" The {len(entry.notes)} below it are left out too." * bool(entry.notes)
                self.unplaced.append(Unplaced(entry.line, entry.values["name"], cause + notes))
                continue
            claimed.add(slug := match.slug if match else "")
            yield entry, slug

    def _new_values(self, entry: GuideCard, slug: str) -> Values:
        """Return the values that the shipped card lacks, so that the others keep their source."""
        if (shipped := self.shipped.get(slug)) is None:
            return {name: value for name, value in entry.values.items() if value is not None}
        known = shipped.record.values
        settled = ("name", "version") if known.get("version") else ("name",)
        stated = {name: value for name, value in entry.values.items() if name not in settled}
        return {n: value for n, value in stated.items() if n == "free_text" or value != known[n]}

    def _batch(self, matched: Sequence[tuple[GuideCard, str]]) -> Batch:
        layers = [layer for layer in read_layers(self.game) if layer.name != PROPOSALS_LAYER]
        own = next((layer for layer in layers if layer.name.lower() == GUIDE_LAYER), None)
        if own and not own.enabled:
            message = f"Layer {own.name} is switched off. Switch it on to import a guide."
            raise InputError("layer_off", message)
        return Batch(
            game=self.game,
            kind=Change.Kind.IMPORT,
            cards=[
                CardEdit(slug=slug, layer=GUIDE_LAYER, values=self._new_values(entry, slug))
                for entry, slug in matched
            ],
            replace_layers=[GUIDE_LAYER],
            layers=[] if own else [LayerState(GUIDE_LAYER)],
            # At the bottom, so that designers' own values show over it.
            layer_order=None if own else [GUIDE_LAYER, *(layer.name for layer in layers)],
        )

    def _contents(self, after: ResolvedPool) -> shapes.GuideContents:
        cards = (after.cards[slug] for slug in self.listed if slug in after.cards)
        types, labels = Counter(c.record.values["type"] for c in cards), after.game.type_labels
        kinds = Counter(kind for _, kind, _ in self.notes)
        old = _notes_and_sections(stored_guide(Release.objects.get(catalog=self.game, name=DRAFT)))
        new = _notes_and_sections(self.batch.guide)
        return shapes.GuideContents(
            updated=self.guide.updated,
            cards=len(self.listed),
            types=[shapes.GuideTypeCount(t, label, types[t]) for t, label in labels.items()],
            rulings=kinds[Ruling.Kind.CLARIFICATION],
            errata=kinds[Ruling.Kind.ERRATUM],
            sections=[section.title for section in self.guide.sections],
            new=(new - old).total(),
            withdrawn=(old - new).total(),
            unplaced=[
                shapes.GuideUnplacedLine(line, shown(text, _LONGEST_QUOTE), cause)
                for line, text, cause in self.unplaced
            ],
            left_out=sorted(set(self.guide.left_out)),
        )

    def _errors(self, preview: Preview) -> Iterator[shapes.ImportFault]:
        if not self.listed:
            yield self._error(None, "no_cards", "The guide holds no cards.")
        yield from (self._error(fault.slug, fault.code, fault.message) for fault in preview.faults)

    def _error(self, slug: str | None, code: str, cause: str) -> shapes.ImportFault:
        line = self.listed[slug].line if slug in self.listed else None
        at = f"{self.file}, line {line}" if line else self.file
        return shapes.ImportFault(self.file, "", line, "", at, slug, code, cause, f"{at}: {cause}")

    def _contradictions(self) -> Iterator[shapes.ImportContradiction]:
        """Yield the cells where this copy of the guide differs from the facts that ship."""
        for (slug, entry), edit in zip(self.listed.items(), self.batch.cards, strict=True):
            if shipped := self.shipped.get(slug):
                for field in (field for field in edit.values if field != "free_text"):
                    before = self._text(field, shipped.record.values[field])
                    yield shapes.ImportContradiction(*self._cell(slug, field), before, [entry.line])

    def _hidden(self, preview: Preview) -> Iterator[shapes.ImportHiddenCell]:
        for one in preview.hidden:
            if card := preview.pool.cards.get(one.slug):
                showing = self._text(one.field, card.record.values[one.field])
                cell = self._cell(one.slug, one.field)
                yield shapes.ImportHiddenCell(*cell, one.layer, one.by, showing)

    def _cell(self, slug: str, field: str) -> tuple[str, str, str, str, str]:
        """Return the fields of an `ImportCell`."""
        values, label = self.listed[slug].values, self.draft.game.field_labels[field]
        return slug, values["name"], field, label, self._text(field, values[field])

    def _text(self, field: str, value: object) -> str:
        return (value is not None and self.draft.game.describe(field, value)) or "none"

    def _notices(self) -> Iterator[str]:
        yield from (f"{self.file}: {notice}" for notice in self.notices)
        if (layer := self.request.layers[0]).lower() not in (DEFAULT_LAYER, GUIDE_LAYER):
            yield f"A guide always goes into the layer {GUIDE_LAYER}, not {layer}."
        if any(getattr(self.request, option) for option in _FOR_CARD_FILES):
            yield "The options for card files do nothing for a guide."


def _likeness(entry: GuideCard, card: PoolCard) -> tuple[int, bool]:
    """Rate how well an entry fits a version of its name. Numbers tell more than order does."""
    values = card.record.values
    same = sum(value == values[name] for name, value in entry.values.items() if name != "version")
    return same, entry.values.get("version") == values.get("version")


def _notes_and_sections(guide: Values | None) -> Counter[tuple[str, ...]]:
    return Counter(tuple(row) for rows in (guide or {}).values() for row in rows)
