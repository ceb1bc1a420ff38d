"""A deck as plain text, in a fixed order. It reads back as the same deck."""

from collections import Counter

from cards.names import name_key
from cards.releases.resolved import ResolvedPool
from decks.construction.placement import home_zone
from decks.lists.decklist import Decklist, Entry, Zone
from decks.lists.names import ReleaseNames
from decks.lists.text import UNREADABLE_MARK, read_text

HEADINGS: dict[Zone, str] = {"main": "Main Deck", "alien": "Alien Deck", "maybe": "Maybeboard"}


def write_text(decklist: Decklist, pool: ResolvedPool) -> str:
    """Other programs read a heading as a card, so there are none unless they carry meaning."""
    piles: dict[Zone, Counter[str]] = {zone: Counter() for zone in HEADINGS}
    doubtful = [line.text for line in decklist.unreadable]
    misplaced = False
    for entry in sorted(decklist.entries, key=lambda entry: _position(entry, pool)):
        if not entry.card and not _stays_unknown(entry, pool):
            doubtful.append(f"{entry.count} {entry.name}")
            continue
        card = pool.cards.get(entry.card or "")
        home = home_zone(card) if card else "main"
        piles[entry.zone or home][_written_name(entry, pool)] += entry.count
        misplaced |= entry.zone not in (None, home, "maybe")
    blocks = [
        [f"# {comment}" for comment in decklist.comments],
        *(_block(zone, pile, misplaced or zone == "maybe") for zone, pile in piles.items()),
        [f"{UNREADABLE_MARK} {text}" for text in doubtful],
    ]
    return "\n".join("\n".join(block) + "\n" for block in blocks if block)


def _block(zone: Zone, pile: Counter[str], headed: bool) -> list[str]:
    lines = [f"{count} {name}" for name, count in pile.items()]
    return [HEADINGS[zone], *lines] if lines and headed else lines


def _position(entry: Entry, pool: ResolvedPool) -> tuple[bool, bool, str]:
    card = pool.cards.get(entry.card or "")
    is_resource = card is not None and card.definition.type == "resource"
    return card is None, not is_resource, name_key(entry.name)


def _stays_unknown(entry: Entry, pool: ResolvedPool) -> bool:
    """A count in front can change how a name reads: "x Seal" is unknown, "1 x Seal" is a Seal."""
    again = read_text(f"{entry.count} {entry.name}", ReleaseNames(pool)).entries
    return [(read.count, read.card) for read in again] == [(entry.count, None)]


def _written_name(entry: Entry, pool: ResolvedPool) -> str:
    """A token that shares a card's name goes by its slug, or it would read back as the card."""
    named = pool.find(entry.name)
    return entry.card if entry.card and named and named.slug != entry.card else entry.name
