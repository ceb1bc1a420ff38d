"""Merges a save with whatever was saved since the revision that it was made from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from decks.decklist import CardInPile, DeckEntry, Decklist, cards_by_pile, quoted

DETAIL_LABELS = {
    "name": "The name",
    "visibility": "Who can see it",
    "description": "The description",
    "tags": "The tags",
    "pinned_release": "The pinned release",
}


class Clash(NamedTuple):
    """Something that both saves changed, in words. A value too long to show is empty."""

    label: str
    mine: str = ""
    saved: str = ""


@dataclass
class Merge:
    """One three-way merge. Where both sides changed a value, it notes a clash and takes one side.

    `whole` says that the caller sent back all that it had read, so that a value which is still the
    base's is no change. Otherwise every value that was sent is meant.
    """

    whole: bool = False
    by_card: bool = False
    # The revision whose clashes the author has seen and decided, and for which side.
    decided: int | None = None
    prefers_saved: bool = False
    clashes: list[Clash] = field(default_factory=list)

    def details(
        self, mine: Mapping[str, Any], history: list[Mapping[str, Any]]
    ) -> dict[str, object]:
        """Return the details to write. `history` runs from the base revision to the latest.

        A value that was changed and changed back counts as changed. Otherwise a save that is sent
        again would share a deck that has been made private since it first arrived.
        """
        base, saved, written = history[0], history[-1], {}
        for name, value in mine.items():
            if value == saved[name] or (self.whole and value == base[name]):
                continue
            is_untouched = all(step[name] == base[name] for step in history)
            if is_untouched or self._mine_wins(_detail_clash(name, value, saved[name])):
                written[name] = value
        return written

    def decklist(self, base: Decklist, mine: Decklist, saved: Decklist) -> Decklist:
        """Return the merged list. All three must be in stored form, and in one release."""
        if is_same_list(saved, base) or is_same_list(saved, mine):
            return mine
        if self.whole and is_same_list(mine, base):
            return saved
        if not self.by_card:
            return mine if self._mine_wins(Clash("The list")) else saved
        was, ours, theirs = map(cards_by_pile, (base, mine, saved))
        entries = []
        for card in ours | theirs:
            sides = [side.get(card, []) for side in (was, ours, theirs)]
            entries += sides[self._side(sides, _card_clash(card, *sides[1:]))]
        lists = (base, mine, saved)
        unreadable = self._side([*map(_unreadable_texts, lists)], Clash("The unreadable lines"))
        comments = self._side([one.comments for one in lists], Clash("The comments"))
        return Decklist(entries, lists[unreadable].unreadable, lists[comments].comments)

    def _side(self, values: list[Any], clash: Clash) -> int:
        """Return the index of the value to take: 0 for the base's, 1 for mine, 2 for the saved."""
        base, mine, saved = values
        if mine in (base, saved):
            return 2
        return 1 if saved == base or self._mine_wins(clash) else 2

    def _mine_wins(self, clash: Clash) -> bool:
        self.clashes.append(clash)
        return not self.prefers_saved


def is_same_list(one: Decklist, other: Decklist) -> bool:
    """Compare two lists, ignoring why a line is unreadable, which changes on writing."""
    same_lines = _unreadable_texts(one) == _unreadable_texts(other)
    return same_lines and (one.entries, one.comments) == (other.entries, other.comments)


def _unreadable_texts(decklist: Decklist) -> list[str]:
    return [line.text for line in decklist.unreadable]


def _card_clash(card: CardInPile, mine: list[DeckEntry], saved: list[DeckEntry]) -> Clash:
    label = (mine or saved)[0].name + (" (maybe pile)" if card.is_maybe else "")
    return Clash(label, _copies(mine), _copies(saved))


def _copies(entries: Iterable[DeckEntry]) -> str:
    return str(sum(entry.count for entry in entries))


def _detail_clash(name: str, mine: Any, saved: Any) -> Clash:
    def shown(value: Any) -> str:
        text = ", ".join(value) if isinstance(value, list) else value
        return quoted(text) if text else "none"

    return Clash(DETAIL_LABELS[name], shown(mine), shown(saved))
