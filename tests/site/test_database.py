import sqlite3
from contextlib import closing

import pytest

from tests.processes import Installation, finish


@pytest.fixture
def on_sqlite(tmp_path):
    return Installation(tmp_path)


def query(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def make_old(installation):
    """Takes the database back to before a migration, and clears the copy that doing so keeps."""
    assert installation.run("token", "ada", "--create").returncode == 0
    assert installation.run("migrate", "sessions", "zero").returncode == 0
    for copy in copies(installation):
        copy.unlink()


def copies(installation):
    return list(installation.home.glob("before-upgrade-*.sqlite3"))


def test_first_uses_at_once_all_succeed(fresh):
    starts = [fresh.start("search", "krill") for _ in range(3)]
    for result in map(finish, starts):
        assert (result.returncode, result.stderr) == (0, "")
        assert "Ice Krill" in result.stdout
    assert (fresh.home / "secret-key").stat().st_mode & 0o077 == 0
    assert copies(fresh) == []


def test_an_old_database_waits_for_migrate(fresh):
    make_old(fresh)
    refused = fresh.run("search", "krill")
    assert refused.returncode == 2
    assert "animalia migrate" in refused.stderr
    assert fresh.run("migrate").returncode == 0
    assert fresh.run("token", "ada").returncode == 0
    assert len(copies(fresh)) == (0 if fresh.database_url else 1)


def test_serve_upgrades_after_keeping_a_copy(on_sqlite):
    make_old(on_sqlite)
    with on_sqlite.serving():
        [copy] = copies(on_sqlite)
    sessions = "SELECT 1 FROM django_migrations WHERE app = 'sessions'"
    assert query(copy, "SELECT username FROM accounts_user") == [("ada",)]
    assert not query(copy, sessions)
    assert query(on_sqlite.home / "animalia.sqlite3", sessions)


def test_a_database_from_a_newer_version_is_refused(on_sqlite):
    on_sqlite.run("migrate")
    newer = "INSERT INTO django_migrations (app, name, applied) VALUES ('cards', '9', '2030-01-01')"
    query(on_sqlite.home / "animalia.sqlite3", newer)
    result = on_sqlite.run("search", "krill")
    assert result.returncode == 2
    assert "newer" in result.stderr


def test_a_damaged_database_is_named_and_left_alone(on_sqlite):
    on_sqlite.home.mkdir()
    file = on_sqlite.home / "animalia.sqlite3"
    file.write_text("not a database " * 100)
    result = on_sqlite.run("search", "krill")
    assert result.returncode == 2
    assert str(file) in result.stderr
    assert file.read_text() == "not a database " * 100
