"""The card editor's form: a card's fields, other names, printings and rulings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self, TypeVar
from uuid import UUID

from django import forms
from django.core import signing
from django.http import QueryDict
from msgspec import to_builtins

from cards.draft.card_controls import EDITORS, ControlKind, control_text
from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit, RulingEdit
from cards.faces.artwork import artwork_file
from cards.models import DRAFT, Ruling
from cards.plugins.game import Game, Values
from cards.pools.draft_state import card_overrides, card_state, draft_revision, layers
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName, PoolCard, Printing, ResolvedPool
from cards.pools.rulings import editable_rulings
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from cards.tabular.cells import CellError
from engine.core.errors import InputError
from engine.core.schema import DefinitionError

NONE, CONFIRM, RESET = "none", "confirm", "reset"
_MOST_SUGGESTIONS = 30
_MOST_ROWS = 1000
_UNNAMED = "Unnamed card"
_SALT = "cards.card-form"
Rows = list[dict[str, str]]
T = TypeVar("T")


@dataclass(frozen=True)
class FieldRow:
    field: forms.BoundField
    mark: forms.BoundField | None
    source: str
    # The card types that have the field, or "" for all.
    types: str
    kind: ControlKind
    suggestions: Sequence[str]
    # It holds a list, so a suggestion is added to what is there.
    takes_several: bool


def initial_texts(pool: ResolvedPool, card: PoolCard | None) -> dict[str, str]:
    editor = EDITORS.of(pool.game)
    values = card.record.values if card else editor.new_card
    dropped = card and card_state(pool.game.slug, card.slug).proposals_dropped
    texts = {field: control_text(pool.game, field, values.get(field)) for field in editor.kinds}
    artwork = card.record.artwork if card else ""
    return texts | {"artwork": artwork, "drop_proposals": "on" if dropped else ""}


def changed_texts(game: Game, data: Mapping[str, Any], seen: Mapping[str, str]) -> dict[str, str]:
    """Return the tidied text of each control that differs from what the form showed."""
    kinds = EDITORS.of(game).kinds

    def tidy(field: str, text: str) -> str:
        return kinds[field].tidy(text) if field in kinds else text

    typed = {field: tidy(field, data.get(field, "")) for field in seen}
    return {field: text for field, text in typed.items() if text != tidy(field, seen[field])}


def _typed_mark(kind: ControlKind, text: str | None) -> str:
    """Return the mark that `?` or `-` stands for, as in a spreadsheet's cell."""
    if text == "?" and kind.can_be_unknown:
        return UNKNOWN
    return NONE if text == "-" and kind.none is not None else ""


