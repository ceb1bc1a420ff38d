"""A game's reference guide: what a reader finds in one, and the rules sections that are kept."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.models import GuideNote, GuideSection, Release
from cards.plugins.game import Values


class Note(NamedTuple):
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
    notes: list[Note]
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
    notes = [list(row) for row in release.guide_notes.values_list("slug", *Note._fields)]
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
