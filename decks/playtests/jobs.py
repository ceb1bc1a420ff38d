"""A worker's turn: one chunk of a simulation's games, and the report if they were its last."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from uuid import UUID

from django.conf import settings
from django.db import DatabaseError, InterfaceError

from decks.models import Chunk, Simulation
from decks.playtests import leases
from decks.playtests.kinds import setup_of
from decks.playtests.reports import finished
from decks.playtests.setups import Setup
from engine.errors import InputError
from engine.simulation.runner import Plan
from engine.simulation.tally import Tally

Status = Simulation.Status

SAMPLE_LOGS = 20
LONGEST_BETWEEN_RENEWALS = 1.0

logger = logging.getLogger(__name__)


class _LeaseLost(Exception):
    pass


def work_once(call_for_help: Callable[[], None]) -> None:
    """`call_for_help` queues one more turn, so that every idle worker joins in."""
    if (chunk := leases.claim()) is None:
        return
    if leases.has_work():
        call_for_help()
    try:
        _work_on(chunk)
    except _LeaseLost:
        pass
    except InputError as error:
        leases.end(chunk.simulation_id, Status.FAILED, error=error.message)
    except (DatabaseError, InterfaceError):
        logger.exception("The database failed. The games will be lent again.")
    except Exception:
        logger.exception("Simulation %.8s failed", chunk.simulation_id)
        fault = "The games hit a fault. The server's log has it."
        leases.end(chunk.simulation_id, Status.FAILED, error=fault)


def _work_on(chunk: Chunk) -> None:
    setup, plan = _prepared(chunk.simulation_id)
    last = _play(chunk, plan) if chunk.numbers else chunk
    if last is not None:
        _report(last, setup, plan)


@lru_cache(maxsize=4)
def _prepared(pk: UUID) -> tuple[Setup, Plan]:
    setup = setup_of(Simulation.objects.only("kind", "setup").get(pk=pk))
    if not setup.is_current:
        message = "The site was upgraded before the games were finished. Run them again."
        raise InputError("engine_changed", message)
    return setup, setup.plan()


def _play(chunk: Chunk, plan: Plan) -> Chunk | None:
    started = time.thread_time()
    tally: Tally = Counter()
    for number in _while_held(chunk, chunk.numbers):
        plan.play(number, tally)
    return leases.hand_in(chunk, tally, time.thread_time() - started)


def _report(chunk: Chunk, setup: Setup, plan: Plan) -> None:
    simulation = Simulation.objects.get(pk=chunk.simulation_id)
    if not simulation.is_pending:
        return
    numbers = plan.report(leases.tally_of(simulation), simulation.games)
    logs = [plan.log(n) for n in _while_held(chunk, range(min(SAMPLE_LOGS, setup.log_count)))]
    report = finished(setup, numbers, simulation.cpu_seconds)
    leases.end(simulation.pk, Status.DONE, report=report, logs=logs)


def _while_held(chunk: Chunk, numbers: Iterable[int]) -> Iterator[int]:
    """Renews the lease between games, which is also how a worker hears of a cancellation."""
    pause = min(LONGEST_BETWEEN_RENEWALS, settings.LIMITS.lease_seconds / 4)
    renewed = time.monotonic()
    for number in numbers:
        if time.monotonic() - renewed >= pause:
            if not leases.renew(chunk):
                raise _LeaseLost
            renewed = time.monotonic()
        yield number
