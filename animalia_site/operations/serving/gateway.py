"""Talks to clients on the event loop, and gives Django a thread only for a whole request.

Django's own ASGI handler would start a thread and a database connection for each request,
without bound, and would store a body of any size before a middleware could refuse it.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.http import HttpResponse, StreamingHttpResponse

from animalia_site import request_bodies

Send = Callable[[Mapping[str, Any]], Awaitable[None]]

_PIECE_BYTES = 256 * 1024
_STREAMED_BYTES_IN_MEMORY = 4 * 1024 * 1024
# How long a client may take over one piece before the rest of its answer is dropped.
PIECE_SECONDS = 120


@dataclass
class _Answer:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: IO[bytes]


class Gateway:
    """An ASGI application that runs Django's WSGI one on a fixed number of threads."""

    def __init__(self, django: WSGIApplication, threads: int) -> None:
        self._django = django
        self._threads = ThreadPoolExecutor(threads, "request")
        self._receiver = request_bodies.Receiver()

    async def __call__(
        self, scope: Mapping[str, Any], receive: request_bodies.Receive, send: Send
    ) -> None:
        environ = _environ_of(scope)
        try:
            async with self._receiver.receiving(environ, receive):
                loop = asyncio.get_running_loop()
                answer = await loop.run_in_executor(self._threads, self._answer, environ)
        except request_bodies.ClientLeft:
            # Nobody reads it, but granian logs an error for a request without an answer.
            answer = _Answer(400, [], BytesIO())
        with answer.body, suppress(TimeoutError):
            await _send(answer, send)

    def _answer(self, environ: WSGIEnvironment) -> _Answer:
        """Runs Django to the end, so that its thread never waits for the client."""
        answer = _Answer(500, [], BytesIO())

        def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
            answer.status = int(status[:3])
            answer.headers = [(k.encode(), v.strip().encode("latin-1")) for k, v in headers]

        response = cast(HttpResponse | StreamingHttpResponse, self._django(environ, start_response))
        with closing(response):
            if isinstance(response, HttpResponse):
                answer.body = BytesIO(response.content)
            else:
                answer.body = SpooledTemporaryFile(_STREAMED_BYTES_IN_MEMORY)  # noqa: SIM115
                for part in response:
                    answer.body.write(part)
                answer.body.seek(0)
        return answer


async def _send(answer: _Answer, send: Send) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    piece = answer.body.read(_PIECE_BYTES)
    while True:
        following = answer.body.read(_PIECE_BYTES)
        async with asyncio.timeout(PIECE_SECONDS):
            await send({"type": "http.response.body", "body": piece, "more_body": bool(following)})
        if not (piece := following):
            return


def _environ_of(scope: Mapping[str, Any]) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        # Otherwise a client's X_Forwarded_For would pass for the proxy's X-Forwarded-For.
        if b"_" in name:
            continue
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
        separator = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = f"{environ[key]}{separator}{text}" if key in environ else text
    return environ
