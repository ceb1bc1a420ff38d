"""Rulings and reference guides: what a guide's reader finds, and what each release keeps."""

import datetime
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db import connection

from cards.models import DRAFT, PublishedRuling, Release, Ruling
from cards.pools.guides import store_guide, stored_guide

# In SQL because the ORM takes longer to build these queries than the rest of a search takes to run.
_OF_THE_DRAFT = """
    SELECT slug, date, kind, text, 1 AS origin, ruling.id AS place
    FROM cards_ruling_cards link
    JOIN cards_card card ON card.id = link.card_id
    JOIN cards_ruling ruling ON ruling.id = link.ruling_id
    WHERE card.catalog_id = %s {only}
"""
_OF_A_RELEASE = """
    SELECT slug, date, kind, text, 1 AS origin, ruling.id AS place
    FROM cards_publishedruling ruling
    JOIN cards_release published ON published.id = ruling.release_id
    WHERE published.catalog_id = %s AND published.name = %s {only}
"""
_AND_OF_THE_GUIDE = """
    UNION ALL
    SELECT slug, NULL, kind, text, 0, note.id
    FROM cards_guidenote note
    JOIN cards_release holder ON holder.id = note.release_id
    WHERE holder.catalog_id = %s AND holder.name = %s {only}
    ORDER BY origin, date, place
"""
# Past this many cards it is cheaper to read all of a release's rulings than to name the cards.
_MOST_CARDS_NAMED = 500


class ShownRuling(NamedTuple):
    # None for a guide's, which are undated.
    date: datetime.date | None
    kind: str
    text: str


def rulings_in(
    game: str, release: str, slugs: Collection[str] = ()
) -> dict[str, list[ShownRuling]]:
    """Return rulings by slug, a guide's and then the oldest first. It may give other cards too."""
    named = slugs if len(slugs) <= _MOST_CARDS_NAMED else ()
    only = f"AND slug IN ({', '.join(['%s'] * len(named))})" if named else ""
    query, keys = (_OF_THE_DRAFT, [game]) if release == DRAFT else (_OF_A_RELEASE, [game, release])
    found = defaultdict(list)
    with connection.cursor() as cursor:
        both = (query + _AND_OF_THE_GUIDE).format(only=only)
        cursor.execute(both, [*keys, *named, game, release, *named])
        for slug, date, kind, text, *_ in cursor.fetchall():
            found[slug].append(ShownRuling(date, kind, text))
    return dict(found)


def freeze_rulings(release: Release) -> None:
    """Copy the draft's rulings and guide into a release."""
    PublishedRuling.objects.bulk_create(
        PublishedRuling(release=release, slug=slug, **ruling._asdict())
        for slug, rulings in rulings_in(release.catalog_id, DRAFT).items()
        for ruling in rulings
        if ruling.date
    )
    store_guide(release, stored_guide(release.catalog.releases.get(name=DRAFT)))


def editable_rulings(game: str, slug: str) -> list[Ruling]:
    return list(Ruling.objects.filter(cards__catalog=game, cards__slug=slug))
