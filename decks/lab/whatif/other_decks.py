"""Counts what a change does to the legality of the decks that an impact report does not list."""

from collections import Counter
from collections.abc import Collection, Iterator

import msgspec

from decks.decklist import Decklist
from decks.lab.whatif.contrast import Contrast
from decks.library.loading import latest_revisions
from decks.validation.names import in_release
from decks.validation.validator import check_deck

# Different lists, which bounds the time that one request spends on them.
MOST_CHECKED = 2_000


class OtherDecks(msgspec.Struct, frozen=True):
    """Counts of the decks that a report does not list. Nothing here may identify a deck."""

    count: int = 0
    become_illegal: int = 0
    become_legal: int = 0
    unchecked: int = 0


def count_others(contrast: Contrast, listed: Collection[int]) -> OtherDecks:
    """Count the game's saved decks apart from those whose keys are `listed`."""
    revisions = latest_revisions(contrast.after).exclude(deck__in=listed)
    count = revisions.count()
    if not contrast.changes:
        return OtherDecks(count)
    lists = (
        msgspec.convert(content, Decklist)
        for content in revisions.values_list("content", flat=True).iterator()
    )
    found = Counter(_legality_of_affected(contrast, lists))
    return OtherDecks(count, found[True, False], found[False, True], found[None])


def _legality_of_affected(
    contrast: Contrast, lists: Iterator[Decklist]
) -> Iterator[tuple[bool, ...] | None]:
    """Yield each list's legality before and after, or None past the limit."""
    changes = contrast.changes
    # An entry with no card holds a name that the change may give to one.
    affected = {None, *changes.slugs}
    judged: dict[tuple[object, ...], tuple[bool, ...]] = {}
    for decklist in lists:
        if changes.format or any(entry.card in affected for entry in decklist.entries):
            key = (bool(decklist.unreadable), *((e.key, e.count, e.zone) for e in decklist.entries))
            if key not in judged and len(judged) < MOST_CHECKED:
                judged[key] = _legality(contrast, decklist)
            yield judged.get(key)


def _legality(contrast: Contrast, decklist: Decklist) -> tuple[bool, ...]:
    sides = ((in_release(decklist, r, look_elsewhere=False), r) for r in contrast.releases)
    # An unknown name settles it, and the validator would search for what it may mean.
    return tuple(
        all(entry.card or entry.zone == "maybe" for entry in seen.entries)
        and check_deck(seen, release).legal
        for seen, release in sides
    )
