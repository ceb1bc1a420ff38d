"""Importing this sets Django up on a new site, which is gone when the benchmark ends.

The site is on SQLite. With `DATABASE_URL`, it gets a database of its own on that server.
"""

import atexit
import json
import os
import shutil
import sys
import tempfile
import uuid
from io import BytesIO
from pathlib import Path
from time import process_time
from typing import Any
from urllib.parse import urlencode, urlsplit

import django
import psycopg

ANIMALIA = str(Path(sys.executable).with_name("animalia"))


def _new_home() -> str:
    home = tempfile.mkdtemp(prefix="animalia-benchmark-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    return home


def _new_database(url: str) -> str:
    def execute(statement: str) -> None:
        with psycopg.connect(url, dbname="postgres", autocommit=True) as server:
            server.execute(statement.encode())

    name, parts = f"animalia_benchmark_{uuid.uuid4().hex}", urlsplit(url)
    execute(f"CREATE DATABASE {name}")
    atexit.register(execute, f"DROP DATABASE {name} WITH (FORCE)")
    return f"postgres://{parts.netloc}/{name}?{parts.query}"


_server = os.environ.get("DATABASE_URL")
os.environ.update(
    ANIMALIA_HOME=_new_home(),
    ANIMALIA_SECRET_KEY=uuid.uuid4().hex * 2,
    ANIMALIA_PUBLIC_URL="http://localhost",
    DATABASE_URL=_new_database(_server) if _server else "",
    REDIS_URL="",
    DJANGO_SETTINGS_MODULE="animalia_site.settings",
)
django.setup()


def prepare() -> None:
    """Creates the tables and loads the shipped data."""
    from animalia_site.operations.database.setup import prepare

    prepare(upgrade=False)


def call(path: str, body: object = None, /, **parameters: object) -> tuple[Any, float]:
    """The JSON answer and its CPU seconds, through all of the middleware. A body makes a POST."""
    from animalia_site.wsgi import application

    data = json.dumps(body).encode() if body else b""
    environ = {
        "REQUEST_METHOD": "POST" if body else "GET",
        "PATH_INFO": path,
        "QUERY_STRING": urlencode(parameters),
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(data)),
        "HTTP_HOST": "localhost",
        "REMOTE_ADDR": "127.0.0.1",
        "wsgi.input": BytesIO(data),
        "wsgi.url_scheme": "http",
    }
    ignore_headers: Any = lambda status, headers: None  # noqa: E731
    start = process_time()
    response: Any = application(environ, ignore_headers)
    answer = b"".join(response)
    response.close()
    seconds = process_time() - start
    if response.status_code >= 300:
        sys.exit(f"{path} answered {body or parameters} with {answer[:300]!r}.")
    return json.loads(answer), seconds
