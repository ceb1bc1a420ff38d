import json
import os
import signal
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request

import pytest

from tests.processes import finish, http, wait_until


@pytest.fixture(scope="module")
def server(installed):
    for module in ("cards", "random"):
        (installed.folder / f"{module}.py").write_text(
            "raise SystemExit('from the current folder')"
        )
    with installed.serving() as process:
        yield process


def fetch(url, body=None, content_type="application/json"):
    with http.open(Request(url, body, {"Content-Type": content_type})) as response:
        return json.load(response)


def goldfish(server):
    order = json.dumps({"kind": "goldfish", "decks": ["whales"], "games": 10}).encode()
    simulations = f"{server.url}api/v1/simulations/"
    url = f"{simulations}{fetch(simulations, order)['id']}/"
    return wait_until(lambda: fetch(url)["report"])


def children(process):
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    pids = [int(pid) for task in tasks for pid in (task / "children").read_text().split()]
    return [pid for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def test_it_serves_pages_and_static_files(server):
    assert fetch(f"{server.url}healthz") == {"status": "ok"}
    with http.open(f"{server.url}static/site.css") as response:
        assert response.headers.get_content_type() == "text/css"


def test_its_worker_runs_simulations(server):
    assert goldfish(server)["games"] == 10


def test_a_body_sent_in_chunks_is_read_whole(server):
    chunks = iter([b"4 Se", b"al\n", b"6 Kelp\n"])
    verdict = fetch(f"{server.url}api/v1/decks/validate/", chunks, "text/plain")
    assert verdict["zones"]["main"] == {"seal": 4, "kelp": 6}


def test_a_port_in_use_is_reported(server, installed):
    port = str(urlsplit(server.url).port)
    result = installed.run("serve", "--port", port)
    assert result.returncode == 2
    assert f"Port {port} is in use" in result.stderr


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds children through /proc")
def test_a_dead_worker_is_replaced(fresh):
    with fresh.serving() as server:
        _site, worker = sorted(children(server))
        os.kill(worker, signal.SIGKILL)
        assert goldfish(server)["games"] == 10


@pytest.mark.parametrize(
    ("send", "stop_signal", "status"),
    [
        (os.killpg, signal.SIGINT, 0),
        (os.kill, signal.SIGTERM, 0),
        (os.kill, signal.SIGHUP, 0),
        (os.kill, signal.SIGKILL, -signal.SIGKILL),
    ],
    ids=["ctrl-c", "terminated", "terminal closed", "killed"],
)
def test_no_child_outlives_it(installed, send, stop_signal, status):
    with installed.serving() as server:
        send(server.pid, stop_signal)
        result = finish(server)
    assert (result.returncode, result.stderr) == (status, "")
