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
from pathlib import Path
from time import process_time
from typing import Any
from urllib.parse import urlsplit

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
    from django.test import RequestFactory

    from animalia_site.wsgi import application

    requests = RequestFactory(headers={"Host": "localhost"})
    method, data = ("POST", json.dumps(body)) if body else ("GET", "")
    request = requests.generic(method, path, data, "application/json", query_params=parameters)
    ignore_headers: Any = lambda status, headers: None  # noqa: E731
    start = process_time()
    response: Any = application(request.environ, ignore_headers)
    answer = b"".join(response)
    response.close()
    seconds = process_time() - start
    if response.status_code >= 300:
        sys.exit(f"{path} answered {body or parameters} with {answer[:300]!r}.")
    return json.loads(answer), seconds
