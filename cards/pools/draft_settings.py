"""Reads and writes the draft's settings: all in it that is no card.

Each is JSON under a key such as `format:draws`, and None is one that does not exist. So one piece
of code records and reverts them all.
"""

from collections.abc import Mapping
from typing import Any

from cards import models
from cards.bulk import insert_rows
from cards.pools.draft_state import read_layers
from cards.pools.rulings import store_guide, stored_guide
from cards.pools.store import batches

LAYERS = "layers"
GUIDE = "guide"
FORMAT = "format:"
RULING = "ruling:"
STARTER = "starter:"


def read_setting(catalog: models.Catalog, key: str) -> Any:
    name = key.partition(":")[2]
    if key.startswith(FORMAT):
        return catalog.format_edits.get(name)
    if key.startswith(RULING):
        return _read_ruling(catalog, name)
    if key.startswith(STARTER):
        return next((row for row in _draft(catalog).starters if row["slug"] == name), None)
    if key == GUIDE:
        return stored_guide(_draft(catalog))
    return [list(layer) for layer in read_layers(catalog.game)]


def write_settings(catalog: models.Catalog, values: Mapping[str, Any]) -> None:
    """Store settings. Layers are never deleted here, since their overrides must go first."""
    rulings = {}
    for key, value in values.items():
        if key.startswith(RULING):
            rulings[key.removeprefix(RULING)] = value
        else:
            _write_setting(catalog, key, value)
    _write_rulings(catalog, rulings)


def _write_setting(catalog: models.Catalog, key: str, value: Any) -> None:
    name = key.partition(":")[2]
    if key.startswith(FORMAT):
        edits = catalog.format_edits | {name: value}
        catalog.format_edits = {k: v for k, v in edits.items() if v is not None}
        catalog.save(update_fields=["format_edits"])
    elif key.startswith(STARTER):
        _write_starter(catalog, name, value)
    elif key == GUIDE:
        store_guide(_draft(catalog), value)
    else:
        for position, (layer, enabled) in enumerate(value):
            state = {"position": position, "enabled": enabled}
            catalog.layers.update_or_create(name=layer, defaults=state)


def describe_setting(key: str) -> str:
    name = key.partition(":")[2]
    if key.startswith(FORMAT):
        return f"the format's {name.replace('_', ' ')}"
    if key.startswith(STARTER):
        return f"the starter {name}"
    if key == GUIDE:
        return "the guide's rulings and rules"
    return "a ruling" if key.startswith(RULING) else "the layers"


def _draft(catalog: models.Catalog) -> models.Release:
    return catalog.releases.get(name=models.DRAFT)


def _read_ruling(catalog: models.Catalog, uuid: str) -> dict[str, Any] | None:
    ruling = models.Ruling.objects.filter(uuid=uuid, cards__catalog=catalog).first()
    if ruling is None:
        return None
    slugs = sorted(ruling.cards.values_list("slug", flat=True))
    return {"cards": slugs, "kind": ruling.kind, "date": str(ruling.date), "text": ruling.text}


def _write_rulings(catalog: models.Catalog, rulings: Mapping[str, Any]) -> None:
    """Store rulings by UUID, many to a statement, since an import may bring thousands."""
    links, fields = models.Ruling.cards.through, ["kind", "date", "text"]
    for uuids in batches(uuid for uuid, value in rulings.items() if value is None):
        models.Ruling.objects.filter(uuid__in=uuids).delete()
    for uuids in batches(uuid for uuid, value in rulings.items() if value is not None):
        rows = [models.Ruling(uuid=u, **{name: rulings[u][name] for name in fields}) for u in uuids]
        models.Ruling.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["uuid"], update_fields=fields
        )
        links.objects.filter(ruling__in=rows).delete()
        named = [(row.pk, slug) for row in rows for slug in rulings[str(row.uuid)]["cards"]]
        ids: dict[str, int] = {}
        for slugs in batches({slug for _, slug in named}):
            ids.update(catalog.cards.filter(slug__in=slugs).values_list("slug", "pk"))
        pairs = ((ruling, ids[slug]) for ruling, slug in named if slug in ids)
        insert_rows(links, ("ruling_id", "card_id"), pairs)


def _write_starter(catalog: models.Catalog, slug: str, value: dict[str, Any] | None) -> None:
    draft = _draft(catalog)
    by_slug = {row["slug"]: row for row in draft.starters} | {slug: value}
    draft.starters = [row for row in by_slug.values() if row is not None]
    draft.save(update_fields=["starters"])
