"""The expert as an opponent and as the giver of hints."""

from contextlib import ExitStack

import pytest

from cards.pools.lookup import open_release
from decks import thinking
from tests.decks.play.helpers import Seat, refusal, sit

THINKS = True


@pytest.mark.parametrize("game", ["animalia", "boss"])
def test_it_is_an_opponent_that_a_restart_and_a_rematch_leave_the_same(api, game):
    decks = list(open_release(game).starters)[:2]
    one = sit(api, f"?game={game}", decks=decks, opponent="expert", first=1)
    other = Seat(api, one.post("rematch/"))
    while one.table["view"]["turn"] < 5:
        for seat in (one, other):
            seat.answer(seat.options[-1]["id"])
        other.table = other.after_restart()
        assert one.table["log"] == other.table["log"]
    assert one.table["seats"][1]["player"] == "expert"


@pytest.mark.parametrize(
    ("position", "label", "reason"),
    [
        ("A: {play: [Tuna]}\nB: {zoo_size: 3}\nphase: combat", "Attack with Tuna", "should win"),
        ("A: {play: [Blue Whale]}\nB: {zoo: [30 Salmon]}\nphase: combat", "Attack with", "scores"),
    ],
)
def test_a_hint_gives_a_reason(api, position, label, reason):
    hint = sit(api, scenario=position).get("hint/").json()
    assert hint["option"]["label"].startswith(label) and reason in hint["reason"]


def test_searches_beyond_a_few_are_refused_and_other_tables_go_on(api):
    against_expert, against_bot = sit(api, opponent="expert"), sit(api)
    with ExitStack() as waiting:
        while thinking.MOVES.places.acquire(blocking=False):
            waiting.callback(thinking.MOVES.places.release)
        busy = against_expert.attempt("answers/", 0, "done")
        assert refusal(busy) == refusal(against_bot.get("hint/")) == (429, "expert_busy")
        assert busy["Retry-After"] == "1"
        assert against_bot.answer("done")["step"] == 1
    assert against_expert.answer("done")["step"] == 1
