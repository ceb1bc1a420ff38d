"""The kit that somebody already has on paper, as `since` names it."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Q

from cards.models import DRAFT, Release
from cards.pools.lookup import OpenRelease, open_release
from cards.pools.resolved import ResolvedPool
from cards.pools.store import load_cards
from decks.library.loading import LoadedDeck, any_deck, find_deck, starter_deck
from decks.models import PrintRecord, Revision
from decks.printing.kit import Kit, card_kit, deck_kit
from decks.printing.options import Since, bad_option
from decks.printing.order import Order, OrderedCards, OrderedDeck
from decks.printing.records import printed_kit, require_identity
from engine.core.errors import InputError


class Earlier(NamedTuple):
    kit: Kit
    # To follow "since".
    label: str
    record: PrintRecord | None = None


def earlier_cards(order: Order, cards: OrderedCards, since: Since, copies: int) -> Earlier:
    if since.printed or since.revision is not None:
        raise bad_option("since", "Only a deck has revisions or is marked as printed.")
    then = open_release(order.release.game, since.release)
    return Earlier(card_kit(cards.slugs_in(then.pool), then.pool, copies), f"release {then.name}")


def earlier_deck(
    order: Order, ordered: OrderedDeck, since: Since, record: PrintRecord | None
) -> Earlier:
    """Return the kit that `since` names. `record` is the deck's last marked print, if any."""
    if since.printed:
        return _as_printed(ordered, record)
    deck, labels, number = ordered.deck, [], since.revision
    pool = deck.release.pool
    then = open_release(order.release.game, since.release) if since.release else None
    if then and number is None:
        if record and record.release == then.name:
            return _as_printed(ordered, record)
        number = _last_revision_in(order, deck, then)
    if number is not None:
        deck = _at_revision(order, deck, number)
        labels.append(f"revision {number}")
    if then:
        pool = then.pool
        labels.append(f"release {then.name}")
        # A starter's list belongs to its release.
        if deck.starter and deck.starter.slug in then.starters:
            deck = starter_deck(then.starters[deck.starter.slug], then)
    elif deck.revision:
        pool = _pool_of(deck.revision, deck.release)
    return Earlier(deck_kit(deck.decklist, pool), " in ".join(labels))


def counts_kept(printed: Kit, now: Kit) -> Mapping[str, int]:
    """The counts that were chosen for the last print hold, while the deck makes those things."""
    return {
        key: number
        for key, number in printed.counts.items()
        if _is_supply(key, printed)
        and number != printed.usual.get(key, 0)
        and (key in now.usual or key not in printed.usual)
        and (key in now.pool.cards or key not in printed.pool.cards)
    }


def _is_supply(key: str, kit: Kit) -> bool:
    return key not in kit.pool.cards or kit.pool.cards[key].is_token


def _last_revision_in(order: Order, deck: LoadedDeck, release: OpenRelease) -> int | None:
    """Return the revision that a saved deck had in the release, or else the first that shows."""
    if deck.saved is None or deck.revision is None:
        return None
    first = 1 if order.is_command else deck.saved.first_revision_for(order.viewer)
    published = Release.objects.get(catalog=release.game, name=release.name).created
    revisions = deck.saved.revisions.filter(
        Q(edited_in=release.name) | Q(created__lt=published),
        number__range=(first, deck.revision.number),
    )
    return revisions.order_by("-number").values_list("number", flat=True).first() or first


def _as_printed(ordered: OrderedDeck, record: PrintRecord | None) -> Earlier:
    require_identity(ordered)
    if record is None:
        message = f"You have not marked {ordered.deck.name} as printed."
        raise InputError("never_printed", message)
    day = f"{record.created.day} {record.created:%B %Y}"
    return Earlier(printed_kit(record), f"it was marked as printed on {day}", record)


def _at_revision(order: Order, deck: LoadedDeck, number: int) -> LoadedDeck:
    if deck.saved is None:
        raise bad_option("since", f"{deck.name} is not a saved deck, so it has no revisions.")
    reference = f"{deck.saved.slug}@{number}"
    if order.is_command:
        return any_deck(reference, deck.release)
    return find_deck(reference, deck.release, order.viewer)


def _pool_of(revision: Revision, release: OpenRelease) -> ResolvedPool:
    """The cards as they were when it was saved. The draft moves on, so it kept their digests."""
    pool = open_release(release.game, revision.edited_in or release.name).pool
    if revision.edited_in != DRAFT:
        return pool
    kept = load_cards(revision.definitions.values(), pool.game, pool.format)
    listed = {entry.card for entry in revision.decklist.entries}
    cards = {slug: card for slug, card in pool.cards.items() if slug not in listed}
    cards |= {card.slug: card for card in kept.values()}
    return ResolvedPool(pool.game, pool.format_values, cards.values())
