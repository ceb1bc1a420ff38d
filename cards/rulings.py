"""Rulings: the draft's, which designers edit, and the copies that each release keeps."""

import datetime
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db import connection

from cards.models import DRAFT, PublishedRuling, Release, Ruling

# In SQL because the ORM takes longer to build these queries than the rest of a search takes to run.
_OF_THE_DRAFT = """
    SELECT slug, date, kind, text
    FROM cards_ruling_cards link
    JOIN cards_card card ON card.id = link.card_id
    JOIN cards_ruling ruling ON ruling.id = link.ruling_id
    WHERE card.catalog_id = %s {only}
    ORDER BY date, ruling.id
"""
_OF_A_RELEASE = """
    SELECT slug, date, kind, text
    FROM cards_publishedruling ruling
    JOIN cards_release published ON published.id = ruling.release_id
    WHERE published.catalog_id = %s AND published.name = %s {only}
    ORDER BY date, ruling.id
"""
# Past this many cards it is cheaper to read all of a release's rulings than to name the cards.
_MOST_CARDS_NAMED = 500


class ShownRuling(NamedTuple):
    date: datetime.date
    kind: str
    text: str


def rulings_in(
    game: str, release: str, slugs: Collection[str] = ()
) -> dict[str, list[ShownRuling]]:
    """By slug, oldest first, in one query. It may give more cards than those asked for."""
    named = slugs if len(slugs) <= _MOST_CARDS_NAMED else ()
    only = f"AND slug IN ({', '.join(['%s'] * len(named))})" if named else ""
    query, keys = (_OF_THE_DRAFT, [game]) if release == DRAFT else (_OF_A_RELEASE, [game, release])
    found = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(query.format(only=only), [*keys, *named])
        for slug, *ruling in cursor.fetchall():
            found[slug].append(ShownRuling(*ruling))
    return dict(found)


def freeze_rulings(release: Release) -> None:
    PublishedRuling.objects.bulk_create(
        PublishedRuling(release=release, slug=slug, **ruling._asdict())
        for slug, rulings in rulings_in(release.catalog_id, DRAFT).items()
        for ruling in rulings
    )


def editable_rulings(game: str, slug: str) -> list[Ruling]:
    return list(Ruling.objects.filter(cards__catalog=game, cards__slug=slug))
