"""Times one request or command on the throwaway site, as its owner, who also plays."""

import json
import os
import resource
import subprocess
from dataclasses import dataclass
from importlib import import_module
from time import process_time
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.test import Client

from animalia_site.accounts.models import User
from benchmarks import aged_site
from benchmarks.throwaway_site import ANIMALIA
from cards.pools.draft_state import draft_revision
from decks.models import Deck, Simulation
from decks.paper.models import PaperGame


class Timing(NamedTuple):
    status: int
    seconds: float
    is_file: bool = False


@dataclass(frozen=True)
class Visitor:
    session: str
    token: str
    # What the names in braces stand for, in an address or a body.
    places: dict[str, object]

    def request(self, line: str, body: object) -> Timing:
        """Time a row of the table of routes. Whatever it writes is rolled back."""
        method, address = self._filled(line).split()
        client, body = Client(headers={"Host": "localhost"}), self._filled(body)
        client.cookies[settings.SESSION_COOKIE_NAME] = self.session
        is_api = address.startswith("/api/")
        headers = {"Authorization": f"Token {self.token}"} if is_api else {}
        if isinstance(body, str):
            data, kind = body, "text/plain"
        elif is_api:
            data, kind = json.dumps(body or {}), "application/json"
        else:
            data, kind = urlencode(body or {}, doseq=True), "application/x-www-form-urlencoded"
        client.handler.load_middleware()
        cache.clear()  # or a repeated form would be answered from memory
        with transaction.atomic():
            start = process_time()
            response = client.generic(
                method, address, "" if method == "GET" else data, kind, headers=headers
            )
            response.getvalue()
            seconds = process_time() - start
            transaction.set_rollback(True)
        return Timing(response.status_code, seconds, "Content-Disposition" in response)

    def command(self, line: str) -> Timing:
        """Time a command in a process of its own, with its start."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = subprocess.run(
            [ANIMALIA, *self._filled(line).split()],
            capture_output=True,
            cwd=os.environ["ANIMALIA_HOME"],
            check=False,
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return Timing(done.returncode, seconds)

    def _filled(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._filled(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self._filled(inner) for inner in value]
        return value.format(**self.places) if isinstance(value, str) else value


def settle(years: int) -> Visitor:
    """Age the site, and add the few decks, reports and games that the table of routes names."""
    people = aged_site.age(aged_site.Size.after(years)) if years else []
    # By name, because the tests have no annotations for mypy to follow.
    world = import_module("tests.site.privacy.world").World()
    aged_site.finish_reports()
    visitor = world.author.user_id
    User.objects.filter(role="owner").update(role="designer")
    User.objects.filter(pk=visitor).update(role="owner")
    for model in (Deck, Simulation, PaperGame):
        model.objects.filter(owner__in=people[:years]).update(owner=visitor)
    places = world.places | {"draft_revision": draft_revision(world.release.game)}
    return Visitor(world.sessions["owner"], world.tokens["owner"], places)
