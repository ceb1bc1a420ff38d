"""Stored reports and logs are sent whole, so only this holds them to the API's schema."""

import pytest

from decks.lab.registry import KINDS
from decks.lab.serializers import GameLogSerializer

pytestmark = pytest.mark.django_db
TWO_DECKS = ["whales", "bears"]
CHANGE = {"changes": ["Orca: damage = 6"]}
REQUESTS = {
    "goldfish": ("simulations", {"kind": "goldfish", "decks": ["whales"]}),
    "matchup": ("simulations", {"kind": "matchup", "decks": TWO_DECKS}),
    "round_robin": ("simulations", {"kind": "round_robin", "decks": TWO_DECKS}),
    "comparison": ("comparisons", {"decks": ["whales"], **CHANGE}),
    "impact": ("impact", CHANGE),
}


def faults(shape, data):
    serializer = shape(data=data)
    serializer.is_valid()
    return serializer.errors


@pytest.mark.parametrize("kind", KINDS)
def test_a_report_and_its_games_have_the_documented_fields(api, kind):
    route, body = REQUESTS[kind]
    address = api.post(f"/api/v1/{route}/", body | {"games": 2}).json()["url"]
    report = api.get(address).json()["report"]
    assert report["kind"] == kind
    assert faults(KINDS[kind].report_shape, report) == {}
    assert faults(GameLogSerializer, api.get(f"{address}games/0/").json()) == {}
