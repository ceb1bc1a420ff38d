"""The real `animalia` command in a process of its own, with its own data folder and database."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psycopg

ANIMALIA = Path(sys.executable).with_name("animalia")
PATIENCE = 60
http = build_opener(ProxyHandler({}))


@dataclass
class Installation:
    folder: Path
    database_url: str = ""

    @property
    def home(self):
        return self.folder / "home"

    def start(self, *arguments, env=None, **options):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("ANIMALIA_")}
        own = {"ANIMALIA_HOME": str(self.home), "DATABASE_URL": self.database_url, "REDIS_URL": ""}
        return subprocess.Popen(
            [ANIMALIA, *arguments],
            cwd=self.folder,
            env=inherited | own | (env or {}),
            text=True,
            preexec_fn=_heed_signals,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
        )

    def run(self, *arguments, **options):
        return finish(self.start(*arguments, **options))

    @contextmanager
    def serving(self, *arguments, **options):
        """Yields the process, with the site's address as `url`."""
        command = ("serve", "--port", "0", "--workers", "1", *arguments)
        process = self.start(*command, start_new_session=True, **options)
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, finish(process).stderr
            process.url = address[0]
            yield process
        finally:
            if not process.stdout.closed:
                process.terminate()
                sys.stderr.write(finish(process).stderr)


def _heed_signals():
    """A background job ignores Ctrl-C, one under nohup a hang-up, and children inherit both."""
    for ignored in (signal.SIGINT, signal.SIGHUP):
        signal.signal(ignored, signal.SIG_DFL)


def finish(process):
    """Also waits for the process's children, since they hold its pipes open."""
    try:
        stdout, stderr = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


@contextmanager
def new_installation(folder, copy_of=None):
    """On the kind of database that the suite is running on. A copy saves a first use."""
    if copy_of:
        shutil.copytree(copy_of.home, folder / "home", symlinks=True)
    url = os.environ.get("DATABASE_URL")
    if not url:
        yield Installation(folder)
        return
    name, parts = f"test_animalia_{uuid.uuid4().hex}", urlsplit(url)
    template = urlsplit(copy_of.database_url).path[1:] if copy_of else "template1"
    with psycopg.connect(url, dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield Installation(folder, f"postgres://{parts.netloc}/{name}?{parts.query}")
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
