"""Changes in words, and the values that they come to."""

import pytest

from cards.pools.differences import compare_pools
from cards.pools.lookup import open_release
from decks.lab.whatif.contrast import Contrast
from engine.core.errors import InputError
from tests.decks.helpers import default_release


def tried(*sentences, release=None):
    release = release or default_release()
    changes = compare_pools(release.pool, Contrast.of(release, release, sentences).after.pool)
    cards = {(c.after.slug, f.field): f.after.value for c in changes.changed for f in c.fields}
    return cards | {rule.field: rule.after.value for rule in changes.format}


@pytest.mark.parametrize(
    ("sentence", "cost"),
    [
        ("Orca needs 3 Kelp", "3[Kelp] [Aquatic+Bird] [Aquatic]"),
        ("orca NEEDS three kelps.", "3[Kelp] [Aquatic+Bird] [Aquatic]"),
        ("Orca needs 2 Bird+Aquatic, 1 Kelp", "[Kelp] 2[Aquatic+Bird] [Aquatic]"),
        ("Orca needs no Kelp", "[Aquatic+Bird] [Aquatic]"),
        ("Orca needs 0 Aquatic", "2[Kelp] [Aquatic+Bird]"),
        ("Orca needs 0 Kelp, 2 Aquatic", "[Aquatic+Bird] 2[Aquatic]"),
        ("Orca needs Aquatic, Aquatic and no Kelp", "[Aquatic+Bird] 2[Aquatic]"),
        ("Orca also needs a Bush", "2[Kelp] [Aquatic+Bird] [Aquatic] [Bush]"),
        ("Orca also needs a Kelp", "3[Kelp] [Aquatic+Bird] [Aquatic]"),
        ("Orca costs Kelp x2, Small", "2[Kelp] [Small]"),
        ("Orca costs nothing", ""),
        ("Orca: cost = [Kelp] 2[Small]", "[Kelp] 2[Small]"),
        ("Orca's diet is 2 Small", "2[Kelp] 2[Small]"),
        ("Orca resource cost: 1 Tree", "[Tree] [Aquatic+Bird] [Aquatic]"),
    ],
)
def test_costs(sentence, cost):
    assert tried(sentence) == {("orca", "cost"): cost}


@pytest.mark.parametrize(
    ("sentence", "values"),
    [
        ("Blue Whale needs 12 Plankton", {("blue-whale", "cost"): "12[Plankton]"}),
        ("blue-whale cv 19", {("blue-whale", "corpse_value"): 19}),
        ("Orca: Corpse Value -> 19", {("orca", "corpse_value"): 19}),
        ("Orca has 19 damage and defence 18", {("orca", "damage"): 19, ("orca", "defense"): 18}),
        ("Orca is a 19/18", {("orca", "damage"): 19, ("orca", "defense"): 18}),
        ("Orca loses hunt", {("orca", "keywords"): ["Dive"]}),
        ("Orca gains fly", {("orca", "keywords"): ["Hunt", "Dive", "Fly"]}),
        ("Orca yields 2 Large", {("orca", "yield"): {"Large": 2}}),
        ("Orca copy limit 1", {("orca", "copy_limit"): 1}),
        ("Orca is retired", {("orca", "retired"): True}),
        ("victory at 30", {"victory_target": 30}),
        ("victory_target=30", {"victory_target": 30}),
        ("The opening hand is 6", {"hand_size": 6}),
        ("first turn draws: 0", {"first_turn_draws": 0}),
        ("copy limit 3", {"copy_limit": 3}),
    ],
)
def test_other_values(sentence, values):
    assert tried(sentence) == values


def test_a_sentence_builds_on_the_one_before():
    assert tried("Orca costs 2 Small, Bush", "Orca needs 1 Small") == {
        ("orca", "cost"): "[Small] [Bush]"
    }


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Blu Whale needs 12 Plankton", "Did you mean Blue Whale"),
        ("Blue Whale needs 2 Kelp", "also needs"),
        ("Blue Whale needs 12 Planktn", "Plankton"),
        ("Blue Whale needs 12", "2 Kelp"),
        ("Blue Whale needs 16 Plankton", "changes nothing"),
        ("Orca needs 2 Aquatic 0 Kelp", "needs no Kelp, 2 Plankton"),
        ("Orca damage +1", "not how much it moves"),
        ("Orca has +1 damage", "has 6 damage"),
        ("Orca costs +1 Kelp", "not how much it moves"),
        ("Orca costs 1 more Kelp", "More"),
        ("victory +5", "not how much it moves"),
        ("Orca damage = 2.5", "whole number"),
        ("Orca damage ?", "known value"),
        ("Orca gains Hnut", "Hunt"),
        ("Orca loses Fly", "has no keyword Fly"),
        ("Orca diet 2 Kelp", "Give the whole"),
        ("Orca name = Bob", "cannot be tried"),
        ("Kelp has 3 damage", "has no damage"),
        ('Orca abilities [{"kind": "nonsense"}]', "nonsense"),
        ("victory at 0", "“victory at 0”: Give 1 or more."),
        ("hand size 99", "larger than the main deck"),
        ("make it better", "no change that can be read"),
        ("", "no change that can be read"),
    ],
)
def test_what_is_refused(sentence, words):
    with pytest.raises(InputError) as refusal:
        tried(sentence)
    assert words in refusal.value.message


def test_part_of_an_unknown_cost_is_refused():
    release = open_release(name="0.56")
    card = next(c for c in release.pool.cards.values() if c.sources["cost"] == "unknown")
    with pytest.raises(InputError, match="is unknown"):
        tried(f"{card.slug} needs 2 Kelp", release=release)


def test_too_many_changes(set_limits):
    set_limits(unsaved_changes=1)
    with pytest.raises(InputError, match="At most 1"):
        tried("victory at 30", "draws 3")


def test_a_new_wording_is_read_with_its_keywords_and_tokens():
    release = default_release()
    first = "Seal: text = Fly. When this card is invoked, create a 1/1 Vole token."
    contrast = Contrast.of(release, release, [first])
    (vole,), seal = contrast.changes.added, contrast.after.card("seal")
    assert seal.coverage.plays == "all" and "Fly" in seal.definition.keywords
    assert "1/1 Vole" in seal.game.played_text(seal) and "yield" in vole.proposed_fields
    assert contrast.after.pool.engine_pool.definitions[vole.slug].token
    values = tried(first, "Seal: text = When this card is invoked, draw a card.")
    assert "Fly" not in values.get(("seal", "keywords"), ())
    assert values["seal", "abilities"][0]["effects"][0]["do"] == "draw"
