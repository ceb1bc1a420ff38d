"""Which of a deck's cards have changed since its list was last edited."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cards.names import name_key
from cards.releases.changes import FieldChange, compare_cards
from cards.releases.resolved import PoolCard
from cards.releases.store import load_cards
from decks.sources import LoadedDeck


@dataclass(frozen=True)
class ChangedCard:
    """`card` is as it is now or, if the release no longer has it, as it was."""

    card: PoolCard
    kind: Literal["changed", "added", "removed"]
    fields: tuple[FieldChange, ...] = ()


def definitions_of(deck: LoadedDeck) -> dict[str, str]:
    """What a revision keeps, to tell later what its cards were."""
    cards = deck.release.pool.cards
    return {slug: cards[slug].digest for slug in _slugs(deck) if slug in cards}


def changed_cards(deck: LoadedDeck) -> list[ChangedCard]:
    return changed_cards_of([deck])[0]


def changed_cards_of(decks: Sequence[LoadedDeck]) -> list[list[ChangedCard]]:
    """For each of one game's decks. All their former cards are read at once."""
    if not decks:
        return []
    digests = {then for deck in decks for _, then in _suspects(deck) if then}
    pool = decks[0].release.pool
    former = load_cards(digests, pool.game, pool.format)
    return [sorted(_changes(deck, former), key=lambda c: name_key(c.card.name)) for deck in decks]


def _changes(deck: LoadedDeck, former: Mapping[str, PoolCard]) -> Iterator[ChangedCard]:
    for slug, digest in _suspects(deck):
        then, now = former.get(digest or ""), deck.release.pool.cards.get(slug)
        if then and now:
            if fields := compare_cards(then, now):
                yield ChangedCard(now, "changed", fields)
        elif card := now or then:
            yield ChangedCard(card, "added" if now else "removed")


def _suspects(deck: LoadedDeck) -> list[tuple[str, str | None]]:
    """Slugs with their former digests. A digest also moves for what is no change, like a reason."""
    if deck.revision is None or not deck.revision.edited_in:
        return []
    then, now = deck.revision.definitions, definitions_of(deck)
    return [(slug, then.get(slug)) for slug in _slugs(deck) if then.get(slug) != now.get(slug)]


def _slugs(deck: LoadedDeck) -> list[str]:
    return sorted({entry.card for entry in deck.decklist.entries if entry.card})
