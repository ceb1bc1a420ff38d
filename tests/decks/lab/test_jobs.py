"""Simulations in the workers' hands. The tests take the workers' turns themselves."""

from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone
from huey import SqliteHuey
from huey.exceptions import HueyException

from decks.lab import jobs, leases, tasks
from decks.lab.core.setups import play
from decks.lab.registry import setup_of
from decks.models import Chunk, Simulation
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.simulation.plans import Goldfish

SIMULATIONS = "/api/v1/simulations/"


@pytest.fixture(autouse=True)
def woken(monkeypatch):
    """The tasks that were queued. None runs."""
    queued = []
    monkeypatch.setattr(tasks, "play_a_chunk", lambda: queued.append(True))
    monkeypatch.setattr(leases, "CHUNK_GAMES", 2)
    monkeypatch.setattr(jobs, "SAMPLE_LOGS", 2)
    monkeypatch.setattr(jobs, "TURN_SECONDS", 3600)
    return queued


def start(api, **fields):
    answer = api.post(
        SIMULATIONS, {"kind": "goldfish", "decks": ["herbivore"], "games": 5} | fields
    )
    return answer.json()["url"]


def work(turns=20):
    for _ in range(turns):
        jobs.work_once(tasks.wake_a_worker)


def let_leases_lapse():
    Chunk.objects.update(expires=timezone.now() - timedelta(minutes=1))


def is_the_one_process_report(api, url):
    report = play(setup_of(Simulation.objects.get()))
    return api.get(url).json()["report"] | {"timing": 0} == report | {"timing": 0}


@pytest.mark.parametrize(
    "order",
    [
        {"opponent": "bears", "seat": "second", "mulligan": False},
        {"kind": "matchup", "decks": ["herbivore", "socialite"], "bots": ["default", "random"]},
        {"kind": "round_robin", "decks": ["herbivore", "socialite", "bears"], "games": 1},
    ],
)
def test_chunks_make_the_report_of_one_process(api, order):
    url = start(api, **order)
    work()
    assert is_the_one_process_report(api, url)
    assert not Chunk.objects.exists()


def test_progress_shows_chunk_by_chunk_and_each_turn_calls_for_the_next(api, woken):
    url, seen = start(api), []
    for _ in range(4):
        state = api.get(url).json()
        seen.append((state["status"], state["games_done"], len(woken)))
        work(1)
    assert seen == [("queued", 0, 1), ("running", 2, 2), ("running", 4, 3), ("done", 5, 3)]


def test_a_small_job_does_not_wait_for_a_large_one(api):
    large = start(api, games=1000)
    work(1)
    small = start(api, games=2)
    work(1)
    assert [api.get(url).json()["status"] for url in (large, small)] == ["running", "done"]


def test_a_turn_that_runs_out_of_time_lets_another_job_in(api, monkeypatch):
    monkeypatch.setattr(leases, "CHUNK_GAMES", 100)
    monkeypatch.setattr(jobs, "TURN_SECONDS", 0)
    slow = start(api, games=100)
    work(1)
    quick = start(api, games=1)
    work(1)
    states = [api.get(url).json() for url in (slow, quick)]
    assert [(each["status"], each["games_done"]) for each in states] == [
        ("running", 1),
        ("done", 1),
    ]


def test_turns_of_one_game_give_the_same_report_and_sample_games(api, monkeypatch, caplog):
    monkeypatch.setattr(leases, "CHUNK_GAMES", 5)
    monkeypatch.setattr(jobs, "TURN_SECONDS", 0)
    url = start(api, kind="matchup", decks=["herbivore", "socialite"], games=6)
    work(6)
    assert (api.get(url).json()["status"], len(Simulation.objects.get().logs)) == ("running", 1)
    work(1)
    assert is_the_one_process_report(api, url)
    simulation = Simulation.objects.get()
    assert simulation.logs == [setup_of(simulation).plan().log(n) for n in range(2)]
    assert "fell silent" not in caplog.text


def test_a_lost_chunk_is_played_again_and_its_late_return_is_not_counted(api):
    url, lost = start(api), leases.claim()
    work()
    assert (api.get(url).json()["games_done"], leases.has_work()) == (3, False)
    let_leases_lapse()
    again = leases.claim()
    assert (again.numbers, leases.renew(lost), leases.renew(again)) == (lost.numbers, False, True)
    assert leases.hand_in(lost, 2, Counter({("capped",): 2}), 0) is None
    let_leases_lapse()
    work()
    assert is_the_one_process_report(api, url)


