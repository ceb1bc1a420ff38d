"""Lends a simulation's games to workers, a chunk at a time.

The queue forgets a task once it is handed out, so what is lent is recorded here. A chunk counts
only if it comes back under its latest lease, and so exactly once.
"""

import logging
import uuid
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import DateTimeField, Exists, ExpressionWrapper, F, OuterRef, Q, QuerySet
from django.db.models.functions import Now

from decks.lab.core.setups import EXPERT_CHUNK_GAMES, Setup
from decks.models import Chunk, Simulation
from engine.simulation.arena import EXPERT
from engine.simulation.tally import Tally, from_rows, to_rows

Status = Simulation.Status

CHUNK_GAMES = 100
MOST_ATTEMPTS = 3

logger = logging.getLogger(__name__)


def has_work() -> bool:
    return _with_work().exists()


def claim() -> Chunk | None:
    """Lease a chunk of the simulation that has waited longest, so no job blocks a smaller one."""
    while pk := _with_work().order_by(F("served").asc(nulls_first=True), "created").first():
        with transaction.atomic():
            simulation = _locked(pk)
            if simulation and (chunk := _lend(simulation)):
                return chunk
    return None


def renew(chunk: Chunk) -> bool:
    """Extend a lease. Return False if the simulation has ended or another worker has the chunk."""
    return bool(_held(chunk).update(expires=_expiry()))


@transaction.atomic
def hand_in(chunk: Chunk, played: int, tally: Tally, cpu_seconds: float) -> Chunk | None:
    """Merge a chunk's first `played` games, and release the rest.

    After the last game, return an empty chunk as the lease for building the report.
    """
    simulation = _locked(chunk.simulation_id)
    if simulation is None or not _held(chunk).delete()[0]:
        return None
    if played < len(chunk.numbers):
        _leave(simulation, chunk.start + played, chunk.stop)
    simulation.tally = to_rows(from_rows(simulation.tally) + tally)
    simulation.games_done += played
    simulation.cpu_seconds += cpu_seconds
    simulation.save(update_fields=["tally", "games_done", "cpu_seconds"])
    if simulation.games_done < simulation.games:
        return None
    return _new_chunk(simulation, simulation.games, simulation.games)


def hold_games(simulation: Simulation) -> None:
    """Lend none of a simulation's games, but an empty chunk as the lease for its setup."""
    Simulation.objects.filter(pk=simulation.pk).update(games_lent=F("games"))
    _leave(simulation, 0, 0)


@transaction.atomic
def hand_in_setup(chunk: Chunk, setup: Setup) -> None:
    """Store a setup that has advanced. Release its games if it is ready, or else leave the rest."""
    simulation = _locked(chunk.simulation_id)
    if simulation and _held(chunk).delete()[0]:
        stored = Simulation.objects.filter(pk=simulation.pk)
        stored.update(setup=msgspec.to_builtins(setup), games=setup.games, games_lent=0)
        if not setup.is_ready:
            hold_games(simulation)


@transaction.atomic
def hand_in_logs(chunk: Chunk, logs: list[dict[str, Any]]) -> None:
    """Store the sample games written so far, and leave the report for another turn."""
    simulation = _locked(chunk.simulation_id)
    if simulation and _held(chunk).delete()[0]:
        Simulation.objects.filter(pk=simulation.pk).update(logs=logs)
        _leave(simulation, chunk.start, chunk.stop)


@transaction.atomic
def restart(pk: uuid.UUID, engine_version: int) -> None:
    """Begin a simulation's games again with this engine, unless it has that one by now."""
    simulation = _locked(pk)
    if simulation and simulation.setup["engine_version"] != engine_version:
        setup = simulation.setup | {"engine_version": engine_version}
        Simulation.objects.filter(pk=pk).update(
            setup=setup, tally=[], logs=[], games_done=0, games_lent=0, cpu_seconds=0
        )
        Chunk.objects.filter(simulation=pk).delete()


@transaction.atomic
def end(pk: uuid.UUID, status: str, **fields: Any) -> None:
    """Give a pending simulation its final status. One that has ended already stays as it is."""
    if simulation := _locked(pk):
        Simulation.objects.filter(pk=pk).update(status=status, tally=[], **{"logs": []} | fields)
        Chunk.objects.filter(simulation=pk).delete()
        spent = f"{simulation.games_done} games, {simulation.cpu_seconds:.1f} CPU seconds"
        logger.info("Simulation %.8s %s: %s", pk, status, spent)


def _with_work() -> QuerySet[Simulation, uuid.UUID]:
    lapsed = Chunk.objects.filter(simulation=OuterRef("pk"), expires__lt=Now())
    pending = Simulation.objects.filter(status__in=Simulation.PENDING)
    with_work = pending.filter(Q(games_lent__lt=F("games")) | Exists(lapsed))
    return with_work.values_list("pk", flat=True)


def _locked(pk: uuid.UUID) -> Simulation | None:
    pending = Simulation.objects.filter(pk=pk, status__in=Simulation.PENDING)
    return pending.select_for_update().first()


def _lend(simulation: Simulation) -> Chunk | None:
    lapsed = simulation.chunks.filter(expires__lt=Now()).first()
    if lapsed and lapsed.attempt == MOST_ATTEMPTS:
        error = f"Workers stopped {MOST_ATTEMPTS} times over the same games. See the server's log."
        end(simulation.pk, Status.FAILED, error=error)
        return None
    if lapsed:
        start, stop, attempt = lapsed.start, lapsed.stop, lapsed.attempt + 1
        lapsed.delete()
        if lapsed.attempt:
            logger.warning("Simulation %.8s: a worker fell silent over %s", simulation.pk, lapsed)
    elif simulation.games_lent < simulation.games:
        start, attempt = simulation.games_lent, 1
        if start == 0:
            asked = f"{simulation.kind}, {simulation.games} games"
            logger.info("Simulation %.8s started: %s", simulation.pk, asked)
        size = EXPERT_CHUNK_GAMES if EXPERT in simulation.setup["options"]["bots"] else CHUNK_GAMES
        stop = simulation.games_lent = min(start + size, simulation.games)
    else:
        return None
    Simulation.objects.filter(pk=simulation.pk).update(
        status=Status.RUNNING, served=Now(), games_lent=simulation.games_lent
    )
    return _new_chunk(simulation, start, stop, attempt)


def _new_chunk(simulation: Simulation, start: int, stop: int, attempt: int = 1) -> Chunk:
    return simulation.chunks.create(start=start, stop=stop, attempt=attempt, expires=_expiry())


def _leave(simulation: Simulation, start: int, stop: int) -> None:
    """Record games that nobody holds, as a chunk that has lapsed with no attempt lost."""
    long_ago = datetime.fromtimestamp(0, UTC)
    simulation.chunks.create(start=start, stop=stop, attempt=0, expires=long_ago)


def _held(chunk: Chunk) -> QuerySet[Chunk]:
    return Chunk.objects.filter(pk=chunk.pk)


def _expiry() -> Any:
    """Return when a new lease ends, by the database's clock, since workers' clocks may differ."""
    lease = timedelta(seconds=settings.LIMITS.lease_seconds)
    return ExpressionWrapper(Now() + lease, DateTimeField())
