"""Rulings and reference guides: what a guide's reader finds, and what each release keeps."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, NamedTuple

from django.db import connection
from django.db.models import QuerySet
from msgspec import Struct, structs

from cards.models import DRAFT, GuideNote, GuideSection, PublishedRuling, Release, Ruling
from cards.plugins.game import Values
from cards.web.shapes import about


class GuideRuling(NamedTuple):
    # One of `Ruling.Kind`.
    kind: str
    text: str


class Section(NamedTuple):
    chapter: str
    title: str
    # One paragraph a line. A bullet starts with "- ".
    text: str


class Unplaced(NamedTuple):
    line: int
    text: str
    cause: str


@dataclass(frozen=True)
class GuideCard:
    line: int
    # With `name`. None is a value that the card lacks, and a field left out is not stated.
    values: Values
    notes: list[GuideRuling]
    # Nothing but its name stands above its notes, so it may be no card at all.
    is_bare: bool = False


@dataclass
class Guide:
    cards: list[GuideCard] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    unplaced: list[Unplaced] = field(default_factory=list)
    # The numbers of the lines that only introduce the guide or a chapter.
    left_out: list[int] = field(default_factory=list)
    # When it says that it was last revised, in its own words. That is no ruling's date.
    updated: str = ""


@dataclass(frozen=True)
class GuideReader:
    """How a game recognises and reads its reference guide."""

    recognises: Callable[[str], bool]
    read: Callable[[str], Guide]


def sections_in(game: str, release: str) -> list[Section]:
    """Return a release's rules sections, in the guide's order."""
    rows = GuideSection.objects.filter(release__catalog=game, release__name=release)
    return [Section(*row) for row in rows.values_list(*Section._fields)]


def stored_guide(release: Release) -> Values | None:
    """Return all that a release has from a guide besides card values, as JSON."""
    notes = [list(row) for row in release.guide_notes.values_list("slug", *GuideRuling._fields)]
    sections = [list(row) for row in release.guide_sections.values_list(*Section._fields)]
    return {"notes": notes, "sections": sections} if notes or sections else None


def store_guide(release: Release, guide: Values | None) -> None:
    release.guide_notes.all().delete()
    release.guide_sections.all().delete()
    GuideNote.objects.bulk_create(
        GuideNote(release=release, slug=slug, kind=kind, text=text)
        for slug, kind, text in (guide["notes"] if guide else ())
    )
    GuideSection.objects.bulk_create(
        GuideSection(release=release, chapter=chapter, title=title, text=text)
        for chapter, title, text in (guide["sections"] if guide else ())
    )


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


class ShownRuling(Struct, frozen=True):
    date: Annotated[datetime.date | None, about("Null for one from a reference guide.")]
    kind: Annotated[str, about("`clarification` or `erratum`.")]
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


@lru_cache(maxsize=8)
def published_rulings(game: str, release: str, published: str) -> Mapping[str, list[ShownRuling]]:
    """Return all of a published release's rulings. They never change, so they are read once.

    `published` tells it from a release of the same name in another database, such as a test's.
    """
    return rulings_in(game, release)


def freeze_rulings(release: Release) -> None:
    """Copy the draft's rulings and guide into a release."""
    PublishedRuling.objects.bulk_create(
        PublishedRuling(release=release, slug=slug, **structs.asdict(ruling))
        for slug, rulings in rulings_in(release.catalog_id, DRAFT).items()
        for ruling in rulings
        if ruling.date
    )
    store_guide(release, stored_guide(release.catalog.releases.get(name=DRAFT)))


def editable_rulings(game: str, slug: str) -> QuerySet[Ruling]:
    return Ruling.objects.filter(cards__catalog=game, cards__slug=slug)
