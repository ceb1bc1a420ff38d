"""Random edits of a sheet give the same cards, whether each is synced or only the last."""

import os
from random import Random

import pytest
from django.db import transaction

from cards.files.importing.importer import apply_import
from tests.cards.draft.helpers import draft
from tests.cards.files.helpers import asking
from tests.cards.files.sync.sheets import GUST, NEWT, ORCA, TOAD, as_csv

pytestmark = pytest.mark.django_db

SEEDS = range(int(os.environ.get("SHEET_SEEDS", "12")))
NAMES = ["Newt", "Cane Toad", "Gust", "Eft", "Olm", "Mudpuppy", "Hellbender", "Squall"]
SHIPPED = ["Orca", "Seal", "Ice Krill"]
TEXTS = [
    "When this dies, draw a card.",
    "Fly. When this is invoked, Ravage 2.",
    "When this dies, create a 0/1 Toadlet token with Small Yield.",
    "Hum a tune.",
]
CELLS = {
    "Cost": ["[Kelp]", "[Bush] [Small]", "-", "?"],
    "Attack": [0, 3, 5, 9, "?"],
    "Defense": [1, 4, 6],
    "Corpse Value": [1, 2],
    "Yield": ["Small", "Large, Aquatic"],
    "Keywords": ["Dive", "Fly, Hunt", "-"],
    "Family": ["Salamander", "Whale"],
    "Text": TEXTS,
}


def edit_once(rows, rng):
    row, listed = rng.choice(rows), {row["Name"] for row in rows}
    free = [name for name in NAMES if name not in listed]
    columns = ["Cost", "Text"] if row.get("Type") == "Event" else list(CELLS)
    match rng.choice(["change", "change", "clear", "add", "delete", "rename", "retype", "sort"]):
        case "change":
            column = rng.choice(columns)
            row[column] = rng.choice(CELLS[column])
        case "clear":
            row[rng.choice(columns)] = ""
        case "add" if unlisted := [name for name in NAMES + SHIPPED if name not in listed]:
            name = rng.choice(unlisted)
            rows.append((ORCA if name in SHIPPED else rng.choice([NEWT, TOAD])) | {"Name": name})
        case "delete" if len(rows) > 1:
            rows.remove(row)
        case "rename" if free and row["Name"] not in SHIPPED:
            row["Name"] = rng.choice(free)
        case "retype" if row["Name"] not in SHIPPED:
            rows[rows.index(row)] = rng.choice([NEWT, GUST]) | {"Name": row["Name"]}
        case "sort":
            rng.shuffle(rows)


def weeks(seed):
    rng, rows = Random(seed), [dict(row) for row in (NEWT | {"Family": ""}, TOAD, GUST, ORCA)]
    for _ in range(7):
        yield as_csv(*(row | {"Family": row.get("Family", "")} for row in rows)), rows
        for _ in range(rng.randint(1, 3)):
            edit_once(rows, rng)


def cards_after(versions, unseen):
    """Return the cards by name. Slugs differ, since a renamed card keeps its first one."""
    with transaction.atomic():
        for content in versions:
            # A row that happens to repeat a deleted one is no rename of a shipped card.
            apply_import(asking(content, sheet="Cards", new=SHIPPED), None)
        cards = {
            (card.name, card.is_token): (card.record.values | {"slug": ""}, card.text)
            for card in draft().cards.values()
            if not (card.definition.retired or card.name in unseen)
        }
        transaction.set_rollback(True)
    return cards


@pytest.mark.parametrize("seed", SEEDS)
def test_syncing_each_edit_or_only_the_last_gives_the_same_cards(seed):
    versions = [(content, {row["Name"] for row in rows}) for content, rows in weeks(seed)]
    (first, at_first), *_, (last, at_last) = versions
    # A shipped card whose row came and went is retired, but only by a sync that saw the row.
    unseen = {name for _, names in versions for name in names if name in SHIPPED}
    unseen -= at_first | at_last
    stepwise = cards_after([content for content, _ in versions], unseen)
    assert stepwise == cards_after([first, last], unseen)
    assert {name for name, _ in stepwise} & {*NAMES} == at_last - {*SHIPPED}
