"""Until a game with both seats is over, its replay shows nobody the other player's hand."""

import pytest

from tests.decks.play.helpers import Seat, api_of_page, post_json, refusal, sit

SCENARIO = "{A: {hand: [Orca], zoo: [2 Minke]}, B: {hand: [Moose], zoo: [2 Seal]}}"


def hidden_cards_in(*responses):
    assert {response.status_code for response in responses} == {200}
    text = " ".join(response.text for response in responses).lower()
    return {name for name in ("orca", "minke", "moose", "seal") if name in text}


def test_the_pages_show_only_the_hand_of_the_player_at_the_table(client, db):
    fields = {"scenario": SCENARIO, "seat": 0, "opponent": "human"}
    page = client.post("/play/start/scenario/", fields).url
    table = api_of_page(page)
    for step in (0, 1):
        post_json(client, f"{table}answers/", step=step, option="end_turn")

    def shown(query):
        paths = (page + "replay/?frame={}&", table + "frames/{}/?", table + "frames/{}/scenario/?")
        pages = [path.format(frame) + query for path in paths for frame in range(3)]
        return hidden_cards_in(*map(client.get, pages))

    assert shown("") == shown("seated=1") == set()
    assert shown("seated=0") == {"orca", "minke"}
    post_json(client, f"{table}concede/", step=2)
    assert shown("") == {"orca", "minke", "moose", "seal"}


def test_the_api_shows_only_the_hand_of_the_seat_being_asked(api):
    seat = sit(api, scenario=SCENARIO, opponent="human")
    for expected in ({"moose", "seal"}, {"orca", "minke"}):
        frames = [f"frames/{n}/" for n in range(seat.answer("end_turn")["frame"] + 1)]
        responses = [seat.get(frame + end) for frame in frames for end in ("", "scenario/")]
        assert hidden_cards_in(*responses) == expected


def test_the_bot_cannot_take_over_a_hand_that_is_still_secret(api):
    seat = sit(api, scenario=SCENARIO, opponent="human")
    assert refusal(seat.post("frames/0/take-over/", opponent="default")) == (400, "bad_option")
    assert Seat(api, seat.post("frames/0/take-over/")).table["opponent"] == "human"
    seat.act("concede/")
    assert seat.post("frames/0/take-over/", opponent="default").status_code == 201


@pytest.mark.parametrize(("game", "deck"), [("animalia", "whales"), ("boss", "ocean-demo")])
def test_an_onlookers_log_names_no_card_that_was_drawn(client, db, game, deck):
    fields = {"deck": deck, "opponent": "human", "seed": 1, "first": 0}
    table = api_of_page(client.post(f"/play/start/?game={game}", fields).url)
    frame = client.get(f"{table}frames/0/").json()
    draws = [line["text"] for line in frame["log"] if " draws " in line["text"]]
    assert len(draws) >= 2 and all(text.endswith((" cards.", " a card.")) for text in draws)
    assert [player["hand"] for player in frame["view"]["players"]] == [None, None]
