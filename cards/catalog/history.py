"""A card's past as of one release, and what designers' layers say of it."""

from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, takewhile

from django.db.models import QuerySet
from django.utils.text import capfirst

from cards.models import DRAFT, Change, ChangedCard, Definition, Pool, Release
from cards.plugins.game import DESCRIBED, Values
from cards.pools.differences import FieldChange, compare_cards
from cards.pools.draft_access import may_read_draft
from cards.pools.draft_state import card_overrides, reverted_changes
from cards.pools.lookup import OpenRelease, open_release
from cards.pools.resolved import ARTWORK, PoolCard, ResolvedPool
from cards.pools.store import load_cards
from cards.sources import PROPOSALS_LAYER, RESERVED_SOURCES

_MOST_RECENT = 50


@dataclass(frozen=True)
class HistoryStep:
    """A release or a change, with the card before and after it. None is an absent card."""

    before: PoolCard | None
    after: PoolCard | None
    release: Release | None = None
    change: Change | None = None

    @property
    def created(self) -> datetime:
        row = self.release or self.change
        assert row is not None
        return row.created

    @property
    def differences(self) -> tuple[FieldChange, ...]:
        return compare_cards(self.before, self.after) if self.before and self.after else ()


@dataclass(frozen=True)
class History:
    # Newest first.
    steps: Sequence[HistoryStep]
    # The names of later releases, and the draft, in which the card is otherwise.
    later: Sequence[str]
    # The numbers of the changes that had been reverted by then.
    reverted: Collection[int] = ()


def card_history(release: OpenRelease, card: PoolCard) -> History:
    """Return a card's history. It loads no other pool, and makes only a few queries."""
    states = _states(release, card.slug)
    rows = _releases_with_digests(release.game, card.slug, states)
    shown = next(row for row in rows if row.name == release.name)
    steps = list(_release_steps(_ancestors(list(rows), shown), rows, states))
    later = list(rows)[list(rows).index(shown) + 1 :]
    if may_read_draft(release.game):
        steps += _change_steps(shown, card.slug, states)
    else:
        later = [row for row in later if row.name != DRAFT]
    # Shipped releases are installed in one instant, and their order is that of the rows.
    steps = sorted(steps, key=lambda step: step.created)[::-1]
    differing = [row.name for row in later if _differs(card, states.get(rows[row]))]
    if not any(step.change and step.change.kind == Change.Kind.REVERT for step in steps):
        return History(steps, differing)
    until = None if shown.name == DRAFT else shown.created
    return History(steps, differing, reverted_changes(release.game, until).keys())


def recent_changes(game: str, slug: str, after_revision: int = 0) -> list[HistoryStep]:
    """Return the draft's last changes to a card, newest first, even if it has left the draft."""
    found = _changed(game, slug).filter(change__number__gt=after_revision)
    rows = list(found.reverse()[:_MOST_RECENT])
    digests = {digest for row in rows for digest in (row.digest_before, row.digest_after)}
    draft = open_release(game, DRAFT).pool
    states = load_cards(digests, draft.game, draft.format)
    return [_step(row, states) for row in rows]


def _states(release: OpenRelease, slug: str) -> dict[str, PoolCard]:
    """Return every form in which a card was ever stored, by digest."""
    stored = Definition.objects.filter(body__contains=f'"slug":"{slug}"')
    digests = stored.values_list("digest", flat=True)
    cards = load_cards(digests, release.pool.game, release.pool.format)
    return {digest: card for digest, card in cards.items() if card.slug == slug}


def _releases_with_digests(game: str, slug: str, states: Collection[str]) -> dict[Release, str]:
    """Return each release with the card's digest there, or "": oldest first, the draft last.

    A pool's list is long, so only those at the ends of a quiet stretch are read if they agree.
    """
    releases = Release.objects.filter(catalog=game).select_related("author").defer("starters")
    rows = sorted(releases.order_by("pk"), key=lambda row: row.name == DRAFT)
    changes = list(_changed(game, slug).values_list("change__created", flat=True))
    stretches = list(_quiet_stretches(rows, changes))
    held = _digests_in([row for one in stretches for row in (one[0], one[-1])], states)
    uneven = (one for one in stretches if held[one[0].pool_id] != held[one[-1].pool_id])
    held |= _digests_in([row for one in uneven for row in one], states)
    return {row: held.get(row.pool_id, held[one[0].pool_id]) for one in stretches for row in one}


def _quiet_stretches(rows: list[Release], changes: list[datetime]) -> Iterator[list[Release]]:
    """Split releases wherever the card was changed, or an upgrade brought a shipped release."""
    moments = sorted(changes)

    def stretch_of(row: Release) -> object:
        return row if row.shipped or row.name == DRAFT else bisect(moments, row.created)

    return (list(stretch) for _, stretch in groupby(rows, stretch_of))


