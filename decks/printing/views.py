"""The print page, as a deck's tab or by itself, and what it links to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cards.faces.face import languages_of
from cards.models import DRAFT
from cards.pools.draft_access import may_read_draft
from cards.pools.lookup import ReleaseSummary, list_releases
from cards.web.addresses import is_htmx
from cards.web.rates import rate_limit
from cards.web.visit import note_game
from decks.library.listing import deck_choices
from decks.library.loading import REFERENCE, LoadedDeck, visible_deck
from decks.models import PrintRecord
from decks.printing.interface import printing_of
from decks.printing.kit import KitItem, counts_by_key, deck_kit, in_kit_order, item_of
from decks.printing.options import COUNT_FIELD, OPTIONS, PRINTED, is_switched_on
from decks.printing.order import Order
from decks.printing.plan import Plan
from decks.printing.reprints import forget_record, kept_options, last_printed
from decks.printing.requests import (
    preview_response,
    requested_order,
    requested_plan,
    require_printing,
    sheets_response,
)
from decks.printing.sheets.paper import LAYOUT_OPTIONS, Layout, Option, grid_for
from decks.viewers import author_of
from engine.core.errors import InputError

REVISIONS_OFFERED = 30


class FormField(NamedTuple):
    """A print option as `printing/field.html` shows it."""

    name: str
    option: Option
    typed: str

    @property
    def is_on(self) -> bool:
        return is_switched_on(self.typed)


class DeckRow(NamedTuple):
    deck: LoadedDeck
    typed_mark: str
    # What its cards get if none is typed.
    mark: str
    record: PrintRecord | None


class CountRow(NamedTuple):
    item: KitItem
    field: str
    typed: str
    # What each deck gets if nothing is typed: a number or a range.
    usual: str


def _form_context(request: HttpRequest, order: Order, plan: Plan | None) -> dict[str, Any]:
    """Return what the options form shows.

    Without a plan the options are at fault, and the form must still show what was typed.
    """
    printing = printing_of(order.release.pool.game)
    fields = {
        name: FormField(name, option, request.GET.get(name, "").strip())
        for name, option in OPTIONS.items()
    }
    decks = list(_deck_rows(request, order, plan))
    counts = _count_rows(request, order, plan)
    languages = {tag: tag for tag in languages_of(order.release.pool)}
    return {
        "fields": fields,
        "printing": printing,
        "omittable": [
            (fields[name], f"Leave out {things}")
            for name, things in printing.omittable.items()
            if not (order.cards and name == "no_counters")
        ],
        "deck_rows": decks,
        "deck_choices": {} if order.cards else deck_choices(request),
        "since_choices": _with_typed(dict(_since_choices(order, decks)), fields["since"].typed),
        "any_printed": any(row.record for row in decks),
        "all_printed": all(row.record for row in decks),
        "count_rows": counts,
        "any_count": any(row.typed for row in counts),
        "languages": _with_typed(languages, fields["language"].typed),
    }


def _deck_rows(request: HttpRequest, order: Order, plan: Plan | None) -> Iterator[DeckRow]:
    typed = dict(enumerate(request.GET.getlist("owner")))
    for place, ordered in enumerate(order.decks):
        mark = plan.packs[place].owner_mark if plan else ""
        yield DeckRow(ordered.deck, typed.get(place, ""), mark, last_printed(order, ordered))


def _since_choices(order: Order, rows: list[DeckRow]) -> Iterator[tuple[str, str]]:
    if rows and all(row.record for row in rows):
        yield PRINTED, "Since marked as printed"
    if len(rows) == 1 and (saved := rows[0].deck.saved):
        shown = rows[0].deck.old_revision or saved.revision
        first = saved.first_revision_for(order.viewer)
        revisions = saved.revisions.filter(number__gte=first, number__lte=shown).order_by("-number")
        if not may_read_draft(order.release.game):
            revisions = revisions.exclude(edited_in=DRAFT)
        for number, day in revisions.values_list("number", "created")[:REVISIONS_OFFERED]:
            yield f"@{number}", f"Since revision {number} ({day.day} {day:%b %Y})"
    for release in list_releases(order.release.game):
        if release.name != order.release.name:
            yield release.name, f"Since release {release.name}"


def _with_typed(choices: dict[str, str], typed: str) -> dict[str, str]:
    """Add the typed value to the choices.

    An address may say what the list does not offer, and the next change must not drop it.
    """
    return choices | {typed: typed} if typed and typed not in choices else choices


def _count_rows(request: HttpRequest, order: Order, plan: Plan | None) -> list[CountRow]:
    pool = order.release.pool
    if plan:
        kits = [pack.kit for pack in plan.packs if pack.ordered]
        typed = {key: str(n) for key, n in counts_by_key(plan.options.count, kits, pool).items()}
    else:
        kits = [deck_kit(ordered.deck.decklist, pool) for ordered in order.decks]
        named = {key for kit in kits for key in kit.usual}
        typed = {key: request.GET.get(COUNT_FIELD + key, "") for key in named}
    keys = {key for kit in kits for key in kit.usual} | set(typed)
    rows = []
    for item in in_kit_order((item_of(key, pool) for key in keys), pool):
        numbers = sorted({kit.usual[item.key] for kit in kits if item.key in kit.usual}) or [0]
        usual = "\N{EN DASH}".join(map(str, dict.fromkeys([numbers[0], numbers[-1]])))
        rows.append(CountRow(item, COUNT_FIELD + item.key, typed.get(item.key, ""), usual))
    return rows


@rate_limit("previews")
@require_safe
def print_page(request: HttpRequest, slug: str = "") -> HttpResponse:
    deck = _deck(request, slug)
    order = requested_order(request, deck)
    note_game(request, order.release.game)
    if "change" in request.GET:
        return _change_decks(request, order)
    if not is_htmx(request):
        _prefill_from_record(request, order)
    context: dict[str, Any] = {"deck": deck, "order": order, "release": order.release}
    context["pdf_path"] = reverse("deck-proxies", args=[slug]) if slug else reverse("print-proxies")
    plan, status = None, 200
    try:
        plan = requested_plan(request, order)
        context |= _plan_context(request, plan)
    except InputError as error:
        is_unchosen = not (order.decks or order.cards) and error.code == "nothing_to_print"
        context["error"] = None if is_unchosen else error
        # While somebody types, a half-written option is no failure of the request.
        status = 200 if is_unchosen or is_htmx(request) else 400
    releases = list_releases(order.release.game)
    context |= _form_context(request, order, plan) | {"releases": releases}
    context["current_release"] = _newer_default_release(order, releases)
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
    return preview_response(request, requested_plan(request, requested_order(request)))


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


def _prefill_from_record(request: HttpRequest, order: Order) -> None:
    """Fill the form in. From then on it says everything, so that an unticked box means off."""
    if kept := kept_options(order, dict(request.GET.lists())):
        query = request.GET.copy()
        for name, texts in kept.items():
            if any(texts):
                query.setlist(name, texts)
        query["as_given"] = "true"
        request.GET = query  # type: ignore[assignment]


def _newer_default_release(order: Order, releases: list[ReleaseSummary]) -> str | None:
    """Return the default release's name if decks are about to print in an older one."""
    names = [release.name for release in releases if not release.is_draft]
    default = next(release.name for release in releases if release.is_default)
    older = names[names.index(default) + 1 :] if default in names else []
    return default if order.decks and order.release.name in older else None


