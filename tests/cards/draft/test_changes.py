"""Reverts, conflicts, upgrades, and what a change costs."""

import random
from contextlib import suppress

import pytest

from cards import models
from cards.catalog.history import recent_changes
from cards.draft.editing.batch import CardEdit, LayerState, RulingEdit
from cards.games.animalia.catalog import Animalia
from cards.pools.draft_state import FORMER_DRAFTS_KEPT, read_cards, read_layers, refresh_draft
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName, Printing, ResolvedPool
from cards.pools.rulings import editable_rulings
from cards.pools.store import Starter, forget_pools
from cards.releases.install import install_shipped_data
from engine.core.errors import ConflictError, InputError
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values, shown, undo
from tests.cards.helpers import DRAW, SMALL_GAME, publish

pytestmark = pytest.mark.django_db

MAKES_RABBITS = DRAW | {"effects": [{"do": "create", "tokens": ["rabbit-token"]}]}
BATCHES = [
    {"cards": [CardEdit(slug="orca", values={"damage": 1, "name": "Blackfish"})]},
    {"cards": [CardEdit(slug="orca", layer="a", values={"damage": None, "name": "Wolf"})]},
    {"cards": [CardEdit(slug="orca", layer="b", values={"damage": 2, "artwork": "a" * 64})]},
    {"cards": [CardEdit(slug="seal", values={"abilities": [MAKES_RABBITS]})]},
    {"cards": [CardEdit(slug="rabbit-token", layer="a", values={"damage": 9})]},
    {"cards": [CardEdit(slug="seal", confirm=["damage"], drop_proposals=True)]},
    {"cards": [CardEdit(slug="seal", names=[OtherName("Robbe", "de")])]},
    {"cards": [CardEdit(slug="seal", printings=[Printing("A", "1", "Pup")])]},
    {"cards": [CardEdit(layer="b", values=NEWT)]},
    {"format": {"draws": 3, "print_only_keywords": ["Glow"]}},
    {"layers": [LayerState("a", False)]},
    {"layers": [LayerState("proposals", False)]},
    {
        "layers": [LayerState("a"), LayerState("b"), LayerState("edits")],
        "layer_order": ["b", "edits", "a"],
    },
    {"replace_layers": ["edits"]},
    {"rulings": [RulingEdit(cards=["orca"], text="It swims.")]},
    {"starters": [Starter("whales", "Real", "", {"orca": 4}), Starter("new", "New", "", {})]},
]


def everything():
    states = {
        slug: card.state
        for slug, card in read_cards("animalia").items()
        if card.state.overrides or card.base
    }
    rulings = [ruling.text for ruling in editable_rulings("animalia", "orca")]
    starters = open_release(name="draft").starters
    return draft().hash, states, read_layers("animalia"), rulings, starters


@pytest.mark.parametrize("batch", BATCHES)
def test_any_change_is_reverted_and_so_is_its_revert(batch):
    set_values("orca", name="Sea Wolf", defense=3)
    before = everything()
    applied = change(**batch)
    after = everything()
    assert after != before
    reverted = undo(applied)
    assert everything() == before
    assert undo(applied).change is None
    undo(reverted)
    assert everything() == after


@pytest.mark.parametrize("seed", range(3))
def test_the_draft_is_always_what_resolving_it_afresh_gives(seed):
    chance, made = random.Random(seed), []
    for _ in range(20):
        with suppress(InputError):
            is_revert = made and chance.random() < 0.3
            applied = undo(chance.choice(made)) if is_revert else change(**chance.choice(BATCHES))
            made += [applied] if applied.change else []
        assert draft().hash == refresh_draft("animalia").hash
    assert len(made) > 5
    forget_pools()
    pool = draft()
    records = [card.record for card in pool.cards.values()]
    assert ResolvedPool(pool.game, pool.format_values, records).hash == pool.hash


def test_a_revert_keeps_later_work_on_other_fields():
    first = set_values("orca", damage=11)
    set_values("orca", defense=12)
    undo(first)
    assert (shown("orca", "damage")[1], shown("orca", "defense")) == ("proposal", (12, "edits"))


