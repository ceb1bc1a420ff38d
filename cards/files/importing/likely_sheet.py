"""Guesses which sheet a file is, so that the Import page need not ask."""

from collections.abc import Sequence
from itertools import count
from pathlib import PurePath

from cards.files.importing.plan import load_memory
from cards.files.importing.remembered_sheets import LONGEST_NAME, RememberedSheet, all_sheets
from cards.files.importing.request import ImportRequest
from cards.files.reading.reader import read_card_files
from cards.files.reading.rows import CardFile, shown
from cards.models import DRAFT, Sheet
from cards.names import name_key
from cards.pools.lookup import open_release


def likely_sheet(request: ImportRequest) -> str | None:
    """Return the name of the remembered sheet that a single file is, or else a name for a new one.

    An export or a gaps sheet gets None, since it is filled in once and thrown away.
    """
    sheets, (upload,) = list(all_sheets(request.game)), request.uploads
    if linked := [sheet for sheet in sheets if sheet.link and sheet.link == request.source]:
        return linked[0].name
    mapping = {**load_memory(request.game).mapping}
    for sheet in sheets:
        mapping |= sheet.mapping
    draft = open_release(request.game, DRAFT).pool
    (file,) = read_card_files(
        [upload], draft, {**mapping, **request.mapping}, encoding=request.encoding
    )
    is_ours = any(row.sources or row.exported_from for row in file.rows)
    if is_ours:
        # An export has every sheet's rows, so it is only a sheet that began as this very file.
        named_so = (sheet for sheet in sheets if sheet.file_name == file.name)
        sheets = [sheet for sheet in named_so if 2 * sheet.card_count >= len(file.rows)]
    if sheets and (best := _most_alike(sheets, file)):
        return best.name
    return None if is_ours else usual_name(request)


def usual_name(request: ImportRequest) -> str:
    """Return a name for a new sheet, after its file."""
    taken = set(Sheet.objects.filter(catalog=request.game).values_list("key", flat=True))
    stem = shown(PurePath(request.uploads[0].name).stem, LONGEST_NAME - 5)
    stem = stem if name_key(stem) else "Cards"
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name_key(name) not in taken)


def _most_alike(sheets: Sequence[RememberedSheet], file: CardFile) -> RememberedSheet | None:
    """Return the sheet with most rows in the file, unless the file is only a part of it.

    A file that cannot be read has no rows to tell by, so its name decides.
    """
    if not file.rows:
        return next((sheet for sheet in sheets if sheet.file_name == file.name), None)
    names = {*map(name_key, [*(row.typed_name for row in file.rows), *file.hidden_names])}
    slugs, digests = {row.slug for row in file.rows}, {row.digest for row in file.rows}

    fields = {field for row in file.rows for field in row.columns}

    def shared_rows(sheet: RememberedSheet) -> int:
        """Count them, or return 0 if the file lacks most of the sheet's rows or columns."""
        rows = ((slug, row) for slug, row in sheet.rows.items() if not row.is_deleted)
        shared = sum(
            s in slugs or r.digest in digests or name_key(r.name) in names for s, r in rows
        )
        used = {field for row in sheet.rows.values() for field in row.cells}
        is_partial = 2 * shared < sheet.card_count or 2 * len(used & fields) < len(used)
        return 0 if is_partial else shared

    shared = {sheet.name: shared_rows(sheet) for sheet in sheets}
    best = max(sheets, key=lambda sheet: (shared[sheet.name], sheet.file_name == file.name))
    return best if shared[best.name] else None
