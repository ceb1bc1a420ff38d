"""An import as a multipart request, from the page or from a program."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from cards.files.importing.request import ImportRequest, request_from
from cards.files.reading.rows import Upload
from cards.plugins.registry import find_game
from engine.core.errors import InputError

MAX_FILES = 50


def posted_import(request: HttpRequest, options: Mapping[str, Any]) -> ImportRequest:
    """A file is read to one byte past the limit, so that the reader can name the limit."""
    files = request.FILES.getlist("file")
    if len(files) > MAX_FILES:
        raise InputError("too_many_files", f"Send {MAX_FILES} files at most.", limit=MAX_FILES)
    most = settings.LIMITS.card_file_bytes + 1
    uploads = [Upload(file.name or "file", file.read(most)) for file in files]
    return request_from(find_game(request.GET.get("game")).slug, uploads, options)
