import re
from datetime import date

import pytest

from cards.models import Card, Ruling
from tests.cards.games.oceans.helpers import import_guide

pytestmark = pytest.mark.django_db

OWN_COPY = "from your own copy"


def get(client, path, **params):
    return client.get(path, {"game": "oceans"} | params)


def mentions(page):
    return re.findall(r'<a class="mention" href="([^"]*)"[^>]*>([^<]*)</a>', page)


@pytest.mark.parametrize("path", ["/cards/", "/cards/ambush/", "/rules/"])
def test_pages_say_where_the_text_comes_from_until_it_is_there(client, path):
    before = get(client, path).text
    assert OWN_COPY in before and "import_cards GUIDE.txt --game oceans" in before
    import_guide()
    assert OWN_COPY not in get(client, path).text
    assert "not into release facts" in get(client, path, release="facts").text


def test_a_card_has_its_errata_above_its_rulings_and_links_both_ways(client, guide):
    page = get(client, "/cards/ambush/").text
    own, backlinks = page.split('id="mentioned-by"')
    assert own.index("a boulder") < own.index('id="rulings"') < own.index("never used up")
    assert mentions(own) == [("/cards/tiny/?game=oceans", "Tiny")]
    assert "/cards/glass-eel/?game=oceans" in backlinks and "for each pebble" in backlinks
    assert "/rules/splashing/?game=oceans" in get(client, "/cards/mud-parade/").text


def test_the_api_has_errata_apart_and_mentions_both_ways(api, guide):
    card = get(api, "/api/v1/cards/ambush/").json()
    assert card["errata"] == [
        {"date": None, "kind": "erratum", "text": "Early copies show a boulder."}
    ]
    assert [ruling["text"] for ruling in card["rulings"]] == ["A pebble is never used up."]
    assert (card["mentions"], card["mentioned_by"]) == (["tiny"], ["glass-eel"])
    parade = get(api, "/api/v1/cards/mud-parade/").json()
    assert (parade["mentioned_by"], parade["mentioned_in"]) == (["lantern-snail"], ["splashing"])


def test_a_designers_ruling_is_linked_at_once_and_stays_text(client, api, guide):
    get(client, "/cards/tiny/")
    text = "<b>Tiny</b> hides from each Puddle Sweeper, and from Orca."
    ruling = Ruling.objects.create(date=date(2031, 4, 1), text=text)
    ruling.cards.add(Card.objects.get(catalog="oceans", slug="tiny"))
    page = get(client, "/cards/tiny/").text.split('id="mentioned-by"')[0]
    assert "&lt;b&gt;Tiny&lt;/b&gt;" in page
    both = "/cards/?q=%21%22Puddle+Sweeper%22&amp;game=oceans"
    assert mentions(page) == [(both, "Puddle Sweeper")]
    assert get(api, "/api/v1/cards/puddle-sweeper-2/").json()["mentioned_by"] == ["tiny"]


def test_results_show_errata_and_the_rulings_that_were_asked_for(client, guide):
    page = get(client, "/cards/", q="ruling:dawn or !Ambush").text
    assert "a boulder" in page and "counted at dawn" in page
    assert "Gravel" not in page and "never used up" not in page


def test_plain_words_point_to_rulings_and_rules_sections(client, guide):
    assert get(client, "/cards/", q="gravel").context["elsewhere"] == ("ruling:gravel", 1, 0)
    assert get(client, "/cards/", q="muddier").context["elsewhere"][1:] == (0, 1)
    assert get(client, "/cards/", q="gravel t:deep").context["elsewhere"] is None


@pytest.mark.parametrize("view", ["grid", "list", "text"])
def test_every_view_can_tick_its_cards(client, view):
    page = get(client, "/cards/", q='!"Impostor Cleaner"', view=view).text
    ticks = re.findall(r'name="card" value="([^"]*)" form="sheet-form"', page)
    assert ticks == ["impostor-cleaner", "impostor-cleaner-2"]


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("", ["general-errata", "splashing", "two-newts-tie"]),
        ("WINS newt", ["two-newts-tie"]),
        ("“wets both”", ["splashing"]),
        ('"both wets"', []),
    ],
)
def test_rules_sections_are_searched_alike_on_the_page_and_in_the_api(client, guide, query, slugs):
    assert [one["slug"] for one in get(client, "/api/v1/rules/", q=query).json()] == slugs
    assert re.findall(r'id="rule-([^"]*)"', get(client, "/rules/", q=query).text) == slugs


def test_a_rules_section_links_its_cards_and_keeps_its_list(client, guide):
    section = get(client, "/api/v1/rules/splashing/").json()
    page = client.get(section["url"]).text
    assert section["mentions"] == ["mud-parade"]
    assert mentions(page) == [("/cards/mud-parade/?game=oceans&amp;release=draft", "Mud Parade")]
    assert "<ul><li>Dry off before your next turn.</li></ul>" in page
    assert get(client, "/api/v1/rules/diving/").json()["code"] == "unknown_section"


@pytest.mark.parametrize(
    ("path", "game"),
    [
        ("rules/", "animalia"),
        ("reference-sheet.pdf", "boss"),
        ("food-web/", "boss"),
        ("food-web/", "oceans"),
        ("glossary/", "oceans"),
    ],
)
def test_a_game_says_what_it_lacks(client, path, game):
    problem = get(client, f"/api/v1/{path}", game=game).json()
    assert problem["code"] == "not_for_this_game"
    assert problem["detail"] in get(client, f"/{path}", game=game).text
