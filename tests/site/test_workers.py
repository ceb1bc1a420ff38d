"""Real PostgreSQL, a real Redis and two worker processes."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from io import StringIO
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request

import psycopg
import pytest
from django.core.management import call_command

from tests.processes import finish, http, wait_until

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs PostgreSQL")

GAMES = 200


@pytest.fixture
def redis():
    """A server of the test's own, with its address as `url`."""
    if not shutil.which("redis-server"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("redis-server is needed on PATH.")
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "redis")
        command = ["redis-server", "--port", "0", "--unixsocket", socket, "--save", ""]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
            try:
                wait_until(socket.exists)
                server.url = f"unix://{socket}"
                yield server
            finally:
                server.kill()


def fetch(url, body=None):
    data = body and json.dumps(body).encode()
    with http.open(Request(url, data, {"Content-Type": "application/json"})) as response:
        return json.load(response)


def test_a_worker_killed_in_mid_job_does_not_change_the_report(db, ready, redis):
    alone = StringIO()
    call_command("goldfish", "herbivore", f"--games={GAMES}", "--jobs=1", "--json", stdout=alone)
    env = {"REDIS_URL": redis.url, "ANIMALIA_MAX_LEASE_SECONDS": "3"}
    with ExitStack() as stack:
        site = stack.enter_context(ready.serving("--workers", "0", env=env))
        database = stack.enter_context(psycopg.connect(ready.database_url, autocommit=True))
        victim, survivor = workers = [ready.start("worker", env=env) for _ in range(2)]
        for worker in workers:
            stack.callback(finish, worker)
            stack.callback(worker.terminate)
        assert all("Waiting for work" in worker.stdout.readline() for worker in workers)

        def leases():
            return database.execute("SELECT start, attempt FROM decks_chunk").fetchall()

        order = {"kind": "goldfish", "decks": ["herbivore"], "games": GAMES}
        url = fetch(f"{site.url}api/v1/simulations/", order)["url"]
        with database.transaction():
            # While this holds the job's row, neither worker can hand its chunk in.
            wait_until(lambda: len(leases()) == 2 and holds_both(database, leases))
            victim.kill()
            victim.wait()
        wait_until(lambda: any(attempt == 2 for _, attempt in leases()))
        report = wait_until(lambda: fetch(url)["report"])
        assert survivor.poll() is None
        assert fetch(f"{site.url}healthz")["queue"] == "ok"
        redis.kill()
        redis.wait()
        with pytest.raises(HTTPError) as failing:
            fetch(f"{site.url}healthz")
        assert json.load(failing.value)["queue"] == "unavailable"
    assert report | {"timing": 0} == json.loads(alone.getvalue()) | {"timing": 0}


def holds_both(database, leases):
    with database.transaction() as attempt:
        database.execute("SELECT id FROM decks_simulation FOR UPDATE")
        if len(leases()) == 2:
            return True
        raise psycopg.Rollback(attempt)
    return False
