"""Chooses what a reference sheet holds, from a request's options. `sheet_pdf` draws it."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest

from cards.pools.lookup import OpenRelease, release_for
from cards.reference.book import Book, CardEntry, Topic, book_of
from cards.search.matching import search
from engine.core.errors import InputError, over_limit

PAPERS = ("a4", "letter")
# Towards the print limit, this much text counts as one face.
CHARACTERS_A_FACE = 1_000
_SWITCH = {"true": True, "false": False}


@dataclass(frozen=True)
class Sheet:
    title: str
    book: Book
    entries: list[CardEntry]
    topics: list[Topic]
    with_rulings: bool
    paper: str


def requested_sheet(request: HttpRequest) -> Sheet:
    release = release_for(request)
    book = book_of(release)
    sheet = Sheet(
        f"{release.pool.game.name}, release {release.name}",
        book,
        _entries(request, release, book),
        list(book.topics.values()) if _SWITCH[_option(request, "rules", "false", "true")] else [],
        _SWITCH[_option(request, "rulings", "true", "false")],
        _option(request, "paper", *PAPERS),
    )
    _check_size(sheet)
    return sheet


def _entries(request: HttpRequest, release: OpenRelease, book: Book) -> list[CardEntry]:
    """Return the named cards in order of name, then the query's in its own order."""
    names, query = request.GET.getlist("card"), request.GET.get("q")
    if not names and query is None:
        message = "No cards are chosen. Tick some, or give ?card=NAME or ?q=QUERY."
        raise InputError("nothing_chosen", message)
    named = {entry for name in names for entry in _named(name, release, book)}
    entries = [entry for entry in book.entries.values() if entry in named]
    if query is not None:
        entries += [book.entries[card.slug] for card in search(release, query, request)]
    if not entries:
        raise InputError("nothing_chosen", f"No card in release {release.name} matches “{query}”.")
    return list(dict.fromkeys(entries))


def _named(name: str, release: OpenRelease, book: Book) -> list[CardEntry]:
    """Return one card for a slug, and all its versions for a name."""
    if name in book.entries:
        return [book.entries[name]]
    card = release.pool.find(name)
    if card is None:
        raise release.no_such_card(name)
    return book.entries_named(card, name)


def _option(request: HttpRequest, name: str, *choices: str) -> str:
    """Return the value of a query parameter, which is one of `choices`: by default the first."""
    chosen = request.GET.get(name, "").lower() or choices[0]
    if chosen not in choices:
        raise InputError("invalid_request", f"{name} must be {' or '.join(choices)}.")
    return chosen


def _check_size(sheet: Sheet) -> None:
    limit = settings.LIMITS.print_faces
    if len(sheet.entries) > limit:
        message = f"The sheet has {len(sheet.entries):,} cards; the limit is {limit:,}."
        raise over_limit(message, limit)
    size = sum(len(topic.text) for topic in sheet.topics)
    for entry in sheet.entries:
        notes = [*entry.errata, *(entry.rulings if sheet.with_rulings else ())]
        size += len(entry.card.text) + sum(len(note.text) for note in notes)
    if size > (most := limit * CHARACTERS_A_FACE):
        message = f"The sheet has {size:,} characters of text; the limit is {most:,}."
        raise over_limit(message, most)
