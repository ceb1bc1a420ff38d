"""Export, then import, is the identity."""

import random

import pytest
from django.db import transaction

from cards.draft.editing.batch import CardEdit
from cards.files.export import CONTENT_TYPES, export_cards
from cards.files.importing.importer import apply_import
from cards.pools.lookup import open_release
from tests.cards.draft.helpers import change, draft, set_values, shown
from tests.cards.files.helpers import asking, imported

pytestmark = pytest.mark.django_db

TEXTS = ["=1+1", "-", "?", "007", "Crèche, “big”; 'x'", "a\nb", "+2 Damage", "北極熊", "yes"]
DRAW = {"kind": "triggered", "when": {"event": "invoked"}, "effects": [{"do": "draw"}]}
CHOICES = {
    "damage": [None, 0, 5, 999],
    "cost": [None, "", "2[kelp] [Small+Mammal]", "[Sacrifice Resource]"],
    "yield": [None, {}, {"Mammal": 2, "Small": 1}],
    "keywords": [None, [], ["Echo", "Debilitating Venom 2"]],
    "abilities": [None, [], [DRAW]],
    "free_text": [None, "", *TEXTS],
    "family": [None, "", *TEXTS[:5]],
    "traits": [[], ["Wet, cold", "-"]],
    "copy_limit": [None, 0, 7],
    "retired": [True, False],
}


def edit_at_random(rng):
    yields = [*draft().format.yields, "Mammal"]
    change(format={"yields": yields, "print_only_keywords": ["Echo"], "hand_size": 6})
    animals = [c.slug for c in draft().cards.values() if c.record.values["type"] == "animalia"]
    new = [{"name": f"{text} {n}", "type": "animalia"} for n, text in enumerate(TEXTS[:5])]
    animals = rng.sample(animals, 10) + list(change(cards=[CardEdit(values=v) for v in new]).slugs)
    for layer in ("edits", "balance"):
        edits = [CardEdit(slug=slug, layer=layer, values=some_values(rng)) for slug in animals]
        change(cards=edits)
    change(cards=[CardEdit(slug=rng.choice(animals), drop_proposals=True)])
    set_values("orca", layer=rng.choice(["edits", "balance"]), name="Killer Whale")


def some_values(rng):
    return {field: rng.choice(CHOICES[field]) for field in rng.sample(list(CHOICES), 4)}


@pytest.mark.parametrize("seed", range(3))
def test_importing_an_export_changes_nothing(seed):
    edit_at_random(random.Random(seed))
    for kind in CONTENT_TYPES:
        for layer in ("edits", "fresh"):
            export = export_cards(draft(), kind, "draft")
            report = apply_import(asking(export, layer=[layer]), None)
            assert (report["change"], report["changed"]) == (None, []), kind
            assert len(report["unchanged"]) == len(draft().cards)


@pytest.mark.parametrize("kind", CONTENT_TYPES)
def test_another_site_gets_the_same_values_from_an_export(kind):
    with transaction.atomic():
        edit_at_random(random.Random(kind))
        ours = draft()
        transaction.set_rollback(True)
    imported(export_cards(ours, kind, "draft"), add_yields=True, add_keywords=True)
    assert draft().cards.keys() == ours.cards.keys()
    for slug, card in ours.cards.items():
        theirs = draft().cards[slug]
        assert set(card.proposed_fields) <= {*theirs.proposed_fields, "abilities"}
        for field in set(card.sources) - {*card.unknown_fields, *card.proposed_fields}:
            assert (theirs.record.values[field] or None) == (card.record.values[field] or None)


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_old_exports_stand_ins_never_replace_real_values(release, kind):
    set_values("orca", damage=9)
    report = imported(export_cards(open_release(name=release).pool, kind, release))
    assert report["change"] is None
    assert shown("orca", "damage") == (9, "edits")
