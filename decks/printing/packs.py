"""Applies the print options to each deck or search of an order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, repeat
from string import ascii_uppercase

from decks.library.loading import LoadedDeck
from decks.models import PrintRecord
from decks.printing.kit import Kit, KitChanges, KitItem, changes_between, counts_by_key, deck_kit
from decks.printing.options import PrintOptions
from decks.printing.order import Order, OrderedCards, OrderedDeck
from decks.printing.reprints import (
    EarlierKit,
    counts_kept,
    earlier_cards,
    earlier_deck,
    last_printed,
    printed_kit,
)
from decks.printing.sheets.paper import bad_option
from engine.core.errors import InputError


@dataclass(frozen=True)
class Pack:
    """One deck's or one search's share of a print job, with the options applied."""

    name: str
    # All that the table needs, whatever is left off the paper.
    kit: Kit
    printed: list[KitItem]
    changes: KitChanges | None
    owner_mark: str = ""
    ordered: OrderedDeck | None = None
    # For a reprint, the marked kit that its cards will join.
    record: PrintRecord | None = None

    @property
    def reference(self) -> str | None:
        return self.ordered.deck.reference if self.ordered else None

    @property
    def title(self) -> str:
        return f"{self.name} ({self.owner_mark})" if self.owner_mark else self.name

    @property
    def warnings(self) -> list[str]:
        problems = self.ordered.deck.verdict.problems if self.ordered else ()
        return [f"Not a legal deck: {problem.message}" for problem in problems]


def packs_of(order: Order, options: PrintOptions) -> list[Pack]:
    if order.decks and order.cards:
        raise InputError("mixed_subjects", "Print decks, a search or a release: one at a time.")
    if any(options.owner[max(len(order.decks), 1) :]):
        raise bad_option("owner", "There are more owners' marks than decks.")
    return [_card_pack(order, order.cards, options)] if order.cards else _deck_packs(order, options)


def unprinted_cards(pack: Pack, options: PrintOptions) -> list[KitItem]:
    """Return the listed cards that a reprint leaves out although the marked kit lacks them."""
    if pack.record is None or pack.changes is None:
        return []
    needed = changes_between(printed_kit(pack.record), pack.kit, "", options.language).put_in
    given = {item.key: item.copies for item in pack.changes.put_in}
    short = (replace(item, copies=item.copies - given.get(item.key, 0)) for item in needed)
    return [i for i in short if i.copies > 0 and i.card is not None and not i.card.is_token]


def _card_pack(order: Order, cards: OrderedCards, options: PrintOptions) -> Pack:
    if options.count:
        raise bad_option("count", "Only a deck has token counts. Choose a number of copies.")
    copies = options.copies or 1
    kit = cards.kit_in(order.release.pool, copies)
    if not kit.counts:
        raise InputError("nothing_to_print", f"{cards.name} has no cards.")
    earlier = options.since and earlier_cards(order, cards, options.since, copies)
    return replace(_pack(cards.name, kit, earlier, options), owner_mark="".join(options.owner))


def _deck_packs(order: Order, options: PrintOptions) -> list[Pack]:
    if options.copies not in (None, 1):
        raise bad_option("copies", "For another copy of a deck, name the deck again.")
    kits = [_readable_kit(ordered.deck) for ordered in order.decks]
    chosen = counts_by_key(options.count, kits, order.release.pool)
    packs, marks = [], chain(options.owner, repeat(""))
    for ordered, kit, mark in zip(order.decks, kits, marks, strict=False):
        record = last_printed(order, ordered) if options.since else None
        earlier = options.since and earlier_deck(order, ordered, options.since, record)
        counts = chosen
        if earlier and earlier.record:
            counts = {**counts_kept(earlier.kit, kit), **chosen}
        elif earlier:
            # Nobody knows what was printed then, so a chosen count is no change by itself.
            held = {
                key: number
                for key, number in chosen.items()
                if key in earlier.kit.usual and key in kit.usual
            }
            earlier = earlier._replace(kit=earlier.kit.with_counts(held))
        pack = _pack(ordered.deck.name, kit.with_counts(counts), earlier, options)
        kept_mark = record.owner_mark if record else ""
        packs.append(replace(pack, ordered=ordered, owner_mark=mark or kept_mark, record=record))
    return _lettered(packs) if len(packs) > 1 else packs


def _readable_kit(deck: LoadedDeck) -> Kit:
    deck.require_readable()
    kit = deck_kit(deck.decklist, deck.release.pool)
    if not kit.counts:
        raise InputError("empty_deck", f"{deck.name} has no cards to print.")
    return kit


def _pack(name: str, kit: Kit, earlier: EarlierKit | None, options: PrintOptions) -> Pack:
    """Choose what goes on paper.

    Basic Resources that are left off stay on the slip: the deck still needs them.
    """
    left_out = {"token": options.no_tokens, "counter": options.no_counters}

    def wanted(items: list[KitItem]) -> list[KitItem]:
        return [item for item in items if not left_out.get(item.category)]

    changes = None
    if earlier:
        found = changes_between(earlier.kit, kit, earlier.label, options.language)
        changes = KitChanges(found.since, wanted(found.take_out), wanted(found.put_in))
    items = wanted(kit.items) if changes is None else changes.put_in
    printed = [item for item in items if not (options.no_basics and item.is_basic)]
    return Pack(name, kit, printed, changes)


def _lettered(packs: Sequence[Pack]) -> list[Pack]:
    """Give each deck without a mark a letter of its own, unless its kit was printed with none."""
    taken = {pack.owner_mark for pack in packs}
    free = (mark for mark in chain(ascii_uppercase, map(str, count(1))) if mark not in taken)
    return [
        pack if pack.owner_mark or pack.record else replace(pack, owner_mark=next(free))
        for pack in packs
    ]
