"""A table's moments in the database."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec

from decks.tables.finding import no_such_table
from decks.tables.models import Table, TableMoment
from engine.table.record import Moment, View
from engine.table.sitting import Seen, Sitting

_decode = msgspec.json.Decoder(Moment).decode


def add_moments(table: Table, seen: Sequence[Seen], first_number: int) -> None:
    TableMoment.objects.bulk_create(
        TableMoment(
            table=table,
            number=number,
            body=msgspec.json.encode(moment).decode(),
            view=None if view is None else zlib.compress(msgspec.json.encode(view), 3),
        )
        for number, (moment, view) in enumerate(seen, first_number)
    )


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
