"""Turns files into the one batch of edits that they amount to. Nothing here writes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from cards.bulk import upsert
from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.draft_changes import DraftChanges
from cards.files.importing.extras import NewExtras
from cards.files.importing.matching import Matcher
from cards.files.importing.merging import ExportBases, Merge
from cards.files.importing.overlay import Overlay
from cards.files.importing.remembered_sheets import RememberedSheet, load_sheet, save_sheet
from cards.files.importing.request import ImportRequest
from cards.files.importing.shipped import ShippedValues
from cards.files.importing.sync.pairing import SheetIdentifier
from cards.files.importing.sync.sheet import Sync
from cards.files.reading.dialect import CARD_FILES
from cards.files.reading.reader import read_card_files
from cards.files.reading.rows import CardFile, CardRow, Place
from cards.models import DRAFT, Change, ColumnMapping, DesignerId
from cards.names import name_key
from cards.plugins.game import Values
from cards.plugins.registry import READERS
from cards.pools.draft_state import DraftCard, LayerState, read_cards, read_layers
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName, PoolCard
from cards.sources import PROPOSALS_LAYER
from cards.tabular.sheets import header_key
from engine.core.errors import InputError

_LONGEST = 200


@dataclass(frozen=True)
class Memory:
    """What one import keeps for the next: how columns are mapped, and each id's card."""

    mapping: Mapping[str, str]
    ids: Mapping[str, str]


def load_memory(game: str) -> Memory:
    return Memory(
        dict(ColumnMapping.objects.filter(catalog=game).values_list("header", "field")),
        dict(DesignerId.objects.filter(catalog=game).values_list("value", "slug")),
    )


def save_memory(game: str, memory: Memory) -> None:
    upsert(ColumnMapping, game, "header", "field", memory.mapping.items())
    upsert(DesignerId, game, "value", "slug", memory.ids.items())


def _new_pairs(new: Mapping[str, str], known: Mapping[str, str]) -> dict[str, str]:
    pairs = {key: value for key, value in new.items() if known.get(key) != value}
    if odd := next((key for key in pairs if len(key) > _LONGEST or not key.isprintable()), None):
        rule = f"An id or a mapped header is one line of up to {_LONGEST} characters"
        raise InputError("invalid_request", f"{rule}, unlike {odd[:40]!r}.")
    return pairs


