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
    "|commander|companion|about|metadata"
)


def zone_of_label(label: str) -> Zone | None:
    return ZONES.get(_key(label))


def is_maybe_label(label: str) -> bool:
    """In a note beside a card, "token" says which card is meant, not that it is set aside."""
    return zone_of_label(label) == "maybe" and not _key(label).startswith("token")


def is_heading_label(label: str) -> bool:
    return _key(label) in ZONES or GROUP_LABELS.fullmatch(_key(label)) is not None


def _key(label: str) -> str:
    return re.sub(r"\{.*?\}|[\W_]", "", label).lower().removesuffix("cards")
