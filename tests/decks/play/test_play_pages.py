from dataclasses import replace

import pytest
from django.test import Client

from decks.play.models import Table
from tests.decks.helpers import save
from tests.decks.play.helpers import api_of_page, post_json, refusal, sit

START = {"deck": "whales", "opposing_deck": "bears", "opponent": "default", "seed": 1, "first": 0}

pytestmark = pytest.mark.django_db


@pytest.mark.usefixtures("open_draft")
def test_a_guests_games_are_listed_and_deleted(client):
    table = client.post("/play/start/?release=draft", START).url
    post_json(client, f"{api_of_page(table)}concede/", step=0)
    listed = client.get("/play/").text
    assert all(words in listed for words in ("Whales against Bears", "Lost on", "release draft"))
    client.post(f"{table}delete/")
    assert "Whales against Bears" not in client.get("/play/").text


def test_with_both_seats_a_hand_is_sent_only_to_the_player_who_is_seated(client):
    scenario = "{A: {hand: [Orca], zoo: [2 Minke]}, B: {hand: [Moose], zoo: [2 Seal]}}"
    fields = {"scenario": scenario, "seat": 0, "opponent": "human"}
    page = client.post("/play/start/scenario/", fields).url
    table = api_of_page(page)

    def sent(response):
        assert response.status_code == 200
        return [name for name in ("orca", "moose", "seal") if name in response.text.lower()]

    assert (
        sent(client.get(page))
        == sent(client.get(table))
        == sent(client.get(f"{table}?seated=1"))
        == []
    )
    assert sent(client.get(f"{table}?seated=0")) == ["orca"]
    assert sent(post_json(client, f"{table}answers/?seated=0", step=0, option="end_turn")) == []
    assert refusal(client.get(f"{table}hint/?step=0")) == (409, "stale_step")
    assert sent(client.get(f"{table}?seated=1")) == ["moose", "seal"]
    assert sent(post_json(client, f"{table}undo/?seated=1", step=1)) == []


@pytest.mark.usefixtures("open_draft")
def test_a_decks_play_button_keeps_its_release(client):
    assert "/play/?deck=bears&amp;release=draft" in client.get("/decks/bears/?release=draft").text
    lobby = client.get("/play/?deck=bears&release=draft").text
    assert 'value="bears" checked' in lobby
    assert "/play/start/?release=draft" in lobby


@pytest.mark.parametrize(
    ("path", "fields", "words"),
    [
        ("start/", START | {"seed": "many"}, "Seed: Enter a whole number."),
        ("start/", START | {"opponent": "oracle"}, "The opponent is one of"),
        ("start/", START | {"opposing_deck": "dodos"}, "dodos"),
        (
            "start/scenario/",
            {"scenario": "A: {hand: [Sael]}", "seat": 0, "opponent": "human"},
            "Sael",
        ),
    ],
)
def test_a_bad_start_names_its_cause_and_makes_no_game(client, path, fields, words):
    answer = client.post(f"/play/{path}", fields)
    assert answer.status_code in (400, 404)
    assert words in answer.text
    assert not Table.objects.exists()


def test_an_answer_needs_an_option_on_offer(client):
    answers = api_of_page(client.post("/play/start/", START).url) + "answers/"
    for fields in ({"step": 0}, {"step": 0, "option": "end_turn"}, {"option": "done"}):
        assert post_json(client, answers, **fields).status_code == 400
    assert Table.objects.get().step == 0


def test_a_replays_address_outlives_an_undo(client):
    table = client.post("/play/start/", START).url
    assert client.get(f"{table}replay/?frame=500").context["frame"]["number"] == 0


def test_rematches_count_against_a_guests_limit(client, settings):
    settings.LIMITS = replace(settings.LIMITS, anonymous_tables_an_hour=1)
    table = client.post("/play/start/", START).url
    assert "at most 1 games an hour" in client.post(f"{table}rematch/").text
    assert Table.objects.count() == 1


def test_a_deck_with_an_unknown_card_is_not_preselected_and_is_named_when_refused(owner, client):
    client.force_login(owner)
    deck = save(owner, "70 Kelp\n1 Orka", "Pod")
    assert client.get("/play/").context["chosen"] == "whales"
    answer = client.post("/play/start/", START | {"opposing_deck": deck.slug})
    assert "Pod: No card is named" in answer.text


