import pytest

from cards.models import Pool
from cards.pools import draft_state
from tests.cards.draft.helpers import set_values
from tests.decks.helpers import FIVE_SEALS, save
from tests.decks.play.helpers import SALMON, TABLES, Seat, game_of, refusal, sit


def test_a_caller_without_a_token_starts_a_table_and_reads_it_back(api):
    seat = sit(api)
    table = seat.table
    assert (table["step"], table["outcome"], table["seed"]) == (0, None, 1)
    assert table["pending"]["kind"] == "mulligan"
    assert [side["player"] for side in table["seats"]] == ["human", "default"]
    assert api.get(table["url"]).json() == table == seat.after_restart()


def test_the_seed_decides_the_game_and_one_left_out_is_new_each_time(api):
    assert game_of(sit(api).table) == game_of(sit(api).table) != game_of(sit(api, seed=2).table)
    one, other = sit(api, seed=None), sit(api, seed=None)
    assert one.table["seed"] is None and one.table["view"] != other.table["view"]


@pytest.mark.parametrize("first", [0, 1])
def test_the_seat_and_who_starts_can_be_chosen(api, first):
    view = sit(api, first=first, seat=1).table["view"]
    assert (view["seat"], view["active"], view["players"][0]["hand"]) == (1, first, None)


def test_an_illegal_list_plays_a_copy_of_itself_with_a_warning(api):
    table = sit(api, decks=[{"list": FIVE_SEALS}]).table
    assert table["warnings"] == ["Untitled deck is not legal, and is played anyway."]
    assert [side["zoo_size"] for side in table["view"]["players"]] == [63, 63]


@pytest.mark.parametrize(
    ("query", "body", "status", "code"),
    [
        ("", {}, 400, "invalid_request"),
        ("", {"decks": ["whales"] * 3}, 400, "invalid_request"),
        ("", {"decks": ["whales"], "opponent": "random"}, 400, "invalid_request"),
        ("", {"decks": ["whales"], "seed": -1}, 400, "invalid_request"),
        ("", {"decks": ["whales"], "scenario": SALMON}, 400, "invalid_request"),
        ("", {"decks": ["wales"]}, 404, "unknown_deck"),
        ("", {"decks": [{"list": "70 Kelpie Pie"}]}, 400, "unknown_card"),
        ("", {"decks": [{"list": "7 Kelp"}]}, 400, "deck_too_small"),
        ("", {"decks": [{"list": ""}]}, 400, "empty_decklist"),
        ("?release=0.56", {"decks": [{"list": "66 Kelp\n4 Orca"}]}, 400, "incomplete_card"),
        ("", {"scenario": 'name: "Odd\\0"'}, 400, "invalid_scenario"),
        ("", {"scenario": "A: {hnad: []}"}, 400, "invalid_scenario"),
        ("", {"scenario": f"{SALMON}\n---\n{SALMON}"}, 400, "invalid_scenario"),
    ],
)
def test_bad_input_is_refused_by_name(api, query, body, status, code):
    assert refusal(api.post(TABLES + query, body)) == (status, code)


def test_a_scenario_gives_its_position_and_its_own_cards(api):
    text = "cards: {Brute: 5/7}\nchanges: {Seal: 9/9}\nsteps: [end turn]\n"
    table = sit(api, scenario=text + "A: {play: [Brute, Seal, Kelp]}").table
    faces = {card["name"]: (card["damage"], card["image_url"]) for card in table["cards"].values()}
    assert (faces["Brute"], faces["Seal"]) == ((5, None), (9, None))
    assert faces["Kelp"][1].endswith("/kelp.png")
    assert "steps are not played" in table["warnings"][0]


def test_a_scenario_may_be_pasted_from_a_chat_into_a_form(api):
    pasted = f"```yaml\r\n{SALMON}\r\n```\r\n"
    assert game_of(sit(api, scenario=pasted).table) == game_of(sit(api, scenario=SALMON).table)


@pytest.mark.usefixtures("open_draft")
def test_a_table_keeps_the_draft_as_it_was_and_a_rematch_can_take_todays(api, monkeypatch):
    monkeypatch.setattr(draft_state, "FORMER_DRAFTS_KEPT", 1)
    set_values("seal", damage=11)
    seat = sit(api, "?release=draft", decks=[{"list": "70 Seal"}])
    for damage in (12, 13, 14):
        set_values("seal", damage=damage)
    assert Pool.objects.filter(pk=seat.row.pool_id).exists()
    assert seat.after_restart() == seat.table

    same = Seat(api, seat.post("rematch/")).table
    today = Seat(api, seat.post("rematch/", release="draft")).table
    assert (same["cards"]["seal"]["damage"], today["cards"]["seal"]["damage"]) == (11, 14)
    assert same["view"] == today["view"] == seat.table["view"]
    for picture in ("image_url", "portrait_url"):
        assert api.get(same["cards"]["seal"][picture]).content.startswith(b"\x89PNG")
    old, new = (api.get(table["cards"]["seal"]["image_url"]).content for table in (same, today))
    assert old != new


def test_a_rematch_keeps_a_seed_that_we_chose_and_keeps_it_secret(api):
    seat = sit(api, seed=None)
    opening = game_of(seat.table)
    seat.act("concede/")
    again = Seat(api, seat.post("rematch/")).table
    assert (game_of(again), again["seed"], again["step"]) == (opening, None, 0)


def test_a_table_started_with_a_token_is_its_owners_and_outlives_its_deck(
    api, owner, owner_api, stranger_api
):
    deck = save(owner)
    seat = sit(owner_api, decks=[deck.slug, "bears"])
    deck.delete()
    assert seat.after_restart() == seat.table
    for other in (api, stranger_api):
        assert refusal(other.get(seat.path)) == (404, "unknown_table")
        assert other.get(TABLES).json()["results"] == []
    (listed,) = owner_api.get(TABLES).json()["results"]
    assert (listed["title"], listed["status"]) == ("Colony against Bears", "running")
    assert owner_api.delete(seat.path).status_code == 204
    assert seat.get().status_code == 404


def test_new_tables_without_a_token_are_rate_limited_and_answers_are_not(
    api, owner_api, set_limits
):
    set_limits(anonymous_tables_an_hour=1)
    seat = sit(api)
    for route in (TABLES, f"{seat.path}rematch/", f"{seat.path}frames/0/take-over/"):
        refused = api.post(route, {"decks": ["whales"]})
        assert refusal(refused) == (429, "throttled") and int(refused["Retry-After"]) > 0
    assert seat.answer("done")["step"] == 1
    assert sit(owner_api).table["id"] != sit(owner_api).table["id"]
