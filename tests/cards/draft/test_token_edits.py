"""An edit of a described token reaches the token that is played, or is refused."""

import pytest

from cards.draft.editing.batch import LayerState
from cards.files.export import export_cards
from cards.pools.draft_state import refresh_draft
from engine.core.errors import InputError
from tests.cards.draft.helpers import change, draft, set_values, undo
from tests.cards.files.helpers import imported
from tests.cards.helpers import DRAW

pytestmark = pytest.mark.django_db

BRIEF = "When this card is invoked, create a 1/1 Vole token."
FULL = BRIEF.replace("token", "token with Small Yield, Burrow and Corpse Value 0")
MORE = "\nWhen this card dies, draw a card."


def made_by(slug):
    pool = draft()
    assert pool.hash == refresh_draft("animalia").hash
    assert pool.cards[slug].coverage.plays == "all"
    (token,) = pool.game.references(pool.cards[slug].record.values)
    return pool.cards[token]


def voles():
    return [slug for slug in draft().cards if "vole" in slug]


@pytest.mark.parametrize("layer", ["sheet", "edits"])
@pytest.mark.parametrize(
    "values",
    [
        {"keywords": ["Burrow", "Fly"]},
        {"traits": ["Furry"], "family": "Rodent"},
        {"abilities": [DRAW]},
        {"free_text": MORE.strip()},
        {"name": "Simba"},
    ],
)
def test_an_addition_is_played_and_outlasts_later_readings(layer, values):
    set_values("seal", "sheet", free_text=FULL)
    slug = made_by("seal").slug
    set_values(slug, layer, **values)
    edited = made_by("seal").definition
    assert made_by("seal").record.values.items() >= values.items()
    set_values("seal", "sheet", free_text=FULL + MORE)
    set_values("orca", "later", free_text=FULL)
    assert made_by("seal").definition == made_by("orca").definition == edited
    assert voles() == [slug]


@pytest.mark.parametrize(
    "values",
    [{"damage": 3}, {"corpse_value": 1}, {"keywords": ["Fly"]}, {"yield": {}}, {"token": False}],
)
def test_a_contradiction_is_refused_and_names_the_cards(values):
    for slug in ("seal", "orca"):
        set_values(slug, "sheet", free_text=FULL)
    before = draft().hash
    with pytest.raises(InputError, match="wording of Orca and Seal"):
        set_values(made_by("seal").slug, **values)
    assert draft().hash == before


def test_only_the_wordings_that_state_a_value_stand_in_its_way():
    set_values("seal", free_text=FULL)
    set_values("orca", free_text=BRIEF)
    with pytest.raises(InputError, match="wording of Seal says"):
        set_values(made_by("orca").slug, corpse_value=2)


def test_a_token_and_its_wording_can_change_together():
    set_values("seal", free_text=FULL)
    slug = made_by("seal").slug
    rows = [{"slug": slug, "damage": 3}, {"slug": "seal", "free_text": FULL.replace("1/1", "3/1")}]
    imported(rows, layer=["edits"])
    assert made_by("seal").definition.damage == 3 and len(voles()) == 1


def test_a_rename_can_be_reverted_and_leaves_no_half_of_a_card():
    set_values("seal", "sheet", free_text=FULL)
    slug = made_by("seal").slug
    undo(set_values(slug, name="Simba"))
    assert made_by("seal").name == "Vole"
    set_values(slug, name="Simba")
    change(layers=[LayerState("sheet", False)])
    token = draft().cards[slug]
    assert token.is_token and token.definition.damage == 1


def test_a_wording_can_take_up_its_tokens_new_name():
    set_values("seal", free_text=FULL)
    set_values(made_by("seal").slug, name="Simba", keywords=["Burrow", "Fly"])
    edited, text = made_by("seal").definition, FULL.replace("Vole", "Simba")
    for wording in (text, text + MORE):
        set_values("seal", free_text=wording)
        assert made_by("seal").definition == edited
    set_values("seal", free_text=text.replace(", Burrow", ""))
    assert not made_by("seal").definition.keywords


def test_importing_again_keeps_what_was_added():
    rows = [{"name": "Seal", "text": FULL}]
    imported(rows, layer=["sheet"])
    set_values(made_by("seal").slug, name="Simba", keywords=["Burrow", "Fly"])
    edited = made_by("seal").definition
    imported(rows, layer=["sheet"], replace=True)
    assert imported(export_cards(draft(), "json", "draft"))["change"] is None
    assert made_by("seal").definition == edited and len(voles()) == 1


def test_the_editor_names_the_cards_that_describe_a_token(designer_client):
    set_values("seal", free_text=FULL)
    page = designer_client.get(f"/design/cards/{made_by('seal').slug}/").text
    assert "described by the wording of" in page and '/design/cards/seal/">Seal</a>' in page
