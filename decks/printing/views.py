"""The print page, as a deck's tab or by itself, and what it links to."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cards.pools.lookup import ReleaseSummary, list_releases
from cards.web.addresses import is_htmx
from cards.web.rates import rate_limit
from cards.web.visited_game import note_game
from decks.library.loading import REFERENCE, LoadedDeck, visible_deck
from decks.printing.controls import controls
from decks.printing.download import preview_response, sheets_response
from decks.printing.job import Plan
from decks.printing.order import Order
from decks.printing.records import forget_record
from decks.printing.reprints import kept_options
from decks.printing.requests import (
    requested_order,
    requested_page,
    requested_plan,
    require_printing,
)
from decks.printing.sheets.grid import grid_for
from decks.printing.sheets.paper import Layout
from decks.viewers import author_of
from engine.core.errors import InputError


@rate_limit("previews")
@require_safe
def print_page(request: HttpRequest, slug: str = "") -> HttpResponse:
    deck = _deck(request, slug)
    order = requested_order(request, deck)
    note_game(request, order.release.game)
    if "change" in request.GET:
        return _change_decks(request, order)
    if not is_htmx(request):
        _start_from_the_marked_print(request, order)
    context: dict[str, Any] = {"deck": deck, "order": order, "release": order.release}
    context["pdf_path"] = reverse("deck-proxies", args=[slug]) if slug else reverse("print-proxies")
    plan, status = None, 200
    try:
        plan = requested_plan(request, order)
        context |= _shown(request, plan)
    except InputError as error:
        is_unchosen = not (order.decks or order.cards) and error.code == "nothing_to_print"
        context["error"] = None if is_unchosen else error
        # While somebody types, a half-written option is no failure of the request.
        status = 200 if is_unchosen or is_htmx(request) else 400
    releases = list_releases(order.release.game)
    context |= controls(request, order, plan) | {"releases": releases}
    context["current_release"] = _release_passed_over(order, releases)
    response = render(request, "printing/page.html", context, status=status)
    # The form sends every field, and an address to share should hold only the choices.
    response["HX-Replace-Url"] = _page_address(_query(request, order))
    return response


@rate_limit("downloads")
@require_safe
def proxies(request: HttpRequest, slug: str = "") -> HttpResponse:
    return sheets_response(requested_plan(request, requested_order(request, _deck(request, slug))))


@rate_limit("previews")
@require_safe
def preview(request: HttpRequest) -> HttpResponse:
    require_printing(request)
    plan = requested_plan(request, requested_order(request))
    return preview_response(plan, requested_page(request, plan))


@rate_limit("saves", "POST")
@require_POST
def mark_printed(request: HttpRequest) -> HttpResponse:
    require_printing(request)
    order = requested_order(request)
    query = _query(request, order)
    if "forget" in request.POST:
        for ordered in order.decks:
            forget_record(order, ordered)
        query.pop("since", None)
        messages.success(request, "No longer marked as printed.")
    else:
        _mark(request, order)
    return redirect(_page_address(query))


def _mark(request: HttpRequest, order: Order) -> None:
    try:
        plan = requested_plan(request, order)
        plan = replace(plan, order=replace(order, viewer=author_of(request)))
        plan.mark_printed(request.POST.get("seen", ""))
    except InputError as error:
        messages.error(request, f"Not marked as printed. {error.message}")
    else:
        messages.success(request, "Marked as printed. Next time you can print only what changed.")


def _deck(request: HttpRequest, slug: str) -> LoadedDeck | None:
    require_printing(request)
    return visible_deck(request, slug) if slug else None


def _start_from_the_marked_print(request: HttpRequest, order: Order) -> None:
    """Fill the form in. From then on it says everything, so that an unticked box means off."""
    if kept := kept_options(order, dict(request.GET.lists())):
        query = request.GET.copy()
        for name, texts in kept.items():
            if any(texts):
                query.setlist(name, texts)
        query["as_given"] = "true"
        request.GET = query  # type: ignore[assignment]


def _release_passed_over(order: Order, releases: list[ReleaseSummary]) -> str | None:
    """Return the default release's name if decks are about to print in an older one."""
    names = [release.name for release in releases if not release.is_draft]
    default = next(release.name for release in releases if release.is_default)
    older = names[names.index(default) + 1 :] if default in names else []
    return default if order.decks and order.release.name in older else None


def _shown(request: HttpRequest, plan: Plan) -> dict[str, Any]:
    pages = Paginator(range(plan.pages), 1)
    page = pages.get_page(request.GET.get("page"))
    return {
        "plan": plan,
        "misprints": plan.misprints,
        "page": page,
        "page_numbers": pages.get_elided_page_range(page.number, on_each_side=4, on_ends=2),
        "per_sheet": grid_for(plan.options.layout).capacity,
        "plan_query": _query(request, plan.order).urlencode(),
    }


def _query(request: HttpRequest, order: Order) -> QueryDict:
    """The same order and options, for a route that has no deck in its path."""
    query = QueryDict(mutable=True)
    for name, texts in request.GET.lists():
        if name == "q" or (any(texts) and name not in ("revision", "page", "add", "change")):
            query.setlist(name, texts)
    query.setlist("deck", [ordered.deck.reference or "" for ordered in order.decks])
    return query


def _change_decks(request: HttpRequest, order: Order) -> HttpResponse:
    """`change` is "add", or the place of the deck to drop."""
    query = _query(request, order)
    references = query.getlist("deck")
    marks = [*query.getlist("owner"), *[""] * len(references)]
    rows = [
        row
        for place, row in enumerate(zip(references, marks, strict=False))
        if str(place) != request.GET["change"]
    ]
    if request.GET["change"] == "add" and request.GET.get("add"):
        rows.append((request.GET["add"], ""))
    query.setlist("deck", [reference for reference, _ in rows])
    query.setlist("owner", [mark for _, mark in rows] if any(mark for _, mark in rows) else [])
    # The form sends its defaults too, which would override an added deck's marked print.
    for name in () if query.get("as_given") else ("paper", "size", "marks"):
        if query.get(name) == getattr(Layout(), name):
            del query[name]
    # A revision or a record is one deck's own.
    if "@" in query.get("since", ""):
        del query["since"]
    return redirect(_page_address(query))


def _page_address(query: QueryDict) -> str:
    """One deck has a tab of its own."""
    path, query = reverse("print"), query.copy()
    if len(query.getlist("deck")) == 1 and (parts := REFERENCE.fullmatch(query.getlist("deck")[0])):
        del query["deck"]
        path = reverse("deck-print", args=[parts["slug"]])
        query.setlist("revision", [parts["number"]] if parts["number"] else [])
    return f"{path}?{query.urlencode()}".removesuffix("?")
