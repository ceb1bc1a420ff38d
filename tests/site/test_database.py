import sqlite3
from contextlib import closing
from unittest import mock

import pytest
from django.db import connection

from tests.inside import inside, run_inside
from tests.processes import Installation, finish, new_installation

pytestmark = pytest.mark.usefixtures("own_databases")

SESSIONS = "SELECT 1 FROM django_migrations WHERE app = 'sessions'"


@pytest.fixture
def old(ready):
    """A used database that lacks one migration."""
    assert run_inside(ready, "token", "ada", "--create").returncode == 0
    query(ready, "DROP TABLE django_session")
    query(ready, "DELETE FROM django_migrations WHERE app = 'sessions'")
    return ready


def query(installation, sql):
    with inside(installation), connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchall() if cursor.description else None


def copies(installation):
    return list(installation.home.glob("before-upgrade-*.sqlite3"))


def tables_of(installation):
    """Each one's columns, constraints and number of rows. Names of constraints may differ."""
    with inside(installation), connection.cursor() as cursor:
        look, tables = connection.introspection, {}
        for table in look.table_names():
            columns = look.get_table_description(cursor, table)
            constraints = look.get_constraints(cursor, table).values()
            cursor.execute(f"SELECT count(*) FROM {table}")
            tables[table] = (sorted(columns), sorted(map(str, constraints)), cursor.fetchone())
    return tables


def test_first_uses_at_once_all_succeed(fresh):
    starts = [fresh.start("search", "krill") for _ in range(2)]
    for result in map(finish, starts):
        assert (result.returncode, result.stderr) == (0, "")
        assert "Ice Krill" in result.stdout
    assert (fresh.home / "secret-key").stat().st_mode & 0o077 == 0
    assert copies(fresh) == []


def test_a_first_use_makes_what_the_migrations_make(ready, tmp_path_factory):
    """A first use and a restore skip the migrations' steps, so none may add SQL or rows."""
    with new_installation(tmp_path_factory.mktemp("migrated")) as migrated:
        assert run_inside(migrated, "migrate").returncode == 0
        assert tables_of(migrated) == tables_of(ready)
        assert copies(migrated) == []


def test_an_old_database_waits_for_migrate_and_can_be_backed_up_first(old):
    refused = run_inside(old, "search", "krill")
    assert (refused.returncode, "animalia migrate" in refused.stderr) == (2, True)
    assert "1 user" in run_inside(old, "backup", old.folder / "old.zip").stdout
    assert not query(old, SESSIONS)
    assert run_inside(old, "migrate").returncode == 0
    assert run_inside(old, "token", "ada").returncode == 0
    assert len(copies(old)) == (0 if old.database_url else 1)


def test_serve_upgrades_after_keeping_a_copy(old):
    with mock.patch("animalia_site.management.commands.serve.Command.handle", return_value=""):
        assert run_inside(old, "serve").returncode == 0
    assert query(old, SESSIONS)
    if not old.database_url:
        [path] = copies(old)
        with closing(sqlite3.connect(path)) as copy:
            assert copy.execute("SELECT username FROM accounts_user").fetchall() == [("ada",)]
            assert not copy.execute(SESSIONS).fetchall()


@pytest.mark.parametrize("command", [["search", "krill"], ["migrate"]])
def test_a_database_from_a_newer_version_is_refused(ready, command):
    newer = "INSERT INTO django_migrations (app, name, applied) VALUES ('cards', '9', '2030-01-01')"
    query(ready, newer)
    result = run_inside(ready, *command)
    assert (result.returncode, "newer" in result.stderr) == (2, True)


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    on_sqlite = Installation(tmp_path)
    on_sqlite.home.mkdir()
    file = on_sqlite.home / "animalia.sqlite3"
    file.write_text("not a database " * 100)
    result = run_inside(on_sqlite, "search", "krill")
    assert (result.returncode, str(file) in result.stderr) == (2, True)
    assert file.read_text() == "not a database " * 100
