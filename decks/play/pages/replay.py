"""The replay viewer. Each view serves a table's game or, given a `number`, a simulation's."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.web.rates import rate_limit
from decks.lab.simulations import find_simulation
from decks.play.downloads import scenario_file
from decks.play.finding import find_table
from decks.play.pages.board import render_board
from decks.play.pages.curtain import seats_present
from decks.play.pages.forms import PlaceForm
from decks.play.replays import Replay, SimulationReplay, TableReplay
from decks.viewers import viewer_of


def requested_replay(request: HttpRequest, pk: UUID, number: int | None) -> Replay:
    if number is None:
        return TableReplay(find_table(pk, viewer_of(request)), seats_present(request))
    return SimulationReplay(find_simulation(pk, viewer_of(request)), number)


@rate_limit("previews")
@require_safe
@never_cache
def page(request: HttpRequest, pk: UUID, number: int | None = None) -> HttpResponse:
    replay = requested_replay(request, pk, number)
    # An undo can shorten a game after its address was copied.
    first = min(PlaceForm(request.GET).checked()["frame"] or 0, replay.count - 1)
    if number is None:
        base = reverse("play-table", args=[pk])
        way_out = {"path": base, "label": "The table"}
    else:
        base = reverse("simulation-game", args=[pk, number])
        way_out = {"path": reverse("simulation-detail", args=[pk]), "label": "The report"}
    context = {
        "title": " against ".join(seat.name for seat in replay.opening.seats),
        "index": replay.index(),
        "frame": replay.frame(first),
        "hides_hands": replay.hides_hands,
        "base": base,
        "way_out": way_out,
    }
    return render_board(request, "play/replay.html", replay.opening.game, context)


@rate_limit("previews")
@require_safe
@never_cache
def one_frame(
    request: HttpRequest, pk: UUID, frame: int, number: int | None = None
) -> HttpResponse:
    return JsonResponse(requested_replay(request, pk, number).frame(frame))


@rate_limit("previews")
@require_safe
@never_cache
def scenario(request: HttpRequest, pk: UUID, frame: int, number: int | None = None) -> HttpResponse:
    return scenario_file(requested_replay(request, pk, number), frame)
