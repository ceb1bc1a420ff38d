"""The API at a real server: the manual's examples, and requests that race for a table."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from urllib.error import HTTPError
from urllib.request import Request

import pytest

from tests.docs.manual import PAGES
from tests.processes import PATIENCE, http

MANUAL = PAGES["tables-api.md"].path
RACERS = 6
READ_ELSEWHERE = """
from django.test import Client
print(Client(HTTP_HOST="localhost").get("/api/v1/tables/%s/").text)
"""


@pytest.fixture(scope="module")
def site(installed):
    with installed.serving() as server:
        yield server.url.rstrip("/")


def call(address, body=None):
    data = None if body is None else json.dumps(body).encode()
    try:
        with http.open(Request(address, data, {"Content-Type": "application/json"})) as response:
            return response.status, json.load(response)
    except HTTPError as refused:
        with refused:
            return refused.code, json.load(refused)


@pytest.mark.thorough
def test_the_manuals_client_plays_a_whole_game(site):
    client = re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    played = subprocess.run(
        [sys.executable, "-c", client, site],
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert re.match("[AB] wins", played.stdout), played.stderr


@pytest.mark.skipif(not shutil.which("curl"), reason="The guide's examples need curl.")
@pytest.mark.thorough
def test_the_api_guides_first_calls_work(site, installed, tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", MANUAL.with_name("api.md").read_text(), re.DOTALL)
    token = installed.run("token", "me", "--create").stdout.strip()
    script = "".join(blocks).replace("$(animalia token me --create)", token)
    called = subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "*", "API": f"{site}/api/v1"},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (called.returncode, called.stderr) == (0, "")
    assert '"name":"Seals"' in called.stdout
    assert (tmp_path / "seals.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.thorough
def test_of_racing_requests_one_acts_and_another_process_reads_the_same_game(site, installed):
    _, table = call(f"{site}/api/v1/tables/", {"decks": ["bears", "whales"], "seed": 2})
    line = Barrier(RACERS)

    def race(route, body):
        line.wait()
        return call(table["url"] + route, {"step": body["step"]} if route == "undo/" else body)

    with ThreadPoolExecutor(RACERS) as threads:
        for step in range(6):
            routes = ["answers/", "undo/" if step % 3 == 2 else "answers/"] * (RACERS // 2)
            body = {"step": step, "option": table["pending"]["options"][-1]["id"]}
            answers = list(threads.map(race, routes, [body] * RACERS))
            (table,) = (answer for status, answer in answers if status == 200)
            refused = [(status, answer["code"]) for status, answer in answers if status != 200]
            assert refused == [(409, "stale_step")] * (RACERS - 1)
            assert call(table["url"]) == (200, table)

    elsewhere = json.loads(installed.run("shell", "-v0", "-c", READ_ELSEWHERE % table["id"]).stdout)
    for field in ("step", "view", "pending", "log"):
        assert elsewhere[field] == table[field]
