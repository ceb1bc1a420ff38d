"""Stores pools and starter lists. A hash names one content for ever, so a pool is read once."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from threading import Lock
from typing import Any, TypeVar

import msgspec
from django.db import transaction

from cards.models import Definition, Pool
from cards.plugins.game import Format, Game
from cards.plugins.registry import find_game
from cards.pools.resolved import SCHEMA_VERSION, CardRecord, PoolCard, ResolvedPool
from engine.core.errors import InputError, NotFoundError

T = TypeVar("T")

POOLS_IN_MEMORY = 8
# Under the least number of parameters that SQLite allows a query.
_BATCH = 900

_in_memory: OrderedDict[str, ResolvedPool] = OrderedDict()
_memory_lock = Lock()


@transaction.atomic
def save_pool(pool: ResolvedPool, after: ResolvedPool | None = None) -> Pool:
    """Store a pool and return its row. `after` is a stored pool, whose cards are skipped."""
    digests = [card.digest for card in pool.cards.values()]
    row, is_new = Pool.objects.defer("digests").get_or_create(
        hash=pool.hash,
        defaults={
            "catalog_id": pool.game.slug,
            "schema_version": SCHEMA_VERSION,
            "format": pool.format_values,
            "card_count": len(digests),
            "digests": " ".join(digests),
        },
    )
    if is_new:
        stored = _by_digest(after) if after else {}
        _save_definitions(card for card in pool.cards.values() if card.digest not in stored)
    return row


def load_pool(pool_hash: str) -> ResolvedPool:
    return keep_in_memory(_in_memory.get(pool_hash) or _read_pool(pool_hash))


def keep_in_memory(pool: ResolvedPool) -> ResolvedPool:
    with _memory_lock:
        kept = _in_memory.setdefault(pool.hash, pool)
        _in_memory.move_to_end(pool.hash)
        if len(_in_memory) > POOLS_IN_MEMORY:
            _in_memory.popitem(last=False)
    return kept


def forget_pools() -> None:
    with _memory_lock:
        _in_memory.clear()


def load_cards(digests: Iterable[str], game: Game, card_format: Format) -> dict[str, PoolCard]:
    decode, cards = msgspec.json.Decoder(CardRecord).decode, {}
    for batch in batches(digests):
        rows = Definition.objects.filter(digest__in=batch).values_list("digest", "body")
        for digest, body in rows:
            cards[digest] = PoolCard(decode(body), game, card_format)
            cards[digest].digest = digest
    return cards


def batches(things: Iterable[T]) -> Iterator[list[T]]:
    """Yield as many things at a time as one query can name."""
    remaining = iter(things)
    while batch := list(islice(remaining, _BATCH)):
        yield batch


def _read_pool(pool_hash: str) -> ResolvedPool:
    """Read a pool from the database, without the cards that a pool in memory already has."""
    row = _pool_row(pool_hash)
    game, digests = find_game(row.catalog_id), row.digests.split()
    cards = _cards_in_memory(game)
    cards |= load_cards((d for d in digests if d not in cards), game, game.parse_format(row.format))
    return ResolvedPool(game, row.format, map(cards.__getitem__, digests), known_hash=row.hash)


def _pool_row(pool_hash: str) -> Pool:
    row = Pool.objects.filter(hash=pool_hash).first()
    if row is None:
        raise NotFoundError("unknown_pool", f"This site has no card pool {pool_hash}.")
    if row.schema_version > SCHEMA_VERSION:
        message = "These cards were saved by a newer Animalia Workshop. Upgrade to read them."
        raise InputError("newer_schema", message)
    return row


def _cards_in_memory(game: Game) -> dict[str, PoolCard]:
    with _memory_lock:
        pools = [pool for pool in _in_memory.values() if pool.game is game]
    return {card.digest: card for pool in pools for card in pool.cards.values()}


def _by_digest(pool: ResolvedPool) -> dict[str, PoolCard]:
    return {card.digest: card for card in pool.cards.values()}


def _save_definitions(cards: Iterable[PoolCard]) -> None:
    for batch in batches(cards):
        rows = (
            Definition(digest=card.digest, body=msgspec.json.encode(card.record).decode())
            for card in batch
        )
        Definition.objects.bulk_create(rows, ignore_conflicts=True)


@dataclass(frozen=True)
class Starter:
    slug: str
    name: str
    notes: str
    cards: dict[str, int]
    # True for our reconstructions, which an upgrade may replace in the draft.
    shipped: bool = False


def starters_to_json(starters: Iterable[Starter]) -> list[dict[str, Any]]:
    # Cards are pairs because PostgreSQL would reorder an object's keys.
    return [
        vars(starter) | {"cards": [list(pair) for pair in starter.cards.items()]}
        for starter in starters
    ]


def starters_from_json(rows: list[dict[str, Any]]) -> dict[str, Starter]:
    starters = msgspec.convert([row | {"cards": dict(row["cards"])} for row in rows], list[Starter])
    return {starter.slug: starter for starter in starters}
