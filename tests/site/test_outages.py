"""Full and read-only disks, lost stores, and signals at the worst moment."""

import io
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace
from unittest import mock

import psycopg
import pytest
from django.db import OperationalError

from animalia_site.cli.main import main
from animalia_site.operations.backup import restoring
from animalia_site.operations.database.locks import database_in_use
from animalia_site.operations.serving.worker import Recurring
from tests.inside import inside, run_inside
from tests.processes import ANIMALIA, PATIENCE, wait_until
from tests.promises.stored.format_1 import BACKUP
from tests.site.backup.helpers import Forgery

pytestmark = pytest.mark.usefixtures("own_databases")
on_postgresql = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs PostgreSQL")

END_HOLDERS = """
    SELECT pg_terminate_backend(pid, 5000) FROM pg_locks JOIN pg_database d ON d.oid = database
    WHERE locktype = 'advisory' AND mode = 'ShareLock' AND datname = current_database()
"""
SHARED_LOCKS = END_HOLDERS.replace("pg_terminate_backend(pid, 5000)", "granted")


def variables_of(installation):
    home, url = str(installation.home), installation.database_url
    return {"ANIMALIA_HOME": home, "DATABASE_URL": url, "REDIS_URL": ""}


@pytest.fixture
def full_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))


def test_health_fails_on_a_full_disk(db, client, full_disk):
    answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["disk"]) == (503, "full")


def test_health_fails_without_a_folder_to_write_to(db, client, settings, tmp_path):
    settings.DATA_HOME = tmp_path / "gone"
    assert client.get("/healthz").json()["disk"] == "unwritable"


@pytest.mark.parametrize("error", [OperationalError, sqlite3.OperationalError])
def test_a_command_names_a_full_disk_or_a_lost_database(installed, request, error):
    target = "cards.management.commands.search.Command.run"
    with mock.patch(target, side_effect=error("disk I/O error")):
        lost = run_inside(installed, "search", "orca", "--json")
        request.getfixturevalue("full_disk")
        full = run_inside(installed, "search", "orca", "--json")
    outcomes = [(each.returncode, json.loads(each.stdout)["code"]) for each in (lost, full)]
    assert outcomes == [(2, "unusable_database"), (2, "disk_full")]


@pytest.mark.parametrize("state", ["stopped", "running", "left with a useless index"])
def test_a_read_only_data_folder_is_backed_up(used, tmp_path, state):
    url, file = used.database_url, used.home / "animalia.sqlite3"
    with closing(psycopg.connect(url) if url else sqlite3.connect(file)) as site:
        site.execute("UPDATE decks_revision SET name = 'Latest'")
        site.commit()
        if state != "running":
            site.close()
        if state == "left with a useless index":
            (used.home / "animalia.sqlite3-shm").touch()
        for path in [*used.home.iterdir(), used.home]:
            path.chmod(0o500)
        # Root ignores permissions unless it gives that up.
        as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        result = subprocess.run(
            [*as_user, ANIMALIA, "backup", tmp_path / "site.zip"],
            env=os.environ | variables_of(used),
            capture_output=True,
            text=True,
        )
        used.home.chmod(0o700)
    assert (result.returncode, result.stderr) == (0, "")
    names = {row["name"] for row in Forgery(tmp_path / "site.zip").rows("decks_revision")}
    assert names == {"Latest"}


@on_postgresql
def test_a_site_takes_its_lock_again_after_losing_the_database(used):
    with (
        inside(used),
        database_in_use(),
        psycopg.connect(used.database_url, autocommit=True) as database,
    ):
        assert database.execute(END_HOLDERS).fetchall() == [(True,)]
        wait_until(lambda: database.execute(SHARED_LOCKS).fetchall())
        assert "The site is running" in used.run("restore", BACKUP, "--overwrite").stderr


