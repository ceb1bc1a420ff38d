"""The JSON of a print plan and of a record, for the API, its schema and `proxies --json`."""

from typing import Annotated

from msgspec import Meta, Struct, convert

from cards.plugins.registry import GAMES
from cards.web.shapes import about
from decks import models
from decks.printing.interface import PRINTINGS
from decks.printing.plan import Plan

_PRINTINGS = filter(None, map(PRINTINGS.find, GAMES.values()))
_CATEGORIES = list(dict.fromkeys(name for each in _PRINTINGS for name in each.categories))


class PrintItem(Struct, rename={"category": "part"}):
    key: Annotated[str, about("A card's slug, or the key of a write-in token or a counter.")]
    name: str
    category: Annotated[str, Meta(extra_json_schema={"enum": _CATEGORIES})]
    copies: int


class PrintSwap(PrintItem):
    reason: str


class PrintChanges(Struct):
    since: str
    take_out: list[PrintSwap]
    put_in: list[PrintSwap]


class PrintPack(Struct, rename={"reference": "deck", "owner_mark": "owner", "printed": "items"}):
    name: str
    reference: str | None
    owner_mark: Annotated[str, about("The mark on its cards.")]
    printed: Annotated[list[PrintItem], about("What goes on the sheets.")]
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
    return convert(plan, PrintPlan, from_attributes=True)


def record_json(record: models.PrintRecord) -> PrintRecord:
    printed = record.created.isoformat()
    return PrintRecord(printed, record.release, record.revision, record.owner_mark)
