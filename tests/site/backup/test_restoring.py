import json
import os
import shutil
from importlib import import_module

import pytest
from django.db import connection
from django.test import Client

from animalia_site.accounts.models import User
from animalia_site.operations.database.schema import latest_schema
from cards.models import Catalog, Release
from decks.models import Deck, Simulation
from tests.inside import inside, run_inside
from tests.processes import Installation, finish, new_installation
from tests.promises.stored.format_1 import BACKUP
from tests.site.backup.helpers import MADE, Forgery, rows_of

LATER_MIGRATION = """
from django.db import migrations, models

def shout(apps, editor):
    for note in apps.get_model("paper", "CardNote").objects.all():
        type(note).objects.create(game=note.game, card="echo", remark=note.remark.upper())

class Migration(migrations.Migration):
    dependencies = {}
    operations = [migrations.RenameField("cardnote", "text", "remark"), migrations.RunPython(shout)]
"""
LAST_MIGRATION = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("paper", "9998_later")]
    operations = [migrations.AddField("cardnote", "stars", models.IntegerField(default=5))]
"""


def restore(installation, *arguments):
    result = run_inside(installation, "restore", *arguments)
    assert result.returncode == 0, result.stderr
    return result


def without_sessions(rows):
    """Each site signs them with its own key."""
    return {
        model: found for model, found in rows.items() if model._meta.label != "sessions.Session"
    }


def test_a_site_moves_to_this_database_and_on_to_sqlite_unchanged(populated, tmp_path):
    assert run_inside(populated, "backup", tmp_path / "site.zip").returncode == 0
    moved = Installation(tmp_path)
    restore(moved, tmp_path / "site.zip")
    assert without_sessions(rows_of(moved)) == without_sessions(rows_of(populated))
    first, second = Forgery(), Forgery(tmp_path / "site.zip")
    for table in ("accounts_user", "paper_papergame", "tables_tablemoment"):
        for before, after in zip(first.rows(table), second.rows(table), strict=True):
            assert all(after.get(column, value) == value for column, value in before.items())
    with inside(moved):
        assert User.objects.create_user("next").pk == MADE["last_user_id"] + 1


def test_a_used_site_is_replaced_only_when_told_and_a_backup_of_it_is_kept(used):
    assert run_inside(used, "token", "newcomer", "--create").returncode == 0
    before = rows_of(used)
    refused = run_inside(used, "restore", BACKUP)
    assert (refused.returncode, "--overwrite" in refused.stderr) == (2, True)
    assert "Checked the backup" in restore(used, BACKUP, "--check").stdout
    assert rows_of(used) == before
    told = restore(used, BACKUP, "--overwrite")
    [kept] = used.home.glob("before-restore-*.zip")
    assert str(kept) in told.stderr
    assert Forgery(kept).rows("accounts_user")[-1]["username"] == "newcomer"
    assert [user["username"] for user in rows_of(used)[User]] == ["Olga", "Dée", "Παύλος"]


@pytest.mark.parametrize("work", ["publish", "choose"])
def test_a_release_or_a_chosen_default_makes_a_site_used(ready, work):
    with inside(ready):
        facts = Release.objects.get(name="0.56")
        if work == "publish":
            Release.objects.create(catalog=facts.catalog, name="mine", pool=facts.pool)
        else:
            Catalog.objects.filter(game="animalia").update(chosen_default=facts)
    assert "--overwrite" in run_inside(ready, "restore", BACKUP).stderr


def test_a_running_site_is_backed_up_but_not_replaced(used, tmp_path):
    worker = used.start("worker")
    try:
        assert "Waiting" in worker.stdout.readline()
        refused = run_inside(used, "restore", BACKUP, "--overwrite")
        assert run_inside(used, "backup", tmp_path / "site.zip").returncode == 0
    finally:
        worker.kill()
        finish(worker)
    assert (refused.returncode, "The site is running" in refused.stderr) == (2, True)


def test_rows_that_contradict_each_other_change_nothing(used, tmp_path):
    forgery, before = Forgery(), rows_of(used)
    forgery.change_first_row("decks_revision", deck_id=999)
    result = run_inside(used, "restore", forgery.save(tmp_path / "a.zip"), "--overwrite")
    assert (result.returncode, "decks_revision" in result.stderr) == (2, True), result.stderr
    assert rows_of(used) == before
    with inside(used):
        assert User.objects.create_user("next").pk == MADE["last_user_id"] + 1


def test_a_database_that_cannot_be_read_is_left_alone(tmp_path):
    used = Installation(tmp_path)
    used.home.mkdir()
    (used.home / "animalia.sqlite3").write_text("scrambled " * 200)
    result = run_inside(used, "restore", BACKUP, "--overwrite")
    assert (result.returncode, "new data folder" in result.stderr) == (2, True)
    assert (used.home / "animalia.sqlite3").read_text() == "scrambled " * 200


@pytest.fixture(scope="module")
def odd(template, tmp_path_factory, own_databases):
    """A site that was started but not used, then restored from a backup with awkward values."""
    forgery, folder = Forgery(), tmp_path_factory.mktemp("odd")
    tags = json.dumps(["a\0b", "\\u0000", "\ud83d", "🐋"])
    moment = "1999-12-31T23:59:59.000001+01:00"
    forgery.change_first_row("decks_deck", description="a\0b\r\n\u2028", tags=tags, created=moment)
    forgery.change_first_row("decks_simulation", report="null", cpu_seconds=0.1 + 0.2)
    forgery.change_first_row("accounts_user", password="changed after signing in")
    with new_installation(folder, template) as installation:
        installation.told = restore(installation, forgery.save(folder / "odd.zip")).stderr
        yield installation


def test_awkward_values_survive_or_are_named(odd):
    with inside(odd):
        deck = Deck.objects.get(slug=MADE["deck"])
        assert Simulation.objects.get(report=None).cpu_seconds == 0.1 + 0.2
    assert deck.created.isoformat() == "1999-12-31T22:59:59.000001+00:00"
    nul, half = "\ufffd\ufffd" if odd.database_url else "\0\ud83d"
    assert (deck.description, deck.tags) == (
        f"a{nul}b\r\n\u2028",
        [f"a{nul}b", "\\u0000", half, "🐋"],
    )
    assert odd.told.count("Warning: decks_deck.") == (2 if odd.database_url else 0)


def test_a_sign_in_that_a_new_password_ended_stays_ended(odd):
    with inside(odd):
        browser = Client(headers={"Cookie": f"animalia_session={MADE['owner_session']}"})
        assert browser.get("/accounts/people/").status_code == 302


@pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="SQLite takes any length")
def test_a_value_too_long_for_postgresql_is_refused_and_not_cut(fresh, tmp_path):
    forgery = Forgery()
    forgery.change_first_row("decks_deck", name="x" * 101)
    result = run_inside(fresh, "restore", forgery.save(tmp_path / "a.zip"))
    assert "decks_deck (value too long" in result.stderr
    assert rows_of(fresh) is None


def test_a_later_version_takes_the_rows_through_its_migrations(
    fresh, tmp_path, monkeypatch, settings
):
    package = import_module("decks.paper.migrations")
    later = shutil.copytree(package.__path__[0], tmp_path / "later_migrations")
    leaves = latest_schema().graph.leaf_nodes("paper")
    (later / "9998_later.py").write_text(LATER_MIGRATION.format(leaves))
    (later / "9999_last.py").write_text(LAST_MIGRATION)
    monkeypatch.syspath_prepend(tmp_path)
    settings.MIGRATION_MODULES = {"paper": later.name}
    restore(fresh, BACKUP)
    with inside(fresh), connection.cursor() as cursor:
        cursor.execute("SELECT card, remark, stars FROM paper_cardnote ORDER BY id")
        assert cursor.fetchall() == [("seal", "Too strong.", 5), ("echo", "TOO STRONG.", 5)]
