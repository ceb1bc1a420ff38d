import pytest

from tests.processes import new_installation


@pytest.fixture
def fresh(tmp_path):
    """An installation that has never been used."""
    with new_installation(tmp_path) as installation:
        yield installation


@pytest.fixture(scope="session")
def installed(template, tmp_path_factory):
    """One that tests share, and so must leave in working order."""
    with new_installation(tmp_path_factory.mktemp("installed"), template) as installation:
        yield installation
