"""How a column's values are written in a backup, whichever database they come from."""

from datetime import date, datetime
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.db import models

Integer = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]
Moment = Annotated[datetime, msgspec.Meta(tz=True)]
Row = tuple[Any, ...]

# The first that fits counts. A new kind of field adds a line here and one in docs/backups.md.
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
    """By column name."""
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
