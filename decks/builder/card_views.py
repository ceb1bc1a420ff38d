"""The builder's ways to add cards: its search, a card's close-up, and reading a pasted list."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from cards.catalog.display import paragraphs
from cards.faces.images import image_path
from cards.pools.lookup import OpenRelease, release_for
from cards.search.matching import near_names, search
from cards.tabular import encodings
from cards.web.rates import rate_limit
from decks.decklist import Decklist
from decks.library.details import clean_description, clean_tags
from decks.library.display import DISPLAYS, Remedy, near_matches
from decks.library.loading import LoadedDeck, deck_from_bytes
from decks.library.pins import following_stated_pin
from decks.lists.editing import apply_change
from decks.lists.limits import max_bytes
from decks.validation.names import near_cards, unknown_names
from engine.core.errors import InputError

MOST_RESULTS = 100
COUNTED = re.compile(r"\s*(?P<copies>[1-9][0-9]{0,2})[x×]?\s+(?P<query>\S.*)", re.I)
ENCODINGS = {"": "Automatic", **encodings.ENCODINGS}


class UnknownName(NamedTuple):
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
    unknown = _unknown_names(read, request.POST.getlist("fix"))
    decklist = read.decklist
    for name in unknown:
        if name.chosen:
            decklist = apply_change(decklist, name.chosen.change, read.release)
    deck = replace(read, decklist=decklist)
    return {"deck": deck, "unknown_names": unknown} | _details(decklist)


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


def _unknown_names(deck: LoadedDeck, fixes: list[str]) -> list[UnknownName]:
    unknown, near_by_name = [], near_cards(deck.decklist, deck.release.pool)
    for name in unknown_names(deck.decklist):
        near = near_matches(name, near_by_name)
        unknown.append(UnknownName(name, near, next((r for r in near if r.change in fixes), None)))
    return unknown


@require_safe
def card_search(request: HttpRequest) -> HttpResponse:
    context = search_context(request, release_for(request))
    return render(request, "builder/search_results.html", context)


@require_safe
def card_closeup(request: HttpRequest, slug: str) -> HttpResponse:
    release = release_for(request)
    display, card = DISPLAYS.of(release.pool.game), release.card(slug)
    context = {
        "card": card,
        "image": image_path(release, card),
        "paragraphs": paragraphs(card),
        "searches": display.searches(card),
    }
    return render(request, "builder/closeup.html", context)


def search_context(request: HttpRequest, release: OpenRelease) -> dict[str, Any]:
    typed = request.GET.get("q", "")
    copies, query = _split_count(typed, release)
    type_filters = DISPLAYS.of(release.pool.game).type_filters
    fits = type_filters.get(request.GET.get("kind", ""), type_filters[""]).fits
    try:
        found = search(release, query, request)
    except InputError as error:
        return {"query": typed, "search_error": error.message}
    found = found.within(found.scope.where(fits))
    shown = found[:MOST_RESULTS] or filter(fits, near_names(release, query))
    results = [(card, image_path(release, card)) for card in shown]
    return {"query": typed, "copies": copies, "found": len(found), "results": results}


def _split_count(typed: str, release: OpenRelease) -> tuple[int, str]:
    """Split "4 seal" into copies and query, unless the number begins a card's name."""
    counted = COUNTED.fullmatch(typed)
    if counted is None or release.pool.find(typed):
        return 1, typed
    return int(counted["copies"]), counted["query"]
