"""Shows a table, and answers, undoes and concedes at it.

Running games are kept in this process's memory, so that an answer need not replay those before it.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from threading import Lock
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from decks.play.interface import opening_of, players_of
from decks.play.models import Table
from decks.play.printed_cards import visible_cards
from decks.play.responses import TableHint, TableState, log_to_json, seats_to_json
from decks.play.storage import load_moments, load_view, record, status_fields
from decks.thinking import MOVES
from engine.core.errors import ConflictError, InputError, over_limit
from engine.simulation.arena import EXPERT
from engine.table.record import Moment, mismatch
from engine.table.session import GameSession, MomentAndView

TABLES_IN_MEMORY = 64


@dataclass
class LoadedGame:
    """A table's game in memory. `session` is None if the table is finished or read-only."""

    moments: list[Moment]
    session: GameSession[Any, Any] | None


# Each has the step and time of its last change: a restored backup can bring a step round again.
_loaded: OrderedDict[UUID, tuple[tuple[int, datetime], LoadedGame]] = OrderedDict()
_lock = Lock()


def show(table: Table) -> TableState:
    return _to_json(table, check_out(table))


def answer(table: Table, step: int, option: str | Sequence[str]) -> TableState:
    """Answer the pending decision. Several options are taken all or not at all."""
    with MOVES.turn(table.opponent == EXPERT):
        moments, session = _at_step(table, step)
        if len(moments) > (limit := settings.LIMITS.table_answers):
            raise over_limit(f"A game can have at most {limit:,} moves.", limit)
        played = session.answer([option] if isinstance(option, str) else option)
        return _commit(table, moments, session, played)


def concede(table: Table, step: int) -> TableState:
    moments, session = _at_step(table, step)
    return _commit(table, moments, session, session.concede())


def undo(table: Table, step: int) -> TableState:
    moments, _ = _at_step(table, step)
    earlier = moments[: _undo_target(moments, opening_of(table).game_table.steps_of_a_move) + 1]
    return _commit(table, earlier, replay_session(table, earlier), [])


def hint(table: Table, step: int | None = None) -> TableHint:
    """Return the expert's answer to the pending decision. A given `step` must be the table's."""
    with MOVES.turn():
        game = check_out(table) if step is None else _check_out_at(table, step)
        advice = _running_session(table, game).hint()
        check_in(table, game)
    return {"step": table.step, **advice}


def _at_step(table: Table, step: int) -> tuple[list[Moment], GameSession[Any, Any]]:
    game = _check_out_at(table, step)
    return game.moments, _running_session(table, game)


def _check_out_at(table: Table, step: int) -> LoadedGame:
    # Test before `check_out`, so that a double click does not cost the game its place in memory.
    # Test after it too, since it may bring `table` up to date.
    if step == table.step:
        game = check_out(table)
        if step == table.step:
            return game
    raise _stale()


def _stale() -> ConflictError:
    return ConflictError("stale_step", "The game has moved on since then. Read the table again.")


def _running_session(table: Table, game: LoadedGame) -> GameSession[Any, Any]:
    if table.status == Table.Status.FINISHED:
        raise ConflictError("game_over", "The game is over.")
    if game.session is None:
        raise ConflictError("read_only", f"{mismatch()} You can read it, or have a rematch.")
    return game.session


def _undo_target(moments: Sequence[Moment], steps_of_a_move: Sequence[str]) -> int:
    asked = [number for number, moment in enumerate(moments[:-1]) if moment.asked is not None]
    if not asked:
        raise ConflictError("nothing_to_undo", "You have given no answer yet.")
    if moments[-1].kind not in steps_of_a_move:
        while len(asked) > 1 and moments[asked[-1]].kind in steps_of_a_move:
            asked.pop()
    return asked[-1]


def _commit(
    table: Table,
    kept: list[Moment],
    session: GameSession[Any, Any],
    played: Iterable[MomentAndView],
) -> TableState:
    """Save a move. Of requests with the same step, the first to raise it in the database wins."""
    with record(played) as new:
        fields = status_fields(session) | {"step": table.step + 1, "updated": timezone.now()}
        with transaction.atomic():
            if not Table.objects.filter(pk=table.pk, step=table.step).update(**fields):
                raise _stale()
            if new.moments:
                new.save(table, len(kept))
            else:
                table.moments.filter(number__gte=len(kept)).delete()
    for name, value in fields.items():
        setattr(table, name, value)
    return _to_json(table, LoadedGame(kept + new.moments, session))


def _to_json(table: Table, game: LoadedGame) -> TableState:
    """Describe the table, and check its game back in."""
    moments, session, opening = game.moments, game.session, opening_of(table)
    view = session.view if session else load_view(table, len(moments) - 1)
    pending = session.question() if session else None
    check_in(table, game)
    shown = opening.game_table.cards_in(view) + (pending["revealed"] if pending else [])
    earlier = range(len(moments) - 2, -1, -1)
    last_answer = next((n for n in earlier if moments[n].asked == view["seat"]), -1)
    return {
        "id": table.pk,
        "url": reverse("api-table-detail", args=[table.pk]),
        "step": table.step,
        "status": str(table.status),
        "game": opening.game,
        "release": table.release,
        "opponent": table.opponent,
        "seed": opening.seed if opening.shows_seed else None,
        "seats": seats_to_json(opening, players_of(table)),
        "warnings": list(opening.warnings),
        "view": view,
        "cards": visible_cards(table.cards, shown),
        "pending": pending,
        "outcome": table.outcome,
        "log": log_to_json(moments, view["seat"], last_answer + 1),
        "can_undo": pending is not None and any(moments[n].asked is not None for n in earlier),
        "frame": moments[-1].frame,
    }


def check_out(table: Table) -> LoadedGame:
    """Take a table's game out of memory, or else load it, for the caller alone.

    The caller checks it in afterwards, unless an error has left it half changed.
    """
    with _lock:
        version, game = _loaded.pop(table.pk, (None, None))
    if game is not None and version == (table.step, table.updated):
        return game
    moments = load_moments(table)
    if table.status == Table.Status.FINISHED:
        return LoadedGame(moments, None)
    try:
        session = replay_session(table, moments)
    except ConflictError:
        session = None
    # A read-only table runs again under an engine that agrees.
    status = Table.Status.RUNNING if session else Table.Status.READ_ONLY
    if table.status != status:
        Table.objects.filter(pk=table.pk, step=table.step).update(status=status)
        table.status = status
    return LoadedGame(moments, session)


def check_in(table: Table, game: LoadedGame) -> None:
    if table.status != Table.Status.RUNNING:
        return
    with _lock:
        _loaded[table.pk] = (table.step, table.updated), game
        if len(_loaded) > TABLES_IN_MEMORY:
            _loaded.popitem(last=False)


def forget_tables() -> None:
    with _lock:
        _loaded.clear()


def replay_session(table: Table, moments: Sequence[Moment]) -> GameSession[Any, Any]:
    """Replay a table to the last of these moments, or raise `replay_mismatch`."""
    opening, players = opening_of(table), players_of(table)
    try:
        session = opening.session(opening.deal(players), players)
    except InputError:
        raise mismatch() from None
    session.resume(moments)
    return session
