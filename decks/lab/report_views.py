"""A simulation's pages: its progress, its report and its games."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from cards.web.addresses import go_to, is_htmx, release_query
from cards.web.rates import rate_limit
from cards.web.visited_game import note_game
from decks.lab.downloads import report_file
from decks.lab.forms import GameNumberForm
from decks.lab.readout import Readout
from decks.lab.readouts import readout_of
from decks.lab.setups import Setup
from decks.lab.simulations import (
    cancel_simulation,
    find_simulation,
    game_log,
    may_cancel,
    start_again,
    start_simulation,
)
from decks.lab.tested_deck import decks_today
from decks.library.loading import LoadedDeck
from decks.models import Simulation
from decks.viewers import author_of, viewer_of


def start_and_show(request: HttpRequest, setup: Setup, decks: Sequence[LoadedDeck]) -> HttpResponse:
    return go_to(request, start_simulation(setup, decks, author_of(request)).get_absolute_url())


@rate_limit("simulations", "POST")
@require_POST
def again(request: HttpRequest, pk: UUID) -> HttpResponse:
    earlier = find_simulation(pk, viewer_of(request))
    return go_to(request, start_again(earlier, author_of(request)).get_absolute_url())


@require_POST
def cancel(request: HttpRequest, pk: UUID) -> HttpResponse:
    return go_to(request, cancel_simulation(pk, viewer_of(request)).get_absolute_url())


@require_safe
@never_cache
def simulation_detail(request: HttpRequest, pk: UUID) -> HttpResponse:
    simulation = find_simulation(pk, viewer_of(request))
    if is_htmx(request):
        if simulation.is_pending:
            return render(request, "lab/simulation_progress.html", {"simulation": simulation})
        return HttpResponseClientRefresh()
    readout = readout_of(simulation)
    setup = readout.setup
    asked = request.GET.get("deck")
    focus = tuple(place for place in range(len(setup.decks)) if str(place) == asked)
    today = decks_today(setup, viewer_of(request))
    context = _frame(request, simulation, replace(readout, focus=focus)) | {
        "may_cancel": may_cancel(simulation, viewer_of(request)),
        "games": [readout.game_log(log) for log in simulation.logs],
        "lists": [(*listed, deck) for listed, deck in zip(readout.lists, today, strict=True)],
        "tested": today[0] if simulation.kind == "goldfish" else None,
    }
    return render(request, "lab/simulation.html", context)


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
    readout, log = readout_of(simulation), game_log(simulation, number)
    context = _frame(request, simulation, readout) | {"log": readout.game_log(log)}
    return render(request, "lab/simulation_game.html", context)


def _frame(request: HttpRequest, simulation: Simulation, readout: Readout) -> dict[str, object]:
    setup = readout.setup
    note_game(request, setup.game)
    replays = setup.is_current
    return {
        "simulation": simulation,
        "readout": readout,
        "setup": setup,
        "lab": setup.lab,
        "replays": replays,
        "last_game": (setup.log_count if replays else len(simulation.logs)) - 1,
        "report_scope": release_query(setup.game, setup.release),
    }
