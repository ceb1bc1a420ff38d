"""Every way in which a page starts a game."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from cards.pools.lookup import release_for
from cards.web.addresses import is_htmx
from cards.web.rates import rate_limit
from decks.library.loading import requested_decks
from decks.play import starting
from decks.play.finding import find_table
from decks.play.interface import TABLES
from decks.play.models import Table
from decks.play.pages.forms import ScenarioForm, SeatForm, StartForm
from decks.play.pages.replay import requested_replay
from decks.viewers import author_of, viewer_of


@rate_limit("tables", "POST")
@require_POST
def from_decks(request: HttpRequest) -> HttpResponse:
    TABLES.of(release_for(request).pool.game)
    given = StartForm(request.POST).checked()
    named = [name for name in (given.pop("deck"), given.pop("opposing_deck")) if name]
    decks = requested_decks(request, named)
    return _sit_at(request, starting.start_table(decks, author_of(request), **given))


@rate_limit("tables", "POST")
@require_POST
def from_scenario(request: HttpRequest) -> HttpResponse:
    given = ScenarioForm(request.POST).checked()
    text, release = given.pop("scenario"), release_for(request)
    return _sit_at(
        request, starting.start_from_scenario(text, release, author_of(request), **given)
    )


@rate_limit("tables", "POST")
@require_POST
def rematch(request: HttpRequest, pk: UUID) -> HttpResponse:
    table = find_table(pk, viewer_of(request))
    release = request.POST.get("release")
    return _sit_at(request, starting.rematch(table, author_of(request), release))


@rate_limit("tables", "POST")
@require_POST
def take_over(
    request: HttpRequest, pk: UUID, frame: int, number: int | None = None
) -> HttpResponse:
    replay, seating = requested_replay(request, pk, number), SeatForm(request.POST).checked()
    return _sit_at(request, starting.take_over(replay, frame, author_of(request), **seating))


def _sit_at(request: HttpRequest, table: Table) -> HttpResponse:
    address = reverse("play-table", args=[table.pk])
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)