class CardForm(forms.Form):
    """A card's fields. Only what the designer changed is saved, so proposals stay proposals."""

    reason = forms.CharField(required=False, max_length=500)
    artwork = forms.CharField(required=False, widget=forms.HiddenInput)
    # What the designer says of the abilities on this visit. See `RulesPanel.settled`.
    origin = forms.CharField(required=False, widget=forms.HiddenInput)
    drop_proposals = forms.BooleanField(required=False, label="Use no proposals on this card")

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        pool: ResolvedPool,
        card: PoolCard | None,
        seen: dict[str, str],
    ) -> None:
        super().__init__(data, initial=dict(seen), label_suffix="")
        self._pool, self._card = pool, card
        self._game, self._editor = pool.game, EDITORS.of(pool.game)
        self._kinds, self._sources = self._editor.kinds, card.sources if card else {}
        self._values: Values = {}
        self._typed = changed_texts(self._game, self.data, seen) if self.is_bound else {}
        overrides = card_overrides(self._game.slug, card.slug) if card else []
        self._top_layer = {f: o.layer for o in overrides if o.enabled for f in o.values}
        self.fields["layer"] = forms.ChoiceField(
            choices=self._layers(), initial=DEFAULT_LAYER, label="Save in layer"
        )
        for field, kind in self._kinds.items():
            self._add_field(field, kind)

    @property
    def rows(self) -> dict[str, FieldRow]:
        omitted = self._card.omitted_fields if self._card else ()
        return {
            field: FieldRow(
                field=self[field],
                mark=self[f"{field}-mark"] if f"{field}-mark" in self.fields else None,
                source="" if field in omitted else self._sources.get(field, ""),
                types=" ".join(self._types_with(field)),
                kind=kind,
                suggestions=kind.suggestions(self._pool)[:_MOST_SUGGESTIONS],
                takes_several=isinstance(kind.none, list),
            )
            for field, kind in self._kinds.items()
        }

    @property
    def edited(self) -> list[str]:
        return [f for f in self._kinds if f in self._typed or self.data.get(f"{f}-mark")]

    @property
    def texts(self) -> dict[str, str]:
        """What each field's control holds."""
        return {field: self[field].value() or "" for field in self._kinds}

    def clean(self) -> None:
        typed = dict(self._typed)
        if self._card is None:
            stated, texts = ("name", *self._editor.new_card), self.texts
            typed |= {field: self._kinds[field].tidy(texts[field]) for field in stated}
        for field in self._kinds:
            if field not in self.errors and self._applies(field):
                self._read(field, typed)
            elif field not in self.errors and "type" in typed and self._has_value(field):
                self._values[field] = None
        if "artwork" in typed:
            self._read_artwork(typed["artwork"])
        if self._editor.rules and self._applies("abilities") and "abilities" not in self.errors:
            origin = self.cleaned_data.get("origin", "")
            try:
                self._values = self._editor.rules.settled(self._values, self.texts, origin)
            except InputError as error:
                self.add_error("abilities", error.message)

    def edits(self, **lists: Any) -> list[CardEdit]:
        """Return the edits to apply. The first holds the typed values."""
        slug = self._card.slug if self._card else ""
        is_toggled = "drop_proposals" in self._typed
        edit = CardEdit(
            slug=slug,
            layer=self.cleaned_data.get("layer", DEFAULT_LAYER),
            values=self._values,
            confirm=self._marked(CONFIRM),
            drop_proposals=self.cleaned_data["drop_proposals"] if is_toggled else None,
            **lists,
        )
        resets = [field for field in self._marked(RESET) if field in self._top_layer]
        return [edit, *(CardEdit(slug=slug, layer=self._top_layer[f], reset=[f]) for f in resets)]

    def _read(self, field: str, typed: Mapping[str, str]) -> None:
        kind = self._kinds[field]
        mark = self.cleaned_data.get(f"{field}-mark") or _typed_mark(kind, typed.get(field))
        if mark in (NONE, UNKNOWN):
            self._values[field] = kind.none if mark == NONE else None
        elif field in typed and mark != RESET:
            try:
                self._values[field] = self._checked(field, typed[field])
            except DefinitionError as error:
                self.add_error(field, error.reason)
            except (CellError, InputError) as error:
                self.add_error(field, str(error))

    def _checked(self, field: str, text: str) -> Any:
        value = self._kinds[field].read(text, self._pool)
        if self._kinds[field].is_checked_alone:
            bare = {"slug": "card", "name": "Card", field: value}
            self._game.parse_definition(bare, self._pool.format)
        return value

    def _read_artwork(self, digest: str) -> None:
        if digest and not artwork_file(digest):
            self.add_error("artwork", "The picture is not on the server. Choose it again.")
        self._values["artwork"] = digest or None

    def _marked(self, mark: str) -> list[str]:
        marked = (field for field in self._kinds if self.cleaned_data.get(f"{field}-mark") == mark)
        return [field for field in marked if self._applies(field)]

    def _applies(self, field: str) -> bool:
        types = self._types_with(field)
        return not types or self.data.get("type", "") in ("", *types)

    def _has_value(self, field: str) -> bool:
        """Return whether a change of type must clear a field. A proposal gives way by itself."""
        return self._sources.get(field, UNKNOWN) not in (UNKNOWN, PROPOSAL)

    def _types_with(self, field: str) -> list[str]:
        """Return the card types that have a field, or an empty list if it is not tied to any."""
        return [name for name in self._game.fields[field].types or () if name]

    def _layers(self) -> list[tuple[str, str]]:
        own = [layer for layer in layers(self._game.slug) if not layer.shipped]
        labels = {x.name: x.name if x.enabled else f"{x.name} (switched off)" for x in own}
        return list(({DEFAULT_LAYER: DEFAULT_LAYER} | labels).items())

    def _add_field(self, field: str, kind: ControlKind) -> None:
        label, hint = self._game.label_of(field), kind.hint(self._pool)
        self.fields[field] = forms.CharField(
            label=label, required=False, widget=kind.widget, help_text=hint
        )
        if marks := list(self._marks(field)):
            menu = forms.Select(
                {"aria-label": f"Mark {label}", "class": "mark"}, [("", "Mark…"), *marks]
            )
            # No ChoiceField: a mark that another's edit has outdated is a conflict, not an error.
            self.fields[f"{field}-mark"] = forms.CharField(required=False, widget=menu)

    def _marks(self, field: str) -> Iterator[tuple[str, str]]:
        card, source = self._card, self._sources.get(field, UNKNOWN)
        if source == PROPOSAL:
            yield CONFIRM, "Confirm"
        elif source == PARTIAL:
            yield CONFIRM, "Confirm as whole"
        elif card and field == self._game.unchecked_field(card):
            yield CONFIRM, "Confirm"
        if self._kinds[field].none is not None:
            yield NONE, "None"
        if self._kinds[field].can_be_unknown and source not in (UNKNOWN, PROPOSAL):
            yield UNKNOWN, "Unknown"
        if field in self._top_layer:
            yield RESET, f"Drop from {self._top_layer[field]}"