def _digests_in(releases: Iterable[Release], digests: Collection[str]) -> dict[str, str]:
    """Return, by its hash, which of the digests each release's pool holds, or ""."""
    pools = Pool.objects.filter(hash__in={release.pool_id for release in releases})
    return {
        pool: next((digest for digest in digests if digest in listed), "")
        for pool, listed in pools.values_list("hash", "digests").iterator(10)
    }


def _ancestors(rows: list[Release], shown: Release) -> list[Release]:
    """Return the releases that lead up to `shown`.

    Shipped releases and the site's own are two lines, which part at the first publication.
    """
    earlier = [row for row in rows[: rows.index(shown) + 1] if row.name != DRAFT]
    if shown.shipped:
        return [row for row in earlier if row.shipped]
    return [*takewhile(lambda row: row.shipped, earlier), *(r for r in earlier if not r.shipped)]


def _release_steps(
    line: Sequence[Release], digests: dict[Release, str], states: dict[str, PoolCard]
) -> Iterator[HistoryStep]:
    before = None
    for row in line:
        after = states.get(digests[row])
        if _differs(before, after):
            yield HistoryStep(before, after, release=row)
        before = after


def _change_steps(shown: Release, slug: str, states: dict[str, PoolCard]) -> list[HistoryStep]:
    if shown.shipped:
        return []
    rows = _changed(shown.catalog_id, slug)
    if shown.name != DRAFT:
        rows = rows.filter(change__created__lte=shown.created)
    return [_step(row, states) for row in rows]


def _changed(game: str, slug: str) -> QuerySet[ChangedCard]:
    """Return the draft's changes to a card, oldest first."""
    rows = ChangedCard.objects.filter(card__catalog=game, card__slug=slug)
    rows = rows.select_related("change__author").order_by("change__number")
    return rows.defer("state_before", "state_after", "change__parts")


def _step(row: ChangedCard, states: dict[str, PoolCard]) -> HistoryStep:
    return HistoryStep(
        states.get(row.digest_before), states.get(row.digest_after), change=row.change
    )


def _differs(before: PoolCard | None, after: PoolCard | None) -> bool:
    return bool(compare_cards(before, after)) if before and after else before is not after


@dataclass(frozen=True)
class LayerValue:
    label: str
    text: str
    # The higher layer that sets the field too.
    hidden_by: str = ""


@dataclass(frozen=True)
class LayerSettings:
    layer: str
    settings: Sequence[LayerValue]
    reason: str
    enabled: bool = True
    author: str = ""
    created: datetime | None = None


def layers_on(release: OpenRelease, card: PoolCard) -> list[LayerSettings]:
    """Return what each designer's layer sets on a card, highest first in the draft.

    A release keeps only the values that showed, and the reasons.
    """
    return list((_in_draft if release.name == DRAFT else _as_published)(release, card))


def _in_draft(release: OpenRelease, card: PoolCard) -> Iterator[LayerSettings]:
    taken: dict[str, str] = {}
    for row in reversed(card_overrides(release.game, card.slug)):
        settings = list(_settings(release.pool, row.layer, row.values, taken))
        yield LayerSettings(row.layer, settings, row.reason, row.enabled, row.author, row.created)
        if row.enabled:
            taken = dict.fromkeys(row.values, row.layer) | taken


def _as_published(release: OpenRelease, card: PoolCard) -> Iterator[LayerSettings]:
    reasons, values = card.record.reasons, card.record.values
    for layer in dict.fromkeys([*reversed(reasons), *card.sources.values()]):
        if layer not in (*RESERVED_SOURCES, PROPOSALS_LAYER):
            fields = (field for field, source in card.sources.items() if source == layer)
            settings = list(_settings(release.pool, layer, {f: values.get(f) for f in fields}, {}))
            yield LayerSettings(layer, settings, reasons.get(layer, ""))


def _settings(
    pool: ResolvedPool, layer: str, values: Values, hidden_by: Mapping[str, str]
) -> Iterator[LayerValue]:
    """Word a layer's values, less those that only the program needs."""
    game = pool.game
    for field, value in values.items():
        if field == DESCRIBED or (field in game.computed_fields and value is None):
            continue
        if field in game.computed_fields:
            text = capfirst(game.describe_computed(value, layer, pool))
        elif field == ARTWORK:
            text = "A picture" if value else "None"
        elif value is None:
            text = "Unknown"
        else:
            text = game.describe_in_full(field, value, pool) or "None"
        yield LayerValue(game.label_of(field), text, hidden_by.get(field, ""))
