"""A stored simulation in the worker's hands."""

import logging
import time
from collections.abc import Callable
from uuid import UUID

import msgspec
from django.utils import timezone

from cards.releases.store import load_pool
from decks.models import Simulation
from decks.playtests.reports import play
from decks.playtests.setups import Setup
from engine.errors import InputError

Status = Simulation.Status

SECONDS_BETWEEN_HEARTBEATS = 0.5

logger = logging.getLogger(__name__)


def setup_of(simulation: Simulation) -> Setup:
    return msgspec.convert(simulation.setup, Setup)


def run_simulation(pk: UUID) -> None:
    """Does nothing unless the job is still queued, so a task that arrives twice runs once."""
    queued = Simulation.objects.filter(pk=pk, status=Status.QUEUED)
    if not queued.update(status=Status.RUNNING, heartbeat=timezone.now()):
        return
    simulation = Simulation.objects.get(pk=pk)
    try:
        setup = setup_of(simulation)
        report = play(setup, load_pool(simulation.pool_id), on_progress=_heartbeat(pk))
        _record(pk, status=Status.DONE, report=report, games_done=setup.options.games)
    except InputError as error:
        _record(pk, status=Status.FAILED, error=error.message)
    except Exception:
        logger.exception("Simulation %s failed", pk)
        _record(pk, status=Status.FAILED, error="The games hit a fault. The server's log has it.")


def _heartbeat(pk: UUID) -> Callable[[int], None]:
    last = time.monotonic()

    def beat(games_done: int) -> None:
        nonlocal last
        if time.monotonic() - last >= SECONDS_BETWEEN_HEARTBEATS:
            last = time.monotonic()
            _record(pk, games_done=games_done)

    return beat


def _record(pk: UUID, **fields: object) -> None:
    running = Simulation.objects.filter(pk=pk, status=Status.RUNNING)
    running.update(heartbeat=timezone.now(), **fields)
