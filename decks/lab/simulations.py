"""Starts, finds and cancels simulations, and decides who may read them."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

import msgspec
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpResponse

from cards.commands import json_text
from cards.models import DRAFT
from cards.pools.draft_access import draft_is_closed, may_read_draft
from cards.web.downloads import attachment
from decks.lab import leases
from decks.lab.core.setups import PlayedDeck, Setup
from decks.lab.registry import setup_of, view_of
from decks.lab.reports.output import write_csv
from decks.library.listing import public_decks
from decks.library.loading import LoadedDeck
from decks.library.sharing import shared_twin
from decks.models import Deck, Simulation
from decks.thinking import WHOLE_GAMES
from decks.viewers import Viewer
from engine.core.errors import ConflictError, InputError, NotFoundError, over_limit


def start_simulation(setup: Setup, decks: Sequence[LoadedDeck], author: Viewer) -> Simulation:
    """Store and queue a simulation.

    `decks` are all that the report shows, and it is as private as the most private of them.
    """
    private = setup.is_private or any(_is_private(deck, author) for deck in decks)
    saved = [deck.saved.pk for deck in decks if deck.saved]
    return _start(setup, [*saved, *setup.found_decks], private, author)


def start_again(earlier: Simulation, author: Viewer) -> Simulation:
    """Run an earlier simulation's very lists and cards on today's engine."""
    was = setup_of(earlier)
    setup = msgspec.structs.replace(was, engine_version=was.lab.engine_version)
    setup.check()
    return _start(setup, list(earlier.decks.values_list("pk", flat=True)), earlier.private, author)


def ask_expert(earlier: Simulation, author: Viewer) -> Simulation:
    """Run an earlier simulation again, with a second opinion."""
    setup = setup_of(earlier).with_second_opinion()
    return _start(setup, list(earlier.decks.values_list("pk", flat=True)), earlier.private, author)


def _start(setup: Setup, saved: Sequence[int], private: bool, author: Viewer) -> Simulation:
    if author.user_id is None and setup.games > (limit := settings.LIMITS.anonymous_games):
        message = f"Without an account, a simulation can have at most {limit:,} games."
        raise over_limit(f"{message} This has {setup.games:,}.", limit)
    limit = settings.LIMITS.anonymous_expert_games
    if author.user_id is None and setup.expert_games > limit:
        message = f"Without an account, the expert plays at most {limit:,} games of a simulation."
        raise over_limit(f"{message} This has {setup.expert_games:,}.", limit)
    with transaction.atomic():
        simulation = Simulation.objects.create(
            kind=setup.kind,
            setup=msgspec.to_builtins(setup),
            games=setup.games_to_run,
            private=private,
            **author.as_owner(),
        )
        for pool_hash in set(setup.pool_hashes):
            simulation.held_pools.create(pool_id=pool_hash)
        simulation.decks.add(*saved)
        if not setup.is_ready:
            leases.hold_games(simulation)
    # Importing the queue opens its store, which loading the site's addresses must not do.
    from decks.lab.tasks import wake_a_worker

    wake_a_worker()
    return _light().get(pk=simulation.pk)


def find_simulation(pk: UUID, viewer: Viewer) -> Simulation:
    visible = _visible(viewer).filter(pk=pk).first()
    simulation = visible or _light().filter(pk=pk).first()
    if simulation is None or not (visible or _is_shared_again(simulation)):
        raise NotFoundError("unknown_simulation", f"There is no simulation {pk} that you can see.")
    if _shows_closed_draft(simulation) and not may_cancel(simulation, viewer):
        raise draft_is_closed()
    return simulation


def _shows_closed_draft(simulation: Simulation) -> bool:
    """Return whether it has cards of a draft that the reader may not read. Its author keeps it."""
    setup = simulation.setup
    releases = (setup["release"], setup.get("before", {}).get("release"))
    return DRAFT in releases and not may_read_draft(setup["game"])


def own_simulations(viewer: Viewer, deck: Deck | None = None) -> QuerySet[Simulation]:
    """Return the viewer's simulations, the latest first."""
    own = _light().filter(viewer.owns)
    return own.filter(decks=deck) if deck else own


def may_cancel(simulation: Simulation, viewer: Viewer) -> bool:
    """Return whether the viewer may cancel it.

    One that was started without a token or session is anybody's who knows its id.
    """
    return simulation.is_owned_by(viewer) or not (simulation.owner_id or simulation.guest)


def cancel_simulation(pk: UUID, viewer: Viewer) -> Simulation:
    """Cancel a simulation. One that has ended stays as it is."""
    if not may_cancel(find_simulation(pk, viewer), viewer):
        raise PermissionDenied("Only whoever started a simulation can cancel it.")
    leases.end(pk, Simulation.Status.CANCELLED)
    return find_simulation(pk, viewer)


def game_log(simulation: Simulation, number: int) -> dict[str, Any]:
    """Return a game's stored log, or else play the game again."""
    setup = setup_of(simulation)
    setup.check_game_number(number)
    if number < len(simulation.logs):
        return dict(simulation.logs[number])
    if not setup.is_current:
        kept = len(simulation.logs)
        message = f"The engine has changed since this report, which keeps its first {kept} games."
        raise InputError("engine_changed", message)
    with WHOLE_GAMES.turn(setup.has_expert):
        return setup.plan().log(number)


def report_file(simulation: Simulation, suffix: str) -> HttpResponse:
    if simulation.report is None:
        raise ConflictError("no_report", f"This simulation is {simulation.status}, with no report.")
    if suffix == "csv":
        text, media_type = write_csv(view_of(simulation)), "text/csv; charset=utf-8"
    else:
        text, media_type = json_text(simulation.report), "application/json"
    name = f"{simulation.kind.replace('_', '-')}-{simulation.pk.hex[:8]}.{suffix}"
    return attachment(text, name, media_type)


def _visible(viewer: Viewer) -> QuerySet[Simulation]:
    return _light().filter(Q(private=False) | viewer.owns)


def _light() -> QuerySet[Simulation]:
    return Simulation.objects.defer("tally", "logs")


def _is_private(deck: LoadedDeck, author: Viewer) -> bool:
    """Return whether a deck makes its report private, since a report shows the list.

    A caller without a token has only the id to come back with, so their report stays open.
    """
    if deck.saved:
        return deck.is_private
    return deck.starter is None and author.user_id is not None


def _is_shared_again(simulation: Simulation) -> bool:
    """Return whether every deck of a private report was shared when played, and is shared now.

    The answer is never stored, so a deck that is private again, or deleted, closes the report.
    """
    setup = setup_of(simulation)
    saved = {deck.slug: deck for deck in simulation.decks.all()}
    if setup.is_private or not saved:
        return False
    if setup.unchosen_decks is not None:
        # It also lists decks that did not play, and must not give an unlisted one's address away.
        public = simulation.decks.filter(public_decks(setup.game)).values_list("slug", flat=True)
        return set(setup.unchosen_decks) <= set(public)
    author = Viewer(simulation.owner_id, simulation.guest)
    return all(_is_shared(played, saved.get(played.slug or ""), author) for played in setup.decks)


def _is_shared(played: PlayedDeck, deck: Deck | None, author: Viewer) -> bool:
    if played.is_starter:
        return True
    if played.slug is None:
        return author.user_id is None  # A list that was sent with a token is its sender's.
    if deck is None or played.revision is None or not deck.is_visible_to(Viewer()):
        return False
    if deck.is_owned_by(author):
        # Sharing anew is how an owner hides earlier lists, which their own reports must not undo.
        return shared_twin(deck, played.revision, Viewer()) is not None
    return True
