from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from animalia_site import environment
from animalia_site.limits import Limits
from animalia_site.operations.serving.server import free_address
from engine.core.errors import InputError

HOME = Path("home")


@pytest.fixture(autouse=True)
def unset(monkeypatch):
    for variable in ("DATABASE_URL", "REDIS_URL", "ANIMALIA_ALLOWED_HOSTS"):
        monkeypatch.delenv(variable, raising=False)


def queue():
    return environment.queue(HOME, environment.database(HOME))


def test_the_queue_follows_the_database_unless_redis_is_named(monkeypatch):
    assert queue()["huey_class"] == "huey.SqliteHuey"
    monkeypatch.setenv("DATABASE_URL", "postgres://ada:p%40ss@db:6000/cards?sslmode=require")
    assert queue()["connection"] == {
        "dbname": "cards",
        "user": "ada",
        "password": "p@ss",
        "host": "db",
        "port": 6000,
        "sslmode": "require",
        "connect_timeout": 10,
    }
    monkeypatch.setenv("REDIS_URL", "redis://queue/0")
    assert queue()["huey_class"] == "huey.RedisHuey"


@pytest.mark.parametrize("url", ["cards", "sqlite:///x", "postgres://db", "postgres://db:port/x"])
def test_a_bad_database_url_is_refused(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL"):
        environment.database(HOME)


def test_the_public_address_is_an_allowed_host(monkeypatch):
    monkeypatch.setenv("ANIMALIA_PUBLIC_URL", "https://cards.example:8443/")
    assert environment.public_url() == "https://cards.example:8443"
    assert "cards.example" in environment.allowed_hosts(environment.public_url())


@pytest.mark.parametrize("url", ["cards.example", "ftp://a", "https://a/path", "http://a:b"])
def test_a_bad_public_address_is_refused(monkeypatch, url):
    monkeypatch.setenv("ANIMALIA_PUBLIC_URL", url)
    with pytest.raises(ImproperlyConfigured, match="ANIMALIA_PUBLIC_URL"):
        environment.public_url()


def test_a_variable_changes_one_limit():
    assert Limits.from_environment({"ANIMALIA_MAX_PAGE_SIZE": "5"}) == Limits(page_size=5)


@pytest.mark.parametrize("value", ["0", "-1", "1.5", "many"])
def test_a_bad_limit_is_refused(value):
    with pytest.raises(ImproperlyConfigured, match="ANIMALIA_MAX_GAMES"):
        Limits.from_environment({"ANIMALIA_MAX_GAMES": value})


@pytest.mark.parametrize("port", [-1, 65_536])
def test_an_impossible_port_is_refused(port):
    with pytest.raises(InputError, match=str(port)):
        free_address("127.0.0.1", port)


def test_no_proxy_is_trusted_unless_counted(monkeypatch):
    monkeypatch.delenv("ANIMALIA_PROXIES", raising=False)
    assert environment.whole_number("ANIMALIA_PROXIES") == 0
    monkeypatch.setenv("ANIMALIA_PROXIES", "yes")
    with pytest.raises(ImproperlyConfigured, match="ANIMALIA_PROXIES"):
        environment.whole_number("ANIMALIA_PROXIES")
