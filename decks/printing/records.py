"""Who has marked which deck as printed, and what was on their paper."""

from django.db import transaction
from django.db.models import Q, QuerySet

from cards.pools.store import load_pool
from decks.models import PrintRecord
from decks.printing.kit import Kit
from decks.printing.order import Order, OrderedDeck
from engine.core.errors import InputError


def last_printed(order: Order, ordered: OrderedDeck) -> PrintRecord | None:
    """A guest who signs in may bring a second record of a deck. The later one holds."""
    return _records(order, ordered).order_by("-created", "-pk").first()


def printed_kit(record: PrintRecord) -> Kit:
    return Kit(load_pool(record.pool_id), record.counts, record.usual)


@transaction.atomic
def keep_record(
    order: Order, ordered: OrderedDeck, kit: Kit, owner_mark: str, options: dict[str, str]
) -> PrintRecord:
    deck = ordered.deck
    forget_record(order, ordered)
    return PrintRecord.objects.create(
        **order.viewer.as_owner(),
        subject=ordered.identity,
        deck=deck.saved,
        revision=deck.revision.number if deck.revision else None,
        release=order.release.name,
        pool_id=kit.pool.hash,
        counts=dict(kit.counts),
        usual=dict(kit.usual),
        owner_mark=owner_mark,
        options=options,
    )


def forget_record(order: Order, ordered: OrderedDeck) -> None:
    _records(order, ordered).delete()


def require_identity(ordered: OrderedDeck) -> None:
    if not ordered.identity:
        message = "Only a starter, a saved deck or a command's file can be marked as printed."
        raise InputError("unsaved_deck", message)


def _records(order: Order, ordered: OrderedDeck) -> QuerySet[PrintRecord]:
    is_command_line = order.is_command and order.viewer.user_id is None
    whose = Q(owner=None, guest="") if is_command_line else order.viewer.owns
    return PrintRecord.objects.filter(
        whose, subject=ordered.identity, pool__catalog=order.release.game
    )
