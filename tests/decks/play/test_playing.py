import pytest

from tests.decks.play.helpers import SALMON, game_of, refusal, sit

GROUP_BLOCK = """
cards: {Brute: 5/7, Calf: 1/2, Cub: 1/3, Runt: 1/1}
phase: combat
A: {play: [Brute, {card: Runt, exhausted: true, boost: +2/+0}]}
B: {play: [Calf, Cub, Runt]}
"""


def reasons(seat):
    return {entry["card"]: entry for entry in seat.pending["unavailable"]}


def test_the_passive_opponent_never_draws_or_acts(api):
    seat = sit(api, opponent="passive", first=1)
    table = seat.click("Done", "End the turn", "End the turn")
    foe = table["view"]["players"][1]
    assert (table["view"]["turn"], foe["hand_size"], foe["zoo_size"]) == (6, 7, 63)


def test_the_bots_turn_is_in_the_log_and_marked_new_until_the_next_answer(api):
    seat = sit(api, first=0)
    new = [line for line in seat.click("Done", "End the turn")["log"] if line["new"]]
    assert (new[0]["turn"], new[0]["active"], new[0]["text"]) == (2, 1, "B draws 2 cards.")
    assert new[1]["text"].startswith("B plays ") and new[-1]["text"].startswith("A draws ")
    assert not any(line["new"] for line in seat.click("End the turn")["log"][: len(new)])


def test_with_both_seats_the_view_and_log_are_those_of_the_seat_that_is_asked(api):
    seat = sit(api, opponent="human", first=0)
    table = seat.click("Done")
    assert (table["view"]["seat"], table["view"]["players"][0]["hand"]) == (1, None)
    assert [line["text"] == "A draws 7 cards." for line in table["log"]] == [True, False]
    assert seat.act("concede/")["outcome"]["winner"] == 0


def test_combat_with_no_attacker_is_skipped(api):
    seat = sit(api, scenario="A: {play: [Kelp]}", opponent="passive")
    assert seat.click("Go to Combat")["view"]["turn"] == 5


def test_a_card_that_cannot_be_played_says_what_is_missing(api):
    cards = "cards: {Eater: {cost: '3[Kelp] [Small]'}, Fry: {is: Small}, Diner: {cost: '[Small]'}}"
    seat = sit(
        api, scenario=cards + "\nA: {hand: [Eater, Diner], play: [2 Kelp, {card: Fry, new: true}]}"
    )
    eater, diner = (reasons(seat)[seat.id_of(name)] for name in ("Eater", "Diner"))
    assert eater["reason"] == "It needs 3[Kelp] (2 available) and [Small] (none available)."
    assert eater["missing"][0] == {"words": "3[Kelp]", "needed": 3, "available": 2}
    assert diner["reason"].endswith("cannot be consumed on the turn it arrives.")


def test_a_payment_is_proposed_and_can_be_changed(api):
    seat = sit(api, scenario=SALMON)
    meals = {seat.id_of("Sardine"), seat.id_of("Herring")}
    payment = seat.click("Play Salmon")["pending"]["payment"]
    (proposed,) = payment["needs"][1]["proposed"]
    (other,) = meals - {proposed}
    kelp = seat.id_of("Kelp")
    pending = seat.answer(["pick_by_hand", f"choose:{kelp}"])["pending"]
    assert (pending["kind"], pending["chosen"], pending["payment"]["paying"]) == (
        "source",
        [kelp],
        1,
    )
    mine = seat.answer(f"choose:{other}")["view"]["players"][0]
    assert [card["id"] for card in mine["discard"]] == [other]


def test_a_group_block_and_its_split_show_what_is_chosen_and_left(api):
    seat = sit(api, scenario=GROUP_BLOCK, opponent="human")
    brute, calf, cub = map(seat.id_of, ("Brute", "Calf", "Cub"))
    runt = seat.table["view"]["players"][0]["animals"][1]
    assert (runt["damage"], runt["printed"]) == (3, {"damage": 1})
    assert reasons(seat)[runt["id"]]["reason"] == "It is exhausted."
    table = seat.click("Attack with Brute", "Calf")
    assert table["view"]["attack"] == {"attacker": brute, "prey": None, "defenders": [calf]}
    assert (table["pending"]["about"], table["pending"]["chosen"]) == (brute, [calf])
    split = seat.click("Cub", "Runt", "2 to Calf")["pending"]["split"]
    assert (split["left"], split["shares"], split["defenders"][:2]) == (3, [2], [calf, cub])


