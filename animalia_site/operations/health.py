"""`/healthz`: whether the site can do its work, for a monitor."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db.models.functions import Now
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from animalia_site.data_folder import disk_state
from decks.models import Simulation

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    parts = {"database": _state("database", _ask_database), "queue": _state("queue", _ask_queue)}
    parts["workers"] = _workers() if parts["database"] == "ok" else "unknown"
    parts["disk"] = disk_state(settings.DATA_HOME)
    is_well = set(parts.values()) == {"ok"}
    body = {"status": "ok" if is_well else "failing"} | parts
    return JsonResponse(body, status=200 if is_well else 503)


def _state(part: str, ask: Callable[[], object]) -> str:
    try:
        ask()
    except Exception as error:  # Each kind of store has its own family of errors.
        logger.error("The %s is unavailable: %s", part, error)
        return "unavailable"
    return "ok"


def _ask_database() -> object:
    """Query a real table, since SQLite answers `SELECT 1` without opening its file."""
    return Simulation.objects.exists()


def _ask_queue() -> object:
    # Importing it connects.
    from huey.contrib.djhuey import HUEY

    return HUEY.pending_count()


def _workers() -> str:
    """Return "stalled" if simulations wait and no worker takes them.

    A dead worker's games are lent again after one lease, so two without progress is a stall.
    """
    a_while_ago = Now() - timedelta(seconds=2 * settings.LIMITS.lease_seconds)
    pending = Simulation.objects.filter(status__in=Simulation.PENDING)
    is_stalled = (
        pending.filter(created__lt=a_while_ago).exists()
        and not Simulation.objects.filter(served__gt=a_while_ago).exists()
        and not pending.filter(chunks__expires__gt=Now()).exists()
    )
    return "stalled" if is_stalled else "ok"
