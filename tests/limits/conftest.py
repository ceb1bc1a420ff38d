import openpyxl.reader.excel  # noqa: F401  # or each forked child would import it anew
import pytest
from django.test import Client

from tests.limits.entry_points import CARDS, EntryPoints


@pytest.fixture
def visitor(designer, designer_client, tmp_path, game):
    """As a designer, to whom everything is open. Each child then finds the cards loaded."""
    api = Client(headers={"Authorization": f"Token {designer.issue_token()}"})
    visitor = EntryPoints(designer_client, api, tmp_path, game)
    assert visitor.get(f"/cards/{CARDS[game]}/").startswith("200")
    return visitor


@pytest.fixture
def game():
    return "animalia"


@pytest.fixture
def own_deck(visitor):
    path = f"/api/v1/decks/?game={visitor.game}"
    return visitor.api.post(path, {"list": ""}, "application/json").json()["slug"]
