"""Decides what others may learn of a shared deck: its origin, and its earlier lists.

Who may open a deck at all is in `Deck.is_visible_to`, and whose decks are listed in `listing`.
"""

from typing import Annotated

from django.urls import reverse
from msgspec import Struct

from cards.web.shapes import about
from decks.library.loading import LoadedDeck
from decks.models import Deck, Visibility
from decks.viewers import Viewer


class Origin(Struct, frozen=True):
    """The deck that a fork was made from."""

    slug: str
    name: str
    author: str | None
    revision: Annotated[int | None, about("Null for a starter, or if it is hidden.")]

    @property
    def path(self) -> str:
        return reverse("deck-detail", args=[self.slug])

    @property
    def reference(self) -> str:
        return f"{self.slug}@{self.revision}" if self.revision else self.slug


def origin_of(deck: LoadedDeck, viewer: Viewer) -> Origin | None:
    """Return the deck that this one was forked from, if the viewer may know of it.

    An unlisted deck's address is its secret, and only the fork's owner was given it.
    """
    if (fork := deck.saved) is None:
        return None
    if starter := deck.release.starters.get(fork.origin_starter):
        return Origin(starter.slug, starter.name, None, None)
    origin = fork.origin
    if origin is None or not origin.is_visible_to(viewer):
        return None
    has_address = fork.is_owned_by(viewer) or origin.is_owned_by(viewer)
    if origin.visibility != Visibility.PUBLIC and not has_address:
        return None
    is_shown = (fork.origin_revision or 0) >= origin.first_revision_for(viewer)
    revision = fork.origin_revision if is_shown else None
    return Origin(origin.slug, origin.name, origin.author_name, revision)


def shared_twin(deck: Deck, number: int, viewer: Viewer) -> int | None:
    """Return a revision that the viewer may see and that holds the list of revision `number`.

    What was saved while the deck was private has no twin, even if the lists are equal.
    """
    old = deck.revisions.exclude(visibility=Visibility.PRIVATE).filter(number=number).first()
    if old is None:
        return None
    shown = deck.revisions.filter(number__gte=deck.first_revision_for(viewer), content=old.content)
    return shown.order_by("number").values_list("number", flat=True).first()
