"""Puts a deck in the order that every format uses, and writes it as text that reads back."""

import json
from collections import Counter
from typing import NamedTuple

from cards.names import name_key
from cards.pools.memo import Memo
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import DeckEntry, Decklist, Zone
from decks.lists.lines import UNREADABLE_MARK, VERBATIM_MARK, is_heading_comment
from decks.lists.names import ReleaseNames
from decks.lists.recorder import ListRecorder, one_line
from decks.lists.text import read_text
from decks.validation.interface import CONSTRUCTIONS, Construction, home_zone

# Reading a line back is slow, and decks have many in common.
_lines: Memo[str] = Memo(5_000)


class ListedCard(NamedTuple):
    """All copies of a card in one pile. `card` is None if the release lacks it."""

    name: str
    copies: int
    zone: Zone
    card: PoolCard | None

    @property
    def slug(self) -> str | None:
        return self.card.slug if self.card else None

    @property
    def stated_zone(self) -> Zone | None:
        """The zone to write. An unknown card has none, as it may not belong in the Main Deck."""
        return None if self.card is None and self.zone == "main" else self.zone

    @property
    def is_placed_by_type(self) -> bool:
        return self.zone == home_zone(self.card)


def in_order(decklist: Decklist, pool: ResolvedPool) -> list[ListedCard]:
    """Sort a deck by pile. In each come the game's first cards, the rest, then unknown ones."""
    copies: Counter[tuple[str, Zone, PoolCard | None]] = Counter()
    for entry in decklist.entries:
        card = pool.cards.get(entry.card or "")
        copies[_written_name(entry, card, pool), entry.zone or home_zone(card), card] += entry.count
    listed = (ListedCard(name, count, zone, card) for (name, zone, card), count in copies.items())
    rules = CONSTRUCTIONS.of(pool.game)
    return sorted(listed, key=lambda line: _position(line, rules))


def write_text(decklist: Decklist, pool: ResolvedPool) -> str:
    """Write a deck as text.

    Other programs read a heading as a card, so there are none unless they carry meaning.
    """
    names, listed = ReleaseNames(pool), in_order(decklist, pool)
    misplaced = any(not line.is_placed_by_type and line.zone != "maybe" for line in listed)
    blocks = [[_comment_line(comment, names) for comment in decklist.comments]]
    for zone, heading in names.dialect.piles.items():
        lines = [_known_line(line, names, pool) for line in listed if line.zone == zone]
        has_slot = names.dialect.side_is_slot
        is_always_headed = zone == "maybe" or (has_slot and zone == names.dialect.side)
        # Without the Main Deck's heading, a slot's would hold only for one line.
        closes_slot = has_slot and misplaced and zone == "main"
        if closes_slot or (lines and (misplaced or is_always_headed)):
            lines.insert(0, f"{heading}:" if names.identify(heading) else heading)
        blocks.append(lines)
    blocks.append([f"{UNREADABLE_MARK} {line.text}" for line in decklist.unreadable])
    return "\n".join("\n".join(block) + "\n" for block in blocks if block)


def listed_name(card: PoolCard, pool: ResolvedPool) -> str:
    """Return a card's name, or its slug if the name means another card, as a token's may."""
    name = one_line(card.name)
    return name if pool.find(name) is card else card.slug


def _position(line: ListedCard, rules: Construction) -> tuple[int, bool, bool, str, str]:
    is_first = line.card is not None and rules.is_listed_first(line.card)
    pile = list(rules.dialect.piles).index(line.zone)
    return pile, line.card is None, not is_first, name_key(line.name), line.name


def _written_name(entry: DeckEntry, card: PoolCard | None, pool: ResolvedPool) -> str:
    if card:
        return listed_name(card, pool)
    name = one_line(entry.name)
    return entry.card if entry.card and pool.find(name) else name


def _comment_line(comment: str, names: ReleaseNames) -> str:
    return f"{VERBATIM_MARK if is_heading_comment(comment, names) else '#'} {comment}"


def _known_line(line: ListedCard, names: ReleaseNames, pool: ResolvedPool) -> str:
    key = pool.hash, line.name, line.copies, line.slug, line.card is None
    return _lines.get(key, lambda: _card_line(line, names))


def _card_line(line: ListedCard, names: ReleaseNames) -> str:
    """Write a card's line, with the name in quotes if it would not read back without.

    A count can change how a name reads: "x Seal" is unknown, but "1 x Seal" is a Seal.
    """
    plain = f"{line.copies} {line.name}"
    read_text(plain, recorder := ListRecorder(names))
    again = [(e.name, e.count, e.card, e.zone) for e in recorder.decklist.entries]
    is_same = again == [(line.name, line.copies, line.slug, None)]
    if is_same and (line.card or not names.dialect.is_heading_label(line.name)):
        return plain
    return f"{line.copies} {json.dumps(line.name, ensure_ascii=False)}"
