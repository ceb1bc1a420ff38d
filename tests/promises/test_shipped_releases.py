"""A shipped release never changes. docs/maintainers/architecture.md says how new cards ship."""

import shutil

import pytest
import yaml
from django.conf import settings
from django.test import override_settings

from animalia_site.operations.database.setup import prepare
from cards.models import Release
from cards.plugins.registry import GAMES
from cards.pools.lookup import list_releases, open_release
from cards.pools.resolved import content_hash
from tests.inside import inside
from tests.processes import new_installation
from tests.site.backup.helpers import MADE, api_of

pytestmark = pytest.mark.usefixtures("own_databases")

# Add a line for each new release, and never change one. The pool's hash, then the starters'.
NO_STARTERS = "4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945"
PINNED = {
    ("animalia", "0.56"): (
        "bebe72e0e269db443e42a6703f0e51b0ab94ec6989fdde8a71bb1e19f7f90c1c",
        NO_STARTERS,
    ),
    ("animalia", "0.56-playtest.1"): (
        "a5c901a5a7cd9b2c9428422e79df60273ce122c538b39dc1198c35ac56db3249",
        "45bd6ed1f9beb5c881d649f5988d5b24e2b289286833839fdfe51b4049ecea79",
    ),
    ("boss", "demo.1"): (
        "bfad3a5e4220d4d7e9794ca448b7e8105b8e40baa2f5e17b7c26bbf35f19d00e",
        "5284ab82adcd043e4b9006a830bc67708ddecfb800b3ff0c15c0dbdb38905fde",
    ),
    ("oceans", "facts"): (
        "874ec4de5b81c7f9d973d49ec82fefdb800d2f57394c4146e4111b006541eed3",
        NO_STARTERS,
    ),
}
NEW_CARDS = {
    "glass-shrimp": {"name": "Glass Shrimp", "type": "animalia", "damage": 2},
    "paper-heron": {"name": "Paper Heron", "type": "animalia", "damage": 5},
    "sea-wolf": {"name": "Sea Wolf", "type": "animalia"},
}


def shipped_hashes():
    releases = (one for game in GAMES for one in list_releases(game) if one.is_shipped)
    return {(one.game, one.name): (one.pool_hash, hash_of_starters(one)) for one in releases}


def hash_of_starters(release):
    return content_hash([[s.slug, list(s.cards.items())] for s in release.starters.values()])


def edit_yaml(path, change):
    content = yaml.safe_load(path.read_bytes())
    change(content)
    path.write_text(yaml.safe_dump(content, sort_keys=False))


@pytest.fixture(scope="module")
def next_edition(tmp_path_factory):
    """Today's fixtures with new cards, a sturdier Seal, and names that the site has used too."""
    root = tmp_path_factory.mktemp("edition")
    game = shutil.copytree(settings.FIXTURES_DIR, root, dirs_exist_ok=True) / "animalia"
    shutil.copytree(game, root / "earlier" / "99" / "animalia")
    releases = [
        {"name": name, "layers": ["proposals"], "starters": True} for name in ("club.1", "9")
    ]
    edit_yaml(game / "releases.yaml", lambda all: all.update(default="9", releases=releases))
    edit_yaml(game / "cards/sea-animals.yaml", lambda all: all["seal"].update(damage=4, defense=6))
    edit_yaml(game / "starters.yaml", lambda all: all.update(pod={"name": "Shipped pod"}))
    (game / "starters/pod.txt").write_text("70 Kelp\n")
    (game / "cards/new.yaml").write_text(yaml.safe_dump(NEW_CARDS))
    return root


def test_the_shipped_releases_have_their_hashes(db):
    assert shipped_hashes() == PINNED


def test_an_upgrade_brings_new_cards_and_spares_a_designers_work(used, next_edition):
    with inside(used):
        revision = api_of("designer").get("/api/v1/draft/").json()["revision"]
        renaming = {"values": {"name": "Sea Wolf"}, "reason": "Fiercer.", "based_on": revision}
        assert api_of("designer").patch("/api/v1/draft/cards/orca/", renaming).status_code == 200
        releases = list(Release.objects.exclude(name="draft").order_by("pk").values())
        with override_settings(FIXTURES_DIR=next_edition):
            prepare(upgrade=False)

        *kept, added = Release.objects.exclude(name="draft").order_by("pk").values()
        assert (kept, added["name"], open_release().name) == (releases, "9", "club.1")
        shipped, draft = open_release(None, "9"), open_release(None, "draft")
        seals = [release.card("seal").definition for release in (shipped, draft)]
        assert [(seal.damage, seal.defense) for seal in seals] == [(4, 6), (8, 6)]
        assert draft.card("glass-shrimp").sources["damage"] == "rulebook"
        assert draft.card("seal").record.artwork == MADE["artwork"]
        assert draft.pool.format.victory_target == 35
        # The local one wins each clash of names.
        assert draft.card("paper-heron").definition.damage == 1
        assert draft.pool.find("Sea Wolf").slug == "orca"
        assert (draft.starters["pod"].name, shipped.starters["pod"].name) == ("Pod", "Shipped pod")
        undo = f"/api/v1/draft/changes/{MADE['last_change']}/revert/"
        assert api_of("designer").post(undo, {"reason": "No."}).status_code < 300
        assert open_release(None, "draft").card("seal").definition.damage == 9


def test_a_site_that_starts_on_a_later_edition_has_the_earlier_releases(tmp_path, next_edition):
    with (
        new_installation(tmp_path) as new,
        inside(new),
        override_settings(FIXTURES_DIR=next_edition),
    ):
        prepare(upgrade=False)
        assert shipped_hashes().items() > PINNED.items()
        assert open_release().name == "9"
