import pytest

from cards.pools.memo import forget_results


@pytest.fixture(autouse=True)
def database(db):
    """Every test here may use it."""


@pytest.fixture(autouse=True)
def nothing_remembered():
    """A test that patches the code must not get a result that the unpatched code gave."""
    forget_results()
