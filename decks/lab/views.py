"""The lab's front page and a deck's Playtest tab: starting simulations, and listing one's own."""

from collections.abc import Iterable
from math import comb

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.web.rates import rate_limit
from cards.web.visited_game import note_game
from decks.lab.choosing import require_lab
from decks.lab.forms import GoldfishForm, MatchupForm, PlayForm, RoundRobinForm
from decks.lab.interface import LABS
from decks.lab.readout import Readout
from decks.lab.readouts import readout_of
from decks.lab.report_views import start_and_show
from decks.lab.setups import GAMES_A_PAIR, GoldfishSetup
from decks.lab.simulations import of_game, own_simulations
from decks.library.listing import own_decks
from decks.library.loading import LoadedDeck, requested_decks, visible_deck
from decks.library.pins import switchable_releases
from decks.models import Deck, Simulation
from decks.viewers import viewer_of
from engine.simulation.round_robin import MAX_DECKS

RECENT_REPORTS = 5
REPORTS_A_PAGE = 12
# The most recently changed. Any other deck has its own Playtest tab.
MOST_OWN_CHOICES = 200


@require_safe
@never_cache
def lab(request: HttpRequest) -> HttpResponse:
    release = release_for(request)
    context = _launcher(request, release, None) | {"releases": list_releases(release.game)}
    return render(request, "lab/home.html", context)


@require_safe
@never_cache
def playtest_tab(request: HttpRequest, slug: str) -> HttpResponse:
    require_lab(request)
    deck = visible_deck(request, slug)
    context = _launcher(request, deck.release, deck) | {"releases": switchable_releases(deck)}
    return render(request, "lab/playtest.html", context)


@rate_limit("simulations", "POST")
@require_POST
def start(request: HttpRequest, form_class: type[PlayForm]) -> HttpResponse:
    require_lab(request)
    form = form_class(request.POST)
    decks = requested_decks(request, form.named_decks())
    return start_and_show(request, form.setup_class.of(decks, form.options()), decks)


@rate_limit("simulations", "POST")
@require_POST
def goldfish(request: HttpRequest, slug: str) -> HttpResponse:
    require_lab(request)
    deck = visible_deck(request, slug)
    setup = GoldfishSetup.of([deck], GoldfishForm(request.POST).options())
    return start_and_show(request, setup, [deck])


def recent_reports(request: HttpRequest, deck: Deck | None) -> list[tuple[Simulation, Readout]]:
    return _read(own_simulations(viewer_of(request), deck)[:RECENT_REPORTS] if deck else [])


def _launcher(
    request: HttpRequest, release: OpenRelease, deck: LoadedDeck | None
) -> dict[str, object]:
    note_game(request, release.game)
    viewer, lab = viewer_of(request), LABS.of(release.pool.game)
    own = own_decks(release, viewer).revisions.values_list("deck__slug", "name")
    starters = [(slug, starter.name) for slug, starter in release.starters.items()]
    groups = {"Your decks": list(own[:MOST_OWN_CHOICES]), "Starters": starters}
    slugs = [slug for group in groups.values() for slug, _ in group]
    first = deck.reference if deck else next(iter(slugs), None)
    guest_limit = None if viewer.user_id else settings.LIMITS.anonymous_games
    ticked = {*release.starters, *([deck.reference] if deck else [])}
    a_pair = {"games": _games_a_pair(len(ticked), guest_limit or settings.LIMITS.games)}
    simulations = own_simulations(viewer, deck.saved if deck else None).filter(
        of_game(release.game)
    )
    if deck and deck.starter:
        simulations = simulations.filter(_plays(deck.starter.slug))
    page = Paginator(simulations, REPORTS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "lab": lab,
        "deck": deck,
        "release": release,
        "choices": {title: group for title, group in groups.items() if group},
        "first": first,
        "second": next((slug for slug, _ in starters if slug != first), first),
        "goldfish": GoldfishForm(auto_id="goldfish-%s"),
        "matchup": MatchupForm(auto_id="matchup-%s"),
        "round_robin": RoundRobinForm(auto_id="round-robin-%s", initial=a_pair),
        "guest_limit": guest_limit,
        "page": page,
        "reports": _read(page),
    }


def _games_a_pair(decks: int, limit: int) -> int:
    """Return the usual number, or an even one that keeps the ticked decks within the limit."""
    return max(2, min(GAMES_A_PAIR, limit // max(1, comb(decks, 2)) // 2 * 2))


def _plays(starter: str) -> Q:
    """Match the simulations of a starter. Only saved decks are linked to theirs."""
    places = ((f"setup__decks__{place}__slug", starter) for place in range(MAX_DECKS))
    return Q(*places, _connector=Q.OR)


def _read(simulations: Iterable[Simulation]) -> list[tuple[Simulation, Readout]]:
    return [(simulation, readout_of(simulation)) for simulation in simulations]
