"""The words that head a part of a list."""

import re

from decks.lists.decklist import Zone

ZONE_LABELS: dict[Zone, str] = {
    "main": "main maindeck mainboard deck decklist zoo zoodeck maindeckzoo zoomaindeck",
    "alien": "alien aliens aliendeck side sideboard sidedeck sb",
    "maybe": "maybe maybes maybeboard maybepile considering wishlist token tokens",
}
ZONES = {label: zone for zone, labels in ZONE_LABELS.items() for label in labels.split()}

# These group cards, or open a file's details, and leave each card's deck to its type.
GROUP_LABELS = re.compile(
    "(basic|nonbasic)?resources?|animalia|animals?|creatures?|events?|abilit(y|ies)|instincts?"
    "|environments?|habitats?|influences?|equipments?|others?|lands?|spells?"
    "|commanders?|companions?|about|metadata"
)


def zone_of_label(label: str) -> Zone | None:
    return ZONES.get(label_key(label))


def zone_of_categories(labels: list[str]) -> Zone | None:
    """Archidekt states the pile among a card's categories. The rest are the owner's grouping."""
    labels = [label for label in labels if "{" in label or not re.search(r"\d", label)]
    if any("{nodeck}" in label.lower() or _is_maybe_category(label) for label in labels):
        return "maybe"
    return "alien" if "alien" in map(zone_of_label, labels) else None


def is_heading_label(label: str) -> bool:
    key = label_key(label)
    return key in ZONES or GROUP_LABELS.fullmatch(key) is not None


def label_key(label: str) -> str:
    """A heading's letters, without its size and ornaments."""
    return re.sub(r"\{[^{}]*\}|[\W\d_]", "", label).lower().removesuffix("cards")


def _is_maybe_category(label: str) -> bool:
    """In a note beside a card, "token" says which card is meant, not that it is set aside."""
    return zone_of_label(label) == "maybe" and not label_key(label).startswith("token")
