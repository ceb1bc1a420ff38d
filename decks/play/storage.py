"""A table's moments in the database."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import msgspec

from decks.play.finding import no_such_table
from decks.play.models import Table, TableMoment
from engine.table.record import Moment, View
from engine.table.sitting import Seen, Sitting

_decode = msgspec.json.Decoder(Moment).decode

_SPOOL_BYTES_IN_MEMORY = 2**20
_ROWS_A_QUERY = 50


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
def recorded(seen: Iterable[Seen]) -> Iterator[Recording]:
    """Plays all of `seen`. The recording can be saved until the block ends."""
    with SpooledTemporaryFile(_SPOOL_BYTES_IN_MEMORY) as views:
        recording = Recording(views)
        for moment, view in seen:
            recording.add(moment, view)
        yield recording


def load_moments(table: Table) -> list[Moment]:
    """If somebody has acted since `table` was read, it is brought up to date with them."""
    while True:
        bodies = list(table.moments.order_by("number").values_list("body", flat=True))
        now = Table.objects.filter(pk=table.pk).values("step", "status", "outcome", "updated")
        if (fields := now.first()) is None:
            raise no_such_table(table.pk)
        if fields["step"] == table.step:
            return [_decode(body) for body in bodies]
        for name, value in fields.items():
            setattr(table, name, value)


def load_view(table: Table, number: int) -> View:
    """What was shown at the moment with this number."""
    shown = table.moments.filter(number__lte=number, view__isnull=False).order_by("-number")
    packed = shown.values_list("view", flat=True).first()
    if packed is None:
        raise no_such_table(table.pk)
    view: View = msgspec.json.decode(zlib.decompress(packed))
    return view


def standing(sitting: Sitting[Any, Any]) -> dict[str, Any]:
    """The fields of a table that follow from its position."""
    outcome = sitting.outcome_to_json()
    status = Table.Status.FINISHED if outcome else Table.Status.RUNNING
    return {"status": status, "turn": sitting.state.turn, "outcome": outcome}
