from django.db import transaction

from cards.models import Card, Layer, Override, Release
from cards.plugins.registry import find_game
from cards.pools.draft_state import refresh_draft
from cards.pools.layering import Base, CardStack, Patch, resolve_pool
from cards.pools.lookup import OpenRelease

DRAW = {"kind": "triggered", "when": {"event": "invoked"}, "effects": [{"do": "draw", "count": 2}]}
PROPOSED_DRAW = DRAW | {"effects": [{"do": "draw", "count": 3}], "proposed": True}
HINT = {"kind": "unstated", "hint": "it survives somehow"}

OTTER = {"name": "Otter", "type": "animalia", "damage": 2, "yield": {"Small": 1}}
KELP = {"name": "Kelp", "type": "resource", "basic": True, "resource_types": ["Kelp"]}
RELEASES = [{"name": "1.0"}, {"name": "1.0-play", "layers": ["proposals"], "starters": True}]
SMALL_GAME = {
    "releases.yaml": {"format": {}, "default": "1.0-play", "releases": RELEASES},
    "cards/a.yaml": {"otter": OTTER | {"partial": ["yield"], "also_named": ["Lutra"]}},
    "cards/b.yaml": {"kelp": KELP},
    "proposals/a.yaml": {
        "otter": {"defense": 3, "yield": {"Small": 1, "Aquatic": 1}, "reason": "It swims."},
        "newt": {"name": "Newt", "type": "animalia"},
    },
    "starters.yaml": {"river": {"name": "River"}},
    "starters/river.txt": "4 Otter\n66 Kelp\n",
}


def pool_of(*stacks, **numbers):
    return resolve_pool(find_game(None), numbers, stacks)


def stack(slug, name, **values):
    return CardStack(slug, Base({"name": name, "type": "animalia"} | values))


def release_of(*stacks):
    return OpenRelease("animalia", "test", pool_of(*stacks))


def otter(*patches, partial=(), **values):
    """The Otter, resolved under (layer, values) pairs."""
    layers = tuple(Patch(layer, fields) for layer, fields in patches)
    return pool_of(CardStack("otter", Base(OTTER | values, partial), layers)).cards["otter"]


@transaction.atomic
def edit(slug, values, layer="edits", position=1, reason=""):
    """What a designer's change does to the tables."""
    card, _ = Card.objects.get_or_create(catalog_id="animalia", slug=slug)
    row, _ = Layer.objects.get_or_create(catalog_id="animalia", name=layer, position=position)
    Override.objects.update_or_create(
        card=card, layer=row, defaults={"values": values, "reason": reason}
    )
    return refresh_draft("animalia")


def publish(name):
    draft = Release.objects.get(catalog="animalia", name="draft")
    return Release.objects.create(catalog=draft.catalog, name=name, pool=draft.pool)
