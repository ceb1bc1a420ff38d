"""Identifies who is asking: a user, a guest known by their session, or nobody."""

import secrets
from dataclasses import dataclass

from django.db.models import Q
from django.http import HttpRequest

GUEST_KEY = "guest"


@dataclass(frozen=True)
class Viewer:
    """A user or a guest. The guest key is in the session's data, which outlives its key."""

    user_id: int | None = None
    guest: str = ""

    @property
    def owns(self) -> Q:
        """The rows of an `Owned` model that are this viewer's."""
        mine = Q(owner=self.user_id) if self.user_id else Q(pk__in=[])
        return mine | Q(guest=self.guest) if self.guest else mine

    def as_owner(self) -> dict[str, object]:
        """Return the fields that make a new row this viewer's."""
        return {"owner_id": self.user_id} if self.user_id else {"guest": self.guest}


def viewer_of(request: HttpRequest) -> Viewer:
    """Return who is asking. A guest's cookie counts for a write only once CSRF is checked."""
    # Always read, so that `Vary: Cookie` is on every answer and tells nothing about a deck.
    guest = request.session.get(GUEST_KEY, "")
    is_safe = request.method in ("GET", "HEAD") or getattr(request, "csrf_processing_done", False)
    return Viewer(request.user.pk, guest if is_safe else "")


def author_of(request: HttpRequest) -> Viewer:
    """Return the viewer of a page that is about to save. A guest gets a session only now."""
    if not request.user.is_authenticated:
        request.session.setdefault(GUEST_KEY, secrets.token_hex(16))
    return viewer_of(request)