def _plan_context(request: HttpRequest, plan: Plan) -> dict[str, Any]:
    pages = Paginator(range(plan.pages), 1)
    page = pages.get_page(request.GET.get("page"))
    return {
        "plan": plan,
        "page": page,
        "page_numbers": pages.get_elided_page_range(page.number, on_each_side=4, on_ends=2),
        "per_sheet": grid_for(plan.options.layout).capacity,
        "plan_query": _query(request, plan.order).urlencode(),
    }


def _query(request: HttpRequest, order: Order) -> QueryDict:
    """Return the same order and options, for a route that has no deck in its path."""
    query = QueryDict(mutable=True)
    for name, texts in request.GET.lists():
        if name == "q" or (any(texts) and name not in ("revision", "page", "add", "change")):
            query.setlist(name, texts)
    query.setlist("deck", [ordered.deck.reference or "" for ordered in order.decks])
    return query


def _change_decks(request: HttpRequest, order: Order) -> HttpResponse:
    """Add or drop a deck. `change` is "add", or the place of the deck to drop."""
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
    for name, option in () if query.get("as_given") else LAYOUT_OPTIONS.items():
        if option.choices and query.get(name) == getattr(Layout(), name):
            del query[name]
    # A revision or a record is one deck's own.
    if "@" in query.get("since", ""):
        del query["since"]
    return redirect(_page_address(query))


def _page_address(query: QueryDict) -> str:
    """Return the print page's address. One deck has a tab of its own."""
    path, query = reverse("print"), query.copy()
    if len(query.getlist("deck")) == 1 and (parts := REFERENCE.fullmatch(query.getlist("deck")[0])):
        del query["deck"]
        path = reverse("deck-print", args=[parts["slug"]])
        query.setlist("revision", [parts["number"]] if parts["number"] else [])
    return f"{path}?{query.urlencode()}".removesuffix("?")
