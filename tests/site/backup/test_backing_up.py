import errno
import os
import threading
from unittest import mock

import pytest
from django.apps import apps
from django.db import connection

from animalia_site.operations.backup import writing
from animalia_site.operations.backup.format import fields_of, row_decoder
from tests.inside import run_inside
from tests.site.backup.helpers import MADE, Forgery, api_of

DECK = f"/api/v1/decks/{MADE['deck']}/"


def test_a_backup_is_of_one_moment_and_no_writer_waits_for_it(used, tmp_path):
    read_rows, saves = writing.read_rows, []

    def save():
        saves.append(api_of("player").patch(DECK, {"list": "70 Kelp"}).json()["revision"])
        connection.close()

    def read_after_a_save(model):
        if model._meta.db_table == "decks_revision":
            writer = threading.Thread(target=save)
            writer.start()
            writer.join()
        return read_rows(model)

    with mock.patch.object(writing, "read_rows", read_after_a_save):
        result = run_inside(used, "backup", tmp_path / "site.zip")
    assert "3 users, 4 decks" in result.stdout
    assert saves == [3]
    backup = Forgery(tmp_path / "site.zip")
    assert max(row["revision"] for row in backup.rows("decks_deck")) == 2
    assert max(row["number"] for row in backup.rows("decks_revision")) == 2
    assert (tmp_path / "site.zip").stat().st_mode & 0o077 == 0


def test_a_failed_backup_leaves_the_one_before_and_no_litter(used, tmp_path):
    (tmp_path / "site.zip").write_text("yesterday's")
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with mock.patch.object(writing, "read_rows", side_effect=full):
        result = run_inside(used, "backup", tmp_path / "site.zip")
    assert (result.returncode, "No space left" in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["yesterday's"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("artwork", "is a folder"), ("absent/a.zip", "No such file"), ("secret-key", "site's own")],
)
def test_a_place_that_will_not_do_is_refused(populated, name, cause):
    result = run_inside(populated, "backup", populated.home / name)
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr


def test_the_format_holds_every_field_of_every_model():
    for model in apps.get_models(include_auto_created=True):
        assert row_decoder(model, list(fields_of(model)))