@on_postgresql
def test_a_restore_gives_way_to_a_site_that_comes_back_meanwhile(used):
    with psycopg.connect(used.database_url, autocommit=True) as database:
        database.execute("UPDATE decks_revision SET name = 'Latest'")
        lock = f"SELECT pg_advisory_lock_shared({int.from_bytes(b'animalia') + 1})"
        with closing(psycopg.connect(used.database_url)) as site:

            def come_back(_):
                site.pgconn.send_query(lock.encode())
                wait_until(lambda: database.execute(SHARED_LOCKS).fetchall())

            with mock.patch.object(restoring, "_copy_pictures", come_back):
                result = run_inside(used, "restore", BACKUP, "--overwrite")
        names = database.execute("SELECT DISTINCT name FROM decks_revision").fetchall()
    assert ("The site is running" in result.stderr, names) == (True, [("Latest",)])


def test_an_outage_is_logged_when_it_starts_and_when_it_ends(caplog):
    step = Recurring("read", mock.Mock(side_effect=[*[ConnectionError] * 50, None, None]))
    assert [step.attempt() for _ in range(52)] == [False] * 50 + [True] * 2
    assert caplog.messages == [
        "Cannot read. Trying again until it works.",
        "Can read again, after 50 failed attempts.",
    ]


SIGNAL_AT_EVERY_LINE = """
import signal, sys
from animalia_site.cli.main import main

def trace(frame, event, argument):
    if callable(signal.getsignal(signal.SIGTERM)):
        signal.raise_signal(signal.SIGTERM)
    return trace

def start_tracing(frame, event, argument):
    if event == "call" and frame.f_code.co_name == "_do_chores_until":
        sys.settrace(trace)

sys.setprofile(start_tracing)
sys.argv = ["animalia", "worker"]
status = main()
sys.settrace(None)
sys.exit(status)
"""


def test_a_worker_stops_whatever_a_signal_interrupts(installed):
    """Even a line that holds a lock. A signal to the process group reaches a worker twice."""
    result = subprocess.run(
        [sys.executable, "-c", SIGNAL_AT_EVERY_LINE],
        env=os.environ | variables_of(installed),
        capture_output=True,
        timeout=PATIENCE,
    )
    assert (result.returncode, result.stderr) == (0, b"")


INTERRUPTED_RUN = """
import os, signal, sys, time
from engine.simulation.runner import run

class Plan:
    def play(self, number, tally):
        if number == 50:
            time.sleep(0.5)
            os.kill(os.getppid(), signal.SIGINT)
        time.sleep(3600)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        run(Plan(), 100, jobs=2)
    except KeyboardInterrupt:
        sys.exit(130)
"""


def test_ctrl_c_does_not_wait_for_slow_games(tmp_path):
    (script := tmp_path / "interrupted.py").write_text(INTERRUPTED_RUN)
    result = subprocess.run([sys.executable, script], capture_output=True, timeout=PATIENCE)
    assert (result.returncode, result.stderr) == (130, b"")


def test_csv_rows_end_in_one_crlf_where_streams_translate_line_ends(installed):
    like_windows = io.TextIOWrapper(io.BytesIO(), newline="\r\n")
    arguments = ["animalia", "goldfish", "herbivore", "--games=1", "--csv"]
    with (
        inside(installed),
        mock.patch("django.setup"),
        mock.patch.multiple(sys, argv=arguments, stdout=like_windows),
    ):
        assert main() == 0
    written = like_windows.buffer.getvalue()
    assert written.count(b"\r") == written.count(b"\r\n") == written.count(b"\n") > 10


@pytest.mark.parametrize("accept", ["application/problem+json", "application/problem+json;q=0.9"])
def test_a_client_that_accepts_only_problems_is_answered(api, accept):
    found, missing = (api.get(f"/api/v1/cards/{s}/", HTTP_ACCEPT=accept) for s in ("orca", "no"))
    assert (found.status_code, found["Content-Type"]) == (200, "application/json")
    assert (missing.status_code, missing["Content-Type"]) == (404, "application/problem+json")
    assert api.get("/api/v1/cards/orca/", HTTP_ACCEPT="text/xml").status_code == 406
