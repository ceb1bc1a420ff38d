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
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from animalia_site.accounts.models import User
from benchmarks import aged_site
from benchmarks.aged_requests import PageForm, Upload
from benchmarks.throwaway_site import ANIMALIA
from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit, RulingEdit
from cards.files.importing.remembered_sheets import RememberedSheet, save_sheet
from cards.models import Ruling
from cards.pools.draft_state import draft_revision
from cards.pools.lookup import open_release
from cards.pools.memo import forget_results
from cards.pools.store import forget_pools
from decks.lab.kinds.impact import impact_run
from decks.lab.kinds.matchup import MatchupSetup
from decks.lab.simulations import start_simulation
from decks.lab.whatif.contrast import Contrast
from decks.library.listing import starters
from decks.models import Deck, Simulation
from decks.paper.models import PaperGame
from decks.viewers import Viewer

_FORM = "application/x-www-form-urlencoded"


class Timing(NamedTuple):
    status: int
    seconds: float
    is_file: bool = False

    @property
    def is_refused(self) -> bool:
        """Whether a request failed, or a command did."""
        return self.status >= 400 or self.status in (1, 2)


@dataclass(frozen=True)
class Visitor:
    session: str
    token: str
    # What the names in braces stand for, in an address or a body.
    places: dict[str, object]

    def request(self, line: str, body: object, is_first: bool = False) -> Timing:
        """Time a row of the table of routes. Whatever it writes is rolled back."""
        method, address = self._filled(line).split()
        is_api = address.startswith("/api/")
        headers = {"Authorization": f"Token {self.token}"} if is_api else {}
        client = Client(headers={"Host": "localhost"} | headers)
        client.cookies[settings.SESSION_COOKIE_NAME] = self.session
        client.handler.load_middleware()
        with transaction.atomic():
            data, kind = self._encoded(body, client, address)
            cache.clear()  # or a repeated form would be answered from memory
            if is_first:
                forget_pools()
                forget_results()
            start = process_time()
            response = client.generic(method, address, "" if method == "GET" else data, kind)
            response.getvalue()
            seconds = process_time() - start
            transaction.set_rollback(True)
        # The import page answers a refusal with 200.
        status = 400 if response.get("HX-Retarget") == "#import-problem" else response.status_code
        return Timing(status, seconds, "Content-Disposition" in response)

    def _encoded(self, body: object, client: Client, address: str) -> tuple[str | bytes, str]:
        """Return a body and its type, after any request that must come before."""
        if isinstance(body, Upload):
            fields = {"preview": _preview_of(body, client, address)} if body.applies else {}
            return encode_multipart(BOUNDARY, _file_of(body) | fields), MULTIPART_CONTENT
        if isinstance(body, PageForm):
            form_in = import_module("tests.cards.draft.forms").form_in
            return urlencode(form_in(client.get(body.page)) | body.typed, doseq=True), _FORM
        filled = self._filled(body)
        if isinstance(filled, str):
            return filled, "text/plain"
        if address.startswith("/api/"):
            return json.dumps(filled or {}), "application/json"
        return urlencode(filled or {}, doseq=True), _FORM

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


def _file_of(upload: Upload) -> dict[str, object]:
    return {upload.field: SimpleUploadedFile(upload.name, upload.content)}


def _preview_of(upload: Upload, client: Client, address: str) -> str:
    answer = client.post(address, _file_of(upload))
    if address.startswith("/api/"):
        return str(answer.json()["preview"])
    return answer.text.split('name="preview" value="')[1].partition('"')[0]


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
    places = world.places | _more_places(User.objects.get(pk=visitor))
    return Visitor(world.sessions["owner"], world.tokens["owner"], places)


def _more_places(visitor: User) -> dict[str, object]:
    """Add what the requests name that the table's own world lacks."""
    release, viewer = open_release(), Viewer(visitor.pk)
    visitor.issue_token("spare")
    import_module("tests.cards.games.oceans.helpers").import_guide()
    save_sheet(release.game, RememberedSheet("cards", "edits"), None)
    edit = CardEdit(slug="seal", values={"damage": 9})
    ruling = RulingEdit(cards=["seal"], text="It is ready at once.")
    applied = service.apply(Batch(cards=[edit], rulings=[ruling]), visitor, "Balance")
    assert applied.change is not None
    contrast = Contrast.of(release, release, ["Seal has 9 damage"])
    impact = start_simulation(*impact_run(contrast, viewer, games=1), viewer)
    pair = starters(release)[:2]
    matchup = start_simulation(MatchupSetup.of(pair, games=1), pair, viewer)
    aged_site.finish_reports()
    rules = Client(headers={"Host": "localhost"}).get("/api/v1/rules/?game=oceans").json()
    return {
        "section": rules[0]["slug"],
        "change": applied.change.uuid,
        "ruling": Ruling.objects.get(text=ruling.text).uuid,
        "impact": impact.pk,
        "matchup": matchup.pk,
        "draft_revision": draft_revision(release.game),
    }
