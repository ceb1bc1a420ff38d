import openpyxl.reader.excel  # noqa: F401  # or each forked child would import it anew
import pytest
from django.test import Client

from tests.limits.doors import CARDS, Doors


@pytest.fixture
def doors(designer, designer_client, tmp_path, game):
    """As a designer, to whom every door is open. Each child then finds the cards loaded."""
    api = Client(headers={"Authorization": f"Token {designer.issue_token()}"})
    doors = Doors(designer_client, api, tmp_path, game)
    assert doors.get(f"/cards/{CARDS[game]}/").startswith("200")
    return doors


@pytest.fixture
def game():
    return "animalia"


@pytest.fixture
def own_deck(doors):
    path = f"/api/v1/decks/?game={doors.game}"
    return doors.api.post(path, {"list": ""}, "application/json").json()["slug"]
