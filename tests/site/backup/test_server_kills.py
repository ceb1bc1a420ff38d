"""The real server, killed at chance moments under three busy clients. SERVER_KILLS=20 runs it."""

import itertools
import json
import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from cards.models import Catalog, DesignerId, Release
from cards.pools.draft_state import refresh_draft
from cards.pools.lookup import open_release
from decks.models import Deck
from tests.inside import inside
from tests.processes import finish, http, wait_until
from tests.site.backup.helpers import MADE

KILLS = int(os.environ.get("SERVER_KILLS", 0))
NEWTS = 40


def send(url, role, body, kind="application/json", method="POST"):
    headers = {"Authorization": f"Token {MADE['tokens'][role]}", "Content-Type": kind}
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    with http.open(Request(url, content, headers, method=method)) as response:
        return json.load(response)


def import_newts(api, number):
    rows = "".join(f"N{n}-{number},Newt {n},animalia,Edition {number}\n" for n in range(NEWTS))

    def post(**more):
        sheet = SimpleUploadedFile("a.csv", f"id,name,type,free_text\n{rows}".encode())
        form = encode_multipart(BOUNDARY, {"file": sheet, **more})
        return send(f"{api}draft/imports/", "designer", form, MULTIPART_CONTENT)

    assert post(preview=post()["preview"])["applied"]


def publish(api, number):
    send(f"{api}releases/", "designer", {"name": f"r{number}"})


def save(api, number):
    send(f"{api}decks/{MADE['deck']}/", "player", {"name": f"Pod {number}"}, method="PATCH")


def repeat(work, api, numbers, acknowledged):
    try:
        for number in numbers:
            work(api, number)
            acknowledged.append(number)
    except HTTPError:
        raise
    except (OSError, HTTPException):
        pass  # The kill.


def assert_whole(acknowledged):
    draft = open_release(None, "draft").pool
    texts = [card.record.text for card in draft.cards.values() if card.name.startswith("Newt ")]
    if texts or acknowledged[import_newts]:
        edition = int(texts[0].split()[-1])
        assert texts == [texts[0]] * NEWTS
        assert edition >= max(acknowledged[import_newts], default=0)
        assert (
            DesignerId.objects.filter(value__endswith=f"-{edition}", value__startswith="N").count()
            == NEWTS
        )
    catalog = Catalog.objects.get(game="animalia")
    assert (refresh_draft("animalia").hash, catalog.changes.count()) == (
        draft.hash,
        catalog.revision,
    )

    own = (
        Release.objects.filter(catalog=catalog, shipped=False).exclude(name="draft").order_by("pk")
    )
    assert {f"r{n}" for n in acknowledged[publish]} <= {release.name for release in own}
    assert (catalog.chosen_default, own.filter(rulings=None).count()) == (own.last(), 0)

    deck = Deck.objects.get(slug=MADE["deck"])
    names = list(deck.revisions.order_by("number").values_list("name", flat=True))
    assert (deck.revision, deck.name) == (len(names), names[-1])
    assert {f"Pod {n}" for n in acknowledged[save]} <= set(names)


@pytest.mark.skipif(not KILLS, reason="each kill costs a start of the server: set SERVER_KILLS")
def test_nothing_acknowledged_is_lost_and_nothing_is_half_done(used):
    acknowledged = {import_newts: [], publish: [], save: []}
    numbers, chance = itertools.count(1), random.Random(1)
    for _ in range(KILLS):
        with used.serving("--workers", "0") as server, ThreadPoolExecutor(3) as pool:
            api, saves = f"{server.url}api/v1/", len(acknowledged[save])
            clients = [
                pool.submit(repeat, work, api, numbers, done) for work, done in acknowledged.items()
            ]
            wait_until(lambda saves=saves: len(acknowledged[save]) > saves)
            time.sleep(chance.uniform(0.2, 2))
            os.killpg(server.pid, signal.SIGKILL)
            finish(server)
            for client in clients:
                client.result()
        with inside(used):
            assert_whole(acknowledged)
    assert all(acknowledged.values())
    print({work.__name__: len(done) for work, done in acknowledged.items()})
