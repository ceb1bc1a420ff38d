"""Finds what a change does to a deck's cards, legality and advice, which takes no games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Self

import msgspec

from cards.names import name_key
from cards.pools.differences import FieldChange, PoolChanges
from cards.pools.memo import Memo
from decks.lab.core.interface import LABS
from decks.lab.whatif.contrast import Contrast
from decks.library.history.difference import difference
from decks.library.loading import LoadedDeck
from decks.validation.interface import Advice, DeckProblem
from decks.validation.validator import Verdict

Remark = DeckProblem | Advice

_roles: Memo[Mapping[str, str]] = Memo(1_000)


class ChangedValue(msgspec.Struct, frozen=True):
    """A changed field or rule, in words. A proposed value ends in a dagger."""

    field: str
    label: str
    before: str
    after: str

    @classmethod
    def of(cls, change: FieldChange) -> Self:
        return cls(change.field, change.label, change.before.marked, change.after.marked)

    def __str__(self) -> str:
        return " ".join(f"{self.label} {self.before} → {self.after}".split())


class ChangedCard(msgspec.Struct, frozen=True):
    """A card that differs between the sides.

    `role` is how a deck comes by a card that it does not list.
    """

    slug: str
    name: str
    change: Literal["changed", "added", "removed"]
    fields: list[ChangedValue] = []
    role: Literal["listed", "token", "basic"] = "listed"

    @property
    def title(self) -> str:
        return self.name + {"token": " (token)", "basic": " (inherited)"}.get(self.role, "")

    @property
    def description(self) -> str:
        news = {"added": "new in this release", "removed": "no longer in the release"}
        return news.get(self.change) or "; ".join(map(str, self.fields))


class ChangedCopies(msgspec.Struct, frozen=True):
    slug: str | None
    name: str
    before: int
    after: int


class Note(msgspec.Struct, frozen=True):
    """A problem or a piece of advice."""

    code: str
    card: str | None
    message: str


class Notes(msgspec.Struct, frozen=True):
    """The problems, or the advice, that differ.

    `changed` are on both sides, and given as they read after.
    """

    new: list[Note] = []
    gone: list[Note] = []
    changed: list[Note] = []

    def __bool__(self) -> bool:
        return bool(self.new or self.gone or self.changed)


class Findings(msgspec.Struct, frozen=True, kw_only=True):
    """What a change does to one deck.

    A starter that only one release has is read on both sides with the list that it has.
    """

    name: str
    slug: str | None
    is_starter: bool
    starter_change: Literal["added", "removed"] | None
    pinned_release: str | None
    legal_before: bool
    legal_after: bool
    cards: list[ChangedCard] = []
    format: list[ChangedValue] = []
    copies: list[ChangedCopies] = []
    problems: Notes = Notes()
    advice: Notes = Notes()

    @property
    def is_touched(self) -> bool:
        changes = (self.cards, self.format, self.copies, self.problems, self.advice)
        return any(changes)

    @property
    def standing(self) -> str:
        if self.starter_change:
            return "New starter" if self.starter_change == "added" else "No longer a starter"
        if self.pinned_release:
            return f"Pinned to {self.pinned_release}"
        return "Starter" if self.is_starter else ""

    @property
    def legality(self) -> str:
        if self.legal_before == self.legal_after:
            return "Still legal" if self.legal_after else "Still not legal"
        return "Becomes legal" if self.legal_after else "Becomes illegal"

    @property
    def remarks(self) -> list[tuple[str, str]]:
        """Return the problems and the advice that differ, each with a label."""
        groups = {
            "New problem": self.problems.new,
            "Problem now": self.problems.changed,
            "Problem gone": self.problems.gone,
            "New advice": self.advice.new,
            "Advice now": self.advice.changed,
            "Advice gone": self.advice.gone,
        }
        return [(label, note.message) for label, notes in groups.items() for note in notes]


def findings_of(contrast: Contrast, before: LoadedDeck, after: LoadedDeck) -> Findings:
    """Compare a deck before and after a change.

    Each deck is in its side's release. They are one deck, or two that are compared.
    """
    rows = [row for row in difference(before, after).rows if row.moved and row.zone != "maybe"]
    rules = (rule for rule in contrast.changes.format if isinstance(rule.after.value, int))
    return Findings(
        name=after.name,
        slug=after.slug,
        is_starter=after.starter is not None,
        starter_change=_starter_change(contrast, after),
        pinned_release=(after.saved and after.saved.pinned_release) or None,
        legal_before=before.verdict.legal,
        legal_after=after.verdict.legal,
        cards=_cards_of(contrast, (before, after)),
        format=[ChangedValue.of(rule) for rule in rules],
        copies=[ChangedCopies(row.slug, row.name, row.before, row.after) for row in rows],
        problems=_notes(before.verdict.problems, after.verdict.problems, contrast),
        advice=_advice_notes(before.verdict, after.verdict, contrast),
    )


def changed_cards(changes: PoolChanges) -> list[ChangedCard]:
    cards = [ChangedCard(card.slug, card.name, "added") for card in changes.added]
    cards += [ChangedCard(card.slug, card.name, "removed") for card in changes.removed]
    for change in changes.changed:
        fields = list(map(ChangedValue.of, change.fields))
        cards.append(ChangedCard(change.after.slug, change.after.name, "changed", fields))
    return sorted(cards, key=lambda card: (name_key(card.name), card.slug))


def _starter_change(contrast: Contrast, deck: LoadedDeck) -> Literal["added", "removed"] | None:
    was, now = (deck.slug in release.starters for release in contrast.releases)
    return None if was == now else "added" if now else "removed"


def _cards_of(contrast: Contrast, decks: Sequence[LoadedDeck]) -> list[ChangedCard]:
    roles: dict[str | None, str] = {}
    for deck in decks:
        roles.update(_brought_in(deck).items())
    # A card's listing outranks its being brought in, and so comes last.
    entries = (entry for deck in decks for entry in deck.decklist.entries)
    roles.update((entry.card, "listed") for entry in entries if entry.zone != "maybe")
    changes = contrast.changes
    own = PoolChanges(
        added=tuple(card for card in changes.added if card.slug in roles),
        removed=tuple(card for card in changes.removed if card.slug in roles),
        changed=tuple(change for change in changes.changed if change.after.slug in roles),
    )
    return [msgspec.structs.replace(card, role=roles[card.slug]) for card in changed_cards(own)]


def _brought_in(deck: LoadedDeck) -> Mapping[str, str]:
    pool, slugs = deck.release.pool, tuple(deck.verdict.copies)
    return _roles.get((pool.hash, slugs), lambda: LABS.of(pool.game).brought_in(slugs, pool))


def _advice_notes(before: Verdict, after: Verdict, contrast: Contrast) -> Notes:
    if before.advice_basis == after.advice_basis:
        return Notes()
    return _notes(before.brief_advice, after.brief_advice, contrast)


def _notes(before: Sequence[Remark], after: Sequence[Remark], contrast: Contrast) -> Notes:
    old, new = _by_subject(before), _by_subject(after)
    was, now = (f"release {release.name}" for release in contrast.releases)
    return Notes(
        new=[note for key, note in new.items() if key not in old],
        gone=[note for key, note in old.items() if key not in new],
        changed=[
            note
            for key, note in new.items()
            if key in old and old[key].message.replace(was, now) != note.message
        ],
    )


def _by_subject(remarks: Iterable[Remark]) -> dict[tuple[str, str | None], Note]:
    notes = {}
    for remark in remarks:
        subject = remark.card or (remark.text if isinstance(remark, DeckProblem) else None)
        notes[remark.code, subject] = Note(remark.code, remark.card, remark.message)
    return notes