@pytest.fixture(params=["guest", "user"])
def browser(request, owner):
    """A browser that checks CSRF, with a game open at `browser.table`."""
    browser = Client(enforce_csrf_checks=True)
    if request.param == "user":
        browser.force_login(owner)
    browser.get("/play/")
    browser.csrf = {"X-CSRFToken": browser.cookies["csrftoken"].value}
    browser.table = api_of_page(browser.post("/play/start/", START, headers=browser.csrf).url)
    return browser


def concede(browser, headers):
    address = f"{browser.table}concede/?seated="
    return browser.post(address, {"step": 0}, content_type="application/json", headers=headers)


def test_a_sessions_writes_to_the_api_need_its_csrf_token(browser):
    for route in ("answers/", "undo/", "concede/", "rematch/", "frames/0/take-over/"):
        assert refusal(post_json(browser, browser.table + route)) == (403, "csrf_failed")
    assert refusal(browser.delete(browser.table)) == (403, "csrf_failed")
    for other in (
        {"Authorization": "Basic YTpi"},
        browser.csrf | {"Origin": "https://example.org"},
    ):
        assert refusal(concede(browser, other)) == (403, "csrf_failed")
    assert Table.objects.get().step == 0
    assert concede(browser, browser.csrf).json()["status"] == "finished"


def test_what_a_session_reads_is_neither_cached_nor_open_to_other_sites(browser, api):
    answer = browser.get(browser.table, headers={"Origin": "https://example.org"})
    assert answer.status_code == 200 and "no-store" in answer["Cache-Control"]
    # A browser gives a script the answer to a request with cookies only if this header is there.
    assert "Access-Control-Allow-Credentials" not in answer
    assert refusal(api.get(browser.table)) == (404, "unknown_table")


def test_a_lapsed_sign_in_is_explained_to_the_page_alone(browser, api):
    browser.session.delete()
    answer = concede(browser, browser.csrf)
    assert answer.status_code == 404 and "sign in again" in answer.json()["detail"]
    assert "sign in" not in api.post(f"{browser.table}concede/", {"step": 0}).text


def test_a_token_needs_no_csrf_token_beside_a_session(owner, owner_api):
    seat, browser = sit(owner_api, opponent="human"), Client(enforce_csrf_checks=True)
    browser.force_login(owner)
    browser.table = seat.path
    token = {"Authorization": f"Token {owner.issue_token('Another')}"}
    assert browser.get(seat.path, headers=token).json() == seat.table
    assert concede(browser, token).status_code == 200


def test_the_list_of_tables_has_each_games_standing(owner_api):
    seat = sit(owner_api)
    outcome = seat.act("concede/")["outcome"]
    [listed] = owner_api.get("/api/v1/tables/").json()["results"]
    assert (listed["id"], listed["outcome"]) == (seat.table["id"], outcome)
    assert listed["updated"] == seat.row.updated.isoformat().replace("+00:00", "Z")


def test_a_session_opens_no_other_part_of_the_api(owner, client):
    client.force_login(owner)
    assert client.get(f"/api/v1/decks/{save(owner, '70 Kelp', 'Pod').slug}/").status_code == 404


def test_a_guests_cookie_alone_writes_nothing_of_theirs_over_the_api(client):
    deck = client.post("/decks/whales/copy/").url.split("/")[2]
    run = {"kind": "goldfish", "decks": [deck], "games": 1}
    assert client.post("/api/v1/simulations/", run, "application/json").status_code == 404
    assert client.get(f"/decks/{deck}/").status_code == 200


def test_a_page_without_a_session_hands_over_at_a_table_that_the_api_started(api, client):
    seat = sit(api, opponent="human")
    assert client.get(f"{seat.path}?seated=").json()["covered"]
    assert client.get(seat.path).json() == seat.table


def test_a_page_gets_pictures_from_its_own_host(client, settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    table = client.get(api_of_page(client.post("/play/start/", START).url)).json()
    assert table["cards"]["kelp"]["image_url"].startswith("/pool-faces/")


def test_a_signed_in_players_hints_count_against_the_account(owner, stranger, client, set_limits):
    set_limits(previews_an_hour=1)
    for user in (owner, stranger):
        client.force_login(user)
        hint = api_of_page(client.post("/play/start/", START).url) + "hint/"
        assert [client.get(hint).status_code for _ in range(2)] == [200, 429]
