"""One visit to the card form: what was shown, what came back, and the batch that they make."""

from dataclasses import asdict, dataclass, replace
from typing import Self

from django.core import signing
from django.http import QueryDict

from cards.draft.editing.batch import Batch
from cards.draft.pages.card_form import (
    CardForm,
    CardLists,
    Rows,
    changed_texts,
    initial_rows,
    initial_texts,
)
from cards.models import DRAFT
from cards.pools.draft_queries import draft_revision
from cards.pools.lookup import open_release
from engine.core.errors import InputError

_SALT = "cards.card-form"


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

    def rebased(self) -> "CardEditor":
        """Return an editor with the same typing over the card as it is now."""
        assert self._data is not None
        present = replace(self._present(), rows=self.seen.rows)
        typed = changed_texts(self.draft.pool.game, self._data, self.seen.texts)
        data = self._data.copy()
        for field, text in present.texts.items():
            if field not in typed:
                data[field] = text
        data["seen"] = present.signed()
        return CardEditor(self.draft.game, self.slug, data)

    def _present(self) -> FormSnapshot:
        texts = initial_texts(self.draft.pool, self.card)
        return FormSnapshot(self._revision, texts, initial_rows(self.draft.game, self.slug))
