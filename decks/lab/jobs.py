"""Runs one worker's turn: a few seconds of games, and the report if they were the last."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count
from uuid import UUID

from django.conf import settings
from django.db import DatabaseError, InterfaceError

from decks.lab import leases
from decks.lab.core.setups import Setup, finished_report
from decks.lab.registry import setup_of
from decks.models import Chunk, Simulation
from engine.core.errors import InputError
from engine.simulation.runner import Plan, seldom_collecting
from engine.simulation.tally import Tally, from_rows

Status = Simulation.Status

SAMPLE_LOGS = 20
EXPERT_SAMPLE_LOGS = 4
# A turn ends with the game during which this runs out, so that no simulation waits for long.
TURN_SECONDS = 2.0
LONGEST_BETWEEN_RENEWALS = 1.0

logger = logging.getLogger(__name__)


class _LeaseLost(Exception):
    pass


class _Restarted(Exception):
    pass


def work_once(call_for_help: Callable[[], None]) -> None:
    """Claim a chunk and work on it. `call_for_help` queues another turn for an idle worker."""
    if (chunk := leases.claim()) is None:
        return
    if leases.has_work():
        call_for_help()
    try:
        _work_on(chunk)
    except _LeaseLost:
        pass
    except _Restarted:
        work_once(call_for_help)
    except InputError as error:
        leases.end(chunk.simulation_id, Status.FAILED, error=error.message)
    except (DatabaseError, InterfaceError):
        logger.exception("The database failed. The games will be lent again.")
    except Exception:
        logger.exception("Simulation %.8s failed", chunk.simulation_id)
        fault = "The games hit a fault. The server's log has it."
        leases.end(chunk.simulation_id, Status.FAILED, error=fault)


def _work_on(chunk: Chunk) -> None:
    # A report's chunk is empty too, but comes after the last game.
    if chunk.stop == 0:
        _advance(chunk)
        return
    setup, plan = _prepared(chunk.simulation_id)
    deadline = time.monotonic() + TURN_SECONDS
    last = _play(chunk, plan, deadline) if chunk.numbers else chunk
    if last is not None:
        _report(last, setup, plan, deadline)


def _advance(chunk: Chunk) -> None:
    setup = _stored_setup(chunk.simulation_id)
    for _ in _within_turn(chunk, count(), time.monotonic() + TURN_SECONDS):
        if (setup := setup.advanced()).is_ready:
            break
    leases.hand_in_setup(chunk, setup)


@lru_cache(maxsize=4)
def _prepared(pk: UUID) -> tuple[Setup, Plan]:
    setup = _stored_setup(pk)
    return setup, setup.plan_to_run()


def _stored_setup(pk: UUID) -> Setup:
    setup = setup_of(Simulation.objects.only("kind", "setup").get(pk=pk))
    if setup.engine_version > setup.lab.engine_version:
        message = "These games were begun by an upgraded engine, which this worker lacks."
        raise InputError("engine_changed", message)
    if not setup.is_current:
        leases.restart(pk, setup.lab.engine_version)
        raise _Restarted
    return setup


def _play(chunk: Chunk, plan: Plan, deadline: float) -> Chunk | None:
    started, played = time.thread_time(), 0
    tally: Tally = Counter()
    with seldom_collecting():
        for number in _within_turn(chunk, chunk.numbers, deadline):
            plan.play(number, tally)
            played += 1
    return leases.hand_in(chunk, played, tally, time.thread_time() - started)


def _report(chunk: Chunk, setup: Setup, plan: Plan, deadline: float) -> None:
    simulation = Simulation.objects.get(pk=chunk.simulation_id)
    if not simulation.is_pending:
        return
    most = EXPERT_SAMPLE_LOGS if setup.has_expert else SAMPLE_LOGS
    logs, wanted = list(simulation.logs), min(most, setup.log_count)
    logs += [plan.log(n) for n in _within_turn(chunk, range(len(logs), wanted), deadline)]
    if len(logs) < wanted:
        leases.hand_in_logs(chunk, logs)
        return
    numbers = plan.report(from_rows(simulation.tally), simulation.games)
    report = finished_report(setup, numbers, simulation.cpu_seconds)
    leases.end(simulation.pk, Status.DONE, report=report, logs=logs)


def _within_turn(chunk: Chunk, numbers: Iterable[int], deadline: float) -> Iterator[int]:
    """Yield the first number, and further ones until the deadline.

    It renews the lease between games, which is also how a worker hears of a cancellation.
    """
    pause = min(LONGEST_BETWEEN_RENEWALS, settings.LIMITS.lease_seconds / 4)
    renewed = time.monotonic()
    for number in numbers:
        if time.monotonic() - renewed >= pause:
            if not leases.renew(chunk):
                raise _LeaseLost
            renewed = time.monotonic()
        yield number
        if time.monotonic() >= deadline:
            return
