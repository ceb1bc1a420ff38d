"""Asking for a simulation and looking it up."""

import logging
from datetime import timedelta
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from decks.lists.limits import over_limit
from decks.models import Deck, Simulation
from decks.playtests.setups import Options, goldfish_setup
from decks.sources import LoadedDeck
from decks.viewers import Viewer
from engine.errors import NotFoundError

Status = Simulation.Status

# The queue forgets a task once it is handed out, so only silence tells of a dead worker.
LONGEST_SILENCE = timedelta(minutes=2)
LONGEST_WAIT = timedelta(days=1)

logger = logging.getLogger(__name__)


def start_goldfish(deck: LoadedDeck, options: Options, author: Viewer) -> Simulation:
    if author.user_id is None and options.games > (limit := settings.LIMITS.anonymous_games):
        message = f"Without an account, a simulation can have at most {limit:,} games."
        raise over_limit(message, limit)
    setup = goldfish_setup(deck, options)
    with transaction.atomic():
        simulation = Simulation.objects.create(
            pool_id=deck.release.pool.hash,
            setup=msgspec.to_builtins(setup),
            private=_is_private(deck, author),
            **author.as_owner(),
        )
        if deck.saved:
            simulation.decks.add(deck.saved)
    _enqueue(simulation)
    simulation.refresh_from_db()
    return simulation


def find_simulation(pk: UUID, viewer: Viewer) -> Simulation:
    simulation = _visible(viewer).filter(pk=pk).first()
    if simulation is None:
        raise NotFoundError("unknown_simulation", f"There is no simulation {pk} that you can see.")
    return _checked(simulation)


def own_simulations(deck: Deck, viewer: Viewer, most: int) -> list[Simulation]:
    return [_checked(simulation) for simulation in deck.simulations.filter(viewer.owns)[:most]]


def _visible(viewer: Viewer) -> QuerySet[Simulation]:
    return Simulation.objects.filter(Q(private=False) | viewer.owns)


def _is_private(deck: LoadedDeck, author: Viewer) -> bool:
    """A report shows its list. A caller without a token has only the id to come back with."""
    if deck.saved:
        return deck.is_private
    return deck.starter is None and author.user_id is not None


def _enqueue(simulation: Simulation) -> None:
    # Importing the queue opens its store, which loading the site's addresses must not do.
    from decks.tasks import simulate

    try:
        simulate(str(simulation.pk))
    except Exception:  # each of the queue's stores has errors of its own
        logger.exception("Simulation %s could not be queued", simulation.pk)
        _fail(simulation, "The job could not be queued. The server's log has the cause.")


def _checked(simulation: Simulation) -> Simulation:
    silence = timezone.now() - (simulation.heartbeat or simulation.created)
    if simulation.status == Status.RUNNING and silence > LONGEST_SILENCE:
        _fail(simulation, "The worker stopped before the games were finished. Run them again.")
    elif simulation.status == Status.QUEUED and silence > LONGEST_WAIT:
        _fail(simulation, "No worker took this job within a day. Run it again.")
    return simulation


def _fail(simulation: Simulation, error: str) -> None:
    """Unless a worker has been heard from since the row was read."""
    unchanged = Simulation.objects.filter(pk=simulation.pk, heartbeat=simulation.heartbeat)
    unchanged.update(status=Status.FAILED, error=error)
    simulation.refresh_from_db()
