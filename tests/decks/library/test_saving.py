import re

import pytest

from decks.library.loading import saved_deck
from decks.library.saving import update_deck
from decks.models import Deck
from decks.viewers import Viewer
from engine.core.errors import ConflictError, NotFoundError
from tests.decks.helpers import FIVE_SEALS, LEGAL, made_up, made_up_release, read, save


@pytest.mark.parametrize(("name", "stem"), [("Whales", "whales"), ("鯨", "deck"), ("È_x!", "e-x")])
def test_a_slug_has_an_unguessable_suffix(owner, name, stem):
    first, second = save(owner, name=name), save(owner, name=name)
    assert re.fullmatch(rf"{stem}-[a-z2-7]{{16}}", first.slug)
    assert first.slug != second.slug


def test_a_save_adds_a_revision_and_leaves_the_old_one(owner):
    deck = save(owner)
    update_deck(deck.slug, Viewer(owner.pk), based_on=1, source=read(FIVE_SEALS))
    seals = [r.decklist.entries[-1].count for r in deck.revisions.order_by("number")]
    assert seals == [4, 5]
    with pytest.raises(ConflictError):
        deck.revisions.first().save()


def test_the_same_deck_written_another_way_is_no_new_revision(owner):
    deck = save(owner)
    same = read("Aliens\nBreeding Program x3\n\n2 seal\n66 Kelp\n2 Seal")
    assert update_deck(deck.slug, Viewer(owner.pk), source=same).revision == 1


@pytest.mark.parametrize("first", [{"name": "Renamed"}, {"source": "1 Orca"}])
def test_a_stale_save_changes_nothing(owner, first):
    deck = save(owner)
    first = {field: read(value) if field == "source" else value for field, value in first.items()}
    update_deck(deck.slug, Viewer(owner.pk), based_on=1, **first)
    with pytest.raises(ConflictError):
        update_deck(deck.slug, Viewer(owner.pk), based_on=1, source=read(FIVE_SEALS), name="Late")
    assert Deck.objects.exclude(name="Late").get().revisions.count() == 2


@pytest.mark.parametrize("viewer", [Viewer(), Viewer(guest="someone"), Viewer(user_id=10**6)])
def test_only_the_owner_changes_a_deck(owner, viewer):
    deck = save(owner, visibility="public")
    with pytest.raises(NotFoundError):
        update_deck(deck.slug, viewer, name="Mine")


def test_a_deck_follows_a_renamed_card_and_learns_a_new_one(owner):
    revision = save(owner, "4 Seal\n2 Walrus").revisions.get()
    later = made_up_release(made_up("seal", name="Harbour Seal"), made_up("walrus"))
    deck = saved_deck(revision, later)
    assert deck.text == "4 Harbour Seal\n2 Walrus\n"
    assert deck.verdict.copies == {"seal": 4, "walrus": 2}


def test_a_card_that_the_release_lacks_keeps_its_name(owner):
    deck = saved_deck(save(owner, LEGAL).revisions.get(), made_up_release(made_up("kelp")))
    assert "Seal is not in release test." in [problem.message for problem in deck.verdict.problems]
