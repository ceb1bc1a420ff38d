"""SIGKILL leaves the old state or the new. KILL_POINTS=1000 kills before every statement."""

import itertools
import os
import signal
from unittest import mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, models

from animalia_site.operations.backup.reading import open_backup
from animalia_site.operations.backup.restoring import restore
from animalia_site.operations.backup.writing import write_backup
from tests.inside import inside
from tests.processes import new_installation
from tests.promises.stored.format_1 import BACKUP
from tests.site.backup.helpers import MADE, api_of, fork, rows_of, status_of

KILL_POINTS = int(os.environ.get("KILL_POINTS", 1))
DECK = f"/api/v1/decks/{MADE['deck']}/"
SHEET = b"id,name,type,Hide\nW-1,Minke,,7\nW-2,Seal,,2\nW-3,Paper Crane,animalia,1\n"


def importing():
    def send(**more):
        form = {"file": SimpleUploadedFile("a.csv", SHEET), "map": "Hide=defense", **more}
        return api_of("designer").post("/api/v1/draft/imports/", form, format="multipart").json()

    assert send(preview=send()["preview"])["applied"]


def publishing():
    assert api_of("designer").post("/api/v1/releases/", {"name": "club.2"}).status_code == 201


def saving():
    changes = {"list": "70 Kelp", "visibility": "private", "note": "Back to basics."}
    assert api_of("player").patch(DECK, changes).status_code == 200


def restoring():
    with (
        open_backup(BACKUP) as backup,
        mock.patch("animalia_site.operations.backup.restoring.write_backup"),
    ):
        restore(backup, overwrite=True, tell=lambda _: None)


def watched(work, at_each_step):
    """A step is the moment before a statement, or after a commit."""
    commit = connection.commit

    def before(execute, sql, *rest):
        at_each_step(sql)
        return execute(sql, *rest)

    def commit_and_step():
        commit()
        at_each_step("COMMIT")

    with (
        connection.execute_wrapper(before),
        mock.patch.object(connection, "commit", commit_and_step),
    ):
        work()


def killed_at(number, work):
    steps = itertools.count()

    def step(_):
        if next(steps) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    return lambda: watched(work, step)


def kill_points(installation, work):
    """Some spread over the work, and each just after something has become permanent."""
    steps = []
    with inside(installation):
        watched(work, lambda sql: steps.append((sql.split()[0], connection.in_atomic_block)))
    commits = {n for n, (verb, _) in enumerate(steps) if verb == "COMMIT"}
    lone_writes = {
        n + 1
        for n, (verb, is_inside) in enumerate(steps)
        if verb in ("INSERT", "UPDATE", "DELETE") and not is_inside
    }
    spread = {max(commits) * n // (KILL_POINTS + 1) for n in range(1, KILL_POINTS + 1)}
    return sorted(commits | lone_writes | spread | {max(commits) - 1})


def outline(rows):
    """Without the ids, times and signatures in which two runs of the same work differ."""
    varying = (models.AutoField, models.ForeignKey, models.DateTimeField, models.UUIDField)
    return {
        model: [
            [row[f.attname] for f in model._meta.fields if not isinstance(f, varying)]
            for row in found
        ]
        for model, found in rows.items()
        if model._meta.app_label not in ("sessions", "auth", "contenttypes")
    }


@pytest.mark.parametrize("work", [importing, publishing, saving, restoring])
def test_a_kill_leaves_the_old_state_or_the_new(used, tmp_path, work):
    with inside(used):
        # A token's first use of the day is noted, apart from the work that it asks for.
        api_of("designer").get(DECK)
        api_of("player").patch(DECK, {"name": "Not as in the backup"})
    old = rows_of(used)
    with new_installation(tmp_path, used) as twin:
        points = kill_points(twin, work)
        new = outline(rows_of(twin))
    assert new != outline(old)
    for point in points:
        assert status_of(fork(used, killed_at(point, work))) == -signal.SIGKILL, point
        if (left := rows_of(used)) != old:
            break
    assert outline(left) == new, f"a mixture after step {point}"
    print(f"Killed at {points.index(point) + 1} points")


def test_a_killed_backup_leaves_the_one_before(used, tmp_path):
    (path := tmp_path / "site.zip").write_text("yesterday's")
    assert status_of(fork(used, killed_at(30, lambda: write_backup(path)))) == -signal.SIGKILL
    assert path.read_text() == "yesterday's"
