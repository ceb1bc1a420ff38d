import pytest


@pytest.fixture(autouse=True)
def quick_hints(request):
    """Most tests here follow hints only to get through a game. A module can set `THINKS`."""
    if not getattr(request.module, "THINKS", False):
        request.getfixturevalue("hasty_expert")
