"""Defines the request for an import, which the command, the page and the API all build."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from cards.draft.editing.batch import DEFAULT_LAYER
from cards.files.reading.rows import Upload
from cards.plugins.registry import DEFAULT_GAME, find_game
from engine.core.errors import InputError

SHEET_SIDE, DRAFT_SIDE = SIDES = ("sheet", "draft")
PREFER = "whose value holds where both the file and the draft changed a cell"
# Each with the shape of a value, and its meaning.
REPEATED_OPTIONS = {
    "layer": ("NAME", f"where values go: once, or once for each file (default: {DEFAULT_LAYER})"),
    "map": ("HEADER=FIELD", "read a column as this field, or as `ignore`, now and from now on"),
    "same": ("NAME=CARD", "a name in the files is another name of this card"),
    "rename": ("NAME=CARD", "a name in the files is the new name of this card"),
    "keep": ("CARD", "do not retire this card"),
    "choose": ("SLUG.FIELD=SIDE", "for this cell, the value of the `sheet` or the `draft` holds"),
}
SWITCHES = {
    "add_yields": "add unknown Yields to the format",
    "add_keywords": "add unknown keywords, which print and do not play",
    "replace": "empty the layer first, so that it holds the files' values and no others",
    "complete": "the files are the whole list: drop our proposals on their cards",
    "retire": "retire the cards that a complete list lacks",
}


@dataclass(frozen=True, kw_only=True)
class ImportRequest:
    game: str = DEFAULT_GAME
    # In order: later files lie on top.
    uploads: Sequence[Upload]
    # One for all the files, or one for each.
    layers: Sequence[str] = (DEFAULT_LAYER,)
    encoding: str | None = None
    # Header to field.
    mapping: Mapping[str, str] = field(default_factory=dict)
    # A name in the files, to the card that it means. The card keeps its name, or takes this one.
    same: Mapping[str, str] = field(default_factory=dict)
    rename: Mapping[str, str] = field(default_factory=dict)
    add_yields: bool = False
    add_keywords: bool = False
    replace: bool = False
    complete: bool = False
    retire: bool = False
    # Cards that `retire` spares.
    keep: Sequence[str] = ()
    # One of SIDES: for every conflict, and by `slug.field` for single cells.
    prefer: str | None = None
    choices: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.uploads:
            raise InputError("invalid_request", "Choose at least one file to import.")
        if len(self.layers) not in (1, len(self.uploads)):
            counts = f"There are {len(self.uploads)} files and {len(self.layers)} layers."
            raise InputError("invalid_request", f"{counts} Name one layer, or one for each file.")
        if self.retire and not self.complete:
            message = "Only a list that is declared complete can retire the cards that it lacks."
            raise InputError("invalid_request", message)
        for side in filter(None, (self.prefer, *self.choices.values())):
            if side not in SIDES:
                raise InputError("invalid_request", f"Choose sheet or draft, not “{side}”.")

    @property
    def layer_of_each_file(self) -> list[str]:
        return list(self.layers) * (len(self.uploads) // len(self.layers))

    def fingerprint(self, draft_state: object) -> str:
        """Return the id of a preview: these files and choices, against this draft."""
        digests = [hashlib.sha256(upload.data).hexdigest() for upload in self.uploads]
        choices = vars(replace(self, layers=self.layer_of_each_file)) | {"uploads": digests}
        described = json.dumps([draft_state, choices], sort_keys=True)
        return hashlib.sha256(described.encode()).hexdigest()[:24]


def request_from(game: str, uploads: Sequence[Upload], options: Mapping[str, Any]) -> ImportRequest:
    """Build a request from the options as the command and the API both spell them."""
    return ImportRequest(
        game=game,
        uploads=uploads,
        layers=[name.strip() or DEFAULT_LAYER for name in options.get("layer") or [""]],
        encoding=options.get("encoding") or None,
        mapping=_pairs(options, "map"),
        same=_pairs(options, "same"),
        rename=_pairs(options, "rename"),
        keep=list(options.get("keep") or ()),
        prefer=options.get("prefer") or None,
        choices=_pairs(options, "choose"),
        **{switch: bool(options.get(switch)) for switch in SWITCHES},
    )


def _pairs(options: Mapping[str, Any], name: str) -> dict[str, str]:
    pairs = {}
    for text in filter(None, options.get(name) or ()):
        left, _, right = (part.strip() for part in text.rpartition("="))
        if not (left and right):
            raise InputError("invalid_request", f"Write “{text}” as {REPEATED_OPTIONS[name][0]}.")
        pairs[left] = right
    return pairs


MAX_FILES = 50


def posted_import(request: HttpRequest, options: Mapping[str, Any]) -> ImportRequest:
    """Build an import from a multipart request, sent by the page or by a program.

    A file is read to one byte past the limit, so that the reader can name the limit.
    """
    files = request.FILES.getlist("file")
    if len(files) > MAX_FILES:
        raise InputError("too_many_files", f"Send {MAX_FILES} files at most.", limit=MAX_FILES)
    most = settings.LIMITS.card_file_bytes + 1
    uploads = [Upload(file.name or "file", file.read(most)) for file in files]
    return request_from(find_game(request.GET.get("game")).slug, uploads, options)
