"""Pools in the database. A hash names one content for ever, so each is read only once."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec
from django.db import transaction

from cards.games import find_game
from cards.models import Definition, Pool
from cards.releases.resolved import (
    SCHEMA_VERSION,
    CardRecord,
    ResolvedPool,
)
from engine.errors import InputError, NotFoundError

POOLS_IN_MEMORY = 8
_BATCH = 500


@transaction.atomic
def save_pool(pool: ResolvedPool) -> Pool:
    """The pool's row. Only definitions that no earlier pool holds are written."""
    row, is_new = Pool.objects.get_or_create(
        hash=pool.hash,
        defaults={
            "catalog_id": pool.game.slug,
            "schema_version": SCHEMA_VERSION,
            "format": pool.format_values,
            "card_count": len(pool.cards),
        },
    )
    if is_new:
        for batch in _batches([card.record for card in pool.cards.values()]):
            row.definitions.add(*_save_definitions(batch))
    return row


@lru_cache(maxsize=POOLS_IN_MEMORY)
def load_pool(pool_hash: str) -> ResolvedPool:
    row = Pool.objects.filter(hash=pool_hash).first()
    if row is None:
        raise NotFoundError("unknown_pool", f"This site has no card pool {pool_hash}.")
    if row.schema_version > SCHEMA_VERSION:
        message = "These cards were saved by a newer Animalia Workshop. Upgrade to read them."
        raise InputError("newer_schema", message)
    decode = msgspec.json.Decoder(CardRecord).decode
    records = map(decode, row.definitions.values_list("body", flat=True))
    return ResolvedPool(find_game(row.catalog_id), row.format, records, known_hash=row.hash)


def _save_definitions(records: list[CardRecord]) -> list[int]:
    by_digest = {record.digest(): record for record in records}
    stored = Definition.objects.filter(digest__in=by_digest)
    ids = dict(stored.values_list("digest", "pk"))
    created = Definition.objects.bulk_create(
        Definition(digest=digest, body=msgspec.json.encode(record).decode())
        for digest, record in by_digest.items()
        if digest not in ids
    )
    return [*ids.values(), *(definition.pk for definition in created)]


def _batches(records: list[CardRecord]) -> Iterator[list[CardRecord]]:
    return (records[start : start + _BATCH] for start in range(0, len(records), _BATCH))
