"""Receives a request's body before Django sees the request, within limits on size and time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import Any
from wsgiref.types import WSGIEnvironment

from django.conf import settings

from animalia_site.problems import Problem
from cards.tabular.user_files import size_in_words

logger = logging.getLogger(__name__)

Receive = Callable[[], Awaitable[Mapping[str, Any]]]

_REFUSAL = "animalia.body_refusal"
_BYTES_IN_MEMORY = 256 * 1024
_SLOWEST_BYTES_A_SECOND = 500
# All the bodies that a process holds on disk may add up to this many of the largest.
_LARGEST_AT_ONCE = 10

_TOO_SLOW = Problem(408, "request_timeout", "The request arrived too slowly. Send it again.")
_NO_ROOM = Problem(503, "no_room", "The site has no room for this upload now. Try again later.")


class ClientLeft(Exception):
    """The connection ended before the body was whole."""


class Receiver:
    """Receives the bodies of one process, on its event loop."""

    def __init__(self) -> None:
        self._bytes_held = 0

    @asynccontextmanager
    async def receiving(self, environ: WSGIEnvironment, receive: Receive) -> AsyncIterator[None]:
        """Receive the whole body into `environ`, or else an empty one and a `refusal_of` it."""
        size = 0
        refusal = refusal_of(environ)
        body = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115
        try:
            pieces = _pieces(receive)
            try:
                while not refusal and (piece := await anext(pieces, None)) is not None:
                    size += len(piece)
                    self._bytes_held += len(piece)
                    if not (refusal := self._refusal_at(size)):
                        body.write(piece)
                body.seek(0)
            except TimeoutError:
                refusal = _TOO_SLOW
            except OSError as error:
                logger.error("An upload could not be stored: %s", error)
                refusal = _NO_ROOM
            environ[_REFUSAL] = refusal
            environ["wsgi.input"] = BytesIO() if refusal else body
            # Django takes a body without a stated length, as one in chunks is, to be empty.
            environ["CONTENT_LENGTH"] = "0" if refusal else str(size)
            yield
        finally:
            self._bytes_held -= size
            with suppress(OSError):  # Closing writes what a full disk has already refused.
                body.close()

    def _refusal_at(self, size: int) -> Problem | None:
        limit = settings.LIMITS.request_bytes
        if size > limit:
            return too_large(limit)
        is_crowded = self._bytes_held > _LARGEST_AT_ONCE * limit
        return _NO_ROOM if is_crowded and size > _BYTES_IN_MEMORY else None


async def _pieces(receive: Receive) -> AsyncIterator[bytes]:
    """Yield a body's pieces, or raise `TimeoutError` if it stops or only trickles."""
    now, patience = asyncio.get_running_loop().time, settings.LIMITS.upload_pause_seconds
    deadline = now() + patience
    while True:
        async with asyncio.timeout_at(deadline):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientLeft
        piece = message.get("body", b"")
        yield piece
        if not message.get("more_body"):
            return
        deadline = min(deadline + len(piece) / _SLOWEST_BYTES_A_SECOND, now() + patience)


def refusal_of(environ: WSGIEnvironment) -> Problem | None:
    """Return why the body is refused, if it is. A stated length is judged before reading."""
    with suppress(ValueError):
        if int(environ.get("CONTENT_LENGTH") or 0) > settings.LIMITS.request_bytes:
            return too_large(settings.LIMITS.request_bytes)
    return environ.get(_REFUSAL)


def too_large(limit: int) -> Problem:
    limits = settings.LIMITS
    detail = (
        f"The request is over the limit of {limit:,} bytes. "
        f"A decklist can be at most {size_in_words(limits.decklist_bytes)}, "
        f"a picture {size_in_words(limits.artwork_bytes)} "
        f"and a card file {size_in_words(limits.card_file_bytes)}."
    )
    return Problem(413, "request_too_large", detail, {"limit": limit})
