"""Refusing to write over what somebody else has changed, and saying what that was."""

from collections.abc import Collection, Iterator
from itertools import islice

from cards.draft.editing.steps import states_of, steps_between
from cards.draft.editing.workbench import Workbench
from cards.models import Change, ChangedCard
from cards.pools.draft_settings import describe_part
from cards.pools.store import batches
from engine.core.errors import ConflictError, InputError

_CHANGES_TOLD = 3
_CHANGES_LISTED = 50


def check_based_on(bench: Workbench, revision: int, parts: Collection[str]) -> None:
    if not 0 <= revision <= bench.catalog.revision:
        message = f"The draft has no revision {revision}: it is at {bench.catalog.revision}."
        raise InputError("invalid_request", message)
    if later := changes_since(bench, revision, bench.edited, parts):
        raise conflict(bench, "edit_conflict", "Nothing was saved, as this has changed.", later)


def changes_since(
    bench: Workbench, revision: int, slugs: Collection[str], parts: Collection[str]
) -> list[dict[str, str]]:
    if revision == bench.catalog.revision:
        return []
    found = [*islice(_to_cards(bench, revision, slugs), _CHANGES_LISTED)]
    later = bench.catalog.changes.filter(number__gt=revision).select_related("author").reverse()
    for change in later if parts else ():
        for key in sorted(change.parts.keys() & parts):
            after = change.parts[key][1]
            to = f" to {after}" if isinstance(after, int) else ""
            found.append(_entry(change, "", f"changed {describe_part(key)}{to}"))
    return found[:_CHANGES_LISTED]


def conflict(bench: Workbench, code: str, lead: str, later: list[dict[str, str]]) -> ConflictError:
    told = [
        f"{bench.name_of(one['card'])}: " * bool(one["card"]) + f"{one['author']} {one['what']}."
        for one in later[-_CHANGES_TOLD:]
    ]
    return ConflictError(
        code, " ".join([lead, *told]), revision=bench.catalog.revision, changes=later
    )


def _to_cards(bench: Workbench, revision: int, slugs: Collection[str]) -> Iterator[dict[str, str]]:
    later = ChangedCard.objects.filter(change__number__gt=revision).order_by("change__number")
    for cards in batches(filter(None, (bench.cards[slug].pk for slug in slugs))):
        for row in later.filter(card__in=cards).select_related("card", "change__author"):
            steps = ", ".join(s.in_words(bench.before) for s in steps_between(*states_of(row)))
            what = steps or f"affected it by another change ({row.change.summary})"
            yield _entry(row.change, row.card.slug, what)


def _entry(change: Change, slug: str, what: str) -> dict[str, str]:
    return {
        "id": str(change.uuid),
        "author": change.author_name,
        "created": change.created.isoformat(),
        "reason": change.reason,
        "card": slug,
        "what": what,
    }
