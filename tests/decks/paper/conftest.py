import pytest


@pytest.fixture
def record(owner_api):
    """Records a game as the owner, or `by` another client, and gives its JSON."""

    def send(*decks, by=owner_api, winner=0, **fields):
        body = {"decks": list(decks or ("whales", "bears")), "winner": winner} | fields
        response = by.post("/api/v1/paper-games/", body)
        assert response.status_code == 201, response.json()
        return response.json()

    return send
