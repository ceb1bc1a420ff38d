"""The choices that the print page offers for an order."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.http import HttpRequest

from cards.faces.face import languages_of
from cards.models import DRAFT
from cards.pools.draft_access import may_read_draft
from cards.pools.lookup import list_releases
from decks.library.listing import deck_choices
from decks.library.loading import LoadedDeck
from decks.models import PrintRecord
from decks.printing.interface import printing_of
from decks.printing.job import Plan
from decks.printing.kit import Item, counts_by_key, deck_kit, in_kit_order, item_of
from decks.printing.options import (
    COUNT_FIELD,
    MOST_COPIES,
    OPTIONS,
    OWNER_LENGTH,
    PRINTED,
    is_switched_on,
)
from decks.printing.order import Order
from decks.printing.records import last_printed
from decks.printing.sheets import paper

REVISIONS_OFFERED = 30


class DeckRow(NamedTuple):
    deck: LoadedDeck
    typed_mark: str
    # What its cards get if none is typed.
    mark: str
    record: PrintRecord | None


class CountRow(NamedTuple):
    item: Item
    field: str
    typed: str
    # What each deck gets if nothing is typed: a number or a range.
    usual: str


def controls(request: HttpRequest, order: Order, plan: Plan | None) -> dict[str, Any]:
    """Without a plan the options are at fault, and the form must still show what was typed."""
    given, printing = request.GET, printing_of(order.release.pool.game)
    decks = list(_deck_rows(request, order, plan))
    counts = _count_rows(request, order, plan)
    return {
        "typed": {option.name: given.get(option.name, "").strip() for option in OPTIONS},
        "on": {o.name: is_switched_on(given.get(o.name, "")) for o in OPTIONS if o.kind == "flag"},
        "printing": printing,
        "leavable": [
            (name, f"Leave out {things}", is_switched_on(given.get(name, "")))
            for name, things in printing.leavable.items()
            if not (order.cards and name == "no_counters")
        ],
        "deck_rows": decks,
        "deck_choices": {} if order.cards else deck_choices(request),
        "since_choices": _with_typed(dict(_since_choices(order, decks)), given.get("since")),
        "any_printed": any(row.record for row in decks),
        "all_printed": all(row.record for row in decks),
        "count_rows": counts,
        "any_count": any(row.typed for row in counts),
        "languages": _with_typed(
            {tag: tag for tag in languages_of(order.release.pool)}, given.get("language")
        ),
        "papers": {key: size.name for key, size in paper.PAPERS.items()},
        "sizes": {key: size.name for key, size in paper.SIZES.items()},
        "marks": paper.MARKS,
        "most": {
            "gap": paper.MOST_GAP,
            "bleed": paper.MOST_BLEED,
            "offset": paper.MOST_OFFSET,
            "copies": MOST_COPIES,
            "owner": OWNER_LENGTH,
        },
    }


def _deck_rows(request: HttpRequest, order: Order, plan: Plan | None) -> Iterator[DeckRow]:
    typed = dict(enumerate(request.GET.getlist("owner")))
    for place, ordered in enumerate(order.decks):
        mark = plan.packs[place].owner_mark if plan else ""
        yield DeckRow(ordered.deck, typed.get(place, ""), mark, last_printed(order, ordered))


def _since_choices(order: Order, rows: list[DeckRow]) -> Iterator[tuple[str, str]]:
    if rows and all(row.record for row in rows):
        yield PRINTED, "Since marked as printed"
    if len(rows) == 1 and (saved := rows[0].deck.saved):
        shown = rows[0].deck.old_revision or saved.revision
        first = saved.first_revision_for(order.viewer)
        revisions = saved.revisions.filter(number__gte=first, number__lte=shown).order_by("-number")
        if not may_read_draft(order.release.game):
            revisions = revisions.exclude(edited_in=DRAFT)
        for number, day in revisions.values_list("number", "created")[:REVISIONS_OFFERED]:
            yield f"@{number}", f"Since revision {number} ({day.day} {day:%b %Y})"
    for release in list_releases(order.release.game):
        if release.name != order.release.name:
            yield release.name, f"Since release {release.name}"


def _with_typed(choices: dict[str, str], typed: str | None) -> dict[str, str]:
    """An address may say what the list does not offer, and the next change must not drop it."""
    text = (typed or "").strip()
    return choices | {text: text} if text and text not in choices else choices


def _count_rows(request: HttpRequest, order: Order, plan: Plan | None) -> list[CountRow]:
    pool = order.release.pool
    if plan:
        kits = [pack.kit for pack in plan.packs if pack.ordered]
        typed = {key: str(n) for key, n in counts_by_key(plan.options.count, kits, pool).items()}
    else:
        kits = [deck_kit(ordered.deck.decklist, pool) for ordered in order.decks]
        named = {key for kit in kits for key in kit.usual}
        typed = {key: request.GET.get(COUNT_FIELD + key, "") for key in named}
    keys = {key for kit in kits for key in kit.usual} | set(typed)
    rows = []
    for item in in_kit_order((item_of(key, pool) for key in keys), pool):
        numbers = sorted({kit.usual[item.key] for kit in kits if item.key in kit.usual}) or [0]
        usual = "\N{EN DASH}".join(map(str, dict.fromkeys([numbers[0], numbers[-1]])))
        rows.append(CountRow(item, COUNT_FIELD + item.key, typed.get(item.key, ""), usual))
    return rows
