"""A real `animalia serve`. Starting one is dear, so each is asked several things."""

import json
import os
import signal
import socket
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPResponse
from ipaddress import ip_address
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request

import psycopg
import pytest

from animalia_site.operations.serving.server import Address
from tests.processes import PATIENCE, finish, http, wait_until


def fetch(url, body=None, content_type="application/json"):
    with http.open(Request(url, body, {"Content-Type": content_type})) as response:
        return json.load(response)


def start_goldfish(server, games):
    order = json.dumps({"kind": "goldfish", "decks": ["whales"], "games": games}).encode()
    return fetch(f"{server.url}api/v1/simulations/", order)["url"]


def statuses_at_once(request, times):
    def status(_):
        try:
            with http.open(request) as response:
                return response.status
        except HTTPError as refusal:
            with refusal:
                return refusal.code

    with ThreadPoolExecutor(times) as pool:
        return Counter(pool.map(status, range(times)))


def wrong_password(server):
    token = "a" * 32
    form = f"username=ada&password=wrong&csrfmiddlewaretoken={token}".encode()
    return Request(f"{server.url}accounts/login/", form, {"Cookie": f"csrftoken={token}"})


def address_of(server):
    return Address(ip_address("127.0.0.1"), urlsplit(server.url).port)


@contextmanager
def request_in_flight(server):
    """A view is waiting for the rest of a decklist. Yields what sends it and reads the verdict."""

    def send_the_rest():
        connection.sendall(b"3\r\nal\n\r\n0\r\n\r\n")
        with HTTPResponse(connection) as response:
            response.begin()
            return json.load(response)

    with socket.create_connection(("127.0.0.1", address_of(server).port), PATIENCE) as connection:
        connection.sendall(
            b"POST /api/v1/decks/validate/ HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
            b"Content-Type: text/plain\r\nTransfer-Encoding: chunked\r\n\r\n"
        )
        assert b"100 Continue" in connection.recv(100)
        connection.sendall(b"4\r\n4 Se\r\n")
        yield send_the_rest


def games_lent_and_done(installation):
    url, file = installation.database_url, installation.home / "animalia.sqlite3"
    with closing(psycopg.connect(url) if url else sqlite3.connect(file)) as database:
        handed_back = "SELECT coalesce(sum(stop - start), 0) FROM decks_chunk WHERE attempt = 0"
        query = f"SELECT games_lent - ({handed_back}), games_done FROM decks_simulation"
        return database.execute(query).fetchone()


def children(process):
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    pids = [int(pid) for task in tasks for pid in (task / "children").read_text().split()]
    return [pid for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.mark.thorough
def test_processes_share_their_limits_and_sigterm_loses_no_request_or_game(ready):
    for module in ("cards", "random"):
        (ready.folder / f"{module}.py").write_text("raise SystemExit('from the current folder')")
    env = {
        "ANIMALIA_LOG": "info",
        "ANIMALIA_MAX_DOWNLOADS_AN_HOUR": "7",
        "ANIMALIA_MAX_SIGN_IN_FAILURES": "2",
    }
    with ready.serving("--processes", "2", env=env) as server:
        assert fetch(f"{server.url}healthz")["status"] == "ok"
        with http.open(f"{server.url}static/site.css") as response:
            assert response.headers.get_content_type() == "text/css"
        assert statuses_at_once(wrong_password(server), 6) == {200: 1, 429: 5}
        sheets = f"{server.url}api/v1/decks/none/proxies.pdf"
        assert statuses_at_once(sheets, 24) == {404: 7, 429: 17}
        with request_in_flight(server) as send_the_rest:
            start_goldfish(server, 2_000)
            wait_until(lambda: games_lent_and_done(ready)[0])
            server.terminate()
            wait_until(lambda: not address_of(server).is_listening())
            assert send_the_rest()["zones"]["main"] == {"seal": 4}
        result = finish(server)
    lent, done = games_lent_and_done(ready)
    assert result.returncode == 0 and 0 < lent == done < 2_000
    assert {line.split()[2] for line in result.stderr.splitlines()} == {"INFO"}
    assert "127.0.0.1 GET /api/v1/decks/<slug>/proxies.pdf 429" in result.stderr
    assert "started: goldfish, 2000 games" in result.stderr


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds children through /proc")
@pytest.mark.thorough
def test_a_dead_worker_is_replaced_and_no_child_outlives_a_killed_server(ready):
    with ready.serving() as server:
        _site, worker = sorted(children(server))
        os.kill(worker, signal.SIGKILL)
        url = start_goldfish(server, 2)
        assert wait_until(lambda: fetch(url)["report"])["games"] == 2
        server.kill()
        said = finish(server).stderr
    assert "The worker ended (-9)" in said
    assert len(said.splitlines()) == 1, said


@pytest.mark.parametrize(
    ("send", "stop_signal", "workers"),
    [(os.killpg, signal.SIGINT, "1"), (os.kill, signal.SIGHUP, "0")],
    ids=["ctrl-c", "terminal closed"],
)
def test_it_stops_quietly_with_its_children(installed, send, stop_signal, workers):
    with installed.serving("--workers", workers) as server:
        send(server.pid, stop_signal)
        result = finish(server)
    assert (result.returncode, result.stderr) == (0, "")
