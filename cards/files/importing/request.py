"""Defines the request for an import, which the command, the page and the API all build."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from cards.draft.editing.batch import DEFAULT_LAYER
from cards.files.importing.remembered_sheets import checked_name
from cards.files.links import fetch_link, is_link, read_link
from cards.files.reading.reader import upload_from
from cards.files.reading.rows import Upload
from cards.plugins.registry import find_game
from engine.core.errors import InputError

MAX_FILES = 50
SHEET_SIDE, DRAFT_SIDE = SIDES = ("sheet", "draft")
PREFER = "whose value holds where both the file and the draft changed a cell"
# Each with the shape of a value, and its meaning.
REPEATED_OPTIONS = {
    "layer": ("NAME", f"where values go: once, or once for each file (default: {DEFAULT_LAYER})"),
    "map": ("HEADER=FIELD", "read a column as this field, or as `ignore`, now and from now on"),
    "same": ("NAME=CARD", "a name in the files is another name of this card"),
    "rename": ("NAME=CARD", "a name in the files is the new name of this card"),
    "new": ("NAME", "a name in a sheet is no new or former name of another card"),
    "keep": ("CARD", "do not retire or remove this card"),
    "choose": ("SLUG.FIELD=SIDE", "for this cell, the value of the `sheet` or the `draft` holds"),
}
SHEET = "remember the file under this name, and merge it with what it said last time"
SWITCHES = {
    "add_yields": "add unknown Yields to the format",
    "add_keywords": "add unknown keywords, which print and do not play",
    "replace": "empty the layer first, so that it holds the files' values and no others",
    "complete": "the files are the whole list: drop our proposals on their cards",
    "retire": "retire the cards that a complete list lacks",
}


class ImportRequest:
    """The files to import, later ones on top, and the options as the command and API spell them."""

    def __init__(
        self,
        game: str | None,
        uploads: Sequence[Upload],
        options: Mapping[str, Any],
        source: str = "",
    ) -> None:
        """Check the options. `source` is the link or the path that a single file came from."""
        self.game, self.uploads, self.source = find_game(game).slug, uploads, source
        self.sheet: str | None = options.get("sheet")
        self.encoding: str | None = options.get("encoding") or None
        self.mapping = _pairs(options, "map")
        self.same = _pairs(options, "same")
        self.rename = _pairs(options, "rename")
        self.new: list[str] = list(filter(None, options.get("new") or ()))
        self.keep: list[str] = list(options.get("keep") or ())
        self.prefer: str | None = options.get("prefer") or None
        self.choices = _pairs(options, "choose")
        self.add_yields = bool(options.get("add_yields"))
        self.add_keywords = bool(options.get("add_keywords"))
        self.replace = bool(options.get("replace"))
        self.complete = bool(options.get("complete"))
        self.retire = bool(options.get("retire"))
        if not uploads:
            raise InputError("invalid_request", "Choose at least one file to import.")
        layers = [name.strip() or DEFAULT_LAYER for name in options.get("layer") or [""]]
        if len(layers) not in (1, len(uploads)):
            counts = f"There are {len(uploads)} files and {len(layers)} layers."
            raise InputError("invalid_request", f"{counts} Name one layer, or one for each file.")
        # One for each file.
        self.layers: list[str] = layers * (len(uploads) // len(layers))
        self.names_layer = any(name.strip() for name in options.get("layer") or ())
        if self.sheet is not None:
            self.sheet = checked_name(self.sheet)
            self._check_sheet()
        if self.retire and not self.complete:
            message = "Only a list that is declared complete can retire the cards that it lacks."
            raise InputError("invalid_request", message)
        for side in filter(None, (self.prefer, *self.choices.values())):
            if side not in SIDES:
                raise InputError("invalid_request", f"Choose sheet or draft, not “{side}”.")

    def _check_sheet(self) -> None:
        if len(self.uploads) > 1:
            raise InputError("invalid_request", "A sheet is one file. Give each its own name.")
        if self.replace:
            message = "A sheet is merged with the draft, so it cannot also replace a layer."
            raise InputError("invalid_request", message)

    def fingerprint(self, draft_state: object, contents: object = None) -> str:
        """Return the id of a preview: these files and choices, against this draft.

        `contents` stand in for the files' bytes, where those differ at each download.
        """
        digests = contents or [hashlib.sha256(one.data).hexdigest() for one in self.uploads]
        asked = vars(self) | {"uploads": digests, "source": self.sheet and self.source}
        described = json.dumps([draft_state, asked], sort_keys=True)
        return hashlib.sha256(described.encode()).hexdigest()[:24]


def _pairs(options: Mapping[str, Any], name: str) -> dict[str, str]:
    pairs = {}
    for text in filter(None, options.get(name) or ()):
        left, _, right = (part.strip() for part in text.rpartition("="))
        if not (left and right):
            raise InputError("invalid_request", f"Write “{text}” as {REPEATED_OPTIONS[name][0]}.")
        pairs[left] = right
    return pairs


def posted_files(request: HttpRequest, link: str) -> tuple[list[Upload], str]:
    """Return the files that the page or a program sent or linked to, and their source.

    A file is read to one byte past the limit, so that the reader can name the limit.
    """
    files = request.FILES.getlist("file")
    if link.strip():
        if files:
            raise InputError("invalid_request", "Give files or a link, but not both.")
        return [fetch_link(link)], read_link(link).address
    if len(files) > MAX_FILES:
        raise InputError("too_many_files", f"Send {MAX_FILES} files at most.", limit=MAX_FILES)
    most = settings.LIMITS.card_file_bytes + 1
    return [Upload(file.name or "file", file.read(most)) for file in files], ""


def named_files(arguments: Sequence[str]) -> tuple[list[Upload], str]:
    """Return the files at a command's paths or links, and the source of a single one."""
    uploads = [fetch_link(one) if is_link(one) else upload_from(one) for one in arguments]
    if len(arguments) > 1 or arguments[0] == "-":
        return uploads, ""
    (one,) = arguments
    return uploads, read_link(one).address if is_link(one) else str(Path(one).absolute())
