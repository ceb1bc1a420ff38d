"""The payment that a hint names for a play is the one that the next hints lead to."""

from tests.decks.play.helpers import sit

THINKS = True


def test_bears_against_herbivore_are_hinted_one_payment_for_each_play(api):
    seat, differed = sit(api, decks=["bears", "herbivore"], seed=101, first=0), 0
    while seat.table["outcome"] is None and seat.table["view"]["turn"] <= 11:
        named = seat.get("hint/").json()
        seat.answer([step["id"] for step in named["steps"]])
        if named["payment"] and seat.pending and seat.pending["kind"] == "pay":
            proposed = [id for need in seat.pending["payment"]["needs"] for id in need["proposed"]]
            differed += set(proposed) != set(named["payment"])
            while seat.pending["kind"] in ("pay", "source"):
                hint = seat.get("hint/").json()
                assert sorted(hint["payment"]) == sorted(named["payment"])
                seat.answer(hint["option"]["id"])
            mine = seat.table["view"]["players"][0]
            kept = {card["id"] for card in mine["animals"]}
            assert not kept & {one["card"] for one in hint["fates"] if one["fate"] == "consumed"}
    assert differed
