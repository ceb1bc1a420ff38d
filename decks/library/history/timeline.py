"""Lists a deck's revisions as a viewer may see them, each with what it changed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from decks.library.history.difference import Difference, difference
from decks.library.loading import LoadedDeck, saved_deck
from decks.models import Revision
from decks.viewers import Viewer
from engine.core.errors import NotFoundError

# After so long a pause, the next autosave starts a new entry.
PAUSE = timedelta(minutes=30)


class Span(NamedTuple):
    """The numbers of the first and last revisions in one entry of the history."""

    first: int
    last: int


@dataclass(frozen=True)
class Step:
    """One revision, or a run of autosaves. `before` is None if the viewer may see none earlier."""

    span: Span
    revision: Revision
    deck: LoadedDeck
    before: LoadedDeck | None

    @property
    def saves(self) -> int:
        return self.span.last - self.span.first + 1

    @property
    def size(self) -> int:
        return sum(size.cards for size in self.deck.verdict.sizes.values())

    @cached_property
    def difference(self) -> Difference | None:
        return difference(self.before, self.deck) if self.before else None

    @cached_property
    def other_changes(self) -> list[str]:
        old = self.before.revision if self.before else None
        return list(_other_changes(old, self.revision)) if old else []


def spans(deck: LoadedDeck, viewer: Viewer, fold_autosaves: bool = False) -> list[Span]:
    """List the history's entries, newest first.

    The oldest revision stands alone, since it has nothing to be compared with.
    """
    found: list[Span] = []
    open_until = None
    saves = visible_revisions(deck, viewer).values_list("number", "autosave", "note", "created")
    for number, autosave, note, created in saves.order_by("number"):
        may_join = fold_autosaves and autosave and bool(found)
        joins = may_join and open_until is not None and created <= open_until
        found.append(Span(found.pop().first if joins else number, number))
        open_until = created + PAUSE if may_join and not note else None
    return found[::-1]


def steps(deck: LoadedDeck, viewer: Viewer, chosen: Iterable[Span]) -> Sequence[Step]:
    chosen = list(chosen)
    ends = {number for span in chosen for number in (span.first - 1, span.last)}
    rows = {row.number: row for row in visible_revisions(deck, viewer).filter(number__in=ends)}
    decks = {number: saved_deck(row, deck.release) for number, row in rows.items()}
    return [Step(s, rows[s.last], decks[s.last], decks.get(s.first - 1)) for s in chosen]


def visible_revisions(deck: LoadedDeck, viewer: Viewer) -> QuerySet[Revision]:
    if deck.saved is None:
        message = f"{deck.name} is a starter. It has no revisions: it changes with the release."
        raise NotFoundError("no_history", message)
    return deck.saved.revisions.filter(number__gte=deck.saved.first_revision_for(viewer))


def _other_changes(old: Revision, new: Revision) -> Iterator[str]:
    if new.restored_from:
        yield f"Restored the list of revision {new.restored_from}."
    if new.name != old.name:
        yield f"Renamed from “{old.name}” to “{new.name}”."
    if new.visibility != old.visibility:
        yield f"Made {new.visibility}."
    if new.pinned_release != old.pinned_release:
        pin = new.pinned_release
        yield f"Pinned to release {pin}." if pin else "Follows the default release again."
    if new.tags != old.tags:
        yield f"Tagged {', '.join(new.tags)}." if new.tags else "Removed the tags."
    if new.description != old.description:
        yield "Changed the description."
    if new.decklist.comments != old.decklist.comments:
        yield "Changed the list's comments."
    if new.decklist.unreadable != old.decklist.unreadable:
        yield "Changed the lines that cannot be read."
    cards_differ = (new.definitions, new.unseen) != (old.definitions, old.unseen)
    if new.edited_in != old.edited_in and old.edited_in:
        yield f"Moved from release {old.edited_in} to {new.edited_in}."
    elif new.content == old.content and cards_differ:
        yield "Marked its cards' changes as seen."
