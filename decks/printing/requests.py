"""What a page's or the API's request asks to print."""

from collections.abc import Sequence

from django.http import HttpRequest

from cards.plugins.registry import find_game
from cards.pools.lookup import open_release, release_for
from decks.library.loading import LoadedDeck, requested_deck, seen_in, shared_pin
from decks.printing.interface import printing_of
from decks.printing.job import Plan, plan_print
from decks.printing.options import bad_option, read_flag
from decks.printing.order import Order, OrderedDeck, check_deck_count, ordered_cards
from decks.printing.reprints import options_for
from decks.viewers import viewer_of


def require_printing(request: HttpRequest) -> None:
    """Before any deck is looked for, so that a game without decks says what to do instead."""
    printing_of(find_game(request.GET.get("game")))


def requested_order(request: HttpRequest, first: LoadedDeck | None = None) -> Order:
    """`first` is the deck that the address or the body gives. `?deck=` adds others."""
    decks = _in_one_release([*filter(None, [first]), *_named_decks(request)])
    release = decks[0].release if decks else release_for(request)
    everything = read_flag("all", request.GET.get("all") or "false")
    cards = ordered_cards(release, request.GET.get("q"), everything, request)
    return Order(release, viewer_of(request), [OrderedDeck(deck) for deck in decks], cards)


def requested_plan(request: HttpRequest, order: Order) -> Plan:
    return plan_print(order, options_for(order, dict(request.GET.lists())))


def requested_page(request: HttpRequest, plan: Plan) -> int:
    plan.require_sheets()
    text = request.GET.get("page") or "1"
    if text not in map(str, range(1, plan.pages + 1)):
        raise bad_option("page", f"The page is a number from 1 to {plan.pages}.")
    return int(text)


def _named_decks(request: HttpRequest) -> list[LoadedDeck]:
    references = list(filter(None, request.GET.getlist("deck")))
    check_deck_count(len(references))
    return [requested_deck(request, reference) for reference in references]


def _in_one_release(decks: list[LoadedDeck]) -> Sequence[LoadedDeck]:
    """Decks that meet at a table use the same cards, so one deck's pin holds for all."""
    if len({deck.release.name for deck in decks}) < 2:
        return decks
    pin = shared_pin(deck.saved.pinned_release for deck in decks if deck.saved)
    release = open_release(decks[0].release.game, pin)
    return [seen_in(deck, release) for deck in decks]
