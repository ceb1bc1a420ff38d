"""The table's page, and what its script asks of the server."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.web.addresses import go_to
from cards.web.rates import rate_limit
from decks.play import playing
from decks.play.finding import delete_table, find_table
from decks.play.models import Table
from decks.play.pages.board import render_board
from decks.play.pages.curtain import for_screen
from decks.play.pages.forms import StepForm
from decks.viewers import viewer_of


@require_safe
@never_cache
def page(request: HttpRequest, pk: UUID) -> HttpResponse:
    table = find_table(pk, viewer_of(request))
    context = {
        "title": table.title,
        "table": for_screen(request, playing.show(table)),
        "base": request.path,
        "way_out": {"path": reverse("play"), "label": "Your games"},
    }
    return render_board(request, "play/table.html", table.game, context)


@require_safe
@never_cache
def state(request: HttpRequest, pk: UUID) -> HttpResponse:
    return JsonResponse(for_screen(request, playing.show(find_table(pk, viewer_of(request)))))


@rate_limit("previews")
@require_safe
@never_cache
def hint(request: HttpRequest, pk: UUID) -> HttpResponse:
    """A stale tab learns only that it is stale: by now the hint may be for the other seat."""
    table = find_table(pk, viewer_of(request))
    is_stale = request.GET.get("step", str(table.step)) != str(table.step)
    return JsonResponse({"step": table.step} if is_stale else playing.hint(table))


@require_POST
def answer(request: HttpRequest, pk: UUID) -> HttpResponse:
    table, options = find_table(pk, viewer_of(request)), request.POST.getlist("option")
    return JsonResponse(for_screen(request, playing.answer(table, _step(request), options or "")))


@require_POST
def act(
    request: HttpRequest, pk: UUID, action: Callable[[Table, int], playing.Json]
) -> HttpResponse:
    table = find_table(pk, viewer_of(request))
    return JsonResponse(for_screen(request, action(table, _step(request))))


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    delete_table(find_table(pk, viewer_of(request)))
    return go_to(request, reverse("play"))


def _step(request: HttpRequest) -> int:
    return int(StepForm(request.POST).checked()["step"])
