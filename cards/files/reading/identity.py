"""Works out which card a row means: by slug, by the designer's own id, or by name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from cards.files.reading.cells import spaced
from cards.files.reading.rows import quoted
from cards.names import SLUG, NameIndex, name_key
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.tabular.cells import CellError

# Unlike `sea-otter`, `SEA_OTTER` or `C017`, which would print badly.
_LIKE_A_NAME = re.compile(r"(?![a-z])[^\W\d_][^\d_]*|[^\W_][^_]* [^_]*")
_SUGGESTIONS_A_READING = 20


@dataclass(eq=False, slots=True)
class ImportedCard:
    """A card of the pool or a new one, as the files that have been read so far leave it."""

    slug: str | None
    name: str
    values: Values
    card: PoolCard | None = None


class RowIdentity(NamedTuple):
    """All that a row says about which card it is."""

    name: str
    slug: str
    id: str
    key: str
    token: bool | None
    # The row is from our own export, so its slug is ours and its name is exact.
    is_ours: bool


class CardIdentifier:
    """Finds the card of each row, among the pool's cards and those that earlier rows added."""

    def __init__(self, pool: ResolvedPool, known_ids: Mapping[str, str]) -> None:
        self._pool = pool
        self._by_slug: dict[str, ImportedCard] = {}
        self._by_name: dict[tuple[str, bool], ImportedCard] = {}
        self._by_id: dict[str, ImportedCard] = {}
        self._slugs_by_id = {_id_key(value): slug for value, slug in known_ids.items()}
        self._suggestions_left = _SUGGESTIONS_A_READING

    def knows(self, label: str) -> bool:
        return len(label) <= 200 and bool(self._with_id(label) or self._labelled(label, None))

    def identify(self, naming: RowIdentity) -> tuple[ImportedCard, str | None]:
        """Return the row's card, and the name that the row gives it, if it gives one."""
        subject = self._existing(naming) or self._new(naming)
        for label in filter(None, (naming.id, naming.key, naming.slug)):
            self._by_id.setdefault(_id_key(label), subject)
        name = self._name_given(naming, subject)
        if name and (subject.card is None or name != subject.card.name):
            self._by_name.setdefault((_key(name), bool(subject.values.get("token"))), subject)
        return subject, name

    def _existing(self, naming: RowIdentity) -> ImportedCard | None:
        by_slug = self._with_slug(naming.slug.lower())
        if naming.is_ours and SLUG.fullmatch(naming.slug):
            return by_slug
        labels = [label for label in (naming.id, naming.slug, naming.key) if label]
        by_name = self._named(naming.name, naming.token) if naming.name else None
        if by_slug:
            return self._agreed(by_slug, by_name, naming.slug, naming)
        for label in labels:
            if by_id := self._with_id(label):
                return self._agreed(by_id, by_name, label, naming)
        if not naming.name:
            return next(filter(None, (self._labelled(x, naming.token) for x in labels)), None)
        if by_name or not labels:
            return by_name or self._with_id(naming.name)
        renamed = next(filter(None, map(self._with_slug, labels)), None)
        return renamed if renamed and _fits(renamed, naming.token) else None

    def _agreed(
        self, meant: ImportedCard, named: ImportedCard | None, label: str, naming: RowIdentity
    ) -> ImportedCard:
        """Return the card that a slug or an id means, unless the row's name contradicts it.

        A new name beside a slug or an id renames. A bare number may be just a row's number.
        """
        if not naming.name or named is meant or _key(naming.name) == _key(meant.values["name"]):
            return meant
        if named is None and not label.isdigit():
            return meant
        raise CellError(
            f"{quoted(label)} stands for {meant.name}, but the row is named {quoted(naming.name)}. "
            "Correct one of them, or map the column of ids to ignore.",
            "ambiguous_card",
        )

    def _new(self, naming: RowIdentity) -> ImportedCard:
        name = naming.name or (naming.key if _LIKE_A_NAME.fullmatch(naming.key) else "")
        if not name:
            raise self._nameless(naming.slug or naming.id or naming.key)
        slug = naming.slug.lower() if SLUG.fullmatch(naming.slug.lower()) else None
        subject = ImportedCard(slug, name, {"name": name, "token": bool(naming.token)})
        if slug:
            self._by_slug[slug] = subject
        return subject

    def _name_given(self, naming: RowIdentity, subject: ImportedCard) -> str | None:
        """Return the name to store. Another name of the card, or another case, is no rename."""
        present: str = subject.values["name"]
        if not naming.name:
            is_first_row = (
                not subject.card and (_key(present), bool(naming.token)) not in self._by_name
            )
            return present if is_first_row and subject.name == naming.key else None
        if naming.is_ours and naming.slug:
            return naming.name
        if _key(naming.name) == _key(present):
            return present
        token = bool(subject.values.get("token"))
        is_other_name = subject in (self._named(naming.name, token), self._with_id(naming.name))
        return None if is_other_name else naming.name

    def _nameless(self, label: str) -> CellError:
        if not label:
            return CellError("The row has no name, slug or id.", "no_name")
        self._suggestions_left -= 1
        near = self._pool.suggest(spaced(label)) if self._suggestions_left >= 0 else []
        hint = f" Did you mean {near[0].name}?" if near else ""
        return CellError(
            f"No card goes by {quoted(label)}.{hint} Give a new card its name, or import the "
            "file that does so before this one.",
            "unknown_card",
        )

    def _labelled(self, label: str, token: bool | None) -> ImportedCard | None:
        by_slug = self._with_slug(label)
        if by_slug and _fits(by_slug, token):
            return by_slug
        spellings = dict.fromkeys([label, spaced(label)])
        return next(filter(None, (self._named(name, token) for name in spellings)), None)

    def _with_id(self, label: str) -> ImportedCard | None:
        key = _id_key(label)
        return self._by_id.get(key) or self._with_slug(self._slugs_by_id.get(key, ""))

    def _with_slug(self, slug: str) -> ImportedCard | None:
        if slug not in self._by_slug and (card := self._pool.cards.get(slug)):
            self._by_slug[slug] = ImportedCard(slug, card.name, dict(card.record.values), card)
        return self._by_slug.get(slug)

    def _named(self, name: str, token: bool | None) -> ImportedCard | None:
        """Find a card by name. It wins over a token, unless the row says that it is a token."""
        key = _key(name)
        for is_token in (False, True) if token is None else (token,):
            if subject := self._by_name.get((key, is_token)):
                return subject
            card = self._tokens.find(name) if is_token else self._pool.find(name)
            if card and card.is_token == is_token:
                return self._with_slug(card.slug)
        return None

    @cached_property
    def _tokens(self) -> NameIndex[PoolCard]:
        tokens = [card for card in self._pool.cards.values() if card.is_token]
        others = [(name, card) for card in tokens for name in (*card.other_names, card.slug)]
        return NameIndex([*((card.name, card) for card in tokens), *others])


def _fits(subject: ImportedCard, token: bool | None) -> bool:
    return token is None or token == bool(subject.values.get("token"))


@lru_cache(maxsize=64)  # a row asks for the same name several times
def _key(name: str) -> str:
    return name_key(name) or name


def is_row_number(label: str) -> bool:
    return _id_key(label).isdigit()


def _id_key(label: str) -> str:
    """Return an id as it is compared, since a spreadsheet may save 17 as 17.0."""
    return label.removesuffix(".0") if label[:-2].isdigit() else label
