"""The Boss game at a table, and a game that has no engine."""

import json
import re
from random import Random

import pytest

from decks.play import playing
from tests.decks.play.helpers import TABLES, Seat, api_of_page, game_of, refusal, sit

BOSS = "?game=boss"
DECKS = ["savanna-demo", "ocean-demo"]


def boss_table(api, **body):
    return sit(api, BOSS, **{"decks": DECKS, "first": 0} | body)


def state_of(seat):
    game = playing.check_out(row := seat.row)
    playing.check_in(row, game)
    return game.session.state


def answer_by_verb(seat, verb):
    return seat.answer(next(option["id"] for option in seat.options if option["verb"] == verb))


@pytest.mark.parametrize("opponent", ["default", "passive", "human"])
def test_a_whole_game_by_hints_survives_a_restart(api, opponent):
    seat = boss_table(api, opponent=opponent)
    seat.follow_hints(7)
    assert game_of(seat.after_restart()) == game_of(seat.table)
    table = seat.follow_hints(200)
    assert (table["game"], table["status"]) == ("boss", "finished")
    assert table["view"]["players"][1 - table["outcome"]["winner"]]["hp"] == 0
    assert seat.get(f"frames/{table['frame']}/").json()["outcome"] == table["outcome"]
    if opponent == "passive":
        assert [line["text"] for line in table["log"] if line["text"].startswith("B ")] == [
            "B draws 5 cards."
        ]


@pytest.mark.parametrize("seed", [1, 2])
def test_no_response_names_a_card_that_the_bot_has_kept_hidden(api, seed):
    seat, random, checked = boss_table(api, seed=seed), Random(seed), 0
    while seat.pending:
        seat.get("hint/")
        seat.get(f"frames/{seat.table['frame']}/")
        me, bot = state_of(seat).players
        said = " ".join(line["text"] for line in seat.table["log"] if " places " in line["text"])
        heard = " ".join(seat.heard)
        hidden = [piece for piece in bot.hand + bot.deck if piece.card.name not in said]
        for piece in hidden:
            assert piece.card.name not in heard and f'"{piece.card.slug}"' not in heard
        ids = {int(id) for id in re.findall(r'"(?:id|card|about)":(\d+)', heard)}
        assert not ids & {piece.id for piece in (*hidden, *me.deck)}
        checked += len(hidden)
        seat.answer(random.choice(seat.options)["id"])
    assert checked > 100


def test_a_team_up_is_asked_in_steps_and_undone_whole(api):
    seat = boss_table(api, opponent="passive")
    seat.click("Place")
    before = game_of(answer_by_verb(seat, "battle"))
    answer_by_verb(seat, "attack")
    answer_by_verb(seat, "join")
    assert len(seat.pending["chosen"]) == 2
    assert len(seat.act("undo/")["pending"]["chosen"]) == 1
    answer_by_verb(seat, "join")
    assert answer_by_verb(seat, "target")["view"]["players"][1]["hp"] == 5
    assert game_of(seat.act("undo/")) == before


def test_a_card_that_cannot_be_placed_says_why(api):
    lists = [{"list": "15 Black Rhino\n1 Pride Leader"}]
    seat = boss_table(api, decks=lists)
    assert "not legal" in seat.table["warnings"][0]
    seat.click("Place Black Rhino on the left")
    assert {option["label"] for option in seat.options if option["verb"] == "place"} == {
        "Replace Black Rhino with Black Rhino on the left"
    }
    seat = boss_table(api, decks=[{"list": "3 Warthog\n1 Pride Leader"}])
    seat.click("Place Warthog on the left", "Replace", "Take Warthog")
    assert [entry["reason"] for entry in seat.pending["unavailable"]] == [
        "It has been in play this turn."
    ]


def test_an_illegal_answer_changes_nothing_and_conceding_ends_the_game(api):
    seat = boss_table(api)
    assert refusal(seat.post("answers/", step=0, option="end_turn")) == (400, "illegal_answer")
    assert seat.get().json() == seat.table
    assert seat.act("concede/")["outcome"]["text"] == "B wins by concession."


@pytest.mark.usefixtures("open_draft")
def test_a_rematch_and_a_take_over_stay_in_the_game(api):
    seat = boss_table(api)
    opening = seat.table["view"]
    seat.follow_hints(3)
    for route, body in [("rematch/", {"release": "draft"}), ("frames/0/take-over/", {})]:
        assert Seat(api, seat.post(route, **body)).table["view"] == opening


def test_there_are_no_scenarios_and_no_game_without_a_boss(api):
    not_for_it = (400, "not_for_this_game")
    assert refusal(api.post(TABLES + BOSS, {"scenario": "A: {}"})) == not_for_it
    assert refusal(boss_table(api).get("frames/0/scenario/")) == not_for_it
    bossless = {"decks": [{"list": "3 Zebra"}]}
    assert refusal(api.post(TABLES + BOSS, bossless)) == (400, "boss_count")


def test_each_games_lobby_lists_its_own_tables_and_the_hand_over_hides_hands(client, db):
    fields = {"deck": "savanna-demo", "opponent": "human"}
    address = client.post(f"/play/start/{BOSS}", fields).url
    assert address in client.get(f"/play/{BOSS}").text
    assert address not in client.get("/play/").text
    covered = client.get(api_of_page(address)).json()
    assert [player["hand"] for player in covered["view"]["players"]] == [None, None]
    assert list(covered["cards"]) == ["pride-leader"]
    page = client.get(address).text
    assert f'href="/play/{BOSS}"' in page and "judge scenario" not in page


def test_a_game_without_an_engine_says_so(api, client):
    answers = [
        api.post(f"{TABLES}?game=oceans", {"decks": ["any"]}),
        api.get(f"{TABLES}?game=oceans"),
    ]
    assert {refusal(answer) for answer in answers} == {(400, "not_for_this_game")}
    assert "no engine" in json.dumps(answers[0].json())
    assert "no engine" in client.get("/play/?game=oceans").text


def test_a_hints_steps_can_be_sent_as_one_answer(api):
    seat, longest = boss_table(api, opponent="passive"), 0
    while seat.pending:
        steps = [step["id"] for step in seat.get("hint/").json()["steps"]]
        longest = max(longest, len(steps))
        seat.answer(steps)
    assert longest >= 3 and seat.table["outcome"]["winner"] == 0
