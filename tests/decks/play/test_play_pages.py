from dataclasses import replace

import pytest

from decks.play.models import Table
from tests.decks.helpers import save

START = {"deck": "whales", "opposing_deck": "bears", "opponent": "default", "seed": 1, "first": 0}

pytestmark = pytest.mark.django_db


@pytest.mark.usefixtures("open_draft")
def test_a_guests_games_are_listed_and_deleted(client):
    table = client.post("/play/start/?release=draft", START).url
    client.post(f"{table}concede/", {"step": 0})
    listed = client.get("/play/").text
    assert all(words in listed for words in ("Whales against Bears", "Lost on", "release draft"))
    client.post(f"{table}delete/")
    assert "Whales against Bears" not in client.get("/play/").text


def test_with_both_seats_a_hand_is_sent_only_to_the_player_who_is_seated(client):
    scenario = "{A: {hand: [Orca], zoo: [2 Minke]}, B: {hand: [Moose], zoo: [2 Seal]}}"
    fields = {"scenario": scenario, "seat": 0, "opponent": "human"}
    table = client.post("/play/start/scenario/", fields).url

    def sent(response):
        assert response.status_code == 200
        return [name for name in ("orca", "moose", "seal") if name in response.text.lower()]

    assert sent(client.get(table)) == sent(client.get(f"{table}state/?seated=1")) == []
    assert sent(client.get(f"{table}state/?seated=0")) == ["orca"]
    assert sent(client.post(f"{table}answers/?seated=0", {"step": 0, "option": "end_turn"})) == []
    assert client.get(f"{table}hint/?step=0").json() == {"step": 1}
    assert sent(client.get(f"{table}state/?seated=1")) == ["moose", "seal"]
    assert sent(client.post(f"{table}undo/?seated=1", {"step": 1})) == []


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
    answers = client.post("/play/start/", START).url + "answers/"
    for fields in ({"step": 0}, {"step": 0, "option": "end_turn"}, {"option": "done"}):
        assert client.post(answers, fields).status_code == 400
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
    refusal = client.post("/play/start/", START | {"opposing_deck": deck.slug})
    assert "Pod: No card is named" in refusal.text
