"""Opens a release by name. Every page, route and command gets its cards here."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from django.db import connection
from django.db.models import F, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.http import HttpRequest

from cards.models import DRAFT, RELEASE_NAME, Release
from cards.plugins.registry import find_game
from cards.pools.draft_access import DEFAULT_RELEASE_ID, draft_is_closed, reads_every_draft
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.store import Starter, load_pool, starters_from_json
from cards.web.addresses import card_addresses, release_query
from engine.core.errors import NotFoundError

# In SQL because every request asks, and the ORM took as long over it as the rest of a search.
_IS_DEFAULT = "published.id = COALESCE(catalog.chosen_default_id, catalog.shipped_default_id)"
_RELEASES_OF_GAME = f"""
    SELECT published.name, published.pool_id, CAST(published.starters AS TEXT), {_IS_DEFAULT},
        CAST(published.created AS TEXT)
    FROM cards_release published
    JOIN cards_catalog catalog ON catalog.game = published.catalog_id
    WHERE catalog.game = %s
"""


@dataclass(frozen=True)
class OpenRelease:
    """A release or the draft, with its pool loaded."""

    game: str
    name: str
    pool: ResolvedPool
    starters: Mapping[str, Starter] = field(default_factory=dict)
    is_default: bool = False
    # When it was published, as the database writes it. "" for the draft, or if it was not read.
    published: str = ""

    def card(self, slug: str) -> PoolCard:
        if card := self.pool.cards.get(slug):
            return card
        raise self.no_such_card(slug)

    def guess(self, name: str) -> PoolCard:
        """Return the card that a name clearly means. One in another release is no misspelling."""
        card = self.pool.find(name)
        if card is None and self.card_elsewhere(name) is None:
            card = self.pool.clear_match(name)
        if card is None:
            raise self.no_such_card(name)
        return card

    def card_elsewhere(self, name: str) -> PoolCard | None:
        """Return the card of this name that the draft or the default has and this one lacks."""
        current = _releases(self.game).filter(Q(name=DRAFT) | Q(pk=DEFAULT_RELEASE_ID))
        others = current.exclude(pool=self.pool.hash).values_list("pool", flat=True)
        found = (load_pool(pool_hash).find(name) for pool_hash in others)
        return next((card for card in found if card and card.slug not in self.pool.cards), None)

    def no_such_card(self, name: str) -> NotFoundError:
        if card := self.card_elsewhere(name):
            message = f"{card.name} is not in release {self.name}."
            return NotFoundError("not_in_release", message, suggestions=[])
        return self.pool.no_such_card(name)


@dataclass(frozen=True)
class ReleaseSummary:
    game: str
    name: str
    notes: str
    created: datetime
    pool_hash: str
    card_count: int
    starters: Mapping[str, Starter]
    is_default: bool
    is_shipped: bool
    is_baseline: bool
    # "" for a shipped release, and for one that a command published under no name.
    author: str

    @property
    def is_draft(self) -> bool:
        return self.name == DRAFT

    def open(self) -> OpenRelease:
        pool = load_pool(self.pool_hash)
        return OpenRelease(self.game, self.name, pool, self.starters, self.is_default)


def open_release(game: str | None = None, name: str | None = None) -> OpenRelease:
    """Return the named release, or the default for a game or a name that is not given."""
    slug = find_game(game).slug
    row = _find_row(slug, name)
    if row is None:
        raise _no_such_release(name, list_releases(slug))
    found_name, pool_hash, starters, is_default, created = row
    if found_name == DRAFT and not (is_default or reads_every_draft()):
        raise draft_is_closed()
    pool, published = load_pool(pool_hash), "" if found_name == DRAFT else created
    return OpenRelease(
        slug, found_name, pool, _decoded_starters(starters), bool(is_default), published
    )


def release_for(request: HttpRequest) -> OpenRelease:
    return open_release(request.GET.get("game"), request.GET.get("release"))


def list_releases(game: str | None = None) -> list[ReleaseSummary]:
    """Return the releases, newest first, and then the draft if it may be read. Loads no pool."""
    rows = _releases(find_game(game).slug).order_by("-pk")
    columns = rows.values(
        *("pk", "catalog", "name", "notes", "created", "pool", "shipped", "baseline"),
        card_count=F("pool__card_count"),
        author_name=F("author__username"),
        starters_text=Cast("starters", TextField()),
        default_id=DEFAULT_RELEASE_ID,
    )
    return sorted(map(_summary, columns), key=lambda release: release.is_draft)


def release_named(name: str, releases: Sequence[ReleaseSummary]) -> ReleaseSummary:
    for release in releases:
        if release.name == name:
            return release
    raise draft_is_closed() if name == DRAFT else _no_such_release(name, releases)


def _no_such_release(name: str | None, releases: Sequence[ReleaseSummary]) -> NotFoundError:
    choices = [release.name for release in releases]
    message = f"There is no release “{name}”. Choose from: {', '.join(choices)}."
    return NotFoundError("unknown_release", message, choices=choices)


def _releases(game: str) -> QuerySet[Release]:
    releases = Release.objects.filter(catalog=game)
    if reads_every_draft():
        return releases
    return releases.filter(~Q(name=DRAFT) | Q(pk=DEFAULT_RELEASE_ID))


def _find_row(game: str, name: str | None) -> tuple[str, str, str, bool, str] | None:
    if name and not RELEASE_NAME.fullmatch(name):
        return None
    which, values = ("published.name = %s", [game, name]) if name else (_IS_DEFAULT, [game])
    with connection.cursor() as cursor:
        cursor.execute(f"{_RELEASES_OF_GAME} AND {which}", values)
        row: tuple[str, str, str, bool, str] | None = cursor.fetchone()
    return row


@lru_cache(maxsize=256)
def _decoded_starters(text: str) -> Mapping[str, Starter]:
    return MappingProxyType(starters_from_json(json.loads(text)))


def _summary(row: Mapping[str, Any]) -> ReleaseSummary:
    return ReleaseSummary(
        game=row["catalog"],
        name=row["name"],
        notes=row["notes"],
        created=row["created"],
        pool_hash=row["pool"],
        card_count=row["card_count"],
        starters=_decoded_starters(row["starters_text"]),
        is_default=row["pk"] == row["default_id"],
        is_shipped=row["shipped"],
        is_baseline=row["baseline"],
        author=row["author_name"] or "",
    )


def card_path(release: OpenRelease, card: PoolCard) -> str:
    """Return the address of a card's page in this release."""
    return card_paths(release)(card)


def card_paths(release: OpenRelease) -> Callable[[PoolCard], str]:
    """Return a faster `card_path`, for many cards of one release."""
    address, query = card_addresses("card-detail"), release_query(release.game, release.name)
    return lambda card: address(card.slug) + query
