import pytest
from django.core.cache import cache

from tests.site.accounts.helpers import browser_of, person


@pytest.fixture(autouse=True)
def quick_hashing_and_fresh_rate_limits(db, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    cache.clear()


@pytest.fixture
def ada():
    return person("ada")


@pytest.fixture
def boss():
    """The browser of the site's owner."""
    return browser_of(person("boss", "owner"))
