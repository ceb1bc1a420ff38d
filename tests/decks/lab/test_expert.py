"""The expert in the lab, second opinions, and loops in reports and on Publish."""

import csv
import io
import json

import pytest
from django.core.management import call_command

from cards.pools.lookup import open_release
from cards.releases.publishing import release_warnings
from decks.models import Simulation
from engine.core.errors import InputError

pytestmark = pytest.mark.usefixtures("hasty_expert")

SIMULATIONS = "/api/v1/simulations/"
MATCHUP = {"kind": "matchup", "decks": ["whales", "bears"], "games": 6}
LOOPING = (
    "name,type,cost,damage,defense,corpse_value,yield,family,text\n"
    "Nest & Twig,Habitat,[Bush],,,,,,Exhaust: Create a 1/1 Chick token with Corpse Value 0.\n"
    'Weaver,Animalia,[Bush],1,2,2,Small,Weaver,"Whenever a Chick enters play, ready a Habitat."\n'
)
LOOP = "Nest & Twig and Weaver can be used again and again in one turn, for free."


def command(*words):
    call_command(*words, "--jobs", "1", stdout=(out := io.StringIO()), stderr=io.StringIO())
    return out.getvalue()


def report_of(api, route, body):
    response = api.post(route, body)
    assert response.status_code == 201, response.text
    return api.get(response.json()["url"]).json()["report"]


def without(report, *keys):
    return {key: value for key, value in report.items() if key not in ("timing", *keys)}


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        (SIMULATIONS, MATCHUP, "matchup whales bears"),
        (SIMULATIONS, {"kind": "goldfish", "decks": ["whales"], "games": 6}, "goldfish whales"),
        ("/api/v1/comparisons/", {"decks": ["whales", "bears"], "games": 6}, "whatif whales bears"),
    ],
)
def test_a_second_opinion_adds_to_the_same_report_everywhere(api, route, body, words):
    plain, reviewed = (report_of(api, route, body | more) for more in ({}, {"second_opinion": 3}))
    assert without(reviewed, "second_opinion") == without(plain) and plain["loops"] == []
    opinion = reviewed["second_opinion"]
    assert (opinion["games"], opinion["verdict"]) == (3, "unsettled")
    # An expert without a budget plays the very games of the default bot.
    assert all(it["default"] == it["expert"] for it in opinion["measures"].values())
    asked = [*words.split(), "--games", "6", "--second-opinion", "3"]
    assert json.loads(command(*asked, "--json"))["second_opinion"] == opinion
    assert "Second opinion: The expert played 3 games" in command(*asked)
    rows = {row["measure"]: row for row in csv.DictReader(io.StringIO(command(*asked, "--csv")))}
    assert rows["second_opinion"]["value"] == opinion["summary"]


def test_one_click_on_a_report_asks_for_it(api, client):
    page = api.post(SIMULATIONS, MATCHUP).json()["page_url"]
    assert "Get a second opinion" in client.get(page).text
    reviewed = client.post(f"{page}second-opinion/", follow=True)
    assert "The expert played 6 games" in reviewed.text
    assert "Get a second opinion" not in reviewed.text
    again = client.post(f"{reviewed.redirect_chain[-1][0]}second-opinion/")
    assert again.status_code == 400


@pytest.mark.parametrize(
    "words", ["matchup whales bears --bots expert,default", "whatif --change victory_at_9"]
)
def test_it_is_refused_where_it_has_no_meaning(words):
    given = [word.replace("_", " ") for word in words.split()]
    with pytest.raises(InputError, match="A second opinion is for"):
        command(*given, "--second-opinion")


def test_the_expert_plays_a_matchup_and_a_round_robin_that_replay(api):
    assert report_of(api, SIMULATIONS, MATCHUP | {"bots": ["expert", "default"]})["bots"] == [
        "expert",
        "default",
    ]
    league = MATCHUP | {"kind": "round_robin", "bot": "expert"}
    address = api.post(SIMULATIONS, league).json()["url"]
    assert Simulation.objects.latest("created").setup["options"]["bots"] == ["expert"] * 2
    assert api.get(f"{address}games/5/").status_code == 200
    assert api.get(f"{address}games/5/frames/3/").json()["seats"][1]["player"] == "expert"


def test_its_games_have_limits_of_their_own(api, owner_api, set_limits):
    set_limits(expert_games=5, anonymous_expert_games=2)
    for client, more, limit in [
        (api, {"second_opinion": 3}, 2),
        (api, {"bots": ["default", "expert"], "games": 3}, 2),
        (owner_api, {"second_opinion": 6}, 5),
    ]:
        refusal = client.post(SIMULATIONS, MATCHUP | more).json()
        assert (refusal["code"], refusal["limit"]) == ("limit_exceeded", limit)
    assert owner_api.post(SIMULATIONS, MATCHUP | {"second_opinion": 5}).status_code == 201


@pytest.fixture
def looping_draft(tmp_path):
    (sheet := tmp_path / "cards.csv").write_text(LOOPING)
    call_command("import_cards", str(sheet), "--apply", stdout=io.StringIO())


def test_publish_warns_of_a_loop_that_no_deck_holds(looping_draft, designer_client):
    warning = f"Loop: {LOOP} Each round brings more Animalia in play."
    assert release_warnings(open_release(name="draft")) == [warning]
    assert warning.replace("&", "&amp;") in designer_client.get("/design/publish/").text


def test_a_report_opens_with_its_loop_and_a_replay(
    looping_draft, designer_api, designer_client, tmp_path
):
    text = "20 Nest & Twig\n20 Weaver\n30 Bush"
    body = {"kind": "goldfish", "decks": [{"list": text}], "games": 2}
    started = designer_api.post(f"{SIMULATIONS}?release=draft", body).json()
    [loop] = designer_api.get(started["url"]).json()["report"]["loops"]
    assert (len(loop["cards"]), loop["game"], loop["games"]) == (2, 0, 2)
    page = designer_client.get(started["page_url"]).text
    assert page.index(LOOP.replace("&", "&amp;")) < page.index("A bot won 2 of 2")
    assert designer_api.get(f"{started['url']}games/0/frames/").json()["count"] > 60
    (deck := tmp_path / "deck.txt").write_text(text)
    shown = " ".join(command("goldfish", str(deck), "--games", "2", "--release", "draft").split())
    assert shown.index(f"Loop: {LOOP}") < shown.index("A bot won 2 of 2")
