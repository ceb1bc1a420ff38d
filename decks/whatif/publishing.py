"""The part of the publish page that tells what the draft does to decks."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap, retarget

from cards.editing.access import designer_required
from cards.models import DRAFT
from cards.releases.lookup import open_release
from decks.models import Simulation
from decks.playtests import leases
from decks.playtests.kinds import setup_of
from decks.playtests.readouts import readout_of
from decks.playtests.simulations import find_simulation, own_simulations, start_simulation
from decks.viewers import Viewer, viewer_of
from decks.whatif.asking import Asked, ask
from decks.whatif.contrast import Contrast
from engine.errors import NotFoundError

_LOOKED_THROUGH = 5
_LAST_JOB = "impact_of_draft"


@designer_required
@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """The findings at once, and a job for the games. A reload finds the same job again."""
    game, viewer = request.GET.get("game"), viewer_of(request)
    contrast = Contrast.of(open_release(game, request.POST.get("from")), open_release(game, DRAFT))
    asked = ask(contrast, [], viewer)
    return _part(request, _earlier(asked, viewer) or _start_afresh(request, asked, viewer))


@require_safe
@never_cache
def follow(request: HttpRequest, pk: UUID) -> HttpResponse:
    """The progress alone, until the report can replace the whole part."""
    simulation = find_simulation(pk, viewer_of(request))
    if simulation.kind != "impact":
        raise NotFoundError("unknown_simulation", f"Simulation {pk} is no impact report.")
    if simulation.is_pending:
        return render(request, "whatif/publish_progress.html", {"simulation": simulation})
    return reswap(retarget(_part(request, simulation), "#deck-impact"), "innerHTML")


def _earlier(asked: Asked, viewer: Viewer) -> Simulation | None:
    of_use = (*Simulation.PENDING, Simulation.Status.DONE)
    recent = own_simulations(viewer).filter(kind="impact", status__in=of_use)[:_LOOKED_THROUGH]
    return next((one for one in recent if setup_of(one) == asked.setup), None)


def _start_afresh(request: HttpRequest, asked: Asked, viewer: Viewer) -> Simulation:
    """The page's last job was for an older draft, and would only slow this one."""
    simulation = start_simulation(*asked, viewer)
    if outdated := request.session.get(_LAST_JOB):
        leases.end(UUID(outdated), Simulation.Status.CANCELLED)
    request.session[_LAST_JOB] = str(simulation.pk)
    return simulation


def _part(request: HttpRequest, simulation: Simulation) -> HttpResponse:
    context = {"simulation": simulation, "readout": readout_of(simulation)}
    return render(request, "whatif/publish_part.html", context)
