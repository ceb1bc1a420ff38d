"""Who may read a game's draft.

The reader is set once for a request, and `lookup` asks here whenever the draft is opened or
listed, so a new route is closed without a check of its own. Commands and workers set no reader,
and read everything.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.core.exceptions import PermissionDenied
from django.db.models.functions import Coalesce

from cards.models import DRAFT, Release

_is_admitted: ContextVar[Callable[[], bool]] = ContextVar("draft reader", default=lambda: True)

DEFAULT_RELEASE_ID = Coalesce("catalog__chosen_default", "catalog__shipped_default")


@contextmanager
def draft_reader(is_admitted: Callable[[], bool]) -> Iterator[None]:
    """Let `is_admitted` decide, inside the block, whether drafts can be read."""
    token = _is_admitted.set(is_admitted)
    try:
        yield
    finally:
        _is_admitted.reset(token)


def reads_every_draft() -> bool:
    """Return whether the reader may read a draft that is not its game's default."""
    return _is_admitted.get()()


def may_read_draft(game: str) -> bool:
    """Return whether the reader may read this game's draft. Anyone may if it is the default."""
    if reads_every_draft():
        return True
    return Release.objects.filter(catalog=game, name=DRAFT, pk=DEFAULT_RELEASE_ID).exists()


def is_closed_draft(game: str, release: str) -> bool:
    """Return whether `release` names the draft, and the reader may not read it."""
    return release == DRAFT and not may_read_draft(game)


def draft_is_closed() -> PermissionDenied:
    return PermissionDenied(
        "The draft is not open to you. Designers can read it, and the site's owner can open it "
        "to members or to everyone."
    )
