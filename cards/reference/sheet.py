"""Which cards a reference sheet holds, and the sheet as a file."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from cards.names import name_key
from cards.pools.lookup import OpenRelease, release_for
from cards.reference.book import Book, Entry, Topic, book_of
from cards.search import search
from engine.core.errors import InputError, over_limit

PAPERS = ("a4", "letter")
# Towards the print limit, this much text counts as one face.
CHARACTERS_A_FACE = 1_000
_SWITCH = {"true": True, "false": False}


@dataclass(frozen=True)
class Sheet:
    title: str
    book: Book
    entries: list[Entry]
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


def sheet_response(sheet: Sheet) -> HttpResponse:
    # The PDF libraries load late: every command loads the site's routes.
    from cards.reference.sheet_pdf import render_sheet

    headers = {
        "Content-Disposition": content_disposition_header(False, f"reference-{sheet.paper}.pdf"),
        "Cache-Control": "no-cache",
    }
    return HttpResponse(render_sheet(sheet), content_type="application/pdf", headers=headers)


def _entries(request: HttpRequest, release: OpenRelease, book: Book) -> list[Entry]:
    """The named cards in order of name, then the query's in its own order."""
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


def _named(name: str, release: OpenRelease, book: Book) -> list[Entry]:
    """A slug is one card, and a name all its versions."""
    if name in book.entries:
        return [book.entries[name]]
    card = release.pool.find(name)
    if card is None:
        raise release.no_such_card(name)
    versions = book.versions_of(card) if name_key(name) == card.name_key else []
    return [book.entries[card.slug], *versions]


def _option(request: HttpRequest, name: str, *choices: str) -> str:
    """The first choice is the default."""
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
