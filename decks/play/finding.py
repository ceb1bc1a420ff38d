"""Whose a table is. It shows its player's hand, so nobody else may look at it."""

from uuid import UUID

from django.db.models import Q, QuerySet

from decks.play.models import Table
from decks.viewers import Viewer
from engine.core.errors import NotFoundError


def find_table(pk: UUID, viewer: Viewer) -> Table:
    """One that was started without a token or session is anybody's who knows its id."""
    table = Table.objects.filter(viewer.owns | Q(owner=None, guest=""), pk=pk).first()
    if table is None:
        raise no_such_table(pk)
    return table


def own_tables(viewer: Viewer, game: str) -> QuerySet[Table]:
    """The last played first."""
    return Table.objects.filter(viewer.owns, pool__catalog=game).defer("opening", "cards")


def delete_table(table: Table) -> None:
    table.delete()


def no_such_table(pk: UUID) -> NotFoundError:
    return NotFoundError("unknown_table", f"There is no table {pk} that you can see.")
