"""Reads and writes rows and id counters on either database, bypassing the models' methods."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, models, transaction
from django.db.models.functions import Cast

from animalia_site.operations.backup.format import Row, fields_of
from cards.pools.store import batches

_ROWS_IN_MEMORY = 200
# Matching every escape keeps the "u0000" after an escaped backslash from passing for one.
_JSON_ESCAPE = re.compile(
    r"\\ud[89ab]..\\ud[c-f]..|(?P<unstorable>\\u0000|\\ud[89a-f]..)|\\.", re.IGNORECASE
)


@contextmanager
def snapshot() -> Iterator[None]:
    """Let every read inside the block see one moment, without making writers wait."""
    if connection.vendor == "postgresql":
        tables = ", ".join(map(connection.ops.quote_name, _site_tables()))
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            # A table that a migration rewrote meanwhile would look empty.
            cursor.execute(f"LOCK TABLE {tables} IN ACCESS SHARE MODE")
            yield
    else:
        # Django's own transactions begin by taking the write lock.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()


def read_rows(model: type[models.Model]) -> Iterator[Row]:
    columns = [
        Cast(field.attname, models.TextField()) if _is_json(field) else field.attname
        for field in fields_of(model).values()
    ]
    return model._base_manager.order_by("pk").values_list(*columns).iterator(_ROWS_IN_MEMORY)


def insert_rows(model: type[models.Model], columns: list[str], rows: Iterable[Row]) -> set[str]:
    """Insert rows, and return the columns in which a character had to be replaced."""
    quote, replaced = connection.ops.quote_name, set()
    fields = [fields_of(model)[column] for column in columns]
    names, places = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
    sql = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({places})"
    with connection.cursor() as cursor:
        database = cursor.db

        def parameter(field: "models.Field[Any, Any]", value: Any) -> Any:
            if database.vendor == "postgresql" and isinstance(value, str):
                given, value = value, _for_postgresql(value, _is_json(field))
                if value != given:
                    replaced.add(str(field.column))
            return value if _is_json(field) else field.get_db_prep_save(value, database)

        for batch in batches(rows):
            cursor.executemany(sql, [list(map(parameter, fields, row)) for row in batch])
    return replaced


def last_id(model: type[models.Model]) -> int:
    if not (field := model._meta.auto_field):
        return 0
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(sql, [table, field.column])
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        return int(cursor.fetchone()[0] or 0)


def continue_ids_after(model: type[models.Model], given_out: int) -> None:
    """Make a table's next id follow the highest that was ever given out.

    Only for a table made in this transaction: PostgreSQL never takes `setval` back.
    """
    if not (field := model._meta.auto_field):
        return
    table = model._meta.db_table
    last = max(given_out, model._base_manager.aggregate(last=models.Max("pk"))["last"] or 0)
    with connection.cursor() as cursor:
        if connection.vendor != "postgresql":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        elif last:
            sql = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(sql, [table, field.column, last])


def _site_tables() -> list[str]:
    ours = connection.introspection.django_table_names(only_existing=True)
    return ["django_migrations", *sorted(ours)]


def _is_json(field: object) -> bool:
    return isinstance(field, models.JSONField)


def _for_postgresql(text: str, is_json: bool) -> str:
    """Replace NUL and half surrogate pairs, which SQLite holds and PostgreSQL does not."""
    if not is_json:
        return text.replace("\0", "\ufffd")
    return _JSON_ESCAPE.sub(lambda found: "\ufffd" if found["unstorable"] else found[0], text)
