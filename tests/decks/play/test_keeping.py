"""Restarts, upgrades, and requests that overtake one another."""

import pytest

from decks.play import playing
from decks.play.playing import forget_tables
from engine.animalia.bots import players, roster
from engine.animalia.rules import library, machine
from engine.animalia.rules.setup import Dealer
from engine.core.errors import ConflictError, InputError
from tests.decks.play.helpers import Seat, game_of, refusal, sit


def drawing_from_the_bottom(monkeypatch):
    deal = Dealer.deal

    def upside_down(*args, **options):
        state = deal(*args, **options)
        for player in state.players:
            player.zoo.reverse()
        return state

    monkeypatch.setattr(Dealer, "deal", upside_down)


def counting_score_differently(monkeypatch):
    """Every answer stays legal, so only the position can show it."""
    run = machine.run

    def generous(state):
        run(state)
        state.players[0].score = 1

    monkeypatch.setattr(machine, "run", generous)


def refusing_the_cards(monkeypatch):
    def refuse(*_):
        raise InputError("incomplete_card", "Not any more.")

    monkeypatch.setattr(library, "refuse_incomplete", refuse)


UPGRADES = [drawing_from_the_bottom, counting_score_differently, refusing_the_cards]


def test_a_game_is_the_same_whether_or_not_the_server_restarts_at_every_answer(api):
    steady, interrupted = sit(api), sit(api)
    steady.follow_hints(16)
    for _ in range(16):
        forget_tables()
        interrupted.follow_hints(1)
    assert game_of(interrupted.table) == game_of(steady.table)
    assert steady.table["view"]["turn"] > 3


def test_the_bots_recorded_answers_stand_when_a_newer_bot_would_choose_others(api, monkeypatch):
    seat = sit(api)
    seat.follow_hints(12)
    monkeypatch.setitem(roster.BOTS, "default", players.RandomBot)
    assert seat.after_restart() == seat.table
    assert seat.follow_hints(3)["status"] == "running"


@pytest.mark.parametrize("upgrade", UPGRADES)
def test_an_unfinished_game_turns_read_only_under_an_engine_that_disagrees(
    api, monkeypatch, upgrade
):
    seat = sit(api)
    shown = seat.follow_hints(8)
    upgrade(monkeypatch)
    assert seat.after_restart() == shown | {
        "status": "read_only",
        "pending": None,
        "can_undo": False,
    }
    for route in ("answers/", "undo/", "concede/"):
        assert refusal(seat.attempt(route, 8, "end_turn")) == (409, "read_only")
    assert seat.row.status == "read_only"
    monkeypatch.undo()
    assert seat.get().json() == shown


def test_a_finished_game_is_read_without_the_engine(api, monkeypatch):
    seat = sit(api)
    seat.follow_hints(8)
    end = seat.act("concede/")
    frames = [seat.get(f"frames/{n}/").json() for n in range(end["frame"] + 1)]
    drawing_from_the_bottom(monkeypatch)
    assert refusal(seat.post("frames/5/take-over/")) == (409, "replay_mismatch")
    assert Seat(api, seat.post("rematch/")).table["status"] == "running"
    monkeypatch.delattr(machine, "run")
    assert seat.after_restart() == end
    assert [seat.get(f"frames/{n}/").json() for n in range(len(frames))] == frames


def test_an_answer_replays_nothing_and_makes_as_many_queries_late_as_early(
    api, monkeypatch, django_assert_num_queries
):
    seat = sit(api)
    monkeypatch.delattr(playing, "replay_session")
    for _ in range(2):
        with django_assert_num_queries(5):
            seat.answer(seat.options[-1]["id"])
        seat.follow_hints(15)


@pytest.mark.parametrize("act", [playing.concede, lambda *given: playing.answer(*given, "done")])
def test_of_two_requests_that_read_the_same_step_the_later_is_stale(api, act):
    seat = sit(api)
    read_before = seat.row
    seat.click("Done")
    with pytest.raises(ConflictError, match="moved on"):
        act(read_before, 0)
    assert seat.after_restart() == seat.table


def test_a_request_that_is_overtaken_while_it_plays_saves_nothing(api, monkeypatch):
    seat = sit(api)
    status_fields = playing.status_fields

    def overtaken(state):
        monkeypatch.undo()
        seat.answer(seat.options[0]["id"])
        return status_fields(state)

    monkeypatch.setattr(playing, "status_fields", overtaken)
    with pytest.raises(ConflictError, match="moved on"):
        playing.answer(seat.row, 0, "done")
    assert seat.get().json() == seat.after_restart() == seat.table
    assert len(seat.pending["chosen"]) == 1


def test_a_process_whose_memory_is_behind_catches_up(api):
    seat = sit(api)
    row = seat.row
    behind = playing.check_out(row)
    seat.click("Done")
    playing.check_in(row, behind)
    assert seat.get().json() == seat.table
