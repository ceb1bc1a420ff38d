"""No odd value in a page's address, query or form is a server error."""

import re
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from itertools import product
from unittest.mock import patch
from urllib.parse import parse_qs, quote, urlencode, urljoin, urlsplit

import pytest
from django.db import transaction
from django.http import QueryDict
from django.test import Client
from django.urls import resolve

from animalia_site.accounts.models import User
from tests.site.fuzzing.odd_values import ODD_TEXTS, some
from tests.site.privacy import routes
from tests.site.privacy.world import World

_ROWS = [*routes.READS, *routes.WRITES, *routes.LISTS, *routes.NEAR, *routes.APART]
# Pages read the game and the release with the same code, which one value each is enough to reach.
_SHARED = {"game", "release"}


@dataclass(frozen=True)
class Asked:
    method: str
    path: str
    query: dict
    form: dict = field(default_factory=dict)

    @classmethod
    def at(cls, method, address, form):
        parts = urlsplit(address)
        return cls(method, parts.path, parse_qs(parts.query), form)

    @property
    def route(self):
        return self.method, resolve(self.path).url_name


class _Forms(HTMLParser):
    """The forms of a page that post, filled in as they stand."""

    def __init__(self, page, html):
        super().__init__()
        self.page, self.found, self._fields, self._select = page, [], {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, value = attrs.get("name"), attrs.get("value") or ""
        if tag == "form":
            self._fields = {}
            if attrs.get("method") == "post":
                address = urljoin(self.page, attrs.get("action"))
                self.found.append(Asked.at("POST", address, self._fields))
        elif tag == "select":
            self._select = name
        elif tag == "option" and ("selected" in attrs or self._select not in self._fields):
            self._fields[self._select] = value
        elif name and (attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs):
            self._fields.setdefault(name, value or ("Some words" if "required" in attrs else ""))


@contextmanager
def _names_read():
    """A view tells which parameters it takes by asking for them."""
    names = set()

    def noting(method):
        original = getattr(QueryDict, method)

        def read(given, name, *args, **kwargs):
            names.add(name)
            return original(given, name, *args, **kwargs)

        return read

    methods = {method: noting(method) for method in ("__getitem__", "getlist", "__contains__")}
    with patch.multiple(QueryDict, **methods):
        yield names


def _send(client, asked):
    cookies = client.cookies.copy()
    address = f"{asked.path}?{urlencode(asked.query, doseq=True)}"
    body, kind = urlencode(asked.form, doseq=True), "application/x-www-form-urlencoded"
    with transaction.atomic():
        response = client.generic(asked.method, address, body, kind)
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.update(cookies)
    return response


def _one_request_a_route(places):
    requests = {}
    for row in _ROWS:
        line, form = (row, {}) if isinstance(row, str) else row
        method, address = line.format(**places).split()
        if not address.startswith("/api/"):
            filled = parse_qs(urlencode(form, doseq=True, safe="{}").format(**places))
            asked = Asked.at(method, address, filled)
            requests.setdefault(asked.route, asked)
    return list(requests.values())


def _spoiled(asked, names):
    for value, odd in product(resolve(asked.path).kwargs.values(), filter(None, ODD_TEXTS)):
        path = re.sub(rf"(?<=[/.]){re.escape(str(value))}(?=[/.]|$)", quote(odd), asked.path)
        yield replace(asked, path=path)
    for name in sorted(_SHARED):
        yield replace(asked, query=asked.query | {name: ODD_TEXTS[0]})
    part = "query" if asked.method == "GET" else "form"
    for name, odd in product(sorted(names - _SHARED - {"csrfmiddlewaretoken"}), ODD_TEXTS):
        yield replace(asked, **{part: getattr(asked, part) | {name: odd}})


@pytest.mark.django_db
def test_an_odd_value_anywhere_is_no_server_error(settings, record_testsuite_property):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    places, client = World().places, Client(raise_request_exception=False)
    User.objects.filter(role="owner").update(role="player")
    User.objects.filter(pk=places["owner"]).update(role="owner")
    client.force_login(User.objects.get(pk=places["owner"]))

    waiting = some(_one_request_a_route(places), 20, "pages")
    forms_seen, faults, count = set(), {}, 0
    while waiting:
        asked = waiting.pop()
        with _names_read() as names:
            response = _send(client, asked)
        if asked.method == "GET" and response.get("Content-Type", "").startswith("text/html"):
            for form in _Forms(asked.path, response.text).found:
                if (key := (form.route, frozenset(form.form))) not in forms_seen:
                    forms_seen.add(key)
                    waiting.append(form)
        for odd in some(_spoiled(asked, names | asked.form.keys()), 4, str(asked.route)):
            count += 1
            if (response := _send(client, odd)).status_code >= 500:
                cause = ascii(response.exc_info and response.exc_info[1])[:200]
                faults.setdefault(f"{asked.route}: {cause}", _difference(odd, asked))
    record_testsuite_property("page requests", count)
    assert forms_seen
    assert not faults, "\n".join(f"{fault}\n    {how}" for fault, how in faults.items())


def _difference(odd, sound):
    given, usual = odd.query | odd.form, sound.query | sound.form
    return ascii({k: v for k, v in given.items() if usual.get(k) != v} or odd.path)[:120]
