import pytest
from django.db import IntegrityError

from cards import models
from cards.pools.draft_state import refresh_draft
from cards.pools.lookup import list_releases, open_release
from cards.pools.resolved import ResolvedPool
from cards.pools.shipped import shipped_pool
from cards.pools.store import Starter, starters_to_json
from cards.releases import install as installer
from cards.releases.install import install_shipped_data
from engine.core.errors import ConflictError, InputError
from tests.cards.helpers import OTTER, RELEASES, edit, publish

STRONGER_OTTER = {"cards/a.yaml": {"otter": OTTER | {"damage": 7, "partial": ["yield"]}}}
WITHOUT_NEWT = {"proposals/a.yaml": {}}
SECOND = {"name": "2.0", "starters": True}
NEXT_RELEASE = {"releases.yaml": {"format": {}, "default": "2.0", "releases": [*RELEASES, SECOND]}}


@pytest.fixture
def upgrade(ship, empty_catalog):
    """The small game is installed; `upgrade(changes)` installs a later edition of it."""

    def install(changes=()):
        ship(changes)
        install_shipped_data()

    install()
    return install


def cards(release="draft"):
    return open_release(None, release).pool.cards


@pytest.mark.parametrize("name", ["0.56", "0.56-playtest.1"])
def test_a_stored_pool_reads_back_as_it_shipped(db, name):
    stored, shipped = open_release(None, name).pool, shipped_pool("animalia", name)
    records = [card.record for card in stored.cards.values()]
    assert ResolvedPool(stored.game, stored.format_values, records).hash == shipped.hash
    assert stored.engine_pool.definitions == shipped.engine_pool.definitions


def test_the_draft_starts_as_the_default_release(db):
    draft, default = open_release(None, "draft"), open_release()
    assert (default.name, default.is_default, draft.is_default) == ("0.56-playtest.1", True, False)
    assert (draft.pool.hash, draft.starters) == (default.pool.hash, default.starters)


def test_installing_again_only_looks(db, django_assert_num_queries):
    with django_assert_num_queries(1):
        install_shipped_data()


def test_an_open_release_costs_one_query_and_shares_its_pool(db, django_assert_num_queries):
    first = open_release()
    with django_assert_num_queries(1):
        assert open_release().pool is first.pool


def test_pools_share_the_definitions_that_are_equal(upgrade):
    assert models.Definition.objects.count() == 4  # Kelp, Newt and two Otters
    edit("otter", {"damage": 3})
    assert models.Definition.objects.count() == 5


def test_changed_fixtures_reach_the_draft_and_new_releases_but_rewrite_none(upgrade):
    old_hash = open_release().pool.hash
    upgrade(NEXT_RELEASE | STRONGER_OTTER)
    damages = [cards(name)["otter"].definition.damage for name in ("1.0", "2.0", "draft")]
    assert damages == [2, 7, 7]
    assert cards()["otter"].other_names == ()
    assert open_release(None, "1.0-play").pool.hash == old_hash
    assert models.CardVersion.objects.filter(card__slug="otter").count() == 2
    assert models.CardVersion.objects.filter(card__slug="kelp").count() == 1


def test_an_upgrade_keeps_a_designers_edits_names_and_releases(upgrade):
    models.CardName.objects.create(card=models.Card.objects.get(slug="otter"), name="Loutre")
    published = edit("otter", {"defense": 9})
    publish("mine")
    upgrade(STRONGER_OTTER)
    otter = cards()["otter"]
    assert (otter.definition.damage, otter.definition.defense) == (7, 9)
    assert otter.other_names == ("Loutre",)
    assert open_release(None, "mine").pool.hash == published.hash


def test_an_upgrade_moves_the_default_unless_the_site_chose_one(upgrade):
    upgrade(NEXT_RELEASE)
    assert open_release().name == "2.0"
    models.Catalog.objects.update(chosen_default=models.Release.objects.get(name="1.0"))
    upgrade(NEXT_RELEASE | STRONGER_OTTER)
    assert open_release().name == "1.0"


def test_a_local_release_wins_a_clash_of_names_and_does_not_become_the_default(upgrade):
    mine = edit("otter", {"defense": 9})
    publish("2.0")
    upgrade(NEXT_RELEASE)
    assert open_release(None, "2.0").pool.hash == mine.hash
    assert open_release().name == "1.0-play"


