"""Turns environment variables into Django's and Huey's settings."""

import os
import re
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

POSTGRESQL = "django.db.backends.postgresql"
SQLITE = "django.db.backends.sqlite3"
# Sheets and Drive, and the hosts that each sends a download on to.
_GOOGLES_HOSTS = (
    "docs.google.com",
    "drive.google.com",
    "drive.usercontent.google.com",
    "*.googleusercontent.com",
)
_LINK_HOST = re.compile(r"((\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


def database(home: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    return _postgresql(url) if url else _sqlite(home / "animalia.sqlite3")


def _sqlite(path: Path) -> dict[str, Any]:
    # IMMEDIATE makes writers queue. Without it they fail when a read lock cannot be upgraded.
    options = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL",
    }
    return {"ENGINE": SQLITE, "NAME": path, "OPTIONS": options}


def _postgresql(url: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        config = {}
    if config.get("ENGINE") != POSTGRESQL or not config["NAME"]:
        # The value is not repeated, since it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME. "
            "Leave it unset to use SQLite."
        )
    return config | {"OPTIONS": {"connect_timeout": 10} | config.get("OPTIONS", {})}


def queue(home: Path, database: dict[str, Any]) -> dict[str, Any]:
    """Return Huey's settings.

    The queue lives beside the database, so that every worker that sees one sees both.
    """
    common = {"name": "animalia", "results": False, "immediate": False}
    if redis_url := os.environ.get("REDIS_URL"):
        return common | {"huey_class": "huey.RedisHuey", "url": _checked_redis(redis_url)}
    if database["ENGINE"] == POSTGRESQL:
        return common | {"huey_class": "huey.PostgresHuey", "connection": _libpq(database)}
    file = str(home / "queue.sqlite3")
    return common | {"huey_class": "huey.SqliteHuey", "filename": file, "timeout": 30}


def _checked_redis(url: str) -> str:
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:PORT/NUMBER.")
    return url


def _libpq(database: dict[str, Any]) -> dict[str, Any]:
    given = {key.lower(): database[key] for key in ("USER", "PASSWORD", "HOST", "PORT")}
    stated = {key: value for key, value in given.items() if value}
    return {"dbname": database["NAME"], **stated, **database["OPTIONS"]}


def public_url() -> str:
    """Return the site's address without a trailing slash, or "" to use each request's."""
    url = os.environ.get("ANIMALIA_PUBLIC_URL", "").rstrip("/")
    if url and not is_origin(url):
        raise ImproperlyConfigured(
            f"ANIMALIA_PUBLIC_URL must look like https://HOST or http://HOST:PORT, not {url!r}."
        )
    return url


def is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_address = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_address and url in (f"http://{parts.netloc}", f"https://{parts.netloc}")


def allowed_hosts(public_url: str) -> list[str]:
    hosts = [".localhost", "127.0.0.1", "[::1]"]
    if name := urlsplit(public_url).hostname:
        hosts.append(f"[{name}]" if ":" in name else name)
    return hosts + os.environ.get("ANIMALIA_ALLOWED_HOSTS", "").replace(",", " ").split()


def link_hosts() -> tuple[str, ...]:
    """Return the hosts that card files may be fetched from, with any port but HTTPS's own."""
    listed = os.environ.get("ANIMALIA_LINK_HOSTS", "").lower().replace(",", " ").split()
    hosts: list[str] = []
    for name in listed or ["google"]:
        if not _LINK_HOST.fullmatch(name):
            raise ImproperlyConfigured(
                "ANIMALIA_LINK_HOSTS must list hosts like google, files.example.org, "
                f"*.example.org or example.org:8443, or be none, not {name!r}."
            )
        hosts += {"google": _GOOGLES_HOSTS, "none": ()}.get(name, [name.removesuffix(":443")])
    return tuple(hosts)


def whole_number(variable: str) -> int:
    text = os.environ.get(variable) or "0"
    if not text.isdecimal():
        raise ImproperlyConfigured(f"{variable} must be a whole number, not {text!r}.")
    return int(text)


def log_level() -> str:
    level = os.environ.get("ANIMALIA_LOG") or "warning"
    if level.lower() not in ("info", "warning"):
        raise ImproperlyConfigured(f"ANIMALIA_LOG must be info or warning, not {level!r}.")
    return level.upper()


def fallback_fonts() -> tuple[Path, ...]:
    listed = os.environ.get("ANIMALIA_FALLBACK_FONTS", "").split(os.pathsep)
    return tuple(_font_file(Path(name).expanduser().absolute()) for name in listed if name)


def _font_file(path: Path) -> Path:
    try:
        with path.open("rb") as file:
            signature = file.read(4)
    except OSError as error:
        message = f"ANIMALIA_FALLBACK_FONTS names {path}, which cannot be read: {error.strerror}."
        raise ImproperlyConfigured(message) from error
    if signature not in (b"\0\1\0\0", b"true", b"ttcf"):
        raise ImproperlyConfigured(
            f"ANIMALIA_FALLBACK_FONTS names {path}, which is not a TrueType font (.ttf or .ttc)."
        )
    return path
