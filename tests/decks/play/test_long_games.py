"""However many frames a game has, only a few positions are in memory at once."""

from weakref import WeakSet

import pytest

from decks.lab import tasks
from decks.lab.registry import setup_of
from decks.models import Simulation
from engine.animalia.table import session
from tests.decks.play.helpers import Seat


class CountedView(dict):
    __hash__ = object.__hash__


@pytest.fixture
def game(api, monkeypatch):
    monkeypatch.setattr(tasks, "play_a_chunk", lambda: None)
    api.post("/api/v1/simulations/", {"kind": "matchup", "decks": ["whales", "bears"], "games": 1})
    return f"/api/v1/simulations/{Simulation.objects.get().pk}/games/0/"


@pytest.fixture
def views_held(monkeypatch):
    """How many views were alive, each time that another was made."""
    position, alive, counts = session.position, WeakSet(), []

    def counted(*given):
        alive.add(view := CountedView(position(*given)))
        counts.append(len(alive))
        return view

    monkeypatch.setattr(session, "position", counted)
    return counts


def test_replaying_and_taking_over_hold_a_few_views(api, game, views_held):
    last = api.get(f"{game}frames/").json()["count"] - 2
    seat = Seat(api, api.post(f"{game}frames/{last}/take-over/", {"opponent": "human"}))
    assert last > 60 and max(views_held) <= 5
    stored = seat.get(f"frames/{seat.table['frame']}/").json()["view"]
    assert stored == seat.table["view"] and stored["turn"] > 10


def test_a_simulated_frame_is_the_same_in_whatever_order_it_is_asked_for(api, game):
    arena, number, _ = setup_of(Simulation.objects.get()).plan().locate(0)
    state, seed = arena.deal(number)
    views = [view for _, view in session.AnimaliaSession(state, arena.bots, seed).start()]
    for frame in (0, 1, 1, 40, 41, 7, len(views) - 1, 0):
        assert api.get(f"{game}frames/{frame}/").json()["view"] == views[frame]
