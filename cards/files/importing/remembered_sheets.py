"""Stores what a sheet said when it was last imported, which is the base of the next merge."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime

import msgspec
from django.utils import timezone

from cards.files.links import is_link
from cards.models import Sheet, SheetVersion
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.draft_state import reverted_changes
from engine.core.errors import InputError, NotFoundError

LONGEST_NAME = 100
# Reverting an import takes the sheet back too, as far as this many imports.
_VERSIONS_KEPT = 10


class SheetRow(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a sheet said of one card, and what that put into the sheet's layer."""

    name: str = ""
    id: str = ""
    # Of the cells as they were typed, but for the name and id.
    digest: str = ""
    # By field, without the name. An empty cell is absent.
    cells: Values = {}
    # The cells that only repeated one of our stand-ins.
    stand_ins: tuple[str, ...] = ()
    # The cells that had no column of their own, such as a type that a heading gave.
    implied: tuple[str, ...] = ()
    written: Values = {}
    # The sheet brought the card into the draft.
    is_added: bool = False
    # The workbook's tab that the row was on.
    tab: str = ""
    # The row is gone, and its card was retired or spared.
    is_deleted: bool = False


Rows = Mapping[str, SheetRow]
_decode = msgspec.json.Decoder(dict[str, SheetRow]).decode


@dataclass(frozen=True)
class RememberedSheet:
    """A sheet as its last import that still stands left it. A new one has only a name."""

    name: str
    layer: str = ""
    # A link, the path that a command read, or nothing for an upload.
    source: str = ""
    file_name: str = ""
    encoding: str = ""
    mapping: Mapping[str, str] = field(default_factory=dict)
    # By slug.
    rows: Rows = field(default_factory=dict)
    synced: datetime | None = None

    @property
    def link(self) -> str:
        return self.source if is_link(self.source) else ""

    @property
    def card_count(self) -> int:
        return sum(not row.is_deleted for row in self.rows.values())


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not (name_key(name) and name.isprintable() and len(name) <= LONGEST_NAME):
        rule = f"A sheet's name is one line of up to {LONGEST_NAME} characters"
        raise InputError("invalid_request", f"{rule}, with a letter or a digit.")
    return name


def load_sheet(game: str, name: str) -> RememberedSheet:
    sheet = Sheet.objects.filter(catalog=game, key=name_key(name)).first()
    return _loaded(sheet) if sheet else RememberedSheet(name)


def all_sheets(game: str) -> Iterator[RememberedSheet]:
    return map(_loaded, Sheet.objects.filter(catalog=game))


def find_sheet(game: str, name: str | None) -> Sheet:
    """Return the sheet with a name, or without one the game's only sheet."""
    sheets = list(Sheet.objects.filter(catalog=game))
    found = [sheet for sheet in sheets if not name or sheet.key == name_key(name)]
    if len(found) == 1:
        return found[0]
    names = [sheet.name for sheet in sheets]
    if not sheets:
        message = "No sheet is remembered yet. Import one under a name (--sheet)."
    else:
        cause = f"No sheet is called “{name}”." if name else "Several sheets are remembered."
        message = f"{cause} Choose from: {', '.join(names)}."
    raise NotFoundError("unknown_sheet", message, choices=names)


def link_of(game: str, name: str) -> str:
    """Return a sheet's link. A path is never read for a request, since it is on the server."""
    sheet = find_sheet(game, name)
    if not is_link(sheet.source):
        raise InputError("no_source", f"“{sheet.name}” has no link. Send its file.")
    return sheet.source


def save_sheet(game: str, sheet: RememberedSheet, change: int | None) -> None:
    """Store a sheet as an import left it. `change` is the number of the change that it made."""
    settings = ("layer", "source", "file_name", "encoding", "mapping")
    values = {name: getattr(sheet, name) for name in settings} | {"synced": timezone.now()}
    stored, _ = Sheet.objects.update_or_create(
        catalog_id=game,
        key=name_key(sheet.name),
        defaults=values,
        create_defaults=values | {"name": sheet.name},
    )
    # Rows that changed nothing in the draft stand or fall with the import before them.
    version = None if change else _standing_version(stored)
    version = version or SheetVersion(sheet=stored, change=change)
    version.rows = msgspec.json.encode(sheet.rows).decode()
    version.save()
    older = stored.versions.values_list("pk", flat=True)[_VERSIONS_KEPT:]
    stored.versions.filter(pk__in=list(older)).delete()


def _loaded(sheet: Sheet) -> RememberedSheet:
    version = _standing_version(sheet)
    return RememberedSheet(
        sheet.name,
        sheet.layer,
        sheet.source,
        sheet.file_name,
        sheet.encoding,
        sheet.mapping,
        _decode(version.rows) if version else {},
        sheet.synced,
    )


def _standing_version(sheet: Sheet) -> SheetVersion | None:
    reverted = reverted_changes(sheet.catalog_id)
    versions = sheet.versions.defer("rows")
    return next((version for version in versions if version.change not in reverted), None)