def test_a_local_card_wins_a_clash_of_slugs(upgrade):
    edit("stoat", {"name": "My Stoat", "type": "event"})
    stoat = {"name": "Stoat", "type": "animalia", "damage": 1}
    upgrade(NEXT_RELEASE | {"cards/c.yaml": {"stoat": stoat}})
    assert (cards()["stoat"].name, cards()["stoat"].definition.damage) == ("My Stoat", None)
    assert cards("2.0")["stoat"].name == "Stoat"


def test_a_local_starter_wins_a_clash_of_slugs(upgrade):
    mine = Starter("river", "The real list", "", {"otter": 1, "kelp": 69})
    models.Release.objects.filter(name="draft").update(starters=starters_to_json([mine]))
    upgrade(NEXT_RELEASE | {"starters/river.txt": "70 Kelp"})
    assert open_release(None, "draft").starters == {"river": mine}
    assert list(open_release(None, "draft").starters["river"].cards) == ["otter", "kelp"]
    assert open_release().starters["river"].cards == {"kelp": 70}


def test_a_withdrawn_card_leaves_the_draft_but_keeps_its_identity(upgrade):
    upgrade(WITHOUT_NEWT)
    assert "newt" not in cards()
    assert models.Card.objects.filter(slug="newt").exists()


def test_a_withdrawn_card_stays_if_a_designer_worked_on_it(upgrade):
    edit("newt", {"damage": 1})
    upgrade(WITHOUT_NEWT)
    assert cards()["newt"].definition.damage == 1


def test_a_layer_that_no_longer_fits_holds_back_only_the_draft(upgrade, caplog):
    before = edit("otter", {"defense": 9})
    as_event = {"cards/a.yaml": {"otter": {"name": "Otter", "type": "event"}}}
    upgrade(NEXT_RELEASE | as_event | WITHOUT_NEWT)
    assert "otter.defense" in caplog.text
    assert cards("2.0")["otter"].definition.type == "event"
    assert refresh_draft("animalia").hash == before.hash
    edit("otter", {"cost": "[Kelp]"})
    install_shipped_data()
    assert cards()["otter"].definition.type == "event"


def test_a_failed_install_changes_nothing(upgrade, monkeypatch):
    def fail(game):
        raise OSError("disk full")

    before = list_releases()
    monkeypatch.setattr(installer, "refresh_draft", fail)
    with pytest.raises(OSError, match="disk full"):
        upgrade(NEXT_RELEASE | STRONGER_OTTER)
    assert list_releases() == before
    assert models.CardVersion.objects.count() == 2


def test_the_draft_follows_the_order_and_switches_of_layers(upgrade):
    edit("otter", {"damage": 5}, layer="high", position=2)
    assert edit("otter", {"damage": 4}).cards["otter"].sources["damage"] == "high"
    models.Layer.objects.filter(name__in=["high", "proposals"]).update(enabled=False)
    pool = refresh_draft("animalia")
    assert (pool.cards["otter"].definition.damage, pool.find("Newt")) == (4, None)


def test_a_bad_edit_is_undone(upgrade):
    with pytest.raises(InputError):
        edit("otter", {"cost": "[Gold]"})
    assert not models.Layer.objects.filter(name="edits").exists()


@pytest.mark.parametrize("model", [models.CardVersion, models.Definition, models.Pool])
def test_saved_history_cannot_change(db, model):
    with pytest.raises(ConflictError):
        model.objects.first().save()


@pytest.mark.parametrize("name", ["mine", "0.56-playtest.1"])
def test_a_published_or_shipped_release_cannot_move(db, name):
    publish("mine")
    release = models.Release.objects.get(name=name)
    release.pool = models.Release.objects.get(name="0.56").pool
    with pytest.raises(ConflictError):
        release.save()


@pytest.mark.parametrize("name", ["rulebook", "Rulebook", "proposal", "Proposals"])
def test_a_layer_cannot_pass_for_a_source(db, name):
    with pytest.raises(IntegrityError):
        models.Layer.objects.create(catalog_id="animalia", name=name, position=1)
