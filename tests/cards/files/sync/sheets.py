"""Builds a designer's sheet, and syncs it."""

import csv
import io

import openpyxl

from cards.files.importing.importer import apply_import
from tests.cards.draft.helpers import draft
from tests.cards.files.helpers import asking, previewed

NEWT = {"Name": "Newt", "Type": "Animalia", "Cost": "[Kelp]", "Attack": 1, "Defense": 2}
NEWT |= {"Corpse Value": 1, "Yield": "Small", "Keywords": "Dive", "Text": ""}
TOAD = NEWT | {"Name": "Cane Toad", "Attack": 2, "Text": "When this dies, draw a card."}
GUST = {"Name": "Gust", "Type": "Event", "Cost": "[Tree]", "Text": "Draw two cards."}
ORCA = {"Name": "Orca", "Attack": 9}


def table(rows, without=()):
    headers = [
        h for h in dict.fromkeys(h for row in (NEWT, *rows) for h in row) if h not in without
    ]
    return [headers, *([row.get(header, "") for header in headers] for row in rows)]


def as_csv(*rows, without=()):
    file = io.StringIO()
    csv.writer(file).writerows(table(rows, without))
    return file.getvalue()


def as_xlsx(*rows, hidden=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for number, row in enumerate(table(rows), 1):
        book.active.append([cell if cell != "" else None for cell in row])
        book.active.row_dimensions[number].hidden = row[0] in hidden
    book.save(file)
    return file.getvalue()


def looked(content, sheet="Cards", **options):
    return previewed(content, sheet=sheet, **options)


def synced(content, sheet="Cards", **options):
    """Also holds the sync to its preview, and to having nothing to do the second time."""
    preview = looked(content, sheet, **options)
    request = asking(content, sheet=sheet, **options)
    report = apply_import(request, None, previewed=preview["preview"])
    state = ("applied", "change", "needs_baseline")
    assert report == preview | {key: report[key] for key in state}
    again = looked(content, sheet, game=options.get("game", "animalia"))
    assert (again["ready"], again["changes_draft"], again["remembers"]["rows"]) == (
        True,
        False,
        False,
    )
    return report


def sync(*rows, **options):
    return synced(as_csv(*rows), **options)


def names(cards):
    return [card["name"] for card in cards]


def value(slug, field):
    return draft().cards[slug].record.values[field]