class _NameRow(forms.Form):
    name = forms.CharField(max_length=200, label="Other name")
    language = forms.CharField(
        max_length=20, required=False, widget=forms.TextInput({"placeholder": "de, pt-BR"})
    )


class _PrintingRow(forms.Form):
    set_code = forms.CharField(max_length=20, label="Set")
    number = forms.CharField(max_length=20)
    name = forms.CharField(max_length=200, required=False, label="Printed name")


class _RulingRow(forms.Form):
    id = forms.UUIDField(required=False, widget=forms.HiddenInput)
    text = forms.CharField(label="Ruling", widget=forms.Textarea({"rows": 2}))
    kind = forms.ChoiceField(choices=Ruling.Kind.choices, initial=Ruling.Kind.CLARIFICATION)
    date = forms.DateField(required=False, widget=forms.DateInput({"type": "date"}))

    def clean_text(self) -> str:
        return "\n".join(self.cleaned_data["text"].splitlines())


_ROWS = {"names": _NameRow, "printings": _PrintingRow, "rulings": _RulingRow}


def initial_rows(game: str, slug: str) -> dict[str, Rows]:
    if not slug:
        return {name: [] for name in _ROWS}
    state = card_state(game, slug)
    return {
        "names": to_builtins(list(state.names)),
        "printings": to_builtins(list(state.printings)),
        "rulings": [
            {"id": str(r.uuid), "text": r.text, "kind": r.kind, "date": r.date.isoformat()}
            for r in editable_rulings(game, slug)
        ],
    }


class CardLists:
    """The form's lists. Only touched rows are applied, so another designer's new rows stay."""

    def __init__(
        self, data: Mapping[str, Any] | None, game: str, slug: str, seen: Mapping[str, Rows]
    ) -> None:
        self._game, self._slug = game, slug
        self.formsets: dict[str, forms.BaseFormSet[Any]] = {
            name: forms.formset_factory(row, extra=0, can_delete=True, max_num=_MOST_ROWS)(
                data, initial=seen[name], prefix=name, form_kwargs={"label_suffix": ""}
            )
            for name, row in _ROWS.items()
        }

    def is_valid(self) -> bool:
        return all([formset.is_valid() for formset in self.formsets.values()])  # noqa: C419

    def card_changes(self) -> dict[str, Any]:
        """Return the `names` and `printings` of a card edit."""
        state = card_state(self._game, self._slug) if self._slug else None
        return {
            "names": self._merged("names", state.names if state else (), OtherName),
            "printings": self._merged("printings", state.printings if state else (), Printing),
        }

    def ruling_changes(self) -> tuple[list[RulingEdit], list[UUID]]:
        """Return the rulings to write and to remove. One that names other cards stays on those."""
        edits, removed = [], []
        for row in self._touched("rulings"):
            uuid = row.initial.get("id")
            stored = Ruling.objects.filter(uuid=uuid).first() if uuid else None
            others = [c.slug for c in stored.cards.exclude(slug=self._slug)] if stored else []
            known_id = stored.uuid if stored else None
            if not row.cleaned_data["DELETE"]:
                content = {key: row.cleaned_data[key] for key in ("text", "kind", "date")}
                edits.append(RulingEdit(id=known_id, cards=[self._slug, *others], **content))
            elif stored and others:
                content = {"text": stored.text, "kind": stored.kind, "date": stored.date}
                edits.append(RulingEdit(id=known_id, cards=others, **content))
            elif stored:
                removed.append(stored.uuid)
        return edits, removed

    def _touched(self, name: str) -> Sequence[forms.Form]:
        return [row for row in self.formsets[name] if row.has_changed()]

    def _merged(self, name: str, present: Iterable[T], make: Callable[..., T]) -> list[T] | None:
        if not (touched := self._touched(name)):
            return None
        gone = [make(**row.initial) for row in touched if row.initial]
        typed = (dict(row.cleaned_data) for row in touched)
        added = [make(**values) for values in typed if not values.pop("DELETE")]
        return list(dict.fromkeys([*(item for item in present if item not in gone), *added]))


