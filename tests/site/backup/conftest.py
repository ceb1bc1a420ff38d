import pytest


@pytest.fixture(autouse=True)
def _every_test_has_databases_of_its_own(own_databases):
    pass
