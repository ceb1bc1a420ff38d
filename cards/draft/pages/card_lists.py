"""The card form's lists: other names, printings and rulings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar
from uuid import UUID

from django import forms

from cards.draft.editing.batch import RulingEdit
from cards.models import Ruling
from cards.pools.draft_queries import card_state
from cards.pools.resolved import OtherName, Printing
from cards.pools.rulings import editable_rulings

Rows = list[dict[str, str]]
T = TypeVar("T")

_MOST_ROWS = 1000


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
        "names": [{"name": n.name, "language": n.language} for n in state.names],
        "printings": [
            {"set_code": p.set_code, "number": p.number, "name": p.name} for p in state.printings
        ],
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
            stored = self._stored_ruling(row.initial.get("id"))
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

    def _stored_ruling(self, uuid: str | None) -> Ruling | None:
        return Ruling.objects.filter(uuid=uuid).first() if uuid else None

    def _touched(self, name: str) -> Sequence[forms.Form]:
        return [row for row in self.formsets[name] if row.has_changed()]

    def _merged(self, name: str, present: Iterable[T], make: Callable[..., T]) -> list[T] | None:
        if not (touched := self._touched(name)):
            return None
        gone = [make(**row.initial) for row in touched if row.initial]
        typed = (dict(row.cleaned_data) for row in touched)
        added = [make(**values) for values in typed if not values.pop("DELETE")]
        return list(dict.fromkeys([*(item for item in present if item not in gone), *added]))
