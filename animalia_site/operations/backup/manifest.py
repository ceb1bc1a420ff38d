"""Format 1: a ZIP file's members, and the manifest that lists them. Every release must read it."""

import re
from typing import Annotated

import msgspec
from django.db.models import Model

from animalia_site.operations.backup.values import Integer, Moment
from animalia_site.operations.database.schema import Migration, Schema

FORMAT = 1
MANIFEST = "animalia-backup.json"
SECRET_KEY = "secret-key"
# The same path in the backup and in the data folder.
PICTURE = re.compile(r"artwork/[0-9a-f]{64}\.jpg")
# These matter for a day at most, and the name typed at a failed sign-in may be a password.
LEFT_OUT_APPS = ("axes", "rates", "submissions")

_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**63 - 1)]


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
        """Enough for a person to tell whether it is the site that they meant."""
        nouns = {"accounts_user": "user", "decks_deck": "deck", "cards_change": "card change"}
        counts = {noun: self.tables[t].rows for t, noun in nouns.items() if t in self.tables}
        counts["picture"] = len(self.pictures)
        return ", ".join(f"{n:,} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())


def member_of(table: str) -> str:
    return f"tables/{table}.jsonl"


def kept_tables(schema: Schema) -> dict[str, type[Model]]:
    tables = sorted(schema.tables.items())
    return {name: model for name, model in tables if model._meta.app_label not in LEFT_OUT_APPS}
