"""Games that engine version 1 stored go on by its rules. It wrote the files in engine_1/."""

import json
from pathlib import Path

import pytest

from cards.pools.lookup import open_release
from decks.lab.registry import setup_of
from decks.models import Simulation
from decks.play.models import TableMoment
from engine.animalia.game import Game
from engine.boss.game import Game as BossGame
from engine.core.errors import InputError
from tests.decks.play.helpers import Seat, sit

STORED = Path(__file__).parent / "engine_1"


def with_version(save, version):
    return json.dumps(json.loads(save) | {"engine_version": version})


# In the first, Marsh was offered twice. In the second, a discard was reshuffled.
@pytest.mark.parametrize(("kind", "name"), [(Game, "save.json"), (BossGame, "boss_save.json")])
def test_a_save_loads_and_saves_again(kind, name):
    save = (STORED / name).read_text("utf-8")
    game = kind.load(save)
    assert kind.load(game.save()).view(0) == game.view(0)
    for version, code in [(2, "replay_mismatch"), (3, "invalid_save")]:
        with pytest.raises(InputError) as refusal:
            kind.load(with_version(save, version))
        assert refusal.value.code == code


def is_shark_exhausted(table):
    return table["view"]["players"][0]["animals"][0]["exhausted"]


def test_a_running_table_keeps_its_rules_and_a_rematch_has_the_corrected_ones(api):
    stored = json.loads((STORED / "table.json").read_text("utf-8"))
    seat = sit(api, scenario=stored["opening"]["scenario"], opponent="human")
    row = seat.row
    row.opening = stored["opening"]
    row.save()
    for number, body in enumerate(stored["moments"][1:], 1):
        TableMoment.objects.create(table=row, number=number, body=body)

    seat.table = seat.after_restart()
    assert (seat.table["status"], is_shark_exhausted(seat.table)) == ("running", False)
    assert seat.click("End")["status"] == "running"
    again = Seat(api, seat.post("rematch/"))
    assert is_shark_exhausted(again.click("Hunt with Reef", "Zombie Beetle", "Mayfly"))


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("simulations/", {"kind": "matchup", "decks": ["whales", "bears"]}),
        ("comparisons/", {"decks": ["whales"], "changes": ["victory at 9"]}),
        ("impact/", {"changes": ["victory at 9"], "games": 2}),
    ],
)
def test_a_report_of_the_first_bot_keeps_its_games_and_can_be_run_again(api, route, body):
    api.post(f"/api/v1/{route}", {"games": 30} | body)
    simulation = Simulation.objects.get()
    simulation.setup["engine_version"] = 1
    del simulation.setup["options"]["second_opinion"], simulation.report["loops"]
    simulation.save()
    address = f"/api/v1/simulations/{simulation.pk}/"
    assert api.get(address).json()["report"] == simulation.report
    assert api.get(f"/simulations/{simulation.pk}/").status_code == 200
    assert api.get(f"{address}games/19/").json() == simulation.logs[19]
    assert api.get(f"{address}games/25/").json()["code"] == "engine_changed"
    assert api.post(f"/simulations/{simulation.pk}/again/").status_code == 302


def test_a_boss_report_is_replayed_by_its_own_engine(api):
    starter = next(iter(open_release("boss").starters))
    api.post(
        "/api/v1/simulations/?game=boss", {"kind": "goldfish", "decks": [starter], "games": 30}
    )
    simulation = Simulation.objects.get()
    simulation.setup["engine_version"] = 1
    simulation.save()
    assert setup_of(simulation).plan().locate(25)[0].dealer.version == 1
    game = f"/api/v1/simulations/{simulation.pk}/games/25/"
    assert api.get(game).status_code == api.get(f"{game}frames/9/").status_code == 200