class ImportPlan:
    """Reads the files, matches their rows to cards, merges them and lays them over the draft."""

    def __init__(self, request: ImportRequest) -> None:
        self.request = request
        self.draft = open_release(request.game, DRAFT).pool
        self.shipped = ShippedValues(self.draft)
        self._known = load_memory(request.game)
        self._mapping = {header_key(header): to for header, to in request.mapping.items()}
        sheet = load_sheet(request.game, request.sheet) if request.sheet else None
        self.files = self._read_files(sheet)
        self._headers = {header_key(c.header) for file in self.files for c in file.columns}
        self._stored = read_cards(request.game)
        self.matcher = Matcher(request, self.draft, self._absent_cards())
        existing = read_layers(request.game)
        self.layers, switched_on = _choose_layers(_wanted_layers(request, sheet), existing)
        self._emptied = {
            one.name for one in existing if request.replace and one.name in self.layers
        }
        self.merge = Merge(request, self.draft, self.shipped, self._emptied)
        self.sync = None
        if sheet:
            upwards = switched_on[switched_on.index(self.layers[0]) :]
            self.sync = Sync(request, sheet, self.draft, self._stored, upwards)
        self._rows = [self._merged_rows(file) for file in self.files]
        # By slug, each card's last row.
        self.listed = {slug: row for rows in self._rows for slug, row in rows.items()}
        self.faults = [fault for file in self.files for fault in file.faults]
        self.faults += self.matcher.faults
        self.extras = NewExtras(self.files, self.draft, self.listed, restores=request.replace)
        self.faults += self.extras.faults
        self._declared_format = self._merged_format()
        self.new_yields = self._new_words("yields", [file.unknown_yields for file in self.files])
        keywords = [file.unknown_keywords for file in self.files]
        self.new_keywords = self._new_words("print_only_keywords", keywords)
        self.overlay = self._lay_rows(switched_on)
        self.lacking = self._lacking_cards() if request.complete else []
        self.retiring = self._retire() if request.retire else set()

    @cached_property
    def batch(self) -> Batch:
        """The edits. They add every new word, so that a preview shows what accepting gives."""
        slugs = [*self.listed, *sorted(self.retiring)]
        slugs += self.sync.retired if self.sync else ()
        edits = [edit for slug in slugs for edit in self._edits_of(slug)]
        if self.sync:
            edits += self.sync.other_edits(lambda slug: self.overlay.showing(slug, "name"))
        batch = Batch(
            game=self.request.game,
            kind=Change.Kind.IMPORT,
            cards=edits,
            # Even one that gets no value yet, so that new layers stack as their files do.
            layers=[LayerState(name) for name in self.layers] if edits else (),
            replace_layers=self._emptied,
            format=self._format_changes(),
        )
        return self.extras.added_to(batch, self._stored)

    @cached_property
    def to_remember(self) -> Memory:
        """What later imports gain. A living sheet keeps its ids to itself."""
        ids = {row.id: slug for rows in self._rows for slug, row in rows.items() if row.id}
        mapping = {key: field for key, field in self._mapping.items() if key in self._headers}
        new_ids = {} if self.sync else _new_pairs(ids, self._known.ids)
        return Memory(_new_pairs(mapping, self._known.mapping), new_ids)

    def remembering(self, changes: DraftChanges, change: Change) -> Callable[[], None]:
        """Return what writes all that is kept for the next import, once `change` is written."""
        request, sync = self.request, self.sync
        if sync is None:
            return partial(save_memory, request.game, self.to_remember)
        mapping = {**self._known.mapping, **self.to_remember.mapping}
        sheet = replace(
            sync.sheet,
            layer=self.layers[0],
            # After an upload, a path would lead to an older file.
            source=request.source or sync.sheet.link,
            file_name=request.uploads[0].name,
            encoding=request.encoding or sync.sheet.encoding,
            mapping={key: field for key, field in mapping.items() if key in self._headers},
            rows=sync.rows_after(self.overlay, changes),
        )
        return lambda: save_sheet(request.game, sheet, change.number if change.pk else None)

    @property
    def contents(self) -> list[object]:
        """What was read from the files, whatever their bytes were."""
        rows = (row for file in self.files for row in file.rows)
        return [
            [(row.typed_name, row.slug, row.id, row.digest) for row in rows],
            [repr([f.notices, f.extras, f.format, f.faults]) for f in self.files],
        ]

    @property
    def unused_mappings(self) -> list[str]:
        return [name for name in self.request.mapping if header_key(name) not in self._headers]

    def place_of(self, slug: str, field: str) -> Place | None:
        rows = [rows[slug] for rows in reversed(self._rows) if slug in rows]
        row = next((row for row in rows if field in row.values), rows[0] if rows else None)
        return row.place_of(field) if row else None

    def _read_files(self, sheet: RememberedSheet | None) -> list[CardFile]:
        uploads, encoding, ids = self.request.uploads, self.request.encoding, self._known.ids
        identifier = SheetIdentifier(self.draft, ids, sheet.rows, self.shipped) if sheet else None
        if sheet and sheet.synced:
            self._known = replace(self._known, mapping=sheet.mapping)
            encoding = encoding or sheet.encoding
        mapping = {**self._known.mapping, **self._mapping}
        return read_card_files(
            uploads, self.draft, mapping, known_ids=ids, encoding=encoding, identifier=identifier
        )

    def _absent_cards(self) -> dict[str, list[str]]:
        """Return by slug the names that layers give the cards which the draft does not show."""
        return {
            slug: [name for o in card.state.overrides.values() if (name := o.values.get("name"))]
            for slug, card in self._stored.items()
            if slug not in self.draft.cards
        }

    def _merged_rows(self, file: CardFile) -> dict[str, CardRow]:
        """Return a file's rows by slug. Those of a sheet or an export keep only edited cells."""
        if self.sync:
            rows = self.sync.rows(file, self.matcher, self.merge)
        else:
            rows, export = self.matcher.match(file), ExportBases(file, self.draft)
            if not (bases := export.of_rows(rows)):
                return rows
            rows = self.merge.rows(export.with_sources(rows, bases), bases)
        # A word that the format has dropped since is asked for only if an edit uses it.
        file.unknown_yields, file.unknown_keywords = {}, {}
        reader = CARD_FILES.of(self.draft.game).reader(self.draft)
        for row in rows.values():
            reader.note_unknown_words(row, file)
        return rows

    def _lay_rows(self, switched_on: Sequence[str]) -> Overlay:
        stored = {
            slug: {layer: entry.values for layer, entry in card.state.overrides.items()}
            for slug, card in self._stored.items()
        }
        overlay = Overlay(self.draft, self.shipped, stored, switched_on, self._emptied)
        if self.sync:
            self.sync.take_back(overlay)
        for layer, rows in zip(self.layers, self._rows, strict=True):
            for slug, row in rows.items():
                if row.values or not self.sync:
                    overlay.lay(slug, row, layer)
        return overlay

    def _lacking_cards(self) -> list[PoolCard]:
        """Return the cards that the files lack.

        Tokens are left alone: lists seldom have them, and abilities need them.
        """
        showing = self.overlay.showing
        accounted_for = {*self.listed, *(self.sync.accounted_for if self.sync else ())}
        return [
            card
            for slug, card in self.draft.cards.items()
            if slug not in accounted_for and not card.is_token
            if showing(slug, "name") and not showing(slug, "retired")
        ]

    def _retire(self) -> set[str]:
        spared = {self.matcher.card_called(name) for name in self.request.keep}
        retiring = {card.slug for card in self.lacking} - spared
        for slug in retiring:
            self.overlay.put(slug, "retired", True, self.layers[-1])
        return retiring

    def _edits_of(self, slug: str) -> Iterator[CardEdit]:
        differences = dict(self.overlay.differences(slug))
        is_new = slug not in self.draft.cards
        for layer, fields in self.overlay.taken_back(slug):
            yield CardEdit(slug=slug, layer=layer, reset=fields)
        for layer in dict.fromkeys(self.layers):
            if values := self._never_read(slug, layer) | differences.get(layer, {}):
                yield CardEdit(slug=slug, new=is_new, layer=layer, values=values)
                is_new = False
        state = self._stored.get(slug, DraftCard(slug)).state
        if spellings := self.matcher.other_names.get(slug):
            names = [*state.names, *map(OtherName, dict.fromkeys(spellings))]
            yield CardEdit(slug=slug, layer=self.layers[-1], names=names)
        is_complete = self.request.complete and slug in self.listed
        if is_complete and self.shipped.has_proposals(slug) and not state.proposals_dropped:
            yield CardEdit(slug=slug, layer=self.layers[-1], drop_proposals=True)

    def _never_read(self, slug: str, layer: str) -> Values:
        """Return a wording that the files repeat, if it has no reading: saving it gives it one."""
        card = self.draft.cards.get(slug)
        is_stated = "free_text" in self.overlay.stated.get(slug, {}).get(layer, ())
        if not (card and is_stated and READERS.find(card.game)) or card.record.values["reading"]:
            return {}
        wording = self.overlay.value_in(slug, layer, "free_text")
        return {"free_text": wording} if wording else {}

    def _new_words(self, listing: str, found: Sequence[Mapping[str, Place]]) -> dict[str, Place]:
        """Return the words that a list of the format lacks, each with where it first occurs."""
        declared = {name_key(word) for word in self._declared_format.get(listing, ())}
        first: dict[str, tuple[str, Place]] = {}
        for word, place in (pair for in_file in found for pair in in_file.items()):
            first.setdefault(name_key(word), (word, place))
        return dict(pair for key, pair in first.items() if key not in declared)

    def _merged_format(self) -> Values:
        """Return the draft's format with the edits in any export. Word lists only grow."""
        values = dict(self.draft.format_values)
        for file in filter(lambda file: file.format, self.files):
            checked = self.draft.game.whole_format(file.format or {})
            given = {name: checked[name] for name in file.format or ()}
            bases = ExportBases(file, self.draft).of_format()
            for name, new in self.merge.format(Place(file.name), given, bases).items():
                old = values[name]
                values[name] = list(dict.fromkeys(old + new)) if isinstance(old, list) else new
        return values

    def _format_changes(self) -> Values:
        values = dict(self._declared_format)
        found = {"yields": self.new_yields, "print_only_keywords": self.new_keywords}
        for listing, words in found.items():
            if words:
                values[listing] = [*values[listing], *words]
        return {name: new for name, new in values.items() if new != self.draft.format_values[name]}


def _wanted_layers(request: ImportRequest, sheet: RememberedSheet | None) -> Sequence[str]:
    if not (sheet and sheet.layer):
        return request.layers
    if request.names_layer and request.layers[0].casefold() != sheet.layer.casefold():
        cause = f"The sheet “{sheet.name}” goes into layer {sheet.layer}"
        raise InputError("invalid_request", f"{cause}. To change that, forget the sheet first.")
    return [sheet.layer]


def _choose_layers(
    wanted: Sequence[str], existing: Sequence[LayerState]
) -> tuple[list[str], list[str]]:
    """Return each file's layer as the draft spells it, and all that will be on, lowest first."""
    known = {layer.name.casefold(): layer for layer in existing if layer.name != PROPOSALS_LAYER}
    chosen = [known.setdefault(name.casefold(), LayerState(name)) for name in wanted]
    if off := next((layer.name for layer in chosen if not layer.enabled), None):
        message = f"Layer {off} is switched off. Switch it on, or import into another."
        raise InputError("layer_off", message)
    return [layer.name for layer in chosen], [one.name for one in known.values() if one.enabled]
