"""One request as one viewer: all that it showed and changed, with the change undone."""

import io
import json
import re
import zipfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

import pypdfium2
from django.conf import settings
from django.db import transaction
from django.test import Client

from decks.models import Deck, Revision, Simulation

# Differs between any two answers: form tokens, and the age of things as the test runs.
_AGE = r"(just\s)?now|(an?|\d+)\s(second|minute)s?(\sago)?"
_NOISE = re.compile(rf"\b([A-Za-z0-9]{{64}}|{_AGE})\b", re.IGNORECASE)
_NOISY_HEADERS = ("Expires", "Content-Length")
_client = Client()


@dataclass
class Visit:
    status: int
    headers: dict
    text: str
    secrets: list
    changed: bool


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def visit(world, viewer, method, address, body=None):
    address, body = _filled(address, world), _filled(body, world)
    with undone():
        before = _stored() if method != "GET" else None
        response = _send(world, viewer, method, address, body)
        changed = before is not None and not before <= _stored()
    headers = {key: value for key, value in response.items() if key not in _NOISY_HEADERS}
    cookie = response.cookies.get("messages")
    notices = [str(notice) for notice in response.wsgi_request._messages] if cookie else []
    text = _NOISE.sub("", f"{headers}\n{notices}\n{_readable(response.getvalue())}")
    shown = _secrets_in(text.lower(), f"{address} {body}".lower(), world.secrets)
    return Visit(response.status_code, headers, text, shown, changed)


def _secrets_in(text, asked, secrets):
    """An answer may repeat what the request named. Longest first, as a slug holds the name."""
    for secret in sorted(secrets, key=len, reverse=True):
        if secret in asked:
            text, asked = text.replace(secret, ""), asked.replace(secret, "")
    return [secret for secret in secrets if secret in text]


def _send(world, viewer, method, address, body):
    _client.cookies.clear()
    headers, is_api = {}, address.startswith("/api/")
    if viewer in world.sessions:
        _client.cookies[settings.SESSION_COOKIE_NAME] = world.sessions[viewer]
    if is_api and viewer in world.tokens:
        headers["Authorization"] = f"Token {world.tokens[viewer]}"
    if isinstance(body, str):
        data, kind = body, "text/plain"
    elif is_api:
        data, kind = json.dumps(body or {}), "application/json"
    else:
        data, kind = urlencode(body or {}, doseq=True), "application/x-www-form-urlencoded"
    return _client.generic(method, address, "" if method == "GET" else data, kind, headers=headers)


def _filled(value, world):
    if isinstance(value, dict):
        return {key: _filled(inner, world) for key, inner in value.items()}
    if isinstance(value, list):
        return [_filled(inner, world) for inner in value]
    return value.format(**world.places) if isinstance(value, str) else value


def _stored():
    return {str(row) for model in (Deck, Revision, Simulation) for row in model.objects.values()}


def _readable(content):
    """Packed formats are opened, or a name inside one would pass unseen."""
    if content.startswith(b"%PDF"):
        with closing(pypdfium2.PdfDocument(content)) as pdf:
            return f"{pdf.get_metadata_value('Title')} {pdf[0].get_textpage().get_text_bounded()}"
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = [name for name in archive.namelist() if not name.startswith("docProps/")]
            return "\n".join(f"{name}\n{_readable(archive.read(name))}" for name in names)
    return content.decode(errors="backslashreplace")