@dataclass(frozen=True)
class FormSnapshot:
    """What the form showed when it was opened. It travels with the form."""

    revision: int
    texts: dict[str, str]
    rows: dict[str, Rows]

    def signed(self) -> str:
        return signing.dumps(asdict(self), salt=_SALT, compress=True)

    @classmethod
    def from_signed(cls, signed: str) -> Self:
        try:
            return cls(**signing.loads(signed, salt=_SALT))
        except signing.BadSignature as error:
            raise InputError("invalid_request", "The form is incomplete. Reload it.") from error


class CardEditor:
    """One visit to the card form: what was shown, what came back, and the batch they make."""

    def __init__(self, game: str, slug: str, data: QueryDict | None = None) -> None:
        # Read first: a change that lands between the two is then a conflict, and not missed.
        self._revision = draft_revision(game)
        self.draft = open_release(game, DRAFT)
        self.slug = slug
        self.rules = EDITORS.of(self.draft.pool.game).rules
        self.card = self.draft.card(slug) if slug else None
        self.seen = (
            self._present() if data is None else FormSnapshot.from_signed(data.get("seen", ""))
        )
        self._data = data
        self.form = CardForm(data, self.draft.pool, self.card, self.seen.texts)
        self.lists = CardLists(data, game, slug, self.seen.rows)

    def batch(self) -> Batch | None:
        """Return the edits to save, or None if the form has errors."""
        if not all([self.form.is_valid(), self.lists.is_valid()]):
            return None
        rulings, removed = self.lists.ruling_changes() if self.card else ([], [])
        return Batch(
            game=self.draft.game,
            cards=self.form.edits(**self.lists.card_changes()),
            rulings=rulings,
            remove_rulings=removed,
            based_on=self.seen.revision if self.card else None,
        )

    def partial_batch(self) -> Batch:
        """Return the edits of the fields that have no error, to preview an unfinished form."""
        self.form.is_valid()
        first, *others = self.form.edits()
        if self.card is None:
            first = replace(first, values={"name": _UNNAMED} | first.values)
        return Batch(game=self.draft.game, cards=[first, *others])

    def rebased(self) -> "CardEditor":
        """Return an editor with the same typing over the card as it is now."""
        assert self._data is not None
        present = replace(self._present(), rows=self.seen.rows)
        typed = changed_texts(self.draft.pool.game, self._data, self.seen.texts)
        data = self._data.copy()
        for field, text in present.texts.items():
            if field not in typed:
                data[field] = text
        # It was said of a wording and abilities that may have changed since.
        if any(present.texts.get(f) != self.seen.texts.get(f) for f in ("free_text", "abilities")):
            data["origin"] = ""
        data["seen"] = present.signed()
        return CardEditor(self.draft.game, self.slug, data)

    def _present(self) -> FormSnapshot:
        texts = initial_texts(self.draft.pool, self.card)
        return FormSnapshot(self._revision, texts, initial_rows(self.draft.game, self.slug))
