"""Starting a goldfish from a page, and reading its report."""

from collections.abc import Sequence
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from cards.addresses import release_query
from decks.charts.milestones import milestone_chart
from decks.models import Deck, Simulation
from decks.playtests.kinds import setup_of
from decks.playtests.readouts import readout_of
from decks.playtests.setups import GoldfishSetup, Setup
from decks.playtests.simulations import find_simulation, own_simulations, start_simulation
from decks.playtests.throttle import SimulationThrottle
from decks.sources import LoadedDeck, visible_deck
from decks.viewers import author_of, viewer_of
from decks.views.addresses import go_to, is_htmx
from decks.views.forms import GoldfishForm
from engine.errors import InputError

RECENT_REPORTS = 5


@require_POST
def goldfish(request: HttpRequest, slug: str) -> HttpResponse:
    deck = visible_deck(request, slug)
    setup = GoldfishSetup.of([deck], GoldfishForm(request.POST).options())
    return start_and_show(request, setup, [deck])


def start_and_show(request: HttpRequest, setup: Setup, decks: Sequence[LoadedDeck]) -> HttpResponse:
    """Starts a simulation under the rate limit, and goes to its page."""
    _throttle(request)
    return go_to(request, start_simulation(setup, decks, author_of(request)).get_absolute_url())


def _throttle(request: HttpRequest) -> None:
    throttle = SimulationThrottle()
    if not throttle.allow_request(request, None):  # type: ignore[arg-type]
        raise InputError("throttled", throttle.refusal)


def recent_reports(request: HttpRequest, deck: Deck | None) -> list[tuple[Simulation, Setup]]:
    recent = own_simulations(viewer_of(request), deck)[:RECENT_REPORTS] if deck else []
    return [(simulation, setup_of(simulation)) for simulation in recent]


@require_safe
@never_cache
def simulation_detail(request: HttpRequest, pk: UUID) -> HttpResponse:
    simulation = find_simulation(pk, viewer_of(request))
    setup = setup_of(simulation)
    context: dict[str, object] = {"simulation": simulation, "setup": setup}
    if is_htmx(request):
        if simulation.is_pending:
            return render(request, "decks/simulation_progress.html", context)
        return HttpResponseClientRefresh()
    if simulation.report:
        readout = readout_of(simulation)
        context |= {"readout": readout, "chart": milestone_chart(readout)}
    # A saved deck may have been deleted since. A starter is there as long as its release.
    context["has_deck"] = setup.decks[0].is_starter or simulation.decks.exists()
    context["report_scope"] = release_query(setup.pool.game.slug, setup.release)
    return render(request, "decks/simulation.html", context)
