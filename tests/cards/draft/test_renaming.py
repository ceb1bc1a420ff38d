"""An ability that names a card follows that card's renames."""

import pytest

from cards.draft.editing.batch import LayerState
from cards.games.animalia.judge import answer_scenarios
from cards.pools.draft_state import refresh_draft
from cards.releases.publishing import card_warnings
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


def animal(name, text="", **values):
    whole = NEWT | {"name": name, "cost": "[Kelp]", "corpse_value": 1, "free_text": text}
    return edit(values=whole | values)


def played(slug):
    pool = draft()
    assert refresh_draft("animalia").hash == pool.hash
    assert pool.cards[slug].coverage.plays == "all"
    return pool.game.played_text(pool.cards[slug])


def test_a_wording_follows_a_name_that_it_uses_as_a_noun():
    animal("Wood Lemming", "Other Wood Lemmings you control get +1/+0.", family="Lemming")
    animal("Stoat", "Your Wood Lemmings get +0/+1.")
    renamed = set_values("wood-lemming", name="Forest Lemming")
    scenario = "A: {play: [Stoat, Forest Lemming]}\nexpect: {Forest Lemming: {stats: 1/3}}"
    assert [answer.finding.failures for answer in answer_scenarios(scenario, draft())] == [[]]
    assert "Forest Lemming" in played("wood-lemming") and card_warnings(draft()) == []
    undo(renamed)
    assert "Wood Lemming" in played("stoat")


def test_former_names_are_still_read_when_the_wording_is_edited():
    text = "When Eft is invoked, draw a card.\nYour Stoats get +0/+1."
    animal("Stoat")
    animal("Eft", text)
    before = played("eft")
    set_values("eft", name="Red Eft")
    set_values("stoat", name="Ermine")
    set_values("eft", free_text=text.replace("+0/+1", "+0/+2"))
    assert played("eft") == before.replace("Stoat", "Ermine").replace("+1", "+2")


def test_a_word_that_is_also_a_family_keeps_meaning_the_family():
    animal("Stoat", family="Stoat")
    animal("Eft", "Your Stoats get +0/+1.")
    set_values("stoat", name="Ermine")
    assert "Stoat" in played("eft")
    set_values("stoat", family="Weasel")
    assert "Ermine" in played("eft")


def test_a_tokens_species_follows_the_card_that_goes_by_that_name():
    animal("Stoat")
    animal("Kit", token=True, species="Stoat")
    set_values("stoat", name="Ermine")
    assert draft().cards["kit"].definition.species == "Ermine"
    assert refresh_draft("animalia").cards["kit"].definition.species == "Ermine"
    set_values("stoat", species="Mustela")
    assert draft().cards["kit"].definition.species == "Stoat"


def test_a_species_that_is_only_a_short_name_of_a_card_stays():
    animal("Tadpole", token=True, species="Frog")
    assert draft().cards["tadpole"].definition.species == "Frog"


@pytest.mark.parametrize(
    ("old", "new"),
    [({"family": "Weasel"}, {"family": "Mustelid"}), ({"traits": ["Weasel"]}, {"traits": []})],
)
def test_a_family_or_trait_that_vanishes_does_not_go_unnoticed(old, new):
    animal("Stoat", **old)
    animal("Eft", "Your Weasels get +0/+1.")
    set_values("seal", abilities=draft().cards["eft"].record.values["abilities"])
    gone = set_values("stoat", **new)
    assert draft().cards["eft"].coverage.plays == "none"
    built, worded = card_warnings(draft())
    assert "Seal looks for “Weasel”" in built and worded.startswith("Eft has text that is not")
    undo(gone)
    assert "Weasel" in played("eft") and card_warnings(draft()) == []
