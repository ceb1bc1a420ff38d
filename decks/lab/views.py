"""The lab's pages: the launcher, and a simulation's progress, report and games."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django import forms
from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.web.addresses import go_to, is_htmx, release_query
from cards.web.forms import CheckedForm
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from cards.web.visit import note_game
from decks.lab.core.interface import LABS, require_lab
from decks.lab.core.setups import Run, Setup
from decks.lab.decks_today import decks_today
from decks.lab.kinds.base import LaunchForm
from decks.lab.kinds.goldfish import GoldfishForm
from decks.lab.registry import KINDS, setup_of, view_of
from decks.lab.reports.view import ReportView
from decks.lab.simulations import (
    ask_expert,
    cancel_simulation,
    find_simulation,
    game_log,
    may_cancel,
    own_simulations,
    report_file,
    start_again,
    start_simulation,
)
from decks.library.listing import own_decks
from decks.library.loading import LoadedDeck, visible_deck
from decks.library.pins import switchable_releases
from decks.models import Deck, Simulation
from decks.viewers import author_of, viewer_of
from engine.simulation.round_robin import MAX_DECKS

RECENT_REPORTS = 5
REPORTS_A_PAGE = 12
# The most recently changed. Any other deck has its own Playtest tab.
MOST_OWN_CHOICES = 200


class GameNumberForm(CheckedForm):
    number = forms.IntegerField(min_value=0)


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
def start(request: HttpRequest, form_class: type[LaunchForm]) -> HttpResponse:
    require_lab(request)
    form = form_class(request.POST)
    decks = form.chosen_decks(request)
    return start_and_show(request, Run(form.setup(decks), decks))


@rate_limit("simulations", "POST")
@require_POST
def goldfish(request: HttpRequest, slug: str) -> HttpResponse:
    require_lab(request)
    decks = [visible_deck(request, slug)]
    return start_and_show(request, Run(GoldfishForm(request.POST).setup(decks), decks))


def recent_reports(request: HttpRequest, deck: Deck | None) -> list[tuple[Simulation, ReportView]]:
    return _with_views(own_simulations(viewer_of(request), deck)[:RECENT_REPORTS] if deck else [])


def _launcher(
    request: HttpRequest, release: OpenRelease, deck: LoadedDeck | None
) -> dict[str, object]:
    note_game(request, release.game)
    LABS.of(release.pool.game)
    viewer = viewer_of(request)
    own = own_decks(release, viewer).revisions.values_list("deck__slug", "name")
    starters = [(slug, starter.name) for slug, starter in release.starters.items()]
    groups = {"Your decks": list(own[:MOST_OWN_CHOICES]), "Starters": starters}
    slugs = [slug for group in groups.values() for slug, _ in group]
    first = deck.reference if deck else next(iter(slugs), None)
    guest_limit = None if viewer.user_id else settings.LIMITS.anonymous_games
    launchers = [
        (kind, kind.form(auto_id=f"{kind.slug}-%s")) for kind in KINDS.values() if kind.form
    ]
    for _, form in launchers:
        form.prepare(release, deck, guest_limit or settings.LIMITS.games)
    simulations = own_simulations(viewer, deck.saved if deck else None)
    simulations = simulations.filter(setup__game=release.game)
    if deck and deck.starter:
        simulations = simulations.filter(_plays(deck.starter.slug))
    page = page_to_show(request, simulations, REPORTS_A_PAGE)
    return {
        "deck": deck,
        "release": release,
        "choices": {title: group for title, group in groups.items() if group},
        "first": first,
        "second": next((slug for slug, _ in starters if slug != first), first),
        "launchers": launchers,
        "guest_limit": guest_limit,
        "page": page,
        "reports": _with_views(page),
    }


def _plays(starter: str) -> Q:
    """Match the simulations of a starter. Only saved decks are linked to theirs."""
    places = ((f"setup__decks__{place}__slug", starter) for place in range(MAX_DECKS))
    return Q(*places, _connector=Q.OR)


def _with_views(simulations: Iterable[Simulation]) -> list[tuple[Simulation, ReportView]]:
    return [(simulation, view_of(simulation)) for simulation in simulations]


def start_and_show(request: HttpRequest, run: Run[Setup]) -> HttpResponse:
    return go_to(request, start_simulation(*run, author_of(request)).get_absolute_url())


@rate_limit("simulations", "POST")
@require_POST
def again(request: HttpRequest, pk: UUID) -> HttpResponse:
    earlier = find_simulation(pk, viewer_of(request))
    return go_to(request, start_again(earlier, author_of(request)).get_absolute_url())


@rate_limit("simulations", "POST")
@require_POST
def second_opinion(request: HttpRequest, pk: UUID) -> HttpResponse:
    earlier = find_simulation(pk, viewer_of(request))
    return go_to(request, ask_expert(earlier, author_of(request)).get_absolute_url())


@require_POST
def cancel(request: HttpRequest, pk: UUID) -> HttpResponse:
    return go_to(request, cancel_simulation(pk, viewer_of(request)).get_absolute_url())


@require_safe
@never_cache
def simulation_detail(request: HttpRequest, pk: UUID) -> HttpResponse:
    simulation = find_simulation(pk, viewer_of(request))
    if is_htmx(request):
        if progress := progress_context(request, simulation):
            return render(request, "lab/simulation_progress.html", progress)
        return HttpResponseClientRefresh()
    view = view_of(simulation)
    setup = view.setup
    asked = request.GET.get("deck")
    focus = tuple(place for place in range(len(setup.decks)) if str(place) == asked)
    today = decks_today(setup, viewer_of(request))
    context = _report_context(request, simulation, replace(view, focus=focus)) | {
        "may_cancel": may_cancel(simulation, viewer_of(request)),
        "games": [view.game_log(log) for log in simulation.logs],
        "lists": [(*listed, deck) for listed, deck in zip(view.lists, today, strict=True)],
        "tested": today[0] if view.offers_deck else None,
    }
    return render(request, "lab/simulation.html", context)


def progress_context(request: HttpRequest, simulation: Simulation) -> dict[str, object] | None:
    """Return what a progress bar needs, or None if the page around it has gone out of date."""
    setup = setup_of(simulation)
    if not simulation.is_pending or (setup.is_ready and "preparing" in request.GET):
        return None
    return {"simulation": simulation, "setup": setup}


@require_safe
def download(request: HttpRequest, pk: UUID, suffix: str) -> HttpResponse:
    return report_file(find_simulation(pk, viewer_of(request)), suffix)


@require_safe
def choose_game(request: HttpRequest, pk: UUID) -> HttpResponse:
    find_simulation(pk, viewer_of(request))
    return redirect("simulation-game", pk, GameNumberForm(request.GET).checked()["number"])


@rate_limit("previews")
@require_safe
@never_cache
def game(request: HttpRequest, pk: UUID, number: int) -> HttpResponse:
    simulation = find_simulation(pk, viewer_of(request))
    view, log = view_of(simulation), game_log(simulation, number)
    context = _report_context(request, simulation, view) | {"log": view.game_log(log)}
    return render(request, "lab/simulation_game.html", context)


def _report_context(
    request: HttpRequest, simulation: Simulation, view: ReportView
) -> dict[str, object]:
    setup = view.setup
    note_game(request, setup.game)
    replays = setup.is_current
    return {
        "simulation": simulation,
        "view": view,
        "setup": setup,
        "lab": setup.lab,
        "replays": replays,
        "last_game": (setup.log_count if replays else len(simulation.logs)) - 1,
        "report_scope": release_query(setup.game, setup.release),
    }
