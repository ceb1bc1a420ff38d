"""Counts what a change does to the legality of the saved decks that a report does not list."""

from collections import Counter
from collections.abc import Collection, Iterator

import msgspec
from django.db.models import Count, Max, Sum, TextField
from django.db.models.functions import Cast

from cards.pools.lookup import OpenRelease
from cards.pools.memo import Memo
from decks.decklist import Decklist
from decks.lab.whatif.contrast import Contrast
from decks.library.loading import latest_revisions
from decks.models import Deck
from decks.validation.legality import Legality

# It bounds the time that one request spends on them.
MOST_CHECKED = 20_000

# Every page of a listing needs the same outcomes.
_outcomes: Memo[dict[int, bool | None]] = Memo(4)


class OtherDecks(msgspec.Struct, frozen=True):
    """Counts of the decks that a report does not list. Nothing here may identify a deck."""

    count: int = 0
    become_illegal: int = 0
    become_legal: int = 0
    unchecked: int = 0


def other_decks(contrast: Contrast, listed: Collection[int]) -> OtherDecks:
    """Count the game's saved decks, but for those with the `listed` ids."""
    game = contrast.after.game
    key = *(release.pool.hash for release in contrast.releases), state_of_decks(game)
    outcomes = _outcomes.get(key, lambda: dict(_outcomes_of(contrast)))
    found = Counter(outcomes[deck] for deck in outcomes.keys() - listed)
    count = Deck.objects.filter(catalog=game).exclude(pk__in=listed).count()
    return OtherDecks(count, found[False], found[True], found[None])


def state_of_decks(game: str) -> tuple[object, ...]:
    """Return a value that changes when any of a game's decks is added, saved or deleted."""
    decks = Deck.objects.filter(catalog=game)
    # The sums too, since saves need not commit in the order of their times.
    return tuple(decks.aggregate(Max("updated"), Count("pk"), Sum("pk"), Sum("revision")).values())


def _outcomes_of(contrast: Contrast) -> Iterator[tuple[int, bool | None]]:
    """Yield the id and new legality of each deck in which that changes, or None past the limit."""
    before, after = (Legality(release.pool) for release in contrast.releases)
    affected = _affected_cards(contrast, before, after)
    if affected == set():
        return
    for number, (deck, decklist) in enumerate(_lists_holding(affected, contrast.after)):
        if number >= MOST_CHECKED:
            yield deck, None
        elif before.allows(decklist) != (is_legal := after.allows(decklist)):
            yield deck, is_legal


def _affected_cards(
    contrast: Contrast, before: Legality, after: Legality
) -> set[str | None] | None:
    """Return the slugs of the cards whose lists may change in legality, or None for any list."""
    if before.rules_basis != after.rules_basis:
        return None
    old, new = (release.pool.cards for release in contrast.releases)
    affected: set[str | None] = {*(old.keys() ^ new.keys())}
    affected.update(
        slug
        for slug in old.keys() & new.keys()
        if old[slug].digest != new[slug].digest
        and before.card_basis(old[slug]) != after.card_basis(new[slug])
    )
    # An entry with no card holds a name that the change may give to one.
    return affected and affected | {None}


def _lists_holding(
    cards: set[str | None] | None, release: OpenRelease
) -> Iterator[tuple[int, Decklist]]:
    rows = latest_revisions(release).values_list("deck_id", Cast("content", TextField()))
    decode = msgspec.json.Decoder(Decklist).decode
    for deck, content in rows.iterator():
        decklist = decode(content)
        if cards is None or any(entry.card in cards for entry in decklist.entries):
            yield deck, decklist
