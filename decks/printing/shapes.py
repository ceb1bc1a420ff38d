"""The JSON of a print plan and of a record, for the API, its schema and `proxies --json`."""

from typing import Annotated

from msgspec import Meta, Struct

from cards.plugins.registry import GAMES
from cards.web.shapes import about
from decks import models
from decks.printing.interface import PRINTINGS
from decks.printing.kit import Swap
from decks.printing.packs import Pack
from decks.printing.plan import Plan

_PRINTINGS = filter(None, map(PRINTINGS.find, GAMES.values()))
_CATEGORIES = list(dict.fromkeys(name for each in _PRINTINGS for name in each.categories))


class PrintItem(Struct):
    key: Annotated[str, about("A card's slug, or the key of a write-in token or a counter.")]
    name: str
    part: Annotated[str, Meta(extra_json_schema={"enum": _CATEGORIES})]
    copies: int


class PrintSwap(PrintItem):
    reason: str


class PrintChanges(Struct):
    since: str
    take_out: list[PrintSwap]
    put_in: list[PrintSwap]


class PrintPack(Struct):
    name: str
    deck: str | None
    owner: Annotated[str, about("The mark on its cards.")]
    items: Annotated[list[PrintItem], about("What goes on the sheets.")]
    changes: Annotated[PrintChanges | None, about("Null without `since`.")]


class PrintPlan(Struct):
    summary: str
    release: str
    sheets: Annotated[int, about("Sheets of paper: 0 if nothing has changed.")]
    pages: Annotated[int, about("Pages of the PDF, backs included.")]
    cards: int
    legal: bool
    warnings: list[str]
    digest: Annotated[str, about("It changes with the decks' lists and cards.")]
    packs: Annotated[list[PrintPack], about("One for each deck, or one for a search.")]


class PrintRecord(Struct):
    # Text, because msgspec would write a datetime's +00:00 as Z.
    printed: Annotated[str, Meta(extra_json_schema={"format": "date-time"})]
    release: str
    revision: Annotated[int | None, about("Null for a starter.")]
    owner: Annotated[str, about("The mark on its cards.")]


def plan_json(plan: Plan) -> PrintPlan:
    return PrintPlan(
        summary=plan.summary,
        release=plan.order.release.name,
        sheets=plan.sheets,
        pages=plan.pages,
        cards=plan.cards,
        legal=plan.is_legal,
        warnings=plan.all_warnings,
        digest=plan.digest,
        packs=[_pack(pack) for pack in plan.packs],
    )


def record_json(record: models.PrintRecord) -> PrintRecord:
    printed = record.created.isoformat()
    return PrintRecord(printed, record.release, record.revision, record.owner_mark)


def _pack(pack: Pack) -> PrintPack:
    deck = pack.ordered.deck.reference if pack.ordered else None
    items = [PrintItem(item.key, item.name, item.category, item.copies) for item in pack.printed]
    changes = None
    if (found := pack.changes) is not None:
        changes = PrintChanges(found.since, _swaps(found.take_out), _swaps(found.put_in))
    return PrintPack(pack.name, deck, pack.owner_mark, items, changes)


def _swaps(swaps: list[Swap]) -> list[PrintSwap]:
    return [PrintSwap(item.key, item.name, item.category, item.copies, why) for item, why in swaps]
