"""Defines revisions, comparisons and changed cards as the API gives them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from django.http import HttpRequest
from msgspec import Struct, convert
from msgspec.structs import asdict

from cards.pools.differences import ChangeKind, FieldState
from cards.web.shapes import about
from decks.decklist import Zone
from decks.library.changed_cards import ChangedCard, changed_cards
from decks.library.history.difference import difference
from decks.library.history.timeline import Step
from decks.library.loading import LoadedDeck
from decks.library.schema import DeckIdentity, Timestamp, identity_record, timestamp


class Copies(Struct):
    slug: Annotated[str | None, about("Null for an unknown name.")]
    name: str
    zone: Zone
    before: int
    after: int


class DeckDifference(Struct):
    cards_in: list[Copies]
    cards_out: list[Copies]
    totals: Annotated[
        dict[str, int], about("Copies `in`, `out` and `shared`, without the maybe pile.")
    ]


class DeckComparison(DeckDifference, rename={"before": "from", "after": "to"}):
    before: DeckIdentity
    after: DeckIdentity
    unchanged: list[Copies]


@dataclass
class Revision(DeckIdentity):
    """One save of a deck, and what it changed."""

    saved: Timestamp
    note: str
    autosave: bool
    restored_from: int | None
    difference: Annotated[
        DeckDifference | None,
        about("From the revision before. Null for the first that you may see."),
    ]
    other_changes: Annotated[list[str], about("In sentences.")]
    list: Annotated[str, about("As decklist text.")]


class WordedValue(Struct):
    value: Any
    text: Annotated[str, about("As it prints, with a dagger if it is a proposal.")]
    source: str | None


class WordedField(Struct):
    field: str
    nature: ChangeKind
    before: WordedValue
    after: WordedValue


class ChangedDeckCard(Struct):
    slug: str
    name: str
    change: Annotated[
        Literal["changed", "added", "removed"],
        about("`changed`, or `added` to or `removed` from the release."),
    ]
    fields: list[WordedField]


class DeckCardChanges(Struct):
    edited_in: Annotated[str | None, about("The release of the list's last edit.")]
    release: str
    cards: list[ChangedDeckCard]


def comparison_record(
    before: LoadedDeck, after: LoadedDeck, request: HttpRequest
) -> DeckComparison:
    found = difference(before, after)
    unchanged = [row for row in found.rows if not row.moved]
    return DeckComparison(
        **asdict(convert(found, DeckDifference, from_attributes=True)),
        before=identity_record(before, request),
        after=identity_record(after, request),
        unchanged=convert(unchanged, list[Copies], from_attributes=True),
    )


def revision_record(step: Step, request: HttpRequest) -> Revision:
    return Revision(
        **vars(identity_record(step.deck, request)),
        saved=timestamp(step.revision.created),
        note=step.revision.note,
        autosave=step.revision.autosave,
        restored_from=step.revision.restored_from,
        difference=convert(step.difference, DeckDifference | None, from_attributes=True),
        other_changes=step.other_changes,
        list=step.deck.text,
    )


def changes_record(deck: LoadedDeck) -> DeckCardChanges:
    edited_in = deck.revision.edited_in if deck.revision else ""
    cards = [_changed_card(change) for change in changed_cards(deck)]
    return DeckCardChanges(edited_in or None, deck.release.name, cards)


def _changed_card(change: ChangedCard) -> ChangedDeckCard:
    fields = [
        WordedField(f.field, f.nature, _worded(f.before), _worded(f.after)) for f in change.fields
    ]
    return ChangedDeckCard(change.card.slug, change.card.name, change.kind, fields)


def _worded(side: FieldState) -> WordedValue:
    return WordedValue(side.value, side.marked, side.source or None)
