"""Finds the cards of a deck that have changed since they were put in or marked as seen."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cards.models import DRAFT
from cards.names import name_key
from cards.pools.differences import FieldChange, compare_cards
from cards.pools.draft_access import may_read_draft
from cards.pools.resolved import PoolCard
from cards.pools.store import load_cards
from decks.library.loading import LoadedDeck, saved_deck
from decks.models import Revision


class Seen(NamedTuple):
    """A card as the deck's owner last saw it. It has no digest if that release lacked it."""

    release: str
    digest: str | None


@dataclass(frozen=True)
class ChangedCard:
    """A card that changed: as it is now or, if the release has dropped it, as it was."""

    card: PoolCard
    kind: Literal["changed", "added", "removed"]
    seen: Seen
    fields: tuple[FieldChange, ...] = ()


def definitions_of(deck: LoadedDeck) -> dict[str, str]:
    """Return the cards' digests, which a revision keeps to tell later what they were."""
    cards = deck.release.pool.cards
    return {slug: cards[slug].digest for slug in _slugs(deck) if slug in cards}


def changed_cards(deck: LoadedDeck) -> list[ChangedCard]:
    return changed_cards_of([deck])[0]


def changed_cards_of(decks: Sequence[LoadedDeck]) -> list[list[ChangedCard]]:
    """Return the changed cards of each of one game's decks, in one query."""
    if not decks:
        return []
    digests = {seen.digest for deck in decks for seen in _suspects(deck).values() if seen.digest}
    pool = decks[0].release.pool
    former = load_cards(digests, pool.game, pool.format)
    found = [sorted(_changes(deck, former), key=lambda c: name_key(c.card.name)) for deck in decks]
    from_draft = any(change.seen.release == DRAFT for changes in found for change in changes)
    if from_draft and not may_read_draft(pool.game.slug):
        # These would show the draft's values to somebody who cannot open the draft.
        return [[change for change in changes if change.seen.release != DRAFT] for changes in found]
    return found


def still_unseen(deck: LoadedDeck, earlier: Iterable[Revision]) -> dict[str, Seen]:
    """Return the unseen changes of `earlier` revisions, so that an edit does not hide them."""
    seen: dict[str, Seen] = {}
    for revision in earlier:
        seen |= _last_seen(saved_deck(revision, deck.release))
    return _differing(deck, seen)


def fingerprint(changes: Iterable[ChangedCard]) -> str:
    """Return a hash that tells whether a page showed exactly these changes."""
    shown = " ".join(f"{change.seen.digest}>{change.card.digest}" for change in changes)
    return hashlib.sha256(shown.encode()).hexdigest()


def _changes(deck: LoadedDeck, former: Mapping[str, PoolCard]) -> Iterator[ChangedCard]:
    for slug, seen in _suspects(deck).items():
        then, now = former.get(seen.digest or ""), deck.release.pool.cards.get(slug)
        if then and now:
            if fields := compare_cards(then, now):
                yield ChangedCard(now, "changed", seen, fields)
        elif card := now or then:
            yield ChangedCard(card, "added" if now else "removed", seen)


def _suspects(deck: LoadedDeck) -> dict[str, Seen]:
    """Return the cards whose digest moved. That may be no real change, such as a new reason."""
    return _differing(deck, _last_seen(deck))


def _differing(deck: LoadedDeck, seen: Mapping[str, Seen]) -> dict[str, Seen]:
    now = definitions_of(deck)
    held = (slug for slug in _slugs(deck) if slug in seen)
    return {slug: seen[slug] for slug in held if seen[slug].digest != now.get(slug)}


def _last_seen(deck: LoadedDeck) -> dict[str, Seen]:
    revision = deck.revision
    if revision is None or not revision.edited_in:
        return {}
    edited = {s: Seen(revision.edited_in, revision.definitions.get(s)) for s in _slugs(deck)}
    return edited | {slug: Seen(*seen) for slug, seen in revision.unseen.items()}


def _slugs(deck: LoadedDeck) -> list[str]:
    return sorted({entry.card for entry in deck.decklist.entries if entry.card})
