"""An impact report counts the decks that it may not name."""

import json

import pytest
from django.core.management import call_command

from cards.pools.memo import forget_results
from tests.cards.draft.helpers import NEWT, change, edit, set_values
from tests.decks.helpers import ALIENS, save

IMPACT = "/api/v1/impact/"
TO_DRAFT = {"from": "0.56-playtest.1", "to": "draft"}
ONE_ILLEGAL = "Of 2 decks not listed here, such as others' private ones, 1 becomes illegal."
ALL_WELL = "No deck's legality changes"


@pytest.fixture
def secret(stranger):
    """Two private decks, of which one holds Minke."""
    save(stranger, f"70 Kelp\n{ALIENS}", "Hush")
    return save(stranger, f"66 Kelp\n4 Minke\n{ALIENS}", "Secret pod")


def others(client, **query):
    return client.get(IMPACT, query).json()["other_decks"]


def counts(count, become_illegal=0, become_legal=0, unchecked=0):
    return {
        "count": count,
        "become_illegal": become_illegal,
        "become_legal": become_legal,
        "unchecked": unchecked,
    }


def test_every_report_counts_a_private_deck_and_names_none(
    secret, designer_client, designer_api, finish, capsys
):
    set_values("minke", retired=True)
    call_command("impact", *TO_DRAFT.values(), "--games=1", "--jobs=1", "--json")
    texts = [
        json.loads(capsys.readouterr().out)["summary"],
        designer_client.post("/lab/impact/draft/", TO_DRAFT).text,
        designer_client.get("/lab/impact/").text,
        designer_api.get(IMPACT, TO_DRAFT).text,
    ]
    for text in (text.replace("&#x27;", "'") for text in texts):
        assert ONE_ILLEGAL in text and ALL_WELL not in text
        assert "Secret pod" not in text and secret.slug not in text
    assert others(designer_api, **{"from": "draft"}) == counts(2, become_legal=1)


def test_a_change_that_breaks_no_deck_says_so(secret, designer_api):
    set_values("minke", damage=9)
    answer = designer_api.get(IMPACT, TO_DRAFT).json()
    assert ALL_WELL in answer["summary"] and answer["other_decks"] == counts(2)


def test_a_rule_and_a_new_card_reach_decks_that_hold_no_changed_card(
    secret, stranger, designer_api
):
    save(stranger, f"69 Kelp\n1 Newt\n{ALIENS}", "Early")
    edit(values=NEWT)
    assert others(designer_api, **TO_DRAFT) == counts(3, become_legal=1)
    change(format={"main_size": 60})
    assert others(designer_api, **TO_DRAFT) == counts(3, become_illegal=2)


def test_only_a_designer_learns_anything_of_private_decks(secret, designer_api, owner_api, api):
    tried = {"changes": "Minke copy limit 3"}
    assert others(designer_api, **tried) == counts(2, become_illegal=1)
    for client in (owner_api, api):
        assert others(client, **tried) is None
        assert ALL_WELL not in client.get(IMPACT, {"changes": "Minke has 9 damage"}).text


def test_decks_past_a_limit_are_counted_or_said_to_be_unchecked(
    secret, designer, designer_api, set_limits, monkeypatch
):
    save(designer, f"67 Kelp\n3 Minke\n{ALIENS}", "Mine")
    set_values("minke", retired=True)
    set_limits(impact_decks=0)
    assert others(designer_api, **TO_DRAFT) == counts(3, become_illegal=2)
    monkeypatch.setattr("decks.lab.whatif.other_decks.MOST_CHECKED", 1)
    forget_results()
    assert others(designer_api, **TO_DRAFT) == counts(3, become_illegal=1, unchecked=1)
