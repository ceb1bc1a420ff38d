"""Backup format 1: the ZIP file's members, its manifest, and how a column's values are written."""

import re
from datetime import date, datetime
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.db import models
from django.db.models import Model

from animalia_site.operations.database.schema import Migration, Schema

FORMAT = 1
MANIFEST = "animalia-backup.json"
SECRET_KEY = "secret-key"
# The same path in the backup and in the data folder.
PICTURE = re.compile(r"artwork/[0-9a-f]{64}\.jpg")
# These matter for a day at most, and the name typed at a failed sign-in may be a password.
LEFT_OUT_APPS = ("axes", "rates", "submissions")

Integer = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]
Moment = Annotated[datetime, msgspec.Meta(tz=True)]
Row = tuple[Any, ...]
_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**63 - 1)]

# The first that fits counts. A new kind of field adds a line here and one in docs/hosts/hosting.md.
_TYPES: dict[type, Any] = {
    models.BooleanField: bool,
    models.IntegerField: Integer,
    models.FloatField: float,
    models.CharField: str,
    models.TextField: str,
    models.GenericIPAddressField: str,
    # As text, which keeps the order of keys and tells JSON's null from the database's.
    models.JSONField: str,
    models.DateTimeField: Moment,
    models.DateField: date,
    models.UUIDField: UUID,
    models.BinaryField: bytes,
}


def fields_of(model: type[models.Model]) -> "dict[str, models.Field[Any, Any]]":
    """Return a model's fields by column name."""
    return {str(field.column): field for field in model._meta.concrete_fields}


def row_decoder(model: type[models.Model], columns: list[str]) -> msgspec.json.Decoder[Row]:
    fields = fields_of(model)
    types = tuple(_type_of(fields[column]) for column in columns)
    return msgspec.json.Decoder(tuple[types])  # type: ignore[valid-type]


def _type_of(field: "models.Field[Any, Any]") -> Any:
    stored = field
    while isinstance(stored, models.ForeignKey):
        stored = stored.target_field
    for kind, value_type in _TYPES.items():
        if isinstance(stored, kind):
            return value_type | None if field.null else value_type
    raise NotImplementedError(f"A backup cannot hold {field}, a {type(stored).__name__}.")


class Table(msgspec.Struct):
    columns: list[str]
    rows: _Count
    # The highest id ever given out, so that a deleted row's is never used again.
    last_id: _Count = 0


class Manifest(msgspec.Struct):
    format: Integer
    version: str
    created: Moment
    migrations: list[Migration]
    tables: dict[str, Table]
    # The SHA-256 of every other member.
    files: dict[str, str]

    @property
    def pictures(self) -> list[str]:
        return [name for name in self.files if PICTURE.fullmatch(name)]

    @property
    def contents(self) -> str:
        """A few counts, by which a person can tell whether it is the site that they meant."""
        nouns = {"accounts_user": "user", "decks_deck": "deck", "cards_change": "card change"}
        counts = {noun: self.tables[t].rows for t, noun in nouns.items() if t in self.tables}
        counts["picture"] = len(self.pictures)
        return ", ".join(f"{n:,} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())


def member_of(table: str) -> str:
    return f"tables/{table}.jsonl"


def kept_tables(schema: Schema) -> dict[str, type[Model]]:
    tables = sorted(schema.tables.items())
    return {name: model for name, model in tables if model._meta.app_label not in LEFT_OUT_APPS}
