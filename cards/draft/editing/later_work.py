"""Finds which of the changes made after a given one did a certain thing."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any

from cards.draft.editing.steps import Step, states_of, steps_between
from cards.models import Change, ChangedCard
from cards.pools.draft_settings import FORMAT, LAYERS, RULING, STARTER
from cards.pools.store import batches


class LaterWork:
    """The changes after `first`. A change and its revert cancel out, and are both left out."""

    def __init__(self, first: Change) -> None:
        later = Change.objects.filter(catalog=first.catalog_id, number__gt=first.number)
        self._first = first
        self._changes = _uncancelled(list(later.select_related("author", "reverts")))
        self._steps: dict[str, list[tuple[Change, Step]]] = {}

    def load(self, slugs: Iterable[str]) -> None:
        """Read in few queries what was done to these cards."""
        wanted = [slug for slug in slugs if slug not in self._steps] if self._changes else []
        rows = ChangedCard.objects.filter(
            change__catalog=self._first.catalog_id, change__number__gt=self._first.number
        )
        for some in batches(wanted):
            found: dict[str, list[tuple[Change, Step]]] = defaultdict(list)
            for row in rows.filter(card__slug__in=some).select_related("card"):
                if change := self._changes.get(row.change_id):
                    found[row.card.slug] += [(change, s) for s in steps_between(*states_of(row))]
            self._steps |= {slug: found[slug] for slug in some}

    def steps_on(self, slug: str, since: Change) -> list[tuple[Change, Step]]:
        """List what was done to a card after `since`, each step with its change."""
        self.load([slug])
        return [pair for pair in self._steps.get(slug, ()) if pair[0].number > since.number]

    def to_part(self, key: str, since: Change) -> set[Change]:
        return self._to_parts(since, lambda other, _before, _after: other == key)

    def to_the_format(self, since: Change) -> set[Change]:
        return self._to_parts(since, lambda key, _before, _after: key.startswith(FORMAT))

    def reordering_layers(self, since: Change) -> set[Change]:
        def reorders(key: str, before: Any, after: Any) -> bool:
            if key != LAYERS:
                return False
            old, new = dict(before), dict(after)
            return [name for name in old if name in new] != [name for name in new if name in old]

        return self._to_parts(since, reorders)

    def listing_cards(self, slugs: Collection[str], since: Change) -> set[Change]:
        """Find the changes that put one of these cards in a ruling or a starter."""

        def lists(key: str, _before: Any, after: Any) -> bool:
            if not (after and key.startswith((RULING, STARTER))):
                return False
            cards = after["cards"] if key.startswith(RULING) else dict(after["cards"])
            return any(slug in slugs for slug in cards)

        return self._to_parts(since, lists)

    def _to_parts(self, since: Change, matches: Callable[[str, Any, Any], bool]) -> set[Change]:
        later = (change for change in self._changes.values() if change.number > since.number)
        return {c for c in later if any(matches(key, *pair) for key, pair in c.parts.items())}


def _uncancelled(newest_first: list[Change]) -> dict[int, Change]:
    """By primary key. A revert that reaches back past all of these changes is work of its own."""
    by_number = {change.number: change for change in newest_first}
    for change in newest_first:
        undone = change.reverted_numbers
        if undone and all(number in by_number for number in (change.number, *undone)):
            for number in (change.number, *undone):
                del by_number[number]
    return {change.pk: change for change in by_number.values()}
