"""The part of the publish page that tells what the draft does to decks."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap, retarget

from cards.models import DRAFT
from cards.pools.lookup import open_release
from cards.web.access import designer_required
from cards.web.rates import rate_limit
from decks.lab import leases
from decks.lab.kinds import setup_of
from decks.lab.readouts import readout_of
from decks.lab.simulations import find_simulation, own_simulations, start_simulation
from decks.lab.whatif.asking import Asked, ask
from decks.lab.whatif.contrast import Contrast
from decks.models import Simulation
from decks.viewers import Viewer, viewer_of
from engine.core.errors import NotFoundError

_LOOKED_THROUGH = 5
_LAST_JOB = "impact_of_draft"


@rate_limit("simulations", "POST")
@designer_required
@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """Show the draft's findings on the publish page, and queue its games.

    A reload finds the same job again.
    """
    game, viewer = request.GET.get("game"), viewer_of(request)
    contrast = Contrast.of(open_release(game, request.POST.get("from")), open_release(game, DRAFT))
    asked = ask(contrast, [], viewer)
    return _part(request, _earlier(asked, viewer) or _start_afresh(request, asked, viewer))


@require_safe
@never_cache
def follow(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Show the job's progress, until the report can replace the whole section."""
    simulation = find_simulation(pk, viewer_of(request))
    if simulation.kind != "impact":
        raise NotFoundError("unknown_simulation", f"Simulation {pk} is no impact report.")
    if simulation.is_pending:
        return render(request, "lab/whatif/publish_progress.html", {"simulation": simulation})
    return reswap(retarget(_part(request, simulation), "#deck-impact"), "innerHTML")


def _earlier(asked: Asked, viewer: Viewer) -> Simulation | None:
    of_use = (*Simulation.PENDING, Simulation.Status.DONE)
    recent = own_simulations(viewer).filter(kind="impact", status__in=of_use)[:_LOOKED_THROUGH]
    return next((one for one in recent if setup_of(one) == asked.setup), None)


def _start_afresh(request: HttpRequest, asked: Asked, viewer: Viewer) -> Simulation:
    """Start a job and cancel the page's last, which was for an older draft and would slow it."""
    simulation = start_simulation(*asked, viewer)
    if outdated := request.session.get(_LAST_JOB):
        leases.end(UUID(outdated), Simulation.Status.CANCELLED)
    request.session[_LAST_JOB] = str(simulation.pk)
    return simulation


def _part(request: HttpRequest, simulation: Simulation) -> HttpResponse:
    context = {"simulation": simulation, "readout": readout_of(simulation)}
    return render(request, "lab/whatif/publish_part.html", context)
