"""A plan as the API and `--json` give it."""

from typing import Any

from decks.models import PrintRecord
from decks.printing.changes import Changes
from decks.printing.job import Plan
from decks.printing.kit import Item
from decks.printing.packs import Pack


def plan_json(plan: Plan) -> dict[str, Any]:
    return {
        "summary": plan.summary,
        "release": plan.order.release.name,
        "sheets": plan.sheets,
        "pages": plan.pages,
        "cards": plan.cards,
        "legal": plan.is_legal,
        "warnings": plan.all_warnings,
        "digest": plan.digest,
        "packs": [_pack_json(pack) for pack in plan.packs],
    }


def record_json(record: PrintRecord) -> dict[str, Any]:
    return {
        "printed": record.created.isoformat(),
        "release": record.release,
        "revision": record.revision,
        "owner": record.owner_mark,
    }


def _pack_json(pack: Pack) -> dict[str, Any]:
    return {
        "name": pack.name,
        "deck": pack.ordered.deck.reference if pack.ordered else None,
        "owner": pack.owner_mark,
        "items": [_item_json(item) for item in pack.printed],
        "changes": None if pack.changes is None else _changes_json(pack.changes),
    }


def _changes_json(changes: Changes) -> dict[str, Any]:
    return {"since": changes.since} | {
        side: [_item_json(item) | {"reason": reason} for item, reason in swaps]
        for side, swaps in (("take_out", changes.take_out), ("put_in", changes.put_in))
    }


def _item_json(item: Item) -> dict[str, Any]:
    return {"key": item.key, "name": item.name, "part": item.part, "copies": item.copies}
