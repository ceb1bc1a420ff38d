import pytest

from tests.cards.games.oceans.helpers import import_guide


@pytest.fixture
def guide(db):
    """Our own small guide, imported into the draft."""
    import_guide()
