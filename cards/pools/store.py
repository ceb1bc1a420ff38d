"""Stores pools and starter lists. A hash names one content for ever, so a pool is read once."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from threading import Lock
from typing import Any, TypeVar

import msgspec
from django.db import connection, transaction

from cards.bulk import insert_rows
from cards.models import Definition, Pool
from cards.plugins.game import Format, Game
from cards.plugins.registry import find_game
from cards.pools.resolved import SCHEMA_VERSION, CardRecord, PoolCard, ResolvedPool
from engine.core.errors import InputError, NotFoundError

T = TypeVar("T")

POOLS_IN_MEMORY = 8
# Under the least number of parameters that SQLite allows a query.
_BATCH = 900
# Reading rows in the table's order is about this many times as fast as looking each one up.
_SCAN_SPEEDUP = 3

_in_memory: OrderedDict[str, ResolvedPool] = OrderedDict()
_memory_lock = Lock()


@transaction.atomic
def save_pool(pool: ResolvedPool) -> Pool:
    """Store a pool with its cards, and return its row."""
    if not Pool.objects.filter(hash=pool.hash).exists():
        save_definitions(map(definition_row, pool.cards.values()))
    return save_pool_row(pool)


def save_pool_row(pool: ResolvedPool) -> Pool:
    """Store a pool whose cards' definitions are stored already."""
    digests = [card.digest for card in pool.cards.values()]
    row, _ = Pool.objects.defer("digests").get_or_create(
        hash=pool.hash,
        defaults={
            "catalog_id": pool.game.slug,
            "schema_version": SCHEMA_VERSION,
            "format": pool.format_values,
            "card_count": len(digests),
            "digests": " ".join(digests),
        },
    )
    return row


def definition_row(card: PoolCard) -> tuple[str, str]:
    return card.digest, msgspec.json.encode(card.record).decode()


def save_definitions(rows: Iterable[tuple[str, str]]) -> None:
    insert_rows(Definition, ("digest", "body"), rows, conflict="DO NOTHING")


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
    decode, cards = _record_decoder(), {}
    for digest, body in _bodies(set(digests)):
        card = cards[digest] = PoolCard(decode(body), game, card_format)
        card.digest = digest
    return cards


class _UndecodedSources(CardRecord, frozen=True):
    sources: msgspec.Raw  # type: ignore[assignment]


def _record_decoder() -> Callable[[str], CardRecord]:
    """Return a decoder whose records share equal `sources`. A pool has few that differ."""
    decode_rest = msgspec.json.Decoder(_UndecodedSources).decode
    decode_sources = cache(msgspec.json.Decoder(dict[str, str]).decode)

    def decode(body: str) -> CardRecord:
        values, text, sources, *rest = msgspec.structs.astuple(decode_rest(body))
        return CardRecord(values, text, decode_sources(bytes(sources)), *rest)

    return decode


def _bodies(digests: set[str]) -> Iterator[tuple[str, str]]:
    """Yield the stored definitions that have these digests, in no particular order."""
    if len(digests) > _BATCH and Definition.objects.count() < len(digests) * _SCAN_SPEEDUP:
        # In SQL because the ORM takes as long over these rows as the database does.
        with connection.cursor() as cursor:
            cursor.execute("SELECT digest, body FROM cards_definition")
            while rows := cursor.fetchmany(_BATCH):
                yield from (row for row in rows if row[0] in digests)
    else:
        for batch in batches(sorted(digests)):
            yield from Definition.objects.filter(digest__in=batch).values_list("digest", "body")


def batches(things: Iterable[T]) -> Iterator[list[T]]:
    """Yield as many things at a time as one query can name."""
    remaining = iter(things)
    while batch := list(islice(remaining, _BATCH)):
        yield batch


def _read_pool(pool_hash: str) -> ResolvedPool:
    """Read a pool from the database, without the cards that a pool in memory already has."""
    row = Pool.objects.filter(hash=pool_hash).first()
    if row is None:
        raise NotFoundError("unknown_pool", f"This site has no card pool {pool_hash}.")
    if row.schema_version > SCHEMA_VERSION:
        message = "These cards were saved by a newer Animalia Workshop. Upgrade to read them."
        raise InputError("newer_schema", message)
    game, digests = find_game(row.catalog_id), row.digests.split()
    with _memory_lock:
        pools = [pool for pool in _in_memory.values() if pool.game is game]
    cards = {card.digest: card for pool in pools for card in pool.cards.values()}
    cards |= load_cards((d for d in digests if d not in cards), game, game.parse_format(row.format))
    return ResolvedPool(game, row.format, map(cards.__getitem__, digests), known_hash=row.hash)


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
