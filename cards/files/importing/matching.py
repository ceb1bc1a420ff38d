"""Gives every row its card. A name that is only near a card's is flagged, and never merged."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cards.draft.editing.edits import slug_choices
from cards.files.importing.request import ImportRequest
from cards.files.importing.shapes import ImportCard, ImportNearMiss, place_fields
from cards.files.reading.rows import CardFile, CardRow, Fault
from cards.names import NameIndex, name_key
from cards.pools.resolved import ResolvedPool
from engine.core.errors import InputError

# Each new name is held against every card that its file lacks, so a vast list is checked in part.
_MAX_COMPARISONS = 300_000
_MAX_NAMES_CHECKED = 1_000
_MIN_NAMES_CHECKED = 20
_LIKELY = 80
_MARKUP = re.compile(r"</?\w+>|&nbsp;|[*~†‡]")


class Matcher:
    """Gives each row a slug, and collects the names that are near those of other cards."""

    def __init__(
        self, request: ImportRequest, draft: ResolvedPool, absent: Mapping[str, Sequence[str]]
    ) -> None:
        """Start matching. `absent` names cards known only to a disabled layer or the past."""
        self._draft = draft
        self._same = {name_key(name): card for name, card in request.same.items()}
        self._renamed = {name_key(name): card for name, card in request.rename.items()}
        self._said_new = set(map(name_key, request.new))
        self._absent = {name_key(name): slug for slug, names in absent.items() for name in names}
        self._taken = {*draft.cards, *(slug for slug, names in absent.items() if names)}
        self._new: dict[tuple[str, bool], str] = {}
        self._names = {slug: card.name for slug, card in draft.cards.items()}
        self.near_misses: list[ImportNearMiss] = []
        # By slug, the spellings that the designer says are the card's too.
        self.other_names: dict[str, list[str]] = {}
        self.faults: list[Fault] = []
        self.unchecked_names = 0

    def match(self, file: CardFile) -> dict[str, CardRow]:
        """Return the file's rows by slug. Files must come in their order."""
        earlier = dict(self._names)
        self._taken.update(row.slug for row in file.rows if row.slug)
        rows: dict[str, CardRow] = {}
        # Tokens last, so that a card gets the plain slug of a name that they share.
        for slug, row in map(self._identify, sorted(file.rows, key=_is_token)):
            if (first := rows.setdefault(slug, row)) is not row:
                cause = f"This row and row {first.place.row} are both {self._names[slug]}."
                self.faults.append(Fault(row.place, "duplicate_card", cause))
        self._flag_near_misses(rows, earlier)
        return rows

    def _identify(self, row: CardRow) -> tuple[str, CardRow]:
        if row.slug and not row.is_new:
            return row.slug, row
        key = name_key(row.name)
        if key in self._renamed:
            return self._decided(row, "rename", self._renamed[key]), _named(row, row.name)
        if key in self._same:
            slug = self._decided(row, "same", self._same[key])
            self.other_names.setdefault(slug, []).append(row.name)
            return slug, _named(row, None)
        slug = row.slug or self._new.get(_key(row)) or self._free_slug(row)
        self._new[_key(row)] = slug
        self._names[slug] = row.name
        return slug, row if "name" in row.values else _named(row, row.name)

    def _decided(self, row: CardRow, decision: str, card: str) -> str:
        slug = self.card_called(card)
        if all(miss.name != row.name for miss in self.near_misses):
            self._flag(row, [ImportCard(slug, self._names[slug])], decision)
        return slug

    def suggest(self, row: CardRow, slugs: Sequence[str]) -> None:
        """Offer these cards first among those that a new row may really be."""
        cards = [ImportCard(slug, self._names[slug]) for slug in slugs]
        if miss := next((miss for miss in self.near_misses if miss.name == row.name), None):
            miss.candidates = [*cards, *(card for card in miss.candidates if card not in cards)]
        else:
            self._flag(row, cards, None)

    def card_called(self, name: str) -> str:
        if name in self._names:
            return name
        card = self._draft.find(name)
        if slug := card.slug if card else self._new.get((name_key(name), False)):
            return slug
        error = self._draft.no_such_card(name)
        # A bad option is a bad request, not a missing page.
        raise InputError(error.code, error.message, **error.details)

    def _free_slug(self, row: CardRow) -> str:
        key, is_token = _key(row)
        if not is_token and (slug := self._absent.pop(key, None)):
            return slug
        slug = next(slug for slug in slug_choices(row.name, is_token) if slug not in self._taken)
        self._taken.add(slug)
        return slug

    def is_said_to_be_new(self, row: CardRow) -> bool:
        return name_key(row.name) in self._said_new

    def _flag_near_misses(self, rows: Mapping[str, CardRow], earlier: Mapping[str, str]) -> None:
        """Note new names that may misspell a card which the file does not list."""
        new = [row for slug, row in rows.items() if slug not in earlier]
        new = [row for row in new if not self.is_said_to_be_new(row)]
        unlisted = [slug for slug in earlier if slug not in rows]
        if not (new and unlisted):
            return
        index = NameIndex((name, slug) for slug in unlisted for name in self._names_of(slug))
        most = min(_MAX_NAMES_CHECKED, max(_MIN_NAMES_CHECKED, _MAX_COMPARISONS // len(unlisted)))
        self.unchecked_names += len(new[most:])
        for row in new[:most]:
            if near := _candidates(index, row.name):
                self._flag(row, [ImportCard(slug, earlier[slug]) for slug in near], None)

    def _flag(self, row: CardRow, cards: list[ImportCard], decision: str | None) -> None:
        self.near_misses.append(ImportNearMiss(*place_fields(row.place), row.name, cards, decision))

    def _names_of(self, slug: str) -> list[str]:
        card = self._draft.cards.get(slug)
        return [self._names[slug], *(card.other_names if card else ())]


def _candidates(index: NameIndex[str], name: str) -> list[str]:
    """Return the slugs of near spellings, and of names with a first or last word fewer."""
    words = name_key(name).split()
    shorter = (index.find(" ".join(part)) for part in (words[:-1], words[1:]))
    unmarked = index.find(_MARKUP.sub("", name))
    # One wrong letter of four scores only 75.
    likely = 75 if len(name) == 4 else _LIKELY
    near = (slug for slug, score in index.near(name) if score >= likely)
    return list(dict.fromkeys(filter(None, [unmarked, *near, *shorter])))


def _key(row: CardRow) -> tuple[str, bool]:
    return name_key(row.name), _is_token(row)


def _is_token(row: CardRow) -> bool:
    return bool(row.values.get("token"))


def _named(row: CardRow, name: str | None) -> CardRow:
    values = {field: value for field, value in row.values.items() if field != "name"}
    return replace(row, values=values if name is None else {"name": name} | values)
