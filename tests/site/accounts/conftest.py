import pytest

from tests.site.accounts.helpers import browser_of, person


@pytest.fixture(autouse=True)
def quick_hashing(db, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def ada():
    return person("ada")


@pytest.fixture
def boss():
    """The browser of the site's owner."""
    return browser_of(person("boss", "owner"))
