"""The table's page, and what its script asks of the server."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from decks.tables import playing
from decks.tables.finding import delete_table, find_table
from decks.tables.models import Table
from decks.tables.pages.forms import StepForm
from decks.viewers import viewer_of
from decks.views.addresses import go_to


@require_safe
@never_cache
def page(request: HttpRequest, pk: UUID) -> HttpResponse:
    table = find_table(pk, viewer_of(request))
    context = {
        "title": table.title,
        "table": playing.show(table),
        "base": request.path,
        "way_out": {"path": reverse("play"), "label": "Your games"},
    }
    return render(request, "play/table.html", context)


@require_safe
@never_cache
def read(request: HttpRequest, pk: UUID, reading: Callable[[Table], playing.Json]) -> HttpResponse:
    return JsonResponse(reading(find_table(pk, viewer_of(request))))


@require_POST
def answer(request: HttpRequest, pk: UUID) -> HttpResponse:
    table, options = find_table(pk, viewer_of(request)), request.POST.getlist("option")
    return JsonResponse(playing.answer(table, _step(request), options or ""))


@require_POST
def act(
    request: HttpRequest, pk: UUID, action: Callable[[Table, int], playing.Json]
) -> HttpResponse:
    return JsonResponse(action(find_table(pk, viewer_of(request)), _step(request)))


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    delete_table(find_table(pk, viewer_of(request)))
    return go_to(request, reverse("play"))


def _step(request: HttpRequest) -> int:
    return int(StepForm(request.POST).checked()["step"])