def test_a_worker_lost_while_making_the_report_is_replaced(api, monkeypatch):
    url = start(api)
    with monkeypatch.context() as dying:
        dying.setattr(jobs, "_report", lambda *_: None)
        work()
    assert api.get(url).json()["status"] == "running"
    let_leases_lapse()
    work()
    assert is_the_one_process_report(api, url)


def test_games_that_stop_every_worker_fail_the_job(api):
    url = start(api)
    for _ in range(leases.MOST_ATTEMPTS):
        assert leases.claim().start == 0
        let_leases_lapse()
    assert leases.claim() is None
    assert "Workers stopped 3 times" in api.get(url).json()["error"]


def test_a_task_that_the_queue_lost_is_queued_again(api, woken):
    tasks.requeue_lost_work()
    start(api)
    woken.clear()
    tasks.requeue_lost_work()
    assert woken == [True]


def test_a_job_outlasts_a_queue_that_is_down(api, monkeypatch, caplog):
    monkeypatch.setattr(tasks, "play_a_chunk", lambda: 1 / 0)
    url = start(api)
    work()
    assert api.get(url).json()["status"] == "done"
    assert "cannot be reached" in caplog.text


def test_cancelling_stops_a_worker_between_games(api, monkeypatch):
    url, played = start(api), []

    def play_and_cancel(self, number, tally):
        played.append(number)
        api.post(f"{url}cancel/")

    monkeypatch.setattr(Goldfish, "play", play_and_cancel)
    monkeypatch.setattr(jobs, "LONGEST_BETWEEN_RENEWALS", 0)
    work()
    assert (played, api.get(url).json()["status"]) == ([0], "cancelled")


def test_only_its_owner_cancels_and_a_finished_one_stays(owner_api, stranger_api, api):
    url = start(owner_api)
    assert [client.post(f"{url}cancel/").status_code for client in (stranger_api, api)] == [403] * 2
    work()
    assert owner_api.post(f"{url}cancel/").json()["status"] == "done"


def test_a_fault_fails_the_job_and_is_only_logged(api, monkeypatch, caplog):
    def fault(*arguments):
        raise RuntimeError("internal detail")

    monkeypatch.setattr(Goldfish, "play", fault)
    url = start(api)
    work()
    answer = api.get(url)
    assert answer.json()["status"] == "failed"
    assert "internal detail" in caplog.text and "internal detail" not in answer.text


def test_games_of_two_engine_versions_are_never_mixed(api, monkeypatch):
    url = start(api)
    monkeypatch.setattr(AnimaliaAdapter, "version", -1)
    work()
    assert "upgraded" in api.get(url).json()["error"]


def test_kept_games_outlast_the_engine_and_others_are_replayed_until_then(api, monkeypatch):
    url = start(api)
    work()
    plan = setup_of(Simulation.objects.get()).plan()
    assert [api.get(f"{url}games/{n}/").json() for n in (1, 4)] == [plan.log(1), plan.log(4)]
    monkeypatch.setattr(AnimaliaAdapter, "version", -1)
    assert api.get(f"{url}games/1/").json() == plan.log(1)
    refusals = [api.get(f"{url}games/{n}/").json()["code"] for n in (4, 5)]
    assert refusals == ["engine_changed", "unknown_game_number"]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"kind": "matchup"}, "takes two decks"),
        ({"kind": "round_robin"}, "takes 2 to 16 decks"),
        ({"bots": ["random", "random"]}, "only for a matchup"),
        ({"kind": "round_robin", "decks": ["whales"] * 3, "games": 700}, "This has 2,100"),
    ],
)
def test_an_order_that_does_not_fit_its_kind_is_refused(api, order, words):
    answer = api.post(SIMULATIONS, {"kind": "goldfish", "decks": ["whales"]} | order)
    assert answer.status_code == 400 and words in answer.text


def test_a_message_under_the_tasks_former_name_strands_no_simulation(
    api, woken, monkeypatch, tmp_path
):
    file = str(tmp_path / "queue.sqlite3")
    earlier, queue = SqliteHuey(filename=file), SqliteHuey(filename=file)

    def play_a_chunk():
        raise AssertionError("No worker knows this task.")

    play_a_chunk.__module__ = "decks.tasks"
    earlier.task()(play_a_chunk)()
    url = start(api)
    woken.clear()
    monkeypatch.setattr(tasks, "HUEY", queue)
    with pytest.raises(HueyException, match=r"decks\.tasks\.play_a_chunk"):
        queue.dequeue()
    tasks.requeue_lost_work()
    assert woken == [True]
    work()
    assert api.get(url).json()["status"] == "done"
