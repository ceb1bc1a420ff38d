"""Inserts many rows at the database's own speed.

`bulk_create` spends several times as long in Python as the database takes, which matters while
SQLite's one write lock is held.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any

from django.db import connection
from django.db.models import Model

from cards.models import ColumnMapping, DesignerId

_MOST_VALUES = 30_000


def insert_rows(
    model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[Any]], conflict: str = ""
) -> None:
    """Insert rows of values as the database takes them. `conflict` follows ON CONFLICT in SQL."""
    quote = connection.ops.quote_name
    start = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(map(quote, columns))}) VALUES"
    end = conflict and f"ON CONFLICT {conflict}"
    marks, remaining = f"({', '.join(['%s'] * len(columns))})", iter(rows)
    with connection.cursor() as cursor:
        # Not `executemany`, which in a busy server waits for the interpreter after every row.
        while batch := list(islice(remaining, _most_values() // len(columns))):
            statement = f"{start} {', '.join([marks] * len(batch))} {end}"
            cursor.execute(statement, list(chain.from_iterable(batch)))


def _most_values() -> int:
    if connection.vendor != "sqlite":
        return _MOST_VALUES
    allowed: int = connection.connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
    return min(_MOST_VALUES, allowed)


def upsert(
    model: type[ColumnMapping | DesignerId],
    game: str,
    key: str,
    value: str,
    pairs: Iterable[tuple[str, str]],
) -> None:
    """Set the column `value` in the game's row for each `key`, creating any missing rows."""
    update = f'(catalog_id, "{key}") DO UPDATE SET "{value}" = excluded."{value}"'
    insert_rows(model, ("catalog_id", key, value), ((game, *pair) for pair in pairs), update)
