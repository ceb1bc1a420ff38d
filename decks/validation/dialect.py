"""Recognises the headings in a decklist, in each game's own words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from decks.decklist import Zone

# Other programs' words, which every game reads.
MAIN_LABELS = "main maindeck mainboard deck decklist"
SIDE_LABELS = "side sideboard sidedeck sb"
MAYBE_LABELS = "maybe maybes maybeboard maybepile considering wishlist token tokens"
# These group cards, or open a file's details, and leave each card's deck to its type.
GROUP_LABELS = "animals?|creatures?|others?|lands?|spells?|commanders?|companions?|about|metadata"


@dataclass(frozen=True, kw_only=True)
class Dialect:
    """A game's own words in a list. Labels are written as `label_key` gives them."""

    # The counted zone beside the Main Deck, which other programs know as the sideboard.
    side: Zone
    # As they are written, and in that order.
    headings: Mapping[Zone, str]
    # Follows the card in the account of a line.
    side_meaning: str
    main_labels: str = ""
    side_labels: str
    # A regular expression.
    group_labels: str
    # A card line, for messages.
    example: str
    # The comment in an exported shipped starter, with {} for its name. It must stay true in a
    # list that somebody goes on to edit.
    stand_in_comment: str
    # The side zone holds one card. Its heading is always written, and need not be closed.
    side_is_slot: bool = False

    @cached_property
    def piles(self) -> dict[Zone, str]:
        """The headings, with the maybe pile's last."""
        return {**self.headings, "maybe": "Maybeboard"}

    @property
    def how_to_write(self) -> str:
        return f"write a count and a name, as in “{self.example}”"

    def zone_of_label(self, label: str) -> Zone | None:
        return self._zones.get(label_key(label))

    def zone_of_categories(self, labels: list[str]) -> Zone | None:
        """Return the pile that Archidekt states among a card's categories, if any."""
        labels = [label for label in labels if "{" in label or not re.search(r"\d", label)]
        if any("{nodeck}" in label.lower() or self._is_maybe_category(label) for label in labels):
            return "maybe"
        return self.side if self.side in map(self.zone_of_label, labels) else None

    def is_heading_label(self, label: str) -> bool:
        key = label_key(label)
        return key in self._zones or self._groups.fullmatch(key) is not None

    @cached_property
    def _zones(self) -> dict[str, Zone]:
        labels: dict[Zone, str] = {
            "main": f"{MAIN_LABELS} {self.main_labels}",
            self.side: f"{SIDE_LABELS} {self.side_labels}",
            "maybe": MAYBE_LABELS,
        }
        return {label: zone for zone, words in labels.items() for label in words.split()}

    @cached_property
    def _groups(self) -> re.Pattern[str]:
        return re.compile(f"{GROUP_LABELS}|{self.group_labels}")

    def _is_maybe_category(self, label: str) -> bool:
        """Return whether a category sets a card aside. "token" only says which card is meant."""
        return self.zone_of_label(label) == "maybe" and not label_key(label).startswith("token")


def label_key(label: str) -> str:
    """Reduce a heading to its letters, without its count or decoration."""
    return re.sub(r"\{[^{}]*\}|[\W\d_]", "", label).lower().removesuffix("cards")
