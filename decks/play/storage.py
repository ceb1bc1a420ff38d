"""Finds tables in the database, and saves and loads their moments."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from uuid import UUID

import msgspec
from django.db.models import Q, QuerySet

from decks.play.models import Table, TableMoment
from decks.viewers import Viewer
from engine.core.errors import NotFoundError
from engine.table.record import Moment, View
from engine.table.session import GameSession, MomentAndView

_decode = msgspec.json.Decoder(Moment).decode

_SPOOL_BYTES_IN_MEMORY = 2**20
_ROWS_A_QUERY = 50


def find_table(pk: UUID, viewer: Viewer) -> Table:
    """Return a table that the viewer may see. It shows its player's hand, so it is private.

    One that was started without a token or session is open to anybody who knows its id.
    """
    table = Table.objects.filter(viewer.owns | Q(owner=None, guest=""), pk=pk).first()
    if table is None:
        raise _no_such_table(pk)
    return table


def own_tables(viewer: Viewer, game: str) -> QuerySet[Table]:
    """Return the viewer's tables of one game, the last played first."""
    return Table.objects.filter(viewer.owns, pool__catalog=game).defer("opening", "cards")


def _no_such_table(pk: UUID) -> NotFoundError:
    return NotFoundError("unknown_table", f"There is no table {pk} that you can see.")


@dataclass
class Recording:
    """New moments, with their compressed views waiting in a temporary file.

    A game is played before its transaction begins, and one request can play thousands of frames.
    """

    _views: IO[bytes]
    moments: list[Moment] = field(default_factory=list)
    _sizes: list[int] = field(default_factory=list)

    def add(self, moment: Moment, view: View | None) -> None:
        packed = b"" if view is None else zlib.compress(msgspec.json.encode(view), 3)
        self.moments.append(moment)
        self._sizes.append(self._views.write(packed))

    def save(self, table: Table, first_number: int) -> None:
        self._views.seek(0)
        for start in range(0, len(self.moments), _ROWS_A_QUERY):
            TableMoment.objects.bulk_create(
                TableMoment(
                    table=table,
                    number=first_number + index,
                    body=msgspec.json.encode(moment).decode(),
                    view=self._views.read(self._sizes[index]) or None,
                )
                for index, moment in enumerate(self.moments[start : start + _ROWS_A_QUERY], start)
            )


@contextmanager
def record(played: Iterable[MomentAndView]) -> Iterator[Recording]:
    """Play all these moments into a recording, which can be saved until the block ends."""
    with SpooledTemporaryFile(_SPOOL_BYTES_IN_MEMORY) as views:
        recording = Recording(views)
        for moment, view in played:
            recording.add(moment, view)
        yield recording


def load_moments(table: Table) -> list[Moment]:
    """Load a table's moments. If somebody has acted since `table` was read, update it too."""
    while True:
        bodies = list(table.moments.order_by("number").values_list("body", flat=True))
        now = Table.objects.filter(pk=table.pk).values("step", "status", "outcome", "updated")
        if (fields := now.first()) is None:
            raise _no_such_table(table.pk)
        if fields["step"] == table.step:
            return [_decode(body) for body in bodies]
        for name, value in fields.items():
            setattr(table, name, value)


def load_view(table: Table, number: int) -> View:
    """Load what was shown at the moment with this number."""
    shown = table.moments.filter(number__lte=number, view__isnull=False).order_by("-number")
    packed = shown.values_list("view", flat=True).first()
    if packed is None:
        raise _no_such_table(table.pk)
    view: View = msgspec.json.decode(zlib.decompress(packed))
    return view


def status_fields(session: GameSession[Any, Any]) -> dict[str, Any]:
    """Return the fields of a table that follow from its position."""
    outcome = session.outcome_to_json()
    status = Table.Status.FINISHED if outcome else Table.Status.RUNNING
    return {"status": status, "turn": session.state.turn, "outcome": outcome}
