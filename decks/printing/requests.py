"""Reads what a request asks to print, and answers with its files, for the pages and the API."""

from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from cards.plugins.registry import find_game
from cards.pools.lookup import release_for
from cards.web.downloads import PRIVATE, attachment
from decks.library.loading import LoadedDeck, in_one_release, requested_deck
from decks.printing.interface import printing_of
from decks.printing.options import read_flag
from decks.printing.order import Order, OrderedDeck, check_deck_count, ordered_cards
from decks.printing.plan import Plan, plan_print
from decks.printing.reprints import options_for
from decks.printing.sheets.paper import bad_option
from decks.viewers import viewer_of

LEGAL_HEADER = "Animalia-Legal"
SHEETS_HEADER = "Animalia-Sheets"


def require_printing(request: HttpRequest) -> None:
    """Refuse a game without decks.

    Call it before looking for a deck, so that the refusal says what to do instead.
    """
    printing_of(find_game(request.GET.get("game")))


def requested_order(request: HttpRequest, first: LoadedDeck | None = None) -> Order:
    """Read the order. `first` is the deck of the address or the body, and `?deck=` adds others."""
    references = list(filter(None, request.GET.getlist("deck")))
    check_deck_count(len(references))
    named = [requested_deck(request, reference) for reference in references]
    decks = in_one_release([first, *named] if first else named)
    release = decks[0].release if decks else release_for(request)
    everything = read_flag("all", request.GET.get("all") or "false")
    cards = ordered_cards(release, request.GET.get("q"), everything, request)
    return Order(release, viewer_of(request), [OrderedDeck(deck) for deck in decks], cards)


def requested_plan(request: HttpRequest, order: Order) -> Plan:
    return plan_print(order, options_for(order, dict(request.GET.lists())))


def sheets_response(plan: Plan) -> HttpResponse:
    """Return the PDF. Its libraries load late, since every command loads the site's routes."""
    from decks.printing.sheets.render import render_sheets

    plan.require_sheets()
    layout = plan.options.layout
    stem = slugify(plan.title.replace(".", "-"), allow_unicode=True)[:60] or "proxies"
    filename = f"{stem}{'-changes' if plan.options.since else ''}-{layout.paper}.pdf"
    headers = {LEGAL_HEADER: "true" if plan.legal else "false", SHEETS_HEADER: str(plan.sheets)}
    return attachment(render_sheets(plan.job, layout).pdf, filename, "application/pdf", headers)


def preview_response(request: HttpRequest, plan: Plan) -> HttpResponse:
    from decks.printing.sheets.render import preview_png

    plan.require_sheets()
    page = request.GET.get("page") or "1"
    if page not in map(str, range(1, plan.pages + 1)):
        raise bad_option("page", f"The page is a number from 1 to {plan.pages}.")
    image = preview_png(plan.job, plan.options.layout, int(page))
    return HttpResponse(image, content_type="image/png", headers=PRIVATE)
