"""Shows how a pasted or uploaded list reads, before any of it goes into a deck."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from cards.pools.lookup import OpenRelease, release_for
from cards.web.rates import rate_limit
from decks.decklist import Decklist
from decks.library.details import clean_description, clean_tags
from decks.library.loading import LoadedDeck, deck_from_bytes
from decks.library.pins import following_stated_pin
from decks.library.sheet import Remedy, Sheet, near_matches
from decks.lists.editing import apply_change
from decks.lists.limits import max_bytes
from decks.validation.names import near_cards, unknown_names
from engine.core.errors import InputError

ENCODINGS = {
    "": "Automatic",
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16, little-endian",
    "utf-16-be": "UTF-16, big-endian",
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5": "Traditional Chinese (Big5)",
    "cp949": "Korean (EUC-KR)",
}


class Stranger(NamedTuple):
    """An unknown name, the cards that it may mean, and the one that the author chose."""

    name: str
    near: list[Remedy]
    chosen: Remedy | None


@rate_limit("previews")
@require_POST
def read_list(request: HttpRequest) -> HttpResponse:
    """Show how a pasted or uploaded list reads, before any of it goes into a deck."""
    try:
        context = _reading(request, release_for(request))
    except InputError as error:
        context = {"error": error.message}
    return render(request, "builder/reading.html", context)


def _reading(request: HttpRequest, release: OpenRelease) -> dict[str, Any]:
    read = following_stated_pin(_read(request, release))
    strangers = _strangers(read, request.POST.getlist("fix"))
    decklist = read.decklist
    for stranger in strangers:
        if stranger.chosen:
            decklist = apply_change(decklist, stranger.chosen.change, read.release)
    deck = replace(read, decklist=decklist)
    return {"deck": deck, "sheet": Sheet(deck), "strangers": strangers} | _details(decklist)


def _details(decklist: Decklist) -> dict[str, Any]:
    """Clean the file's tags and description. Bad ones are left out, and the list still reads."""
    details: dict[str, Any] = {"left_out": []}
    try:
        details["tags"] = ", ".join(clean_tags(decklist.tags))
    except InputError as error:
        details["left_out"].append(f"The file's tags are left out. {error.message}")
    try:
        details["description"] = clean_description(decklist.description)
    except InputError as error:
        details["left_out"].append(f"The file's description is left out. {error.message}")
    return details


def _read(request: HttpRequest, release: OpenRelease) -> LoadedDeck:
    if file := request.FILES.get("file"):
        encoding = request.POST.get("encoding", "")
        if encoding not in ENCODINGS:
            raise InputError("bad_encoding", "Choose one of the listed encodings.")
        return deck_from_bytes(file.read(max_bytes() + 1), release, encoding or None)
    return deck_from_bytes(request.POST.get("text", "").encode(), release)


def _strangers(deck: LoadedDeck, fixes: list[str]) -> list[Stranger]:
    strangers, near_by_name = [], near_cards(deck.decklist, deck.release.pool)
    for name in unknown_names(deck.decklist):
        near = near_matches(name, near_by_name)
        strangers.append(Stranger(name, near, next((r for r in near if r.change in fixes), None)))
    return strangers
