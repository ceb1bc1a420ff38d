"""Games in this process's memory, so that an answer need not replay all those before it."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from threading import Lock
from typing import Any
from uuid import UUID

from decks.play.models import Table
from decks.play.openings import opening_of, players_of
from decks.play.storage import load_moments
from engine.core.errors import ConflictError, InputError
from engine.table.record import Moment, mismatch
from engine.table.sitting import Sitting

TABLES_IN_MEMORY = 64


@dataclass
class Live:
    """`sitting` is None for a table that is finished or read-only."""

    moments: list[Moment]
    sitting: Sitting[Any, Any] | None


# With the step and time of its last change: a restored backup can bring a step round again.
_kept: OrderedDict[UUID, tuple[tuple[int, datetime], Live]] = OrderedDict()
_lock = Lock()


def take(table: Table) -> Live:
    """The caller has it to itself, and `keep`s it afterwards unless it is left half changed."""
    with _lock:
        version, live = _kept.pop(table.pk, (None, None))
    if live is not None and version == (table.step, table.updated):
        return live
    moments = load_moments(table)
    if table.status == Table.Status.FINISHED:
        return Live(moments, None)
    try:
        sitting = replayed(table, moments)
    except ConflictError:
        sitting = None
    _note_status(table, Table.Status.RUNNING if sitting else Table.Status.READ_ONLY)
    return Live(moments, sitting)


def keep(table: Table, live: Live) -> None:
    if table.status != Table.Status.RUNNING:
        return
    with _lock:
        _kept[table.pk] = (table.step, table.updated), live
        if len(_kept) > TABLES_IN_MEMORY:
            _kept.popitem(last=False)


def forget_tables() -> None:
    with _lock:
        _kept.clear()


def replayed(table: Table, moments: Sequence[Moment]) -> Sitting[Any, Any]:
    """The game at the last of these moments. If the engine disagrees, `replay_mismatch`."""
    opening, players = opening_of(table), players_of(table)
    try:
        sitting = opening.rules.sitting(opening.deal(players), players)
    except InputError:
        raise mismatch() from None
    sitting.resume(moments)
    return sitting


def _note_status(table: Table, status: str) -> None:
    """Read-only is not for ever: an engine that agrees again makes the table run again."""
    if table.status != status:
        Table.objects.filter(pk=table.pk, step=table.step).update(status=status)
        table.status = status
