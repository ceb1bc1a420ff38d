"""A comparison's later list is dealt at a table as it was in the game that was counted."""

import pytest

from decks.lab import tasks
from decks.models import Simulation
from tests.decks.play.helpers import Seat


@pytest.mark.parametrize(
    ("query", "decks", "version"),
    [
        ("", ["whales", "fish-day"], 2),
        *(("?game=boss", ["ocean-demo", "forest-demo"], n) for n in (1, 2)),
    ],
)
def test_a_later_lists_game_can_be_taken_over(api, monkeypatch, query, decks, version):
    monkeypatch.setattr(tasks, "play_a_chunk", lambda: None)
    api.post(f"/api/v1/comparisons/{query}", {"decks": decks, "games": 30})
    simulation = Simulation.objects.get()
    simulation.setup["engine_version"] = version
    simulation.save()
    frame = f"/api/v1/simulations/{simulation.pk}/games/3/frames/9/"
    seat = Seat(api, api.post(f"{frame}take-over/", {"opponent": "human", "seat": 0}))
    views = (seat.after_restart()["view"], api.get(frame).json()["view"])
    played, counted = ([side["hand"] for side in view["players"] if side["hand"]] for view in views)
    assert played and all(hand in counted for hand in played)