@pytest.mark.parametrize(
    ("first", "later", "told"),
    [
        (
            {"cards": [CardEdit(slug="orca", values={"damage": 1})]},
            {"cards": [CardEdit(slug="orca", values={"damage": 2})]},
            "set damage in edits to 2",
        ),
        (
            {"cards": [CardEdit(values=NEWT)]},
            {"cards": [CardEdit(slug="newt", values={"cost": ""})]},
            "set cost",
        ),
        ({"format": {"draws": 3}}, {"format": {"draws": 4}}, "draws to 4"),
        (
            {"format": {"print_only_keywords": ["Glow"]}},
            {"cards": [CardEdit(slug="orca", values={"keywords": ["Glow"]})]},
            "Glow",
        ),
    ],
)
def test_a_revert_over_later_work_is_a_conflict(first, later, told):
    applied = change(**first)
    change(**later)
    before = everything()
    with pytest.raises(ConflictError, match=told):
        undo(applied)
    assert everything() == before


def test_reverting_a_released_cards_creation_retires_it():
    added = edit(values=NEWT)
    publish("1")
    undo(added)
    assert shown("newt", "retired") == (True, "edits")


def test_only_a_change_to_the_same_thing_conflicts():
    set_values("orca", damage=11)
    change(format={"draws": 3})
    assert edit("seal", layer="new", values={"damage": 1}, based_on=0).change
    assert change(format={"hand_size": 6}, based_on=0).change
    assert edit("orca", values={"damage": 11}, based_on=0).change is None
    with pytest.raises(ConflictError, match="draws to 3"):
        change(format={"draws": 1}, based_on=0)


def test_switching_a_layer_is_in_the_history_of_its_cards():
    seen = set_values("orca", damage=11).revision
    change(layers=[LayerState("edits", False)])
    latest = recent_changes("animalia", "orca")[0]
    assert latest.change.summary == "Switched the layer edits off"
    assert latest.differences[0].before.value == 11
    with pytest.raises(ConflictError, match="Switched the layer edits off"):
        edit("orca", values={"damage": 12}, based_on=seen)


def test_old_drafts_go_unless_something_points_at_them():
    published = set_values("orca", damage=100).pool.hash
    publish("1")
    for damage in range(FORMER_DRAFTS_KEPT + 5):
        set_values("orca", damage=damage)
    catalog = models.Catalog.objects.get(game="animalia")
    assert catalog.pools.count() == FORMER_DRAFTS_KEPT + catalog.releases.count()
    forget_pools()
    assert open_release(name="1").pool.hash == published


def test_an_edit_parses_only_its_card(monkeypatch):
    parsed, parse = [], Animalia.parse_definition

    def watched(game, values, card_format):
        parsed.append(values["slug"])
        return parse(game, values, card_format)

    monkeypatch.setattr(Animalia, "parse_definition", watched)
    set_values("orca", damage=1, abilities=[])
    assert parsed == ["orca"]


def test_many_cards_take_few_queries(django_assert_max_num_queries):
    cards = [CardEdit(values=NEWT | {"name": f"Newt {number}"}) for number in range(300)]
    with django_assert_max_num_queries(55):
        change(cards=cards)


def test_a_designers_format_and_dropped_proposals_survive_an_upgrade(empty_catalog, ship):
    ship()
    install_shipped_data()
    usual = list(draft().format.yields)
    change(format={"draws": 5, "yields": [*usual, "Spiny"]})
    edit("otter", drop_proposals=True)
    newer = {"draws": 3, "hand_size": 6, "yields": [*usual, "Scaly"]}
    ship({"releases.yaml": SMALL_GAME["releases.yaml"] | {"format": newer}})
    install_shipped_data()
    numbers = draft().format
    assert (numbers.draws, numbers.hand_size, numbers.yields[-2:]) == (5, 6, ("Spiny", "Scaly"))
    assert shown("otter", "defense") == (None, "unknown")
