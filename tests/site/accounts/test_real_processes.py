"""What only separate processes and an older database can show."""

import pytest

GUESS = """
from django.test import Client
form = {"username": "ada", "password": "wrong"}
print(Client(HTTP_HOST="localhost").post("/accounts/login/", form).status_code)
"""
OLD_USERS = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
old = MigrationExecutor(connection).migrate([("accounts", "0002_owner")]).apps
for name, role in [("ADA", "player"), ("ada", "owner"), ("ada-2", "player")]:
    user = old.get_model("accounts", "User").objects.create(username=name, role=role)
for digest in "ab":
    old.get_model("accounts", "ApiToken").objects.create(user=user, digest=digest * 64)
"""


@pytest.fixture(autouse=True)
def quick_hashing():
    """These tests have databases of their own."""


def shell(installation, code, **options):
    result = installation.run("shell", "-v0", "-c", code, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


@pytest.mark.thorough
def test_an_upgrade_parts_clashing_names_and_processes_share_the_count_of_guesses(fresh):
    shell(fresh, OLD_USERS)
    assert "The user ADA is now ADA-3" in fresh.run("migrate").stderr
    tokens = fresh.run("token", "ADA-2", "--list").stdout.splitlines()
    assert [line.split()[0] for line in tokens] == ["token-aaaaaaaa", "token-bbbbbbbb"]
    two = {"ANIMALIA_MAX_SIGN_IN_FAILURES": "2"}
    assert [shell(fresh, GUESS, env=two) for _ in range(2)] == ["200", "429"]
