import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from cards.games.animalia.search import SEARCH
from tests.cards.helpers import edit

pytestmark = pytest.mark.django_db


def get(client, q="", **params):
    return client.get("/cards/", {"q": q} | params)


def names(response):
    return [card.name for card, _ in response.context["tiles"]]


def choices(response, key):
    control = next(c for c in response.context["filters"] if c.field.key == key)
    return {choice.label: choice for choice in control.choices}


def test_links_keep_the_release(client):
    response = get(client, "krill", release="0.56")
    assert names(response)[:2] == ["Antarctic Krill", "Ice Krill"]
    assert 'href="/cards/ice-krill/?release=0.56"' in response.text


def test_a_misspelt_name_offers_near_matches(client):
    response = get(client, "humpbak")
    assert "Did you mean" in response.text
    assert names(response) == ["Humpback"]


def test_a_bad_query_is_marked_and_can_be_mended(client):
    response = get(client, "krill dgm>3", view="list")
    assert response.status_code == 400
    assert "krill <mark>dgm</mark>&gt;3" in response.text
    assert 'href="?q=krill+dmg%3E3&amp;view=list"' in response.text
    assert client.get("/cards/?q=(", headers={"HX-Request": "true"}).status_code == 200


@pytest.mark.parametrize("params", [{"view": "x"}, {"field": "x"}, {"field": "dmg", "value": "1"}])
def test_bad_parameters_are_refused(client, params):
    assert get(client, **params).status_code == 400


def test_every_choice_finds_as_many_cards_as_it_says(client, api):
    for control in get(client, "kw:dive or t:event").context["filters"]:
        for choice in control.choices:
            found = api.get("/api/v1/cards/", {"q": choice.query, "page_size": 1})
            assert found.json()["count"] == choice.count, choice.query


def test_a_chosen_value_can_be_taken_out_again(client):
    aquatic = choices(get(client, "krill YIELD:Aquatic dmg<9"), "y")["Aquatic"]
    assert (aquatic.chosen, aquatic.query) == (True, "krill dmg<9")


def test_sorting_replaces_the_former_order(client):
    orders, _ = get(client, "sort:attack krill").context["sortings"]
    assert [order.label for order in orders if order.chosen] == ["Damage"]
    assert orders[0].query == "krill order:name"


def test_a_filled_in_control_leads_to_a_shareable_address(client):
    response = get(client, "a or b", field="o", comparison=":", value='x") y', view="text")
    assert response.url == "/cards/?q=%28a+or+b%29+o%3A%22x+%29+y%22&view=text"


@pytest.mark.parametrize("view", ["list", "text"])
@pytest.mark.usefixtures("open_draft")
def test_views_mark_proposals_and_keep_words_as_text(client, view):
    assert 'title="Unknown"' in get(client, "!orca", view=view, release="0.56").text
    edit("orca", {"name": "<script>x", "family": "<script>y", "free_text": "[<script>]"})
    page = get(client, '"<script>"', view=view, release="draft").text
    assert "<script>" not in page and "&lt;script&gt;x" in page
    assert page.count('class="proposal"') > 3


@pytest.mark.parametrize("path", ["/cards/", "/api/v1/cards/"])
@pytest.mark.parametrize("view", ["grid", "list", "text"])
def test_queries_stay_flat(client, path, view):
    def count(size):
        query = "in:whales or has:ruling or changed:0.56"
        with CaptureQueriesContext(connection) as queries:
            assert (
                client.get(path, {"q": query, "view": view, "page_size": size}).status_code == 200
            )
        return len(queries)

    count(1)
    assert count(1) == count(75) <= 5


def test_the_help_page_and_the_filters_have_every_field(client):
    page, offered = client.get("/search/").text, get(client).context["filters"]
    for field in SEARCH.fields:
        assert escape(field.meaning) in page
    assert {"t", "y", "kw", "cost", "dmg", "eats", "in", "changed"} <= {
        c.field.key for c in offered
    }


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("dm", "dmg>="),
        ("krill -(k", "krill -(kw:"),
        ("y:aq", "y:Aquatic "),
        ("kw:tac", 'kw:"Pack Tactics" '),
        ('eats:"ice k', 'eats:"Ice Krill" '),
        ("dmg>1 ice kr", 'dmg>1 !"Ice Krill" '),
        ('"creche', "!Crèche "),
        ("in:wh", "in:whales "),
        ("order:d", "order:dmg "),
        ('o:"kw:d', None),
        ("", None),
    ],
)
def test_autocomplete(client, typed, first):
    found = client.get("/search/complete/", {"typed": typed}).json()["completions"]
    assert (found[0]["text"] if found else None) == first


def test_the_builder_takes_the_same_language_but_offers_no_tokens(client):
    found = client.get("/decks/new/cards/", {"q": "is:token or (f:penguin dmg>=3 -kw:dive)"})
    assert [card.slug for card, _ in found.context["results"]] == [
        "emperor-penguin",
        "king-penguin",
    ]
