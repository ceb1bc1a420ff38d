"""An ability that names a card follows that card's renames."""

import pytest

from cards.draft.editing.batch import LayerState
from cards.games.animalia.judge import answer_scenarios
from cards.pools.draft_state import refresh_draft
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values, undo

pytestmark = pytest.mark.django_db


def boosting(name):
    return [{"kind": "static", "affects": {"any_of": [{"name": name}]}, "damage": 1}]


def asked_for(slug):
    """In the draft as edits left it, which must be the draft as it resolves afresh."""
    pool = draft()
    assert refresh_draft("animalia").hash == pool.hash
    return pool.game.names_asked_for(pool.cards[slug].record.values)


def test_it_plays_and_prints_under_the_new_name():
    set_values("seal", abilities=boosting("Minke"))
    set_values("minke", name="Little Whale", damage=2, defense=5)
    assert "named Little Whale" in draft().cards["seal"].text
    scenario = "A: {play: [Seal, Little Whale]}\nexpect: {Little Whale: {stats: 3/5}}"
    assert [answer.finding.failures for answer in answer_scenarios(scenario, draft())] == [[]]


def test_it_follows_a_second_rename_a_revert_and_a_switched_layer():
    set_values("seal", abilities=boosting("Minke"))
    set_values("minke", "names", name="Little Whale")
    second = set_values("minke", "names", name="Piked Whale")
    assert asked_for("seal") == {"Piked Whale"}
    undo(second)
    assert asked_for("seal") == {"Little Whale"}
    change(layers=[LayerState("names", enabled=False)])
    assert asked_for("seal") == {"Minke"}


def test_a_present_name_wins_over_a_former_one():
    set_values("seal", abilities=boosting("minke"))
    set_values("minke", name="Little Whale")
    token = edit(values=NEWT | {"name": "Minke", "token": True})
    assert asked_for("seal") == {"Minke"}
    undo(token)
    assert asked_for("seal") == {"Little Whale"}
