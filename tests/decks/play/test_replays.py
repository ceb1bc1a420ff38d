import pytest

from cards.games.animalia.judge import answer_scenarios
from decks.lab import tasks
from decks.models import Simulation
from tests.decks.helpers import default_release
from tests.decks.play.helpers import Seat, refusal, sit


@pytest.fixture
def simulate(api, monkeypatch):
    """A game can be replayed before any worker has played it."""
    monkeypatch.setattr(tasks, "play_a_chunk", lambda: None)

    def simulate(route="simulations/", **body):
        started = api.post(f"/api/v1/{route}", {"games": 30, "seed": 2**53 - 1} | body)
        assert started.status_code == 201, started.text
        return f"/api/v1/simulations/{Simulation.objects.get().pk}/games/"

    return simulate


def texts(log):
    return [line["text"] for line in log]


def test_frames_hold_each_position_that_was_shown_and_the_bots_moves_between(api):
    seat = sit(api)
    shown = [seat.table] + [seat.follow_hints(1) for _ in range(12)]
    index = seat.get("frames/").json()
    frames = [seat.get(f"frames/{n}/").json() for n in range(index["count"])]
    for table in shown:
        frame = frames[table["frame"]]
        assert (frame["view"], texts(frame["log"])) == (table["view"], texts(table["log"]))
    assert [f["view"]["turn"] for f in frames] == [entry["turn"] for entry in index["frames"]]
    assert any(entry["active"] == 1 and entry["phase"] == "main" for entry in index["frames"])
    news = [line["text"] for frame in frames for line in frame["log"] if line["new"]]
    assert news == texts(seat.table["log"])
    assert refusal(seat.get(f"frames/{index['count']}/")) == (404, "unknown_frame")


def test_taking_over_any_frame_makes_a_new_table_and_leaves_the_old_one(api):
    seat = sit(api, first=1)
    seat.follow_hints(8)
    end = seat.act("concede/")
    for number in range(end["frame"]):
        taken = Seat(api, seat.post(f"frames/{number}/take-over/"))
        assert (
            taken.get(f"frames/{number}/").json()["view"]
            == seat.get(f"frames/{number}/").json()["view"]
        )
        assert taken.pending["seat"] == 0
    assert taken.after_restart() == taken.table and taken.table["can_undo"]
    assert refusal(seat.post(f"frames/{end['frame']}/take-over/")) == (409, "game_over")
    assert seat.get().json() == end


def test_a_saved_position_is_read_by_the_judge_and_starts_a_table(api):
    seat = sit(api)
    seat.follow_hints(14)
    while seat.pending["kind"] != "main":
        seat.follow_hints(1)
    text = seat.get(f"frames/{seat.table['frame']}/scenario/").text
    assert answer_scenarios(text, default_release().pool)[0].passed
    labels = [sorted(o["label"] for o in s.options) for s in (seat, sit(api, scenario=text))]
    assert labels[0] == labels[1]


@pytest.mark.parametrize(
    ("request_body", "number"),
    [
        ({"kind": "matchup", "decks": ["whales", "bears"]}, 25),
        ({"kind": "matchup", "decks": ["whales", "bears"], "bots": ["random", "default"]}, 0),
        ({"kind": "goldfish", "decks": ["bears"], "mulligan": False}, 1),
        ({"kind": "round_robin", "decks": ["whales", "bears", "fish-day"]}, 5),
        ({"route": "comparisons/", "decks": ["whales"], "changes": ["victory at 9"]}, 3),
        ({"route": "impact/", "changes": ["victory at 9"], "games": 2}, 15),
    ],
    ids=["matchup", "random", "goldfish", "round robin", "what-if", "impact"],
)
def test_a_simulated_game_has_the_logs_ending_and_can_be_taken_over(
    api, simulate, request_body, number
):
    game = f"{simulate(**request_body)}{number}/"
    log, count = api.get(game).json(), api.get(f"{game}frames/").json()["count"]
    end = api.get(f"{game}frames/{count - 1}/").json()
    assert (end["outcome"]["text"], end["take_over"]) == (log["ending"], None)
    assert [side["score"] for side in end["view"]["players"]] == log["scores"]
    assert api.get(f"{game}frames/{count - 1}/scenario/").status_code == 200

    middle = api.get(f"{game}frames/{count // 2}/").json()
    assert None not in [side["hand"] for side in middle["view"]["players"]]
    seat = Seat(api, api.post(f"{game}frames/{count // 2}/take-over/"))
    mine = seat.table["view"]["seat"]
    assert seat.table["view"]["players"][1 - mine]["hand"] is None
    assert seat.table["view"]["victory_target"] == middle["view"]["victory_target"]
    has_not_moved = all(seat.table["view"][key] == middle["view"][key] for key in ("turn", "phase"))
    if middle["view"]["active"] == mine and has_not_moved:
        assert seat.table["view"]["players"][mine] == middle["view"]["players"][mine]
    assert seat.after_restart() == seat.table
    assert seat.follow_hints(2)["step"] > 0


@pytest.mark.parametrize("kind", ["goldfish", "matchup"])
def test_a_simulated_boss_game_replays_as_it_was_logged(api, simulate, kind):
    decks = ["forest-demo", "ocean-demo"][: 1 + (kind == "matchup")]
    game = f"{simulate('simulations/?game=boss', kind=kind, decks=decks)}3/"
    log, count = api.get(game).json(), api.get(f"{game}frames/").json()["count"]
    end = api.get(f"{game}frames/{count - 1}/").json()
    assert texts(end["log"]) == [line for turn in log["turns"] for line in turn["lines"]]
    assert [side["hp"] for side in end["view"]["players"]] == log["scores"]
    seat = Seat(api, api.post(f"{game}frames/{count // 2}/take-over/"))
    assert seat.after_restart() == seat.table
    assert seat.follow_hints()["outcome"]["reason"] == "boss"


def test_a_matchup_can_be_taken_over_in_either_seat_or_both(api, simulate):
    frame = f"{simulate(kind='matchup', decks=['whales', 'bears'])}0/frames/20/"
    assert api.get(frame).json()["take_over"] == {
        "seats": [0, 1],
        "opponents": ["default", "expert", "human"],
    }
    for choice, players in [
        ({"seat": 1}, ["default", "human"]),
        ({"opponent": "human"}, ["human", "human"]),
    ]:
        table = Seat(api, api.post(f"{frame}take-over/", choice)).table
        assert [side["player"] for side in table["seats"]] == players


def test_a_report_of_another_engine_has_no_frames(api, simulate, monkeypatch):
    games = simulate(kind="goldfish", decks=["bears"])
    assert refusal(api.get(f"{games}30/frames/")) == (404, "unknown_game_number")
    monkeypatch.setattr("engine.animalia.lab.adapter.AnimaliaAdapter.version", 999)
    assert refusal(api.get(f"{games}0/frames/")) == (400, "engine_changed")
