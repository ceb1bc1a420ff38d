"""The size of a request's body, which Django limits only for forms and JSON."""

from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest

from animalia_site.problems import Problem
from cards.user_files import size_in_words

_CHUNK_BYTES = 64 * 1024


def is_too_large(request: HttpRequest) -> bool:
    """By the stated length, so that it is known before an upload is written to disk."""
    with suppress(ValueError):
        return bool(int(request.META.get("CONTENT_LENGTH") or 0) > settings.LIMITS.request_bytes)
    return False


def too_large(limit: int) -> Problem:
    limits = settings.LIMITS
    detail = (
        f"The request is over the limit of {limit:,} bytes. "
        f"A decklist can be at most {size_in_words(limits.decklist_bytes)}, "
        f"a picture {size_in_words(limits.artwork_bytes)} "
        f"and a card file {size_in_words(limits.card_file_bytes)}."
    )
    return Problem(413, "request_too_large", detail, {"limit": limit})


def measure_chunked_body(environ: WSGIEnvironment) -> IO[bytes]:
    """Django takes a body without a length to be empty. The caller closes the copy."""
    body = SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115
    source = environ["wsgi.input"]
    while body.tell() <= settings.LIMITS.request_bytes and (chunk := source.read(_CHUNK_BYTES)):
        body.write(chunk)
    environ["CONTENT_LENGTH"], environ["wsgi.input"] = str(body.tell()), body
    body.seek(0)
    return body