def test_a_search_reveals_only_the_cards_that_fit_and_words_its_effect(api):
    seat = sit(api, scenario="A: {play: [Oarweed, Kelp], zoo: [Tree, Tuna, Salmon]}")
    table = seat.click("Use Oarweed: [Exhaust] [Kelp]", "Pay")
    assert [card["name"] for card in table["pending"]["revealed"]] == ["Tuna", "Salmon"]
    assert "tuna" in table["cards"] and "tree" not in table["cards"]
    assert table["pending"]["effect"].startswith("Find an [Aquatic] Animalia")


def test_several_steps_of_one_choice_are_taken_all_or_not_at_all(api):
    seat = sit(api, opponent="human", first=0)
    marks = [option["id"] for option in seat.options[:-1]]
    for refused in ([marks[0], "nonsense"], ["done", "choose:80"], ["done", "done", "done"]):
        assert refusal(seat.post("answers/", step=0, option=refused)) == (400, "illegal_answer")
        assert seat.get().json() == seat.table
    pending = seat.answer([*marks, "done"])["pending"]
    assert (pending["seat"], pending["kind"]) == (1, "mulligan")


@pytest.mark.parametrize("option", ["", "play:1", "done=1", "\0", 3, None, [], [["done"]]])
def test_an_answer_that_is_not_on_offer_changes_nothing(api, option):
    seat = sit(api)
    assert seat.post("answers/", step=0, option=option).status_code == 400
    assert seat.get().json() == seat.table


def test_undo_takes_back_one_answer_and_all_that_the_bot_did_after_it(api):
    seat = sit(api, first=0)
    assert refusal(seat.post("undo/", step=0)) == (409, "nothing_to_undo")
    history = [seat.table, seat.answer(seat.options[0]["id"]), seat.click("Done")]
    after = seat.click("End the turn")
    assert game_of(seat.act("undo/")) == game_of(history[-1])
    assert game_of(seat.click("End the turn")) == game_of(after)
    for earlier in reversed(history):
        assert game_of(seat.act("undo/")) == game_of(earlier)
    assert seat.after_restart() == seat.table and not seat.table["can_undo"]
    assert seat.get("frames/").json()["count"] == 1


def test_undo_takes_back_a_finished_payment_with_its_play(api):
    seat = sit(api, scenario=SALMON)
    before, paying = seat.table, seat.click("Play Salmon")
    seat.click("Choose another")
    assert game_of(seat.act("undo/")) == game_of(paying)
    seat.click("Pay")
    assert game_of(seat.act("undo/")) == game_of(before)


@pytest.mark.parametrize("route", ["answers/", "undo/", "concede/"])
def test_a_stale_step_is_refused_even_where_an_undo_led_back_to_it(api, route):
    seat = sit(api)
    seat.click("Done")
    assert refusal(seat.attempt(route, 0, "done")) == (409, "stale_step")
    seat.act("undo/")
    for step in (0, 1, 3):
        assert refusal(seat.attempt(route, step, "done")) == (409, "stale_step")
    assert seat.get().json() == seat.table and seat.table["step"] == 2


def test_a_hint_names_an_option_and_its_payment_and_changes_nothing(api):
    cards = "cards: {Brute: {is: 9/9, cost: '[Kelp]'}}\n"
    seat = sit(api, scenario=cards + "A: {hand: [Brute], play: [Kelp]}")
    hint = seat.get("hint/").json()
    assert (hint["option"]["label"], hint["payment"]) == ("Play Brute", [seat.id_of("Kelp")])
    assert seat.get().json() == seat.table


def test_a_hint_spells_out_a_whole_split_which_can_be_sent_at_once(api):
    seat = sit(api, scenario=GROUP_BLOCK, opponent="human")
    before = seat.click("Attack with Brute", "Calf", "Cub", "Runt")
    hint = seat.get("hint/").json()
    assert [step["verb"] for step in hint["steps"]] == ["assign", "assign"]
    assert hint["option"] == hint["steps"][0] and seat.get().json() == before
    defenders = seat.answer([step["id"] for step in hint["steps"]])["view"]["players"][1]
    assert len(defenders["discard"]) == 2


def test_a_conceded_game_takes_no_more(api):
    seat = sit(api)
    table = seat.act("concede/")
    assert table["outcome"] == {
        "winner": 1,
        "reason": "concession",
        "text": "B wins by concession.",
    }
    assert (table["status"], table["pending"], table["can_undo"]) == ("finished", None, False)
    for route in ("answers/", "undo/", "concede/"):
        assert refusal(seat.attempt(route, 1, "done")) == (409, "game_over")
    assert refusal(seat.get("hint/")) == (409, "game_over")


def test_a_game_cannot_grow_without_end_but_can_still_be_conceded(api, set_limits):
    set_limits(table_answers=2)
    seat = sit(api, scenario=SALMON)
    seat.click("Play Salmon", "Cancel")
    assert refusal(seat.post("answers/", step=2, option="end_turn")) == (400, "limit_exceeded")
    assert seat.act("concede/")["status"] == "finished"
