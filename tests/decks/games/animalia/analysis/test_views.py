import re
from fractions import Fraction

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from cards.pools.lookup import open_release
from decks.lab.charts.lines import LineChart, Series
from decks.lab.charts.shares import as_float, precise_percent
from tests.decks.helpers import read, save

WHALES = "/decks/whales/numbers/"


def words(html):
    return " ".join(strip_tags(html).split())


def test_the_page_answers_the_question_in_its_address(client, api):
    text = words(client.get(f"{WHALES}?n2=2&cards2=kelp&q5=name:krill&by=2").text)
    body = {"deck": "whales", "groups": [{"at_least": 2, "cards": ["kelp"]}, {"q": "name:krill"}]}
    first = api.post("/api/v1/odds/", body | {"turn": 2}).json()["first"]
    assert "2 Kelp and 1 of “name:krill” by turn 2" in text
    assert f"10 of 70 cards {first['keep']['value']:.1%} {first['mulligan']['value']:.1%}" in text


def test_the_page_shows_the_hand_in_its_address(client, api):
    page = client.get(f"{WHALES}?seed=9&seat=second&redraw=3&turn=1").text
    body = {"deck": "whales", "seed": 9, "seat": "second", "redraw": [3], "turns": 1}
    hand = api.post("/api/v1/hands/", body).json()
    cards = hand["kept"] + hand["replacements"] + hand["draws"][0]["cards"]
    assert re.findall(r'/cards/([a-z-]+)/"><img', page) == [card["card"] for card in cards]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("cards1=kelp&by=soon", "By turn: Enter a whole number."),
        ("cards1=kelp&q4=dgm>3", "Group 4: At character 1"),
        ("cards1=kelp&n1=0", "Group 1: Ensure this value is greater"),
        ("cards1=%00", "Null characters"),
        ("seed=-1", "Seed: Ensure"),
        ("seed=1&redraw=9&turn=0", "no card 9"),
        ("seat=third", "Seat: Select a valid choice"),
    ],
)
def test_a_bad_address_names_its_fault_and_keeps_the_page(client, query, cause):
    page = client.get(f"{WHALES}?{query}")
    assert page.status_code == 400
    assert cause in page.text
    assert "Exposed to direct hits" in page.text


@pytest.mark.usefixtures("open_draft")
def test_an_update_sends_one_panel_and_a_tidy_address(client):
    query = "release=draft&n1=2&cards1=kelp&q1=&n2=1&q2=&release=draft&seed=4&turn="
    answer = client.get(f"{WHALES}?{query}", headers={"HX-Target": "odds-answer"})
    assert answer["HX-Replace-Url"] == f"{WHALES}?release=draft&n1=2&cards1=kelp&seed=4"
    assert "2 Kelp by turn 3" in answer.text
    assert "Sample hand" not in answer.text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("", "nothing to count"),
        ("1 Seal", "cannot collect 40"),
        ("4 <b>Seel</b>", "&lt;b&gt;Seel"),
        ("300 Kelp", "at most 250 cards"),
        ("9 Peer Review", "No card here eats"),
    ],
)
def test_an_unfinished_deck_has_a_page(client, owner, text, shown):
    page = client.get(f"/decks/{save(owner, text, visibility='public').slug}/numbers/")
    assert page.status_code == 200
    assert shown in page.text


def test_unknown_values_show_as_unknown(client, owner):
    slug = save(owner, "60 Kelp\n4 Seal\n2 Orca", visibility="public").slug
    text = words(client.get(f"/decks/{slug}/numbers/?release=0.56").text)
    assert "Corpse Value in the Zoo12+? or more" in text
    assert "For each point of Damage Unknown" in text


def test_the_builders_strip_marks_proposals_and_unknowns_without_a_query(django_assert_num_queries):
    text = "9 Kelp\n4 Ice Krill\n2 Herring"
    proposed, unknown = read(text), read(text, open_release(name="0.56"))
    with django_assert_num_queries(0):
        strips = [
            render_to_string("games/animalia/analysis/summary.html", {"deck": deck})
            for deck in (proposed, unknown)
        ]
    assert "9 Resource 6 Animalia" in words(strips[0])
    assert 'demand </span><span class="proposal">' in strips[0]
    assert "Kelp supply 9 / , demand 8+? or more" in words(strips[1])


def test_a_chart_places_its_points_and_repeats_them_as_text():
    chart = LineChart("Wins", "Turn", range(1, 4), [Series("Us", [0, 0.25, 1])], marked=2)
    assert [(c.points, c.marked_y) for c in chart.curves] == [("0.0,100 50.0,75.0 100.0,0", 75)]
    table = render_to_string("lab/charts/lines.html", {"chart": chart}).split("<tbody>")[1]
    assert re.findall(r">([\d.%]+)<", table) == ["1", "0%", "2", "25.0%", "3", "100%"]


def test_only_a_certainty_reads_as_one():
    nearly = as_float(1 - Fraction(1, 10**30))
    assert list(map(precise_percent, [0, 1e-30, nearly, 1])) == ["0%", "<0.1%", ">99.9%", "100%"]
